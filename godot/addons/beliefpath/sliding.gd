@tool
extends RefCounted
## Frees a character body that has caught on a corner, or has met another head on, where
## [code]move_and_slide[/code] would hold it. Vectors are 2D or 3D, as the body is.

## The cosine of the angle within which a body that meets a wall does not slide.
const HEAD_ON := 0.94
const TINY := 0.01


## Where [param body] should head in place of [param way], which leads from [param here] to its
## waypoint.
static func steer(body: Node, here: Variant, way: Variant) -> Variant:
	if not (body is CharacterBody2D or body is CharacterBody3D):
		return way
	for nth: int in body.get_slide_collision_count():
		var contact: RefCounted = body.get_slide_collision(nth)
		var normal: Variant = _level(contact.get_normal())
		var stride: float = _level(contact.get_travel() + contact.get_remainder()).length()
		if way.normalized().dot(normal) < -HEAD_ON:
			var side: Variant = _side(normal, here - contact.get_position(), way)
			var gap: float = way.dot(side)
			if gap > TINY * stride and gap < stride:
				# A slide would overshoot the path, so it backs towards it, too straight to slide.
				return (normal + side * minf(gap / stride, 0.25)) * way.length()
			return way + side * way.length() / 2.0
		if body.get_position_delta().length() < TINY * stride:
			return way + normal * way.length() / 2.0
	return way


## A square body goes away from the corner that it touches, and a round one where it would roll.
static func _side(normal: Variant, from_contact: Variant, way: Variant) -> Variant:
	var side: Variant = normal.orthogonal() if way is Vector2 else normal.cross(Vector3.UP)
	var lean: float = from_contact.dot(side)
	if absf(lean) < TINY * from_contact.length():
		lean = way.dot(side)
	return side.normalized() * (1.0 if lean >= 0.0 else -1.0)


static func _level(vector: Variant) -> Variant:
	return vector if vector is Vector2 else vector.slide(Vector3.UP)
