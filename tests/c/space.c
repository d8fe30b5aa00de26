/* Positions in an engine's own space, and orders to them. */

#include "check.h"

static void a_position_goes_to_the_map_and_back(void) {
    bp_space ground = {{0, 0, 0}, {2, 0, 0}, {0, 0, -2}}, line = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}};
    bp_point3 point, position;
    OK(bp_space_to_map(&ground, 5, 1, -3, &point));
    EQUAL(point.x, 2.5), EQUAL(point.y, 1.5), EQUAL(point.z, 1);
    OK(bp_space_to_engine(&ground, point.x, point.y, point.z, &position));
    EQUAL(position.x, 5), EQUAL(position.y, 1), EQUAL(position.z, -3);
    REFUSED(bp_space_to_map(&line, 0, 0, 0, &point), BP_ERROR_INVALID, "make no grid");
    REFUSED(bp_space_to_map(NULL, 0, 0, 0, &point), BP_ERROR_POINTER, "space is null");
}

static void a_thin_door_covers_the_tiles_under_it(void) {
    bp_space ground = {{0, 0, 0}, {2, 0, 0}, {0, 0, -2}};
    bp_cuboid door = {{4, 0, -1}, {4, 0, 0}, {0, 3, 0}, {0, 0, 0.1f}};
    bp_tile tiles[2];
    uint32_t count;
    REFUSED(bp_space_footprint(&ground, &door, tiles, 1, &count), BP_ERROR_BUFFER_TOO_SMALL, "2");
    OK(bp_space_footprint(&ground, &door, tiles, count, &count));
    AT(tiles[0], 1, 0), AT(tiles[1], 2, 0);
}

static void an_order_to_a_position_need_not_be_given_again(void) {
    bp_world world = world_of(".....");
    bp_agent guard = add_agent(world, agent_def_at(0, 0));
    uint32_t arrived;
    DEF(bp_order_def, order);
    order.within = 1;
    OK(bp_agent_goal_at(world, guard, 4.9f, 0.1f, &order.to));
    OK(bp_agent_order(world, guard, &order));
    OK(bp_agent_has_arrived(world, guard, &order, &arrived));
    CHECK(!arrived);
    AT(walk(world, guard).at, 3, 0);
    OK(bp_agent_has_arrived(world, guard, &order, &arrived));
    CHECK(arrived);
    OK(bp_world_destroy(world));
}

static void a_survey_takes_shapes_and_answers(void) {
    bp_space ground = {{0, 0, 0}, {2, 0, 0}, {0, 0, -2}};
    bp_point3 railing[2] = {{4, 0, 0}, {4, 0, -2}};
    bp_tile rock = {0, 0}, walls[2];
    bp_survey survey;
    bp_cuboid probe;
    bp_fence fence;
    uint32_t count, left;
    REFUSED(bp_survey_create(&ground, 0, 0, 5, 1, 2, 0, &survey), BP_ERROR_INVALID, "2 tiles wide");
    OK(bp_survey_create(&ground, 0, 0, 5, 1, 0.5f, 0, &survey));
    OK(bp_survey_add_walls(survey, &rock, 1));
    OK(bp_survey_add_lines(survey, railing, 1, 0.1f, 0));
    REFUSED(bp_survey_answer(survey, 9), BP_ERROR_INVALID, "BP_CONTACT_");
    for (;;) {
        OK(bp_survey_probe(survey, &probe, &left));
        if (!left) break;
        float reach = probe.centre.x + probe.x.x / 2;
        OK(bp_survey_answer(survey, reach > 9 ? BP_CONTACT_TOUCHED : BP_CONTACT_CLEAR));
    }
    OK(bp_survey_get_walls(survey, walls, 2, &count));
    AT(walls[0], 0, 0), AT(walls[1], 4, 0);
    OK(bp_survey_get_fences(survey, &fence, 1, &count));
    AT(fence.a, 1, 0), AT(fence.b, 2, 0);
    OK(bp_survey_destroy(survey));
    REFUSED(bp_survey_answer(survey, BP_CONTACT_CLEAR), BP_ERROR_HANDLE, "stale");
}

int main(void) {
    RUN(a_survey_takes_shapes_and_answers);
    RUN(a_position_goes_to_the_map_and_back);
    RUN(a_thin_door_covers_the_tiles_under_it);
    RUN(an_order_to_a_position_need_not_be_given_again);
}
