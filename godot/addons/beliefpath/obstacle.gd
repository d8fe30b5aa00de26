@tool
@icon("icons/obstacle.svg")
class_name BeliefObstacle
extends BeliefGate
## Something dropped in the way, such as a crate. Only those who have seen it know of it.
##
## Move or free it, and they believe it is still there until they see the place again.

## Its width and height in cells, around the parent. It turns with the parent, and does not scale.
@export_custom(PROPERTY_HINT_RANGE, "1,16,1,or_greater,suffix:cells") var size := Vector2i.ONE:
	set(value):
		size = value
		_replace()

var _placed: Array[Vector2i] = []


func _init() -> void:
	open = false


func _validate_property(property: Dictionary) -> void:
	if property.name == "open":
		property.usage = PROPERTY_USAGE_NONE


func _cells(world: BeliefWorldNode) -> Array[Vector2i]:
	return _footprint(world, size)


func _attach() -> bool:
	_placed = _cells(_home)
	_handle = _home._world.add_obstacle(_placed, {open = open})
	return _handle != 0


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
