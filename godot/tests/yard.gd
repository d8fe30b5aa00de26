extends "res://tests/case.gd"
## The base of the tests on navigation meshes: builds small levels, and has Godot bake them.

const Junk := preload("res://tests/junk.gd")
const Mover2D := preload("res://tests/mover_2d.gd")
const Mover3D := preload("res://tests/mover_3d.gd")

## The two ends of [method make_rooms]. The near doorway lies between them, and the far one aside.
const WEST := Vector3(2, 0, 3)
const EAST := Vector3(18, 0, 3)
const DOORWAY := AABB(Vector3(9.9, 0, 2), Vector3(0.2, 2.2, 2))

var level: BeliefWorld3D
var region: NavigationRegion3D


## A static box below [param parent], or else below the region.
func slab(box: AABB, parent: Node = null) -> StaticBody3D:
	if parent == null and region == null:
		region = NavigationRegion3D.new()
		add_child(region)
	var body: StaticBody3D = Junk.body(Junk.box(box.size), box.get_center())
	(parent if parent != null else region).add_child(body)
	return body


## Bakes the region, and adds a world if there is none.
func bake() -> void:
	if region.navigation_mesh == null:
		region.navigation_mesh = NavigationMesh.new()
		region.navigation_mesh.geometry_parsed_geometry_type = (
			NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
		)
	region.bake_navigation_mesh(false)
	if level == null:
		add_world()


func add_world() -> void:
	level = BeliefWorld3D.new()
	add_child(level)


## Two rooms of 10 by 14 m, with doorways at z = 3 and z = 11.
func make_rooms() -> void:
	slab(AABB(Vector3(0, -1, 0), Vector3(20, 1, 14)))
	for wall: Vector2 in [Vector2(0, 2), Vector2(4, 6), Vector2(12, 2)]:
		slab(AABB(Vector3(9.8, 0, wall.x), Vector3(0.4, 3, wall.y)))
	bake()


## A hall of 24 by 12 m. Its half beyond x = 12 has an upper floor at 3 m, with a ramp up to it.
func make_floors() -> void:
	slab(AABB(Vector3(0, -1, 0), Vector3(24, 1, 12)))
	slab(AABB(Vector3(12, 2.8, 0), Vector3(12, 0.2, 12)))
	var wedge := ConvexPolygonShape3D.new()
	for z: float in [0.0, 3.0]:
		wedge.points += PackedVector3Array([Vector3(4, 0, z), Vector3(12, 0, z), Vector3(12, 3, z)])
	region.add_child(Junk.body(wedge, Vector3.ZERO))
	slab(AABB(Vector3(3.5, 0, 3), Vector3(3, 2.5, 0.2)))
	bake()


## A region of one level rectangle, as seen from above.
func patch(area: Rect2) -> NavigationRegion3D:
	var part := NavigationRegion3D.new()
	var mesh := NavigationMesh.new()
	var size := Vector3(area.size.x, 0, area.size.y)
	mesh.vertices = [Vector3.ZERO, Vector3.RIGHT * size, size, Vector3.BACK * size]
	mesh.add_polygon([0, 1, 2, 3])
	part.navigation_mesh = mesh
	part.position = Vector3(area.position.x, 0, area.position.y)
	add_child(part)
	return part


## A capsule with its origin at its feet, which the movement script moves.
func make_guard(at: Vector3, agent: Node = BeliefAgent3D.new()) -> Node:
	var capsule := CapsuleShape3D.new()
	capsule.radius = 0.4
	capsule.height = 1.6
	var body: Node3D = Junk.body(capsule, at, CharacterBody3D.new())
	body.get_child(0).position.y = 0.8
	return _animate(body, Mover3D, agent)


## The same with no physics.
func make_ghost(at: Vector3, agent: Node = BeliefAgent3D.new()) -> Node:
	var body := Node3D.new()
	body.position = at
	return _animate(body, Mover3D, agent)


func make_disc(at: Vector2, radius: float, agent: Node = BeliefAgent2D.new()) -> Node:
	return _animate(Junk.body(Junk.circle(radius), at, CharacterBody2D.new()), Mover2D, agent)


## A door or an obstacle under a static box that is not baked.
func make_barrier(barrier: BeliefBarrier, box: AABB) -> BeliefBarrier:
	var body: StaticBody3D = Junk.body(Junk.box(box.size), box.get_center())
	body.name = "Barrier%d" % get_child_count()
	barrier.name = "Gate"
	body.add_child(barrier)
	body.get_child(0).disabled = barrier.open
	barrier.toggled.connect(func(open: bool) -> void: body.get_child(0).disabled = open)
	add_child(body)
	return barrier


func shut_door(box := DOORWAY) -> BeliefDoor:
	var door := BeliefDoor.new()
	door.open = false
	return make_barrier(door, box)


## Sends the agent to [param goal], and gives its body's position in each frame until it stops.
func walk(agent: Node, goal: Variant, limit := 1500) -> Array:
	agent.target_position = goal
	var trail := []
	var note := func() -> bool:
		trail.append(agent.get_parent().global_position)
		return agent.is_navigation_finished()
	await until(note, limit)
	return trail


func length_of(path: Variant) -> float:
	var length := 0.0
	for nth in range(1, path.size()):
		length += path[nth].distance_to(path[nth - 1])
	return length


## Waits for Godot's own map, which is made on another thread.
func until_mapped(done: Callable) -> void:
	var pause := func() -> bool:
		OS.delay_msec(2)
		return done.call()
	await until(pause, 5000)


## A list that grows by the argument of each emission, or by null.
func record(emitted: Signal) -> Array:
	var heard := []
	emitted.connect(func(argument: Variant = null) -> void: heard.append(argument))
	return heard


func _animate(body: Node, script: GDScript, agent: Node) -> Node:
	body.set_script(script)
	body.set("agent", agent)
	body.name = "Body%d" % get_child_count()
	agent.name = "BeliefAgent3D"
	body.add_child(agent)
	add_child(body)
	return agent
