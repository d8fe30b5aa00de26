//! Checking a query, and turning it into what a search is handed.

use super::names::{Level, Place, Query, Spot, World};
use crate::base::error::Result;
use crate::base::handle::ClassId;
use crate::base::squares::Shift;
use crate::ground::Outlook;
use crate::rules::{Location, Walker};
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
        let (from, shift) =
            self.end_of("the start", query.from, &query.from_position, query.class)?;
        let within = Self::reach(query.within)?;
        let goal = self.end_of("the goal", query.to, &query.to_position, query.class)?;
        targets.clear();
        targets.push(goal.0);
        for &goal in &query.or_to {
            targets.push(self.sought("the goal", goal)?);
        }
        let arrival =
            Arrival { within, through_walls: query.through_walls, body: 0, shift: goal.1 };
        Ok(Ask { from, shift, arrival, partial: query.partial, depth })
    }

    /// A start or a goal, which is at `position` if there is one.
    #[inline]
    pub(super) fn end_of(
        &self,
        name: &str,
        spot: Spot,
        position: &<Spot as Location>::OnTiles<Option<[f32; 2]>>,
        class: Option<ClassId>,
    ) -> Result<(Place, Shift)> {
        let Some(&Some(position)) = Spot::if_tiles::<Option<[f32; 2]>>(position) else {
            return Ok((self.sought(name, spot)?, Shift::default()));
        };
        self.reality().check_walker(&Walker { class, ..Walker::default() })?;
        self.locate(name, position, class)
    }
}
