/* What the tests of meshes share: two small levels, and short ways to write defs. */

#ifndef MESHES_H
#define MESHES_H

#include "check.h"

/* A point is (x, y, z). */
#define NEAR(point, want_x, want_y, want_z) \
    (EQUAL((point).x, want_x), EQUAL((point).y, want_y), EQUAL((point).z, want_z))

static inline bp_point3 point(float x, float y, float z) {
    bp_point3 made = {x, y, z};
    return made;
}

/* A yard of 20 x 10 round a block. From (1, 1) to (19, 1) it is 18 along the north side. */
static inline bp_mesh yard_mesh(void) {
    const bp_point corners[] = {{0, 0}, {20, 0}, {20, 10}, {0, 10}, {4, 2}, {16, 2}, {16, 8}, {4, 8}};
    const uint32_t counts[] = {4, 4};
    bp_mesh mesh;
    OK(bp_mesh_from_outlines(corners, COUNT(corners), counts, 1, 1, 0, &mesh));
    return mesh;
}

/* The same way, round the south side. */
#define SOUTH (12 + 2 * sqrt(58))

/* A hall, a ramp, a landing, and a gallery that runs back over the hall, 3 higher. */
static const bp_point3 HOUSE[] = {
    {0, 0, 0},  {10, 0, 0}, {10, 0, 5}, {0, 0, 5},  {10, 0, 0}, {16, 3, 0}, {16, 3, 2}, {10, 0, 2},
    {16, 3, 0}, {18, 3, 0}, {18, 3, 5}, {16, 3, 5}, {0, 3, 3},  {16, 3, 3}, {16, 3, 5}, {0, 3, 5},
};

/* From (1, 0, 4) to (1, 3, 4). */
#define UPSTAIRS (sqrt(85) + 7 + sqrt(226))

static inline bp_mesh_def house_def(void) {
    static const uint32_t corners[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    static const uint32_t counts[] = {4, 4, 4, 4};
    DEF(bp_mesh_def, def);
    def.vertices = HOUSE, def.vertex_count = COUNT(HOUSE);
    def.corners = corners, def.corner_count = COUNT(corners);
    def.counts = counts, def.polygon_count = COUNT(counts);
    return def;
}

/* A world on `mesh`, which it destroys. */
static inline bp_world world_on(bp_mesh mesh) {
    bp_world world;
    OK(bp_mesh_world_create(mesh, NULL, &world));
    OK(bp_mesh_destroy(mesh));
    return world;
}

static inline bp_world yard(void) { return world_on(yard_mesh()); }

static inline bp_world house(void) {
    bp_mesh mesh;
    bp_mesh_def def = house_def();
    OK(bp_mesh_create(&def, &mesh));
    return world_on(mesh);
}

/* Fills the yard's north side from x = 10 to 11. */
static inline bp_volume north(void) {
    static const bp_point outline[] = {{10, 0}, {11, 0}, {11, 2}, {10, 2}};
    bp_volume volume = {outline, COUNT(outline), 0, 0, 0};
    return volume;
}

static inline bp_mesh_door_def barred(void) {
    DEF(bp_mesh_door_def, def);
    def.volume = north();
    def.state = BP_STATE_CLOSED;
    return def;
}

static inline bp_gate bar(bp_world world) {
    bp_gate gate;
    bp_mesh_door_def def = barred();
    OK(bp_mesh_door_add(world, &def, &gate));
    return gate;
}

/* An exact query under the truth. */
static inline bp_mesh_query_def way(bp_point3 from, bp_point3 to) {
    DEF(bp_mesh_query_def, query);
    query.from = from, query.to = to;
    query.mode = BP_MODE_EXACT;
    return query;
}

static inline bp_mesh_query_def across(void) { return way(point(1, 0, 1), point(19, 0, 1)); }

static inline bp_mesh_plan plan_of(bp_world world, bp_mesh_query_def query) {
    bp_mesh_plan plan;
    bp_point3 points[32];
    uint32_t count;
    OK(bp_mesh_query_plan(world, &query, &plan, points, COUNT(points), &count));
    EQUAL(plan.point_count, count);
    return plan;
}

/* An agent that sees as far as 3. */
static inline bp_agent guard_at(bp_world world, bp_point3 at, bp_drive drive) {
    bp_agent agent;
    DEF(bp_mesh_agent_def, def);
    def.at = at, def.drive = drive, def.sight = 3;
    OK(bp_mesh_agent_add(world, &def, &agent));
    return agent;
}

static inline bp_mesh_agent_info state_of(bp_world world, bp_agent agent) {
    bp_mesh_agent_info info;
    OK(bp_mesh_agent_get(world, agent, &info));
    return info;
}

/* Steps until the agent has stopped. */
static inline bp_mesh_agent_info walk_on_mesh(bp_world world, bp_agent agent) {
    for (int tick = 0; state_of(world, agent).status == BP_STATUS_MOVING; tick++) {
        CHECK(tick < 1000);
        OK(bp_world_step(world));
    }
    return state_of(world, agent);
}

#endif
