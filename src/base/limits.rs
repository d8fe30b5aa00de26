//! The sizes past which a call is refused with [`ErrorKind::Limit`](crate::base::error::ErrorKind::Limit).
//! A setting outside its range, such as a price or a radius, is `Invalid`.

/// Tiles in a terrain: 8192 × 8192, in any shape.
// A few bytes can ask for the largest map, and a fuzzer would spend all of its time building those.
pub const TILES: u64 = if cfg!(fuzzing) { 128 * 128 } else { 8192 * 8192 };
/// Tiles along one side of a terrain.
pub const SIDE: u32 = 16_384;
/// How far from (0, 0) a terrain's top left tile may lie, along each axis.
pub const ORIGIN: i32 = 1_000_000_000;
/// The lowest price of a tile. Class factors and attraction stop here too.
pub const MIN_PRICE: f32 = 1.0 / 16.0;
/// The highest price of a tile. Class factors and influence saturate here.
pub const MAX_PRICE: f32 = 1024.0;
/// The highest cost of taking a link or opening a door, in tiles. Class factors saturate here.
pub const MAX_TOLL: f32 = 1_000_000.0;
/// Kinds of tile and link.
pub const KINDS: usize = 32;
/// Classes in a world, the default one included.
pub const CLASSES: usize = 64;
/// The side of the largest character's footprint, in tiles.
pub const CLASS_SIZE: u32 = 8;
/// The greatest radius of a body on a mesh. On tiles it is half of [`CLASS_SIZE`].
pub const BODY_RADIUS: u32 = 1024;
/// The least radius of a body.
pub const LEAST_BODY_RADIUS: f32 = 0.01;
/// Doors, obstacles, links, agents, objects and profiles in a world, each.
pub const HANDLES: usize = 1 << 20;
/// Belief sets in a world, agents' own included.
pub const BELIEF_SETS: usize = 2 * HANDLES;
/// Borders that a world is built with. The default partition never makes more.
pub const BORDERS: usize = 1 << 21;
/// Keys whose order one plan weighs. A way that needs more is found, but may not be the cheapest.
pub const KEYS_PER_PLAN: usize = 8;
/// Blocked tiles that a character passes to get out of a wall or an obstacle.
pub const ESCAPE_DEPTH: u32 = 8;
/// How far a smart object's area reaches from its tile. On a mesh it may reach [`RANGE`].
pub const AREA_REACH: u32 = 256;
/// How far a character sees, in tiles, and the range of `within`.
pub const RANGE: u32 = 32_768;
/// How keen an agent's hearing may be.
pub const HEARING: f32 = 16.0;
/// Places that a search keeps for one quarry. It spreads no further than these.
pub const SEARCH_PLACES: usize = 1 << 16;
/// Events that wait to be polled. Past this, the oldest are dropped.
pub const EVENTS: usize = 1 << 22;
/// Threads in a world's pool.
pub const THREADS: u32 = 256;
/// Values that real-time search keeps. Past this, those of the goal longest unused are dropped.
pub const LEARNED_VALUES: usize = 1 << 20;
/// Goals that real-time search keeps values for.
pub const LEARNED_GOALS: usize = 256;
/// Moves that a trial of real-time search may make for each value that it has learned, beyond one
/// for each tile. Past this it gives up, and the next trial goes on learning.
pub const TRIAL_MOVES: u64 = 4096;
/// How far from a mesh's middle any point may lie, along each axis, in the mesh's units.
pub const MESH_REACH: u32 = 65_000;
/// Polygons in a mesh, before it is mended and after.
pub const MESH_POLYGONS: usize = 1 << 22;
/// Triangles that hide what is behind them, in a mesh.
pub const OCCLUDERS: usize = 1 << 24;
/// Points of the outlines and holes that a mesh is made from, with those at which they cross.
pub const OUTLINE_POINTS: usize = 1 << 20;
/// Corners of one polygon of a mesh, and of the outline of a volume.
pub const POLYGON_CORNERS: usize = 256;
/// Triangles of a level that is read from a file, or baked.
pub const LEVEL_TRIANGLES: usize = 1 << 23;
/// Columns of voxels in the box round a level that is baked.
pub const BAKE_COLUMNS: u64 = 1 << 25;
/// Voxels along each side of that box.
pub const BAKE_SIDE: u32 = 32_768;
/// Columns that the faces of such a level cover, summed over the faces.
pub const BAKE_COVER: u64 = 1 << 26;
