@tool
class_name BeliefAgentSettings
extends BeliefMember
## The settings of a [BeliefAgent]. Each can change during play.
##
## On a mesh, a cell is as long as the x of its world's [code]cell_size[/code]: by default 1 m, or
## 16 pixels.

## Who moves the parent.
enum Movement {
	FOLLOW,  ## Your script does, towards [code]get_next_path_position()[/code].
	GLIDE,  ## The agent carries it along the path, at [member speed].
	STEP,  ## The world moves it at [member speed], round other solid agents.
}

## How it turns truth into belief. It always notices a gate that it bumps into.
enum Perception {
	SIGHT,  ## All that is in line of sight, within [member sight].
	REGIONS,  ## All within [member region_radius] regions. A mesh has none.
	SCRIPT,  ## Only what your script shows it with [method BeliefAgent.perceive].
	OMNISCIENT,  ## Everything, always, like any other pathfinder's agent.
}

## The [member memory] of an agent that never forgets.
const UNLIMITED := -1
## The [member memory] that is not set, and so lasts 600 ticks.
const DEFAULT_MEMORY := -2

@export_group("Movement")
## Who moves the parent.
@export var movement := Movement.FOLLOW:
	set(value):
		movement = value
		_configure()
## Cells a second, when it glides or steps. Without [member BeliefWorldNode.auto_step], a stepping
## agent takes this many steps a tick. Only a body takes more than one.
@export_range(0.0, 60.0, 0.1, "or_greater", "suffix:cells/s") var speed := 4.0:
	set(value):
		speed = value
		_configure()
## Its size, and the ground that suits it.
@export var agent_class: BeliefClass:
	set(value):
		agent_class = value
		_watch_class()
# <generated engines.godot_properties AgentDef Movement>
## Whether it waits to be resumed before it opens or tries a door or takes a link, so that the host
## can play an animation.
@export var waits_at_gates := false:
	set(value):
		waits_at_gates = value
		_configure()
## For an agent that the host moves: how far off its path it plans again.
@export_range(0, 16, 0.1, "or_greater", "suffix:cells") var stray_distance := 2.0:
	set(value):
		stray_distance = value
		_configure()
## For a stepped agent on tiles that has no body: whether a step takes as long as its length times
## its price, so that diagonals and mud are slow. It still takes at most one step a tick.
@export var pace_by_cost := false:
	set(value):
		pace_by_cost = value
		_configure()
# </generated>

@export_group("Perception")
## How it turns truth into belief.
@export var perception := Perception.SIGHT:
	set(value):
		perception = value
		_configure()
## How far it sees.
@export_range(0.0, 64.0, 0.5, "or_greater", "suffix:cells") var sight := 8.0:
	set(value):
		sight = value
		_configure()
## How many regions far it perceives. 1 is its own.
@export_range(1, 8, 1, "or_greater") var region_radius := 1:
	set(value):
		region_radius = value
		_configure()
## Its cone of sight points where its parent does: along x in 2D, and along -z in 3D. Otherwise it
## points where it last moved, and in a chase where the quarry may be.
@export var looks_with_parent := false:
	set(value):
		looks_with_parent = value
		_configure()
## How fast its cone turns, or 0 for at once. With a rate, even one that
## [member looks_with_parent] looks at its quarry, and about it while it searches.
@export_range(0.0, 1440.0, 1.0, "or_greater", "suffix:°/s") var gaze_rate := 0.0:
	set(value):
		if _is_length(value, "gaze_rate"):
			gaze_rate = value
			_configure()
# <generated engines.godot_properties AgentDef Perception>
## The width of its cone of sight.
@export_range(0, 360, 1, "degrees") var view_angle := 360.0:
	set(value):
		view_angle = value
		_configure()
## Whether others remember where they saw it. Being chased or fled from sets this.
@export var watched := false:
	set(value):
		watched = value
		_configure()
## Whether it puts its belief set under fog, so that it knows only the terrain that it has seen.
## One that joins a set with fog has it anyway.
@export var fog := false:
	set(value):
		fog = value
		_configure()
