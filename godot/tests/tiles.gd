## Makes small TileMapLayers and GridMaps from rows of text.

## `#` has a collision polygon, `W` is a wall by custom data, `~` is water priced 5, `"` is tall
## grass, and `o` is a chasm. A space is an empty cell.
const LETTERS := '.#W~"o'
const DATA := {
	wall = TYPE_BOOL,
	price = TYPE_FLOAT,
	kind = TYPE_INT,
	opaque = TYPE_BOOL,
	transparent = TYPE_BOOL
}


static func layer(rows: String, origin := Vector2i.ZERO) -> TileMapLayer:
	var result := TileMapLayer.new()
	result.tile_set = tile_set()
	var lines := rows.split("/")
	for y in lines.size():
		for x in lines[y].length():
			if lines[y][x] != " ":
				result.set_cell(origin + Vector2i(x, y), 0, Vector2i(LETTERS.find(lines[y][x]), 0))
	return result


static func tile_set() -> TileSet:
	var result := TileSet.new()
	result.add_physics_layer()
	for name: String in DATA:
		var index := result.get_custom_data_layers_count()
		result.add_custom_data_layer()
		result.set_custom_data_layer_name(index, name)
		result.set_custom_data_layer_type(index, DATA[name])
	var source := TileSetAtlasSource.new()
	source.texture = preload("res://demo/art/tiles.svg")
	result.add_source(source, 0)
	var tiles := {}
	for index in LETTERS.length():
		source.create_tile(Vector2i(index, 0))
		tiles[LETTERS[index]] = source.get_tile_data(Vector2i(index, 0), 0)
	var square := [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	tiles["#"].add_collision_polygon(0)
	tiles["#"].set_collision_polygon_points(0, 0, square)
	tiles["W"].set_custom_data("wall", true)
	tiles["~"].set_custom_data("price", 5.0)
	tiles["~"].set_custom_data("kind", 1)
	tiles['"'].set_custom_data("opaque", true)
	tiles["o"].set_custom_data("wall", true)
	tiles["o"].set_custom_data("transparent", true)
	return result


## `#` is a block standing on the floor, `W` a wall item, and `~` water.
static func grid_map(rows: String, origin := Vector3i.ZERO) -> GridMap:
	var result := GridMap.new()
	result.mesh_library = MeshLibrary.new()
	for item in 3:
		result.mesh_library.create_item(item)
		result.mesh_library.set_item_name(item, ["floor", "wall", "water"][item])
	var lines := rows.split("/")
	for z in lines.size():
		for x in lines[z].length():
			var cell := origin + Vector3i(x, 0, z)
			if lines[z][x] != " ":
				result.set_cell_item(cell, maxi(0, ".W~".find(lines[z][x])))
			if lines[z][x] == "#":
				result.set_cell_item(cell + Vector3i.UP, 0)
	return result


## The walls of a BeliefTerrain or a BeliefWorld, as rows.
static func walls(terrain: RefCounted) -> String:
	var region: Rect2i = terrain.get_region()
	var rows: Array[String] = []
	for y in range(region.position.y, region.end.y):
		rows.append("")
		for x in range(region.position.x, region.end.x):
			rows[-1] += "#" if terrain.is_wall(Vector2i(x, y)) else "."
	return "/".join(rows)
