extends "res://tests/yard.gd"
## Features together, and the combinations that are refused.

const Query := preload("res://tests/mesh_query_test.gd")
const Stage := preload("res://tests/stage.gd")


func test_threads_and_tasks_change_no_result_on_a_mesh() -> void:
	var plain := _yard()
	var def := {agent_class = plain.add_class({body = 0.3}), solid = true, pace = 0.2}
	for nth in 40:
		var at := Vector3(0.5 + (nth % 4) * 0.9, 0, 0.5 + nth * 0.22)
		plain.order(plain.add_agent(at, def), Query.EAST)
	var threaded := plain.duplicate()
	var split := plain.duplicate()
	var most := 0
	check(threaded.set_threads(3))
	for _tick in 30:
		plain.step()
		threaded.step()
		var tasks := split.begin_step(4)
		while tasks > 0:
			most = maxi(most, tasks)
			var group := WorkerThreadPool.add_group_task(split.run_task, tasks, -1, true)
			WorkerThreadPool.wait_for_group_task_completion(group)
			tasks = split.continue_step()
	check(most > 1, "no step was split")
	equal(threaded.get_state_hash(), plain.get_state_hash())
	equal(split.get_state_hash(), plain.get_state_hash())


func test_a_world_node_on_a_mesh_steps_on_worker_threads() -> void:
	make_rooms()
	level.use_threads = true
	var door := shut_door()
	var guard := make_guard(WEST)
	var surprises := record(guard.surprised)
	guard.sight = 3.0
	await walk(guard, EAST)
	equal([guard.is_target_reached(), surprises], [true, [door]])


func test_agent_nodes_on_a_mesh_share_tell_and_flee() -> void:
	make_rooms()
	var door := shut_door()
	var witness := make_ghost(Vector3(8, 0, 3))
	var friend := make_ghost(Vector3(18, 0, 12))
	var stranger := make_ghost(Vector3(6, 0, 3))
	witness.team = &"watch"
	friend.team = &"watch"
	friend.sight = 1.0
	stranger.sight = 3.0
	await frames(3)
	equal([friend.believes_open(door), stranger.believes_open(door)], [false, true])
	friend.tell(stranger)
	check(not stranger.believes_open(door))
	stranger.flee(witness, 6.0)
	await frames(3)
	await until(stranger.is_navigation_finished)
	check(stranger.get_parent().position.distance_to(witness.get_parent().position) > 5.0)


func test_a_node_perceives_as_many_regions_as_it_is_told_to() -> void:
	var stage := Stage.new()
	add_child(stage)
	stage.make_level(".".repeat(120))
	var door := stage.make_door(Vector2i(110, 0), false)
	for radius: int in [1, 30]:
		var agent := stage.make_agent(Vector2i.ZERO)
		agent.perception = BeliefAgent.Perception.REGIONS
		agent.region_radius = radius
		await frames(3)
		equal(agent.believes_open(door), radius == 1)


func test_levels_that_the_command_has_baked_are_loaded() -> void:
	var keep := BeliefWorld.from_bytes(_baked("examples/levels/keep.tmx"))
	near(keep.find_path(Vector2i(2, 2), Vector2i(18, 11)).cost, 20.314)
	var slabs := BeliefMeshWorld.from_bytes(_baked("fuzz/seeds/slabs.gltf"))
	near(slabs.find_path(Vector3(2, 0, 2), Vector3(4, 0, 2)).cost, 2.0)


func test_a_closable_border_closes_and_refuses_fog() -> void:
	var world := _corridor({closable_borders = true})
	var far := Vector2i(119, 0)
	check(world.can_reach(Vector2i.ZERO, far))
	world.set_gate_open(world.get_gates("border")[0], false)
	check(not world.can_reach(Vector2i.ZERO, far))
	expect_error("closable_borders")
	equal(world.add_agent(Vector2i.ZERO, {fog = true}), 0)
	expect_error("closable_borders")
	check(not world.edit_secretly([{cell = far, wall = true}]))


func test_a_mesh_refuses_what_needs_cells() -> void:
	var world := _yard()
	var before := world.get_state_hash()
	expect_error("a larger body")
	world.add_class({size = 2})
	expect_error("only be solid if its class has a body")
	equal(world.add_agent(Query.WEST, {solid = true}), 0)
	equal(world.get_state_hash(), before)


func test_what_does_not_go_together_is_refused_with_its_cause() -> void:
	var world := _corridor()
	var local := world.add_agent(Vector2i.ZERO, {hosted = true})
	var team: int = world.get_agent(local).beliefs
	expect_error("must agree on fog")
	equal(world.add_agent(Vector2i(1, 0), {fog = true, beliefs = team}), 0)
	expect_error("cannot have a size of 3")
	world.add_class({body = 0.3, size = 3})
	expect_error("has no body")
	check(not world.set_wished_velocity(local, Vector2.RIGHT))
	expect_error("only a chase")
	check(not world.order(local, Vector2i(5, 0), {search = 5}))
	expect_error("only a patrol")
	check(not world.order(local, Vector2i(5, 0), {pause = 5}))
	expect_error("saved on tiles")
	equal(_yard().load_beliefs(world.save_beliefs(team)), 0)


func _yard() -> BeliefMeshWorld:
	return BeliefMeshWorld.create(BeliefMesh.from_outlines([Query.YARD], [Query.SHED]))


func _corridor(options := {}) -> BeliefWorld:
	return BeliefWorld.create(BeliefTerrain.from_rows(".".repeat(120)), options)


func _baked(source: String) -> PackedByteArray:
	var file := ProjectSettings.globalize_path("user://baked.world")
	var arguments := ["bake", workspace_path(source), "--out", file]
	equal(OS.execute(OS.get_environment("BELIEFPATH_COMMAND"), arguments, []), 0)
	return FileAccess.get_file_as_bytes(file)


func test_the_accessors_of_godots_agents_set_the_properties() -> void:
	var agent := BeliefAgent3D.new()
	var values := {
		avoidance_enabled = true,
		avoidance_layers = 6,
		avoidance_mask = 5,
		avoidance_priority = 0.25,
		navigation_layers = 3,
		debug_enabled = true,
		radius = 0.75,
		max_speed = 7.0,
		path_desired_distance = 0.375,
		target_desired_distance = 1.5,
		path_max_distance = 9.0,
	}
	for property: String in values:
		agent.call("set_" + property, values[property])
		equal(agent.get(property), values[property])
		equal(agent.call("get_" + property), values[property])
	for bits: String in ["avoidance_layer", "avoidance_mask", "navigation_layer"]:
		agent.call("set_%s_value" % bits, 4, true)
		check(agent.call("get_%s_value" % bits, 4) and not agent.call("get_%s_value" % bits, 5))
	equal([agent.avoidance_layers, agent.avoidance_mask, agent.navigation_layers], [14, 13, 11])
	agent.free()


func test_a_world_node_gives_handles_for_queries() -> void:
	var stage := Stage.new()
	add_child(stage)
	stage.make_level("..#..")
	await frames(1)
	var world: BeliefWorld = stage.level.world
	var giant := BeliefClass.new()
	giant.size = 2
	var options := {profile = stage.level.get_profile_handle(BeliefProfile.new())}
	check(options.profile != 0 and world.can_reach(Vector2i.ZERO, Vector2i(1, 0), options))
	options.agent_class = stage.level.get_class_handle(giant)
	check(not world.can_reach(Vector2i.ZERO, Vector2i(1, 0), options))
	equal(world.get_region_id(Vector2i(2, 0)), -1)
	check(world.get_region_id(Vector2i.ZERO) != world.get_region_id(Vector2i(4, 0)))
