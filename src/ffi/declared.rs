//! The handles, enums, infos and defs of `schema/`, as C has them.

use super::types::*;
use crate::limits;
use std::ffi::c_char;
use std::ptr;

// <generated c.types>
/// A door, an obstacle, a link or a border: anything that is open or closed.
pub type bp_gate = u64;
/// A character that a world keeps.
pub type bp_agent = u64;
/// A set of beliefs: one character's, or a team's.
pub type bp_beliefs = u64;
/// A way of moving: a size, and a price or a ban for each kind of tile and link.
pub type bp_class = u64;
/// A smart object.
pub type bp_object = u64;
/// A character's tastes.
pub type bp_profile = u64;
/// A part of a mesh with a price or a kind of its own.
pub type bp_priced_area = u64;

/// Who moves an agent. One of `BP_DRIVE_*`.
pub type bp_drive = u32;
/// `bp_world_step`, a tick at a time.
pub const BP_DRIVE_STEPPED: bp_drive = 0;
/// The host, with `bp_agent_set_position` or `bp_agent_advance`.
pub const BP_DRIVE_HOST: bp_drive = 1;

/// How an agent turns truth into belief. It always notices a gate that it bumps into. One of
/// `BP_PERCEPTION_*`.
pub type bp_perception = u32;
/// All that is in line of sight within `sight` tiles.
pub const BP_PERCEPTION_SIGHT: bp_perception = 0;
/// All within `radius` regions, through open borders.
pub const BP_PERCEPTION_REGIONS: bp_perception = 1;
/// Only what the host shows it with `bp_agent_perceive`.
pub const BP_PERCEPTION_HOST: bp_perception = 2;
/// Everything, always: it plans under the truth, like any other pathfinder's agent.
pub const BP_PERCEPTION_OMNISCIENT: bp_perception = 3;

/// What an order is about. One of `BP_TARGET_*`.
pub type bp_target = u32;
/// Go to the tile `to`.
pub const BP_TARGET_TILE: bp_target = 0;
/// Go to whichever of `tiles` is cheapest to reach.
pub const BP_TARGET_ANY_OF: bp_target = 1;
/// Go to where `other` was last seen, and again whenever it is seen elsewhere.
pub const BP_TARGET_CHASE: bp_target = 2;
/// Get away from where `other` was last seen.
pub const BP_TARGET_FLEE: bp_target = 3;
/// See all that can be reached. It is for an agent with fog, and so for tiles.
pub const BP_TARGET_EXPLORE: bp_target = 4;
/// Walk to each of `tiles` in turn, without end.
pub const BP_TARGET_PATROL: bp_target = 5;

/// What an order is about. One of `BP_MESH_TARGET_*`.
pub type bp_mesh_target = u32;
/// Go to the point `to`.
pub const BP_MESH_TARGET_POINT: bp_mesh_target = 0;
/// Go to whichever of `points` is cheapest to reach.
pub const BP_MESH_TARGET_ANY_OF: bp_mesh_target = 1;
/// Go to where `other` was last seen, and again whenever it is seen elsewhere.
pub const BP_MESH_TARGET_CHASE: bp_mesh_target = 2;
/// Get away from where `other` was last seen.
pub const BP_MESH_TARGET_FLEE: bp_mesh_target = 3;
/// See all that can be reached. It is for an agent with fog, and so for tiles.
pub const BP_MESH_TARGET_EXPLORE: bp_mesh_target = 4;
/// Walk to each of `points` in turn, without end.
pub const BP_MESH_TARGET_PATROL: bp_mesh_target = 5;

/// How an agent's order stands. One of `BP_STATUS_*`.
pub type bp_status = u32;
/// It has no order, or nobody to flee from yet.
pub const BP_STATUS_IDLE: bp_status = 0;
/// It is under way, or about to plan.
pub const BP_STATUS_MOVING: bp_status = 1;
/// It has reached its goal, its quarry, or safety.
pub const BP_STATUS_ARRIVED: bp_status = 2;
/// It has stopped as near as it could get.
pub const BP_STATUS_PARTIAL: bp_status = 3;
/// It knows no way. It sets off again when it learns that a gate is open, and goes to look after a
/// wait as long as its memory, which doubles each time.
pub const BP_STATUS_UNREACHABLE: bp_status = 4;
/// The same gates keep stopping it, and it tries again after a wait. Or it has used up its
/// `max_plans`, which is final.
pub const BP_STATUS_GAVE_UP: bp_status = 5;
/// Other units, or the host's physics, have held it up past its patience. It keeps trying, and is
/// moving again once it gets further.
pub const BP_STATUS_BLOCKED: bp_status = 6;
/// It is fleeing, and has no way out.
pub const BP_STATUS_CORNERED: bp_status = 7;
/// It is chasing, and the quarry is not where it was last seen. Any search is over.
pub const BP_STATUS_LOST: bp_status = 8;
/// It has lost its quarry's trail, and is under way to where that may be by now.
pub const BP_STATUS_SEARCHING: bp_status = 9;

/// What an event tells. Later versions may add more, so pass over others. One of `BP_EVENT_*`.
pub type bp_event_kind = u32;
/// The agent has a new path.
pub const BP_EVENT_PLANNED: bp_event_kind = 0;
/// It perceived that `gate`, on its way, is shut.
pub const BP_EVENT_SURPRISED: bp_event_kind = 1;
/// It dropped old beliefs, since they left it no way.
pub const BP_EVENT_FORGOT: bp_event_kind = 2;
/// It has reached its goal.
pub const BP_EVENT_ARRIVED: bp_event_kind = 3;
/// It knows no way to its goal.
pub const BP_EVENT_UNREACHABLE: bp_event_kind = 4;
/// The same gates keep stopping it, or it has used up its `max_plans`.
pub const BP_EVENT_GAVE_UP: bp_event_kind = 5;
/// It has stopped as near to its goal as it could get.
pub const BP_EVENT_PARTIAL: bp_event_kind = 6;
/// Other units, or the host's physics, have held it up past its patience.
pub const BP_EVENT_BLOCKED: bp_event_kind = 7;
/// It is fleeing, and has no way out.
pub const BP_EVENT_CORNERED: bp_event_kind = 8;
/// Its quarry is not where it was last seen.
pub const BP_EVENT_LOST: bp_event_kind = 9;
/// It opened the door `gate`.
pub const BP_EVENT_OPENED: bp_event_kind = 10;
/// It waits at `gate` for `bp_agent_resume`.
pub const BP_EVENT_WAITING: bp_event_kind = 11;
/// It picked up `key`.
pub const BP_EVENT_PICKED_UP: bp_event_kind = 12;
/// The agent `other`, which is watched and neither of its team nor of its side, has come into its
/// view.
pub const BP_EVENT_SPOTTED: bp_event_kind = 13;
/// The agent `other`, which it had spotted, has left its view. It was last seen at `place`.
pub const BP_EVENT_LOST_SIGHT: bp_event_kind = 14;
/// It heard a noise from `place`, made by `other` if the noise names anyone.
pub const BP_EVENT_HEARD: bp_event_kind = 15;
/// It tried the door `gate`, and found it locked.
pub const BP_EVENT_FOUND_LOCKED: bp_event_kind = 16;
/// It has lost the trail of `other` at `place`, and begins to search.
pub const BP_EVENT_SEARCHING: bp_event_kind = 17;
/// It has come to the stop of its patrol at `place`.
pub const BP_EVENT_VISITED: bp_event_kind = 18;
/// It passes over the stop of its patrol at `place`, which it cannot reach.
pub const BP_EVENT_SKIPPED: bp_event_kind = 19;

/// How a belief was come by. One of `BP_SOURCE_*`.
pub type bp_source = u32;
/// The character, or one of its team, perceived it.
pub const BP_SOURCE_SEEN: bp_source = 0;
/// An agent passed it on.
pub const BP_SOURCE_TOLD: bp_source = 1;
/// The host planted it, or passed it on from a belief set.
pub const BP_SOURCE_PLANTED: bp_source = 2;
/// The character, or one of its team, heard a noise that named who made it.
pub const BP_SOURCE_HEARD: bp_source = 3;

/// What a character has wrong, or what rightly leaves it no way. One of `BP_MISTAKE_*`.
pub type bp_mistake = u32;
/// It takes a gate on its path to be open, and it is shut.
pub const BP_MISTAKE_THINKS_OPEN: bp_mistake = 0;
/// It takes a gate on the true path to be shut, and it is open or gone.
pub const BP_MISTAKE_THINKS_CLOSED: bp_mistake = 1;
/// It takes a hidden object or its quarry to be on the tile `at`, and it is not.
pub const BP_MISTAKE_THINKS_AT: bp_mistake = 2;
/// It does not know of a hidden object.
pub const BP_MISTAKE_UNAWARE: bp_mistake = 3;
/// No mistake: it has no way because of this gate, which is truly shut.
pub const BP_MISTAKE_KNOWS_SHUT: bp_mistake = 4;
/// It has not seen the tile `at`, which is not the plain floor that it assumes.
pub const BP_MISTAKE_UNEXPLORED: bp_mistake = 5;
/// The tile `at` has changed since it last knew of it.
pub const BP_MISTAKE_OUTDATED: bp_mistake = 6;
/// It takes a door on its path to open, and that is locked.
pub const BP_MISTAKE_THINKS_UNLOCKED: bp_mistake = 7;
/// It takes a door on the true path to be locked, and it is not.
pub const BP_MISTAKE_THINKS_LOCKED: bp_mistake = 8;
/// It searches for its quarry on the tile `at`, where that is not.
pub const BP_MISTAKE_SUSPECTS: bp_mistake = 9;

/// How much a belief set sees of a tile. One of `BP_FOG_*`.
pub type bp_fog = u32;
/// It has never seen it.
pub const BP_FOG_UNEXPLORED: bp_fog = 0;
/// It remembers it.
pub const BP_FOG_EXPLORED: bp_fog = 1;
/// One of its agents perceives it now.
pub const BP_FOG_IN_VIEW: bp_fog = 2;

/// The geometry of a shape. One of `BP_FIGURE_*`.
pub type bp_figure = u32;
/// The rectangle of tiles from `from` to `to`, both included.
pub const BP_FIGURE_TILES: bp_figure = 0;
/// A line from the centre of `from` to the centre of `to`.
pub const BP_FIGURE_LINE: bp_figure = 1;
/// The side that the neighbouring tiles `from` and `to` share.
pub const BP_FIGURE_EDGE: bp_figure = 2;
/// A mark on the tile `from`.
pub const BP_FIGURE_DOT: bp_figure = 3;
/// On a mesh: the triangle of `from`, `to` and `third`.
pub const BP_FIGURE_TRIANGLE: bp_figure = 4;

/// What a shape stands for. Later versions may add more, so pass over others. One of `BP_TAG_*`.
pub type bp_tag = u32;
/// Part of the region whose number is `id`.
pub const BP_TAG_REGION: bp_tag = 0;
/// Walls.
pub const BP_TAG_WALL: bp_tag = 1;
/// Floor of a price, `value`, other than 1, or of a kind, `id`, other than plain.
pub const BP_TAG_GROUND: bp_tag = 2;
/// A tile whose price a profile changes by `value`.
pub const BP_TAG_INFLUENCE: bp_tag = 3;
/// An edge of the gate graph.
pub const BP_TAG_GRAPH: bp_tag = 4;
/// The gate `id` is open, and taken to be.
pub const BP_TAG_OPEN: bp_tag = 5;
/// The gate `id` is closed, and taken to be.
pub const BP_TAG_CLOSED: bp_tag = 6;
/// The gate `id` is closed, but the character takes it to be open.
pub const BP_TAG_THINKS_OPEN: bp_tag = 7;
/// The gate `id` is open or gone, but the character takes it to be closed.
pub const BP_TAG_THINKS_CLOSED: bp_tag = 8;
/// The key whose number is `id`.
pub const BP_TAG_KEY: bp_tag = 9;
/// The object `id`.
pub const BP_TAG_OBJECT: bp_tag = 10;
/// Where the character last saw the object or agent `id`.
pub const BP_TAG_LAST_SEEN: bp_tag = 11;
/// A stretch between two crossings of agent `id`'s route.
pub const BP_TAG_ROUTE: bp_tag = 12;
/// A stretch of the path that agent `id` has left.
pub const BP_TAG_PATH: bp_tag = 13;
/// The agent `id`.
pub const BP_TAG_AGENT: bp_tag = 14;
/// A fence. `value` is 1 if it is transparent.
pub const BP_TAG_FENCE: bp_tag = 15;
/// Tiles that the agent `id` has in sight.
pub const BP_TAG_SIGHT: bp_tag = 16;
/// On a mesh: a triangle of the polygon whose number is `id`.
pub const BP_TAG_FLOOR: bp_tag = 17;
/// On a mesh: an edge at which it ends.
pub const BP_TAG_RIM: bp_tag = 18;
/// On a mesh: part of the priced area `id`.
pub const BP_TAG_AREA: bp_tag = 19;
/// Tiles that the character has not seen.
pub const BP_TAG_UNEXPLORED: bp_tag = 20;
/// A place where the character thinks that agent `id` may be by now. `value` is 1 for the
/// likeliest, and less for the others.
pub const BP_TAG_LIKELY: bp_tag = 21;

