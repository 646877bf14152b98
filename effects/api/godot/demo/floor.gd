extends Node2D
## Flagstones, with a ring in the middle.

const TILE := Vector2(72, 54)


func _draw() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	draw_rect(Rect2(Vector2.ZERO, Arena.SIZE), Color(0.07, 0.07, 0.1))
	for row in ceili(Arena.SIZE.y / TILE.y):
		for column in ceili(Arena.SIZE.x / TILE.x) + 1:
			var corner := Vector2(column - 0.5 * (row % 2), row) * TILE
			var stone := Color(0.2, 0.21, 0.26).darkened(random.randf() * 0.3)
			draw_rect(Rect2(corner, TILE).grow(-1.5), stone)
			draw_rect(Rect2(corner + Vector2(1.5, 1.5), Vector2(TILE.x - 3, 2)), stone.lightened(0.08))
	draw_set_transform(Arena.SIZE / 2.0, 0.0, Vector2(1.0, 0.7))
	for radius: float in [190.0, 204.0]:
		draw_arc(Vector2.ZERO, radius, 0.0, TAU, 96, Color(0.5, 0.55, 0.8, 0.18), 3.0, true)
