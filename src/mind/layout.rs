//! The part of a ground that beliefs refer to. The rest of the seam is in `ground`.

use crate::base::codec::Persist;
use crate::base::handle::GateId;
use crate::base::place::Place;
use crate::rules::GateState;
use std::fmt::Debug;

/// A level as everyone knows it. It is divided into numbered zones, under which things are filed.
pub(crate) trait Layout: Clone + Debug + Send + Sync + 'static {
    type Place: Place;
    /// The shape and the rules of a door or an obstacle.
    type Door: Clone + Debug + Persist + Send + Sync;
    /// A smart object's area, laid out at one place.
    type Aura: Clone + Debug + PartialEq + Persist + Send + Sync;

    /// The zones in which a door can matter.
    fn door_zones(&self, door: &Self::Door) -> Vec<u32>;

    fn aura_zones(&self, aura: &Self::Aura) -> impl Iterator<Item = u32>;

    /// What a character that knows nothing of `gate` takes it to be.
    fn assumed(&self, gate: GateId) -> GateState;

    /// Whether `gate` can ever be shut. Nobody has beliefs about one that cannot.
    fn can_close(&self, gate: GateId) -> bool;

    /// The gate whose place in a belief set's bits is `bit`.
    fn gate_of(&self, bit: u32) -> Option<GateId>;
}
