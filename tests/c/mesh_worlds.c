/* Meshes and their worlds: the ways in, questions, edits, saves and refusals. */

#include "meshes.h"

static bp_mesh_info mesh_info(bp_mesh mesh) {
    bp_mesh_info info;
    OK(bp_mesh_get(mesh, &info));
    return info;
}

static void a_mesh_reads_back(void) {
    bp_mesh mesh;
    bp_mesh_def def = house_def();
    def.height = 2;
    OK(bp_mesh_create(&def, &mesh));
    bp_mesh_info info = mesh_info(mesh);
    EQUAL(info.area, 50 + 12 + 10 + 32);
    EQUAL(info.height, 2);
    CHECK(!info.is_flat);
    NEAR(info.high, 18, 3, 5);

    uint32_t counts[64], polygons, corners, sum = 0;
    OK(bp_mesh_get_counts(mesh, counts, COUNT(counts), &polygons));
    EQUAL(polygons, info.polygons);
    for (uint32_t n = 0; n < polygons; n++) sum += counts[n];
    REFUSED(bp_mesh_get_corners(mesh, NULL, 0, &corners), BP_ERROR_BUFFER_TOO_SMALL, "corners");
    EQUAL(corners, sum);

    bp_volume door = north();
    bp_fit fit;
    bp_mesh flat = yard_mesh();
    OK(bp_mesh_fit(flat, &door, &fit));
    EQUAL(fit, BP_FIT_SPANS);
    REFUSED(bp_mesh_fit(flat, NULL, &fit), BP_ERROR_POINTER, "volume");
    OK(bp_mesh_destroy(flat));
    OK(bp_mesh_destroy(mesh));
    REFUSED(bp_mesh_get(mesh, &info), BP_ERROR_HANDLE, "stale");
}

static void a_file_is_read_or_baked(void) {
    const char slab[] = "v 0 0 0\nv 0 0 10\nv 10 0 10\nv 10 0 0\nf 1 2 3 4\n";
    const uint8_t *bytes = (const uint8_t *)slab;
    bp_mesh whole, narrow, wide;
    DEF(bp_bake_def, bake);
    bake.radius = 1.5f;

    const bp_point3 vertices[] = {{0, 0, 0}, {0, 0, 10}, {10, 0, 10}, {10, 0, 0}};
    const uint32_t corners[] = {0, 1, 2, 0, 2, 3};
    DEF(bp_mesh_def, level);
    level.vertices = vertices, level.vertex_count = COUNT(vertices);
    level.corners = corners, level.corner_count = COUNT(corners);
#ifdef WITHOUT_BAKING
    REFUSED(bp_mesh_read(bytes, strlen(slab), NULL, NULL, &whole), BP_ERROR_STATE, "`meshes`");
    REFUSED(bp_mesh_bake(&level, NULL, &wide), BP_ERROR_STATE, "`bake`");
    return;
#endif
    OK(bp_mesh_read(bytes, strlen(slab), NULL, NULL, &whole));
    OK(bp_mesh_read(bytes, strlen(slab), NULL, &bake, &narrow));
    OK(bp_mesh_bake(&level, NULL, &wide));

    EQUAL(mesh_info(whole).area, 100);
    CHECK(mesh_info(narrow).area < mesh_info(wide).area && mesh_info(wide).area < 100);
    EQUAL(mesh_info(wide).height, bake.height);
    REFUSED(bp_mesh_read(bytes, 0, NULL, NULL, &whole), BP_ERROR_FORMAT, "empty");
    OK(bp_mesh_destroy(whole));
    OK(bp_mesh_destroy(narrow));
    OK(bp_mesh_destroy(wide));
}

static void floors_lie_above_each_other(void) {
    bp_world world = house();
    bp_point3 points[32], nearest;
    uint32_t count, found;
    OK(bp_mesh_world_path(world, 1, 0, 4, 1, 3, 4, points, COUNT(points), &count));
    NEAR(points[0], 1, 0, 4);
    NEAR(points[count - 1], 1, 3, 4);
    EQUAL(plan_of(world, way(points[0], points[count - 1])).cost, UPSTAIRS);

    bp_mesh_query_def ramp = way(point(9, 0, 1), point(17, 3, 1));
    OK(bp_mesh_query_drape(world, &ramp, points + 1, COUNT(points) - 1, &count));
    EQUAL(count, 4);
    NEAR(points[3], 16, 3, 1);

    float height;
    OK(bp_mesh_world_height_at(world, 13, 1.4f, 1, &height, &found));
    CHECK(found);
    EQUAL(height, 1.5);
    OK(bp_mesh_world_nearest_point(world, 1, 2.9f, 4, &nearest, &found));
    NEAR(nearest, 1, 3, 4);
    OK(bp_mesh_world_nearest_point(world, 500, 0, 4, &nearest, &found));
    CHECK(!found);
    EQUAL(plan_of(world, way(points[0], point(500, 0, 4))).reason, BP_REASON_GOAL_OFF_MESH);
    OK(bp_world_destroy(world));
}

