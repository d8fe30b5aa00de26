/*
 * beliefpath: pathfinding for game characters that know only what they have seen.
 * Licence: MIT or Apache-2.0. Generated from schema/ and src/ffi by scripts/generate: do not edit.
 *
 * These rules hold for every call. docs/c.md has examples.
 *
 * Results   A call returns BP_OK or a BP_ERROR_* code, and bp_last_error gives the cause in
 *           words. A refused call changes nothing. "No path" is a status, not an error.
 * Handles   They are 64-bit values, and 0 is null. One that is stale, or of another kind or
 *           world, gets BP_ERROR_HANDLE.
 * Defs      Options are structs. Fill one with bp_*_def_init(&def, sizeof def), then set what
 *           you need. A struct from an older header gets defaults for the fields that it lacks.
 *           In an array of defs, struct_size gives the spacing, and is the same in all.
 * Growth    Later versions may add to any list of BP_* constants, and may give a meaning to a
 *           result's `reserved` fields. No number, signature or result's size ever changes.
 * Buffers   Lists go to (buffer, capacity, count). If the buffer is too small, the call returns
 *           BP_ERROR_BUFFER_TOO_SMALL with the capacity needed in *count, and loses nothing.
 *           Text is UTF-8 and ends in a zero byte, which the count includes.
 * Pointers  Each is null or points to as much memory as the call's counts say. What a call
 *           writes overlaps none of its other arguments. Null gets BP_ERROR_POINTER, unless its
 *           count is 0 or the call says otherwise. No pointer is kept after the call.
 * Flags     A uint32_t that stands for yes or no is 0 for no and anything else for yes.
 * Threads   Any call may come from any thread. Calls that only read a world run side by side,
 *           and one that changes it waits its turn. There are no callbacks, and the library
 *           starts no thread unless it is asked to.
 * Tiles     (x, y) is signed, and y grows downwards. Costs are in tiles: a straight step on
 *           plain floor is 1.
 * Meshes    A point is (x, y, z) with y up, in the mesh's own units, and a cost is length seen from
 *           above, times price. A call that names a place has a twin that begins with bp_mesh_,
 *           and the others serve both grounds. One for the other ground gets BP_ERROR_STATE.
 */

#ifndef BELIEFPATH_H
#define BELIEFPATH_H

#include <stdint.h>

/// The version of the ABI that this header describes. It rises when calls or fields are added.
#define BP_ABI_VERSION 2

/// A buffer of this many bytes holds any text of `bp_last_error`.
#define BP_MAX_ERROR_TEXT 512

/// In place of a key, a region or a place in a list: there is none.
#define BP_NONE 4294967295

/// In place of a budget, a window or a lifetime: there is no limit.
#define BP_UNLIMITED 18446744073709551615ull

/// The topic that is the map itself: what has been seen through fog, and secret edits.
#define BP_TOPIC_TERRAIN 1

/// In place of an agent's `memory`: it is not set, and so lasts 600 ticks.
#define BP_DEFAULT_MEMORY 18446744073709551614ull

/// How many configurations the paper has.
#define BP_TESTBED_PAPER_CONFIGS 7

/// Why a call was refused. `BP_OK`, or one of `BP_ERROR_*`.
typedef int32_t bp_result;

/// A place on the map.
typedef struct bp_tile {
    /// The column.
    int32_t x;
    /// The row. It grows downwards.
    int32_t y;
} bp_tile;

/// What a letter in a text map stands for.
typedef struct bp_letter {
    /// The letter, as a Unicode code point.
    uint32_t letter;
    /// What a straight step onto its tiles costs. Infinity makes a wall.
    float price;
    /// The kind of its tiles, from 0 to 31.
    uint32_t kind;
    /// Whether its tiles block sight.
    uint32_t opaque;
} bp_letter;

/// What stands on an edge. One of `BP_FENCE_*`.
typedef uint32_t bp_fence_state;

/// A wall on the edge between two neighbouring tiles. It stops the step across it, diagonal steps
/// past its ends, and large characters that would straddle it.
typedef struct bp_fence {
    /// The tile on one side.
    struct bp_tile a;
    /// The tile on the other.
    struct bp_tile b;
    /// What stands between them. One of `BP_FENCE_*`.
    bp_fence_state state;
} bp_fence;

/// The tiles of a world: either `text`, or a size and any of the arrays. Each array that is not
/// null has `width * height` entries, row by row.
typedef struct bp_terrain_def {
    /// Set by `bp_terrain_def_init`.
    uint32_t struct_size;
    /// The number of columns.
    uint32_t width;
    /// The number of rows.
    uint32_t height;
    /// The top left tile.
    struct bp_tile origin;
    /// The number of items in `letters`.
    uint32_t letter_count;
    /// 0 for floor, and anything else for a wall. Without it, all is floor.
    const uint8_t *walls;
    /// What a straight step onto each tile costs, from 1/16 to 1024. Infinity makes a wall. Without
    /// it, all cost 1.
    const float *prices;
    /// Each tile's kind, from 0 to 31, for classes. Without it, all are 0.
    const uint8_t *kinds;
    /// Whether each tile blocks sight. Without it, walls do and floor does not.
    const uint8_t *opaque;
    /// A Moving AI map, or plain rows in which `#@OTW` are walls and `.GS` are floor, with no zero
    /// at the end. It gives the size, and the arrays must be left out.
    const char *text;
    /// More letters for `text`.
    const struct bp_letter *letters;
    /// The number of bytes in `text`.
    uint64_t text_size;
    /// The fences, with `text` or with arrays.
    const struct bp_fence *fences;
    /// The number of items in `fences`.
    uint32_t fence_count;
    /// Leave it 0.
    uint32_t reserved;
} bp_terrain_def;

/// A position, a size or a direction in floats.
typedef struct bp_point {
    /// Along the rows.
    float x;
    /// Along the columns.
    float y;
} bp_point;

/// How a world is divided into regions. One of `BP_PARTITION_*`.
typedef uint32_t bp_partition;

/// Whether a gate can be passed. One of `BP_STATE_*`.
typedef uint32_t bp_state;

/// A key, under a number of the host's choosing.
typedef uint32_t bp_key;

/// The side that two neighbouring tiles share.
typedef struct bp_edge {
    /// One of the tiles.
    struct bp_tile a;
    /// The other.
    struct bp_tile b;
} bp_edge;

/// A door or an obstacle. A closed one stops everyone, unless it has an `open_cost`, a `key` or
/// `opens_from`. Then a character opens it by stepping in.
typedef struct bp_door_def {
    /// Set by `bp_door_def_init`.
    uint32_t struct_size;
    /// The truth at first. Default open. One of `BP_STATE_*`.
    bp_state state;
    /// The tiles that it covers, anywhere on the map. It needs these or `between`.
    const struct bp_tile *tiles;
    /// The only tiles from which it opens. Empty for any.
    const struct bp_tile *opens_from;
    /// The number of items in `tiles`.
    uint32_t tile_count;
    /// The number of items in `opens_from`.
    uint32_t opens_from_count;
    /// What those who have not seen it assume. Closed makes a secret passage. Default open. One of
    /// `BP_STATE_*`.
    bp_state assumed;
    /// What opening it costs, in tiles. Default -1: it is not set.
    float open_cost;
    /// The key without which it does not open. Default `BP_NONE`: it is not set.
    bp_key key;
    /// Whether it closes when a character has passed through.
    uint32_t closes_behind;
    /// Whether sight passes through it while it is closed, as through a portcullis.
    uint32_t transparent;
    /// Leave it 0.
    uint32_t reserved;
    /// The host's own 64 bits, which events return and saves keep.
    uint64_t user_data;
    /// The edges on which it lies, in place of `tiles`. While shut it is a fence there, and a
    /// character opens it by stepping across. A door takes down a fence on these edges.
    const struct bp_edge *between;
    /// The number of items in `between`.
    uint32_t between_count;
    /// Leave it 0.
    uint32_t reserved_2;
} bp_door_def;

/// A ladder, a teleporter or a ledge.
typedef struct bp_link_def {
    /// Set by `bp_link_def_init`.
    uint32_t struct_size;
    /// One end.
    struct bp_tile from;
    /// The other end.
    struct bp_tile to;
    /// The whole cost of taking it, before a class's factor. In tiles. Default 1.
    float cost;
    /// Whether it leads only from `from` to `to`.
    uint32_t one_way;
    /// Its kind, from 0 to 31, for classes.
    uint32_t kind;
    /// The truth at first. Default open. One of `BP_STATE_*`.
    bp_state state;
    /// What those who have not seen it assume. Default open. One of `BP_STATE_*`.
    bp_state assumed;
    /// The host's own 64 bits, which events return and saves keep.
    uint64_t user_data;
} bp_link_def;

/// The options of a new world.
typedef struct bp_world_def {
    /// Set by `bp_world_def_init`.
    uint32_t struct_size;
    /// The neighbours that a step can reach: 4 or 8. Default 8.
    uint32_t moves;
    /// Where the top left corner of tile (0, 0) lies, in the host's coordinates.
    struct bp_point origin;
    /// A tile's width and height in the host's coordinates. A negative height suits a host whose y
    /// points up. Default (1, 1).
    struct bp_point cell_size;
    /// How the map is divided into regions. Default sectors. One of `BP_PARTITION_*`.
    bp_partition partition;
    /// The most portals in one border. Default 11.
    uint32_t max_gate_size;
    /// Whether borders can be closed, as in the paper's experiment.
    uint32_t closable_borders;
    /// How many threads the build, steps and batches may use. With 1 the library starts none.
    /// Default 1.
    uint32_t threads;
    /// For the partition by betweenness: seeds its sample of paths.
    uint64_t seed;
    /// How many expansions agents may spend on planning in one tick, if there is a limit. Default
    /// `BP_UNLIMITED`: it is not set.
    uint64_t plan_budget;
    /// The most memory that personal tables may take. In bytes. Default 33554432.
    uint64_t cache_bytes;
    /// For the partition by labels: one label a tile, row by row.
    const uint32_t *labels;
    /// The level's doors, which the world then lists in this order. For many doors this is quicker
    /// than adding them one by one.
    const struct bp_door_def *doors;
    /// The level's links, which the world then lists in this order.
    const struct bp_link_def *links;
    /// The number of items in `labels`.
    uint32_t label_count;
    /// The number of items in `doors`.
    uint32_t door_count;
    /// The number of items in `links`.
    uint32_t link_count;
    /// Leave it 0.
    uint32_t reserved;
} bp_world_def;

/// A map of tiles or a navigation mesh, with its gates, characters and beliefs.
typedef uint64_t bp_world;

/// Which handles `bp_world_list` gives. One of `BP_LIST_*`.
typedef uint32_t bp_list;

/// A set of beliefs: one character's, or a team's.
typedef uint64_t bp_beliefs;

/// A door, an obstacle, a link or a border: anything that is open or closed.
typedef uint64_t bp_gate;

/// How a belief was come by. One of `BP_SOURCE_*`.
typedef uint32_t bp_source;

/// A character that a world keeps.
typedef uint64_t bp_agent;

/// What a character believes about one gate.
typedef struct bp_belief {
    /// The gate.
    bp_gate gate;
    /// The state that it believes the gate to be in. One of `BP_STATE_*`.
    bp_state state;
    /// How the character came to believe it. One of `BP_SOURCE_*`.
    bp_source source;
    /// When the gate was seen so, by the world's clock. An old time may be rounded down.
    uint64_t time;
    /// Who told it. If there is none, null.
    bp_agent teller;
    /// 0 in this version.
    uint32_t reserved[4];
} bp_belief;

/// What an event tells. Later versions may add more, so pass over others. One of `BP_EVENT_*`.
typedef uint32_t bp_event_kind;

/// Something that happened to an agent.
typedef struct bp_event {
    /// What happened. One of `BP_EVENT_*`.
    bp_event_kind kind;
    /// The key that it is about. If there is none, `BP_NONE`.
    bp_key key;
    /// In which tick.
    uint64_t tick;
    /// To whom.
    bp_agent agent;
    /// The agent's `user_data`.
    uint64_t agent_data;
    /// The gate that it is about. If there is none, null.
    bp_gate gate;
    /// That gate's `user_data`, or 0.
    uint64_t gate_data;
    /// Where the agent was.
    struct bp_tile at;
    /// The other agent that it is about. If there is none, null.
    bp_agent other;
    /// For a noise: how much farther off the agent would still have heard it.
    double loudness;
    /// The tile that it is about: a noise's, a stop's, or where `other` was seen. Otherwise `at`.
    struct bp_tile place;
    /// 0 in this version.
    uint32_t reserved[4];
} bp_event;

/// A world that is being built.
typedef uint64_t bp_build;

/// Who moves an agent. One of `BP_DRIVE_*`.
typedef uint32_t bp_drive;

/// How an agent turns truth into belief. It always notices a gate that it bumps into. One of
/// `BP_PERCEPTION_*`.
typedef uint32_t bp_perception;

/// A way of moving: a size, and a price or a ban for each kind of tile and link.
typedef uint64_t bp_class;

/// A character's tastes.
typedef uint64_t bp_profile;

/// How hard a search tries. One of `BP_MODE_*`.
typedef uint32_t bp_mode;

/// How a character feels about gates that it knows nothing of. One of `BP_DISPOSITION_*`.
typedef uint32_t bp_disposition;

/// An agent, for `bp_agent_add`.
typedef struct bp_agent_def {
    /// Set by `bp_agent_def_init`.
    uint32_t struct_size;
    /// Its tile: the top left one, if it is large.
    struct bp_tile at;
    /// Who moves it. Default stepped. One of `BP_DRIVE_*`.
    bp_drive drive;
    /// How it perceives. By default it sees 8 tiles. Default sight. One of `BP_PERCEPTION_*`.
    bp_perception perception;
    /// How far it sees: Euclidean and inclusive. In tiles. Default 8.
    float sight;
    /// How far it perceives by regions. 1 is its own region. Default 1.
    uint32_t radius;
    /// The width of its cone of sight. In degrees. Default 360.
    float view_angle;
    /// Where it looks, with y growing downwards. Moving turns it, unless the host reports its
    /// position. Default (1, 0).
    struct bp_point facing;
    /// The belief set that it shares with its team. Without one, it gets one of its own. Default
    /// null: it is not set.
    bp_beliefs beliefs;
    /// How it moves. Without a class it has size 1, and pays every tile's own price. Default null:
    /// it is not set.
    bp_class class_id;
    /// Its tastes. Default null: it is not set.
    bp_profile profile;
    /// How long it trusts that a gate is shut. When a plan fails, older beliefs are dropped, and
    /// with no way left it waits this long before it goes to look again. If set, it is by the
    /// world's clock, and `BP_UNLIMITED` never forgets. Otherwise it is 600 ticks, whatever the
    /// clock. Default `BP_DEFAULT_MEMORY`: it is not set.
    uint64_t memory;
    /// If plans still fail, the window shrinks down to this. Without it, it stays at `memory`.
    /// Default `BP_UNLIMITED`: it is not set.
    uint64_t min_memory;
    /// The host's own 64 bits, which events return and saves keep.
    uint64_t user_data;
    /// Whether old beliefs are dropped before every plan, not only after one fails.
    uint32_t forgets_early;
    /// If above 0, it gives up for good rather than make more plans than this for one order,
    /// counting the first and those that a gate forced. With 0 it gives up once gates that had
    /// stopped it before have done so 30 times, and tries again later.
    uint32_t max_plans;
    /// Fast or exact plans. Default fast. One of `BP_MODE_*`.
    bp_mode mode;
    /// How it feels about gates that it knows nothing of. An optimist assumes that they are open.
    /// The cautious prefers gates that it knows, and the explorer those that it does not. Default
    /// optimist. One of `BP_DISPOSITION_*`.
    bp_disposition disposition;
    /// What the disposition adds for a gate. In tiles. Default 10.
    float surcharge;
    /// Whether others remember where they saw it. Being chased or fled from sets this.
    uint32_t watched;
    /// Whether it waits to be resumed before it opens or tries a door or takes a link, so that the
    /// host can play an animation.
    uint32_t waits_at_gates;
    /// For a stepped agent: steps a tick, from 0, which holds it still, to 1, or for a body any
    /// distance on plain floor. Default 1.
    float pace;
    /// For `bp_agent_advance`: tiles for each unit of time. Default 4.
    float speed;
    /// For an agent that the host moves: how near it must come to a waypoint. In tiles. Default
    /// 0.25.
    float arrival_radius;
    /// For an agent that the host moves: how far off its path it plans again. In tiles. Default 2.
    float stray_distance;
    /// Whether it takes up its tiles or its body's room, so that other solid agents must go round
    /// or wait.
    uint32_t solid;
    /// For a solid agent: whether it stands its ground while idle, rather than giving way.
    uint32_t holds;
    /// For a solid agent: for how long it may be held up before it says so. In ticks. Default 100.
    uint32_t patience;
    /// The number of items in `keys`.
    uint32_t key_count;
    /// Leave it 0.
    uint32_t reserved;
    /// The keys that it holds.
    const bp_key *keys;
    /// For a body: by how much its velocity may change in a tick. Without it, there is no limit.
    /// Default -1: it is not set.
    float acceleration;
    /// For a body: how far it may turn in a tick. Without it, there is no limit. In degrees.
    /// Default -1: it is not set.
    float turn_rate;
    /// For a solid body: those with a lower priority keep out of its way.
    uint32_t priority;
    /// For a solid body: the layers that it is on, one bit for each. Default 1.
    uint32_t avoidance_layers;
    /// For a solid body: the layers whose bodies it avoids. Default 1.
    uint32_t avoidance_mask;
    /// Where its centre is, in the host's coordinates. It takes the place of `at`, and a body
    /// stands on that very point. Default infinite on both axes: it is not set.
    struct bp_point position;
    /// For a stepped agent on tiles that has no body: whether a step takes as long as its length
    /// times its price, so that diagonals and mud are slow. It still takes at most one step a tick.
    uint32_t pace_by_cost;
    /// Whether it puts its belief set under fog, so that it knows only the terrain that it has
    /// seen. One that joins a set with fog has it anyway.
    uint32_t fog;
    /// What the set then takes an unseen tile to cost. Above 1, it prefers ground that it knows.
    /// Default 1.
    float unseen_price;
    /// Its side. Solid agents give way only to their own, and those of one side other than 0 do not
    /// spot each other.
    uint32_t side;
    /// How keen its ears are, up to 16: it hears a noise from so many times its reach. 0 is deaf.
    /// Default 1.
    float hearing;
    /// How far it sees all round, beside its cone. It never sees farther than its sight. In tiles.
    float near_sight;
    /// The share of their ranges within which others see it, from 0 to 1. Lower it for crouching or
    /// darkness. Default 1.
    float visibility;
    /// How far its eyes may turn in a tick. Without it, there is no limit. In degrees. Default -1:
    /// it is not set.
    float gaze_rate;
    /// Leave it 0.
    uint32_t reserved_2;
} bp_agent_def;

/// A position, a step or a side in three dimensions. On a mesh, y is up.
typedef struct bp_point3 {
    /// The first coordinate.
    float x;
    /// The second.
    float y;
    /// The third.
    float z;
} bp_point3;

