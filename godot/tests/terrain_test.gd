extends "res://tests/case.gd"

const Tiles := preload("res://tests/tiles.gd")


func test_walls_come_from_collision_shapes_and_custom_data() -> void:
	var terrain := BeliefTerrain.from_tile_map_layer(_layer('.#W~/"o .', Vector2i(-7, -3)))
	equal(terrain.get_region(), Rect2i(-7, -3, 4, 2))
	equal(Tiles.walls(terrain), ".##./.##.")
	equal(terrain.get_price(Vector2i(-7, -3)), 1.0)
	equal(terrain.get_price(Vector2i(-4, -3)), 5.0)
	equal(terrain.get_kind(Vector2i(-4, -3)), 1)
	check(terrain.is_opaque(Vector2i(-7, -2)), "tall grass blocks sight")
	check(not terrain.is_opaque(Vector2i(-6, -2)), "a chasm does not")


func test_an_empty_cell_is_wall_or_floor_by_choice() -> void:
	var layer := _layer("# #")
	equal(Tiles.walls(BeliefTerrain.from_tile_map_layer(layer)), "###")
	var options := {empty_is_wall = false, region = Rect2i(-1, 0, 3, 1)}
	equal(Tiles.walls(BeliefTerrain.from_tile_map_layer(layer, options)), ".#.")


func test_the_collision_mask_chooses_physics_layers() -> void:
	equal(
		Tiles.walls(BeliefTerrain.from_tile_map_layer(_layer(".#W"), {collision_mask = 2})), "..#"
	)


func test_layers_stack() -> void:
	var options := {extra_layers = [_layer(".#.")], wall_layers = [_layer("   .")]}
	var terrain := BeliefTerrain.from_tile_map_layer(_layer("~.#.."), options)
	equal(Tiles.walls(terrain), ".###.")
	equal(terrain.get_price(Vector2i.ZERO), 5.0)


func test_shapes_that_are_no_grid_are_refused_by_name() -> void:
	var layer := _layer("..")
	layer.tile_set.tile_shape = TileSet.TILE_SHAPE_HEXAGON
	expect_error("Hexagon")
	equal(BeliefTerrain.from_tile_map_layer(layer), null)


func test_a_grid_map_has_walls_above_the_floor_and_by_name() -> void:
	var map := Tiles.grid_map(".#W/~ .", Vector3i(-5, 2, -9))
	add_child(map)
	var options := {level = 2, wall_items = ["wall"], prices = {water = 3}, kinds = {water = 4}}
	var terrain := BeliefTerrain.from_grid_map(map, options)
	equal(terrain.get_region(), Rect2i(-5, -9, 3, 2))
	equal(Tiles.walls(terrain), ".##/.#.")
	equal(terrain.get_price(Vector2i(-5, -8)), 3.0)
	equal(terrain.get_kind(Vector2i(-5, -8)), 4)
	expect_error('no item "wal"')
	equal(BeliefTerrain.from_grid_map(map, {wall_items = ["wal"]}), null)


func test_arrays_and_text_agree() -> void:
	var region := Rect2i(-1, -1, 2, 2)
	equal(Tiles.walls(BeliefTerrain.from_walls(region, [0, 1, 0, 0])), ".#/..")
	equal(Tiles.walls(BeliefTerrain.from_prices(region, [1, INF, 2, 1])), ".#/..")
	equal(Tiles.walls(BeliefTerrain.from_rows(".#\n..", region.position)), ".#/..")
	equal(Tiles.walls(BeliefTerrain.from_map(".#\r\n..\r\n".to_utf8_buffer())), ".#/..")


func test_bad_input_is_refused_with_its_cause() -> void:
	var layer := _layer(".~")
	expect_error('there is no option "empty_is_wal"')
	equal(BeliefTerrain.from_tile_map_layer(layer, {empty_is_wal = true}), null)
	expect_error('no custom data layer "cost"')
	equal(BeliefTerrain.from_tile_map_layer(layer, {price_data = "cost"}), null)
	expect_error('custom data "price": expected true or false')
	equal(BeliefTerrain.from_tile_map_layer(layer, {wall_data = "price"}), null)
	expect_error("layer is null")
	equal(BeliefTerrain.from_tile_map_layer(null), null)
	expect_error("has no cells")
	equal(BeliefTerrain.from_tile_map_layer(_layer(" ")), null)
	expect_error("needs 4")
	equal(BeliefTerrain.from_walls(Rect2i(0, 0, 2, 2), [0]), null)
	expect_error("negative")
	equal(BeliefTerrain.from_region(Rect2i(0, 0, -2, 2)), null)
	expect_error("BeliefTerrain.from_region")
	equal(BeliefTerrain.from_region(Rect2i(0, 0, 1 << 30, 1 << 30)), null)


func _layer(rows: String, origin := Vector2i.ZERO) -> TileMapLayer:
	var layer := Tiles.layer(rows, origin)
	add_child(layer)
	return layer
