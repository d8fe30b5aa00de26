//! Bodies that the host moves by its own physics, at velocities that keep them clear of others.

use super::agents::read_each;
use super::names::World;
use crate::base::error::{Result, ensure};
use crate::base::flat::UNIT;
use crate::base::handle::{AgentId, Handle};
use crate::base::limits;
use crate::motion::bodies::{Disc, Vector};

impl World {
    /// Says how far a body that the host moves would like to go in a tick. After the next
    /// [`Self::step`], [`Self::safe_velocity`] says how far it can. The wish holds until it is set
    /// again. A body that has never had one gives way to nobody.
    pub fn set_wished_velocity(&mut self, agent: AgentId, velocity: [f32; 2]) -> Result<()> {
        let wish = self.wish_of(agent, velocity)?;
        self.sim.change(|_, cast| {
            cast.agents.bodies.set_wish(agent.slot(), wish);
            Ok(())
        })
    }

    /// Sets many wishes. If one is refused, none is taken.
    pub fn set_wished_velocities(&mut self, velocities: &[(AgentId, [f32; 2])]) -> Result<()> {
        for (nth, &(agent, velocity)) in velocities.iter().enumerate() {
            self.wish_of(agent, velocity)
                .map_err(|error| error.within(format_args!("velocity {nth}")))?;
        }
        velocities
            .iter()
            .try_for_each(|&(agent, velocity)| self.set_wished_velocity(agent, velocity))
    }

    /// How far the host may move a body in this tick, as of the last [`Self::step`]: as near to its
    /// wish as walls, other bodies, its pace and its limits allow. One that wishes to stand may be
    /// asked to make room.
    pub fn safe_velocity(&self, agent: AgentId) -> Result<[f32; 2]> {
        Ok(self.in_host(self.hosted_body(agent)?.moved))
    }

    /// Fills `velocities` with the [`Self::safe_velocity`] of each of `agents`.
    pub fn safe_velocities(
        &self,
        agents: &[AgentId],
        velocities: &mut Vec<[f32; 2]>,
    ) -> Result<()> {
        read_each(agents, velocities, |agent| self.safe_velocity(agent))
    }

    fn hosted_body(&self, agent: AgentId) -> Result<&Disc> {
        let has_body = self.hosted(agent)?.body.radius > 0;
        ensure!(has_body, State, "this agent has no body: give it a class with one");
        Ok(self.cast().agents.bodies.get(agent.slot()).expect("a body has a disc"))
    }

    fn wish_of(&self, agent: AgentId, velocity @ [x, y]: [f32; 2]) -> Result<Vector> {
        self.hosted_body(agent)?;
        let is_finite = x.is_finite() && y.is_finite();
        ensure!(is_finite, Invalid, "a velocity must be finite, but it is ({x}, {y})");
        let ([width, height], most) = (self.unit_size(), limits::RANGE);
        let [along, across] = [f64::from(velocity[0]) / width, f64::from(velocity[1]) / height];
        let is_within = along * along + across * across <= f64::from(most).powi(2);
        ensure!(is_within, Limit, "the velocity ({x}, {y}) is past the limit of {most} a tick");
        let [x, y] = [along, across].map(|it| (it * f64::from(UNIT)) as i64);
        Ok(Vector::new(x, y))
    }

    fn in_host(&self, Vector { x, y }: Vector) -> [f32; 2] {
        let [width, height] = self.unit_size().map(|it| it / f64::from(UNIT));
        [(x as f64 * width) as f32, (y as f64 * height) as f32]
    }

    /// How far an agent moved in the last tick.
    pub(super) fn velocity(&self, agent: AgentId) -> [f32; 2] {
        match self.cast().agents.bodies.get(agent.slot()) {
            Some(disc) => self.in_host(disc.last_move()),
            None => self.last_move(&self.cast().agents.units[agent]),
        }
    }
}
