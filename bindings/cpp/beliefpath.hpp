// beliefpath for C++17: pathfinding for game characters that know only what they have seen.
// Licence: MIT or Apache-2.0. docs/cpp.md is the quick start.
//
// This header only converts: each call's body is one C function of beliefpath.h, which says
// more about it. A call that can fail returns a Result, with or without exceptions. Worlds,
// meshes, builds, searches and testbeds free themselves, and every other handle is a plain value.
//
// In order: enums, results, handles, what calls give, what calls take, conversions, the classes.
// scripts/generate writes the generated regions, from schema/ and from the code marked as a twin.

#ifndef BELIEFPATH_HPP
#define BELIEFPATH_HPP

#include <beliefpath.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#if !defined(BELIEFPATH_NO_EXCEPTIONS) && !defined(__cpp_exceptions) && !defined(_CPPUNWIND)
#define BELIEFPATH_NO_EXCEPTIONS
#endif

// Xlib.h defines these two.
#pragma push_macro("None")
#pragma push_macro("Status")
#undef None
#undef Status

namespace beliefpath {

// ---- Enums --------------------------------------------------------------------------------------

// <generated cpp.enums>
/// Who moves an agent. See `bp_drive`.
enum class Drive : bp_drive {
    /// `World::step`, a tick at a time.
    Stepped = BP_DRIVE_STEPPED,
    /// The host, with `World::set_position` or `World::advance`.
    Host = BP_DRIVE_HOST,
};

/// Such as "host". An unknown value gives "".
constexpr const char *name_of(Drive value) noexcept {
    switch (value) {
    case Drive::Stepped: return "stepped";
    case Drive::Host: return "host";
    }
    return "";
}

/// How an agent turns truth into belief. It always notices a gate that it bumps into. See
/// `bp_perception`.
enum class Perception : bp_perception {
    /// All that is in line of sight within `sight` tiles.
    Sight = BP_PERCEPTION_SIGHT,
    /// All within `radius` regions, through open borders.
    Regions = BP_PERCEPTION_REGIONS,
    /// Only what the host shows it with `World::perceive`.
    Host = BP_PERCEPTION_HOST,
    /// Everything, always: it plans under the truth, like any other pathfinder's agent.
    Omniscient = BP_PERCEPTION_OMNISCIENT,
};

/// Such as "omniscient". An unknown value gives "".
constexpr const char *name_of(Perception value) noexcept {
    switch (value) {
    case Perception::Sight: return "sight";
    case Perception::Regions: return "regions";
    case Perception::Host: return "host";
    case Perception::Omniscient: return "omniscient";
    }
    return "";
}

/// What an order is about. See `bp_target`.
enum class Target : bp_target {
    /// Go to the tile `to`.
    Tile = BP_TARGET_TILE,
    /// Go to whichever of `tiles` is cheapest to reach.
    AnyOf = BP_TARGET_ANY_OF,
    /// Go to where `other` was last seen, and again whenever it is seen elsewhere.
    Chase = BP_TARGET_CHASE,
    /// Get away from where `other` was last seen.
    Flee = BP_TARGET_FLEE,
    /// See all that can be reached. It is for an agent with fog, and so for tiles.
    Explore = BP_TARGET_EXPLORE,
    /// Walk to each of `tiles` in turn, without end.
    Patrol = BP_TARGET_PATROL,
};

/// Such as "patrol". An unknown value gives "".
constexpr const char *name_of(Target value) noexcept {
    switch (value) {
    case Target::Tile: return "tile";
    case Target::AnyOf: return "any_of";
    case Target::Chase: return "chase";
    case Target::Flee: return "flee";
    case Target::Explore: return "explore";
    case Target::Patrol: return "patrol";
    }
    return "";
}

/// What an order is about. See `bp_mesh_target`.
enum class MeshTarget : bp_mesh_target {
    /// Go to the point `to`.
    Point = BP_MESH_TARGET_POINT,
    /// Go to whichever of `points` is cheapest to reach.
    AnyOf = BP_MESH_TARGET_ANY_OF,
    /// Go to where `other` was last seen, and again whenever it is seen elsewhere.
    Chase = BP_MESH_TARGET_CHASE,
    /// Get away from where `other` was last seen.
    Flee = BP_MESH_TARGET_FLEE,
    /// See all that can be reached. It is for an agent with fog, and so for tiles.
    Explore = BP_MESH_TARGET_EXPLORE,
    /// Walk to each of `points` in turn, without end.
    Patrol = BP_MESH_TARGET_PATROL,
};

/// Such as "patrol". An unknown value gives "".
constexpr const char *name_of(MeshTarget value) noexcept {
    switch (value) {
    case MeshTarget::Point: return "point";
    case MeshTarget::AnyOf: return "any_of";
    case MeshTarget::Chase: return "chase";
    case MeshTarget::Flee: return "flee";
    case MeshTarget::Explore: return "explore";
    case MeshTarget::Patrol: return "patrol";
    }
    return "";
}

/// How an agent's order stands. See `bp_status`.
enum class Status : bp_status {
    /// It has no order, or nobody to flee from yet.
    Idle = BP_STATUS_IDLE,
    /// It is under way, or about to plan.
    Moving = BP_STATUS_MOVING,
    /// It has reached its goal, its quarry, or safety.
    Arrived = BP_STATUS_ARRIVED,
    /// It has stopped as near as it could get.
    Partial = BP_STATUS_PARTIAL,
    /// It knows no way. It sets off again when it learns that a gate is open, and goes to look
    /// after a wait as long as its memory, which doubles each time.
    Unreachable = BP_STATUS_UNREACHABLE,
    /// The same gates keep stopping it, and it tries again after a wait. Or it has used up its
    /// `max_plans`, which is final.
    GaveUp = BP_STATUS_GAVE_UP,
    /// Other units, or the host's physics, have held it up past its patience. It keeps trying, and
    /// is moving again once it gets further.
    Blocked = BP_STATUS_BLOCKED,
    /// It is fleeing, and has no way out.
    Cornered = BP_STATUS_CORNERED,
    /// It is chasing, and the quarry is not where it was last seen. Any search is over.
    Lost = BP_STATUS_LOST,
    /// It has lost its quarry's trail, and is under way to where that may be by now.
    Searching = BP_STATUS_SEARCHING,
};

/// Such as "searching". An unknown value gives "".
constexpr const char *name_of(Status value) noexcept {
    switch (value) {
    case Status::Idle: return "idle";
    case Status::Moving: return "moving";
    case Status::Arrived: return "arrived";
    case Status::Partial: return "partial";
    case Status::Unreachable: return "unreachable";
    case Status::GaveUp: return "gave_up";
    case Status::Blocked: return "blocked";
    case Status::Cornered: return "cornered";
    case Status::Lost: return "lost";
    case Status::Searching: return "searching";
    }
    return "";
}

/// What an event tells. Later versions may add more, so pass over others. See `bp_event_kind`.
enum class EventKind : bp_event_kind {
    /// The agent has a new path.
    Planned = BP_EVENT_PLANNED,
    /// It perceived that `gate`, on its way, is shut.
    Surprised = BP_EVENT_SURPRISED,
    /// It dropped old beliefs, since they left it no way.
    Forgot = BP_EVENT_FORGOT,
    /// It has reached its goal.
    Arrived = BP_EVENT_ARRIVED,
    /// It knows no way to its goal.
    Unreachable = BP_EVENT_UNREACHABLE,
    /// The same gates keep stopping it, or it has used up its `max_plans`.
    GaveUp = BP_EVENT_GAVE_UP,
    /// It has stopped as near to its goal as it could get.
    Partial = BP_EVENT_PARTIAL,
    /// Other units, or the host's physics, have held it up past its patience.
    Blocked = BP_EVENT_BLOCKED,
    /// It is fleeing, and has no way out.
    Cornered = BP_EVENT_CORNERED,
    /// Its quarry is not where it was last seen.
    Lost = BP_EVENT_LOST,
    /// It opened the door `gate`.
    Opened = BP_EVENT_OPENED,
    /// It waits at `gate` for `World::resume`.
    Waiting = BP_EVENT_WAITING,
    /// It picked up `key`.
    PickedUp = BP_EVENT_PICKED_UP,
    /// The agent `other`, which is watched and neither of its team nor of its side, has come into
    /// its view.
    Spotted = BP_EVENT_SPOTTED,
    /// The agent `other`, which it had spotted, has left its view. It was last seen at `place`.
    LostSight = BP_EVENT_LOST_SIGHT,
    /// It heard a noise from `place`, made by `other` if the noise names anyone.
    Heard = BP_EVENT_HEARD,
    /// It tried the door `gate`, and found it locked.
    FoundLocked = BP_EVENT_FOUND_LOCKED,
    /// It has lost the trail of `other` at `place`, and begins to search.
    Searching = BP_EVENT_SEARCHING,
    /// It has come to the stop of its patrol at `place`.
    Visited = BP_EVENT_VISITED,
    /// It passes over the stop of its patrol at `place`, which it cannot reach.
    Skipped = BP_EVENT_SKIPPED,
};

/// Such as "skipped". An unknown value gives "".
constexpr const char *name_of(EventKind value) noexcept {
    switch (value) {
    case EventKind::Planned: return "planned";
    case EventKind::Surprised: return "surprised";
    case EventKind::Forgot: return "forgot";
    case EventKind::Arrived: return "arrived";
    case EventKind::Unreachable: return "unreachable";
    case EventKind::GaveUp: return "gave_up";
    case EventKind::Partial: return "partial";
    case EventKind::Blocked: return "blocked";
    case EventKind::Cornered: return "cornered";
    case EventKind::Lost: return "lost";
    case EventKind::Opened: return "opened";
    case EventKind::Waiting: return "waiting";
    case EventKind::PickedUp: return "picked_up";
    case EventKind::Spotted: return "spotted";
    case EventKind::LostSight: return "lost_sight";
    case EventKind::Heard: return "heard";
    case EventKind::FoundLocked: return "found_locked";
    case EventKind::Searching: return "searching";
    case EventKind::Visited: return "visited";
    case EventKind::Skipped: return "skipped";
    }
    return "";
}

/// How a belief was come by. See `bp_source`.
enum class Source : bp_source {
    /// The character, or one of its team, perceived it.
    Seen = BP_SOURCE_SEEN,
    /// An agent passed it on.
    Told = BP_SOURCE_TOLD,
    /// The host planted it, or passed it on from a belief set.
    Planted = BP_SOURCE_PLANTED,
    /// The character, or one of its team, heard a noise that named who made it.
    Heard = BP_SOURCE_HEARD,
};

/// Such as "heard". An unknown value gives "".
constexpr const char *name_of(Source value) noexcept {
    switch (value) {
    case Source::Seen: return "seen";
    case Source::Told: return "told";
    case Source::Planted: return "planted";
    case Source::Heard: return "heard";
    }
    return "";
}

/// What a character has wrong, or what rightly leaves it no way. See `bp_mistake`.
enum class Mistake : bp_mistake {
    /// It takes a gate on its path to be open, and it is shut.
    ThinksOpen = BP_MISTAKE_THINKS_OPEN,
    /// It takes a gate on the true path to be shut, and it is open or gone.
    ThinksClosed = BP_MISTAKE_THINKS_CLOSED,
    /// It takes a hidden object or its quarry to be on the tile `at`, and it is not.
    ThinksAt = BP_MISTAKE_THINKS_AT,
    /// It does not know of a hidden object.
    Unaware = BP_MISTAKE_UNAWARE,
    /// No mistake: it has no way because of this gate, which is truly shut.
    KnowsShut = BP_MISTAKE_KNOWS_SHUT,
    /// It has not seen the tile `at`, which is not the plain floor that it assumes.
    Unexplored = BP_MISTAKE_UNEXPLORED,
    /// The tile `at` has changed since it last knew of it.
    Outdated = BP_MISTAKE_OUTDATED,
    /// It takes a door on its path to open, and that is locked.
    ThinksUnlocked = BP_MISTAKE_THINKS_UNLOCKED,
    /// It takes a door on the true path to be locked, and it is not.
    ThinksLocked = BP_MISTAKE_THINKS_LOCKED,
    /// It searches for its quarry on the tile `at`, where that is not.
    Suspects = BP_MISTAKE_SUSPECTS,
};

/// Such as "suspects". An unknown value gives "".
constexpr const char *name_of(Mistake value) noexcept {
    switch (value) {
    case Mistake::ThinksOpen: return "thinks_open";
    case Mistake::ThinksClosed: return "thinks_closed";
    case Mistake::ThinksAt: return "thinks_at";
    case Mistake::Unaware: return "unaware";
    case Mistake::KnowsShut: return "knows_shut";
    case Mistake::Unexplored: return "unexplored";
    case Mistake::Outdated: return "outdated";
    case Mistake::ThinksUnlocked: return "thinks_unlocked";
    case Mistake::ThinksLocked: return "thinks_locked";
    case Mistake::Suspects: return "suspects";
    }
    return "";
}

/// How much a belief set sees of a tile. See `bp_fog`.
enum class Fog : bp_fog {
    /// It has never seen it.
    Unexplored = BP_FOG_UNEXPLORED,
    /// It remembers it.
    Explored = BP_FOG_EXPLORED,
    /// One of its agents perceives it now.
    InView = BP_FOG_IN_VIEW,
};

/// Such as "in_view". An unknown value gives "".
constexpr const char *name_of(Fog value) noexcept {
    switch (value) {
    case Fog::Unexplored: return "unexplored";
    case Fog::Explored: return "explored";
    case Fog::InView: return "in_view";
    }
    return "";
}

/// The geometry of a shape. See `bp_figure`.
enum class Figure : bp_figure {
    /// The rectangle of tiles from `from` to `to`, both included.
    Tiles = BP_FIGURE_TILES,
    /// A line from the centre of `from` to the centre of `to`.
    Line = BP_FIGURE_LINE,
    /// The side that the neighbouring tiles `from` and `to` share.
    Edge = BP_FIGURE_EDGE,
    /// A mark on the tile `from`.
    Dot = BP_FIGURE_DOT,
    /// On a mesh: the triangle of `from`, `to` and `third`.
    Triangle = BP_FIGURE_TRIANGLE,
};

/// Such as "triangle". An unknown value gives "".
constexpr const char *name_of(Figure value) noexcept {
    switch (value) {
    case Figure::Tiles: return "tiles";
    case Figure::Line: return "line";
    case Figure::Edge: return "edge";
    case Figure::Dot: return "dot";
    case Figure::Triangle: return "triangle";
    }
    return "";
}

/// What a shape stands for. Later versions may add more, so pass over others. See `bp_tag`.
enum class Tag : bp_tag {
    /// Part of the region whose number is `id`.
    Region = BP_TAG_REGION,
    /// Walls.
    Wall = BP_TAG_WALL,
    /// Floor of a price, `value`, other than 1, or of a kind, `id`, other than plain.
    Ground = BP_TAG_GROUND,
    /// A tile whose price a profile changes by `value`.
    Influence = BP_TAG_INFLUENCE,
    /// An edge of the gate graph.
    Graph = BP_TAG_GRAPH,
    /// The gate `id` is open, and taken to be.
    Open = BP_TAG_OPEN,
    /// The gate `id` is closed, and taken to be.
    Closed = BP_TAG_CLOSED,
    /// The gate `id` is closed, but the character takes it to be open.
    ThinksOpen = BP_TAG_THINKS_OPEN,
    /// The gate `id` is open or gone, but the character takes it to be closed.
    ThinksClosed = BP_TAG_THINKS_CLOSED,
    /// The key whose number is `id`.
    Key = BP_TAG_KEY,
    /// The object `id`.
    Object = BP_TAG_OBJECT,
    /// Where the character last saw the object or agent `id`.
    LastSeen = BP_TAG_LAST_SEEN,
    /// A stretch between two crossings of agent `id`'s route.
    Route = BP_TAG_ROUTE,
    /// A stretch of the path that agent `id` has left.
    Path = BP_TAG_PATH,
    /// The agent `id`.
    Agent = BP_TAG_AGENT,
    /// A fence. `value` is 1 if it is transparent.
    Fence = BP_TAG_FENCE,
    /// Tiles that the agent `id` has in sight.
    Sight = BP_TAG_SIGHT,
    /// On a mesh: a triangle of the polygon whose number is `id`.
    Floor = BP_TAG_FLOOR,
    /// On a mesh: an edge at which it ends.
    Rim = BP_TAG_RIM,
    /// On a mesh: part of the priced area `id`.
    Area = BP_TAG_AREA,
    /// Tiles that the character has not seen.
    Unexplored = BP_TAG_UNEXPLORED,
    /// A place where the character thinks that agent `id` may be by now. `value` is 1 for the
    /// likeliest, and less for the others.
    Likely = BP_TAG_LIKELY,
};

/// Such as "likely". An unknown value gives "".
constexpr const char *name_of(Tag value) noexcept {
    switch (value) {
    case Tag::Region: return "region";
    case Tag::Wall: return "wall";
    case Tag::Ground: return "ground";
    case Tag::Influence: return "influence";
    case Tag::Graph: return "graph";
    case Tag::Open: return "open";
    case Tag::Closed: return "closed";
    case Tag::ThinksOpen: return "thinks_open";
    case Tag::ThinksClosed: return "thinks_closed";
    case Tag::Key: return "key";
    case Tag::Object: return "object";
    case Tag::LastSeen: return "last_seen";
    case Tag::Route: return "route";
    case Tag::Path: return "path";
    case Tag::Agent: return "agent";
    case Tag::Fence: return "fence";
    case Tag::Sight: return "sight";
    case Tag::Floor: return "floor";
    case Tag::Rim: return "rim";
    case Tag::Area: return "area";
    case Tag::Unexplored: return "unexplored";
    case Tag::Likely: return "likely";
    }
    return "";
}

/// Whether a gate can be passed. See `bp_state`.
enum class GateState : bp_state {
    /// Anyone can pass.
    Open = BP_STATE_OPEN,
    /// Nobody can pass, except by opening a door under its rules.
    Closed = BP_STATE_CLOSED,
    /// Only in results: the belief set knows nothing of the gate.
    Unknown = BP_STATE_UNKNOWN,
};

/// Such as "unknown". An unknown value gives "".
constexpr const char *name_of(GateState value) noexcept {
    switch (value) {
    case GateState::Open: return "open";
    case GateState::Closed: return "closed";
    case GateState::Unknown: return "unknown";
    }
    return "";
}

/// The shape of a gate. See `bp_gate_shape`.
enum class GateShape : bp_gate_shape {
    /// A run of portals between two regions.
    Border = BP_GATE_BORDER,
    /// A door that is part of the level: everyone knows that it is there.
    Door = BP_GATE_DOOR,
    /// A door added during play, such as a crate: only those who have seen it know of it.
    Obstacle = BP_GATE_OBSTACLE,
    /// A ladder, a teleporter or a ledge.
    Link = BP_GATE_LINK,
};

/// Such as "link". An unknown value gives "".
constexpr const char *name_of(GateShape value) noexcept {
    switch (value) {
    case GateShape::Border: return "border";
    case GateShape::Door: return "door";
    case GateShape::Obstacle: return "obstacle";
    case GateShape::Link: return "link";
    }
    return "";
}

/// Why a call was refused. See `bp_result`.
enum class ErrorKind : bp_result {
    /// A pointer that the call needs is null, or is not aligned for its type.
    Pointer = BP_ERROR_POINTER,
    /// An argument makes no sense, such as a price that is not a positive number.
    Invalid = BP_ERROR_INVALID,
    /// A tile or a position lies off the map, or a point off the mesh.
    OffMap = BP_ERROR_OFF_MAP,
    /// A handle is null, stale, or of another kind or world.
    Handle = BP_ERROR_HANDLE,
    /// The buffer is too small. The count holds the capacity needed, and nothing is lost.
    BufferTooSmall = BP_ERROR_BUFFER_TOO_SMALL,
    /// One of the library's limits would be passed.
    Limit = BP_ERROR_LIMIT,
    /// A text or a file cannot be read.
    Format = BP_ERROR_FORMAT,
    /// A save is damaged, or belongs to another level.
    Corrupt = BP_ERROR_CORRUPT,
    /// A save, a def or a binding comes from a newer version of the library.
    Version = BP_ERROR_VERSION,
    /// The call does not fit the present state, such as an edit in the middle of a step.
    State = BP_ERROR_STATE,
    /// The library met a bug of its own. The world that the call named is now poisoned.
    Panic = BP_ERROR_PANIC,
    /// An earlier call on this world met a bug. All that is left to do is to destroy it.
    Poisoned = BP_ERROR_POISONED,
};

/// Such as "poisoned". An unknown value gives "".
constexpr const char *name_of(ErrorKind value) noexcept {
    switch (value) {
    case ErrorKind::Pointer: return "pointer";
    case ErrorKind::Invalid: return "invalid";
    case ErrorKind::OffMap: return "off_map";
    case ErrorKind::Handle: return "handle";
    case ErrorKind::BufferTooSmall: return "buffer_too_small";
    case ErrorKind::Limit: return "limit";
    case ErrorKind::Format: return "format";
    case ErrorKind::Corrupt: return "corrupt";
    case ErrorKind::Version: return "version";
    case ErrorKind::State: return "state";
    case ErrorKind::Panic: return "panic";
    case ErrorKind::Poisoned: return "poisoned";
    }
    return "";
}

/// The tiles that a smart object covers, around its own. See `bp_area`.
enum class Area : bp_area {
    /// All within `radius`.
    Disc = BP_AREA_DISC,
    /// All within `half_size` columns and rows.
    Rectangle = BP_AREA_RECTANGLE,
    /// The part of the disc that lies within `angle` around `facing`.
    Cone = BP_AREA_CONE,
    /// The host's own `weights`.
    Weights = BP_AREA_WEIGHTS,
};

/// Such as "weights". An unknown value gives "".
constexpr const char *name_of(Area value) noexcept {
    switch (value) {
    case Area::Disc: return "disc";
    case Area::Rectangle: return "rectangle";
    case Area::Cone: return "cone";
    case Area::Weights: return "weights";
    }
    return "";
}

/// How an object's cover fades towards the edge of its area. See `bp_falloff`.
enum class Falloff : bp_falloff {
    /// It is 1 throughout.
    None = BP_FALLOFF_NONE,
    /// It is 1 - distance / radius. The host's own weights are left as they are.
    Linear = BP_FALLOFF_LINEAR,
};

/// Such as "linear". An unknown value gives "".
constexpr const char *name_of(Falloff value) noexcept {
    switch (value) {
    case Falloff::None: return "none";
    case Falloff::Linear: return "linear";
    }
    return "";
}

/// How a door's volume sits on a mesh. See `bp_fit`.
enum class Fit : bp_fit {
    /// It closes a way from wall to wall.
    Spans = BP_FIT_SPANS,
    /// It touches no ground, so it bars nothing.
    Misses = BP_FIT_MISSES,
    /// There is ground on both sides of it, but none through it. Bake the mesh with the door open.
    BakedShut = BP_FIT_BAKED_SHUT,
    /// The ground leads round one of its ends.
    LeavesGap = BP_FIT_LEAVES_GAP,
};

/// Such as "leaves_gap". An unknown value gives "".
constexpr const char *name_of(Fit value) noexcept {
    switch (value) {
    case Fit::Spans: return "spans";
    case Fit::Misses: return "misses";
    case Fit::BakedShut: return "baked_shut";
    case Fit::LeavesGap: return "leaves_gap";
    }
    return "";
}

/// What a query without a belief set takes the gates to be. See `bp_knowledge`.
enum class Knowledge : bp_knowledge {
    /// What they are, as any other pathfinder would.
    Truth = BP_KNOWLEDGE_TRUTH,
    /// What a character that has seen nothing assumes.
    Nothing = BP_KNOWLEDGE_NOTHING,
};

/// Such as "nothing". An unknown value gives "".
constexpr const char *name_of(Knowledge value) noexcept {
    switch (value) {
    case Knowledge::Truth: return "truth";
    case Knowledge::Nothing: return "nothing";
    }
    return "";
}

/// How hard a search tries. See `bp_mode`.
enum class Mode : bp_mode {
    /// Within about 1% of the cheapest path, and much faster.
    Fast = BP_MODE_FAST,
    /// A cheapest path.
    Exact = BP_MODE_EXACT,
};

/// Such as "exact". An unknown value gives "".
constexpr const char *name_of(Mode value) noexcept {
    switch (value) {
    case Mode::Fast: return "fast";
    case Mode::Exact: return "exact";
    }
    return "";
}

/// How a character feels about gates that it knows nothing of. See `bp_disposition`.
enum class Disposition : bp_disposition {
    /// It assumes that they are open.
    Optimist = BP_DISPOSITION_OPTIMIST,
    /// It pays a surcharge for each, so it keeps to gates that it has seen open.
    Cautious = BP_DISPOSITION_CAUTIOUS,
    /// It pays a surcharge for each gate that it knows, so it tries the others.
    Explorer = BP_DISPOSITION_EXPLORER,
};

/// Such as "explorer". An unknown value gives "".
constexpr const char *name_of(Disposition value) noexcept {
    switch (value) {
    case Disposition::Optimist: return "optimist";
    case Disposition::Cautious: return "cautious";
    case Disposition::Explorer: return "explorer";
    }
    return "";
}

/// Which tiles of a path are given. See `bp_form`.
enum class PathForm : bp_form {
    /// Every tile from the start to the end.
    Tiles = BP_FORM_TILES,
    /// The start, every tile at which the path turns or a link or a key lies on it, and the end.
    Corners = BP_FORM_CORNERS,
    /// Waypoints at any angle, for a character that moves freely. The line from each tile's centre
    /// to the next touches no wall or shut gate, and costs no more than the steps that it replaces.
    AnyAngle = BP_FORM_ANY_ANGLE,
    /// None: only the status and the cost are wanted.
    None = BP_FORM_NONE,
};

/// Such as "none". An unknown value gives "".
constexpr const char *name_of(PathForm value) noexcept {
    switch (value) {
    case PathForm::Tiles: return "tiles";
    case PathForm::Corners: return "corners";
    case PathForm::AnyAngle: return "any_angle";
    case PathForm::None: return "none";
    }
    return "";
}

/// How far a plan gets. See `bp_plan_status`.
enum class PlanStatus : bp_plan_status {
    /// To the goal.
    Complete = BP_PLAN_COMPLETE,
    /// As near to the goal as there is a way. Only if the query asked for that.
    Partial = BP_PLAN_PARTIAL,
    /// Nowhere: there is no way, as far as the character knows.
    Unreachable = BP_PLAN_UNREACHABLE,
};

/// Such as "unreachable". An unknown value gives "".
constexpr const char *name_of(PlanStatus value) noexcept {
    switch (value) {
    case PlanStatus::Complete: return "complete";
    case PlanStatus::Partial: return "partial";
    case PlanStatus::Unreachable: return "unreachable";
    }
    return "";
}

/// Why a plan does not reach its goal. See `bp_reason`.
enum class Reason : bp_reason {
    /// It does reach it.
    None = BP_REASON_NONE,
    /// The character cannot stand on the goal: it is a wall, too narrow, barred or shut.
    GoalBlocked = BP_REASON_GOAL_BLOCKED,
    /// No way leads there.
    NoWay = BP_REASON_NO_WAY,
    /// The character is too deep inside a wall or an obstacle to get out.
    WalledIn = BP_REASON_WALLED_IN,
    /// The start lies farther from the mesh than the snap distance.
    StartOffMesh = BP_REASON_START_OFF_MESH,
    /// The goal does.
    GoalOffMesh = BP_REASON_GOAL_OFF_MESH,
};

/// Such as "goal_off_mesh". An unknown value gives "".
constexpr const char *name_of(Reason value) noexcept {
    switch (value) {
    case Reason::None: return "none";
    case Reason::GoalBlocked: return "goal_blocked";
    case Reason::NoWay: return "no_way";
    case Reason::WalledIn: return "walled_in";
    case Reason::StartOffMesh: return "start_off_mesh";
    case Reason::GoalOffMesh: return "goal_off_mesh";
    }
    return "";
}

/// What an engine's physics finds at a survey's probe. See `bp_contact`.
enum class Contact : bp_contact {
    /// Nothing.
    Clear = BP_CONTACT_CLEAR,
    /// A collider that overlaps some or all of it.
    Touched = BP_CONTACT_TOUCHED,
    /// No collider's surface, but it lies wholly within a hollow one.
    Inside = BP_CONTACT_INSIDE,
};

/// Such as "inside". An unknown value gives "".
constexpr const char *name_of(Contact value) noexcept {
    switch (value) {
    case Contact::Clear: return "clear";
    case Contact::Touched: return "touched";
    case Contact::Inside: return "inside";
    }
    return "";
}

/// How far `Testbed::step` goes. See `bp_testbed_until`.
enum class TestbedUntil : bp_testbed_until {
    /// One tick of the character: it perceives, plans if it must, and takes at most one step.
    Tick = BP_TESTBED_UNTIL_TICK,
    /// Until a request ends.
    Request = BP_TESTBED_UNTIL_REQUEST,
    /// Until a run ends.
    Run = BP_TESTBED_UNTIL_RUN,
};

/// Such as "run". An unknown value gives "".
constexpr const char *name_of(TestbedUntil value) noexcept {
    switch (value) {
    case TestbedUntil::Tick: return "tick";
    case TestbedUntil::Request: return "request";
    case TestbedUntil::Run: return "run";
    }
    return "";
}

/// What a step of the testbed came to. Whatever has ended stays in view until the next step. See
/// `bp_testbed_outcome`.
enum class TestbedStep : bp_testbed_outcome {
    /// The request goes on.
    Walking = BP_TESTBED_WALKING,
    /// The character arrived or gave up, and the run has more requests.
    RequestEnded = BP_TESTBED_REQUEST_ENDED,
    /// The run's last request ended, and its results can be read.
    RunEnded = BP_TESTBED_RUN_ENDED,
    /// Every run had already ended, so nothing happened.
    Done = BP_TESTBED_DONE,
};

/// Such as "done". An unknown value gives "".
constexpr const char *name_of(TestbedStep value) noexcept {
    switch (value) {
    case TestbedStep::Walking: return "walking";
    case TestbedStep::RequestEnded: return "request_ended";
    case TestbedStep::RunEnded: return "run_ended";
    case TestbedStep::Done: return "done";
    }
    return "";
}

/// Which tiles `Testbed::tiles` gives. See `bp_testbed_trace`.
enum class TestbedTrace : bp_testbed_trace {
    /// Every tile that the character means to walk, from where it stands.
    Path = BP_TESTBED_TRACE_PATH,
    /// Where it stands, where it means to cross each gate ahead, and its target.
    Route = BP_TESTBED_TRACE_ROUTE,
    /// The edges of the gate graph, as two tiles each.
    Graph = BP_TESTBED_TRACE_GRAPH,
};

/// Such as "graph". An unknown value gives "".
constexpr const char *name_of(TestbedTrace value) noexcept {
    switch (value) {
    case TestbedTrace::Path: return "path";
    case TestbedTrace::Route: return "route";
    case TestbedTrace::Graph: return "graph";
    }
    return "";
}

/// Which text `Testbed::text` gives. See `bp_testbed_text`.
enum class TestbedText : bp_testbed_text {
    /// A line for the screen: the map, the configuration and the progress.
    Caption = BP_TESTBED_TEXT_CAPTION,
    /// A line of CSV for each run that has ended.
    SummaryCsv = BP_TESTBED_TEXT_SUMMARY_CSV,
    /// The name of map number `index`.
    Map = BP_TESTBED_TEXT_MAP,
    /// The name of configuration number `index`.
    Config = BP_TESTBED_TEXT_CONFIG,
    /// The map of run number `index`, which has ended.
    RunMap = BP_TESTBED_TEXT_RUN_MAP,
    /// The configuration of that run.
    RunConfig = BP_TESTBED_TEXT_RUN_CONFIG,
    /// A name for that run's CSV file, safe on every system and unique in the batch.
    RunFileName = BP_TESTBED_TEXT_RUN_FILE_NAME,
    /// That run's CSV: a line for each request, with the original testbed's columns first.
    RunCsv = BP_TESTBED_TEXT_RUN_CSV,
};

/// Such as "run_csv". An unknown value gives "".
constexpr const char *name_of(TestbedText value) noexcept {
    switch (value) {
    case TestbedText::Caption: return "caption";
    case TestbedText::SummaryCsv: return "summary_csv";
    case TestbedText::Map: return "map";
    case TestbedText::Config: return "config";
    case TestbedText::RunMap: return "run_map";
    case TestbedText::RunConfig: return "run_config";
    case TestbedText::RunFileName: return "run_file_name";
    case TestbedText::RunCsv: return "run_csv";
    }
    return "";
}

/// How a world is divided into regions. See `bp_partition`.
enum class Partition : bp_partition {
    /// The connected pieces of 32 x 32 squares. The fastest.
    Sectors = BP_PARTITION_SECTORS,
    /// The paper's flood fill, which tends to find rooms.
    FloodFill = BP_PARTITION_FLOOD_FILL,
    /// Counter-based betweenness, which cuts where many paths pass.
    Betweenness = BP_PARTITION_BETWEENNESS,
    /// A designer's own `labels`. A label that is not connected is split.
    Labels = BP_PARTITION_LABELS,
};

/// Such as "labels". An unknown value gives "".
constexpr const char *name_of(Partition value) noexcept {
    switch (value) {
    case Partition::Sectors: return "sectors";
    case Partition::FloodFill: return "flood_fill";
    case Partition::Betweenness: return "betweenness";
    case Partition::Labels: return "labels";
    }
    return "";
}

/// What a world's characters walk on. See `bp_ground`.
enum class Ground : bp_ground {
    /// Tiles.
    Tiles = BP_GROUND_TILES,
    /// A navigation mesh.
    Mesh = BP_GROUND_MESH,
};

/// Such as "mesh". An unknown value gives "".
constexpr const char *name_of(Ground value) noexcept {
    switch (value) {
    case Ground::Tiles: return "tiles";
    case Ground::Mesh: return "mesh";
    }
    return "";
}

/// What stands on an edge. See `bp_fence_state`.
enum class FenceState : bp_fence_state {
    /// A fence that stops steps and sight, like a thin wall.
    Opaque = BP_FENCE_OPAQUE,
    /// A fence that stops steps only, like a railing or a window.
    Transparent = BP_FENCE_TRANSPARENT,
    /// No fence.
    Absent = BP_FENCE_ABSENT,
};

/// Such as "absent". An unknown value gives "".
constexpr const char *name_of(FenceState value) noexcept {
    switch (value) {
    case FenceState::Opaque: return "opaque";
    case FenceState::Transparent: return "transparent";
    case FenceState::Absent: return "absent";
    }
    return "";
}

/// What an edit does to its tile. See `bp_edit_action`.
enum class EditAction : bp_edit_action {
    /// Makes a wall into clear floor, with the price and the kind that it was last given.
    Dig = BP_EDIT_DIG,
    /// Makes an opaque wall.
    Wall = BP_EDIT_WALL,
    /// Sets the price.
    Price = BP_EDIT_PRICE,
    /// Sets the kind.
    Kind = BP_EDIT_KIND,
    /// Makes the tile block sight, like tall grass.
    Opaque = BP_EDIT_OPAQUE,
    /// Lets sight through the tile, like a chasm or a grate.
    Transparent = BP_EDIT_TRANSPARENT,
};

/// Such as "transparent". An unknown value gives "".
constexpr const char *name_of(EditAction value) noexcept {
    switch (value) {
    case EditAction::Dig: return "dig";
    case EditAction::Wall: return "wall";
    case EditAction::Price: return "price";
    case EditAction::Kind: return "kind";
    case EditAction::Opaque: return "opaque";
    case EditAction::Transparent: return "transparent";
    }
    return "";
}
// </generated>

// ---- Results ------------------------------------------------------------------------------------

/// A refusal, which changed nothing. `what` names the argument and the cause.
class Error : public std::exception {
public:
    Error(ErrorKind kind, std::string text) : kind_(kind), text_(std::move(text)) {}
    ErrorKind kind() const noexcept { return kind_; }
    const char *what() const noexcept override { return text_.c_str(); }

private:
    ErrorKind kind_;
    std::string text_;
};

template <class T = void> class Result;

/// The outcome of a call that gives nothing back.
template <> class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : error_(std::move(error)) {}

