//! Paints a sheet into pixels, and writes them as a PNG.

use super::Colour;
use super::sheet::{Cells, Mark, Pixel, Sheet, Stroke};
use anyhow::{Context, Result};
use tiny_skia as skia;

pub fn paint(sheet: &Sheet) -> Result<skia::Pixmap> {
    let mut pixmap =
        skia::Pixmap::new(sheet.width, sheet.height).context("the picture is empty")?;
    pixmap.fill(convert(Colour::PAPER));
    for (origin, colour, mark) in &sheet.marks {
        let mut paint = skia::Paint::default();
        paint.set_color(convert(*colour));
        let shift = skia::Transform::from_translate(origin[0], origin[1]);
        let solid = match mark {
            Mark::Cells(cells) => {
                copy(cells, *origin, &mut pixmap);
                None
            }
            Mark::Backdrop(backdrop) => {
                if let Some(painted) =
                    backdrop.painted.get_or_init(|| self::paint(&backdrop.sheet).ok())
                {
                    let rows = painted.data().chunks_exact(painted.width() as usize * 4);
                    lines_from(*origin, &mut pixmap)
                        .zip(rows)
                        .for_each(|(line, row)| line[..row.len()].copy_from_slice(row));
                }
                None
            }
            Mark::Shape(outlines) => closed(outlines),
            Mark::Hairlines(outlines) => {
                if let Some(path) = closed(outlines) {
                    pixmap.stroke_path(&path, &paint, &pen(1.0, Stroke::Solid), shift, None);
                }
                None
            }
            Mark::Line { points, width, stroke } => {
                if let Some(path) = through(points) {
                    pixmap.stroke_path(&path, &paint, &pen(*width, *stroke), shift, None);
                }
                None
            }
            Mark::Box { corner, size, round } => rounded(*corner, *size, *round),
            Mark::Disc { centre: [x, y], radius } => {
                skia::PathBuilder::from_circle(*x, *y, *radius)
            }
            Mark::Polygon(points) => through(points),
            Mark::Text { at, font, text } => font.outline(text, *at),
        };
        if let Some(path) = solid {
            pixmap.fill_path(&path, &paint, skia::FillRule::Winding, shift, None);
        }
    }
    Ok(pixmap)
}

pub fn png(sheet: &Sheet) -> Result<Vec<u8>> {
    let pixmap = paint(sheet)?;
    let rgb: Vec<u8> = pixmap.data().chunks_exact(4).flat_map(|rgba| &rgba[..3]).copied().collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, sheet.width, sheet.height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(bytes)
}

fn convert(Colour([red, green, blue, opacity]): Colour) -> skia::Color {
    skia::Color::from_rgba8(red, green, blue, opacity)
}

/// The bytes of each row of pixels, from a corner rightwards and down.
fn lines_from([left, top]: Pixel, pixmap: &mut skia::Pixmap) -> impl Iterator<Item = &mut [u8]> {
    let stride = pixmap.width() as usize * 4;
    let lines = pixmap.data_mut().chunks_exact_mut(stride).skip(top as usize);
    lines.map(move |line| &mut line[left as usize * 4..])
}

fn copy(cells: &Cells, corner: Pixel, pixmap: &mut skia::Pixmap) {
    let mut lines = lines_from(corner, pixmap);
    for row in cells.colours.chunks_exact(cells.columns) {
        let wide = row.iter().flat_map(|colour| std::iter::repeat_n(colour.0, cells.side));
        let wide: Vec<_> = wide.collect();
        for line in lines.by_ref().take(cells.side) {
            line[..wide.len() * 4].copy_from_slice(wide.as_flattened());
        }
    }
}

fn pen(width: f32, stroke: Stroke) -> skia::Stroke {
    skia::Stroke {
        width,
        line_cap: skia::LineCap::Round,
        line_join: skia::LineJoin::Round,
        dash: stroke.dashes(width).and_then(|dashes| skia::StrokeDash::new(dashes.into(), 0.0)),
        ..Default::default()
    }
}

fn through(points: &[Pixel]) -> Option<skia::Path> {
    let ([x, y], rest) = points.split_first()?;
    let mut path = skia::PathBuilder::new();
    path.move_to(*x, *y);
    for [x, y] in rest {
        path.line_to(*x, *y);
    }
    path.finish()
}

fn closed(outlines: &[Vec<Pixel>]) -> Option<skia::Path> {
    let mut path = skia::PathBuilder::new();
    for outline in outlines.iter().filter_map(|outline| through(outline)) {
        path.push_path(&outline);
        path.close();
    }
    path.finish()
}

fn rounded([left, top]: Pixel, [width, height]: Pixel, round: f32) -> Option<skia::Path> {
    let (right, bottom) = (left + width, top + height);
    let mut path = skia::PathBuilder::new();
    path.move_to(left + round, top);
    path.line_to(right - round, top);
    path.quad_to(right, top, right, top + round);
    path.line_to(right, bottom - round);
    path.quad_to(right, bottom, right - round, bottom);
    path.line_to(left + round, bottom);
    path.quad_to(left, bottom, left, bottom - round);
    path.line_to(left, top + round);
    path.quad_to(left, top, left + round, top);
    path.close();
    path.finish()
}
