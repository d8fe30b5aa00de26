//! A tile set: what is said of each tile, and where its picture and collision shapes come to lie.

use super::file;
use super::view::View;
use crate::formats::level::cells::Flips;
use crate::formats::level::drawing::{Art, Entries, Entry};
use crate::formats::level::property::{Classes, find};
use crate::formats::level::shape::{Frame, Outline, Point, Shape};
use crate::formats::level::words;
use std::collections::BTreeMap;
use std::rc::Rc;

pub(super) struct TileSet {
    pub entries: Rc<Entries>,
    /// The map's.
    view: View,
    /// In pixels.
    tile: Point,
    /// The sizes of those that have an image of their own.
    sizes: BTreeMap<u32, Point>,
    /// How far its tiles are drawn from their places, in pixels.
    offset: Point,
    /// The point of a tile object that its position gives, from (0, 0) at its top left to (1, 1).
    alignment: Option<Point>,
    /// Whether a tile layer shrinks or stretches its tiles to the map's grid.
    fits_grid: bool,
    keeps_aspect: bool,
}

impl TileSet {
    pub fn new(set: file::Tileset, view: View, classes: &Classes) -> Self {
        let usual = [set.tilewidth, set.tileheight];
        let usual = if usual[0].min(usual[1]) > 0.0 { usual } else { view.tile };
        let (mut entries, mut sizes) = (Entries::new(), BTreeMap::new());
        for tile in set.tiles {
            let own = tile.width.or(tile.imagewidth).zip(tile.height.or(tile.imageheight));
            let own = own.map(Point::from).filter(|size| size[0].min(size[1]) > 0.0);
            sizes.extend(own.map(|size| (tile.id, size)));
            let objects = tile.objectgroup.map(|group| group.objects).unwrap_or_default();
            let shapes = shapes(&objects, &set.grid, own.unwrap_or(usual));
            let class = [tile.sort, tile.class].into_iter().find(|name| !name.is_empty());
            let defaults =
                class.as_ref().and_then(|it| classes.get(it).cloned()).unwrap_or_default();
            let names = class.into_iter().map(Into::into).collect();
            entries
                .insert(tile.id, Entry { names, properties: tile.properties.0, defaults, shapes });
        }
        for (id, properties) in set.tileproperties {
            entries.entry(id).or_default().properties = properties.0;
        }
        let word = set.objectalignment;
        let share = |low, high| match (word.contains(low), word.contains(high)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        let stated = !word.is_empty() && word != "unspecified";
        Self {
            entries: Rc::new(entries),
            view,
            tile: usual,
            sizes,
            offset: [set.tileoffset.x, set.tileoffset.y],
            alignment: stated.then(|| [share("left", "right"), share("top", "bottom")]),
            fits_grid: set.tilerendersize == "grid",
            keeps_aspect: set.fillmode == "preserve-aspect-fit",
        }
    }

    /// The ground under an object that shows a tile, and what leads from the tile's picture to the
    /// map. Both are in tiles, and counted from the object. A side of 0 is the tile's own.
    pub fn as_object(&self, id: u32, flips: Flips, size: Point) -> (Shape, Frame) {
        let size = [0, 1].map(|i| if size[i] == 0.0 { self.size(id)[i] } else { size[i] });
        let alignment =
            self.alignment.unwrap_or([if self.view.isometric { 0.5 } else { 0.0 }, 1.0]);
        let foot = [-alignment[0] * size[0], (1.0 - alignment[1]) * size[1]];
        let picture = self.picture(id, flips, size).then(Frame::at(foot));
        (self.under(id, picture), picture.then(self.view.to_tiles()))
    }

    fn size(&self, id: u32) -> Point {
        self.sizes.get(&id).copied().unwrap_or(self.tile)
    }

    /// Leads from a tile's pixels to the screen, where it fills a box of `size` whose bottom left
    /// corner is (0, 0). A diagonal flip keeps that corner.
    fn picture(&self, id: u32, flips: Flips, size: Point) -> Frame {
        let own = self.size(id);
        let scale = [0, 1].map(|i| size[i] / own[i]);
        let scale = if self.keeps_aspect { [scale[0].min(scale[1]); 2] } else { scale };
        let mut frame = Frame::at(own.map(|side| -side / 2.0)).then(Frame::scaled(scale));
        let [mut width, mut height] = size;
        if flips.diagonal {
            frame = frame.then(Frame::along([[0.0, 1.0], [1.0, 0.0]]));
            (width, height) = (height, width);
        }
        let mirror = Frame::scaled([flips.x, flips.y].map(|it| if it { -1.0 } else { 1.0 }));
        let [x, y] = [0, 1].map(|i| self.offset[i] * scale[i]);
        frame.then(mirror).then(Frame::at([x + width / 2.0, y - height / 2.0]))
    }

    /// The same on a tile layer, counted from the bottom left corner of the box that holds a cell.
    fn in_cell(&self, id: u32, flips: Flips) -> Frame {
        self.picture(id, flips, if self.fits_grid { self.view.tile } else { self.size(id) })
    }

    /// That corner, in tiles.
    fn corner(&self) -> Frame {
        Frame::at(if self.view.isometric { [0.5, 1.5] } else { [0.0, 1.0] })
    }

    fn under(&self, id: u32, picture: Frame) -> Shape {
        let [a, b] = [[0.0; 2], self.size(id)].map(|corner| picture.place(corner));
        self.view.under([0, 1].map(|i| a[i].min(b[i])), [0, 1].map(|i| (a[i] - b[i]).abs()))
    }

    /// Whether a picture reaches the middle of another cell. An isometric one rises into the air.
    fn is_large(&self, size: Point) -> bool {
        let View { isometric, tile, skew } = self.view;
        let is_long = |i: usize| size[i] - skew[i].abs() > 1.5 * tile[i];
        !self.fits_grid && (is_long(0) || (is_long(1) && !isometric))
    }
}

impl Art for TileSet {
    fn has_large(&self) -> bool {
        self.sizes.values().chain([&self.tile]).any(|&size| self.is_large(size))
    }

