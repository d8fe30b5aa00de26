extends Node2D
## Five thousand solid units, with no node for any of them: one world, and one MultiMesh.

const Town := preload("res://demo/crowd/town.gd")

const CELL := 4.0
const COMPANY := Vector2i(25, 50)
const CAMPS: Array[Vector2i] = [
	Vector2i(14, 16), Vector2i(14, 102), Vector2i(256, 16), Vector2i(256, 102)
]
const COLORS: Array[Color] = [Color("ff806b"), Color("ffd966"), Color("3fe0bb"), Color("8cc7ff")]

var world: BeliefWorld
var units := PackedInt64Array()
var selected := PackedInt64Array()

var _tick_msec := 0.0
var _drag_start := Vector2.INF

@onready var _mesh: MultiMesh = ($Units as MultiMeshInstance2D).multimesh


func _ready() -> void:
	var picture := Town.picture()
	($Map as Sprite2D).texture = ImageTexture.create_from_image(picture)
	world = BeliefWorld.create(Town.terrain(picture), {plan_budget = 4000})
	for camp in CAMPS.size():
		var cells: Array[Vector2i] = []
		var goals: Array[Vector2i] = []
		for y in COMPANY.y:
			for x in COMPANY.x:
				cells.append(CAMPS[camp] + Vector2i(2 * x, y))
				goals.append(CAMPS[CAMPS.size() - 1 - camp] + Vector2i(2 * x, y))
		var company := world.add_agents(cells, {solid = true, pace = 0.4})
		world.order_each(company, goals)
		units.append_array(company)
	_mesh.instance_count = units.size()
	_select(Rect2())


func _physics_process(_delta: float) -> void:
	var start := Time.get_ticks_usec()
	world.step()
	_tick_msec = lerpf(_tick_msec, (Time.get_ticks_usec() - start) / 1000.0, 0.05)
	world.clear_events()


func _process(_delta: float) -> void:
	var phase := clampf(Engine.get_physics_interpolation_fraction(), 0.0, 1.0)
	world.fill_multimesh(_mesh, units, Transform2D().scaled(Vector2.ONE * CELL), phase)
	var figures := [units.size(), selected.size(), _tick_msec]
	(%Status as Label).text = "%d units, %d selected, %.1f ms a tick" % figures


func _unhandled_input(event: InputEvent) -> void:
	var mouse := event as InputEventMouse
	if mouse == null:
		return
	var box := Rect2(mouse.position, Vector2.ZERO)
	if _drag_start.is_finite():
		box = box.expand(_drag_start)
	var click := event as InputEventMouseButton
	if click and click.button_index == MOUSE_BUTTON_LEFT:
		_drag_start = click.position if click.pressed else Vector2.INF
		_select(box)
	elif click and click.button_index == MOUSE_BUTTON_RIGHT and click.pressed:
		_send(Vector2i(click.position / CELL))
	var outline: ReferenceRect = $Box
	outline.visible = _drag_start.is_finite()
	outline.position = box.position
	outline.size = box.size


func _select(box: Rect2) -> void:
	selected.clear()
	var positions := world.get_positions(units)
	for index in units.size():
		var color := COLORS[floori(float(index) / (COMPANY.x * COMPANY.y))]
		if box.has_point(positions[index] * CELL):
			selected.append(units[index])
			color = Color.WHITE
		_mesh.set_instance_color(index, color)


func _send(cell: Vector2i) -> void:
	if world.get_region().has_point(cell):
		var goal: Vector2i = world.get_nearest_walkable(cell)
		world.order_all(units if selected.is_empty() else selected, goal)