    bool ok() const noexcept { return !error_; }
    explicit operator bool() const noexcept { return ok(); }
    /// Only for a result that is not `ok`.
    const Error &error() const { return error_.value(); }

    /// Throws the error if there is one. Without exceptions, prints it and aborts.
    void must() const {
        if (ok()) return;
#ifdef BELIEFPATH_NO_EXCEPTIONS
        std::fprintf(stderr, "beliefpath: %s\n", error_->what());
        std::abort();
#else
        throw *error_;
#endif
    }

private:
    std::optional<Error> error_;
};

/// A value, or the reason why there is none. `value`, `*` and `->` all call `must` first.
/// It does not convert to `bool`, which for `can_reach` or `occupant` would look like the answer.
template <class T> class [[nodiscard]] Result : private Result<void> {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : Result<void>(std::move(error)) {}

    using Result<void>::ok;
    using Result<void>::error;
    using Result<void>::must;

    T &value() & { return must(), *value_; }
    const T &value() const & { return must(), *value_; }
    /// By value, so that `for (Tile tile : *world.path(a, b))` does not dangle.
    T value() && { return must(), std::move(*value_); }
    T &operator*() & { return value(); }
    const T &operator*() const & { return value(); }
    T operator*() && { return std::move(*this).value(); }
    T *operator->() { return &value(); }
    const T *operator->() const { return &value(); }

private:
    std::optional<T> value_;
};

/// An argument that is a list: any contiguous container, a pointer and a size, or `{a, b}`.
template <class T> class Span {
public:
    Span() = default;
    /// A template, so that `{0, 4}` is not taken for a null pointer and a size.
    template <class U, class = std::enable_if_t<std::is_same_v<const U, const T>>>
    Span(U *data, std::size_t size) : data_(data), size_(size) {}
    Span(const std::initializer_list<T> &list) : Span(list.begin(), list.size()) {}
    template <
        class List, class Data = decltype(std::data(std::declval<const List &>())),
        class = std::enable_if_t<std::is_same_v<Data, const T *> || std::is_same_v<Data, T *>>>
    Span(const List &list) : Span(std::data(list), std::size(list)) {}

    const T *data() const noexcept { return data_; }
    std::size_t size() const noexcept { return size_; }
    const T *begin() const noexcept { return data_; }
    const T *end() const noexcept { return data_ + size_; }

private:
    const T *data_ = nullptr;
    std::size_t size_ = 0;
};

// ---- Handles ------------------------------------------------------------------------------------

/// Names something in a world, also after a save and a load. The default names nothing.
template <class Kind> class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::uint64_t bits) : bits_(bits) {}
    /// The handle as C has it, or as a number to store.
    constexpr std::uint64_t bits() const noexcept { return bits_; }
    constexpr explicit operator bool() const noexcept { return bits_ != 0; }
    friend constexpr bool operator==(Id a, Id b) noexcept { return a.bits_ == b.bits_; }
    friend constexpr bool operator!=(Id a, Id b) noexcept { return a.bits_ != b.bits_; }
    friend constexpr bool operator<(Id a, Id b) noexcept { return a.bits_ < b.bits_; }

private:
    std::uint64_t bits_ = 0;
};

// <generated cpp.handles>
/// A door, an obstacle, a link or a border: anything that is open or closed.
using GateId = Id<struct GateKind>;
/// A character that a world keeps.
using AgentId = Id<struct AgentKind>;
/// A set of beliefs: one character's, or a team's.
using BeliefsId = Id<struct BeliefsKind>;
/// A way of moving: a size, and a price or a ban for each kind of tile and link.
using ClassId = Id<struct ClassKind>;
/// A smart object.
using ObjectId = Id<struct ObjectKind>;
/// A character's tastes.
using ProfileId = Id<struct ProfileKind>;
/// A part of a mesh with a price or a kind of its own.
using AreaId = Id<struct AreaKind>;
// </generated>

/// What a belief is about: a gate, a hidden object, an agent or the terrain.
class Topic {
public:
    /// The map itself: what has been seen through fog, and secret edits.
    static const Topic Terrain;

    constexpr Topic() = default;
    constexpr Topic(GateId gate) : bits_(gate.bits()) {}
    constexpr Topic(ObjectId object) : bits_(object.bits()) {}
    constexpr Topic(AgentId agent) : bits_(agent.bits()) {}
    constexpr std::uint64_t bits() const noexcept { return bits_; }
    friend constexpr bool operator==(Topic a, Topic b) noexcept { return a.bits_ == b.bits_; }
    friend constexpr bool operator!=(Topic a, Topic b) noexcept { return a.bits_ != b.bits_; }

private:
    constexpr explicit Topic(std::uint64_t bits) : bits_(bits) {}

    std::uint64_t bits_ = 0;
};
inline constexpr Topic Topic::Terrain{std::uint64_t{BP_TOPIC_TERRAIN}};

/// In place of a key or a region: there is none.
inline constexpr std::uint32_t none = BP_NONE;
/// In place of a budget, a window or a lifetime: there is no limit.
inline constexpr std::uint64_t unlimited = BP_UNLIMITED;
/// In place of an agent's `memory`: it is not set, and so lasts 600 ticks.
inline constexpr std::uint64_t default_memory = BP_DEFAULT_MEMORY;

/// Whether the library that is linked has all that this header calls.
inline bool is_compatible() noexcept { return bp_abi_version() >= BP_ABI_VERSION; }

// ---- What calls give ----------------------------------------------------------------------------

// Each struct here is laid out as its C twin, so the library writes lists straight into vectors.

/// A key, under a number of the host's choosing.
using Key = bp_key;

/// A `bool` that is as wide as C's flags.
class Flag {
public:
    constexpr Flag(bool set = false) : bits_(set) {}
    constexpr operator bool() const noexcept { return bits_ != 0; }

private:
    std::uint32_t bits_;
};

/// A place on the map. `y` grows downwards.
struct Tile {
    std::int32_t x = 0, y = 0;
    friend constexpr bool operator==(Tile a, Tile b) noexcept { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(Tile a, Tile b) noexcept { return !(a == b); }
    /// Row by row.
    friend constexpr bool operator<(Tile a, Tile b) noexcept {
        return a.y != b.y ? a.y < b.y : a.x < b.x;
    }
};

/// A position, a size or a direction in floats.
struct Point {
    float x = 0, y = 0;
    friend constexpr bool operator==(Point a, Point b) noexcept { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(Point a, Point b) noexcept { return !(a == b); }
};

/// A position, a step or a side in three dimensions. On a mesh, y is up.
struct Point3 {
    float x = 0, y = 0, z = 0;
    friend constexpr bool operator==(Point3 a, Point3 b) noexcept {
        return a.x == b.x && a.y == b.y && a.z == b.z;
    }
    friend constexpr bool operator!=(Point3 a, Point3 b) noexcept { return !(a == b); }
};

/// The host's own name for a gate, an object or an agent. See `bp_topic_name`.
struct Name {
    Topic topic{};
    const char *name{};
};

// <generated cpp.infos>
/// The planning that an agent has done for its current order. See `bp_effort`.
using Effort = bp_effort;

/// How an agent is now. See `bp_agent_info`.
struct AgentInfo {
    /// Its tile.
    Tile at{};
    /// Its centre in the host's coordinates. For a slow stepped agent it lies between two tiles.
    Point position{};
    /// The tile that it last stepped from.
    Tile previous{};
    /// How far it has come from `previous` to `at`, from 0 to 1, for the host to animate.
    float progress{};
    /// Where it looks, with y growing downwards.
    Point facing{};
    /// How its order stands.
    Status status{};
    /// All that it has walked, at its own prices.
    double walked{};
    /// What the rest of its path costs, as far as it knows.
    double remaining{};
    /// Its belief set.
    BeliefsId beliefs{};
    /// The gate at which it waits for `World::resume`.
    GateId waiting_at{};
    /// The host's own 64 bits.
    std::uint64_t user_data{};
    /// The planning done for its current order.
    Effort effort{};
    /// How far it moved in the last tick, in the host's coordinates.
    Point velocity{};
    std::uint32_t reserved[10]{};
};

/// How an agent is now. See `bp_mesh_agent_info`.
struct MeshAgentInfo {
    /// Where it stands.
    Point3 at{};
    /// Where the host should show it.
    Point3 position{};
    /// The point that it last stepped from.
    Point3 previous{};
    /// How far it has come from `previous` to `at`, from 0 to 1, for the host to animate.
    float progress{};
    /// Where it looks, as x and z.
    Point facing{};
    /// How its order stands.
    Status status{};
    std::uint32_t reserved_before_walked{};
    /// All that it has walked, at its own prices.
    double walked{};
    /// What the rest of its path costs, as far as it knows.
    double remaining{};
    /// Its belief set.
    BeliefsId beliefs{};
    /// The gate at which it waits for `World::resume`.
    GateId waiting_at{};
    /// The host's own 64 bits.
    std::uint64_t user_data{};
    /// The planning done for its current order.
    Effort effort{};
    /// How far it moved in the last tick, as x and z.
    Point velocity{};
    std::uint32_t reserved[16]{};
};

/// Where an agent should head. See `bp_waypoint`.
struct Waypoint {
    /// The next corner of its path, in the host's coordinates. If it is not `moving`, where it is.
    Point position{};
    /// Whether it has a path to walk, and does not wait at a gate.
    Flag moving{};
    std::uint32_t reserved[5]{};
};

/// Where an agent should head. See `bp_mesh_waypoint`.
struct MeshWaypoint {
    /// The next corner of its path. If it is not `moving`, where it is.
    Point3 position{};
    /// Whether it has a path to walk, and does not wait at a gate.
    Flag moving{};
    std::uint32_t reserved[4]{};
};

/// Something that happened to an agent. See `bp_event`.
struct Event {
    /// What happened.
    EventKind kind{};
    /// The key that it is about.
    Key key{};
    /// In which tick.
    std::uint64_t tick{};
    /// To whom.
    AgentId agent{};
    /// The agent's `user_data`.
    std::uint64_t agent_data{};
    /// The gate that it is about.
    GateId gate{};
    /// That gate's `user_data`, or 0.
    std::uint64_t gate_data{};
    /// Where the agent was.
    Tile at{};
    /// The other agent that it is about.
    AgentId other{};
    /// For a noise: how much farther off the agent would still have heard it.
    double loudness{};
    /// The tile that it is about: a noise's, a stop's, or where `other` was seen. Otherwise `at`.
    Tile place{};
    std::uint32_t reserved[4]{};
};

/// Something that happened to an agent. See `bp_mesh_event`.
struct MeshEvent {
    /// What happened.
    EventKind kind{};
    /// The key that it is about.
    Key key{};
    /// In which tick.
    std::uint64_t tick{};
    /// To whom.
    AgentId agent{};
    /// The agent's `user_data`.
    std::uint64_t agent_data{};
    /// The gate that it is about.
    GateId gate{};
    /// That gate's `user_data`, or 0.
    std::uint64_t gate_data{};
    /// Where the agent was.
    Point3 at{};
    std::uint32_t reserved_before_other{};
    /// The other agent that it is about.
    AgentId other{};
    /// For a noise: how much farther off the agent would still have heard it.
    double loudness{};
    /// The point that it is about: a noise's, a stop's, or where `other` was seen. Otherwise `at`.
    Point3 place{};
    std::uint32_t reserved[3]{};
};

/// What a character believes about one gate. See `bp_belief`.
struct Belief {
    /// The gate.
    GateId gate{};
    /// The state that it believes the gate to be in.
    GateState state{};
    /// How the character came to believe it.
    Source source{};
    /// When the gate was seen so, by the world's clock. An old time may be rounded down.
    std::uint64_t time{};
    /// Who told it.
    AgentId teller{};
    std::uint32_t reserved[4]{};
};

/// Where an agent or a hidden object was last seen. See `bp_sighting`.
struct Sighting {
    /// When, by the world's clock.
    std::uint64_t time{};
    /// Its tile.
    Tile at{};
    /// Whether it has been seen at all. If not, the other fields are 0.
    Flag seen{};
    /// Whether a chaser has since found the place empty.
    Flag gone{};
    /// Who told it.
    AgentId teller{};
    /// How that was learned.
    Source source{};
    std::uint32_t reserved{};
};

/// Where an agent or a hidden object was last seen. See `bp_mesh_sighting`.
struct MeshSighting {
    /// When, by the world's clock.
    std::uint64_t time{};
    /// Where it was.
    Point3 at{};
    /// Whether it has been seen at all. If not, the other fields are 0.
    Flag seen{};
    /// Whether a chaser has since found the place empty.
    Flag gone{};
    std::uint32_t reserved_before_teller{};
    /// Who told it.
    AgentId teller{};
    /// How that was learned.
    Source source{};
    std::uint32_t reserved[3]{};
};

/// A place where a lost quarry may be by now. See `bp_likely_place`.
struct LikelyPlace {
    /// The tile.
    Tile at{};
    /// How likely it is. Those of all places add up to 1.
    float likelihood{};
    std::uint32_t reserved[3]{};
};

/// A place where a lost quarry may be by now. See `bp_mesh_likely_place`.
struct MeshLikelyPlace {
    /// A point that stands for the ground round it.
    Point3 at{};
    /// How likely it is. Those of all places add up to 1.
    float likelihood{};
    std::uint32_t reserved[2]{};
};

/// One belief, or want of one, that bends a path. See `bp_cause`.
struct Cause {
    /// What it is about.
    Topic topic{};
    /// What is wrong with it.
    Mistake mistake{};
    /// Whether it was learned. If it is only an assumption, `time`, `teller` and `source` are 0.
    Flag learned{};
    /// When it was seen, by the world's clock.
    std::uint64_t time{};
    /// Who told it.
    AgentId teller{};
    /// Where it wrongly takes something to be.
    Tile at{};
    /// How it was come by.
    Source source{};
    std::uint32_t reserved{};
};

/// One belief, or want of one, that bends a path. See `bp_mesh_cause`.
struct MeshCause {
    /// What it is about.
    Topic topic{};
    /// What is wrong with it.
    Mistake mistake{};
    /// Whether it was learned. If it is only an assumption, `time`, `teller` and `source` are 0.
    Flag learned{};
    /// When it was seen, by the world's clock.
    std::uint64_t time{};
    /// Who told it.
    AgentId teller{};
    /// Where it wrongly takes something to be.
    Point3 at{};
    /// How it was come by.
    Source source{};
    std::uint32_t reserved[4]{};
};

/// A tile as a belief set remembers it. If it is unexplored, this is what the set assumes. See
/// `bp_known_tile`.
struct KnownTile {
    /// The tile.
    Tile tile{};
    /// Whether the set has seen it, and sees it now.
    Fog fog{};
    /// What a straight step onto it costs: infinity for a wall.
    float price{};
    /// Its kind.
    std::uint32_t kind{};
    /// Whether it blocks sight.
    Flag opaque{};
    /// What stands on its east side.
    FenceState fence_east{};
    /// What stands on its south side.
    FenceState fence_south{};
    /// What stands on its west side.
    FenceState fence_west{};
    /// What stands on its north side.
    FenceState fence_north{};
    std::uint32_t reserved[2]{};
};

/// One thing to draw. See `bp_shape`.
struct Shape {
    /// What it stands for.
    Tag tag{};
    /// Its geometry.
    Figure figure{};
    /// Its first tile.
    Tile from{};
    /// Its last tile.
    Tile to{};
    /// A handle's bits or a number, as the tag says.
    std::uint64_t id{};
    /// A quantity, as the tag says. For a gate, 1 if its state is known and 0 if it is assumed.
    float value{};
    std::uint32_t reserved{};
};

/// One thing to draw. See `bp_mesh_shape`.
struct MeshShape {
    /// What it stands for.
    Tag tag{};
    /// Its geometry.
    Figure figure{};
    /// Its first point.
    Point3 from{};
    /// Its second point.
    Point3 to{};
    /// A handle's bits or a number, as the tag says.
    std::uint64_t id{};
    /// A quantity, as the tag says. For a gate, 1 if its state is known and 0 if it is assumed.
    float value{};
    /// A triangle's third corner.
    Point3 third{};
    std::uint32_t reserved[4]{};
};

/// The truth about a gate. See `bp_gate_info`.
struct GateInfo {
    /// Its shape.
    GateShape shape{};
    /// Whether it is open now.
    GateState state{};
    /// What those who have not seen it assume.
    GateState assumed{};
    /// Whether it is a door that has been removed, which somebody may still believe in.
    Flag removed{};
    /// The regions on the two sides of a border.
    std::uint32_t regions[2]{};
    /// The key that a door needs.
    Key key{};
    /// How many tiles `World::gate_tiles` gives.
    std::uint32_t tile_count{};
    /// The host's own 64 bits.
    std::uint64_t user_data{};
    /// Whether it lies on edges, as a border does and a door may.
    Flag on_edges{};
    /// Whether it is a door that has been locked.
    Flag locked{};
    std::uint32_t reserved[10]{};
};

/// The truth about a gate. See `bp_mesh_gate_info`.
struct MeshGateInfo {
    /// Its shape.
    GateShape shape{};
    /// Whether it is open now.
    GateState state{};
    /// What those who have not seen it assume.
    GateState assumed{};
    /// Whether it is a door that has been removed, which somebody may still believe in.
    Flag removed{};
    /// The key that a door needs.
    Key key{};
    std::uint32_t reserved_before_user_data{};
    /// The host's own 64 bits.
    std::uint64_t user_data{};
    /// How many points `MeshWorld::gate_points` gives.
    std::uint32_t point_count{};
    /// The lowest height of a door or an obstacle: minus infinity if it reaches through every
    /// floor.
    float low{};
    /// Its highest: infinity if it reaches through every floor.
    float high{};
    /// Whether it is a door that has been locked.
    Flag locked{};
    std::uint32_t reserved[10]{};
};

/// A key that lies on a tile. See `bp_placed_key`.
struct PlacedKey {
    /// The key.
    Key key{};
    /// The tile.
    Tile at{};
};

/// A key that lies on the mesh. See `bp_mesh_placed_key`.
struct MeshPlacedKey {
    /// The key.
    Key key{};
    /// Where it lies.
    Point3 at{};
};

/// The truth about a smart object. See `bp_object_info`.
struct ObjectInfo {
    /// Its tile.
    Tile at{};
    /// The agent that it moves with.
    AgentId attached_to{};
    /// The host's own 64 bits.
    std::uint64_t user_data{};
    /// Whether it counts only once seen.
    Flag hidden{};
    std::uint32_t reserved[3]{};
};

/// The truth about a smart object. See `bp_mesh_object_info`.
struct MeshObjectInfo {
    /// Where it is.
    Point3 at{};
    std::uint32_t reserved_before_attached_to{};
    /// The agent that it moves with.
    AgentId attached_to{};
    /// The host's own 64 bits.
    std::uint64_t user_data{};
    /// Whether it counts only once seen.
    Flag hidden{};
    std::uint32_t reserved[5]{};
};

/// An object's place in one layer of a profile. See `bp_member`.
struct Member {
    /// The object.
    ObjectId object{};
    /// The layer, by its place in the list.
    std::uint32_t layer{};
    /// How much of the layer's concern the object raises.
    float beta{1.0f};
};

/// What one object adds to a path's cost through one layer. See `bp_cost_share`.
struct CostShare {
    /// The object.
    ObjectId object{};
    /// What it adds through that layer, in tiles. Attraction is negative.
    double cost{};
    /// The profile's layer, by its place in the list.
    std::uint32_t layer{};
    std::uint32_t reserved{};
};

/// A priced area. See `bp_area_info`.
struct AreaInfo {
    /// What a unit of length costs there.
    float price{};
    /// The kind of its ground.
    std::uint32_t kind{};
    /// Its lowest height: minus infinity if it reaches through every floor.
    float low{};
    /// Its highest: infinity if it reaches through every floor.
    float high{};
    std::uint32_t reserved[4]{};
};

/// Where a straight walk along a mesh ends. See `bp_ray_hit`.
struct RayHit {
    /// Whether it gets to its goal.
    Flag reached{};
    /// How far it gets: to its goal, or to where it touches what stops it.
    Point3 end{};
    /// The x and z of the unit normal of what stopped it, towards the walker. Zero if nothing did.
    Point normal{};
    /// The door or obstacle that stopped it.
    GateId gate{};
    /// The end as a place to stand on or walk to: a hair short of a door, an obstacle or an area.
    Point3 stop{};
    std::uint32_t reserved[5]{};
};

/// A mesh at a glance. See `bp_mesh_info`.
struct MeshInfo {
    /// Its area, seen from above.
    double area{};
    /// The number of its polygons.
    std::uint32_t polygons{};
    /// Whether all of it lies at one height.
    Flag is_flat{};
    /// The height of the character that it was baked for.
    float height{};
    /// The lowest corner of the box round it.
    Point3 low{};
    /// The highest.
    Point3 high{};
    std::uint32_t reserved[9]{};
};

/// What a search found, apart from the tiles. See `bp_plan`.
struct PlanInfo {
    /// How far it gets.
    PlanStatus status{};
    /// Why it does not reach its goal.
    Reason reason{};
    /// The cost of its steps at the character's own prices: infinity if there is no path.
    double cost{};
    /// How many nodes the search expanded in all. Budgets count these.
    std::uint64_t expansions{};
    /// How many of them were nodes of the gate graph.
    std::uint64_t gate_expansions{};
    /// The number of its tiles, in the form that was asked for.
    std::uint32_t tile_count{};
    /// The longest that the search's open list grew.
    std::uint32_t peak_open{};
    std::uint32_t reserved[6]{};
};

/// What a search found, apart from the points. See `bp_mesh_plan`.
struct MeshPlanInfo {
    /// How far it gets.
    PlanStatus status{};
    /// Why it does not reach its goal.
    Reason reason{};
    /// The cost of its steps at the character's own prices: infinity if there is no path.
    double cost{};
    /// How many nodes the search expanded in all. Budgets count these.
    std::uint64_t expansions{};
    /// The number of its points: its start, its corners and its end.
    std::uint32_t point_count{};
    /// The longest that the search's open list grew.
    std::uint32_t peak_open{};
    std::uint32_t reserved[8]{};
};

/// Where a route passes a gate. See `bp_crossing`.
struct Crossing {
    /// The border, the door that is entered, or the link.
    GateId gate{};
    /// The tile before it.
    Tile from{};
    /// The tile after it.
    Tile to{};
    std::uint32_t reserved[2]{};
};

/// Where a route passes a gate. See `bp_mesh_crossing`.
struct MeshCrossing {
    /// The border, the door that is entered, or the link.
    GateId gate{};
    /// The point before it.
    Point3 from{};
    /// The point after it.
    Point3 to{};
    std::uint32_t reserved[4]{};
};

/// The gates on the way, without the tiles in between: for a host that walks each leg itself. See
/// `bp_route`.
struct RouteInfo {
    /// How far it gets.
    PlanStatus status{};
    /// Where it ends: at its start if there is no way.
    Tile end{};
    std::uint32_t reserved[5]{};
    /// The cost through its crossings, which is at least that of the smoothed path.
    double cost{};
};

/// The gates on the way, without the corners in between: for a host that walks each leg itself. See
/// `bp_mesh_route`.
struct MeshRouteInfo {
    /// How far it gets.
    PlanStatus status{};
    /// Where it ends: at its start if there is no way.
    Point3 end{};
    /// The cost through its crossings, which is at least that of the smoothed path.
    double cost{};
    std::uint32_t reserved[6]{};
};

/// A tile in range. See `bp_reached`.
struct Reached {
    /// The tile.
    Tile tile{};
    /// The cost of reaching it.
    double cost{};
    std::uint32_t reserved[2]{};
};

/// One move of a real-time search, from `World::learn_move`. See `bp_learned_move`.
struct LearnedMove {
    /// Arrived if `to` is a goal, unreachable if there is no way, and otherwise moving.
    Status status{};
    /// The tile to move to. It is the start if there is no move to make.
    Tile to{};
    /// How many tiles were expanded. It is never more than the lookahead.
    std::uint32_t expansions{};
    /// What the move costs.
    double cost{};
    /// How many values were raised.
    std::uint32_t updates{};
    std::uint32_t reserved{};
};

/// One walk from a start to a goal by real-time search, from `World::learn_trial`. See
/// `bp_learned_trial`.
struct Trial {
    /// Arrived or unreachable, or given up if it needs more learned values than a world may hold,
    /// or too many moves.
    Status status{};
    /// The most tiles that it expanded for one move.
    std::uint32_t max_expansions{};
    /// All that it walked.
    double cost{};
    /// How many moves it made.
    std::uint64_t moves{};
    /// How many times a value was raised. With none, the walk was a cheapest one.
    std::uint64_t updates{};
    std::uint32_t reserved[4]{};
};

/// Where a map lies in an engine's space: on any plane, turned, stretched or isometric. On the map,
/// tile (x, y) covers the points from (x, y) to (x + 1, y + 1). See `bp_space`.
struct Space {
    /// The top left corner of tile (0, 0).
    Point3 origin{};
    /// The step from one column to the next.
    Point3 right{};
    /// The step from one row to the next. Heights run along the cross product of `right` and this.
    Point3 down{};
};

/// A box in an engine's space, turned in any way. See `bp_cuboid`.
struct Cuboid {
    /// Its middle.
    Point3 centre{};
    /// One whole side.
    Point3 x{};
    /// Another.
    Point3 y{};
    /// The third, which is zero for a flat box.
    Point3 z{};
};

/// How far the experiment has come, and where its character is. See `bp_testbed_info`.
struct TestbedInfo {
    /// The requests of this run that have ended.
    std::uint32_t request{};
    /// The requests in this run.
    std::uint32_t requests{};
    /// The runs that have ended.
    std::uint32_t run{};
    /// The runs in the batch.
    std::uint32_t runs{};
    /// The share of this run that is done, from 0 to 1.
    float of_run{};
    /// The share of the batch that is done, from 0 to 1.
    float of_batch{};
    /// Where the character stands.
    Tile position{};
    /// Where it has been sent.
    Tile target{};
    /// The character, in the world of `Testbed::clone_world`.
    AgentId agent{};
    /// The number of maps.
    std::uint32_t maps{};
    /// The number of configurations.
    std::uint32_t configs{};
    std::uint32_t reserved[2]{};
};

/// A gate as it is, and as the character takes it to be. See `bp_testbed_gate`.
struct TestbedGate {
    /// Its handle in this run's world.
    GateId gate{};
    /// A tile of its centre portal.
    Tile centre{};
    /// The truth.
    Flag open{};
    /// Whether the character would plan through it.
    Flag believed_open{};
    /// Whether the character remembers seeing it. If not, it assumes that it is open.
    Flag seen{};
    std::uint32_t reserved{};
};

/// The paper's measures of one run. See `bp_testbed_summary`.
using TestbedSummary = bp_testbed_summary;

/// What an onlooker makes of one character over a run. See `bp_testbed_measures`.
using TestbedMeasures = bp_testbed_measures;

/// Three characters on the same requests: those of the belief-driven one's run. See
/// `bp_testbed_believability`.
using TestbedBelievability = bp_testbed_believability;

/// A world at a glance. The fields of the other ground are 0. See `bp_world_info`.
struct WorldInfo {
    /// The top left tile.
    Tile origin{};
    /// The number of columns.
    std::uint32_t width{};
    /// The number of rows.
    std::uint32_t height{};
    /// The neighbours that a step can reach: 4 or 8.
    std::uint32_t moves{};
    /// The number of regions.
    std::uint32_t regions{};
    /// How many steps the world has taken.
    std::uint64_t tick{};
    /// The time that beliefs are stamped with: the tick, unless the host sets the clock.
    std::uint64_t clock{};
    /// How many events wait to be polled.
    std::uint32_t events{};
    /// How many values real-time search has learned.
    std::uint32_t learned{};
    /// What its characters walk on.
    Ground ground{};
    /// The number of a mesh's polygons.
    std::uint32_t polygons{};
    /// A mesh's area, seen from above.
    double area{};
    /// How far off a mesh a point may lie, and still stand for the nearest point on it.
    float snap{};
    std::uint32_t reserved[7]{};
};

/// What a letter in a text map stands for. See `bp_letter`.
struct Letter {
    /// The letter, as a Unicode code point.
    char32_t letter{};
    /// What a straight step onto its tiles costs. Infinity makes a wall.
    float price{1.0f};
    /// The kind of its tiles, from 0 to 31.
    std::uint32_t kind{};
    /// Whether its tiles block sight.
    Flag opaque{};
};

/// The side that two neighbouring tiles share. See `bp_edge`.
struct Edge {
    /// One of the tiles.
    Tile a{};
    /// The other.
    Tile b{};
};

/// A wall on the edge between two neighbouring tiles. It stops the step across it, diagonal steps
/// past its ends, and large characters that would straddle it. See `bp_fence`.
struct Fence {
    /// The tile on one side.
    Tile a{};
    /// The tile on the other.
    Tile b{};
    /// What stands between them.
    FenceState state{};
};

/// What everyone knows about a tile. See `bp_tile_info`.
struct TileInfo {
    /// What a straight step onto it costs: infinity for a wall.
    float price{};
    /// Its kind.
    std::uint32_t kind{};
    /// Whether it blocks sight.
    Flag opaque{};
    /// Its region, or `BP_NONE` for a wall.
    std::uint32_t region{};
    std::uint32_t reserved[2]{};
};
// </generated>

/// A body's path on tiles: its start, corners and end, in the host's coordinates.
struct BodyPlan : PlanInfo {
    std::vector<Point> points{};
};

/// Whether an agent is still trying to get somewhere: it is moving, blocked or searching.
constexpr bool is_under_way(Status status) noexcept {
    return status == Status::Moving || status == Status::Blocked || status == Status::Searching;
}

// <twin answers>
/// A path, and what its search found. It has no tiles if there is no way.
struct Plan : PlanInfo {
    std::vector<Tile> tiles{};
    /// For `for (auto place : *world.plan(query))`.
    auto begin() const noexcept { return tiles.begin(); }
    auto end() const noexcept { return tiles.end(); }
};

/// The answers to a batch of queries.
struct Batch {
    std::vector<PlanInfo> plans{};
    /// The paths in turn, each as long as its plan's `tile_count`.
    std::vector<Tile> tiles{};
};

/// The gates on a way, without the path in between.
struct Route : RouteInfo {
    std::vector<Crossing> crossings{};
};

/// What a character expects beside the truth, and the beliefs that make the difference.
struct Explanation : bp_explanation {
    std::vector<Cause> causes{};
};
// </twin>

// <generated mirror.of answers>
/// A path, and what its search found. It has no points if there is no way.
struct MeshPlan : MeshPlanInfo {
    std::vector<Point3> points{};
    /// For `for (auto place : *world.plan(query))`.
    auto begin() const noexcept { return points.begin(); }
    auto end() const noexcept { return points.end(); }
};

/// The answers to a batch of queries.
struct MeshBatch {
    std::vector<MeshPlanInfo> plans{};
    /// The paths in turn, each as long as its plan's `point_count`.
    std::vector<Point3> points{};
};

/// The gates on a way, without the path in between.
struct MeshRoute : MeshRouteInfo {
    std::vector<MeshCrossing> crossings{};
};

/// What a character expects beside the truth, and the beliefs that make the difference.
struct MeshExplanation : bp_mesh_explanation {
    std::vector<MeshCause> causes{};
};
// </generated>

// ---- What calls take ----------------------------------------------------------------------------

/// A change to one tile, for `World::edit`. See `bp_edit`.
struct Edit {
    // <generated cpp.fields Edit>
    /// What is done.
    EditAction action = EditAction::Dig;
    /// The tile that changes.
    Tile tile{};
    /// For `BP_EDIT_PRICE`: what a straight step onto the tile costs.
    float price = 1.0f;
    /// For `BP_EDIT_KIND`: the kind, from 0 to 31.
    std::uint32_t kind{};
    // </generated>

