class_name Mage
extends Node2D
## The player's figure, with the two effects that stay on it: the charging orb and the shield.

const SPEED := 210.0
const CHEST := Vector2(0, -22)
const CHARGE_SECONDS := 1.1

var aim := Vector2.RIGHT
## From 0 to 1.
var charge := 0.0
## From 0 to 1. The shield drains it, and it comes back while the shield is down.
var shield_power := 1.0
var shielded := false

var _stride := 0.0

@onready var light: PointLight2D = $Light
@onready var _orb: ArclightEffect2D = $Orb
@onready var _shield: ArclightEffect2D = $Shield


## Where spells leave from, in the arena.
func staff_tip() -> Vector2:
	return position + CHEST + aim * 34.0


func walk(way: Vector2, delta: float) -> void:
	position += way.limit_length() * SPEED * (0.55 if charge > 0.0 else 1.0) * delta
	position = position.clamp(Vector2(24, 60), Arena.SIZE - Vector2(24, 16))
	_stride += way.length() * delta * 14.0
	_orb.position = staff_tip() - position
	# The orb goes behind the figure while it points away.
	_orb.show_behind_parent = aim.y < 0.0
	queue_redraw()


func hold_charge(delta: float) -> void:
	if charge == 0.0:
		_orb.play()
	charge = minf(charge + delta / CHARGE_SECONDS, 1.0)
	_orb.set_input(&"charge", charge)


func release_charge() -> void:
	charge = 0.0
	_orb.stop()


func hold_shield(wanted: bool, delta: float) -> void:
	var was_shielded := shielded
	shielded = wanted and shield_power > (0.0 if shielded else 0.3)
	shield_power = clampf(shield_power + delta * (-0.3 if shielded else 0.2), 0.0, 1.0)
	_shield.set_input(&"strength", 0.25 + 0.75 * shield_power)
	if shielded and not was_shielded:
		_shield.play()
	elif was_shielded and not shielded:
		_shield.stop()


## Shows a blow on the shield, from that side.
func block(way: Vector2) -> void:
	_shield.set_input(&"hit", way * 170.0)
	_shield.strike_at(way * 170.0)


func _draw() -> void:
	var robe := Color(0.3, 0.42, 0.95)
	draw_set_transform(Vector2.ZERO, 0.0, Vector2(1.0, 0.4))
	draw_circle(Vector2.ZERO, 17.0, Color(0, 0, 0, 0.4))
	draw_set_transform(Vector2(0, -2.0 * absf(sin(_stride))), 0.05 * sin(_stride))
	draw_colored_polygon([Vector2(-15, 0), Vector2(-7, -30), Vector2(7, -30), Vector2(15, 0), Vector2(0, 3)], robe)
	draw_circle(Vector2(aim.x * 2.0, -33), 8.0, Color(1.0, 0.82, 0.68), true, -1.0, true)
	draw_colored_polygon([Vector2(-16, -36), Vector2(-7, -41), Vector2(4, -62), Vector2(8, -41), Vector2(16, -36)], robe.darkened(0.2))
	draw_line(CHEST - aim * 8.0, CHEST + aim * 30.0, Color(0.75, 0.55, 0.3), 3.0, true)
	draw_circle(CHEST + aim * 32.0, 4.0, Color(0.7, 1.0, 1.0), true, -1.0, true)
