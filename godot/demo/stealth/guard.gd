extends CharacterBody2D
## A guard walks between its posts, hunts the thief on sight, and gossips with those it meets.

signal spoke(text: String)
signal caught

const WALK := 62.0
const RUN := 112.0

@export var color := Color.WHITE
@export var posts: Array[Marker2D] = []
@export var thief: BeliefAgent2D

var hunting := false

var _post := 0
var _rest := 0.0
var _speech_left := 0.0

@onready var agent: BeliefAgent2D = $BeliefAgent2D
@onready var _speech: Label = $Speech


func _ready() -> void:
	($Sprite as Sprite2D).modulate = color
	($Name as Label).text = name
	($Name as Label).modulate = color
	agent.surprised.connect(_on_surprised)
	agent.navigation_finished.connect(_on_navigation_finished)
	agent.key_taken.connect(func(_key: int) -> void: say("Got the key."))
	agent.target_position = posts[_post].global_position


func _physics_process(delta: float) -> void:
	_speech_left -= delta
	_speech.visible = _speech_left > 0.0
	if not hunting and agent.can_see(thief):
		hunting = true
		say("Thief!")
		agent.chase(thief)
	if not agent.is_navigation_finished():
		_walk_to(agent.get_next_path_position())
	elif hunting:
		# The chase has brought it to the next cell.
		_walk_to((thief.get_parent() as Node2D).global_position)
	else:
		_rest -= delta
		if _rest <= 0.0:
			_post = (_post + 1) % posts.size()
			agent.target_position = posts[_post].global_position


func say(text: String) -> void:
	_speech.text = text
	_speech_left = 2.5
	spoke.emit(text)


func _walk_to(point: Vector2) -> void:
	velocity = global_position.direction_to(point) * (RUN if hunting else WALK)
	move_and_slide()
	for nth in get_slide_collision_count():
		if get_slide_collision(nth).get_collider() == thief.get_parent():
			caught.emit()


func _on_surprised(gate: BeliefGate) -> void:
	if gate is BeliefObstacle:
		say("Who left that here?")
	elif gate != null and not gate.open:
		say("Barred?!" if gate.key < 0 else "Locked. Where is the key?")


func _on_navigation_finished() -> void:
	_rest = 1.2
	if hunting and not agent.is_target_reached():
		say("Where did he go?")
		hunting = false
		agent.stop()