    /// Builds an opaque wall.
    static constexpr Edit wall(Tile at) { return {EditAction::Wall, at}; }
    /// Makes a wall into clear floor, with the price and the kind that it was last given.
    static constexpr Edit dig(Tile at) { return {EditAction::Dig, at}; }
    /// Sets what a straight step onto the tile costs.
    static constexpr Edit set_price(Tile at, float to) { return {EditAction::Price, at, to}; }
    /// Sets the tile's kind, from 0 to 31.
    static constexpr Edit set_kind(Tile at, std::uint32_t to) {
        return {EditAction::Kind, at, 1.0f, to};
    }
    /// Makes the tile block sight, like tall grass.
    static constexpr Edit opaque(Tile at) { return {EditAction::Opaque, at}; }
    /// Lets sight through the tile, like a chasm or a grate.
    static constexpr Edit transparent(Tile at) { return {EditAction::Transparent, at}; }
};

/// A door or an obstacle. A closed one stops everyone, unless it has an `open_cost`, a `key` or
/// `opens_from`. See `bp_door_def`.
struct DoorDef {
    // <generated cpp.fields DoorDef>
    /// The tiles that it covers, anywhere on the map. It needs these or `between`.
    std::vector<Tile> tiles{};
    /// The truth at first.
    GateState state = GateState::Open;
    /// What those who have not seen it assume. Closed makes a secret passage.
    GateState assumed = GateState::Open;
    /// What opening it costs, in tiles.
    std::optional<float> open_cost{};
    /// The key without which it does not open.
    Key key = none;
    /// The only tiles from which it opens. Empty for any.
    std::vector<Tile> opens_from{};
    /// Whether it closes when a character has passed through.
    bool closes_behind{};
    /// Whether sight passes through it while it is closed, as through a portcullis.
    bool transparent{};
    /// The host's own 64 bits, which events return and saves keep.
    std::uint64_t user_data{};
    /// The edges on which it lies, in place of `tiles`. While shut it is a fence there, and a
    /// character opens it by stepping across. A door takes down a fence on these edges.
    std::vector<Edge> between{};
    // </generated>

    /// An open door on one tile.
    static DoorDef at(Tile tile) { return {std::vector<Tile>(1, tile)}; }
    /// A closed door, or a crate.
    static DoorDef closed(Span<Tile> covered) {
        return {std::vector<Tile>(covered.begin(), covered.end()), GateState::Closed};
    }
};

/// A question about the way from one tile to another. It goes by the truth until it has `beliefs`
/// or an `agent`. See `bp_query_def`.
struct Query {
    // <generated cpp.fields Query>
    /// The start. A character can step off a wall or out of a shut door.
    Tile from{};
    /// The goal.
    Tile to{};
    /// What the character believes. Without it, `knowledge` decides.
    BeliefsId beliefs{};
    /// How the character moves. Without it, it has size 1 and pays every tile's own price.
    ClassId class_id{};
    /// Its tastes.
    ProfileId profile{};
    /// Asks as this agent would, for a path preview. Its tile, beliefs, mode, class, profile,
    /// disposition and keys then take the place of those here.
    AgentId agent{};
    /// Fast or exact.
    Mode mode = Mode::Fast;
    /// What is known.
    Knowledge knowledge = Knowledge::Truth;
    /// Which tiles of the path are given.
    PathForm form = PathForm::Tiles;
    /// Any tile within this many steps of a goal will do, if the goal is in line of sight from
    /// there, as far as the character knows. A goal that is a wall need not be.
    std::uint32_t within{};
    /// With no way to a goal, whether to go as near as there is one.
    bool partial{};
    /// How it feels about gates that it knows nothing of. It has no effect under the truth.
    Disposition disposition = Disposition::Optimist;
    /// What the disposition adds for a gate. It steers the choice of path, and is not part of the
    /// reported cost. In tiles.
    float surcharge = 10.0f;
    /// More goals that would do as well. The cheapest of all is taken.
    std::vector<Tile> or_to{};
    /// The keys that it holds.
    std::vector<Key> keys{};
    /// Whether `within` ignores walls and shut doors.
    bool through_walls{};
    /// The start in the host's coordinates. It takes the place of `from`, and a body's path begins
    /// on that very point.
    std::optional<Point> from_position{};
    /// The same for the goal `to`. A body's path ends on it, or as near as the body fits.
    std::optional<Point> to_position{};
    // </generated>

    // <twin Query>
    /// Asks as `agent` would. Its place, beliefs, mode, class, profile, disposition and keys take
    /// the place of those here, even if you set them afterwards.
    static Query of(AgentId agent, Tile to = {}) { return {{}, to, {}, {}, {}, agent}; }
    // </twin>
};

/// What an agent is told to do. See `bp_order_def`.
struct Order {
    // <generated cpp.fields Order>
    /// What it is about.
    Target target = Target::Tile;
    /// The goal.
    Tile to{};
    /// The quarry or the hunter.
    AgentId other{};
    /// The goals to choose from, or the stops of a patrol.
    std::vector<Tile> tiles{};
    /// Any tile within this many steps of the goal or the quarry will do, if that is in line of
    /// sight from there. For fleeing, how far the hunter must have to walk for the agent to be
    /// safe. Unless it is set, it is 0, and 24 for fleeing.
    std::uint32_t within = none;
    /// With no way to the goal, whether to go as near as there is one.
    bool partial{};
    /// Whether `within` ignores walls and shut doors. A chaser must still perceive its quarry.
    bool through_walls{};
    /// The goal in the host's coordinates. It takes the place of the one tile to go to, and a body
    /// stops on that very point.
    std::optional<Point> position{};
    /// For a chase: for how long it searches once the trail is lost. In ticks.
    std::uint32_t search{};
    /// For a search: how far the quarry is taken to walk in a tick. Without it, as far as the
    /// searcher. In tiles.
    std::optional<float> quarry_pace{};
    /// For a patrol: for how long it stands at each stop. In ticks.
    std::uint32_t pause{};
    /// For a patrol: whether it turns back at the last stop, rather than go on to the first.
    bool to_and_fro{};
    // </generated>

    // <twin Order>
    static Order go_to(Tile tile) { return {Target::Tile, tile}; }
    static Order go_to_any(Span<Tile> goals) {
        return {Target::AnyOf, {}, {}, std::vector<Tile>(goals.begin(), goals.end())};
    }
    /// Once the trail is lost, it searches for `ticks`.
    static Order chase(AgentId quarry, std::uint32_t ticks = 0) {
        Order made{Target::Chase, {}, quarry};
        made.search = ticks;
        return made;
    }
    static Order flee(AgentId hunter) { return {Target::Flee, {}, hunter}; }
    /// It stands at each stop for `ticks`, and goes round in a loop unless `to_and_fro` is set.
    static Order patrol(Span<Tile> stops, std::uint32_t ticks = 0) {
        Order made{Target::Patrol, {}, {}, std::vector<Tile>(stops.begin(), stops.end())};
        made.pause = ticks;
        return made;
    }
    // </twin>
    /// For an agent with fog: see all that can be reached.
    static Order explore() { return {Target::Explore}; }
};

/// An upright prism on a mesh: the space of a door, an obstacle or an area. See `bp_volume`.
struct Volume {
    /// The x and z of its corners, in either winding.
    std::vector<Point> outline{};
    /// Its lowest and its highest y. Without them, it reaches through every floor.
    std::optional<std::array<float, 2>> heights{};

    /// The prism over a rectangle with these opposite corners.
    static Volume rect(Point a, Point b) { return {{a, {b.x, a.y}, b, {a.x, b.y}}}; }
    /// The box with these opposite corners.
    static Volume cuboid(Point3 a, Point3 b) {
        Volume box = rect({a.x, a.z}, {b.x, b.z});
        box.heights = a.y <= b.y ? std::array{a.y, b.y} : std::array{b.y, a.y};
        return box;
    }
};

/// A door or an obstacle on a mesh. See `bp_mesh_door_def`.
struct MeshDoorDef {
    // <generated cpp.fields MeshDoorDef>
    /// The space that it fills.
    Volume volume{};
    /// The truth at first.
    GateState state = GateState::Open;
    /// What those who have not seen it assume. Closed makes a secret passage.
    GateState assumed = GateState::Open;
    /// What opening it costs, as a length of plain ground.
    std::optional<float> open_cost{};
    /// The key without which it does not open.
    Key key = none;
    /// A point on each side from which it opens. Empty for any.
    std::vector<Point3> opens_from{};
    /// Whether it closes when a character has passed through.
    bool closes_behind{};
    /// Whether sight passes through it while it is closed, as through a portcullis.
    bool transparent{};
    /// The host's own 64 bits, which events return and saves keep.
    std::uint64_t user_data{};
    // </generated>

    /// A closed door, or a crate.
    static MeshDoorDef closed(Volume filled) { return {std::move(filled), GateState::Closed}; }
};

/// A question about the way from one point of a mesh to another. See `bp_mesh_query_def`.
struct MeshQuery {
    // <generated cpp.fields MeshQuery>
    /// The start. A character can step out of a shut door.
    Point3 from{};
    /// The goal.
    Point3 to{};
    /// What the character believes. Without it, `knowledge` decides.
    BeliefsId beliefs{};
    /// How the character moves. Without it, it pays the ground's own price.
    ClassId class_id{};
    /// Its tastes.
    ProfileId profile{};
    /// Asks as this agent would, for a path preview. Its position, beliefs, mode, class, profile,
    /// disposition and keys then take the place of those here.
    AgentId agent{};
    /// Fast or exact.
    Mode mode = Mode::Fast;
    /// What is known.
    Knowledge knowledge = Knowledge::Truth;
    /// Any point within this distance of a goal will do, if the goal is in line of sight from
    /// there, as far as the character knows.
    float within{};
    /// With no way to a goal, whether to go as near as there is one.
    bool partial{};
    /// How it feels about gates that it knows nothing of. It has no effect under the truth.
    Disposition disposition = Disposition::Optimist;
    /// What the disposition adds for a gate. It steers the choice of path, and is not part of the
    /// reported cost. In the mesh's units.
    float surcharge = 10.0f;
    /// More goals that would do as well. The cheapest of all is taken.
    std::vector<Point3> or_to{};
    /// The keys that it holds.
    std::vector<Key> keys{};
    /// Whether `within` ignores walls and shut doors.
    bool through_walls{};
    // </generated>

    // <generated mirror.of Query>
    /// Asks as `agent` would. Its place, beliefs, mode, class, profile, disposition and keys take
    /// the place of those here, even if you set them afterwards.
    static MeshQuery of(AgentId agent, Point3 to = {}) { return {{}, to, {}, {}, {}, agent}; }
    // </generated>
};

/// What an agent on a mesh is told to do. See `bp_mesh_order_def`.
struct MeshOrder {
    // <generated cpp.fields MeshOrder>
    /// What it is about.
    MeshTarget target = MeshTarget::Point;
    /// The goal.
    Point3 to{};
    /// The quarry or the hunter.
    AgentId other{};
    /// The goals to choose from, or the stops of a patrol.
    std::vector<Point3> points{};
    /// Any point within this distance of the goal or the quarry will do, if that is in line of
    /// sight from there. For fleeing, how far the hunter must have to walk for the agent to be
    /// safe. Unless it is set, it is 0, and 24 for fleeing.
    std::optional<float> within{};
    /// With no way to the goal, whether to go as near as there is one.
    bool partial{};
    /// Whether `within` ignores walls and shut doors. A chaser must still perceive its quarry.
    bool through_walls{};
    /// For a chase: for how long it searches once the trail is lost. In ticks.
    std::uint32_t search{};
    /// For a search: how far the quarry is taken to walk in a tick. Without it, as far as the
    /// searcher. In the mesh's units.
    std::optional<float> quarry_pace{};
    /// For a patrol: for how long it stands at each stop. In ticks.
    std::uint32_t pause{};
    /// For a patrol: whether it turns back at the last stop, rather than go on to the first.
    bool to_and_fro{};
    // </generated>

    // <generated mirror.of Order>
    static MeshOrder go_to(Point3 point) { return {MeshTarget::Point, point}; }
    static MeshOrder go_to_any(Span<Point3> goals) {
        return {MeshTarget::AnyOf, {}, {}, std::vector<Point3>(goals.begin(), goals.end())};
    }
    /// Once the trail is lost, it searches for `ticks`.
    static MeshOrder chase(AgentId quarry, std::uint32_t ticks = 0) {
        MeshOrder made{MeshTarget::Chase, {}, quarry};
        made.search = ticks;
        return made;
    }
    static MeshOrder flee(AgentId hunter) { return {MeshTarget::Flee, {}, hunter}; }
    /// It stands at each stop for `ticks`, and goes round in a loop unless `to_and_fro` is set.
    static MeshOrder patrol(Span<Point3> stops, std::uint32_t ticks = 0) {
        MeshOrder made{MeshTarget::Patrol, {}, {}, std::vector<Point3>(stops.begin(), stops.end())};
        made.pause = ticks;
        return made;
    }
    // </generated>
};

/// One configuration of the paper's experiment. The defaults are its W4R1. See `bp_testbed_config`.
struct TestbedConfig {
    // <generated cpp.fields TestbedConfig>
    /// What results call it. By default, the paper's name for its window and radius.
    std::string name{};
    /// The number of requests.
    std::uint32_t iterations = 500;
    /// The share of gates that are closed, from 0 to 1.
    double initial_closed = 0.2;
    /// The share of gates that a shuffle changes, from 0 to 1: half open, and half close.
    double shuffle_amount = 0.1;
    /// The number of requests from one shuffle to the next.
    std::uint32_t shuffle_rate = 1;
    /// The most plans for one request, counting the first and those that a closed gate forces.
    std::uint32_t max_repaths = 30;
    /// How far the character perceives: 1 is its own region, and 2 adds those behind open gates.
    std::uint32_t update_radius = 1;
    /// When a plan fails, beliefs older than this many shuffles are dropped.
    std::uint32_t belief_window = 4;
    /// While plans still fail, the window narrows by one, down to this.
    std::uint32_t min_window = 4;
    /// Whether old beliefs are kept until a plan fails, not dropped before every plan.
    bool cache = true;
    /// Decides the gates' states and the targets.
    std::uint64_t seed = 150;
    // </generated>

