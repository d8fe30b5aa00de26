extends SceneTree
## Times paths against NavigationServer3D, and a crowd against NavigationAgent3D.
## scripts/benchmarks runs it, with a fixed frame rate.

const Levels := preload("res://tests/levels.gd")
const Yard := preload("res://tests/yard.gd")

## Each finder repeats its paths for this long in each round, and its best round counts.
const MIN_USEC := 500_000
const ROUNDS := 5
const AGENTS := 500
const FRAMES := 300
const FIELD := 80.0
const CROWDS := [
	["NavigationAgent3D", "by script"],
	["BeliefAgent3D", "by script"],
	["BeliefAgent3D", "by the library"],
	["NavigationAgent3D", "by physics"],
	["BeliefAgent3D", "by physics"],
]

var _dice := RandomNumberGenerator.new()


func _initialize() -> void:
	await process_frame
	print("| µs a path | polygons | `map_get_path` | ours | our length | trips that theirs ends |")
	print("|---|--:|--:|--:|--:|--:|")
	var small := await _paths("baked/institute", Levels.obj("baked/institute.obj"))
	var large := await _paths("flat/aurora-merged", Levels.polyanya("flat/aurora-merged.mesh"))
	print("\n| %d avoiding agents | moved | ms a frame | trips made | overlaps |" % AGENTS)
	print("|---|---|--:|--:|--:|")
	var frames := CROWDS.map(func(_crowd_kind: Array) -> Array: return [INF])
	for _round in 3:
		for nth in CROWDS.size():
			frames[nth] = [frames[nth], await _crowd(CROWDS[nth][0], CROWDS[nth][1])].min()
	for nth in CROWDS.size():
		print("| `%s` | %s | %.2f | %d | %.1f |" % (CROWDS[nth] + frames[nth]))
	var ratios := [[1, 0], [2, 0], [4, 3]].map(
		func(pair: Array) -> float: return frames[pair[0]][0] / frames[pair[1]][0]
	)
	print("\n| figure | measured | target |\n|---|--:|--:|")
	print("| Against `map_get_path`, on institute | %.1f | ≥ 3 |" % small.x)
	print("| The same, on aurora-merged | %.1f | ≥ 10 |" % large.x)
	print("| Our length over theirs, at worst | %.3f | ≤ 1 |" % maxf(small.y, large.y))
	var titles := [
		"Our frame over theirs, by script",
		"The same, with ours moved by the library",
		"The same, both by physics",
	]
	for nth in titles.size():
		var mark := "" if ratios[nth] < 1.0 else " **missed**"
		print("| %s | %.2f%s | < 1 |" % [titles[nth], ratios[nth], mark])
	quit(int(small.x < 3 or large.x < 10 or maxf(small.y, large.y) > 1.0 or ratios.max() >= 1.0))


## How many times as fast ours are, and how long beside those of theirs that get there.
func _paths(title: String, mesh: NavigationMesh) -> Vector2:
	var trips := []
	for line in FileAccess.get_file_as_string(Levels.path(title + ".queries")).split("\n", false):
		var it := line.split_floats(" ")
		if it.size() == 5:
			it = [it[0], 0.0, it[1], it[2], 0.0, it[3]]
		trips.append([Vector3(it[0], it[1], it[2]), Vector3(it[3], it[4], it[5])])
	var region := NavigationRegion3D.new()
	region.navigation_mesh = mesh
	region.use_edge_connections = false
	if title.begins_with("baked"):
		mesh.agent_height = Levels.LARGE[3]
	root.add_child(region)
	var map := region.get_navigation_map()
	await _until_mapped(region)
	var world := BeliefMeshWorld.create(BeliefMesh.from_navigation([mesh]))
	var lengths := Vector2.ZERO
	var ended := 0
	for trip: Array in trips:
		var theirs := NavigationServer3D.map_get_path(map, trip[0], trip[1], true)
		var ours := world.get_point_path(trip[0], trip[1])
		assert(not ours.is_empty())
		if theirs[-1].distance_to(ours[-1]) < 1.0:
			lengths += Vector2(_length(theirs), _length(ours))
			ended += 1
	var finders := [
		func(trip: Array) -> void: NavigationServer3D.map_get_path(map, trip[0], trip[1], true),
		func(trip: Array) -> void: world.get_point_path(trip[0], trip[1]),
	]
	var times := [INF, INF]
	for _round in ROUNDS:
		for side in 2:
			times[side] = minf(times[side], _time(finders[side], trips))
	var row := [title.get_file(), mesh.get_polygon_count()] + times
	print(
		(
			"| %s | %d | %.0f | %.1f | %.3f | %d of %d |"
			% (row + [lengths.y / lengths.x, ended, trips.size()])
		)
	)
	region.free()
	return Vector2(times[0] / times[1], lengths.y / lengths.x)


