//! Choosing where to flee to.

use super::Race;
use super::rays::{Ray, compass, next_corners, point_towards};
use crate::base::place::Place;
use crate::ground::mesh::point::{Offset, Site};

/// How many times a ray is halved to find the last site on it that is worth going to.
const HALVINGS: u32 = 5;

/// What a refuge offers, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    DeadEnd,
    /// The hunter can come from two sides, so the fleer can leave by the other.
    WayRound,
    Safety,
    /// It is safe, and the way goes on to the horizon.
    WayOut,
}

#[derive(Clone, Copy)]
pub(super) struct Refuge {
    pub site: Site,
    prospect: Prospect,
    /// Ranks those with one prospect.
    worth: u64,
}

impl Refuge {
    pub fn is_open(self) -> bool {
        self.prospect > Prospect::DeadEnd
    }
}

/// A site that the fleer gets to first.
#[derive(Clone, Copy)]
struct Won {
    site: Site,
    cost: u64,
    /// What the hunter's walk there costs.
    distance: u64,
}

impl Won {
    fn lead(self) -> u64 {
        self.distance.saturating_sub(self.cost)
    }
}

struct Choice<'r, 'a> {
    race: &'r mut Race<'a>,
    /// A smaller lead than this is none, and a smaller gain is not worth another course.
    least: u64,
    best: Option<Refuge>,
    /// The walls that it has looked along.
    walls: Vec<u32>,
}

impl Race<'_> {
    /// `None` if the fleer is walled in.
    pub(super) fn best_refuge(&mut self) -> Option<Refuge> {
        let mut corners = self.own.0.posts(&self.own.1);
        corners.sort_unstable_by_key(|&(site, cost)| (cost, site, site.polygon));
        let &(start, cost) = corners.first()?;
        let start = Won { site: start, cost, distance: self.distance(start) };
        let least = start.lead() / 32;
        let mut choice = Choice { race: self, least, best: None, walls: Vec::new() };
        choice.offer(start);
        if let Some(kept) = choice.race.threat.refuge.and_then(|it| choice.won(it)) {
            // It keeps to a dead end that is about as good as any.
            let distance = kept.distance + choice.race.threat.step / 2;
            let is_dead_end = distance < choice.race.threat.safe;
            choice.offer(if is_dead_end { Won { distance, ..kept } } else { kept });
        }
        choice.look_from(start, true);
        let mut theirs = choice.race.hunter.0.posts(&choice.race.hunter.1);
        theirs.sort_unstable();
        for &(site, cost) in &corners[1..] {
            if !choice.may_gain(choice.race.horizon.saturating_sub(cost).min(start.lead())) {
                break;
            }
            // Most are seen to be lost without a look.
            let known = theirs.get(theirs.partition_point(|it| it.0 < site));
            if known.is_none_or(|it| it.0 != site || it.1 >= cost)
                && let corner = (Won { site, cost, distance: choice.race.distance(site) })
                && choice.is_won(corner)
            {
                choice.offer(corner);
                choice.look_from(corner, false);
            }
        }
        choice.best
    }
}

impl Choice<'_, '_> {
    fn is_won(&self, it: Won) -> bool {
        it.cost + self.least <= it.distance + Site::rounding(it.cost)
    }

    fn won(&mut self, site: Site) -> Option<Won> {
        let it = Won { site, cost: self.race.own_cost(site)?, distance: self.race.distance(site) };
        self.is_won(it).then_some(it)
    }

    /// Whether the ways on from a site with this lead could beat the best so far.
    fn may_gain(&self, lead: u64) -> bool {
        self.best.is_none_or(|it| it.prospect < Prospect::WayOut || lead > it.worth + self.least)
    }

    fn offer(&mut self, it: Won) {
        let prospect = match it.distance {
            distance if distance >= self.race.horizon => Prospect::WayOut,
            distance if distance >= self.race.threat.safe => Prospect::Safety,
            _ => Prospect::DeadEnd,
        };
        self.offer_as(prospect, it);
    }

    fn offer_as(&mut self, prospect: Prospect, it: Won) {
        let worth = match prospect {
            Prospect::WayOut => it.lead(),
            Prospect::Safety => it.distance + it.lead(),
            Prospect::WayRound | Prospect::DeadEnd => it.distance,
        };
        if self.best.is_none_or(|best| (prospect, worth) > (best.prospect, best.worth + self.least))
        {
            self.best = Some(Refuge { site: it.site, prospect, worth });
        }
    }

