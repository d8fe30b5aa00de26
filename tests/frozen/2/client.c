/* A program written against ABI version 2, which must keep working. Never edit it. */

#include "beliefpath.h"

#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "client.c:%d: %s\n", __LINE__, #condition), exit(1)))
#define OK(call) CHECK((call) == BP_OK)

static void run(bp_world world, int ticks) {
    while (ticks--) OK(bp_world_step(world));
}

static void a_body_on_a_mesh_is_surprised_and_hears(void) {
    const bp_point corners[] = {{0, 0}, {20, 0}, {20, 10}, {0, 10},
                                {4, 2}, {16, 2}, {16, 8},  {4, 8}};
    const uint32_t counts[] = {4, 4};
    bp_mesh mesh;
    bp_world world;
    OK(bp_mesh_from_outlines(corners, 8, counts, 1, 1, 0, &mesh));
    OK(bp_mesh_world_create(mesh, NULL, &world));
    OK(bp_mesh_destroy(mesh));

    const bp_point doorway[] = {{10, 0}, {11, 0}, {11, 2}, {10, 2}};
    bp_mesh_door_def north;
    bp_gate door;
    OK(bp_mesh_door_def_init(&north, sizeof north));
    north.volume.outline = doorway, north.volume.corner_count = 4, north.user_data = 7;
    OK(bp_mesh_door_add(world, &north, &door));
    OK(bp_gate_lock(world, door));

    bp_class_def person;
    bp_mesh_agent_def def;
    bp_agent guard;
    OK(bp_class_def_init(&person, sizeof person));
    OK(bp_mesh_agent_def_init(&def, sizeof def));
    person.body = 0.5f;
    OK(bp_class_add(world, &person, &def.class_id));
    def.at.x = 1, def.at.z = 1, def.sight = 3, def.pace = 0.25f, def.solid = 1;
    OK(bp_mesh_agent_add(world, &def, &guard));
    OK(bp_mesh_agent_go_to(world, guard, 19, 0, 1));
    run(world, 400);

    uint32_t count;
    OK(bp_mesh_world_noise(world, 19, 0, 9, 10, 0, &count));
    CHECK(count == 1);
    run(world, 1);

    bp_mesh_event events[16];
    int surprises = 0, noises = 0;
    OK(bp_mesh_world_poll_events(world, events, 16, &count));
    for (uint32_t n = 0; n < count; n++) {
        surprises += events[n].kind == BP_EVENT_SURPRISED && events[n].gate_data == 7;
        noises += events[n].kind == BP_EVENT_HEARD && events[n].place.z == 9;
    }
    bp_mesh_agent_info info;
    OK(bp_mesh_agent_get(world, guard, &info));
    CHECK(surprises == 1 && noises == 1 && info.status == BP_STATUS_ARRIVED && info.walked > 30);

    bp_agent_info on_tiles;
    CHECK(bp_agent_get(world, guard, &on_tiles) == BP_ERROR_STATE);
    OK(bp_world_destroy(world));
}

static void a_scout_explores(void) {
    bp_world world;
    bp_agent_def def;
    bp_agent scout;
    OK(bp_world_from_text(".....\n.###.\n.....", NULL, &world));
    OK(bp_agent_def_init(&def, sizeof def));
    OK(bp_beliefs_add_with_fog(world, 1, &def.beliefs));
    def.sight = 1;
    OK(bp_agent_add(world, &def, &scout));

    bp_order_def order;
    uint32_t explored;
    OK(bp_order_def_init(&order, sizeof order));
    order.target = BP_TARGET_EXPLORE;
    OK(bp_agent_order(world, scout, &order));
    run(world, 40);
    OK(bp_beliefs_get_explored_tiles(world, def.beliefs, &explored));
    CHECK(explored == 12);
    OK(bp_world_destroy(world));
}

static bp_world load(const char *path) {
    static uint8_t bytes[1 << 16];
    FILE *file = fopen(path, "rb");
    CHECK(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    bp_world world;
    OK(bp_world_load(bytes, size, &world));
    return world;
}

static void a_save_on_tiles_goes_on(bp_world world) {
    bp_world_info info;
    bp_agent agents[64];
    bp_agent_info guard;
    uint32_t count;
    OK(bp_world_get(world, &info));
    CHECK(info.ground == BP_GROUND_TILES && info.width == 40 && info.tick == 49);
    run(world, 200);
    OK(bp_world_list(world, BP_LIST_AGENTS, agents, 64, &count));
    OK(bp_agent_get(world, agents[0], &guard));
    CHECK(count == 36 && guard.status == BP_STATUS_ARRIVED && guard.at.x == 28);
    OK(bp_world_destroy(world));
}

static void a_save_on_a_mesh_goes_on(bp_world world) {
    bp_world_info info;
    bp_agent agents[64];
    bp_mesh_agent_info guard;
    uint32_t count;
    OK(bp_world_get(world, &info));
    CHECK(info.ground == BP_GROUND_MESH && info.tick == 39);
    run(world, 200);
    OK(bp_world_list(world, BP_LIST_AGENTS, agents, 64, &count));
    OK(bp_mesh_agent_get(world, agents[0], &guard));
    CHECK(count == 17 && guard.status == BP_STATUS_ARRIVED && guard.at.x == 34);
    OK(bp_world_destroy(world));
}

int main(int count, char **arguments) {
    CHECK(count == 3 && bp_abi_version() >= BP_ABI_VERSION);
    a_body_on_a_mesh_is_surprised_and_hears();
    a_scout_explores();
    a_save_on_tiles_goes_on(load(arguments[1]));
    a_save_on_a_mesh_goes_on(load(arguments[2]));
    return 0;
}
