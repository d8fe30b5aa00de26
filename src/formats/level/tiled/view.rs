//! How Tiled shows a grid of tiles, and the objects on it, on the screen.

use super::file;
use crate::formats::level::shape::{Frame, Outline, Point, Shape};

#[derive(Clone, Copy)]
pub(super) struct View {
    pub isometric: bool,
    /// A tile's width and height in pixels.
    pub tile: Point,
    /// On an oblique map, how many pixels each row lies to the right, and each column lower.
    pub skew: Point,
}

impl View {
    /// From tiles to the screen.
    pub fn to_pixels(self) -> Frame {
        let [width, height] = self.tile;
        Frame::along(match self.isometric {
            true => [[width / 2.0, height / 2.0], [-width / 2.0, height / 2.0]],
            false => [[width, self.skew[1]], [self.skew[0], height]],
        })
    }

    /// A tile's area on the screen.
    pub fn area(self) -> f64 {
        let [[a, b], [c, d]] = self.to_pixels().axes;
        a * d - b * c
    }

    /// From the screen to tiles.
    pub fn to_tiles(self) -> Frame {
        let [[a, b], [c, d]] = self.to_pixels().axes;
        Frame::along([[d, -b], [-c, a]].map(|axis| axis.map(|part| part / self.area())))
    }

    /// An object's position or size in tiles. Those run along the grid, and on an isometric map a
    /// tile is as long as it is high.
    pub fn of_object(self, [x, y]: Point) -> Point {
        [x / self.tile[usize::from(self.isometric)], y / self.tile[1]]
    }

    /// Leads from tiles that are counted from an object to those of the map. It turns on the screen.
    pub fn frame(self, own: &file::Object, base: &file::Object) -> Frame {
        let turn = Frame::turned(own.rotation.or(base.rotation).unwrap_or_default());
        let place = Frame::at(self.of_object([own.x, own.y]));
        self.to_pixels().then(turn).then(self.to_tiles()).then(place)
    }

    /// The outline in tiles of an object that shows no tile. `base` is its template.
    pub fn outline(self, own: &file::Object, base: &file::Object) -> Outline {
        let (frame, pixels) = (self.frame(own, base), own.size(base));
        let size = self.of_object(pixels);
        let round = |radii| Outline { frame, shape: Shape::Round { size, radii } };
        // The points stay in pixels, shared with the template, so the frame does the scaling.
        let lines =
            |shape| Outline { frame: Frame::scaled(self.of_object([1.0; 2])).then(frame), shape };
        let stated = [own, base].into_iter().find_map(|it| match it {
            file::Object { polygon: Some(it), .. } => Some(lines(Shape::Polygon(it.0.clone()))),
            file::Object { polyline: Some(it), .. } => Some(lines(Shape::Polyline(it.0.clone()))),
            file::Object { ellipse: true, .. } => Some(round(size.map(|side| side / 2.0))),
            file::Object { capsule: true, .. } => {
                Some(round(self.of_object([pixels[0].min(pixels[1]) / 2.0; 2])))
            }
            _ => None,
        });
        stated.unwrap_or(Outline { frame, shape: Shape::Rectangle { corner: [0.0; 2], size } })
    }

    /// The ground under a picture of `size` pixels, whose top left corner is so far from (0, 0).
    pub fn under(self, [left, top]: Point, size: Point) -> Shape {
        if !self.isometric {
            let (corner, size) = (self.of_object([left, top]), self.of_object(size));
            return Shape::Rectangle { corner, size };
        }
        // The picture stands upright, on a diamond as wide as itself that ends at its foot.
        let side = (size[0] / self.tile[0]).max(1.0);
        let foot = self.to_tiles().place([left + size[0] / 2.0, top + size[1]]);
        Shape::Rectangle { corner: foot.map(|end| end - side), size: [side; 2] }
    }
}

impl file::Object {
    pub fn size(&self, base: &Self) -> Point {
        [self.width.or(base.width), self.height.or(base.height)].map(Option::unwrap_or_default)
    }
}
