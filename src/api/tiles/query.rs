//! Checking a query, and turning it into what a search is handed.

use super::World;
use crate::base::error::Result;
use crate::ground::grid::search::{Ask, Outlook};
use crate::ground::grid::terrain::Cell;
use crate::rules::{Query, Walker, check_range};
use crate::search::{Arrival, Depth};

impl World {
    #[inline]
    pub(super) fn walker_of(&self, query: &Query) -> Result<Walker> {
        let walker = Walker::new(query.class, query.profile, query.disposition, query.surcharge)?;
        self.reality().check_walker(&walker).map(|()| walker)
    }

    #[inline]
    pub(super) fn outlook_of<'a>(&'a self, query: &'a Query) -> Result<Outlook<'a>> {
        let walker = self.walker_of(query)?;
        Ok(self.reality().outlook(self.cast().mindset(query.knowledge)?, &walker, &query.keys))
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
        let arrival = Arrival { within: query.within, through_walls: query.through_walls, body: 0 };
        Ok(Ask { from, arrival, partial: query.partial, depth })
    }
}
