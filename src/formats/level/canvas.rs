//! Lays a drawing's cells and objects onto tiles.
//!
//! Every layer that will be used is decoded once before anything is allocated, so a damaged or
//! oversized file is refused in the memory of its own text.

use super::barrier::{Barrier, Pair, Piece};
use super::budget::Budget;
use super::drawing::Drawing;
use super::options::Role;
use super::pick::Pick;
use super::shape::{Figure, Frame, Point, centres};
use super::stamp::Stamps;
use crate::formats::bad;
use crate::formats::legend::Meaning;
use crate::formats::text::quote;
use crate::{Bounds, Edit, Fence, FenceState, Result, Terrain, Tile};
use std::collections::{BTreeMap, BTreeSet};

/// What one option makes of one layer.
pub(super) struct Stroke {
    pub role: Role,
    pub pick: Pick,
    pub meaning: Meaning,
}

impl Stroke {
    /// Whether it has a price or a kind, which only floor has.
    pub fn is_ground(&self) -> bool {
        matches!(self.role, Role::Price | Role::Kind)
    }
}

/// The tiles that a drawing is laid onto.
pub(super) struct Canvas<'a> {
    pub drawing: &'a Drawing,
    pub bounds: Bounds,
    /// The side of a tile.
    tile: f64,
    /// The offset of the layer that gives the walls or the floor. Objects are placed against it.
    offset: Point,
    budget: Budget,
}

/// The strongest [`Piece`] on an edge.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Line {
    None,
    Gap,
    Fence,
}

/// An object's layer, and its place there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub layer: usize,
    pub index: u32,
}

impl<'a> Canvas<'a> {
    pub fn new(
        drawing: &'a Drawing,
        strokes: &[Stroke],
        used: &BTreeSet<usize>,
        budget: Budget,
        notes: &mut Vec<String>,
    ) -> Result<Self> {
        let layers = || used.iter().map(|&index| &drawing.layers[index]);
        let grids = || layers().filter(|layer| layer.cells().is_some());
        let finest = grids().map(|it| it.cell).reduce(f64::min);
        let tile = finest.or(layers().map(|it| it.cell).reduce(f64::min)).unwrap_or(1.0);
        let grid_of = |role| {
            let layers = strokes.iter().filter(|it| it.role == role && !it.pick.shapes);
            layers.map(|it| &drawing.layers[it.pick.layer]).find(|it| it.cells().is_some())
        };
        let offset = grid_of(Role::Walls).or(grid_of(Role::Floor)).map_or([0.0; 2], |it| it.offset);
        let is_shapes = |index| strokes.iter().any(|it| it.pick.layer == index && it.pick.shapes);
        let unmoved = used.iter().filter(|&&it| !is_shapes(it)).map(|&it| &drawing.layers[it]);
        for layer in unmoved.filter(|layer| layer.cells().is_some()) {
            if (0..2).any(|i| (layer.offset[i] - offset[i]).abs() >= tile / 2.0) {
                let name = quote(&layer.name());
                notes.push(format!("layer {name} is drawn with an offset, which moves no tile"));
            }
        }
        let bounds = Bounds::new((0, 0), 1, 1)?;
        let mut canvas = Self { drawing, bounds, tile, offset, budget };

        // What is drawn gives an infinite map its size: the floor if there is one, or else all.
        let mut surveyed = used.clone();
        if drawing.size.is_none() && !strokes.iter().any(|stroke| stroke.role == Role::Floor) {
            surveyed.extend(
                (0..drawing.layers.len()).filter(|&it| drawing.layers[it].cells().is_some()),
            );
        }
        let stated = surveyed.iter().map(|&it| drawing.layers[it].stated_cells()).sum::<u64>();
        Budget::default().spend(stated.saturating_mul(2))?;
        let mut extents = Vec::new();
        for &index in &surveyed {
            extents.extend(canvas.budget.survey(&drawing.layers[index])?.extent);
        }
        let [low, high] = match drawing.size {
            Some(size) => [[0.0; 2], size.map(|side| side / tile)],
            None => around([extents, canvas.extents_of_objects(strokes)?].concat())?,
        };
        let [width, height] = [0, 1].map(|i| (high[i].ceil() - low[i].floor()) as u32);
        canvas.bounds = Bounds::new(low.map(|edge| edge.floor() as i32), width, height)?;
        // Painting counts the objects again. This count refuses too many before it begins.
        canvas.extents_of_objects(strokes)?;
        Ok(canvas)
    }

    /// The boxes around the objects that `strokes` paint.
    fn extents_of_objects(&mut self, strokes: &[Stroke]) -> Result<Vec<[Point; 2]>> {
        let mut extents = Vec::new();
        for Stroke { pick, .. } in strokes {
            let objects = self.drawing.layers[pick.layer].objects()?.len() as u32;
            for index in (0..objects).filter(|&index| pick.holds(index)) {
                extents.push(self.figure(Place { layer: pick.layer, index })?.extent());
            }
        }
        Ok(extents)
    }