/// An agent, for `bp_mesh_agent_add`.
typedef struct bp_mesh_agent_def {
    /// Set by `bp_mesh_agent_def_init`.
    uint32_t struct_size;
    /// Where it stands.
    struct bp_point3 at;
    /// Who moves it. Default stepped. One of `BP_DRIVE_*`.
    bp_drive drive;
    /// How it perceives. By default it sees as far as 8. Default sight. One of `BP_PERCEPTION_*`.
    bp_perception perception;
    /// How far it sees: Euclidean and inclusive. In the mesh's units. Default 8.
    float sight;
    /// How far it perceives by regions. 1 is its own region. Default 1.
    uint32_t radius;
    /// The width of its cone of sight. In degrees. Default 360.
    float view_angle;
    /// Where it looks, as x and z. Moving turns it, unless the host reports its position. Default
    /// (1, 0).
    struct bp_point facing;
    /// Leave it 0.
    uint32_t reserved;
    /// The belief set that it shares with its team. Without one, it gets one of its own. Default
    /// null: it is not set.
    bp_beliefs beliefs;
    /// How it moves. Without a class it pays the ground's own price. Default null: it is not set.
    bp_class class_id;
    /// Its tastes. Default null: it is not set.
    bp_profile profile;
    /// How long it trusts that a gate is shut. When a plan fails, older beliefs are dropped, and
    /// with no way left it waits this long before it goes to look again. If set, it is by the
    /// world's clock, and `BP_UNLIMITED` never forgets. Otherwise it is 600 ticks, whatever the
    /// clock. Default `BP_DEFAULT_MEMORY`: it is not set.
    uint64_t memory;
    /// If plans still fail, the window shrinks down to this. Without it, it stays at `memory`.
    /// Default `BP_UNLIMITED`: it is not set.
    uint64_t min_memory;
    /// The host's own 64 bits, which events return and saves keep.
    uint64_t user_data;
    /// Whether old beliefs are dropped before every plan, not only after one fails.
    uint32_t forgets_early;
    /// If above 0, it gives up for good rather than make more plans than this for one order,
    /// counting the first and those that a gate forced. With 0 it gives up once gates that had
    /// stopped it before have done so 30 times, and tries again later.
    uint32_t max_plans;
    /// Fast or exact plans. Default fast. One of `BP_MODE_*`.
    bp_mode mode;
    /// How it feels about gates that it knows nothing of. An optimist assumes that they are open.
    /// The cautious prefers gates that it knows, and the explorer those that it does not. Default
    /// optimist. One of `BP_DISPOSITION_*`.
    bp_disposition disposition;
    /// What the disposition adds for a gate. In the mesh's units. Default 10.
    float surcharge;
    /// Whether others remember where they saw it. Being chased or fled from sets this.
    uint32_t watched;
    /// Whether it waits to be resumed before it opens or tries a door or takes a link, so that the
    /// host can play an animation.
    uint32_t waits_at_gates;
    /// For a stepped agent: how far it walks on plain ground in a tick. Default 1.
    float pace;
    /// For `bp_mesh_agent_advance`: the distance for each unit of time. Default 4.
    float speed;
    /// For an agent that the host moves: how near it must come to a waypoint. In the mesh's units.
    /// Default 0.25.
    float arrival_radius;
    /// For an agent that the host moves: how far off its path it plans again. In the mesh's units.
    /// Default 2.
    float stray_distance;
    /// Whether it avoids other solid agents. Its class must have a body.
    uint32_t solid;
    /// For a solid agent: whether it stands its ground while idle, rather than giving way.
    uint32_t holds;
    /// For a solid agent: for how long it may be held up before it says so. In ticks. Default 100.
    uint32_t patience;
    /// The keys that it holds.
    const bp_key *keys;
    /// The number of items in `keys`.
    uint32_t key_count;
    /// How far above its feet it sees from. Without it, 0.8 of the height that the mesh was baked
    /// for, or 1.6. Default -1: it is not set.
    float eye_height;
    /// How far above its feet others must have a clear view to see it. It has the same default.
    /// Default -1: it is not set.
    float seen_height;
    /// For a body: by how much its velocity may change in a tick. Without it, there is no limit.
    /// Default -1: it is not set.
    float acceleration;
    /// For a body: how far it may turn in a tick. Without it, there is no limit. In degrees.
    /// Default -1: it is not set.
    float turn_rate;
    /// For a solid body: those with a lower priority keep out of its way.
    uint32_t priority;
    /// For a solid body: the layers that it is on, one bit for each. Default 1.
    uint32_t avoidance_layers;
    /// For a solid body: the layers whose bodies it avoids. Default 1.
    uint32_t avoidance_mask;
    /// For a stepped agent on tiles that has no body: whether a step takes as long as its length
    /// times its price, so that diagonals and mud are slow. It still takes at most one step a tick.
    uint32_t pace_by_cost;
    /// Its side. Solid agents give way only to their own, and those of one side other than 0 do not
    /// spot each other.
    uint32_t side;
    /// How keen its ears are, up to 16: it hears a noise from so many times its reach. 0 is deaf.
    /// Default 1.
    float hearing;
    /// How far it sees all round, beside its cone. It never sees farther than its sight. In the
    /// mesh's units.
    float near_sight;
    /// The share of their ranges within which others see it, from 0 to 1. Lower it for crouching or
    /// darkness. Default 1.
    float visibility;
    /// How far its eyes may turn in a tick. Without it, there is no limit. In degrees. Default -1:
    /// it is not set.
    float gaze_rate;
} bp_mesh_agent_def;

/// What an order is about. One of `BP_TARGET_*`.
typedef uint32_t bp_target;

/// What an agent is told to do, with `bp_agent_order`.
typedef struct bp_order_def {
    /// Set by `bp_order_def_init`.
    uint32_t struct_size;
    /// What it is about. One of `BP_TARGET_*`.
    bp_target target;
    /// The goal.
    struct bp_tile to;
    /// The quarry or the hunter. Default null: it is not set.
    bp_agent other;
    /// Any tile within this many steps of the goal or the quarry will do, if that is in line of
    /// sight from there. For fleeing, how far the hunter must have to walk for the agent to be
    /// safe. Unless it is set, it is 0, and 24 for fleeing. Default `BP_NONE`: it is not set.
    uint32_t within;
    /// With no way to the goal, whether to go as near as there is one.
    uint32_t partial;
    /// The number of items in `tiles`.
    uint32_t tile_count;
    /// Leave it 0.
    uint32_t reserved;
    /// The goals to choose from, or the stops of a patrol.
    const struct bp_tile *tiles;
    /// Whether `within` ignores walls and shut doors. A chaser must still perceive its quarry.
    uint32_t through_walls;
    /// The goal in the host's coordinates. It takes the place of the one tile to go to, and a body
    /// stops on that very point. Default infinite on both axes: it is not set.
    struct bp_point position;
    /// For a chase: for how long it searches once the trail is lost. In ticks.
    uint32_t search;
    /// For a search: how far the quarry is taken to walk in a tick. Without it, as far as the
    /// searcher. In tiles. Default -1: it is not set.
    float quarry_pace;
    /// For a patrol: for how long it stands at each stop. In ticks.
    uint32_t pause;
    /// For a patrol: whether it turns back at the last stop, rather than go on to the first.
    uint32_t to_and_fro;
    /// Leave it 0.
    uint32_t reserved_2;
} bp_order_def;

/// What an order is about. One of `BP_MESH_TARGET_*`.
typedef uint32_t bp_mesh_target;

/// What an agent is told to do, with `bp_mesh_agent_order`.
typedef struct bp_mesh_order_def {
    /// Set by `bp_mesh_order_def_init`.
    uint32_t struct_size;
    /// What it is about. One of `BP_MESH_TARGET_*`.
    bp_mesh_target target;
    /// The goal.
    struct bp_point3 to;
    /// Leave it 0.
    uint32_t reserved;
    /// The quarry or the hunter. Default null: it is not set.
    bp_agent other;
    /// The goals to choose from, or the stops of a patrol.
    const struct bp_point3 *points;
    /// The number of items in `points`.
    uint32_t point_count;
    /// Any point within this distance of the goal or the quarry will do, if that is in line of
    /// sight from there. For fleeing, how far the hunter must have to walk for the agent to be
    /// safe. Unless it is set, it is 0, and 24 for fleeing. Default -1: it is not set.
    float within;
    /// With no way to the goal, whether to go as near as there is one.
    uint32_t partial;
    /// Whether `within` ignores walls and shut doors. A chaser must still perceive its quarry.
    uint32_t through_walls;
    /// For a chase: for how long it searches once the trail is lost. In ticks.
    uint32_t search;
    /// For a search: how far the quarry is taken to walk in a tick. Without it, as far as the
    /// searcher. In the mesh's units. Default -1: it is not set.
    float quarry_pace;
    /// For a patrol: for how long it stands at each stop. In ticks.
    uint32_t pause;
    /// For a patrol: whether it turns back at the last stop, rather than go on to the first.
    uint32_t to_and_fro;
} bp_mesh_order_def;

/// What a query without a belief set takes the gates to be. One of `BP_KNOWLEDGE_*`.
typedef uint32_t bp_knowledge;

/// What `bp_world_draw` includes.
typedef struct bp_draw_def {
    /// Set by `bp_draw_def_init`.
    uint32_t struct_size;
    /// Walls, fences, prices and kinds, as the knowledge below has them. Default yes.
    uint32_t terrain;
    /// Regions.
    uint32_t regions;
    /// The borders between them.
    uint32_t borders;
    /// The gate graph.
    uint32_t graph;
    /// Doors, obstacles, links and keys. Default yes.
    uint32_t gates;
    /// Smart objects. Default yes.
    uint32_t objects;
    /// Agents and their paths. Default yes.
    uint32_t agents;
    /// Agents' routes of gates.
    uint32_t routes;
    /// The knowledge that gates are shown against. Default truth. One of `BP_KNOWLEDGE_*`.
    bp_knowledge knowledge;
    /// The beliefs that gates are shown against, in place of `knowledge`. Default null: it is not
    /// set.
    bp_beliefs beliefs;
    /// The profile whose heat map is shown. Default null: it is not set.
    bp_profile profile;
    /// The agent whose beliefs and profile are shown, in place of those above. Only its own path is
    /// then drawn. Default null: it is not set.
    bp_agent agent;
    /// The tiles that `agent` has in sight.
    uint32_t sight;
    /// Leave it 0.
    uint32_t reserved;
} bp_draw_def;

/// An upright prism on a mesh: the space of a door, an obstacle or an area.
typedef struct bp_volume {
    /// Its corners seen from above, in either winding. Each one's `y` is the mesh's z.
    const struct bp_point *outline;
    /// The number of items in `outline`.
    uint32_t corner_count;
    /// Whether `low` and `high` count. If not, it reaches through every floor.
    uint32_t has_heights;
    /// Its lowest height.
    float low;
    /// Its highest.
    float high;
} bp_volume;

/// A door or an obstacle. A closed one stops everyone, unless it has an `open_cost`, a `key` or
/// `opens_from`. Then a character opens it by stepping in.
typedef struct bp_mesh_door_def {
    /// Set by `bp_mesh_door_def_init`.
    uint32_t struct_size;
    /// Leave it 0.
    uint32_t reserved;
    /// The space that it fills.
    struct bp_volume volume;
    /// The truth at first. Default open. One of `BP_STATE_*`.
    bp_state state;
    /// What those who have not seen it assume. Closed makes a secret passage. Default open. One of
    /// `BP_STATE_*`.
    bp_state assumed;
    /// What opening it costs, as a length of plain ground. Default -1: it is not set.
    float open_cost;
    /// The key without which it does not open. Default `BP_NONE`: it is not set.
    bp_key key;
    /// A point on each side from which it opens. Empty for any.
    const struct bp_point3 *opens_from;
    /// The number of items in `opens_from`.
    uint32_t opens_from_count;
    /// Whether it closes when a character has passed through.
    uint32_t closes_behind;
    /// Whether sight passes through it while it is closed, as through a portcullis.
    uint32_t transparent;
    /// Leave it 0.
    uint32_t reserved_2;
    /// The host's own 64 bits, which events return and saves keep.
    uint64_t user_data;
} bp_mesh_door_def;

/// A ladder, a teleporter or a ledge.
typedef struct bp_mesh_link_def {
    /// Set by `bp_mesh_link_def_init`.
    uint32_t struct_size;
    /// One end.
    struct bp_point3 from;
    /// The other end.
    struct bp_point3 to;
    /// The whole cost of taking it, before a class's factor. In the mesh's units. Default 1.
    float cost;
    /// Whether it leads only from `from` to `to`.
    uint32_t one_way;
    /// Its kind, from 0 to 31, for classes.
    uint32_t kind;
    /// The truth at first. Default open. One of `BP_STATE_*`.
    bp_state state;
    /// What those who have not seen it assume. Default open. One of `BP_STATE_*`.
    bp_state assumed;
    /// The host's own 64 bits, which events return and saves keep.
    uint64_t user_data;
} bp_mesh_link_def;

/// The tiles that a smart object covers, around its own. One of `BP_AREA_*`.
typedef uint32_t bp_area;

/// How an object's cover fades towards the edge of its area. One of `BP_FALLOFF_*`.
typedef uint32_t bp_falloff;

/// A smart object, for `bp_object_add`. Sizes are in tiles, and inclusive.
typedef struct bp_object_def {
    /// Set by `bp_object_def_init`.
    uint32_t struct_size;
    /// Its tile.
    struct bp_tile at;
    /// What it covers. One of `BP_AREA_*`.
    bp_area area;
    /// For a disc or a cone: how far it reaches. With 0 it covers its own tile.
    float radius;
    /// For a rectangle: the columns to each side, and the rows above and below.
    struct bp_point half_size;
    /// For a cone: where it points, with y growing downwards. Any length will do. Default (1, 0).
    struct bp_point facing;
    /// For a cone: its whole width. In degrees. Default 90.
    float angle;
    /// How its cover fades. Default none. One of `BP_FALLOFF_*`.
    bp_falloff falloff;
    /// Whether it covers only tiles that it has in sight, past opaque terrain.
    uint32_t stopped_by_walls;
    /// Whether it counts for a character only once seen, and where it was last seen.
    uint32_t hidden;
    /// The number of columns of `weights`.
    uint32_t weights_width;
    /// The number of rows of `weights`.
    uint32_t weights_height;
    /// Leave it 0.
    uint32_t reserved;
    /// The agent that it moves with. A cone turns with the agent's facing. Default null: it is not
    /// set.
    bp_agent attached_to;
    /// The host's own 64 bits, which saves keep.
    uint64_t user_data;
    /// For `BP_AREA_WEIGHTS`: the cover of each tile, from 0 to 1024, row by row. The object's tile
    /// is column `weights_width / 2` of row `weights_height / 2`.
    const float *weights;
} bp_object_def;

/// A smart object, for `bp_mesh_object_add`. Sizes are in the mesh's units, and inclusive.
typedef struct bp_mesh_object_def {
    /// Set by `bp_mesh_object_def_init`.
    uint32_t struct_size;
    /// Where it is.
    struct bp_point3 at;
    /// For a disc or a cone: how far it reaches.
    float radius;
    /// What it covers. One of `BP_AREA_*`.
    bp_area area;
    /// For a rectangle: how far it reaches each way, along x and z.
    struct bp_point half_size;
    /// For a cone: where it points, as x and z. Any length will do. Default (1, 0).
    struct bp_point facing;
    /// For a cone: its whole width. In degrees. Default 90.
    float angle;
    /// How its cover fades. Default none. One of `BP_FALLOFF_*`.
    bp_falloff falloff;
    /// Whether it covers only what it has in sight.
    uint32_t stopped_by_walls;
    /// Whether it counts for a character only once seen, and where it was last seen.
    uint32_t hidden;
    /// The agent that it moves with. A cone turns with the agent's facing. Default null: it is not
    /// set.
    bp_agent attached_to;
    /// The host's own 64 bits, which saves keep.
    uint64_t user_data;
    /// The number of columns of `weights`.
    uint32_t weights_width;
    /// The number of rows of `weights`.
    uint32_t weights_height;
    /// For `BP_AREA_WEIGHTS`: the cover of each square of 1 x 1, from 0 to 1024, row by row. The
    /// object's square is column `weights_width / 2` of row `weights_height / 2`.
    const float *weights;
} bp_mesh_object_def;

/// A smart object.
typedef uint64_t bp_object;

/// An object's place in one layer of a profile.
typedef struct bp_member {
    /// The object.
    bp_object object;
    /// The layer, by its place in the list.
    uint32_t layer;
    /// How much of the layer's concern the object raises.
    float beta;
} bp_member;

/// A character's tastes. Where an object covers a tile, the tile's price rises by `alpha * weight *
/// beta * cover` for each layer that the object is in.
typedef struct bp_profile_def {
    /// Set by `bp_profile_def_init`.
    uint32_t struct_size;
    /// How much influence counts against distance. Default 1.
    float alpha;
    /// One weight for each layer, such as fear. A positive one repels, and a negative one attracts.
    const float *weights;
    /// The objects in the layers.
    const struct bp_member *members;
    /// The number of items in `weights`.
    uint32_t layer_count;
    /// The number of items in `members`.
    uint32_t member_count;
} bp_profile_def;

/// Finished polygons, as a baker gives them: convex, and in either winding. y is up.
typedef struct bp_mesh_def {
    /// Set by `bp_mesh_def_init`.
    uint32_t struct_size;
    /// Leave it 0.
    uint32_t reserved;
    /// The vertices. They may repeat.
    const struct bp_point3 *vertices;
    /// The number of items in `vertices`.
    uint32_t vertex_count;
    /// Leave it 0.
    uint32_t reserved_2;
    /// Each polygon's corners in turn, as places in `vertices`.
    const uint32_t *corners;
    /// The number of items in `corners`.
    uint32_t corner_count;
    /// Leave it 0.
    uint32_t reserved_3;
    /// How many corners each polygon has. Without it, all are triangles.
    const uint32_t *counts;
    /// The number of items in `counts`.
    uint32_t polygon_count;
    /// Leave it 0.
    uint32_t reserved_4;
    /// What a unit of length costs on each polygon. Without it, all cost 1.
    const float *prices;
    /// The number of items in `prices`.
    uint32_t price_count;
    /// Leave it 0.
    uint32_t reserved_5;
    /// Each polygon's kind, from 0 to 31, for classes. Without it, all are 0.
    const uint32_t *kinds;
    /// The number of items in `kinds`.
    uint32_t kind_count;
    /// The widest crack between two polygons that is closed, seen from above. Without it, 1/256:
    /// less on a tiny mesh, and more far from the origin, where six digits are coarser than that.
    /// Default -1: it is not set.
    float weld;
    /// How much the heights of two polygons may differ where they are joined. Without it, a fifth
    /// of `height`, or 0.4. Default -1: it is not set.
    float climb;
    /// The height of the character that it was baked for. Default -1: it is not set.
    float height;
    /// The radius of the character that it was baked for. It only sets the default snap distance.
    /// Default -1: it is not set.
    float radius;
    /// Leave it 0.
    uint32_t reserved_6;
} bp_mesh_def;

/// The character that a level is baked for, in the level's own units. The defaults suit metres.
typedef struct bp_bake_def {
    /// Set by `bp_bake_def_init`.
    uint32_t struct_size;
    /// How far its middle keeps from walls and ledges. Default 0.6.
    float radius;
    /// The headroom that it needs. Default 2.
    float height;
    /// The highest step that it takes. It is rounded down to whole voxels. Default 0.9.
    float climb;
    /// It walks on faces that are less steep than this. In degrees. Default 45.
    float slope;
    /// The width of a voxel. Without it, half of the radius, or a smaller share of one that is
    /// large beside the height or the climb. Default -1: it is not set.
    float cell;
    /// The height of a voxel. Without it, a tenth of the height, or a quarter of a smaller climb.
    /// Default -1: it is not set.
    float cell_height;
} bp_bake_def;

/// Gives the ground within a volume a price, a kind or both.
typedef struct bp_area_def {
    /// Set by `bp_area_def_init`.
    uint32_t struct_size;
    /// Leave it 0.
    uint32_t reserved;
    /// The space that it fills.
    struct bp_volume volume;
    /// What a unit of length costs there, from 1/16 to 1024. Default -1: it is not set.
    float price;
    /// The kind of its ground, from 0 to 31, for classes. Default `BP_NONE`: it is not set.
    uint32_t kind;
} bp_area_def;

/// Which tiles of a path are given. One of `BP_FORM_*`.
typedef uint32_t bp_form;

