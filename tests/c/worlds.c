/* Building worlds, changing them, drawing them and saving them. */

#include "check.h"

static void arrays_give_walls_prices_kinds_and_opacity(void) {
    const uint8_t walls[] = {0, 1, 0, 0, 0, 0}, kinds[] = {0, 0, 0, 0, 3, 0};
    const uint8_t opaque[] = {0, 0, 0, 1, 0, 0};
    const float prices[] = {1, 1, 1, 1, 5, INFINITY};
    bp_world world;
    bp_tile_info tiles[6];
    bp_world_info info;
    uint32_t count;
    DEF(bp_terrain_def, def);
    def.width = 3, def.height = 2, def.origin = tile(-40, -40);
    def.walls = walls, def.prices = prices, def.kinds = kinds, def.opaque = opaque;
    OK(bp_world_create(&def, NULL, &world));

    OK(bp_world_get(world, &info));
    AT(info.origin, -40, -40);
    CHECK(info.width == 3 && info.height == 2 && info.moves == 8 && info.regions == 2);
    OK(bp_world_get_tiles(world, tiles, 6, &count));
    CHECK(isinf(tiles[1].price) && !tiles[1].opaque && tiles[1].region == BP_NONE);
    CHECK(tiles[3].opaque && tiles[4].price == 5 && tiles[4].kind == 3 && isinf(tiles[5].price));
    EQUAL(cost_of(world, query_of(-40, -40, -39, -39)), 6);
    OK(bp_world_destroy(world));
}

static void text_takes_more_letters(void) {
    const char text[] = "S~~~G\r\n..o..\r\n";
    const bp_letter letters[] = {{'~', 5, 1, 0}, {'o', INFINITY, 0, 0}};
    bp_world world;
    bp_tile_info info;
    DEF(bp_terrain_def, def);
    def.text = text, def.text_size = strlen(text);
    def.letters = letters, def.letter_count = 2;
    OK(bp_world_create(&def, NULL, &world));
    OK(bp_world_get_tile(world, 1, 0, &info));
    CHECK(info.price == 5 && info.kind == 1);
    OK(bp_world_get_tile(world, 2, 1, &info));
    CHECK(isinf(info.price) && !info.opaque);
    REFUSED(bp_world_get_tile(world, 5, 0, &info), BP_ERROR_OFF_MAP, "(5, 0)");
    OK(bp_world_destroy(world));
}

static void a_bad_terrain_gets_its_cause(void) {
    const float prices[] = {1, NAN};
    bp_world world;
    REFUSED(bp_world_from_text("...\n..", NULL, &world), BP_ERROR_FORMAT, "line 2");
    DEF(bp_terrain_def, def);
    def.prices = prices, def.width = 2, def.height = 1;
    REFUSED(bp_world_create(&def, NULL, &world), BP_ERROR_INVALID, "(1, 0)");
    def.width = def.height = 100000;
    REFUSED(bp_world_create(&def, NULL, &world), BP_ERROR_LIMIT, "limit");
    def.text = "..", def.text_size = 2;
    REFUSED(bp_world_create(&def, NULL, &world), BP_ERROR_INVALID, "both");
}

