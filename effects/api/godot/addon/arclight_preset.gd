@tool
@icon("icons/preset.svg")
class_name ArclightPreset
extends Resource
## An effect from Arclight's editor, as a [code].arclight[/code] file holds it.
##
## Give it to an [ArclightEffect2D] or an [ArclightEffect3D]. Any number of nodes can share one.
## While a node plays it, it follows its file, so each new export shows at once.

const _LOOK_INTERVAL_MSEC := 250


## A value that the artist has made for the game to set.
class InputInfo:
	## Its path within the preset.
	var path: String
	## As the artist left it: a [float], a [Color], or a [Vector2] in pixels from the pivot.
	var default: Variant
	## The least number that it takes.
	var least: float
	## The greatest number that it takes.
	var greatest: float
	## Where a slider for it should start.
	var slider_min: float
	## Where a slider for it should end.
	var slider_max: float


## The bytes of the file. If new ones cannot be read, [member error] says why, and the effect stays as it was.
@export_storage var source: PackedByteArray:
	set(value):
		if value != source or not (is_loaded() or error):
			source = value
			_load()

## Why the newest [member source] could not be read. Empty if it could.
var error := ""
## The artist's description.
var description := ""
## The size of the canvas, in pixels.
var size := Vector2.ZERO
## The point of the canvas that lands on a node's origin.
var pivot := Vector2.ZERO
## In seconds.
var duration := 0.0
## The best time at which to take a still, in seconds.
var poster := 0.0
## The inputs, by name, in the artist's order.
var inputs: Dictionary[StringName, InputInfo] = {}
## The ids of the layers and groups, for a node's [code]effect_layers[/code].
var layer_ids := PackedStringArray()
## The names of the skins, for a node's [code]skin[/code].
var skins := PackedStringArray()

var _native := ArclightNativePreset.new()
# The textures that its nodes have drawn with, which must outlast any one node.
var _textures: Dictionary[int, Texture2D] = {}
# By whether they are for 2D.
var _spare_surfaces: Dictionary[bool, Array] = {false: [], true: []}
var _file := ""
var _next_look_msec := 0
var _settled_time := 0


## Whether there is an effect to play.
func is_loaded() -> bool:
	return size != Vector2.ZERO


## Reads a file, and follows it from then on. [method @GDScript.load] does this for you.
func read(path: String) -> Error:
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		return FileAccess.get_open_error()
	_file = path
	source = file.get_buffer(file.get_length())
	return OK


# Reads the file again if it may have changed.
func _follow_file() -> void:
	if Time.get_ticks_msec() < _next_look_msec:
		return
	_next_look_msec = Time.get_ticks_msec() + _LOOK_INTERVAL_MSEC
	# The editor renames a resource when its file is moved.
	var path := resource_path if resource_path.get_extension() == ArclightPresetLoader.EXTENSION else _file
	if path.is_empty() or not FileAccess.file_exists(path):
		return
	var time := FileAccess.get_modified_time(path)
	if time == _settled_time:
		return
	# A file's time is in whole seconds, so a fresh file may change again and keep its time.
	_settled_time = time if absf(Time.get_unix_time_from_system() - time) > 2.0 else 0
	read(path)


func _load() -> void:
	error = _native.load(source)
	if error:
		push_error(_labelled(error))
	else:
		_take_description(_native.describe())
		_textures.clear()
		_spare_surfaces = {false: [], true: []}
		# A loader may be on another thread, so this cannot use the mesh that the nodes share.
		ArclightNativeMesh.new().prepare(_native)
	emit_changed()


func _take_description(facts: Dictionary) -> void:
	size = facts.size
	pivot = facts.pivot if facts.pivot != null else size / 2.0
	duration = facts.duration
	poster = facts.poster
	description = facts.description
	var layers: Array = facts.layers
	layer_ids = PackedStringArray(layers)
	var skin_names: Array = facts.skins
	skins = PackedStringArray(skin_names)
	inputs = {}
	for input: Dictionary in facts.inputs:
		var info := InputInfo.new()
		info.path = input.path
		info.default = input.value - pivot if input.value is Vector2 else input.value
		info.least = input.min
		info.greatest = input.max
		info.slider_min = input.slider_min
		info.slider_max = input.slider_max
		inputs[input.name] = info
	var warnings: String = facts.warnings
	for warning in warnings.split("\n", false):
		push_warning(_labelled(warning))


func _labelled(message: String) -> String:
	return "Arclight: %s: %s" % [_file if _file else resource_path, message]
