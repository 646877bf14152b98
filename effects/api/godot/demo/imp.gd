class_name Imp
extends Node2D
## Hops towards the mage. Its origin is at its feet, which is what the arena sorts by.

const CHEST := Vector2(0, -14)

var speed := 60.0
## Set once a spell is on its way to it.
var doomed := false

var _phase := randf() * TAU
var _push := Vector2.ZERO
var _skin := Color.from_hsv(randf_range(0.95, 1.06), 0.65, 0.9)


func chase(target: Vector2, delta: float) -> void:
	_phase += delta * speed / 7.0
	_push = _push.lerp(Vector2.ZERO, minf(delta * 5.0, 1.0))
	position += (_push + position.direction_to(target) * (0.0 if doomed else speed)) * delta
	queue_redraw()


func knock(velocity: Vector2) -> void:
	_push = velocity


func die() -> void:
	doomed = true
	var tween := create_tween().set_parallel()
	tween.tween_property(self, "scale", Vector2(1.5, 0.1), 0.25).set_delay(0.1)
	tween.tween_property(self, "modulate", Color(0, 0, 0, 0), 0.35).from(Color(4, 4, 4))
	tween.chain().tween_callback(queue_free)


func _draw() -> void:
	draw_set_transform(Vector2.ZERO, 0.0, Vector2(1.0, 0.4))
	draw_circle(Vector2.ZERO, 13.0, Color(0, 0, 0, 0.4))
	draw_set_transform(CHEST + Vector2(0, -5.0 * absf(sin(_phase))))
	for side: float in [-1.0, 1.0]:
		draw_colored_polygon([Vector2(4 * side, -10), Vector2(13 * side, -21), Vector2(12 * side, -4)], Color.WHEAT)
	draw_circle(Vector2.ZERO, 14.0, _skin.darkened(0.45), true, -1.0, true)
	draw_circle(Vector2(0, -2), 12.0, _skin, true, -1.0, true)
	for side: float in [-1.0, 1.0]:
		draw_colored_polygon([Vector2(2 * side, -1), Vector2(9 * side, -6), Vector2(7 * side, 1)], Color.YELLOW)
