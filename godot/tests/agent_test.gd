extends "res://tests/stage.gd"


func test_only_the_guard_who_missed_it_is_surprised() -> void:
	make_level(LOOP, Vector2i(-20, -10))
	var door := make_door(Vector2i(-16, -10), false)
	for sight: int in [1, 8]:
		var agent := make_agent(Vector2i(-20, -10))
		agent.sight = sight
		var surprises := record(agent.surprised)
		var arrivals := record(agent.target_reached)
		var trail := await walk(agent, Vector2i(-12, -10))
		equal(surprises, [door] if sight == 1 else [])
		equal(Vector2i(-17, -10) in trail, sight == 1)
		equal([trail[-1], arrivals.size()], [Vector2i(-12, -10), 1])
		check(not agent.believes_open(door))


func test_isometric_tiles_under_a_transform() -> void:
	for layout: int in [TileSet.TILE_LAYOUT_DIAMOND_DOWN, TileSet.TILE_LAYOUT_DIAMOND_RIGHT]:
		make_level(LOOP, Vector2i(-4, -1))
		var layer := level.tile_map_layer
		layer.tile_set.tile_shape = TileSet.TILE_SHAPE_ISOMETRIC
		layer.tile_set.tile_layout = layout as TileSet.TileLayout
		layer.tile_set.tile_size = Vector2i(64, 32)
		layer.transform = Transform2D(0.3, Vector2(2, 2), 0.0, Vector2(100, -50))
		for x in range(-150, 150, 13):
			var point := Vector2(x + 0.3, x * 0.37 + 5.0)
			equal(level.global_to_cell(layer.to_global(point)), layer.local_to_map(point))
		make_door(Vector2i(0, -1), false).world_node = level
		var agent := make_agent(Vector2i(-4, -1))
		agent.world_node = level
		check(Vector2i(0, 1) in await walk(agent, Vector2i(4, -1)), "it goes round")
		var goal := layer.to_global(layer.map_to_local(Vector2i(4, -1)))
		check(agent.get_parent().global_position.distance_to(goal) < 8.0)
		clear()


func test_a_footprint_turns_with_its_parent() -> void:
	make_level("......./......./......./......./.......")
	var door := make_door(Vector2i(3, 2), false)
	var body: Node2D = door.get_parent()
	door.size = Vector2i(3, 1)
	equal(door.get_cells(), [Vector2i(2, 2), Vector2i(3, 2), Vector2i(4, 2)])
	body.rotation = 1.5708
	equal(door.get_cells(), [Vector2i(3, 1), Vector2i(3, 2), Vector2i(3, 3)])
	body.rotation = PI / 4.0
	check(Vector2i(2, 1) in door.get_cells() and Vector2i(4, 3) in door.get_cells(), "a diagonal")
	check(Vector2i(4, 1) not in door.get_cells(), "and not the other")
	door.size = Vector2i.ONE
	equal(door.get_cells(), [Vector2i(3, 2)])


func test_an_unturned_footprint_has_its_size_wherever_it_stands() -> void:
	make_level()
	var layer := level.tile_map_layer
	layer.tile_set.tile_shape = TileSet.TILE_SHAPE_ISOMETRIC
	layer.tile_set.tile_layout = TileSet.TILE_LAYOUT_DIAMOND_DOWN
	layer.tile_set.tile_size = Vector2i(64, 32)
	var door := make_door(Vector2i.ZERO, false)
	var body: Node2D = door.get_parent()
	body.scale = Vector2(-3.0, 0.5)
	for index in 60:
		var point := Vector2(index * 0.37 - 9.01, index * 0.21 - 4.01)
		door.size = Vector2i(1 + index % 4, 1 + index % 3)
		body.position = level.get_grid_transform() * point
		var corner := Vector2i((point - Vector2(door.size - Vector2i.ONE) / 2.0).floor())
		var cells := door.get_cells()
		equal(cells.size(), door.size.x * door.size.y)
		equal([cells[0], cells[-1]], [corner, corner + door.size - Vector2i.ONE])


func test_a_3d_footprint_turns_about_the_upright_axis() -> void:
	var world := BeliefWorld3D.new()
	var crate := BeliefObstacle.new()
	var body := Node3D.new()
	world.terrain = BeliefTerrain.from_region(Rect2i(0, 0, 5, 5))
	crate.size = Vector2i(3, 1)
	body.position = Vector3(2.5, 1.0, 2.5)
	body.add_child(crate)
	add_child(world)
	add_child(body)
	equal(crate.get_cells(), [Vector2i(1, 2), Vector2i(2, 2), Vector2i(3, 2)])
	body.rotate_y(PI / 2.0)
	equal(crate.get_cells(), [Vector2i(2, 1), Vector2i(2, 2), Vector2i(2, 3)])


