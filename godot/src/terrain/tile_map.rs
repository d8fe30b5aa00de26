//! Reads `TileMapLayer`s into a terrain.

use beliefpath::{Kind, Result, Terrain, Tile};
use godot::prelude::*;

use super::colliders::{Colliders, place_of};
use super::layer::{Layer, Stamp};
use super::shapes::{drop_height, lift, lift_transform};
use super::{Ground, paint};
use crate::convert::{Value, invalid, read};
use crate::options::{Options, Reader};

/// The custom data that we read: each one's option, and its usual name.
const DATA: [(&str, &str); 5] = [
    ("wall_data", "wall"),
    ("price_data", "price"),
    ("kind_data", "kind"),
    ("opaque_data", "opaque"),
    ("transparent_data", "transparent"),
];
/// Decides for a cell whose middle lies on a tile's very edge, in tiles.
const NUDGE: f32 = 0.01;

pub fn terrain(map: &Gd<Node>, options: &Options) -> Result<Terrain> {
    options.read(|options| {
        let mut layers = vec![Layer::new(&map.clone().upcast())?];
        layers.extend(listed(options, "extra_layers")?);
        let (names, wall_layers) = (data_names(options, &layers)?, listed(options, "wall_layers")?);
        let frame = place_of(map, Transform3D::IDENTITY)? * lift_transform(layers[0].frame()?);
        let nodes =
            layers.iter().chain(&wall_layers).map(|layer| layer.node.clone().cast()).collect();
        let mut colliders = Colliders::new(frame, true, nodes, options)?;
        colliders.region = options.get("region")?;
        colliders.transparent_data.clone_from(&names[4]);

        let mut cells = Vec::new();
        for layer in &layers {
            add_cells(layer, &colliders, &mut cells, |stamp| ground(layer, stamp, &names))?;
        }
        for layer in &wall_layers {
            add_cells(layer, &colliders, &mut cells, |_| {
                Ok(Ground { wall: true, ..Ground::default() })
            })?;
        }
        let mut terrain =
            paint(&cells, colliders.region, options.get("empty_is_wall")?.unwrap_or(true))?;
        colliders.lay(&mut terrain).map(|()| terrain)
    })
}

fn listed(options: &mut Reader, option: &'static str) -> Result<Vec<Layer>> {
    options.get::<Vec<Gd<Object>>>(option)?.iter().flatten().map(Layer::new).collect()
}

/// The names of the custom data, in the order of `DATA`.
fn data_names(options: &mut Reader, layers: &[Layer]) -> Result<Vec<String>> {
    let name = |(option, usual): (&'static str, &str)| {
        let name: String = options.get(option)?.unwrap_or_else(|| usual.into());
        if name == usual
            || name.is_empty()
            || layers.iter().any(|it| it.data_layer(&name).is_some())
        {
            return Ok(name);
        }
        Err(invalid(format!(
            "{option}: the tile set has no custom data layer \"{name}\"; add it, or correct the name"
        )))
    };
    DATA.into_iter().map(name).collect()
}

/// Lists the cells whose middles lie under a layer's tiles, wherever the layer is. A large tile's
/// data holds where it was painted, and the rest of it is plain floor.
fn add_cells(
    layer: &Layer,
    colliders: &Colliders,
    cells: &mut Vec<(Tile, Ground)>,
    ground: impl Fn(&Stamp) -> Result<Ground>,
) -> Result<()> {
    let place = place_of(&layer.node.clone().cast(), Transform3D::IDENTITY)?;
    let to_map = colliders.to_map() * place;
    let (Transform2D { a, b, .. }, is_square) = (layer.frame()?, layer.shape()? == "Square");
    let mut cover = |middle: Vector2, span: Vector2, ground: Ground| {
        let [a, b] = [a * span.x, b * span.y].map(|side| drop_height(to_map.basis * lift(side)));
        let tile = Transform2D::from_cols(a, b, drop_height(to_map * lift(middle)));
        if tile.determinant() == 0.0 {
            return;
        }
        let (reach, to_tile) = ((a.abs() + b.abs()) / 2.0, tile.affine_inverse());
        let [low, high] =
            [tile.origin - reach, tile.origin + reach].map(|it| it.floor().to_vector2i());
        for (x, y) in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y))) {
            let offset = to_tile * Vector2::new(x as f32 + 0.5 - NUDGE, y as f32 + 0.5 - NUDGE);
            if offset.x.abs().max(offset.y.abs()) <= 0.5 {
                cells.push((Tile::new(x, y), ground));
            }
        }
    };
    for stamp in layer.stamps()? {
        // An even side ends half way across a cell, which is left out.
        let span = stamp.turn.basis_xform(stamp.span).abs() - Vector2::splat(0.5);
        let ground = ground(&stamp)?;
        let view = colliders.view(place, (a.length() + b.length()) * stamp.span.length());
        for &middle in stamp.middles.iter().filter(|&&it| view.contains_point(it)) {
            if is_square && stamp.span != Vector2::ONE {
                cover(middle, span, Ground::default());
            }
            cover(middle, Vector2::ONE, ground);
        }
    }
    Ok(())
}

fn ground(layer: &Layer, stamp: &Stamp, names: &[String]) -> Result<Ground> {
    let flag = |index: usize| Ok(custom(layer, stamp, &names[index])? == Some(true));
    Ok(Ground {
        wall: flag(0)?,
        // Godot gives 0 for a tile whose number was never set.
        price: custom(layer, stamp, &names[1])?.filter(|&price| price != 0.0),
        kind: custom(layer, stamp, &names[2])?.filter(|&kind| kind != Kind::PLAIN),
        opaque: if flag(3)? { Some(true) } else { flag(4)?.then_some(false) },
    })
}

fn custom<T: Value>(layer: &Layer, stamp: &Stamp, name: &str) -> Result<Option<T>> {
    let Some(data) = &stamp.data else { return Ok(None) };
    read(&format!("custom data \"{name}\""), &layer.custom(data, name)?)
}