    static constexpr std::uint32_t paper_count = BP_TESTBED_PAPER_CONFIGS;
    /// One of the paper's, by an index below `paper_count`.
    static Result<TestbedConfig> from_paper(std::uint32_t index);
    /// Reads the original testbed's file format.
    static Result<TestbedConfig> from_text(const std::string &name, std::string_view text);
};

/// A map for the experiment: a Moving AI map, or plain rows.
struct TestbedMap {
    std::string name{}, text{};
};

// <generated cpp.defs>
/// An agent, for `World::add_agent`. See `bp_agent_def`.
struct AgentDef {
    /// Its tile: the top left one, if it is large.
    Tile at{};
    /// Who moves it.
    Drive drive = Drive::Stepped;
    /// How it perceives. By default it sees 8 tiles.
    Perception perception = Perception::Sight;
    /// How far it sees: Euclidean and inclusive. In tiles.
    float sight = 8.0f;
    /// How far it perceives by regions. 1 is its own region.
    std::uint32_t radius = 1;
    /// The width of its cone of sight. In degrees.
    float view_angle = 360.0f;
    /// Where it looks, with y growing downwards. Moving turns it, unless the host reports its
    /// position.
    Point facing = {1.0f, 0.0f};
    /// The belief set that it shares with its team. Without one, it gets one of its own.
    BeliefsId beliefs{};
    /// How it moves. Without a class it has size 1, and pays every tile's own price.
    ClassId class_id{};
    /// Its tastes.
    ProfileId profile{};
    /// How long it trusts that a gate is shut. When a plan fails, older beliefs are dropped, and
    /// with no way left it waits this long before it goes to look again. If set, it is by the
    /// world's clock, and `BP_UNLIMITED` never forgets. Otherwise it is 600 ticks, whatever the
    /// clock.
    std::uint64_t memory = default_memory;
    /// If plans still fail, the window shrinks down to this. Without it, it stays at `memory`.
    std::uint64_t min_memory = unlimited;
    /// The host's own 64 bits, which events return and saves keep.
    std::uint64_t user_data{};
    /// Whether old beliefs are dropped before every plan, not only after one fails.
    bool forgets_early{};
    /// If above 0, it gives up for good rather than make more plans than this for one order,
    /// counting the first and those that a gate forced. With 0 it gives up once gates that had
    /// stopped it before have done so 30 times, and tries again later.
    std::uint32_t max_plans{};
    /// Fast or exact plans.
    Mode mode = Mode::Fast;
    /// How it feels about gates that it knows nothing of. An optimist assumes that they are open.
    /// The cautious prefers gates that it knows, and the explorer those that it does not.
    Disposition disposition = Disposition::Optimist;
    /// What the disposition adds for a gate. In tiles.
    float surcharge = 10.0f;
    /// Whether others remember where they saw it. Being chased or fled from sets this.
    bool watched{};
    /// Whether it waits to be resumed before it opens or tries a door or takes a link, so that the
    /// host can play an animation.
    bool waits_at_gates{};
    /// For a stepped agent: steps a tick, from 0, which holds it still, to 1, or for a body any
    /// distance on plain floor.
    float pace = 1.0f;
    /// For `World::advance`: tiles for each unit of time.
    float speed = 4.0f;
    /// For an agent that the host moves: how near it must come to a waypoint. In tiles.
    float arrival_radius = 0.25f;
    /// For an agent that the host moves: how far off its path it plans again. In tiles.
    float stray_distance = 2.0f;
    /// Whether it takes up its tiles or its body's room, so that other solid agents must go round
    /// or wait.
    bool solid{};
    /// For a solid agent: whether it stands its ground while idle, rather than giving way.
    bool holds{};
    /// For a solid agent: for how long it may be held up before it says so. In ticks.
    std::uint32_t patience = 100;
    /// The keys that it holds.
    std::vector<Key> keys{};
    /// For a body: by how much its velocity may change in a tick. Without it, there is no limit.
    std::optional<float> acceleration{};
    /// For a body: how far it may turn in a tick. Without it, there is no limit. In degrees.
    std::optional<float> turn_rate{};
    /// For a solid body: those with a lower priority keep out of its way.
    std::uint32_t priority{};
    /// For a solid body: the layers that it is on, one bit for each.
    std::uint32_t avoidance_layers = 1;
    /// For a solid body: the layers whose bodies it avoids.
    std::uint32_t avoidance_mask = 1;
    /// Where its centre is, in the host's coordinates. It takes the place of `at`, and a body
    /// stands on that very point.
    std::optional<Point> position{};
    /// For a stepped agent on tiles that has no body: whether a step takes as long as its length
    /// times its price, so that diagonals and mud are slow. It still takes at most one step a tick.
    bool pace_by_cost{};
    /// Whether it puts its belief set under fog, so that it knows only the terrain that it has
    /// seen. One that joins a set with fog has it anyway.
    bool fog{};
    /// What the set then takes an unseen tile to cost. Above 1, it prefers ground that it knows.
    float unseen_price = 1.0f;
    /// Its side. Solid agents give way only to their own, and those of one side other than 0 do not
    /// spot each other.
    std::uint32_t side{};
    /// How keen its ears are, up to 16: it hears a noise from so many times its reach. 0 is deaf.
    float hearing = 1.0f;
    /// How far it sees all round, beside its cone. It never sees farther than its sight. In tiles.
    float near_sight{};
    /// The share of their ranges within which others see it, from 0 to 1. Lower it for crouching or
    /// darkness.
    float visibility = 1.0f;
    /// How far its eyes may turn in a tick. Without it, there is no limit. In degrees.
    std::optional<float> gaze_rate{};
};

/// An agent, for `MeshWorld::add_agent`. See `bp_mesh_agent_def`.
struct MeshAgentDef {
    /// Where it stands.
    Point3 at{};
    /// Who moves it.
    Drive drive = Drive::Stepped;
    /// How it perceives. By default it sees as far as 8.
    Perception perception = Perception::Sight;
    /// How far it sees: Euclidean and inclusive. In the mesh's units.
    float sight = 8.0f;
    /// How far it perceives by regions. 1 is its own region.
    std::uint32_t radius = 1;
    /// The width of its cone of sight. In degrees.
    float view_angle = 360.0f;
    /// Where it looks, as x and z. Moving turns it, unless the host reports its position.
    Point facing = {1.0f, 0.0f};
    /// The belief set that it shares with its team. Without one, it gets one of its own.
    BeliefsId beliefs{};
    /// How it moves. Without a class it pays the ground's own price.
    ClassId class_id{};
    /// Its tastes.
    ProfileId profile{};
    /// How long it trusts that a gate is shut. When a plan fails, older beliefs are dropped, and
    /// with no way left it waits this long before it goes to look again. If set, it is by the
    /// world's clock, and `BP_UNLIMITED` never forgets. Otherwise it is 600 ticks, whatever the
    /// clock.
    std::uint64_t memory = default_memory;
    /// If plans still fail, the window shrinks down to this. Without it, it stays at `memory`.
    std::uint64_t min_memory = unlimited;
    /// The host's own 64 bits, which events return and saves keep.
    std::uint64_t user_data{};
    /// Whether old beliefs are dropped before every plan, not only after one fails.
    bool forgets_early{};
    /// If above 0, it gives up for good rather than make more plans than this for one order,
    /// counting the first and those that a gate forced. With 0 it gives up once gates that had
    /// stopped it before have done so 30 times, and tries again later.
    std::uint32_t max_plans{};
    /// Fast or exact plans.
    Mode mode = Mode::Fast;
    /// How it feels about gates that it knows nothing of. An optimist assumes that they are open.
    /// The cautious prefers gates that it knows, and the explorer those that it does not.
    Disposition disposition = Disposition::Optimist;
    /// What the disposition adds for a gate. In the mesh's units.
    float surcharge = 10.0f;
    /// Whether others remember where they saw it. Being chased or fled from sets this.
    bool watched{};
    /// Whether it waits to be resumed before it opens or tries a door or takes a link, so that the
    /// host can play an animation.
    bool waits_at_gates{};
    /// For a stepped agent: how far it walks on plain ground in a tick.
    float pace = 1.0f;
    /// For `MeshWorld::advance`: the distance for each unit of time.
    float speed = 4.0f;
    /// For an agent that the host moves: how near it must come to a waypoint. In the mesh's units.
    float arrival_radius = 0.25f;
    /// For an agent that the host moves: how far off its path it plans again. In the mesh's units.
    float stray_distance = 2.0f;
    /// Whether it avoids other solid agents. Its class must have a body.
    bool solid{};
    /// For a solid agent: whether it stands its ground while idle, rather than giving way.
    bool holds{};
    /// For a solid agent: for how long it may be held up before it says so. In ticks.
    std::uint32_t patience = 100;
    /// The keys that it holds.
    std::vector<Key> keys{};
    /// How far above its feet it sees from. Without it, 0.8 of the height that the mesh was baked
    /// for, or 1.6.
    std::optional<float> eye_height{};
    /// How far above its feet others must have a clear view to see it. It has the same default.
    std::optional<float> seen_height{};
    /// For a body: by how much its velocity may change in a tick. Without it, there is no limit.
    std::optional<float> acceleration{};
    /// For a body: how far it may turn in a tick. Without it, there is no limit. In degrees.
    std::optional<float> turn_rate{};
    /// For a solid body: those with a lower priority keep out of its way.
    std::uint32_t priority{};
    /// For a solid body: the layers that it is on, one bit for each.
    std::uint32_t avoidance_layers = 1;
    /// For a solid body: the layers whose bodies it avoids.
    std::uint32_t avoidance_mask = 1;
    /// For a stepped agent on tiles that has no body: whether a step takes as long as its length
    /// times its price, so that diagonals and mud are slow. It still takes at most one step a tick.
    bool pace_by_cost{};
    /// Its side. Solid agents give way only to their own, and those of one side other than 0 do not
    /// spot each other.
    std::uint32_t side{};
    /// How keen its ears are, up to 16: it hears a noise from so many times its reach. 0 is deaf.
    float hearing = 1.0f;
    /// How far it sees all round, beside its cone. It never sees farther than its sight. In the
    /// mesh's units.
    float near_sight{};
    /// The share of their ranges within which others see it, from 0 to 1. Lower it for crouching or
    /// darkness.
    float visibility = 1.0f;
    /// How far its eyes may turn in a tick. Without it, there is no limit. In degrees.
    std::optional<float> gaze_rate{};
};

/// What `World::draw` includes. See `bp_draw_def`.
struct DrawDef {
    /// Walls, fences, prices and kinds, as the knowledge below has them.
    bool terrain = true;
    /// Regions.
    bool regions{};
    /// The borders between them.
    bool borders{};
    /// The gate graph.
    bool graph{};
    /// Doors, obstacles, links and keys.
    bool gates = true;
    /// Smart objects.
    bool objects = true;
    /// Agents and their paths.
    bool agents = true;
    /// Agents' routes of gates.
    bool routes{};
    /// The knowledge that gates are shown against.
    Knowledge knowledge = Knowledge::Truth;
    /// The beliefs that gates are shown against, in place of `knowledge`.
    BeliefsId beliefs{};
    /// The profile whose heat map is shown.
    ProfileId profile{};
    /// The agent whose beliefs and profile are shown, in place of those above. Only its own path is
    /// then drawn.
    AgentId agent{};
    /// The tiles that `agent` has in sight.
    bool sight{};
};

/// A ladder, a teleporter or a ledge. See `bp_link_def`.
struct LinkDef {
    /// One end.
    Tile from{};
    /// The other end.
    Tile to{};
    /// The whole cost of taking it, before a class's factor. In tiles.
    float cost = 1.0f;
    /// Whether it leads only from `from` to `to`.
    bool one_way{};
    /// Its kind, from 0 to 31, for classes.
    std::uint32_t kind{};
    /// The truth at first.
    GateState state = GateState::Open;
    /// What those who have not seen it assume.
    GateState assumed = GateState::Open;
    /// The host's own 64 bits, which events return and saves keep.
    std::uint64_t user_data{};
};

/// A ladder, a teleporter or a ledge. See `bp_mesh_link_def`.
struct MeshLinkDef {
    /// One end.
    Point3 from{};
    /// The other end.
    Point3 to{};
    /// The whole cost of taking it, before a class's factor. In the mesh's units.
    float cost = 1.0f;
    /// Whether it leads only from `from` to `to`.
    bool one_way{};
    /// Its kind, from 0 to 31, for classes.
    std::uint32_t kind{};
    /// The truth at first.
    GateState state = GateState::Open;
    /// What those who have not seen it assume.
    GateState assumed = GateState::Open;
    /// The host's own 64 bits, which events return and saves keep.
    std::uint64_t user_data{};
};

/// A smart object, for `World::add_object`. Sizes are in tiles, and inclusive. See `bp_object_def`.
struct ObjectDef {
    /// Its tile.
    Tile at{};
    /// For a disc or a cone: how far it reaches. With 0 it covers its own tile.
    float radius{};
    /// What it covers.
    Area area = Area::Disc;
    /// For a rectangle: the columns to each side, and the rows above and below.
    Point half_size{};
    /// For a cone: where it points, with y growing downwards. Any length will do.
    Point facing = {1.0f, 0.0f};
    /// For a cone: its whole width. In degrees.
    float angle = 90.0f;
    /// How its cover fades.
    Falloff falloff = Falloff::None;
    /// Whether it covers only tiles that it has in sight, past opaque terrain.
    bool stopped_by_walls{};
    /// Whether it counts for a character only once seen, and where it was last seen.
    bool hidden{};
    /// The agent that it moves with. A cone turns with the agent's facing.
    AgentId attached_to{};
    /// The host's own 64 bits, which saves keep.
    std::uint64_t user_data{};
    /// The number of columns of `weights`.
    std::uint32_t weights_width{};
    /// The number of rows of `weights`.
    std::uint32_t weights_height{};
    /// For `BP_AREA_WEIGHTS`: the cover of each tile, from 0 to 1024, row by row. The object's tile
    /// is column `weights_width / 2` of row `weights_height / 2`.
    std::vector<float> weights{};
};

/// A smart object, for `MeshWorld::add_object`. Sizes are in the mesh's units, and inclusive. See
/// `bp_mesh_object_def`.
struct MeshObjectDef {
    /// Where it is.
    Point3 at{};
    /// For a disc or a cone: how far it reaches.
    float radius{};
    /// What it covers.
    Area area = Area::Disc;
    /// For a rectangle: how far it reaches each way, along x and z.
    Point half_size{};
    /// For a cone: where it points, as x and z. Any length will do.
    Point facing = {1.0f, 0.0f};
    /// For a cone: its whole width. In degrees.
    float angle = 90.0f;
    /// How its cover fades.
    Falloff falloff = Falloff::None;
    /// Whether it covers only what it has in sight.
    bool stopped_by_walls{};
    /// Whether it counts for a character only once seen, and where it was last seen.
    bool hidden{};
    /// The agent that it moves with. A cone turns with the agent's facing.
    AgentId attached_to{};
    /// The host's own 64 bits, which saves keep.
    std::uint64_t user_data{};
    /// The number of columns of `weights`.
    std::uint32_t weights_width{};
    /// The number of rows of `weights`.
    std::uint32_t weights_height{};
    /// For `BP_AREA_WEIGHTS`: the cover of each square of 1 x 1, from 0 to 1024, row by row. The
    /// object's square is column `weights_width / 2` of row `weights_height / 2`.
    std::vector<float> weights{};
};

/// A character's tastes. Where an object covers a tile, the tile's price rises by `alpha * weight *
/// beta * cover` for each layer that the object is in. See `bp_profile_def`.
struct ProfileDef {
    /// One weight for each layer, such as fear. A positive one repels, and a negative one attracts.
    std::vector<float> weights{};
    /// The objects in the layers.
    std::vector<Member> members{};
    /// How much influence counts against distance.
    float alpha = 1.0f;
};

/// Finished polygons, as a baker gives them: convex, and in either winding. y is up. See
/// `bp_mesh_def`.
struct MeshDef {
    /// The vertices. They may repeat.
    std::vector<Point3> vertices{};
    /// Each polygon's corners in turn, as places in `vertices`.
    std::vector<std::uint32_t> corners{};
    /// How many corners each polygon has. Without it, all are triangles.
    std::vector<std::uint32_t> counts{};
    /// What a unit of length costs on each polygon. Without it, all cost 1.
    std::vector<float> prices{};
    /// Each polygon's kind, from 0 to 31, for classes. Without it, all are 0.
    std::vector<std::uint32_t> kinds{};
    /// The widest crack between two polygons that is closed, seen from above. Without it, 1/256:
    /// less on a tiny mesh, and more far from the origin, where six digits are coarser than that.
    std::optional<float> weld{};
    /// How much the heights of two polygons may differ where they are joined. Without it, a fifth
    /// of `height`, or 0.4.
    std::optional<float> climb{};
    /// The height of the character that it was baked for.
    std::optional<float> height{};
    /// The radius of the character that it was baked for. It only sets the default snap distance.
    std::optional<float> radius{};
};

/// The character that a level is baked for, in the level's own units. The defaults suit metres. See
/// `bp_bake_def`.
struct BakeDef {
    /// How far its middle keeps from walls and ledges.
    float radius = 0.6f;
    /// The headroom that it needs.
    float height = 2.0f;
    /// The highest step that it takes. It is rounded down to whole voxels.
    float climb = 0.9f;
    /// It walks on faces that are less steep than this. In degrees.
    float slope = 45.0f;
    /// The width of a voxel. Without it, half of the radius, or a smaller share of one that is
    /// large beside the height or the climb.
    std::optional<float> cell{};
    /// The height of a voxel. Without it, a tenth of the height, or a quarter of a smaller climb.
    std::optional<float> cell_height{};
};

/// Gives the ground within a volume a price, a kind or both. See `bp_area_def`.
struct AreaDef {
    /// The space that it fills.
    Volume volume{};
    /// What a unit of length costs there, from 1/16 to 1024.
    std::optional<float> price{};
    /// The kind of its ground, from 0 to 31, for classes.
    std::optional<std::uint32_t> kind{};
};

/// The experiment: every map under every configuration. See `bp_testbed_def`.
struct TestbedDef {
    /// The maps. Without any, the built-in ones.
    std::vector<TestbedMap> maps{};
    /// The configurations. Without any, the paper's.
    std::vector<TestbedConfig> configs{};
    /// How each map is divided: by any partition but labels.
    Partition partition = Partition::FloodFill;
    /// The most portals in one gate.
    std::uint32_t max_gate_size = 5;
    /// For the partition by betweenness: seeds its sample of paths.
    std::uint64_t partition_seed{};
};

/// The options of a new world. See `bp_world_def`.
struct WorldDef {
    /// The neighbours that a step can reach: 4 or 8.
    std::uint32_t moves = 8;
    /// Where the top left corner of tile (0, 0) lies, in the host's coordinates.
    Point origin{};
    /// A tile's width and height in the host's coordinates. A negative height suits a host whose y
    /// points up.
    Point cell_size = {1.0f, 1.0f};
    /// How the map is divided into regions.
    Partition partition = Partition::Sectors;
    /// The most portals in one border. Default 11.
    std::optional<std::uint32_t> max_gate_size{};
    /// Whether borders can be closed, as in the paper's experiment.
    bool closable_borders{};
    /// How many threads the build, steps and batches may use. With 1 the library starts none.
    std::uint32_t threads = 1;
    /// For the partition by betweenness: seeds its sample of paths.
    std::uint64_t seed{};
    /// How many expansions agents may spend on planning in one tick, if there is a limit.
    std::uint64_t plan_budget = unlimited;
    /// The most memory that personal tables may take. In bytes.
    std::uint64_t cache_bytes = 33554432;
    /// For the partition by labels: one label a tile, row by row.
    std::vector<std::uint32_t> labels{};
    /// The level's doors, which the world then lists in this order. For many doors this is quicker
    /// than adding them one by one.
    std::vector<DoorDef> doors{};
    /// The level's links, which the world then lists in this order.
    std::vector<LinkDef> links{};
};

/// The options of a new world. See `bp_mesh_world_def`.
struct MeshWorldDef {
    /// How many threads the build, steps and batches may use. With 1 the library starts none.
    std::uint32_t threads = 1;
    /// How many expansions agents may spend on planning in one tick, if there is a limit.
    std::uint64_t plan_budget = unlimited;
    /// The level's doors, which the world then lists in this order. For many doors this is quicker
    /// than adding them one by one.
    std::vector<MeshDoorDef> doors{};
    /// The level's links, which the world then lists in this order.
    std::vector<MeshLinkDef> links{};
    /// How far off the mesh a point may lie, and still stand for the nearest point on it. Without
    /// it, the distance follows from the mesh. In the mesh's units.
    std::optional<float> snap{};
    /// The priced areas, which the world then lists in this order.
    std::vector<AreaDef> areas{};
};

/// The tiles of a world: either `text`, or a size and any of the arrays. Each array that is not
/// null has `width * height` entries, row by row. See `bp_terrain_def`.
struct Terrain {
    /// The number of columns.
    std::uint32_t width{};
    /// The number of rows.
    std::uint32_t height{};
    /// The top left tile.
    Tile origin{};
    /// 0 for floor, and anything else for a wall. Without it, all is floor.
    std::vector<std::uint8_t> walls{};
    /// What a straight step onto each tile costs, from 1/16 to 1024. Infinity makes a wall. Without
    /// it, all cost 1.
    std::vector<float> prices{};
    /// Each tile's kind, from 0 to 31, for classes. Without it, all are 0.
    std::vector<std::uint8_t> kinds{};
    /// Whether each tile blocks sight. Without it, walls do and floor does not.
    std::vector<std::uint8_t> opaque{};
    /// A Moving AI map, or plain rows in which `#@OTW` are walls and `.GS` are floor, with no zero
    /// at the end. It gives the size, and the arrays must be left out.
    std::string text{};
    /// More letters for `text`.
    std::vector<Letter> letters{};
    /// The fences, with `text` or with arrays.
    std::vector<Fence> fences{};
};

/// A way of moving, for `World::add_class`. See `bp_class_def`.
struct ClassDef {
    /// The side of the square that the character covers, from 1 to 8. Its position is the square's
    /// top left tile, and it pays for the dearest tile under it. In tiles.
    std::uint32_t size = 1;
    /// For each kind, a factor on the price of its tiles and the cost of its links. Infinity is a
    /// ban.
    std::array<float, 32> factors = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    /// The radius of its characters' bodies, or 0 for none. A body walks at any angle, keeps that
    /// far from walls and shut doors, and if it is solid avoids others. A mesh that was not made
    /// from outlines is taken to have that margin from its walls.
    float body{};
};
// </generated>

// ---- Conversions --------------------------------------------------------------------------------

namespace detail {

/// The C type that `T` is laid out as.
template <class T> struct TwinOf {
    using Type = T;
};
template <class Kind> struct TwinOf<Id<Kind>> {
    using Type = std::uint64_t;
};
template <class T> using Twin = typename TwinOf<T>::Type;

#define BELIEFPATH_TWIN(Ours, Theirs)                                                              \
    template <> struct TwinOf<Ours> {                                                              \
        static_assert(sizeof(Ours) == sizeof(Theirs) && alignof(Ours) == alignof(Theirs));         \
        using Type = Theirs;                                                                       \
    }
BELIEFPATH_TWIN(Flag, std::uint32_t);
BELIEFPATH_TWIN(FenceState, bp_fence_state);
BELIEFPATH_TWIN(TestbedStep, bp_testbed_outcome);
BELIEFPATH_TWIN(Topic, bp_topic);
BELIEFPATH_TWIN(Tile, bp_tile);
BELIEFPATH_TWIN(Point, bp_point);
BELIEFPATH_TWIN(Point3, bp_point3);
BELIEFPATH_TWIN(Name, bp_topic_name);
// <generated cpp.twins>
BELIEFPATH_TWIN(AgentInfo, bp_agent_info);
BELIEFPATH_TWIN(MeshAgentInfo, bp_mesh_agent_info);
BELIEFPATH_TWIN(Waypoint, bp_waypoint);
BELIEFPATH_TWIN(MeshWaypoint, bp_mesh_waypoint);
BELIEFPATH_TWIN(Event, bp_event);
BELIEFPATH_TWIN(MeshEvent, bp_mesh_event);
BELIEFPATH_TWIN(Belief, bp_belief);
BELIEFPATH_TWIN(Sighting, bp_sighting);
BELIEFPATH_TWIN(MeshSighting, bp_mesh_sighting);
BELIEFPATH_TWIN(LikelyPlace, bp_likely_place);
BELIEFPATH_TWIN(MeshLikelyPlace, bp_mesh_likely_place);
BELIEFPATH_TWIN(Cause, bp_cause);
BELIEFPATH_TWIN(MeshCause, bp_mesh_cause);
BELIEFPATH_TWIN(KnownTile, bp_known_tile);
BELIEFPATH_TWIN(Shape, bp_shape);
BELIEFPATH_TWIN(MeshShape, bp_mesh_shape);
BELIEFPATH_TWIN(GateInfo, bp_gate_info);
BELIEFPATH_TWIN(MeshGateInfo, bp_mesh_gate_info);
BELIEFPATH_TWIN(PlacedKey, bp_placed_key);
BELIEFPATH_TWIN(MeshPlacedKey, bp_mesh_placed_key);
BELIEFPATH_TWIN(ObjectInfo, bp_object_info);
BELIEFPATH_TWIN(MeshObjectInfo, bp_mesh_object_info);
BELIEFPATH_TWIN(Member, bp_member);
BELIEFPATH_TWIN(CostShare, bp_cost_share);
BELIEFPATH_TWIN(AreaInfo, bp_area_info);
BELIEFPATH_TWIN(RayHit, bp_ray_hit);
BELIEFPATH_TWIN(MeshInfo, bp_mesh_info);
BELIEFPATH_TWIN(PlanInfo, bp_plan);
BELIEFPATH_TWIN(MeshPlanInfo, bp_mesh_plan);
BELIEFPATH_TWIN(Crossing, bp_crossing);
BELIEFPATH_TWIN(MeshCrossing, bp_mesh_crossing);
BELIEFPATH_TWIN(RouteInfo, bp_route);
BELIEFPATH_TWIN(MeshRouteInfo, bp_mesh_route);
BELIEFPATH_TWIN(Reached, bp_reached);
BELIEFPATH_TWIN(LearnedMove, bp_learned_move);
BELIEFPATH_TWIN(Trial, bp_learned_trial);
BELIEFPATH_TWIN(Space, bp_space);
BELIEFPATH_TWIN(Cuboid, bp_cuboid);
BELIEFPATH_TWIN(TestbedInfo, bp_testbed_info);
BELIEFPATH_TWIN(TestbedGate, bp_testbed_gate);
BELIEFPATH_TWIN(WorldInfo, bp_world_info);
BELIEFPATH_TWIN(Letter, bp_letter);
BELIEFPATH_TWIN(Edge, bp_edge);
BELIEFPATH_TWIN(Fence, bp_fence);
BELIEFPATH_TWIN(Edit, bp_edit);
BELIEFPATH_TWIN(TileInfo, bp_tile_info);
// </generated>
#undef BELIEFPATH_TWIN

// Only the library reads or writes through these pointers, so no C++ code aliases the two types.
template <class T> Twin<T> *twin(T *ours) { return reinterpret_cast<Twin<T> *>(ours); }
template <class T> const Twin<T> *twin(const T *ours) {
    return reinterpret_cast<const Twin<T> *>(ours);
}

/// A length that does not fit stays huge, so that the library's limits refuse it.
inline std::uint32_t narrow(std::size_t size) {
    return size < UINT32_MAX ? static_cast<std::uint32_t>(size) : UINT32_MAX;
}
template <class List> std::uint32_t count_of(const List &list) { return narrow(list.size()); }
template <class List> auto data_of(const List &list) {
    return list.size() ? twin(list.data()) : nullptr;
}

inline Error last_error(bp_result code) {
    char text[BP_MAX_ERROR_TEXT] = "";
    bp_last_error(text, sizeof text, nullptr);
    return {static_cast<ErrorKind>(code), text};
}

inline Result<> done(bp_result code) { return code == BP_OK ? Result<>() : last_error(code); }

/// `value` if `outcome` is a success. It is taken only now, after the call that filled it.
template <class T> Result<T> give(const Result<> &outcome, T &value) {
    if (!outcome) return outcome.error();
    return std::move(value);
}

/// Calls a function whose last argument is its answer.
template <class T, class Function, class... Args> Result<T> get(Function function, Args... args) {
    std::conditional_t<std::is_same_v<T, bool>, Flag, T> answer{};
    if (bp_result code = function(args..., twin(&answer))) return last_error(code);
    return static_cast<T>(answer);
}

/// Calls a function whose last arguments are its answer, and whether there is one.
template <class T, class Function, class... Args>
Result<std::optional<T>> get_if_found(Function function, Args... args) {
    T answer{};
    std::uint32_t found = 0;
    if (bp_result code = function(args..., twin(&answer), &found)) return last_error(code);
    return found ? std::optional(answer) : std::nullopt;
}

/// Calls a function that ends in (buffer, capacity, count), until the buffer is large enough.
template <class Count = std::uint32_t, class List, class Function, class... Args>
Result<> fill(List &list, Function function, Args... args) {
    // A second call would search again, so the first has room for most answers.
    const std::size_t usual = 4096 / sizeof list[0];
    list.resize(list.capacity() < usual ? usual : list.capacity());
    for (;;) {
        Count count = 0;
        const Count capacity =
            sizeof(Count) == 4 ? count_of(list) : static_cast<Count>(list.size());
        const bp_result code = function(args..., twin(list.data()), capacity, &count);
        const bool too_small = code == BP_ERROR_BUFFER_TOO_SMALL;
        list.resize(code == BP_OK || too_small ? static_cast<std::size_t>(count) : 0);
        if (!too_small) return done(code);
    }
}

template <class T, class Count = std::uint32_t, class Function, class... Args>
Result<std::vector<T>> list(Function function, Args... args) {
    std::vector<T> items;
    const Result<> outcome = fill<Count>(items, function, args...);
    items.shrink_to_fit();
    return give(outcome, items);
}

template <class Function, class... Args> Result<std::string> text(Function function, Args... args) {
    std::string words;
    const Result<> outcome = fill(words, function, args...);
    if (!words.empty()) words.pop_back(); // C's zero byte
    return give(outcome, words);
}

/// Calls a function that ends in a head and a list, such as a plan and its tiles.
template <class Head, class Whole, class Item, class Function, class... Args>
Result<Whole> headed(std::vector<Item> Whole::*items, Function function, Args... args) {
    Whole whole{};
    const Result<> outcome = fill(whole.*items, function, args..., twin<Head>(&whole));
    (whole.*items).shrink_to_fit();
    return give(outcome, whole);
}

/// Calls a function that gives one answer for each agent.
template <class T, class Function, class... Arguments>
Result<> each(Function function, bp_world world, Span<AgentId> agents, std::vector<T> &answers,
              Arguments... arguments) {
    answers.resize(agents.size());
    const bp_result code =
        function(world, data_of(agents), count_of(agents), arguments..., twin(answers.data()));
    if (code != BP_OK) answers.clear();
    return done(code);
}

/// C cannot see how long a grid is, so it is checked here.
template <class T>
Result<> fits(const char *name, const std::vector<T> &grid, std::uint64_t width,
              std::uint64_t height) {
    if (grid.empty() || grid.size() == width * height) return {};
    return Error(ErrorKind::Invalid, name + (" has " + std::to_string(grid.size())) +
                                         " entries, not " + std::to_string(width) + " x " +
                                         std::to_string(height));
}

inline Result<> fits(const Terrain &terrain) {
    const std::uint32_t width = terrain.width, height = terrain.height;
    for (const Result<> &grid : {fits("terrain.walls", terrain.walls, width, height),
                                 fits("terrain.prices", terrain.prices, width, height),
                                 fits("terrain.kinds", terrain.kinds, width, height),
                                 fits("terrain.opaque", terrain.opaque, width, height)}) {
        if (!grid) return grid;
    }
    return {};
}

template <class ObjectDef> Result<> fits(const ObjectDef &def) {
    return fits("def.weights", def.weights, def.weights_width, def.weights_height);
}

/// If the library is too old to fill a def, it also refuses the call that takes it.
template <class Def> Def blank(bp_result (*init)(Def *, std::uint32_t)) {
    Def def{};
    init(&def, sizeof def);
    def.struct_size = sizeof def;
    return def;
}

// `to_c` gives a def that points into its argument. It leaves out lists of defs, which need arrays
// of their own.
inline bp_tile to_c(Tile tile) { return {tile.x, tile.y}; }
inline bp_point to_c(Point point) { return {point.x, point.y}; }
inline bp_point3 to_c(Point3 point) { return {point.x, point.y, point.z}; }
inline bp_volume to_c(const Volume &volume) {
    bp_volume c{};
    c.outline = data_of(volume.outline), c.corner_count = count_of(volume.outline);
    c.has_heights = volume.heights.has_value();
    if (volume.heights) c.low = volume.heights->front(), c.high = volume.heights->back();
    return c;
}
template <class Enum, class = std::enable_if_t<std::is_enum_v<Enum>>>
std::uint32_t to_c(Enum value) {
    return static_cast<std::uint32_t>(value);
}

// <generated cpp.conversions>
inline bp_agent_def to_c(const AgentDef &def) {
    bp_agent_def c = blank(bp_agent_def_init);
    c.at = to_c(def.at);
    c.drive = to_c(def.drive);
    c.perception = to_c(def.perception);
    c.sight = def.sight;
    c.radius = def.radius;
    c.view_angle = def.view_angle;
    c.facing = to_c(def.facing);
    c.beliefs = def.beliefs.bits();
    c.class_id = def.class_id.bits();
    c.profile = def.profile.bits();
    c.memory = def.memory;
    c.min_memory = def.min_memory;
    c.user_data = def.user_data;
    c.forgets_early = def.forgets_early;
    c.max_plans = def.max_plans;
    c.mode = to_c(def.mode);
    c.disposition = to_c(def.disposition);
    c.surcharge = def.surcharge;
    c.watched = def.watched;
    c.waits_at_gates = def.waits_at_gates;
    c.pace = def.pace;
    c.speed = def.speed;
    c.arrival_radius = def.arrival_radius;
    c.stray_distance = def.stray_distance;
    c.solid = def.solid;
    c.holds = def.holds;
    c.patience = def.patience;
    c.keys = data_of(def.keys);
    c.key_count = count_of(def.keys);
    c.acceleration = def.acceleration.value_or(c.acceleration);
    c.turn_rate = def.turn_rate.value_or(c.turn_rate);
    c.priority = def.priority;
    c.avoidance_layers = def.avoidance_layers;
    c.avoidance_mask = def.avoidance_mask;
    if (def.position) c.position = to_c(*def.position);
    c.pace_by_cost = def.pace_by_cost;
    c.fog = def.fog;
    c.unseen_price = def.unseen_price;
    c.side = def.side;
    c.hearing = def.hearing;
    c.near_sight = def.near_sight;
    c.visibility = def.visibility;
    c.gaze_rate = def.gaze_rate.value_or(c.gaze_rate);
    return c;
}

inline AgentDef from_c(const bp_agent_def &c) {
    AgentDef def;
    def.at = {c.at.x, c.at.y};
    def.drive = Drive{c.drive};
    def.perception = Perception{c.perception};
    def.sight = c.sight;
    def.radius = c.radius;
    def.view_angle = c.view_angle;
    def.facing = {c.facing.x, c.facing.y};
    def.beliefs = BeliefsId{c.beliefs};
    def.class_id = ClassId{c.class_id};
    def.profile = ProfileId{c.profile};
    def.memory = c.memory;
    def.min_memory = c.min_memory;
    def.user_data = c.user_data;
    def.forgets_early = c.forgets_early != 0;
    def.max_plans = c.max_plans;
    def.mode = Mode{c.mode};
    def.disposition = Disposition{c.disposition};
    def.surcharge = c.surcharge;
    def.watched = c.watched != 0;
    def.waits_at_gates = c.waits_at_gates != 0;
    def.pace = c.pace;
    def.speed = c.speed;
    def.arrival_radius = c.arrival_radius;
    def.stray_distance = c.stray_distance;
    def.solid = c.solid != 0;
    def.holds = c.holds != 0;
    def.patience = c.patience;
    def.keys.assign(c.keys, c.keys + c.key_count);
    if (c.acceleration != -1) def.acceleration = c.acceleration;
    if (c.turn_rate != -1) def.turn_rate = c.turn_rate;
    def.priority = c.priority;
    def.avoidance_layers = c.avoidance_layers;
    def.avoidance_mask = c.avoidance_mask;
    if (c.position.x != std::numeric_limits<float>::infinity()) def.position = Point{c.position.x, c.position.y};
    def.pace_by_cost = c.pace_by_cost != 0;
    def.fog = c.fog != 0;
    def.unseen_price = c.unseen_price;
    def.side = c.side;
    def.hearing = c.hearing;
    def.near_sight = c.near_sight;
    def.visibility = c.visibility;
    if (c.gaze_rate != -1) def.gaze_rate = c.gaze_rate;
    return def;
}

inline bp_mesh_agent_def to_c(const MeshAgentDef &def) {
    bp_mesh_agent_def c = blank(bp_mesh_agent_def_init);
    c.at = to_c(def.at);
    c.drive = to_c(def.drive);
    c.perception = to_c(def.perception);
    c.sight = def.sight;
    c.radius = def.radius;
    c.view_angle = def.view_angle;
    c.facing = to_c(def.facing);
    c.beliefs = def.beliefs.bits();
    c.class_id = def.class_id.bits();
    c.profile = def.profile.bits();
    c.memory = def.memory;
    c.min_memory = def.min_memory;
    c.user_data = def.user_data;
    c.forgets_early = def.forgets_early;
    c.max_plans = def.max_plans;
    c.mode = to_c(def.mode);
    c.disposition = to_c(def.disposition);
    c.surcharge = def.surcharge;
    c.watched = def.watched;
    c.waits_at_gates = def.waits_at_gates;
    c.pace = def.pace;
    c.speed = def.speed;
    c.arrival_radius = def.arrival_radius;
    c.stray_distance = def.stray_distance;
    c.solid = def.solid;
    c.holds = def.holds;
    c.patience = def.patience;
    c.keys = data_of(def.keys);
    c.key_count = count_of(def.keys);
    c.eye_height = def.eye_height.value_or(c.eye_height);
    c.seen_height = def.seen_height.value_or(c.seen_height);
    c.acceleration = def.acceleration.value_or(c.acceleration);
    c.turn_rate = def.turn_rate.value_or(c.turn_rate);
    c.priority = def.priority;
    c.avoidance_layers = def.avoidance_layers;
    c.avoidance_mask = def.avoidance_mask;
    c.pace_by_cost = def.pace_by_cost;
    c.side = def.side;
    c.hearing = def.hearing;
    c.near_sight = def.near_sight;
    c.visibility = def.visibility;
    c.gaze_rate = def.gaze_rate.value_or(c.gaze_rate);
    return c;
}

inline MeshAgentDef from_c(const bp_mesh_agent_def &c) {
    MeshAgentDef def;
    def.at = {c.at.x, c.at.y, c.at.z};
    def.drive = Drive{c.drive};
    def.perception = Perception{c.perception};
    def.sight = c.sight;
    def.radius = c.radius;
    def.view_angle = c.view_angle;
    def.facing = {c.facing.x, c.facing.y};
    def.beliefs = BeliefsId{c.beliefs};
    def.class_id = ClassId{c.class_id};
    def.profile = ProfileId{c.profile};
    def.memory = c.memory;
    def.min_memory = c.min_memory;
    def.user_data = c.user_data;
    def.forgets_early = c.forgets_early != 0;
    def.max_plans = c.max_plans;
    def.mode = Mode{c.mode};
    def.disposition = Disposition{c.disposition};
    def.surcharge = c.surcharge;
    def.watched = c.watched != 0;
    def.waits_at_gates = c.waits_at_gates != 0;
    def.pace = c.pace;
    def.speed = c.speed;
    def.arrival_radius = c.arrival_radius;
    def.stray_distance = c.stray_distance;
    def.solid = c.solid != 0;
    def.holds = c.holds != 0;
    def.patience = c.patience;
    def.keys.assign(c.keys, c.keys + c.key_count);
    if (c.eye_height != -1) def.eye_height = c.eye_height;
    if (c.seen_height != -1) def.seen_height = c.seen_height;
    if (c.acceleration != -1) def.acceleration = c.acceleration;
    if (c.turn_rate != -1) def.turn_rate = c.turn_rate;
    def.priority = c.priority;
    def.avoidance_layers = c.avoidance_layers;
    def.avoidance_mask = c.avoidance_mask;
    def.pace_by_cost = c.pace_by_cost != 0;
    def.side = c.side;
    def.hearing = c.hearing;
    def.near_sight = c.near_sight;
    def.visibility = c.visibility;
    if (c.gaze_rate != -1) def.gaze_rate = c.gaze_rate;
    return def;
}

inline bp_order_def to_c(const Order &def) {
    bp_order_def c = blank(bp_order_def_init);
    c.target = to_c(def.target);
    c.to = to_c(def.to);
    c.other = def.other.bits();
    c.tiles = data_of(def.tiles);
    c.tile_count = count_of(def.tiles);
    c.within = def.within;
    c.partial = def.partial;
    c.through_walls = def.through_walls;
    if (def.position) c.position = to_c(*def.position);
    c.search = def.search;
    c.quarry_pace = def.quarry_pace.value_or(c.quarry_pace);
    c.pause = def.pause;
    c.to_and_fro = def.to_and_fro;
    return c;
}

inline bp_mesh_order_def to_c(const MeshOrder &def) {
    bp_mesh_order_def c = blank(bp_mesh_order_def_init);
    c.target = to_c(def.target);
    c.to = to_c(def.to);
    c.other = def.other.bits();
    c.points = data_of(def.points);
    c.point_count = count_of(def.points);
    c.within = def.within.value_or(c.within);
    c.partial = def.partial;
    c.through_walls = def.through_walls;
    c.search = def.search;
    c.quarry_pace = def.quarry_pace.value_or(c.quarry_pace);
    c.pause = def.pause;
    c.to_and_fro = def.to_and_fro;
    return c;
}

inline bp_draw_def to_c(const DrawDef &def) {
    bp_draw_def c = blank(bp_draw_def_init);
    c.terrain = def.terrain;
    c.regions = def.regions;
    c.borders = def.borders;
    c.graph = def.graph;
    c.gates = def.gates;
    c.objects = def.objects;
    c.agents = def.agents;
    c.routes = def.routes;
    c.knowledge = to_c(def.knowledge);
    c.beliefs = def.beliefs.bits();
    c.profile = def.profile.bits();
    c.agent = def.agent.bits();
    c.sight = def.sight;
    return c;
}

inline bp_door_def to_c(const DoorDef &def) {
    bp_door_def c = blank(bp_door_def_init);
    c.tiles = data_of(def.tiles);
    c.tile_count = count_of(def.tiles);
    c.state = to_c(def.state);
    c.assumed = to_c(def.assumed);
    c.open_cost = def.open_cost.value_or(c.open_cost);
    c.key = def.key;
    c.opens_from = data_of(def.opens_from);
    c.opens_from_count = count_of(def.opens_from);
    c.closes_behind = def.closes_behind;
    c.transparent = def.transparent;
    c.user_data = def.user_data;
    c.between = data_of(def.between);
    c.between_count = count_of(def.between);
    return c;
}

inline bp_mesh_door_def to_c(const MeshDoorDef &def) {
    bp_mesh_door_def c = blank(bp_mesh_door_def_init);
    c.volume = to_c(def.volume);
    c.state = to_c(def.state);
    c.assumed = to_c(def.assumed);
    c.open_cost = def.open_cost.value_or(c.open_cost);
    c.key = def.key;
    c.opens_from = data_of(def.opens_from);
    c.opens_from_count = count_of(def.opens_from);
    c.closes_behind = def.closes_behind;
    c.transparent = def.transparent;
    c.user_data = def.user_data;
    return c;
}

inline bp_link_def to_c(const LinkDef &def) {
    bp_link_def c = blank(bp_link_def_init);
    c.from = to_c(def.from);
    c.to = to_c(def.to);
    c.cost = def.cost;
    c.one_way = def.one_way;
    c.kind = def.kind;
    c.state = to_c(def.state);
    c.assumed = to_c(def.assumed);
    c.user_data = def.user_data;
    return c;
}

inline bp_mesh_link_def to_c(const MeshLinkDef &def) {
    bp_mesh_link_def c = blank(bp_mesh_link_def_init);
    c.from = to_c(def.from);
    c.to = to_c(def.to);
    c.cost = def.cost;
    c.one_way = def.one_way;
    c.kind = def.kind;
    c.state = to_c(def.state);
    c.assumed = to_c(def.assumed);
    c.user_data = def.user_data;
    return c;
}

inline bp_object_def to_c(const ObjectDef &def) {
    bp_object_def c = blank(bp_object_def_init);
    c.at = to_c(def.at);
    c.radius = def.radius;
    c.area = to_c(def.area);
    c.half_size = to_c(def.half_size);
    c.facing = to_c(def.facing);
    c.angle = def.angle;
    c.falloff = to_c(def.falloff);
    c.stopped_by_walls = def.stopped_by_walls;
    c.hidden = def.hidden;
    c.attached_to = def.attached_to.bits();
    c.user_data = def.user_data;
    c.weights_width = def.weights_width;
    c.weights_height = def.weights_height;
    c.weights = data_of(def.weights);
    return c;
}

inline bp_mesh_object_def to_c(const MeshObjectDef &def) {
    bp_mesh_object_def c = blank(bp_mesh_object_def_init);
    c.at = to_c(def.at);
    c.radius = def.radius;
    c.area = to_c(def.area);
    c.half_size = to_c(def.half_size);
    c.facing = to_c(def.facing);
    c.angle = def.angle;
    c.falloff = to_c(def.falloff);
    c.stopped_by_walls = def.stopped_by_walls;
    c.hidden = def.hidden;
    c.attached_to = def.attached_to.bits();
    c.user_data = def.user_data;
    c.weights_width = def.weights_width;
    c.weights_height = def.weights_height;
    c.weights = data_of(def.weights);
    return c;
}

inline bp_profile_def to_c(const ProfileDef &def) {
    bp_profile_def c = blank(bp_profile_def_init);
    c.weights = data_of(def.weights);
    c.layer_count = count_of(def.weights);
    c.members = data_of(def.members);
    c.member_count = count_of(def.members);
    c.alpha = def.alpha;
    return c;
}

inline bp_mesh_def to_c(const MeshDef &def) {
    bp_mesh_def c = blank(bp_mesh_def_init);
    c.vertices = data_of(def.vertices);
    c.vertex_count = count_of(def.vertices);
    c.corners = data_of(def.corners);
    c.corner_count = count_of(def.corners);
    c.counts = data_of(def.counts);
    c.polygon_count = count_of(def.counts);
    c.prices = data_of(def.prices);
    c.price_count = count_of(def.prices);
    c.kinds = data_of(def.kinds);
    c.kind_count = count_of(def.kinds);
    c.weld = def.weld.value_or(c.weld);
    c.climb = def.climb.value_or(c.climb);
    c.height = def.height.value_or(c.height);
    c.radius = def.radius.value_or(c.radius);
    return c;
}

inline bp_bake_def to_c(const BakeDef &def) {
    bp_bake_def c = blank(bp_bake_def_init);
    c.radius = def.radius;
    c.height = def.height;
    c.climb = def.climb;
    c.slope = def.slope;
    c.cell = def.cell.value_or(c.cell);
    c.cell_height = def.cell_height.value_or(c.cell_height);
    return c;
}

inline bp_area_def to_c(const AreaDef &def) {
    bp_area_def c = blank(bp_area_def_init);
    c.volume = to_c(def.volume);
    c.price = def.price.value_or(c.price);
    c.kind = def.kind.value_or(c.kind);
    return c;
}

inline bp_query_def to_c(const Query &def) {
    bp_query_def c = blank(bp_query_def_init);
    c.from = to_c(def.from);
    c.to = to_c(def.to);
    c.beliefs = def.beliefs.bits();
    c.class_id = def.class_id.bits();
    c.profile = def.profile.bits();
    c.agent = def.agent.bits();
    c.mode = to_c(def.mode);
    c.knowledge = to_c(def.knowledge);
    c.form = to_c(def.form);
    c.within = def.within;
    c.partial = def.partial;
    c.disposition = to_c(def.disposition);
    c.surcharge = def.surcharge;
    c.or_to = data_of(def.or_to);
    c.or_to_count = count_of(def.or_to);
    c.keys = data_of(def.keys);
    c.key_count = count_of(def.keys);
    c.through_walls = def.through_walls;
    if (def.from_position) c.from_position = to_c(*def.from_position);
    if (def.to_position) c.to_position = to_c(*def.to_position);
    return c;
}

inline bp_mesh_query_def to_c(const MeshQuery &def) {
    bp_mesh_query_def c = blank(bp_mesh_query_def_init);
    c.from = to_c(def.from);
    c.to = to_c(def.to);
    c.beliefs = def.beliefs.bits();
    c.class_id = def.class_id.bits();
    c.profile = def.profile.bits();
    c.agent = def.agent.bits();
    c.mode = to_c(def.mode);
    c.knowledge = to_c(def.knowledge);
    c.within = def.within;
    c.partial = def.partial;
    c.disposition = to_c(def.disposition);
    c.surcharge = def.surcharge;
    c.or_to = data_of(def.or_to);
    c.or_to_count = count_of(def.or_to);
    c.keys = data_of(def.keys);
    c.key_count = count_of(def.keys);
    c.through_walls = def.through_walls;
    return c;
}

inline bp_testbed_config to_c(const TestbedConfig &def) {
    bp_testbed_config c = blank(bp_testbed_config_init);
    c.name = def.name.empty() ? nullptr : def.name.c_str();
    c.iterations = def.iterations;
    c.initial_closed = def.initial_closed;
    c.shuffle_amount = def.shuffle_amount;
    c.shuffle_rate = def.shuffle_rate;
    c.max_repaths = def.max_repaths;
    c.update_radius = def.update_radius;
    c.belief_window = def.belief_window;
    c.min_window = def.min_window;
    c.cache = def.cache;
    c.seed = def.seed;
    return c;
}

inline TestbedConfig from_c(const bp_testbed_config &c) {
    TestbedConfig def;
    def.name = c.name ? c.name : "";
    def.iterations = c.iterations;
    def.initial_closed = c.initial_closed;
    def.shuffle_amount = c.shuffle_amount;
    def.shuffle_rate = c.shuffle_rate;
    def.max_repaths = c.max_repaths;
    def.update_radius = c.update_radius;
    def.belief_window = c.belief_window;
    def.min_window = c.min_window;
    def.cache = c.cache != 0;
    def.seed = c.seed;
    return def;
}

inline bp_testbed_def to_c(const TestbedDef &def) {
    bp_testbed_def c = blank(bp_testbed_def_init);
    c.partition = to_c(def.partition);
    c.max_gate_size = def.max_gate_size;
    c.partition_seed = def.partition_seed;
    return c;
}

inline bp_world_def to_c(const WorldDef &def) {
    bp_world_def c = blank(bp_world_def_init);
    c.moves = def.moves;
    c.origin = to_c(def.origin);
    c.cell_size = to_c(def.cell_size);
    c.partition = to_c(def.partition);
    c.max_gate_size = def.max_gate_size.value_or(c.max_gate_size);
    c.closable_borders = def.closable_borders;
    c.threads = def.threads;
    c.seed = def.seed;
    c.plan_budget = def.plan_budget;
    c.cache_bytes = def.cache_bytes;
    c.labels = data_of(def.labels);
    c.label_count = count_of(def.labels);
    return c;
}

inline bp_mesh_world_def to_c(const MeshWorldDef &def) {
    bp_mesh_world_def c = blank(bp_mesh_world_def_init);
    c.threads = def.threads;
    c.plan_budget = def.plan_budget;
    c.snap = def.snap.value_or(c.snap);
    return c;
}

inline bp_terrain_def to_c(const Terrain &def) {
    bp_terrain_def c = blank(bp_terrain_def_init);
    c.width = def.width;
    c.height = def.height;
    c.origin = to_c(def.origin);
    c.walls = data_of(def.walls);
    c.prices = data_of(def.prices);
    c.kinds = data_of(def.kinds);
    c.opaque = data_of(def.opaque);
    c.text = data_of(def.text);
    c.text_size = def.text.size();
    c.letters = data_of(def.letters);
    c.letter_count = count_of(def.letters);
    c.fences = data_of(def.fences);
    c.fence_count = count_of(def.fences);
    return c;
}

inline bp_class_def to_c(const ClassDef &def) {
    bp_class_def c = blank(bp_class_def_init);
    c.size = def.size;
    for (std::size_t n = 0; n < def.factors.size(); n++) c.factors[n] = def.factors[n];
    c.body = def.body;
    return c;
}
// </generated>

inline bp_testbed_map to_c(const TestbedMap &map) {
    return {map.name.c_str(), map.text.data(), map.text.size()};
}

template <class List> auto all_to_c(const List &defs) {
    std::vector<decltype(to_c(*defs.data()))> all;
    all.reserve(defs.size());
    for (const auto &def : defs) all.push_back(to_c(def));
    return all;
}

inline Result<TestbedConfig> from_c(bp_result code, const bp_testbed_config &c) {
    if (code != BP_OK) return last_error(code);
    return from_c(c);
}

/// What holds a handle, which only its owner copies or frees.
class Holder {
protected:
    Holder() = default;
    Holder(const Holder &) = delete;
    Holder &operator=(const Holder &) = delete;
    ~Holder() = default;

