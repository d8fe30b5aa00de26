extends "res://tests/case.gd"
## The fences of a world without nodes.

const TOP: Array[Vector2i] = [Vector2i(0, 0), Vector2i(1, 0)]
const BOTTOM: Array[Vector2i] = [Vector2i(0, 1), Vector2i(1, 1)]


func test_fences_are_edited_and_read_back() -> void:
	var world := BeliefWorld.create(BeliefTerrain.from_region(Rect2i(0, 0, 2, 2)))
	world.set_fences([TOP], BeliefWorld.FENCE_TRANSPARENT)
	equal(world.get_cell_path(TOP[0], TOP[1]).size(), 4)
	equal(world.get_fence(TOP[1], TOP[0]), BeliefWorld.FENCE_TRANSPARENT)
	equal(world.get_fences(BeliefWorld.FENCE_TRANSPARENT), [TOP])
	world.edit([{between = TOP, fence = BeliefWorld.FENCE_ABSENT}, {between = BOTTOM}])
	equal(world.get_fences(), [BOTTOM])
	var door := world.add_door([], {between = [TOP], open = false})
	equal(world.get_gate(door).on_edges, true)
	equal(world.get_cell_path(TOP[0], TOP[1]).size(), 0)


func test_what_is_no_edge_is_refused() -> void:
	var world := BeliefWorld.create(BeliefTerrain.from_region(Rect2i(0, 0, 2, 2)))
	expect_error("share a side")
	equal(world.set_fence(TOP[0], BOTTOM[1]), false)
	expect_error("an Array of two cells")
	equal(world.set_fences(TOP), false)