static void a_def_gives_labels_doors_links_and_coordinates(void) {
    const uint32_t labels[] = {1, 1, 2, 2, 2};
    const bp_tile doorway = {3, 0};
    bp_world world;
    bp_gate gates[3];
    bp_gate_info info;
    bp_point centre;
    bp_tile found;
    uint32_t count;
    DEF(bp_door_def, door);
    door.tiles = &doorway, door.tile_count = 1, door.user_data = 5;
    DEF(bp_link_def, link);
    link.to = tile(4, 0), link.cost = 9;
    DEF(bp_world_def, def);
    def.partition = BP_PARTITION_LABELS, def.labels = labels, def.label_count = 5;
    def.doors = &door, def.door_count = 1, def.links = &link, def.link_count = 1;
    def.closable_borders = 1;
    def.origin = (bp_point){10, 20}, def.cell_size = (bp_point){2, -2};
    OK(bp_world_from_text(".....", &def, &world));

    OK(bp_world_list(world, BP_LIST_GATES, gates, 3, &count));
    EQUAL(count, 3);
    OK(bp_gate_get(world, gates[0], &info));
    CHECK(info.shape == BP_GATE_BORDER && info.regions[0] != info.regions[1]);
    OK(bp_gate_get(world, gates[1], &info));
    CHECK(info.shape == BP_GATE_DOOR && info.user_data == 5 && info.key == BP_NONE);
    OK(bp_gate_close(world, gates[0]));
    EQUAL(cost_of(world, query_of(0, 0, 4, 0)), 9);

    OK(bp_world_position_of(world, 3, 0, &centre));
    AT(centre, 17, 19);
    OK(bp_world_tile_at(world, 17.9f, 18.1f, &found));
    AT(found, 3, 0);
    OK(bp_world_destroy(world));
}

static void a_refused_batch_of_edits_changes_nothing(void) {
    bp_world world = world_of(LOOP);
    bp_edit edits[] = {{BP_EDIT_WALL, {2, 0}, 0, 0}, {BP_EDIT_PRICE, {2, 2}, -1, 0}};
    uint64_t before = hash_of(world);
    REFUSED(bp_world_edit(world, edits, 2), BP_ERROR_INVALID, "price");
    CHECK(hash_of(world) == before);
    edits[1].price = 3;
    OK(bp_world_edit(world, edits, 2));
    EQUAL(cost_of(world, query_of(0, 0, 4, 0)), 10);
    OK(bp_world_destroy(world));
}

static void fences_are_set_read_back_and_refused_together(void) {
    bp_world world = world_of("..\n..");
    bp_fence fences[] = {{{1, 0}, {0, 0}, BP_FENCE_TRANSPARENT}, {{0, 1}, {1, 1}, 9}};
    REFUSED(bp_world_set_fences(world, fences, 2), BP_ERROR_INVALID, "BP_FENCE_");
    EQUAL(cost_of(world, query_of(0, 0, 1, 0)), 1);
    OK(bp_world_set_fences(world, fences, 1));
    EQUAL(cost_of(world, query_of(0, 0, 1, 0)), 3);
    uint32_t count;
    bp_fence_state state;
    OK(bp_world_get_fences(world, fences, 2, &count));
    OK(bp_world_get_fence(world, 0, 0, 1, 0, &state));
    CHECK(count == 1 && fences[0].b.x == 1 && state == BP_FENCE_TRANSPARENT);
    OK(bp_world_destroy(world));
}

static void a_class_is_barred_from_its_kinds(void) {
    bp_world world = world_of("...\n...");
    bp_edit water = {BP_EDIT_KIND, {1, 0}, 0, 2};
    bp_query_def query = query_of(0, 0, 2, 0);
    OK(bp_world_edit(world, &water, 1));
    EQUAL(cost_of(world, query), 2);
    DEF(bp_class_def, def);
    def.factors[2] = INFINITY;
    OK(bp_class_add(world, &def, &query.class_id));
    EQUAL(cost_of(world, query), 4);
    OK(bp_world_destroy(world));
}

static void a_ledge_leads_one_way(void) {
    bp_world world = world_of(".#.");
    bp_gate ledge;
    bp_tile ends[2];
    uint32_t count;
    DEF(bp_link_def, def);
    def.to = tile(2, 0), def.cost = 1.5f, def.one_way = 1;
    OK(bp_link_add(world, &def, &ledge));
    EQUAL(cost_of(world, query_of(0, 0, 2, 0)), 1.5);
    EQUAL(cost_of(world, query_of(2, 0, 0, 0)), INFINITY);
    OK(bp_gate_get_tiles(world, ledge, ends, 2, &count));
    AT(ends[1], 2, 0);
    OK(bp_gate_remove(world, ledge));
    EQUAL(cost_of(world, query_of(0, 0, 2, 0)), INFINITY);
    OK(bp_world_destroy(world));
}

