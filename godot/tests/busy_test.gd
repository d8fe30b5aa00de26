extends "res://tests/case.gd"
## The busy scenario of `tests/busy.rs`, call for call.

## `~` is water, and `,` is mud.
const ROWS: Array[String] = [
	"........#...........#.........#.........",
	"........#...........#...................",
	"....................#.........#.........",
	"........#...~~~~..............#.........",
	"........#...~~~~....#.........#.........",
	"####.####...~~~~....#####..#######.#####",
	"........#...~~~~....#...................",
	"........#...........#......,,,,.........",
	"........#..................,,,,.........",
	"...........................,,,,.........",
	"........#...........#......,,,,.........",
	"........#...........#...................",
]
const TICKS := 720
const SAVE_AT := 45
const WATER := 1

var _world: BeliefWorld
## Handles by name.
var _the := {}


func test_the_busy_scenario_reaches_the_golden_hash() -> void:
	var build := BeliefBuild.begin(_terrain(), {cell_size = Vector2(2, 2), plan_budget = 4000})
	check(build.get_task_count() > 0)
	build.run_task(0)
	_world = build.finish()
	_furnish()
	_people()
	_blind_people()
	_crowd()
	_bodies()
	_strangers()
	_warden()
	var events := 0
	for tick in TICKS:
		_act(tick)
		if tick == SAVE_AT:
			_world = BeliefWorld.from_bytes(_world.save())
			check(_world.set_cache_bytes(4096), "a small cache must not change the hash")
			check(_world.set_plan_budget(4000), "nor must the budget that it already has")
		_world.move_object(_the.fire, Vector2i(17, 5 + (tick >> 3) % 4))
		_world.advance(_the.player, 0.125)
		_world.step()
		for event in _world.poll_events():
			if event.kind == "waiting":
				_world.resume(event.agent)
			events += 1
	_ask(events)
	_ask_about_the_vault()
	_ask_about_the_fog()
	var golden := FileAccess.get_file_as_string(workspace_path("tests/busy.hash"))
	equal(_world.get_state_hash(), golden.strip_edges())


func _terrain() -> BeliefTerrain:
	var terrain := BeliefTerrain.from_region(Rect2i(0, 0, ROWS[0].length(), ROWS.size()))
	for y in ROWS.size():
		for x in ROWS[y].length():
			terrain.set_wall(Vector2i(x, y), ROWS[y][x] == "#")
			terrain.set_price(Vector2i(x, y), {"~": 2.0, ",": 3.0}.get(ROWS[y][x], 1.0))
			terrain.set_kind(Vector2i(x, y), WATER if ROWS[y][x] == "~" else 0)
	for y: int in [6, 7, 8, 10, 11]:
		var state := BeliefWorld.FENCE_TRANSPARENT if y == 8 else BeliefWorld.FENCE_OPAQUE
		terrain.set_fence(Vector2i(24, y), Vector2i(25, y), state)
	return terrain


func _furnish() -> void:
	_the.hall = _world.add_door([Vector2i(8, 2)], {user_data = 11})
	_world.add_door([Vector2i(20, 3)], {open = false, key = 7, closes_behind = true})
	_the.south = _world.add_door([Vector2i(20, 8), Vector2i(20, 9)], {open = false, open_cost = 30})
	_the.secret = _world.add_door([Vector2i(34, 5)], {secret = true})
	_world.add_door([Vector2i(30, 1)], {open = false, opens_from = [Vector2i(31, 1)]})
	var wicket := [[Vector2i(24, 9), Vector2i(25, 9)]]
	_the.wicket = _world.add_door(
		[], {between = wicket, open = false, open_cost = 1, closes_behind = true}
	)
	var bars := [Vector2i(22, 0), Vector2i(22, 1), Vector2i(21, 1)]
	_the.vault = _world.add_door(bars, {open = false})
	_world.add_link(Vector2i(38, 1), Vector2i(38, 10), {cost = 2.5, one_way = true})
	_world.place_key(7, Vector2i(18, 0))
	_the.cart = _world.add_class({size = 2, barred = [WATER]})

	_the.fire = _world.add_object(Vector2i(17, 7), {radius = 2.5, falloff = true})
	var trap := _world.add_object(Vector2i(24, 8), {radius = 1, hidden = true})
	var cone := {radius = 3, facing = Vector2.RIGHT, angle = 90, stopped_by_walls = true}
	_the.lamp = _world.add_object(Vector2i(0, 0), cone)
	var fear := {weight = 4, members = {_the.fire: 1, trap: 2}}
	var like := {weight = -0.5, members = {_the.lamp: 1}}
	_the.timid = _world.add_profile({layers = [fear, like]})


