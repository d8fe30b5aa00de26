//! The crowd of a ground on which only bodies are solid.

use crate::base::codec::{Reader, Writer, persist};
use crate::base::error::{Result, ensure};
use crate::ground::Scratch;
use crate::motion::{
    Activity, Body, Crowd, Moment, Motion, Standing, Unit, UnitId, Units, Walkers,
};
use crate::rules::Status;

/// It keeps nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct NoCrowd;

/// The status in which a body was resting, while it is off its place.
#[derive(Clone, Debug, Default)]
pub(crate) struct Resting(Option<Status>);
persist!(struct Resting { 0 } where |it| it.0.is_none_or(|status| !status.is_under_way()));

fn check(body: Body) -> Result<()> {
    let text = "an agent on a mesh can only be solid if its class has a body";
    ensure!(!body.solid || body.radius > 0, Invalid, "{text}");
    Ok(())
}

impl<G: Motion> Crowd<G> for NoCrowd {
    fn set_down(&mut self, _: &G, _: &Unit<G>, _: bool) {}

    fn check_vacant(
        &self,
        _: &G,
        _: &Units<G>,
        _: Option<UnitId>,
        _: G::Place,
        body: Body,
    ) -> Result<()> {
        check(body)
    }

    fn set_all_down(&mut self, _: &G, units: &Units<G>) -> Result<()> {
        ensure!(
            units.iter().all(|(_, unit)| check(unit.body).is_ok()),
            Corrupt,
            "the save has a solid agent without a body on a mesh"
        );
        Ok(())
    }

    fn stands_as(&self, _: &Self) -> bool {
        true
    }

    fn release(&mut self, _: UnitId) {}

    fn note_pursuit(_: &mut Units<G>, _: UnitId, _: G::Place) {}

    fn enlist(&mut self, _: &mut Unit<G>, _: Option<u32>, _: u64) {}

    fn activity(&self, _: &Unit<G>) -> Activity {
        Activity::Resting
    }

    fn advance(&mut self, _: Moment<'_, G>, _: impl Walkers<G>, _: &mut Scratch<G>) {}

    fn put(&self, _: &mut Writer) {}

    fn read(_: &mut Reader<'_>) -> Result<Self> {
        Ok(Self)
    }
}

impl Standing for Resting {
    #[inline]
    fn resting(&self) -> Option<Status> {
        self.0
    }

    fn give_way(&mut self, status: Status) {
        self.0 = Some(status);
    }

    fn take_resting(&mut self) -> Option<Status> {
        self.0.take()
    }

    fn restart(&mut self, _: u64) {}

    fn note_order(&mut self, _: u64) {}

    fn keep_place(&mut self) {}

    fn change_path(&mut self, _: usize) {}
}
