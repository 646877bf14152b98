@tool
extends RefCounted
# Adds a fading flash to a light's energy. It only adds and takes back its own share, so effects can share a light.

var _property: StringName
var _light: Node
var _level := 0.0
var _added := 0.0


func _init(property: StringName) -> void:
	_property = property


# `struck` is from 0 to 1. The flash has all but gone after `fade` seconds.
func advance(light: Node, struck: float, energy: float, fade: float, seconds: float) -> void:
	_light = light
	_level = maxf(_level * exp(-4.0 * seconds / maxf(fade, 1e-3)), struck)
	if _level < 0.002:
		_level = 0.0
	_add(_level * energy)


func end() -> void:
	_level = 0.0
	_add(0.0)


func _add(energy: float) -> void:
	if is_instance_valid(_light) and energy != _added:
		var before: float = _light.get(_property)
		_light.set(_property, maxf(before + energy - _added, 0.0))
	_added = energy
