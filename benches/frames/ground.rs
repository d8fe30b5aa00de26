//! The maps that the games are played on, and random places on them.

use beliefpath::{DoorDef, Edit, Result, Rng, Terrain, Tile, World};

/// A floor tile that is at most `reach` from `centre` along each axis.
pub fn floor_near(terrain: &Terrain, centre: Tile, reach: i32, rng: &mut Rng) -> Tile {
    let mut offset = || rng.below(2 * reach as usize + 1) as i32 - reach;
    let mut tiles = std::iter::repeat_with(|| Tile::new(centre.x + offset(), centre.y + offset()));
    tiles.find(|&tile| !terrain.is_wall(tile)).expect("the tries have no end")
}

pub fn any_floor(terrain: &Terrain, rng: &mut Rng) -> Tile {
    let size = [terrain.bounds().width(), terrain.bounds().height()];
    let any = || Tile::from(size.map(|side| rng.below(side as usize) as i32));
    let mut tiles = std::iter::repeat_with(any);
    tiles.find(|&tile| !terrain.is_wall(tile)).expect("the tries have no end")
}

/// Puts obstacles on `count` floor tiles. Returns the terrain with walls in their places.
pub fn scatter_crates(world: &mut World, count: usize, rng: &mut Rng) -> Result<Terrain> {
    let mut free = world.terrain().clone();
    for _ in 0..count {
        let tile = any_floor(&free, rng);
        world.add_obstacle(&DoorDef::closed([tile]))?;
        free.edit(Edit::Wall(tile))?;
    }
    Ok(free)
}

/// A square map whose prices roll between 1 and 5, in long ridges with ripples on them.
pub fn hills(side: u32, rng: &mut Rng) -> Result<Terrain> {
    let [east, south] = [(); 2].map(|()| rng.below(628) as f64 / 100.0);
    let price = |nth: u32| {
        let (x, y) = (f64::from(nth % side), f64::from(nth / side));
        let ridges = (0.077 * x + east + (0.06 * y).cos()).cos();
        let valleys = (0.11 * y + south + (0.043 * x).cos()).cos();
        let ripples = (0.25 * (x + y)).cos();
        (3.0 + ridges + 0.6 * valleys + 0.4 * ripples) as f32
    };
    Terrain::from_prices(side, side, &(0..side * side).map(price).collect::<Vec<_>>())
}

/// Floors that lie side by side. Each is a square of rooms, with a doorway in every inner wall.
#[derive(Clone, Copy)]
pub struct House {
    pub floors: i32,
    /// The side of the square of tiles that each floor has to itself.
    pub plot: i32,
    /// How many rooms there are along a floor's side.
    pub rooms: i32,
    /// A room's side, with one of its walls.
    pub pitch: i32,
}

impl House {
    /// The tile at which a room's top wall meets its left one.
    pub fn corner(self, floor: i32, column: i32, row: i32) -> Tile {
        Tile::new(floor * self.plot + column * self.pitch, row * self.pitch)
    }

    /// Its terrain, and its doorways.
    pub fn build(self, rng: &mut Rng) -> Result<(Terrain, Vec<Tile>)> {
        let Self { floors, plot, rooms, pitch } = self;
        let is_inside = |along: i32| along % pitch != 0 && along < rooms * pitch;
        let mut terrain = Terrain::new((floors * plot) as u32, plot as u32)?;
        for tile in terrain.bounds().tiles() {
            if !(is_inside(tile.x % plot) && is_inside(tile.y)) {
                terrain.edit(Edit::Wall(tile))?;
            }
        }
        let mut doorways = Vec::new();
        for nth in 0..floors * rooms * rooms {
            let (column, row) = (nth % rooms, nth / rooms % rooms);
            let Tile { x, y } = self.corner(nth / (rooms * rooms), column, row);
            let mut along = || 1 + rng.below(pitch as usize - 1) as i32;
            doorways.extend((column > 0).then(|| Tile::new(x, y + along())));
            doorways.extend((row > 0).then(|| Tile::new(x + along(), y)));
        }
        doorways.iter().try_for_each(|&tile| terrain.edit(Edit::Dig(tile)))?;
        Ok((terrain, doorways))
    }
}
