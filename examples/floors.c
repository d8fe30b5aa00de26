/*
 * A house on a navigation mesh, with two floors. A thief has barred the gallery. The guard, who did
 * not see it, takes the ramp, finds the door shut, and comes back down for the slow ladder.
 *
 * docs/c.md says how to build it.
 */

#include <beliefpath.h>

#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof *(array)))

/* As a baker gives them, with y up. Repeated vertices are welded. */
static const bp_point3 VERTICES[] = {
    {0, 0, 0},  {10, 0, 0}, {10, 0, 5}, {0, 0, 5},  /* the hall */
    {10, 0, 0}, {16, 3, 0}, {16, 3, 2}, {10, 0, 2}, /* the ramp */
    {16, 3, 0}, {18, 3, 0}, {18, 3, 5}, {16, 3, 5}, /* the landing */
    {0, 3, 3},  {16, 3, 3}, {16, 3, 5}, {0, 3, 5},  /* the gallery, over the hall */
};
static const uint32_t CORNERS[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
static const uint32_t COUNTS[] = {4, 4, 4, 4};

static void must(bp_result result) {
    if (result != BP_OK) {
        char text[BP_MAX_ERROR_TEXT];
        bp_last_error(text, sizeof text, NULL);
        fprintf(stderr, "beliefpath: %s\n", text);
        exit(1);
    }
}

static bp_world build_house(void) {
    bp_mesh_def polygons;
    must(bp_mesh_def_init(&polygons, sizeof polygons));
    polygons.vertices = VERTICES;
    polygons.vertex_count = COUNT(VERTICES);
    polygons.corners = CORNERS;
    polygons.corner_count = COUNT(CORNERS);
    polygons.counts = COUNTS;
    polygons.polygon_count = COUNT(COUNTS);
    bp_mesh mesh;
    bp_world world;
    must(bp_mesh_create(&polygons, &mesh));
    must(bp_mesh_world_create(mesh, NULL, &world));
    must(bp_mesh_destroy(mesh));

    /* Its heights keep the door out of the hall below. */
    const bp_point outline[] = {{7, 3}, {8, 3}, {8, 5}, {7, 5}};
    bp_mesh_door_def door;
    must(bp_mesh_door_def_init(&door, sizeof door));
    door.volume = (bp_volume){outline, COUNT(outline), .has_heights = 1, .low = 2.5f, .high = 5};
    door.state = BP_STATE_CLOSED;
    bp_gate gate;
    must(bp_mesh_door_add(world, &door, &gate));

    bp_mesh_link_def ladder;
    must(bp_mesh_link_def_init(&ladder, sizeof ladder));
    ladder.from = (bp_point3){3, 0, 2.5f};
    ladder.to = (bp_point3){3, 3, 3.5f};
    ladder.cost = 40;
    must(bp_mesh_link_add(world, &ladder, &gate));
    return world;
}

int main(void) {
    bp_world world = build_house();
    bp_mesh_agent_def def;
    must(bp_mesh_agent_def_init(&def, sizeof def));
    def.at = (bp_point3){1, 0, 4};
    def.sight = 4;
    bp_agent guard;
    must(bp_mesh_agent_add(world, &def, &guard));
    must(bp_mesh_agent_go_to(world, guard, 1, 3, 4));

    bp_mesh_agent_info info;
    do {
        bp_mesh_event events[8];
        uint32_t count;
        must(bp_world_step(world));
        must(bp_mesh_world_poll_events(world, events, COUNT(events), &count));
        for (uint32_t n = 0; n < count; n++) {
            if (events[n].kind != BP_EVENT_SURPRISED) continue;
            printf("Barred, as seen from x = %.0f at height %.0f\n", events[n].at.x, events[n].at.y);
        }
        must(bp_mesh_agent_get(world, guard, &info));
    } while (info.status == BP_STATUS_MOVING);

    printf("At height %.0f, at a cost of %.1f\n", info.at.y, info.walked);
    must(bp_world_destroy(world));
    return info.status != BP_STATUS_ARRIVED;
}
