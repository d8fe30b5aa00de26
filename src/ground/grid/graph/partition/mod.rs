//! Partitioners that label every tile. Connected tiles with one label make a region.

mod betweenness;
mod flood_fill;

pub(crate) use betweenness::betweenness;
pub(crate) use flood_fill::flood_fill;
