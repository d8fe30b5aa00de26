@tool
class_name BeliefAgent
extends BeliefAgentBody
## The base of [BeliefAgent2D] and [BeliefAgent3D]: a character that knows only what it has seen.
##
## It plans under its own beliefs, and plans again when it finds that it was wrong. Its signals come
## after the world's step, so a handler may give it a new order.

## It has a new path.
signal planned
## It has perceived that a gate on its way is shut. [param gate] is null for one that has no node.
signal surprised(gate: BeliefGate)
## It has dropped old beliefs, since they left it no way. See [member BeliefAgentSettings.memory].
signal forgot
## It has reached its target, its quarry, or safety.
signal target_reached
## It knows no way. It sets off again if it learns that a gate is open, and goes to look after ever
## longer waits.
signal target_unreachable
## The same gates keep stopping it, and it tries again after a wait. Or it has used up its
## [member BeliefAgentSettings.max_plans], which is final.
signal gave_up
## It has stopped as near to its target as it could get. See [member allow_partial].
signal partial
## Other solid agents have held it up past its [member BeliefAgentSettings.patience]. It keeps
## trying.
signal blocked
## It has come to where it last saw its quarry, which is not there.
signal lost
## It is fleeing, and has no way out.
signal cornered
## It has stopped, for whatever reason: see [method get_status].
signal navigation_finished
## It waits at this gate for [method resume].
signal gate_reached(gate: BeliefGate)
## It has opened this door.
signal gate_opened(gate: BeliefGate)
## It has picked up a key.
signal key_taken(key: int)
## A watched agent that is no teammate has come into its view. [param other] is null for one that
## has no node.
signal spotted(other: BeliefAgent)

const Sketch := preload("sketch.gd")

const ENDINGS := ["arrived", "unreachable", "gave_up", "partial", "blocked", "cornered", "lost"]
## The events whose signals have no argument.
const SIGNALS := {
	"planned": &"planned",
	"forgot": &"forgot",
	"arrived": &"target_reached",
	"unreachable": &"target_unreachable",
	"gave_up": &"gave_up",
	"partial": &"partial",
	"blocked": &"blocked",
	"lost": &"lost",
	"cornered": &"cornered",
}

## Any cell within this many steps of the target or the quarry will do, if that is in sight. A body
## that collides with its quarry's has caught it on the next cell.
@export_range(0, 32, 1, "or_greater", "suffix:cells") var within := 0
## [member within] ignores walls and shut doors. A chaser must still perceive its quarry.
@export var through_walls := false
## With no way to the target, it goes as near as it can.
@export var allow_partial := false

## The last order, which is given again if the world is built anew.
var _order := {}
var _order_due := false
## The cell and the options of the last order to a target.
var _goal := []
var _off_map := false
var _refusal_due := false


## How its order stands: one of the [code]STATUS_[/code] constants of [BeliefWorld].
func get_status() -> int:
	if not _join():
		return BeliefWorld.STATUS_IDLE
	return BeliefWorld.STATUS_UNREACHABLE if _off_map else _home._world.get_status(_handle)


## Whether it has stopped, or has no order.
func is_navigation_finished() -> bool:
	return get_status() != BeliefWorld.STATUS_MOVING


## Whether it has arrived.
func is_target_reached() -> bool:
	return get_status() == BeliefWorld.STATUS_ARRIVED


## Whether there is a way to the target, as far as it knows.
func is_target_reachable() -> bool:
	if not _join() or _off_map or _goal.is_empty():
		return false
	var from: Vector2i = _home._world.get_agent(_handle).cell
	var terms := {agent = _handle, within = within, through_walls = through_walls}
	return _home._world.can_reach(from, _goal[0], terms)


## All cells that it can reach for at most [param cost], as far as it knows: a turn's range.
func get_range(cost: float) -> BeliefRange:
	if not _join():
		return null
	_before_step()
	return _home._world.get_range(_home._world.get_agent(_handle).cell, cost, {agent = _handle})


