//! What a level holds, as far as the schema cannot declare it.

use super::GateShape;
use crate::base::handle::{GateId, Handle, INDEX_BITS, KIND_SHIFT, ObjectId};

/// A key, under a number of the host's choosing. Doors that name it open to its holders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Key(pub u32);

/// A region's number. It can change when the terrain is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct RegionId(pub u32);

/// How a world is divided into regions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Partition {
    /// The connected pieces of 32 × 32 squares. The fastest.
    #[default]
    Sectors,
    /// Björnsson and Halldórsson's flood fill, which tends to find rooms.
    FloodFill,
    /// Goldenberg et al.'s counter-based betweenness, which cuts where many paths pass.
    Betweenness {
        /// Seeds the sample of paths.
        seed: u64,
    },
    /// A designer's own labels, one a tile, row by row. A label that is not connected is split.
    Labels(Vec<u32>),
}

/// The tiles that a smart object covers, around its own. Sizes are in tiles, and inclusive.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Area {
    /// All within a Euclidean distance.
    Disc {
        /// The distance.
        radius: f32,
    },
    /// All within so many columns and rows.
    Rectangle {
        /// The columns to each side.
        half_width: f32,
        /// The rows above and below.
        half_height: f32,
    },
    /// The part of a disc that lies around a facing.
    Cone {
        /// The disc's radius.
        radius: f32,
        /// Where it points, with y growing downwards. Any length will do.
        facing: [f32; 2],
        /// Its whole width, in degrees.
        angle: f32,
    },
    /// The host's own cover for each tile, from 0 to 1024, row by row. The object's tile is
    /// column `width / 2` of row `height / 2`.
    Weights {
        /// The number of columns.
        width: u32,
        /// The number of rows.
        height: u32,
        /// The covers.
        weights: Vec<f32>,
    },
}

/// One concern, such as fear, and the objects that raise it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layer {
    /// How much the concern matters. A positive weight repels, and a negative one attracts.
    pub weight: f32,
    /// Its objects, each with its beta: how much of the concern it raises.
    pub members: Vec<(ObjectId, f32)>,
}

impl GateId {
    /// The shape of the gate that this handle names.
    #[inline]
    pub fn shape(self) -> GateShape {
        match self.to_bits() >> KIND_SHIFT {
            2 => GateShape::Door,
            3 => GateShape::Obstacle,
            4 => GateShape::Link,
            _ => GateShape::Border,
        }
    }

    /// The gate's place in a belief set's bits: its kind and its index.
    #[inline]
    pub(crate) fn bit(self) -> u32 {
        ((self.to_bits() >> KIND_SHIFT) as u32) << INDEX_BITS | self.slot() as u32
    }
}