func test_a_3d_body_follows_its_agent_over_a_grid_map() -> void:
	var world := BeliefWorld3D.new()
	world.grid_map = Tiles.grid_map(LOOP, Vector3i(-9, 0, -3))
	world.grid_map.position = Vector3(5, 0, 5)
	add_child(world.grid_map)
	add_child(world)
	var crate := Node3D.new()
	crate.position = world.cell_to_global(Vector2i(-5, -3))
	equal(
		crate.position, world.grid_map.to_global(world.grid_map.map_to_local(Vector3i(-5, 0, -3)))
	)
	crate.add_child(BeliefObstacle.new())
	add_child(crate)
	var body := CharacterBody3D.new()
	var agent := BeliefAgent3D.new()
	agent.sight = 1
	body.position = world.cell_to_global(Vector2i(-9, -3)) + Vector3.UP
	body.add_child(agent)
	add_child(body)
	var overlay := BeliefOverlay3D.new()
	overlay.agent = agent
	add_child(overlay)
	var surprises := record(agent.surprised)
	agent.target_position = world.cell_to_global(Vector2i(-1, -3))
	var follow := func() -> bool:
		body.position = body.position.move_toward(agent.get_next_path_position(), 0.3)
		return agent.is_navigation_finished()
	await until(follow)
	equal(surprises, [crate.get_child(0)])
	equal(world.global_to_cell(body.position), Vector2i(-1, -3))
	near(body.position.y, 2.0)


func test_a_new_order_inside_a_signal_handler() -> void:
	make_level()
	make_door(Vector2i(4, 0), false)
	var agent := make_agent(Vector2i(0, 0))
	var goals: Array[Vector2i] = [Vector2i(0, 2), Vector2i(3, 2)]
	var next := func() -> void:
		if not goals.is_empty():
			level.world.set_price(Vector2i(8, 2), 2.0)
			agent.target_position = level.cell_to_global(goals.pop_front())
	agent.surprised.connect(next.unbind(1))
	agent.target_reached.connect(next)
	var trail := await walk(agent, Vector2i(8, 0))
	equal([trail[-1], goals], [Vector2i(3, 2), []])


func test_a_target_set_in_every_frame_plans_once() -> void:
	make_level()
	var agent := make_agent(Vector2i(0, 0))
	var plans := record(agent.planned)
	var arrivals := record(agent.target_reached)
	for _frame in 60:
		agent.target_position = level.cell_to_global(Vector2i(8, 0))
		await frames(1)
	equal([plans.size(), arrivals.size()], [1, 1])


func test_a_target_off_the_map_is_unreachable() -> void:
	make_level()
	var agent := make_agent(Vector2i(0, 0))
	var refusals := record(agent.target_unreachable)
	equal(await walk(agent, Vector2i(20, 0)), [Vector2i(0, 0)])
	await frames(2)
	equal(refusals.size(), 1)
	agent.allow_partial = true
	equal((await walk(agent, Vector2i(30, 0)))[-1], Vector2i(8, 0))


func test_an_agent_waits_at_a_link_until_told() -> void:
	make_level("..#..")
	var link := BeliefLink.new()
	link.end = Marker2D.new()
	link.end.position = level.cell_to_global(Vector2i(3, 0))
	add_child(link.end)
	place(link, Vector2i(1, 0))
	var agent := make_agent(Vector2i(0, 0))
	agent.waits_at_gates = true
	var stops := record(agent.gate_reached)
	agent.target_position = level.cell_to_global(Vector2i(4, 0))
	await frames(30)
	equal([stops, cell_of(agent)], [[link], Vector2i(1, 0)])
	agent.resume()
	await until(agent.is_navigation_finished)
	equal(cell_of(agent), Vector2i(4, 0))


func test_a_key_is_fetched_and_the_door_node_hears_of_it() -> void:
	make_level(".......")
	var door := make_door(Vector2i(4, 0), false)
	door.key = 3
	(place(BeliefKey.new(), Vector2i(0, 0)) as BeliefKey).key = 3
	var agent := make_agent(Vector2i(2, 0), BeliefAgent.Movement.STEP)
	var keys := record(agent.key_taken)
	var toggles := record(door.toggled)
	equal((await walk(agent, Vector2i(6, 0)))[-1], Vector2i(6, 0))
	equal([keys, toggles, door.open], [[3], [true], true])


