@tool
extends RefCounted
# What a node has set a preset's inputs to, and how those show as its properties.

const _VALUE := "inputs/"
const _FOLLOW := "follow/"

# A value is kept even if the preset lacks it, as a scene may set it first, or the artist bring it back.
var values: Dictionary[StringName, Variant] = {}
# For each point that follows a node: that node, or its path.
var followed: Dictionary[StringName, Variant] = {}
# The names of the inputs that the instance has yet to be told of.
var unsent: Dictionary[StringName, bool] = {}

var _known: Dictionary[StringName, ArclightPreset.InputInfo] = {}
# What the points that follow a node were set to, before they did so.
var _resting: Dictionary[StringName, Variant] = {}


func use(preset: ArclightPreset) -> void:
	if preset:
		_known = preset.inputs
	else:
		_known = {}
	unsent.clear()
	for name in values:
		if _fits(name, values[name]):
			unsent[name] = true


# Null gives the input back to the preset. Returns why the value was refused, or nothing.
func assign(name: StringName, value: Variant) -> String:
	if not _known.has(name):
		return 'there is no input "%s"; its inputs are: %s' % [name, ", ".join(_known.keys())]
	if not _fits(name, value):
		var wanted := type_string(typeof(_known[name].default))
		return 'the input "%s" takes a %s, and not a %s' % [name, wanted, type_string(typeof(value))]
	# A Tween that overshoots must not be an error.
	if value is float or value is int:
		var number: float = value
		value = clampf(number, _known[name].least, _known[name].greatest)
	elif value is Color:
		var color: Color = value
		value = color.clamp()
	if _resting.has(name):
		_resting[name] = value
	else:
		_store(name, value)
	return ""


# Moves a point for now, and leaves the value that the scene saves alone.
func steer(name: StringName, point: Vector2) -> void:
	if not _fits(name, point):
		return
	if not _resting.has(name):
		_resting[name] = values.get(name)
	_store(name, point)


func release(name: StringName) -> void:
	if _resting.has(name):
		_store(name, _resting[name])
		_resting.erase(name)


# `target` is a node, a path or null.
func follow(name: StringName, target: Variant) -> void:
	release(name)
	if target:
		followed[name] = target
	else:
		followed.erase(name)


# Null if that node has gone. The point then stays where it last was.
func target_of(name: StringName, owner: Node) -> Node:
	var target: Variant = followed[name]
	if target is NodePath:
		var path: NodePath = target
		return owner.get_node_or_null(path)
	return target if is_instance_valid(target) else null


func list_properties(followed_class: String) -> Array[Dictionary]:
	var list: Array[Dictionary] = []
	for name in _known:
		list.append(_property_of(name))
	for name in _known:
		if _known[name].default is Vector2:
			var hint := PROPERTY_HINT_NODE_PATH_VALID_TYPES
			list.append({name = _FOLLOW + name, type = TYPE_NODE_PATH, hint = hint, hint_string = followed_class})
			list[-1].usage = PROPERTY_USAGE_EDITOR
	return list


# All that has been set, by property.
func saved() -> Dictionary:
	var properties := {}
	for name in values:
		if _own_value(name) != null:
			properties[_VALUE + name] = _own_value(name)
	for name in followed:
		if followed[name] is NodePath:
			properties[_FOLLOW + name] = followed[name]
	return properties


func restore(properties: Dictionary) -> void:
	for property: String in saved():
		set_property(property, null)
	for property: String in properties:
		set_property(property, properties[property])


func set_property(property: StringName, value: Variant) -> bool:
	if property.begins_with(_FOLLOW):
		follow(property.trim_prefix(_FOLLOW), value)
		return true
	if not property.begins_with(_VALUE):
		return false
	var name := StringName(property.trim_prefix(_VALUE))
	if not _known.has(name):
		_store(name, value)
		return true
	# The inspector resets a value by setting its default, and it should then follow the artist again.
	var reset := Engine.is_editor_hint() and is_same(value, _known[name].default)
	return assign(name, null if reset else value).is_empty()


func get_property(property: StringName) -> Variant:
	if property.begins_with(_FOLLOW):
		var target: Variant = followed.get(StringName(property.trim_prefix(_FOLLOW)))
		return target if target is NodePath else NodePath()
	if not property.begins_with(_VALUE):
		return null
	var own: Variant = _own_value(property.trim_prefix(_VALUE))
	return own if own != null else default_of(property)


# Null for a property that is none of ours.
func default_of(property: StringName) -> Variant:
	if property.begins_with(_FOLLOW):
		return NodePath()
	var name := StringName(property.trim_prefix(_VALUE))
	return _known[name].default if property.begins_with(_VALUE) and _known.has(name) else null


func _own_value(name: StringName) -> Variant:
	return _resting[name] if _resting.has(name) else values.get(name)


func _fits(name: StringName, value: Variant) -> bool:
	if not _known.has(name):
		return false
	var type := TYPE_FLOAT if value is int else typeof(value)
	return value == null or type == typeof(_known[name].default)


func _store(name: StringName, value: Variant) -> void:
	if is_same(value, values.get(name)):
		return
	if value == null:
		values.erase(name)
	else:
		values[name] = value
	if _known.has(name):
		unsent[name] = true


func _property_of(name: StringName) -> Dictionary:
	var info := _known[name]
	var property := {name = _VALUE + name, type = typeof(info.default), usage = PROPERTY_USAGE_EDITOR}
	if info.default is Color:
		property.hint = PROPERTY_HINT_COLOR_NO_ALPHA
	elif info.default is Vector2:
		property.hint_string = "suffix:px"
	else:
		# A round step, of a thousandth of the slider or less.
		var span := maxf(info.slider_max - info.slider_min, 1e-3)
		var step := pow(10.0, floorf(log(span) / log(10.0) + 1e-6) - 3.0)
		var words := [String.num(info.slider_min, 6), String.num(info.slider_max, 6), String.num(step, 6)]
		if info.least < info.slider_min:
			words.append("or_less")
		if info.greatest > info.slider_max:
			words.append("or_greater")
		property.hint = PROPERTY_HINT_RANGE
		property.hint_string = ",".join(words)
	return property
