/* Trying again, arriving in sight, and saying why not. */

#include "check.h"

#include <stddef.h>

static void run(bp_world world, int ticks) {
    while (ticks-- > 0) OK(bp_world_step(world));
}

static bp_agent_def blind_at(int32_t x) {
    bp_agent_def def = agent_def_at(x, 0);
    def.perception = BP_PERCEPTION_HOST;
    return def;
}

static void an_agent_looks_again_unless_its_memory_is_unlimited(void) {
    bp_world world = world_of(".....");
    bp_gate door = door_at(world, 2, 0, BP_STATE_CLOSED);
    bp_agent_def def = blind_at(0);
    bp_cause cause;
    uint32_t count;
    CHECK(def.memory == BP_DEFAULT_MEMORY && def.max_plans == 0);
    bp_agent guard = add_agent(world, def);
    def.memory = BP_UNLIMITED;
    bp_agent elephant = add_agent(world, def);
    OK(bp_agent_get_def(world, elephant, &def, sizeof def, NULL, 0, &count));
    CHECK(def.memory == BP_UNLIMITED);

    OK(bp_agent_go_to(world, guard, 4, 0));
    OK(bp_agent_go_to(world, elephant, 4, 0));
    run(world, 20);
    OK(bp_agent_explain(world, guard, NULL, &cause, 1, &count));
    CHECK(count == 1 && cause.topic == door && cause.mistake == BP_MISTAKE_KNOWS_SHUT);
    OK(bp_gate_open(world, door));
    run(world, 500);
    EQUAL(info_of(world, guard).status, BP_STATUS_UNREACHABLE);
    run(world, 100);
    EQUAL(info_of(world, guard).status, BP_STATUS_ARRIVED);
    EQUAL(info_of(world, elephant).status, BP_STATUS_UNREACHABLE);
    OK(bp_world_destroy(world));
}

/* A query and an order to within 2 tiles of the other side of a wall both cost `cost`. */
static void check_within(bp_query_def query, bp_order_def order, double cost) {
    bp_world world = world_of(LOOP);
    query.from = tile(2, 0);
    query.to = order.to = tile(2, 2);
    query.within = order.within = 2;
    EQUAL(cost_of(world, query), cost);
    bp_agent archer = add_agent(world, agent_def_at(2, 0));
    OK(bp_agent_order(world, archer, &order));
    EQUAL(walk(world, archer).walked, cost);
    OK(bp_world_destroy(world));
}

static void within_needs_sight_unless_it_goes_through_walls(void) {
    DEF(bp_query_def, query);
    DEF(bp_order_def, order);
    check_within(query, order, 4);
    query.through_walls = order.through_walls = 1;
    check_within(query, order, 0);

    /* The defs of ABI version 1 end here. */
    query.struct_size = offsetof(bp_query_def, through_walls);
    order.struct_size = offsetof(bp_order_def, through_walls);
    check_within(query, order, 4);
}

static void a_start_deep_inside_a_wall_is_walled_in(void) {
    bp_world world = world_of("############.");
    bp_query_def query = query_of(0, 0, 12, 0);
    bp_plan plan;
    uint32_t count;
    OK(bp_query_plan(world, &query, &plan, NULL, 0, &count));
    EQUAL(plan.reason, BP_REASON_WALLED_IN);
    OK(bp_world_destroy(world));
}

static void a_sighting_says_how_it_was_learned_and_whether_the_place_was_empty(void) {
    bp_world world = world_of(".......");
    bp_agent hound = add_agent(world, blind_at(0)), mate = add_agent(world, blind_at(0));
    bp_agent fox = add_agent(world, blind_at(6));
    bp_sighting last;
    OK(bp_beliefs_believe_at(world, info_of(world, hound).beliefs, fox, 2, 0));
    OK(bp_beliefs_last_seen(world, info_of(world, hound).beliefs, fox, &last));
    CHECK(last.source == BP_SOURCE_PLANTED && !last.teller && !last.gone);

    DEF(bp_order_def, order);
    order.target = BP_TARGET_CHASE, order.other = fox;
    OK(bp_agent_order(world, hound, &order));
    EQUAL(walk(world, hound).status, BP_STATUS_LOST);
    OK(bp_agent_tell(world, hound, mate, NULL));
    OK(bp_beliefs_last_seen(world, info_of(world, mate).beliefs, fox, &last));
    CHECK(last.source == BP_SOURCE_TOLD && last.teller == hound && last.gone);
    OK(bp_world_destroy(world));
}

int main(void) {
    RUN(an_agent_looks_again_unless_its_memory_is_unlimited);
    RUN(within_needs_sight_unless_it_goes_through_walls);
    RUN(a_start_deep_inside_a_wall_is_walled_in);
    RUN(a_sighting_says_how_it_was_learned_and_whether_the_place_was_empty);
}
