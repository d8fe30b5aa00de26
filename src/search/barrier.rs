//! What stands between a character and a goal to which it knows no way.
//!
//! It takes the way that there would be with the gates open, and finds a gate on it whose near side
//! can be reached and whose far side cannot. A gate that can be gone round is no barrier.

use super::{Arrival, Ask, Depth, Engine, Gates, Leg, Outlook, View, ViewMemory, legs};
use crate::base::handle::GateId;
use crate::graph::Buckets;
use crate::rules::{GateState, PlanStatus};
use crate::terrain::Cell;

/// How far a character can get along the way that open gates would give.
#[derive(Clone, Copy)]
pub(crate) struct Barrier {
    pub before: Cell,
    /// `None` if it gets to that way's end, which is as near to the goal as the terrain allows.
    pub gate: Option<GateId>,
}

/// Takes every gate to be open but secret ones, and those that are listed.
struct Hopeful<'a> {
    outlook: Outlook<'a>,
    except: &'a [GateId],
}

impl Gates for Hopeful<'_> {
    fn state(&self, gate: GateId) -> Option<GateState> {
        let Outlook { level, gates, .. } = self.outlook;
        let has_rule = level.doors.find(gate).is_some_and(|door| door.open_cost.is_some());
        let secret = level.assumed(gate) == GateState::Closed && !has_rule;
        if secret || self.except.contains(&gate) {
            gates.state(gate)
        } else {
            Some(GateState::Open)
        }
    }
}

impl Engine {
    /// Finds a barrier on the way to `targets` from where `ask` starts, on a way that passes none
    /// of the barriers in `except`. `run` carries out each search, and may give up on it.
    pub fn barrier(
        &mut self,
        (outlook, view_memory): (Outlook<'_>, &mut ViewMemory),
        ask: Ask,
        except: &[Barrier],
        mut run: impl FnMut(&mut Self, &mut View<'_>, Ask) -> bool,
    ) -> Option<Barrier> {
        let gates: Vec<GateId> = except.iter().filter_map(|it| it.gate).collect();
        let mut obstacles = Buckets::default();
        for barrier in except {
            let near =
                outlook.obstacles.map(|all| all.of(outlook.level.sectors.of(barrier.before)));
            for (gate, door) in near.into_iter().flatten() {
                if Some(*gate) == barrier.gate {
                    obstacles.insert(door.sectors(outlook.level.sectors), *gate, door);
                }
            }
        }
        let hopeful = Hopeful { outlook, except: &gates };
        let hope = Outlook { gates: &hopeful, obstacles: Some(&obstacles), ..outlook };
        let ask = Ask { arrival: Arrival::default(), partial: true, ..ask };
        run(self, &mut View::new(hope, view_memory), ask).then_some(())?;
        let places = stops(&mut View::new(outlook, view_memory), ask.from, &self.legs);
        // The first can be reached, since no gate comes before it.
        let (mut reached, mut beyond) = (0, places.len());
        while beyond - reached > 1 {
            let middle = reached.midpoint(beyond);
            self.targets.clear();
            self.targets.push(places[middle].before);
            let ask = Ask { partial: false, depth: Depth::Reach, ..ask };
            run(self, &mut View::new(outlook, view_memory), ask).then_some(())?;
            *if self.status == PlanStatus::Complete { &mut reached } else { &mut beyond } = middle;
        }
        Some(places[reached])
    }
}

/// The places on a path at which a gate stops the character, and then the path's end.
fn stops(view: &mut View<'_>, start: Cell, path: &[Leg]) -> Vec<Barrier> {
    let (mut places, mut end) = (Vec::new(), start);
    for (from, leg) in legs::steps(start, path) {
        if let Err(gate @ Some(_)) = view.leg(from, leg)
            && (from == start || view.outlook.can_stand(from))
        {
            places.push(Barrier { before: from, gate });
        }
        end = leg.to;
    }
    let stands = view.outlook.can_stand(end);
    places.extend((stands || places.is_empty()).then_some(Barrier { before: end, gate: None }));
    places
}
