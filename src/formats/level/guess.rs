//! The reading of a level for which neither walls nor floor were given.
//!
//! It goes by what the designer has said: the names of layers and of IntGrid values, then the
//! collision shapes and properties of tiles. Where nothing says what is walked on, it asks.

use super::budget::Budget;
use super::canvas::{Canvas, Stroke};
use super::drawing::{Cells, Drawing, Layer, list};
use super::options::{Role, misfit};
use super::pick::{Pick, SHAPES};
use super::words::{self, Sense};
use crate::formats::legend::Meaning;
use crate::formats::text::quote;
use crate::{FenceState, Result};
use std::collections::BTreeSet;

/// An option that the user might have given.
pub(super) struct Guess {
    pub role: Role,
    pub name: String,
    pub picks: Vec<Pick>,
}

impl Guess {
    pub fn strokes(&self) -> impl Iterator<Item = Stroke> {
        let meaning = Meaning::FLOOR;
        self.picks.iter().map(move |pick| Stroke { role: self.role, pick: pick.clone(), meaning })
    }
}

pub(super) struct Guesser<'a> {
    drawing: &'a Drawing,
    /// What the options give another meaning.
    taken: &'a [&'a Pick],
    budget: &'a mut Budget,
}

impl<'a> Guesser<'a> {
    pub fn new(drawing: &'a Drawing, taken: &'a [&'a Pick], budget: &'a mut Budget) -> Self {
        Self { drawing, taken, budget }
    }

    pub fn reading(&mut self, notes: &mut Vec<String>) -> Result<Vec<Guess>> {
        let mut guesses = self.by_names(notes)?;
        // An IntGrid outranks whatever the tiles say.
        if guesses.is_empty() && !self.layers().any(|it| it.1.is_logical()) {
            guesses = self.by_tiles()?;
        } else {
            let is_read =
                |index| guesses.iter().flat_map(|it| &it.picks).any(|it| it.layer == index);
            let others = self.layers().map(|it| it.0).filter(|&index| !is_read(index));
            if self.drawing.shapes(others, &mut Budget::default()).is_ok_and(|it| !it.is_empty()) {
                notes.push(format!("the collision shapes on other layers need --walls {SHAPES}"));
            }
        }
        if guesses.iter().all(|it| it.role != Role::Floor) {
            guesses.extend(self.only_layer(&guesses)?);
        }
        if guesses.is_empty() {
            // A layer of walls on which nothing is drawn yet.
            for (index, layer) in self.layers() {
                if layer.sense().names_walls() && self.is_empty(layer)? {
                    guesses.push(self.whole(Role::Walls, index));
                }
            }
        }
        if guesses.is_empty() {
            let contents = self.drawing.contents();
            let ask = "say what is drawn where, with --walls LAYER or --floor LAYER";
            return Err(misfit(format!("{ask}. {contents}")));
        }
        let flags: Vec<_> =
            guesses.iter().map(|it| format!("{} {}", it.role, quote(&it.name))).collect();
        notes.push(format!("read as {}", flags.join(" ")));
        Ok(guesses)
    }

    /// What to try on a level that says too little: the layer that looks most like walls.
    pub fn likeliest(&mut self) -> Result<Vec<Guess>> {
        let mut ranked = Vec::new();
        for (index, layer) in self.layers() {
            let count = self.budget.survey(layer)?.count;
            let sense = layer.sense();
            if sense.names_walls() && self.is_mask(layer)? {
                // The corner of a map is usually a wall.
                let mut corner = None;
                layer.visit(&mut |_, value, _| _ = corner.get_or_insert(value))?;
                return Ok(Vec::from_iter(corner.map(|it| self.value(Role::Walls, index, it))));
            }
            let is_ground = layer.name().to_lowercase().contains("ground") || sense.carries();
            let is_ground = !layer.is_logical() && (is_ground || self.is_full(layer)?);
            let is_likely = !is_ground && sense != Sense::Aside;
            ranked.push((
                (count > 0, layer.is_logical(), is_likely, sense.stops(), count),
                is_ground,
                index,
            ));
        }
        let Some((_, is_ground, index)) = ranked.into_iter().max() else { return Ok(Vec::new()) };
        let values = self.values(index)?.into_iter().filter(|it| it.1.stops());
        let walls: Vec<_> = values.map(|it| self.value(Role::Walls, index, it.0)).collect();
        let whole = self.whole(if is_ground { Role::Floor } else { Role::Walls }, index);
        Ok(if walls.is_empty() { vec![whole] } else { walls })
    }

    /// The layers and IntGrid values whose names say what they are.
    fn by_names(&mut self, notes: &mut Vec<String>) -> Result<Vec<Guess>> {
        let (mut guesses, mut pictures, mut fences) = (Vec::new(), Vec::new(), Vec::new());
        let (mut has_int_grid, mut has_collisions) = (false, false);
        for (index, layer) in self.layers() {
            let sense = layer.sense();
            if layer.is_logical() {
                let found = self.by_values(index)?;
                has_int_grid |= !found.is_empty();
                guesses.extend(found);
            } else if sense == Sense::Fences {
                fences.push(index);
            } else if layer.cells().is_some()
                && layer.path.last().is_some_and(|it| words::is_walkable(it))
            {
                guesses.push(self.whole(Role::Floor, index));
            } else if !sense.names_walls() || self.is_empty(layer)? || self.is_mask(layer)? {
                continue;
            } else if sense == Sense::Walls && layer.cells().is_some() {
                pictures.push(index);
            } else {
                has_collisions |= sense == Sense::Collisions;
                guesses.push(self.whole(Role::Walls, index));
            }
        }
        // Fences alone are seldom all that stops a character.
        if !(guesses.is_empty() && pictures.is_empty()) {
            let (tiles, lines): (Vec<_>, Vec<_>) =
                fences.into_iter().partition(|&it| self.drawing.layers[it].cells().is_some());
            pictures.extend(tiles);
            guesses.extend(lines.into_iter().map(|index| self.whole(Role::Walls, index)));
        }
        let walls = match () {
            _ if has_int_grid => Vec::new(),
            _ if has_collisions && !pictures.is_empty() => self.uncovered(&pictures, &guesses)?,
            _ => pictures.clone(),
        };
        pictures.retain(|index| !walls.contains(index));
        guesses.extend(walls.into_iter().map(|index| self.whole(Role::Walls, index)));
        if !pictures.is_empty() {
            let names = list(pictures.iter().map(|&index| self.drawing.layers[index].name()));
            notes.push(format!("taken to be only pictures: {names}"));
        }
        Ok(guesses)
    }

    /// Those of the tile `layers` that the `collisions` leave nearly bare. Collisions that stand for a
    /// picture of walls lie on much of it, though not on its tops and doorways.
    fn uncovered(&mut self, layers: &[usize], collisions: &[Guess]) -> Result<Vec<usize>> {
        let strokes: Vec<_> = collisions.iter().flat_map(Guess::strokes).collect();
        let used = strokes.iter().map(|it| it.pick.layer).chain(layers.iter().copied()).collect();
        let mut canvas =
            Canvas::new(self.drawing, &strokes, &used, Budget::default(), &mut Vec::new())?;
        let terrain = canvas.footing(&strokes, &BTreeSet::new())?;
        let mut bare = Vec::new();
        for &index in layers {
            let (mut all, mut covered) = (0u64, 0);
            canvas.visit(&Pick::whole(index), &mut |at, _| {
                let mut beside = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter();
                let is_fenced =
                    |(x, y)| terrain.fence(at, (at.x + x, at.y + y)) != FenceState::Absent;
                all += 1;
                covered += u64::from(terrain.is_wall(at) || beside.any(is_fenced));
            })?;
            bare.extend((4 * covered < all).then_some(index));
        }
        Ok(bare)
    }

    /// What an IntGrid holds, if its name or those of its values tell.
    fn by_values(&mut self, index: usize) -> Result<Vec<Guess>> {
        let (sense, values) = (self.drawing.layers[index].sense(), self.values(index)?);
        let all = |is: fn(Sense) -> bool| values.iter().all(|it| is(it.1));
        let has_floor = values.iter().any(|it| it.1 == Sense::Floor);
        let role = match () {
            _ if values.is_empty() || sense == Sense::Aside => return Ok(Vec::new()),
            _ if has_floor => Role::Floor,
            _ if sense.names_walls() => Role::Walls,
            _ if values.iter().any(|it| it.1.names_walls())
                && all(|it| it.stops() || matches!(it, Sense::Passage | Sense::Water)) =>
            {
                Role::Walls
            }
            _ if sense == Sense::Floor && !values.iter().any(|it| it.1.stops()) => {
                return Ok(vec![self.whole(Role::Floor, index)]);
            }
            _ => return Ok(Vec::new()),
        };
        let fitting: Vec<_> =
            values.iter().filter(|it| it.1.carries() == (role == Role::Floor)).collect();
        if fitting.len() == values.len() {
            return Ok(vec![self.whole(role, index)]);
        }
        Ok(fitting.into_iter().map(|it| self.value(role, index, it.0)).collect())
    }

    /// The collision shapes inside tiles, and the tiles and objects that are marked as walls.
    fn by_tiles(&mut self) -> Result<Vec<Guess>> {
        let layers: Vec<_> = self.layers().collect();
        let depends = |fault| {
            let contents = self.drawing.contents();
            misfit(format!(
                "no layer is named as the walls, so the tiles must tell, but {fault}. Mend that, or \
                 give --walls LAYER or --floor LAYER. {contents}"
            ))
        };
        let mut marks = BTreeSet::new();
        let mut plain = Vec::new();
        for &(index, layer) in &layers {
            self.budget.require_sets(layer).map_err(depends)?;
            let classes = layer.objects().map_err(depends)?.iter().map(|it| &*it.class);
            marks.extend(classes.filter(|class| words::marks_wall(class)));
            let Some(Cells { palette, .. }) = layer.cells() else { continue };
            for value in self.budget.values(layer)? {
                let Some(entry) = palette.get(value) else { continue };
                if let (Err(fault), [_, ..]) = (&self.drawing.classes, &entry.names[..]) {
                    return Err(depends(fault.clone()));
                }
                plain.extend(entry.shapes.is_empty().then_some((index, value, entry)));
            }
        }
        let shapes = self.drawing.shapes(layers.iter().map(|it| it.0), self.budget)?;
        // Where shapes are drawn, a tile of the class `wall` that has none is a wall's upper part.
        let mut marked = Vec::new();
        for (index, value, entry) in plain {
            let names = entry.names.iter().map(|name| &**name).filter(|_| shapes.is_empty());
            let word = entry.flags().chain(names).find(|word| words::marks_wall(word));
            marks.extend(word);
            marked
                .extend(word.filter(|_| !self.is_taken(index, value)).map(|it| (it, index, value)));
        }
        let mut guesses = Vec::new();
        for word in marks {
            let mut picks = Vec::new();
            for &(index, layer) in &layers {
                let tiles = marked.iter().filter(|it| (it.0, it.1) == (word, index)).map(|it| it.2);
                let (objects, mut values) = (layer.objects()?, layer.objects_of_type(word)?);
                values.retain(|&it| objects[it as usize].shapes.is_none());
                values.extend(tiles);
                picks.extend((!values.is_empty()).then(|| Pick::of(index, values)));
            }
            guesses.extend((!picks.is_empty()).then(|| Guess {
                role: Role::Walls,
                name: word.into(),
                picks,
            }));
        }
        if !shapes.is_empty() {
            guesses.insert(0, Guess { role: Role::Walls, name: SHAPES.into(), picks: shapes });
        }
        let lines =
            layers.iter().filter(|it| it.1.sense() == Sense::Fences && it.1.cells().is_none());
        guesses.extend(lines.map(|it| self.whole(Role::Walls, it.0)));
        Ok(guesses)
    }

    /// What a level's only IntGrid or only tile layer holds, where the `others` leave that open.
    fn only_layer(&mut self, others: &[Guess]) -> Result<Option<Guess>> {
        let mut grids: Vec<_> = self.layers().filter(|it| it.1.cells().is_some()).collect();
        if grids.iter().any(|it| it.1.is_logical()) {
            grids.retain(|it| it.1.is_logical());
        }
        let [(index, layer)] = grids[..] else { return Ok(None) };
        let sense = layer.sense();
        let role = if matches!(sense, Sense::Floor | Sense::SomeFloor) && !layer.is_logical() {
            Some(Role::Floor)
        } else if !others.is_empty() {
            None
        } else if layer.is_logical() {
            Some(self.role_of_values(index)?)
        } else if sense.names_walls() || sense == Sense::OfWalls {
            (!self.is_mask(layer)?).then_some(Role::Walls)
        } else {
            // As walls, a full layer would leave nothing to walk on.
            self.is_full(layer)?.then_some(Role::Floor)
        };
        Ok(role.map(|role| self.whole(role, index)))
    }

    /// What an IntGrid holds, if its values are all of one sort.
    fn role_of_values(&mut self, index: usize) -> Result<Role> {
        let (layer, values) = (&self.drawing.layers[index], self.values(index)?);
        let is_floor = |sense| matches!(sense, Sense::Floor | Sense::SomeFloor);
        if !values.is_empty() && values.iter().all(|it| it.1.stops()) {
            return Ok(Role::Walls);
        } else if !values.is_empty() && values.iter().all(|it| is_floor(it.1)) {
            return Ok(Role::Floor);
        } else if values.len() <= 1 {
            return Ok(if is_floor(layer.sense()) { Role::Floor } else { Role::Walls });
        }
        let name = layer.name();
        Err(misfit(format!(
            "the layer {} has the values {}. If its empty cells are floor, say which are walls, with \
             --walls {name}:VALUE for each. If not, say which are floor, with --floor {name}:VALUE",
            quote(&name),
            list(values.iter().map(|it| layer.label(it.0))),
        )))
    }

    /// The layers that have no other meaning.
    fn layers(&self) -> impl Iterator<Item = (usize, &'a Layer)> + use<'a> {
        let taken = self.taken;
        let is_taken = move |index| taken.iter().any(|it| it.layer == index && it.values.is_none());
        self.drawing.layers.iter().enumerate().filter(move |it| !is_taken(it.0))
    }

    fn is_taken(&self, index: usize, value: u32) -> bool {
        self.taken.iter().any(|it| it.layer == index && it.holds(value))
    }

    /// The values on an IntGrid that have no other meaning, with what their names or groups say.
    fn values(&mut self, index: usize) -> Result<Vec<(u32, Sense)>> {
        let layer = &self.drawing.layers[index];
        let Some(cells) = layer.cells().filter(|it| it.logical) else { return Ok(Vec::new()) };
        let sense = |value| {
            let names = cells.palette.get(value).into_iter().flat_map(|entry| &entry.names);
            let mut senses = names.map(|name| Sense::of(name));
            senses
                .find(|&it| it.stops() || it.carries() || it == Sense::Water)
                .unwrap_or(Sense::Unknown)
        };
        let values = self.budget.values(layer)?.into_iter().filter(|&it| !self.is_taken(index, it));
        Ok(values.map(|value| (value, sense(value))).collect())
    }

    fn is_empty(&mut self, layer: &Layer) -> Result<bool> {
        Ok(layer.objects()?.is_empty() && self.budget.survey(layer)?.count == 0)
    }

    /// Whether it is full of several tiles, so that some must stand for floor.
    fn is_mask(&mut self, layer: &Layer) -> Result<bool> {
        Ok(!layer.is_logical() && self.is_full(layer)? && self.budget.values(layer)?.len() > 1)
    }

    fn is_full(&mut self, layer: &Layer) -> Result<bool> {
        let drawn = self.budget.survey(layer)?;
        let area =
            self.drawing.size.map(|size| size.map(|it| (it / layer.cell).ceil()).iter().product());
        Ok(drawn.count > 0 && drawn.count as f64 >= area.unwrap_or_else(|| drawn.area()))
    }

    fn whole(&self, role: Role, index: usize) -> Guess {
        Guess { role, name: self.drawing.layers[index].name(), picks: vec![Pick::whole(index)] }
    }

    fn value(&self, role: Role, index: usize, value: u32) -> Guess {
        let layer = &self.drawing.layers[index];
        let name = format!("{}:{}", layer.name(), layer.label(value));
        Guess { role, name, picks: vec![Pick::of(index, BTreeSet::from([value]))] }
    }
}

impl Layer {
    /// What its class or a property says of it, or else its name, or else its group's.
    fn sense(&self) -> Sense {
        let mut senses = self.path.iter().rev().map(|name| Sense::of(name));
        let own = senses.next().unwrap_or(Sense::Blank);
        if !own.names_walls() && self.tags.iter().any(|tag| words::marks_wall(tag)) {
            return Sense::SomeCollisions;
        }
        match (own, senses.find(|&it| it != Sense::Blank && it != Sense::Unknown)) {
            (
                Sense::Blank
                | Sense::Unknown
                | Sense::Walls
                | Sense::Fences
                | Sense::Void
                | Sense::Water,
                Some(Sense::Collisions),
            ) => Sense::Collisions,
            // A group's objects are doors, lights and the like.
            (Sense::Blank | Sense::Unknown, Some(group))
                if group.names_walls() && self.cells().is_some() =>
            {
                group
            }
            _ => own,
        }
    }

    fn label(&self, value: u32) -> String {
        self.cells().map(|cells| cells.palette.label(value)).unwrap_or_default()
    }
}
