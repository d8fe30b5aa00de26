//! What a game does round each step, which the scene's player does in its place: it keeps the
//! clock, lets agents through the gates at which they wait, and moves those that are its to move.

use super::action::{Action, Deed};
use super::def::{Drive, MovedBy};
use super::source::Place;
use super::{Setting, Stage};
use anyhow::Result;

/// At the default speed of 4, this is a tile a tick, as at the default pace.
const DEFAULT_DT: f32 = 0.25;
/// The most that `World::advance` takes.
const LONGEST_DT: f32 = 1e6;

/// Agents are named by their place in the scene.
#[derive(Clone, Default)]
pub struct Host {
    pub dt: f32,
    moved: Vec<(usize, MovedBy)>,
    /// Those that wait at gates, and that no event resumes.
    resumed: Vec<usize>,
}

impl Host {
    pub fn new<W: Setting>(stage: &Stage<W>, top: Place) -> Result<Self> {
        let mut host = Self { dt: stage.scene.dt.unwrap_or(DEFAULT_DT), ..Self::default() };
        let cause = format_args!("it must be from 0 to {LONGEST_DT}");
        top.key("dt").ensure((0.0..=LONGEST_DT).contains(&host.dt), cause)?;
        for (role, (agent, place)) in top.each("agent", &stage.scene.agent).enumerate() {
            if agent.drive == Some(Drive::Host) {
                host.moved.push((role, agent.moved_by.unwrap_or_default()));
            } else {
                let cause = "it is for an agent with `drive = \"host\"`";
                place.key("moved_by").ensure(agent.moved_by.is_none(), cause)?;
            }
            let resumes =
                |it: &Action<W>| matches!(it, Action::Agent(who, Deed::Resume) if *who == role);
            if agent.waits_at_gates == Some(true)
                && !stage.cues.iter().any(|cue| resumes(&cue.action))
            {
                host.resumed.push(role);
            }
        }
        Ok(host)
    }
}

impl<W: Setting> Stage<'_, W> {
    pub(super) fn before_events(&mut self) -> Result<()> {
        if let Some(rate) = self.scene.clock_rate {
            let passed = if self.world.tick() == 0 { 0 } else { rate };
            self.world.set_clock(Some(self.world.clock().saturating_add(passed)))?;
        }
        for &role in &self.host.resumed {
            self.world.resume(self.agents[role])?;
        }
        Ok(())
    }

    pub(super) fn after_step(&mut self) -> Result<()> {
        for &(role, moved_by) in &self.host.moved {
            match moved_by {
                MovedBy::Advance => _ = self.world.advance(self.agents[role], self.host.dt)?,
                MovedBy::StepAgent => _ = self.world.step_agent(self.agents[role])?,
                MovedBy::Events => {}
            }
        }
        Ok(())
    }
}