/// A question about the way from one tile to another.
typedef struct bp_query_def {
    /// Set by `bp_query_def_init`.
    uint32_t struct_size;
    /// The start. A character can step off a wall or out of a shut door.
    struct bp_tile from;
    /// The goal.
    struct bp_tile to;
    /// Fast or exact. Default fast. One of `BP_MODE_*`.
    bp_mode mode;
    /// What the character believes. Without it, `knowledge` decides. Default null: it is not set.
    bp_beliefs beliefs;
    /// How the character moves. Without it, it has size 1 and pays every tile's own price. Default
    /// null: it is not set.
    bp_class class_id;
    /// Its tastes. Default null: it is not set.
    bp_profile profile;
    /// Asks as this agent would, for a path preview. Its tile, beliefs, mode, class, profile,
    /// disposition and keys then take the place of those here. Default null: it is not set.
    bp_agent agent;
    /// What is known. Default truth. One of `BP_KNOWLEDGE_*`.
    bp_knowledge knowledge;
    /// Which tiles of the path are given. Default tiles. One of `BP_FORM_*`.
    bp_form form;
    /// Any tile within this many steps of a goal will do, if the goal is in line of sight from
    /// there, as far as the character knows. A goal that is a wall need not be.
    uint32_t within;
    /// With no way to a goal, whether to go as near as there is one.
    uint32_t partial;
    /// How it feels about gates that it knows nothing of. It has no effect under the truth. Default
    /// optimist. One of `BP_DISPOSITION_*`.
    bp_disposition disposition;
    /// What the disposition adds for a gate. It steers the choice of path, and is not part of the
    /// reported cost. In tiles. Default 10.
    float surcharge;
    /// More goals that would do as well. The cheapest of all is taken.
    const struct bp_tile *or_to;
    /// The keys that it holds.
    const bp_key *keys;
    /// The number of items in `or_to`.
    uint32_t or_to_count;
    /// The number of items in `keys`.
    uint32_t key_count;
    /// Whether `within` ignores walls and shut doors.
    uint32_t through_walls;
    /// The start in the host's coordinates. It takes the place of `from`, and a body's path begins
    /// on that very point. Default infinite on both axes: it is not set.
    struct bp_point from_position;
    /// The same for the goal `to`. A body's path ends on it, or as near as the body fits. Default
    /// infinite on both axes: it is not set.
    struct bp_point to_position;
    /// Leave it 0.
    uint32_t reserved;
} bp_query_def;

/// A question about the way from one point to another.
typedef struct bp_mesh_query_def {
    /// Set by `bp_mesh_query_def_init`.
    uint32_t struct_size;
    /// The start. A character can step out of a shut door.
    struct bp_point3 from;
    /// The goal.
    struct bp_point3 to;
    /// Leave it 0.
    uint32_t reserved;
    /// What the character believes. Without it, `knowledge` decides. Default null: it is not set.
    bp_beliefs beliefs;
    /// How the character moves. Without it, it pays the ground's own price. Default null: it is not
    /// set.
    bp_class class_id;
    /// Its tastes. Default null: it is not set.
    bp_profile profile;
    /// Asks as this agent would, for a path preview. Its position, beliefs, mode, class, profile,
    /// disposition and keys then take the place of those here. Default null: it is not set.
    bp_agent agent;
    /// Fast or exact. Default fast. One of `BP_MODE_*`.
    bp_mode mode;
    /// What is known. Default truth. One of `BP_KNOWLEDGE_*`.
    bp_knowledge knowledge;
    /// Any point within this distance of a goal will do, if the goal is in line of sight from
    /// there, as far as the character knows.
    float within;
    /// With no way to a goal, whether to go as near as there is one.
    uint32_t partial;
    /// How it feels about gates that it knows nothing of. It has no effect under the truth. Default
    /// optimist. One of `BP_DISPOSITION_*`.
    bp_disposition disposition;
    /// What the disposition adds for a gate. It steers the choice of path, and is not part of the
    /// reported cost. In the mesh's units. Default 10.
    float surcharge;
    /// More goals that would do as well. The cheapest of all is taken.
    const struct bp_point3 *or_to;
    /// The number of items in `or_to`.
    uint32_t or_to_count;
    /// Leave it 0.
    uint32_t reserved_2;
    /// The keys that it holds.
    const bp_key *keys;
    /// The number of items in `keys`.
    uint32_t key_count;
    /// Whether `within` ignores walls and shut doors.
    uint32_t through_walls;
} bp_mesh_query_def;

/// Seven of the paper's eight parameters. The eighth, the size of gates, belongs to the whole
/// experiment. The defaults are the paper's W4R1.
typedef struct bp_testbed_config {
    /// Set by `bp_testbed_config_init`.
    uint32_t struct_size;
    /// The number of requests. Default 500.
    uint32_t iterations;
    /// The share of gates that are closed, from 0 to 1. Default 0.2.
    double initial_closed;
    /// The share of gates that a shuffle changes, from 0 to 1: half open, and half close. Default
    /// 0.1.
    double shuffle_amount;
    /// The number of requests from one shuffle to the next. Default 1.
    uint32_t shuffle_rate;
    /// The most plans for one request, counting the first and those that a closed gate forces.
    /// Default 30.
    uint32_t max_repaths;
    /// How far the character perceives: 1 is its own region, and 2 adds those behind open gates.
    /// Default 1.
    uint32_t update_radius;
    /// When a plan fails, beliefs older than this many shuffles are dropped. Default 4.
    uint32_t belief_window;
    /// While plans still fail, the window narrows by one, down to this. Default 4.
    uint32_t min_window;
    /// Whether old beliefs are kept until a plan fails, not dropped before every plan. Default yes.
    uint32_t cache;
    /// Decides the gates' states and the targets. Default 150.
    uint64_t seed;
    /// What results call it. By default, the paper's name for its window and radius.
    const char *name;
} bp_testbed_config;

/// A map for the experiment.
typedef struct bp_testbed_map {
    /// What results call it. It ends in a zero byte.
    const char *name;
    /// A Moving AI map, or plain rows.
    const char *text;
    /// The number of bytes in `text`.
    uint64_t text_size;
} bp_testbed_map;

/// The experiment: every map under every configuration.
typedef struct bp_testbed_def {
    /// Set by `bp_testbed_def_init`.
    uint32_t struct_size;
    /// How each map is divided: by any partition but labels. Default flood fill. One of
    /// `BP_PARTITION_*`.
    bp_partition partition;
    /// The most portals in one gate. Default 5.
    uint32_t max_gate_size;
    /// The number of items in `maps`.
    uint32_t map_count;
    /// The number of items in `configs`.
    uint32_t config_count;
    /// Leave it 0.
    uint32_t reserved;
    /// For the partition by betweenness: seeds its sample of paths.
    uint64_t partition_seed;
    /// The maps. Without any, the built-in ones.
    const struct bp_testbed_map *maps;
    /// The configurations. Without any, the paper's.
    const struct bp_testbed_config *configs;
} bp_testbed_def;

/// The options of a new world.
typedef struct bp_mesh_world_def {
    /// Set by `bp_mesh_world_def_init`.
    uint32_t struct_size;
    /// How many threads the build, steps and batches may use. With 1 the library starts none.
    /// Default 1.
    uint32_t threads;
    /// How many expansions agents may spend on planning in one tick, if there is a limit. Default
    /// `BP_UNLIMITED`: it is not set.
    uint64_t plan_budget;
    /// The level's doors, which the world then lists in this order. For many doors this is quicker
    /// than adding them one by one.
    const struct bp_mesh_door_def *doors;
    /// The number of items in `doors`.
    uint32_t door_count;
    /// Leave it 0.
    uint32_t reserved;
    /// The level's links, which the world then lists in this order.
    const struct bp_mesh_link_def *links;
    /// The number of items in `links`.
    uint32_t link_count;
    /// How far off the mesh a point may lie, and still stand for the nearest point on it. Without
    /// it, the distance follows from the mesh. In the mesh's units. Default -1: it is not set.
    float snap;
    /// The priced areas, which the world then lists in this order.
    const struct bp_area_def *areas;
    /// The number of items in `areas`.
    uint32_t area_count;
    /// Leave it 0.
    uint32_t reserved_2;
} bp_mesh_world_def;

/// A way of moving, for `bp_class_add`.
typedef struct bp_class_def {
    /// Set by `bp_class_def_init`.
    uint32_t struct_size;
    /// The side of the square that the character covers, from 1 to 8. Its position is the square's
    /// top left tile, and it pays for the dearest tile under it. In tiles. Default 1.
    uint32_t size;
    /// For each kind, a factor on the price of its tiles and the cost of its links. Infinity is a
    /// ban. Default 1.
    float factors[32];
    /// The radius of its characters' bodies, or 0 for none. A body walks at any angle, keeps that
    /// far from walls and shut doors, and if it is solid avoids others. A mesh that was not made
    /// from outlines is taken to have that margin from its walls.
    float body;
} bp_class_def;

/// What a world's characters walk on. One of `BP_GROUND_*`.
typedef uint32_t bp_ground;

/// A world at a glance. The fields of the other ground are 0.
typedef struct bp_world_info {
    /// The top left tile.
    struct bp_tile origin;
    /// The number of columns.
    uint32_t width;
    /// The number of rows.
    uint32_t height;
    /// The neighbours that a step can reach: 4 or 8.
    uint32_t moves;
    /// The number of regions.
    uint32_t regions;
    /// How many steps the world has taken.
    uint64_t tick;
    /// The time that beliefs are stamped with: the tick, unless the host sets the clock.
    uint64_t clock;
    /// How many events wait to be polled.
    uint32_t events;
    /// How many values real-time search has learned.
    uint32_t learned;
    /// What its characters walk on. One of `BP_GROUND_*`.
    bp_ground ground;
    /// The number of a mesh's polygons.
    uint32_t polygons;
    /// A mesh's area, seen from above.
    double area;
    /// How far off a mesh a point may lie, and still stand for the nearest point on it.
    float snap;
    /// 0 in this version.
    uint32_t reserved[7];
} bp_world_info;

/// What everyone knows about a tile.
typedef struct bp_tile_info {
    /// What a straight step onto it costs: infinity for a wall.
    float price;
    /// Its kind.
    uint32_t kind;
    /// Whether it blocks sight.
    uint32_t opaque;
    /// Its region, or `BP_NONE` for a wall.
    uint32_t region;
    /// 0 in this version.
    uint32_t reserved[2];
} bp_tile_info;

/// What an edit does to its tile. One of `BP_EDIT_*`.
typedef uint32_t bp_edit_action;

/// A change to one tile.
typedef struct bp_edit {
    /// What is done. One of `BP_EDIT_*`.
    bp_edit_action action;
    /// The tile that changes.
    struct bp_tile tile;
    /// For `BP_EDIT_PRICE`: what a straight step onto the tile costs.
    float price;
    /// For `BP_EDIT_KIND`: the kind, from 0 to 31.
    uint32_t kind;
} bp_edit;

/// The shape of a gate. One of `BP_GATE_*`.
typedef uint32_t bp_gate_shape;

/// The truth about a gate.
typedef struct bp_gate_info {
    /// Its shape. One of `BP_GATE_*`.
    bp_gate_shape shape;
    /// Whether it is open now. One of `BP_STATE_*`.
    bp_state state;
    /// What those who have not seen it assume. One of `BP_STATE_*`.
    bp_state assumed;
    /// Whether it is a door that has been removed, which somebody may still believe in.
    uint32_t removed;
    /// The regions on the two sides of a border. If there is none, `BP_NONE`.
    uint32_t regions[2];
    /// The key that a door needs. If there is none, `BP_NONE`.
    bp_key key;
    /// How many tiles `bp_gate_get_tiles` gives.
    uint32_t tile_count;
    /// The host's own 64 bits.
    uint64_t user_data;
    /// Whether it lies on edges, as a border does and a door may.
    uint32_t on_edges;
    /// Whether it is a door that has been locked.
    uint32_t locked;
    /// 0 in this version.
    uint32_t reserved[10];
} bp_gate_info;

/// A key that lies on a tile.
typedef struct bp_placed_key {
    /// The key.
    bp_key key;
    /// The tile.
    struct bp_tile at;
} bp_placed_key;

/// How far a plan gets. One of `BP_PLAN_*`.
typedef uint32_t bp_plan_status;

/// Why a plan does not reach its goal. One of `BP_REASON_*`.
typedef uint32_t bp_reason;

/// What a search found, apart from the tiles.
typedef struct bp_plan {
    /// How far it gets. One of `BP_PLAN_*`.
    bp_plan_status status;
    /// Why it does not reach its goal. One of `BP_REASON_*`.
    bp_reason reason;
    /// The cost of its steps at the character's own prices: infinity if there is no path.
    double cost;
    /// How many nodes the search expanded in all. Budgets count these.
    uint64_t expansions;
    /// How many of them were nodes of the gate graph.
    uint64_t gate_expansions;
    /// The number of its tiles, in the form that was asked for.
    uint32_t tile_count;
    /// The longest that the search's open list grew.
    uint32_t peak_open;
    /// 0 in this version.
    uint32_t reserved[6];
} bp_plan;

/// The gates on the way, without the tiles in between: for a host that walks each leg itself.
typedef struct bp_route {
    /// How far it gets. One of `BP_PLAN_*`.
    bp_plan_status status;
    /// Where it ends: at its start if there is no way.
    struct bp_tile end;
    /// 0 in this version.
    uint32_t reserved[5];
    /// The cost through its crossings, which is at least that of the smoothed path. If there is
    /// none, infinity.
    double cost;
} bp_route;

/// Where a route passes a gate.
typedef struct bp_crossing {
    /// The border, the door that is entered, or the link.
    bp_gate gate;
    /// The tile before it.
    struct bp_tile from;
    /// The tile after it.
    struct bp_tile to;
    /// 0 in this version.
    uint32_t reserved[2];
} bp_crossing;

/// A tile in range.
typedef struct bp_reached {
    /// The tile.
    struct bp_tile tile;
    /// The cost of reaching it.
    double cost;
    /// 0 in this version.
    uint32_t reserved[2];
} bp_reached;

/// How an agent's order stands. One of `BP_STATUS_*`.
typedef uint32_t bp_status;

/// The planning that an agent has done for its current order.
typedef struct bp_effort {
    /// How often it planned, whether or not it found a way or changed its path.
    uint64_t plans;
    /// How many searches that took. Forgetting adds to them.
    uint64_t searches;
    /// Nodes expanded in all.
    uint64_t expansions;
    /// Nodes expanded in the gate graph.
    uint64_t gate_expansions;
    /// The longest that an open list grew.
    uint64_t peak_open;
} bp_effort;

/// How an agent is now.
typedef struct bp_agent_info {
    /// Its tile.
    struct bp_tile at;
    /// Its centre in the host's coordinates. For a slow stepped agent it lies between two tiles.
    struct bp_point position;
    /// The tile that it last stepped from.
    struct bp_tile previous;
    /// How far it has come from `previous` to `at`, from 0 to 1, for the host to animate.
    float progress;
    /// Where it looks, with y growing downwards.
    struct bp_point facing;
    /// How its order stands. One of `BP_STATUS_*`.
    bp_status status;
    /// All that it has walked, at its own prices.
    double walked;
    /// What the rest of its path costs, as far as it knows.
    double remaining;
    /// Its belief set.
    bp_beliefs beliefs;
    /// The gate at which it waits for `bp_agent_resume`. If there is none, null.
    bp_gate waiting_at;
    /// The host's own 64 bits.
    uint64_t user_data;
    /// The planning done for its current order.
    struct bp_effort effort;
    /// How far it moved in the last tick, in the host's coordinates.
    struct bp_point velocity;
    /// 0 in this version.
    uint32_t reserved[10];
} bp_agent_info;

/// What a belief is about: a `bp_gate`, a hidden `bp_object` or a `bp_agent`. Or `BP_TOPIC_TERRAIN`.
typedef uint64_t bp_topic;

/// Where an agent should head.
typedef struct bp_waypoint {
    /// The next corner of its path, in the host's coordinates. If it is not `moving`, where it is.
    struct bp_point position;
    /// Whether it has a path to walk, and does not wait at a gate.
    uint32_t moving;
    /// 0 in this version.
    uint32_t reserved[5];
} bp_waypoint;

/// Where an agent or a hidden object was last seen.
typedef struct bp_sighting {
    /// When, by the world's clock.
    uint64_t time;
    /// Its tile.
    struct bp_tile at;
    /// Whether it has been seen at all. If not, the other fields are 0.
    uint32_t seen;
    /// Whether a chaser has since found the place empty.
    uint32_t gone;
    /// Who told it. If there is none, null.
    bp_agent teller;
    /// How that was learned. One of `BP_SOURCE_*`.
    bp_source source;
    /// 0 in this version.
    uint32_t reserved;
} bp_sighting;

/// How much a belief set sees of a tile. One of `BP_FOG_*`.
typedef uint32_t bp_fog;

/// A tile as a belief set remembers it. If it is unexplored, this is what the set assumes.
typedef struct bp_known_tile {
    /// The tile.
    struct bp_tile tile;
    /// Whether the set has seen it, and sees it now. One of `BP_FOG_*`.
    bp_fog fog;
    /// What a straight step onto it costs: infinity for a wall.
    float price;
    /// Its kind.
    uint32_t kind;
    /// Whether it blocks sight.
    uint32_t opaque;
    /// What stands on its east side. One of `BP_FENCE_*`.
    bp_fence_state fence_east;
    /// What stands on its south side. One of `BP_FENCE_*`.
    bp_fence_state fence_south;
    /// What stands on its west side. One of `BP_FENCE_*`.
    bp_fence_state fence_west;
    /// What stands on its north side. One of `BP_FENCE_*`.
    bp_fence_state fence_north;
    /// 0 in this version.
    uint32_t reserved[2];
} bp_known_tile;

/// A place where a lost quarry may be by now.
typedef struct bp_likely_place {
    /// The tile.
    struct bp_tile at;
    /// How likely it is. Those of all places add up to 1.
    float likelihood;
    /// 0 in this version.
    uint32_t reserved[3];
} bp_likely_place;

/// The truth about a smart object.
typedef struct bp_object_info {
    /// Its tile.
    struct bp_tile at;
    /// The agent that it moves with. If there is none, null.
    bp_agent attached_to;
    /// The host's own 64 bits.
    uint64_t user_data;
    /// Whether it counts only once seen.
    uint32_t hidden;
    /// 0 in this version.
    uint32_t reserved[3];
} bp_object_info;

/// One move of a real-time search, from `bp_learn_move`.
typedef struct bp_learned_move {
    /// Arrived if `to` is a goal, unreachable if there is no way, and otherwise moving. One of
    /// `BP_STATUS_*`.
    bp_status status;
    /// The tile to move to. It is the start if there is no move to make.
    struct bp_tile to;
    /// How many tiles were expanded. It is never more than the lookahead.
    uint32_t expansions;
    /// What the move costs.
    double cost;
    /// How many values were raised.
    uint32_t updates;
    /// 0 in this version.
    uint32_t reserved;
} bp_learned_move;

/// One walk from a start to a goal by real-time search, from `bp_learn_trial`.
typedef struct bp_learned_trial {
    /// Arrived or unreachable, or given up if it needs more learned values than a world may hold,
    /// or too many moves. One of `BP_STATUS_*`.
    bp_status status;
    /// The most tiles that it expanded for one move.
    uint32_t max_expansions;
    /// All that it walked.
    double cost;
    /// How many moves it made.
    uint64_t moves;
    /// How many times a value was raised. With none, the walk was a cheapest one.
    uint64_t updates;
    /// 0 in this version.
    uint32_t reserved[4];
} bp_learned_trial;

/// What a character expects, beside the truth.
typedef struct bp_explanation {
    /// What the character expects its path to cost. If there is none, infinity.
    double believed_cost;
    /// What the path under the truth costs. If there is none, infinity.
    double true_cost;
    /// 0 in this version.
    uint32_t reserved[4];
} bp_explanation;

/// What a character has wrong, or what rightly leaves it no way. One of `BP_MISTAKE_*`.
typedef uint32_t bp_mistake;

/// One belief, or want of one, that bends a path.
typedef struct bp_cause {
    /// What it is about.
    bp_topic topic;
    /// What is wrong with it. One of `BP_MISTAKE_*`.
    bp_mistake mistake;
    /// Whether it was learned. If it is only an assumption, `time`, `teller` and `source` are 0.
    uint32_t learned;
    /// When it was seen, by the world's clock.
    uint64_t time;
    /// Who told it. If there is none, null.
    bp_agent teller;
    /// Where it wrongly takes something to be.
    struct bp_tile at;
    /// How it was come by. One of `BP_SOURCE_*`.
    bp_source source;
    /// 0 in this version.
    uint32_t reserved;
} bp_cause;

/// What a shape stands for. Later versions may add more, so pass over others. One of `BP_TAG_*`.
typedef uint32_t bp_tag;

/// The geometry of a shape. One of `BP_FIGURE_*`.
typedef uint32_t bp_figure;

