extends "res://tests/case.gd"

const LOOP := ".....\n.###.\n....."


func test_a_path_among_negative_cells() -> void:
	var terrain := BeliefTerrain.from_rows(LOOP, Vector2i(-40, -40))
	var world := BeliefWorld.create(terrain, {cell_size = Vector2(16, 16)})
	var from := Vector2i(-40, -39)
	var to := Vector2i(-38, -40)
	equal(world.get_cell_path(from, to), [from, Vector2i(-40, -40), Vector2i(-39, -40), to])
	equal(world.get_point_path(from, to)[0], Vector2(-632, -616))
	equal(world.get_cell_path(from, to, {detail = "corners"}).size(), 3)
	equal(world.position_to_cell(Vector2(-625, -609)), from)
	near(world.find_path(from, to).cost, 3.0)


func test_no_path_is_a_status_and_no_error() -> void:
	var world := _world("...#")
	var plan := world.find_path(Vector2i(0, 0), Vector2i(3, 0))
	equal([plan.status, plan.cost, plan.cells], [BeliefPlan.STATUS_UNREACHABLE, INF, []])
	check(not plan.reason.is_empty())
	plan = world.find_path(Vector2i(0, 0), Vector2i(3, 0), {partial = true})
	equal([plan.status, plan.cells[-1]], [BeliefPlan.STATUS_PARTIAL, Vector2i(2, 0)])
	check(world.can_reach(Vector2i(0, 0), Vector2i(3, 0), {within = 1}))
	equal(world.get_nearest_walkable(Vector2i(5, 0)), Vector2i(2, 0))
	equal(world.get_nearest_walkable(Vector2i(5, 0), 1), null)


func test_a_query_gives_away_nothing_unseen() -> void:
	var world := _world(LOOP)
	var door := world.add_door([Vector2i(2, 0)], {open = false})
	var beliefs := world.add_beliefs()
	near(_cost(world, {}), 8.0)
	near(_cost(world, {beliefs = beliefs}), 4.0)
	check(world.has_line_of_sight(Vector2i(0, 0), Vector2i(4, 0), {beliefs = beliefs}))
	world.observe(beliefs, door)
	near(_cost(world, {beliefs = beliefs}), 8.0)
	equal(world.get_belief(beliefs, door).source, "seen")
	var bytes := world.save_beliefs(beliefs)
	world.forget(beliefs, door)
	equal(world.get_belief(beliefs, door), {})
	equal(world.get_known_gates(world.load_beliefs(bytes)), PackedInt64Array([door]))


func test_classes_links_and_keys() -> void:
	var world := _world(LOOP)
	world.edit([{region = Rect2i(1, 0, 3, 1), kind = 2}])
	near(_cost(world, {agent_class = world.add_class({barred = [2]})}), 8.0)
	near(_cost(world, {agent_class = world.add_class({factors = {2: 0.5}})}), 2.5)
	world.add_door([Vector2i(2, 0)], {open = false, key = 7})
	near(_cost(world, {}), 8.0)
	near(_cost(world, {keys = [7]}), 4.0)
	world.place_key(7, Vector2i(0, 1))
	near(_cost(world, {}), 6.0)
	var link := world.add_link(Vector2i(0, 0), Vector2i(4, 0), {cost = 2, one_way = true})
	near(_cost(world, {}), 2.0)
	equal(world.get_route(Vector2i(0, 0), Vector2i(4, 0)).crossings[0].gate, link)


func test_influence_bends_a_path_and_splits_its_cost() -> void:
	var world := _world(LOOP)
	var spider := world.add_object(Vector2i(2, 0), {radius = 0})
	var profile := world.add_profile({layers = [{weight = 3, members = {spider: 1}}]})
	near(_cost(world, {profile = profile}), 7.0)
	near(world.get_price(Vector2i(2, 0), {profile = profile}), 4.0)
	var shares := world.split_cost(Vector2i(0, 0), Vector2i(4, 0), {profile = profile})
	equal(shares, [{"layer": 0, "object": spider, "cost": 3.0}])
	world.set_alpha(profile, 10)
	near(_cost(world, {profile = profile}), 8.0)


func test_a_range_and_the_cheapest_of_many_goals() -> void:
	var world := _world(LOOP)
	var reach := world.get_range(Vector2i(0, 0), 2)
	equal(reach.get_cells().size(), 5)
	equal(reach.get_cell_path(Vector2i(0, 2)).size(), 3)
	equal(reach.get_cost(Vector2i(4, 0)), INF)
	near(_cost(world, {or_to = [Vector2i(1, 2)]}), 3.0)


func test_slices_batches_and_threads_give_the_plain_answer() -> void:
	var world := _world(LOOP)
	var search := world.start_search(Vector2i(2, 0), Vector2i(2, 2))
	expect_error("call advance()")
	equal(search.get_plan(), null)
	await until(search.advance.bind(1))
	near(search.get_plan().cost, 6.0)
	var plans := world.find_paths(
		[Vector2i(2, 0), Vector2i(0, 0)], [Vector2i(2, 2), Vector2i(4, 0)]
	)
	equal([plans[0].cost, plans[1].cost], [6.0, 4.0])
	var lengths := []
	lengths.resize(200)
	var ask := func(index: int) -> void:
		lengths[index] = world.get_point_path(Vector2i(2, 0), Vector2i(2, 2)).size()
	WorkerThreadPool.wait_for_group_task_completion(
		WorkerThreadPool.add_group_task(ask, 200, 4, true)
	)
	equal(lengths.count(7), 200)


