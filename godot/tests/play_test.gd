extends "res://tests/stage.gd"
## What a game does to its agents while it runs.

const Junk := preload("res://tests/junk.gd")

const HALL := "........................................"
const MOVERS := [BeliefAgent.Movement.GLIDE, BeliefAgent.Movement.STEP]


func test_agents_follow_the_time_scale() -> void:
	make_level(HALL)
	for scale: float in [0.0, 0.25, 1.0, 2.5]:
		Engine.time_scale = scale
		await frames(2)
		var agents := MOVERS.map(
			func(movement: int) -> Node: return make_agent(Vector2i.ZERO, movement)
		)
		for agent: BeliefAgent2D in agents:
			agent.target_position = level.cell_to_global(Vector2i(39, 0))
		await frames(24)
		for agent: BeliefAgent2D in agents:
			check(
				absf(cell_of(agent).x - 12.0 * scale) <= 1.5, "%s at %s" % [cell_of(agent), scale]
			)
	Engine.time_scale = 1.0


func test_a_body_whose_processing_is_disabled_stands_still() -> void:
	make_level(HALL)
	for movement: int in MOVERS:
		var agent := make_agent(Vector2i.ZERO, movement)
		agent.target_position = level.cell_to_global(Vector2i(20, 0))
		await frames(5)
		agent.get_parent().process_mode = Node.PROCESS_MODE_DISABLED
		await frames(2)
		var stop: Vector2 = agent.get_parent().position
		await frames(20)
		equal(agent.get_parent().position, stop)
		agent.get_parent().process_mode = Node.PROCESS_MODE_INHERIT
		await until(agent.is_target_reached, 60)


func test_an_agent_looks_where_it_is_told_while_it_walks() -> void:
	make_level(HALL)
	var behind := make_agent(Vector2i.ZERO)
	for agent: BeliefAgent2D in [
		make_walker(Vector2i(2, 0)),
		make_agent(Vector2i(2, 0)),
		make_agent(Vector2i(2, 0), MOVERS[1])
	]:
		agent.sight = 30
		agent.view_angle = 60
		agent.target_position = level.cell_to_global(Vector2i(20, 0))
		await frames(5)
		check(not agent.can_see(behind))
		agent.look_at(behind.get_parent().position)
		await frames(5)
		check(agent.can_see(behind) and not agent.is_navigation_finished())
		agent.target_position = level.cell_to_global(Vector2i(21, 0))
		await frames(5)
		check(not agent.can_see(behind), "a new order turns it ahead again")


func test_solid_agents_that_are_put_on_one_cell_take_the_nearest_free_ones() -> void:
	make_level(".#....")
	var agents: Array[BeliefAgent2D] = []
	for _nth in 3:
		agents.append(make_agent(Vector2i(2, 0), BeliefAgent.Movement.STEP))
		agents[-1].solid = agents.size() < 3
	await frames(2)
	agents[2].solid = true
	await frames(2)
	equal(agents.map(cell_of), [Vector2i(2, 0), Vector2i(3, 0), Vector2i(4, 0)])
	agents[0].get_parent().position = level.cell_to_global(Vector2i(4, 0))
	await frames(2)
	equal(cell_of(agents[0]), Vector2i(5, 0))


func test_a_door_closes_behind_a_body_only_once_that_is_clear() -> void:
	for number in 6:
		make_level(".....")
		var door := make_door(Vector2i(2, 0), false)
		var frame: Node2D = door.get_parent()
		door.open_cost = 0.0
		door.closes_behind = true
		door.on_edge = number >= 3
		frame.position.x += 8.0 * int(door.on_edge)
		var width := 2.0 if door.on_edge else 16.0
		frame.add_child(Junk.body(Junk.rectangle(Vector2(width, 16)), Vector2.ZERO))
		var shape := frame.get_child(-1).get_child(0)
		var agent := (
			make_agent(Vector2i.ZERO, MOVERS[number % 2])
			if number % 3
			else make_walker(Vector2i.ZERO, 7.0)
		)
		agent.speed = 4.0
		var gaps := []
		var swing := func(open: bool) -> void:
			shape.set_deferred("disabled", open)
			gaps.append(absf(agent.get_parent().position.x - frame.position.x) - width / 2.0)
		door.toggled.connect(swing)
		await walk(agent, Vector2i(4, 0))
		await frames(20)
		check(agent.is_target_reached() and not door.open and gaps.size() == 2, str(gaps))
		check(gaps[-1] > 5.5, "it shut %s pixels from the body's middle" % gaps[-1])
		clear()


