//! A level as one character takes it to be, and what a walk over it costs.

use super::level::{Level, Prism, Spot};
use super::plane::Xy;

#[derive(Clone, Debug)]
pub enum Role {
    Door {
        /// What entering costs: nothing if it is open, and infinity if it does not open.
        toll: f64,
        /// The keys that it takes, as bits.
        keys: u32,
        /// The only edge of its outline by which it opens.
        front: Option<usize>,
        surcharge: f64,
        hides: bool,
        /// Whether it is an obstacle, and no part of the level.
        dropped: bool,
    },
    Area {
        price: Option<f64>,
        kind: Option<usize>,
    },
}

pub struct Zone<'a> {
    pub prism: &'a Prism,
    /// By face: whether the zone surely lies on it, and whether it may.
    pub covers: Vec<[bool; 2]>,
    pub role: Role,
}

/// One direction of a link.
#[derive(Debug)]
pub struct Jump {
    pub ends: [Spot; 2],
    pub cost: f64,
    pub surcharge: f64,
}

/// A smart object, with what it adds to the price.
#[derive(Debug)]
pub struct Disc {
    pub centre: Xy,
    pub radius: f64,
    pub fades: bool,
    pub weight: f64,
}

pub struct Board<'a> {
    pub level: &'a Level,
    /// By kind. Infinity is a ban.
    pub factors: [f64; 32],
    pub zones: Vec<Zone<'a>>,
    pub jumps: Vec<Jump>,
    pub discs: Vec<Disc>,
    /// The keys that lie about, and as bits those that are held.
    pub keys: Vec<(u32, Spot)>,
    pub held: u32,
}

/// A straight walk, with the shares of it that lie in each face.
pub struct Leg {
    pub ends: [Xy; 2],
    pub pieces: Vec<(usize, [f64; 2])>,
}

/// What a walk costs, by the lenient reading.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bill {
    pub least: f64,
    pub most: f64,
    /// The least, with surcharges.
    pub steered: f64,
}

impl<'a> Zone<'a> {
    pub fn new(level: &Level, prism: &'a Prism, role: Role) -> Self {
        let covers = (0..level.faces.len()).map(|face| level.cover(prism, face)).collect();
        Self { prism, covers, role }
    }

    /// Whether it holds a point of `faces`. It is grown by `by`, and a doubt goes the same way.
    pub fn holds(&self, faces: &[usize], at: Xy, by: f64) -> bool {
        self.prism.depth(at) <= by && self.lies_on(faces.iter().copied(), by)
    }

    fn lies_on(&self, mut faces: impl Iterator<Item = usize>, by: f64) -> bool {
        if by > 0.0 {
            faces.any(|it| self.covers[it][1])
        } else {
            faces.all(|it| self.covers[it][0])
        }
    }

    /// The shares of a leg that lie in the zone, in order.
    pub fn spans(&self, leg: &Leg, by: f64) -> Vec<[f64; 2]> {
        let mut spans: Vec<[f64; 2]> =
            self.prism.parts.iter().filter_map(|it| it.clip(leg.ends, by)).collect();
        spans.retain(|span| {
            let under = leg.pieces.iter().filter(|it| it.1[0] <= span[1] && it.1[1] >= span[0]);
            self.lies_on(under.map(|it| it.0), by)
        });
        spans.sort_by(|a, b| a[0].total_cmp(&b[0]));
        spans.dedup_by(|next, last| {
            let joins = next[0] <= last[1];
            last[1] = if joins { last[1].max(next[1]) } else { last[1] };
            joins
        });
        spans
    }

    /// Whether a point lies by the given edge of the outline, or by any other.
    pub fn sides_at(&self, front: usize, at: Xy, reach: f64) -> [bool; 2] {
        let gaps = || self.prism.parts[0].edges().map(|edge| at.gap(edge) <= reach).enumerate();
        [gaps().any(|it| it == (front, true)), gaps().any(|it| it.0 != front && it.1)]
    }
}