static void an_occluder_blocks_sight(void) {
    const bp_point3 screen[] = {{5, -1, -9}, {5, -1, 9}, {5, 9, 1}};
    const uint32_t corners[] = {0, 1, 2};
    bp_mesh mesh;
    bp_world worlds[2];
    bp_mesh_def def = house_def();
    OK(bp_mesh_create(&def, &mesh));
    OK(bp_mesh_world_create(mesh, NULL, &worlds[0]));
    OK(bp_mesh_set_occluders(mesh, screen, COUNT(screen), corners, COUNT(corners)));
    worlds[1] = world_on(mesh);
    bp_mesh_query_def look = way(point(1, 1, 1), point(9, 1, 1));
    for (uint32_t screened = 0, visible; screened < 2; screened++) {
        OK(bp_mesh_query_line_of_sight(worlds[screened], &look, &visible));
        EQUAL(visible, !screened);
        OK(bp_world_destroy(worlds[screened]));
    }
}

static void questions_go_by_beliefs(void) {
    bp_world world = yard();
    bp_gate door = bar(world);
    bp_mesh_query_def queries[] = {across(), across()}, *truth = queries, *unaware = queries + 1;
    OK(bp_beliefs_add(world, &unaware->beliefs));
    bp_mesh_plan plans[2];
    bp_point3 points[16];
    uint32_t count;
    OK(bp_mesh_query_plan_batch(world, queries, 2, plans, points, COUNT(points), &count));
    EQUAL(plans[0].cost, SOUTH);
    EQUAL(plans[1].cost, 18);
    EQUAL(count, 4 + 2);
    OK(bp_mesh_query_can_reach(world, truth, &count));
    CHECK(count);

    bp_ray_hit hit;
    OK(bp_mesh_query_raycast(world, truth, &hit));
    CHECK(!hit.reached && hit.gate == door);
    NEAR(hit.end, 10, 0, 1);
    AT(hit.normal, -1, 0);

    OK(bp_mesh_query_nearest_walkable(world, truth, 10.2f, 0, 1, 2, points, &count));
    CHECK(count && points[0].x <= 10 && points[0].x > 9.9);

    bp_mesh_route route;
    bp_mesh_crossing crossing;
    OK(bp_mesh_query_route(world, unaware, &route, &crossing, 1, &count));
    CHECK(count == 1 && crossing.gate == door);
    NEAR(route.end, 19, 0, 1);

    bp_mesh_explanation explanation;
    bp_mesh_cause cause;
    char text[256];
    OK(bp_mesh_query_explain(world, unaware, &explanation, &cause, 1, &count));
    CHECK(cause.topic == door && cause.mistake == BP_MISTAKE_THINKS_OPEN);
    EQUAL(explanation.true_cost, SOUTH);
    OK(bp_mesh_query_explain_text(world, unaware, "Ann", NULL, 0, text, sizeof text, &count));
    CHECK(strstr(text, "Ann has not seen that the gate at (10, 0) is shut"));

    bp_mesh_search search;
    OK(bp_mesh_search_start(world, truth, &search));
    REFUSED(bp_search_advance(search, 1, &count), BP_ERROR_HANDLE, "no handle of a search");
    for (uint32_t done = 0; !done;) OK(bp_mesh_search_advance(search, 1, &done));
    OK(bp_mesh_search_get_plan(search, plans, points, COUNT(points), &count));
    EQUAL(plans[0].cost, SOUTH);
    OK(bp_mesh_search_destroy(search));
    OK(bp_world_destroy(world));
}

static void a_range_holds_what_is_near(void) {
    bp_world world = yard();
    bp_mesh_query_def query = way(point(1, 0, 1), point(3, 0, 1));
    static bp_point3 corners[30000];
    uint32_t count, found;
    OK(bp_mesh_query_range(world, &query, 3, corners, COUNT(corners), &count));
    CHECK(count > 0 && count % 3 == 0);
    for (uint32_t n = 0; n < count; n++) CHECK(hypot(corners[n].x - 1, corners[n].z - 1) < 3.1);
    OK(bp_mesh_query_range_path(world, &query, 3, corners, COUNT(corners), &count));
    EQUAL(count, 2);
    OK(bp_mesh_query_range_path(world, &query, 1, corners, COUNT(corners), &count));
    EQUAL(count, 0);
    OK(bp_mesh_query_random_point(world, &query, 3, 7, &query.to, &found));
    CHECK(found && plan_of(world, query).cost <= 3.001);
    OK(bp_world_destroy(world));
}

