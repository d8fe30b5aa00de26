@tool
@icon("icons/agent.svg")
class_name BeliefAgent2D
extends BeliefAgent
## A character in a [BeliefWorld2D], used like a [NavigationAgent2D].
##
## Put it under the body. Set [member target_position], and in each physics frame move the body
## towards [method get_next_path_position].

## How near the body must come to a corner of its path, and to the target.
@export_range(0.0, 64.0, 0.1, "or_greater", "suffix:px") var path_desired_distance := 4.0:
	set(value):
		path_desired_distance = value
		_configure()

## Where to go, in global coordinates. The agent heads for the middle of that cell. Setting the
## same cell again while it is under way or there changes nothing.
var target_position := Vector2.ZERO:
	set(value):
		target_position = value
		_set_target(value)


## The global position to head for now. With nowhere to go, it is the body's own.
func get_next_path_position() -> Vector2:
	var next: Variant = _next_position()
	return next if next != null else Vector2.ZERO


## The global positions of the cells that it still means to enter.
func get_current_navigation_path() -> PackedVector2Array:
	return PackedVector2Array(_remaining_path())


## Sends it to whichever of these global positions is cheapest to reach.
func go_to_any(positions: PackedVector2Array) -> void:
	_command({call = &"order_to_any", goals = Array(positions)})


## Turns its cone of sight towards a global position. One that is under way keeps looking there
## until it stops or gets another order.
func look_at(position: Vector2) -> void:
	_look_at(position)


func _problems(world: BeliefWorldNode) -> PackedStringArray:
	if not get_parent() is Node2D:
		return ["Put a BeliefAgent2D under a Node2D."]
	return super(world)


func _arrival_radius(world: BeliefWorldNode) -> float:
	var corner: Vector2 = world._from_grid(Vector2.ZERO, Vector2.ZERO)
	var cell := corner.distance_to(world._from_grid(Vector2.RIGHT, Vector2.ZERO))
	return minf(path_desired_distance / cell, 8.0)
