//! `BeliefWorld`: making one, its terrain and its saves. Each sibling module adds a group of calls.

use std::sync::Mutex;

use beliefpath::{Edge, Edit, Fence, Moves, Partition, Plan, Result, Tile, World, WorldDef};
use godot::prelude::*;

use crate::convert::{self, command, invalid, read, tile};
use crate::declared::Settings;
use crate::options::{Options, Reader};
use crate::terrain::{self, BeliefTerrain, opaque_edit, wall_edit};

pub use fences::fence_number;

/// A map with its gates, characters and beliefs, which needs no node.
///
/// Gates, agents, belief sets, classes, objects and profiles are named by handles: ints that are
/// never 0, and stay valid in a loaded save. A wrong call raises an error that names the cause,
/// changes nothing, and gives `false`, `0`, `null` or an empty value. Queries change nothing, and
/// may run on many threads at once.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct BeliefWorld {
    pub world: World,
    /// Memory for paths, so that a query allocates only its result.
    spare: Mutex<Plan>,
}

#[godot_api]
impl BeliefWorld {
    // <generated engines.godot_constants Status>
    /// It has no order, or nobody to flee from yet.
    #[constant]
    pub const STATUS_IDLE: i32 = 0;
    /// It is under way, or about to plan.
    #[constant]
    pub const STATUS_MOVING: i32 = 1;
    /// It has reached its goal, its quarry, or safety.
    #[constant]
    pub const STATUS_ARRIVED: i32 = 2;
    /// It has stopped as near as it could get.
    #[constant]
    pub const STATUS_PARTIAL: i32 = 3;
    /// It knows no way. It sets off again when it learns that a gate is open, and goes to look
    /// after a wait as long as its memory, which doubles each time.
    #[constant]
    pub const STATUS_UNREACHABLE: i32 = 4;
    /// The same gates keep stopping it, and it tries again after a wait. Or it has used up its
    /// `max_plans`, which is final.
    #[constant]
    pub const STATUS_GAVE_UP: i32 = 5;
    /// Other units, or the host's physics, have held it up past its patience. It keeps trying, and
    /// is moving again once it gets further.
    #[constant]
    pub const STATUS_BLOCKED: i32 = 6;
    /// It is fleeing, and has no way out.
    #[constant]
    pub const STATUS_CORNERED: i32 = 7;
    /// It is chasing, and the quarry is not where it was last seen. Any search is over.
    #[constant]
    pub const STATUS_LOST: i32 = 8;
    /// It has lost its quarry's trail, and is under way to where that may be by now.
    #[constant]
    pub const STATUS_SEARCHING: i32 = 9;
    // </generated>

    /// Builds a world on a copy of `terrain`.
    ///
    /// Options: `moves` (4 or 8; default 8), `cell_size` and `origin` (the top left corner of cell
    /// (0, 0)) for the calls that speak of positions, `partition` ("sectors", "flood_fill" or
    /// "betweenness" with its `seed`), `labels` (your own regions, one int a cell), `max_gate_size`,
    /// `closable_borders`, `plan_budget` (see [method set_plan_budget]), `threads` and `cache_bytes`.
    #[func]
    fn create(
        terrain: Option<Gd<BeliefTerrain>>,
        #[opt(default = Options::none())] options: Options,
    ) -> Option<Gd<Self>> {
        Self::make("BeliefWorld.create", || {
            let terrain =
                terrain.ok_or_else(|| invalid("terrain is null; pass a BeliefTerrain"))?;
            World::with(terrain.bind().terrain.clone(), &options.read(world_def)?)
        })
    }

    /// The cells that the map covers.
    #[func]
    fn get_region(&self) -> Rect2i {
        convert::region(self.world.terrain().bounds())
    }

    /// A copy of the map as it is now.
    #[func]
    fn get_terrain(&self) -> Gd<BeliefTerrain> {
        Gd::from_object(BeliefTerrain { terrain: self.world.terrain().clone() })
    }

    /// The number of the connected region in which `cell` lies, or -1 for a wall.
    #[func]
    fn get_region_id(&self, cell: Vector2i) -> i64 {
        self.world.region_of(tile(cell)).map_or(-1, |region| region.0.into())
    }

    /// Whether `cell` is a wall. So is everything off the map.
    #[func]
    fn is_wall(&self, cell: Vector2i) -> bool {
        self.world.terrain().is_wall(tile(cell))
    }

    /// Whether the terrain at `cell` blocks sight.
    #[func]
    fn is_opaque(&self, cell: Vector2i) -> bool {
        self.world.terrain().is_opaque(tile(cell))
    }

    /// The kind of `cell`, from 0 to 31.
    #[func]
    fn get_kind(&self, cell: Vector2i) -> u32 {
        self.world.terrain().kind(tile(cell)).number()
    }

    /// Builds or digs a wall. Everyone without fog knows of it at once; for something that a
    /// character must see to know of, use [method edit_secretly] or [method add_obstacle].
    #[func]
    fn set_wall(&mut self, cell: Vector2i, #[opt(default = true)] wall: bool) -> bool {
        command("BeliefWorld.set_wall", || self.world.edit(wall_edit(tile(cell), wall)))
    }

