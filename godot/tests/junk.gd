## Random levels of all that can stop a body, in 2D and 3D.

const SIZE := Vector2i(16, 12)
const CELL := 16.0
const FLOOR := Vector2i(0, 0)
const BLOCK := Vector2i(1, 0)
## A collider of 2 pixels along the top edge.
const RAIL := Vector2i(2, 0)
## A collider of 3 by 3 tiles, in an atlas tile of that size.
const HOUSE := Vector2i(5, 0)
const SCENES := 1
const BARREL := 1
## The items of [method mesh_library].
const ITEMS := ["floor", "block", "rail", "post", "rug"]


static func tile_set() -> TileSet:
	var result := TileSet.new()
	result.add_physics_layer()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(
		Image.create_empty(128, 48, false, Image.FORMAT_L8)
	)
	result.add_source(atlas, 0)
	var polygons := {
		FLOOR: [],
		BLOCK: _corners(Rect2(-8, -8, 16, 16)),
		RAIL: _corners(Rect2(-8, -8, 16, 2)),
		Vector2i(3, 0): [Vector2(-8, -8), Vector2(8, -8), Vector2(-8, -2)],
		Vector2i(4, 0): _corners(Rect2(5, 5, 3, 3)),
		HOUSE: _corners(Rect2(-24, -24, 48, 48)),
	}
	for tile: Vector2i in polygons:
		atlas.create_tile(tile, Vector2i(3, 3) if tile == HOUSE else Vector2i.ONE)
		if polygons[tile]:
			atlas.get_tile_data(tile, 0).add_collision_polygon(0)
			atlas.get_tile_data(tile, 0).set_collision_polygon_points(0, 0, polygons[tile])
	var scenes := TileSetScenesCollectionSource.new()
	var barrel := body(circle(6.0), Vector2.ZERO)
	var packed := PackedScene.new()
	barrel.get_child(0).owner = barrel
	packed.pack(barrel)
	barrel.free()
	scenes.create_scene_tile(packed, BARREL)
	result.add_source(scenes, SCENES)
	return result


## A layer of floor, or with a [param size] of zero an empty one.
static func layer(size := SIZE) -> TileMapLayer:
	var result := TileMapLayer.new()
	result.tile_set = tile_set()
	# Godot 4.6 merges the polygons of neighbouring tiles, and loses some of those that overlap.
	result.set("physics_quadrant_size", 1)
	for index in size.x * size.y:
		result.set_cell(cell_at(index, size), 0, FLOOR)
	return result


static func cell_at(index: int, size := SIZE) -> Vector2i:
	return Vector2i(index % size.x, floori(float(index) / size.x))


static func circle(radius: float) -> CircleShape2D:
	var shape := CircleShape2D.new()
	shape.radius = radius
	return shape


static func rectangle(size: Vector2) -> RectangleShape2D:
	var shape := RectangleShape2D.new()
	shape.size = size
	return shape


static func box(size: Vector3) -> BoxShape3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return shape


static func cylinder(radius: float, height: float) -> CylinderShape3D:
	var shape := CylinderShape3D.new()
	shape.radius = radius
	shape.height = height
	return shape


## Gives [param node], or else a new static body, a shape and a position, in 2D or 3D.
static func body(shape: Resource, position: Variant, node: Node = null) -> Node:
	var is_flat := shape is Shape2D
	if node == null:
		node = ClassDB.instantiate("StaticBody2D" if is_flat else "StaticBody3D")
	var holder: Node = ClassDB.instantiate("CollisionShape2D" if is_flat else "CollisionShape3D")
	holder.set("shape", shape)
	node.add_child(holder)
	node.set("position", position)
	return node


