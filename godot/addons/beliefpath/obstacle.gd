@tool
@icon("icons/obstacle.svg")
class_name BeliefObstacle
extends BeliefBarrier
## Something dropped in the way, such as a crate. Only those who have seen it know of it.
##
## Move or free it, and they believe it is still there until they see the place again.

var _placed: Array[Vector2i] = []


func _init() -> void:
	open = false


func _validate_property(property: Dictionary) -> void:
	if property.name == "open":
		property.usage = PROPERTY_USAGE_NONE


func _attach() -> bool:
	_placed = _cells(_home)
	return _add(_home._world.add_obstacle, {open = open})


func _takes_steps() -> bool:
	return true


func _before_step() -> void:
	if _cells(_home) != _placed:
		_replace()


func _save() -> Dictionary:
	return {placed = _placed, position = get_parent().get("global_position")}


func _restore(state: Dictionary) -> void:
	super(state)
	_placed.assign(state.placed)
	get_parent().set("global_position", state.position)
