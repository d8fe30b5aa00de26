//! Queries: who is asking, what they know, and where they want to go.

use super::World;
use crate::base::codec::persist;
use crate::base::cost::fixed;
use crate::base::error::{Result, ensure};
use crate::base::handle::{BeliefsId, ClassId, GateId, Handle, ProfileId};
use crate::base::limits;
use crate::belief::BeliefSet;
use crate::graph::Graph;
use crate::rules::{Disposition, GateState, Key, Knowledge, Mode, Query};
use crate::search::{Arrival, Ask, Depth, Gates, Outlook, Taste};
use crate::terrain::Cell;

impl Query {
    /// The same, under a belief set.
    #[must_use]
    pub fn beliefs(self, beliefs: BeliefsId) -> Self {
        self.knowledge(Knowledge::Beliefs(beliefs))
    }

    /// The same, in exact mode.
    #[must_use]
    pub fn exact(self) -> Self {
        self.mode(Mode::Exact)
    }

    #[inline]
    pub(super) fn arrival(&self) -> Arrival {
        Arrival { within: self.within, through_walls: self.through_walls, body: 0 }
    }
}

/// What decides a character's costs, its beliefs and keys aside. Its handles are alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Walker {
    pub class: Option<ClassId>,
    pub profile: Option<ProfileId>,
    pub disposition: Disposition,
    pub surcharge: u64,
}
persist!(struct Walker { class, profile, disposition, surcharge } where |it| it.surcharge < 1 << 40);

impl Mode {
    pub(super) fn depth(self) -> Depth {
        if self == Self::Exact { Depth::Exact } else { Depth::Fast }
    }
}

/// The knowledge of a character that has seen nothing.
struct Nothing;

impl Gates for Nothing {
    fn state(&self, _: GateId) -> Option<GateState> {
        None
    }
}

/// Whose knowledge an outlook is made from.
#[derive(Clone, Copy)]
pub(super) enum Mindset<'a> {
    Truth,
    Nothing,
    Beliefs(&'a BeliefSet),
}

impl World {
    #[inline]
    pub(super) fn walker(
        &self,
        (class, profile): (Option<ClassId>, Option<ProfileId>),
        (disposition, surcharge): (Disposition, f32),
    ) -> Result<Walker> {
        class.map(|class| self.common.graphs.get(class)).transpose()?;
        profile.map(|profile| self.profiles.get(profile)).transpose()?;
        let surcharge = fixed("the surcharge", surcharge, 0.0, limits::MAX_TOLL)? as u64;
        Ok(Walker { class, profile, disposition, surcharge })
    }

    #[inline]
    pub(super) fn graph(&self, class: Option<ClassId>) -> &Graph {
        &self.common.graphs[class.unwrap_or(ClassId::from_bits(0))]
    }

    #[inline]
    pub(super) fn mindset(&self, knowledge: Knowledge) -> Result<Mindset<'_>> {
        Ok(match knowledge {
            Knowledge::Truth => Mindset::Truth,
            Knowledge::Nothing => Mindset::Nothing,
            Knowledge::Beliefs(beliefs) => Mindset::Beliefs(&self.minds.get(beliefs)?.set),
        })
    }

    /// All that a search for this character may know.
    #[inline]
    pub(super) fn outlook<'a>(
        &'a self,
        mindset: Mindset<'a>,
        walker: &Walker,
        keys: &'a [Key],
    ) -> Outlook<'a> {
        let (gates, things): (&dyn Gates, _) = match mindset {
            Mindset::Truth => (&self.truth, Some(&self.truth.things)),
            Mindset::Nothing => (&Nothing, None),
            Mindset::Beliefs(set) => (set, set.things()),
        };
        let taste = walker.profile.map(|profile| {
            let profile = &self.profiles[profile];
            let attraction = self.attraction(profile, |id, object| match mindset {
                Mindset::Truth => (!object.removed).then_some(object.aura.peak),
                Mindset::Nothing => None,
                Mindset::Beliefs(set) => Some(set.object(id)?.0.as_ref()?.peak),
            });
            let hidden = things.map(|things| &things.objects);
            Taste { profile, public: &self.objects.public, hidden, attraction }
        });
        let knows_all = matches!(mindset, Mindset::Truth);
        Outlook {
            level: self.level(),
            level_revision: self.common.revision,
            class: walker.class.map_or(0, Handle::slot),
            graph: self.graph(walker.class),
            gates,
            obstacles: things.map(|things| &things.obstacles),
            taste,
            disposition: if knows_all { Disposition::Optimist } else { walker.disposition },
            surcharge: walker.surcharge,
            keys,
            takes_any_exit: false,
            cache: &self.cache,
        }
    }

    #[inline]
    pub(super) fn outlook_of<'a>(&'a self, query: &'a Query) -> Result<Outlook<'a>> {
        let walker =
            self.walker((query.class, query.profile), (query.disposition, query.surcharge))?;
        Ok(self.outlook(self.mindset(query.knowledge)?, &walker, &query.keys))
    }

    /// Checks a query's tiles, and puts its goals into `targets`.
    #[inline]
    pub(super) fn ask(&self, query: &Query, depth: Depth, targets: &mut Vec<Cell>) -> Result<Ask> {
        let from = self.cell("the start", query.from)?;
        check_range(query.within)?;
        targets.clear();
        for &goal in std::iter::once(&query.to).chain(&query.or_to) {
            targets.push(self.cell("the goal", goal)?);
        }
        Ok(Ask { from, arrival: query.arrival(), partial: query.partial, depth })
    }
}

pub(super) fn check_range(range: u32) -> Result<()> {
    ensure!(
        range <= limits::RANGE,
        Limit,
        "a range of {range} is past the limit of {}",
        limits::RANGE
    );
    Ok(())
}
