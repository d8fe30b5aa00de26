@tool
class_name BeliefBarrier
extends BeliefGate
## The base of doors and obstacles: a gate that lies on cells, or on the edges between them.
##
## The colliders of its parent, and of all below that, are its own, and make no walls.

## Its width and height in cells, around the parent. It turns with the parent, and does not scale.
@export_custom(PROPERTY_HINT_RANGE, "1,16,1,or_greater,suffix:cells") var size := Vector2i.ONE:
	set(value):
		size = value
		_replace()
## It lies on the nearest line between cells, like a gate in a fence, and takes up no cell. It is as
## long as the longer side of its [member size].
@export var on_edge := false:
	set(value):
		on_edge = value
		_replace()


func _owns_the_body() -> void:
	pass


func _cells(world: BeliefWorldNode) -> Array[Vector2i]:
	if not on_edge:
		return BeliefSpace.get_footprint(_grid_position(world), size, world._heading(get_parent()))
	var cells: Array[Vector2i] = []
	for edge: Array in _edges(world, size):
		cells.append_array(edge)
	return cells


## Adds it by [method BeliefWorld.add_door] or [method BeliefWorld.add_obstacle].
func _add(by: Callable, options: Dictionary) -> bool:
	if on_edge:
		options.between = _edges(_home, size)
	_handle = by.call([] if on_edge else _cells(_home), options)
	return _handle != 0


func _preview(world: BeliefWorldNode) -> Array[Dictionary]:
	return _edge_shapes(world, size, "open" if open else "closed") if on_edge else super(world)
