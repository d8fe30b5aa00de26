extends "res://tests/stage.gd"
## What becomes a wall or a fence, and how the world follows its scene.

const Junk := preload("res://tests/junk.gd")


func test_a_static_body_is_a_wall_for_as_long_as_it_is_there() -> void:
	make_level(".....")
	var pillar := _pillar(Vector2i(2, 0))
	equal(_walls(), "..#..")
	var other := _pillar(Vector2i(4, 0))
	pillar.queue_free()
	await frames(3)
	equal(_walls(), "....#")
	other.get_child(0).disabled = true
	level.refresh()
	equal(_walls(), ".....")


func test_only_what_the_characters_collide_with_counts() -> void:
	make_level(".......")
	_pillar(Vector2i(1, 0)).collision_layer = 2
	_pillar(Vector2i(2, 0)).process_mode = Node.PROCESS_MODE_DISABLED
	_pillar(Vector2i(3, 0))
	add_child(Junk.body(Junk.circle(6.0), level.cell_to_global(Vector2i(4, 0)), Area2D.new()))
	var agent := make_walker(Vector2i(0, 0))
	equal(_walls(), "...#...")
	agent.get_parent().collision_mask = 3
	level.refresh()
	equal(_walls(), ".#.#...")
	level.scene_colliders = false
	level.refresh()
	equal(_walls(), ".......")


func test_the_collider_of_a_door_or_a_crate_is_no_wall() -> void:
	make_level(".....")
	_pillar(Vector2i(1, 0)).add_child(BeliefObstacle.new())
	make_door(Vector2i(3, 0), false)
	_pillar(Vector2i(3, 0))
	equal(_walls(), ".....")
	equal(level.world.get_gates("door").size() + level.world.get_gates("obstacle").size(), 2)


func test_a_level_needs_no_map() -> void:
	level = BeliefWorld2D.new()
	level.region = Rect2i(0, 0, 3, 1)
	add_child(level)
	_pillar(Vector2i(1, 0))
	equal(_walls(), ".#.")
	var solid := BeliefWorld3D.new()
	solid.region = level.region
	add_child(solid)
	add_child(Junk.body(Junk.box(Vector3(9, 1, 9)), Vector3(0, -0.5, 0)))
	var block := CSGBox3D.new()
	block.use_collision = true
	block.position = Vector3(2.5, 0.5, 0.5)
	add_child(block)
	await frames(3)
	equal(_walls(solid), "..#")


func test_large_tiles_scene_tiles_and_offset_layers() -> void:
	_make_junk_level(Vector2i(9, 1))
	level.tile_map_layer.set_cell(Vector2i(1, 0), 0, Junk.HOUSE)
	level.tile_map_layer.set_cell(Vector2i(4, 0), Junk.SCENES, Vector2i.ZERO, Junk.BARREL)
	level.region = Rect2i(0, 0, 9, 1)
	var above := Junk.layer(Vector2i.ZERO)
	above.set_cell(Vector2i(0, 0), 0, Junk.BLOCK)
	above.position.x = 6.5 * Junk.CELL
	add_child(above)
	equal(_walls(), "###.#.##.")
	level.tile_map_layer.collision_enabled = false
	level.refresh()
	equal(_walls(), "....#.##.")
	await frames(2)
	level.tile_map_layer.get_child(0).free()
	await frames(2)
	equal(_walls(), "......##.")


func test_the_custom_data_of_an_offset_layer_lies_where_it_is_seen() -> void:
	make_level(".....")
	level.extra_layers = [Tiles.layer("W~")]
	level.extra_layers[0].position.x = 2 * Junk.CELL
	add_child(level.extra_layers[0])
	equal([_walls(), level.world.get_price(Vector2i(3, 0))], ["..#..", 5.0])


