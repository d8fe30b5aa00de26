//! Cheapest paths by the strict reading: A* over every pair of corners that see each other. Where
//! prices differ, their borders are sampled densely too.

use super::board::{Board, Role};
use super::level::{Level, Place};
use super::plane::Xy;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::f64::consts::{PI, TAU};

/// The distance between samples, in the level's units.
const SPACING: f64 = 0.4;

#[derive(Default)]
pub struct Goals {
    pub places: Vec<Place>,
    pub within: f64,
}

/// A cost with surcharges, and the keys that it takes.
type Arc = Option<(f64, u32)>;

impl Board<'_> {
    fn face_price(&self, face: usize) -> f64 {
        self.level.faces[face].price * self.factors[self.level.faces[face].kind]
    }

    /// Whether a cheapest path may bend away from any corner.
    pub fn is_priced(&self) -> bool {
        let mut prices =
            (0..self.level.faces.len()).map(|it| self.face_price(it)).filter(|it| it.is_finite());
        let first = prices.next();
        prices.any(|it| Some(it) != first)
            || !self.discs.is_empty()
            || self.zones.iter().any(|it| matches!(it.role, Role::Area { .. }) && !self.is_wall(it))
    }

    fn least_price(&self) -> f64 {
        let mut least =
            (0..self.level.faces.len()).map(|it| self.face_price(it)).fold(f64::MAX, f64::min);
        for zone in &self.zones {
            let Role::Area { price, kind } = zone.role else { continue };
            let prices = self
                .level
                .faces
                .iter()
                .map(|it| price.unwrap_or(it.price) * self.factors[kind.unwrap_or(it.kind)]);
            least = prices.fold(least, f64::min);
        }
        (least + self.discs.iter().map(|it| it.weight.min(0.0)).sum::<f64>())
            .clamp(1.0 / 16.0, 1024.0)
    }

    /// The places over a point, on every floor and on each side of a pinch.
    pub fn places_over(&self, at: Xy) -> Vec<Place> {
        let mut places: Vec<Place> = Vec::new();
        for (nth, face) in self.level.faces.iter().enumerate() {
            let is_new = || places.iter().all(|it| !it.faces.contains(&nth));
            if face.shape.depth(at) <= Level::HAIR / 10.0 && !self.is_barred(nth) && is_new() {
                let faces =
                    self.level.trace(&[nth], [at, at], Level::HAIR, |it| !self.is_barred(it));
                places.push(Place { at, faces });
            }
        }
        places
    }

    /// Whether the walkable ground spans more than half a turn round a vertex, and less than all.
    fn is_corner(&self, place: &Place) -> bool {
        let (mut angle, mut is_on_wall) = (0.0, false);
        for face in place.faces.iter().map(|&it| &self.level.faces[it]) {
            let (corners, count) = (&face.shape.corners, face.vertices.len());
            let Some(nth) = corners.iter().position(|&it| it == place.at) else { continue };
            let [after, before] =
                [nth + 1, nth + count - 1].map(|it| corners[it % count] - place.at);
            angle += after.cross(before).abs().atan2(after.dot(before));
            is_on_wall |= face.across[nth].is_none_or(|it| self.is_barred(it));
        }
        is_on_wall && angle > PI + 1e-6
    }

    fn samples(&self) -> Vec<Xy> {
        let (spacing, mut borders, mut points) =
            (SPACING * self.level.unit, Vec::new(), Vec::new());
        for (nth, face) in self.level.faces.iter().enumerate() {
            let is_dearer =
                |it: usize| self.face_price(it) > self.face_price(nth) && !self.is_barred(it);
            let edges = face.shape.edges().zip(&face.across);
            borders.extend(edges.filter(|it| it.1.is_some_and(is_dearer)).map(|it| it.0));
        }
        for zone in
            self.zones.iter().filter(|it| matches!(it.role, Role::Area { .. }) && !self.is_wall(it))
        {
            borders.extend(zone.prism.parts.iter().flat_map(|it| it.edges()));
        }
        for [a, b] in borders {
            let count = (a.distance(b) / spacing).ceil() as u32;
            points.extend((0..=count).map(|nth| a.towards(b, f64::from(nth) / f64::from(count))));
        }
        for disc in &self.discs {
            let rings = if disc.fades { &[1.0, 0.8, 0.6, 0.3][..] } else { &[1.0] };
            for radius in rings.iter().map(|it| it * disc.radius) {
                let count = (TAU * radius / spacing).ceil().max(12.0);
                // So that the lines between them pass outside what repels, and inside what attracts.
                let radius = if disc.weight > 0.0 {
                    radius / (PI / count).cos() + Level::HAIR
                } else {
                    radius
                };
                points.extend(
                    (0..count as u32).map(|nth| {
                        disc.centre + Xy::heading(TAU * f64::from(nth) / count) * radius
                    }),
                );
            }
        }
        points
    }

    fn nodes(&self, is_dense: bool) -> Vec<Place> {
        let mut nodes: Vec<Place> = Vec::new();
        let vertices: BTreeMap<_, _> = self
            .level
            .vertices
            .iter()
            .map(|it| ([it.at.0, it.at.1].map(f64::to_bits), it.at))
            .collect();
        nodes.extend(
            vertices
                .into_values()
                .flat_map(|at| self.places_over(at))
                .filter(|it| self.is_corner(it)),
        );
        let parts = self.zones.iter().flat_map(|zone| &zone.prism.parts);
        let corners = parts.flat_map(|part| part.grown(1.5 * self.level.margin()));
        let samples = if is_dense { self.samples() } else { Vec::new() };
        nodes.extend(corners.chain(samples).flat_map(|at| self.places_over(at)));
        nodes
    }

    /// A straight walk that ends in one of `faces`, or with none anywhere.
    fn arc(&self, from: &Place, to: Xy, faces: Option<&[usize]>) -> Arc {
        let (ends, margin) = ([from.at, to], self.level.margin());
        let open: Vec<usize> =
            from.faces.iter().copied().filter(|&it| !self.is_barred(it)).collect();
        let through = self.level.trace(&open, ends, Level::HAIR, |it| !self.is_barred(it));
        let ends_in = |it: &usize| match faces {
            Some(faces) => faces.contains(it),
            None => self.level.faces[*it].shape.depth(to) <= Level::HAIR,
        };
        through.iter().any(ends_in).then_some(())?;
        let (leg, mut cost, mut needed) = (self.leg(&through, ends, 2.0 * Level::HAIR), 0.0, 0);
        for zone in &self.zones {
            for span in zone.spans(&leg, margin) {
                (!self.is_wall(zone)).then_some(())?;
                let Role::Door { toll, keys, front, surcharge, .. } = zone.role else { continue };
                if span[0] > 0.0 {
                    let sides =
                        |front| zone.sides_at(front, from.at.towards(to, span[0]), 3.0 * margin);
                    front.is_none_or(|front| sides(front) == [true, false]).then_some(())?;
                    (cost, needed) = (cost + toll + surcharge, needed | keys);
                }
            }
        }
        // A border between prices can be followed on its cheaper side, but the foot of a ramp cannot.
        let heights = |share: f64| {
            let under = leg.pieces.iter().filter(move |it| (it.1[0]..=it.1[1]).contains(&share));
            under.map(move |it| self.level.height(it.0, from.at.towards(to, share)))
        };
        let is_split = |share| heights(share).any(|a| heights(share).any(|b| a - b > 1e-3));
        let is_in_doubt = !self.level.is_flat
            && (leg.pieces.iter().any(|it| is_split((it.1[0] + it.1[1]) / 2.0))
                || self
                    .zones
                    .iter()
                    .any(|zone| through.iter().any(|&it| zone.covers[it] == [false, true])));
        // Nor can the border of an area that is flush with a wall.
        let (middle, way) = (from.at.towards(to, 0.5), to - from.at);
        let aside = |by: f64| middle + Xy(-way.1, way.0) * (by / from.at.distance(to).max(margin));
        let is_off = |at: Xy| self.level.faces.iter().all(|it| it.shape.depth(at) > 0.0);
        let is_in_doubt = is_in_doubt || [margin, -margin].map(aside).into_iter().any(is_off);
        Some((cost + self.ground_cost(&leg, Level::HAIR)[usize::from(is_in_doubt)], needed))
    }

    /// A link, unless it has an end at which the rules of a door or a ban would have a say.
    fn jump(&self, nth: usize) -> Option<([Place; 2], f64)> {
        let jump = &self.jumps[nth];
        let [from, to] = jump.ends.map(|end| self.level.place(end).filter(|it| self.is_free(it)));
        Some(([from?, to?], jump.cost + jump.surcharge))
    }

    /// Whether a place is clear of all that is shut, barred or surcharged.
    pub fn is_free(&self, place: &Place) -> bool {
        let matters = |role: &Role| matches!(*role, Role::Door { toll, keys, front, surcharge, .. } if toll + surcharge > 0.0 || keys > 0 || front.is_some());
        let mut zones = self.zones.iter().filter(|it| self.is_wall(it) || matters(&it.role));
        place.faces.iter().all(|&it| !self.is_barred(it))
            && zones.all(|it| !it.holds(&place.faces, place.at, self.level.margin()))
    }

    /// The last leg of a path that need only come near `goal`, and heads straight for it.
    fn approach(&self, from: &Place, goal: &Place, within: f64) -> Arc {
        let (ends, margin) = ([from.at, goal.at], self.level.margin());
        let through = self.level.trace(&from.faces, ends, Level::HAIR, |_| true);
        through.iter().any(|it| goal.faces.contains(it)).then_some(())?;
        // No slope here is steeper than this allows for.
        let reach = within * if self.level.is_flat { 1.0 } else { 0.3 } - 2.0 * margin;
        let share = (1.0 - reach / from.at.distance(goal.at)).max(0.0);
        let leg = self.leg(&through, ends, 2.0 * Level::HAIR);
        let mut screens =
            self.zones.iter().filter(|it| matches!(it.role, Role::Door { hides: true, .. }));
        screens.all(|it| it.spans(&leg, margin).iter().all(|span| span[1] < share)).then_some(())?;
        self.arc(from, from.at.towards(goal.at, share), None)
    }

    /// The cost of a cheapest way to a goal, with surcharges, if that is below `bound`. Without a
    /// bound it only tells whether there is a way.
    pub fn cheapest(&self, start: &Place, goals: &Goals, bound: Option<f64>) -> Option<f64> {
        let mut nodes = [std::slice::from_ref(start), &goals.places].concat();
        let ends = 1..nodes.len();
        let mut gifts = vec![0; nodes.len()];
        for (key, place) in self.keys.iter().filter_map(|it| Some((it.0, self.level.place(it.1)?)))
        {
            gifts.push(1 << key);
            nodes.push(place);
        }
        let mut jumps = Vec::new();
        for (places, cost) in (0..self.jumps.len()).filter_map(|nth| self.jump(nth)) {
            jumps.push((nodes.len(), cost));
            nodes.extend(places);
        }
        nodes.extend(self.nodes(bound.is_some()));
        gifts.resize(nodes.len(), 0);
        let locks = self
            .zones
            .iter()
            .fold(0, |all, it| all | if let Role::Door { keys, .. } = it.role { keys } else { 0 });

        let price = self.least_price();
        let estimate = |node: &Place| {
            let to_goals = goals.places.iter().map(|it| it.at.distance(node.at) - goals.within);
            let to_jumps = jumps.iter().map(|it| nodes[it.0].at.distance(node.at));
            price * to_goals.chain(to_jumps).fold(f64::MAX, f64::min).max(0.0)
        };
        let estimates: Vec<f64> = nodes.iter().map(estimate).collect();
        let (mut best, mut found) = (bound.unwrap_or(f64::INFINITY), None);
        let (mut arcs, mut costs) = (BTreeMap::new(), BTreeMap::<u32, Vec<f64>>::new());
        // The bits of floats that are not negative sort as the floats do.
        let mut open = BinaryHeap::from([Reverse((0, 0, 0, self.held & locks))]);
        while let Some(Reverse((sum, cost, node, held))) = open.pop() {
            let cost = f64::from_bits(cost);
            if f64::from_bits(sum) >= best || (bound.is_none() && found.is_some()) {
                break;
            }
            let row = || vec![f64::INFINITY; nodes.len()];
            if cost > costs.entry(held).or_insert_with(row)[node] {
                continue;
            }
            let held = held | gifts[node] & locks;
            let costs = costs.entry(held).or_insert_with(row);
            let paid = |arc: Arc| arc.filter(|it| it.1 & !held == 0).map(|it| cost + it.0);
            let near = goals.places.iter().filter(|_| goals.within > 0.0);
            let arrivals =
                near.filter_map(|goal| paid(self.approach(&nodes[node], goal, goals.within)));
            for total in arrivals.chain(ends.contains(&node).then_some(cost)) {
                if total < best {
                    (best, found) = (total, Some(total));
                }
            }
            for (next, to) in nodes.iter().enumerate() {
                let limit = costs[next].min(best - estimates[next]);
                let is_useful = match bound {
                    Some(_) => cost + price * nodes[node].at.distance(to.at) < limit,
                    None => limit.is_infinite(),
                };
                let arc = || self.arc(&nodes[node], to.at, Some(&to.faces));
                let walked = is_useful.then(|| paid(*arcs.entry((node, next)).or_insert_with(arc)));
                let jumped = jumps
                    .iter()
                    .filter(|it| (it.0, it.0 + 1) == (node, next))
                    .map(|it| cost + it.1);
                if let Some(cost) =
                    jumped.chain(walked.flatten()).reduce(f64::min).filter(|it| *it < limit)
                {
                    costs[next] = cost;
                    open.push(Reverse((
                        (cost + estimates[next]).to_bits(),
                        cost.to_bits(),
                        next,
                        held,
                    )));
                }
            }
        }
        found
    }

    /// The cost of the straight line, if that is clear.
    pub fn straight(&self, from: &Place, to: &Place) -> Option<f64> {
        self.arc(from, to.at, Some(&to.faces)).filter(|it| it.1 & !self.held == 0).map(|it| it.0)
    }
}