/// Whether a gate can be passed. One of `BP_STATE_*`.
pub type bp_state = u32;
/// Anyone can pass.
pub const BP_STATE_OPEN: bp_state = 0;
/// Nobody can pass, except by opening a door under its rules.
pub const BP_STATE_CLOSED: bp_state = 1;
/// Only in results: the belief set knows nothing of the gate.
pub const BP_STATE_UNKNOWN: bp_state = 2;

/// The shape of a gate. One of `BP_GATE_*`.
pub type bp_gate_shape = u32;
/// A run of portals between two regions.
pub const BP_GATE_BORDER: bp_gate_shape = 0;
/// A door that is part of the level: everyone knows that it is there.
pub const BP_GATE_DOOR: bp_gate_shape = 1;
/// A door added during play, such as a crate: only those who have seen it know of it.
pub const BP_GATE_OBSTACLE: bp_gate_shape = 2;
/// A ladder, a teleporter or a ledge.
pub const BP_GATE_LINK: bp_gate_shape = 3;

/// Why a call was refused. `BP_OK`, or one of `BP_ERROR_*`.
pub type bp_result = i32;
/// A pointer that the call needs is null, or is not aligned for its type.
pub const BP_ERROR_POINTER: bp_result = 1;
/// An argument makes no sense, such as a price that is not a positive number.
pub const BP_ERROR_INVALID: bp_result = 2;
/// A tile or a position lies off the map, or a point off the mesh.
pub const BP_ERROR_OFF_MAP: bp_result = 3;
/// A handle is null, stale, or of another kind or world.
pub const BP_ERROR_HANDLE: bp_result = 4;
/// The buffer is too small. The count holds the capacity needed, and nothing is lost.
pub const BP_ERROR_BUFFER_TOO_SMALL: bp_result = 5;
/// One of the library's limits would be passed.
pub const BP_ERROR_LIMIT: bp_result = 6;
/// A text or a file cannot be read.
pub const BP_ERROR_FORMAT: bp_result = 7;
/// A save is damaged, or belongs to another level.
pub const BP_ERROR_CORRUPT: bp_result = 8;
/// A save, a def or a binding comes from a newer version of the library.
pub const BP_ERROR_VERSION: bp_result = 9;
/// The call does not fit the present state, such as an edit in the middle of a step.
pub const BP_ERROR_STATE: bp_result = 10;
/// The library met a bug of its own. The world that the call named is now poisoned.
pub const BP_ERROR_PANIC: bp_result = 11;
/// An earlier call on this world met a bug. All that is left to do is to destroy it.
pub const BP_ERROR_POISONED: bp_result = 12;

/// Which handles `bp_world_list` gives. One of `BP_LIST_*`.
pub type bp_list = u32;
/// Every gate that has not been removed: borders, doors, obstacles, then links.
pub const BP_LIST_GATES: bp_list = 0;
/// The borders between regions.
pub const BP_LIST_BORDERS: bp_list = 1;
/// The level's doors.
pub const BP_LIST_DOORS: bp_list = 2;
/// The obstacles.
pub const BP_LIST_OBSTACLES: bp_list = 3;
/// The links.
pub const BP_LIST_LINKS: bp_list = 4;
/// The agents.
pub const BP_LIST_AGENTS: bp_list = 5;
/// The belief sets, agents' own included.
pub const BP_LIST_BELIEFS: bp_list = 6;
/// The classes that were added.
pub const BP_LIST_CLASSES: bp_list = 7;
/// The smart objects.
pub const BP_LIST_OBJECTS: bp_list = 8;
/// The profiles.
pub const BP_LIST_PROFILES: bp_list = 9;
/// On a mesh: the priced areas.
pub const BP_LIST_AREAS: bp_list = 10;

/// The tiles that a smart object covers, around its own. One of `BP_AREA_*`.
pub type bp_area = u32;
/// All within `radius`.
pub const BP_AREA_DISC: bp_area = 0;
/// All within `half_size` columns and rows.
pub const BP_AREA_RECTANGLE: bp_area = 1;
/// The part of the disc that lies within `angle` around `facing`.
pub const BP_AREA_CONE: bp_area = 2;
/// The host's own `weights`.
pub const BP_AREA_WEIGHTS: bp_area = 3;

/// How an object's cover fades towards the edge of its area. One of `BP_FALLOFF_*`.
pub type bp_falloff = u32;
/// It is 1 throughout.
pub const BP_FALLOFF_NONE: bp_falloff = 0;
/// It is 1 - distance / radius. The host's own weights are left as they are.
pub const BP_FALLOFF_LINEAR: bp_falloff = 1;

/// How a door's volume sits on a mesh. One of `BP_FIT_*`.
pub type bp_fit = u32;
/// It closes a way from wall to wall.
pub const BP_FIT_SPANS: bp_fit = 0;
/// It touches no ground, so it bars nothing.
pub const BP_FIT_MISSES: bp_fit = 1;
/// There is ground on both sides of it, but none through it. Bake the mesh with the door open.
pub const BP_FIT_BAKED_SHUT: bp_fit = 2;
/// The ground leads round one of its ends.
pub const BP_FIT_LEAVES_GAP: bp_fit = 3;

/// What a query without a belief set takes the gates to be. One of `BP_KNOWLEDGE_*`.
pub type bp_knowledge = u32;
/// What they are, as any other pathfinder would.
pub const BP_KNOWLEDGE_TRUTH: bp_knowledge = 0;
/// What a character that has seen nothing assumes.
pub const BP_KNOWLEDGE_NOTHING: bp_knowledge = 1;

/// How hard a search tries. One of `BP_MODE_*`.
pub type bp_mode = u32;
/// Within about 1% of the cheapest path, and much faster.
pub const BP_MODE_FAST: bp_mode = 0;
/// A cheapest path.
pub const BP_MODE_EXACT: bp_mode = 1;

/// How a character feels about gates that it knows nothing of. One of `BP_DISPOSITION_*`.
pub type bp_disposition = u32;
/// It assumes that they are open.
pub const BP_DISPOSITION_OPTIMIST: bp_disposition = 0;
/// It pays a surcharge for each, so it keeps to gates that it has seen open.
pub const BP_DISPOSITION_CAUTIOUS: bp_disposition = 1;
/// It pays a surcharge for each gate that it knows, so it tries the others.
pub const BP_DISPOSITION_EXPLORER: bp_disposition = 2;

/// Which tiles of a path are given. One of `BP_FORM_*`.
pub type bp_form = u32;
/// Every tile from the start to the end.
pub const BP_FORM_TILES: bp_form = 0;
/// The start, every tile at which the path turns or a link or a key lies on it, and the end.
pub const BP_FORM_CORNERS: bp_form = 1;
/// Waypoints at any angle, for a character that moves freely. The line from each tile's centre to
/// the next touches no wall or shut gate, and costs no more than the steps that it replaces.
pub const BP_FORM_ANY_ANGLE: bp_form = 2;
/// None: only the status and the cost are wanted.
pub const BP_FORM_NONE: bp_form = 3;

/// How far a plan gets. One of `BP_PLAN_*`.
pub type bp_plan_status = u32;
/// To the goal.
pub const BP_PLAN_COMPLETE: bp_plan_status = 0;
/// As near to the goal as there is a way. Only if the query asked for that.
pub const BP_PLAN_PARTIAL: bp_plan_status = 1;
/// Nowhere: there is no way, as far as the character knows.
pub const BP_PLAN_UNREACHABLE: bp_plan_status = 2;

/// Why a plan does not reach its goal. One of `BP_REASON_*`.
pub type bp_reason = u32;
/// It does reach it.
pub const BP_REASON_NONE: bp_reason = 0;
/// The character cannot stand on the goal: it is a wall, too narrow, barred or shut.
pub const BP_REASON_GOAL_BLOCKED: bp_reason = 1;
/// No way leads there.
pub const BP_REASON_NO_WAY: bp_reason = 2;
/// The character is too deep inside a wall or an obstacle to get out.
pub const BP_REASON_WALLED_IN: bp_reason = 3;
/// The start lies farther from the mesh than the snap distance.
pub const BP_REASON_START_OFF_MESH: bp_reason = 4;
/// The goal does.
pub const BP_REASON_GOAL_OFF_MESH: bp_reason = 5;

/// What an engine's physics finds at a survey's probe. One of `BP_CONTACT_*`.
pub type bp_contact = u32;
/// Nothing.
pub const BP_CONTACT_CLEAR: bp_contact = 0;
/// A collider that overlaps some or all of it.
pub const BP_CONTACT_TOUCHED: bp_contact = 1;
/// No collider's surface, but it lies wholly within a hollow one.
pub const BP_CONTACT_INSIDE: bp_contact = 2;

/// How far `bp_testbed_step` goes. One of `BP_TESTBED_UNTIL_*`.
pub type bp_testbed_until = u32;
/// One tick of the character: it perceives, plans if it must, and takes at most one step.
pub const BP_TESTBED_UNTIL_TICK: bp_testbed_until = 0;
/// Until a request ends.
pub const BP_TESTBED_UNTIL_REQUEST: bp_testbed_until = 1;
/// Until a run ends.
pub const BP_TESTBED_UNTIL_RUN: bp_testbed_until = 2;

/// What a step of the testbed came to. Whatever has ended stays in view until the next step. One of
/// `BP_TESTBED_*`.
pub type bp_testbed_outcome = u32;
/// The request goes on.
pub const BP_TESTBED_WALKING: bp_testbed_outcome = 0;
/// The character arrived or gave up, and the run has more requests.
pub const BP_TESTBED_REQUEST_ENDED: bp_testbed_outcome = 1;
/// The run's last request ended, and its results can be read.
pub const BP_TESTBED_RUN_ENDED: bp_testbed_outcome = 2;
/// Every run had already ended, so nothing happened.
pub const BP_TESTBED_DONE: bp_testbed_outcome = 3;

/// Which tiles `bp_testbed_get_tiles` gives. One of `BP_TESTBED_TRACE_*`.
pub type bp_testbed_trace = u32;
/// Every tile that the character means to walk, from where it stands.
pub const BP_TESTBED_TRACE_PATH: bp_testbed_trace = 0;
/// Where it stands, where it means to cross each gate ahead, and its target.
pub const BP_TESTBED_TRACE_ROUTE: bp_testbed_trace = 1;
/// The edges of the gate graph, as two tiles each.
pub const BP_TESTBED_TRACE_GRAPH: bp_testbed_trace = 2;

/// Which text `bp_testbed_get_text` gives. One of `BP_TESTBED_TEXT_*`.
pub type bp_testbed_text = u32;
/// A line for the screen: the map, the configuration and the progress.
pub const BP_TESTBED_TEXT_CAPTION: bp_testbed_text = 0;
/// A line of CSV for each run that has ended.
pub const BP_TESTBED_TEXT_SUMMARY_CSV: bp_testbed_text = 1;
/// The name of map number `index`.
pub const BP_TESTBED_TEXT_MAP: bp_testbed_text = 2;
/// The name of configuration number `index`.
pub const BP_TESTBED_TEXT_CONFIG: bp_testbed_text = 3;
/// The map of run number `index`, which has ended.
pub const BP_TESTBED_TEXT_RUN_MAP: bp_testbed_text = 4;
/// The configuration of that run.
pub const BP_TESTBED_TEXT_RUN_CONFIG: bp_testbed_text = 5;
/// A name for that run's CSV file, safe on every system and unique in the batch.
pub const BP_TESTBED_TEXT_RUN_FILE_NAME: bp_testbed_text = 6;
/// That run's CSV: a line for each request, with the original testbed's columns first.
pub const BP_TESTBED_TEXT_RUN_CSV: bp_testbed_text = 7;

/// How a world is divided into regions. One of `BP_PARTITION_*`.
pub type bp_partition = u32;
/// The connected pieces of 32 x 32 squares. The fastest.
pub const BP_PARTITION_SECTORS: bp_partition = 0;
/// The paper's flood fill, which tends to find rooms.
pub const BP_PARTITION_FLOOD_FILL: bp_partition = 1;
/// Counter-based betweenness, which cuts where many paths pass.
pub const BP_PARTITION_BETWEENNESS: bp_partition = 2;
/// A designer's own `labels`. A label that is not connected is split.
pub const BP_PARTITION_LABELS: bp_partition = 3;

/// What a world's characters walk on. One of `BP_GROUND_*`.
pub type bp_ground = u32;
/// Tiles.
pub const BP_GROUND_TILES: bp_ground = 0;
/// A navigation mesh.
pub const BP_GROUND_MESH: bp_ground = 1;

/// What stands on an edge. One of `BP_FENCE_*`.
pub type bp_fence_state = u32;
/// A fence that stops steps and sight, like a thin wall.
pub const BP_FENCE_OPAQUE: bp_fence_state = 0;
/// A fence that stops steps only, like a railing or a window.
pub const BP_FENCE_TRANSPARENT: bp_fence_state = 1;
/// No fence.
pub const BP_FENCE_ABSENT: bp_fence_state = 2;