/// One thing to draw.
typedef struct bp_shape {
    /// What it stands for. One of `BP_TAG_*`.
    bp_tag tag;
    /// Its geometry. One of `BP_FIGURE_*`.
    bp_figure figure;
    /// Its first tile.
    struct bp_tile from;
    /// Its last tile.
    struct bp_tile to;
    /// A handle's bits or a number, as the tag says.
    uint64_t id;
    /// A quantity, as the tag says. For a gate, 1 if its state is known and 0 if it is assumed.
    float value;
    /// 0 in this version.
    uint32_t reserved;
} bp_shape;

/// What one object adds to a path's cost through one layer.
typedef struct bp_cost_share {
    /// The object.
    bp_object object;
    /// What it adds through that layer, in tiles. Attraction is negative.
    double cost;
    /// The profile's layer, by its place in the list.
    uint32_t layer;
    /// 0 in this version.
    uint32_t reserved;
} bp_cost_share;

/// A search that can be paused. It belongs to the host, and is not part of its world's state.
typedef uint64_t bp_search;

/// The host's own name for a gate, an object or an agent.
typedef struct bp_topic_name {
    /// What is named.
    bp_topic topic;
    /// UTF-8 that ends in a zero byte, such as "the north door".
    const char *name;
} bp_topic_name;

/// A navigation mesh, checked and mended. Any number of worlds can be built from it.
typedef uint64_t bp_mesh;

/// A mesh at a glance.
typedef struct bp_mesh_info {
    /// Its area, seen from above.
    double area;
    /// The number of its polygons.
    uint32_t polygons;
    /// Whether all of it lies at one height.
    uint32_t is_flat;
    /// The height of the character that it was baked for. If there is none, -1.
    float height;
    /// The lowest corner of the box round it.
    struct bp_point3 low;
    /// The highest.
    struct bp_point3 high;
    /// 0 in this version.
    uint32_t reserved[9];
} bp_mesh_info;

/// How a door's volume sits on a mesh. One of `BP_FIT_*`.
typedef uint32_t bp_fit;

/// The truth about a gate.
typedef struct bp_mesh_gate_info {
    /// Its shape. One of `BP_GATE_*`.
    bp_gate_shape shape;
    /// Whether it is open now. One of `BP_STATE_*`.
    bp_state state;
    /// What those who have not seen it assume. One of `BP_STATE_*`.
    bp_state assumed;
    /// Whether it is a door that has been removed, which somebody may still believe in.
    uint32_t removed;
    /// The key that a door needs. If there is none, `BP_NONE`.
    bp_key key;
    /// 0 in this version.
    uint32_t reserved_before_user_data;
    /// The host's own 64 bits.
    uint64_t user_data;
    /// How many points `bp_mesh_gate_get_points` gives.
    uint32_t point_count;
    /// The lowest height of a door or an obstacle: minus infinity if it reaches through every
    /// floor.
    float low;
    /// Its highest: infinity if it reaches through every floor.
    float high;
    /// Whether it is a door that has been locked.
    uint32_t locked;
    /// 0 in this version.
    uint32_t reserved[10];
} bp_mesh_gate_info;

/// A key that lies on the mesh.
typedef struct bp_mesh_placed_key {
    /// The key.
    bp_key key;
    /// Where it lies.
    struct bp_point3 at;
} bp_mesh_placed_key;

/// The gates on the way, without the corners in between: for a host that walks each leg itself.
typedef struct bp_mesh_route {
    /// How far it gets. One of `BP_PLAN_*`.
    bp_plan_status status;
    /// Where it ends: at its start if there is no way.
    struct bp_point3 end;
    /// The cost through its crossings, which is at least that of the smoothed path. If there is
    /// none, infinity.
    double cost;
    /// 0 in this version.
    uint32_t reserved[6];
} bp_mesh_route;

/// Where a route passes a gate.
typedef struct bp_mesh_crossing {
    /// The border, the door that is entered, or the link.
    bp_gate gate;
    /// The point before it.
    struct bp_point3 from;
    /// The point after it.
    struct bp_point3 to;
    /// 0 in this version.
    uint32_t reserved[4];
} bp_mesh_crossing;

/// How an agent is now.
typedef struct bp_mesh_agent_info {
    /// Where it stands.
    struct bp_point3 at;
    /// Where the host should show it.
    struct bp_point3 position;
    /// The point that it last stepped from.
    struct bp_point3 previous;
    /// How far it has come from `previous` to `at`, from 0 to 1, for the host to animate.
    float progress;
    /// Where it looks, as x and z.
    struct bp_point facing;
    /// How its order stands. One of `BP_STATUS_*`.
    bp_status status;
    /// 0 in this version.
    uint32_t reserved_before_walked;
    /// All that it has walked, at its own prices.
    double walked;
    /// What the rest of its path costs, as far as it knows.
    double remaining;
    /// Its belief set.
    bp_beliefs beliefs;
    /// The gate at which it waits for `bp_agent_resume`. If there is none, null.
    bp_gate waiting_at;
    /// The host's own 64 bits.
    uint64_t user_data;
    /// The planning done for its current order.
    struct bp_effort effort;
    /// How far it moved in the last tick, as x and z.
    struct bp_point velocity;
    /// 0 in this version.
    uint32_t reserved[16];
} bp_mesh_agent_info;

/// What a search found, apart from the points.
typedef struct bp_mesh_plan {
    /// How far it gets. One of `BP_PLAN_*`.
    bp_plan_status status;
    /// Why it does not reach its goal. One of `BP_REASON_*`.
    bp_reason reason;
    /// The cost of its steps at the character's own prices: infinity if there is no path.
    double cost;
    /// How many nodes the search expanded in all. Budgets count these.
    uint64_t expansions;
    /// The number of its points: its start, its corners and its end.
    uint32_t point_count;
    /// The longest that the search's open list grew.
    uint32_t peak_open;
    /// 0 in this version.
    uint32_t reserved[8];
} bp_mesh_plan;

/// Where an agent should head.
typedef struct bp_mesh_waypoint {
    /// The next corner of its path. If it is not `moving`, where it is.
    struct bp_point3 position;
    /// Whether it has a path to walk, and does not wait at a gate.
    uint32_t moving;
    /// 0 in this version.
    uint32_t reserved[4];
} bp_mesh_waypoint;

/// Where an agent or a hidden object was last seen.
typedef struct bp_mesh_sighting {
    /// When, by the world's clock.
    uint64_t time;
    /// Where it was.
    struct bp_point3 at;
    /// Whether it has been seen at all. If not, the other fields are 0.
    uint32_t seen;
    /// Whether a chaser has since found the place empty.
    uint32_t gone;
    /// 0 in this version.
    uint32_t reserved_before_teller;
    /// Who told it. If there is none, null.
    bp_agent teller;
    /// How that was learned. One of `BP_SOURCE_*`.
    bp_source source;
    /// 0 in this version.
    uint32_t reserved[3];
} bp_mesh_sighting;

/// A place where a lost quarry may be by now.
typedef struct bp_mesh_likely_place {
    /// A point that stands for the ground round it.
    struct bp_point3 at;
    /// How likely it is. Those of all places add up to 1.
    float likelihood;
    /// 0 in this version.
    uint32_t reserved[2];
} bp_mesh_likely_place;

/// The truth about a smart object.
typedef struct bp_mesh_object_info {
    /// Where it is.
    struct bp_point3 at;
    /// 0 in this version.
    uint32_t reserved_before_attached_to;
    /// The agent that it moves with. If there is none, null.
    bp_agent attached_to;
    /// The host's own 64 bits.
    uint64_t user_data;
    /// Whether it counts only once seen.
    uint32_t hidden;
    /// 0 in this version.
    uint32_t reserved[5];
} bp_mesh_object_info;

/// What a character expects, beside the truth.
typedef struct bp_mesh_explanation {
    /// What the character expects its path to cost. If there is none, infinity.
    double believed_cost;
    /// What the path under the truth costs. If there is none, infinity.
    double true_cost;
    /// 0 in this version.
    uint32_t reserved[4];
} bp_mesh_explanation;

/// One belief, or want of one, that bends a path.
typedef struct bp_mesh_cause {
    /// What it is about.
    bp_topic topic;
    /// What is wrong with it. One of `BP_MISTAKE_*`.
    bp_mistake mistake;
    /// Whether it was learned. If it is only an assumption, `time`, `teller` and `source` are 0.
    uint32_t learned;
    /// When it was seen, by the world's clock.
    uint64_t time;
    /// Who told it. If there is none, null.
    bp_agent teller;
    /// Where it wrongly takes something to be.
    struct bp_point3 at;
    /// How it was come by. One of `BP_SOURCE_*`.
    bp_source source;
    /// 0 in this version.
    uint32_t reserved[4];
} bp_mesh_cause;

/// One thing to draw.
typedef struct bp_mesh_shape {
    /// What it stands for. One of `BP_TAG_*`.
    bp_tag tag;
    /// Its geometry. One of `BP_FIGURE_*`.
    bp_figure figure;
    /// Its first point.
    struct bp_point3 from;
    /// Its second point.
    struct bp_point3 to;
    /// A handle's bits or a number, as the tag says.
    uint64_t id;
    /// A quantity, as the tag says. For a gate, 1 if its state is known and 0 if it is assumed.
    float value;
    /// A triangle's third corner.
    struct bp_point3 third;
    /// 0 in this version.
    uint32_t reserved[4];
} bp_mesh_shape;

/// Where a straight walk along a mesh ends.
typedef struct bp_ray_hit {
    /// Whether it gets to its goal.
    uint32_t reached;
    /// How far it gets: to its goal, or to where it touches what stops it.
    struct bp_point3 end;
    /// The x and z of the unit normal of what stopped it, towards the walker. Zero if nothing did.
    struct bp_point normal;
    /// The door or obstacle that stopped it. If there is none, null.
    bp_gate gate;
    /// The end as a place to stand on or walk to: a hair short of a door, an obstacle or an area.
    struct bp_point3 stop;
    /// 0 in this version.
    uint32_t reserved[5];
} bp_ray_hit;

/// A part of a mesh with a price or a kind of its own.
typedef uint64_t bp_priced_area;

/// A priced area.
typedef struct bp_area_info {
    /// What a unit of length costs there. If there is none, -1.
    float price;
    /// The kind of its ground. If there is none, `BP_NONE`.
    uint32_t kind;
    /// Its lowest height: minus infinity if it reaches through every floor.
    float low;
    /// Its highest: infinity if it reaches through every floor.
    float high;
    /// 0 in this version.
    uint32_t reserved[4];
} bp_area_info;

/// A search that can be paused. It belongs to the host, and is not part of its world's state.
typedef uint64_t bp_mesh_search;

/// Something that happened to an agent.
typedef struct bp_mesh_event {
    /// What happened. One of `BP_EVENT_*`.
    bp_event_kind kind;
    /// The key that it is about. If there is none, `BP_NONE`.
    bp_key key;
    /// In which tick.
    uint64_t tick;
    /// To whom.
    bp_agent agent;
    /// The agent's `user_data`.
    uint64_t agent_data;
    /// The gate that it is about. If there is none, null.
    bp_gate gate;
    /// That gate's `user_data`, or 0.
    uint64_t gate_data;
    /// Where the agent was.
    struct bp_point3 at;
    /// 0 in this version.
    uint32_t reserved_before_other;
    /// The other agent that it is about. If there is none, null.
    bp_agent other;
    /// For a noise: how much farther off the agent would still have heard it.
    double loudness;
    /// The point that it is about: a noise's, a stop's, or where `other` was seen. Otherwise `at`.
    struct bp_point3 place;
    /// 0 in this version.
    uint32_t reserved[3];
} bp_mesh_event;

/// Where a map lies in an engine's space: on any plane, turned, stretched or isometric. On the map,
/// tile (x, y) covers the points from (x, y) to (x + 1, y + 1).
typedef struct bp_space {
    /// The top left corner of tile (0, 0).
    struct bp_point3 origin;
    /// The step from one column to the next.
    struct bp_point3 right;
    /// The step from one row to the next. Heights run along the cross product of `right` and this.
    struct bp_point3 down;
} bp_space;

/// A box in an engine's space, turned in any way.
typedef struct bp_cuboid {
    /// Its middle.
    struct bp_point3 centre;
    /// One whole side.
    struct bp_point3 x;
    /// Another.
    struct bp_point3 y;
    /// The third, which is zero for a flat box.
    struct bp_point3 z;
} bp_cuboid;

/// Finds the walls and fences that stop a body where an engine's colliders do.
typedef uint64_t bp_survey;

/// What an engine's physics finds at a survey's probe. One of `BP_CONTACT_*`.
typedef uint32_t bp_contact;

/// The experiment of Aversa and Vassos.
typedef uint64_t bp_testbed;

/// How far `bp_testbed_step` goes. One of `BP_TESTBED_UNTIL_*`.
typedef uint32_t bp_testbed_until;

/// What a step of the testbed came to. Whatever has ended stays in view until the next step. One of
/// `BP_TESTBED_*`.
typedef uint32_t bp_testbed_outcome;

/// How far the experiment has come, and where its character is.
typedef struct bp_testbed_info {
    /// The requests of this run that have ended.
    uint32_t request;
    /// The requests in this run.
    uint32_t requests;
    /// The runs that have ended.
    uint32_t run;
    /// The runs in the batch.
    uint32_t runs;
    /// The share of this run that is done, from 0 to 1.
    float of_run;
    /// The share of the batch that is done, from 0 to 1.
    float of_batch;
    /// Where the character stands.
    struct bp_tile position;
    /// Where it has been sent.
    struct bp_tile target;
    /// The character, in the world of `bp_testbed_clone_world`.
    bp_agent agent;
    /// The number of maps.
    uint32_t maps;
    /// The number of configurations.
    uint32_t configs;
    /// 0 in this version.
    uint32_t reserved[2];
} bp_testbed_info;

/// Which tiles `bp_testbed_get_tiles` gives. One of `BP_TESTBED_TRACE_*`.
typedef uint32_t bp_testbed_trace;

/// A gate as it is, and as the character takes it to be.
typedef struct bp_testbed_gate {
    /// Its handle in this run's world.
    bp_gate gate;
    /// A tile of its centre portal.
    struct bp_tile centre;
    /// The truth.
    uint32_t open;
    /// Whether the character would plan through it.
    uint32_t believed_open;
    /// Whether the character remembers seeing it. If not, it assumes that it is open.
    uint32_t seen;
    /// 0 in this version.
    uint32_t reserved;
} bp_testbed_gate;

/// Which text `bp_testbed_get_text` gives. One of `BP_TESTBED_TEXT_*`.
typedef uint32_t bp_testbed_text;

/// The paper's measures of one run.
typedef struct bp_testbed_summary {
    /// The number of gates on the map.
    uint32_t gates;
    /// The number of requests.
    uint32_t requests;
    /// The share of requests on which the character and the omniscient planner agree about success.
    double precision;
    /// The share of the solvable requests on which the character arrived, or 1 if there were none.
    double success_when_solvable;
    /// The share of requests that had a path.
    double solvable;
    /// Plans for the mean request.
    double plans_per_request;
    /// Nodes expanded for the mean request: the paper's total effort.
    double effort_per_request;
    /// Nodes expanded for the mean plan.
    double effort_per_plan;
    /// Nodes that the omniscient planner expanded for the mean request, which is one plan.
    double omniscient_effort;
    /// `effort_per_plan` over `omniscient_effort`, or 1 if the latter is 0.
    double effort_per_plan_ratio;
    /// The memory that the character's beliefs took at the end, times included.
    uint64_t belief_bytes;
    /// 0 in this version.
    uint32_t reserved[8];
} bp_testbed_summary;

/// What an onlooker makes of one character over a run.
typedef struct bp_testbed_measures {
    /// The requests on which its trail changed when only gates that it had not observed did.
    uint32_t clairvoyance;
    /// Its walks up to a gate that it had last seen closed, and that still was.
    uint32_t amnesia;
    /// How often in the mean request it saw gates and then turned sharply, or stopped short.
    double rethinks_per_request;
    /// How far it walked against the omniscient character, on the requests where all three arrived.
    double distance_ratio;
    /// 0 in this version.
    uint32_t reserved[4];
} bp_testbed_measures;

/// Three characters on the same requests: those of the belief-driven one's run.
typedef struct bp_testbed_believability {
    /// A character that plans under the truth.
    struct bp_testbed_measures omniscient;
    /// A character whose beliefs are cleared at each request.
    struct bp_testbed_measures memoryless;
    /// The paper's character.
    struct bp_testbed_measures belief_driven;
} bp_testbed_believability;

/// The call did its work. "No path" is a status, and so it is `BP_OK` too.
#define BP_OK 0

/// `bp_world_step`, a tick at a time.
#define BP_DRIVE_STEPPED 0

/// The host, with `bp_agent_set_position` or `bp_agent_advance`.
#define BP_DRIVE_HOST 1

/// All that is in line of sight within `sight` tiles.
#define BP_PERCEPTION_SIGHT 0

/// All within `radius` regions, through open borders.
#define BP_PERCEPTION_REGIONS 1

/// Only what the host shows it with `bp_agent_perceive`.
#define BP_PERCEPTION_HOST 2

/// Everything, always: it plans under the truth, like any other pathfinder's agent.
#define BP_PERCEPTION_OMNISCIENT 3

/// Go to the tile `to`.
#define BP_TARGET_TILE 0

/// Go to whichever of `tiles` is cheapest to reach.
#define BP_TARGET_ANY_OF 1

/// Go to where `other` was last seen, and again whenever it is seen elsewhere.
#define BP_TARGET_CHASE 2

/// Get away from where `other` was last seen.
#define BP_TARGET_FLEE 3

/// See all that can be reached. It is for an agent with fog, and so for tiles.
#define BP_TARGET_EXPLORE 4

/// Walk to each of `tiles` in turn, without end.
#define BP_TARGET_PATROL 5

/// Go to the point `to`.
#define BP_MESH_TARGET_POINT 0

/// Go to whichever of `points` is cheapest to reach.
#define BP_MESH_TARGET_ANY_OF 1

/// Go to where `other` was last seen, and again whenever it is seen elsewhere.
#define BP_MESH_TARGET_CHASE 2

/// Get away from where `other` was last seen.
#define BP_MESH_TARGET_FLEE 3

/// See all that can be reached. It is for an agent with fog, and so for tiles.
#define BP_MESH_TARGET_EXPLORE 4

/// Walk to each of `points` in turn, without end.
#define BP_MESH_TARGET_PATROL 5

/// It has no order, or nobody to flee from yet.
#define BP_STATUS_IDLE 0

/// It is under way, or about to plan.
#define BP_STATUS_MOVING 1

/// It has reached its goal, its quarry, or safety.
#define BP_STATUS_ARRIVED 2

/// It has stopped as near as it could get.
#define BP_STATUS_PARTIAL 3

/// It knows no way. It sets off again when it learns that a gate is open, and goes to look after a
/// wait as long as its memory, which doubles each time.
#define BP_STATUS_UNREACHABLE 4

/// The same gates keep stopping it, and it tries again after a wait. Or it has used up its
/// `max_plans`, which is final.
#define BP_STATUS_GAVE_UP 5

/// Other units, or the host's physics, have held it up past its patience. It keeps trying, and is
/// moving again once it gets further.
#define BP_STATUS_BLOCKED 6

/// It is fleeing, and has no way out.
#define BP_STATUS_CORNERED 7

/// It is chasing, and the quarry is not where it was last seen. Any search is over.
#define BP_STATUS_LOST 8

/// It has lost its quarry's trail, and is under way to where that may be by now.
#define BP_STATUS_SEARCHING 9

/// The agent has a new path.
#define BP_EVENT_PLANNED 0

/// It perceived that `gate`, on its way, is shut.
#define BP_EVENT_SURPRISED 1

/// It dropped old beliefs, since they left it no way.
#define BP_EVENT_FORGOT 2

/// It has reached its goal.
#define BP_EVENT_ARRIVED 3

/// It knows no way to its goal.
#define BP_EVENT_UNREACHABLE 4

/// The same gates keep stopping it, or it has used up its `max_plans`.
#define BP_EVENT_GAVE_UP 5

/// It has stopped as near to its goal as it could get.
#define BP_EVENT_PARTIAL 6

/// Other units, or the host's physics, have held it up past its patience.
#define BP_EVENT_BLOCKED 7

/// It is fleeing, and has no way out.
#define BP_EVENT_CORNERED 8