    /// Looks straight away from the hunter, along the walls, and then all round or from a corner ahead.
    fn look_from(&mut self, root: Won, is_start: bool) {
        if !self.may_gain(root.lead()) {
            return;
        }
        let away = self.race.approach(root.site);
        let along = next_corners(self.race.own.1.outlook.footing(), root.site);
        let is_ahead = |it: &Offset| away.is_none_or(|away| away.dot(*it) >= 0);
        let round = compass().filter(|it| is_start || is_ahead(it));
        let towards = |race: &Race<'_>, way| point_towards(root.site, way, race.range(root));
        let ends = away.map(|it| towards(self.race, it)).into_iter().chain(along.map(|it| it.at));
        let ends: Vec<_> = ends.chain(round.map(|it| towards(self.race, it))).collect();
        for to in ends {
            if self.may_gain(root.lead()) {
                let ray = Ray::cast(&mut self.race.own.1, root.site, to);
                self.look_along(root, ray, true);
            }
        }
    }

    /// Offers the best of a ray, and if it `turns` of the wall at which it ends.
    fn look_along(&mut self, root: Won, ray: Ray, turns: bool) {
        let Some(end) = self.last_won(root, ray) else { return };
        self.offer(end);
        self.seek_way_round(root, ray);
        let wall = ray.wall.filter(|it| turns && end.site == ray.end && !self.walls.contains(it));
        let Some(wall) = wall else { return };
        self.walls.push(wall);
        let (a, b) = self.race.own.1.outlook.level.surface().ends(wall);
        for way in [a - b, b - a] {
            if self.may_gain(end.lead()) {
                let to = point_towards(end.site, way, self.race.range(end));
                let ray = Ray::cast(&mut self.race.own.1, end.site, to);
                self.look_along(end, ray, false);
            }
        }
    }

    /// The last site of a ray that the fleer gets to first, short of the horizon. One that leads on
    /// to that is offered as a way out.
    fn last_won(&mut self, root: Won, ray: Ray) -> Option<Won> {
        let (mut last, mut near, mut far) = (root, 0_u64, Some(ray.length()).filter(|&it| it > 0)?);
        let mut goes_on = false;
        for round in 0..=HALVINGS {
            let middle = if round == 0 { far } else { near.midpoint(far) };
            let site = ray.at(&self.race.own.1, middle);
            let distance = self.race.distance(site);
            // The hunter has no way to a site on which nobody can stand, either.
            let is_far = distance >= self.race.horizon && self.race.own.1.outlook.can_stand(site);
            let cost = (distance < self.race.horizon).then(|| self.race.own_cost(site)).flatten();
            match cost.map(|cost| Won { site, cost, distance }).filter(|&it| self.is_won(it)) {
                Some(end) if round == 0 => return Some(end),
                Some(won) => (last, near) = (won, middle),
                None => (far, goes_on) = (middle, is_far),
            }
        }
        if goes_on && last.distance >= self.race.threat.safe {
            self.offer_as(Prospect::WayOut, last);
        }
        Some(last)
    }

    /// Where a hunter has one way to each site, its distance has no peak along a straight line. So a
    /// peak is where two ways meet.
    fn seek_way_round(&mut self, root: Won, ray: Ray) {
        if self.best.is_some_and(|it| it.prospect > Prospect::WayRound) {
            return;
        }
        let (length, last) = (ray.length(), self.race.distance(ray.end));
        let peak = (last + length).saturating_sub(root.distance) / 2;
        let rim = root.distance.max(last) + 4 * Site::rounding(last);
        if root.distance + peak > rim
            && let Some(top) = self.won(ray.at(&self.race.own.1, peak))
            && top.distance > rim
        {
            self.offer_as(Prospect::WayRound, top);
        }
    }
}

impl Race<'_> {
    /// How far the fleer could go on from a site before it comes to the horizon.
    fn range(&self, from: Won) -> u64 {
        let lowest = self.own.1.outlook.graph.tariff.lowest;
        (self.horizon.saturating_sub(from.cost) << 16) / u64::from(lowest.0)
    }
}
