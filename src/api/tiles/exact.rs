//! Exact positions on tiles: where bodies start and end, and the corners of their paths.

use super::{Plan, World};
use crate::base::error::Result;
use crate::base::flat::{Flat, UNIT};
use crate::base::handle::ClassId;
use crate::base::squares::Shift;
use crate::ground::Position;
use crate::ground::grid::frame::Point;
use crate::ground::grid::search::Leg;
use crate::ground::grid::terrain::Cell;
use crate::rules::{Order, Tile};
use crate::search::Answer;

impl Order {
    /// Go to a position in the host's coordinates. A body stops on that very point, or as near to it
    /// as it fits. Any other agent goes to the tile there.
    pub fn go_to_position(position: [f32; 2]) -> Self {
        Self { position: Some(position), ..Self::go_to(Tile::default()) }
    }
}

impl World {
    /// The place of a character of a valid class whose centre is at the position called `name`.
    pub(super) fn locate(
        &self,
        name: &str,
        position: [f32; 2],
        class: Option<ClassId>,
    ) -> Result<(Cell, Shift)> {
        let (frame, graph) = (&self.reality().frame, self.reality().graph(class));
        let under = self.cell(name, self.tile_at(position).map_err(|error| error.within(name))?)?;
        if graph.class.radius > 0 {
            let point = frame.point_at(self.terrain().bounds(), position, 1);
            // Rounding must not carry it into the next tile.
            let along = |at: i64, cell: i32| {
                ((at + 2 + (1 << 15)) / 4)
                    .clamp((cell * UNIT).into(), ((cell + 1) * UNIT - 1).into())
            };
            let (x, y) = (along(point.x, under.x), along(point.y, under.y));
            return Ok((under, Shift::of(Flat::new(x as i32, y as i32))));
        }
        let corner = self.cell(name, frame.corner_at(position, graph.class.size)?).ok();
        Ok((corner.filter(|&it| graph.grid.is_open(it)).unwrap_or(under), Shift::default()))
    }

    /// The position in the host's coordinates of a body at `at`. `None` for any other character.
    pub(super) fn exact_position(&self, at: Leg) -> Option<[f32; 2]> {
        let point = Point::shifted(at.to, at.shift());
        at.is_exact().then(|| self.reality().frame.centre(self.terrain().bounds(), point, 1))
    }

    /// Fills `plan` with a path from `start`, for a character with a footprint of `size`.
    #[inline]
    pub(super) fn fill_plan(
        &self,
        plan: &mut Plan,
        start: Leg,
        path: &[Leg],
        size: i32,
        answer: Answer,
    ) {
        plan.take(self.level(), start, path, answer);
        if start.is_exact() && !plan.tiles().is_empty() {
            let corners =
                [start].into_iter().chain(path.iter().map(|leg| Leg::to_point(leg.end(size))));
            plan.points.0.extend(corners.filter_map(|corner| self.exact_position(corner)));
        }
    }
}
