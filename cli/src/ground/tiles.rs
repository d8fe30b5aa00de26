//! Tiles as a ground of the commands.

use super::{Coords, Ground, Notation};
use crate::picture::overlay::TileChart;
use crate::screen::Screen;
use anyhow::{Result, bail, ensure};
use beliefpath::{AgentId, GateInfo, Plan, Tile, World};

impl Ground for World {
    type Chart = TileChart;
    type Board = Screen;

    const LEG: &str = "step";

    fn places(plan: &Plan) -> &[Tile] {
        plan.tiles()
    }

    fn corners(plan: &Plan) -> Vec<Tile> {
        plan.corners().collect()
    }

    fn set_position(&mut self, agent: AgentId, to: Coords) -> Result<()> {
        let Coords::Two(to) = to else { bail!("it takes two numbers, [x, y], but this is {to}") };
        Ok(self.set_position(agent, to.map(|it| it as f32))?)
    }

    fn check(&self, tile: Tile, _: Notation) -> Result<()> {
        let bounds = self.terrain().bounds();
        let (first, last) = (bounds.origin(), bounds.last());
        ensure!(bounds.contains(tile), "{tile} is off the map, which runs from {first} to {last}");
        Ok(())
    }

    fn place_of(&self, gate: &GateInfo) -> Tile {
        gate.tiles.first().copied().unwrap_or_default()
    }
}