## What the set then takes an unseen tile to cost. Above 1, it prefers ground that it knows.
@export_range(0.5, 8, 0.1, "or_greater") var unseen_price := 1.0:
	set(value):
		unseen_price = value
		_configure()
## How keen its ears are, up to 16: it hears a noise from so many times its reach. 0 is deaf.
@export_range(0, 4, 0.05, "or_greater") var hearing := 1.0:
	set(value):
		hearing = value
		_configure()
## How far it sees all round, beside its cone. It never sees farther than its sight.
@export_range(0, 8, 0.1, "or_greater", "suffix:cells") var near_sight := 0.0:
	set(value):
		near_sight = value
		_configure()
## The share of their ranges within which others see it, from 0 to 1. Lower it for crouching or
## darkness.
@export_range(0, 1, 0.05, "or_greater") var visibility := 1.0:
	set(value):
		visibility = value
		_configure()
# </generated>

@export_group("Mind")
## Agents of one team share all that they learn.
@export var team := &"":
	set(value):
		team = value
		_join_team()
## When a plan fails, it drops beliefs older than this, and with no way left it waits this long
## before it goes to look again. -2 is the default of 600 ticks, and -1 keeps beliefs for ever.
@export_range(-2, 3600, 1, "or_greater", "suffix:ticks") var memory := DEFAULT_MEMORY:
	set(value):
		memory = value
		_configure()
## Its tastes.
@export var profile: BeliefProfile:
	set(value):
		profile = value
		_configure()
## The keys that it holds. Those that it picks up are added.
@export var keys: PackedInt64Array:
	set(value):
		keys = value
		_configure()
# <generated engines.godot_properties AgentDef Mind>
## If above 0, it gives up for good rather than make more plans than this for one order, counting
## the first and those that a gate forced. With 0 it gives up once gates that had stopped it before
## have done so 30 times, and tries again later.
@export_range(0, 100, 1, "or_greater") var max_plans := 0:
	set(value):
		max_plans = value
		_configure()
## How it feels about gates that it knows nothing of. An optimist assumes that they are open. The
## cautious prefers gates that it knows, and the explorer those that it does not.
@export_enum("optimist", "cautious", "explorer") var disposition := "optimist":
	set(value):
		disposition = value
		_configure()
# </generated>

@export_group("Crowd")
# <generated engines.godot_properties AgentDef Crowd>
## Whether it takes up its tiles or its body's room, so that other solid agents must go round or
## wait.
@export var solid := false:
	set(value):
		solid = value
		_configure()
## For a solid agent: whether it stands its ground while idle, rather than giving way.
@export var holds := false:
	set(value):
		holds = value
		_configure()
## For a solid agent: for how long it may be held up before it says so.
@export_range(1, 1000, 1, "or_greater", "suffix:ticks") var patience := 100:
	set(value):
		patience = value
		_configure()
## Its side. Solid agents give way only to their own, and those of one side other than 0 do not
## spot each other.
@export_range(0, 32, 1, "or_greater") var side := 0:
	set(value):
		side = value
		_configure()
# </generated>

@export_group("")
## Further options for [method BeliefWorld.add_agent].
@export var options := {}:
	set(value):
		options = value
		_configure()

## Whether its goal is near, whether its processing is off, and whether it steps among solid units.
var _is_near := false
var _is_held := false
var _is_crowded := false
## Whether it is a body, which walks at any angle.
var _is_free := false
## The [member unseen_price] of the fog that it last asked for, or INF for none.
var _fog_price := INF