func test_real_time_search_converges_on_the_cheapest_path() -> void:
	var world := _world(LOOP)
	var trial := {}
	for _trial in 20:
		trial = world.learn_trial(Vector2i(2, 0), Vector2i(2, 2))
	equal([trial.status, trial.cost, trial.updates], [BeliefWorld.STATUS_ARRIVED, 6.0, 0])
	equal(world.learn_move(Vector2i(1, 0), Vector2i(0, 2), 4).to, Vector2i(0, 0))


func test_a_crowd_goes_into_a_multimesh() -> void:
	var world := _world(LOOP)
	expect_error("BeliefWorld.add_agents")
	equal(world.add_agents([Vector2i(1, 0), Vector2i(1, 0)], {solid = true}).size(), 0)
	var units := world.add_agents([Vector2i(1, 0), Vector2i(4, 2)], {solid = true})
	equal(world.get_agents(), units)
	equal(world.get_occupant(Vector2i(4, 2)), units[1])
	var mesh := MultiMesh.new()
	mesh.transform_format = MultiMesh.TRANSFORM_3D
	expect_error("raise the mesh's instance_count to 2")
	check(not world.fill_multimesh(mesh, units, Transform3D()))
	mesh.instance_count = 2
	world.fill_multimesh(mesh, units, Transform3D(Basis.from_scale(Vector3.ONE * 2), Vector3.UP))
	equal(mesh.buffer.slice(12), PackedFloat32Array([1, 0, 0, 9, 0, 1, 0, 1, 0, 0, 1, 5]))


func test_agents_are_drawn_between_ticks() -> void:
	var world := _world(LOOP)
	var units := world.add_agents([Vector2i(0, 0)])
	units.append(world.add_agent(Vector2i(0, 0), {pace = 0.5}))
	world.order_all(units, Vector2i(4, 0))
	world.step()
	equal(world.get_interpolated_position(units[0], 0.25), Vector2(0.75, 0.5))
	var halfway := PackedVector2Array([Vector2(1, 0.5), Vector2(0.75, 0.5)])
	equal(world.get_interpolated_positions(units, 0.5), halfway)
	var mesh := MultiMesh.new()
	mesh.instance_count = 2
	world.fill_multimesh(mesh, units, Transform2D(), 0.5)
	equal([mesh.buffer[3], mesh.buffer[11]], [1.0, 0.75])
	world.fill_multimesh(mesh, units, Transform2D())
	equal([mesh.buffer[3], mesh.buffer[11]], [1.5, 1.0])
	expect_error("the phase must be")
	check(not world.fill_multimesh(mesh, units, Transform2D(), 2.0))


func test_a_save_keeps_state_and_handles() -> void:
	var world := _world(LOOP)
	var door := world.add_door([Vector2i(2, 0)], {open = false, user_data = -5})
	var bytes := world.save()
	var loaded := BeliefWorld.from_bytes(bytes)
	equal(loaded.get_state_hash(), world.get_state_hash())
	equal(loaded.get_gate(door).user_data, -5)
	expect_error("BeliefWorld.from_bytes")
	equal(BeliefWorld.from_bytes(bytes.slice(0, -1)), null)


func test_a_wrong_call_says_what_to_do_and_changes_nothing() -> void:
	var world := _world(LOOP)
	var door := world.add_door([Vector2i(2, 0)])
	var foreign := _world(LOOP).add_door([Vector2i(2, 0)])
	var before := world.get_state_hash()
	expect_error("get_region().has_point()")
	equal(world.get_cell_path(Vector2i(0, 0), Vector2i(9, 9)), [])
	for handle: int in [0, -1, foreign]:
		expect_error("Pass a handle that this world returned")
		check(not world.set_gate_open(handle, false))
	expect_error("Pass a handle that this world returned")
	check(not world.order(door, Vector2i.ZERO))
	expect_error('there is no option "exakt"; use one of')
	equal(world.find_path(Vector2i.ZERO, Vector2i.ZERO, {exakt = true}), null)
	expect_error("cells: element 0: expected a Vector2i")
	equal(world.add_door([Vector2(1, 0)]), 0)
	expect_error("price")
	check(
		not world.edit([{cell = Vector2i(1, 0), wall = true}, {cell = Vector2i.ZERO, price = NAN}])
	)
	expect_error("radius")
	equal(world.add_object(Vector2i.ZERO, {radius = -1}), 0)
	expect_error("terrain is null")
	equal(BeliefWorld.create(null), null)
	equal(world.get_state_hash(), before)


func _world(rows: String) -> BeliefWorld:
	return BeliefWorld.create(BeliefTerrain.from_rows(rows), {moves = 4})


func _cost(world: BeliefWorld, options: Dictionary) -> float:
	return world.find_path(Vector2i(0, 0), Vector2i(4, 0), options.merged({exact = true})).cost
