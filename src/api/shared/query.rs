//! Checking a query, and turning it into what a search is handed.

use super::names::{Level, Place, Query, World};
use crate::base::error::Result;
use crate::ground::Outlook;
use crate::rules::Walker;
use crate::search::{Arrival, Ask, Depth};

impl World {
    #[inline]
    pub(in crate::api) fn walker_of(&self, query: &Query) -> Result<Walker> {
        let walker = Walker::new(query.class, query.profile, query.disposition, query.surcharge)?;
        self.reality().check_walker(&walker).map(|()| walker)
    }

    #[inline]
    pub(in crate::api) fn outlook_of<'a>(&'a self, query: &'a Query) -> Result<Outlook<'a, Level>> {
        let walker = self.walker_of(query)?;
        Ok(self.reality().outlook(self.cast().mindset(query.knowledge)?, &walker, &query.keys))
    }

    /// Checks a query's spots, and puts its goals into `targets`.
    #[inline]
    pub(in crate::api) fn ask(
        &self,
        query: &Query,
        depth: Depth,
        targets: &mut Vec<Place>,
    ) -> Result<Ask<Place>> {
        let from = self.sought("the start", query.from)?;
        let within = Self::reach(query.within)?;
        targets.clear();
        for &goal in std::iter::once(&query.to).chain(&query.or_to) {
            targets.push(self.sought("the goal", goal)?);
        }
        let arrival = Arrival { within, through_walls: query.through_walls, body: 0 };
        Ok(Ask { from, arrival, partial: query.partial, depth })
    }
}