func test_a_thin_collider_is_a_fence_also_for_a_body_that_must_slide_past() -> void:
	_make_junk_level(Vector2i(3, 2))
	for x in 2:
		level.tile_map_layer.set_cell(Vector2i(x, 1), 0, Junk.RAIL)
	var agent := make_walker(Vector2i(0, 0), 7.0)
	equal(_walls(), ".../...")
	equal(
		level.world.get_fences(),
		[[Vector2i(0, 0), Vector2i(0, 1)], [Vector2i(1, 0), Vector2i(1, 1)]]
	)
	check(Vector2i(2, 0) in await walk(agent, Vector2i(0, 1)) and agent.is_target_reached())


func test_a_gap_closes_when_a_body_joins_that_is_too_wide() -> void:
	make_level("...")
	for side: int in [-1, 1]:
		add_child(Junk.body(Junk.rectangle(Vector2(8, 6)), Vector2(24, 8 + 8 * side)))
	equal(_walls(), "...")
	make_walker(Vector2i(0, 0), 7.0)
	await frames(2)
	equal(_walls(), ".#.")


func test_the_walls_are_fitted_to_a_body_that_a_script_takes_over() -> void:
	make_level("...")
	for side: int in [-1, 1]:
		add_child(Junk.body(Junk.rectangle(Vector2(8, 6)), Vector2(24, 8 + 8 * side)))
	var agent := make_walker(Vector2i(0, 0), 7.0)
	agent.movement = BeliefAgent.Movement.GLIDE
	equal(_walls(), "...")
	agent.movement = BeliefAgent.Movement.FOLLOW
	await frames(2)
	equal(_walls(), ".#.")


func test_a_body_whose_shape_is_at_its_feet_walks_by_that() -> void:
	for offset: Vector2 in [Vector2(0, 8), Vector2(0, -10), Vector2(12, 12)]:
		make_level("#####/#...#/###.#/#...#/#####")
		var agent := make_walker(Vector2i(1, 1))
		var shape: Node2D = agent.get_parent().get_child(0)
		shape.position = offset
		agent.get_parent().position -= offset
		await walk(agent, Vector2i(1, 3))
		check(shape.global_position.distance_to(level.cell_to_global(Vector2i(1, 3))) < 4.1)
		clear()


func test_sight_passes_a_transparent_collider() -> void:
	make_level(".....")
	_pillar(Vector2i(1, 0)).set_meta("transparent", true)
	var rail := Junk.body(Junk.rectangle(Vector2(2, 16)), Vector2(48, 8))
	rail.set_meta("transparent", true)
	add_child(rail)
	equal(_walls(), ".#...")
	equal(level.world.get_fence(Vector2i(2, 0), Vector2i(3, 0)), BeliefWorld.FENCE_TRANSPARENT)
	check(level.world.has_line_of_sight(Vector2i(0, 0), Vector2i(4, 0)))


func test_one_call_follows_painted_tiles_and_keeps_minds_and_edits() -> void:
	make_level()
	var door := make_door(Vector2i(4, 2), true)
	var agent := make_agent(Vector2i(0, 0))
	agent.believe(door, false)
	level.world.set_price(Vector2i(8, 0), 3.0)
	level.tile_map_layer.set_cell(Vector2i(2, 0), 0, Vector2i(1, 0))
	level.tile_map_layer.set_cell(Vector2i(1, 1), 0, Vector2i(3, 0))
	level.tile_map_layer.erase_cell(Vector2i(8, 2))
	level.refresh()
	equal(_walls(), "..#....../..######./........#")
	equal([Vector2i(1, 1), Vector2i(8, 0)].map(level.world.get_price), [5.0, 3.0])
	check(not agent.believes_open(door))
	level.tile_map_layer.set_cell(Vector2i(9, 0), 0, Vector2i.ZERO)
	level.refresh()
	equal(level.world.get_region().size, Vector2i(10, 3))