/// What an edit does to its tile. One of `BP_EDIT_*`.
pub type bp_edit_action = u32;
/// Makes a wall into clear floor, with the price and the kind that it was last given.
pub const BP_EDIT_DIG: bp_edit_action = 0;
/// Makes an opaque wall.
pub const BP_EDIT_WALL: bp_edit_action = 1;
/// Sets the price.
pub const BP_EDIT_PRICE: bp_edit_action = 2;
/// Sets the kind.
pub const BP_EDIT_KIND: bp_edit_action = 3;
/// Makes the tile block sight, like tall grass.
pub const BP_EDIT_OPAQUE: bp_edit_action = 4;
/// Lets sight through the tile, like a chasm or a grate.
pub const BP_EDIT_TRANSPARENT: bp_edit_action = 5;

/// The planning that an agent has done for its current order.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_effort {
    /// How often it planned, whether or not it found a way or changed its path.
    pub plans: u64,
    /// How many searches that took. Forgetting adds to them.
    pub searches: u64,
    /// Nodes expanded in all.
    pub expansions: u64,
    /// Nodes expanded in the gate graph.
    pub gate_expansions: u64,
    /// The longest that an open list grew.
    pub peak_open: u64,
}

/// How an agent is now.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_agent_info {
    /// Its tile.
    pub at: bp_tile,
    /// Its centre in the host's coordinates. For a slow stepped agent it lies between two tiles.
    pub position: bp_point,
    /// The tile that it last stepped from.
    pub previous: bp_tile,
    /// How far it has come from `previous` to `at`, from 0 to 1, for the host to animate.
    pub progress: f32,
    /// Where it looks, with y growing downwards.
    pub facing: bp_point,
    /// How its order stands. One of `BP_STATUS_*`.
    pub status: bp_status,
    /// All that it has walked, at its own prices.
    pub walked: f64,
    /// What the rest of its path costs, as far as it knows.
    pub remaining: f64,
    /// Its belief set.
    pub beliefs: bp_beliefs,
    /// The gate at which it waits for `bp_agent_resume`. If there is none, null.
    pub waiting_at: bp_gate,
    /// The host's own 64 bits.
    pub user_data: u64,
    /// The planning done for its current order.
    pub effort: bp_effort,
    /// How far it moved in the last tick, in the host's coordinates.
    pub velocity: bp_point,
    /// 0 in this version.
    pub reserved: [u32; 10],
}

/// How an agent is now.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_agent_info {
    /// Where it stands.
    pub at: bp_point3,
    /// Where the host should show it.
    pub position: bp_point3,
    /// The point that it last stepped from.
    pub previous: bp_point3,
    /// How far it has come from `previous` to `at`, from 0 to 1, for the host to animate.
    pub progress: f32,
    /// Where it looks, as x and z.
    pub facing: bp_point,
    /// How its order stands. One of `BP_STATUS_*`.
    pub status: bp_status,
    /// 0 in this version.
    pub reserved_before_walked: u32,
    /// All that it has walked, at its own prices.
    pub walked: f64,
    /// What the rest of its path costs, as far as it knows.
    pub remaining: f64,
    /// Its belief set.
    pub beliefs: bp_beliefs,
    /// The gate at which it waits for `bp_agent_resume`. If there is none, null.
    pub waiting_at: bp_gate,
    /// The host's own 64 bits.
    pub user_data: u64,
    /// The planning done for its current order.
    pub effort: bp_effort,
    /// How far it moved in the last tick, as x and z.
    pub velocity: bp_point,
    /// 0 in this version.
    pub reserved: [u32; 16],
}

/// Where an agent should head.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_waypoint {
    /// The next corner of its path, in the host's coordinates. If it is not `moving`, where it is.
    pub position: bp_point,
    /// Whether it has a path to walk, and does not wait at a gate.
    pub moving: u32,
    /// 0 in this version.
    pub reserved: [u32; 5],
}

/// Where an agent should head.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_waypoint {
    /// The next corner of its path. If it is not `moving`, where it is.
    pub position: bp_point3,
    /// Whether it has a path to walk, and does not wait at a gate.
    pub moving: u32,
    /// 0 in this version.
    pub reserved: [u32; 4],
}

/// Something that happened to an agent.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_event {
    /// What happened. One of `BP_EVENT_*`.
    pub kind: bp_event_kind,
    /// The key that it is about. If there is none, `BP_NONE`.
    pub key: bp_key,
    /// In which tick.
    pub tick: u64,
    /// To whom.
    pub agent: bp_agent,
    /// The agent's `user_data`.
    pub agent_data: u64,
    /// The gate that it is about. If there is none, null.
    pub gate: bp_gate,
    /// That gate's `user_data`, or 0.
    pub gate_data: u64,
    /// Where the agent was.
    pub at: bp_tile,
    /// The other agent that it is about. If there is none, null.
    pub other: bp_agent,
    /// For a noise: how much farther off the agent would still have heard it.
    pub loudness: f64,
    /// The tile that it is about: a noise's, a stop's, or where `other` was seen. Otherwise `at`.
    pub place: bp_tile,
    /// 0 in this version.
    pub reserved: [u32; 4],
}

/// Something that happened to an agent.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_event {
    /// What happened. One of `BP_EVENT_*`.
    pub kind: bp_event_kind,
    /// The key that it is about. If there is none, `BP_NONE`.
    pub key: bp_key,
    /// In which tick.
    pub tick: u64,
    /// To whom.
    pub agent: bp_agent,
    /// The agent's `user_data`.
    pub agent_data: u64,
    /// The gate that it is about. If there is none, null.
    pub gate: bp_gate,
    /// That gate's `user_data`, or 0.
    pub gate_data: u64,
    /// Where the agent was.
    pub at: bp_point3,
    /// 0 in this version.
    pub reserved_before_other: u32,
    /// The other agent that it is about. If there is none, null.
    pub other: bp_agent,
    /// For a noise: how much farther off the agent would still have heard it.
    pub loudness: f64,
    /// The point that it is about: a noise's, a stop's, or where `other` was seen. Otherwise `at`.
    pub place: bp_point3,
    /// 0 in this version.
    pub reserved: [u32; 3],
}

/// What a character believes about one gate.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_belief {
    /// The gate.
    pub gate: bp_gate,
    /// The state that it believes the gate to be in. One of `BP_STATE_*`.
    pub state: bp_state,
    /// How the character came to believe it. One of `BP_SOURCE_*`.
    pub source: bp_source,
    /// When the gate was seen so, by the world's clock. An old time may be rounded down.
    pub time: u64,
    /// Who told it. If there is none, null.
    pub teller: bp_agent,
    /// 0 in this version.
    pub reserved: [u32; 4],
}

/// Where an agent or a hidden object was last seen.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_sighting {
    /// When, by the world's clock.
    pub time: u64,
    /// Its tile.
    pub at: bp_tile,
    /// Whether it has been seen at all. If not, the other fields are 0.
    pub seen: u32,
    /// Whether a chaser has since found the place empty.
    pub gone: u32,
    /// Who told it. If there is none, null.
    pub teller: bp_agent,
    /// How that was learned. One of `BP_SOURCE_*`.
    pub source: bp_source,
    /// 0 in this version.
    pub reserved: u32,
}

/// Where an agent or a hidden object was last seen.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_sighting {
    /// When, by the world's clock.
    pub time: u64,
    /// Where it was.
    pub at: bp_point3,
    /// Whether it has been seen at all. If not, the other fields are 0.
    pub seen: u32,
    /// Whether a chaser has since found the place empty.
    pub gone: u32,
    /// 0 in this version.
    pub reserved_before_teller: u32,
    /// Who told it. If there is none, null.
    pub teller: bp_agent,
    /// How that was learned. One of `BP_SOURCE_*`.
    pub source: bp_source,
    /// 0 in this version.
    pub reserved: [u32; 3],
}

/// A place where a lost quarry may be by now.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_likely_place {
    /// The tile.
    pub at: bp_tile,
    /// How likely it is. Those of all places add up to 1.
    pub likelihood: f32,
    /// 0 in this version.
    pub reserved: [u32; 3],
}

/// A place where a lost quarry may be by now.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_likely_place {
    /// A point that stands for the ground round it.
    pub at: bp_point3,
    /// How likely it is. Those of all places add up to 1.
    pub likelihood: f32,
    /// 0 in this version.
    pub reserved: [u32; 2],
}

/// One belief, or want of one, that bends a path.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_cause {
    /// What it is about.
    pub topic: bp_topic,
    /// What is wrong with it. One of `BP_MISTAKE_*`.
    pub mistake: bp_mistake,
    /// Whether it was learned. If it is only an assumption, `time`, `teller` and `source` are 0.
    pub learned: u32,
    /// When it was seen, by the world's clock.
    pub time: u64,
    /// Who told it. If there is none, null.
    pub teller: bp_agent,
    /// Where it wrongly takes something to be.
    pub at: bp_tile,
    /// How it was come by. One of `BP_SOURCE_*`.
    pub source: bp_source,
    /// 0 in this version.
    pub reserved: u32,
}

/// One belief, or want of one, that bends a path.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_cause {
    /// What it is about.
    pub topic: bp_topic,
    /// What is wrong with it. One of `BP_MISTAKE_*`.
    pub mistake: bp_mistake,
    /// Whether it was learned. If it is only an assumption, `time`, `teller` and `source` are 0.
    pub learned: u32,
    /// When it was seen, by the world's clock.
    pub time: u64,
    /// Who told it. If there is none, null.
    pub teller: bp_agent,
    /// Where it wrongly takes something to be.
    pub at: bp_point3,
    /// How it was come by. One of `BP_SOURCE_*`.
    pub source: bp_source,
    /// 0 in this version.
    pub reserved: [u32; 4],
}

/// What a character expects, beside the truth.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_explanation {
    /// What the character expects its path to cost. If there is none, infinity.
    pub believed_cost: f64,
    /// What the path under the truth costs. If there is none, infinity.
    pub true_cost: f64,
    /// 0 in this version.
    pub reserved: [u32; 4],
}

/// What a character expects, beside the truth.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_explanation {
    /// What the character expects its path to cost. If there is none, infinity.
    pub believed_cost: f64,
    /// What the path under the truth costs. If there is none, infinity.
    pub true_cost: f64,
    /// 0 in this version.
    pub reserved: [u32; 4],
}

/// A tile as a belief set remembers it. If it is unexplored, this is what the set assumes.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_known_tile {
    /// The tile.
    pub tile: bp_tile,
    /// Whether the set has seen it, and sees it now. One of `BP_FOG_*`.
    pub fog: bp_fog,
    /// What a straight step onto it costs: infinity for a wall.
    pub price: f32,
    /// Its kind.
    pub kind: u32,
    /// Whether it blocks sight.
    pub opaque: u32,
    /// What stands on its east side. One of `BP_FENCE_*`.
    pub fence_east: bp_fence_state,
    /// What stands on its south side. One of `BP_FENCE_*`.
    pub fence_south: bp_fence_state,
    /// What stands on its west side. One of `BP_FENCE_*`.
    pub fence_west: bp_fence_state,
    /// What stands on its north side. One of `BP_FENCE_*`.
    pub fence_north: bp_fence_state,
    /// 0 in this version.
    pub reserved: [u32; 2],
}

/// One thing to draw.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_shape {
    /// What it stands for. One of `BP_TAG_*`.
    pub tag: bp_tag,
    /// Its geometry. One of `BP_FIGURE_*`.
    pub figure: bp_figure,
    /// Its first tile.
    pub from: bp_tile,
    /// Its last tile.
    pub to: bp_tile,
    /// A handle's bits or a number, as the tag says.
    pub id: u64,
    /// A quantity, as the tag says. For a gate, 1 if its state is known and 0 if it is assumed.
    pub value: f32,
    /// 0 in this version.
    pub reserved: u32,
}

/// One thing to draw.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_shape {
    /// What it stands for. One of `BP_TAG_*`.
    pub tag: bp_tag,
    /// Its geometry. One of `BP_FIGURE_*`.
    pub figure: bp_figure,
    /// Its first point.
    pub from: bp_point3,
    /// Its second point.
    pub to: bp_point3,
    /// A handle's bits or a number, as the tag says.
    pub id: u64,
    /// A quantity, as the tag says. For a gate, 1 if its state is known and 0 if it is assumed.
    pub value: f32,
    /// A triangle's third corner.
    pub third: bp_point3,
    /// 0 in this version.
    pub reserved: [u32; 4],
}

/// The truth about a gate.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_gate_info {
    /// Its shape. One of `BP_GATE_*`.
    pub shape: bp_gate_shape,
    /// Whether it is open now. One of `BP_STATE_*`.
    pub state: bp_state,
    /// What those who have not seen it assume. One of `BP_STATE_*`.
    pub assumed: bp_state,
    /// Whether it is a door that has been removed, which somebody may still believe in.
    pub removed: u32,
    /// The regions on the two sides of a border. If there is none, `BP_NONE`.
    pub regions: [u32; 2],
    /// The key that a door needs. If there is none, `BP_NONE`.
    pub key: bp_key,
    /// How many tiles `bp_gate_get_tiles` gives.
    pub tile_count: u32,
    /// The host's own 64 bits.
    pub user_data: u64,
    /// Whether it lies on edges, as a border does and a door may.
    pub on_edges: u32,
    /// Whether it is a door that has been locked.
    pub locked: u32,
    /// 0 in this version.
    pub reserved: [u32; 10],
}

