//! What a character on tiles perceives: by lines of sight, or by regions.

use super::graph::{Door, Tiles, joins};
use super::terrain::{Cell, Dir, Rect, visible};
use crate::base::handle::GateId;
use crate::ground::{Eye, Gates, Looker, doors_in, doors_under};
use crate::mind::Doors;
use crate::rules::{GateState, Perception};
use std::cell::OnceCell;

pub(crate) struct TileEye<'a> {
    level: &'a Tiles,
    gates: &'a dyn Gates,
    obstacles: Option<&'a Doors<Tiles>>,
    looker: Looker<Cell>,
    /// The cell that it looks from.
    at: Cell,
    /// Holds all that it can perceive.
    rect: Rect,
    /// The regions that it perceives, if it goes by regions. Sorted.
    regions: Option<&'a [u32]>,
    /// Whether any door near it is shut.
    doors_shut: OnceCell<bool>,
}

impl<'a> TileEye<'a> {
    pub fn new(
        level: &'a Tiles,
        looker: Looker<Cell>,
        gates: &'a dyn Gates,
        obstacles: &'a Doors<Tiles>,
        regions: &'a mut Vec<u32>,
    ) -> Option<Self> {
        let middle = Rect::square(looker.at, looker.size).middle();
        let at = level.terrain.bounds().rect().nearest(middle);
        let (rect, doors_shut) = (Rect::at(at), OnceCell::new());
        let obstacles = Some(obstacles);
        let eye = Self { level, gates, obstacles, looker, at, rect, regions: None, doors_shut };
        match looker.perception {
            Perception::Sight(_) => {
                Some(Self { rect: rect.grown(looker.square_range.isqrt() as i32), ..eye })
            }
            Perception::Regions(radius @ 1..) => {
                eye.regions_around(level.regions.at(at)?, radius, regions);
                let rects = regions.iter().map(|&region| level.regions.rect(region));
                let rect = rects.reduce(Rect::joined)?.grown(1);
                Some(Self { rect, regions: Some(regions), ..eye })
            }
            _ => None,
        }
    }

    /// Lists the regions within `radius` of `own`, through borders that are open and that shut
    /// doors do not cover.
    fn regions_around(&self, own: u32, radius: u32, regions: &mut Vec<u32>) {
        let level = self.level;
        regions.clear();
        regions.push(own);
        // Each ring is kept sorted. A neighbour is in the ring before, this one, or the next.
        let (mut before, mut ring) = (0..0, 0..1);
        for _ in 1..radius {
            for place in ring.clone() {
                let region = regions[place];
                let sectors = level.sectors.meeting(level.regions.rect(region));
                for &(gate, border) in sectors.flat_map(|sector| level.borders.by_sector.of(sector))
                {
                    let Some((a, b)) = joins(&level.regions, border, 0) else { continue };
                    let next = if a == region { b } else { a };
                    let clear = |(near, far)| !self.is_screened(near) && !self.is_screened(far);
                    if (a == region || b == region)
                        && regions[before.clone()].binary_search(&next).is_err()
                        && regions[ring.clone()].binary_search(&next).is_err()
                        && let Err(nth) = regions[ring.end..].binary_search(&next)
                        && !self.is_shut(gate)
                        && (0..border.len).map(|nth| border.portal(nth)).any(clear)
                    {
                        regions.insert(ring.end + nth, next);
                    }
                }
            }
            (before, ring) = (ring.clone(), ring.end..regions.len());
            if ring.is_empty() {
                break;
            }
        }
        regions.sort_unstable();
    }

    fn is_shut(&self, gate: GateId) -> bool {
        self.gates.state(gate) == Some(GateState::Closed)
    }

    /// Whether a shut door blocks sight at `cell`.
    fn is_screened(&self, cell: Cell) -> bool {
        let mut doors = doors_under(self.level, self.obstacles, cell, 1);
        doors.any(|(gate, door)| !door.transparent && self.is_shut(gate))
    }

    fn is_in_line(&self, cell: Cell) -> bool {
        let doors_shut = *self.doors_shut.get_or_init(|| {
            let mut doors = self.zones().flat_map(|it| doors_in(self.level, self.obstacles, it));
            doors.any(|(gate, _)| self.is_shut(gate))
        });
        let terrain = &self.level.terrain;
        visible(self.at, cell, |it| {
            terrain.blocks_sight(it) || (doors_shut && self.is_screened(it))
        })
    }
}

impl Eye<Tiles> for TileEye<'_> {
    fn zones(&self) -> impl Iterator<Item = u32> {
        self.level.sectors.meeting(self.rect)
    }

    #[inline]
    fn sees(&self, cell: Cell) -> bool {
        if let Some(regions) = self.regions {
            return self
                .level
                .regions
                .at(cell)
                .is_some_and(|it| regions.binary_search(&it).is_ok());
        }
        self.at.square_distance(cell) <= self.looker.square_range
            && self.looker.cone.holds(self.at, cell)
            && self.is_in_line(cell)
    }

    /// Any tile of a door shows the door. By regions, so does any tile beside it.
    fn sees_door(&self, door: &Door) -> bool {
        let beside = |cell: Cell| Dir::STRAIGHT.iter().any(|&dir| self.sees(cell.step(dir)));
        door.cells_within(self.rect)
            .any(|cell| self.sees(cell) || (self.regions.is_some() && beside(cell)))
    }

    fn gates_in(&self, sector: u32, mut offer: impl FnMut(GateId)) {
        let level = self.level;
        let doors = doors_in(level, self.obstacles, sector);
        doors.filter(|(_, door)| self.sees_door(door)).for_each(|(gate, _)| offer(gate));
        for hub in level.hubs_of(sector).filter(|&hub| self.sees(hub)) {
            level.links_at(hub).for_each(|(gate, _)| offer(gate));
        }
        let borders = if level.closable_borders { level.borders.by_sector.of(sector) } else { &[] };
        for (gate, border) in borders.iter().filter(|(_, it)| it.rect().meets(self.rect)) {
            // Every portal of a border joins the same two regions.
            let count = if self.regions.is_some() { 1 } else { border.len };
            let mut portals = (0..count).map(|nth| border.portal(nth));
            if portals.any(|(near, far)| self.sees(near) || self.sees(far)) {
                offer(*gate);
            }
        }
    }
}
