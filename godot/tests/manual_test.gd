extends "res://tests/case.gd"

const TUTORIAL := preload("res://tutorial/tutorial.tscn")
## What the manual's fragments take for granted.
const PREAMBLE := """extends Node
var level: BeliefWorld2D
var guard: BeliefAgent2D
var thief: BeliefAgent2D
var friend: BeliefAgent2D
var gate: BeliefDoor
var ended := false
func run() -> void:
"""


func test_the_tutorial_guard_is_surprised_unless_it_sees_far() -> void:
	for sight: int in [3, 10]:
		var scene := TUTORIAL.instantiate()
		var agent: BeliefAgent2D = scene.get_node("Guard/BeliefAgent2D")
		var surprises := []
		agent.sight = sight
		agent.surprised.connect(func(gate: BeliefGate) -> void: surprises.append(gate))
		add_child(scene)
		await until(agent.is_target_reached)
		equal(surprises, [scene.get_node("Gate/BeliefDoor")] if sight == 3 else [])
		check(_distance_to_post(scene) < 16.0)
		scene.free()


func test_the_navigation_mesh_recipe_is_fooled_and_goes_round() -> void:
	var scene := TUTORIAL.instantiate()
	var guard: CharacterBody2D = scene.get_node("Guard")
	var layer: TileMapLayer = scene.get_node("TileMapLayer")
	guard.set_script(preload("res://tutorial/navmesh_guard.gd"))
	guard.set("post", scene.get_node("Post"))
	guard.set("level", scene.get_node("BeliefWorld2D"))
	var gap := layer.map_to_local(Vector2i(9, 8))
	var legs := NavigationAgent2D.new()
	legs.path_desired_distance = 4.0
	legs.target_desired_distance = 4.0
	guard.add_child(legs, true)
	add_child(_navigation_region(layer))
	await frames(10)
	add_child(scene)
	var mind: BeliefAgent2D = guard.get_node("BeliefAgent2D")
	await until(func() -> bool: return not mind.believes_open(scene.get_node("Gate/BeliefDoor")))
	check(guard.position.y < 128.0, "it first heads for the closed gate")
	await until(func() -> bool: return guard.position.distance_to(gap) < 24.0)
	await until(func() -> bool: return _distance_to_post(scene) < 16.0)


func test_every_example_in_the_manual_runs() -> void:
	var scripts := []
	for file: String in ["guard", "navmesh_guard"]:
		scripts.append(FileAccess.get_file_as_string("res://tutorial/%s.gd" % file))
	var manual := FileAccess.get_file_as_string(workspace_path("docs/godot.md"))
	for part in manual.split("```gdscript\n").slice(1):
		var code := part.get_slice("```", 0)
		if code.begins_with("extends"):
			check(code in scripts, "this differs from the tutorial's file:\n" + code)
		else:
			check(await _run_fragment(code), code)


func test_every_recipe_runs() -> void:
	var page := FileAccess.get_file_as_string(workspace_path("docs/recipes-gdscript.md"))
	for part in page.split("```gdscript\n").slice(1):
		check(await _run_fragment(part.get_slice("```", 0)), part)


## Runs it in the tutorial's rooms, with the guard in one and the others at the post in the other.
func _run_fragment(code: String) -> bool:
	var script := GDScript.new()
	script.source_code = PREAMBLE + code.indent("\t") + "\tended = true\n"
	script.reload()
	var scene := TUTORIAL.instantiate()
	var example: Node = script.new()
	add_child(scene)
	scene.add_child(example)
	example.set("level", scene.get_node("BeliefWorld2D"))
	example.set("gate", scene.get_node("Gate/BeliefDoor"))
	for role: String in ["guard", "thief", "friend"]:
		example.set(role, BeliefAgent2D.new())
		var body := Node2D.new()
		body.position = scene.get_node("Guard" if role == "guard" else "Post").position
		body.add_child(example.get(role))
		scene.add_child(body)
	example.call("run")
	await until(func() -> bool: return example.get("ended"))
	var ended: bool = example.get("ended")
	await frames(3)
	scene.free()
	return ended


func _distance_to_post(scene: Node) -> float:
	return scene.get_node("Guard").position.distance_to(scene.get_node("Post").position)


func _navigation_region(layer: TileMapLayer) -> NavigationRegion2D:
	var source := NavigationMeshSourceGeometryData2D.new()
	source.add_traversable_outline(
		[Vector2(32, 32), Vector2(608, 32), Vector2(608, 320), Vector2(32, 320)]
	)
	var square := PackedVector2Array(
		[Vector2(-16, -16), Vector2(16, -16), Vector2(16, 16), Vector2(-16, 16)]
	)
	for cell in layer.get_used_cells():
		if layer.get_cell_tile_data(cell).get_collision_polygons_count(0) > 0:
			source.add_obstruction_outline(Transform2D(0.0, layer.map_to_local(cell)) * square)
	var region := NavigationRegion2D.new()
	var polygon := NavigationPolygon.new()
	polygon.agent_radius = 12.0
	NavigationServer2D.bake_from_source_geometry_data(polygon, source)
	region.navigation_polygon = polygon
	return region
