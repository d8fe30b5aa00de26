//! A flight over a mesh.
//!
//! The costs of the hunter and of the fleer are spread, which prices any site for both. A fleer's lead
//! only shrinks along its shortest way, so one that it has at the end it has all along. The sites
//! that are worth pricing are found by casting rays from the corners that it gets to first.

mod dodge;
mod rays;
mod refuge;

use super::{Field, Leg, Outlook, View, ViewMemory};
use crate::ground::mesh::point::{Offset, Site};
use crate::ground::{Escape, Threat};
use crate::search::legs;

/// How many times a stretch is halved to find where the fleer becomes safe.
const HALVINGS: u32 = 8;

/// The working memory of a flight.
#[derive(Default)]
pub(crate) struct Flight {
    own: Field,
    hunter: Field,
    hunter_memory: ViewMemory,
    legs: Vec<Leg>,
}

/// The costs of both, up to the horizon.
struct Race<'a> {
    own: (&'a mut Field, View<'a>),
    hunter: (&'a mut Field, View<'a>),
    legs: &'a mut Vec<Leg>,
    threat: Threat<Site>,
    /// It lies past what is safe, so that a way that goes on beats a deep dead end.
    horizon: u64,
}

impl Race<'_> {
    fn own_cost(&mut self, site: Site) -> Option<u64> {
        self.own.0.cost(&mut self.own.1, site)
    }

    /// What the hunter's walk to a site costs, but no more than the horizon.
    fn distance(&mut self, site: Site) -> u64 {
        self.hunter.0.cost(&mut self.hunter.1, site).map_or(self.horizon, |it| it.min(self.horizon))
    }

    /// The direction in which the hunter would come to a site.
    fn approach(&mut self, site: Site) -> Option<Offset> {
        self.hunter.0.path(&mut self.hunter.1, site, self.legs)?;
        let (from, _) = legs::spans(self.threat.at, self.legs).last()?;
        Some(site.at - from.at).filter(|&it| it != Offset::default())
    }

    /// Ends a path where the fleer first is safe.
    fn cut_short(&mut self, start: Site, path: &mut Vec<Leg>) {
        let (level, safe) = (self.own.1.outlook.level, self.threat.safe);
        let Some(last) = path.iter().position(|leg| self.distance(leg.to) >= safe) else { return };
        path.truncate(last + 1);
        let (from, to) = (legs::end(start, &path[..last]), path[last].to);
        let Some(from) = level.settle(from).filter(|_| !path[last].is_pinned()) else { return };
        let (mut short, mut enough) = (0, (to.at - from.at).length());
        for _ in 0..HALVINGS {
            let middle = enough.midpoint(short);
            let site = level.surface().along(from, to, middle);
            match site.filter(|&it| self.own_cost(it).is_some() && self.distance(it) >= safe) {
                Some(site) => (enough, path[last].to) = (middle, site),
                None => short = middle,
            }
        }
    }
}

impl Flight {
    /// Fills `path` as [`Searcher::flee`](crate::ground::Searcher::flee) says.
    pub fn plan(
        &mut self,
        outlook: Outlook<'_>,
        memory: &mut ViewMemory,
        (from, threat): (Site, Threat<Site>),
        path: &mut Vec<Leg>,
    ) -> Escape {
        let plain = Outlook { taste: None, ..outlook };
        let mut race = Race {
            own: (&mut self.own, View::new(outlook, memory)),
            hunter: (&mut self.hunter, View::new(plain, &mut self.hunter_memory)),
            legs: &mut self.legs,
            threat,
            horizon: threat.safe + threat.safe / 2,
        };
        path.clear();
        race.hunter.0.spread(&mut race.hunter.1, threat.at, race.horizon);
        let mut escape = Escape { is_open: true, ..Escape::default() };
        if race.distance(from) < threat.safe || !outlook.can_stand(from) {
            race.own.0.spread(&mut race.own.1, from, race.horizon);
            escape.expansions = race.own.0.expansions;
            let refuge = race.best_refuge();
            escape.is_open = refuge.is_some_and(|it| it.is_open());
            let cost = refuge.and_then(|it| race.own.0.path(&mut race.own.1, it.site, path));
            escape.cost = cost.unwrap_or(0);
            escape.distance = refuge.map_or(0, |it| race.distance(it.site));
            race.cut_short(from, path);
            if let Some(rate) = threat.rate.filter(|_| !escape.is_open) {
                escape.is_dodge = race.dodge(from, rate, path);
            }
        }
        escape.expansions += race.hunter.0.expansions;
        escape.work = escape.expansions + race.own.1.memory.work + race.hunter.1.memory.work;
        escape
    }
}