static void gates_and_keys_read_back(void) {
    bp_mesh_door_def door = barred();
    door.volume.has_heights = 1, door.volume.low = -1, door.volume.high = 2;
    door.key = 7;
    DEF(bp_mesh_link_def, link);
    link.from = point(2, 0, 9), link.to = point(18, 0, 9), link.cost = 100;
    DEF(bp_mesh_world_def, def);
    def.doors = &door, def.door_count = 1;
    def.links = &link, def.link_count = 1;
    bp_world world;
    bp_mesh mesh = yard_mesh();
    OK(bp_mesh_world_create(mesh, &def, &world));
    OK(bp_mesh_destroy(mesh));

    bp_gate gates[2];
    bp_mesh_gate_info info;
    bp_point3 points[4];
    uint32_t count;
    OK(bp_world_list(world, BP_LIST_GATES, gates, 2, &count));
    OK(bp_mesh_gate_get(world, gates[0], &info));
    CHECK(info.key == 7 && info.point_count == 4 && info.low == -1 && info.high == 2);
    OK(bp_mesh_gate_get_points(world, gates[1], points, COUNT(points), &count));
    EQUAL(count, 2);
    NEAR(points[1], 18, 0, 9);

    bp_mesh_placed_key key;
    EQUAL(plan_of(world, across()).cost, SOUTH);
    OK(bp_mesh_key_place(world, 7, 3, 0, 1));
    OK(bp_mesh_world_get_keys(world, &key, 1, &count));
    NEAR(key.at, 3, 0, 1);
    CHECK(plan_of(world, across()).cost < 20);

    door = barred();
    OK(bp_mesh_obstacle_add(world, &door, gates));
    EQUAL(plan_of(world, across()).cost, SOUTH);
    link.from = point(1, 0, 1), link.to = point(19, 0, 1), link.cost = 2;
    OK(bp_mesh_link_add(world, &link, gates));
    EQUAL(plan_of(world, across()).cost, 2);
    OK(bp_world_destroy(world));
}

static void areas_and_objects_have_prices(void) {
    bp_world world = yard();
    bp_mesh_query_def query = across();
    bp_priced_area mud, listed;
    uint32_t count;
    double price;
    DEF(bp_area_def, area);
    area.volume = north(), area.price = 3;
    OK(bp_mesh_area_add(world, &area, &mud));
    OK(bp_world_list(world, BP_LIST_AREAS, &listed, 1, &count));
    CHECK(count == 1 && listed == mud);
    OK(bp_mesh_query_price(world, &query, 10.5f, 0, 1, &price));
    EQUAL(price, 3);
    EQUAL(plan_of(world, query).cost, 20);
    bp_area_info about;
    bp_point3 corners[4];
    OK(bp_mesh_area_get(world, mud, &about));
    CHECK(about.price == 3 && about.kind == BP_NONE && isinf(about.high));
    OK(bp_mesh_area_get_points(world, mud, corners, COUNT(corners), &count));
    EQUAL(count, 4);
    OK(bp_mesh_area_remove(world, mud));

    bp_member member = {0, 0, 1};
    const float fear = 0.1f;
    DEF(bp_mesh_object_def, fire);
    fire.at = point(10, 0, 9), fire.radius = 1;
    OK(bp_mesh_object_add(world, &fire, &member.object));
    DEF(bp_profile_def, timid);
    timid.weights = &fear, timid.layer_count = 1;
    timid.members = &member, timid.member_count = 1;
    OK(bp_profile_add(world, &timid, &query.profile));
    EQUAL(plan_of(world, query).cost, 18);

    bp_mesh_object_info info;
    bp_cost_share share;
    fire.radius = 3;
    OK(bp_mesh_object_set(world, member.object, &fire));
    OK(bp_mesh_object_move(world, member.object, 10, 0, 1));
    OK(bp_mesh_object_get(world, member.object, &info));
    NEAR(info.at, 10, 0, 1);
    OK(bp_mesh_query_split_cost(world, &query, &share, 1, &count));
    CHECK(count == 1 && share.object == member.object && share.cost > 0.3);
    OK(bp_world_destroy(world));
}

static void a_part_is_replaced(void) {
    const bp_point floor[] = {{0, 0}, {20, 0}, {20, 10}, {0, 10}};
    const bp_point passage[] = {{9, 1}, {11, 1}, {11, 9}, {9, 9}};
    const uint32_t four = 4;
    const bp_volume part = {passage, 4, 0, 0, 0};
    bp_world world = yard();
    bp_mesh open, now;
    OK(bp_mesh_from_outlines(floor, 4, &four, 1, 0, 0, &open));
    OK(bp_mesh_world_replace(world, &part, open));
    EQUAL(plan_of(world, way(point(10, 0, 1), point(10, 0, 9))).cost, 8);
    OK(bp_mesh_world_get_mesh(world, &now));
    EQUAL(mesh_info(now).area, 128 + 12);

    static bp_mesh_shape shapes[1000];
    uint32_t count, triangles = 0;
    OK(bp_mesh_world_draw(world, NULL, shapes, COUNT(shapes), &count));
    for (uint32_t n = 0; n < count; n++) triangles += shapes[n].figure == BP_FIGURE_TRIANGLE;
    CHECK(triangles >= mesh_info(now).polygons);
    OK(bp_mesh_world_replace(world, &part, 0));
    bp_world_info dug;
    OK(bp_world_get(world, &dug));
    EQUAL(dug.area, 128 - 4);
    OK(bp_mesh_destroy(open));
    OK(bp_mesh_destroy(now));
    OK(bp_world_destroy(world));
}

