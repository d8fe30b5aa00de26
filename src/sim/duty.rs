//! Working out who is due for each stage, from what the parts of a world have noted of their own
//! changes. So no call has to wake anybody.

use super::cast::Cast;
use super::journal::{Alarm, Figure};
use super::reality::Reality;
use crate::base::handle::{AgentId, Handle};
use crate::base::slots::Slots;
use crate::ground::AuraShape;
use crate::mind::ChangeCounts;
use crate::motion::Motion;

/// The counts of the changes that are noted nowhere else, as of the last gathering.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Revisions {
    level: u64,
    profiles: u64,
    truth: ChangeCounts,
}

fn add(slots: &mut Slots, agents: impl Iterator<Item = AgentId>) {
    agents.for_each(|agent| slots.insert(agent.slot()));
}

/// Brings the rota up to date. `seen` is `None` if it is not known what was gathered last.
pub(super) fn gather<G: Motion>(
    reality: &mut Reality<G>,
    cast: &mut Cast<G>,
    seen: &mut Option<Revisions>,
) {
    let Cast { minds, agents, clock, .. } = cast;
    let (level, profiles) = (reality.common.revision, reality.profiles.revision());
    let now = Revisions { level, profiles, truth: reality.truth.changes.counts };
    let (old, has_edits) = (seen.replace(now), reality.journal.has_edits());
    let (has_objects, rota) = (!reality.journal.objects.is_empty(), &mut reality.journal.rota);
    if std::mem::take(&mut rota.has_lost_objects) {
        let believed = minds.iter().flat_map(|(_, mind)| mind.set.objects());
        let lost = believed.filter(|it| reality.objects.is_removed(it.0));
        lost.filter_map(|it| it.1.aura.as_ref()).for_each(|it| rota.note_sight([it.at(); 2]));
    }
    if has_edits || old.is_none_or(|old| old.level != level) {
        rota.reviews.fill(agents.units.span());
    }
    if has_objects || old.is_some_and(|old| old.profiles != profiles) {
        add(&mut rota.reviews, agents.users.all());
    }
    if old.is_some_and(|old| old.truth != now.truth) {
        add(&mut rota.reviews, agents.omniscient.iter().copied());
    }
    let members = |slot| minds.at(slot).into_iter().flat_map(|(it, _)| agents.members.of(it));
    let pursuers =
        |slot| agents.units.at(slot).into_iter().flat_map(|(it, _)| agents.pursuers.of(it));
    add(&mut rota.reviews, minds.written.changed.iter().flat_map(members));
    add(&mut rota.checks, minds.written.contradicted.iter().flat_map(members));
    add(&mut rota.reviews, minds.written.sighted.iter().flat_map(pursuers));
    if rota.has_figures() || !agents.watched.is_empty() {
        for slot in agents.changed.iter() {
            let watched = agents.units.at(slot).filter(|&(id, _)| agents[id].traits.watched);
            let figure = watched.map(|(id, unit)| Figure {
                id,
                at: unit.at,
                guise: agents[id].guise(),
                side: agents[id].traits.side,
                team: agents[id].beliefs,
            });
            rota.file_figure(slot, figure);
            add(&mut rota.reviews, watched.into_iter().flat_map(|(id, _)| agents.pursuers.of(id)));
        }
    }
    for due in [&mut rota.checks, &mut rota.reviews, &mut rota.moves] {
        due.add_all(&agents.changed);
    }
    Alarm::ALL.into_iter().for_each(|kind| rota.ring(kind, kind.now(clock)));
    let written = &mut minds.written;
    [&mut written.changed, &mut written.contradicted, &mut written.sighted]
        .into_iter()
        .for_each(Slots::clear);
    agents.changed.clear();
}

/// Ends a review of the agents in `done`. Each gets an alarm for when its wait is over, and those
/// who have put off their review while they give way stay due.
pub(super) fn close_review<G: Motion>(
    reality: &mut Reality<G>,
    Cast { minds, agents, clock, .. }: &mut Cast<G>,
    done: &Slots,
) {
    reality.journal.clear();
    reality.truth.changes.clear_latest();
    minds.clear_latest_changes();
    let rota = &mut reality.journal.rota;
    for (id, unit) in done.iter().filter_map(|slot| agents.units.at(slot)) {
        let (slot, agent) = (id.slot(), &agents[id]);
        let times = agent
            .end_of_wait()
            .into_iter()
            .chain(agent.errand.hope.map(|it| (Alarm::Tick, it.tick)));
        for kind in Alarm::ALL {
            let to_come = times.clone().filter(|&(of, time)| of == kind && time > kind.now(clock));
            if let Some(time) = to_come.map(|it| it.1).min() {
                rota.set_alarm(slot, kind, Some(time));
            }
        }
        // What its teammates see may leave a scout nothing to look at.
        if unit.is_giving_way() || (unit.explores() && unit.status.is_under_way()) {
            rota.reviews.insert(slot);
        }
        // A chaser that stands turns to its quarry.
        if unit.chases() {
            rota.moves.insert(slot);
        }
    }
}
