//! Where a door lies: its edges or its tiles, and the fences that it cuts.

use super::barrier::{Pair, Piece};
use super::canvas::{Canvas, Place};
use crate::formats::bad;
use crate::{FenceState, Result, Terrain, Tile};
use std::collections::BTreeSet;

type Step = (i32, i32);
const STEPS: [Step; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// The edges that a door lies on, if it is thin, has floor on both sides, and is drawn on the very
/// edge or in a line of fences. A thin door that only leans on a side of its tile takes that tile.
pub(super) fn edges(
    canvas: &mut Canvas,
    place: Place,
    terrain: &Terrain,
) -> Result<BTreeSet<Pair>> {
    let object = &canvas.drawing.layers[place.layer].objects()?[place.index as usize];
    let (mut pairs, mut is_thin, mut is_meant) = (BTreeSet::new(), true, false);
    for barrier in canvas.barriers(place, object.shapes.is_some())? {
        barrier.visit(canvas.bounds, &mut |piece| match piece {
            Piece::Fence(pair) => {
                is_meant |= barrier.straddles(pair) || meets_fence(pair, terrain);
                pairs.insert(pair);
            }
            _ => is_thin = false,
        });
    }
    let is_clear = !pairs.iter().flatten().any(|&tile| terrain.is_wall(tile));
    Ok(if is_thin && is_meant && is_clear { pairs } else { BTreeSet::new() })
}

/// Whether a fence lies on an edge, or ends where it ends.
fn meets_fence([a, b]: Pair, terrain: &Terrain) -> bool {
    let beside =
        |it: Tile, side: i32| Tile::new(it.x + side * (b.y - a.y), it.y + side * (b.x - a.x));
    let at_end =
        |side| [[beside(a, side), beside(b, side)], [a, beside(a, side)], [b, beside(b, side)]];
    let mut near = [-1, 1].into_iter().flat_map(at_end).chain([[a, b]]);
    near.any(|[a, b]| terrain.fence(a, b) != FenceState::Absent)
}

pub(super) fn footprint(canvas: &mut Canvas, place: Place) -> Result<Vec<Tile>> {
    let figure = canvas.figure(place)?;
    let mut tiles = Vec::new();
    figure.visit(canvas.bounds, &mut |tile| tiles.push(tile));
    if tiles.is_empty() {
        canvas.bounds.check("the door at", figure.middle())?;
        return Err(bad("the door has no points"));
    }
    tiles.sort_unstable_by_key(|tile| (tile.y, tile.x));
    tiles.dedup();
    Ok(tiles)
}

/// The fences that a door on `tiles` cuts: those that it is drawn across, or else the one that it
/// leans on. `is_door` tells the tiles of all doors.
pub(super) fn fences_cut(
    canvas: &mut Canvas,
    place: Place,
    tiles: &[Tile],
    terrain: &Terrain,
    is_door: impl Fn(Tile) -> bool,
) -> Result<Vec<Pair>> {
    let is_fenced = |&[a, b]: &Pair| terrain.fence(a, b) != FenceState::Absent;
    let fences = |step| tiles.iter().map(move |&it| [it, moved(it, step)]).filter(is_fenced);
    let all: Vec<_> = STEPS.into_iter().flat_map(fences).collect();
    if all.is_empty() {
        return Ok(all);
    }
    let barriers = canvas.barriers(place, false)?;
    let is_crossed = |pair: &Pair| barriers.iter().any(|it| it.lies_across(*pair));
    if all.iter().any(is_crossed) {
        return Ok(all.into_iter().filter(is_crossed).collect());
    }
    // With open floor behind it, it bars no way along the fence, so it is meant for the way through.
    let leans = |&step @ (x, y): &Step| {
        let is_loose = |[at, ahead]: Pair| {
            let behind = moved(at, (-x, -y));
            let is_gap = |side| is_fenced(&[behind, moved(behind, side)]);
            let is_free = |tile| !terrain.is_wall(tile) && !is_door(tile);
            is_free(ahead) && is_free(behind) && !is_gap((y, x)) && !is_gap((-y, -x))
        };
        fences(step).count() == all.len() && fences(step).all(is_loose)
    };
    Ok(if STEPS.iter().any(leans) { all } else { Vec::new() })
}

fn moved(tile: Tile, (x, y): Step) -> Tile {
    Tile::new(tile.x + x, tile.y + y)
}
