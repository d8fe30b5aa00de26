extends "res://tests/case.gd"
## The base of the tests of nodes: builds small levels in the tree.

const Sketch := preload("res://addons/beliefpath/sketch.gd")
const Walker := preload("res://tests/walker.gd")
const Tiles := preload("res://tests/tiles.gd")

## Two ways from (0, 0) to (8, 0): the short one by (4, 0), and a long one round the wall.
const LOOP := "........./.#######./........."

var level: BeliefWorld2D


func make_level(rows := LOOP, origin := Vector2i.ZERO) -> void:
	level = BeliefWorld2D.new()
	level.tile_map_layer = Tiles.layer(rows, origin)
	level.exact = true
	add_child(level.tile_map_layer)
	add_child(level)


## Puts [param member] under a new body at [param cell].
func place(member: BeliefMember, cell: Vector2i) -> BeliefMember:
	var body := Node2D.new()
	body.position = level.cell_to_global(cell)
	body.name = "Body%d" % get_child_count()
	member.name = "Member"
	body.add_child(member)
	add_child(body)
	return member


## An agent that moves its own body, and sees one cell far.
func make_agent(cell: Vector2i, movement := BeliefAgent.Movement.GLIDE) -> BeliefAgent2D:
	var agent := BeliefAgent2D.new()
	agent.movement = movement
	agent.speed = 30.0
	agent.sight = 1
	return place(agent, cell)


## An agent under a round physics body that follows it.
func make_walker(cell: Vector2i, radius := 5.0) -> BeliefAgent2D:
	var body := Walker.new()
	var holder := CollisionShape2D.new()
	holder.shape = CircleShape2D.new()
	holder.shape.radius = radius
	body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	body.position = level.cell_to_global(cell)
	body.add_child(holder)
	body.add_child(body.agent)
	add_child(body)
	return body.agent


func clear() -> void:
	for child in get_children():
		child.free()


## The shapes with this tag that an overlay draws for an agent.
func drawn(agent: BeliefAgent, tag: String) -> Array[Dictionary]:
	var overlay := BeliefOverlay2D.new()
	var shapes := Sketch.live(level, agent, overlay)
	overlay.free()
	return shapes.filter(func(shape: Dictionary) -> bool: return shape.tag == tag)


func make_door(cell: Vector2i, open: bool) -> BeliefDoor:
	var door := BeliefDoor.new()
	door.open = open
	return place(door, cell)


## Sends the agent to [param goal], and gives the cells that it passes until it stops.
func walk(agent: BeliefAgent2D, goal: Vector2i) -> Array[Vector2i]:
	agent.target_position = level.cell_to_global(goal)
	var trail: Array[Vector2i] = []
	var note := func() -> bool:
		if trail.is_empty() or trail[-1] != cell_of(agent):
			trail.append(cell_of(agent))
		return agent.is_navigation_finished()
	await until(note)
	return trail


func cell_of(member: BeliefMember) -> Vector2i:
	return level.global_to_cell((member.get_parent() as Node2D).global_position)


## A list that grows by the argument of each emission, or by null.
func record(emitted: Signal) -> Array:
	var heard := []
	emitted.connect(func(argument: Variant = null) -> void: heard.append(argument))
	return heard