/// The truth about a gate.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_gate_info {
    /// Its shape. One of `BP_GATE_*`.
    pub shape: bp_gate_shape,
    /// Whether it is open now. One of `BP_STATE_*`.
    pub state: bp_state,
    /// What those who have not seen it assume. One of `BP_STATE_*`.
    pub assumed: bp_state,
    /// Whether it is a door that has been removed, which somebody may still believe in.
    pub removed: u32,
    /// The key that a door needs. If there is none, `BP_NONE`.
    pub key: bp_key,
    /// 0 in this version.
    pub reserved_before_user_data: u32,
    /// The host's own 64 bits.
    pub user_data: u64,
    /// How many points `bp_mesh_gate_get_points` gives.
    pub point_count: u32,
    /// The lowest height of a door or an obstacle: minus infinity if it reaches through every
    /// floor.
    pub low: f32,
    /// Its highest: infinity if it reaches through every floor.
    pub high: f32,
    /// Whether it is a door that has been locked.
    pub locked: u32,
    /// 0 in this version.
    pub reserved: [u32; 10],
}

/// A key that lies on a tile.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_placed_key {
    /// The key.
    pub key: bp_key,
    /// The tile.
    pub at: bp_tile,
}

/// A key that lies on the mesh.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_placed_key {
    /// The key.
    pub key: bp_key,
    /// Where it lies.
    pub at: bp_point3,
}

/// The truth about a smart object.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_object_info {
    /// Its tile.
    pub at: bp_tile,
    /// The agent that it moves with. If there is none, null.
    pub attached_to: bp_agent,
    /// The host's own 64 bits.
    pub user_data: u64,
    /// Whether it counts only once seen.
    pub hidden: u32,
    /// 0 in this version.
    pub reserved: [u32; 3],
}

/// The truth about a smart object.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_object_info {
    /// Where it is.
    pub at: bp_point3,
    /// 0 in this version.
    pub reserved_before_attached_to: u32,
    /// The agent that it moves with. If there is none, null.
    pub attached_to: bp_agent,
    /// The host's own 64 bits.
    pub user_data: u64,
    /// Whether it counts only once seen.
    pub hidden: u32,
    /// 0 in this version.
    pub reserved: [u32; 5],
}

/// An object's place in one layer of a profile.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_member {
    /// The object.
    pub object: bp_object,
    /// The layer, by its place in the list.
    pub layer: u32,
    /// How much of the layer's concern the object raises.
    pub beta: f32,
}

/// What one object adds to a path's cost through one layer.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_cost_share {
    /// The object.
    pub object: bp_object,
    /// What it adds through that layer, in tiles. Attraction is negative.
    pub cost: f64,
    /// The profile's layer, by its place in the list.
    pub layer: u32,
    /// 0 in this version.
    pub reserved: u32,
}

/// A priced area.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_area_info {
    /// What a unit of length costs there. If there is none, -1.
    pub price: f32,
    /// The kind of its ground. If there is none, `BP_NONE`.
    pub kind: u32,
    /// Its lowest height: minus infinity if it reaches through every floor.
    pub low: f32,
    /// Its highest: infinity if it reaches through every floor.
    pub high: f32,
    /// 0 in this version.
    pub reserved: [u32; 4],
}

/// Where a straight walk along a mesh ends.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_ray_hit {
    /// Whether it gets to its goal.
    pub reached: u32,
    /// How far it gets: to its goal, or to where it touches what stops it.
    pub end: bp_point3,
    /// The x and z of the unit normal of what stopped it, towards the walker. Zero if nothing did.
    pub normal: bp_point,
    /// The door or obstacle that stopped it. If there is none, null.
    pub gate: bp_gate,
    /// The end as a place to stand on or walk to: a hair short of a door, an obstacle or an area.
    pub stop: bp_point3,
    /// 0 in this version.
    pub reserved: [u32; 5],
}

/// A mesh at a glance.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_info {
    /// Its area, seen from above.
    pub area: f64,
    /// The number of its polygons.
    pub polygons: u32,
    /// Whether all of it lies at one height.
    pub is_flat: u32,
    /// The height of the character that it was baked for. If there is none, -1.
    pub height: f32,
    /// The lowest corner of the box round it.
    pub low: bp_point3,
    /// The highest.
    pub high: bp_point3,
    /// 0 in this version.
    pub reserved: [u32; 9],
}

/// What a search found, apart from the tiles.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_plan {
    /// How far it gets. One of `BP_PLAN_*`.
    pub status: bp_plan_status,
    /// Why it does not reach its goal. One of `BP_REASON_*`.
    pub reason: bp_reason,
    /// The cost of its steps at the character's own prices: infinity if there is no path.
    pub cost: f64,
    /// How many nodes the search expanded in all. Budgets count these.
    pub expansions: u64,
    /// How many of them were nodes of the gate graph.
    pub gate_expansions: u64,
    /// The number of its tiles, in the form that was asked for.
    pub tile_count: u32,
    /// The longest that the search's open list grew.
    pub peak_open: u32,
    /// 0 in this version.
    pub reserved: [u32; 6],
}

/// What a search found, apart from the points.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_plan {
    /// How far it gets. One of `BP_PLAN_*`.
    pub status: bp_plan_status,
    /// Why it does not reach its goal. One of `BP_REASON_*`.
    pub reason: bp_reason,
    /// The cost of its steps at the character's own prices: infinity if there is no path.
    pub cost: f64,
    /// How many nodes the search expanded in all. Budgets count these.
    pub expansions: u64,
    /// The number of its points: its start, its corners and its end.
    pub point_count: u32,
    /// The longest that the search's open list grew.
    pub peak_open: u32,
    /// 0 in this version.
    pub reserved: [u32; 8],
}

/// Where a route passes a gate.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_crossing {
    /// The border, the door that is entered, or the link.
    pub gate: bp_gate,
    /// The tile before it.
    pub from: bp_tile,
    /// The tile after it.
    pub to: bp_tile,
    /// 0 in this version.
    pub reserved: [u32; 2],
}

/// Where a route passes a gate.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_crossing {
    /// The border, the door that is entered, or the link.
    pub gate: bp_gate,
    /// The point before it.
    pub from: bp_point3,
    /// The point after it.
    pub to: bp_point3,
    /// 0 in this version.
    pub reserved: [u32; 4],
}

/// The gates on the way, without the tiles in between: for a host that walks each leg itself.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_route {
    /// How far it gets. One of `BP_PLAN_*`.
    pub status: bp_plan_status,
    /// Where it ends: at its start if there is no way.
    pub end: bp_tile,
    /// 0 in this version.
    pub reserved: [u32; 5],
    /// The cost through its crossings, which is at least that of the smoothed path. If there is
    /// none, infinity.
    pub cost: f64,
}

/// The gates on the way, without the corners in between: for a host that walks each leg itself.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_mesh_route {
    /// How far it gets. One of `BP_PLAN_*`.
    pub status: bp_plan_status,
    /// Where it ends: at its start if there is no way.
    pub end: bp_point3,
    /// The cost through its crossings, which is at least that of the smoothed path. If there is
    /// none, infinity.
    pub cost: f64,
    /// 0 in this version.
    pub reserved: [u32; 6],
}

/// A tile in range.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_reached {
    /// The tile.
    pub tile: bp_tile,
    /// The cost of reaching it.
    pub cost: f64,
    /// 0 in this version.
    pub reserved: [u32; 2],
}

/// One move of a real-time search, from `bp_learn_move`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_learned_move {
    /// Arrived if `to` is a goal, unreachable if there is no way, and otherwise moving. One of
    /// `BP_STATUS_*`.
    pub status: bp_status,
    /// The tile to move to. It is the start if there is no move to make.
    pub to: bp_tile,
    /// How many tiles were expanded. It is never more than the lookahead.
    pub expansions: u32,
    /// What the move costs.
    pub cost: f64,
    /// How many values were raised.
    pub updates: u32,
    /// 0 in this version.
    pub reserved: u32,
}

/// One walk from a start to a goal by real-time search, from `bp_learn_trial`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_learned_trial {
    /// Arrived or unreachable, or given up if it needs more learned values than a world may hold,
    /// or too many moves. One of `BP_STATUS_*`.
    pub status: bp_status,
    /// The most tiles that it expanded for one move.
    pub max_expansions: u32,
    /// All that it walked.
    pub cost: f64,
    /// How many moves it made.
    pub moves: u64,
    /// How many times a value was raised. With none, the walk was a cheapest one.
    pub updates: u64,
    /// 0 in this version.
    pub reserved: [u32; 4],
}

/// Where a map lies in an engine's space: on any plane, turned, stretched or isometric. On the map,
/// tile (x, y) covers the points from (x, y) to (x + 1, y + 1).
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_space {
    /// The top left corner of tile (0, 0).
    pub origin: bp_point3,
    /// The step from one column to the next.
    pub right: bp_point3,
    /// The step from one row to the next. Heights run along the cross product of `right` and this.
    pub down: bp_point3,
}

/// A box in an engine's space, turned in any way.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_cuboid {
    /// Its middle.
    pub centre: bp_point3,
    /// One whole side.
    pub x: bp_point3,
    /// Another.
    pub y: bp_point3,
    /// The third, which is zero for a flat box.
    pub z: bp_point3,
}

/// How far the experiment has come, and where its character is.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_testbed_info {
    /// The requests of this run that have ended.
    pub request: u32,
    /// The requests in this run.
    pub requests: u32,
    /// The runs that have ended.
    pub run: u32,
    /// The runs in the batch.
    pub runs: u32,
    /// The share of this run that is done, from 0 to 1.
    pub of_run: f32,
    /// The share of the batch that is done, from 0 to 1.
    pub of_batch: f32,
    /// Where the character stands.
    pub position: bp_tile,
    /// Where it has been sent.
    pub target: bp_tile,
    /// The character, in the world of `bp_testbed_clone_world`.
    pub agent: bp_agent,
    /// The number of maps.
    pub maps: u32,
    /// The number of configurations.
    pub configs: u32,
    /// 0 in this version.
    pub reserved: [u32; 2],
}

/// A gate as it is, and as the character takes it to be.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_testbed_gate {
    /// Its handle in this run's world.
    pub gate: bp_gate,
    /// A tile of its centre portal.
    pub centre: bp_tile,
    /// The truth.
    pub open: u32,
    /// Whether the character would plan through it.
    pub believed_open: u32,
    /// Whether the character remembers seeing it. If not, it assumes that it is open.
    pub seen: u32,
    /// 0 in this version.
    pub reserved: u32,
}

/// The paper's measures of one run.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_testbed_summary {
    /// The number of gates on the map.
    pub gates: u32,
    /// The number of requests.
    pub requests: u32,
    /// The share of requests on which the character and the omniscient planner agree about success.
    pub precision: f64,
    /// The share of the solvable requests on which the character arrived, or 1 if there were none.
    pub success_when_solvable: f64,
    /// The share of requests that had a path.
    pub solvable: f64,
    /// Plans for the mean request.
    pub plans_per_request: f64,
    /// Nodes expanded for the mean request: the paper's total effort.
    pub effort_per_request: f64,
    /// Nodes expanded for the mean plan.
    pub effort_per_plan: f64,
    /// Nodes that the omniscient planner expanded for the mean request, which is one plan.
    pub omniscient_effort: f64,
    /// `effort_per_plan` over `omniscient_effort`, or 1 if the latter is 0.
    pub effort_per_plan_ratio: f64,
    /// The memory that the character's beliefs took at the end, times included.
    pub belief_bytes: u64,
    /// 0 in this version.
    pub reserved: [u32; 8],
}

/// What an onlooker makes of one character over a run.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_testbed_measures {
    /// The requests on which its trail changed when only gates that it had not observed did.
    pub clairvoyance: u32,
    /// Its walks up to a gate that it had last seen closed, and that still was.
    pub amnesia: u32,
    /// How often in the mean request it saw gates and then turned sharply, or stopped short.
    pub rethinks_per_request: f64,
    /// How far it walked against the omniscient character, on the requests where all three arrived.
    pub distance_ratio: f64,
    /// 0 in this version.
    pub reserved: [u32; 4],
}

/// Three characters on the same requests: those of the belief-driven one's run.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_testbed_believability {
    /// A character that plans under the truth.
    pub omniscient: bp_testbed_measures,
    /// A character whose beliefs are cleared at each request.
    pub memoryless: bp_testbed_measures,
    /// The paper's character.
    pub belief_driven: bp_testbed_measures,
}

