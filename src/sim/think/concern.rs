//! Which changes concern an agent, and how soon.
//!
//! What hinders matters to the paths that it lies on. What eases matters to those that a way through
//! it could beat, by a lower bound. A plan that could only be better is put off, by up to the time
//! that the agent takes to walk a small part of the way to the change. So those who are near react
//! at once, and the rest one after another. The delay follows from the agent's own place and path,
//! so it gives away nothing unseen.

use super::Viewpoint;
use crate::base::cost::ONE;
use crate::base::limits;
use crate::base::place::Place;
use crate::base::rng::mix;
use crate::ground::{Area, AuraShape};
use crate::mind::{Change, Turned};
use crate::motion::{Aim, Motion, Need, Unit};
use crate::rules::{Mode, Status};
use crate::search::legs;
use crate::sim::agents::{Hope, Noted};
use crate::sim::journal::Journal;

/// In fast mode, a plan is not worth making for one plain step and one part in so many of the path.
const SLACK: u64 = 48;
/// An agent changes course for an object that has moved only if that gains one part in so many.
pub(super) const SWAY: u64 = 16;

/// No way out of a wall is longer than this many whole units.
const fn escape<P: Place>() -> i32 {
    if P::IS_CONTINUOUS { 1 << 30 } else { 2 * limits::CLASS_SIZE as i32 + 2 }
}

/// Under fog, each step may show cheaper ground. That counts as at least so many steps away.
const BARGAIN: u64 = 64;

/// Up to so many changes are each held against the whole path.
const FEW: usize = 2;

/// How long a plan may be put off.
struct Patience {
    /// While the agent walks one part in so many of the way to the change.
    part: u64,
    ticks: u64,
    /// It waits for at least so many halves of that. Else a change that comes again and again would
    /// soon draw the shortest wait.
    halves: u64,
}

impl Patience {
    const WITH_GATES: Self = Self { part: 16, ticks: 64, halves: 0 };
    const WITH_WALLS_IN_FOG: Self = Self { part: 8, ticks: 64, halves: 1 };
    /// An object that moves will have moved on before the agent comes.
    const WITH_OBJECTS_AHEAD: Self = Self { part: 2, ticks: 256, halves: 1 };
    const WITH_OBJECTS_ASIDE: Self = Self { part: 1, ticks: 256, halves: 1 };
}

#[derive(Clone, Copy, Default)]
pub(super) struct Concern {
    /// The plans that gates and edits on its path call for, if they turn out to have made it dearer.
    pub if_tolled: Option<Hope>,
    pub if_dearer: Option<Hope>,
    pub hope: Option<Hope>,
    /// The most that a plan can gain and not be worth making.
    pub slack: u64,
    /// How far around the agent a change bears on its way out of a wall.
    escape: i32,
}

impl Concern {
    pub fn is_on_path(&self) -> bool {
        self.if_tolled.is_some() || self.if_dearer.is_some()
    }

    fn add(&mut self, hope: Hope) {
        self.hope = Hope::joined(self.hope, Some(hope));
    }
}

