extends "res://tests/case.gd"

const TUTORIAL := preload("res://tutorial/tutorial.tscn")
const TUTORIAL_3D := preload("res://tutorial/tutorial_3d.tscn")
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


func test_the_3d_tutorial_guard_is_surprised_and_goes_round() -> void:
	var scene := TUTORIAL_3D.instantiate()
	var agent: BeliefAgent3D = scene.get_node("Guard/BeliefAgent3D")
	var surprises := []
	agent.surprised.connect(surprises.append)
	add_child(scene)
	await until(agent.is_target_reached)
	equal(surprises, [scene.get_node("Gate/BeliefDoor")])
	check(_distance_to_post(scene) < 1.1)


func test_every_example_on_meshes_runs() -> void:
	var page := FileAccess.get_file_as_string(workspace_path("docs/godot-meshes.md"))
	for part in page.split("```gdscript\n").slice(1):
		await _check_example(part.get_slice("```", 0), "3D")


func test_every_example_in_the_manual_runs() -> void:
	var manual := FileAccess.get_file_as_string(workspace_path("docs/godot.md"))
	manual += FileAccess.get_file_as_string(workspace_path("docs/godot-stealth.md"))
	for part in manual.split("```gdscript\n").slice(1):
		await _check_example(part.get_slice("```", 0), "2D")


func test_every_recipe_runs() -> void:
	var page := FileAccess.get_file_as_string(workspace_path("docs/recipes-gdscript.md"))
	for part in page.split("```gdscript\n").slice(1):
		check(await _run_fragment(part.get_slice("```", 0)), part)


## A whole script must be one of the tutorial's, which other tests play.
func _check_example(code: String, space: String) -> void:
	if not code.begins_with("extends"):
		check(await _run_fragment(code, space), code)
		return
	var scripts := []
	for file: String in ["guard", "guard_3d", "door_3d", "sentry_3d"]:
		scripts.append(FileAccess.get_file_as_string("res://tutorial/%s.gd" % file))
	check(code in scripts, "this differs from the project's file:\n" + code)


## Runs it in a tutorial's rooms, with the guard in one and the others at the post in the other.
func _run_fragment(code: String, space := "2D") -> bool:
	var script := GDScript.new()
	script.source_code = PREAMBLE.replace("2D", space) + code.indent("\t") + "\tended = true\n"
	script.reload()
	var scene := (TUTORIAL if space == "2D" else TUTORIAL_3D).instantiate()
	var example: Node = script.new()
	add_child(scene)
	scene.add_child(example)
	example.set("level", scene.get_node("BeliefWorld" + space))
	example.set("gate", scene.get_node("Gate/BeliefDoor"))
	for role: String in ["guard", "thief", "friend"]:
		example.set(role, BeliefAgent2D.new() if space == "2D" else BeliefAgent3D.new() as Node)
		var body: Node = ClassDB.instantiate("Node" + space)
		body.set("position", scene.get_node("Guard" if role == "guard" else "Post").position)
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