    /// Leads from a layer's own lengths to these tiles.
    fn view(&self, layer: usize) -> Frame {
        let offset = [0, 1].map(|i| self.drawing.layers[layer].offset[i] - self.offset[i]);
        Frame::at(offset).then(Frame::scaled([self.tile.recip(); 2]))
    }

    /// An object's footprint on these tiles.
    pub fn figure(&mut self, Place { layer, index }: Place) -> Result<Figure> {
        let object = &self.drawing.layers[layer].objects()?[index as usize];
        let figure = object.outline.widened(self.view(layer), self.tile);
        self.budget.spend(figure.work(self.bounds))?;
        Ok(figure)
    }

    /// An object as what stops characters: its outline, or else the collision `shapes` of its tile.
    pub fn barriers(&mut self, place: Place, shapes: bool) -> Result<Vec<Barrier>> {
        let object = &self.drawing.layers[place.layer].objects()?[place.index as usize];
        let view = self.view(place.layer);
        let barriers: Vec<_> = match &object.shapes {
            Some((outlines, frame)) if shapes => {
                outlines.iter().map(|it| Barrier::new(it, frame.then(view), None)).collect()
            }
            _ if shapes || object.is_label => Vec::new(),
            _ => vec![Barrier::new(&object.outline, view, Some(self.figure(place)?))],
        };
        barriers.iter().try_for_each(|it| self.budget.spend(it.figure.work(self.bounds)))?;
        Ok(barriers)
    }

    /// Calls `visit` for each tile that `pick` covers, with the value or the object there.
    pub fn visit(&mut self, pick: &Pick, visit: &mut dyn FnMut(Tile, u32)) -> Result<()> {
        self.pieces(pick, pick.shapes, &mut |piece, value| {
            if let Piece::Tile(tile) = piece {
                visit(tile, value);
            }
        })
    }

    /// The same, but where it `stops` characters, what is thin and lies along edges is a fence.
    fn pieces(
        &mut self,
        pick: &Pick,
        stops: bool,
        visit: &mut dyn FnMut(Piece, u32),
    ) -> Result<()> {
        let (layer, bounds) = (&self.drawing.layers[pick.layer], self.bounds);
        let scale = layer.cell / self.tile;
        let tiles_in_a_cell = (scale * scale).min(bounds.area() as f64).ceil() as u64;
        self.budget.spend(layer.stated_cells().saturating_mul(tiles_in_a_cell))?;
        let palette = layer.cells().map(|cells| &*cells.palette);
        let view = pick.shapes.then(|| self.view(pick.layer));
        let mut stamps = palette
            .filter(|it| pick.shapes || it.has_large())
            .map(|it| Stamps::new(it, view, stops));
        let mut outcome = Ok(());
        layer.visit(&mut |cell, value, flips| {
            if !pick.holds(value) || outcome.is_err() {
                return;
            }
            if let Some(stamps) = &mut stamps {
                outcome = stamps.get(value, flips, &mut self.budget).map(|pieces| {
                    let moved = pieces.iter().filter_map(|piece| piece.moved(cell, bounds));
                    moved.for_each(|piece| visit(piece, value));
                });
            } else if scale != 1.0 {
                let span = |at: i32, axis| {
                    centres(f64::from(at) * scale, (f64::from(at) + 1.0) * scale, axis, bounds)
                };
                for y in span(cell.y, 1) {
                    span(cell.x, 0).for_each(|x| visit(Piece::Tile(Tile::new(x, y)), value));
                }
            } else if bounds.contains(cell) {
                visit(Piece::Tile(cell), value);
            }
        })?;
        outcome?;
        for index in (0..layer.objects()?.len() as u32).filter(|&index| pick.holds(index)) {
            let place = Place { layer: pick.layer, index };
            if stops {
                for barrier in self.barriers(place, pick.shapes)? {
                    barrier.visit(bounds, &mut |piece| visit(piece, index));
                }
            } else {
                self.figure(place)?.visit(bounds, &mut |tile| visit(Piece::Tile(tile), index));
            }
        }
        Ok(())
    }

    /// Lets sight through the fences that `pick` makes.
    pub fn clear_fences(&mut self, terrain: &mut Terrain, pick: &Pick) -> Result<()> {
        let mut outcome = Ok(());
        let has_fences = terrain.fence_count() > 0;
        for shapes in [false, true].into_iter().filter(|_| has_fences) {
            self.pieces(&Pick { shapes, ..pick.clone() }, true, &mut |piece, _| {
                if let Piece::Fence([a, b]) | Piece::Gap([a, b]) = piece
                    && terrain.fence(a, b) == FenceState::Opaque
                    && outcome.is_ok()
                {
                    outcome = terrain.edit(Edit::Fence(Fence::transparent(a, b)));
                }
            })?;
        }
        outcome
    }

