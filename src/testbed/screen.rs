//! The original testbed's screen, as pixels, so that an engine has only a texture to show.

use super::Testbed;
use crate::base::error::{Result, ensure};
use crate::{Bounds, Tile};

/// The most pixels along a side.
const SIDE: u32 = 16_384;

type Rgb = [u8; 3];

const WALL: Rgb = [18, 20, 26];
const SEEN_OPEN: Rgb = [70, 235, 110];
const ASSUMED_OPEN: Rgb = [48, 140, 78];
const CLOSED: Rgb = [255, 64, 64];
const GRAPH: Rgb = [150, 165, 190];
const ROUTE: Rgb = [235, 40, 70];
const PATH: Rgb = [255, 225, 60];
const CHARACTER: Rgb = [255, 255, 255];
const TARGET: Rgb = [70, 215, 255];
const TROUGH: Rgb = [44, 48, 60];

/// The picture that [`Testbed::paint`] is to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Screen {
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
    /// Whether to show the gate graph.
    pub graph: bool,
}

impl Screen {
    /// A picture of so many pixels, without the gate graph.
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, graph: false }
    }

    /// The same, with [`graph`](field@Self::graph) set.
    #[must_use]
    pub fn graph(self, graph: bool) -> Self {
        Self { graph, ..self }
    }
}

impl Testbed {
    /// Paints the present moment into `pixels`: four bytes of RGBA each, top row first.
    ///
    /// The map is fitted to the screen, with a colour for each region. Gates that the character
    /// believes open are green (dark if it only assumes so), and the others red. The gate route is
    /// red, the tile path yellow, the character a white disc and its target a blue ring. The two
    /// bars at the bottom are the progress of the run and of the batch.
    pub fn paint(&self, screen: &Screen, pixels: &mut [u8]) -> Result<()> {
        let Screen { width, height, graph } = *screen;
        ensure!(
            width.min(height) > 0 && width.max(height) <= SIDE,
            Invalid,
            "a screen has 1 to {SIDE} pixels on a side, but this one is {width} × {height}"
        );
        let needed = 4 * width as usize * height as usize;
        ensure!(
            pixels.len() == needed,
            Invalid,
            "pixels has {} bytes, but a screen of {width} × {height} needs {needed}",
            pixels.len()
        );
        let layout = self.map().layout();
        let bar = (height as f32 / 90.0).ceil();
        let mut canvas = Canvas::fitted(pixels, screen, 3.0 * bar, layout.bounds);
        canvas.ground(|tile| layout.region(tile).map_or(WALL, region_colour));

        if graph {
            for edge in self.graph() {
                canvas.line(&edge, 1.0, GRAPH);
            }
        }
        for (view, gate) in self.gates().zip(&layout.gates) {
            let colour = match (view.believed_open, view.seen) {
                (true, true) => SEEN_OPEN,
                (true, false) => ASSUMED_OPEN,
                (false, _) => CLOSED,
            };
            gate.portals.iter().for_each(|&portal| canvas.portal(portal, colour));
        }
        let thickness = (canvas.scale * 0.3).max(1.5);
        canvas.line(&self.route(), thickness, ROUTE);
        canvas.line(&self.path(), thickness, PATH);
        let radius = (canvas.scale * 0.8).max(5.0);
        canvas.ring(self.target(), radius * 0.6..radius * 1.2, TARGET);
        canvas.ring(self.position(), 0.0..radius + 1.5, WALL);
        canvas.ring(self.position(), 0.0..radius, CHARACTER);

        let (progress, across) = (self.progress(), width as f32);
        for (row, share, colour) in
            [(2.5, progress.of_run(), PATH), (1.0, progress.of_batch(), TARGET)]
        {
            let top = height as f32 - row * bar;
            canvas.rectangle([0.0, top], [across, bar], TROUGH);
            canvas.rectangle([0.0, top], [across * share, bar], colour);
        }
        Ok(())
    }
}

/// Dark and muted, so that gates and paths stand out on every one.
fn region_colour(region: usize) -> Rgb {
    let bits = crate::Rng::new(region as u64).next_u64().to_le_bytes();
    [52 + bits[0] % 56, 54 + bits[1] % 44, 72 + bits[2] % 68]
}

struct Canvas<'a> {
    pixels: &'a mut [u8],
    width: usize,
    height: usize,
    origin: Tile,
    /// The pixel at the map's top left corner.
    corner: [f32; 2],
    /// Pixels to a tile.
    scale: f32,
}

