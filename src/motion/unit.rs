//! A character as motion knows it. This is all that an ordinary move reads, so units lie in an array
//! of their own, apart from what their characters think.

use super::{Aim, Course, Need, UnitId, Wish};
use crate::base::arena::Arena;
use crate::base::codec::Persist;
use crate::base::cost::ONE;
use crate::base::flat::FRACTION;
use crate::base::handle::{ClassId, GateId};
use crate::base::place::{Facing, Place};
use crate::base::squares::Shift;
use crate::ground::{Area, Ground, Outlook, Position};
use crate::rules::{Drive, PlanStatus, Status};
use crate::search::Leg;
use std::fmt::Debug;

pub(crate) type Units<G> = Arena<UnitId, Unit<G>>;

/// Room in a path for the legs that stepping aside adds, so that a steady tick allocates nothing.
const SPARE_LEGS: usize = 8;

/// A ground that units can stand on.
pub(crate) trait UnitGround: Ground {
    type Standing: Standing;
    /// What a unit keeps of its last moves, beyond the two ends of one.
    type Trail: Clone + Debug + Default + Persist + Send + Sync;

    /// The part of its last move that a unit makes in a tick, with 16 fractional bits.
    fn rate(unit: &Unit<Self>) -> u32;

    /// Where a unit was when it had made `progress` of that move.
    fn position(&self, unit: &Unit<Self>, progress: u64) -> Self::Position;

    /// Where a unit is at the end of a leg.
    fn position_after(&self, _: &Unit<Self>, leg: Leg<Self::Place>) -> Self::Position {
        Position::of(leg.to)
    }

    /// The places that a body of `radius` reaches into, if it is [shifted](Body::is_shifted).
    fn area_under(&self, at: Leg<Self::Place>, _radius: i32) -> Self::Area {
        Area::footprint(at.to, 1)
    }
}

/// What a crowd keeps of one unit's dealings with others, during its current wish.
pub(crate) trait Standing: Clone + Debug + Default + Persist + Send + Sync {
    /// While the unit gives way and goes back: the status in which it was resting.
    fn resting(&self) -> Option<Status>;

    /// Notes that it has been pushed off the place where it rested in this status.
    fn give_way(&mut self, status: Status);

    fn take_resting(&mut self) -> Option<Status>;

    /// Starts afresh, for a wish from `tick`.
    fn restart(&mut self, tick: u64);

    /// Notes, after a restart, that the wish is a new order's.
    fn note_order(&mut self, tick: u64);

    /// Lets the unit stay where it is under its new wish, unless its goal has come free.
    fn keep_place(&mut self);

    /// Forgets what only held for its last path. The new one has `legs` legs.
    fn change_path(&mut self, legs: usize);
}

/// The one that a unit chases or flees from, as the unit takes it to be.
#[derive(Clone, Copy, Default)]
pub(crate) struct Other<P> {
    pub at: Option<P>,
    /// Its body, if the unit perceives it now.
    pub in_view: Option<Body>,
}

/// How a unit moves, and how it gets on with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Body {
    pub class: ClassId,
    pub size: i32,
    /// That of its disc in the lattice's units, or 0 if it has none.
    pub radius: i32,
    /// How far it walks in a tick, with 16 fractional bits.
    pub pace: u32,
    pub patience: u32,
    /// It gives way only to those who have the same.
    pub side: u32,
    pub drive: Drive,
    pub solid: bool,
    pub holds: bool,
    /// Whether a whole step takes as long as it costs.
    pub pace_by_cost: bool,
    /// Whether it pays other prices than the rest of its class.
    pub has_tastes: bool,
}

impl Body {
    /// Whether its ground's own crowd moves it, which has no discs.
    #[inline]
    pub fn is_crowded(&self) -> bool {
        self.solid && self.drive == Drive::Stepped && self.radius == 0
    }

    /// Whether it is a disc among places that are whole steps apart, and so has a [`Shift`].
    #[inline]
    pub fn is_shifted<P: Place>(&self) -> bool {
        self.radius > 0 && !P::IS_CONTINUOUS
    }

