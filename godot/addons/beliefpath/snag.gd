@tool
extends RefCounted
## Frees a character body that sliding has not: one in a notch, or before a gap that it only just
## fits. Its script moves it by whole strides, so this shifts it, no faster than it walks, to a spot
## from which the way is clear. Vectors are 2D or 3D, as the body is.

## It is caught after this many steps against a wall that gain less than GAIN, in cells.
const PATIENCE := 6
const GAIN := 0.05
## The spots to try, in cells from the middle of its own, along each axis.
const OFFSETS := [0.0, 0.015, 0.03, 0.06, 0.125, 0.25, 0.375, 0.5]

var _waypoint := Vector2.INF
var _nearest := INF
var _steps := 0
## What is left of the shift, or null, and how much of it a step makes.
var _shift: Variant = null
var _stride := 0.0


## Whether the body should stand still, since it is being shifted.
func is_shifting() -> bool:
	return _shift != null


## Call it in each step in which the script has steered [param body] for a point of the grid.
## [param here] is the middle of its shapes.
func watch(body: Node, here: Variant, world: BeliefWorldNode, waypoint: Vector2) -> void:
	if not (body is CharacterBody2D or body is CharacterBody3D):
		return
	var point := world._to_grid(here)
	if waypoint != _waypoint or point.distance_to(waypoint) < _nearest - GAIN:
		_shift = _shift if waypoint == _waypoint else null
		_waypoint = waypoint
		_nearest = point.distance_to(waypoint)
		_steps = 0
		_stride = _stride if _shift != null else 0.0
	if _shift == null and _meets_wall(body):
		_steps += 1
		if _steps >= PATIENCE:
			_steps = 0
			_shift = _find_shift(body, here, world)
	elif _shift != null and _shift.is_zero_approx():
		_shift = null
	if _shift != null:
		var part: Variant = _shift.limit_length(_stride)
		body.move_and_collide(part)
		_shift -= part


## Whether its last move met something that will not make way. It notes that move's length.
func _meets_wall(body: Node) -> bool:
	for nth: int in body.get_slide_collision_count():
		var contact: RefCounted = body.get_slide_collision(nth)
		var other: Object = contact.get_collider()
		var is_floor: bool = body is CharacterBody3D and contact.get_angle() < body.floor_max_angle
		if not (is_floor or other is CharacterBody2D or other is CharacterBody3D):
			_stride = maxf(_stride, (contact.get_travel() + contact.get_remainder()).length())
			return _stride > body.safe_margin
	return false


## The way to the nearest spot from which it gets a whole cell on, or else to that from which it
## gets furthest. It is null if none gains anything.
func _find_shift(body: Node, here: Variant, world: BeliefWorldNode) -> Variant:
	var point := world._to_grid(here)
	var best: Variant = null
	var least := point.distance_to(_waypoint) - GAIN
	for spot in _spots(point):
		var shift: Variant = world._from_grid(spot, here) - here
		var end := spot.move_toward(_waypoint, 1.0)
		if end.distance_to(_waypoint) >= least or body.test_move(body.global_transform, shift):
			continue
		var contact: RefCounted = (
			KinematicCollision2D.new() if here is Vector2 else KinematicCollision3D.new()
		)
		var way: Variant = world._from_grid(end, here) - here - shift
		if not body.test_move(body.global_transform.translated(shift), way, contact):
			return shift
		var left := world._to_grid(here + shift + contact.get_travel()).distance_to(_waypoint)
		if left < least:
			least = left
			best = shift
	return best


## The spots of the cell at [param point], the nearest first.
func _spots(point: Vector2) -> Array[Vector2]:
	var middle := _waypoint + (point - _waypoint).round()
	var offsets := OFFSETS + OFFSETS.slice(1).map(func(it: float) -> float: return -it)
	var spots: Array[Vector2] = []
	for x: float in offsets:
		for y: float in offsets:
			spots.append(middle + Vector2(x, y))
	spots.sort_custom(
		func(a: Vector2, b: Vector2) -> bool: return a.distance_to(point) < b.distance_to(point)
	)
	return spots
