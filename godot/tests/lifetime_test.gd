extends "res://tests/stage.gd"

const TUTORIAL := preload("res://tutorial/tutorial.tscn")


func test_nodes_are_freed_in_any_order() -> void:
	for order in 120:
		make_level()
		var agent := make_agent(Vector2i(0, 0))
		var quarry := make_agent(Vector2i(1, 0))
		var overlay := BeliefOverlay2D.new()
		overlay.agent = agent
		add_child(overlay)
		agent.chase(quarry)
		var door := make_door(Vector2i(4, 0), false)
		var nodes: Array[Node] = [level, level.tile_map_layer, agent, quarry, door]
		await frames(1)
		var rest := order
		while not nodes.is_empty():
			var index := rest % nodes.size()
			rest = floori(float(rest) / nodes.size())
			nodes.pop_at(index).free()
			await frames(1)
		clear()
	equal(Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT), 0.0)


func test_a_handler_may_free_other_agents() -> void:
	make_level()
	var agents: Array[BeliefAgent2D] = [make_agent(Vector2i(0, 0)), make_agent(Vector2i(0, 0))]
	agents[0].planned.connect(agents[1].get_parent().free)
	agents[1].target_position = level.cell_to_global(Vector2i(3, 0))
	await walk(agents[0], Vector2i(3, 0))
	equal(level.world.get_agents().size(), 1)


func test_a_reparented_agent_keeps_its_mind() -> void:
	make_level()
	var door := make_door(Vector2i(4, 0), true)
	var agent := make_agent(Vector2i(0, 0))
	agent.believe(door, false)
	agent.get_parent().reparent(level)
	check(Vector2i(4, 2) in await walk(agent, Vector2i(8, 0)), "it still believes the lie")


func test_a_moved_or_freed_crate_leaves_the_truth() -> void:
	make_level(".....")
	var crate := place(BeliefObstacle.new(), Vector2i(1, 0))
	check(not level.world.can_reach(Vector2i(0, 0), Vector2i(2, 0)))
	crate.get_parent().position = level.cell_to_global(Vector2i(3, 0))
	await frames(2)
	check(level.world.can_reach(Vector2i(0, 0), Vector2i(2, 0)))
	check(not level.world.can_reach(Vector2i(0, 0), Vector2i(4, 0)))
	crate.free()
	check(level.world.can_reach(Vector2i(0, 0), Vector2i(4, 0)))


func test_a_scene_reloaded_100_times_does_not_grow() -> void:
	var marks := []
	for reloads: int in [10, 100]:
		for _reload in reloads:
			var scene := TUTORIAL.instantiate()
			# A map large enough for a leaked world to show in the process's size.
			scene.get_node("BeliefWorld2D").terrain = BeliefTerrain.from_region(
				Rect2i(0, 0, 128, 128)
			)
			scene.get_node("Guard/BeliefAgent2D").profile = BeliefProfile.new()
			scene.get_node("Post").add_child(BeliefObject.new())
			add_child(scene)
			await frames(3)
			scene.free()
		await frames(2)
		var objects := Performance.get_monitor(Performance.OBJECT_COUNT)
		marks.append([objects, OS.get_static_memory_usage(), _resident_bytes()])
	equal(marks[1][0], marks[0][0])
	check(marks[1][1] - marks[0][1] < 5_000, "Godot's memory grew: %s" % [marks])
	check(marks[1][2] - marks[0][2] < 2_000_000, "the process grew: %s" % [marks])


func test_a_save_goes_on_alike_in_a_new_scene() -> void:
	var bytes := PackedByteArray()
	var endings := []
	for run in 2:
		make_level()
		level.auto_step = false
		var door := make_door(Vector2i(4, 0), run == 1)
		var agent := make_agent(Vector2i(0, 0))
		agent.team = &"watch"
		agent.profile = BeliefProfile.new()
		if run == 0:
			agent.target_position = level.cell_to_global(Vector2i(8, 0))
			_step(10)
			bytes = level.save_state()
		else:
			check(level.load_state(bytes))
		check(not door.open and not agent.believes_open(door))
		_step(60)
		endings.append([level.world.get_state_hash(), cell_of(agent)])
		clear()
	equal(endings[0], endings[1])
	equal(endings[1][1], Vector2i(8, 0))


func test_a_bad_save_changes_nothing() -> void:
	make_level()
	var door := make_door(Vector2i(4, 0), false)
	var bytes := level.save_state()
	door.free()
	var before := level.world.get_state_hash()
	bytes[40] ^= 1
	for damaged: PackedByteArray in [bytes, bytes.slice(0, 50), PackedByteArray()]:
		expect_error("damaged")
		check(not level.load_state(damaged))
	equal(level.world.get_state_hash(), before)


func test_a_baked_world_loads_from_a_file() -> void:
	var baked := BeliefWorld.create(BeliefTerrain.from_rows(".#.\n..."))
	level = BeliefWorld2D.new()
	level.baked_world = "user://test.bpw"
	FileAccess.open(level.baked_world, FileAccess.WRITE).store_buffer(baked.save())
	add_child(level)
	equal((await walk(make_agent(Vector2i(0, 0)), Vector2i(2, 0))).size(), 5)
	DirAccess.remove_absolute(level.baked_world)


func test_misplaced_nodes_say_what_to_do() -> void:
	var stray := BeliefAgent2D.new()
	add_child(stray)
	check("child of a Node2D" in stray._get_configuration_warnings()[0])
	expect_error("add a BeliefWorld2D")
	stray.get_next_path_position()
	stray.free()
	make_level()
	equal(level._get_configuration_warnings(), PackedStringArray())
	check("is a wall" in make_door(Vector2i(1, 1), true)._get_configuration_warnings()[0])
	check("Set End" in place(BeliefLink.new(), Vector2i.ZERO)._get_configuration_warnings()[0])
	level.tile_map_layer = null
	check("Set Tile Map Layer" in level._get_configuration_warnings()[0])
	expect_error("has no map")
	equal(level.world, null)


func _step(ticks: int) -> void:
	for _tick in ticks:
		level.step(1.0 / 60.0)


## The process's memory, which includes the library's own. 0 where there is no /proc.
func _resident_bytes() -> int:
	var file := FileAccess.open("/proc/self/statm", FileAccess.READ)
	return file.get_line().get_slice(" ", 1).to_int() * 4096 if file != null else 0
