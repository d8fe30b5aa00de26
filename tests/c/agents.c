/* Agents that the library steps, and agents that the host moves. */

#include "check.h"

static void a_guard_who_missed_the_door_is_surprised_and_goes_round(void) {
    bp_world world = world_of(LOOP);
    bp_gate door = door_at(world, 2, 0, BP_STATE_OPEN);
    bp_agent_def def = agent_def_at(0, 0);
    bp_plan plan;
    bp_tile tiles[16];
    bp_crossing crossing;
    uint32_t count;
    def.user_data = UINT64_MAX - 1;
    bp_agent guard = add_agent(world, def);
    OK(bp_gate_set_data(world, door, 22));
    OK(bp_gate_close(world, door));
    OK(bp_agent_go_to(world, guard, 4, 0));

    OK(bp_world_step(world));
    OK(bp_agent_get_last_plan(world, guard, BP_FORM_TILES, &plan, tiles, 16, &count));
    CHECK(plan.cost == 4 && count == 5);
    OK(bp_agent_get_remaining_path(world, guard, tiles, 16, &count));
    EQUAL(count, 3);
    OK(bp_agent_get_remaining_route(world, guard, NULL, &crossing, 1, &count));
    CHECK(count == 1 && crossing.gate == door);

    bp_agent_info info = walk(world, guard);
    CHECK(info.status == BP_STATUS_ARRIVED && info.walked == 10 && info.effort.plans == 2);
    bp_event event = next_event(world, BP_EVENT_SURPRISED);
    CHECK(event.agent == guard && event.agent_data == UINT64_MAX - 1 && event.tick == 1);
    CHECK(event.gate == door && event.gate_data == 22 && event.key == BP_NONE);
    AT(event.at, 1, 0);
    OK(bp_world_destroy(world));
}

/* The chase as most games run it: in pixels, with the game's own movement. */
static void a_guard_that_the_host_moves_is_surprised_too(void) {
    bp_world world;
    DEF(bp_world_def, world_def);
    world_def.moves = 4, world_def.cell_size = (bp_point){16, 16};
    OK(bp_world_from_text(LOOP, &world_def, &world));
    bp_gate door = door_at(world, 2, 0, BP_STATE_CLOSED);
    bp_agent_def def = agent_def_at(0, 0);
    def.drive = BP_DRIVE_HOST;
    bp_agent guard = add_agent(world, def);
    OK(bp_agent_go_to(world, guard, 4, 0));

    bp_point at = info_of(world, guard).position;
    float lowest = 0;
    for (int frame = 0; info_of(world, guard).status == BP_STATUS_MOVING; frame++) {
        bp_waypoint next;
        CHECK(frame < 200);
        OK(bp_world_step(world));
        OK(bp_agent_next_waypoint(world, guard, &next));
        float dx = next.position.x - at.x, dy = next.position.y - at.y, far = hypotf(dx, dy);
        if (!next.moving || far == 0) continue;
        at.x += dx / far * fminf(far, 2), at.y += dy / far * fminf(far, 2);
        OK(bp_agent_set_position(world, guard, at.x, at.y));
        CHECK(at.y > 16 || at.x < 32 || at.x > 48);
        lowest = fmaxf(lowest, at.y);
    }
    EQUAL(info_of(world, guard).status, BP_STATUS_ARRIVED);
    CHECK(hypotf(at.x - 72, at.y - 8) <= 4 && lowest > 32);
    CHECK(next_event(world, BP_EVENT_SURPRISED).gate == door);
    REFUSED(bp_agent_set_position(world, guard, NAN, 0), BP_ERROR_INVALID, "");
    OK(bp_world_destroy(world));
}

static void an_agent_waits_at_a_link_for_the_host(void) {
    bp_world world = world_of("..#.");
    bp_agent_def def = agent_def_at(0, 0);
    bp_gate ladder;
    bp_point at;
    DEF(bp_link_def, link);
    link.from = tile(1, 0), link.to = tile(3, 0);
    OK(bp_link_add(world, &link, &ladder));
    def.drive = BP_DRIVE_HOST, def.waits_at_gates = 1, def.speed = 2;
    bp_agent agent = add_agent(world, def);
    OK(bp_agent_go_to(world, agent, 3, 0));
    OK(bp_world_step(world));
    OK(bp_agent_advance(world, agent, 0.25f, &at));
    AT(at, 1.0, 0.5);
    OK(bp_agent_advance(world, agent, 10, &at));
    AT(at, 1.5, 0.5);
    CHECK(info_of(world, agent).waiting_at == ladder);
    CHECK(next_event(world, BP_EVENT_WAITING).gate == ladder);
    OK(bp_agent_resume(world, agent));
    OK(bp_agent_advance(world, agent, 10, NULL));
    AT(info_of(world, agent).at, 3, 0);
    OK(bp_world_destroy(world));
}