    std::uint64_t handle_ = 0;
};

/// Owns a handle. One that is default-made or moved from is null, and its calls are refused.
template <class Owner, class Base = Holder> class Owned : public Base {
public:
    Owned() = default;
    Owned(Owned &&other) noexcept : Base() { handle_ = other.release(); }
    Owned &operator=(Owned &&other) noexcept {
        const std::uint64_t old = std::exchange(handle_, other.release());
        if (old) Owner::destroy(old);
        return *this;
    }
    ~Owned() {
        if (handle_) Owner::destroy(handle_);
    }

    /// Takes over a handle that C made.
    static Owner adopt(std::uint64_t handle) noexcept {
        Owner owner;
        owner.handle_ = handle;
        return owner;
    }
    /// The handle for calls in C. It is still owned.
    std::uint64_t handle() const noexcept { return handle_; }
    /// Gives the handle up, for the caller to destroy.
    [[nodiscard]] std::uint64_t release() noexcept { return std::exchange(handle_, 0); }
    explicit operator bool() const noexcept { return handle_ != 0; }

protected:
    using Base::handle_;
};

/// Calls a function whose last argument is a handle to own.
template <class Owner, class Function, class... Args>
Result<Owner> make(Function function, Args... args) {
    std::uint64_t handle = 0;
    if (bp_result code = function(args..., &handle)) return last_error(code);
    return Owner::adopt(handle);
}

/// Calls a function that takes tiles and a world's options, and gives a handle to own.
template <class Owner, class Function, class Tiles>
Result<Owner> build(Function function, Tiles tiles, const WorldDef &def) {
    const auto doors = all_to_c(def.doors);
    const auto links = all_to_c(def.links);
    bp_world_def c = to_c(def);
    c.doors = doors.data(), c.door_count = count_of(doors);
    c.links = links.data(), c.link_count = count_of(links);
    return make<Owner>(function, tiles, &c);
}

} // namespace detail

inline Result<TestbedConfig> TestbedConfig::from_paper(std::uint32_t index) {
    bp_testbed_config c{};
    return detail::from_c(bp_testbed_config_from_paper(index, &c, sizeof c), c);
}

inline Result<TestbedConfig> TestbedConfig::from_text(const std::string &name,
                                                      std::string_view text) {
    bp_testbed_config c{};
    return detail::from_c(
        bp_testbed_config_from_text(name.c_str(), text.data(), text.size(), &c, sizeof c), c);
}

// ---- A map in an engine's space -------------------------------------------------------------------

/// The map's x and y under a position, and its height over the map.
inline Result<Point3> to_map(const Space &space, Point3 at) {
    return detail::get<Point3>(bp_space_to_map, detail::twin(&space), at.x, at.y, at.z);
}
/// The position of a point of the map, at a height.
inline Result<Point3> to_engine(const Space &space, Point3 at) {
    return detail::get<Point3>(bp_space_to_engine, detail::twin(&space), at.x, at.y, at.z);
}
/// The tiles under a box, for a door or an obstacle.
inline Result<std::vector<Tile>> footprint(const Space &space, const Cuboid &box) {
    return detail::list<Tile>(bp_space_footprint, detail::twin(&space), detail::twin(&box));
}

// ---- The classes --------------------------------------------------------------------------------

// <twin Search>
/// A search that is spread over frames, from `World::start_search`. It may outlive its world.
class Search : public detail::Owned<Search> {
public:
    /// Goes on for at most `budget` expansions, and says whether the answer is ready.
    Result<bool> advance(std::uint64_t budget) {
        return detail::get<bool>(bp_search_advance, handle_, budget);
    }
    /// The answer, once it is ready.
    Result<Plan> plan() const {
        return detail::headed<PlanInfo>(&Plan::tiles, bp_search_get_plan, handle_);
    }

private:
    friend Owned;
    static void destroy(bp_search search) noexcept { bp_search_destroy(search); }
};
// </twin>

// <generated mirror.of Search>
/// A search that is spread over frames, from `MeshWorld::start_search`. It may outlive its world.
class MeshSearch : public detail::Owned<MeshSearch> {
public:
    /// Goes on for at most `budget` expansions, and says whether the answer is ready.
    Result<bool> advance(std::uint64_t budget) {
        return detail::get<bool>(bp_mesh_search_advance, handle_, budget);
    }
    /// The answer, once it is ready.
    Result<MeshPlan> plan() const {
        return detail::headed<MeshPlanInfo>(&MeshPlan::points, bp_mesh_search_get_plan, handle_);
    }

private:
    friend Owned;
    static void destroy(bp_mesh_search search) noexcept { bp_mesh_search_destroy(search); }
};
// </generated>

/// The calls that name no place, which `World` and `MeshWorld` share. Any call of a world may come
/// from any thread: those that are `const` run side by side, and the others wait their turn.
///
/// A call that fills a vector of yours replaces its contents, and allocates only to grow it.
class WorldBase : public detail::Holder {
public:
    // <generated calls.cpp both>
    // -- The world as a whole