impl<G: Motion> Viewpoint<'_, G> {
    /// What the changes since its last review mean to the agent. `noted` is their state now.
    pub(super) fn concern(&self, noted: Noted, journal: &Journal<G>) -> Concern {
        // Which ways out of a wall are allowed depends on all of them.
        let stands = self.outlook.can_stand(self.unit.course.cursor());
        let escape = if stands { 0 } else { escape::<G::Place>() };
        let (old, mut concern) =
            (self.agent.noted, Concern { slack: self.slack(), escape, ..Concern::default() });
        self.weigh_journal(journal, &mut concern);
        let is_discovery = old.changes.discoveries != noted.changes.discoveries;
        let sway = if is_discovery { Need::Hope } else { Need::Taste };
        if let Some(changes) = self.changes.since(old.changes).filter(|_| !old.changed) {
            self.weigh_listed(changes, sway, &mut concern);
        } else {
            self.weigh_counted(noted, sway, &mut concern);
        }
        if old.changed {
            concern.if_dearer = Some(self.put_off(Need::Hope, 0));
            concern.add(self.put_off(Need::Hope, 0));
        } else if old.profile != noted.profile && !self.is_stopped() {
            concern.add(self.put_off_anywhere(Need::Hope));
        }
        if self.agent.errand.tempted && !self.is_stopped() {
            // It changed course too lately to do so again, so it plans after one more step.
            let ticks = (self.agent.step() - 1) / u64::from(self.unit.body.pace.max(1));
            concern.add(Hope { need: Need::Taste, tick: self.clock.tick.saturating_add(ticks) });
        }
        concern
    }

    /// Weighs the edits to the level and the changes to objects that everyone knows of.
    fn weigh_journal(&self, journal: &Journal<G>, concern: &mut Concern) {
        if journal.has_edits() && self.fog().is_none() {
            let edits = journal.eased.iter().chain(&journal.hindered);
            edits.for_each(|&area| self.weigh_edit(area, concern));
            journal.eased.iter().for_each(|&area| self.weigh_easing(area, None, concern));
        }
        let Some(taste) = self.outlook.taste else { return };
        for (&(object, _), &area) in &journal.objects {
            if taste.profile.weight(object).is_some() {
                self.weigh_object(area, Need::Taste, concern);
            }
        }
    }

    /// Weighs each change to its beliefs. A change to an object gives the need `sway`.
    fn weigh_listed(
        &self,
        changes: impl Iterator<Item = Change<G::Place>> + Clone,
        sway: Need,
        concern: &mut Concern,
    ) {
        let zones = match changes.clone().nth(FEW) {
            Some(_) => self.watched(concern.escape).fold(0, |bits, it| bits | self.zone_bits(it)),
            None => u64::MAX,
        };
        for change in changes {
            let area = Area::from_corners(change.corners);
            let is_near = || zones & self.zone_bits(area) != 0;
            match change.turned {
                Turned::Object(id)
                    if self.outlook.taste.is_some_and(|it| it.profile.weight(id).is_some()) =>
                {
                    self.weigh_object(area, sway, concern);
                }
                Turned::Object(_) => {}
                Turned::Shut | Turned::Open(_) if is_near() => self.weigh_toll(area, concern),
                Turned::Shut | Turned::Open(_) => {}
                _ if is_near() => self.weigh_edit(area, concern),
                _ => self.weigh_shade(area, concern),
            }
            match change.turned {
                Turned::Open(toll) => self.weigh_easing(area, toll, concern),
                Turned::Easier => self.weigh_easing(area, None, concern),
                Turned::Cheaper => self.weigh_bargain(area, concern),
                _ => {}
            }
        }
    }

    /// The same by their counts alone, when it cannot go by a list of them.
    fn weigh_counted(&self, noted: Noted, sway: Need, concern: &mut Concern) {
        let (old, new) = (self.agent.noted.changes, noted.changes);
        let is_shocked = !self.agent.shocks.is_empty();
        let toll = || {
            if is_shocked { self.put_off(Need::Toll, 0) } else { self.put_off_anywhere(Need::Toll) }
        };
        concern.if_tolled = (old.gates != new.gates).then(toll);
        if old.opened != new.opened || (old.doubted != new.doubted && self.is_short()) {
            concern.add(self.put_off_anywhere(Need::Hope));
        }
        if old.objects != new.objects && self.outlook.taste.is_some() && !self.is_stopped() {
            concern.add(self.put_off_anywhere(sway));
            concern.if_dearer = Hope::joined(concern.if_dearer, Some(self.put_off(sway, 0)));
        }
    }

    fn is_stopped(&self) -> bool {
        self.unit.order_status() != Status::Moving
    }

    /// Whether its path does not reach its goal.
    fn is_short(&self) -> bool {
        self.unit.course.reason().is_some()
    }

    /// How far off `area` is as the crow flies, from here or from a link of its path.
    fn gap_to(&self, area: G::Area) -> u64 {
        let (level, course) = (self.outlook.level, &self.unit.course);
        let gap_from = |place| level.distance(place, area.nearest(place));
        let (mut least, mut walked) = (gap_from(course.cursor()), 0);
        let ahead = if level.links().next().is_some() { course.rest() } else { &[] };
        for (from, leg) in legs::spans(course.cursor(), ahead) {
            if walked >= least {
                break;
            } else if leg.link().is_some() {
                walked += ONE;
                least = least.min(walked + gap_from(leg.to));
            } else {
                walked += level.distance(from, leg.to);
            }
        }
        least
    }

    /// Boxes outside which no change bears on what the rest of its path costs, or on whether its
    /// goal is reached where that ends.
    fn watched(&self, escape: i32) -> impl Iterator<Item = G::Area> {
        let Unit { course, wish, body, .. } = self.unit;
        let (at, within) = (course.cursor(), wish.arrival.within as i32);
        // Round a corner, a margin is a little wider than the radius.
        let width = body.size + body.reach::<G::Place>() * 9 / 8;
        let around = move |place, reach| G::Area::footprint(place, 1).grown(reach + width);
        let path = legs::spans(at, course.rest()).map(move |(from, leg)| {
            // A link begins where the leg before it has ended.
            around(if leg.link().is_some() { leg.to } else { from }, 0).joined(around(leg.to, 0))
        });
        let goals = self.is_short().then(|| self.goals()).into_iter().flatten();
        let ends = [around(at, escape), around(course.end(), 2 * within)];
        path.chain(ends).chain(goals.map(move |goal| around(goal, within)))
    }

    /// One bit for each zone that `area` meets. Zones may share a bit.
    #[inline]
    fn zone_bits(&self, area: G::Area) -> u64 {
        self.outlook.level.zones_meeting(area).fold(0, |bits, zone| bits | 1 << (zone % 61))
    }

    fn touches_path(&self, area: G::Area, escape: i32) -> bool {
        self.watched(escape).any(|it| it.meets(area))
    }

    fn slack(&self) -> u64 {
        let course = &self.unit.course;
        let step =
            || course.remaining() / u64::from(legs::length(course.cursor(), course.rest()).max(1));
        match self.agent.traits.mode {
            Mode::Exact => 0,
            _ => (step().min(ONE) + course.remaining() / SLACK).min(course.remaining()),
        }
    }

    /// Whether a way through `area` could gain more than `slack`.
    fn may_gain(&self, area: G::Area, slack: u64) -> bool {
        let Unit { course, wish, body, .. } = self.unit;
        let area = area.grown(body.size + body.reach::<G::Place>() + wish.arrival.within as i32);
        let enough = course.remaining() - slack;
        let has_one_end = !matches!(wish.aim, Aim::AnyOf(_) | Aim::Flee(_) | Aim::Explore)
            && wish.arrival.within == 0;
        let ends = [course.cursor(), course.end()];
        G::may_cost_less(&self.outlook, area, &ends[..1 + usize::from(has_one_end)], enough)
    }

    /// Weighs what a change to the ground does to the path that the agent has.
    fn weigh_edit(&self, area: G::Area, concern: &mut Concern) {
        if self.touches_path(area, concern.escape) {
            let hope = self.put_off(Need::Hope, self.gap_to(area));
            concern.if_dearer = Hope::joined(concern.if_dearer, Some(hope));
            concern.hope = Hope::joined(concern.hope, Some(hope).filter(|_| self.is_short()));
        }
        self.weigh_shade(area, concern);
    }

    /// Weighs ground that has turned out cheaper than the dark.
    fn weigh_bargain(&self, area: G::Area, concern: &mut Concern) {
        if !self.is_stopped() && !self.unit.explores() && self.may_gain(area, concern.slack) {
            let least = if self.agent.traits.mode == Mode::Exact { 0 } else { BARGAIN * ONE };
            let gap = self.gap_to(area).max(least);
            concern.add(self.put_off_with(Patience::WITH_WALLS_IN_FOG, Need::Hope, gap));
        }
    }

    /// The plan for a wall that has been found `gap` along the path.
    pub(super) fn put_off_detour(&self, gap: u64) -> Hope {
        self.put_off_with(Patience::WITH_WALLS_IN_FOG, Need::Path, gap)
    }

    fn weigh_toll(&self, area: G::Area, concern: &mut Concern) {
        let is_settled = concern.if_tolled.is_some_and(|it| it.tick == self.clock.tick);
        if !is_settled && self.touches_path(area, concern.escape) {
            // What it has just seen for itself cannot wait.
            let gap = if self.agent.shocks.is_empty() { self.gap_to(area) } else { 0 };
            concern.if_tolled =
                Hope::joined(concern.if_tolled, Some(self.put_off(Need::Toll, gap)));
        }
    }

    /// Weighs a dig, or a gate that has opened. `toll` is the most that this can save, if known.
    fn weigh_easing(&self, area: G::Area, toll: Option<u64>, concern: &mut Concern) {
        let matters = match toll {
            Some(toll) if toll <= concern.slack => false,
            // It has gone through, or it could have.
            Some(_) if self.is_stopped() || self.gap_to(area) < self.agent.step() => false,
            _ => self.is_short() || self.may_gain(area, concern.slack),
        };
        if matters {
            // A link is noted at one of its ends.
            let places = self.outlook.level.link_ends(area.middle()).chain([area.middle()]);
            let gap = places.map(|place| self.gap_to(G::Area::footprint(place, 1))).min();
            concern.add(self.put_off(Need::Hope, gap.unwrap_or(0)));
        }
    }

    /// Weighs the objects whose areas an edit in `area` may have let through or stopped.
    fn weigh_shade(&self, area: G::Area, concern: &mut Concern) {
        let (level, Some(taste)) = (self.outlook.level, self.outlook.taste) else { return };
        for zone in level.zones_meeting(area) {
            let known = [taste.public].into_iter().chain(taste.hidden).flat_map(|all| all.of(zone));
            for (object, aura) in known.filter(|(_, aura)| aura.form().walled) {
                let reach = G::Area::from_corners(level.aura_corners(aura));
                if reach.meets(area) && taste.profile.weight(*object).is_some() {
                    self.weigh_object(reach, Need::Hope, concern);
                }
            }
        }
    }

    fn weigh_object(&self, area: G::Area, need: Need, concern: &mut Concern) {
        if self.is_stopped() {
            return;
        }
        let (gap, is_taste) = (self.gap_to(area), need == Need::Taste);
        let soonest = self.put_off(need, gap);
        let sway = u64::from(is_taste) * self.unit.course.remaining() / SWAY;
        // A change of course must gain `sway`. Walking half of that the wrong way and back costs no
        // more, so the object counts as at least that far off.
        let later = |gap: u64| match is_taste {
            true => self.put_off_with(Patience::WITH_OBJECTS_ASIDE, need, gap.max(sway / 2)),
            false => soonest,
        };
        if Hope::joined(self.agent.errand.hope, Some(soonest)) == self.agent.errand.hope {
            // The plan that it has in mind will see to it.
        } else if self.touches_path(area, concern.escape) {
            let hope = later(gap / 2);
            concern.add(hope);
            if soonest.tick < hope.tick && gap < sway {
                concern.if_dearer = Hope::joined(concern.if_dearer, Some(soonest));
            }
        } else if self.may_gain(area, sway) {
            concern.add(later(gap));
        }
    }

    /// A plan for the sake of a change that lies `gap` away.
    fn put_off(&self, need: Need, gap: u64) -> Hope {
        let patience =
            if need == Need::Taste { Patience::WITH_OBJECTS_AHEAD } else { Patience::WITH_GATES };
        self.put_off_with(patience, need, gap)
    }

    /// A change that could be anywhere counts as a quarter of the way along.
    fn put_off_anywhere(&self, need: Need) -> Hope {
        self.put_off(need, self.unit.course.remaining() / 4)
    }

    fn put_off_with(&self, patience: Patience, need: Need, gap: u64) -> Hope {
        let Unit { course, body, .. } = self.unit;
        let most = (gap / patience.part / u64::from(body.pace.max(1))).min(patience.ticks);
        let luck = [course.cursor(), course.end()].into_iter().fold(0, |luck, place| {
            let (x, y) = G::Place::default().offset_to(place);
            mix(luck ^ (u64::from(x as u32) << 32 | u64::from(y as u32)))
        });
        let least = most * patience.halves / 2;
        let ticks = least + (((luck >> 32) * (most - least + 1)) >> 32);
        Hope { need, tick: self.clock.tick.saturating_add(ticks) }
    }
}