## Goes to where it last saw [param quarry], and again whenever it sees it elsewhere.
func chase(quarry: BeliefAgent) -> void:
	if _is_member(quarry, "chase"):
		_command({call = &"chase", other = quarry})


## Gets away from where it last saw [param hunter], until that is [param safe_distance] cells' walk
## away.
func flee(hunter: BeliefAgent, safe_distance := 24) -> void:
	if _is_member(hunter, "flee"):
		_command({call = &"flee", other = hunter, within = safe_distance})


## Drops its order.
func stop() -> void:
	_command({call = &"stop"})


## Goes through the gate at which it waits.
func resume() -> void:
	if _join():
		_home._world.resume(_handle)


## Tells [param other] all that it believes. The newer belief wins. Returns how many were taken on.
func tell(other: BeliefAgent) -> int:
	if _join() and _is_member(other, "tell"):
		return _home._world.tell(_handle, other.get_handle())
	return 0


## As [method tell], but only about some gates, objects and agents.
func tell_about(other: BeliefAgent, subjects: Array[BeliefMember]) -> int:
	var handles := PackedInt64Array()
	for subject in subjects:
		handles.append(subject.get_handle() if _is_member(subject, "tell_about") else 0)
	if _join() and _is_member(other, "tell_about"):
		return _home._world.tell_about(_handle, other.get_handle(), handles)
	return 0


## Shows it the truth about a gate, a hidden object or another agent, wherever that is.
func perceive(subject: BeliefMember) -> void:
	if _join() and _is_member(subject, "perceive"):
		_home._world.perceive(_handle, subject.get_handle())


## Plants the belief that a gate is open, or that it is not, whatever the truth.
func believe(gate: BeliefGate, open: bool) -> void:
	if _join() and _is_member(gate, "believe"):
		_home._world.believe(get_beliefs(), gate.get_handle(), open)


## Whether it takes [param gate] to be open, by belief or by assumption.
func believes_open(gate: BeliefGate) -> bool:
	if not (_join() and _is_member(gate, "believes_open")):
		return false
	if perception == Perception.OMNISCIENT:
		return gate.open
	var belief := _home._world.get_belief(get_beliefs(), gate.get_handle())
	return belief.get("open", gate.get("secret") != true)


## The handle of its belief set, for calls on the [BeliefWorld].
func get_beliefs() -> int:
	return _home._world.get_beliefs(_handle) if _join() else 0


## Whether [param other] is within its sight and its cone, with nothing in between.
func can_see(other: BeliefMember) -> bool:
	if not (_join() and _is_member(other, "can_see")):
		return false
	_before_step()
	var cell := other._cell(_home)
	return _home._world.get_region().has_point(cell) and _home._world.sees(_handle, cell)


## Why its path differs from the one that the truth would give, in a sentence.
func explain() -> String:
	return _home._world.explain_agent(_handle, _home._names).get("sentence", "") if _join() else ""


func _problems(world: BeliefWorldNode) -> PackedStringArray:
	var terrain := world._preview_terrain() if world != null else null
	if terrain != null and terrain.is_wall(_cell(world)):
		return ["Cell %s is a wall or off the map. Move this onto floor." % _cell(world)]
	return []


func _attach() -> bool:
	_order_due = true
	return super()


func _after_step(delta: float) -> void:
	super(delta)
	if _refusal_due:
		_refusal_due = false
		_raise({kind = "unreachable"})


func _raise(event: Dictionary) -> void:
	match event.kind:
		"surprised":
			surprised.emit(_home.find_member(event.gate))
		"opened":
			gate_opened.emit(_home.find_member(event.gate))
		"waiting":
			gate_reached.emit(_home.find_member(event.gate))
		"picked_up":
			keys = _home._world.get_agent(_handle).keys
			key_taken.emit(event.key)
		"spotted":
			spotted.emit(_home.find_member(event.other))
		var kind when kind in SIGNALS:
			emit_signal(SIGNALS[kind])
	# If a handler has given a new order, the navigation goes on.
	if event.kind in ENDINGS and is_inside_tree() and _home != null and is_navigation_finished():
		navigation_finished.emit()