    /// The whole world, as bytes that are the same on every platform.
    Result<std::vector<std::uint8_t>> save() const {
        return detail::list<std::uint8_t, std::uint64_t>(bp_world_save, handle_);
    }
    /// A hash of the whole state. The same calls give the same hash on every platform, with any
    /// number of threads, and across save and load.
    Result<std::uint64_t> state_hash() const {
        return detail::get<std::uint64_t>(bp_world_state_hash, handle_);
    }
    /// A world's size, its time and its counts.
    Result<WorldInfo> info() const {
        return detail::get<WorldInfo>(bp_world_get, handle_);
    }
    /// Sets how many threads steps, batches and repairs may use. With 1, the default, the library
    /// has none of its own. No result depends on it.
    Result<> set_threads(std::uint32_t threads) {
        return detail::done(bp_world_set_threads(handle_, threads));
    }
    /// Sets the most memory that the tables for obstacles and profiles may take. A loaded world has
    /// the default, 32 MiB. No result depends on it.
    Result<> set_cache_bytes(std::uint64_t bytes) {
        return detail::done(bp_world_set_cache_bytes(handle_, bytes));
    }
    /// Adds a way of moving. It gets a graph of its own, so it costs as much as building the world.
    Result<ClassId> add_class(const ClassDef &def) {
        const auto c = detail::to_c(def);
        return detail::get<ClassId>(bp_class_add, handle_, &c);
    }

    // -- Gates and keys

    /// Removes a door, an obstacle or a link. Everyone knows at once that a link is gone. A door or
    /// an obstacle is believed in until its place is seen.
    Result<> remove_gate(GateId gate) {
        return detail::done(bp_gate_remove(handle_, gate.bits()));
    }
    /// Opens a gate. Only those who perceive it find out.
    Result<> open(GateId gate) {
        return detail::done(bp_gate_open(handle_, gate.bits()));
    }
    /// Closes a gate. Only those who perceive it find out.
    Result<> close(GateId gate) {
        return detail::done(bp_gate_close(handle_, gate.bits()));
    }
    /// Sets the host's own 64 bits that events return for a gate.
    Result<> set_gate_data(GateId gate, std::uint64_t user_data) {
        return detail::done(bp_gate_set_data(handle_, gate.bits(), user_data));
    }
    /// Takes a key away from wherever it lies. Those who hold it keep it.
    Result<> remove_key(Key key) {
        return detail::done(bp_key_remove(handle_, key));
    }

    // -- Agents

    /// Removes an agent, and its belief set if that was made for it and nobody else uses it. Those
    /// who chase it go on to where they last saw it.
    Result<> remove_agent(AgentId agent) {
        return detail::done(bp_agent_remove(handle_, agent.bits()));
    }
    /// Turns an agent to face along a direction. On tiles y grows downwards, and on a mesh it is z.
    Result<> set_facing(AgentId agent, Point facing) {
        return detail::done(bp_agent_set_facing(handle_, agent.bits(), facing.x, facing.y));
    }
    /// Makes an agent join the team that shares `beliefs`, bringing along what it knows. With a
    /// null handle it leaves its team, and keeps a copy of the team's beliefs.
    Result<> set_beliefs(AgentId agent, BeliefsId beliefs) {
        return detail::done(bp_agent_set_beliefs(handle_, agent.bits(), beliefs.bits()));
    }
    /// Lets an agent perceive the truth about a gate, a hidden object or another agent now,
    /// wherever it is: for a host with senses of its own. It reacts in the next step.
    Result<> perceive(AgentId agent, Topic topic) {
        return detail::done(bp_agent_perceive(handle_, agent.bits(), topic.bits()));
    }
    /// Whether it perceives another agent, which on a mesh is seen at its `seen_height`.
    Result<bool> sees_agent(AgentId agent, AgentId other) const {
        return detail::get<bool>(bp_agent_sees_agent, handle_, agent.bits(), other.bits());
    }

    // -- Orders

    /// Lets an agent that waits for a plan look round and make it now, whatever the planning
    /// budget. So its path can be read right after an order. It does nothing to any other agent.
    Result<> plan_now(AgentId agent) {
        return detail::done(bp_agent_plan_now(handle_, agent.bits()));
    }
    /// Takes an agent's order away. It is then idle.
    Result<> stop(AgentId agent) {
        return detail::done(bp_agent_stop(handle_, agent.bits()));
    }

    // -- Agents that the host moves

    /// Says how far a body that the host moves would like to go in a tick, on a mesh along x and z.
    /// The wish holds until it is set again.
    Result<> set_wished_velocity(AgentId agent, Point velocity) {
        return detail::done(bp_agent_set_wished_velocity(handle_, agent.bits(), velocity.x,
            velocity.y));
    }
    /// Reports that something which the world does not know of holds up such a body, or no longer
    /// does. One that is walking becomes blocked, so a patrol or a search moves on.
    Result<> set_held_up(AgentId agent, bool held_up) {
        return detail::done(bp_agent_set_held_up(handle_, agent.bits(), held_up));
    }
    /// How far the host may move such a body, as of the last step: as near to its wish as walls,
    /// other bodies, its pace and its limits allow.
    Result<Point> safe_velocity(AgentId agent) const {
        return detail::get<Point>(bp_agent_get_safe_velocity, handle_, agent.bits());
    }
    /// Reads the safe velocities of many bodies.
    Result<> safe_velocities(Span<AgentId> agents, std::vector<Point> &into) const {
        return detail::each(bp_agents_get_safe_velocities, handle_, agents, into);
    }
    /// Lets an agent that waits at a gate go through.
    Result<> resume(AgentId agent) {
        return detail::done(bp_agent_resume(handle_, agent.bits()));
    }

    // -- Time

    /// Runs one tick: every agent perceives, plans if it must, and if it is stepped takes at most
    /// one step. If a tick was begun with `World::begin_step`, it finishes that.
    Result<> step() {
        return detail::done(bp_world_step(handle_));
    }
    /// Begins a tick whose work the host's own job system runs, split into at most `max_tasks`
    /// tasks at a time, and gives how many there are now. Run each with `World::run_task`, in any
    /// order and on any threads, then call `World::continue_step`, and repeat until that gives 0.
    /// Meanwhile the world answers queries, and refuses changes.
    Result<std::uint32_t> begin_step(std::uint32_t max_tasks) {
        return detail::get<std::uint32_t>(bp_world_begin_step, handle_, max_tasks);
    }
    /// Runs one task of the step that is under way, on any thread. Tasks count from 0.
    Result<> run_task(std::uint32_t task) const {
        return detail::done(bp_world_run_task(handle_, task));
    }
    /// Commits the tasks' results, first running any that were left out. Gives how many tasks come
    /// next, or 0 if the tick is over.
    Result<std::uint32_t> continue_step() {
        return detail::get<std::uint32_t>(bp_world_continue_step, handle_);
    }
    /// Sets the clock that stamps beliefs, in the host's own unit: turns, or milliseconds. If it is
    /// set back, later beliefs get the new time.
    Result<> set_clock(std::uint64_t time) {
        return detail::done(bp_world_set_clock(handle_, time));
    }
    /// Makes the tick the clock again.
    Result<> reset_clock() {
        return detail::done(bp_world_reset_clock(handle_));
    }
    /// Sets how many expansions agents may spend on planning in one tick, or `unlimited` for no
    /// limit. Those that do not fit wait their turn.
    Result<> set_plan_budget(std::uint64_t expansions) {
        return detail::done(bp_world_set_plan_budget(handle_, expansions));
    }

    // -- Beliefs

    /// Adds a belief set that knows nothing yet: for queries, or for a team to share.
    Result<BeliefsId> add_beliefs() {
        return detail::get<BeliefsId>(bp_beliefs_add, handle_);
    }
    /// Removes a belief set that no agent uses.
    Result<> remove_beliefs(BeliefsId beliefs) {
        return detail::done(bp_beliefs_remove(handle_, beliefs.bits()));
    }
    /// What a set believes about a gate.
    Result<Belief> belief(BeliefsId beliefs, GateId gate) const {
        return detail::get<Belief>(bp_beliefs_get, handle_, beliefs.bits(), gate.bits());
    }
    /// All that a set believes about gates.
    Result<std::vector<Belief>> beliefs(BeliefsId beliefs) const {
        return detail::list<Belief>(bp_beliefs_get_all, handle_, beliefs.bits());
    }
    /// The memory that a belief set takes, times included, in bytes.
    Result<std::uint64_t> belief_bytes(BeliefsId beliefs) const {
        return detail::get<std::uint64_t>(bp_beliefs_get_bytes, handle_, beliefs.bits());
    }
    /// Lets a set perceive the truth about a gate, a hidden object or an agent now: for a host with
    /// senses of its own. For an agent, `World::perceive` also lets it be surprised.
    Result<> observe(BeliefsId beliefs, Topic topic) {
        return detail::done(bp_beliefs_observe(handle_, beliefs.bits(), topic.bits()));
    }
    /// Plants a belief about a gate, true or false, as of now.
    Result<> believe(BeliefsId beliefs, GateId gate, GateState state) {
        return detail::done(bp_beliefs_believe(handle_, beliefs.bits(), gate.bits(),
            detail::to_c(state)));
    }
    /// Plants a belief about a gate as of `time`, in place of whatever the set believed.
    Result<> believe_as_of(BeliefsId beliefs, GateId gate, GateState state,
        std::uint64_t time) {
        return detail::done(bp_beliefs_believe_as_of(handle_, beliefs.bits(), gate.bits(),
            detail::to_c(state), time));
    }
    /// Drops the belief about a gate, a hidden object or an agent. On tiles, `Topic::Terrain` drops
    /// all that the set has seen of the map.
    Result<> forget(BeliefsId beliefs, Topic topic) {
        return detail::done(bp_beliefs_forget(handle_, beliefs.bits(), topic.bits()));
    }
    /// Drops the beliefs from before `time`.
    Result<> forget_before(BeliefsId beliefs, std::uint64_t time) {
        return detail::done(bp_beliefs_forget_before(handle_, beliefs.bits(), time));
    }
    /// Drops every belief, and all that the set has seen of the map.
    Result<> forget_all(BeliefsId beliefs) {
        return detail::done(bp_beliefs_forget_all(handle_, beliefs.bits()));
    }
    /// Makes a set's beliefs expire once they are older than `lifetime`, by the world's clock, or
    /// with `unlimited` never. Gates that one of its agents has found shut during its order are
    /// spared.
    Result<> set_lifetime(BeliefsId beliefs, std::uint64_t lifetime) {
        return detail::done(bp_beliefs_set_lifetime(handle_, beliefs.bits(), lifetime));
    }
    /// One agent tells another all that it believes. Each belief keeps its time, and the newer
    /// wins. Gives how many were taken on.
    Result<std::uint32_t> tell(AgentId from, AgentId to) {
        return detail::get<std::uint32_t>(bp_agent_tell, handle_, from.bits(), to.bits());
    }
    /// As `World::tell`, but only about `topics`: gates, hidden objects and agents.
    Result<std::uint32_t> tell_about(AgentId from, AgentId to, Span<Topic> topics) {
        return detail::get<std::uint32_t>(bp_agent_tell_about, handle_, from.bits(), to.bits(),
            detail::data_of(topics), detail::count_of(topics));
    }
    /// Passes all beliefs from one set to another, as `World::tell` does.
    Result<std::uint32_t> share(BeliefsId from, BeliefsId to) {
        return detail::get<std::uint32_t>(bp_beliefs_share, handle_, from.bits(), to.bits());
    }
    /// As `World::share`, but only about `topics`.
    Result<std::uint32_t> share_about(BeliefsId from, BeliefsId to, Span<Topic> topics) {
        return detail::get<std::uint32_t>(bp_beliefs_share_about, handle_, from.bits(), to.bits(),
            detail::data_of(topics), detail::count_of(topics));
    }
    /// One belief set as bytes, for this world or another on the same level.
    Result<std::vector<std::uint8_t>> save_beliefs(BeliefsId beliefs) const {
        return detail::list<std::uint8_t, std::uint64_t>(bp_beliefs_save, handle_, beliefs.bits());
    }
    /// Adds the belief set that `World::save_beliefs` gave. Beliefs about gates, objects and agents
    /// that this world does not have are left out.
    Result<BeliefsId> load_beliefs(Span<std::uint8_t> bytes) {
        return detail::get<BeliefsId>(bp_beliefs_load, handle_, bytes.data(), bytes.size());
    }

    // -- Stealth

    /// Shuts a door or an obstacle, and suspends the rule by which anyone opens it. It looks like
    /// any shut door, so only those who try it find out. One who holds its key still opens it.
    Result<> lock(GateId gate) {
        return detail::done(bp_gate_lock(handle_, gate.bits()));
    }
    /// Gives a locked door its rule back. It stays shut, and nobody notices.
    Result<> unlock(GateId gate) {
        return detail::done(bp_gate_unlock(handle_, gate.bits()));
    }
    /// Whether a set takes a door to be locked.
    Result<bool> believes_locked(BeliefsId beliefs, GateId gate) const {
        return detail::get<bool>(bp_beliefs_get_locked, handle_, beliefs.bits(), gate.bits());
    }
    /// Plants the belief, true or false, that a door is shut and locked, or that it is not locked.
    Result<> believe_locked(BeliefsId beliefs, GateId gate, bool locked) {
        return detail::done(bp_beliefs_believe_locked(handle_, beliefs.bits(), gate.bits(),
            locked));
    }
    /// Sets the share of their ranges within which others see an agent, from 0 to 1.
    Result<> set_visibility(AgentId agent, float visibility) {
        return detail::done(bp_agent_set_visibility(handle_, agent.bits(), visibility));
    }
    /// Sends an agent back to its last patrol, to the stop that it was making for.
    Result<> resume_patrol(AgentId agent) {
        return detail::done(bp_agent_resume_patrol(handle_, agent.bits()));
    }

    // -- Influence

    /// Turns an object whose area is a cone to face along a direction.
    Result<> turn_object(ObjectId object, Point facing) {
        return detail::done(bp_object_turn(handle_, object.bits(), facing.x, facing.y));
    }
    /// Makes an object move with an agent, or with a null handle stay where it is.
    Result<> attach_object(ObjectId object, AgentId agent) {
        return detail::done(bp_object_attach(handle_, object.bits(), agent.bits()));
    }
    /// Removes an object. A hidden one is believed in until its place is seen.
    Result<> remove_object(ObjectId object) {
        return detail::done(bp_object_remove(handle_, object.bits()));
    }
    /// Adds a profile. Any number of characters can share it.
    Result<ProfileId> add_profile(const ProfileDef &def = {}) {
        const auto c = detail::to_c(def);
        return detail::get<ProfileId>(bp_profile_add, handle_, &c);
    }
    /// Replaces a profile's alpha and all of its layers.
    Result<> set_profile(ProfileId profile, const ProfileDef &def) {
        const auto c = detail::to_c(def);
        return detail::done(bp_profile_set(handle_, profile.bits(), &c));
    }
    /// Removes a profile. The agents that had it go on without one.
    Result<> remove_profile(ProfileId profile) {
        return detail::done(bp_profile_remove(handle_, profile.bits()));
    }
    /// Sets how much influence counts against distance.
    Result<> set_alpha(ProfileId profile, float alpha) {
        return detail::done(bp_profile_set_alpha(handle_, profile.bits(), alpha));
    }
    /// Adds an empty layer to a profile, and gives its place in the list. A positive weight repels.
    Result<std::uint32_t> add_layer(ProfileId profile, float weight) {
        return detail::get<std::uint32_t>(bp_profile_add_layer, handle_, profile.bits(), weight);
    }
    /// Sets the weight of the layer at this place in the profile's list.
    Result<> set_layer_weight(ProfileId profile, std::uint32_t layer, float weight) {
        return detail::done(bp_profile_set_layer_weight(handle_, profile.bits(), layer, weight));
    }
    /// Puts an object into a layer with this beta. A beta of 0 takes it out.
    Result<> set_beta(ProfileId profile, std::uint32_t layer, ObjectId object, float beta) {
        return detail::done(bp_profile_set_beta(handle_, profile.bits(), layer, object.bits(),
            beta));
    }
    // </generated>
    /// Sets a wish for each of many bodies. If one is refused, none is taken.
    Result<> set_wished_velocities(Span<AgentId> ids, Span<Point> velocities) {
        if (ids.size() != velocities.size()) {
            return Error(ErrorKind::Invalid, std::to_string(ids.size()) + " agents have " +
                                                 std::to_string(velocities.size()) + " velocities");
        }
        return detail::done(bp_agents_set_wished_velocities(
            handle_, detail::data_of(ids), detail::count_of(ids), detail::data_of(velocities)));
    }

    Result<ProfileDef> profile_def(ProfileId id) const {
        ProfileDef def;
        const Result<> layers =
            detail::fill(def.weights, bp_profile_get, handle_, id.bits(), &def.alpha);
        if (!layers) return layers.error();
        return detail::give(detail::fill(def.members, bp_profile_get_members, handle_, id.bits()),
                            def);
    }

    // -- Lists of handles

    Result<std::vector<ClassId>> classes() const { return handles<ClassId>(BP_LIST_CLASSES); }
    Result<std::vector<GateId>> gates() const { return handles<GateId>(BP_LIST_GATES); }
    Result<std::vector<GateId>> borders() const { return handles<GateId>(BP_LIST_BORDERS); }
    Result<std::vector<GateId>> doors() const { return handles<GateId>(BP_LIST_DOORS); }
    Result<std::vector<GateId>> obstacles() const { return handles<GateId>(BP_LIST_OBSTACLES); }
    Result<std::vector<GateId>> links() const { return handles<GateId>(BP_LIST_LINKS); }
    Result<std::vector<AgentId>> agents() const { return handles<AgentId>(BP_LIST_AGENTS); }
    Result<std::vector<BeliefsId>> belief_sets() const {
        return handles<BeliefsId>(BP_LIST_BELIEFS);
    }
    Result<std::vector<ObjectId>> objects() const { return handles<ObjectId>(BP_LIST_OBJECTS); }
    Result<std::vector<ProfileId>> profiles() const { return handles<ProfileId>(BP_LIST_PROFILES); }

protected:
    WorldBase() = default;
    ~WorldBase() = default;

    static void destroy(bp_world world) noexcept { bp_world_destroy(world); }
    template <class T> Result<std::vector<T>> handles(bp_list which) const {
        return detail::list<T>(bp_world_list, handle_, which);
    }
    static Error other_ground(Ground wanted) {
        return {ErrorKind::Corrupt, wanted == Ground::Tiles
                                        ? "the save is of a world on a mesh: call MeshWorld::load"
                                        : "the save is of a world on tiles: call World::load"};
    }
};

/// A map of tiles with its gates, characters and beliefs.
class World : public detail::Owned<World, WorldBase> {
public:
    // -- Making a world

    /// Builds a world from arrays, or from a text with letters of your own.
    static Result<World> create(const Terrain &terrain, const WorldDef &def = {}) {
        if (const Result<> grids = detail::fits(terrain); !grids) return grids.error();
        const bp_terrain_def c = detail::to_c(terrain);
        return detail::build<World>(bp_world_create, &c, def);
    }
    /// Builds a world from a Moving AI map, or from plain rows of `#` and `.`.
    static Result<World> from_text(const std::string &text, const WorldDef &def = {}) {
        if (text.find('\0') != text.npos) return Error(ErrorKind::Format, "text has a zero byte");
        return detail::build<World>(bp_world_from_text, text.c_str(), def);
    }

    // <generated calls.cpp tiles>
    // -- Terrain

    /// A tile as it truly is, secret edits included.
    Result<TileInfo> tile(Tile tile) const {
        return detail::get<TileInfo>(bp_world_get_tile, handle_, tile.x, tile.y);
    }
    /// Every tile, row by row.
    Result<std::vector<TileInfo>> tiles() const {
        return detail::list<TileInfo>(bp_world_get_tiles, handle_);
    }
    /// Changes the terrain with one repair, and everyone without fog then knows it. If one edit is
    /// refused, none is made.
    Result<> edit_all(Span<Edit> edits) {
        return detail::done(bp_world_edit(handle_, detail::data_of(edits),
            detail::count_of(edits)));
    }
    /// As `World::edit_all`, but only those who see the tiles learn of it. The first such edit
    /// makes the world keep a second copy of its level, as everyone else knows it.
    Result<> edit_secretly(Span<Edit> edits) {
        return detail::done(bp_world_edit_secretly(handle_, detail::data_of(edits),
            detail::count_of(edits)));
    }
    /// Puts up, changes or takes down fences with one repair, and everyone without fog then knows
    /// it. If one is refused, none is set.
    Result<> set_fences(Span<Fence> fences) {
        return detail::done(bp_world_set_fences(handle_, detail::data_of(fences),
            detail::count_of(fences)));
    }
    /// The same, but only those who see the tiles on either side learn of it.
    Result<> set_fences_secretly(Span<Fence> fences) {
        return detail::done(bp_world_set_fences_secretly(handle_, detail::data_of(fences),
            detail::count_of(fences)));
    }
    /// Every fence, row by row.
    Result<std::vector<Fence>> fences() const {
        return detail::list<Fence>(bp_world_get_fences, handle_);
    }
    /// What stands between two tiles. Between any but neighbours on the map, nothing does.
    Result<FenceState> fence(Tile a, Tile b) const {
        return detail::get<FenceState>(bp_world_get_fence, handle_, a.x, a.y, b.x, b.y);
    }
    /// The tile that holds a position in the host's coordinates.
    Result<Tile> tile_at(Point position) const {
        return detail::get<Tile>(bp_world_tile_at, handle_, position.x, position.y);
    }
    /// The centre of a tile in the host's coordinates.
    Result<Point> position_of(Tile tile) const {
        return detail::get<Point>(bp_world_position_of, handle_, tile.x, tile.y);
    }

    // -- Gates and keys

    /// Adds a door that is part of the level. Everyone knows at once that it is there and what its
    /// rules are, but not whether it is open.
    Result<GateId> add_door(const DoorDef &def) {
        const auto c = detail::to_c(def);
        return detail::get<GateId>(bp_door_add, handle_, &c);
    }
    /// Adds a door during play. For a dropped crate, make its `state` closed. For a character that
    /// has not seen it, it changes nothing at all.
    Result<GateId> add_obstacle(const DoorDef &def) {
        const auto c = detail::to_c(def);
        return detail::get<GateId>(bp_obstacle_add, handle_, &c);
    }
    /// Adds a link. Everyone knows at once that it is there, but not whether it is open.
    Result<GateId> add_link(const LinkDef &def) {
        const auto c = detail::to_c(def);
        return detail::get<GateId>(bp_link_add, handle_, &c);
    }
    /// The truth about a gate.
    Result<GateInfo> gate(GateId gate) const {
        return detail::get<GateInfo>(bp_gate_get, handle_, gate.bits());
    }
    /// A door's tiles, a link's two ends, or for a gate on edges the two tiles of each in turn.
    Result<std::vector<Tile>> gate_tiles(GateId gate) const {
        return detail::list<Tile>(bp_gate_get_tiles, handle_, gate.bits());
    }
    /// Lays a key on a tile, where everyone knows it to be. A character picks it up by entering the
    /// tile or planning on it, and it stays there for others. One key may lie on several tiles.
    Result<> place_key(Key key, Tile at) {
        return detail::done(bp_key_place(handle_, key, at.x, at.y));
    }
    /// The keys that lie somewhere.
    Result<std::vector<PlacedKey>> keys() const {
        return detail::list<PlacedKey>(bp_world_get_keys, handle_);
    }

    // -- Queries

    /// The path that a query asks for. Having none is a status.
    Result<Plan> plan(const Query &query) const {
        const auto c = detail::to_c(query);
        return detail::headed<PlanInfo>(&Plan::tiles, bp_query_plan, handle_, &c);
    }
    Result<> plan(const Query &query, Plan &into) const {
        const auto c = detail::to_c(query);
        return detail::fill(into.tiles, bp_query_plan, handle_, &c, detail::twin<PlanInfo>(&into));
    }
    /// The path that a query asks for, as a body's start, corners and end in the host's
    /// coordinates. A class with no body gets none.
    Result<BodyPlan> plan_points(const Query &query) const {
        const auto c = detail::to_c(query);
        return detail::headed<PlanInfo>(&BodyPlan::points, bp_query_plan_points, handle_, &c);
    }
    /// Whether `World::plan` would reach the goal. It is quicker, since it makes no path.
    Result<bool> can_reach(const Query &query) const {
        const auto c = detail::to_c(query);
        return detail::get<bool>(bp_query_can_reach, handle_, &c);
    }
    /// The gates on the way, without the tiles in between: for a host that walks each leg itself.
    Result<Route> route(const Query &query) const {
        const auto c = detail::to_c(query);
        return detail::headed<RouteInfo>(&Route::crossings, bp_query_route, handle_, &c);
    }
    /// All tiles that the query's character can reach from its start for at most `cost`: a turn's
    /// movement range, with the start. The query's goal and disposition are not used.
    Result<std::vector<Reached>> range(const Query &query, float cost) const {
        const auto c = detail::to_c(query);
        return detail::list<Reached>(bp_query_range, handle_, &c, cost);
    }
    Result<> range(const Query &query, float cost, std::vector<Reached> &into) const {
        const auto c = detail::to_c(query);
        return detail::fill(into, bp_query_range, handle_, &c, cost);
    }
    /// Every tile of the way that `World::range` takes to the query's goal, or none if that is out
    /// of range.
    Result<std::vector<Tile>> range_path(const Query &query, float cost) const {
        const auto c = detail::to_c(query);
        return detail::list<Tile>(bp_query_range_path, handle_, &c, cost);
    }
    /// Whether the query's start and goal can see each other, past the terrain and the doors that
    /// its character holds shut. The two tiles themselves may be opaque.
    Result<bool> line_of_sight(const Query &query) const {
        const auto c = detail::to_c(query);
        return detail::get<bool>(bp_query_line_of_sight, handle_, &c);
    }
    /// What the query's character pays for a straight step onto a tile, with its class, its profile
    /// and the objects that it knows. Infinity off its ground. Doors and obstacles do not count.
    Result<double> price(const Query &query, Tile at) const {
        const auto c = detail::to_c(query);
        return detail::get<double>(bp_query_price, handle_, &c, at.x, at.y);
    }
    /// Splits the influence on the query's path by layer and object, before prices are held within
    /// their limits. The rest of the path's cost is the terrain's and the gates'.
    Result<std::vector<CostShare>> split_cost(const Query &query) const {
        const auto c = detail::to_c(query);
        return detail::list<CostShare>(bp_query_split_cost, handle_, &c);
    }