/// Its quarry is not where it was last seen.
#define BP_EVENT_LOST 9

/// It opened the door `gate`.
#define BP_EVENT_OPENED 10

/// It waits at `gate` for `bp_agent_resume`.
#define BP_EVENT_WAITING 11

/// It picked up `key`.
#define BP_EVENT_PICKED_UP 12

/// The agent `other`, which is watched and neither of its team nor of its side, has come into its
/// view.
#define BP_EVENT_SPOTTED 13

/// The agent `other`, which it had spotted, has left its view. It was last seen at `place`.
#define BP_EVENT_LOST_SIGHT 14

/// It heard a noise from `place`, made by `other` if the noise names anyone.
#define BP_EVENT_HEARD 15

/// It tried the door `gate`, and found it locked.
#define BP_EVENT_FOUND_LOCKED 16

/// It has lost the trail of `other` at `place`, and begins to search.
#define BP_EVENT_SEARCHING 17

/// It has come to the stop of its patrol at `place`.
#define BP_EVENT_VISITED 18

/// It passes over the stop of its patrol at `place`, which it cannot reach.
#define BP_EVENT_SKIPPED 19

/// The character, or one of its team, perceived it.
#define BP_SOURCE_SEEN 0

/// An agent passed it on.
#define BP_SOURCE_TOLD 1

/// The host planted it, or passed it on from a belief set.
#define BP_SOURCE_PLANTED 2

/// The character, or one of its team, heard a noise that named who made it.
#define BP_SOURCE_HEARD 3

/// It takes a gate on its path to be open, and it is shut.
#define BP_MISTAKE_THINKS_OPEN 0

/// It takes a gate on the true path to be shut, and it is open or gone.
#define BP_MISTAKE_THINKS_CLOSED 1

/// It takes a hidden object or its quarry to be on the tile `at`, and it is not.
#define BP_MISTAKE_THINKS_AT 2

/// It does not know of a hidden object.
#define BP_MISTAKE_UNAWARE 3

/// No mistake: it has no way because of this gate, which is truly shut.
#define BP_MISTAKE_KNOWS_SHUT 4

/// It has not seen the tile `at`, which is not the plain floor that it assumes.
#define BP_MISTAKE_UNEXPLORED 5

/// The tile `at` has changed since it last knew of it.
#define BP_MISTAKE_OUTDATED 6

/// It takes a door on its path to open, and that is locked.
#define BP_MISTAKE_THINKS_UNLOCKED 7

/// It takes a door on the true path to be locked, and it is not.
#define BP_MISTAKE_THINKS_LOCKED 8

/// It searches for its quarry on the tile `at`, where that is not.
#define BP_MISTAKE_SUSPECTS 9

/// It has never seen it.
#define BP_FOG_UNEXPLORED 0

/// It remembers it.
#define BP_FOG_EXPLORED 1

/// One of its agents perceives it now.
#define BP_FOG_IN_VIEW 2

/// The rectangle of tiles from `from` to `to`, both included.
#define BP_FIGURE_TILES 0

/// A line from the centre of `from` to the centre of `to`.
#define BP_FIGURE_LINE 1

/// The side that the neighbouring tiles `from` and `to` share.
#define BP_FIGURE_EDGE 2

/// A mark on the tile `from`.
#define BP_FIGURE_DOT 3

/// On a mesh: the triangle of `from`, `to` and `third`.
#define BP_FIGURE_TRIANGLE 4

/// Part of the region whose number is `id`.
#define BP_TAG_REGION 0

/// Walls.
#define BP_TAG_WALL 1

/// Floor of a price, `value`, other than 1, or of a kind, `id`, other than plain.
#define BP_TAG_GROUND 2

/// A tile whose price a profile changes by `value`.
#define BP_TAG_INFLUENCE 3

/// An edge of the gate graph.
#define BP_TAG_GRAPH 4

/// The gate `id` is open, and taken to be.
#define BP_TAG_OPEN 5

/// The gate `id` is closed, and taken to be.
#define BP_TAG_CLOSED 6

/// The gate `id` is closed, but the character takes it to be open.
#define BP_TAG_THINKS_OPEN 7

/// The gate `id` is open or gone, but the character takes it to be closed.
#define BP_TAG_THINKS_CLOSED 8

/// The key whose number is `id`.
#define BP_TAG_KEY 9

/// The object `id`.
#define BP_TAG_OBJECT 10

/// Where the character last saw the object or agent `id`.
#define BP_TAG_LAST_SEEN 11

/// A stretch between two crossings of agent `id`'s route.
#define BP_TAG_ROUTE 12

/// A stretch of the path that agent `id` has left.
#define BP_TAG_PATH 13

/// The agent `id`.
#define BP_TAG_AGENT 14

/// A fence. `value` is 1 if it is transparent.
#define BP_TAG_FENCE 15

/// Tiles that the agent `id` has in sight.
#define BP_TAG_SIGHT 16

/// On a mesh: a triangle of the polygon whose number is `id`.
#define BP_TAG_FLOOR 17

/// On a mesh: an edge at which it ends.
#define BP_TAG_RIM 18

/// On a mesh: part of the priced area `id`.
#define BP_TAG_AREA 19

/// Tiles that the character has not seen.
#define BP_TAG_UNEXPLORED 20

/// A place where the character thinks that agent `id` may be by now. `value` is 1 for the
/// likeliest, and less for the others.
#define BP_TAG_LIKELY 21

/// Anyone can pass.
#define BP_STATE_OPEN 0

/// Nobody can pass, except by opening a door under its rules.
#define BP_STATE_CLOSED 1

/// Only in results: the belief set knows nothing of the gate.
#define BP_STATE_UNKNOWN 2

/// A run of portals between two regions.
#define BP_GATE_BORDER 0

/// A door that is part of the level: everyone knows that it is there.
#define BP_GATE_DOOR 1

/// A door added during play, such as a crate: only those who have seen it know of it.
#define BP_GATE_OBSTACLE 2

/// A ladder, a teleporter or a ledge.
#define BP_GATE_LINK 3

/// A pointer that the call needs is null, or is not aligned for its type.
#define BP_ERROR_POINTER 1

/// An argument makes no sense, such as a price that is not a positive number.
#define BP_ERROR_INVALID 2

/// A tile or a position lies off the map, or a point off the mesh.
#define BP_ERROR_OFF_MAP 3

/// A handle is null, stale, or of another kind or world.
#define BP_ERROR_HANDLE 4

/// The buffer is too small. The count holds the capacity needed, and nothing is lost.
#define BP_ERROR_BUFFER_TOO_SMALL 5

/// One of the library's limits would be passed.
#define BP_ERROR_LIMIT 6

/// A text or a file cannot be read.
#define BP_ERROR_FORMAT 7

/// A save is damaged, or belongs to another level.
#define BP_ERROR_CORRUPT 8

/// A save, a def or a binding comes from a newer version of the library.
#define BP_ERROR_VERSION 9

/// The call does not fit the present state, such as an edit in the middle of a step.
#define BP_ERROR_STATE 10

/// The library met a bug of its own. The world that the call named is now poisoned.
#define BP_ERROR_PANIC 11

/// An earlier call on this world met a bug. All that is left to do is to destroy it.
#define BP_ERROR_POISONED 12

/// Every gate that has not been removed: borders, doors, obstacles, then links.
#define BP_LIST_GATES 0

/// The borders between regions.
#define BP_LIST_BORDERS 1

/// The level's doors.
#define BP_LIST_DOORS 2

/// The obstacles.
#define BP_LIST_OBSTACLES 3

/// The links.
#define BP_LIST_LINKS 4

/// The agents.
#define BP_LIST_AGENTS 5

/// The belief sets, agents' own included.
#define BP_LIST_BELIEFS 6

/// The classes that were added.
#define BP_LIST_CLASSES 7

/// The smart objects.
#define BP_LIST_OBJECTS 8

/// The profiles.
#define BP_LIST_PROFILES 9

/// On a mesh: the priced areas.
#define BP_LIST_AREAS 10

/// All within `radius`.
#define BP_AREA_DISC 0

/// All within `half_size` columns and rows.
#define BP_AREA_RECTANGLE 1

/// The part of the disc that lies within `angle` around `facing`.
#define BP_AREA_CONE 2

/// The host's own `weights`.
#define BP_AREA_WEIGHTS 3

/// It is 1 throughout.
#define BP_FALLOFF_NONE 0

/// It is 1 - distance / radius. The host's own weights are left as they are.
#define BP_FALLOFF_LINEAR 1

/// It closes a way from wall to wall.
#define BP_FIT_SPANS 0

/// It touches no ground, so it bars nothing.
#define BP_FIT_MISSES 1

/// There is ground on both sides of it, but none through it. Bake the mesh with the door open.
#define BP_FIT_BAKED_SHUT 2

/// The ground leads round one of its ends.
#define BP_FIT_LEAVES_GAP 3

/// What they are, as any other pathfinder would.
#define BP_KNOWLEDGE_TRUTH 0

/// What a character that has seen nothing assumes.
#define BP_KNOWLEDGE_NOTHING 1

/// Within about 1% of the cheapest path, and much faster.
#define BP_MODE_FAST 0

/// A cheapest path.
#define BP_MODE_EXACT 1

/// It assumes that they are open.
#define BP_DISPOSITION_OPTIMIST 0

/// It pays a surcharge for each, so it keeps to gates that it has seen open.
#define BP_DISPOSITION_CAUTIOUS 1

/// It pays a surcharge for each gate that it knows, so it tries the others.
#define BP_DISPOSITION_EXPLORER 2

/// Every tile from the start to the end.
#define BP_FORM_TILES 0

/// The start, every tile at which the path turns or a link or a key lies on it, and the end.
#define BP_FORM_CORNERS 1

/// Waypoints at any angle, for a character that moves freely. The line from each tile's centre to
/// the next touches no wall or shut gate, and costs no more than the steps that it replaces.
#define BP_FORM_ANY_ANGLE 2

/// None: only the status and the cost are wanted.
#define BP_FORM_NONE 3

/// To the goal.
#define BP_PLAN_COMPLETE 0

/// As near to the goal as there is a way. Only if the query asked for that.
#define BP_PLAN_PARTIAL 1

/// Nowhere: there is no way, as far as the character knows.
#define BP_PLAN_UNREACHABLE 2

/// It does reach it.
#define BP_REASON_NONE 0

/// The character cannot stand on the goal: it is a wall, too narrow, barred or shut.
#define BP_REASON_GOAL_BLOCKED 1

/// No way leads there.
#define BP_REASON_NO_WAY 2

/// The character is too deep inside a wall or an obstacle to get out.
#define BP_REASON_WALLED_IN 3

/// The start lies farther from the mesh than the snap distance.
#define BP_REASON_START_OFF_MESH 4

/// The goal does.
#define BP_REASON_GOAL_OFF_MESH 5

/// Nothing.
#define BP_CONTACT_CLEAR 0

/// A collider that overlaps some or all of it.
#define BP_CONTACT_TOUCHED 1

/// No collider's surface, but it lies wholly within a hollow one.
#define BP_CONTACT_INSIDE 2

/// One tick of the character: it perceives, plans if it must, and takes at most one step.
#define BP_TESTBED_UNTIL_TICK 0

/// Until a request ends.
#define BP_TESTBED_UNTIL_REQUEST 1

/// Until a run ends.
#define BP_TESTBED_UNTIL_RUN 2

/// The request goes on.
#define BP_TESTBED_WALKING 0

/// The character arrived or gave up, and the run has more requests.
#define BP_TESTBED_REQUEST_ENDED 1

/// The run's last request ended, and its results can be read.
#define BP_TESTBED_RUN_ENDED 2

/// Every run had already ended, so nothing happened.
#define BP_TESTBED_DONE 3

/// Every tile that the character means to walk, from where it stands.
#define BP_TESTBED_TRACE_PATH 0

/// Where it stands, where it means to cross each gate ahead, and its target.
#define BP_TESTBED_TRACE_ROUTE 1

/// The edges of the gate graph, as two tiles each.
#define BP_TESTBED_TRACE_GRAPH 2

/// A line for the screen: the map, the configuration and the progress.
#define BP_TESTBED_TEXT_CAPTION 0

/// A line of CSV for each run that has ended.
#define BP_TESTBED_TEXT_SUMMARY_CSV 1

/// The name of map number `index`.
#define BP_TESTBED_TEXT_MAP 2

/// The name of configuration number `index`.
#define BP_TESTBED_TEXT_CONFIG 3

/// The map of run number `index`, which has ended.
#define BP_TESTBED_TEXT_RUN_MAP 4

/// The configuration of that run.
#define BP_TESTBED_TEXT_RUN_CONFIG 5

/// A name for that run's CSV file, safe on every system and unique in the batch.
#define BP_TESTBED_TEXT_RUN_FILE_NAME 6

/// That run's CSV: a line for each request, with the original testbed's columns first.
#define BP_TESTBED_TEXT_RUN_CSV 7

/// The connected pieces of 32 x 32 squares. The fastest.
#define BP_PARTITION_SECTORS 0

/// The paper's flood fill, which tends to find rooms.
#define BP_PARTITION_FLOOD_FILL 1

/// Counter-based betweenness, which cuts where many paths pass.
#define BP_PARTITION_BETWEENNESS 2

/// A designer's own `labels`. A label that is not connected is split.
#define BP_PARTITION_LABELS 3

/// Tiles.
#define BP_GROUND_TILES 0

/// A navigation mesh.
#define BP_GROUND_MESH 1

/// A fence that stops steps and sight, like a thin wall.
#define BP_FENCE_OPAQUE 0

/// A fence that stops steps only, like a railing or a window.
#define BP_FENCE_TRANSPARENT 1

/// No fence.
#define BP_FENCE_ABSENT 2

/// Makes a wall into clear floor, with the price and the kind that it was last given.
#define BP_EDIT_DIG 0

/// Makes an opaque wall.
#define BP_EDIT_WALL 1

/// Sets the price.
#define BP_EDIT_PRICE 2

/// Sets the kind.
#define BP_EDIT_KIND 3

/// Makes the tile block sight, like tall grass.
#define BP_EDIT_OPAQUE 4

/// Lets sight through the tile, like a chasm or a grate.
#define BP_EDIT_TRANSPARENT 5

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/// The library's `BP_ABI_VERSION`. A program can use a library whose version is at least its own.
uint32_t bp_abi_version(void);

/// Copies the text of the last error on this thread, which names the argument and the cause.
///
/// The text stays until another call on this thread fails. Unlike other calls, this one fills a
/// buffer that is too small with as much as fits, and takes a null `count`.
bp_result bp_last_error(char *text, uint32_t capacity, uint32_t *count);

/// Builds a world. `def` may be null, for the defaults.
bp_result bp_world_create(const struct bp_terrain_def *terrain,
                          const struct bp_world_def *def,
                          bp_world *world);

/// Builds a world from a text that ends in a zero byte: a Moving AI map, or plain rows in which
/// `#` is a wall and `.` is floor. `def` may be null, for the defaults.
bp_result bp_world_from_text(const char *text, const struct bp_world_def *def, bp_world *world);

/// Makes a separate world in the same state, in which the same handles are valid.
bp_result bp_world_clone(bp_world world, bp_world *clone);

/// Frees a world and all that is in it, once calls on other threads have left it. Null is allowed.
bp_result bp_world_destroy(bp_world world);

/// Makes a world from a save or a baked level, on either ground: `bp_world_get` says which. Every
/// handle in it is as it was when saved.
bp_result bp_world_load(const uint8_t *bytes, uint64_t size, bp_world *world);

/// Lists the handles of one sort, such as the doors of a baked level.
bp_result bp_world_list(bp_world world,
                        bp_list list,
                        uint64_t *handles,
                        uint32_t capacity,
                        uint32_t *count);

/// All that a set believes about gates.
bp_result bp_beliefs_get_all(bp_world world,
                             bp_beliefs beliefs,
                             struct bp_belief *all,
                             uint32_t capacity,
                             uint32_t *count);

/// Takes the events that wait, oldest first. A small buffer is no error here: it is filled, and the
/// rest wait for the next call. Only a capacity of 0 is too small, and gives how many wait.
bp_result bp_world_poll_events(bp_world world,
                               struct bp_event *events,
                               uint32_t capacity,
                               uint32_t *count);

/// Begins what `bp_world_create` does, and leaves most of the work as so many `tasks` for the host's
/// own job system. The world comes out the same. `def` may be null, for the defaults.
bp_result bp_build_begin(const struct bp_terrain_def *terrain,
                         const struct bp_world_def *def,
                         bp_build *build,
                         uint32_t *tasks);

/// Runs one task. Tasks count from 0, and can run in any order and on any threads.
bp_result bp_build_run_task(bp_build build, uint32_t task);

/// Gives the world, first running any tasks that were left out. The build must still be destroyed.
bp_result bp_build_finish(bp_build build, bp_world *world);