func test_a_member_moves_to_another_world() -> void:
	make_level()
	var first := level
	var door := make_door(Vector2i(4, 2), false)
	var agent := make_agent(Vector2i(0, 0))
	agent.target_position = level.cell_to_global(Vector2i(8, 0))
	await frames(2)
	make_level("....#..../.#######./.........")
	level.scene_colliders = false
	first.scene_colliders = false
	agent.world_node = level
	await until(agent.is_navigation_finished)
	equal([first.world.get_agents().size(), level.world.get_agents().size()], [0, 1])
	check(agent.is_target_reached() and level.world.get_agent(agent.get_handle()).walked > 10.0)
	door.world_node = level
	check(not level.world.can_reach(Vector2i(0, 0), Vector2i(8, 0)))
	check(first.world.can_reach(Vector2i(3, 2), Vector2i(5, 2)))


func test_a_move_within_a_range_costs_what_was_shown() -> void:
	var dice := RandomNumberGenerator.new()
	dice.seed = 1
	level = BeliefWorld2D.new()
	level.auto_step = false
	level.terrain = BeliefTerrain.from_region(Rect2i(0, 0, 64, 64))
	for index in 64 * 64:
		var cell := Junk.cell_at(index, Vector2i(64, 64))
		level.terrain.set_price(cell, dice.randi_range(1, 3))
		level.terrain.set_wall(cell, dice.randf() < 0.15 and cell != Vector2i(30, 30))
	add_child(level)
	var agent := make_agent(Vector2i(30, 30), BeliefAgent.Movement.STEP)
	var reach := agent.get_range(30.0)
	check(reach.get_cells().size() > 300)
	for cell in reach.get_cells():
		agent.target_position = level.cell_to_global(cell)
		agent.get_current_navigation_path()
		near(level.world.get_agent(agent.get_handle()).remaining, reach.get_cost(cell))


func test_a_save_loads_without_the_nodes_that_have_been_freed() -> void:
	make_level()
	var agent := make_agent(Vector2i(0, 0))
	var gone: Array[BeliefMember] = [
		make_agent(Vector2i(1, 0)),
		make_door(Vector2i(2, 0), false),
		place(BeliefObstacle.new(), Vector2i(3, 0)),
		place(BeliefKey.new(), Vector2i(4, 0)),
		place(BeliefObject.new(), Vector2i(5, 0)),
		place(BeliefFence.new(), Vector2i(0, 0)),
	]
	var paths := gone.map(level.get_path_to)
	var bytes := level.save_state()
	await walk(agent, Vector2i(0, 2))
	for member in gone:
		member.free()
	expect_error("these nodes are gone")
	check(level.load_state(bytes))
	equal([level.missing_nodes.size(), cell_of(agent)], [paths.size(), Vector2i(0, 0)])
	check(paths.all(level.missing_nodes.has))
	var world := level.world
	equal([world.get_agents().size(), world.get_objects().size()], [1, 0])
	equal([world.get_key_cells(0), world.get_fences()], [[], []])
	equal(world.find_path(Vector2i(0, 0), Vector2i(8, 0)).cost, 8.0)


func test_a_chase_ends_when_the_bodies_meet() -> void:
	make_level(HALL)
	for quarry: BeliefAgent2D in [make_walker(Vector2i(6, 0), 7.0), make_agent(Vector2i(9, 0))]:
		quarry.get_parent().position.x -= 5.0
		var hunter := make_walker(cell_of(quarry) + Vector2i(-2, 0), 7.0)
		hunter.chase(quarry)
		await until(hunter.is_target_reached, 120)
		check(cell_of(quarry).x - cell_of(hunter).x <= 1)
		hunter.get_parent().free()
		quarry.get_parent().free()