func _people() -> void:
	_the.team = _world.add_beliefs()
	_the.guard = _world.add_agent(Vector2i(0, 2), {sight = 3, beliefs = _the.team, user_data = 1})
	var timid := {profile = _the.timid, disposition = "cautious", memory = 10, exact = true}
	_the.scout = _world.add_agent(Vector2i(0, 9), timid)
	var carter := _world.add_agent(
		Vector2i(10, 0), {agent_class = _the.cart, radius = 1, pace = 0.5}
	)
	_the.player = _world.add_agent(Vector2i(39, 0), {hosted = true, waits_at_gates = true})
	var hunter := _world.add_agent(Vector2i(33, 2), {view_angle = 180, beliefs = _the.team})
	_the.deer = _world.add_agent(Vector2i(35, 9))
	_world.attach_object(_the.lamp, _the.guard)
	_world.order(_the.guard, Vector2i(28, 1))
	_world.order_to_any(_the.scout, [Vector2i(39, 7), Vector2i(32, 11)])
	_world.order(carter, Vector2i(36, 3), {partial = true})
	_world.order(_the.player, Vector2i(22, 11))
	_world.chase(hunter, _the.player, {within = 1})
	_world.flee(_the.deer, _the.player)


func _blind_people() -> void:
	var thief := _world.add_agent(Vector2i(24, 0), {blind = true})
	var stubborn := {blind = true, memory = "unlimited", max_plans = 3}
	var miser := _world.add_agent(Vector2i(24, 1), stubborn)
	_the.mage = _world.add_agent(Vector2i(15, 0), {blind = true})
	_the.hound = _world.add_agent(Vector2i(25, 3), {blind = true})
	_world.order(thief, Vector2i(21, 0))
	_world.order(miser, Vector2i(21, 0))
	_world.order(_the.mage, Vector2i(21, 0), {within = 2, through_walls = true})
	_world.chase(_the.hound, _the.player)


func _crowd() -> void:
	var units := PackedInt64Array()
	var goals: Array[Vector2i] = []
	for y in range(6, 12):
		units.append_array(_world.add_agents([Vector2i(2, y), Vector2i(10, y)], {solid = true}))
		goals.append_array([Vector2i(11, y), Vector2i(1, y)])
	_world.order_each(units, goals)
	_world.add_agents([Vector2i(6, 9), Vector2i(5, 7)], {solid = true, holds = true})


func _bodies() -> void:
	_the.person = _world.add_class({body = 0.375})
	var options := {agent_class = _the.person, solid = true, pace = 0.25, turn_rate = 45}
	for x in range(3, 6):
		_world.order(_world.add_agent(Vector2i(x, 0), options), Vector2i(x, 11))
		_world.order(_world.add_agent(Vector2i(x, 11), options), Vector2i(x, 0))
	_world.order(_world.add_agent(Vector2i(26, 7), {pace_by_cost = true}), Vector2i(29, 10))


func _strangers() -> void:
	_the.strangers = _world.add_beliefs_with_fog(1.5)
	var stranger := {beliefs = _the.strangers, sight = 2.5}
	_the.pioneer = _world.add_agent(Vector2i(38, 4), stranger)
	var settler := _world.add_agent(Vector2i(33, 10), stranger.merged({solid = true, pace = 0.5}))
	var alone := {agent_class = _the.person, fog = true, pace = 0.5}
	_the.pilgrim = _world.add_agent(Vector2i(0, 0), alone)
	_world.explore(_the.pioneer)
	_world.order(settler, Vector2i(14, 10))
	_world.order(_the.pilgrim, Vector2i(18, 11))


func _warden() -> void:
	var eyes := {sight = 4, view_angle = 100, near_sight = 1.5, gaze_rate = 45}
	_the.warden = _world.add_agent(Vector2i(21, 9), eyes.merged({hearing = 1.5, side = 1}))
	_the.prowler = _world.add_agent(Vector2i(39, 11), {side = 2})
	var stops := [Vector2i(26, 9), Vector2i(22, 6), Vector2i(21, 9)]
	_world.patrol(_the.warden, stops, {pause = 2, to_and_fro = true})


