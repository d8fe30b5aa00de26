//! A level as one character takes it to be, and the cheapest ways across it.

use super::{At, Class, Door, Gate, Level, Link, ONE, Object, edge, sees, swept};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

const STEPS: [At; 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
/// The most blocked tiles through which a character gets out.
const DEEPEST: u32 = 8;

/// All that sets one character apart.
pub struct Walker<'a, 'g> {
    pub class: &'a Class,
    /// The keys that it holds, one bit each.
    pub keys: u32,
    /// Each gate that it knows of, whether it takes it to be shut, and its surcharge for it.
    pub gates: Vec<(&'g Gate, bool, u64)>,
    /// The objects that count for it, where it takes them to be, each with its weight.
    pub objects: Vec<(Object, f64)>,
}

pub struct Board<'a> {
    pub level: &'a Level,
    class: &'a Class,
    keys: u32,
    /// By tile, where the character fits.
    prices: Vec<Option<u64>>,
    doors: Vec<(Door, bool, u64)>,
    /// By tile, the places in `doors` of those under the character.
    under: Vec<Vec<usize>>,
    /// By the tile from which it leads: the other end and the cost.
    links: BTreeMap<At, Vec<(At, u64)>>,
    /// The surcharge for a step across a border, or `None` if that is shut.
    portals: BTreeMap<(At, At), Option<u64>>,
    /// How far the library's rounding of fading objects may move a price.
    pub rounding: u64,
}

impl<'a> Board<'a> {
    pub fn new(level: &'a Level, walker: &Walker<'a, '_>) -> Self {
        let class = walker.class;
        let limited = |price: f64| price.clamp(ONE as f64 / 16.0, ONE as f64 * 1024.0).round();
        let own = |tile| {
            let ground = Some(level.at(tile)).filter(|ground| !ground.wall)?;
            Some(limited(class.scale(ground.kind, ground.price)? as f64) as u64)
        };
        let price = |tile| {
            let dearest = class.footprint(tile).try_fold(0, |most, it| Some(own(it)?.max(most)))?;
            if level.is_fenced(swept(tile, tile, class.size)) {
                return None;
            }
            let parts = walker.objects.iter().map(|(it, weight)| weight * it.cover(level, tile));
            Some(limited(dearest as f64 + parts.sum::<f64>() * ONE as f64) as u64)
        };
        let fading = walker.objects.iter().filter(|(object, _)| object.fades);
        let mut board = Self {
            level,
            class,
            keys: walker.keys,
            prices: level.tiles().map(price).collect(),
            doors: Vec::new(),
            under: vec![Vec::new(); level.ground.len()],
            links: BTreeMap::new(),
            portals: BTreeMap::new(),
            rounding: fading.map(|(_, weight)| (weight.abs() * 3.0) as u64 + 2).sum(),
        };
        for &(gate, shut, surcharge) in &walker.gates {
            match gate {
                Gate::Door(door) => board.add_door(door, shut, surcharge),
                Gate::Link(_) if shut => {}
                Gate::Link(link) => board.add_link(link, surcharge),
                Gate::Border(portals) => {
                    let both_ways = portals.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
                    board.portals.extend(both_ways.map(|it| (it, (!shut).then_some(surcharge))));
                }
            }
        }
        board
    }

    fn add_door(&mut self, door: &Door, shut: bool, surcharge: u64) {
        let back = self.class.size - 1;
        let over = |&(x, y): &At| self.class.footprint((x - back, y - back));
        let astride =
            |&(a, b): &(At, At)| over(&a).filter(move |&tile| over(&b).any(|it| it == tile));
        let covering = door.tiles.iter().flat_map(over).chain(door.edges.iter().flat_map(astride));
        for tile in covering.collect::<BTreeSet<_>>() {
            self.level.index(tile).inspect(|&index| self.under[index].push(self.doors.len()));
        }
        self.doors.push((door.clone(), shut, surcharge));
    }

    fn add_link(&mut self, link: &Link, surcharge: u64) {
        let Some(cost) = self.class.scale(link.kind, link.cost) else { return };
        if self.price(link.from).is_some() && self.price(link.to).is_some() {
            self.links.entry(link.from).or_default().push((link.to, cost + surcharge));
            if !link.one_way {
                self.links.entry(link.to).or_default().push((link.from, cost + surcharge));
            }
        }
    }

    pub fn price(&self, tile: At) -> Option<u64> {
        self.prices[self.level.index(tile)?]
    }

    fn doors_under(&self, tile: At) -> &[usize] {
        self.level.index(tile).map_or(&[], |index| &self.under[index])
    }

    /// Whether the character fits on `tile`, and no door there is shut for good.
    pub fn can_stand(&self, tile: At) -> bool {
        let mut doors = self.doors_under(tile).iter().map(|&nth| &self.doors[nth]);
        self.price(tile).is_some() && doors.all(|(door, shut, _)| !shut || door.can_be_opened())
    }

    /// What the doors at `to` cost. Without `keys`, the character may open none.
    fn tolls(&self, from: At, to: At, keys: Option<u32>) -> Option<u64> {
        let mut sum = 0;
        for nth in self.doors_under(to) {
            let (ref door, shut, surcharge) = self.doors[*nth];
            if shut && !door.can_be_opened() {
                return None;
            }
            if self.doors_under(from).contains(nth) {
                continue;
            }
            sum += surcharge + if shut { self.opening(door, from, keys?)? } else { 0 };
        }
        Some(sum)
    }

    /// What it costs to open a door from a tile, if that can be done.
    fn opening(&self, door: &Door, from: At, keys: u32) -> Option<u64> {
        let from_here = door.opens_from.is_empty()
            || self.class.footprint(from).any(|tile| door.opens_from.contains(&tile));
        let has_key = door.key.is_none_or(|key| keys >> key & 1 != 0);
        (door.can_be_opened() && from_here && has_key).then(|| door.open_cost.unwrap_or(0))
    }

    /// What the doors on edges cost the step of a small character, who cannot stand in them.
    fn crossing(&self, from: At, to: At, keys: Option<u32>) -> Option<u64> {
        let mut sum = 0;
        let on_edges =
            self.doors.iter().filter(|it| self.class.size == 1 && !it.0.edges.is_empty());
        for (door, shut, surcharge) in on_edges {
            let by = |corner| [from, to].iter().any(|&it| door.edges.contains(&edge(it, corner)));
            let sides = [(from.0, to.1), (to.0, from.1)].map(by);
            if *shut && sides != [false; 2] {
                let is_straight = from.0 == to.0 || from.1 == to.1;
                sum += self.opening(door, from, keys.filter(|_| is_straight)?)?;
            }
            sum += if sides != [false; 2] { *surcharge } else { 0 };
        }
        Some(sum)
    }

    fn border(&self, from: At, to: At) -> Option<u64> {
        self.portals.get(&(from, to)).copied().unwrap_or(Some(0))
    }

    /// The cost of a step to a neighbour.
    pub fn step(&self, from: At, to: At, keys: u32) -> Option<u64> {
        if self.level.steps(from, to) != 1 {
            return None;
        }
        self.clear_step(from, to, keys).or_else(|| self.step_out(from, to, keys))
    }

    /// A step from where the character cannot stand: over no new blocked tile, or else one of the
    /// fewest such steps that lead out.
    fn step_out(&self, from: At, to: At, keys: u32) -> Option<u64> {
        let (cost, tunnels) = self.squeeze(from, to)?;
        (!tunnels || self.depth(from, keys)? == self.depth(to, keys)? + 1).then_some(cost)
    }

    /// The cost of a straight step from where the character cannot stand, and whether it covers a
    /// blocked tile anew.
    fn squeeze(&self, from: At, to: At) -> Option<(u64, bool)> {
        if self.can_stand(from) || (from.0 != to.0 && from.1 != to.1) {
            return None;
        }
        self.class.footprint(to).try_for_each(|tile| self.level.index(tile).map(drop))?;
        let (mut price, mut tunnels) = (ONE, false);
        for tile in self.class.footprint(to) {
            if self.class.footprint(from).any(|old| old == tile) {
                continue;
            }
            let ground = Some(self.level.at(tile)).filter(|ground| !ground.wall);
            match ground.and_then(|it| self.class.scale(it.kind, it.price)) {
                Some(own) => price = price.max(own.min(1024 * ONE)),
                None if self.price(from).is_some() => return None,
                None => tunnels = true,
            }
            for (nth, (door, shut, _)) in self.doors.iter().enumerate() {
                if *shut && door.tiles.contains(&tile) {
                    if !door.dropped && !self.doors_under(from).contains(&nth) {
                        return None;
                    }
                    tunnels = true;
                }
            }
        }
        let size = self.class.size;
        for new in swept(from, to, size).filter(|&it| swept(from, from, size).all(|old| old != it))
        {
            if self.level.fences.contains_key(&new) {
                self.price(from).is_none().then_some(())?;
                tunnels = true;
            }
            for (nth, (door, shut, _)) in self.doors.iter().enumerate() {
                if *shut && door.edges.contains(&new) {
                    (door.dropped || self.doors_under(from).contains(&nth)).then_some(())?;
                    tunnels = true;
                }
            }
        }
        let cost = price + self.border(from, to)? + self.crossing(from, to, None)?;
        (!(tunnels && self.can_stand(to))).then_some((cost, tunnels))
    }

    /// How many steps onto blocked tiles it takes to get out from `from`, unless too many.
    fn depth(&self, from: At, keys: u32) -> Option<u32> {
        let mut open = BinaryHeap::from([Reverse((0, from))]);
        let mut settled = BTreeSet::new();
        while let Some(Reverse((depth @ ..=DEEPEST, at))) = open.pop() {
            if self.can_stand(at) {
                return Some(depth);
            }
            for to in self.neighbours(at).filter(|_| !settled.contains(&at)) {
                if self.clear_step(at, to, keys).is_some() {
                    return Some(depth);
                }
                let tunnels = self.squeeze(at, to).map(|it| u32::from(it.1));
                open.extend(tunnels.map(|more| Reverse((depth + more, to))));
            }
            settled.insert(at);
        }
        None
    }

    fn neighbours(&self, from: At) -> impl Iterator<Item = At> {
        let around = STEPS.iter().map(move |(dx, dy)| (from.0 + dx, from.1 + dy));
        around.filter(move |&to| self.level.steps(from, to) == 1)
    }

    pub fn size(&self) -> i32 {
        self.class.size
    }

    /// The steps from the character's square on `tile` to `goal`.
    pub fn gap(&self, tile: At, goal: At) -> u32 {
        self.class.footprint(tile).map(|it| self.level.steps(it, goal)).min().unwrap()
    }

    /// Whether the character has reached `goal` on `tile`.
    pub fn has_reached(&self, tile: At, goal: At, within: u32, through_walls: bool) -> bool {
        let in_range = self.level.steps(tile, goal) <= within;
        if self.class.footprint(tile).any(|it| it == goal) {
            return in_range || (!self.can_stand(goal) && self.can_stand(tile));
        }
        let shut = || self.doors.iter().filter(|(door, shut, _)| *shut && !door.transparent);
        let screens =
            |it| self.level.screens(it) || shut().any(|(door, ..)| door.edges.contains(&it));
        let hides = |it: At| {
            let mut tiles = shut().map(|(door, ..)| &door.tiles);
            self.level.at(it).opaque || tiles.any(|all| all.contains(&it) && !all.contains(&goal))
        };
        let middle = (self.class.size - 1) / 2;
        let eye = self.level.clamp((tile.0 + middle, tile.1 + middle));
        let hides = |it| !self.level.at(goal).wall && hides(it);
        in_range && (through_walls || sees(eye, goal, hides, screens))
    }

    fn clear_step(&self, from: At, to: At, keys: u32) -> Option<u64> {
        let (price, tolls) = (self.price(to)?, self.tolls(from, to, Some(keys))?);
        let tolls = tolls + self.crossing(from, to, Some(keys))?;
        let size = self.class.size;
        // One that straddles a fence may step off it.
        let is_new = |it: &(At, At)| swept(from, from, size).all(|old| old != *it);
        if self.level.is_fenced(swept(from, to, size).filter(is_new)) {
            return None;
        }
        if from.0 == to.0 || from.1 == to.1 {
            return Some(price + tolls + self.border(from, to)?);
        }
        let detour = |corner: At| {
            self.price(corner)?;
            self.tolls(from, corner, None)?;
            self.tolls(corner, to, Some(keys))?;
            Some(self.border(from, corner)? + self.border(corner, to)?)
        };
        let borders = detour((from.0, to.1))?.min(detour((to.0, from.1))?);
        Some(((price * 92_682 + 32_768) >> 16) + tolls + borders)
    }

    /// Every step and link from a tile, with its cost.
    pub fn moves(&self, from: At, keys: u32) -> impl Iterator<Item = (At, u64)> {
        let steps =
            self.neighbours(from).filter_map(move |to| Some((to, self.step(from, to, keys)?)));
        let links = self.links.get(&from).into_iter().flatten();
        steps.chain(
            links.filter_map(move |&(to, cost)| {
                Some((to, cost + self.tolls(from, to, Some(keys))?))
            }),
        )
    }

    fn keys_on(&self, tile: At) -> u32 {
        self.level.keys.iter().filter(|it| it.1 == tile).fold(0, |keys, it| keys | 1 << it.0)
    }

    /// The least and the most that a path can cost, which differ where a step and a link, or two
    /// links, join the same tiles. An error holds the move that cannot be made.
    pub fn walk(&self, path: &[At]) -> Result<(u64, u64), (At, At)> {
        let (mut keys, mut least, mut most) = (self.keys, 0, 0);
        for pair in path.windows(2) {
            keys |= self.keys_on(pair[0]);
            let costs = || self.moves(pair[0], keys).filter(|it| it.0 == pair[1]).map(|it| it.1);
            least += costs().min().ok_or((pair[0], pair[1]))?;
            most += costs().max().unwrap_or(0);
        }
        Ok((least, most))
    }

    /// By tile, the cost of the cheapest way that ends there.
    pub fn costs(&self, start: At) -> Vec<Option<u64>> {
        let tiles = self.level.tiles().zip(self.costs_in_passing(start));
        tiles.map(|(tile, cost)| cost.filter(|_| tile == start || self.can_stand(tile))).collect()
    }

    /// Dijkstra's algorithm over (tile, keys held): by tile, the cost of the cheapest way there,
    /// even if a large character only squeezes through.
    pub fn costs_in_passing(&self, start: At) -> Vec<Option<u64>> {
        let tiles = self.prices.len();
        let mut cheapest = vec![None; tiles];
        let mut settled = BTreeMap::<u32, Vec<bool>>::new();
        let mut open = BinaryHeap::from([Reverse((0, start, self.keys))]);
        while let Some(Reverse((cost, tile, keys))) = open.pop() {
            let (index, keys) = (self.level.index(tile).unwrap(), keys | self.keys_on(tile));
            let settled = settled.entry(keys).or_insert_with(|| vec![false; tiles]);
            if !std::mem::replace(&mut settled[index], true) {
                cheapest[index].get_or_insert(cost);
                let fresh = |&(to, _): &(At, u64)| !settled[self.level.index(to).unwrap()];
                let moves = self.moves(tile, keys).filter(fresh);
                open.extend(moves.map(|(to, step)| Reverse((cost + step, to, keys))));
            }
        }
        cheapest
    }
}
