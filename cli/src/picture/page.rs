//! Lays a picture out as a page: the title above the map, and the key below it.

use super::sheet::{Font, Mark, Pixel, Sheet, Stroke};
use super::{Colour, Picture};

const MARGIN: f32 = 16.0;
const NARROWEST: f32 = 340.0;
const TITLE: Font = Font::bold(20.0);
const NAME: Font = Font::bold(16.0);
const TEXT: Font = Font::regular(16.0);
const ROW: f32 = 26.0;

/// A line under the map that says what a colour means.
#[derive(Clone)]
pub struct KeyLine {
    pub colour: Colour,
    pub name: String,
    pub text: String,
}

impl Picture {
    /// The whole page.
    pub fn sheet(&self) -> Sheet {
        let [map_width, map_height] = self.size;
        let inner = map_width.max(NARROWEST);
        let right = MARGIN + inner;
        let mut sheet = Sheet::default();
        let mut y = MARGIN;
        if !self.title.is_empty() {
            let corner = TEXT.fit(&self.corner, inner / 2.0);
            let start = right - TEXT.width(&corner);
            write(&mut sheet, [MARGIN, y + 11.0], start - 8.0, TITLE, Colour::INK, &self.title);
            write(&mut sheet, [start, y + 12.0], right + 1.0, TEXT, Colour::FAINT_INK, &corner);
            y += 36.0;
        }

        let mut map = Sheet::default();
        map.add(Colour::FLOOR, self.ground.clone());
        map.place([0.0; 2], self.marks.clone());
        sheet.place([MARGIN + ((inner - map_width) / 2.0).floor(), y], map);
        y += map_height + if self.key.is_empty() { 0.0 } else { 10.0 };

        let names = self.key.iter().map(|line| NAME.width(&line.name)).fold(0.0, f32::max);
        let text_start = MARGIN + 42.0 + names.min(inner / 2.0);
        for KeyLine { colour, name, text } in &self.key {
            let middle = y + ROW / 2.0;
            let points = vec![[MARGIN + 6.0, middle], [MARGIN + 14.0, middle]];
            sheet.add(*colour, Mark::Line { points, width: 12.0, stroke: Stroke::Solid });
            write(&mut sheet, [MARGIN + 30.0, middle], text_start - 8.0, NAME, Colour::INK, name);
            write(&mut sheet, [text_start, middle], right, TEXT, Colour::FAINT_INK, text);
            y += ROW;
        }
        Sheet { width: (right + MARGIN) as u32, height: (y + MARGIN) as u32, ..sheet }
    }
}

/// Writes from `left` to at most `right`, centred on the height `middle`.
fn write(
    sheet: &mut Sheet,
    [left, middle]: Pixel,
    right: f32,
    font: Font,
    ink: Colour,
    text: &str,
) {
    if !text.is_empty() {
        let text = font.fit(text, right - left);
        sheet.add(ink, Mark::Text { at: [left, middle + font.drop()], font, text });
    }
}
