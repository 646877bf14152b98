@tool
extends RefCounted
# Plays one instance of a preset, for either kind of node. Its points are in pixels from the pivot.
# It calls the node's `_on_cued`, `_on_finished` and `_build`.

# These have the numbers of arclight.h.
const Mode := ArclightEffect2D.Mode
const Cue := ArclightEffect2D.Cue
const Inputs := preload("inputs.gd")

var preset: ArclightPreset
var mode := Mode.LOOP:
	set(value):
		var restarts := value != mode and instance != null
		mode = value
		if restarts:
			play()
var variant := 0
var inputs := Inputs.new()
# Null while nothing plays.
var instance: ArclightNativeInstance
# Whether the picture may differ from the one that was last built.
var stale := true
# The strength of the brightest strike in the last step, up to 1.
var struck := 0.0

var _node: Node
var _unsent := inputs.unsent
# Whether to play as soon as there is a preset that has loaded.
var _waiting := false
var _skin := ""
var _layer_ids := PackedStringArray()
# The bytes of their indexes, or null for all the layers.
var _layers: Variant = null
var _to_world := Transform2D.IDENTITY
var _faded := false
var _stopped := false
var _last_failure := ""


func _init(node: Node) -> void:
	_node = node


func use(new_preset: ArclightPreset) -> void:
	if new_preset == preset:
		return
	if preset:
		preset.changed.disconnect(_on_preset_changed)
	_waiting = _waiting or instance != null
	instance = null
	preset = new_preset
	if preset:
		preset.changed.connect(_on_preset_changed)
	_on_preset_changed()


# The connection is this object's, so that it ends if the node's script is replaced.
func set_drawn(drawn: bool) -> void:
	if drawn:
		RenderingServer.frame_pre_draw.connect(_before_drawing)
	else:
		RenderingServer.frame_pre_draw.disconnect(_before_drawing)


# In the editor's viewport it always plays.
func begin(autoplay: bool) -> void:
	if (autoplay or Engine.is_editor_hint()) and not instance:
		play()


func pick_layers(ids: PackedStringArray) -> void:
	_layer_ids = ids
	_layers = null
	stale = true
	_node.update_configuration_warnings()
	if ids.is_empty() or not preset or not preset.is_loaded():
		return
	var indexes := PackedInt32Array()
	for id in ids:
		if id in preset.layer_ids:
			indexes.append(preset.layer_ids.find(id))
	_layers = indexes.to_byte_array()


func wear(skin: String) -> void:
	_skin = skin
	stale = true
	_node.update_configuration_warnings()
	if instance:
		check(instance.set_skin(skin))


# Has the inspector list the preset's skins and layers.
func offer_choices(property: Dictionary) -> void:
	if property.name == "skin" and preset:
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(preset.skins)
	if property.name == "effect_layers" and preset:
		property.hint = PROPERTY_HINT_TYPE_STRING
		property.hint_string = "%d/%d:%s" % [TYPE_STRING, PROPERTY_HINT_ENUM, ",".join(preset.layer_ids)]


# What is wrong with the settings, for the editor's warnings.
func problems() -> PackedStringArray:
	if not preset:
		return ["Drag a .arclight file onto Preset."]
	var found := PackedStringArray([preset.error] if preset.error else [])
	for id in _layer_ids:
		if id not in preset.layer_ids:
			found.append('The preset has no layer "%s".' % id)
	if _skin and _skin not in preset.skins:
		found.append('The preset has no skin "%s".' % _skin)
	return found


func is_playing() -> bool:
	return instance != null and not _faded


func play() -> void:
	instance = null
	stale = true
	_waiting = not preset or not preset.is_loaded()
	if _waiting:
		return
	# In the editor, nobody is there to fire a manual effect.
	var previewed := Engine.is_editor_hint() and mode == Mode.MANUAL
	instance = ArclightNativeInstance.new()
	if not check(instance.start(preset._native, Mode.LOOP if previewed else mode, variant)):
		instance = null
		return
	if _skin:
		check(instance.set_skin(_skin))
	_faded = mode == Mode.MANUAL and not previewed
	_stopped = false
	inputs.use(preset)
	_place()


func stop() -> void:
	_waiting = false
	_stopped = true
	if instance:
		check(instance.stop())


func seek(seconds: float) -> void:
	if _wake():
		check(instance.seek(seconds))
		_stopped = false


# With no `from`, each layer strikes from its own start.
func strike(from: Variant, to: Vector2) -> void:
	# An instance that has been stopped fires no more.
	if _stopped:
		play()
	if not _wake():
		return
	if from == null:
		check(instance.strike_at(_to_world * to))
	else:
		var start: Vector2 = from
		check(instance.strike(_to_world * start, _to_world * to))


func place(to_world: Transform2D) -> void:
	if to_world != _to_world and to_world.determinant() != 0.0:
		_to_world = to_world
		if instance:
			_place()


func advance(seconds: float) -> void:
	struck = 0.0
	if preset:
		preset._follow_file()
	if not instance:
		return
	var playing := instance
	if _unsent:
		send_inputs()
	var failure := playing.advance(seconds)
	if failure:
		check(failure)
	stale = stale or seconds > 0.0
	for cue: Array in playing.take_cues():
		var to_local := _to_world.affine_inverse()
		var kind: int = cue[0]
		var name: String = cue[1]
		var from: Vector2 = cue[2]
		var to: Vector2 = cue[3]
		if kind <= Cue.HOP:
			var strength: float = cue[4]
			struck = clampf(strength, struck, 1.0)
		if not Engine.is_editor_hint():
			_node.call(&"_on_cued", kind, StringName(name), to_local * from, to_local * to)
	# A handler may have started another instance.
	if playing == instance and playing.faded() != _faded:
		_notice_fading()


func send_inputs() -> void:
	if _unsent.is_empty() or not instance:
		return
	for name in _unsent:
		var value: Variant = inputs.values.get(name)
		check(instance.set_value(preset.inputs[name].path, value + preset.pivot if value is Vector2 else value))
	_unsent.clear()
	stale = true


# Readies the mesh for this instance.
func configure(mesh: ArclightNativeMesh, quality: float, glare: float) -> void:
	check(mesh.configure(clampf(quality, 0.0, 1.0), clampf(glare, 0.0, 100.0), _layers))
	stale = false


# Returns whether a call succeeded. A failure that repeats on every frame is reported once.
func check(failure: String) -> bool:
	if failure.is_empty():
		return true
	if failure != _last_failure:
		_last_failure = failure
		push_error(preset._labelled(failure) if preset else "Arclight: " + failure)
	return false


func _before_drawing() -> void:
	_node.call(&"_build")


func _on_preset_changed() -> void:
	inputs.use(preset)
	pick_layers(_layer_ids)
	_node.notify_property_list_changed()
	if instance:
		wear(_skin)
		_place()
	elif _waiting:
		play()


func _wake() -> bool:
	if not instance:
		play()
	send_inputs()
	_faded = false
	stale = true
	return instance != null


func _place() -> void:
	check(instance.place(_to_world.translated_local(-preset.pivot)))
	stale = true


func _notice_fading() -> void:
	_faded = not _faded
	if not _faded:
		return
	stale = true
	if mode != Mode.MANUAL:
		instance = null
	if Engine.is_editor_hint():
		play()
	else:
		_node.call(&"_on_finished")
