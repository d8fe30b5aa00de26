//! Writes a sheet as SVG. Users' names stay text, whatever they contain.

use super::Colour;
use super::sheet::{Cells, Mark, Pixel, Sheet};
use std::collections::BTreeMap;

pub fn svg(sheet: &Sheet) -> String {
    let Sheet { width, height, marks } = sheet;
    let mut text = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"Noto Sans, Helvetica, Arial, sans-serif\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <rect width=\"{width}\" height=\"{height}\" {}/>\n",
        paint("fill", Colour::PAPER)
    );
    for (origin, colour, mark) in marks {
        text += &element(*origin, *colour, mark);
        text.push('\n');
    }
    text + "</svg>\n"
}

fn element(origin: Pixel, colour: Colour, mark: &Mark) -> String {
    let place = |[x, y]: Pixel| [x + origin[0], y + origin[1]].map(|at| (at * 10.0).round() / 10.0);
    let list = |points: &[Pixel]| {
        let points = points.iter().map(|&point| place(point));
        points.map(|[x, y]| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
    };
    let fill = paint("fill", colour);
    match mark {
        Mark::Cells(cells) => runs(cells, origin),
        Mark::Backdrop(backdrop) => {
            let each = |([x, y], colour, mark): &(Pixel, _, _)| {
                element([origin[0] + x, origin[1] + y], *colour, mark)
            };
            let elements = backdrop.sheet.marks.iter().map(each).filter(|it| !it.is_empty());
            elements.collect::<Vec<_>>().join("\n")
        }
        Mark::Shape(outlines) => path(outlines, origin, &fill),
        Mark::Hairlines(outlines) => path(
            outlines,
            origin,
            &format!(r#"fill="none" stroke-width="10" {}"#, paint("stroke", colour)),
        ),
        Mark::Box { corner, size: [width, height], round } => {
            let [x, y] = place(*corner);
            format!(
                r#"<rect x="{x}" y="{y}" width="{width:.1}" height="{height:.1}" rx="{round:.1}" {fill}/>"#
            )
        }
        Mark::Disc { centre, radius } => {
            let [x, y] = place(*centre);
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" {fill}/>"#)
        }
        Mark::Polygon(points) => format!(r#"<polygon points="{}" {fill}/>"#, list(points)),
        Mark::Line { points, width, stroke } => {
            let dashes = stroke.dashes(*width);
            let dashes = dashes.map(|[on, off]| format!(r#" stroke-dasharray="{on} {off:.1}""#));
            format!(
                r#"<polyline points="{}" fill="none" stroke-width="{width:.1}" {}{}/>"#,
                list(points),
                paint("stroke", colour),
                dashes.unwrap_or_default()
            )
        }
        Mark::Text { at, font, text } => {
            let [x, y] = place(*at);
            // The length holds a label to its box when the viewer substitutes another font.
            format!(
                r#"<text x="{x}" y="{y}" font-size="{}" font-weight="{}" textLength="{:.1}" {fill}>{}</text>"#,
                font.size,
                if font.bold { "bold" } else { "normal" },
                font.width(text),
                escape(text)
            )
        }
    }
}

/// Closed outlines as steps in tenths of a pixel, which are short to write.
fn path(outlines: &[Vec<Pixel>], [left, top]: Pixel, style: &str) -> String {
    let mut steps = String::new();
    for outline in outlines.iter().filter(|outline| !outline.is_empty()) {
        let mut last = None;
        for [x, y] in outline.iter().map(|point| point.map(|it| (it * 10.0).round() as i32)) {
            steps += &match last.replace([x, y]) {
                None => format!("M{x} {y}"),
                Some([from_x, from_y]) if from_y == y => format!("h{}", x - from_x),
                Some([from_x, from_y]) if from_x == x => format!("v{}", y - from_y),
                Some([from_x, from_y]) => format!("l{} {}", x - from_x, y - from_y),
            };
        }
        steps.push('z');
    }
    match steps.as_str() {
        "" => steps,
        _ => {
            format!(r#"<path transform="translate({left} {top}) scale(.1)" {style} d="{steps}"/>"#)
        }
    }
}

/// One path for each colour, with a rectangle for each run of cells in a row.
fn runs(cells: &Cells, [left, top]: Pixel) -> String {
    let mut paths = BTreeMap::<Colour, String>::new();
    for (y, row) in cells.colours.chunks_exact(cells.columns).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|one, other| one == other) {
            *paths.entry(run[0]).or_default() += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
            x += run.len();
        }
    }
    let mut text = format!(
        r#"<g transform="translate({left} {top}) scale({})" shape-rendering="crispEdges">"#,
        cells.side
    );
    for (colour, path) in paths {
        text += &format!(r#"<path {} d="{path}"/>"#, paint("fill", colour));
    }
    text + "</g>"
}

fn paint(part: &str, Colour([red, green, blue, opacity]): Colour) -> String {
    let colour = format!("{part}=\"#{red:02x}{green:02x}{blue:02x}\"");
    match opacity {
        255 => colour,
        _ => format!("{colour} {part}-opacity=\"{:.2}\"", f32::from(opacity) / 255.0),
    }
}

/// `text` as XML or HTML holds it, in an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            '\'' => escaped += "&#39;",
            // XML has no way to write these.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(letter),
        }
    }
    escaped
}
