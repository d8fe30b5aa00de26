/* What a game calls every frame allocates nothing once it is warm. */

#include "meshes.h"

static unsigned long allocations;

/* scripts/test-c has the linker send the library's calls here. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
void *__wrap_malloc(size_t size) { return allocations++, __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) { return allocations++, __real_calloc(count, size); }
void *__wrap_realloc(void *old, size_t size) { return allocations++, __real_realloc(old, size); }

static void a_frame(bp_world world, bp_query_def query, bp_agent agent) {
    bp_tile tiles[16];
    bp_event events[4];
    bp_waypoint next;
    bp_point at;
    uint32_t count;
    OK(bp_query_plan(world, &query, NULL, tiles, COUNT(tiles), &count));
    OK(bp_query_can_reach(world, &query, &count));
    OK(bp_world_step(world));
    OK(bp_agents_next_waypoints(world, &agent, 1, &next));
    OK(bp_agents_get_interpolated_positions(world, &agent, 1, 0.5f, &at));
    OK(bp_agents_get_positions(world, &agent, 1, &at));
    at.x += 0.01f;
    OK(bp_agents_set_positions(world, &agent, 1, &at));
    OK(bp_agent_get_remaining_path(world, agent, tiles, COUNT(tiles), &count));
    OK(bp_world_poll_events(world, events, COUNT(events), &count));
}

static void a_warm_frame_allocates_nothing(void) {
    const bp_tile other_goal = {4, 1};
    bp_world world = world_of(LOOP);
    bp_query_def query = query_of(0, 0, 4, 2);
    query.mode = BP_MODE_FAST, query.or_to = &other_goal, query.or_to_count = 1;
    bp_agent_def def = agent_def_at(0, 0);
    def.drive = BP_DRIVE_HOST;
    bp_agent agent = add_agent(world, def);
    OK(bp_agent_go_to(world, agent, 4, 0));
    for (int frame = 0; frame < 3; frame++) a_frame(world, query, agent);
    CHECK(allocations > 0);
    allocations = 0;
    for (int frame = 0; frame < 10; frame++) a_frame(world, query, agent);
    EQUAL(allocations, 0);
    OK(bp_world_destroy(world));
}

static void a_frame_on_a_mesh(bp_world world, bp_agent agent) {
    bp_mesh_query_def query = across();
    bp_point3 points[16];
    bp_mesh_event events[4];
    bp_ray_hit hit;
    uint32_t count;
    query.mode = BP_MODE_FAST;
    OK(bp_mesh_query_plan(world, &query, NULL, points, COUNT(points), &count));
    OK(bp_mesh_query_can_reach(world, &query, &count));
    OK(bp_mesh_query_raycast(world, &query, &hit));
    OK(bp_mesh_world_nearest_point(world, 2, 0.1f, 2, points, &count));
    OK(bp_world_step(world));
    OK(bp_mesh_agent_advance(world, agent, 0.01f, points));
    OK(bp_mesh_agents_set_positions(world, &agent, 1, points));
    OK(bp_mesh_agent_get_remaining_path(world, agent, points, COUNT(points), &count));
    OK(bp_mesh_world_poll_events(world, events, COUNT(events), &count));
}

static void nor_does_one_on_a_mesh(void) {
    bp_world world = yard();
    bar(world);
    bp_agent agent = guard_at(world, point(1, 0, 1), BP_DRIVE_HOST);
    OK(bp_mesh_agent_go_to(world, agent, 19, 0, 1));
    for (int frame = 0; frame < 3; frame++) a_frame_on_a_mesh(world, agent);
    allocations = 0;
    for (int frame = 0; frame < 10; frame++) a_frame_on_a_mesh(world, agent);
    EQUAL(allocations, 0);
    OK(bp_world_destroy(world));
}

int main(void) {
    RUN(a_warm_frame_allocates_nothing);
    RUN(nor_does_one_on_a_mesh);
}