    // -- Agents

    /// Adds an agent, with no order. One with fog is refused if it has teammates without.
    Result<AgentId> add_agent(const AgentDef &def) {
        const auto c = detail::to_c(def);
        return detail::get<AgentId>(bp_agent_add, handle_, &c);
    }
    /// Changes an agent to match `def`, keeping its order. Start from `World::agent_def`. Another
    /// tile warps it, and another belief set, or none, is as `World::set_beliefs`.
    Result<> set_agent(AgentId agent, const AgentDef &def) {
        const auto c = detail::to_c(def);
        return detail::done(bp_agent_set(handle_, agent.bits(), &c));
    }
    /// Where an agent is, and how its order stands.
    Result<AgentInfo> agent(AgentId agent) const {
        return detail::get<AgentInfo>(bp_agent_get, handle_, agent.bits());
    }
    /// Reads many agents in one call.
    Result<> agent_infos(Span<AgentId> agents, std::vector<AgentInfo> &into) const {
        return detail::each(bp_agents_get, handle_, agents, into);
    }
    /// Reads the centres of many agents, in the host's coordinates.
    Result<> positions(Span<AgentId> agents, std::vector<Point> &into) const {
        return detail::each(bp_agents_get_positions, handle_, agents, into);
    }
    /// Where to draw an agent between two ticks, in the host's coordinates: at a `phase` of 0 where
    /// it was before the last tick, and at 1 where it is. One that the host moves is always where
    /// it is.
    Result<Point> interpolated_position(AgentId agent, float phase) const {
        return detail::get<Point>(bp_agent_get_interpolated_position, handle_, agent.bits(), phase);
    }
    /// Reads where to draw many agents between two ticks.
    Result<> interpolated_positions(Span<AgentId> agents, float phase,
        std::vector<Point> &into) const {
        return detail::each(bp_agents_get_interpolated_positions, handle_, agents, into, phase);
    }
    /// An agent's last plan, whole, as it was made.
    Result<Plan> last_plan(AgentId agent, PathForm form = PathForm::Tiles) const {
        return detail::headed<PlanInfo>(&Plan::tiles, bp_agent_get_last_plan, handle_,
            agent.bits(), detail::to_c(form));
    }
    /// The tiles that an agent still means to enter.
    Result<std::vector<Tile>> remaining_path(AgentId agent) const {
        return detail::list<Tile>(bp_agent_get_remaining_path, handle_, agent.bits());
    }
    Result<> remaining_path(AgentId agent, std::vector<Tile> &into) const {
        return detail::fill(into, bp_agent_get_remaining_path, handle_, agent.bits());
    }
    /// The gates that an agent still means to pass.
    Result<Route> remaining_route(AgentId agent) const {
        return detail::headed<RouteInfo>(&Route::crossings, bp_agent_get_remaining_route, handle_,
            agent.bits());
    }
    /// The solid agent that takes up a tile, or a null handle.
    Result<AgentId> occupant(Tile tile) const {
        return detail::get<AgentId>(bp_world_get_occupant, handle_, tile.x, tile.y);
    }
    /// The nearest tile to `tile`, by walking, on which an agent would meet no other solid one. To
    /// spawn a solid agent in a crowd, add it as not solid, warp it there, and make it solid.
    Result<Tile> free_tile_near(AgentId agent, Tile tile) const {
        return detail::get<Tile>(bp_agent_free_tile_near, handle_, agent.bits(), tile.x, tile.y);
    }
    /// Puts an agent on a tile at once. It plans again from there.
    Result<> warp(AgentId agent, Tile to) {
        return detail::done(bp_agent_warp(handle_, agent.bits(), to.x, to.y));
    }
    /// Whether an agent perceives a tile from where it stands now: within its range and its cone,
    /// with no wall or shut door in between.
    Result<bool> sees(AgentId agent, Tile tile) const {
        return detail::get<bool>(bp_agent_sees, handle_, agent.bits(), tile.x, tile.y);
    }

    // -- Orders

    /// Gives an agent an order, in place of its last. It plans in the next step. The order that it
    /// is already carrying out changes nothing, so it can be given in every frame.
    Result<> order(AgentId agent, const Order &order) {
        const auto c = detail::to_c(order);
        return detail::done(bp_agent_order(handle_, agent.bits(), &c));
    }
    /// Sends an agent to a tile: the plainest order.
    Result<> go_to(AgentId agent, Tile tile) {
        return detail::done(bp_agent_go_to(handle_, agent.bits(), tile.x, tile.y));
    }
    /// The goal that brings an agent's centre to a position in the host's coordinates. Where a
    /// large agent does not fit round the position, it is enough that its square covers it. The
    /// goal may lie off the map.
    Result<Tile> goal_at(AgentId agent, Point position) const {
        return detail::get<Tile>(bp_agent_goal_at, handle_, agent.bits(), position.x, position.y);
    }
    /// Whether an agent has arrived where an order to a tile would send it. To give that order
    /// again would only make it arrive once more.
    Result<bool> has_arrived(AgentId agent, const Order &order) const {
        const auto c = detail::to_c(order);
        return detail::get<bool>(bp_agent_has_arrived, handle_, agent.bits(), &c);
    }

    // -- Agents that the host moves

    /// Reports where the centre of an agent that the host moves is. Its waypoint advances, and if
    /// it has strayed from its path it plans again in the next step.
    Result<> set_position(AgentId agent, Point position) {
        return detail::done(bp_agent_set_position(handle_, agent.bits(), position.x, position.y));
    }
    /// Where an agent should head now.
    Result<Waypoint> next_waypoint(AgentId agent) const {
        return detail::get<Waypoint>(bp_agent_next_waypoint, handle_, agent.bits());
    }
    /// Reads where many agents should head now.
    Result<> next_waypoints(Span<AgentId> agents, std::vector<Waypoint> &into) const {
        return detail::each(bp_agents_next_waypoints, handle_, agents, into);
    }
    /// Carries an agent that the host moves along its path for a time at its speed, and gives its
    /// position. It stops short of a gate that turns out shut, and takes a link at once.
    Result<Point> advance(AgentId agent, float dt) {
        return detail::get<Point>(bp_agent_advance, handle_, agent.bits(), dt);
    }
    /// Carries an agent that the host moves over one step or link of its path, and gives its tile:
    /// a turn, in a game that has them. It opens a door that it can, and stays where it is if the
    /// way turns out shut or it has no path. `World::step` lets it perceive and plan.
    Result<Tile> step_agent(AgentId agent) {
        return detail::get<Tile>(bp_agent_step, handle_, agent.bits());
    }

    // -- Beliefs

    /// Where and when a set last saw a watched agent, or a hidden object that it still believes in.
    Result<Sighting> last_seen(BeliefsId beliefs, Topic topic) const {
        return detail::get<Sighting>(bp_beliefs_last_seen, handle_, beliefs.bits(), topic.bits());
    }
    /// Plants the belief, true or false, that an agent or a hidden object is at a tile now.
    Result<> believe_at(BeliefsId beliefs, Topic topic, Tile at) {
        return detail::done(bp_beliefs_believe_at(handle_, beliefs.bits(), topic.bits(), at.x,
            at.y));
    }

    // -- Fog

    /// Adds a belief set with fog. It knows only the terrain that its agents see or that it is
    /// shown, and takes the rest for floor of `unseen_price`. Plain floor costs 1.
    Result<BeliefsId> add_beliefs_with_fog(float unseen_price = 1) {
        return detail::get<BeliefsId>(bp_beliefs_add_with_fog, handle_, unseen_price);
    }
    /// Puts a belief set under fog, so that it knows no terrain. One that has fog keeps its map,
    /// and takes on the new price.
    Result<> set_fog(BeliefsId beliefs, float unseen_price = 1) {
        return detail::done(bp_beliefs_set_fog(handle_, beliefs.bits(), unseen_price));
    }
    /// Whether a belief set has fog.
    Result<bool> has_fog(BeliefsId beliefs) const {
        return detail::get<bool>(bp_beliefs_has_fog, handle_, beliefs.bits());
    }
    /// Shows a set the terrain as it now is, with its doors, links and keys, in the box that has
    /// these two corners. It does not show whether a gate is open. The box may reach off the map.
    Result<> reveal(BeliefsId beliefs, Tile from, Tile to) {
        return detail::done(bp_beliefs_reveal(handle_, beliefs.bits(), from.x, from.y, to.x, to.y));
    }
    /// The same for the whole map. For a set with fog it costs about as much as building the world.
    Result<> reveal_all(BeliefsId beliefs) {
        return detail::done(bp_beliefs_reveal_all(handle_, beliefs.bits()));
    }
    /// How many tiles a set knows to be floor.
    Result<std::uint32_t> explored_tiles(BeliefsId beliefs) const {
        return detail::get<std::uint32_t>(bp_beliefs_get_explored_tiles, handle_, beliefs.bits());
    }
    /// A tile as a set remembers it.
    Result<KnownTile> known_tile(BeliefsId beliefs, Tile tile) const {
        return detail::get<KnownTile>(bp_beliefs_get_tile, handle_, beliefs.bits(), tile.x, tile.y);
    }
    /// Every tile as a set remembers it, row by row.
    Result<std::vector<KnownTile>> known_tiles(BeliefsId beliefs) const {
        return detail::list<KnownTile>(bp_beliefs_get_tiles, handle_, beliefs.bits());
    }
    Result<> known_tiles(BeliefsId beliefs, std::vector<KnownTile> &into) const {
        return detail::fill(into, bp_beliefs_get_tiles, handle_, beliefs.bits());
    }
    /// One byte for each tile, row by row, which makes a texture of a set's fog: 0 where it is
    /// unexplored, 128 where it is explored, and 255 where it is in view.
    Result<std::vector<std::uint8_t>> fog_shades(BeliefsId beliefs) const {
        return detail::list<std::uint8_t, std::uint64_t>(bp_beliefs_get_fog_shades, handle_,
            beliefs.bits());
    }
    Result<> fog_shades(BeliefsId beliefs, std::vector<std::uint8_t> &into) const {
        return detail::fill<std::uint64_t>(into, bp_beliefs_get_fog_shades, handle_,
            beliefs.bits());
    }
    /// The tiles whose fog or remembered terrain has changed since the last such call for this set.
    /// The first call gives all that are explored, and so does the first on a world that was loaded
    /// or cloned. If they do not fit, none is taken.
    Result<std::vector<KnownTile>> take_fog_changes(BeliefsId beliefs) {
        return detail::list<KnownTile>(bp_beliefs_take_fog_changes, handle_, beliefs.bits());
    }
    Result<> take_fog_changes(BeliefsId beliefs, std::vector<KnownTile> &into) {
        return detail::fill(into, bp_beliefs_take_fog_changes, handle_, beliefs.bits());
    }

    // -- Stealth

    /// Makes a noise that carries `reach` far along the floor, where a shut door counts as 8 more.
    /// Each hearer gets an event, and a sighting of `by` unless that is a null handle. Gives how
    /// many heard it.
    Result<std::uint32_t> noise(Tile at, float reach, AgentId by) {
        return detail::get<std::uint32_t>(bp_world_noise, handle_, at.x, at.y, reach, by.bits());
    }
    /// Where a set thinks that `quarry` may be by now, likeliest first. There are none until one of
    /// its agents, whose chase has a `search`, has lost sight of it.
    Result<std::vector<LikelyPlace>> likely_places(BeliefsId beliefs, AgentId quarry) const {
        return detail::list<LikelyPlace>(bp_beliefs_get_likely_places, handle_, beliefs.bits(),
            quarry.bits());
    }

    // -- Influence

    /// Moves an object. It no longer follows an agent that it was attached to.
    Result<> move_object(ObjectId object, Tile to) {
        return detail::done(bp_object_move(handle_, object.bits(), to.x, to.y));
    }
    /// The truth about an object.
    Result<ObjectInfo> object(ObjectId object) const {
        return detail::get<ObjectInfo>(bp_object_get, handle_, object.bits());
    }

    // -- Real-time search

    /// Chooses one move from the query's start, in bounded time, and learns from it. A `lookahead`
    /// of 1 is LRTA*, and more is LSS-LRTA*. Queries with the same goal and knowledge share what is
    /// learned.
    Result<LearnedMove> learn_move(const Query &query, std::uint32_t lookahead = 1) {
        const auto c = detail::to_c(query);
        return detail::get<LearnedMove>(bp_learn_move, handle_, &c, lookahead);
    }
    /// Makes such moves until the goal is reached, or found to be unreachable.
    Result<Trial> learn_trial(const Query &query, std::uint32_t lookahead = 1) {
        const auto c = detail::to_c(query);
        return detail::get<Trial>(bp_learn_trial, handle_, &c, lookahead);
    }
    /// For a moving target: carries what was learned for the query's goal over to another.
    Result<> move_learned_goal(const Query &query, Tile to) {
        const auto c = detail::to_c(query);
        return detail::done(bp_world_move_learned_goal(handle_, &c, to.x, to.y));
    }
    /// Drops all that real-time search has learned.
    Result<> clear_learned() {
        return detail::done(bp_world_clear_learned(handle_));
    }

    // -- Debugging. These read the truth, so they are not for a character's decisions.

    /// Which beliefs make the query's path differ from the one that the truth would give. This
    /// reads the truth, so it is for debugging and for the player's eyes, not for decisions.
    Result<Explanation> explain(const Query &query) const {
        const auto c = detail::to_c(query);
        return detail::headed<bp_explanation>(&Explanation::causes, bp_query_explain, handle_, &c);
    }
    /// The same for an agent's current order, from where it stands. If it has nowhere to go, both
    /// costs are 0 and there are no causes.
    Result<Explanation> explain(AgentId agent) const {
        return detail::headed<bp_explanation>(&Explanation::causes, bp_agent_explain, handle_,
            agent.bits());
    }
    /// A picture of the world as tagged shapes, back to front.
    Result<std::vector<Shape>> draw(const DrawDef &def = {}) const {
        const auto c = detail::to_c(def);
        return detail::list<Shape>(bp_world_draw, handle_, &c);
    }
    Result<> draw(const DrawDef &def, std::vector<Shape> &into) const {
        const auto c = detail::to_c(def);
        return detail::fill(into, bp_world_draw, handle_, &c);
    }
    // </generated>

    // -- Calls with a shape of their own

    /// Makes one edit.
    Result<> edit(Edit one) { return edit_all({&one, 1}); }
    /// Makes one edit, of which only those who see the tile learn.
    Result<> edit_secretly(Edit one) { return edit_secretly(Span<Edit>(&one, 1)); }
    /// The nearest tile within `radius` of `to` on which the query's character could stand.
    Result<std::optional<Tile>> nearest_walkable(const Query &query, Tile to,
                                                 std::uint32_t radius) const {
        const auto c = detail::to_c(query);
        return detail::get_if_found<Tile>(bp_query_nearest_walkable, handle_, &c, to.x, to.y,
                                          radius);
    }

    // <twin World>
    /// Makes a world from a save or a baked level of this ground. Every handle in it is as it was.
    static Result<World> load(Span<std::uint8_t> bytes) {
        auto loaded = detail::make<World>(bp_world_load, bytes.data(), bytes.size());
        if (!loaded.ok() || loaded->info()->ground == ground) return loaded;
        return other_ground(ground);
    }
    /// A separate world in the same state, in which the same handles are valid.
    Result<World> clone() const { return detail::make<World>(bp_world_clone, handle_); }
    /// Makes a noise that names nobody.
    Result<std::uint32_t> noise(Tile at, float reach) { return noise(at, reach, {}); }
    Result<> likely_places(BeliefsId beliefs, AgentId quarry, std::vector<LikelyPlace> &into) const {
        return detail::fill(into, bp_beliefs_get_likely_places, handle_, beliefs.bits(),
            quarry.bits());
    }
    /// The path under the truth, or nothing if there is no way.
    Result<std::vector<Tile>> path(Tile from, Tile to) const {
        return detail::list<Tile>(bp_world_path, handle_, from.x, from.y, to.x, to.y);
    }
    Result<> path(Tile from, Tile to, std::vector<Tile> &into) const {
        return detail::fill(into, bp_world_path, handle_, from.x, from.y, to.x, to.y);
    }
    /// Answers many queries, on the world's threads if it has any.
    Result<Batch> plan_batch(Span<Query> queries) const {
        const auto c = detail::all_to_c(queries);
        Batch batch;
        batch.plans.resize(c.size());
        batch.tiles.reserve(256 * c.size());
        return detail::give(detail::fill(batch.tiles, bp_query_plan_batch, handle_, c.data(),
                                         detail::count_of(c), detail::twin(batch.plans.data())),
                            batch);
    }
    /// Prepares a search that gives what `plan` does, a little at a time.
    Result<Search> start_search(const Query &query) const {
        const auto c = detail::to_c(query);
        return detail::make<Search>(bp_search_start, handle_, &c);
    }
    /// Adds an agent like `def` at each place. If one is refused, none is added.
    Result<std::vector<AgentId>> add_agents(const AgentDef &def, Span<Tile> places) {
        const auto c = detail::to_c(def);
        std::vector<AgentId> ids(places.size());
        const bp_result code = bp_agents_add(handle_, &c, detail::data_of(places),
                                             detail::count_of(places), detail::twin(ids.data()));
        return detail::give(detail::done(code), ids);
    }
    /// An agent as it is now, to change and give to `set_agent`.
    Result<AgentDef> agent_def(AgentId id) const {
        bp_agent_def c{};
        const std::uint32_t size = sizeof c;
        auto held = detail::list<Key>(bp_agent_get_def, handle_, id.bits(), &c, size);
        if (!held.ok()) return held.error();
        c.keys = held->data();
        return detail::from_c(c);
    }
    /// Gives the same order to many. If one is refused, none is given.
    Result<> order_all(Span<AgentId> ids, const Order &what) {
        const auto c = detail::to_c(what);
        return detail::done(
            bp_agents_order(handle_, detail::data_of(ids), detail::count_of(ids), &c, 1));
    }
    /// Gives each agent its own order.
    Result<> order_each(Span<AgentId> ids, Span<Order> orders) {
        const auto c = detail::all_to_c(orders);
        return detail::done(bp_agents_order(handle_, detail::data_of(ids), detail::count_of(ids),
                                            c.data(), detail::count_of(c)));
    }
    Result<> set_positions(Span<AgentId> ids, Span<Point> centres) {
        if (ids.size() != centres.size()) {
            return Error(ErrorKind::Invalid, std::to_string(ids.size()) + " agents have " +
                                                 std::to_string(centres.size()) + " positions");
        }
        return detail::done(bp_agents_set_positions(
            handle_, detail::data_of(ids), detail::count_of(ids), detail::data_of(centres)));
    }
    /// Takes all the events that wait, oldest first.
    Result<std::vector<Event>> poll_events() {
        std::vector<Event> events;
        return detail::give(poll_events(events), events);
    }
    Result<> poll_events(std::vector<Event> &into) {
        constexpr std::uint32_t room = 32;
        for (into.clear();;) {
            const std::size_t had = into.size();
            std::uint32_t count = 0;
            into.resize(had + room);
            const bp_result code =
                bp_world_poll_events(handle_, detail::twin(&into[had]), room, &count);
            into.resize(had + count);
            if (count < room) return detail::done(code);
        }
    }
    /// Adds a smart object. It matters to the characters whose profiles list it.
    Result<ObjectId> add_object(const ObjectDef &def) {
        if (const Result<> grid = detail::fits(def); !grid) return grid.error();
        const auto c = detail::to_c(def);
        return detail::get<ObjectId>(bp_object_add, handle_, &c);
    }
    /// Changes everything about an object but whether it is hidden.
    Result<> set_object(ObjectId id, const ObjectDef &def) {
        if (const Result<> grid = detail::fits(def); !grid) return grid.error();
        const auto c = detail::to_c(def);
        return detail::done(bp_object_set(handle_, id.bits(), &c));
    }
    /// `explain` in words, about `who`. What is not among the `names` gets a plain one.
    Result<std::string> explain_text(const Query &query, const std::string &who,
                                     Span<Name> names = {}) const {
        const auto c = detail::to_c(query);
        return detail::text(bp_query_explain_text, handle_, &c, who.c_str(), detail::data_of(names),
                            detail::count_of(names));
    }
    Result<std::string> explain_text(AgentId id, const std::string &who,
                                     Span<Name> names = {}) const {
        return detail::text(bp_agent_explain_text, handle_, id.bits(), who.c_str(),
                            detail::data_of(names), detail::count_of(names));
    }
    // </twin>

private:
    static constexpr Ground ground = Ground::Tiles;
};

/// A navigation mesh, checked and mended. Any number of worlds can be built from it.
class Mesh : public detail::Owned<Mesh> {
public:
    /// From finished polygons. It welds repeated vertices, mends T-junctions and drops slivers.
    static Result<Mesh> create(const MeshDef &def) {
        const auto c = detail::to_c(def);
        return detail::make<Mesh>(bp_mesh_create, &c);
    }
    /// Flat ground: all that lies within an outline and in no hole, `radius` or more from their
    /// sides. A corner's `y` is the mesh's z.
    static Result<Mesh> from_outlines(const std::vector<std::vector<Point>> &outlines,
                                      const std::vector<std::vector<Point>> &holes = {},
                                      float radius = 0) {
        std::vector<Point> corners;
        std::vector<std::uint32_t> counts;
        for (const auto *rings : {&outlines, &holes}) {
            for (const std::vector<Point> &ring : *rings) {
                corners.insert(corners.end(), ring.begin(), ring.end());
                counts.push_back(detail::count_of(ring));
            }
        }
        return detail::make<Mesh>(bp_mesh_from_outlines, detail::data_of(corners),
                                  detail::count_of(corners), counts.data(),
                                  detail::count_of(outlines), detail::count_of(holes), radius);
    }
    /// From a Polyanya, OBJ or glTF file. With `settings` its faces are a level to bake, and
    /// without they are a finished mesh. `folder` is where a glTF file's buffers lie.
    static Result<Mesh> read(Span<std::uint8_t> file, const std::optional<BakeDef> &settings = {},
                             const char *folder = nullptr) {
        const auto c = detail::to_c(settings.value_or(BakeDef{}));
        return detail::make<Mesh>(bp_mesh_read, file.data(), file.size(), folder,
                                  settings ? &c : nullptr);
    }
    /// Baked from a level's faces, which then block sight on it.
    static Result<Mesh> bake(const MeshDef &level, const BakeDef &settings = {}) {
        const auto faces = detail::to_c(level);
        const auto c = detail::to_c(settings);
        return detail::make<Mesh>(bp_mesh_bake, &faces, &c);
    }
    /// Gives it the level's own triangles to block sight: three places in `vertices` for each.
    Result<> set_occluders(Span<Point3> vertices, Span<std::uint32_t> triangles) {
        return detail::done(bp_mesh_set_occluders(handle_, detail::data_of(vertices),
                                                  detail::count_of(vertices), triangles.data(),
                                                  detail::count_of(triangles)));
    }
    /// Its size and bounds.
    Result<MeshInfo> info() const { return detail::get<MeshInfo>(bp_mesh_get, handle_); }
    /// How a door with this volume would sit on it. It is advice, for an editor to warn by.
    Result<Fit> fit(const Volume &door) const {
        const bp_volume c = detail::to_c(door);
        bp_fit number = 0;
        if (bp_result code = bp_mesh_fit(handle_, &c, &number)) return detail::last_error(code);
        return static_cast<Fit>(number);
    }
    /// The corners of each polygon in turn.
    Result<std::vector<Point3>> corners() const {
        return detail::list<Point3>(bp_mesh_get_corners, handle_);
    }
    /// The number of corners of each polygon.
    Result<std::vector<std::uint32_t>> counts() const {
        return detail::list<std::uint32_t>(bp_mesh_get_counts, handle_);
    }

private:
    friend Owned;
    static void destroy(bp_mesh mesh) noexcept { bp_mesh_destroy(mesh); }
};

/// A world on a navigation mesh. Points have y up, and a cost is length seen from above, times
/// price.
class MeshWorld : public detail::Owned<MeshWorld, WorldBase> {
public:
    /// Builds a world on a copy of `source`.
    static Result<MeshWorld> create(const Mesh &source, const MeshWorldDef &def = {}) {
        const auto doors = detail::all_to_c(def.doors);
        const auto links = detail::all_to_c(def.links);
        const auto areas = detail::all_to_c(def.areas);
        bp_mesh_world_def c = detail::to_c(def);
        c.doors = doors.data(), c.door_count = detail::count_of(doors);
        c.links = links.data(), c.link_count = detail::count_of(links);
        c.areas = areas.data(), c.area_count = detail::count_of(areas);
        return detail::make<MeshWorld>(bp_mesh_world_create, source.handle(), &c);
    }
    /// A copy of its mesh as it is now.
    Result<Mesh> mesh() const { return detail::make<Mesh>(bp_mesh_world_get_mesh, handle_); }
    /// Replaces the part of its mesh that lies within a volume by that part of `fresh`, which must
    /// reach the volume's outline.
    Result<> replace_mesh(const Volume &part, const Mesh &fresh) {
        if (!fresh) return Error(ErrorKind::Handle, "the mesh is null");
        const bp_volume c = detail::to_c(part);
        return detail::done(bp_mesh_world_replace(handle_, &c, fresh.handle()));
    }
    /// Takes out the part of its mesh that lies within a volume.
    Result<> dig(const Volume &part) {
        const bp_volume c = detail::to_c(part);
        return detail::done(bp_mesh_world_replace(handle_, &c, 0));
    }
    Result<std::vector<AreaId>> areas() const { return handles<AreaId>(BP_LIST_AREAS); }

    // <generated calls.cpp meshes>
    // -- Gates and keys

    /// Adds a door that is part of the level. Everyone knows at once that it is there and what its
    /// rules are, but not whether it is open.
    Result<GateId> add_door(const MeshDoorDef &def) {
        const auto c = detail::to_c(def);
        return detail::get<GateId>(bp_mesh_door_add, handle_, &c);
    }
    /// Adds a door during play. For a dropped crate, make its `state` closed. For a character that
    /// has not seen it, it changes nothing at all.
    Result<GateId> add_obstacle(const MeshDoorDef &def) {
        const auto c = detail::to_c(def);
        return detail::get<GateId>(bp_mesh_obstacle_add, handle_, &c);
    }
    /// Adds a link. Everyone knows at once that it is there, but not whether it is open.
    Result<GateId> add_link(const MeshLinkDef &def) {
        const auto c = detail::to_c(def);
        return detail::get<GateId>(bp_mesh_link_add, handle_, &c);
    }
    /// The truth about a gate.
    Result<MeshGateInfo> gate(GateId gate) const {
        return detail::get<MeshGateInfo>(bp_mesh_gate_get, handle_, gate.bits());
    }
    /// A link's two ends, or the corners of a door's outline, at its lowest height or else at 0.
    Result<std::vector<Point3>> gate_points(GateId gate) const {
        return detail::list<Point3>(bp_mesh_gate_get_points, handle_, gate.bits());
    }
    /// Lays a key at a point, where everyone knows it to be. A character picks it up by walking
    /// there, and it stays there for others. One key may lie on several points.
    Result<> place_key(Key key, Point3 at) {
        return detail::done(bp_mesh_key_place(handle_, key, at.x, at.y, at.z));
    }
    /// The keys that lie somewhere.
    Result<std::vector<MeshPlacedKey>> keys() const {
        return detail::list<MeshPlacedKey>(bp_mesh_world_get_keys, handle_);
    }