/// A world at a glance. The fields of the other ground are 0.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_world_info {
    /// The top left tile.
    pub origin: bp_tile,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// The neighbours that a step can reach: 4 or 8.
    pub moves: u32,
    /// The number of regions.
    pub regions: u32,
    /// How many steps the world has taken.
    pub tick: u64,
    /// The time that beliefs are stamped with: the tick, unless the host sets the clock.
    pub clock: u64,
    /// How many events wait to be polled.
    pub events: u32,
    /// How many values real-time search has learned.
    pub learned: u32,
    /// What its characters walk on. One of `BP_GROUND_*`.
    pub ground: bp_ground,
    /// The number of a mesh's polygons.
    pub polygons: u32,
    /// A mesh's area, seen from above.
    pub area: f64,
    /// How far off a mesh a point may lie, and still stand for the nearest point on it.
    pub snap: f32,
    /// 0 in this version.
    pub reserved: [u32; 7],
}

/// What a letter in a text map stands for.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_letter {
    /// The letter, as a Unicode code point.
    pub letter: u32,
    /// What a straight step onto its tiles costs. Infinity makes a wall.
    pub price: f32,
    /// The kind of its tiles, from 0 to 31.
    pub kind: u32,
    /// Whether its tiles block sight.
    pub opaque: u32,
}

/// The side that two neighbouring tiles share.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_edge {
    /// One of the tiles.
    pub a: bp_tile,
    /// The other.
    pub b: bp_tile,
}

/// A wall on the edge between two neighbouring tiles. It stops the step across it, diagonal steps
/// past its ends, and large characters that would straddle it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_fence {
    /// The tile on one side.
    pub a: bp_tile,
    /// The tile on the other.
    pub b: bp_tile,
    /// What stands between them. One of `BP_FENCE_*`.
    pub state: bp_fence_state,
}

/// A change to one tile.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_edit {
    /// What is done. One of `BP_EDIT_*`.
    pub action: bp_edit_action,
    /// The tile that changes.
    pub tile: bp_tile,
    /// For `BP_EDIT_PRICE`: what a straight step onto the tile costs.
    pub price: f32,
    /// For `BP_EDIT_KIND`: the kind, from 0 to 31.
    pub kind: u32,
}

/// What everyone knows about a tile.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_tile_info {
    /// What a straight step onto it costs: infinity for a wall.
    pub price: f32,
    /// Its kind.
    pub kind: u32,
    /// Whether it blocks sight.
    pub opaque: u32,
    /// Its region, or `BP_NONE` for a wall.
    pub region: u32,
    /// 0 in this version.
    pub reserved: [u32; 2],
}

/// An agent, for `bp_agent_add`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_agent_def {
    /// Set by `bp_agent_def_init`.
    pub struct_size: u32,
    /// Its tile: the top left one, if it is large.
    pub at: bp_tile,
    /// Who moves it. Default stepped. One of `BP_DRIVE_*`.
    pub drive: bp_drive,
    /// How it perceives. By default it sees 8 tiles. Default sight. One of `BP_PERCEPTION_*`.
    pub perception: bp_perception,
    /// How far it sees: Euclidean and inclusive. In tiles. Default 8.
    pub sight: f32,
    /// How far it perceives by regions. 1 is its own region. Default 1.
    pub radius: u32,
    /// The width of its cone of sight. In degrees. Default 360.
    pub view_angle: f32,
    /// Where it looks, with y growing downwards. Moving turns it, unless the host reports its
    /// position. Default (1, 0).
    pub facing: bp_point,
    /// The belief set that it shares with its team. Without one, it gets one of its own. Default
    /// null: it is not set.
    pub beliefs: bp_beliefs,
    /// How it moves. Without a class it has size 1, and pays every tile's own price. Default null:
    /// it is not set.
    pub class_id: bp_class,
    /// Its tastes. Default null: it is not set.
    pub profile: bp_profile,
    /// How long it trusts that a gate is shut. When a plan fails, older beliefs are dropped, and
    /// with no way left it waits this long before it goes to look again. If set, it is by the
    /// world's clock, and `BP_UNLIMITED` never forgets. Otherwise it is 600 ticks, whatever the
    /// clock. Default `BP_DEFAULT_MEMORY`: it is not set.
    pub memory: u64,
    /// If plans still fail, the window shrinks down to this. Without it, it stays at `memory`.
    /// Default `BP_UNLIMITED`: it is not set.
    pub min_memory: u64,
    /// The host's own 64 bits, which events return and saves keep.
    pub user_data: u64,
    /// Whether old beliefs are dropped before every plan, not only after one fails.
    pub forgets_early: u32,
    /// If above 0, it gives up for good rather than make more plans than this for one order,
    /// counting the first and those that a gate forced. With 0 it gives up once gates that had
    /// stopped it before have done so 30 times, and tries again later.
    pub max_plans: u32,
    /// Fast or exact plans. Default fast. One of `BP_MODE_*`.
    pub mode: bp_mode,
    /// How it feels about gates that it knows nothing of. An optimist assumes that they are open.
    /// The cautious prefers gates that it knows, and the explorer those that it does not. Default
    /// optimist. One of `BP_DISPOSITION_*`.
    pub disposition: bp_disposition,
    /// What the disposition adds for a gate. In tiles. Default 10.
    pub surcharge: f32,
    /// Whether others remember where they saw it. Being chased or fled from sets this.
    pub watched: u32,
    /// Whether it waits to be resumed before it opens or tries a door or takes a link, so that the
    /// host can play an animation.
    pub waits_at_gates: u32,
    /// For a stepped agent: steps a tick, from 0, which holds it still, to 1, or for a body any
    /// distance on plain floor. Default 1.
    pub pace: f32,
    /// For `bp_agent_advance`: tiles for each unit of time. Default 4.
    pub speed: f32,
    /// For an agent that the host moves: how near it must come to a waypoint. In tiles. Default
    /// 0.25.
    pub arrival_radius: f32,
    /// For an agent that the host moves: how far off its path it plans again. In tiles. Default 2.
    pub stray_distance: f32,
    /// Whether it takes up its tiles or its body's room, so that other solid agents must go round
    /// or wait.
    pub solid: u32,
    /// For a solid agent: whether it stands its ground while idle, rather than giving way.
    pub holds: u32,
    /// For a solid agent: for how long it may be held up before it says so. In ticks. Default 100.
    pub patience: u32,
    /// The number of items in `keys`.
    pub key_count: u32,
    /// Leave it 0.
    pub reserved: u32,
    /// The keys that it holds.
    pub keys: *const bp_key,
    /// For a body: by how much its velocity may change in a tick. Without it, there is no limit.
    /// Default -1: it is not set.
    pub acceleration: f32,
    /// For a body: how far it may turn in a tick. Without it, there is no limit. In degrees.
    /// Default -1: it is not set.
    pub turn_rate: f32,
    /// For a solid body: those with a lower priority keep out of its way.
    pub priority: u32,
    /// For a solid body: the layers that it is on, one bit for each. Default 1.
    pub avoidance_layers: u32,
    /// For a solid body: the layers whose bodies it avoids. Default 1.
    pub avoidance_mask: u32,
    /// Where its centre is, in the host's coordinates. It takes the place of `at`, and a body
    /// stands on that very point. Default infinite on both axes: it is not set.
    pub position: bp_point,
    /// For a stepped agent on tiles that has no body: whether a step takes as long as its length
    /// times its price, so that diagonals and mud are slow. It still takes at most one step a tick.
    pub pace_by_cost: u32,
    /// Whether it puts its belief set under fog, so that it knows only the terrain that it has
    /// seen. One that joins a set with fog has it anyway.
    pub fog: u32,
    /// What the set then takes an unseen tile to cost. Above 1, it prefers ground that it knows.
    /// Default 1.
    pub unseen_price: f32,
    /// Its side. Solid agents give way only to their own, and those of one side other than 0 do not
    /// spot each other.
    pub side: u32,
    /// How keen its ears are, up to 16: it hears a noise from so many times its reach. 0 is deaf.
    /// Default 1.
    pub hearing: f32,
    /// How far it sees all round, beside its cone. It never sees farther than its sight. In tiles.
    pub near_sight: f32,
    /// The share of their ranges within which others see it, from 0 to 1. Lower it for crouching or
    /// darkness. Default 1.
    pub visibility: f32,
    /// How far its eyes may turn in a tick. Without it, there is no limit. In degrees. Default -1:
    /// it is not set.
    pub gaze_rate: f32,
    /// Leave it 0.
    pub reserved_2: u32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_agent_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            at: Default::default(),
            drive: BP_DRIVE_STEPPED,
            perception: BP_PERCEPTION_SIGHT,
            sight: 8.0,
            radius: 1,
            view_angle: 360.0,
            facing: [1.0, 0.0].into(),
            beliefs: 0,
            class_id: 0,
            profile: 0,
            memory: BP_DEFAULT_MEMORY,
            min_memory: BP_UNLIMITED,
            user_data: 0,
            forgets_early: 0,
            max_plans: 0,
            mode: BP_MODE_FAST,
            disposition: BP_DISPOSITION_OPTIMIST,
            surcharge: 10.0,
            watched: 0,
            waits_at_gates: 0,
            pace: 1.0,
            speed: 4.0,
            arrival_radius: 0.25,
            stray_distance: 2.0,
            solid: 0,
            holds: 0,
            patience: 100,
            key_count: 0,
            reserved: 0,
            keys: ptr::null(),
            acceleration: -1.0,
            turn_rate: -1.0,
            priority: 0,
            avoidance_layers: 1,
            avoidance_mask: 1,
            position: bp_point::NONE,
            pace_by_cost: 0,
            fog: 0,
            unseen_price: 1.0,
            side: 0,
            hearing: 1.0,
            near_sight: 0.0,
            visibility: 1.0,
            gaze_rate: -1.0,
            reserved_2: 0,
        }
    }
}

