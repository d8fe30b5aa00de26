//! Wavefront OBJ, through `tobj`. It is handed only positions and faces, so that a fault in a
//! material or a normal costs nobody their level. Its errors name no line, so those are found here.

use super::faces::{Faces, check_size};
use super::kind::{MeshFormat, text_of};
use super::words::{number, whole, without_comment};
use crate::Result;
use crate::base::error::ensure;
use crate::formats::{bad, lines, quote};

/// The faces of an OBJ file, of all its groups. Materials, lines and points are ignored.
///
/// ```
/// let file = b"v 0 0 0\nv 0 0 2\nv 3 0 2\nv 3 0 0\nf 1 2 3 4\n";
/// assert_eq!(beliefpath::formats::mesh::read_obj(file)?.walkable()?.area(), 6.0);
/// # Ok::<(), beliefpath::Error>(())
/// ```
pub fn read_obj(bytes: &[u8]) -> Result<Faces> {
    let text = text_of(bytes)?;
    let (mut kept, mut vertices, mut triangles) = (String::new(), 0, 0);
    statements(&text, |keyword, mut words| {
        let found = words.len();
        if keyword == "v" {
            ensure!(found >= 3, Format, "a vertex needs 3 numbers, but this has {found}");
            // What follows is a colour, or a weight that matters only to curves.
            words = &words[..3];
            vertices += 1;
        } else {
            ensure!(found >= 3, Format, "a face needs 3 corners or more, but this has {found}");
            triangles += found as u64 - 2;
        }
        kept.push_str(keyword);
        kept.extend(words.iter().flat_map(|word| [" ", word]).chain(["\n"]));
        check_size(triangles, vertices)
    })?;
    if triangles == 0 {
        let reason = match vertices {
            0 => "this is no OBJ file: no line begins with `v` or `f`",
            _ => "the file has vertices, but no faces; is it cut short?",
        };
        return Err(MeshFormat::Obj.mismatch(&text, reason));
    }
    let no_materials = |_: &_| Err(tobj::LoadError::OpenFileFailed);
    let loaded = tobj::load_obj_buf(&mut kept.as_bytes(), &Default::default(), no_materials);
    // With no groups left, there is one model.
    let fault =
        match loaded.map(|(mut models, _)| models.pop().map(|it| it.mesh).unwrap_or_default()) {
            Ok(mesh) if mesh.positions.iter().all(|it| it.is_finite()) => {
                let points = mesh.positions.as_chunks::<3>().0.iter().map(|&it| it.into());
                return Ok(Faces::new(points.collect(), mesh.indices, mesh.face_arities));
            }
            Ok(_) => bad("a vertex is not finite"),
            Err(error) => bad(error.to_string()),
        };
    Err(find_fault(&text, vertices as i64).err().unwrap_or(fault))
}

/// Offers the keyword and the other words of each vertex and face.
fn statements(text: &str, mut offer: impl FnMut(&str, &[&str]) -> Result<()>) -> Result<()> {
    let (mut words, mut lines) = (Vec::new(), lines(text).peekable());
    while let Some(line) = lines.next() {
        let code = without_comment(line.text);
        // Only a vertex or a face is continued: a material's path may end in a backslash.
        let continued = code.strip_suffix('\\');
        words.extend(continued.unwrap_or(code).split_whitespace());
        if let [keyword @ ("v" | "f"), rest @ ..] = &words[..] {
            if continued.is_some() && lines.peek().is_some() {
                continue;
            }
            offer(keyword, rest).map_err(|it| it.within(format_args!("line {}", line.number)))?;
        }
        words.clear();
    }
    Ok(())
}

/// Names the first bad number in a file of `total` vertices.
fn find_fault(text: &str, total: i64) -> Result<()> {
    let mut before = 0;
    statements(text, |keyword, words| {
        if keyword == "v" {
            before += 1;
            return words[..3].iter().try_for_each(|it| number("a coordinate", it).map(drop));
        }
        for corner in words {
            let parts: Vec<_> = corner.split('/').collect();
            let index = whole("a face's corner", parts[0])?;
            ensure!(
                parts.len() <= 3
                    && parts.iter().all(|it| it.is_empty() || it.parse::<i64>().is_ok()),
                Format,
                "a face's corner must be like 7 or 7/2/3, but it is {}",
                quote(corner)
            );
            ensure!(
                (1..=total).contains(&index) || (-before..0).contains(&index),
                Format,
                "a face names vertex {index}, but there are {}, counted from 1",
                if index < 0 { before } else { total }
            );
        }
        Ok(())
    })
}