static void every_field_of_a_def_comes_back(void) {
    bp_world world = world_of(LOOP);
    const bp_key held[] = {3, 8};
    bp_key keys[2];
    bp_agent_def def = agent_def_at(4, 2), got;
    uint32_t count;
    DEF(bp_class_def, class_def);
    DEF(bp_profile_def, profile_def);
    OK(bp_class_add(world, &class_def, &def.class_id));
    OK(bp_profile_add(world, &profile_def, &def.profile));
    OK(bp_beliefs_add(world, &def.beliefs));
    def.drive = BP_DRIVE_HOST, def.perception = BP_PERCEPTION_REGIONS;
    def.sight = 8, def.radius = 2, def.view_angle = 120, def.facing = (bp_point){0, -1};
    def.memory = 9, def.min_memory = 5, def.user_data = 77, def.forgets_early = 1;
    def.max_plans = 6, def.disposition = BP_DISPOSITION_EXPLORER, def.surcharge = 2.5f;
    def.watched = 1, def.waits_at_gates = 1, def.pace = 0.5f, def.speed = 3;
    def.arrival_radius = 0.125f, def.stray_distance = 1.5f;
    def.solid = 1, def.holds = 1, def.patience = 12, def.keys = held, def.key_count = 2;

    bp_agent agent = add_agent(world, agent_def_at(0, 0));
    OK(bp_agent_set(world, agent, &def));
    REFUSED(bp_agent_get_def(world, agent, &got, sizeof got, keys, 1, &count),
            BP_ERROR_BUFFER_TOO_SMALL, "keys");
    OK(bp_agent_get_def(world, agent, &got, sizeof got, keys, 2, &count));
    CHECK(got.keys == keys && memcmp(keys, held, sizeof keys) == 0);
    got.keys = held;
    CHECK(memcmp(&got, &def, sizeof def) == 0);
    OK(bp_world_destroy(world));
}

static void an_agent_sees_only_where_it_faces(void) {
    bp_world world = world_of(".....");
    bp_gate door = door_at(world, 0, 0, BP_STATE_CLOSED);
    bp_agent_def def = agent_def_at(4, 0);
    bp_belief belief;
    def.view_angle = 90;
    bp_agent agent = add_agent(world, def);
    bp_tile vacant;
    OK(bp_agent_free_tile_near(world, agent, 1, 0, &vacant));
    OK(bp_agent_warp(world, agent, vacant.x, vacant.y));
    OK(bp_agent_plan_now(world, agent));
    OK(bp_world_step(world));
    OK(bp_beliefs_get(world, info_of(world, agent).beliefs, door, &belief));
    EQUAL(belief.state, BP_STATE_UNKNOWN);
    OK(bp_agent_set_facing(world, agent, -1, 0));
    OK(bp_world_step(world));
    OK(bp_beliefs_get(world, info_of(world, agent).beliefs, door, &belief));
    EQUAL(belief.state, BP_STATE_CLOSED);
    OK(bp_world_destroy(world));
}

static void an_order_takes_each_target(void) {
    const bp_tile goals[] = {{0, 0}, {6, 0}};
    bp_world world = world_of("............");
    bp_agent_def def = agent_def_at(4, 0);
    def.sight = 20;
    bp_agent agent = add_agent(world, def), other = add_agent(world, agent_def_at(0, 0));
    DEF(bp_order_def, order);
    order.target = BP_TARGET_ANY_OF, order.tiles = goals, order.tile_count = 2;
    OK(bp_agent_order(world, agent, &order));
    AT(walk(world, agent).at, 6, 0);

    order.target = BP_TARGET_CHASE, order.other = agent, order.tile_count = 0;
    REFUSED(bp_agent_order(world, agent, &order), BP_ERROR_INVALID, "itself");
    order.other = other, order.within = 2;
    OK(bp_agent_order(world, agent, &order));
    AT(walk(world, agent).at, 2, 0);

    order.target = BP_TARGET_FLEE, order.within = BP_NONE;
    OK(bp_agent_order(world, agent, &order));
    OK(bp_world_step(world));
    EQUAL(walk(world, agent).status, BP_STATUS_CORNERED);
    OK(bp_agent_stop(world, agent));
    EQUAL(info_of(world, agent).status, BP_STATUS_IDLE);
    OK(bp_world_destroy(world));
}