/// An agent, for `bp_mesh_agent_add`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_mesh_agent_def {
    /// Set by `bp_mesh_agent_def_init`.
    pub struct_size: u32,
    /// Where it stands.
    pub at: bp_point3,
    /// Who moves it. Default stepped. One of `BP_DRIVE_*`.
    pub drive: bp_drive,
    /// How it perceives. By default it sees as far as 8. Default sight. One of `BP_PERCEPTION_*`.
    pub perception: bp_perception,
    /// How far it sees: Euclidean and inclusive. In the mesh's units. Default 8.
    pub sight: f32,
    /// How far it perceives by regions. 1 is its own region. Default 1.
    pub radius: u32,
    /// The width of its cone of sight. In degrees. Default 360.
    pub view_angle: f32,
    /// Where it looks, as x and z. Moving turns it, unless the host reports its position. Default
    /// (1, 0).
    pub facing: bp_point,
    /// Leave it 0.
    pub reserved: u32,
    /// The belief set that it shares with its team. Without one, it gets one of its own. Default
    /// null: it is not set.
    pub beliefs: bp_beliefs,
    /// How it moves. Without a class it pays the ground's own price. Default null: it is not set.
    pub class_id: bp_class,
    /// Its tastes. Default null: it is not set.
    pub profile: bp_profile,
    /// How long it trusts that a gate is shut. When a plan fails, older beliefs are dropped, and
    /// with no way left it waits this long before it goes to look again. If set, it is by the
    /// world's clock, and `BP_UNLIMITED` never forgets. Otherwise it is 600 ticks, whatever the
    /// clock. Default `BP_DEFAULT_MEMORY`: it is not set.
    pub memory: u64,
    /// If plans still fail, the window shrinks down to this. Without it, it stays at `memory`.
    /// Default `BP_UNLIMITED`: it is not set.
    pub min_memory: u64,
    /// The host's own 64 bits, which events return and saves keep.
    pub user_data: u64,
    /// Whether old beliefs are dropped before every plan, not only after one fails.
    pub forgets_early: u32,
    /// If above 0, it gives up for good rather than make more plans than this for one order,
    /// counting the first and those that a gate forced. With 0 it gives up once gates that had
    /// stopped it before have done so 30 times, and tries again later.
    pub max_plans: u32,
    /// Fast or exact plans. Default fast. One of `BP_MODE_*`.
    pub mode: bp_mode,
    /// How it feels about gates that it knows nothing of. An optimist assumes that they are open.
    /// The cautious prefers gates that it knows, and the explorer those that it does not. Default
    /// optimist. One of `BP_DISPOSITION_*`.
    pub disposition: bp_disposition,
    /// What the disposition adds for a gate. In the mesh's units. Default 10.
    pub surcharge: f32,
    /// Whether others remember where they saw it. Being chased or fled from sets this.
    pub watched: u32,
    /// Whether it waits to be resumed before it opens or tries a door or takes a link, so that the
    /// host can play an animation.
    pub waits_at_gates: u32,
    /// For a stepped agent: how far it walks on plain ground in a tick. Default 1.
    pub pace: f32,
    /// For `bp_mesh_agent_advance`: the distance for each unit of time. Default 4.
    pub speed: f32,
    /// For an agent that the host moves: how near it must come to a waypoint. In the mesh's units.
    /// Default 0.25.
    pub arrival_radius: f32,
    /// For an agent that the host moves: how far off its path it plans again. In the mesh's units.
    /// Default 2.
    pub stray_distance: f32,
    /// Whether it avoids other solid agents. Its class must have a body.
    pub solid: u32,
    /// For a solid agent: whether it stands its ground while idle, rather than giving way.
    pub holds: u32,
    /// For a solid agent: for how long it may be held up before it says so. In ticks. Default 100.
    pub patience: u32,
    /// The keys that it holds.
    pub keys: *const bp_key,
    /// The number of items in `keys`.
    pub key_count: u32,
    /// How far above its feet it sees from. Without it, 0.8 of the height that the mesh was baked
    /// for, or 1.6. Default -1: it is not set.
    pub eye_height: f32,
    /// How far above its feet others must have a clear view to see it. It has the same default.
    /// Default -1: it is not set.
    pub seen_height: f32,
    /// For a body: by how much its velocity may change in a tick. Without it, there is no limit.
    /// Default -1: it is not set.
    pub acceleration: f32,
    /// For a body: how far it may turn in a tick. Without it, there is no limit. In degrees.
    /// Default -1: it is not set.
    pub turn_rate: f32,
    /// For a solid body: those with a lower priority keep out of its way.
    pub priority: u32,
    /// For a solid body: the layers that it is on, one bit for each. Default 1.
    pub avoidance_layers: u32,
    /// For a solid body: the layers whose bodies it avoids. Default 1.
    pub avoidance_mask: u32,
    /// For a stepped agent on tiles that has no body: whether a step takes as long as its length
    /// times its price, so that diagonals and mud are slow. It still takes at most one step a tick.
    pub pace_by_cost: u32,
    /// Its side. Solid agents give way only to their own, and those of one side other than 0 do not
    /// spot each other.
    pub side: u32,
    /// How keen its ears are, up to 16: it hears a noise from so many times its reach. 0 is deaf.
    /// Default 1.
    pub hearing: f32,
    /// How far it sees all round, beside its cone. It never sees farther than its sight. In the
    /// mesh's units.
    pub near_sight: f32,
    /// The share of their ranges within which others see it, from 0 to 1. Lower it for crouching or
    /// darkness. Default 1.
    pub visibility: f32,
    /// How far its eyes may turn in a tick. Without it, there is no limit. In degrees. Default -1:
    /// it is not set.
    pub gaze_rate: f32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_mesh_agent_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            at: Default::default(),
            drive: BP_DRIVE_STEPPED,
            perception: BP_PERCEPTION_SIGHT,
            sight: 8.0,
            radius: 1,
            view_angle: 360.0,
            facing: [1.0, 0.0].into(),
            reserved: 0,
            beliefs: 0,
            class_id: 0,
            profile: 0,
            memory: BP_DEFAULT_MEMORY,
            min_memory: BP_UNLIMITED,
            user_data: 0,
            forgets_early: 0,
            max_plans: 0,
            mode: BP_MODE_FAST,
            disposition: BP_DISPOSITION_OPTIMIST,
            surcharge: 10.0,
            watched: 0,
            waits_at_gates: 0,
            pace: 1.0,
            speed: 4.0,
            arrival_radius: 0.25,
            stray_distance: 2.0,
            solid: 0,
            holds: 0,
            patience: 100,
            keys: ptr::null(),
            key_count: 0,
            eye_height: -1.0,
            seen_height: -1.0,
            acceleration: -1.0,
            turn_rate: -1.0,
            priority: 0,
            avoidance_layers: 1,
            avoidance_mask: 1,
            pace_by_cost: 0,
            side: 0,
            hearing: 1.0,
            near_sight: 0.0,
            visibility: 1.0,
            gaze_rate: -1.0,
        }
    }
}

/// What an agent is told to do, with `bp_agent_order`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_order_def {
    /// Set by `bp_order_def_init`.
    pub struct_size: u32,
    /// What it is about. One of `BP_TARGET_*`.
    pub target: bp_target,
    /// The goal.
    pub to: bp_tile,
    /// The quarry or the hunter. Default null: it is not set.
    pub other: bp_agent,
    /// Any tile within this many steps of the goal or the quarry will do, if that is in line of
    /// sight from there. For fleeing, how far the hunter must have to walk for the agent to be
    /// safe. Unless it is set, it is 0, and 24 for fleeing. Default `BP_NONE`: it is not set.
    pub within: u32,
    /// With no way to the goal, whether to go as near as there is one.
    pub partial: u32,
    /// The number of items in `tiles`.
    pub tile_count: u32,
    /// Leave it 0.
    pub reserved: u32,
    /// The goals to choose from, or the stops of a patrol.
    pub tiles: *const bp_tile,
    /// Whether `within` ignores walls and shut doors. A chaser must still perceive its quarry.
    pub through_walls: u32,
    /// The goal in the host's coordinates. It takes the place of the one tile to go to, and a body
    /// stops on that very point. Default infinite on both axes: it is not set.
    pub position: bp_point,
    /// For a chase: for how long it searches once the trail is lost. In ticks.
    pub search: u32,
    /// For a search: how far the quarry is taken to walk in a tick. Without it, as far as the
    /// searcher. In tiles. Default -1: it is not set.
    pub quarry_pace: f32,
    /// For a patrol: for how long it stands at each stop. In ticks.
    pub pause: u32,
    /// For a patrol: whether it turns back at the last stop, rather than go on to the first.
    pub to_and_fro: u32,
    /// Leave it 0.
    pub reserved_2: u32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_order_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            target: BP_TARGET_TILE,
            to: Default::default(),
            other: 0,
            within: BP_NONE,
            partial: 0,
            tile_count: 0,
            reserved: 0,
            tiles: ptr::null(),
            through_walls: 0,
            position: bp_point::NONE,
            search: 0,
            quarry_pace: -1.0,
            pause: 0,
            to_and_fro: 0,
            reserved_2: 0,
        }
    }
}

/// What an agent is told to do, with `bp_mesh_agent_order`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_mesh_order_def {
    /// Set by `bp_mesh_order_def_init`.
    pub struct_size: u32,
    /// What it is about. One of `BP_MESH_TARGET_*`.
    pub target: bp_mesh_target,
    /// The goal.
    pub to: bp_point3,
    /// Leave it 0.
    pub reserved: u32,
    /// The quarry or the hunter. Default null: it is not set.
    pub other: bp_agent,
    /// The goals to choose from, or the stops of a patrol.
    pub points: *const bp_point3,
    /// The number of items in `points`.
    pub point_count: u32,
    /// Any point within this distance of the goal or the quarry will do, if that is in line of
    /// sight from there. For fleeing, how far the hunter must have to walk for the agent to be
    /// safe. Unless it is set, it is 0, and 24 for fleeing. Default -1: it is not set.
    pub within: f32,
    /// With no way to the goal, whether to go as near as there is one.
    pub partial: u32,
    /// Whether `within` ignores walls and shut doors. A chaser must still perceive its quarry.
    pub through_walls: u32,
    /// For a chase: for how long it searches once the trail is lost. In ticks.
    pub search: u32,
    /// For a search: how far the quarry is taken to walk in a tick. Without it, as far as the
    /// searcher. In the mesh's units. Default -1: it is not set.
    pub quarry_pace: f32,
    /// For a patrol: for how long it stands at each stop. In ticks.
    pub pause: u32,
    /// For a patrol: whether it turns back at the last stop, rather than go on to the first.
    pub to_and_fro: u32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_mesh_order_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            target: BP_MESH_TARGET_POINT,
            to: Default::default(),
            reserved: 0,
            other: 0,
            points: ptr::null(),
            point_count: 0,
            within: -1.0,
            partial: 0,
            through_walls: 0,
            search: 0,
            quarry_pace: -1.0,
            pause: 0,
            to_and_fro: 0,
        }
    }
}

/// What `bp_world_draw` includes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_draw_def {
    /// Set by `bp_draw_def_init`.
    pub struct_size: u32,
    /// Walls, fences, prices and kinds, as the knowledge below has them. Default yes.
    pub terrain: u32,
    /// Regions.
    pub regions: u32,
    /// The borders between them.
    pub borders: u32,
    /// The gate graph.
    pub graph: u32,
    /// Doors, obstacles, links and keys. Default yes.
    pub gates: u32,
    /// Smart objects. Default yes.
    pub objects: u32,
    /// Agents and their paths. Default yes.
    pub agents: u32,
    /// Agents' routes of gates.
    pub routes: u32,
    /// The knowledge that gates are shown against. Default truth. One of `BP_KNOWLEDGE_*`.
    pub knowledge: bp_knowledge,
    /// The beliefs that gates are shown against, in place of `knowledge`. Default null: it is not
    /// set.
    pub beliefs: bp_beliefs,
    /// The profile whose heat map is shown. Default null: it is not set.
    pub profile: bp_profile,
    /// The agent whose beliefs and profile are shown, in place of those above. Only its own path is
    /// then drawn. Default null: it is not set.
    pub agent: bp_agent,
    /// The tiles that `agent` has in sight.
    pub sight: u32,
    /// Leave it 0.
    pub reserved: u32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_draw_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            terrain: 1,
            regions: 0,
            borders: 0,
            graph: 0,
            gates: 1,
            objects: 1,
            agents: 1,
            routes: 0,
            knowledge: BP_KNOWLEDGE_TRUTH,
            beliefs: 0,
            profile: 0,
            agent: 0,
            sight: 0,
            reserved: 0,
        }
    }
}

/// A door or an obstacle. A closed one stops everyone, unless it has an `open_cost`, a `key` or
/// `opens_from`. Then a character opens it by stepping in.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_door_def {
    /// Set by `bp_door_def_init`.
    pub struct_size: u32,
    /// The truth at first. Default open. One of `BP_STATE_*`.
    pub state: bp_state,
    /// The tiles that it covers, anywhere on the map. It needs these or `between`.
    pub tiles: *const bp_tile,
    /// The only tiles from which it opens. Empty for any.
    pub opens_from: *const bp_tile,
    /// The number of items in `tiles`.
    pub tile_count: u32,
    /// The number of items in `opens_from`.
    pub opens_from_count: u32,
    /// What those who have not seen it assume. Closed makes a secret passage. Default open. One of
    /// `BP_STATE_*`.
    pub assumed: bp_state,
    /// What opening it costs, in tiles. Default -1: it is not set.
    pub open_cost: f32,
    /// The key without which it does not open. Default `BP_NONE`: it is not set.
    pub key: bp_key,
    /// Whether it closes when a character has passed through.
    pub closes_behind: u32,
    /// Whether sight passes through it while it is closed, as through a portcullis.
    pub transparent: u32,
    /// Leave it 0.
    pub reserved: u32,
    /// The host's own 64 bits, which events return and saves keep.
    pub user_data: u64,
    /// The edges on which it lies, in place of `tiles`. While shut it is a fence there, and a
    /// character opens it by stepping across. A door takes down a fence on these edges.
    pub between: *const bp_edge,
    /// The number of items in `between`.
    pub between_count: u32,
    /// Leave it 0.
    pub reserved_2: u32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_door_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            state: BP_STATE_OPEN,
            tiles: ptr::null(),
            opens_from: ptr::null(),
            tile_count: 0,
            opens_from_count: 0,
            assumed: BP_STATE_OPEN,
            open_cost: -1.0,
            key: BP_NONE,
            closes_behind: 0,
            transparent: 0,
            reserved: 0,
            user_data: 0,
            between: ptr::null(),
            between_count: 0,
            reserved_2: 0,
        }
    }
}

/// A door or an obstacle. A closed one stops everyone, unless it has an `open_cost`, a `key` or
/// `opens_from`. Then a character opens it by stepping in.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_mesh_door_def {
    /// Set by `bp_mesh_door_def_init`.
    pub struct_size: u32,
    /// Leave it 0.
    pub reserved: u32,
    /// The space that it fills.
    pub volume: bp_volume,
    /// The truth at first. Default open. One of `BP_STATE_*`.
    pub state: bp_state,
    /// What those who have not seen it assume. Closed makes a secret passage. Default open. One of
    /// `BP_STATE_*`.
    pub assumed: bp_state,
    /// What opening it costs, as a length of plain ground. Default -1: it is not set.
    pub open_cost: f32,
    /// The key without which it does not open. Default `BP_NONE`: it is not set.
    pub key: bp_key,
    /// A point on each side from which it opens. Empty for any.
    pub opens_from: *const bp_point3,
    /// The number of items in `opens_from`.
    pub opens_from_count: u32,
    /// Whether it closes when a character has passed through.
    pub closes_behind: u32,
    /// Whether sight passes through it while it is closed, as through a portcullis.
    pub transparent: u32,
    /// Leave it 0.
    pub reserved_2: u32,
    /// The host's own 64 bits, which events return and saves keep.
    pub user_data: u64,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_mesh_door_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            reserved: 0,
            volume: Default::default(),
            state: BP_STATE_OPEN,
            assumed: BP_STATE_OPEN,
            open_cost: -1.0,
            key: BP_NONE,
            opens_from: ptr::null(),
            opens_from_count: 0,
            closes_behind: 0,
            transparent: 0,
            reserved_2: 0,
            user_data: 0,
        }
    }
}

