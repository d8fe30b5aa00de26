//! Which obstacles and smart objects a search heeds.
//!
//! It begins with none. If its path meets any, it takes those on, with posts at their corners, and
//! runs again. A path that meets no other is as good as if all had been heeded, so what lies off the
//! way costs nothing, and nothing personal is kept between searches.

use super::extras::{Extras, Use};
use super::{Leg, View};
use crate::base::cost::Price;
use crate::base::handle::{GateId, ObjectId};
use crate::ground::mesh::graph::{Post, Role};
use crate::ground::mesh::level::{Aura, Door};
use crate::ground::mesh::point::{Extent, FRACTION, Flat, Site, WHOLE};
use crate::ground::mesh::prism::{CLEARANCE, Margin, offset};
use crate::search::legs;
use std::sync::Arc;

impl View<'_> {
    #[inline]
    pub(super) fn heed_nothing(&mut self) {
        self.memory.obstacles.clear();
        self.memory.objects.clear();
        self.memory.pulls.clear();
        self.memory.is_drawn = false;
    }

    #[inline]
    pub(super) fn heeds_anything(&self) -> bool {
        !(self.memory.obstacles.is_empty() && self.memory.pulls.is_empty())
    }

    /// Whether all ground has one price, as far as the search heeds.
    #[inline]
    pub(super) fn is_even(&self) -> bool {
        self.outlook.graph.tariff.even.is_some() && self.memory.pulls.is_empty()
    }

    /// No ground costs less, as far as it heeds.
    #[inline]
    pub(super) fn least_price(&self) -> Price {
        let lowest = self.outlook.graph.tariff.lowest;
        let pull = self.outlook.taste.filter(|_| self.memory.is_drawn);
        pull.map_or(lowest, |it| Price::saturating(i64::from(lowest.0) - it.attraction as i64))
    }

    /// Whether there is anything that it might have to heed.
    #[inline]
    pub(super) fn is_personal(&self) -> bool {
        self.outlook.taste.is_some() || self.outlook.obstacles.is_some_and(|all| !all.is_empty())
    }

    /// Heeds what a path of this cost meets, and what may draw it aside. Returns whether any of that
    /// is new. In each further `round` it takes on more of what lies round the obstacles, so that a
    /// long barricade does not take a round for each crate.
    pub(super) fn heed_path(
        &mut self,
        extras: &mut Extras,
        start: Site,
        path: &[Leg],
        cost: u64,
        round: u32,
    ) -> bool {
        let (outlook, count) =
            (self.outlook, self.memory.obstacles.len() + self.memory.objects.len());
        let (level, mut met) = (outlook.level, Vec::new());
        for (from, leg) in legs::spans(start, path).filter(|it| it.1.link().is_none()) {
            let extent = Extent::between(from.at, leg.to.at);
            let Some(from) = level.settle(from) else { continue };
            for (gate, door) in
                outlook.obstacles.into_iter().flat_map(|all| level.among(all, extent))
            {
                let is_new = self.memory.obstacles.binary_search_by_key(&gate, |it| it.0).is_err();
                if is_new
                    && door.prism.met(level.surface(), from, leg.to.at, Margin::Search).is_some()
                {
                    met.push(door.prism.extent);
                }
            }
            for (object, aura, weight) in outlook.objects(extent) {
                let mut is_met = false;
                aura.divide(from.at, leg.to.at, |_| is_met = true);
                if is_met {
                    self.heed_object(extras, object, aura, weight);
                }
            }
        }
        for extent in met {
            let side = i64::from((extent.max - extent.min).x.min((extent.max - extent.min).y));
            self.heed_obstacles(extras, extent.grown(side * ((1 << round.min(20)) - 1)));
        }
        if let Some(taste) = outlook.taste.filter(|it| it.attraction > 0) {
            let (end, price) =
                (legs::end(start, path).at, u64::from(outlook.graph.tariff.lowest.0));
            let least = price
                .saturating_sub(taste.attraction)
                .max(Price::MIN.0.into())
                .min(outlook.graph.tariff.rate)
                .max(1);
            let reach = (cost.min(1 << 46) << 16) / least;
            let around = Extent::between(start.at, end).grown((reach >> (16 - FRACTION)) as i64);
            for (object, aura, weight) in outlook.objects(around).filter(|it| it.2 < 0) {
                let gap = |at: Flat| (aura.extent.nearest(at) - at).length();
                if gap(start.at) + gap(end) < reach {
                    self.heed_object(extras, object, aura, weight);
                }
            }
        }
        self.memory.obstacles.len() + self.memory.objects.len() > count
    }

    /// Heeds all that is known near `extent`.
    pub(super) fn heed_all(&mut self, extras: &mut Extras, extent: Extent) {
        self.heed_obstacles(extras, extent);
        for (object, aura, weight) in self.outlook.objects(extent) {
            self.heed_object(extras, object, aura, weight);
        }
    }

    fn heed_obstacles(&mut self, extras: &mut Extras, extent: Extent) {
        let level = self.outlook.level;
        for (gate, door) in
            self.outlook.obstacles.into_iter().flat_map(|all| level.among(all, extent))
        {
            if let Err(place) =
                self.memory.obstacles.binary_search_by_key(&gate, |it: &(GateId, _)| it.0)
            {
                self.memory.obstacles.insert(place, (gate, Arc::clone(door)));
                self.add_corners(extras, door);
            }
        }
    }

    fn add_corners(&mut self, extras: &mut Extras, door: &Door) {
        let surface = self.outlook.level.surface();
        for post in Post::round_door(surface, door, Role::Bend) {
            self.add_bend(extras, post);
        }
    }

    fn add_bend(&mut self, extras: &mut Extras, post: Post) {
        if self.outlook.footing().is_open(post.site.polygon) {
            extras.add(self, post, Use::Bend, true);
        }
    }

    fn heed_object(
        &mut self,
        extras: &mut Extras,
        object: ObjectId,
        aura: &Arc<Aura>,
        weight: i64,
    ) {
        if let Err(place) = self.memory.objects.binary_search(&object) {
            self.memory.objects.insert(place, object);
            self.memory.pulls.insert(place, (Arc::clone(aura), weight));
            self.memory.is_drawn |= weight < 0;
            self.add_samples(extras, aura, weight);
        }
    }

    /// Posts round an object's area and within it. Relaxing the path does the rest.
    fn add_samples(&mut self, extras: &mut Extras, aura: &Aura, weight: i64) {
        let (level, hull) = (self.outlook.level, aura.hull());
        let sites =
            |at| level.surface().under(at).filter(|&it| level.is_one_floor(aura.at, it)).collect();
        let middle = Extent::around(hull.iter().copied()).unwrap_or_default().middle();
        let depth = if weight < 0 { WHOLE / 8 * 7 } else { WHOLE / 8 * 5 };
        let inner =
            hull.iter().step_by(hull.len().div_ceil(6)).map(|&it| middle.towards(it, depth));
        let within = inner.chain((weight < 0).then_some(aura.at.at)).flat_map(sites);
        let mut posts: Vec<Post> = within.map(|site| Post::free(site, Role::Bend)).collect();
        if weight > 0 {
            posts.extend(Post::round(&offset(&hull, CLEARANCE), sites, Role::Bend));
        }
        posts.into_iter().for_each(|post| self.add_bend(extras, post));
    }

    /// Gives extras that have been cleared the posts of all that is heeded.
    pub(super) fn add_heeded(&mut self, extras: &mut Extras) {
        for nth in 0..self.memory.obstacles.len() {
            self.add_corners(extras, &Arc::clone(&self.memory.obstacles[nth].1));
        }
        for nth in 0..self.memory.pulls.len() {
            let (aura, weight) = self.memory.pulls[nth].clone();
            self.add_samples(extras, &aura, weight);
        }
    }
}