static void a_call_for_the_other_ground_names_the_right_one(void) {
    bp_world mesh = yard(), tiles = world_of(LOOP);
    const uint64_t before = hash_of(mesh);
    bp_agent_def on_tiles = agent_def_at(0, 0);
    bp_mesh_query_def query = across();
    bp_agent agent;
    bp_mesh copy;
    uint32_t count;
    REFUSED(bp_agent_add(mesh, &on_tiles, &agent), BP_ERROR_STATE,
            "bp_agent_add is for a world on tiles, but this one is on a mesh: "
            "call bp_mesh_agent_add");
    REFUSED(bp_world_path(mesh, 0, 0, 1, 1, NULL, 0, &count), BP_ERROR_STATE,
            "call bp_mesh_world_path");
    REFUSED(bp_world_poll_events(mesh, NULL, 0, &count), BP_ERROR_STATE,
            "call bp_mesh_world_poll_events");
    REFUSED(bp_world_edit(mesh, NULL, 0), BP_ERROR_STATE, "call bp_mesh_world_replace");
    REFUSED(bp_world_clear_learned(mesh), BP_ERROR_STATE, "no meaning");
    REFUSED(bp_mesh_query_plan(tiles, &query, NULL, NULL, 0, &count), BP_ERROR_STATE,
            "this one is on tiles: call bp_query_plan");
    REFUSED(bp_mesh_world_get_mesh(tiles, &copy), BP_ERROR_STATE, "call bp_world_get_tiles");
    CHECK(hash_of(mesh) == before);
    OK(bp_world_destroy(mesh));
    OK(bp_world_destroy(tiles));
}

static void bad_input_is_refused(void) {
    bp_world world = yard(), other;
    const uint64_t before = hash_of(world);
    const uint32_t past[] = {0, 1, 99}, three = 3;
    bp_mesh mesh;
    bp_mesh_def def = house_def();
    def.corners = past, def.corner_count = 3, def.polygon_count = 0;
    REFUSED(bp_mesh_create(&def, &mesh), BP_ERROR_INVALID, "99");
    def.vertices = NULL;
    REFUSED(bp_mesh_create(&def, &mesh), BP_ERROR_POINTER, "def.vertices is null");
    REFUSED(bp_mesh_from_outlines(north().outline, 4, &three, 1, 0, 0, &mesh), BP_ERROR_INVALID,
            "counts add up to 3");
    REFUSED(bp_mesh_world_create(world, NULL, &other), BP_ERROR_HANDLE, "no handle of a mesh");

    uint64_t made;
    bp_mesh_door_def door = barred();
    door.volume.outline = NULL;
    REFUSED(bp_mesh_door_add(world, &door, &made), BP_ERROR_POINTER, "door.volume is null");
    door.struct_size = 12;
    REFUSED(bp_mesh_door_add(world, &door, &made), BP_ERROR_INVALID, "no size");
    DEF(bp_mesh_agent_def, agent);
    agent.at = point(500, 0, 1);
    REFUSED(bp_mesh_agent_add(world, &agent, &made), BP_ERROR_OFF_MAP, "mesh");
    agent.at = point(NAN, 0, 1);
    REFUSED(bp_mesh_agent_add(world, &agent, &made), BP_ERROR_INVALID, "NaN");
    agent.at = point(1, 0, 1), agent.solid = 1;
    REFUSED(bp_mesh_agent_add(world, &agent, &made), BP_ERROR_INVALID, "solid");
    CHECK(hash_of(world) == before);
    OK(bp_world_destroy(world));
}

int main(void) {
    RUN(a_mesh_reads_back);
    RUN(a_file_is_read_or_baked);
    RUN(floors_lie_above_each_other);
    RUN(an_occluder_blocks_sight);
    RUN(questions_go_by_beliefs);
    RUN(a_range_holds_what_is_near);
    RUN(gates_and_keys_read_back);
    RUN(areas_and_objects_have_prices);
    RUN(a_part_is_replaced);
    RUN(a_call_for_the_other_ground_names_the_right_one);
    RUN(bad_input_is_refused);
}
