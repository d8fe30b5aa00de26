extends SceneTree
## Plays the demos in a window, and saves the manual's pictures: all, or the one named after `--`.

const Player := preload("res://tests/player.gd")

var _player: Player


func _initialize() -> void:
	await process_frame
	for play: Callable in [_stealth, _house, _tutorial, _crowd, _testbed]:
		if not play.get_method().ends_with("".join(OS.get_cmdline_user_args())):
			continue
		_player = Player.new()
		root.add_child(_player)
		# Frames that nobody sees are not drawn, which software OpenGL needs.
		RenderingServer.render_loop_enabled = false
		await play.call()
		_player.free()
		await process_frame
	quit()


func _stealth() -> void:
	var scene := _player.open("stealth")
	var bram: BeliefAgent = scene.get_node("Guards/Bram").agent
	await _player.walk(KEY_W, 7)
	await _player.walk(KEY_D, 4)
	await _player.hold(KEY_E)
	await _player.walk(KEY_A, 4)
	await _player.walk(KEY_W, 4.6)
	await _player.hold(KEY_SPACE)
	await _player.walk(KEY_W, 2)
	await _player.hold(KEY_TAB)
	await _player.until(func() -> bool: return scene.get_node("Guards/Bram").position.x < 600)
	scene.get_node("BeliefWorld2D").make_noise(Vector2(400, 464), 8.0, scene.thief.agent)
	await bram.searching
	await _player.frames(30)
	await _save("stealth")


func _house() -> void:
	var scene := _player.open("house")
	await _player.frames(150)
	scene.thief.position = Vector3(17.5, 3.3, 2.5)
	await _player.hold(KEY_E)
	scene.thief.position = Vector3(14, 3.3, 2)
	await _player.hold(KEY_SPACE)
	await _player.hold(KEY_TAB)
	scene.get_node("BeliefWorld3D").make_noise(Vector3(12, 0, 9), 30.0, scene.thief.agent)
	await scene.get_node("Guards/Ada").agent.searching
	await _player.frames(250)
	await _save("house")


func _tutorial() -> void:
	var scene: Node = load("res://tutorial/tutorial.tscn").instantiate()
	_player.add_child(scene)
	await _player.frames(20)
	await _save("tutorial-before", Rect2i(0, 0, 640, 352))
	await _player.frames(62)
	await _save("tutorial-after", Rect2i(0, 0, 640, 352))


func _crowd() -> void:
	_player.open("crowd")
	await _player.frames(330)
	await _player.drag(MOUSE_BUTTON_LEFT, Vector2(440, 230), Vector2(560, 330))
	await _player.drag(MOUSE_BUTTON_RIGHT, Vector2(200, 130), Vector2(200, 130))
	await _player.frames(120)
	await _save("crowd", Rect2i(0, 0, 1280, 672))


func _testbed() -> void:
	var scene := _player.open("testbed")
	await _player.hold(KEY_SPACE)
	for _run in 5:
		scene._note(scene.testbed.finish_run())
	for _request in 200:
		scene.testbed.finish_request()
	while scene.testbed.get_cell_path().size() < 60:
		scene.testbed.step()
	await _player.hold(KEY_S)
	await _save("testbed")


func _save(title: String, area := Rect2i(0, 0, 1280, 720)) -> void:
	RenderingServer.render_loop_enabled = true
	await _player.frames(2)
	await RenderingServer.frame_post_draw
	var image := root.get_texture().get_image().get_region(area)
	image.convert(Image.FORMAT_RGB8)
	image.save_png(_player.workspace_path("docs/img/godot-%s.png" % title))