func test_a_stepped_body_is_shown_between_ticks_and_the_world_does_not_notice() -> void:
	make_level()
	level.auto_step = false
	var agent := make_agent(Vector2i(0, 0), BeliefAgent.Movement.STEP)
	var body: Node2D = agent.get_parent()
	agent.target_position = level.cell_to_global(Vector2i(8, 0))
	level.step()
	var twin := BeliefWorld.from_bytes(level.world.save())
	level.show_phase(0.25)
	equal(body.position, level.get_grid_transform() * Vector2(0.75, 0.5))
	level.step()
	twin.step()
	equal([cell_of(agent), level.world.get_state_hash()], [Vector2i(2, 0), twin.get_state_hash()])
	body.position = level.cell_to_global(Vector2i(5, 2))
	level.show_phase(0.5)
	level.step()
	equal(cell_of(agent), Vector2i(6, 2))
	body.free()
	level.show_phase(0.5)


func test_a_stepped_body_follows_the_engines_phase_unless_told_not_to() -> void:
	make_level()
	var agent := make_agent(Vector2i(0, 0), BeliefAgent.Movement.STEP)
	var body: Node2D = agent.get_parent()
	agent.target_position = level.cell_to_global(Vector2i(8, 0))
	for interpolate: bool in [true, false]:
		level.interpolate = interpolate
		await frames(3)
		await get_tree().process_frame
		var phase := Engine.get_physics_interpolation_fraction() if interpolate else 1.0
		var point := level.world.get_interpolated_position(agent.get_handle(), phase)
		near(body.position.distance_to(level.get_grid_transform() * point), 0.0)


func test_classes_and_profiles_are_resources_that_can_change() -> void:
	make_level("....~..../.#######./.........")
	var agent := make_agent(Vector2i(0, 0))
	agent.agent_class = BeliefClass.new()
	agent.agent_class.barred = [1]
	check(Vector2i(4, 2) in await walk(agent, Vector2i(8, 0)), "barred from water")
	agent.agent_class.barred = []
	agent.agent_class.factors = {1: 0.2}
	check(Vector2i(4, 0) in await walk(agent, Vector2i(0, 0)), "a swimmer")
	var spider: BeliefObject = place(BeliefObject.new(), Vector2i(4, 0))
	spider.radius = 1.0
	spider.get_parent().add_to_group("spiders")
	var fear := BeliefInfluenceLayer.new()
	fear.members = {spiders = 1.0}
	fear.weight = 10.0
	agent.profile = BeliefProfile.new()
	agent.profile.layers = [fear]
	check(Vector2i(4, 2) in await walk(agent, Vector2i(8, 0)), "afraid")
	fear.weight = 0.0
	check(Vector2i(4, 0) in await walk(agent, Vector2i(0, 0)), "brave again")


func test_teams_hearsay_lies_and_explanations() -> void:
	make_level()
	var door := make_door(Vector2i(4, 0), false)
	var witness := make_agent(Vector2i(3, 0))
	var friend := make_agent(Vector2i(0, 2))
	var stranger := make_agent(Vector2i(0, 0))
	witness.team = &"watch"
	friend.team = &"watch"
	await frames(2)
	equal([friend.believes_open(door), stranger.believes_open(door)], [false, true])
	equal(witness.tell(stranger), 1)
	check(not stranger.believes_open(door))
	door.open = true
	stranger.target_position = level.cell_to_global(Vector2i(8, 0))
	check(door.get_parent().name in stranger.explain(), stranger.explain())
	stranger.believe(door, true)
	check(stranger.believes_open(door))


func test_a_chaser_catches_what_it_sees() -> void:
	make_level()
	var quarry := make_agent(Vector2i(6, 0), BeliefAgent.Movement.FOLLOW)
	var hunter := make_agent(Vector2i(0, 0))
	check(not hunter.can_see(quarry))
	hunter.sight = 8
	check(hunter.can_see(quarry))
	hunter.chase(quarry)
	await until(func() -> bool: return cell_of(hunter).x >= 5)
	expect_error("itself")
	hunter.chase(hunter)


func test_the_overlay_marks_a_mistake() -> void:
	make_level()
	var door := make_door(Vector2i(4, 0), true)
	var agent := make_agent(Vector2i(0, 0))
	var mistakes := func() -> Array:
		var shapes := level.world.draw({agent = agent.get_handle()})
		return shapes.filter(func(shape: Dictionary) -> bool: return shape.tag == "thinks_open")
	equal(mistakes.call(), [])
	door.open = false
	equal(mistakes.call()[0].from, Vector2i(4, 0))


func test_worker_threads_change_no_result() -> void:
	var hashes := []
	for threads: bool in [false, true]:
		make_level()
		level.auto_step = false
		level.use_threads = threads
		level.world.add_door([Vector2i(4, 0)], {open = false})
		var units := level.world.add_agents([Vector2i(0, 0), Vector2i(1, 0)], {sight = 1})
		level.world.order_all(units, Vector2i(8, 0))
		for _tick in 30:
			level.step()
		equal(level.world.get_cells(units), [Vector2i(8, 0), Vector2i(8, 0)])
		hashes.append(level.world.get_state_hash())
	equal(hashes[0], hashes[1])
