extends CharacterBody3D

@export var post: Marker3D

@onready var agent: BeliefAgent3D = $BeliefAgent3D  # it was a NavigationAgent3D


func _ready() -> void:
	agent.target_position = post.global_position


func _physics_process(_delta: float) -> void:
	if agent.is_navigation_finished():
		return
	velocity = global_position.direction_to(agent.get_next_path_position()) * 4.0
	move_and_slide()