/// Frees a build, finished or not. Null is allowed.
bp_result bp_build_destroy(bp_build build);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_agent_def_init(struct bp_agent_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_mesh_agent_def_init(struct bp_mesh_agent_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_order_def_init(struct bp_order_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_mesh_order_def_init(struct bp_mesh_order_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_draw_def_init(struct bp_draw_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_door_def_init(struct bp_door_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_mesh_door_def_init(struct bp_mesh_door_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_link_def_init(struct bp_link_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_mesh_link_def_init(struct bp_mesh_link_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_object_def_init(struct bp_object_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_mesh_object_def_init(struct bp_mesh_object_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_profile_def_init(struct bp_profile_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_mesh_def_init(struct bp_mesh_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_bake_def_init(struct bp_bake_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_area_def_init(struct bp_area_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_query_def_init(struct bp_query_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_mesh_query_def_init(struct bp_mesh_query_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_testbed_config_init(struct bp_testbed_config *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_testbed_def_init(struct bp_testbed_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_world_def_init(struct bp_world_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_mesh_world_def_init(struct bp_mesh_world_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_terrain_def_init(struct bp_terrain_def *def, uint32_t struct_size);

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
bp_result bp_class_def_init(struct bp_class_def *def, uint32_t struct_size);

/// The whole world, as bytes that are the same on every platform.
bp_result bp_world_save(bp_world world, uint8_t *bytes, uint64_t capacity, uint64_t *count);

/// A hash of the whole state. The same calls give the same hash on every platform, with any number
/// of threads, and across save and load.
bp_result bp_world_state_hash(bp_world world, uint64_t *hash);

/// A world's size, its time and its counts.
bp_result bp_world_get(bp_world world, struct bp_world_info *info);

/// Sets how many threads steps, batches and repairs may use. With 1, the default, the library has
/// none of its own. No result depends on it.
bp_result bp_world_set_threads(bp_world world, uint32_t threads);

/// Sets the most memory that the tables for obstacles and profiles may take. A loaded world has the
/// default, 32 MiB. No result depends on it.
bp_result bp_world_set_cache_bytes(bp_world world, uint64_t bytes);

/// Adds a way of moving. It gets a graph of its own, so it costs as much as building the world.
bp_result bp_class_add(bp_world world, const struct bp_class_def *def, bp_class *class_id);

/// A tile as it truly is, secret edits included.
bp_result bp_world_get_tile(bp_world world, int32_t x, int32_t y, struct bp_tile_info *info);

/// Every tile, row by row.
bp_result bp_world_get_tiles(bp_world world,
                             struct bp_tile_info *tiles,
                             uint32_t capacity,
                             uint32_t *count);

/// Changes the terrain with one repair, and everyone without fog then knows it. If one edit is
/// refused, none is made.
bp_result bp_world_edit(bp_world world, const struct bp_edit *edits, uint32_t count);

/// As `bp_world_edit`, but only those who see the tiles learn of it. The first such edit makes the
/// world keep a second copy of its level, as everyone else knows it.
bp_result bp_world_edit_secretly(bp_world world, const struct bp_edit *edits, uint32_t count);

/// Puts up, changes or takes down fences with one repair, and everyone without fog then knows it.
/// If one is refused, none is set.
bp_result bp_world_set_fences(bp_world world, const struct bp_fence *fences, uint32_t count);

/// The same, but only those who see the tiles on either side learn of it.
bp_result bp_world_set_fences_secretly(bp_world world,
                                       const struct bp_fence *fences,
                                       uint32_t count);

/// Every fence, row by row.
bp_result bp_world_get_fences(bp_world world,
                              struct bp_fence *fences,
                              uint32_t capacity,
                              uint32_t *count);

/// What stands between two tiles. Between any but neighbours on the map, nothing does.
bp_result bp_world_get_fence(bp_world world,
                             int32_t a_x,
                             int32_t a_y,
                             int32_t b_x,
                             int32_t b_y,
                             bp_fence_state *state);

/// The tile that holds a position in the host's coordinates.
bp_result bp_world_tile_at(bp_world world, float x, float y, struct bp_tile *tile);

/// The centre of a tile in the host's coordinates.
bp_result bp_world_position_of(bp_world world, int32_t x, int32_t y, struct bp_point *position);

/// Adds a door that is part of the level. Everyone knows at once that it is there and what its
/// rules are, but not whether it is open.
bp_result bp_door_add(bp_world world, const struct bp_door_def *def, bp_gate *gate);

/// Adds a door during play. For a dropped crate, make its `state` closed. For a character that has
/// not seen it, it changes nothing at all.
bp_result bp_obstacle_add(bp_world world, const struct bp_door_def *def, bp_gate *gate);

/// Adds a link. Everyone knows at once that it is there, but not whether it is open.
bp_result bp_link_add(bp_world world, const struct bp_link_def *def, bp_gate *gate);

/// Removes a door, an obstacle or a link. Everyone knows at once that a link is gone. A door or an
/// obstacle is believed in until its place is seen.
bp_result bp_gate_remove(bp_world world, bp_gate gate);

/// Opens a gate. Only those who perceive it find out.
bp_result bp_gate_open(bp_world world, bp_gate gate);

/// Closes a gate. Only those who perceive it find out.
bp_result bp_gate_close(bp_world world, bp_gate gate);

/// Sets the host's own 64 bits that events return for a gate.
bp_result bp_gate_set_data(bp_world world, bp_gate gate, uint64_t user_data);

/// The truth about a gate.
bp_result bp_gate_get(bp_world world, bp_gate gate, struct bp_gate_info *info);

/// A door's tiles, a link's two ends, or for a gate on edges the two tiles of each in turn.
bp_result bp_gate_get_tiles(bp_world world,
                            bp_gate gate,
                            struct bp_tile *tiles,
                            uint32_t capacity,
                            uint32_t *count);

/// Lays a key on a tile, where everyone knows it to be. A character picks it up by entering the
/// tile or planning on it, and it stays there for others. One key may lie on several tiles.
bp_result bp_key_place(bp_world world, bp_key key, int32_t x, int32_t y);

/// Takes a key away from wherever it lies. Those who hold it keep it.
bp_result bp_key_remove(bp_world world, bp_key key);

/// The keys that lie somewhere.
bp_result bp_world_get_keys(bp_world world,
                            struct bp_placed_key *keys,
                            uint32_t capacity,
                            uint32_t *count);

/// The path that a query asks for, as a body's start, corners and end in the host's coordinates. A
/// class with no body gets none. `plan` may be null, and is filled even if `points` is too small.
bp_result bp_query_plan_points(bp_world world,
                               const struct bp_query_def *query,
                               struct bp_plan *plan,
                               struct bp_point *points,
                               uint32_t capacity,
                               uint32_t *count);

/// Whether `bp_query_plan` would reach the goal. It is quicker, since it makes no path.
bp_result bp_query_can_reach(bp_world world, const struct bp_query_def *query, uint32_t *reachable);

/// The gates on the way, without the tiles in between: for a host that walks each leg itself.
/// `route` may be null, and is filled even if `crossings` is too small.
bp_result bp_query_route(bp_world world,
                         const struct bp_query_def *query,
                         struct bp_route *route,
                         struct bp_crossing *crossings,
                         uint32_t capacity,
                         uint32_t *count);

/// All tiles that the query's character can reach from its start for at most `cost`: a turn's
/// movement range, with the start. The query's goal and disposition are not used.
bp_result bp_query_range(bp_world world,
                         const struct bp_query_def *query,
                         float cost,
                         struct bp_reached *tiles,
                         uint32_t capacity,
                         uint32_t *count);

/// Every tile of the way that `bp_query_range` takes to the query's goal, or none if that is out of
/// range.
bp_result bp_query_range_path(bp_world world,
                              const struct bp_query_def *query,
                              float cost,
                              struct bp_tile *tiles,
                              uint32_t capacity,
                              uint32_t *count);

/// Whether the query's start and goal can see each other, past the terrain and the doors that its
/// character holds shut. The two tiles themselves may be opaque.
bp_result bp_query_line_of_sight(bp_world world,
                                 const struct bp_query_def *query,
                                 uint32_t *visible);

/// What the query's character pays for a straight step onto a tile, with its class, its profile and
/// the objects that it knows. Infinity off its ground. Doors and obstacles do not count.
bp_result bp_query_price(bp_world world,
                         const struct bp_query_def *query,
                         int32_t x,
                         int32_t y,
                         double *price);

/// Adds an agent, with no order. One with fog is refused if it has teammates without.
bp_result bp_agent_add(bp_world world, const struct bp_agent_def *def, bp_agent *agent);

/// Changes an agent to match `def`, keeping its order. Start from `bp_agent_get_def`. Another tile
/// warps it, and another belief set, or none, is as `bp_agent_set_beliefs`.
bp_result bp_agent_set(bp_world world, bp_agent agent, const struct bp_agent_def *def);

/// Removes an agent, and its belief set if that was made for it and nobody else uses it. Those who
/// chase it go on to where they last saw it.
bp_result bp_agent_remove(bp_world world, bp_agent agent);

/// Where an agent is, and how its order stands.
bp_result bp_agent_get(bp_world world, bp_agent agent, struct bp_agent_info *info);

/// Reads many agents in one call. `infos` has room for `count` items.
bp_result bp_agents_get(bp_world world,
                        const bp_agent *agents,
                        uint32_t count,
                        struct bp_agent_info *infos);

/// Reads the centres of many agents, in the host's coordinates. `positions` has room for `count`
/// items.
bp_result bp_agents_get_positions(bp_world world,
                                  const bp_agent *agents,
                                  uint32_t count,
                                  struct bp_point *positions);

/// Where to draw an agent between two ticks, in the host's coordinates: at a `phase` of 0 where it
/// was before the last tick, and at 1 where it is. One that the host moves is always where it is.
bp_result bp_agent_get_interpolated_position(bp_world world,
                                             bp_agent agent,
                                             float phase,
                                             struct bp_point *position);

/// An agent's last plan, whole, as it was made. `plan` may be null, and is filled even if `tiles`
/// is too small.
bp_result bp_agent_get_last_plan(bp_world world,
                                 bp_agent agent,
                                 bp_form form,
                                 struct bp_plan *plan,
                                 struct bp_tile *tiles,
                                 uint32_t capacity,
                                 uint32_t *count);

/// The gates that an agent still means to pass. `route` may be null, and is filled even if
/// `crossings` is too small.
bp_result bp_agent_get_remaining_route(bp_world world,
                                       bp_agent agent,
                                       struct bp_route *route,
                                       struct bp_crossing *crossings,
                                       uint32_t capacity,
                                       uint32_t *count);

/// The solid agent that takes up a tile, or null.
bp_result bp_world_get_occupant(bp_world world, int32_t x, int32_t y, bp_agent *agent);

/// The nearest tile to `tile`, by walking, on which an agent would meet no other solid one. To
/// spawn a solid agent in a crowd, add it as not solid, warp it there, and make it solid.
bp_result bp_agent_free_tile_near(bp_world world,
                                  bp_agent agent,
                                  int32_t x,
                                  int32_t y,
                                  struct bp_tile *free);

/// Puts an agent on a tile at once. It plans again from there.
bp_result bp_agent_warp(bp_world world, bp_agent agent, int32_t x, int32_t y);

/// Turns an agent to face along a direction. On tiles y grows downwards, and on a mesh it is z.
bp_result bp_agent_set_facing(bp_world world, bp_agent agent, float x, float y);

/// Makes an agent join the team that shares `beliefs`, bringing along what it knows. With null it
/// leaves its team, and keeps a copy of the team's beliefs.
bp_result bp_agent_set_beliefs(bp_world world, bp_agent agent, bp_beliefs beliefs);

/// Lets an agent perceive the truth about a gate, a hidden object or another agent now, wherever it
/// is: for a host with senses of its own. It reacts in the next step.
bp_result bp_agent_perceive(bp_world world, bp_agent agent, bp_topic topic);

/// Whether an agent perceives a tile from where it stands now: within its range and its cone, with
/// no wall or shut door in between.
bp_result bp_agent_sees(bp_world world, bp_agent agent, int32_t x, int32_t y, uint32_t *visible);

/// Whether it perceives another agent, which on a mesh is seen at its `seen_height`.
bp_result bp_agent_sees_agent(bp_world world, bp_agent agent, bp_agent other, uint32_t *visible);

/// Gives an agent an order, in place of its last. It plans in the next step. The order that it is
/// already carrying out changes nothing, so it can be given in every frame.
bp_result bp_agent_order(bp_world world, bp_agent agent, const struct bp_order_def *order);

/// Sends an agent to a tile: the plainest order.
bp_result bp_agent_go_to(bp_world world, bp_agent agent, int32_t x, int32_t y);

/// Lets an agent that waits for a plan look round and make it now, whatever the planning budget. So
/// its path can be read right after an order. It does nothing to any other agent.
bp_result bp_agent_plan_now(bp_world world, bp_agent agent);

/// The goal that brings an agent's centre to a position in the host's coordinates. Where a large
/// agent does not fit round the position, it is enough that its square covers it. The goal may lie
/// off the map.
bp_result bp_agent_goal_at(bp_world world, bp_agent agent, float x, float y, struct bp_tile *goal);

/// Whether an agent has arrived where an order to a tile would send it. To give that order again
/// would only make it arrive once more.
bp_result bp_agent_has_arrived(bp_world world,
                               bp_agent agent,
                               const struct bp_order_def *order,
                               uint32_t *arrived);

/// Takes an agent's order away. It is then idle.
bp_result bp_agent_stop(bp_world world, bp_agent agent);

/// Reports where the centre of an agent that the host moves is. Its waypoint advances, and if it
/// has strayed from its path it plans again in the next step.
bp_result bp_agent_set_position(bp_world world, bp_agent agent, float x, float y);

/// Where an agent should head now.
bp_result bp_agent_next_waypoint(bp_world world, bp_agent agent, struct bp_waypoint *waypoint);

/// Reads where many agents should head now. `waypoints` has room for `count` items.
bp_result bp_agents_next_waypoints(bp_world world,
                                   const bp_agent *agents,
                                   uint32_t count,
                                   struct bp_waypoint *waypoints);

/// Carries an agent that the host moves along its path for a time at its speed, and gives its
/// position. It stops short of a gate that turns out shut, and takes a link at once. `position` may
/// be null.
bp_result bp_agent_advance(bp_world world, bp_agent agent, float dt, struct bp_point *position);

/// Carries an agent that the host moves over one step or link of its path, and gives its tile: a
/// turn, in a game that has them. It opens a door that it can, and stays where it is if the way
/// turns out shut or it has no path. `bp_world_step` lets it perceive and plan. `tile` may be null.
bp_result bp_agent_step(bp_world world, bp_agent agent, struct bp_tile *tile);

/// Says how far a body that the host moves would like to go in a tick, on a mesh along x and z. The
/// wish holds until it is set again.
bp_result bp_agent_set_wished_velocity(bp_world world, bp_agent agent, float x, float y);

/// Reports that something which the world does not know of holds up such a body, or no longer does.
/// One that is walking becomes blocked, so a patrol or a search moves on.
bp_result bp_agent_set_held_up(bp_world world, bp_agent agent, uint32_t held_up);

/// How far the host may move such a body, as of the last step: as near to its wish as walls, other
/// bodies, its pace and its limits allow.
bp_result bp_agent_get_safe_velocity(bp_world world, bp_agent agent, struct bp_point *velocity);

/// Reads the safe velocities of many bodies. `velocities` has room for `count` items.
bp_result bp_agents_get_safe_velocities(bp_world world,
                                        const bp_agent *agents,
                                        uint32_t count,
                                        struct bp_point *velocities);

/// Lets an agent that waits at a gate go through.
bp_result bp_agent_resume(bp_world world, bp_agent agent);

/// Runs one tick: every agent perceives, plans if it must, and if it is stepped takes at most one
/// step. If a tick was begun with `bp_world_begin_step`, it finishes that.
bp_result bp_world_step(bp_world world);

/// Begins a tick whose work the host's own job system runs, split into at most `max_tasks` tasks at
/// a time, and gives how many there are now. Run each with `bp_world_run_task`, in any order and on
/// any threads, then call `bp_world_continue_step`, and repeat until that gives 0. Meanwhile the
/// world answers queries, and refuses changes.
bp_result bp_world_begin_step(bp_world world, uint32_t max_tasks, uint32_t *tasks);

/// Runs one task of the step that is under way, on any thread. Tasks count from 0.
bp_result bp_world_run_task(bp_world world, uint32_t task);

/// Commits the tasks' results, first running any that were left out. Gives how many tasks come
/// next, or 0 if the tick is over.
bp_result bp_world_continue_step(bp_world world, uint32_t *tasks);

/// Sets the clock that stamps beliefs, in the host's own unit: turns, or milliseconds. If it is set
/// back, later beliefs get the new time.
bp_result bp_world_set_clock(bp_world world, uint64_t time);

/// Makes the tick the clock again.
bp_result bp_world_reset_clock(bp_world world);

/// Sets how many expansions agents may spend on planning in one tick, or `BP_UNLIMITED` for no
/// limit. Those that do not fit wait their turn.
bp_result bp_world_set_plan_budget(bp_world world, uint64_t expansions);

/// Adds a belief set that knows nothing yet: for queries, or for a team to share.
bp_result bp_beliefs_add(bp_world world, bp_beliefs *beliefs);

/// Removes a belief set that no agent uses.
bp_result bp_beliefs_remove(bp_world world, bp_beliefs beliefs);

/// What a set believes about a gate.
bp_result bp_beliefs_get(bp_world world,
                         bp_beliefs beliefs,
                         bp_gate gate,
                         struct bp_belief *belief);

/// Where and when a set last saw a watched agent, or a hidden object that it still believes in.
bp_result bp_beliefs_last_seen(bp_world world,
                               bp_beliefs beliefs,
                               bp_topic topic,
                               struct bp_sighting *sighting);

/// The memory that a belief set takes, times included, in bytes.
bp_result bp_beliefs_get_bytes(bp_world world, bp_beliefs beliefs, uint64_t *bytes);

/// Lets a set perceive the truth about a gate, a hidden object or an agent now: for a host with
/// senses of its own. For an agent, `bp_agent_perceive` also lets it be surprised.
bp_result bp_beliefs_observe(bp_world world, bp_beliefs beliefs, bp_topic topic);

/// Plants a belief about a gate, true or false, as of now.
bp_result bp_beliefs_believe(bp_world world, bp_beliefs beliefs, bp_gate gate, bp_state state);

/// Plants a belief about a gate as of `time`, in place of whatever the set believed.
bp_result bp_beliefs_believe_as_of(bp_world world,
                                   bp_beliefs beliefs,
                                   bp_gate gate,
                                   bp_state state,
                                   uint64_t time);

/// Plants the belief, true or false, that an agent or a hidden object is at a tile now.
bp_result bp_beliefs_believe_at(bp_world world,
                                bp_beliefs beliefs,
                                bp_topic topic,
                                int32_t x,
                                int32_t y);

/// Drops the belief about a gate, a hidden object or an agent. On tiles, `BP_TOPIC_TERRAIN` drops
/// all that the set has seen of the map.
bp_result bp_beliefs_forget(bp_world world, bp_beliefs beliefs, bp_topic topic);

/// Drops the beliefs from before `time`.
bp_result bp_beliefs_forget_before(bp_world world, bp_beliefs beliefs, uint64_t time);

/// Drops every belief, and all that the set has seen of the map.
bp_result bp_beliefs_forget_all(bp_world world, bp_beliefs beliefs);

/// Makes a set's beliefs expire once they are older than `lifetime`, by the world's clock, or with
/// `BP_UNLIMITED` never. Gates that one of its agents has found shut during its order are spared.
bp_result bp_beliefs_set_lifetime(bp_world world, bp_beliefs beliefs, uint64_t lifetime);

/// One agent tells another all that it believes. Each belief keeps its time, and the newer wins.
/// Gives how many were taken on. `taken` may be null.
bp_result bp_agent_tell(bp_world world, bp_agent from, bp_agent to, uint32_t *taken);

/// As `bp_agent_tell`, but only about `topics`: gates, hidden objects and agents. `taken` may be
/// null.
bp_result bp_agent_tell_about(bp_world world,
                              bp_agent from,
                              bp_agent to,
                              const bp_topic *topics,
                              uint32_t count,
                              uint32_t *taken);

/// Passes all beliefs from one set to another, as `bp_agent_tell` does. `taken` may be null.
bp_result bp_beliefs_share(bp_world world, bp_beliefs from, bp_beliefs to, uint32_t *taken);

/// As `bp_beliefs_share`, but only about `topics`. `taken` may be null.
bp_result bp_beliefs_share_about(bp_world world,
                                 bp_beliefs from,
                                 bp_beliefs to,
                                 const bp_topic *topics,
                                 uint32_t count,
                                 uint32_t *taken);

/// One belief set as bytes, for this world or another on the same level.
bp_result bp_beliefs_save(bp_world world,
                          bp_beliefs beliefs,
                          uint8_t *bytes,
                          uint64_t capacity,
                          uint64_t *count);

/// Adds the belief set that `bp_beliefs_save` gave. Beliefs about gates, objects and agents that
/// this world does not have are left out.
bp_result bp_beliefs_load(bp_world world, const uint8_t *bytes, uint64_t size, bp_beliefs *beliefs);

/// Adds a belief set with fog. It knows only the terrain that its agents see or that it is shown,
/// and takes the rest for floor of `unseen_price`. Plain floor costs 1.
bp_result bp_beliefs_add_with_fog(bp_world world, float unseen_price, bp_beliefs *beliefs);

/// Puts a belief set under fog, so that it knows no terrain. One that has fog keeps its map, and
/// takes on the new price.
bp_result bp_beliefs_set_fog(bp_world world, bp_beliefs beliefs, float unseen_price);

/// Whether a belief set has fog.
bp_result bp_beliefs_has_fog(bp_world world, bp_beliefs beliefs, uint32_t *has_fog);

/// Shows a set the terrain as it now is, with its doors, links and keys, in the box that has these
/// two corners. It does not show whether a gate is open. The box may reach off the map.
bp_result bp_beliefs_reveal(bp_world world,
                            bp_beliefs beliefs,
                            int32_t from_x,
                            int32_t from_y,
                            int32_t to_x,
                            int32_t to_y);

/// The same for the whole map. For a set with fog it costs about as much as building the world.
bp_result bp_beliefs_reveal_all(bp_world world, bp_beliefs beliefs);

/// How many tiles a set knows to be floor.
bp_result bp_beliefs_get_explored_tiles(bp_world world, bp_beliefs beliefs, uint32_t *count);

/// A tile as a set remembers it.
bp_result bp_beliefs_get_tile(bp_world world,
                              bp_beliefs beliefs,
                              int32_t x,
                              int32_t y,
                              struct bp_known_tile *info);

/// Every tile as a set remembers it, row by row.
bp_result bp_beliefs_get_tiles(bp_world world,
                               bp_beliefs beliefs,
                               struct bp_known_tile *tiles,
                               uint32_t capacity,
                               uint32_t *count);

/// One byte for each tile, row by row, which makes a texture of a set's fog: 0 where it is
/// unexplored, 128 where it is explored, and 255 where it is in view.
bp_result bp_beliefs_get_fog_shades(bp_world world,
                                    bp_beliefs beliefs,
                                    uint8_t *shades,
                                    uint64_t capacity,
                                    uint64_t *count);

/// Shuts a door or an obstacle, and suspends the rule by which anyone opens it. It looks like any
/// shut door, so only those who try it find out. One who holds its key still opens it.
bp_result bp_gate_lock(bp_world world, bp_gate gate);

/// Gives a locked door its rule back. It stays shut, and nobody notices.
bp_result bp_gate_unlock(bp_world world, bp_gate gate);

/// Whether a set takes a door to be locked.
bp_result bp_beliefs_get_locked(bp_world world, bp_beliefs beliefs, bp_gate gate, uint32_t *locked);

/// Plants the belief, true or false, that a door is shut and locked, or that it is not locked.
bp_result bp_beliefs_believe_locked(bp_world world,
                                    bp_beliefs beliefs,
                                    bp_gate gate,
                                    uint32_t locked);

/// Makes a noise that carries `reach` far along the floor, where a shut door counts as 8 more. Each
/// hearer gets an event, and a sighting of `by` unless that is null. Gives how many heard it.
/// `hearers` may be null.
bp_result bp_world_noise(bp_world world,
                         int32_t x,
                         int32_t y,
                         float reach,
                         bp_agent by,
                         uint32_t *hearers);

/// Sets the share of their ranges within which others see an agent, from 0 to 1.
bp_result bp_agent_set_visibility(bp_world world, bp_agent agent, float visibility);

/// Where a set thinks that `quarry` may be by now, likeliest first. There are none until one of its
/// agents, whose chase has a `search`, has lost sight of it.
bp_result bp_beliefs_get_likely_places(bp_world world,
                                       bp_beliefs beliefs,
                                       bp_agent quarry,
                                       struct bp_likely_place *places,
                                       uint32_t capacity,
                                       uint32_t *count);

/// Sends an agent back to its last patrol, to the stop that it was making for.
bp_result bp_agent_resume_patrol(bp_world world, bp_agent agent);

/// Adds a smart object. It matters to the characters whose profiles list it.
bp_result bp_object_add(bp_world world, const struct bp_object_def *def, bp_object *object);

/// Changes everything about an object but whether it is hidden.
bp_result bp_object_set(bp_world world, bp_object object, const struct bp_object_def *def);

/// Moves an object. It no longer follows an agent that it was attached to.
bp_result bp_object_move(bp_world world, bp_object object, int32_t x, int32_t y);

/// Turns an object whose area is a cone to face along a direction.
bp_result bp_object_turn(bp_world world, bp_object object, float x, float y);

/// Makes an object move with an agent, or with null stay where it is.
bp_result bp_object_attach(bp_world world, bp_object object, bp_agent agent);

/// Removes an object. A hidden one is believed in until its place is seen.
bp_result bp_object_remove(bp_world world, bp_object object);

/// The truth about an object.
bp_result bp_object_get(bp_world world, bp_object object, struct bp_object_info *info);

/// Adds a profile. Any number of characters can share it.
bp_result bp_profile_add(bp_world world, const struct bp_profile_def *def, bp_profile *profile);

/// Replaces a profile's alpha and all of its layers.
bp_result bp_profile_set(bp_world world, bp_profile profile, const struct bp_profile_def *def);

/// Removes a profile. The agents that had it go on without one.
bp_result bp_profile_remove(bp_world world, bp_profile profile);

/// Sets how much influence counts against distance.
bp_result bp_profile_set_alpha(bp_world world, bp_profile profile, float alpha);

/// Adds an empty layer to a profile, and gives its place in the list. A positive weight repels.
/// `layer` may be null.
bp_result bp_profile_add_layer(bp_world world, bp_profile profile, float weight, uint32_t *layer);

/// Sets the weight of the layer at this place in the profile's list.
bp_result bp_profile_set_layer_weight(bp_world world,
                                      bp_profile profile,
                                      uint32_t layer,
                                      float weight);

/// Puts an object into a layer with this beta. A beta of 0 takes it out.
bp_result bp_profile_set_beta(bp_world world,
                              bp_profile profile,
                              uint32_t layer,
                              bp_object object,
                              float beta);

/// Chooses one move from the query's start, in bounded time, and learns from it. A `lookahead` of 1
/// is LRTA*, and more is LSS-LRTA*. Queries with the same goal and knowledge share what is learned.
bp_result bp_learn_move(bp_world world,
                        const struct bp_query_def *query,
                        uint32_t lookahead,
                        struct bp_learned_move *learned);

/// Makes such moves until the goal is reached, or found to be unreachable.
bp_result bp_learn_trial(bp_world world,
                         const struct bp_query_def *query,
                         uint32_t lookahead,
                         struct bp_learned_trial *trial);

/// For a moving target: carries what was learned for the query's goal over to another.
bp_result bp_world_move_learned_goal(bp_world world,
                                     const struct bp_query_def *query,
                                     int32_t x,
                                     int32_t y);

/// Drops all that real-time search has learned.
bp_result bp_world_clear_learned(bp_world world);

/// Which beliefs make the query's path differ from the one that the truth would give. This reads
/// the truth, so it is for debugging and for the player's eyes, not for decisions. `explanation`
/// may be null, and is filled even if `causes` is too small.
bp_result bp_query_explain(bp_world world,
                           const struct bp_query_def *query,
                           struct bp_explanation *explanation,
                           struct bp_cause *causes,
                           uint32_t capacity,
                           uint32_t *count);

/// The same for an agent's current order, from where it stands. If it has nowhere to go, both costs
/// are 0 and there are no causes. `explanation` may be null, and is filled even if `causes` is too
/// small.
bp_result bp_agent_explain(bp_world world,
                           bp_agent agent,
                           struct bp_explanation *explanation,
                           struct bp_cause *causes,
                           uint32_t capacity,
                           uint32_t *count);

/// A picture of the world as tagged shapes, back to front. `def` may be null.
bp_result bp_world_draw(bp_world world,
                        const struct bp_draw_def *def,
                        struct bp_shape *shapes,
                        uint32_t capacity,
                        uint32_t *count);

/// Every tile of the path between two tiles, under the truth. The count is 0 if there is none.
/// For a character's own view, see `bp_query_plan`.
bp_result bp_world_path(bp_world world,
                        int32_t from_x,
                        int32_t from_y,
                        int32_t to_x,
                        int32_t to_y,
                        struct bp_tile *tiles,
                        uint32_t capacity,
                        uint32_t *count);

/// Finds the path that `query` asks for. `plan` may be null, and is filled even if `tiles` is too
/// small. The count is 0 if there is no path.
bp_result bp_query_plan(bp_world world,
                        const struct bp_query_def *query,
                        struct bp_plan *plan,
                        struct bp_tile *tiles,
                        uint32_t capacity,
                        uint32_t *count);

/// Answers `query_count` queries, on the world's threads if it has any. `plans` has one entry for
/// each, and is filled even if `tiles` is too small. The paths follow each other in `tiles`, each
/// as long as its plan's `tile_count`.
bp_result bp_query_plan_batch(bp_world world,
                              const struct bp_query_def *queries,
                              uint32_t query_count,
                              struct bp_plan *plans,
                              struct bp_tile *tiles,
                              uint32_t capacity,
                              uint32_t *count);

/// The tile nearest to (x, y), in a straight line and within `radius` columns and rows, on which
/// the character of `query` could stand. (x, y) may lie off the map, and is the answer if none is
/// `found`. The query's start and goal are not used.
bp_result bp_query_nearest_walkable(bp_world world,
                                    const struct bp_query_def *query,
                                    int32_t x,
                                    int32_t y,
                                    uint32_t radius,
                                    struct bp_tile *tile,
                                    uint32_t *found);

/// Splits the influence on the query's path by layer and object, before prices are held within
/// their limits. The rest of the path's cost is the terrain's and the gates'.
bp_result bp_query_split_cost(bp_world world,
                              const struct bp_query_def *query,
                              struct bp_cost_share *shares,
                              uint32_t capacity,
                              uint32_t *count);

/// Prepares a search that gives what `bp_query_plan` does, a little at a time.
bp_result bp_search_start(bp_world world, const struct bp_query_def *query, bp_search *search);

/// Goes on for at most `budget` expansions, and says whether the answer is ready. If what the
/// search knows has changed meanwhile, it starts again, so its answer is right for the world as it
/// is then. So that it still ends, each restart after the second doubles the budgets.
bp_result bp_search_advance(bp_search search, uint64_t budget, uint32_t *done);

/// The answer of a search that is done, as `bp_query_plan` gives it.
bp_result bp_search_get_plan(bp_search search,
                             struct bp_plan *plan,
                             struct bp_tile *tiles,
                             uint32_t capacity,
                             uint32_t *count);

/// Frees a search, done or not, before or after its world. Null is allowed.
bp_result bp_search_destroy(bp_search search);

/// Sets the wished velocities of `count` bodies, on either ground. If one is refused, none is taken.
bp_result bp_agents_set_wished_velocities(bp_world world,
                                          const bp_agent *agents,
                                          uint32_t count,
                                          const struct bp_point *velocities);

/// Reads an agent as it is now, in the form that `bp_agent_set` takes. Pass `sizeof *def` as
/// `struct_size`. The keys that it holds go to `keys`, at which `def->keys` then points.
bp_result bp_agent_get_def(bp_world world,
                           bp_agent agent,
                           struct bp_agent_def *def,
                           uint32_t struct_size,
                           bp_key *keys,
                           uint32_t capacity,
                           uint32_t *count);

/// Adds an agent like `def` at each of `count` tiles, and writes their handles to `agents`. If one
/// is refused, none is added.
bp_result bp_agents_add(bp_world world,
                        const struct bp_agent_def *def,
                        const struct bp_tile *tiles,
                        uint32_t count,
                        bp_agent *agents);

/// As `bp_agent_get_interpolated_position`, for `count` agents, into as many `positions`.
bp_result bp_agents_get_interpolated_positions(bp_world world,
                                               const bp_agent *agents,
                                               uint32_t count,
                                               float phase,
                                               struct bp_point *positions);

/// The tiles of an agent's path that still lie ahead of it.
bp_result bp_agent_get_remaining_path(bp_world world,
                                      bp_agent agent,
                                      struct bp_tile *tiles,
                                      uint32_t capacity,
                                      uint32_t *count);

/// Reports the positions of `count` agents. If one is refused, none is taken.
bp_result bp_agents_set_positions(bp_world world,
                                  const bp_agent *agents,
                                  uint32_t count,
                                  const struct bp_point *positions);

/// Gives orders to `count` agents: `order_count` is 1 for the same order to all, or else `count`.
/// If one is refused, none is given.
bp_result bp_agents_order(bp_world world,
                          const bp_agent *agents,
                          uint32_t count,
                          const struct bp_order_def *orders,
                          uint32_t order_count);

/// The tiles whose fog or remembered terrain has changed since the last such call for this set.
/// The first call gives all that are explored, and so does the first on a world that was loaded
/// or cloned. If they do not fit, none is taken.
bp_result bp_beliefs_take_fog_changes(bp_world world,
                                      bp_beliefs beliefs,
                                      struct bp_known_tile *tiles,
                                      uint32_t capacity,
                                      uint32_t *count);

/// Reads a profile's alpha, which may be null, and the weight of each of its layers.
bp_result bp_profile_get(bp_world world,
                         bp_profile profile,
                         float *alpha,
                         float *weights,
                         uint32_t capacity,
                         uint32_t *count);

/// Lists the objects in a profile's layers.
bp_result bp_profile_get_members(bp_world world,
                                 bp_profile profile,
                                 struct bp_member *members,
                                 uint32_t capacity,
                                 uint32_t *count);

/// `bp_query_explain` in words, about `who`. What is not among the `names` gets a plain one.
bp_result bp_query_explain_text(bp_world world,
                                const struct bp_query_def *query,
                                const char *who,
                                const struct bp_topic_name *names,
                                uint32_t name_count,
                                char *text,
                                uint32_t capacity,
                                uint32_t *count);

/// `bp_agent_explain` in words, about `who`. What is not among the `names` gets a plain one.
bp_result bp_agent_explain_text(bp_world world,
                                bp_agent agent,
                                const char *who,
                                const struct bp_topic_name *names,
                                uint32_t name_count,
                                char *text,
                                uint32_t capacity,
                                uint32_t *count);

/// Makes a mesh from finished polygons. It welds repeated vertices, mends T-junctions and drops
/// slivers.
bp_result bp_mesh_create(const struct bp_mesh_def *def, bp_mesh *mesh);

/// Makes a flat mesh of all that lies within an outline and in no hole, `radius` or more from their
/// sides. `counts` has the number of corners of each of the outlines and then of the holes, and
/// `corners` has those corners in turn. A corner's `y` is the mesh's z.
bp_result bp_mesh_from_outlines(const struct bp_point *corners,
                                uint32_t corner_count,
                                const uint32_t *counts,
                                uint32_t outline_count,
                                uint32_t hole_count,
                                float radius,
                                bp_mesh *mesh);

/// Gives a mesh the level's own triangles, to block sight. `corners` has three places in `vertices`
/// for each. Worlds that were built before keep what they had.
bp_result bp_mesh_set_occluders(bp_mesh mesh,
                                const struct bp_point3 *vertices,
                                uint32_t vertex_count,
                                const uint32_t *corners,
                                uint32_t corner_count);

/// A mesh's size and bounds.
bp_result bp_mesh_get(bp_mesh mesh, struct bp_mesh_info *info);

/// How a door with this volume would sit on a mesh. It is advice, for an editor to warn by.
bp_result bp_mesh_fit(bp_mesh mesh, const struct bp_volume *volume, bp_fit *fit);

/// The corners of each polygon in turn. `bp_mesh_get_counts` says how many each has.
bp_result bp_mesh_get_corners(bp_mesh mesh,
                              struct bp_point3 *corners,
                              uint32_t capacity,
                              uint32_t *count);

/// The number of corners of each polygon.
bp_result bp_mesh_get_counts(bp_mesh mesh, uint32_t *counts, uint32_t capacity, uint32_t *count);

/// Frees a mesh. Worlds that were built from it go on. Null is allowed.
bp_result bp_mesh_destroy(bp_mesh mesh);

/// Reads a Polyanya `.mesh`, an OBJ or a glTF file, which it tells by their content. With `bake`,
/// the faces of the last two are a level to bake, and with null they are a finished mesh. `folder`
/// is where a glTF file's buffers lie, in UTF-8, or null if it holds them all. A library that was
/// built without the cargo feature `meshes`, or `bake`, gives `BP_ERROR_STATE`.
bp_result bp_mesh_read(const uint8_t *bytes,
                       uint64_t size,
                       const char *folder,
                       const struct bp_bake_def *bake,
                       bp_mesh *mesh);

/// Bakes a mesh from a level's faces, which then block sight on it. Of `level`, only the vertices,
/// the corners and the counts are used. A face runs counter-clockwise seen from its front. `bake`
/// may be null, for the defaults. A library that was built without the cargo feature `bake` gives
/// `BP_ERROR_STATE`.
bp_result bp_mesh_bake(const struct bp_mesh_def *level,
                       const struct bp_bake_def *bake,
                       bp_mesh *mesh);

/// Builds a world on a copy of a mesh. `def` may be null, for the defaults.
bp_result bp_mesh_world_create(bp_mesh mesh, const struct bp_mesh_world_def *def, bp_world *world);

/// A copy of a world's mesh as it is now, for the caller to destroy.
bp_result bp_mesh_world_get_mesh(bp_world world, bp_mesh *mesh);

/// Replaces the part of a world's mesh that lies within a volume by that part of `mesh`, which must
/// reach the volume's outline. A null `mesh` digs a hole. Everyone knows of it at once.
bp_result bp_mesh_world_replace(bp_world world, const struct bp_volume *volume, bp_mesh mesh);

/// Adds a door that is part of the level. Everyone knows at once that it is there and what its
/// rules are, but not whether it is open.
bp_result bp_mesh_door_add(bp_world world, const struct bp_mesh_door_def *def, bp_gate *gate);

/// Adds a door during play. For a dropped crate, make its `state` closed. For a character that has
/// not seen it, it changes nothing at all.
bp_result bp_mesh_obstacle_add(bp_world world, const struct bp_mesh_door_def *def, bp_gate *gate);

/// Adds a link. Everyone knows at once that it is there, but not whether it is open.
bp_result bp_mesh_link_add(bp_world world, const struct bp_mesh_link_def *def, bp_gate *gate);

/// The truth about a gate.
bp_result bp_mesh_gate_get(bp_world world, bp_gate gate, struct bp_mesh_gate_info *info);

/// A link's two ends, or the corners of a door's outline, at its lowest height or else at 0.
bp_result bp_mesh_gate_get_points(bp_world world,
                                  bp_gate gate,
                                  struct bp_point3 *points,
                                  uint32_t capacity,
                                  uint32_t *count);

/// Lays a key at a point, where everyone knows it to be. A character picks it up by walking there,
/// and it stays there for others. One key may lie on several points.
bp_result bp_mesh_key_place(bp_world world, bp_key key, float x, float y, float z);

/// The keys that lie somewhere.
bp_result bp_mesh_world_get_keys(bp_world world,
                                 struct bp_mesh_placed_key *keys,
                                 uint32_t capacity,
                                 uint32_t *count);

/// Whether `bp_mesh_query_plan` would reach the goal. It is quicker, since it makes no path.
bp_result bp_mesh_query_can_reach(bp_world world,
                                  const struct bp_mesh_query_def *query,
                                  uint32_t *reachable);

/// The gates on the way, without the corners in between: for a host that walks each leg itself.
/// `route` may be null, and is filled even if `crossings` is too small.
bp_result bp_mesh_query_route(bp_world world,
                              const struct bp_mesh_query_def *query,
                              struct bp_mesh_route *route,
                              struct bp_mesh_crossing *crossings,
                              uint32_t capacity,
                              uint32_t *count);

/// All that the query's character can reach from its start for at most `cost`, as triangles to
/// draw: three corners for each. The query's goal and disposition are not used.
bp_result bp_mesh_query_range(bp_world world,
                              const struct bp_mesh_query_def *query,
                              float cost,
                              struct bp_point3 *corners,
                              uint32_t capacity,
                              uint32_t *count);

/// Every corner of the way that `bp_mesh_query_range` takes to the query's goal, or none if that is
/// out of range.
bp_result bp_mesh_query_range_path(bp_world world,
                                   const struct bp_mesh_query_def *query,
                                   float cost,
                                   struct bp_point3 *points,
                                   uint32_t capacity,
                                   uint32_t *count);

/// Whether the query's start and goal can see each other, past the terrain and the doors that its
/// character holds shut. The points are taken as they are given: from eye to eye.
bp_result bp_mesh_query_line_of_sight(bp_world world,
                                      const struct bp_mesh_query_def *query,
                                      uint32_t *visible);

/// What the query's character pays for a unit of length at a point, with its class, its profile and
/// the objects that it knows. Infinity off its ground. Doors and obstacles do not count.
bp_result bp_mesh_query_price(bp_world world,
                              const struct bp_mesh_query_def *query,
                              float x,
                              float y,
                              float z,
                              double *price);

/// Adds an agent, with no order. One with fog is refused if it has teammates without.
bp_result bp_mesh_agent_add(bp_world world, const struct bp_mesh_agent_def *def, bp_agent *agent);

/// Changes an agent to match `def`, keeping its order. Start from `bp_mesh_agent_get_def`. Another
/// point warps it, and another belief set, or none, is as `bp_agent_set_beliefs`.
bp_result bp_mesh_agent_set(bp_world world, bp_agent agent, const struct bp_mesh_agent_def *def);

/// Where an agent is, and how its order stands.
bp_result bp_mesh_agent_get(bp_world world, bp_agent agent, struct bp_mesh_agent_info *info);

/// Reads many agents in one call. `infos` has room for `count` items.
bp_result bp_mesh_agents_get(bp_world world,
                             const bp_agent *agents,
                             uint32_t count,
                             struct bp_mesh_agent_info *infos);

/// Reads where many agents are. `positions` has room for `count` items.
bp_result bp_mesh_agents_get_positions(bp_world world,
                                       const bp_agent *agents,
                                       uint32_t count,
                                       struct bp_point3 *positions);

/// Where to draw an agent between two ticks: at a `phase` of 0 where it was before the last tick,
/// and at 1 where it is. One that the host moves is always where it is.
bp_result bp_mesh_agent_get_interpolated_position(bp_world world,
                                                  bp_agent agent,
                                                  float phase,
                                                  struct bp_point3 *position);

/// An agent's last plan, whole, as it was made. `plan` may be null, and is filled even if `points`
/// is too small.
bp_result bp_mesh_agent_get_last_plan(bp_world world,
                                      bp_agent agent,
                                      struct bp_mesh_plan *plan,
                                      struct bp_point3 *points,
                                      uint32_t capacity,
                                      uint32_t *count);

/// The gates that an agent still means to pass. `route` may be null, and is filled even if
/// `crossings` is too small.
bp_result bp_mesh_agent_get_remaining_route(bp_world world,
                                            bp_agent agent,
                                            struct bp_mesh_route *route,
                                            struct bp_mesh_crossing *crossings,
                                            uint32_t capacity,
                                            uint32_t *count);

/// Puts an agent at a point at once. It plans again from there.
bp_result bp_mesh_agent_warp(bp_world world, bp_agent agent, float x, float y, float z);

/// Whether an agent perceives a point from where it stands now: within its range and its cone, with
/// no wall or shut door in between.
bp_result bp_mesh_agent_sees(bp_world world,
                             bp_agent agent,
                             float x,
                             float y,
                             float z,
                             uint32_t *visible);

/// Gives an agent an order, in place of its last. It plans in the next step. The order that it is
/// already carrying out changes nothing, so it can be given in every frame.
bp_result bp_mesh_agent_order(bp_world world,
                              bp_agent agent,
                              const struct bp_mesh_order_def *order);

/// Sends an agent to a point: the plainest order.
bp_result bp_mesh_agent_go_to(bp_world world, bp_agent agent, float x, float y, float z);

/// Whether an agent has arrived where an order to a point would send it. To give that order again
/// would only make it arrive once more.
bp_result bp_mesh_agent_has_arrived(bp_world world,
                                    bp_agent agent,
                                    const struct bp_mesh_order_def *order,
                                    uint32_t *arrived);

/// Reports where an agent that the host moves is. Its waypoint advances, and if it has strayed from
/// its path it plans again in the next step.
bp_result bp_mesh_agent_set_position(bp_world world, bp_agent agent, float x, float y, float z);

/// Where an agent should head now.
bp_result bp_mesh_agent_next_waypoint(bp_world world,
                                      bp_agent agent,
                                      struct bp_mesh_waypoint *waypoint);

/// Reads where many agents should head now. `waypoints` has room for `count` items.
bp_result bp_mesh_agents_next_waypoints(bp_world world,
                                        const bp_agent *agents,
                                        uint32_t count,
                                        struct bp_mesh_waypoint *waypoints);

/// Carries an agent that the host moves along its path for a time at its speed, and gives its
/// position. It stops short of a gate that turns out shut, and takes a link at once. `position` may
/// be null.
bp_result bp_mesh_agent_advance(bp_world world,
                                bp_agent agent,
                                float dt,
                                struct bp_point3 *position);

/// Carries an agent that the host moves over one step or link of its path, and gives its point: a
/// turn, in a game that has them. It opens a door that it can, and stays where it is if the way
/// turns out shut or it has no path. `bp_world_step` lets it perceive and plan. `point` may be
/// null.
bp_result bp_mesh_agent_step(bp_world world, bp_agent agent, struct bp_point3 *point);

/// Where and when a set last saw a watched agent, or a hidden object that it still believes in.
bp_result bp_mesh_beliefs_last_seen(bp_world world,
                                    bp_beliefs beliefs,
                                    bp_topic topic,
                                    struct bp_mesh_sighting *sighting);

/// Plants the belief, true or false, that an agent or a hidden object is at a point now.
bp_result bp_mesh_beliefs_believe_at(bp_world world,
                                     bp_beliefs beliefs,
                                     bp_topic topic,
                                     float x,
                                     float y,
                                     float z);

/// Makes a noise that carries `reach` far along the floor, where a shut door counts as 8 more. Each
/// hearer gets an event, and a sighting of `by` unless that is null. Gives how many heard it.
/// `hearers` may be null.
bp_result bp_mesh_world_noise(bp_world world,
                              float x,
                              float y,
                              float z,
                              float reach,
                              bp_agent by,
                              uint32_t *hearers);

/// Where a set thinks that `quarry` may be by now, likeliest first. There are none until one of its
/// agents, whose chase has a `search`, has lost sight of it.
bp_result bp_mesh_beliefs_get_likely_places(bp_world world,
                                            bp_beliefs beliefs,
                                            bp_agent quarry,
                                            struct bp_mesh_likely_place *places,
                                            uint32_t capacity,
                                            uint32_t *count);

/// Adds a smart object. It matters to the characters whose profiles list it.
bp_result bp_mesh_object_add(bp_world world,
                             const struct bp_mesh_object_def *def,
                             bp_object *object);

/// Changes everything about an object but whether it is hidden.
bp_result bp_mesh_object_set(bp_world world,
                             bp_object object,
                             const struct bp_mesh_object_def *def);

/// Moves an object. It no longer follows an agent that it was attached to.
bp_result bp_mesh_object_move(bp_world world, bp_object object, float x, float y, float z);

/// The truth about an object.
bp_result bp_mesh_object_get(bp_world world, bp_object object, struct bp_mesh_object_info *info);

/// Which beliefs make the query's path differ from the one that the truth would give. This reads
/// the truth, so it is for debugging and for the player's eyes, not for decisions. `explanation`
/// may be null, and is filled even if `causes` is too small.
bp_result bp_mesh_query_explain(bp_world world,
                                const struct bp_mesh_query_def *query,
                                struct bp_mesh_explanation *explanation,
                                struct bp_mesh_cause *causes,
                                uint32_t capacity,
                                uint32_t *count);

/// The same for an agent's current order, from where it stands. If it has nowhere to go, both costs
/// are 0 and there are no causes. `explanation` may be null, and is filled even if `causes` is too
/// small.
bp_result bp_mesh_agent_explain(bp_world world,
                                bp_agent agent,
                                struct bp_mesh_explanation *explanation,
                                struct bp_mesh_cause *causes,
                                uint32_t capacity,
                                uint32_t *count);

/// A picture of the world as tagged shapes, back to front. `def` may be null.
bp_result bp_mesh_world_draw(bp_world world,
                             const struct bp_draw_def *def,
                             struct bp_mesh_shape *shapes,
                             uint32_t capacity,
                             uint32_t *count);

/// The point of the mesh that a point stands for, unless it is farther off than the snap distance.
/// A point in the air belongs to the floor under it. If there is none, `found` is 0, and so is
/// `nearest`.
bp_result bp_mesh_world_nearest_point(bp_world world,
                                      float x,
                                      float y,
                                      float z,
                                      struct bp_point3 *nearest,
                                      uint32_t *found);

/// The height of the floor that a point stands for. If it is too far off for that, it is the height
/// of the nearest floor straight above or below. If there is none, `found` is 0, and so is
/// `height`.
bp_result bp_mesh_world_height_at(bp_world world,
                                  float x,
                                  float y,
                                  float z,
                                  float *height,
                                  uint32_t *found);

/// The point nearest to a point, within `radius`, on which the query's character could stand. The
/// query's start and goal are not used. If there is none, `found` is 0, and so is `nearest`.
bp_result bp_mesh_query_nearest_walkable(bp_world world,
                                         const struct bp_mesh_query_def *query,
                                         float x,
                                         float y,
                                         float z,
                                         float radius,
                                         struct bp_point3 *nearest,
                                         uint32_t *found);

/// The path that a query asks for, with one more point wherever the slope changes. A line through
/// these follows the ground, over a bridge or up a stair.
bp_result bp_mesh_query_drape(bp_world world,
                              const struct bp_mesh_query_def *query,
                              struct bp_point3 *points,
                              uint32_t capacity,
                              uint32_t *count);

/// Walks straight along the mesh from the query's start towards its goal, until the mesh ends, its
/// class is barred, or a door is in the way that it takes to be shut and cannot open.
bp_result bp_mesh_query_raycast(bp_world world,
                                const struct bp_mesh_query_def *query,
                                struct bp_ray_hit *hit);

/// A point that the query's character can reach from its start for at most `cost`, which may be
/// infinite. The same `seed` gives the same point. The query's goal is not used. If there is none,
/// `found` is 0, and so is `point`.
bp_result bp_mesh_query_random_point(bp_world world,
                                     const struct bp_mesh_query_def *query,
                                     float cost,
                                     uint64_t seed,
                                     struct bp_point3 *point,
                                     uint32_t *found);

/// Gives the ground within a volume a price, a kind or both. Everyone knows of it at once.
bp_result bp_mesh_area_add(bp_world world, const struct bp_area_def *def, bp_priced_area *area);

/// Removes a priced area.
bp_result bp_mesh_area_remove(bp_world world, bp_priced_area area);

/// An area's price, kind and heights.
bp_result bp_mesh_area_get(bp_world world, bp_priced_area area, struct bp_area_info *info);

/// The corners of an area's outline, at its lowest height or else at 0.
bp_result bp_mesh_area_get_points(bp_world world,
                                  bp_priced_area area,
                                  struct bp_point3 *points,
                                  uint32_t capacity,
                                  uint32_t *count);

/// The corners of the path between two points, under the truth, with its start and its end. The
/// count is 0 if there is none. For a character's own view, see `bp_mesh_query_plan`.
bp_result bp_mesh_world_path(bp_world world,
                             float from_x,
                             float from_y,
                             float from_z,
                             float to_x,
                             float to_y,
                             float to_z,
                             struct bp_point3 *points,
                             uint32_t capacity,
                             uint32_t *count);

/// Finds the path that `query` asks for. `plan` may be null, and is filled even if `points` is too
/// small. The count is 0 if there is no path.
bp_result bp_mesh_query_plan(bp_world world,
                             const struct bp_mesh_query_def *query,
                             struct bp_mesh_plan *plan,
                             struct bp_point3 *points,
                             uint32_t capacity,
                             uint32_t *count);

/// Answers `query_count` queries, on the world's threads if it has any. `plans` has one entry for
/// each, and is filled even if `points` is too small. The paths follow each other in `points`, each
/// as long as its plan's `point_count`.
bp_result bp_mesh_query_plan_batch(bp_world world,
                                   const struct bp_mesh_query_def *queries,
                                   uint32_t query_count,
                                   struct bp_mesh_plan *plans,
                                   struct bp_point3 *points,
                                   uint32_t capacity,
                                   uint32_t *count);

/// Splits the influence on the query's path by layer and object, before prices are held within
/// their limits. The rest of the path's cost is the terrain's and the gates'.
bp_result bp_mesh_query_split_cost(bp_world world,
                                   const struct bp_mesh_query_def *query,
                                   struct bp_cost_share *shares,
                                   uint32_t capacity,
                                   uint32_t *count);

/// Prepares a search that gives what `bp_mesh_query_plan` does, a little at a time.
bp_result bp_mesh_search_start(bp_world world,
                               const struct bp_mesh_query_def *query,
                               bp_mesh_search *search);

/// Goes on for at most `budget` expansions, and says whether the answer is ready. If what the
/// search knows has changed meanwhile, it starts again, so its answer is right for the world as it
/// is then. So that it still ends, each restart after the second doubles the budgets.
bp_result bp_mesh_search_advance(bp_mesh_search search, uint64_t budget, uint32_t *done);

/// The answer of a search that is done, as `bp_mesh_query_plan` gives it.
bp_result bp_mesh_search_get_plan(bp_mesh_search search,
                                  struct bp_mesh_plan *plan,
                                  struct bp_point3 *points,
                                  uint32_t capacity,
                                  uint32_t *count);

/// Frees a search, done or not, before or after its world. Null is allowed.
bp_result bp_mesh_search_destroy(bp_mesh_search search);

/// Reads an agent as it is now, in the form that `bp_mesh_agent_set` takes. Pass `sizeof *def` as
/// `struct_size`. The keys that it holds go to `keys`, at which `def->keys` then points.
bp_result bp_mesh_agent_get_def(bp_world world,
                                bp_agent agent,
                                struct bp_mesh_agent_def *def,
                                uint32_t struct_size,
                                bp_key *keys,
                                uint32_t capacity,
                                uint32_t *count);

/// Adds an agent like `def` at each of `count` points, and writes their handles to `agents`. If one
/// is refused, none is added.
bp_result bp_mesh_agents_add(bp_world world,
                             const struct bp_mesh_agent_def *def,
                             const struct bp_point3 *points,
                             uint32_t count,
                             bp_agent *agents);

/// As `bp_mesh_agent_get_interpolated_position`, for `count` agents, into as many `positions`.
bp_result bp_mesh_agents_get_interpolated_positions(bp_world world,
                                                    const bp_agent *agents,
                                                    uint32_t count,
                                                    float phase,
                                                    struct bp_point3 *positions);

/// The points of an agent's path that still lie ahead of it.
bp_result bp_mesh_agent_get_remaining_path(bp_world world,
                                           bp_agent agent,
                                           struct bp_point3 *points,
                                           uint32_t capacity,
                                           uint32_t *count);

/// Reports the positions of `count` agents. If one is refused, none is taken.
bp_result bp_mesh_agents_set_positions(bp_world world,
                                       const bp_agent *agents,
                                       uint32_t count,
                                       const struct bp_point3 *positions);

/// Gives orders to `count` agents: `order_count` is 1 for the same order to all, or else `count`.
/// If one is refused, none is given.
bp_result bp_mesh_agents_order(bp_world world,
                               const bp_agent *agents,
                               uint32_t count,
                               const struct bp_mesh_order_def *orders,
                               uint32_t order_count);

/// Takes the events that wait, oldest first. A small buffer is no error here: it is filled, and the
/// rest wait for the next call. Only a capacity of 0 is too small, and gives how many wait.
bp_result bp_mesh_world_poll_events(bp_world world,
                                    struct bp_mesh_event *events,
                                    uint32_t capacity,
                                    uint32_t *count);

/// `bp_mesh_query_explain` in words, about `who`. What is not among the `names` gets a plain one.
bp_result bp_mesh_query_explain_text(bp_world world,
                                     const struct bp_mesh_query_def *query,
                                     const char *who,
                                     const struct bp_topic_name *names,
                                     uint32_t name_count,
                                     char *text,
                                     uint32_t capacity,
                                     uint32_t *count);

/// `bp_mesh_agent_explain` in words, about `who`. What is not among the `names` gets a plain one.
bp_result bp_mesh_agent_explain_text(bp_world world,
                                     bp_agent agent,
                                     const char *who,
                                     const struct bp_topic_name *names,
                                     uint32_t name_count,
                                     char *text,
                                     uint32_t capacity,
                                     uint32_t *count);

/// Gives the `point` of the map under the position (x, y, z). Its `z` is the height over the map,
/// in the engine's units.
bp_result bp_space_to_map(const struct bp_space *space,
                          float x,
                          float y,
                          float z,
                          struct bp_point3 *point);

/// Gives the `position` of the map's point (x, y), at a `height`. It undoes `bp_space_to_map`.
bp_result bp_space_to_engine(const struct bp_space *space,
                             float x,
                             float y,
                             float height,
                             struct bp_point3 *position);

/// The tiles under a box, row by row, for a door or an obstacle. A tile that it only grazes is left
/// out, but a box however thin covers an unbroken line of tiles, so a turned door leaves no gap.
bp_result bp_space_footprint(const struct bp_space *space,
                             const struct bp_cuboid *cuboid,
                             struct bp_tile *tiles,
                             uint32_t capacity,
                             uint32_t *count);

/// Begins to survey the `width` by `height` tiles from (x, y), for a body that is `body` tiles wide.
/// A tile is a wall if a collider touches the body in its middle, and an edge is a fence if one
/// touches it on its way across. A round body slides, so colliders may push it `slack` tiles aside:
/// usually 0.125, and 0 for a square one. To follow a change, survey three more tiles on each side
/// of it, and take the results for two more.
bp_result bp_survey_create(const struct bp_space *space,
                           int32_t x,
                           int32_t y,
                           uint32_t width,
                           uint32_t height,
                           float body,
                           float slack,
                           bp_survey *survey);

/// Takes tiles for walls, whatever the colliders say.
bp_result bp_survey_add_walls(bp_survey survey, const struct bp_tile *tiles, uint32_t count);

/// Adds `count` lines in the engine's space, each grown by `radius`. `ends` holds two positions for
/// each, and a line with the same two is a disc. If `solid`, they form closed rings whose insides
/// count too, and a ring inside another is a hole.
bp_result bp_survey_add_lines(bp_survey survey,
                              const struct bp_point3 *ends,
                              uint32_t count,
                              float radius,
                              uint32_t solid);

/// Gives the next `probe` to try with the engine's physics, if one is `left`. It is flat, and the
/// host adds the heights that its characters fill. Large ones come first, so open ground needs few.
bp_result bp_survey_probe(bp_survey survey, struct bp_cuboid *probe, uint32_t *left);

/// Says what is at the present probe. With none left, it does nothing.
bp_result bp_survey_answer(bp_survey survey, bp_contact contact);

/// The walls that have been found, row by row.
bp_result bp_survey_get_walls(bp_survey survey,
                              struct bp_tile *tiles,
                              uint32_t capacity,
                              uint32_t *count);

/// The fences that have been found, row by row. Each has floor on both sides. A transparent one
/// only keeps diagonal steps off a post at its end.
bp_result bp_survey_get_fences(bp_survey survey,
                               struct bp_fence *fences,
                               uint32_t capacity,
                               uint32_t *count);

/// Frees a survey. Null is allowed.
bp_result bp_survey_destroy(bp_survey survey);

/// Fills `def` with one of the paper's configurations. `index` is below `BP_TESTBED_PAPER_CONFIGS`.
bp_result bp_testbed_config_from_paper(uint32_t index,
                                       struct bp_testbed_config *def,
                                       uint32_t struct_size);

/// Fills `def` from `size` bytes in the original testbed's file format. `def->name` then points to
/// `name`, so keep that for as long as the def.
bp_result bp_testbed_config_from_text(const char *name,
                                      const char *text,
                                      uint64_t size,
                                      struct bp_testbed_config *def,
                                      uint32_t struct_size);

/// Sets up the experiment, with its first request made. `def` may be null, for the built-in maps
/// and the paper's configurations.
bp_result bp_testbed_create(const struct bp_testbed_def *def, bp_testbed *testbed);

/// Frees a testbed. Null is allowed.
bp_result bp_testbed_destroy(bp_testbed testbed);

/// Advances the experiment. Whatever has ended stays in view until the next call.
bp_result bp_testbed_step(bp_testbed testbed, bp_testbed_until until, bp_testbed_outcome *step);

/// Reads the experiment's progress.
bp_result bp_testbed_get(bp_testbed testbed, struct bp_testbed_info *info);

/// Makes a copy of this run's world as it is now, for its regions and anything else. Destroy it
/// with `bp_world_destroy`.
bp_result bp_testbed_clone_world(bp_testbed testbed, bp_world *world);

/// The character's path or route, which is empty if it has no plan, or the gate graph.
bp_result bp_testbed_get_tiles(bp_testbed testbed,
                               bp_testbed_trace trace,
                               struct bp_tile *tiles,
                               uint32_t capacity,
                               uint32_t *count);

/// Every gate, in the same order throughout a map's runs.
bp_result bp_testbed_get_gates(bp_testbed testbed,
                               struct bp_testbed_gate *gates,
                               uint32_t capacity,
                               uint32_t *count);

/// Paints all of the original's screen but its text: regions, believed gates, the route, the path,
/// both progress bars, and if asked the `graph`. `pixels` has `size` bytes, which must be
/// `width * height * 4`: RGBA, top row first.
bp_result bp_testbed_paint(bp_testbed testbed,
                           uint32_t width,
                           uint32_t height,
                           uint32_t graph,
                           uint8_t *pixels,
                           uint64_t size);

/// One of the experiment's texts.
bp_result bp_testbed_get_text(bp_testbed testbed,
                              bp_testbed_text which,
                              uint32_t index,
                              char *text,
                              uint32_t capacity,
                              uint32_t *count);

/// The measures of a run that has ended. Runs count from 0.
bp_result bp_testbed_get_summary(bp_testbed testbed,
                                 uint32_t run,
                                 struct bp_testbed_summary *summary);

/// Measures believability on one map under one configuration, each by its number. It takes several
/// times as long as a run, and leaves the experiment where it is.
bp_result bp_testbed_measure(bp_testbed testbed,
                             uint32_t map,
                             uint32_t config,
                             struct bp_testbed_believability *believability);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* BELIEFPATH_H */