func test_isometric_tiles_work_in_every_layout() -> void:
	for number in 12:
		make_level("....../....../..#.../....../....../......")
		var layer := level.tile_map_layer
		layer.tile_set.tile_shape = TileSet.TILE_SHAPE_ISOMETRIC
		layer.tile_set.tile_layout = (number % 6) as TileSet.TileLayout
		layer.tile_set.tile_offset_axis = int(number >= 6) as TileSet.TileOffsetAxis
		layer.tile_set.tile_size = Vector2i(64, 32)
		for coords in layer.get_used_cells():
			var cell := level.map_to_cell(coords)
			equal(
				[level.cell_to_global(cell), level.cell_to_map(cell)],
				[layer.map_to_local(coords), coords]
			)
			equal(level.world.is_wall(cell), coords == Vector2i(2, 2))
		equal(_walls().count("."), 35)
		var agent := make_agent(level.map_to_cell(Vector2i(1, 1)))
		await walk(agent, level.map_to_cell(Vector2i(4, 4)))
		equal(layer.local_to_map(agent.get_parent().position), Vector2i(4, 4))
		clear()


func test_fence_nodes_and_doors_on_edges() -> void:
	make_level("..../..../....")
	var fence: BeliefFence = place(BeliefFence.new(), Vector2i(2, 1))
	fence.length = 2
	fence.get_parent().transform = Transform2D(PI / 2.0, Vector2(32, 32))
	var door := make_door(Vector2i(1, 0), false)
	door.on_edge = true
	Junk.body(Junk.rectangle(Vector2(2, 16)), Vector2(32, 8), door.get_parent())
	door.get_parent().add_child(Junk.body(Junk.rectangle(Vector2(2, 16)), Vector2.ZERO))
	equal(
		level.world.get_fences(),
		[[Vector2i(1, 1), Vector2i(2, 1)], [Vector2i(1, 2), Vector2i(2, 2)]]
	)
	equal(door.get_cells(), [Vector2i(1, 0), Vector2i(2, 0)])
	var agent := make_agent(Vector2i(0, 2))
	var surprises := record(agent.surprised)
	await walk(agent, Vector2i(3, 2))
	equal([surprises, agent.get_status()], [[door], BeliefWorld.STATUS_UNREACHABLE])
	equal(drawn(agent, "fence").size(), 2)
	equal(drawn(agent, "closed")[0].figure, "edge")
	door.open = true
	equal((await walk(agent, Vector2i(3, 1)))[-1], Vector2i(3, 1))
	fence.free()
	equal(level.world.get_fences(), [])


func test_colliders_lie_on_a_terrain_and_on_a_baked_world() -> void:
	var ground := BeliefTerrain.from_rows("#.....")
	ground.set_price(Vector2i(1, 0), 3.0)
	ground.set_fence(Vector2i(1, 0), Vector2i(2, 0))
	var baked := BeliefWorld.create(ground)
	baked.add_door([Vector2i(5, 0)])
	FileAccess.open("user://ground.bpw", FileAccess.WRITE).store_buffer(baked.save())
	for is_baked: bool in [false, true]:
		level = BeliefWorld2D.new()
		level.terrain = null if is_baked else ground
		level.baked_world = "user://ground.bpw" if is_baked else ""
		add_child(level)
		var pillar := _pillar(Vector2i(3, 0))
		_pillar(Vector2i(5, 0))
		equal(_walls(), "#..#.." if is_baked else "#..#.#")
		pillar.free()
		await frames(2)
		equal(_walls(), "#....." if is_baked else "#....#")
		equal([level.world.get_price(Vector2i(1, 0)), level.world.get_fences().size()], [3.0, 1])
		clear()
	equal(Tiles.walls(ground), "#.....")
	DirAccess.remove_absolute("user://ground.bpw")


func _make_junk_level(size: Vector2i) -> void:
	level = BeliefWorld2D.new()
	level.tile_map_layer = Junk.layer(size)
	add_child(level.tile_map_layer)
	add_child(level)


func _pillar(cell: Vector2i) -> StaticBody2D:
	add_child(Junk.body(Junk.circle(6.0), level.cell_to_global(cell)))
	return get_child(-1)


func _walls(of: BeliefWorldNode = level) -> String:
	return Tiles.walls(of.world)
