extends "res://tests/stage.gd"
## Trying again, arriving in sight, and saying why not.


func test_an_agent_looks_again_unless_its_memory_is_unlimited() -> void:
	var world := BeliefWorld.create(BeliefTerrain.from_rows("....."))
	var door := world.add_door([Vector2i(2, 0)], {open = false})
	var guards := PackedInt64Array([world.add_agent(Vector2i.ZERO, {blind = true})])
	for memory: Variant in ["default", "unlimited", null]:
		guards.append(world.add_agent(Vector2i.ZERO, {blind = true, memory = 5000}))
		world.set_agent(guards[-1], {memory = memory})
	world.order_all(guards, Vector2i(4, 0))
	_run(world, 20)
	equal(world.explain_agent(guards[0]).causes[0].mistake, "knows_shut")
	world.set_gate_open(door, true)
	_run(world, 600)
	var ends := Array(guards).map(func(it: int) -> int: return world.get_agent(it).cell.x)
	equal(ends, [4, 4, 1, 1])
	expect_error('"default" or "unlimited"')
	check(not world.set_agent(guards[0], {memory = "long"}))


func test_a_node_looks_again_unless_its_memory_is_unlimited() -> void:
	make_level(".....")
	var door := make_door(Vector2i(2, 0), false)
	var guard := make_agent(Vector2i.ZERO)
	var elephant := make_agent(Vector2i.ZERO)
	equal([guard.memory, guard.max_plans], [BeliefAgent.DEFAULT_MEMORY, 0])
	elephant.memory = BeliefAgent.UNLIMITED
	for agent: BeliefAgent2D in [guard, elephant]:
		agent.perception = BeliefAgent.Perception.SCRIPT
		await walk(agent, Vector2i(4, 0))
		equal(agent.get_status(), BeliefWorld.STATUS_UNREACHABLE)
	door.open = true
	await until(guard.is_target_reached, 700)
	await frames(60)
	equal(elephant.get_status(), BeliefWorld.STATUS_UNREACHABLE)


func test_within_needs_sight_unless_it_goes_through_walls() -> void:
	make_level(".../###/...")
	var from := Vector2i(1, 0)
	var to := Vector2i(1, 2)
	for through_walls: bool in [false, true]:
		var terms := {within = 2, through_walls = through_walls}
		equal(level.world.can_reach(from, to, terms), through_walls)
		var unit := level.world.add_agent(from)
		level.world.order_each([unit], [to], terms)
		var archer := make_agent(from)
		archer.within = 2
		archer.through_walls = through_walls
		await walk(archer, to)
		equal(archer.is_target_reached(), through_walls)
		equal(archer.is_target_reachable(), through_walls)
		equal(level.world.get_status(unit), archer.get_status())


func test_a_large_agent_arrives_once_over_a_target_at_the_edge() -> void:
	make_level("......./......./......./......./.......")
	var giant := make_agent(Vector2i(3, 2))
	giant.agent_class = BeliefClass.new()
	giant.agent_class.size = 3
	var arrivals := record(giant.target_reached)
	for goal: Vector2i in [Vector2i(0, 2), Vector2i(6, 2), Vector2i(3, 0), Vector2i(6, 4)]:
		arrivals.clear()
		for _frame in 40:
			giant.target_position = level.cell_to_global(goal)
			await frames(1)
		var square := Rect2i(cell_of(giant) - Vector2i.ONE, Vector2i(3, 3))
		equal([goal, arrivals.size(), square.has_point(goal)], [goal, 1, true])


func test_a_start_deep_inside_a_wall_is_walled_in() -> void:
	var world := BeliefWorld.create(BeliefTerrain.from_rows("############."))
	check("walled in" in world.find_path(Vector2i.ZERO, Vector2i(12, 0)).reason)


func test_a_sighting_says_how_it_was_learned_and_whether_the_place_was_empty() -> void:
	var world := BeliefWorld.create(BeliefTerrain.from_rows("......."))
	var pack := world.add_agents([Vector2i.ZERO, Vector2i.ZERO], {blind = true})
	var fox := world.add_agent(Vector2i(6, 0))
	world.believe_at(world.get_beliefs(pack[0]), fox, Vector2i(2, 0))
	var last := world.get_last_seen(world.get_beliefs(pack[0]), fox)
	equal([last.cell, last.source, last.gone], [Vector2i(2, 0), "planted", false])
	world.chase(pack[0], fox)
	_run(world, 10)
	world.tell(pack[0], pack[1])
	last = world.get_last_seen(world.get_beliefs(pack[1]), fox)
	equal([last.source, last.teller, last.gone], ["told", pack[0], true])


func _run(world: BeliefWorld, ticks: int) -> void:
	for _tick in ticks:
		world.step()
