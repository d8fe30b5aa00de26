//! Words on a map, each put on the side of its place where it hides the least.

use super::sheet::{Font, Mark, Pixel};
use super::{Colour, Picture, Point};

/// Where a label may lie, in halves of its own size from its place. The first are preferred.
const SIDES: [Pixel; 8] = [
    [0.0, -1.0],
    [0.0, 1.0],
    [-1.0, 0.0],
    [1.0, 0.0],
    [-0.7, -1.0],
    [0.7, -1.0],
    [-0.7, 1.0],
    [0.7, 1.0],
];

impl Picture {
    /// Asks later labels to leave this place uncovered if they can.
    pub fn keep_clear(&mut self, at: impl Into<Point>) {
        let ([x, y], reach) = (self.pixel(at), self.scale() * 0.3);
        self.labels.push([x - reach, y - reach, x + reach, y + reach]);
    }

    /// A speech bubble that points at `at`.
    pub fn label(&mut self, at: impl Into<Point>, text: &str, colour: Colour) {
        let (font, tip) = (Font::bold(17.0), self.pixel(at));
        let (text, area @ [left, top, right, bottom]) = self.room_for(tip, text, font, 0.6);
        let base = [tip[0].max(left + 9.0).min(right - 9.0), tip[1].clamp(top + 9.0, bottom - 9.0)];
        let (sin, cos) = (base[1] - tip[1]).atan2(base[0] - tip[0]).sin_cos();
        let wing = |side: f32| [base[0] - side * sin, base[1] + side * cos];
        self.marks.add(colour, Mark::Polygon(vec![tip, wing(8.0), wing(-8.0)]));
        self.plate(area, text, font, [colour, Colour::WHITE]);
    }

    /// The name of the thing at `at`, in small letters.
    pub fn caption(&mut self, at: impl Into<Point>, text: &str) {
        self.tag(at, text, Colour::PAPER.faded(0.8));
    }

    /// A caption on a colour.
    pub fn tag(&mut self, at: impl Into<Point>, text: &str, colour: Colour) {
        let font = Font::regular(13.0);
        let (text, area) = self.room_for(self.pixel(at), text, font, 0.55);
        self.plate(area, text, font, [colour, Colour::INK]);
    }

    /// The text as it fits, and the left, top, right and bottom of its box, `gap` tiles from `at`.
    fn room_for(&mut self, at: Pixel, text: &str, font: Font, gap: f32) -> (String, [f32; 4]) {
        let [map_width, map_height] = self.size;
        let text = font.fit(text, (map_width - 24.0).max(120.0));
        let (width, height) = (font.width(&text) + font.size, font.size * 1.6);
        let gap = (self.scale() * gap).max(10.0);
        let areas = SIDES.map(|[across, down]| {
            let aside = if down == 0.0 { width / 2.0 + gap } else { width / 2.0 };
            let left = (at[0] + across * aside - width / 2.0).min(map_width - width).max(0.0);
            let top = at[1] + down * (height / 2.0 + gap) - height / 2.0;
            [left, top, left + width, top + height]
        });
        let hidden = |&[left, top, right, bottom]: &[f32; 4]| {
            let covered = self.labels.iter().map(|other| {
                (right.min(other[2]) - left.max(other[0])).max(0.0)
                    * (bottom.min(other[3]) - top.max(other[1])).max(0.0)
            });
            covered.sum::<f32>() + width * ((-top).max(0.0) + (bottom - map_height).max(0.0))
        };
        let best = areas.into_iter().min_by(|a, b| hidden(a).total_cmp(&hidden(b)));
        let area = best.unwrap_or(areas[0]);
        self.labels.push(area);
        (text, area)
    }

    fn plate(&mut self, area: [f32; 4], text: String, font: Font, [ground, ink]: [Colour; 2]) {
        let [left, top, right, bottom] = area;
        let size = [right - left, bottom - top];
        self.marks.add(ground, Mark::Box { corner: [left, top], size, round: font.size / 2.0 });
        let at = [left + font.size / 2.0, (top + bottom) / 2.0 + font.drop()];
        self.marks.add(ink, Mark::Text { at, font, text });
    }
}
