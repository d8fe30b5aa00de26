//! The experiment of Aversa and Vassos, *Belief-Driven Pathfinding Through Personalized Map
//! Abstraction* (2014), run on the same agents that games use.
//!
//! A character walks to one random target after another, while gates open and close behind its
//! back. An omniscient planner gets the same requests, and the two are compared.
//!
//! ```
//! use beliefpath::testbed::{Config, Map, Step, Testbed};
//!
//! let config = Config::default().iterations(20);
//! let mut testbed = Testbed::new(Map::builtin(), vec![config])?;
//! while testbed.step()? != Step::Done {
//!     // A viewer would call `testbed.paint` here.
//! }
//! for run in testbed.runs() {
//!     println!("{}: precision {:.2}", run.map, run.summary().precision);
//! }
//! # Ok::<(), beliefpath::Error>(())
//! ```

mod batch;
mod believability;
mod character;
mod config;
mod declared;
mod layout;
mod levels;
mod map;
mod observer;
mod results;
mod schedule;
mod screen;
mod trial;

pub use batch::{Progress, Testbed};
pub use declared::*;
pub use map::Map;
pub use results::{Request, Run, believability_csv, summary_csv};
pub use screen::Screen;
