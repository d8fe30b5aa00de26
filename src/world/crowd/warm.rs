//! Fetching ahead. A turn mostly waits for memory, and reads that do not depend on each other are
//! waited for together if little lies between them. So a batch of turns first reads all that it
//! will need, in tight loops. No result depends on this.

use super::Phase;
use super::floor::Spot;
use crate::terrain::{Cell, Dir};
use crate::world::World;
use crate::world::agents::Agent;
use std::hint::black_box;

/// How many units have their reads under way together.
pub(in crate::world) const GROUP: usize = 64;

impl Agent {
    /// Reads from each part of it that [`World::enlist`] uses.
    #[inline]
    pub(in crate::world) fn warm_front(&self) {
        black_box(self.progress ^ self.crowd_state.held);
    }

    /// Reads from each part of it that a turn uses.
    #[inline]
    fn warm(&self) {
        let Self { progress, crowd_state, course, walked, walker, errand, .. } = self;
        let short = progress
            ^ crowd_state.held
            ^ crowd_state.bouts
            ^ crowd_state.unrest.meetings
            ^ errand.within;
        black_box(course.cost() ^ walked ^ walker.surcharge ^ u64::from(short));
    }
}

impl World {
    /// Reads the units round `cell`, if a chain of pushes has led there before their turns.
    #[inline]
    pub(super) fn warm_round(&mut self, cell: Cell) {
        if let Spot::Unit(slot) = self.crowd.floor.at(cell)
            && !self.crowd.turns[slot].warm
        {
            self.warm_quarter(cell);
        }
    }

    #[inline(never)]
    fn warm_quarter(&mut self, cell: Cell) {
        let (mut slots, mut count) = ([0; 16], 0);
        for slot in self.crowd.floor.in_quarter(cell) {
            slots[count] = slot;
            count += 1;
        }
        self.warm_turns(slots[..count].iter().copied());
    }

    /// Reads the units in `slots` that have yet to move, then their paths, then the cells that
    /// those lead to.
    pub(super) fn warm_turns(&mut self, slots: impl Iterator<Item = usize>) {
        let mut slots = slots.peekable();
        while slots.peek().is_some() {
            let (mut ready, mut count) = ([0; GROUP], 0);
            for slot in slots.by_ref().take(GROUP) {
                ready[count] = slot;
                let turn = &mut self.crowd.turns[slot];
                count += usize::from(turn.phase == Phase::Ready);
                turn.warm = true;
            }
            let agents = ready[..count].iter().filter_map(|&slot| Some(self.agents.at(slot)?.1));
            agents.clone().for_each(Agent::warm);
            let legs = agents.clone().filter_map(|agent| agent.course.rest().first());
            let sum = legs.fold(0, |sum, leg| sum ^ leg.to.x as u32);
            let mut places = [(&0, &0); GROUP];
            for (agent, place) in agents.zip(&mut places) {
                let leg = agent.course.next_move().filter(|leg| leg.link().is_none());
                let (to, grid) =
                    (leg.map_or(agent.at, |it| it.to), &self.graph(agent.walker.class).grid);
                let wall =
                    grid.walled.byte(grid.run_place(agent.at, Dir::between(agent.at, to), 1));
                black_box(self.crowd.floor.is_free(to));
                *place = (wall, self.crowd.floor.last_slot(to));
            }
            let places = black_box(&places[..count]).iter();
            black_box(places.fold(sum, |sum, &(&wall, slot)| sum ^ u32::from(wall) ^ slot));
        }
    }
}
