@tool
class_name BeliefAgentBody
extends BeliefAgentSettings
## The part of a [BeliefAgent] that keeps its parent and its place in the world together.

const Sliding := preload("sliding.gd")
const Snag := preload("snag.gd")

var _reported := Vector2.INF
## The point of the grid that it was told to look at, and whether that outlasts the next step.
var _gaze := Vector2.INF
var _keeps_gaze := false
## The waypoint that its script has asked for since the last step.
var _steered_for := Vector2.INF
var _snag := Snag.new()
## The middle of its body's collision shapes in the body's own space, once they are measured.
var _middle: Variant = null


func _takes_steps() -> bool:
	return true


func _owns_the_body() -> void:
	pass


## Whether a script moves its body, which colliders can stop.
func _has_physics() -> bool:
	var body := get_parent()
	return movement == Movement.FOLLOW and (body is PhysicsBody2D or body is PhysicsBody3D)


## The global position that follows the path. It is the shapes that must fit, wherever their body's
## origin is.
func _stance() -> Variant:
	if _middle != null and _has_physics():
		return get_parent().get("global_transform") * _middle
	return get_parent().get("global_position")


func _grid_position(world: BeliefWorldNode) -> Vector2:
	return world._to_grid(_stance())


func _attach() -> bool:
	_middle = null
	_home._scenery.fit(_home, self)
	_is_crowded = false
	_gaze = Vector2.INF
	var settings := _options()
	if team:
		settings.beliefs = _home._shared.team(_home._world, team)
	var region := _home._world.get_region()
	var cell := _corner_cell().clamp(region.position, region.end - Vector2i.ONE * _size())
	# A solid one joins as a ghost, since its cell may be taken.
	_handle = _home._world.add_agent(cell, settings.merged({solid = false}, true))
	if _handle != 0 and settings.solid and not _apply(settings):
		_home._world.remove_agent(_handle)
		_handle = 0
	_reported = _home._world.get_position(_handle) if _handle != 0 else Vector2.INF
	if _handle != 0 and movement == Movement.STEP:
		_carry(_reported)
	return _handle != 0


## A body that a script takes over during play is measured then.
func _configure() -> void:
	super()
	if _home != null and _middle == null:
		_home._scenery.fit(_home, self)


func _removal() -> Callable:
	return _home._world.remove_agent.bind(_handle)


## Tells the world where the body is, if something else has moved it.
func _before_step() -> void:
	if _is_held != (_home.can_process() and not can_process()):
		_is_held = not _is_held
		_update("pace")
	var point := _grid_position(_home)
	if _gaze.is_finite():
		_face(_gaze - point)
	if point.distance_to(_reported) < 0.001:
		return
	if view_angle < 360.0 and movement == Movement.FOLLOW and not _gaze.is_finite():
		_face(point - _reported)
	_reported = point
	var map := Rect2(_home._world.get_region()).grow(0.499 - _size() / 2.0)
	if movement != Movement.STEP:
		# A body that is pushed off the map counts as standing at its edge.
		_home._world.set_position(_handle, point.clamp(map.position, map.end))
	elif map.has_point(point):
		_home._world.call(&"warp_near" if _is_crowded else &"warp", _handle, _corner_cell())


func _after_step(delta: float) -> void:
	if movement == Movement.GLIDE and not _is_held:
		_carry(_home._world.advance(_handle, delta))
	elif movement == Movement.STEP:
		var point := _home._world.get_position(_handle)
		if point != _reported:
			_home._moved[get_instance_id()] = self
		_carry(point)
	elif _steered_for.is_finite() and not _is_held:
		_snag.watch(get_parent(), _stance(), _home, _steered_for)
	_steered_for = Vector2.INF
	if _gaze.is_finite():
		_face(_gaze - _reported)
		if not _keeps_gaze or not _is_under_way():
			_gaze = Vector2.INF


func _between_steps(delta: float) -> void:
	if movement == Movement.GLIDE:
		_before_step()
		if not _is_held:
			_carry(_home._world.advance(_handle, delta))


## A body that something else has moved stays there, for the next step to find.
func _show_phase(phase: float) -> void:
	if movement == Movement.STEP and _grid_position(_home).distance_to(_reported) < 0.001:
		_carry(_home._world.get_interpolated_position(_handle, phase))


func _collides_with(other: BeliefMember) -> bool:
	var layers: Variant = other.get_parent().get("collision_layer") if other.get_parent() else null
	return _has_physics() and layers != null and get_parent().get("collision_mask") & layers != 0


func _is_under_way() -> bool:
	return _home._world.get_status(_handle) == BeliefWorld.STATUS_MOVING


func _look_at(position: Variant) -> void:
	if _join():
		_gaze = _home._to_grid(position)
		_keeps_gaze = _is_under_way()
		_before_step()


func _next_position() -> Variant:
	var here: Variant = get_parent().get("global_position") if get_parent() != null else null
	if not _join():
		return here
	_before_step()
	# This is asked in every frame, so it must not get round the budget.
	if _home.plan_budget == 0:
		_home._world.plan_now(_handle)
	var waypoint := _home._world.get_waypoint(_handle)
	if waypoint == _home._world.get_position(_handle):
		return here
	_steered_for = waypoint
	if _snag.is_shifting():
		return here
	var stance: Variant = _stance()
	return here + Sliding.steer(get_parent(), stance, _home._from_grid(waypoint, stance) - stance)


func _remaining_path() -> Array:
	var path := []
	if _join():
		_before_step()
		_home._world.plan_now(_handle)
		var here: Variant = get_parent().get("global_position")
		for cell in _home._world.get_remaining_path(_handle):
			path.append(_home._from_grid(Vector2(cell) + Vector2.ONE * _size() / 2.0, here))
	return path


func _carry(point: Vector2) -> void:
	if point != _reported:
		var body := get_parent()
		body.set("global_position", _home._from_grid(point, body.get("global_position")))
		_reported = point


func _face(direction: Vector2) -> void:
	if direction.is_finite() and not direction.is_zero_approx():
		_home._world.set_facing(_handle, direction.normalized())


func _size() -> int:
	return agent_class.size if agent_class != null else 1


## The top left cell of its square.
func _corner_cell() -> Vector2i:
	return Vector2i((_grid_position(_home) - Vector2.ONE * (_size() - 1) / 2.0).floor())
