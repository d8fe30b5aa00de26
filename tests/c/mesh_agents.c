/* Agents on a mesh: stepped and hosted, alone and in bulk, and across a save. */

#include "meshes.h"

static void a_guard_is_surprised_and_goes_round(void) {
    bp_world world = yard();
    bp_gate door = bar(world);
    bp_agent guard = guard_at(world, point(1, 0, 1), BP_DRIVE_STEPPED);
    OK(bp_mesh_agent_go_to(world, guard, 19, 0, 1));
    OK(bp_world_step(world));

    bp_mesh_plan plan;
    bp_mesh_route route;
    bp_mesh_crossing crossing;
    bp_mesh_cause cause;
    bp_point3 points[8];
    char text[256];
    uint32_t count;
    const bp_topic_name name = {door, "the north door"};
    OK(bp_mesh_agent_get_last_plan(world, guard, &plan, points, COUNT(points), &count));
    EQUAL(plan.cost, 18);
    OK(bp_mesh_agent_get_remaining_path(world, guard, points, COUNT(points), &count));
    NEAR(points[count - 1], 19, 0, 1);
    OK(bp_mesh_agent_get_remaining_route(world, guard, &route, &crossing, 1, &count));
    CHECK(crossing.gate == door);
    OK(bp_mesh_agent_explain(world, guard, NULL, &cause, 1, &count));
    EQUAL(cause.mistake, BP_MISTAKE_THINKS_OPEN);
    OK(bp_mesh_agent_explain_text(world, guard, "Ann", &name, 1, text, sizeof text, &count));
    CHECK(strstr(text, "the north door"));

    bp_mesh_agent_info info = walk_on_mesh(world, guard);
    EQUAL(info.status, BP_STATUS_ARRIVED);
    EQUAL(info.walked, 34.778);
    bp_mesh_event events[8];
    OK(bp_mesh_world_poll_events(world, events, COUNT(events), &count));
    CHECK(events[1].kind == BP_EVENT_SURPRISED && events[1].gate == door);
    NEAR(events[1].at, 7, 0, 1);
    EQUAL(events[count - 1].kind, BP_EVENT_ARRIVED);

    bp_belief belief;
    OK(bp_beliefs_get_all(world, info.beliefs, &belief, 1, &count));
    CHECK(belief.gate == door && belief.state == BP_STATE_CLOSED);
    OK(bp_world_destroy(world));
}

static void a_goal_upstairs_is_reached_by_the_ramp(void) {
    bp_world world = house();
    bp_agent guard = guard_at(world, point(1, 0, 4), BP_DRIVE_STEPPED);
    uint32_t yes;
    OK(bp_mesh_agent_sees(world, guard, 2, 0, 4, &yes));
    CHECK(yes);
    OK(bp_mesh_agent_sees(world, guard, 1, 3, 4, &yes));
    CHECK(!yes);

    DEF(bp_mesh_order_def, order);
    order.to = point(1, 3, 4);
    OK(bp_mesh_agent_order(world, guard, &order));
    bp_mesh_agent_info info = walk_on_mesh(world, guard);
    NEAR(info.at, 1, 3, 4);
    CHECK(fabs(info.walked - UPSTAIRS) < 0.01);
    OK(bp_mesh_agent_has_arrived(world, guard, &order, &yes));
    CHECK(yes);
    OK(bp_world_destroy(world));
}

static void a_def_reads_back_and_changes_its_agent(void) {
    bp_world world = house();
    bp_agent guard = guard_at(world, point(1, 0, 4), BP_DRIVE_STEPPED);
    bp_mesh_agent_def def;
    uint32_t count;
    OK(bp_mesh_agent_get_def(world, guard, &def, sizeof def, NULL, 0, &count));
    CHECK(def.sight == 3 && def.eye_height == -1);
    def.eye_height = 0.5f, def.pace = 2.5f;
    OK(bp_mesh_agent_set(world, guard, &def));
    OK(bp_mesh_agent_warp(world, guard, 5, 3, 4));
    OK(bp_mesh_agent_get_def(world, guard, &def, sizeof def, NULL, 0, &count));
    CHECK(def.eye_height == 0.5f && def.pace == 2.5f);
    NEAR(def.at, 5, 3, 4);

    bp_mesh_sighting sighting;
    bp_beliefs beliefs;
    OK(bp_beliefs_add(world, &beliefs));
    OK(bp_mesh_beliefs_believe_at(world, beliefs, guard, 17, 3, 1));
    OK(bp_mesh_beliefs_last_seen(world, beliefs, guard, &sighting));
    CHECK(sighting.seen && sighting.source == BP_SOURCE_PLANTED);
    NEAR(sighting.at, 17, 3, 1);
    OK(bp_world_destroy(world));
}