impl Board<'_> {
    pub fn leg(&self, faces: &[usize], ends: [Xy; 2], slack: f64) -> Leg {
        let piece = |&face: &usize| Some((face, self.level.faces[face].shape.clip(ends, slack)?));
        Leg { ends, pieces: faces.iter().filter_map(piece).collect() }
    }

    pub fn is_barred(&self, face: usize) -> bool {
        self.factors[self.level.faces[face].kind].is_infinite()
    }

    /// Whether a zone matters at the entrance, as a door does, or an area that is barred.
    pub fn is_wall(&self, zone: &Zone) -> bool {
        match zone.role {
            Role::Door { toll, .. } => toll.is_infinite(),
            Role::Area { kind, .. } => kind.is_some_and(|it| self.factors[it].is_infinite()),
        }
    }

    /// The least and the most that the ground can cost at a point of a face, where any border may be
    /// off by `slack`. The most leaves out what is barred.
    fn prices(&self, face: usize, at: Xy, slack: f64) -> [f64; 2] {
        let own = &self.level.faces[face];
        let mut prices = [own.price * self.factors[own.kind]; 2];
        for zone in &self.zones {
            let Role::Area { price, kind } = zone.role else { continue };
            let price = price.unwrap_or(own.price) * self.factors[kind.unwrap_or(own.kind)];
            if zone.holds(&[face], at, -slack) {
                prices = [price; 2];
            } else if zone.holds(&[face], at, slack) {
                prices = widen(prices, [price; 2]);
            }
        }
        for disc in &self.discs {
            let distance = disc.centre.distance(at);
            let cover = |radius: f64| match disc.fades {
                true => (1.0 - distance / radius).max(0.0),
                false => f64::from(distance <= radius),
            };
            let [a, b] = [-slack, slack].map(|by| disc.weight * cover(disc.radius + by));
            prices = [prices[0] + a.min(b), prices[1] + a.max(b)];
        }
        prices.map(|it| if it.is_finite() { it.clamp(1.0 / 16.0, 1024.0) } else { it })
    }

    /// The least and the most that the ground under a leg can cost.
    pub fn ground_cost(&self, leg: &Leg, slack: f64) -> [f64; 2] {
        let ([a, b], mut cuts) = (leg.ends, vec![0.0, 1.0]);
        let length = a.distance(b);
        if length == 0.0 {
            return [0.0; 2];
        }
        cuts.extend(leg.pieces.iter().flat_map(|it| it.1));
        for zone in self.zones.iter().filter(|it| matches!(it.role, Role::Area { .. })) {
            let clips = zone
                .prism
                .parts
                .iter()
                .flat_map(|it| [-slack, slack].map(|by| it.clip(leg.ends, by)));
            cuts.extend(clips.flatten().flatten());
        }
        for disc in &self.discs {
            let (along, off) =
                ((disc.centre - a).dot(b - a) / length, (disc.centre - a).cross(b - a) / length);
            for radius in
                [disc.radius - slack, disc.radius + slack].into_iter().filter(|it| *it > off.abs())
            {
                let (half, parts) =
                    ((radius * radius - off * off).sqrt(), if disc.fades { 12 } else { 1 });
                let share =
                    |nth| (along + half * (2.0 * f64::from(nth) / f64::from(parts) - 1.0)) / length;
                cuts.extend((0..=parts).map(|nth| share(nth).clamp(0.0, 1.0)));
            }
        }
        cuts.sort_by(f64::total_cmp);
        let mut sums = [0.0; 2];
        for cut in cuts.windows(2).filter(|cut| (cut[1] - cut[0]) * length > Level::HAIR / 100.0) {
            let share = (cut[0] + cut[1]) / 2.0;
            let under = leg.pieces.iter().filter(|it| (it.1[0]..=it.1[1]).contains(&share));
            let prices =
                under.map(|it| self.prices(it.0, a.towards(b, share), slack)).reduce(widen);
            let prices = prices.expect("the faces cover the leg");
            sums = [0, 1].map(|nth| sums[nth] + prices[nth] * (cut[1] - cut[0]) * length);
        }
        sums
    }

    /// What a path costs by the lenient reading, or why it cannot be walked.
    pub fn walk(&self, path: &[Spot]) -> Result<Bill, String> {
        let (level, mut bill, mut held) = (self.level, Bill::default(), self.held);
        let mut faces = level.faces_at(path[0]);
        let mut inside: Vec<bool> =
            self.zones.iter().map(|it| it.holds(&faces, path[0].at, level.noise)).collect();
        // The way out of one shut thing may lead through obstacles that lie against it.
        let is_shut_in =
            self.zones.iter().zip(&inside).any(|(zone, &inside)| inside && self.is_wall(zone));
        for (zone, inside) in self.zones.iter().zip(&mut inside) {
            *inside |= is_shut_in && matches!(zone.role, Role::Door { dropped: true, .. });
        }
        for pair in path.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            held |= self
                .keys
                .iter()
                .filter(|it| self.is_at(it.1, from))
                .fold(0, |all, it| all | 1 << it.0);
            let mut ways = vec![self.stride(&faces, [from.at, to.at], to, held, &inside)];
            let jumps = self
                .jumps
                .iter()
                .filter(|it| self.is_at(it.ends[0], from) && self.is_at(it.ends[1], to));
            ways.extend(jumps.map(|jump| self.land(jump, held, &inside)));
            let Some(first) = ways.iter().flatten().next() else {
                return Err(format!("from {from:?} to {to:?}: {ways:?}"));
            };
            let step = ways.iter().flatten().fold(first.0, |all, (it, _)| Bill {
                least: all.least.min(it.least),
                most: all.most.max(it.most),
                steered: all.steered.min(it.steered),
            });
            bill = Bill {
                least: bill.least + step.least,
                most: bill.most + step.most,
                steered: bill.steered + step.steered,
            };
            faces = ways.into_iter().flatten().flat_map(|it| it.1).collect();
            for (zone, inside) in self.zones.iter().zip(&mut inside) {
                // One that has been entered, or that the path began in, may be left.
                *inside =
                    zone.holds(&faces, to.at, if *inside { level.noise } else { -level.margin() });
            }
        }
        Ok(bill)
    }

    pub fn is_at(&self, a: Spot, b: Spot) -> bool {
        a.at.distance(b.at) <= self.level.margin()
            && (a.height - b.height).abs() <= self.level.unit / 4.0
    }

    /// A straight walk, and the faces in which it ends.
    fn stride(&self, faces: &[usize], ends: [Xy; 2], to: Spot, held: u32, inside: &[bool]) -> Step {
        let margin = self.level.margin();
        let mut faces = self.level.trace(faces, ends, margin, |_| true);
        let leg = self.leg(&faces, ends, margin);
        faces.retain(|&face| self.level.holds(face, to));
        if faces.is_empty() {
            return Err("it leaves the mesh".into());
        }
        let [least, most] = self.ground_cost(&leg, margin);
        if least.is_infinite() {
            return Err("the ground is barred".into());
        }
        let mut bill = Bill { least, most, steered: least };
        for (zone, &inside) in self.zones.iter().zip(inside) {
            let entries = zone.spans(&leg, -margin).into_iter().skip(inside.into());
            let entries: Vec<Xy> = entries.map(|span| ends[0].towards(ends[1], span[0])).collect();
            self.enter(zone, &entries, zone.spans(&leg, margin).len(), held, &mut bill)?;
        }
        Ok((bill, faces))
    }

    fn land(&self, jump: &Jump, held: u32, inside: &[bool]) -> Step {
        let (to, margin, faces) =
            (jump.ends[1].at, self.level.margin(), self.level.faces_at(jump.ends[1]));
        let mut bill =
            Bill { least: jump.cost, most: jump.cost, steered: jump.cost + jump.surcharge };
        for (zone, &inside) in self.zones.iter().zip(inside) {
            let entries = &[to][..usize::from(!inside && zone.holds(&faces, to, -margin))];
            self.enter(zone, entries, zone.holds(&faces, to, margin).into(), held, &mut bill)?;
        }
        Ok((bill, faces))
    }

    /// Bills a door that is surely entered at `entries`, and at most `touches` times.
    fn enter(
        &self,
        zone: &Zone,
        entries: &[Xy],
        touches: usize,
        held: u32,
        bill: &mut Bill,
    ) -> Result<(), String> {
        let Role::Door { toll, keys, front, surcharge, .. } = zone.role else { return Ok(()) };
        let is_behind = |&at: &Xy| {
            front.is_some_and(|front| {
                zone.sides_at((front + 2) % 4, at, 3.0 * self.level.margin()) == [true, false]
            })
        };
        if !entries.is_empty()
            && (toll.is_infinite() || keys & !held != 0 || entries.iter().any(is_behind))
        {
            return Err(format!("it enters {:?}, {:?}", zone.prism.outline, zone.role));
        }
        // The parts of an outline do not join once they are shrunk.
        let count =
            entries.len().min(if zone.prism.parts.len() > 1 { 1 } else { usize::MAX }) as f64;
        if toll.is_finite() {
            bill.least += toll * count;
            bill.steered += (toll + surcharge) * count;
            bill.most += toll * touches.max(entries.len()) as f64;
        }
        Ok(())
    }
}

type Step = Result<(Bill, Vec<usize>), String>;

fn widen(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    let most = if a[1].is_finite() && b[1].is_finite() { a[1].max(b[1]) } else { a[1].min(b[1]) };
    [a[0].min(b[0]), most]
}

/// All of it, for looking into one seed.
impl std::fmt::Display for Board<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        writeln!(
            out,
            "a board with the factors {:?} and the keys {:.3?}",
            &self.factors[..3],
            self.keys
        )?;
        for face in &self.level.faces {
            let corners = face.vertices.iter().map(|&it| self.level.vertices[it]);
            let corners: Vec<_> = corners.map(|it| [it.at.0, it.height, it.at.1]).collect();
            writeln!(out, "face {corners:.3?} price {} kind {}", face.price, face.kind)?;
        }
        for Zone { prism, role, .. } in &self.zones {
            writeln!(out, "zone {:.3?} {:.3?} {role:?}", prism.outline, prism.heights)?;
        }
        self.jumps.iter().try_for_each(|it| writeln!(out, "{it:.3?}"))?;
        self.discs.iter().try_for_each(|it| writeln!(out, "{it:.3?}"))
    }
}
