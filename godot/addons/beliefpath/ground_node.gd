@tool
class_name BeliefGroundNode
extends Node
## The part of a [BeliefWorldNode] that reads the ground, and lays its cells in the scene.

const Scenery := preload("scenery.gd")

## A file written by [code]beliefpath bake[/code], to use in place of a map. Add it to the export
## filter for non-resource files.
@export_file var baked_world := "":
	set(value):
		baked_world = value
		update_configuration_warnings()

@export_group("Colliders")
## Whether the static bodies and the other maps of the scene make walls and fences too, on the
## physics layers that the agents' bodies collide with.
@export var scene_colliders := true
## The width of the bodies that must fit past colliders. At 0 it is measured from the agents' own
## collision shapes, and is at least half a cell.
@export_range(0.0, 0.99, 0.01, "suffix:cells") var body_width := 0.0

## The ground, for a map that is made in code. Set it before the world is built.
var terrain: BeliefTerrain

var _scenery := Scenery.new()
var _preview: BeliefTerrain
var _preview_frame := -1


func _load_baked() -> BeliefWorld:
	if not FileAccess.file_exists(baked_world):
		push_error("%s: there is no file %s. Is it in the export filter?" % [name, baked_world])
		return null
	var baked := BeliefWorld.from_bytes(FileAccess.get_file_as_bytes(baked_world))
	if baked != null:
		_scenery.take_ground(baked)
	return baked


## Whether a terrain or a baked file takes the place of the map.
func _has_ground() -> bool:
	return terrain != null or not baked_world.is_empty()


## Reads [param cells], or all, where there is no map. With no other ground, [param bare] is floor.
func _lay_colliders(cells: Rect2i, bare: Rect2i, settings: Dictionary) -> BeliefTerrain:
	var ground := _scenery.baked if _scenery.baked != null else terrain
	if ground == null:
		ground = BeliefTerrain.from_region(bare)
	if ground == null:
		return null
	settings.ground = ground
	cells = cells if cells.has_area() else ground.get_region()
	return BeliefTerrain.from_colliders(cells, _frame(), settings)


## The ground for the editor's warnings, or null if reading it would raise an error.
func _preview_terrain() -> BeliefTerrain:
	if _preview_frame != Engine.get_process_frames():
		_preview_frame = Engine.get_process_frames()
		var readable := baked_world.is_empty() and _get_configuration_warnings().is_empty()
		_scenery = Scenery.new() if Engine.is_editor_hint() else _scenery
		_preview = _read_terrain() if readable else null
	return _preview


func _get_configuration_warnings() -> PackedStringArray:
	return ["Use a BeliefWorld2D or a BeliefWorld3D."]


## Whether what the world is read from is still there.
func _has_map() -> bool:
	return false


## Has the maps make the instances of their scene tiles.
func _update_maps() -> void:
	pass


## Reads the cells of [param _cells], or without that, those of the node's own settings.
func _read_terrain(_cells := Rect2i()) -> BeliefTerrain:
	push_error("%s: use a BeliefWorld2D or a BeliefWorld3D." % name)
	return null


## Notes how cells lie in the map's own space, which stays true if the map is freed.
func _prepare_frame() -> void:
	pass


## Whether [param _node] has a position in this world's space.
func _accepts(_node: Node) -> bool:
	return false


## The grid transform, in two dimensions or three.
func _frame() -> Variant:
	return Transform2D()


## Where the x axis of [param _node] points. It points right if it is turned as the map is.
func _heading(_node: Node) -> Vector2:
	return Vector2.RIGHT


## A global position in cells and their fractions: cell (0, 0) runs from (0, 0) to (1, 1).
func _to_grid(position: Variant) -> Vector2:
	return BeliefSpace.to_map(_frame(), position)


## The reverse. In 3D the result has the height of [param like].
func _from_grid(point: Vector2, like: Variant) -> Variant:
	return BeliefSpace.to_global(_frame(), point, like)