    fn ground(&self, id: u32, flips: Flips) -> Option<Outline> {
        let shape = || self.under(id, self.in_cell(id, flips));
        self.is_large(self.size(id)).then(|| Outline { frame: self.corner(), shape: shape() })
    }

    fn frame(&self, id: u32, flips: Flips) -> Frame {
        self.in_cell(id, flips).then(self.view.to_tiles()).then(self.corner())
    }
}

/// A tile's collision shapes, in the pixels of its picture. Points, text and sensors stop nobody.
fn shapes(objects: &[file::Object], grid: &file::Grid, size: Point) -> Rc<[Outline]> {
    let isometric = grid.orientation == "isometric" && grid.width.min(grid.height) > 0.0;
    let tile = if isometric { [grid.width, grid.height] } else { [1.0; 2] };
    let view = View { isometric, tile, skew: [0.0; 2] };
    // An isometric set's shapes lie on one diamond, in the picture's bottom left corner.
    let origin = if isometric { [tile[0] / 2.0, size[1] - tile[1]] } else { [0.0; 2] };
    let to_picture = view.to_pixels().then(Frame::at(origin));
    let blank = file::Object::default();
    let is_solid = |it: &&file::Object| {
        let has_extent =
            it.size(&blank) != [0.0; 2] || it.polygon.is_some() || it.polyline.is_some();
        let flags = it.properties.0.iter().filter(|it| it.is_true()).map(|it| it.name.as_str());
        let names = [&it.name, &it.sort, &it.class].into_iter().flatten().map(|name| &**name);
        let is_off = find(&it.properties.0, "collides").is_some_and(|it| it.value == "false");
        has_extent && it.text.is_none() && !is_off && !names.chain(flags).any(words::is_sensor)
    };
    let outlines = objects.iter().filter(is_solid).map(|it| view.outline(it, &blank));
    outlines.map(|it| Outline { frame: it.frame.then(to_picture), ..it }).collect()
}
