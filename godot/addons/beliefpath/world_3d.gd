@tool
@icon("icons/world.svg")
class_name BeliefWorld3D
extends BeliefWorldNode
## A world on the XZ plane, made from one level of a [GridMap], from a
## [member BeliefWorldNode.terrain], or from a baked file.
##
## A cell is floor if it holds an item that is no wall item, with nothing above it.

## The map.
@export var grid_map: GridMap:
	set(value):
		grid_map = value
		update_configuration_warnings()
## The y of the cells that make the floor.
@export var level := 0
## How many cells above the floor must be empty.
@export_range(0, 8) var headroom := 1
## The names of the mesh library's items that are walls.
@export var wall_items := PackedStringArray():
	set(value):
		wall_items = value
		update_configuration_warnings()
## Prices by item name, such as [code]{"mud": 3.0}[/code].
@export var prices := {}
## Kinds, from 0 to 31, by item name.
@export var kinds := {}
## Whether a cell with no item is a wall. Turn it off if you place only the walls.
@export var empty_is_wall := true
## The cells to read, in x and z. Leave it empty for all that are in use.
@export var region := Rect2i()

@export_group("Without A Grid Map")
## The size of a cell along x and z.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var cell_size := Vector2.ONE
## The global position of the lowest corner of cell (0, 0).
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var origin := Vector3.ZERO

var _in_map := Transform3D()
var _in_scene := Transform3D()


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and Engine.is_editor_hint():
		add_child(BeliefOverlay3D.new(), false, INTERNAL_MODE_BACK)


func _get_configuration_warnings() -> PackedStringArray:
	if grid_map == null:
		var advice := "Set Grid Map or Baked World, unless a script gives it a terrain."
		return [advice] if baked_world.is_empty() else []
	var on_level := func(cell: Vector3i) -> bool: return cell.y == level
	if grid_map.mesh_library == null or not (region or grid_map.get_used_cells().any(on_level)):
		return ["The GridMap has no cells at this Level. Place some, unless a script does."]
	for item: String in Array(wall_items) + prices.keys() + kinds.keys():
		if grid_map.mesh_library.find_item_by_name(item) < 0:
			return ['The mesh library has no item "%s".' % item]
	return []


## From (cell x, height, cell y) to global positions. Cell (0, 0) runs from 0 to 1 in x and z.
func get_grid_transform() -> Transform3D:
	if _world == null:
		_prepare_frame()
	if is_instance_valid(grid_map) and grid_map.is_inside_tree():
		_in_scene = grid_map.global_transform * _in_map
	return _in_scene


## The cell at a global position.
func global_to_cell(position: Vector3) -> Vector2i:
	return Vector2i(_to_grid(position).floor())


## The global position of a cell's middle.
func cell_to_global(cell: Vector2i) -> Vector3:
	return get_grid_transform() * Vector3(cell.x + 0.5, 0.0, cell.y + 0.5)


## The corners of a path between two global positions, at the height of [param from], or nothing if
## there is no path. [param query] takes the options of [method BeliefWorld.find_path].
func get_point_path(from: Vector3, to: Vector3, query := {}) -> PackedVector3Array:
	var path := PackedVector3Array()
	if get_world() != null:
		var settings := query.merged({exact = exact, detail = "corners"})
		for point in _world.get_point_path(global_to_cell(from), global_to_cell(to), settings):
			path.append(_from_grid(point, from))
	return path


func _read_terrain() -> BeliefTerrain:
	if not is_instance_valid(grid_map):
		push_error("%s has no map: set its grid_map, terrain or baked_world." % name)
		return null
	var settings := {
		level = level,
		headroom = headroom,
		wall_items = wall_items,
		prices = prices,
		kinds = kinds,
		empty_is_wall = empty_is_wall,
	}
	if region.has_area():
		settings.region = region
	return BeliefTerrain.from_grid_map(grid_map, settings)


func _prepare_frame() -> void:
	var size := Vector3(cell_size.x, 1.0, cell_size.y).maxf(0.001)
	_in_scene = Transform3D(Basis.from_scale(size), origin)
	if is_instance_valid(grid_map):
		size = grid_map.cell_size
		var corner := grid_map.map_to_local(Vector3i(0, level, 0)) - size * Vector3(0.5, 0.0, 0.5)
		_in_map = Transform3D(Basis.from_scale(size), corner)


func _accepts(node: Node) -> bool:
	return node is Node3D


func _frame() -> Variant:
	return get_grid_transform()


func _heading(node: Node) -> Vector2:
	var along := get_grid_transform().basis.inverse() * (node as Node3D).global_basis.x
	return Vector2(along.x, along.z)