    pub fn paint(
        &mut self,
        terrain: &mut Terrain,
        pick: &Pick,
        meaning: impl Fn(u32) -> Meaning,
    ) -> Result<()> {
        let mut outcome = Ok(());
        self.visit(pick, &mut |tile, value| {
            if let Err(error) = meaning(value).paint(terrain, tile) {
                outcome = Err(error);
            }
        })?;
        outcome
    }

    /// The terrain with its walls, fences and floor, and nothing else. `doors` are no walls.
    pub fn footing(&mut self, strokes: &[Stroke], doors: &BTreeSet<Place>) -> Result<Terrain> {
        let bounds = self.bounds;
        let has_floor = strokes.iter().any(|stroke| stroke.role == Role::Floor);
        let mut walls = vec![u8::from(has_floor); bounds.area()];
        let mut set = |tile, wall: bool| {
            if let Some(index) = bounds.index_of(tile) {
                walls[index] = wall.into();
            }
        };
        // For each tile, what lies on its right and below it. Most levels have no lines at all.
        let mut lines = Vec::new();
        let mut draw = |[a, b]: Pair, line: Line| {
            lines.resize(bounds.area(), [Line::None; 2]);
            if let Some(index) = bounds.index_of(a) {
                let old = &mut lines[index][usize::from(a.y != b.y)];
                *old = line.max(*old);
            }
        };
        let is_floor = |stroke: &&Stroke| stroke.role == Role::Floor || stroke.is_ground();
        for stroke in strokes.iter().filter(is_floor).filter(|_| has_floor) {
            self.visit(&stroke.pick, &mut |tile, _| set(tile, false))?;
        }
        for Stroke { pick, .. } in strokes.iter().filter(|stroke| stroke.role == Role::Walls) {
            // A whole layer of walls leaves out those of its values that are said to be floor.
            let spared = strokes.iter().filter(is_floor).map(|stroke| &stroke.pick);
            let spared = spared.filter(|it| it.layer == pick.layer && it.values.is_some());
            let spared: Vec<_> = spared.filter(|_| pick.values.is_none()).collect();
            self.pieces(pick, true, &mut |piece, index| match piece {
                _ if spared.iter().any(|pick| pick.holds(index)) => {}
                _ if doors.contains(&Place { layer: pick.layer, index }) => {}
                Piece::Tile(tile) => set(tile, true),
                Piece::Fence(pair) => draw(pair, Line::Fence),
                Piece::Gap(pair) => draw(pair, Line::Gap),
            })?;
        }
        let terrain = Terrain::from_walls(bounds.width(), bounds.height(), &walls)?;
        let mut terrain = terrain.with_origin(bounds.origin())?;
        for (a, sides) in bounds.tiles().zip(lines) {
            for (line, b) in sides.into_iter().zip([(a.x + 1, a.y), (a.x, a.y + 1)]) {
                let is_open = line == Line::Gap && !terrain.is_wall(a) && !terrain.is_wall(b);
                if line == Line::Fence || is_open {
                    terrain.edit(Edit::Fence(Fence::opaque(a, b)))?;
                }
            }
        }
        Ok(terrain)
    }

    /// A label for each tile. Tiles of one value share one, and so do objects of one name.
    pub fn regions(&mut self, picks: &[Pick]) -> Result<Vec<u32>> {
        let bounds = self.bounds;
        let mut labels = vec![0; bounds.area()];
        let mut known = BTreeMap::new();
        for pick in picks {
            let objects = self.drawing.layers[pick.layer].objects()?;
            let mut last = None;
            self.visit(pick, &mut |tile, value| {
                if last.is_none_or(|(last, _)| last != value) {
                    let name = objects.get(value as usize).map(|it| &it.name);
                    let key = name.filter(|name| !name.is_empty()).ok_or((pick.layer, value));
                    let next = known.len() as u32 + 1;
                    last = Some((value, *known.entry(key).or_insert(next)));
                }
                if let (Some(index), Some((_, label))) = (bounds.index_of(tile), last) {
                    labels[index] = label;
                }
            })?;
        }
        Ok(labels)
    }
}

/// The box around all of an infinite map's boxes.
fn around(extents: Vec<[Point; 2]>) -> Result<[Point; 2]> {
    let both = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
        [[0, 1].map(|i| a[i].min(c[i])), [0, 1].map(|i| b[i].max(d[i]))]
    };
    let empty = || bad("the map is infinite, and nothing is drawn on the layers in use");
    extents.into_iter().reduce(both).ok_or_else(empty)
}
