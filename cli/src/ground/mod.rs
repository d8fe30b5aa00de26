//! The two grounds, tiles and meshes, as the commands see them. Each command is written once,
//! over [`Ground`].

mod calls;
mod coords;
mod mesh;
mod tiles;

pub use calls::{Calls, Plan};
pub use coords::{Coords, Notation, Spot, point};
pub use mesh::{middle, triangles, xyz};

use crate::picture::Chart;
use crate::screen::Board;
use anyhow::Result;
use beliefpath::{AgentId, GateInfoOn};

/// What a world does in its own way, besides the calls that both have.
pub trait Ground: Calls {
    /// Where its places are in a picture.
    type Chart: Chart<Self>;
    /// Where they are on a terminal.
    type Board: Board<Self>;

    /// What a path's legs are called.
    const LEG: &str;

    /// The places of a plan, from its start to its end.
    fn places(plan: &Self::Plan) -> &[Self::Spot];

    /// Those at which it turns.
    fn corners(plan: &Self::Plan) -> Vec<Self::Spot>;

    /// Where the host moves an agent to.
    fn set_position(&mut self, agent: AgentId, to: Coords) -> Result<()>;

    /// Refuses a place at which nothing can be put.
    fn check(&self, spot: Self::Spot, notation: Notation) -> Result<()>;

    /// Where a gate's name is written.
    fn place_of(&self, gate: &GateInfoOn<Self::Spot>) -> Self::Spot;
}