func _save() -> Dictionary:
	return {
		position = get_parent().get("global_position"),
		target = get("target_position"),
		reported = _reported,
		profile = _home._shared.profile(_home._world, profile),
		goal = _goal,
		off_map = _off_map,
		modes = [_is_near, _is_held, _is_crowded],
		gaze = [_gaze, _keeps_gaze],
	}


func _restore(state: Dictionary) -> void:
	get_parent().set("global_position", state.position)
	_home._scenery.fit(_home, self)
	if profile != null and state.profile != 0:
		_home._shared.adopt(profile, state.profile)
	# The world is left as it was saved, so the setters must not reach it.
	var home := _home
	_home = null
	keys = home._world.get_agent(_handle).keys
	set("target_position", state.target)
	_home = home
	_reported = state.reported
	_goal = state.goal
	_off_map = state.off_map
	var modes: Array = state.get("modes", [false, false, solid and movement == Movement.STEP])
	_is_near = modes[0]
	_is_held = modes[1]
	_is_crowded = modes[2]
	var gaze: Array = state.get("gaze", [Vector2.INF, false])
	_gaze = gaze[0]
	_keeps_gaze = gaze[1]
	_order = {}
	_order_due = false


func _set_target(position: Variant) -> void:
	if _home != null and _goal == _goal_at(position):
		_before_step()
		var terms := {within = within, through_walls = through_walls}
		var there := _home._world.has_arrived(_handle, _goal[0], terms)
		if there or _off_map or not is_navigation_finished():
			return
	_command({call = &"order", position = position})


## Orders wait until the agent is in a world, so they can be given in `_ready`.
func _command(order: Dictionary) -> void:
	_order = order
	_order_due = true
	if _home != null and is_inside_tree() and not is_in_group(WAITING):
		_give_order()


func _give_order() -> void:
	var world := _home._world
	var terms := {
		within = _order.get("within", within),
		through_walls = through_walls,
		partial = allow_partial,
	}
	_order_due = false
	_goal = []
	_off_map = false
	_keeps_gaze = false
	_before_step()
	_plan_exactly_if_near()
	match _order.get("call"):
		&"order":
			_goal = _goal_at(_order.position)
			var cell: Vector2i = _goal[0]
			var region := world.get_region()
			_off_map = not (allow_partial or region.has_point(cell))
			if _off_map:
				world.stop(_handle)
			else:
				world.order(_handle, cell.clamp(region.position, region.end - Vector2i.ONE), terms)
		&"order_to_any":
			world.order_to_any(_handle, _order.goals.map(_goal_cell), terms)
		&"chase", &"flee":
			if is_instance_valid(_order.other):
				if _order["call"] == &"chase" and _collides_with(_order.other):
					terms.within = maxi(terms.within, 1)
				world.call(_order["call"], _handle, _order.other.get_handle(), terms)
		&"stop":
			world.stop(_handle)
	_refusal_due = _off_map


func _plan_exactly_if_near() -> void:
	var goals: Array = _order.get("goals", [_order.position] if _order.has("position") else [])
	var is_near := func(goal: Variant) -> bool:
		return _home._is_near(_cell(_home), _goal_cell(goal))
	if _is_near != goals.any(is_near):
		_is_near = not _is_near
		_update("exact")


func _goal_cell(position: Variant) -> Vector2i:
	return _home._world.get_goal_cell(_handle, _home._to_grid(position))


func _goal_at(position: Variant) -> Array:
	return [_goal_cell(position), within, allow_partial, through_walls]


func _preview(world: BeliefWorldNode) -> Array[Dictionary]:
	if perception != Perception.SIGHT:
		return []
	var outline := Sketch.cone(sight, options.get("facing", Vector2.RIGHT), view_angle)
	return Sketch.lines("cone", Transform2D(0.0, _cell(world)) * outline)


func _is_member(node: BeliefMember, call_name: String) -> bool:
	if node == null:
		push_error("%s.%s() was given null. Pass a node of the same world." % [name, call_name])
	return node != null
