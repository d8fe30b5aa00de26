extends "res://tests/stage.gd"
## What becomes a wall or a fence in three dimensions.

const Junk := preload("res://tests/junk.gd")


func test_one_call_follows_a_grid_map() -> void:
	var solid := _make_solid(Junk.grid_map(Vector2i(3, 1)))
	equal(Tiles.walls(solid.world), "...")
	solid.grid_map.set_cell_item(Vector3i(1, 0, 0), Junk.ITEMS.find("block"))
	solid.refresh()
	equal(Tiles.walls(solid.world), ".#.")


func test_the_cells_of_an_uncentred_grid_map_lie_under_its_items() -> void:
	for about_origin: bool in [false, true]:
		var map := Tiles.grid_map("...")
		map.cell_center_x = false
		map.cell_center_z = false
		var middle := Vector3.ZERO if about_origin else Vector3(1, 0, 1)
		map.mesh_library.set_item_mesh(0, PlaneMesh.new())
		map.mesh_library.set_item_mesh_transform(0, Transform3D(Basis(), middle))
		equal(
			_make_solid(map).cell_to_global(Vector2i(1, 0)),
			map.map_to_local(Vector3i(1, 0, 0)) + middle
		)
	var bare := _make_solid(Tiles.grid_map("..."))
	bare.grid_map.cell_center_x = false
	equal(bare.global_to_cell(Vector3(3.9, 0, 0.1)), Vector2i(1, 0))


func test_a_3d_door_lies_on_an_edge() -> void:
	var solid := _make_solid(Junk.grid_map(Vector2i(1, 2)))
	var door := BeliefDoor.new()
	door.on_edge = true
	door.open = false
	add_child(Junk.body(Junk.box(Vector3(2, 2, 0.2)), Vector3(1, 1, 2)))
	get_child(-1).add_child(door)
	check(not solid.world.can_reach(Vector2i(0, 0), Vector2i(0, 1)))
	door.open = true
	check(solid.world.can_reach(Vector2i(0, 0), Vector2i(0, 1)))


func test_a_capsule_under_gravity_goes_round_a_kerb_on_a_floor_of_cubes() -> void:
	var map := Tiles.grid_map("...../..#../.....")
	map.mesh_library.set_item_shapes(0, [Junk.box(Vector3(2, 2, 2)), Transform3D()])
	var solid := _make_solid(map)
	add_child(Junk.body(Junk.box(Vector3(2, 0.2, 2)), Vector3(5, 2.1, 1)))
	var body: CharacterBody3D = Junk.body(
		CapsuleShape3D.new(), Vector3(1, 3.5, 1), CharacterBody3D.new()
	)
	var agent := BeliefAgent3D.new()
	body.add_child(agent)
	add_child(body)
	equal(Tiles.walls(solid.world), "..#../..#../.....")
	agent.target_position = Vector3(9, 2, 1)
	var follow := func() -> bool:
		var way := body.position.direction_to(agent.get_next_path_position())
		body.velocity = way * 5.0 + Vector3.UP * (body.velocity.y - 0.16)
		body.move_and_slide()
		return agent.is_target_reached()
	await until(follow, 300)
	check(body.is_on_floor())


func test_the_floor_of_a_3d_level_without_a_map_is_found() -> void:
	for top: float in [-1.0, 0.5]:
		var solid := _make_bare(Vector2i(12, 1))
		add_child(Junk.body(Junk.box(Vector3(30, 1, 9)), Vector3(0, top - 0.5, 0)))
		equal(Tiles.walls(solid.world), "............")
		add_child(Junk.body(Junk.box(Vector3(7, 0.5, 1)), Vector3(3.5, top + 0.25, 0.5)))
		await frames(2)
		equal(Tiles.walls(solid.world), "#######.....")
		clear()


func test_a_closed_mesh_is_solid_unless_it_is_a_room() -> void:
	for sort: String in ["solid", "mirrored", "inward", "two-sided", "open"]:
		var solid := _make_bare(Vector2i(5, 5))
		var box := BoxMesh.new()
		box.size = Vector3(4, 4, 4)
		var faces := box.get_faces()
		var shape := ConcavePolygonShape3D.new()
		if sort == "inward":
			faces.reverse()
		shape.set_faces(faces.slice(6) if sort == "open" else faces)
		shape.backface_collision = sort == "two-sided"
		add_child(Junk.body(shape, Vector3(2.5, 2, 2.5)))
		get_child(-1).scale = Vector3.ONE * (-1.0 if sort == "mirrored" else 1.0)
		equal([sort, solid.world.is_wall(Vector2i(2, 2))], [sort, sort in ["solid", "mirrored"]])
		clear()


func _make_bare(size: Vector2i) -> BeliefWorld3D:
	var solid := BeliefWorld3D.new()
	solid.region = Rect2i(Vector2i.ZERO, size)
	add_child(solid)
	return solid


func _make_solid(map: GridMap) -> BeliefWorld3D:
	var solid := BeliefWorld3D.new()
	solid.grid_map = map
	add_child(map)
	add_child(solid)
	return solid