    // -- Queries

    /// The path that a query asks for. Having none is a status.
    Result<MeshPlan> plan(const MeshQuery &query) const {
        const auto c = detail::to_c(query);
        return detail::headed<MeshPlanInfo>(&MeshPlan::points, bp_mesh_query_plan, handle_, &c);
    }
    Result<> plan(const MeshQuery &query, MeshPlan &into) const {
        const auto c = detail::to_c(query);
        return detail::fill(into.points, bp_mesh_query_plan, handle_, &c,
            detail::twin<MeshPlanInfo>(&into));
    }
    /// Whether `MeshWorld::plan` would reach the goal. It is quicker, since it makes no path.
    Result<bool> can_reach(const MeshQuery &query) const {
        const auto c = detail::to_c(query);
        return detail::get<bool>(bp_mesh_query_can_reach, handle_, &c);
    }
    /// The gates on the way, without the corners in between: for a host that walks each leg itself.
    Result<MeshRoute> route(const MeshQuery &query) const {
        const auto c = detail::to_c(query);
        return detail::headed<MeshRouteInfo>(&MeshRoute::crossings, bp_mesh_query_route, handle_,
            &c);
    }
    /// All that the query's character can reach from its start for at most `cost`, as triangles to
    /// draw: three corners for each. The query's goal and disposition are not used.
    Result<std::vector<Point3>> range(const MeshQuery &query, float cost) const {
        const auto c = detail::to_c(query);
        return detail::list<Point3>(bp_mesh_query_range, handle_, &c, cost);
    }
    Result<> range(const MeshQuery &query, float cost, std::vector<Point3> &into) const {
        const auto c = detail::to_c(query);
        return detail::fill(into, bp_mesh_query_range, handle_, &c, cost);
    }
    /// Every corner of the way that `MeshWorld::range` takes to the query's goal, or none if that
    /// is out of range.
    Result<std::vector<Point3>> range_path(const MeshQuery &query, float cost) const {
        const auto c = detail::to_c(query);
        return detail::list<Point3>(bp_mesh_query_range_path, handle_, &c, cost);
    }
    /// Whether the query's start and goal can see each other, past the terrain and the doors that
    /// its character holds shut. The points are taken as they are given: from eye to eye.
    Result<bool> line_of_sight(const MeshQuery &query) const {
        const auto c = detail::to_c(query);
        return detail::get<bool>(bp_mesh_query_line_of_sight, handle_, &c);
    }
    /// What the query's character pays for a unit of length at a point, with its class, its profile
    /// and the objects that it knows. Infinity off its ground. Doors and obstacles do not count.
    Result<double> price(const MeshQuery &query, Point3 at) const {
        const auto c = detail::to_c(query);
        return detail::get<double>(bp_mesh_query_price, handle_, &c, at.x, at.y, at.z);
    }
    /// Splits the influence on the query's path by layer and object, before prices are held within
    /// their limits. The rest of the path's cost is the terrain's and the gates'.
    Result<std::vector<CostShare>> split_cost(const MeshQuery &query) const {
        const auto c = detail::to_c(query);
        return detail::list<CostShare>(bp_mesh_query_split_cost, handle_, &c);
    }

    // -- Agents

    /// Adds an agent, with no order. One with fog is refused if it has teammates without.
    Result<AgentId> add_agent(const MeshAgentDef &def) {
        const auto c = detail::to_c(def);
        return detail::get<AgentId>(bp_mesh_agent_add, handle_, &c);
    }
    /// Changes an agent to match `def`, keeping its order. Start from `MeshWorld::agent_def`.
    /// Another point warps it, and another belief set, or none, is as `World::set_beliefs`.
    Result<> set_agent(AgentId agent, const MeshAgentDef &def) {
        const auto c = detail::to_c(def);
        return detail::done(bp_mesh_agent_set(handle_, agent.bits(), &c));
    }
    /// Where an agent is, and how its order stands.
    Result<MeshAgentInfo> agent(AgentId agent) const {
        return detail::get<MeshAgentInfo>(bp_mesh_agent_get, handle_, agent.bits());
    }
    /// Reads many agents in one call.
    Result<> agent_infos(Span<AgentId> agents, std::vector<MeshAgentInfo> &into) const {
        return detail::each(bp_mesh_agents_get, handle_, agents, into);
    }
    /// Reads where many agents are.
    Result<> positions(Span<AgentId> agents, std::vector<Point3> &into) const {
        return detail::each(bp_mesh_agents_get_positions, handle_, agents, into);
    }
    /// Where to draw an agent between two ticks: at a `phase` of 0 where it was before the last
    /// tick, and at 1 where it is. One that the host moves is always where it is.
    Result<Point3> interpolated_position(AgentId agent, float phase) const {
        return detail::get<Point3>(bp_mesh_agent_get_interpolated_position, handle_, agent.bits(),
            phase);
    }
    /// Reads where to draw many agents between two ticks.
    Result<> interpolated_positions(Span<AgentId> agents, float phase,
        std::vector<Point3> &into) const {
        return detail::each(bp_mesh_agents_get_interpolated_positions, handle_, agents, into,
            phase);
    }
    /// An agent's last plan, whole, as it was made.
    Result<MeshPlan> last_plan(AgentId agent) const {
        return detail::headed<MeshPlanInfo>(&MeshPlan::points, bp_mesh_agent_get_last_plan,
            handle_, agent.bits());
    }
    /// The corners that an agent still means to pass.
    Result<std::vector<Point3>> remaining_path(AgentId agent) const {
        return detail::list<Point3>(bp_mesh_agent_get_remaining_path, handle_, agent.bits());
    }
    Result<> remaining_path(AgentId agent, std::vector<Point3> &into) const {
        return detail::fill(into, bp_mesh_agent_get_remaining_path, handle_, agent.bits());
    }
    /// The gates that an agent still means to pass.
    Result<MeshRoute> remaining_route(AgentId agent) const {
        return detail::headed<MeshRouteInfo>(&MeshRoute::crossings,
            bp_mesh_agent_get_remaining_route, handle_, agent.bits());
    }
    /// Puts an agent at a point at once. It plans again from there.
    Result<> warp(AgentId agent, Point3 to) {
        return detail::done(bp_mesh_agent_warp(handle_, agent.bits(), to.x, to.y, to.z));
    }
    /// Whether an agent perceives a point from where it stands now: within its range and its cone,
    /// with no wall or shut door in between.
    Result<bool> sees(AgentId agent, Point3 point) const {
        return detail::get<bool>(bp_mesh_agent_sees, handle_, agent.bits(), point.x, point.y,
            point.z);
    }

    // -- Orders

    /// Gives an agent an order, in place of its last. It plans in the next step. The order that it
    /// is already carrying out changes nothing, so it can be given in every frame.
    Result<> order(AgentId agent, const MeshOrder &order) {
        const auto c = detail::to_c(order);
        return detail::done(bp_mesh_agent_order(handle_, agent.bits(), &c));
    }
    /// Sends an agent to a point: the plainest order.
    Result<> go_to(AgentId agent, Point3 point) {
        return detail::done(bp_mesh_agent_go_to(handle_, agent.bits(), point.x, point.y, point.z));
    }
    /// Whether an agent has arrived where an order to a point would send it. To give that order
    /// again would only make it arrive once more.
    Result<bool> has_arrived(AgentId agent, const MeshOrder &order) const {
        const auto c = detail::to_c(order);
        return detail::get<bool>(bp_mesh_agent_has_arrived, handle_, agent.bits(), &c);
    }

    // -- Agents that the host moves

    /// Reports where an agent that the host moves is. Its waypoint advances, and if it has strayed
    /// from its path it plans again in the next step.
    Result<> set_position(AgentId agent, Point3 position) {
        return detail::done(bp_mesh_agent_set_position(handle_, agent.bits(), position.x,
            position.y, position.z));
    }
    /// Where an agent should head now.
    Result<MeshWaypoint> next_waypoint(AgentId agent) const {
        return detail::get<MeshWaypoint>(bp_mesh_agent_next_waypoint, handle_, agent.bits());
    }
    /// Reads where many agents should head now.
    Result<> next_waypoints(Span<AgentId> agents, std::vector<MeshWaypoint> &into) const {
        return detail::each(bp_mesh_agents_next_waypoints, handle_, agents, into);
    }
    /// Carries an agent that the host moves along its path for a time at its speed, and gives its
    /// position. It stops short of a gate that turns out shut, and takes a link at once.
    Result<Point3> advance(AgentId agent, float dt) {
        return detail::get<Point3>(bp_mesh_agent_advance, handle_, agent.bits(), dt);
    }
    /// Carries an agent that the host moves over one step or link of its path, and gives its point:
    /// a turn, in a game that has them. It opens a door that it can, and stays where it is if the
    /// way turns out shut or it has no path. `World::step` lets it perceive and plan.
    Result<Point3> step_agent(AgentId agent) {
        return detail::get<Point3>(bp_mesh_agent_step, handle_, agent.bits());
    }

    // -- Beliefs

    /// Where and when a set last saw a watched agent, or a hidden object that it still believes in.
    Result<MeshSighting> last_seen(BeliefsId beliefs, Topic topic) const {
        return detail::get<MeshSighting>(bp_mesh_beliefs_last_seen, handle_, beliefs.bits(),
            topic.bits());
    }
    /// Plants the belief, true or false, that an agent or a hidden object is at a point now.
    Result<> believe_at(BeliefsId beliefs, Topic topic, Point3 at) {
        return detail::done(bp_mesh_beliefs_believe_at(handle_, beliefs.bits(), topic.bits(),
            at.x, at.y, at.z));
    }

    // -- Stealth

    /// Makes a noise that carries `reach` far along the floor, where a shut door counts as 8 more.
    /// Each hearer gets an event, and a sighting of `by` unless that is a null handle. Gives how
    /// many heard it.
    Result<std::uint32_t> noise(Point3 at, float reach, AgentId by) {
        return detail::get<std::uint32_t>(bp_mesh_world_noise, handle_, at.x, at.y, at.z, reach,
            by.bits());
    }
    /// Where a set thinks that `quarry` may be by now, likeliest first. There are none until one of
    /// its agents, whose chase has a `search`, has lost sight of it.
    Result<std::vector<MeshLikelyPlace>> likely_places(BeliefsId beliefs,
        AgentId quarry) const {
        return detail::list<MeshLikelyPlace>(bp_mesh_beliefs_get_likely_places, handle_,
            beliefs.bits(), quarry.bits());
    }

    // -- Influence

    /// Moves an object. It no longer follows an agent that it was attached to.
    Result<> move_object(ObjectId object, Point3 to) {
        return detail::done(bp_mesh_object_move(handle_, object.bits(), to.x, to.y, to.z));
    }
    /// The truth about an object.
    Result<MeshObjectInfo> object(ObjectId object) const {
        return detail::get<MeshObjectInfo>(bp_mesh_object_get, handle_, object.bits());
    }

    // -- Debugging. These read the truth, so they are not for a character's decisions.

    /// Which beliefs make the query's path differ from the one that the truth would give. This
    /// reads the truth, so it is for debugging and for the player's eyes, not for decisions.
    Result<MeshExplanation> explain(const MeshQuery &query) const {
        const auto c = detail::to_c(query);
        return detail::headed<bp_mesh_explanation>(&MeshExplanation::causes,
            bp_mesh_query_explain, handle_, &c);
    }
    /// The same for an agent's current order, from where it stands. If it has nowhere to go, both
    /// costs are 0 and there are no causes.
    Result<MeshExplanation> explain(AgentId agent) const {
        return detail::headed<bp_mesh_explanation>(&MeshExplanation::causes,
            bp_mesh_agent_explain, handle_, agent.bits());
    }
    /// A picture of the world as tagged shapes, back to front.
    Result<std::vector<MeshShape>> draw(const DrawDef &def = {}) const {
        const auto c = detail::to_c(def);
        return detail::list<MeshShape>(bp_mesh_world_draw, handle_, &c);
    }
    Result<> draw(const DrawDef &def, std::vector<MeshShape> &into) const {
        const auto c = detail::to_c(def);
        return detail::fill(into, bp_mesh_world_draw, handle_, &c);
    }

    // -- The mesh, and its priced areas

    /// The point of the mesh that a point stands for, unless it is farther off than the snap
    /// distance. A point in the air belongs to the floor under it.
    Result<std::optional<Point3>> nearest_point(Point3 point) const {
        return detail::get_if_found<Point3>(bp_mesh_world_nearest_point, handle_, point.x,
            point.y, point.z);
    }
    /// The height of the floor that a point stands for. If it is too far off for that, it is the
    /// height of the nearest floor straight above or below.
    Result<std::optional<float>> height_at(Point3 point) const {
        return detail::get_if_found<float>(bp_mesh_world_height_at, handle_, point.x, point.y,
            point.z);
    }
    /// The point nearest to a point, within `radius`, on which the query's character could stand.
    /// The query's start and goal are not used.
    Result<std::optional<Point3>> nearest_walkable(const MeshQuery &query, Point3 point,
        float radius) const {
        const auto c = detail::to_c(query);
        return detail::get_if_found<Point3>(bp_mesh_query_nearest_walkable, handle_, &c, point.x,
            point.y, point.z, radius);
    }
    /// The path that a query asks for, with one more point wherever the slope changes. A line
    /// through these follows the ground, over a bridge or up a stair.
    Result<std::vector<Point3>> drape(const MeshQuery &query) const {
        const auto c = detail::to_c(query);
        return detail::list<Point3>(bp_mesh_query_drape, handle_, &c);
    }
    Result<> drape(const MeshQuery &query, std::vector<Point3> &into) const {
        const auto c = detail::to_c(query);
        return detail::fill(into, bp_mesh_query_drape, handle_, &c);
    }
    /// Walks straight along the mesh from the query's start towards its goal, until the mesh ends,
    /// its class is barred, or a door is in the way that it takes to be shut and cannot open.
    Result<RayHit> raycast(const MeshQuery &query) const {
        const auto c = detail::to_c(query);
        return detail::get<RayHit>(bp_mesh_query_raycast, handle_, &c);
    }
    /// A point that the query's character can reach from its start for at most `cost`, which may be
    /// infinite. The same `seed` gives the same point. The query's goal is not used.
    Result<std::optional<Point3>> random_point(const MeshQuery &query, float cost,
        std::uint64_t seed) const {
        const auto c = detail::to_c(query);
        return detail::get_if_found<Point3>(bp_mesh_query_random_point, handle_, &c, cost, seed);
    }
    /// Gives the ground within a volume a price, a kind or both. Everyone knows of it at once.
    Result<AreaId> add_area(const AreaDef &def) {
        const auto c = detail::to_c(def);
        return detail::get<AreaId>(bp_mesh_area_add, handle_, &c);
    }
    /// Removes a priced area.
    Result<> remove_area(AreaId area) {
        return detail::done(bp_mesh_area_remove(handle_, area.bits()));
    }
    /// An area's price, kind and heights.
    Result<AreaInfo> area(AreaId area) const {
        return detail::get<AreaInfo>(bp_mesh_area_get, handle_, area.bits());
    }
    /// The corners of an area's outline, at its lowest height or else at 0.
    Result<std::vector<Point3>> area_points(AreaId area) const {
        return detail::list<Point3>(bp_mesh_area_get_points, handle_, area.bits());
    }
    // </generated>

    // -- Calls with a shape of their own

    // <generated mirror.of World>
    /// Makes a world from a save or a baked level of this ground. Every handle in it is as it was.
    static Result<MeshWorld> load(Span<std::uint8_t> bytes) {
        auto loaded = detail::make<MeshWorld>(bp_world_load, bytes.data(), bytes.size());
        if (!loaded.ok() || loaded->info()->ground == ground) return loaded;
        return other_ground(ground);
    }
    /// A separate world in the same state, in which the same handles are valid.
    Result<MeshWorld> clone() const { return detail::make<MeshWorld>(bp_world_clone, handle_); }
    /// Makes a noise that names nobody.
    Result<std::uint32_t> noise(Point3 at, float reach) { return noise(at, reach, {}); }
    Result<> likely_places(BeliefsId beliefs, AgentId quarry, std::vector<MeshLikelyPlace> &into) const {
        return detail::fill(into, bp_mesh_beliefs_get_likely_places, handle_, beliefs.bits(),
            quarry.bits());
    }
    /// The path under the truth, or nothing if there is no way.
    Result<std::vector<Point3>> path(Point3 from, Point3 to) const {
        return detail::list<Point3>(bp_mesh_world_path, handle_, from.x, from.y, from.z, to.x, to.y, to.z);
    }
    Result<> path(Point3 from, Point3 to, std::vector<Point3> &into) const {
        return detail::fill(into, bp_mesh_world_path, handle_, from.x, from.y, from.z, to.x, to.y, to.z);
    }
    /// Answers many queries, on the world's threads if it has any.
    Result<MeshBatch> plan_batch(Span<MeshQuery> queries) const {
        const auto c = detail::all_to_c(queries);
        MeshBatch batch;
        batch.plans.resize(c.size());
        batch.points.reserve(256 * c.size());
        return detail::give(detail::fill(batch.points, bp_mesh_query_plan_batch, handle_, c.data(),
                                         detail::count_of(c), detail::twin(batch.plans.data())),
                            batch);
    }
    /// Prepares a search that gives what `plan` does, a little at a time.
    Result<MeshSearch> start_search(const MeshQuery &query) const {
        const auto c = detail::to_c(query);
        return detail::make<MeshSearch>(bp_mesh_search_start, handle_, &c);
    }
    /// Adds an agent like `def` at each place. If one is refused, none is added.
    Result<std::vector<AgentId>> add_agents(const MeshAgentDef &def, Span<Point3> places) {
        const auto c = detail::to_c(def);
        std::vector<AgentId> ids(places.size());
        const bp_result code = bp_mesh_agents_add(handle_, &c, detail::data_of(places),
                                             detail::count_of(places), detail::twin(ids.data()));
        return detail::give(detail::done(code), ids);
    }
    /// An agent as it is now, to change and give to `set_agent`.
    Result<MeshAgentDef> agent_def(AgentId id) const {
        bp_mesh_agent_def c{};
        const std::uint32_t size = sizeof c;
        auto held = detail::list<Key>(bp_mesh_agent_get_def, handle_, id.bits(), &c, size);
        if (!held.ok()) return held.error();
        c.keys = held->data();
        return detail::from_c(c);
    }
    /// Gives the same order to many. If one is refused, none is given.
    Result<> order_all(Span<AgentId> ids, const MeshOrder &what) {
        const auto c = detail::to_c(what);
        return detail::done(
            bp_mesh_agents_order(handle_, detail::data_of(ids), detail::count_of(ids), &c, 1));
    }
    /// Gives each agent its own order.
    Result<> order_each(Span<AgentId> ids, Span<MeshOrder> orders) {
        const auto c = detail::all_to_c(orders);
        return detail::done(bp_mesh_agents_order(handle_, detail::data_of(ids), detail::count_of(ids),
                                            c.data(), detail::count_of(c)));
    }
    Result<> set_positions(Span<AgentId> ids, Span<Point3> centres) {
        if (ids.size() != centres.size()) {
            return Error(ErrorKind::Invalid, std::to_string(ids.size()) + " agents have " +
                                                 std::to_string(centres.size()) + " positions");
        }
        return detail::done(bp_mesh_agents_set_positions(
            handle_, detail::data_of(ids), detail::count_of(ids), detail::data_of(centres)));
    }
    /// Takes all the events that wait, oldest first.
    Result<std::vector<MeshEvent>> poll_events() {
        std::vector<MeshEvent> events;
        return detail::give(poll_events(events), events);
    }
    Result<> poll_events(std::vector<MeshEvent> &into) {
        constexpr std::uint32_t room = 32;
        for (into.clear();;) {
            const std::size_t had = into.size();
            std::uint32_t count = 0;
            into.resize(had + room);
            const bp_result code =
                bp_mesh_world_poll_events(handle_, detail::twin(&into[had]), room, &count);
            into.resize(had + count);
            if (count < room) return detail::done(code);
        }
    }
    /// Adds a smart object. It matters to the characters whose profiles list it.
    Result<ObjectId> add_object(const MeshObjectDef &def) {
        if (const Result<> grid = detail::fits(def); !grid) return grid.error();
        const auto c = detail::to_c(def);
        return detail::get<ObjectId>(bp_mesh_object_add, handle_, &c);
    }
    /// Changes everything about an object but whether it is hidden.
    Result<> set_object(ObjectId id, const MeshObjectDef &def) {
        if (const Result<> grid = detail::fits(def); !grid) return grid.error();
        const auto c = detail::to_c(def);
        return detail::done(bp_mesh_object_set(handle_, id.bits(), &c));
    }
    /// `explain` in words, about `who`. What is not among the `names` gets a plain one.
    Result<std::string> explain_text(const MeshQuery &query, const std::string &who,
                                     Span<Name> names = {}) const {
        const auto c = detail::to_c(query);
        return detail::text(bp_mesh_query_explain_text, handle_, &c, who.c_str(), detail::data_of(names),
                            detail::count_of(names));
    }
    Result<std::string> explain_text(AgentId id, const std::string &who,
                                     Span<Name> names = {}) const {
        return detail::text(bp_mesh_agent_explain_text, handle_, id.bits(), who.c_str(),
                            detail::data_of(names), detail::count_of(names));
    }
    // </generated>


private:
    static constexpr Ground ground = Ground::Mesh;
};

/// A world that the host's job system builds. It comes out as from `World::create`.
class Build : public detail::Owned<Build> {
public:
    /// Does the first part of the work, and leaves the rest as `tasks`.
    static Result<Build> begin(const Terrain &terrain, const WorldDef &def = {}) {
        if (const Result<> grids = detail::fits(terrain); !grids) return grids.error();
        const bp_terrain_def c = detail::to_c(terrain);
        std::uint32_t count = 0;
        const auto start = [&count](auto... args) { return bp_build_begin(args..., &count); };
        Result<Build> build = detail::build<Build>(start, &c, def);
        if (build.ok()) build->tasks_ = count;
        return build;
    }
    /// How many tasks `begin` left.
    std::uint32_t tasks() const noexcept { return tasks_; }
    /// Runs one task, in any order and on any thread.
    Result<> run_task(std::uint32_t task) const {
        return detail::done(bp_build_run_task(handle_, task));
    }
    /// Gives the world, first running any tasks that were left out.
    Result<World> finish() { return detail::make<World>(bp_build_finish, handle_); }

private:
    friend Owned;
    static void destroy(bp_build build) noexcept { bp_build_destroy(build); }

    std::uint32_t tasks_ = 0;
};

/// Finds the walls and fences that stop a body where an engine's colliders do.
class Survey : public detail::Owned<Survey> {
public:
    /// Begins to survey the tiles from `origin`, for a body that is `body` tiles wide, and that
    /// colliders may push `slack` tiles aside if it is round.
    static Result<Survey> create(const Space &space, Tile origin, std::uint32_t width,
                                 std::uint32_t height, float body = 0.5f, float slack = 0) {
        return detail::make<Survey>(bp_survey_create, detail::twin(&space), origin.x, origin.y,
                                    width, height, body, slack);
    }
    /// Takes a tile for a wall, whatever the colliders say.
    Result<> add_wall(Tile tile) {
        return detail::done(bp_survey_add_walls(handle_, detail::twin(&tile), 1));
    }
    /// Adds lines, each by two of `ends` and grown by `radius`. If `solid`, they form closed rings
    /// whose insides count too.
    Result<> add_lines(const std::vector<Point3> &ends, float radius = 0, bool solid = false) {
        return detail::done(bp_survey_add_lines(handle_, detail::twin(ends.data()),
                                                detail::count_of(ends) / 2, radius, solid));
    }
    /// Asks `contact_at` about ever smaller flat boxes, until all is known.
    template <class Prober> Result<> probe(Prober contact_at) {
        for (Cuboid box{};;) {
            std::uint32_t left = 0;
            bp_result code = bp_survey_probe(handle_, detail::twin(&box), &left);
            if (left) code = bp_survey_answer(handle_, detail::to_c(contact_at(box)));
            if (!left || code != BP_OK) return detail::done(code);
        }
    }
    /// The walls, row by row.
    Result<std::vector<Tile>> walls() const {
        return detail::list<Tile>(bp_survey_get_walls, handle_);
    }
    /// The fences, row by row.
    Result<std::vector<Fence>> fences() const {
        return detail::list<Fence>(bp_survey_get_fences, handle_);
    }

private:
    friend Owned;
    static void destroy(bp_survey survey) noexcept { bp_survey_destroy(survey); }
};

/// The experiment of Aversa and Vassos, a step at a time. Runs and maps count from 0.
class Testbed : public detail::Owned<Testbed> {
public:
    /// Sets up the experiment, with its first request made.
    static Result<Testbed> create(const TestbedDef &def = {}) {
        const auto maps = detail::all_to_c(def.maps);
        const auto configs = detail::all_to_c(def.configs);
        bp_testbed_def c = detail::to_c(def);
        c.maps = maps.data(), c.map_count = detail::count_of(maps);
        c.configs = configs.data(), c.config_count = detail::count_of(configs);
        return detail::make<Testbed>(bp_testbed_create, &c);
    }
    /// Advances the experiment. Whatever has ended stays in view until the next call.
    Result<TestbedStep> step(TestbedUntil until = TestbedUntil::Tick) {
        return detail::get<TestbedStep>(bp_testbed_step, handle_, detail::to_c(until));
    }
    /// How far it has come, and where its character is.
    Result<TestbedInfo> info() const { return detail::get<TestbedInfo>(bp_testbed_get, handle_); }
    /// A copy of this run's world as it is now.
    Result<World> clone_world() const {
        return detail::make<World>(bp_testbed_clone_world, handle_);
    }
    /// The character's path or route, or the gate graph.
    Result<std::vector<Tile>> tiles(TestbedTrace trace) const {
        return detail::list<Tile>(bp_testbed_get_tiles, handle_, detail::to_c(trace));
    }
    /// Every gate as it is, and as the character takes it to be.
    Result<std::vector<TestbedGate>> gates() const {
        return detail::list<TestbedGate>(bp_testbed_get_gates, handle_);
    }
    /// Paints the screen into `size` = `width * height * 4` bytes: RGBA, top row first.
    Result<> paint(std::uint32_t width, std::uint32_t height, std::uint8_t *pixels,
                   std::size_t size, bool graph = false) const {
        return detail::done(bp_testbed_paint(handle_, width, height, graph, pixels, size));
    }
    /// A caption, a name or a CSV file.
    Result<std::string> text(TestbedText which, std::uint32_t index = 0) const {
        return detail::text(bp_testbed_get_text, handle_, detail::to_c(which), index);
    }
    /// The measures of a run that has ended.
    Result<TestbedSummary> summary(std::uint32_t run) const {
        return detail::get<TestbedSummary>(bp_testbed_get_summary, handle_, run);
    }
    /// Measures believability on one map under one configuration.
    Result<TestbedBelievability> measure(std::uint32_t map, std::uint32_t config) const {
        return detail::get<TestbedBelievability>(bp_testbed_measure, handle_, map, config);
    }

private:
    friend Owned;
    static void destroy(bp_testbed testbed) noexcept { bp_testbed_destroy(testbed); }
};

} // namespace beliefpath

template <class Kind> struct std::hash<beliefpath::Id<Kind>> {
    std::size_t operator()(beliefpath::Id<Kind> id) const noexcept {
        return std::hash<std::uint64_t>()(id.bits());
    }
};

template <> struct std::hash<beliefpath::Tile> {
    std::size_t operator()(beliefpath::Tile tile) const noexcept {
        const std::uint64_t x = static_cast<std::uint32_t>(tile.x);
        return std::hash<std::uint64_t>()(x * 0x9e3779b97f4a7c15u +
                                          static_cast<std::uint32_t>(tile.y));
    }
};

#pragma pop_macro("Status")
#pragma pop_macro("None")

#endif
