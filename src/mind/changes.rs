//! How an agent tells, without looking at its beliefs, what kind of change they have had.

use crate::base::codec::persist;
use crate::rules::GateState;

/// Counts of the changes to someone's knowledge that can call for a new plan. They wrap, and are
/// only ever compared for equality.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ChangeCounts {
    /// A gate went from open to shut, or back.
    pub gates: u32,
    /// A gate went from shut to open.
    pub opened: u32,
    /// A hidden object appeared, moved or went.
    pub objects: u32,
    /// A hidden object was learned of for the first time.
    pub discoveries: u32,
    /// A gate that was taken to be shut was forgotten. That is no reason to leave a good path,
    /// but it may give a way to a teammate that had none.
    pub doubted: u32,
    /// Anything at all that a search can tell, surcharges included.
    pub any: u32,
}
persist!(struct ChangeCounts { gates, opened, objects, discoveries, any } since 2 { doubted });

impl ChangeCounts {
    /// Notes that a gate is now taken to be in `state`, and was not.
    pub fn note(&mut self, state: GateState) {
        self.gates = self.gates.wrapping_add(1);
        self.opened = self.opened.wrapping_add(u32::from(state == GateState::Open));
        self.touch();
    }

    pub fn note_object(&mut self, discovered: bool) {
        self.objects = self.objects.wrapping_add(1);
        self.discoveries = self.discoveries.wrapping_add(u32::from(discovered));
        self.touch();
    }

    pub fn touch(&mut self) {
        self.any = self.any.wrapping_add(1);
    }
}