## The options of [method BeliefWorld.add_agent], or none if the world has refused its class.
func _options() -> Dictionary:
	var kind := _class_options()
	var class_handle := _home._shared.agent_class(_home._world, kind)
	if class_handle == 0 and kind:
		return {}
	var ticks := _tick_rate()
	var settings := {
		speed = speed,
		pace = 0.0 if _is_held else clampf(speed / ticks, 0.0, 1.0),
		agent_class = class_handle,
		exact = _home.exact or _is_near,
		profile = _home._shared.profile(_home._world, profile),
		keys = keys,
		gaze_rate = _gaze_turn(),
		memory = "default" if memory == DEFAULT_MEMORY else "unlimited",
		# <generated engines.godot_settings AgentDef>
		view_angle = view_angle,
		max_plans = max_plans,
		disposition = disposition,
		watched = watched,
		waits_at_gates = waits_at_gates,
		stray_distance = stray_distance,
		solid = solid,
		holds = holds,
		patience = patience,
		pace_by_cost = pace_by_cost,
		fog = fog,
		unseen_price = unseen_price,
		side = side,
		hearing = hearing,
		near_sight = near_sight,
		visibility = visibility,
		# </generated>
	}
	# Fog belongs to its belief set.
	settings.erase("fog")
	settings.erase("unseen_price")
	if memory >= 0:
		settings.memory = memory
	var senses := [{sight = sight}, {radius = region_radius}, {blind = true}, {omniscient = true}]
	settings.merge(_own_options(ticks), true)
	return settings.merged(senses[perception]).merged(options, true)


## How many ticks a second has.
func _tick_rate() -> int:
	return Engine.physics_ticks_per_second if _home.auto_step else 1


## How many degrees its cone may turn in a tick, or null for no limit.
func _gaze_turn() -> Variant:
	return minf(gaze_rate / _tick_rate(), 180.0) if gaze_rate > 0.0 else null as Variant


## Whether [param value] will do for a length or a speed. If not, it raises an error.
func _is_length(value: float, property: String) -> bool:
	if not (value >= 0.0 and is_finite(value)):
		push_error("%s: %s must be a number of at least 0, but it is %s." % [name, property, value])
	return value >= 0.0 and is_finite(value)


func _class_options() -> Dictionary:
	return agent_class.to_options() if agent_class != null else {}


## The options that follow from its body, where a second has so many [param _ticks].
func _own_options(_ticks: int) -> Dictionary:
	return {}


func _configure() -> void:
	if _home != null:
		_apply(_options())
		_follow_fog()


func _apply(settings: Dictionary) -> bool:
	if settings.is_empty():
		return false
	var world := _home._world
	var is_crowded: bool = settings.solid and not settings.hosted and not _is_free
	if (
		is_crowded
		and not _is_crowded
		and not world.warp_near(_handle, world.get_agent(_handle).cell)
	):
		return false
	_is_crowded = is_crowded
	return world.set_agent(_handle, settings)


## Hands the world one setting that has changed.
func _update(option: String) -> void:
	var settings := _options()
	if settings:
		_home._world.set_agent(_handle, {option: settings[option]})


func _watch_class() -> void:
	if agent_class != null and not agent_class.changed.is_connected(_configure):
		agent_class.changed.connect(_configure)
	_configure()


func _join_team() -> void:
	if _home != null:
		_home._world.set_beliefs(_handle, _team_beliefs())


## The handle of its team's beliefs, or 0. If it has fog, so has the team from now on.
func _team_beliefs() -> int:
	var beliefs := _home._team(team) if team else 0
	if beliefs != 0 and fog and not _home._is_on_mesh() and not _home._world.has_fog(beliefs):
		_home._world.set_fog(beliefs, unseen_price)
	return beliefs


## Hands on a change of [member fog] or its price. A team keeps its fog.
func _follow_fog() -> void:
	var price := unseen_price if fog else INF
	if _fog_price == price:
		return
	_fog_price = price
	var world := _home._world
	if fog and _home._allows_fog(name):
		world.set_fog(world.get_beliefs(_handle), unseen_price)
	elif not (fog or team or _home._is_on_mesh()):
		# By way of a set that has no fog, to one of its own.
		var clear: int = world.add_beliefs()
		world.set_beliefs(_handle, clear)
		world.set_beliefs(_handle, 0)
		world.remove_beliefs(clear)