static void bulk_calls_take_all_or_none(void) {
    bp_world world = world_of(LOOP);
    bp_agent_def def = agent_def_at(0, 0);
    def.drive = BP_DRIVE_HOST;
    bp_agent agents[] = {add_agent(world, def), add_agent(world, def)};
    bp_point positions[] = {{0.25f, 0.5f}, {99, 0}}, got[2];
    bp_order_def orders[2];
    bp_waypoint waypoints[2];
    bp_agent_info infos[2];
    for (int n = 0; n < 2; n++) OK(bp_order_def_init(&orders[n], sizeof *orders));
    orders[0].to = tile(4, 0), orders[1].to = tile(9, 2);
    uint64_t before = hash_of(world);
    REFUSED(bp_agents_order(world, agents, 2, orders, 2), BP_ERROR_OFF_MAP, "order 1");
    REFUSED(bp_agents_order(world, agents, 2, orders, 0), BP_ERROR_INVALID, "order_count");
    REFUSED(bp_agents_set_positions(world, agents, 2, positions), BP_ERROR_OFF_MAP, "");
    CHECK(hash_of(world) == before);

    orders[1].to = tile(4, 2), positions[1] = (bp_point){0.5f, 2.5f};
    OK(bp_agents_set_positions(world, agents, 2, positions));
    OK(bp_agents_order(world, agents, 2, orders, 2));
    OK(bp_world_step(world));
    OK(bp_agents_get_positions(world, agents, 2, got));
    CHECK(memcmp(got, positions, sizeof got) == 0);
    OK(bp_agents_next_waypoints(world, agents, 2, waypoints));
    AT(waypoints[0].position, 4.5, 0.5);
    AT(waypoints[1].position, 4.5, 2.5);
    OK(bp_agents_get(world, agents, 2, infos));
    AT(infos[1].at, 0, 2);
    OK(bp_agent_remove(world, agents[1]));
    REFUSED(bp_agents_get(world, agents, 2, infos), BP_ERROR_HANDLE, "stale");
    OK(bp_world_destroy(world));
}

static void an_agent_is_drawn_between_ticks(void) {
    bp_world world = world_of(LOOP);
    bp_agent_def slow = agent_def_at(0, 0);
    slow.pace = 0.5f;
    bp_agent agents[] = {add_agent(world, agent_def_at(0, 0)), add_agent(world, slow)};
    bp_point got[2];
    for (int n = 0; n < 2; n++) OK(bp_agent_go_to(world, agents[n], 4, 0));
    OK(bp_world_step(world));
    OK(bp_agent_get_interpolated_position(world, agents[0], 0.25f, got));
    AT(got[0], 0.75, 0.5);
    OK(bp_agents_get_interpolated_positions(world, agents, 2, 0.5f, got));
    AT(got[0], 1, 0.5);
    AT(got[1], 0.75, 0.5);
    REFUSED(bp_agent_get_interpolated_position(world, agents[0], 2, got), BP_ERROR_INVALID, "phase");
    REFUSED(bp_agent_get_interpolated_position(world, agents[0], 0, NULL), BP_ERROR_POINTER, "position");
    REFUSED(bp_agents_get_interpolated_positions(world, NULL, 0, -1, NULL), BP_ERROR_INVALID, "phase");
    OK(bp_agent_remove(world, agents[1]));
    REFUSED(bp_agents_get_interpolated_positions(world, agents, 2, 0, got), BP_ERROR_HANDLE, "stale");
    OK(bp_world_destroy(world));
}

int main(void) {
    RUN(a_guard_who_missed_the_door_is_surprised_and_goes_round);
    RUN(a_guard_that_the_host_moves_is_surprised_too);
    RUN(an_agent_waits_at_a_link_for_the_host);
    RUN(every_field_of_a_def_comes_back);
    RUN(an_agent_sees_only_where_it_faces);
    RUN(an_order_takes_each_target);
    RUN(bulk_calls_take_all_or_none);
    RUN(an_agent_is_drawn_between_ticks);
}
