//! What a scene's player does for bodies alone.

use super::{Setting, Stage};
use anyhow::Result;
use beliefpath::{PlanStatus, Status};

/// How far from its tile's middle a goal may be, and then some.
const TILE: f64 = 1.0;

impl<W: Setting> Stage<'_, W> {
    /// Whether two bodies that overlap are moving apart.
    pub(super) fn bodies_go_on(&self) -> bool {
        let body = |(role, &agent)| Some((self.body(role)?, self.world.agent(agent).ok()?, role));
        let bodies: Vec<_> = self.agents.iter().enumerate().filter_map(body).collect();
        let solid = bodies.iter().filter(|it| self.scene.agent[it.2].solid == Some(true));
        let mut restless =
            solid.clone().filter(|it| self.world.tick() == 0 || it.1.velocity != [0.0; 2]);
        restless.any(|(radius, info, role)| {
            solid.clone().filter(|other| other.2 != *role).any(|other| {
                let gap = self.world.centre(info).distance(self.world.centre(&other.1));
                gap < f64::from(radius + other.0)
            })
        })
    }

    /// An order to any of several goals knows only their tiles. So a body that is about to reach
    /// one of those is sent on to the very point.
    pub(super) fn home_in(&mut self) -> Result<()> {
        for role in 0..self.agents.len() {
            let (agent, Some(radius)) = (self.agents[role], self.body(role)) else { continue };
            let hunts = self.scene.agent[role].hunts.is_some();
            let errand = self.errand(role, self.world.tick()).filter(|_| !hunts);
            let Some(errand) = errand.filter(|it| it.loses_points(&self.world)).cloned() else {
                continue;
            };
            self.world.plan_now(agent)?;
            let (info, route) = (self.world.agent(agent)?, self.world.remaining_route(agent)?);
            let Some(end) = route.end.filter(|_| route.status == PlanStatus::Complete) else {
                continue;
            };
            let is_close = info.remaining.to_f64() <= f64::from(self.stride(role) + radius) + TILE;
            if is_close && info.status == Status::Moving {
                self.world.order(agent, &errand.nearest_to(end.into()).order(self))?;
            }
        }
        Ok(())
    }
}
