//! Paints the library's debug drawing: regions, heat, gates, keys and objects.

use super::{Colour, Picture, Point, Stroke};
use anyhow::Result;
use beliefpath::{DrawOptions, Figure, GateId, GateShape, Shape, Tag, Tile, World};

/// Options that draw nothing, to which a caller adds what it wants.
pub fn nothing() -> DrawOptions {
    DrawOptions::default().terrain(false).gates(false).objects(false).agents(false)
}

/// Each region in a colour of its own, and the borders between them.
pub fn regions(picture: &mut Picture, world: &World) -> Result<()> {
    draw(picture, world, &nothing().regions(true).borders(true))
}

/// Doors, obstacles, links and keys, as they truly are.
pub fn gates(picture: &mut Picture, world: &World) -> Result<()> {
    draw(picture, world, &nothing().gates(true))
}

pub fn draw(picture: &mut Picture, world: &World, options: &DrawOptions) -> Result<()> {
    let mut shapes = Vec::new();
    world.draw(options, &mut shapes)?;
    let heat = shapes.iter().filter(|shape| shape.tag == Tag::Influence);
    let hottest = heat.map(|shape| shape.value.abs()).fold(f32::MIN_POSITIVE, f32::max);
    for shape in &shapes {
        match shape.tag {
            Tag::Region => picture.fill(tiles(shape), Colour::region(shape.id as usize).faded(0.8)),
            Tag::Influence => tiles(shape).for_each(|at| picture.heat(at, shape.value / hottest)),
            Tag::Open | Tag::Closed | Tag::ThinksOpen | Tag::ThinksClosed => gate(picture, shape),
            Tag::Key => key(picture, shape.from.into()),
            Tag::Object => picture.disc(shape.from, 0.3, Colour::PAPER.faded(0.75)),
            Tag::LastSeen => picture.ring(shape.from, 0.45, Colour::GOLD),
            _ => {}
        }
    }
    Ok(())
}

fn tiles(&Shape { from, to, .. }: &Shape) -> impl Iterator<Item = Tile> + use<> {
    (from.y..=to.y).flat_map(move |y| (from.x..=to.x).map(move |x| Tile::new(x, y)))
}

/// A gate has the colour of its true state. A gold ring marks one that is believed otherwise.
fn gate(picture: &mut Picture, shape: &Shape) {
    let open = matches!(shape.tag, Tag::Open | Tag::ThinksClosed);
    let colour = if open { Colour::OPEN } else { Colour::CLOSED };
    let (from, to) = (Point::from(shape.from), Point::from(shape.to));
    let middle = from.towards(to, 0.5);
    match shape.figure {
        Figure::Edge => {
            let is_border = GateId::from_bits(shape.id).shape() == GateShape::Border;
            let (share, width) = if is_border { (1.0, 0.1) } else { (0.72, 0.28) };
            let colour = if open && !is_border { colour.faded(0.6) } else { colour };
            picture.edge([shape.from, shape.to], share, width, colour);
        }
        Figure::Line => {
            picture.line([from, to], 0.1, colour, Stroke::Dotted);
            [from, to].into_iter().for_each(|end| picture.square(end, 0.5, colour));
        }
        _ if open => picture.square(from, 0.96, colour.faded(0.45)),
        _ => {
            picture.square(from, 0.96, colour);
            for lean in
                [-0.22, 0.22].into_iter().filter(|_| picture.scale() >= 12.0).collect::<Vec<_>>()
            {
                let bar = [from.shifted(-0.22, -lean), from.shifted(0.22, lean)];
                picture.line(bar, 0.11, Colour::WHITE, Stroke::Solid);
            }
        }
    }
    if matches!(shape.tag, Tag::ThinksOpen | Tag::ThinksClosed) {
        picture.ring(middle, 0.8, Colour::GOLD);
    }
}

fn key(picture: &mut Picture, at: Point) {
    picture.token(at, 0.48, Colour::GOLD);
    if picture.scale() >= 12.0 {
        let shaft = [at.shifted(-0.1, 0.0), at.shifted(0.24, 0.0), at.shifted(0.24, 0.13)];
        picture.line(shaft, 0.08, Colour::WHITE, Stroke::Solid);
        picture.disc(at.shifted(-0.16, 0.0), 0.15, Colour::WHITE);
        picture.disc(at.shifted(-0.16, 0.0), 0.06, Colour::GOLD);
    }
}
