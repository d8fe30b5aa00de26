//! Bodies on tiles.

use crate::base::flat::Flat;
use crate::base::handle::GateId;
use crate::ground::Outlook;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::search::{Leg, ViewMemory};
use crate::ground::grid::terrain::Cell;
use crate::mind::{Doors, Layout};
use crate::motion::Unit;
use crate::motion::bodies::{BodyGround, Cause, Disc, Spot, Step, Wall};
use crate::search::Blocked;

impl BodyGround for Tiles {
    fn spot_of(_: &Unit<Self>) -> Spot {
        Spot::default()
    }
    fn end_of(_: &Unit<Self>, _: Leg) -> Spot {
        Spot::default()
    }
    fn headroom(&self) -> i64 {
        0
    }
    fn price_under(_: &Outlook<'_, Self>, _: &Unit<Self>) -> Option<u32> {
        None
    }
    fn try_step(
        _: &Outlook<'_, Self>,
        _: &Unit<Self>,
        _: (Spot, Flat),
        _: Cause,
        _: &mut ViewMemory,
    ) -> Result<Step<Cell>, Blocked> {
        Err(None)
    }
    fn walls_near(
        _: &Outlook<'_, Self>,
        _: &Unit<Self>,
        _: &Disc,
        _: i64,
        _: Cause,
        _: &mut Vec<Wall>,
    ) {
    }
    fn doors_touched<'a>(
        &'a self,
        _: Option<&'a Doors<Self>>,
        _: &Unit<Self>,
        _: [(Spot, Cell); 2],
    ) -> impl Iterator<Item = (GateId, &'a <Self as Layout>::Door)> {
        std::iter::empty()
    }
    fn make_step(_: &mut Unit<Self>, _: Step<Cell>, _: bool) {}
    fn begin_link(_: &mut Unit<Self>, _: Leg, _: u64) {}
}