static void a_locked_door_sends_the_plan_to_its_key(void) {
    const bp_tile doorway = {3, 0};
    const bp_key key = 7;
    bp_world world = world_of(".....");
    bp_query_def query = query_of(2, 0, 4, 0);
    bp_placed_key placed;
    bp_gate door;
    uint32_t count;
    DEF(bp_door_def, def);
    def.tiles = &doorway, def.tile_count = 1, def.state = BP_STATE_CLOSED;
    def.key = key, def.open_cost = 0.5f;
    OK(bp_door_add(world, &def, &door));
    OK(bp_key_place(world, key, 0, 0));
    OK(bp_world_get_keys(world, &placed, 1, &count));
    EQUAL(placed.key, key);
    EQUAL(cost_of(world, query), 6.5);
    OK(bp_key_remove(world, key));
    EQUAL(cost_of(world, query), INFINITY);
    query.keys = &key, query.key_count = 1;
    EQUAL(cost_of(world, query), 2.5);
    OK(bp_world_destroy(world));
}

static void drawing_shows_a_belief_against_the_truth(void) {
    bp_world world = world_of(LOOP);
    bp_gate door = door_at(world, 2, 0, BP_STATE_CLOSED);
    bp_shape shapes[8];
    uint32_t count;
    OK(bp_world_draw(world, NULL, shapes, 8, &count));
    CHECK(count == 2 && shapes[0].tag == BP_TAG_WALL && shapes[1].tag == BP_TAG_CLOSED);
    DEF(bp_draw_def, def);
    def.terrain = 0, def.knowledge = BP_KNOWLEDGE_NOTHING;
    OK(bp_world_draw(world, &def, shapes, 8, &count));
    CHECK(count == 1 && shapes[0].tag == BP_TAG_THINKS_OPEN && shapes[0].id == door);
    AT(shapes[0].from, 2, 0);
    OK(bp_world_destroy(world));
}

static void a_save_and_a_clone_keep_the_handles_and_the_future(void) {
    bp_world worlds[3] = {world_of(LOOP)};
    bp_agent agent = add_agent(worlds[0], agent_def_at(0, 0));
    uint64_t size;
    door_at(worlds[0], 2, 0, BP_STATE_CLOSED);
    OK(bp_agent_go_to(worlds[0], agent, 4, 0));
    OK(bp_world_step(worlds[0]));
    uint8_t *bytes = save_of(worlds[0], &size);
    OK(bp_world_load(bytes, size, &worlds[1]));
    OK(bp_world_clone(worlds[0], &worlds[2]));
    OK(bp_world_set_cache_bytes(worlds[2], 0));
    for (int n = 0; n < 3; n++) {
        EQUAL(walk(worlds[n], agent).walked, 10);
        CHECK(hash_of(worlds[n]) == hash_of(worlds[0]));
    }
    for (int n = 0; n < 3; n++) OK(bp_world_destroy(worlds[n]));

    for (uint64_t cut = 0; cut < size; cut++) {
        REFUSED(bp_world_load(bytes, cut, &worlds[0]), BP_ERROR_CORRUPT, "");
    }
    bytes[size / 2] ^= 1;
    REFUSED(bp_world_load(bytes, size, &worlds[0]), BP_ERROR_CORRUPT, "");
    free(bytes);
}

int main(void) {
    RUN(arrays_give_walls_prices_kinds_and_opacity);
    RUN(text_takes_more_letters);
    RUN(a_bad_terrain_gets_its_cause);
    RUN(a_def_gives_labels_doors_links_and_coordinates);
    RUN(a_refused_batch_of_edits_changes_nothing);
    RUN(fences_are_set_read_back_and_refused_together);
    RUN(a_class_is_barred_from_its_kinds);
    RUN(a_ledge_leads_one_way);
    RUN(a_locked_door_sends_the_plan_to_its_key);
    RUN(drawing_shows_a_belief_against_the_truth);
    RUN(a_save_and_a_clone_keep_the_handles_and_the_future);
}
