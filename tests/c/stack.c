/* How much of the host's stack the library takes. A fiber may have only 64 KB.
 *
 * With MEASURE_STACK each test runs on a stack that is filled with a pattern, and fails if it has
 * overwritten too much of that. Only a release build outside valgrind and the sanitizers can be
 * measured. Without it, the tests only make their calls. */

#define _POSIX_C_SOURCE 200112L

/* The busy scenario, whose variables the other tests use too. Its `main` has no `return`. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wreturn-type"
#define main busy_main
#include "busy.c"
#undef main
#pragma GCC diagnostic pop

/* The most that a test may take. */
enum { MOST_KB = 60 };

#ifdef MEASURE_STACK
#include <pthread.h>

enum { STACK_BYTES = 1024 * 1024, PATTERN = 0xa7 };

static void (*measured)(void);

static void *call_measured(void *unused) {
    measured();
    return unused;
}

/* The figure includes the few KB that the system keeps at the top of a thread's stack. */
static void measure(void (*test)(void), const char *name) {
    void *stack;
    pthread_attr_t settings;
    pthread_t thread;
    CHECK(posix_memalign(&stack, 65536, STACK_BYTES) == 0);
    memset(stack, PATTERN, STACK_BYTES);
    measured = test;
    CHECK(pthread_attr_init(&settings) == 0);
    CHECK(pthread_attr_setstack(&settings, stack, STACK_BYTES) == 0);
    CHECK(pthread_create(&thread, &settings, call_measured, NULL) == 0);
    CHECK(pthread_join(thread, NULL) == 0);
    CHECK(pthread_attr_destroy(&settings) == 0);
    size_t used = STACK_BYTES;
    for (const uint8_t *byte = stack; used > 0 && *byte == PATTERN; byte++) used--;
    free(stack);
    double kb = (double)used / 1024;
    printf("%s %s: %s, in %.1f KB\n", kb <= MOST_KB ? "ok" : "failed", __FILE__, name, kb);
    CHECK(kb <= MOST_KB);
}

#define RUN_MEASURED(test) measure(test, #test)
#else
#define RUN_MEASURED(test) RUN(test)
#endif

enum { SIDE = 80, ROOM = 10 };

/* The middle of the room that is `column` from the left and `row` from the top. */
static bp_tile room(int32_t column, int32_t row) {
    return tile(ROOM * column + 4, ROOM * row + 4);
}

/* Rooms with a gap of two tiles in each wall, and rough prices in the lower half. */
static void build_the_house(bp_partition partition) {
    static float prices[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            int across = x % ROOM, down = y % ROOM;
            int is_wall = (across == 9 && down / 2 != 2) || (down == 9 && across / 2 != 2);
            prices[y][x] = is_wall ? INFINITY : y < SIDE / 2 ? 1 : (float)(1 + (x * x + y * 7) % 5);
        }
    }
    DEF(bp_terrain_def, terrain);
    terrain.width = terrain.height = SIDE, terrain.prices = &prices[0][0];
    DEF(bp_world_def, def);
    def.partition = partition;
    OK(bp_world_create(&terrain, &def, &world));
}

/* The house with a locked door, its key, a link, crates, a wide class and a fire to fear. */
static void furnish_the_house(void) {
    build_the_house(BP_PARTITION_SECTORS);
    bp_gate gate;
    const bp_tile gaps[] = {{69, 74}, {69, 75}, {74, 69}, {75, 69}};
    bp_door_def door = door_on(gaps, COUNT(gaps), BP_STATE_CLOSED);
    door.key = KEY;
    OK(bp_door_add(world, &door, &vault));
    OK(bp_key_place(world, KEY, 64, 4));
    DEF(bp_link_def, link);
    link.from = room(1, 1), link.to = room(2, 5);
    OK(bp_link_add(world, &link, &gate));
    for (int32_t n = 0; n < 49; n++) {
        const bp_tile at = tile(ROOM * (n % 7) + 7, ROOM * (n / 7) + 4);
        door = door_on(&at, 1, BP_STATE_CLOSED);
        OK(bp_obstacle_add(world, &door, &gate));
    }
    DEF(bp_class_def, class_def);
    class_def.size = 2;
    OK(bp_class_add(world, &class_def, &cart));
    DEF(bp_object_def, object);
    object.at = room(3, 3), object.radius = 14, object.stopped_by_walls = 1;
    OK(bp_object_add(world, &object, &fire));
    const float weight = 10;
    const bp_member member = {fire, 0, 1};
    DEF(bp_profile_def, profile);
    profile.weights = &weight, profile.layer_count = 1;
    profile.members = &member, profile.member_count = 1;
    OK(bp_profile_add(world, &profile, &timid));
}

static void worlds_are_built(void) {
    const bp_partition partitions[] = {BP_PARTITION_SECTORS, BP_PARTITION_FLOOD_FILL,
                                       BP_PARTITION_BETWEENNESS};
    for (uint32_t n = 0; n < COUNT(partitions); n++) {
        build_the_house(partitions[n]);
        OK(bp_world_destroy(world));
    }
}

static void a_world_is_edited_saved_and_loaded(void) {
    furnish_the_house();
    for (int32_t n = 0; n < 20; n++) {
        const bp_edit edit = {n % 2 ? BP_EDIT_DIG : BP_EDIT_WALL, {3 * n + 2, 29 + n % 3}, 0, 0};
        OK(bp_world_edit(world, &edit, 1));
    }
    uint64_t size;
    uint8_t *bytes = save_of(world, &size);
    bp_world loaded, copy;
    OK(bp_world_load(bytes, size, &loaded));
    free(bytes);
    OK(bp_world_clone(loaded, &copy));
    CHECK(hash_of(copy) == hash_of(world));
    OK(bp_key_remove(copy, KEY));
    OK(bp_world_destroy(copy));
    OK(bp_world_destroy(loaded));
    OK(bp_world_destroy(world));
}