impl<'a> Canvas<'a> {
    /// Centres the map above a footer.
    fn fitted(pixels: &'a mut [u8], screen: &Screen, footer: f32, bounds: Bounds) -> Self {
        let room = [screen.width as f32, (screen.height as f32 - footer).max(1.0)];
        let tiles = [bounds.width() as f32, bounds.height() as f32];
        let scale = (room[0] / tiles[0]).min(room[1] / tiles[1]);
        // Large tiles of uneven size would show; small ones need all the room that there is.
        let scale = if scale >= 4.0 { scale.floor() } else { scale };
        Self {
            pixels,
            width: screen.width as usize,
            height: screen.height as usize,
            origin: bounds.origin(),
            corner: [0, 1].map(|axis| ((room[axis] - tiles[axis] * scale) / 2.0).floor()),
            scale,
        }
    }

    fn centre(&self, tile: Tile) -> [f32; 2] {
        let tiles = [tile.x - self.origin.x, tile.y - self.origin.y];
        [0, 1].map(|axis| self.corner[axis] + (tiles[axis] as f32 + 0.5) * self.scale)
    }

    /// Covers every pixel with the colour of its tile, on the map or off it.
    fn ground(&mut self, colour_of: impl Fn(Tile) -> Rgb) {
        let Self { corner, scale, origin, .. } = *self;
        let tile_at = |pixel: usize, axis: usize| {
            ((pixel as f32 + 0.5 - corner[axis]) / scale).floor() as i32
        };
        let columns: Vec<_> = (0..self.width).map(|x| origin.x + tile_at(x, 0)).collect();
        let stride = 4 * self.width;
        for y in 0..self.height {
            if y > 0 && tile_at(y, 1) == tile_at(y - 1, 1) {
                self.pixels.copy_within((y - 1) * stride..y * stride, y * stride);
                continue;
            }
            let row = origin.y + tile_at(y, 1);
            for (pixel, &x) in self.pixels[y * stride..].chunks_exact_mut(4).zip(&columns) {
                let [red, green, blue] = colour_of(Tile::new(x, row));
                pixel.copy_from_slice(&[red, green, blue, u8::MAX]);
            }
        }
    }

    fn rectangle(&mut self, [left, top]: [f32; 2], [width, height]: [f32; 2], colour: Rgb) {
        let span = |from: f32, size: f32, end: usize| {
            from.round() as usize..end.min((from + size).round() as usize)
        };
        for y in span(top, height, self.height) {
            for x in span(left, width, self.width) {
                self.pixels[4 * (y * self.width + x)..][..3].copy_from_slice(&colour);
            }
        }
    }

    /// A bar on the edge between two tiles.
    fn portal(&mut self, [a, b]: [Tile; 2], colour: Rgb) {
        let (along, across) = (self.scale.max(1.0), (self.scale * 0.4).max(2.0).round());
        let size = if a.x == b.x { [along, across] } else { [across, along] };
        let (a, b) = (self.centre(a), self.centre(b));
        self.rectangle([0, 1].map(|axis| (a[axis] + b[axis] - size[axis]) / 2.0), size, colour);
    }

    fn line(&mut self, tiles: &[Tile], thickness: f32, colour: Rgb) {
        let thickness = thickness.round();
        for pair in tiles.windows(2) {
            let (from, to) = (self.centre(pair[0]), self.centre(pair[1]));
            let length = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
            let dabs = (length / (thickness / 3.0).max(1.0)).ceil().max(1.0);
            for dab in 0..=dabs as u32 {
                let at = |axis: usize| from[axis] + (to[axis] - from[axis]) * dab as f32 / dabs;
                let corner = [0, 1].map(|axis| at(axis) - thickness / 2.0);
                self.rectangle(corner, [thickness; 2], colour);
            }
        }
    }

    fn ring(&mut self, tile: Tile, radii: std::ops::Range<f32>, colour: Rgb) {
        let [x, y] = self.centre(tile);
        for row in (y - radii.end) as usize..self.height.min((y + radii.end) as usize + 1) {
            let half_chord =
                |radius: f32| (radius * radius - (row as f32 + 0.5 - y).powi(2)).max(0.0).sqrt();
            let (inner, outer) = (half_chord(radii.start), half_chord(radii.end));
            for left in [x - outer, x + inner] {
                self.rectangle([left, row as f32], [outer - inner, 1.0], colour);
            }
        }
    }
}
