//! A drawing in pixels. The PNG, SVG and GIF writers all read this, so their pictures agree.

use super::Colour;
use std::sync::{Arc, OnceLock};

/// Pixels from the top left corner.
pub type Pixel = [f32; 2];

/// A rectangle of square cells, row by row.
#[derive(Clone)]
pub struct Cells {
    pub columns: usize,
    /// A cell's side in pixels.
    pub side: usize,
    pub colours: Vec<Colour>,
}

/// A drawing that many frames share. It is painted into pixels only once.
pub struct Backdrop {
    pub sheet: Sheet,
    pub painted: OnceLock<Option<tiny_skia::Pixmap>>,
}

#[derive(Clone)]
pub enum Mark {
    Cells(Arc<Cells>),
    Backdrop(Arc<Backdrop>),
    /// What closed outlines enclose. That of a hole runs the other way round.
    Shape(Arc<Vec<Vec<Pixel>>>),
    /// Closed outlines, a pixel wide.
    Hairlines(Arc<Vec<Vec<Pixel>>>),
    Box {
        corner: Pixel,
        size: Pixel,
        round: f32,
    },
    Disc {
        centre: Pixel,
        radius: f32,
    },
    Polygon(Vec<Pixel>),
    Line {
        points: Vec<Pixel>,
        width: f32,
        stroke: Stroke,
    },
    /// One line of text, whose baseline starts at `at`.
    Text {
        at: Pixel,
        font: Font,
        text: String,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Solid,
    Dotted,
}

impl Stroke {
    /// The lengths of a dash and of a gap, for a round pen of this width.
    pub fn dashes(self, width: f32) -> Option<[f32; 2]> {
        (self == Self::Dotted).then_some([0.1, width * 2.2])
    }
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub bold: bool,
}

/// Marks from the bottom up, each with its colour and the point that it is measured from.
#[derive(Clone, Default)]
pub struct Sheet {
    pub width: u32,
    pub height: u32,
    pub marks: Vec<(Pixel, Colour, Mark)>,
}

impl Sheet {
    pub fn add(&mut self, colour: Colour, mark: Mark) {
        self.marks.push(([0.0; 2], colour, mark));
    }

    /// Lays `other` on top, with its top left corner at `at`.
    pub fn place(&mut self, at: Pixel, other: Self) {
        let moved = other.marks.into_iter();
        self.marks
            .extend(moved.map(|([x, y], colour, mark)| ([x + at[0], y + at[1]], colour, mark)));
    }
}
