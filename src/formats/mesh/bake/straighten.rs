//! Straightening the borders, after Douglas and Peucker.
//!
//! A stretch of border becomes one edge only if no corner of another stretch lies between the two.
//! So edges never cross, no passage closes and no hole is lost (Saalfeld's rule).

use super::borders::{Borders, Chain};
use super::def::Settings;
use super::floor::{Floor, NONE};
use super::sheets::Sheets;
use std::collections::HashSet;

/// How far an edge may stray from its border, in cells.
const STRAY: f64 = 1.3;
/// A longer stretch is never cut near an end, which bounds the work on a comb.
const LONG: usize = 4096;

/// For each sheet, the edges that have it on their left.
pub(super) fn rims(
    floor: &Floor,
    sheets: &Sheets,
    borders: &Borders,
    settings: &Settings,
) -> Vec<Vec<[u32; 2]>> {
    let mut rims = vec![Vec::new(); sheets.count];
    let (mut places, mut shortcuts) = (vec![0; floor.corners.len()], HashSet::new());
    for chain in &borders.chains {
        (0..).zip(&chain.corners).for_each(|(nth, &it)| places[it as usize] = nth);
        let mut waiting = vec![(0, chain.corners.len() - 1)];
        while let Some((first, last)) = waiting.pop() {
            let stretch = Stretch { floor, chain, first, last };
            let [from, to] = stretch.ends();
            let (error, cut) = stretch.worst(settings);
            // Two ways round a thin island must not become one edge.
            let is_done = error <= 1.0
                && (stretch.is_straight()
                    || stretch.is_clear(sheets, borders, &places, settings)
                        && shortcuts.insert([from.min(to), from.max(to)]));
            if is_done {
                let [left, right] = chain.sheets;
                rims[left as usize].push([from, to]);
                if right != NONE {
                    rims[right as usize].push([to, from]);
                }
            } else {
                waiting.extend([(cut, last), (first, cut)]);
            }
        }
    }
    rims
}

/// The corners of a chain from `first` to `last`.
struct Stretch<'a> {
    floor: &'a Floor,
    chain: &'a Chain,
    first: usize,
    last: usize,
}

type Spot = [i64; 2];

fn cross(from: Spot, to: Spot, point: Spot) -> i64 {
    (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
}

fn dot(from: Spot, to: Spot, point: Spot) -> i64 {
    (to[0] - from[0]) * (point[0] - from[0]) + (to[1] - from[1]) * (point[1] - from[1])
}

impl Stretch<'_> {
    fn ends(&self) -> [u32; 2] {
        [self.first, self.last].map(|it| self.chain.corners[it])
    }

    fn spot(&self, corner: u32) -> Spot {
        self.floor.corner(corner).at.map(i64::from)
    }

    fn is_straight(&self) -> bool {
        let [a, b] = self.ends().map(|it| self.spot(it));
        dot(a, b, b) == ((self.last - self.first) as i64).pow(2)
    }

    /// How far a corner lies from the edge: in cells seen from above, and in height.
    fn apart(&self, corner: u32) -> [f64; 2] {
        let ([a, b], point) = (self.ends().map(|it| self.spot(it)), self.spot(corner));
        let share = (dot(a, b, point) as f64 / dot(a, b, b).max(1) as f64).clamp(0.0, 1.0);
        let ([a, b], point) = (
            self.ends().map(|it| self.floor.corner(it).place()),
            self.floor.corner(corner).place(),
        );
        let [x, y, z] = [0, 1, 2].map(|axis| point[axis] - a[axis] - (b[axis] - a[axis]) * share);
        [(x * x + z * z).sqrt(), y.abs()]
    }

    /// The greatest error as a share of what is allowed, and the corner at which to cut.
    fn worst(&self, settings: &Settings) -> (f64, usize) {
        let ([a, b], count) = (self.ends().map(|it| self.spot(it)), self.last - self.first);
        // An edge takes at most half of the margin that keeps a body from a wall.
        let margin = (f64::from(settings.radius) / 2.0).clamp(0.01, STRAY);
        let inwards = if self.chain.sheets[1] == NONE { margin } else { STRAY };
        let spared = if count > LONG { count / 32 } else { 0 };
        let (mut worst, mut cut) = (0.0_f64, (0.0, self.first + count / 2));
        for nth in self.first + 1..self.last {
            let corner = self.chain.corners[nth];
            let [across, up] = self.apart(corner);
            let allowed = if cross(a, b, self.spot(corner)) > 0 { inwards } else { STRAY };
            let error = (across / allowed).max(up / settings.height_error);
            worst = worst.max(error);
            if error > cut.0 && (self.first + spared..=self.last - spared).contains(&nth) {
                cut = (error, nth);
            }
        }
        (worst, cut.1)
    }

    /// Whether the edge would pass every other border of its floor on the same side as the stretch
    /// does. `places` has the place in the chain of each of its corners.
    fn is_clear(
        &self,
        sheets: &Sheets,
        borders: &Borders,
        places: &[u32],
        settings: &Settings,
    ) -> bool {
        let [a, b] = self.ends().map(|it| self.spot(it));
        let is_own = |corner: u32| {
            let nth = places[corner as usize] as usize;
            self.ends().contains(&corner)
                || (self.first..self.last).contains(&nth) && self.chain.corners[nth] == corner
        };
        let headroom = f64::from(settings.height) * settings.cell_height;
        let is_near = |corner: u32| {
            let [across, up] = self.apart(corner);
            let shares_sheet = |&it: &u32| sheets.holds(it, self.floor.corner(corner));
            across <= STRAY && (up < headroom || self.chain.sheets.iter().any(shares_sheet))
        };
        let is_in_way = |it: u32| {
            borders.pass(it) && !is_own(it) && is_near(it) && self.encloses(self.spot(it))
        };
        dot(a, b, b) > 1 && !band(a, b).any(|at| self.floor.corners_at(at).any(is_in_way))
    }

    /// Whether a point lies on the edge, or between it and the stretch.
    fn encloses(&self, point: Spot) -> bool {
        let [a, b] = self.ends().map(|it| self.spot(it));
        if cross(a, b, point) == 0 && (0..=dot(a, b, b)).contains(&dot(a, b, point)) {
            return true;
        }
        let sides = self.chain.corners[self.first..=self.last].windows(2);
        let winding = |[from, to]: [Spot; 2]| match (from[1] <= point[1], to[1] <= point[1]) {
            (true, false) => i32::from(cross(from, to, point) > 0),
            (false, true) => -i32::from(cross(from, to, point) < 0),
            _ => 0,
        };
        sides
            .map(|it| [self.spot(it[0]), self.spot(it[1])])
            .chain([[b, a]])
            .map(winding)
            .sum::<i32>()
            != 0
    }
}

/// Every point of the grid within [`STRAY`] of the line between two others, and some more.
fn band(a: Spot, b: Spot) -> impl Iterator<Item = [i32; 2]> {
    let long = usize::from((b[1] - a[1]).abs() > (b[0] - a[0]).abs());
    (a[long].min(b[long]) - 1..=a[long].max(b[long]) + 1).flat_map(move |along| {
        let middle =
            a[1 - long] + (b[1 - long] - a[1 - long]) * (along - a[long]) / (b[long] - a[long]);
        let point = move |across| if long == 0 { [along, across] } else { [across, along] };
        (middle - 2..=middle + 2).map(move |across| point(across).map(|it| it as i32))
    })
}