/// A ladder, a teleporter or a ledge.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_link_def {
    /// Set by `bp_link_def_init`.
    pub struct_size: u32,
    /// One end.
    pub from: bp_tile,
    /// The other end.
    pub to: bp_tile,
    /// The whole cost of taking it, before a class's factor. In tiles. Default 1.
    pub cost: f32,
    /// Whether it leads only from `from` to `to`.
    pub one_way: u32,
    /// Its kind, from 0 to 31, for classes.
    pub kind: u32,
    /// The truth at first. Default open. One of `BP_STATE_*`.
    pub state: bp_state,
    /// What those who have not seen it assume. Default open. One of `BP_STATE_*`.
    pub assumed: bp_state,
    /// The host's own 64 bits, which events return and saves keep.
    pub user_data: u64,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_link_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            from: Default::default(),
            to: Default::default(),
            cost: 1.0,
            one_way: 0,
            kind: Default::default(),
            state: BP_STATE_OPEN,
            assumed: BP_STATE_OPEN,
            user_data: 0,
        }
    }
}

/// A ladder, a teleporter or a ledge.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_mesh_link_def {
    /// Set by `bp_mesh_link_def_init`.
    pub struct_size: u32,
    /// One end.
    pub from: bp_point3,
    /// The other end.
    pub to: bp_point3,
    /// The whole cost of taking it, before a class's factor. In the mesh's units. Default 1.
    pub cost: f32,
    /// Whether it leads only from `from` to `to`.
    pub one_way: u32,
    /// Its kind, from 0 to 31, for classes.
    pub kind: u32,
    /// The truth at first. Default open. One of `BP_STATE_*`.
    pub state: bp_state,
    /// What those who have not seen it assume. Default open. One of `BP_STATE_*`.
    pub assumed: bp_state,
    /// The host's own 64 bits, which events return and saves keep.
    pub user_data: u64,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_mesh_link_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            from: Default::default(),
            to: Default::default(),
            cost: 1.0,
            one_way: 0,
            kind: Default::default(),
            state: BP_STATE_OPEN,
            assumed: BP_STATE_OPEN,
            user_data: 0,
        }
    }
}

/// A smart object, for `bp_object_add`. Sizes are in tiles, and inclusive.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_object_def {
    /// Set by `bp_object_def_init`.
    pub struct_size: u32,
    /// Its tile.
    pub at: bp_tile,
    /// What it covers. One of `BP_AREA_*`.
    pub area: bp_area,
    /// For a disc or a cone: how far it reaches. With 0 it covers its own tile.
    pub radius: f32,
    /// For a rectangle: the columns to each side, and the rows above and below.
    pub half_size: bp_point,
    /// For a cone: where it points, with y growing downwards. Any length will do. Default (1, 0).
    pub facing: bp_point,
    /// For a cone: its whole width. In degrees. Default 90.
    pub angle: f32,
    /// How its cover fades. Default none. One of `BP_FALLOFF_*`.
    pub falloff: bp_falloff,
    /// Whether it covers only tiles that it has in sight, past opaque terrain.
    pub stopped_by_walls: u32,
    /// Whether it counts for a character only once seen, and where it was last seen.
    pub hidden: u32,
    /// The number of columns of `weights`.
    pub weights_width: u32,
    /// The number of rows of `weights`.
    pub weights_height: u32,
    /// Leave it 0.
    pub reserved: u32,
    /// The agent that it moves with. A cone turns with the agent's facing. Default null: it is not
    /// set.
    pub attached_to: bp_agent,
    /// The host's own 64 bits, which saves keep.
    pub user_data: u64,
    /// For `BP_AREA_WEIGHTS`: the cover of each tile, from 0 to 1024, row by row. The object's tile
    /// is column `weights_width / 2` of row `weights_height / 2`.
    pub weights: *const f32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_object_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            at: Default::default(),
            area: BP_AREA_DISC,
            radius: 0.0,
            half_size: Default::default(),
            facing: [1.0, 0.0].into(),
            angle: 90.0,
            falloff: BP_FALLOFF_NONE,
            stopped_by_walls: 0,
            hidden: 0,
            weights_width: 0,
            weights_height: 0,
            reserved: 0,
            attached_to: 0,
            user_data: 0,
            weights: ptr::null(),
        }
    }
}

/// A smart object, for `bp_mesh_object_add`. Sizes are in the mesh's units, and inclusive.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_mesh_object_def {
    /// Set by `bp_mesh_object_def_init`.
    pub struct_size: u32,
    /// Where it is.
    pub at: bp_point3,
    /// For a disc or a cone: how far it reaches.
    pub radius: f32,
    /// What it covers. One of `BP_AREA_*`.
    pub area: bp_area,
    /// For a rectangle: how far it reaches each way, along x and z.
    pub half_size: bp_point,
    /// For a cone: where it points, as x and z. Any length will do. Default (1, 0).
    pub facing: bp_point,
    /// For a cone: its whole width. In degrees. Default 90.
    pub angle: f32,
    /// How its cover fades. Default none. One of `BP_FALLOFF_*`.
    pub falloff: bp_falloff,
    /// Whether it covers only what it has in sight.
    pub stopped_by_walls: u32,
    /// Whether it counts for a character only once seen, and where it was last seen.
    pub hidden: u32,
    /// The agent that it moves with. A cone turns with the agent's facing. Default null: it is not
    /// set.
    pub attached_to: bp_agent,
    /// The host's own 64 bits, which saves keep.
    pub user_data: u64,
    /// The number of columns of `weights`.
    pub weights_width: u32,
    /// The number of rows of `weights`.
    pub weights_height: u32,
    /// For `BP_AREA_WEIGHTS`: the cover of each square of 1 x 1, from 0 to 1024, row by row. The
    /// object's square is column `weights_width / 2` of row `weights_height / 2`.
    pub weights: *const f32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_mesh_object_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            at: Default::default(),
            radius: 0.0,
            area: BP_AREA_DISC,
            half_size: Default::default(),
            facing: [1.0, 0.0].into(),
            angle: 90.0,
            falloff: BP_FALLOFF_NONE,
            stopped_by_walls: 0,
            hidden: 0,
            attached_to: 0,
            user_data: 0,
            weights_width: 0,
            weights_height: 0,
            weights: ptr::null(),
        }
    }
}

/// A character's tastes. Where an object covers a tile, the tile's price rises by `alpha * weight *
/// beta * cover` for each layer that the object is in.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_profile_def {
    /// Set by `bp_profile_def_init`.
    pub struct_size: u32,
    /// How much influence counts against distance. Default 1.
    pub alpha: f32,
    /// One weight for each layer, such as fear. A positive one repels, and a negative one attracts.
    pub weights: *const f32,
    /// The objects in the layers.
    pub members: *const bp_member,
    /// The number of items in `weights`.
    pub layer_count: u32,
    /// The number of items in `members`.
    pub member_count: u32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_profile_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            alpha: 1.0,
            weights: ptr::null(),
            members: ptr::null(),
            layer_count: 0,
            member_count: 0,
        }
    }
}

/// Finished polygons, as a baker gives them: convex, and in either winding. y is up.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_mesh_def {
    /// Set by `bp_mesh_def_init`.
    pub struct_size: u32,
    /// Leave it 0.
    pub reserved: u32,
    /// The vertices. They may repeat.
    pub vertices: *const bp_point3,
    /// The number of items in `vertices`.
    pub vertex_count: u32,
    /// Leave it 0.
    pub reserved_2: u32,
    /// Each polygon's corners in turn, as places in `vertices`.
    pub corners: *const u32,
    /// The number of items in `corners`.
    pub corner_count: u32,
    /// Leave it 0.
    pub reserved_3: u32,
    /// How many corners each polygon has. Without it, all are triangles.
    pub counts: *const u32,
    /// The number of items in `counts`.
    pub polygon_count: u32,
    /// Leave it 0.
    pub reserved_4: u32,
    /// What a unit of length costs on each polygon. Without it, all cost 1.
    pub prices: *const f32,
    /// The number of items in `prices`.
    pub price_count: u32,
    /// Leave it 0.
    pub reserved_5: u32,
    /// Each polygon's kind, from 0 to 31, for classes. Without it, all are 0.
    pub kinds: *const u32,
    /// The number of items in `kinds`.
    pub kind_count: u32,
    /// The widest crack between two polygons that is closed, seen from above. Without it, 1/256:
    /// less on a tiny mesh, and more far from the origin, where six digits are coarser than that.
    /// Default -1: it is not set.
    pub weld: f32,
    /// How much the heights of two polygons may differ where they are joined. Without it, a fifth
    /// of `height`, or 0.4. Default -1: it is not set.
    pub climb: f32,
    /// The height of the character that it was baked for. Default -1: it is not set.
    pub height: f32,
    /// The radius of the character that it was baked for. It only sets the default snap distance.
    /// Default -1: it is not set.
    pub radius: f32,
    /// Leave it 0.
    pub reserved_6: u32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_mesh_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            reserved: 0,
            vertices: ptr::null(),
            vertex_count: 0,
            reserved_2: 0,
            corners: ptr::null(),
            corner_count: 0,
            reserved_3: 0,
            counts: ptr::null(),
            polygon_count: 0,
            reserved_4: 0,
            prices: ptr::null(),
            price_count: 0,
            reserved_5: 0,
            kinds: ptr::null(),
            kind_count: 0,
            weld: -1.0,
            climb: -1.0,
            height: -1.0,
            radius: -1.0,
            reserved_6: 0,
        }
    }
}

/// The character that a level is baked for, in the level's own units. The defaults suit metres.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_bake_def {
    /// Set by `bp_bake_def_init`.
    pub struct_size: u32,
    /// How far its middle keeps from walls and ledges. Default 0.6.
    pub radius: f32,
    /// The headroom that it needs. Default 2.
    pub height: f32,
    /// The highest step that it takes. It is rounded down to whole voxels. Default 0.9.
    pub climb: f32,
    /// It walks on faces that are less steep than this. In degrees. Default 45.
    pub slope: f32,
    /// The width of a voxel. Without it, half of the radius, or a smaller share of one that is
    /// large beside the height or the climb. Default -1: it is not set.
    pub cell: f32,
    /// The height of a voxel. Without it, a tenth of the height, or a quarter of a smaller climb.
    /// Default -1: it is not set.
    pub cell_height: f32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_bake_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            radius: 0.6,
            height: 2.0,
            climb: 0.9,
            slope: 45.0,
            cell: -1.0,
            cell_height: -1.0,
        }
    }
}

/// Gives the ground within a volume a price, a kind or both.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_area_def {
    /// Set by `bp_area_def_init`.
    pub struct_size: u32,
    /// Leave it 0.
    pub reserved: u32,
    /// The space that it fills.
    pub volume: bp_volume,
    /// What a unit of length costs there, from 1/16 to 1024. Default -1: it is not set.
    pub price: f32,
    /// The kind of its ground, from 0 to 31, for classes. Default `BP_NONE`: it is not set.
    pub kind: u32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_area_def {
    fn default() -> Self {
        Self { struct_size: 0, reserved: 0, volume: Default::default(), price: -1.0, kind: BP_NONE }
    }
}

/// A question about the way from one tile to another.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_query_def {
    /// Set by `bp_query_def_init`.
    pub struct_size: u32,
    /// The start. A character can step off a wall or out of a shut door.
    pub from: bp_tile,
    /// The goal.
    pub to: bp_tile,
    /// Fast or exact. Default fast. One of `BP_MODE_*`.
    pub mode: bp_mode,
    /// What the character believes. Without it, `knowledge` decides. Default null: it is not set.
    pub beliefs: bp_beliefs,
    /// How the character moves. Without it, it has size 1 and pays every tile's own price. Default
    /// null: it is not set.
    pub class_id: bp_class,
    /// Its tastes. Default null: it is not set.
    pub profile: bp_profile,
    /// Asks as this agent would, for a path preview. Its tile, beliefs, mode, class, profile,
    /// disposition and keys then take the place of those here. Default null: it is not set.
    pub agent: bp_agent,
    /// What is known. Default truth. One of `BP_KNOWLEDGE_*`.
    pub knowledge: bp_knowledge,
    /// Which tiles of the path are given. Default tiles. One of `BP_FORM_*`.
    pub form: bp_form,
    /// Any tile within this many steps of a goal will do, if the goal is in line of sight from
    /// there, as far as the character knows. A goal that is a wall need not be.
    pub within: u32,
    /// With no way to a goal, whether to go as near as there is one.
    pub partial: u32,
    /// How it feels about gates that it knows nothing of. It has no effect under the truth. Default
    /// optimist. One of `BP_DISPOSITION_*`.
    pub disposition: bp_disposition,
    /// What the disposition adds for a gate. It steers the choice of path, and is not part of the
    /// reported cost. In tiles. Default 10.
    pub surcharge: f32,
    /// More goals that would do as well. The cheapest of all is taken.
    pub or_to: *const bp_tile,
    /// The keys that it holds.
    pub keys: *const bp_key,
    /// The number of items in `or_to`.
    pub or_to_count: u32,
    /// The number of items in `keys`.
    pub key_count: u32,
    /// Whether `within` ignores walls and shut doors.
    pub through_walls: u32,
    /// The start in the host's coordinates. It takes the place of `from`, and a body's path begins
    /// on that very point. Default infinite on both axes: it is not set.
    pub from_position: bp_point,
    /// The same for the goal `to`. A body's path ends on it, or as near as the body fits. Default
    /// infinite on both axes: it is not set.
    pub to_position: bp_point,
    /// Leave it 0.
    pub reserved: u32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_query_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            from: Default::default(),
            to: Default::default(),
            mode: BP_MODE_FAST,
            beliefs: 0,
            class_id: 0,
            profile: 0,
            agent: 0,
            knowledge: BP_KNOWLEDGE_TRUTH,
            form: BP_FORM_TILES,
            within: 0,
            partial: 0,
            disposition: BP_DISPOSITION_OPTIMIST,
            surcharge: 10.0,
            or_to: ptr::null(),
            keys: ptr::null(),
            or_to_count: 0,
            key_count: 0,
            through_walls: 0,
            from_position: bp_point::NONE,
            to_position: bp_point::NONE,
            reserved: 0,
        }
    }
}