func _act(tick: int) -> void:
	match tick:
		1:
			_world.lock(_the.wicket)
		2:
			_world.set_gate_open(_the.hall, false)
		6:
			_the.barrel = _world.add_obstacle([Vector2i(4, 5)])
		12:
			_world.edit(
				[{cell = Vector2i(10, 3), wall = true}, {cell = Vector2i(22, 8), price = 5}]
			)
		16:
			_world.set_fences(
				[[Vector2i(17, 1), Vector2i(17, 2)], [Vector2i(31, 3), Vector2i(32, 3)]]
			)
		18:
			_world.edit_secretly(
				[{cell = Vector2i(20, 7), wall = false}, {cell = Vector2i(11, 1), wall = true}]
			)
		20:
			_world.tell(_the.guard, _the.scout)
		22:
			_world.set_visibility(_the.prowler, 0.5)
		24:
			_world.believe(_the.team, _the.secret, true)
		26:
			_world.reveal(_the.strangers, Vector2i(18, 5), Vector2i(23, 11))
		28:
			_world.tell(_the.pioneer, _the.pilgrim)
		30:
			_world.remove_gate(_the.barrel)
		32:
			_world.noise(Vector2i(28, 9), 12.0, _the.prowler)
		34:
			_world.set_wall(Vector2i(8, 0), false)
		36:
			_world.chase(_the.warden, _the.prowler, {search = 40})
		40:
			_world.set_alpha(_the.timid, 2.0)
		44:
			_world.unlock(_the.wicket)
		48:
			_world.learn_trial(Vector2i(0, 0), Vector2i(12, 1), 4)
		50:
			_world.set_gate_open(_the.south, true)
		56:
			_world.set_fence(Vector2i(24, 6), Vector2i(25, 6), BeliefWorld.FENCE_ABSENT)
		60:
			_world.set_position(_the.player, Vector2(5, 21))
		64:
			_world.step_agent(_the.player)
		70:
			_world.set_lifetime(_the.team, 25)
		80:
			_world.remove_agent(_the.deer)
		90:
			_world.believe_at(_world.get_beliefs(_the.hound), _the.player, Vector2i(25, 5))
		100:
			_world.set_gate_open(_the.vault, true)
		105:
			_world.resume_patrol(_the.warden)
		110:
			_world.tell(_the.hound, _the.mage)


## Queries change nothing, so their answers reach the hash through a gate's user data.
func _ask(events: int) -> void:
	var from := Vector2i(0, 0)
	var to := Vector2i(39, 11)
	var query := {beliefs = _the.team, profile = _the.timid}
	var search := _world.start_search(from, to, query)
	var slices := 1
	while not search.advance(4):
		slices += 1
	var answers: Array[int] = [
		events + slices + int(_world.sees(_the.guard, Vector2i(28, 2))),
		_world.get_cell_path(from, to, query).size(),
		_world.get_cell_path(from, to, query.merged({detail = "any_angle"})).size(),
		_world.get_route(from, to, query).crossings.size(),
		_world.get_range(from, 6.0, query).get_cells().size(),
		_world.explain_path(from, to, query).causes.size(),
	]
	_world.set_gate_data(_the.hall, _digits(answers))


func _ask_about_the_vault() -> void:
	var from := Vector2i(15, 0)
	var to := Vector2i(21, 0)
	var rumour := _world.get_last_seen(_world.get_beliefs(_the.mage), _the.player)
	var answers: Array[int] = [
		_world.get_cell_path(from, to, {within = 2}).size(),
		_world.get_cell_path(from, to, {within = 2, through_walls = true}).size(),
		int(rumour.gone),
		int(rumour.source == "told" and rumour.teller == _the.hound),
	]
	_world.set_gate_data(_the.vault, _digits(answers))


func _ask_about_the_fog() -> void:
	var fogs: PackedByteArray = _world.take_fog_changes(_the.strangers).fog
	var answers: Array[int] = [
		_world.get_explored_cells(_the.strangers), fogs.size(), fogs.count(BeliefWorld.FOG_IN_VIEW)
	]
	_world.set_gate_data(_the.south, _digits(answers))


func _digits(answers: Array[int]) -> int:
	var all := 0
	for answer in answers:
		all = all * 1000 + answer
	return all
