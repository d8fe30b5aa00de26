//! Pulling a path taut, and letting it bend where prices change.
//!
//! The graph has only a few posts on each border between prices. So a path gets a corner wherever its
//! price changes, and each of those slides for as long as that makes the path cheaper.

use super::{Leg, Scope, View};
use crate::ground::mesh::graph::Piece;
use crate::ground::mesh::point::{FRACTION, Offset, Site, part_of};
use crate::ground::mesh::prism::CLEARANCE;
use crate::search::Depth;

/// Corners that lie nearer to each other than this are one.
const CLOSE: i64 = 8 * CLEARANCE;
/// A leg gets at most so many corners within the areas of objects.
const SOFT_BENDS: usize = 6;

#[derive(Clone, Copy)]
struct Bend {
    leg: Leg,
    /// What the leg that ends there costs.
    cost: u64,
    /// The direction of the border that it lies on, or no direction.
    border: Offset,
    /// How far it is tried to be moved next. With none it stays.
    stride: i64,
    /// Whether it is a corner of the mesh, which can only be dropped.
    is_fixed: bool,
}

impl View<'_> {
    fn direct(&mut self, from: Site, to: Site) -> Option<u64> {
        self.clear_line(from, to, Scope::Known)
    }

    /// Drops the corners that a straight walk can skip at no greater cost, and returns what that gains.
    /// Unless it `is_thorough`, it takes the path to be taut where it bends round the mesh's corners.
    #[inline]
    pub(super) fn tighten(&mut self, start: Site, legs: &mut Vec<Leg>, is_thorough: bool) -> i64 {
        let (surface, mut kept, mut gain) = (self.outlook.level.surface(), 0, 0);
        self.memory.key_state.fetched = 0;
        for nth in 0..legs.len() {
            while kept > 0 && legs[nth].link().is_none() && !legs[kept - 1].is_pinned() {
                let from = if kept > 1 { legs[kept - 2].to } else { start };
                let (by, to) = (legs[kept - 1].to, legs[nth].to);
                let is_taut = !is_thorough
                    && (by.at - from.at).cross(to.at - by.at) != 0
                    && surface.corners(by.polygon).any(|it| it.at == by.at);
                let Some(more) = (!is_taut).then(|| self.shortcut(from, by, to)).flatten() else {
                    break;
                };
                (kept, gain) = (kept - 1, gain + more);
            }
            legs[kept] = legs[nth];
            kept += 1;
        }
        legs.truncate(kept);
        gain
    }

    /// What skipping `by` gains, unless it loses more than rounding can.
    #[inline(never)]
    fn shortcut(&mut self, from: Site, by: Site, to: Site) -> Option<i64> {
        let level = self.outlook.level;
        let (from, by, to) = (level.settle(from)?, level.settle(by)?, level.settle(to)?);
        let direct = self.direct(from, to)?;
        let bent =
            self.line(from, by, Scope::Known).ok()? + self.line(by, to, Scope::Known).ok()?;
        (direct <= bent + 2 + (bent >> 20)).then_some(bent as i64 - direct as i64)
    }

    /// Makes a path over uneven prices cheaper.
    pub(super) fn relax(&mut self, start: Site, legs: &mut Vec<Leg>, depth: Depth) {
        let (rounds, fineness) = if depth == Depth::Exact { (40, 1024) } else { (10, 64) };
        let found = self.memory.key_state.found.len();
        let (mut from, mut whole) = (start, Vec::new());
        self.memory.key_state.fetched = 0;
        for stretch in legs.split_inclusive(|it| it.is_pinned()) {
            let bends = self.outlook.level.settle(from).filter(|_| stretch[0].link().is_none());
            match bends.and_then(|from| self.bends(from, stretch)) {
                Some(mut bends) => {
                    (0..rounds).find(|_| !self.slide_all(&mut bends, fineness));
                    whole.extend(bends[1..].iter().map(|it| it.leg));
                }
                None => whole.extend(stretch),
            }
            from = whole.last().map_or(from, |it| it.to);
            self.memory.key_state.found.extend(self.outlook.level.keys_at(from));
        }
        self.memory.key_state.found.truncate(found);
        *legs = whole;
    }

    /// The start, and the corners of a stretch of straight walks with more where its price changes.
    fn bends(&mut self, start: Site, legs: &[Leg]) -> Option<Vec<Bend>> {
        let surface = self.outlook.level.surface();
        let plain = |leg: Leg, cost| {
            let is_fixed = surface.corners(leg.to.polygon).any(|it| it.at == leg.to.at);
            Bend { leg, cost, border: Offset::default(), stride: 0, is_fixed }
        };
        let mut bends = vec![plain(Leg::walk(start), 0)];
        for &leg in legs {
            let (from, mut pieces) = (bends[bends.len() - 1].leg.to, Vec::<Piece>::new());
            self.divide(from, leg.to, |piece| pieces.push(piece))?;
            let length = (leg.to.at - from.at).length();
            let changes = pieces.windows(2).filter(|it| it[0].price != it[1].price);
            let is_soft = |it: &&[Piece]| it[1].border == Offset::default();
            let every = changes.clone().filter(is_soft).count().div_ceil(SOFT_BENDS).max(1);
            let (mut soft, mut border) = (0, Offset::default());
            for pair in changes {
                soft += usize::from(is_soft(&pair));
                let distance = part_of(length as i64, pair[1].shares.0) as u64;
                let Some(site) = surface.along(from, leg.to, distance) else { continue };
                let last = bends.len() - 1;
                if (site.at - bends[last].leg.to.at).span() < CLOSE {
                    bends[last].border = pair[1].border;
                } else if length - distance < (CLOSE as u64) << (16 - FRACTION) {
                    border = pair[1].border;
                } else if !is_soft(&pair) || (soft - 1) % every == 0 {
                    // It lies on the cheaper side, so that a path can run along the border.
                    let inward = pair[1].border.left();
                    let is_ahead =
                        (inward.dot(leg.to.at - from.at) > 0) == (pair[1].price < pair[0].price);
                    let site = self
                        .moved(site, inward, if is_ahead { CLEARANCE } else { -CLEARANCE })
                        .unwrap_or(site);
                    let onward = self.direct(site, leg.to);
                    if let Some((cost, _)) = self.direct(bends[last].leg.to, site).zip(onward) {
                        bends.push(Bend { border: pair[1].border, ..plain(Leg::walk(site), cost) });
                    }
                }
            }
            let cost = self.line(bends[bends.len() - 1].leg.to, leg.to, Scope::Known).ok()?;
            bends.push(Bend { border, ..plain(leg, cost) });
        }
        for nth in 1..bends.len() - 1 {
            let gap = |a: usize, b: usize| (bends[a].leg.to.at - bends[b].leg.to.at).span();
            let stride = gap(nth - 1, nth).max(gap(nth, nth + 1)) / 4;
            let bend = &mut bends[nth];
            bend.is_fixed &= bend.border == Offset::default();
            bend.stride = if bend.is_fixed { 0 } else { stride };
        }
        Some(bends)
    }

    /// The site a straight walk away from `site`.
    fn moved(&self, site: Site, way: Offset, distance: i64) -> Option<Site> {
        let (footing, at) = (self.outlook.footing(), site.at.pushed(way, distance));
        Some(footing.surface.site_in(footing.trace(site, at, |_| true).ok()?, at))
    }

    /// Tries to drop or to move each corner. Returns whether any may yet gain. None moves by less than
    /// the length of its two legs, divided by `fineness`.
    fn slide_all(&mut self, bends: &mut Vec<Bend>, fineness: i64) -> bool {
        let (mut nth, mut is_loose) = (1, false);
        while nth + 1 < bends.len() {
            let [last, this, next] = [nth - 1, nth, nth + 1].map(|it| bends[it]);
            let (to, from) = (next.leg.to.at - this.leg.to.at, this.leg.to.at - last.leg.to.at);
            if this.stride <= (to.span() + from.span()) / fineness + CLEARANCE {
                nth += 1;
                continue;
            }
            let both = this.cost + next.cost;
            if let Some(cost) =
                self.direct(last.leg.to, next.leg.to).filter(|&it| it + (it >> 12) < both)
            {
                bends[nth + 1].cost = cost;
                bends.remove(nth);
                is_loose = true;
                continue;
            }
            if this.is_fixed {
                (bends[nth].stride, nth) = (0, nth + 1);
                continue;
            }
            let chord = next.leg.to.at - last.leg.to.at;
            let ways = match this.border == Offset::default() {
                true => [chord.left(), to, from],
                false => [this.border, chord.left(), Offset::default()],
            };
            let mut tries =
                ways.into_iter().filter(|&it| it != Offset::default()).flat_map(|it| [it, -it]);
            let gains = tries.any(|way| {
                // The two sides of a thin strip move only together.
                let is_paired = way.cross(next.border) == 0
                    && next.border != Offset::default()
                    && nth + 2 < bends.len();
                self.slide(&mut bends[nth - 1..nth + 2], way, this.stride)
                    || (is_paired && self.slide(&mut bends[nth - 1..nth + 3], way, this.stride))
            });
            bends[nth].stride = if gains { this.stride + this.stride / 4 } else { this.stride / 3 };
            if gains {
                for other in [nth - 1, nth + 1] {
                    bends[other].stride = bends[other].stride.max(this.stride / 3);
                }
            }
            (nth, is_loose) = (nth + 1, true);
        }
        is_loose
    }

    /// Moves all but the first and the last of a few corners, if that makes the way cheaper.
    fn slide(&mut self, bends: &mut [Bend], way: Offset, distance: i64) -> bool {
        let (mut moved, count) = ([bends[0]; 4], bends.len());
        let mut left: u64 = bends[1..].iter().map(|it| it.cost).sum();
        left = left.saturating_sub((left >> 14) + 1);
        for nth in 1..count {
            moved[nth] = bends[nth];
            if nth + 1 < count {
                let Some(site) = self.moved(bends[nth].leg.to, way, distance) else { return false };
                moved[nth].leg.to = site;
            }
            let cost =
                self.direct(moved[nth - 1].leg.to, moved[nth].leg.to).filter(|&it| it <= left);
            let Some(cost) = cost else { return false };
            (moved[nth].cost, left) = (cost, left - cost);
        }
        bends.copy_from_slice(&moved[..count]);
        true
    }
}