static void the_host_moves_an_agent(void) {
    bp_world world = yard();
    bp_agent runner = guard_at(world, point(1, 0, 1), BP_DRIVE_HOST);
    bp_mesh_waypoint next;
    bp_point3 at;
    OK(bp_mesh_agent_go_to(world, runner, 19, 0, 1));
    OK(bp_world_step(world));
    OK(bp_mesh_agent_next_waypoint(world, runner, &next));
    CHECK(next.moving);
    NEAR(next.position, 19, 0, 1);
    OK(bp_mesh_agent_advance(world, runner, 0.5f, &at));
    NEAR(at, 3, 0, 1);
    OK(bp_mesh_agent_set_position(world, runner, 4, 0, 1));
    OK(bp_mesh_agent_step(world, runner, &at));
    CHECK(at.x > 4);

    at = point(19, 0, 1);
    OK(bp_mesh_agents_set_positions(world, &runner, 1, &at));
    OK(bp_world_step(world));
    OK(bp_mesh_agents_next_waypoints(world, &runner, 1, &next));
    CHECK(!next.moving && state_of(world, runner).status == BP_STATUS_ARRIVED);
    OK(bp_world_destroy(world));
}

static void a_group_is_moved_and_read_in_bulk(void) {
    const bp_point3 starts[] = {{1, 0, 1}, {1, 0, 9}}, goals[] = {{19, 0, 1}, {19, 0, 9}};
    bp_world world = yard();
    bp_agent agents[2];
    DEF(bp_mesh_agent_def, def);
    OK(bp_mesh_agents_add(world, &def, starts, 2, agents));
    DEF(bp_mesh_order_def, order);
    order.target = BP_MESH_TARGET_ANY_OF;
    order.points = goals, order.point_count = 2;
    order.within = 2.5f;
    OK(bp_mesh_agents_order(world, agents, 2, &order, 1));
    OK(bp_world_step(world));

    bp_point3 at[2];
    bp_mesh_agent_info infos[2];
    OK(bp_mesh_agents_get_positions(world, agents, 2, at));
    NEAR(at[1], 2, 0, 9);
    OK(bp_mesh_agents_get_interpolated_positions(world, agents, 2, 0.5f, at));
    NEAR(at[1], 1.5, 0, 9);
    OK(bp_mesh_agent_get_interpolated_position(world, agents[0], 0.25f, at));
    NEAR(at[0], 1.25, 0, 1);
    walk_on_mesh(world, agents[0]);
    OK(bp_mesh_agents_get(world, agents, 2, infos));
    CHECK(fabs(infos[1].walked - 15.5) < 0.01);
    OK(bp_world_destroy(world));
}

static void a_save_goes_on_as_its_world_does(void) {
    bp_world world = yard(), loaded;
    bar(world);
    bp_agent guard = guard_at(world, point(1, 0, 1), BP_DRIVE_STEPPED);
    OK(bp_mesh_agent_go_to(world, guard, 19, 0, 1));
    for (int tick = 0; tick < 9; tick++) OK(bp_world_step(world));
    uint64_t size;
    uint8_t *bytes = save_of(world, &size);
    REFUSED(bp_world_load(bytes, size - 1, &loaded), BP_ERROR_CORRUPT, "save");
    OK(bp_world_load(bytes, size, &loaded));
    free(bytes);

    bp_world_info info;
    OK(bp_world_get(loaded, &info));
    CHECK(info.ground == BP_GROUND_MESH && info.tick == 9 && info.polygons >= 4);
    EQUAL(info.area, 128);
    EQUAL(walk_on_mesh(loaded, guard).walked, walk_on_mesh(world, guard).walked);
    CHECK(hash_of(loaded) == hash_of(world));
    OK(bp_world_destroy(loaded));
    OK(bp_world_destroy(world));
}

int main(void) {
    RUN(a_guard_is_surprised_and_goes_round);
    RUN(a_goal_upstairs_is_reached_by_the_ramp);
    RUN(a_def_reads_back_and_changes_its_agent);
    RUN(the_host_moves_an_agent);
    RUN(a_group_is_moved_and_read_in_bulk);
    RUN(a_save_goes_on_as_its_world_does);
}