    /// The most that rounding can change the cost of its path by.
    #[inline]
    pub fn rounding<P: Place>(&self, cost: u64) -> u64 {
        if self.is_shifted::<P>() { ONE / 256 + (cost >> 10) } else { P::rounding(cost) }
    }

    /// Its radius as a length, with 16 fractional bits.
    #[inline]
    pub fn long_radius(&self) -> u64 {
        (self.radius as u64) << (16 - FRACTION)
    }

    /// Its radius in whole units, rounded up.
    #[inline]
    pub fn reach<P: Place>(&self) -> i32 {
        self.long_radius().div_ceil(P::UNIT) as i32
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Unit<G: UnitGround> {
    pub id: UnitId,
    pub body: Body,
    pub at: G::Place,
    /// Where its centre is within that place, and where it was within the start of its course.
    pub shift: Shift,
    pub start_shift: Shift,
    pub previous: G::Place,
    /// How much of its last move it has finished.
    pub progress: u32,
    /// How much of that move it had finished before the last tick. It is not state.
    pub progress_before: u32,
    pub facing: Facing,
    pub walked: u64,
    pub status: Status,
    /// Set while it waits for a plan.
    pub need: Option<Need>,
    pub waiting_at: Option<GateId>,
    /// Whether the host has let it pass the next gate.
    pub resumed: bool,
    pub wish: Wish<G::Place>,
    pub course: Course<G::Place>,
    pub standing: G::Standing,
    pub trail: G::Trail,
}

impl<G: UnitGround> Unit<G> {
    /// One that stands at `at`, and wishes nothing.
    pub fn new(id: UnitId, body: Body, at: G::Place, facing: Facing) -> Self {
        Self {
            id,
            body,
            at,
            shift: Shift::default(),
            start_shift: Shift::default(),
            previous: at,
            progress: ONE as u32,
            progress_before: ONE as u32,
            facing,
            walked: 0,
            status: Status::Idle,
            need: None,
            waiting_at: None,
            resumed: false,
            wish: Wish::default(),
            course: Course::new(at),
            standing: Default::default(),
            trail: Default::default(),
        }
    }

    /// Where it is, as the start of a path.
    #[inline]
    pub fn here(&self) -> Leg<G::Place> {
        Leg::start(self.at, self.shift, self.body.radius)
    }

    /// Where the rest of its course begins.
    #[inline]
    pub fn cursor(&self) -> Leg<G::Place> {
        Leg::start(self.course.cursor(), self.shift, self.body.radius)
    }

    /// Where all of it began.
    pub fn start(&self) -> Leg<G::Place> {
        Leg::start(self.course.start(), self.start_shift, self.body.radius)
    }

    /// The unit that it chases or flees from.
    #[inline]
    pub fn other(&self) -> Option<UnitId> {
        if let Aim::Chase(other) | Aim::Flee(other) = self.wish.aim { Some(other) } else { None }
    }

    #[inline]
    pub fn chases(&self) -> bool {
        matches!(self.wish.aim, Aim::Chase(_))
    }

    #[inline]
    pub fn flees(&self) -> bool {
        matches!(self.wish.aim, Aim::Flee(_))
    }

    #[inline]
    pub fn explores(&self) -> bool {
        matches!(self.wish.aim, Aim::Explore)
    }

    /// Whether it would have reached one of its goals at `place`.
    pub fn is_near_goal(
        &self,
        outlook: &Outlook<'_, G>,
        other: Other<G::Place>,
        place: G::Place,
    ) -> bool {
        self.wish.goals(other.at).any(|it| G::has_reached(outlook, self.wish.arrival, place, it))
    }

    /// Whether a solid chaser at `place` would stand on a quarry that it sees, and need only be near.
    pub fn covers_quarry(&self, quarry: Other<G::Place>, place: G::Place) -> bool {
        let Other { at: Some(at), in_view: Some(body) } = quarry else { return false };
        self.chases()
            && self.wish.arrival.within > 0
            && self.is_crowded()
            && !body.solid
            && G::Area::footprint(place, self.body.size).meets(G::Area::footprint(at, body.size))
    }

    /// Lets a tick pass. If its last move is finished, returns what that left over of its pace,
    /// which counts towards a move that follows at once.
    #[inline]
    pub fn pass_tick(&mut self) -> Option<u32> {
        let surplus = self.progress.checked_sub(ONE as u32).filter(|_| self.body.pace > 0);
        self.progress_before = self.progress;
        self.progress = if surplus.is_some() { ONE as u32 } else { self.progress + G::rate(self) };
        surplus
    }

    /// Whether it has ended its last move, and has no other to make.
    #[inline]
    pub fn is_still(&self) -> bool {
        self.progress_before == self.progress && self.course.leg().is_none()
    }

    #[inline]
    pub fn begin_step(&mut self, surplus: u32) {
        self.progress_before = 0;
        self.progress = (surplus + G::rate(self)).min(ONE as u32 + G::rate(self) - 1);
    }

    /// Where it was `phase` of the way through the last tick, with 16 fractional bits.
    pub fn position(&self, level: &G, phase: u64) -> G::Position {
        let [before, now] = [self.progress_before, self.progress].map(|it| u64::from(it).min(ONE));
        level.position(self, (before * (ONE - phase) + now * phase) / ONE)
    }

    /// Turns it along a move. A link leaves it facing as it was.
    #[inline]
    pub fn face(&mut self, from: G::Place, leg: Leg<G::Place>) {
        if leg.link().is_none() {
            self.facing = from.heading(leg.to);
        }
    }

    #[inline]
    pub fn pay(&mut self, cost: u64) {
        self.walked = self.walked.saturating_add(cost);
        self.course.pay(cost);
    }

    /// Puts it somewhere off its path.
    pub fn relocate(&mut self, to: G::Place, shift: Shift) {
        (self.at, self.previous, self.shift) = (to, to, shift);
        (self.progress, self.progress_before) = (ONE as u32, ONE as u32);
        self.course.abandon();
        self.course.leave_for(to);
        self.stay_here();
    }

    #[inline]
    pub fn is_crowded(&self) -> bool {
        self.body.is_crowded()
    }

    /// How its wish stands. Giving way makes a unit `Moving`, and does not change this.
    #[inline]
    pub fn order_status(&self) -> Status {
        match self.standing.resting().unwrap_or(self.status) {
            Status::Blocked => Status::Moving,
            status => status,
        }
    }

    /// Whether it was resting, and has been pushed off its place.
    #[inline]
    pub fn is_giving_way(&self) -> bool {
        self.standing.resting().is_some()
    }

    #[inline]
    pub fn is_at_rest(&self) -> bool {
        !self.status.is_under_way()
    }

    /// Whether other units are all that has kept it from its goal, and it has stopped for that.
    pub fn has_settled_short(&self) -> bool {
        self.is_crowded()
            && self.order_status() == Status::Partial
            && self.course.status() == PlanStatus::Complete
    }

    /// If it has given way, it rests where it is.
    pub fn stay_here(&mut self) {
        if let Some(status) = self.standing.take_resting() {
            self.status = status;
            self.course.abandon();
        }
    }

    /// Takes it out of the statuses that only the crowd can end.
    pub fn leave_crowd(&mut self) {
        self.stay_here();
        self.status = self.order_status();
    }

    /// Starts afresh among the others, for a wish from `tick`.
    pub fn restart(&mut self, tick: u64) {
        self.stay_here();
        self.standing.restart(tick);
    }

    /// Gets ready for a path of `legs` legs.
    pub fn change_path(&mut self, legs: usize) {
        if self.body.solid {
            self.course.make_room(legs + SPARE_LEGS);
        }
        self.standing.change_path(legs);
        (self.waiting_at, self.resumed) = (None, false);
    }
}
