//! The crowd of a ground on which no unit is solid.

use crate::base::codec::{Persist, Reader, Writer};
use crate::base::error::{Result, ensure};
use crate::ground::Scratch;
use crate::motion::{
    Activity, Body, Crowd, Moment, Motion, Standing, Unit, UnitId, Units, Walkers,
};
use crate::rules::Status;

/// It keeps nothing, of the crowd or of a unit.
#[derive(Clone, Debug, Default)]
pub(crate) struct NoCrowd;

fn check(body: Body) -> Result<()> {
    ensure!(
        !body.solid,
        Invalid,
        "an agent on a mesh cannot be solid: they pass through each other"
    );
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
            units.iter().all(|(_, unit)| !unit.body.solid),
            Corrupt,
            "the save has a solid agent on a mesh"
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

impl Standing for NoCrowd {
    fn resting(&self) -> Option<Status> {
        None
    }

    fn take_resting(&mut self) -> Option<Status> {
        None
    }

    fn restart(&mut self, _: u64) {}

    fn keep_place(&mut self) {}

    fn change_path(&mut self, _: usize) {}
}

impl Persist for NoCrowd {
    fn put(&self, _: &mut Writer) {}

    fn get(_: &mut Reader<'_>) -> Result<Self> {
        Ok(Self)
    }
}
