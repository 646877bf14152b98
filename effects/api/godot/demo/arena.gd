class_name Arena
extends Node2D
## One minute against ever more imps. It plays itself until you press something.

const SIZE := Vector2(1152, 648)
const ROUND_SECONDS := 60.0
const CHAIN_REACH := 190.0
const KILLS_FOR_THUNDER := 20

var kills := 0

var _attract := true
var _time := 0.0
var _hearts := 5
var _best := 0
var _next_imp := 0.0
var _next_chain := 0.0
var _next_thunder := KILLS_FOR_THUNDER
var _safe_until := 0.0
var _shake := 0.0

@onready var _actors: Node2D = $Actors
@onready var _floor: Node2D = $Floor
@onready var _mage: Mage = $Actors/Mage
@onready var _status: Label = $Hud/Status


func _input(event: InputEvent) -> void:
	if _attract and event.is_pressed():
		_attract = false
		_restart()


func _process(delta: float) -> void:
	_time += delta
	if _time > ROUND_SECONDS or _hearts == 0:
		_best = maxi(_best, 0 if _attract else kills)
		_restart()
	if _attract:
		_play_itself(delta)
	else:
		_obey_player(delta)
	_move_imps(delta)
	if kills >= _next_thunder and _living():
		_next_thunder += KILLS_FOR_THUNDER
		_call_thunder()
	_shake = move_toward(_shake, 0.0, delta * 30.0)
	get_viewport().canvas_transform.origin = Vector2.from_angle(randf() * TAU) * _shake
	var hint := "Press any key to play" if _attract else "Best %d" % _best
	var figures := [ceili(ROUND_SECONDS - _time), kills, _hearts, _mage.shield_power * 100.0, hint]
	_status.text = "%d s      Imps %d      Lives %d      Shield %d%%      %s" % figures


func _restart() -> void:
	for imp in _living():
		imp.die()
	_time = 0.0
	kills = 0
	_hearts = 5
	_next_imp = 0.0
	_next_chain = 0.0
	_next_thunder = KILLS_FOR_THUNDER
	_safe_until = 0.0


func _obey_player(delta: float) -> void:
	var way := Vector2(_held(KEY_D) - _held(KEY_A), _held(KEY_S) - _held(KEY_W))
	var chains := Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT)
	var charges := Input.is_mouse_button_pressed(MOUSE_BUTTON_RIGHT)
	_act(way, get_global_mouse_position(), chains, charges, _held(KEY_SPACE) > 0.0, delta)


func _play_itself(delta: float) -> void:
	var nearest := _nearest(_mage.position, INF)
	var target := nearest.position if nearest else SIZE / 2.0
	var way := _mage.position.direction_to(SIZE / 2.0 + Vector2.from_angle(_time * 0.7) * 150.0) * 0.5
	var turn := fmod(_time, 5.0)
	var threatened := nearest != null and target.distance_to(_mage.position) < 110.0
	_act(way, target + Imp.CHEST, turn < 3.8, turn > 3.8, threatened, delta)


func _act(way: Vector2, target: Vector2, chains: bool, charges: bool, shields: bool, delta: float) -> void:
	_mage.aim = (_mage.position + Mage.CHEST).direction_to(target)
	_mage.walk(way, delta)
	_mage.hold_shield(shields, delta)
	if charges:
		_mage.hold_charge(delta)
	elif _mage.charge > 0.0:
		_fire_cannon()
	elif chains and _time >= _next_chain:
		_fire_chain(target)


func _fire_chain(target: Vector2) -> void:
	var victims: Array[Imp] = []
	var next := _nearest(_mage.position + (target - _mage.position).limit_length(CHAIN_REACH), CHAIN_REACH * 0.6)
	while next and victims.size() < Spells.HOPS.size():
		next.doomed = true
		victims.append(next)
		next = _nearest(next.position, CHAIN_REACH)
	if victims:
		_next_chain = _time + 0.7
		kills += victims.size()
		Spells.chain(_actors, _mage.staff_tip(), victims, _mage.light)


func _fire_cannon() -> void:
	var power := _mage.charge
	var from := _mage.staff_tip()
	var to := from + _mage.aim * lerpf(120.0, 560.0, power)
	_mage.release_charge()
	_shake = 9.0 * power
	Spells.cannon(_actors, from, to, power, _mage.light)
	for imp in _living():
		var chest := imp.position + Imp.CHEST
		var aside := chest.distance_to(Geometry2D.get_closest_point_to_segment(chest, from, to))
		if aside < 18.0 + 30.0 * power or chest.distance_to(to) < 130.0 * power:
			_kill(imp)


func _call_thunder() -> void:
	var victim: Imp = _living().pick_random()
	var at := victim.position.clamp(Vector2(80, 260), SIZE - Vector2(80, 60))
	var on_impact := func() -> void:
		_shake = 8.0
		for imp in _living():
			if imp.position.distance_to(at) < 150.0:
				_kill(imp)
	Spells.thunder(_floor, _actors, at, _mage.light, on_impact)


func _kill(imp: Imp) -> void:
	kills += 1
	imp.die()
	Spells.burst(_actors, imp.position + Imp.CHEST)


func _move_imps(delta: float) -> void:
	if _time >= _next_imp:
		_next_imp = _time + lerpf(1.2, 0.6, _time / ROUND_SECONDS)
		_add_pack()
	var imps := _living()
	for imp in imps:
		imp.chase(_mage.position, delta)
		for other in imps:
			if imp.position.distance_to(other.position) < 30.0:
				imp.position += other.position.direction_to(imp.position) * 60.0 * delta
		var away := _mage.position.direction_to(imp.position)
		if imp.position.distance_to(_mage.position) > (62.0 if _mage.shielded else 22.0):
			continue
		imp.knock(away * 900.0)
		imp.position += away * 8.0
		if _mage.shielded:
			_mage.block(away)
		elif _time >= _safe_until:
			_hearts -= 1
			_safe_until = _time + 1.0
			_shake = 10.0
			create_tween().tween_property(_mage, "self_modulate", Color.WHITE, 1.0).from(Color.RED)


func _add_pack() -> void:
	var place := SIZE / 2.0 + Vector2.from_angle(randf() * TAU) * SIZE * 0.56
	for member in 5:
		var imp := Imp.new()
		imp.position = place + Vector2(randf_range(-120, 120), randf_range(-120, 120))
		imp.speed = randf_range(70.0, 125.0) + _time * 0.5
		_actors.add_child(imp)


func _living() -> Array[Imp]:
	var imps: Array[Imp] = []
	for actor in _actors.get_children():
		var imp := actor as Imp
		if imp and not imp.doomed:
			imps.append(imp)
	return imps


func _nearest(point: Vector2, reach: float) -> Imp:
	var found: Imp = null
	for imp in _living():
		if imp.position.distance_to(point) < reach:
			reach = imp.position.distance_to(point)
			found = imp
	return found


func _held(key: Key) -> float:
	return 1.0 if Input.is_physical_key_pressed(key) else 0.0
