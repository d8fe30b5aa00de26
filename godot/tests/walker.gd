extends CharacterBody2D
## The manual's way of following an agent.

var agent := BeliefAgent2D.new()


func _physics_process(_delta: float) -> void:
	if not agent.is_navigation_finished():
		velocity = global_position.direction_to(agent.get_next_path_position()) * 100.0
		move_and_slide()