func test_a_3d_chase_ends_when_the_bodies_meet() -> void:
	var solid := BeliefWorld3D.new()
	solid.region = Rect2i(0, 0, 8, 1)
	add_child(solid)
	var agents := [BeliefAgent3D.new(), BeliefAgent3D.new()]
	for nth in 2:
		add_child(
			Junk.body(
				Junk.cylinder(0.45, 1.6), Vector3(0.5 + nth * 5, 1, 0.5), CharacterBody3D.new()
			)
		)
		get_child(-1).add_child(agents[nth])
	var body: CharacterBody3D = agents[0].get_parent()
	agents[0].chase(agents[1])
	var follow := func() -> bool:
		body.velocity = body.position.direction_to(agents[0].get_next_path_position()) * 5.0
		body.move_and_slide()
		return agents[0].is_target_reached()
	await until(follow, 120)
	equal(solid.global_to_cell(body.position), Vector2i(4, 0))


func test_the_path_is_there_right_after_the_target_is_set() -> void:
	make_level()
	make_door(Vector2i(4, 0), false)
	var agent := make_agent(Vector2i(0, 0), BeliefAgent.Movement.FOLLOW)
	var plans := record(agent.planned)
	agent.sight = 8
	agent.target_position = level.cell_to_global(Vector2i(8, 0))
	equal(agent.get_next_path_position(), level.cell_to_global(Vector2i(0, 2)))
	agent.target_position = level.cell_to_global(Vector2i(2, 0))
	equal(Array(agent.get_current_navigation_path()), [Vector2(24, 8), Vector2(40, 8)])
	await frames(2)
	equal(plans.size(), 2)


func test_every_ending_has_its_signal() -> void:
	make_level("......#.")
	var agent := make_agent(Vector2i(3, 0), BeliefAgent.Movement.STEP)
	var other := make_agent(Vector2i(5, 0), BeliefAgent.Movement.STEP)
	agent.sight = 8
	var heard := [agent.partial, agent.blocked, agent.lost, agent.cornered].map(record)
	agent.allow_partial = true
	await walk(agent, Vector2i(7, 0))
	agent.allow_partial = false
	await walk(agent, Vector2i(0, 0))
	agent.flee(other)
	await until(agent.is_navigation_finished)
	for unit: BeliefAgent2D in [agent, other]:
		unit.solid = true
	other.get_parent().position = level.cell_to_global(Vector2i(2, 0))
	other.holds = true
	agent.patience = 5
	await walk(agent, Vector2i(4, 0))
	agent.chase(other)
	other.get_parent().position = level.cell_to_global(Vector2i(7, 0))
	await frames(60)
	equal(heard.map(func(list: Array) -> int: return list.size()), [1, 1, 1, 1])


func test_a_world_lists_its_profiles_classes_and_belief_sets() -> void:
	var world := BeliefWorld.create(BeliefTerrain.from_rows(".."))
	var made := [[world.add_profile()], [world.add_class({})], [world.add_beliefs()]]
	equal(
		[Array(world.get_profiles()), Array(world.get_classes()), Array(world.get_belief_sets())],
		made
	)


func test_the_cone_of_sight_is_drawn_in_play_and_in_the_editor() -> void:
	make_level("......./......./.......")
	var agent := make_agent(Vector2i(3, 1))
	agent.sight = 2
	agent.view_angle = 30
	var runs := drawn(agent, "sight").map(
		func(shape: Dictionary) -> Array: return [shape.from, shape.to]
	)
	equal(runs, [[Vector2i(3, 1), Vector2i(5, 1)]])
	var outline := Sketch.preview(level)
	check(outline.size() > 3 and Sketch.new(outline).colors[0].a > 0.0)
	for shape in outline:
		check(Rect2(2.99, 0.4, 2.02, 1.2).has_point(shape.from), str(shape))