/* Empties the cache, so that the next call must make its patches. */
static bp_world cold(void) {
    OK(bp_world_set_cache_bytes(world, 0));
    OK(bp_world_set_cache_bytes(world, 1 << 24));
    return world;
}

static void queries_meet_obstacles_and_influence(void) {
    static bp_tile tiles[SIDE * SIDE];
    static bp_crossing crossings[SIDE * SIDE];
    static bp_reached reached[SIDE * SIDE];
    static bp_cause causes[SIDE * SIDE];
    furnish_the_house();
    for (uint32_t n = 0; n < 8; n++) {
        uint32_t count, done = 0;
        DEF(bp_query_def, query);
        query.from = room(0, 0), query.to = room(7, 7), query.profile = timid;
        if (n & 1) query.mode = BP_MODE_EXACT;
        if (n & 2) query.class_id = cart, query.form = BP_FORM_ANY_ANGLE;
        if (n & 4) query.to = tile(49, 49), query.partial = 1;
        OK(bp_query_plan(cold(), &query, NULL, tiles, COUNT(tiles), &count));
        CHECK(count > 1);
        OK(bp_query_can_reach(cold(), &query, &count));
        OK(bp_query_route(cold(), &query, NULL, crossings, COUNT(crossings), &count));
        OK(bp_query_range(cold(), &query, 40, reached, COUNT(reached), &count));
        OK(bp_query_explain(cold(), &query, NULL, causes, COUNT(causes), &count));
        bp_search search;
        OK(bp_search_start(cold(), &query, &search));
        while (!done) OK(bp_search_advance(search, 50, &done));
        OK(bp_search_destroy(search));
    }
    OK(bp_world_destroy(world));
}

static void agents_plan_among_obstacles_and_influence(void) {
    furnish_the_house();
    for (int32_t n = 0; n < 8; n++) {
        bp_agent_def def = plain_at(4, ROOM * n + 4);
        def.profile = timid, def.solid = n % 2 == 0;
        if (n % 4 == 0) def.perception = BP_PERCEPTION_OMNISCIENT;
        OK(bp_agent_go_to(world, add_agent(world, def), 74, 74));
    }
    for (int32_t tick = 0; tick < 60; tick++) {
        OK(bp_object_move(world, fire, 30 + tick / 4 % 8, 34));
        OK(bp_world_step(world));
    }
    OK(bp_world_destroy(world));
}

typedef enum { CROSSING, RESTING } crowd;

/* Two halls full of units, and a passage of `width` between them. One more unit fills the passage,
 * and makes for the far end of a hall. */
static void fill_the_halls(int32_t width, crowd others) {
    enum { WIDE = 60, HIGH = 20, HALL = 24 };
    static uint8_t walls[HIGH][WIDE];
    for (int y = 0; y < HIGH; y++) {
        for (int x = 0; x < WIDE; x++) {
            walls[y][x] = x >= HALL && x < WIDE - HALL && (y < 9 || y >= 9 + width);
        }
    }
    DEF(bp_terrain_def, terrain);
    terrain.width = WIDE, terrain.height = HIGH, terrain.walls = &walls[0][0];
    OK(bp_world_create(&terrain, NULL, &world));
    DEF(bp_class_def, class_def);
    class_def.size = (uint32_t)width;
    bp_agent_def def = plain_at(HALL + 4, 9);
    def.solid = 1;
    OK(bp_class_add(world, &class_def, &def.class_id));
    OK(bp_agent_go_to(world, add_agent(world, def), WIDE - 3, 9));
    for (int32_t n = 0; n < 2 * HALL * HIGH; n++) {
        int32_t x = n / 2 / HIGH, y = n / 2 % HIGH;
        if (x < 8 || (x + y) % 8 == 0) continue;
        def = plain_at(n % 2 ? x : WIDE - 1 - x, y);
        def.solid = 1;
        bp_agent unit = add_agent(world, def);
        if (others == CROSSING) OK(bp_agent_go_to(world, unit, WIDE - 1 - def.at.x, y));
    }
}

static void play_and_save(void) {
    for (int tick = 0; tick < 150; tick++) OK(bp_world_step(world));
    uint64_t size;
    free(save_of(world, &size));
    hash_of(world);
    OK(bp_world_destroy(world));
}

static void hundreds_push_through_a_passage(void) { play_and_save(); }

static void a_large_unit_in_a_jam_looks_for_scripts(void) { play_and_save(); }

static void a_script_takes_a_large_unit_past_resting_ones(void) { play_and_save(); }

int main(void) {
    RUN_MEASURED(the_busy_scenario_reaches_its_golden_hash);
    RUN_MEASURED(worlds_are_built);
    RUN_MEASURED(a_world_is_edited_saved_and_loaded);
    RUN_MEASURED(queries_meet_obstacles_and_influence);
    RUN_MEASURED(agents_plan_among_obstacles_and_influence);
    fill_the_halls(1, CROSSING);
    RUN_MEASURED(hundreds_push_through_a_passage);
    fill_the_halls(3, CROSSING);
    RUN_MEASURED(a_large_unit_in_a_jam_looks_for_scripts);
    fill_the_halls(3, RESTING);
    RUN_MEASURED(a_script_takes_a_large_unit_past_resting_ones);
}