## Agents cross a field of pillars to random goals. Gives the milliseconds of a frame, how many
## trips were made, and how many pairs overlap by a tenth of their width at a time.
func _crowd(type: String, moved: String) -> Array:
	var ours := type == "BeliefAgent3D"
	var yard := Yard.new()
	root.add_child(yard)
	yard.slab(AABB(Vector3(0, -1, 0), Vector3(FIELD, 1, FIELD)))
	for x in range(9, FIELD - 9, 10):
		for z in range(9, FIELD - 9, 10):
			yard.slab(AABB(Vector3(x, 0, z), Vector3(1.5, 3, 1.5)))
	yard.bake()
	if not ours:
		yard.level.free()
	await _until_mapped(yard.region)
	_dice.seed = 1
	var trips := [0]
	var bodies: Array[Node3D] = []
	for _nth in AGENTS:
		var agent: Node = BeliefAgent3D.new() if ours else NavigationAgent3D.new() as Node
		yard.call("make_guard" if moved == "by physics" else "make_ghost", _any_point(), agent)
		if moved == "by the library":
			agent.movement = BeliefAgent.Movement.STEP
			agent.get_parent().set_physics_process(false)
		agent.radius = 0.5
		var again := func() -> void:
			trips[0] += 1
			agent.target_position = _any_point()
		agent.avoidance_enabled = true
		agent.target_position = _any_point()
		agent.navigation_finished.connect(again, CONNECT_DEFERRED)
		bodies.append(agent.get_parent())
	await yard.frames(60)
	var usec := 0
	var overlaps := 0
	for _part in 10:
		var start := Time.get_ticks_usec()
		await yard.frames(roundi(FRAMES / 10.0))
		usec += Time.get_ticks_usec() - start
		for nth in AGENTS:
			for other in nth:
				overlaps += int(bodies[nth].position.distance_to(bodies[other].position) < 0.9)
	yard.queue_free()
	await process_frame
	await process_frame
	return [usec / 1000.0 / FRAMES, trips[0], overlaps / 10.0]


## A point that is clear of the pillars.
func _any_point() -> Vector3:
	var point := Vector3(_dice.randf_range(2, FIELD - 2), 0.5, _dice.randf_range(2, FIELD - 2))
	return point if fmod(point.x + 2, 10) > 3.5 or fmod(point.z + 2, 10) > 3.5 else _any_point()


func _until_mapped(region: NavigationRegion3D) -> void:
	var map := region.get_navigation_map()
	while (
		NavigationServer3D.map_get_iteration_id(map) == 0
		or NavigationServer3D.map_get_closest_point_owner(map, Vector3.ZERO) != region.get_rid()
	):
		OS.delay_msec(2)
		await physics_frame


func _time(find: Callable, trips: Array) -> float:
	var start := Time.get_ticks_usec()
	var paths := 0
	while Time.get_ticks_usec() - start < MIN_USEC:
		for trip: Array in trips:
			find.call(trip)
		paths += trips.size()
	return float(Time.get_ticks_usec() - start) / paths


## Seen from above.
func _length(path: PackedVector3Array) -> float:
	var length := 0.0
	for nth in range(1, path.size()):
		length += (path[nth] - path[nth - 1]).slide(Vector3.UP).length()
	return length