## A scene whose first child is the floor.
static func level_2d(dice: RandomNumberGenerator) -> Node2D:
	var scene := Node2D.new()
	for role: String in ["floor", "offset", "ghost"]:
		var tiles := layer(SIZE if role == "floor" else Vector2i.ZERO)
		tiles.collision_enabled = role != "ghost"
		if role != "floor":
			tiles.position = Vector2(dice.randf(), dice.randf()) * CELL
		for _tile in 24 if role == "floor" else 4:
			var turn := dice.randi_range(0, 7) * TileSetAtlasSource.TRANSFORM_FLIP_H
			var tile := Vector2i([1, 2, 2, 2, 3, 4][dice.randi_range(0, 5)], 0)
			tiles.set_cell(_any_cell(dice), 0, tile, turn)
		tiles.set_cell(_any_cell(dice), SCENES, Vector2i.ZERO, BARREL)
		if role != "offset":
			tiles.set_cell(_any_cell(dice), 0, HOUSE)
		scene.add_child(tiles)
	var segment := SegmentShape2D.new()
	segment.b = Vector2(40, 0)
	var capsule := CapsuleShape2D.new()
	capsule.radius = 3.0
	for shape: Shape2D in [
		circle(dice.randf_range(1, 12)), rectangle(Vector2(30, 5)), segment, capsule
	]:
		scene.add_child(body(shape, _any_point(dice) * CELL))
		scene.get_child(-1).rotation = dice.randf() * TAU
	var hook := CollisionPolygon2D.new()
	hook.polygon = [Vector2(0, 0), Vector2(40, 0), Vector2(4, 4), Vector2(0, 40)]
	hook.build_mode = dice.randi_range(0, 1) as CollisionPolygon2D.BuildMode
	hook.position = _any_point(dice) * CELL
	scene.add_child(StaticBody2D.new())
	scene.get_child(-1).add_child(hook)
	scene.transform = Transform2D(dice.randi_range(0, 3) * PI / 2.0, _any_point(dice) * 10.0)
	return scene


## Items for cells of 2 m, whose floor has its top at the item's origin.
static func mesh_library() -> MeshLibrary:
	var ground := [box(Vector3(2, 0.2, 2)), Transform3D(Basis(), Vector3(0, -0.1, 0))]
	var shapes := [
		[],
		[box(Vector3(2, 2, 2)), Transform3D(Basis(), Vector3(0, 1, 0))],
		[box(Vector3(2, 1, 0.2)), Transform3D(Basis(), Vector3(0, 0.5, -0.9))],
		[cylinder(0.15, 2), Transform3D(Basis(), Vector3(0.9, 1, 0.9))],
		[box(Vector3(1.5, 0.02, 1.5)), Transform3D(Basis(), Vector3(0, 0.01, 0))],
	]
	var library := MeshLibrary.new()
	for item in ITEMS.size():
		library.create_item(item)
		library.set_item_name(item, ITEMS[item])
		library.set_item_shapes(item, ground + shapes[item])
	return library


static func grid_map(size := SIZE) -> GridMap:
	var map := GridMap.new()
	map.mesh_library = mesh_library()
	map.cell_center_y = false
	for index in size.x * size.y:
		map.set_cell_item(Vector3i(cell_at(index, size).x, 0, cell_at(index, size).y), 0)
	return map


## A scene whose first child is the floor.
static func level_3d(dice: RandomNumberGenerator) -> Node3D:
	var scene := Node3D.new()
	var map := grid_map()
	map.cell_center_x = dice.randf() < 0.5
	map.cell_center_z = dice.randf() < 0.5
	scene.add_child(map)
	for _item in 40:
		var cell := _any_cell(dice)
		var turn := Basis(Vector3.UP, dice.randi_range(0, 3) * PI / 2.0)
		var item: int = [1, 2, 2, 3, 4][dice.randi_range(0, 4)]
		map.set_cell_item(
			Vector3i(cell.x, 0, cell.y), item, map.get_orthogonal_index_from_basis(turn)
		)
	var ball := SphereShape3D.new()
	var wedge := PrismMesh.new()
	var crate := BoxMesh.new()
	wedge.size = Vector3(1, 3, 3)
	crate.size = Vector3(3, 2, 1)
	var shapes := [
		box(Vector3(4, 2, 0.5)),
		cylinder(1.2, 2),
		ball,
		CapsuleShape3D.new(),
		wedge.create_convex_shape(),
		crate.create_trimesh_shape(),
	]
	shapes[-1].backface_collision = true
	for shape: Shape3D in shapes:
		# One of each stands on the floor, and one hangs overhead.
		for height: float in [0.9, 4.0]:
			var point := _any_point(dice) * 2.0
			scene.add_child(body(shape, Vector3(point.x, height, point.y)))
			scene.get_child(-1).rotation.y = dice.randf() * TAU
	scene.position = Vector3(dice.randf(), dice.randf(), dice.randf()) * 10.0
	return scene


static func _any_cell(dice: RandomNumberGenerator) -> Vector2i:
	return Vector2i(dice.randi_range(1, SIZE.x - 2), dice.randi_range(1, SIZE.y - 2))


static func _any_point(dice: RandomNumberGenerator) -> Vector2:
	return Vector2(dice.randf(), dice.randf()) * Vector2(SIZE)


static func _corners(rect: Rect2) -> Array[Vector2]:
	var across := Vector2(rect.size.x, 0)
	return [rect.position, rect.position + across, rect.end, rect.end - across]
