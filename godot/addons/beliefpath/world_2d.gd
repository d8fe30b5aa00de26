@tool
@icon("icons/world.svg")
class_name BeliefWorld2D
extends BeliefWorldNode
## A world made from a [TileMapLayer], from a [member BeliefWorldNode.terrain], or a baked file.
##
## A tile is a wall if it has a collision polygon, or if its custom data [code]wall[/code] is true.
## The custom data [code]price[/code], [code]kind[/code], [code]opaque[/code] and
## [code]transparent[/code] are read too.

## The map. Its tiles are square, or isometric in a diamond layout.
@export var tile_map_layer: TileMapLayer:
	set(value):
		tile_map_layer = value
		update_configuration_warnings()
## More layers of the same grid, read in the same way and laid on top.
@export var extra_layers: Array[TileMapLayer] = []
## Layers of the same grid whose every tile is a wall.
@export var wall_layers: Array[TileMapLayer] = []
## Whether a cell with no tile is a wall. Turn it off if you paint only the walls.
@export var empty_is_wall := true
## The physics layers whose collision polygons make walls.
@export_flags_2d_physics var collision_mask := 0xFFFFFFFF
## The cells to read. Leave it empty for all that are in use.
@export var region := Rect2i()
## Further options for [method BeliefTerrain.from_tile_map_layer], such as other names for the
## custom data.
@export var read_options := {}

@export_group("Without A Layer")
## The size of a cell.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var cell_size := Vector2(16, 16)
## The global position of the top left corner of cell (0, 0).
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var origin := Vector2.ZERO

var _in_layer := Transform2D()
var _in_scene := Transform2D()


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and Engine.is_editor_hint():
		add_child(BeliefOverlay2D.new(), false, INTERNAL_MODE_BACK)


func _get_configuration_warnings() -> PackedStringArray:
	if tile_map_layer == null:
		var advice := "Set Tile Map Layer or Baked World, unless a script gives it a terrain."
		return [advice] if baked_world.is_empty() else []
	var tiles := tile_map_layer.tile_set
	if tiles == null or (tile_map_layer.get_used_rect().size == Vector2i.ZERO and not region):
		return ["The layer has no tiles. Paint some, unless a script does."]
	var diamonds := [TileSet.TILE_LAYOUT_DIAMOND_RIGHT, TileSet.TILE_LAYOUT_DIAMOND_DOWN]
	var is_diamond := (
		tiles.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC and tiles.tile_layout in diamonds
	)
	if tiles.tile_shape != TileSet.TILE_SHAPE_SQUARE and not is_diamond:
		return ["The tiles must be Square, or Isometric in a Diamond layout."]
	return []


## From cells to global positions. Cell (0, 0) runs from (0, 0) to (1, 1).
func get_grid_transform() -> Transform2D:
	if _world == null:
		_prepare_frame()
	if is_instance_valid(tile_map_layer) and tile_map_layer.is_inside_tree():
		_in_scene = tile_map_layer.global_transform * _in_layer
	return _in_scene


## The cell at a global position.
func global_to_cell(position: Vector2) -> Vector2i:
	return Vector2i(_to_grid(position).floor())


## The global position of a cell's middle.
func cell_to_global(cell: Vector2i) -> Vector2:
	return get_grid_transform() * (Vector2(cell) + Vector2(0.5, 0.5))


## The corners of a path between two global positions, or nothing if there is no path.
## [param query] takes the options of [method BeliefWorld.find_path].
func get_point_path(from: Vector2, to: Vector2, query := {}) -> PackedVector2Array:
	if get_world() == null:
		return []
	var settings := query.merged({exact = exact, detail = "corners"})
	var points := _world.get_point_path(global_to_cell(from), global_to_cell(to), settings)
	return get_grid_transform() * points


func _read_terrain() -> BeliefTerrain:
	if not is_instance_valid(tile_map_layer):
		push_error("%s has no map: set its tile_map_layer, terrain or baked_world." % name)
		return null
	var settings := {
		extra_layers = extra_layers.filter(is_instance_valid),
		wall_layers = wall_layers.filter(is_instance_valid),
		empty_is_wall = empty_is_wall,
		collision_mask = collision_mask,
	}
	if region.has_area():
		settings.region = region
	return BeliefTerrain.from_tile_map_layer(tile_map_layer, settings.merged(read_options, true))


func _prepare_frame() -> void:
	_in_scene = Transform2D(0.0, cell_size.maxf(0.001), 0.0, origin)
	if is_instance_valid(tile_map_layer) and tile_map_layer.tile_set != null:
		var middle := tile_map_layer.map_to_local(Vector2i.ZERO)
		var x := tile_map_layer.map_to_local(Vector2i(1, 0)) - middle
		var y := tile_map_layer.map_to_local(Vector2i(0, 1)) - middle
		_in_layer = Transform2D(x, y, middle - (x + y) / 2.0)


func _accepts(node: Node) -> bool:
	return node is Node2D


func _frame() -> Variant:
	return get_grid_transform()


func _heading(node: Node) -> Vector2:
	var to_layer := _in_layer * get_grid_transform().affine_inverse()
	return to_layer.basis_xform((node as Node2D).global_transform.x)