    /// Sets what a straight step onto `cell` costs, from 1/16 to 1024.
    #[func]
    fn set_price(&mut self, cell: Vector2i, price: f32) -> bool {
        command("BeliefWorld.set_price", || self.world.edit(Edit::Price(tile(cell), price)))
    }

    /// Makes many changes with one repair. If one is refused, none is made.
    ///
    /// Each is a Dictionary with a `cell`, or a `region` of cells, and any of `wall`, `price`,
    /// `kind` and `opaque`. Or it has `between`, an Array of two cells, and `fence`, one of `FENCE_*`.
    #[func]
    fn edit(&mut self, changes: AnyArray) -> bool {
        command("BeliefWorld.edit", || self.world.edit_all(&self.read_changes(&changes)?))
    }

    /// Makes the changes that lead from the terrain `known` to `fresh` within `cells`, to the world
    /// and to `known`, with one repair. Where the two agree, the world stays as it is. With
    /// `secretly`, it is as by [method edit_secretly].
    #[func]
    fn edit_difference(
        &mut self,
        mut known: Gd<BeliefTerrain>,
        fresh: Gd<BeliefTerrain>,
        cells: Rect2i,
        #[opt(default = false)] secretly: bool,
    ) -> bool {
        command("BeliefWorld.edit_difference", || {
            let edits = {
                let (old, new) = (&known.bind().terrain, &fresh.bind().terrain);
                if ![old, new].iter().all(|it| convert::region(it.bounds()).encloses(cells)) {
                    return Err(invalid(format!("both terrains must cover {cells}")));
                }
                terrain::changes(old, new, convert::bounds(cells)?)
            };
            if !edits.is_empty() {
                let make = if secretly { World::edit_secretly } else { World::edit_all };
                make(&mut self.world, &edits)?;
            }
            let known = &mut known.bind_mut().terrain;
            edits.into_iter().try_for_each(|edit| known.edit(edit))
        })
    }
}

impl BeliefWorld {
    fn read_changes(&self, changes: &AnyArray) -> Result<Vec<Edit>> {
        let mut edits = Vec::new();
        for change in read::<Vec<Options>>("changes", &changes.to_variant())? {
            change.read(|change| self.read_change(change, &mut edits))?;
        }
        Ok(edits)
    }

    fn read_change(&self, change: &mut Reader, edits: &mut Vec<Edit>) -> Result<()> {
        if let Some(Edge { a, b, .. }) = change.get("between")? {
            edits.push(Edit::Fence(Fence::new(a, b, change.get("fence")?.unwrap_or_default())));
            return Ok(());
        }
        let tiles: Vec<Tile> = match (change.get("cell")?, change.get("region")?) {
            (Some(tile), None) => vec![tile],
            (None, Some(region)) if self.get_region().encloses(region) => {
                convert::bounds(region)?.tiles().collect()
            }
            (None, Some(region)) => return Err(invalid(format!("{region} reaches off the map"))),
            _ => return Err(invalid("give each change a cell, a region or `between`")),
        };
        let (wall, price) = (change.get("wall")?, change.get("price")?);
        let (kind, opaque) = (change.get("kind")?, change.get("opaque")?);
        for tile in tiles {
            edits.extend(wall.map(|wall| wall_edit(tile, wall)));
            edits.extend(price.map(|price| Edit::Price(tile, price)));
            edits.extend(kind.map(|kind| Edit::Kind(tile, kind)));
            edits.extend(opaque.map(|opaque| opaque_edit(tile, opaque)));
        }
        Ok(())
    }
}

pub fn world_def(options: &mut Reader) -> Result<WorldDef> {
    let mut def = WorldDef::default();
    def.moves = match options.get::<i64>("moves")? {
        None | Some(8) => Moves::Eight,
        Some(4) => Moves::Four,
        Some(moves) => return Err(invalid(format!("moves is {moves}; use 4 or 8"))),
    };
    let seed = options.get("seed")?.unwrap_or_default();
    def.partition = match (options.get::<String>("partition")?.as_deref(), options.get("labels")?) {
        (_, Some(labels)) => Partition::Labels(labels),
        (None | Some("sectors"), _) => Partition::Sectors,
        (Some("flood_fill"), _) => Partition::FloodFill,
        (Some("betweenness"), _) => Partition::Betweenness { seed },
        (Some(name), _) => {
            return Err(invalid(format!(
                "there is no partition \"{name}\"; use sectors, flood_fill or betweenness"
            )));
        }
    };
    def.take(options)?;
    def.plan_budget = options.get("plan_budget")?.filter(|&budget| budget != 0);
    Ok(def)
}

// These add to the block above, so they come after it.
mod agents;
mod calls;
mod draw;
mod fences;
mod fog;
mod gates;
mod learn;
mod legs;
mod names;
mod queries;
#[path = "../shared/mod.rs"]
mod shared;