/// A question about the way from one point to another.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_mesh_query_def {
    /// Set by `bp_mesh_query_def_init`.
    pub struct_size: u32,
    /// The start. A character can step out of a shut door.
    pub from: bp_point3,
    /// The goal.
    pub to: bp_point3,
    /// Leave it 0.
    pub reserved: u32,
    /// What the character believes. Without it, `knowledge` decides. Default null: it is not set.
    pub beliefs: bp_beliefs,
    /// How the character moves. Without it, it pays the ground's own price. Default null: it is not
    /// set.
    pub class_id: bp_class,
    /// Its tastes. Default null: it is not set.
    pub profile: bp_profile,
    /// Asks as this agent would, for a path preview. Its position, beliefs, mode, class, profile,
    /// disposition and keys then take the place of those here. Default null: it is not set.
    pub agent: bp_agent,
    /// Fast or exact. Default fast. One of `BP_MODE_*`.
    pub mode: bp_mode,
    /// What is known. Default truth. One of `BP_KNOWLEDGE_*`.
    pub knowledge: bp_knowledge,
    /// Any point within this distance of a goal will do, if the goal is in line of sight from
    /// there, as far as the character knows.
    pub within: f32,
    /// With no way to a goal, whether to go as near as there is one.
    pub partial: u32,
    /// How it feels about gates that it knows nothing of. It has no effect under the truth. Default
    /// optimist. One of `BP_DISPOSITION_*`.
    pub disposition: bp_disposition,
    /// What the disposition adds for a gate. It steers the choice of path, and is not part of the
    /// reported cost. In the mesh's units. Default 10.
    pub surcharge: f32,
    /// More goals that would do as well. The cheapest of all is taken.
    pub or_to: *const bp_point3,
    /// The number of items in `or_to`.
    pub or_to_count: u32,
    /// Leave it 0.
    pub reserved_2: u32,
    /// The keys that it holds.
    pub keys: *const bp_key,
    /// The number of items in `keys`.
    pub key_count: u32,
    /// Whether `within` ignores walls and shut doors.
    pub through_walls: u32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_mesh_query_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            from: Default::default(),
            to: Default::default(),
            reserved: 0,
            beliefs: 0,
            class_id: 0,
            profile: 0,
            agent: 0,
            mode: BP_MODE_FAST,
            knowledge: BP_KNOWLEDGE_TRUTH,
            within: 0.0,
            partial: 0,
            disposition: BP_DISPOSITION_OPTIMIST,
            surcharge: 10.0,
            or_to: ptr::null(),
            or_to_count: 0,
            reserved_2: 0,
            keys: ptr::null(),
            key_count: 0,
            through_walls: 0,
        }
    }
}

/// Seven of the paper's eight parameters. The eighth, the size of gates, belongs to the whole
/// experiment. The defaults are the paper's W4R1.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_testbed_config {
    /// Set by `bp_testbed_config_init`.
    pub struct_size: u32,
    /// The number of requests. Default 500.
    pub iterations: u32,
    /// The share of gates that are closed, from 0 to 1. Default 0.2.
    pub initial_closed: f64,
    /// The share of gates that a shuffle changes, from 0 to 1: half open, and half close. Default
    /// 0.1.
    pub shuffle_amount: f64,
    /// The number of requests from one shuffle to the next. Default 1.
    pub shuffle_rate: u32,
    /// The most plans for one request, counting the first and those that a closed gate forces.
    /// Default 30.
    pub max_repaths: u32,
    /// How far the character perceives: 1 is its own region, and 2 adds those behind open gates.
    /// Default 1.
    pub update_radius: u32,
    /// When a plan fails, beliefs older than this many shuffles are dropped. Default 4.
    pub belief_window: u32,
    /// While plans still fail, the window narrows by one, down to this. Default 4.
    pub min_window: u32,
    /// Whether old beliefs are kept until a plan fails, not dropped before every plan. Default yes.
    pub cache: u32,
    /// Decides the gates' states and the targets. Default 150.
    pub seed: u64,
    /// What results call it. By default, the paper's name for its window and radius.
    pub name: *const c_char,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_testbed_config {
    fn default() -> Self {
        Self {
            struct_size: 0,
            iterations: 500,
            initial_closed: 0.2,
            shuffle_amount: 0.1,
            shuffle_rate: 1,
            max_repaths: 30,
            update_radius: 1,
            belief_window: 4,
            min_window: 4,
            cache: 1,
            seed: 150,
            name: ptr::null(),
        }
    }
}

/// The experiment: every map under every configuration.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_testbed_def {
    /// Set by `bp_testbed_def_init`.
    pub struct_size: u32,
    /// How each map is divided: by any partition but labels. Default flood fill. One of
    /// `BP_PARTITION_*`.
    pub partition: bp_partition,
    /// The most portals in one gate. Default 5.
    pub max_gate_size: u32,
    /// The number of items in `maps`.
    pub map_count: u32,
    /// The number of items in `configs`.
    pub config_count: u32,
    /// Leave it 0.
    pub reserved: u32,
    /// For the partition by betweenness: seeds its sample of paths.
    pub partition_seed: u64,
    /// The maps. Without any, the built-in ones.
    pub maps: *const bp_testbed_map,
    /// The configurations. Without any, the paper's.
    pub configs: *const bp_testbed_config,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_testbed_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            partition: BP_PARTITION_FLOOD_FILL,
            max_gate_size: 5,
            map_count: 0,
            config_count: 0,
            reserved: 0,
            partition_seed: 0,
            maps: ptr::null(),
            configs: ptr::null(),
        }
    }
}

/// The options of a new world.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_world_def {
    /// Set by `bp_world_def_init`.
    pub struct_size: u32,
    /// The neighbours that a step can reach: 4 or 8. Default 8.
    pub moves: u32,
    /// Where the top left corner of tile (0, 0) lies, in the host's coordinates.
    pub origin: bp_point,
    /// A tile's width and height in the host's coordinates. A negative height suits a host whose y
    /// points up. Default (1, 1).
    pub cell_size: bp_point,
    /// How the map is divided into regions. Default sectors. One of `BP_PARTITION_*`.
    pub partition: bp_partition,
    /// The most portals in one border. Default 11.
    pub max_gate_size: u32,
    /// Whether borders can be closed, as in the paper's experiment.
    pub closable_borders: u32,
    /// How many threads the build, steps and batches may use. With 1 the library starts none.
    /// Default 1.
    pub threads: u32,
    /// For the partition by betweenness: seeds its sample of paths.
    pub seed: u64,
    /// How many expansions agents may spend on planning in one tick, if there is a limit. Default
    /// `BP_UNLIMITED`: it is not set.
    pub plan_budget: u64,
    /// The most memory that personal tables may take. In bytes. Default 33554432.
    pub cache_bytes: u64,
    /// For the partition by labels: one label a tile, row by row.
    pub labels: *const u32,
    /// The level's doors, which the world then lists in this order. For many doors this is quicker
    /// than adding them one by one.
    pub doors: *const bp_door_def,
    /// The level's links, which the world then lists in this order.
    pub links: *const bp_link_def,
    /// The number of items in `labels`.
    pub label_count: u32,
    /// The number of items in `doors`.
    pub door_count: u32,
    /// The number of items in `links`.
    pub link_count: u32,
    /// Leave it 0.
    pub reserved: u32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_world_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            moves: 8,
            origin: Default::default(),
            cell_size: [1.0, 1.0].into(),
            partition: BP_PARTITION_SECTORS,
            max_gate_size: 11,
            closable_borders: 0,
            threads: 1,
            seed: 0,
            plan_budget: BP_UNLIMITED,
            cache_bytes: 33554432,
            labels: ptr::null(),
            doors: ptr::null(),
            links: ptr::null(),
            label_count: 0,
            door_count: 0,
            link_count: 0,
            reserved: 0,
        }
    }
}

/// The options of a new world.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_mesh_world_def {
    /// Set by `bp_mesh_world_def_init`.
    pub struct_size: u32,
    /// How many threads the build, steps and batches may use. With 1 the library starts none.
    /// Default 1.
    pub threads: u32,
    /// How many expansions agents may spend on planning in one tick, if there is a limit. Default
    /// `BP_UNLIMITED`: it is not set.
    pub plan_budget: u64,
    /// The level's doors, which the world then lists in this order. For many doors this is quicker
    /// than adding them one by one.
    pub doors: *const bp_mesh_door_def,
    /// The number of items in `doors`.
    pub door_count: u32,
    /// Leave it 0.
    pub reserved: u32,
    /// The level's links, which the world then lists in this order.
    pub links: *const bp_mesh_link_def,
    /// The number of items in `links`.
    pub link_count: u32,
    /// How far off the mesh a point may lie, and still stand for the nearest point on it. Without
    /// it, the distance follows from the mesh. In the mesh's units. Default -1: it is not set.
    pub snap: f32,
    /// The priced areas, which the world then lists in this order.
    pub areas: *const bp_area_def,
    /// The number of items in `areas`.
    pub area_count: u32,
    /// Leave it 0.
    pub reserved_2: u32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_mesh_world_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            threads: 1,
            plan_budget: BP_UNLIMITED,
            doors: ptr::null(),
            door_count: 0,
            reserved: 0,
            links: ptr::null(),
            link_count: 0,
            snap: -1.0,
            areas: ptr::null(),
            area_count: 0,
            reserved_2: 0,
        }
    }
}

/// The tiles of a world: either `text`, or a size and any of the arrays. Each array that is not
/// null has `width * height` entries, row by row.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_terrain_def {
    /// Set by `bp_terrain_def_init`.
    pub struct_size: u32,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// The top left tile.
    pub origin: bp_tile,
    /// The number of items in `letters`.
    pub letter_count: u32,
    /// 0 for floor, and anything else for a wall. Without it, all is floor.
    pub walls: *const u8,
    /// What a straight step onto each tile costs, from 1/16 to 1024. Infinity makes a wall. Without
    /// it, all cost 1.
    pub prices: *const f32,
    /// Each tile's kind, from 0 to 31, for classes. Without it, all are 0.
    pub kinds: *const u8,
    /// Whether each tile blocks sight. Without it, walls do and floor does not.
    pub opaque: *const u8,
    /// A Moving AI map, or plain rows in which `#@OTW` are walls and `.GS` are floor, with no zero
    /// at the end. It gives the size, and the arrays must be left out.
    pub text: *const c_char,
    /// More letters for `text`.
    pub letters: *const bp_letter,
    /// The number of bytes in `text`.
    pub text_size: u64,
    /// The fences, with `text` or with arrays.
    pub fences: *const bp_fence,
    /// The number of items in `fences`.
    pub fence_count: u32,
    /// Leave it 0.
    pub reserved: u32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_terrain_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            width: 0,
            height: 0,
            origin: Default::default(),
            letter_count: 0,
            walls: ptr::null(),
            prices: ptr::null(),
            kinds: ptr::null(),
            opaque: ptr::null(),
            text: ptr::null(),
            letters: ptr::null(),
            text_size: 0,
            fences: ptr::null(),
            fence_count: 0,
            reserved: 0,
        }
    }
}

/// A way of moving, for `bp_class_add`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_class_def {
    /// Set by `bp_class_def_init`.
    pub struct_size: u32,
    /// The side of the square that the character covers, from 1 to 8. Its position is the square's
    /// top left tile, and it pays for the dearest tile under it. In tiles. Default 1.
    pub size: u32,
    /// For each kind, a factor on the price of its tiles and the cost of its links. Infinity is a
    /// ban. Default 1.
    pub factors: [f32; 32],
    /// The radius of its characters' bodies, or 0 for none. A body walks at any angle, keeps that
    /// far from walls and shut doors, and if it is solid avoids others. A mesh that was not made
    /// from outlines is taken to have that margin from its walls.
    pub body: f32,
}

#[allow(clippy::derivable_impls)]
impl Default for bp_class_def {
    fn default() -> Self {
        Self { struct_size: 0, size: 1, factors: [1.0; limits::KINDS], body: 0.0 }
    }
}
// </generated>
