@tool
@icon("icons/effect_3d.svg")
class_name ArclightEffect3D
extends Node3D
## Plays an [ArclightPreset] in a 3D world, on a canvas that stands as [member stance] says.
##
## The preset's pivot is at the node's origin. A point in the node's own coordinates lands where the camera sees it
## on the canvas. Each of the preset's inputs is a property, such as [code]inputs/color[/code]; a point there is in the
## canvas's pixels from the pivot, with y down. A point also has a property such as [code]follow/to[/code], for a node
## to follow. The canvas turns to the current camera of the node's own viewport.
## A script that extends this node needs [annotation @GDScript.@tool] for the editor to play it and list its inputs.

## Emitted when something happens in the effect. [param name] is a marker's name, or else the layer's id.
signal cue(kind: Cue, name: StringName, from: Vector3, to: Vector3)
## Emitted when the last light has faded: after [method stop], after one play, or after a manual strike.
signal finished

## How the effect plays.
const Mode := ArclightEffect2D.Mode
## What has happened, in a [signal cue].
const Cue := ArclightEffect2D.Cue

## How the canvas stands.
enum Stance {
	## Parallel to the screen.
	FACING,
	## Along the node's y axis, and turned about that to face the camera.
	UPRIGHT,
	## Fixed, in the node's x and y axes. For the ground, turn the node by -90° about x, and lift it a little.
	FLAT,
	## From [member beam_from] to [member beam_to], and turned about that line to face the camera. A preset with the inputs
	## [code]from[/code] and [code]to[/code] is joined by those. Any other is stretched, from its left side to its right.
	BEAM,
}

const _Flash := preload("internal/flash.gd")
const _Footing := preload("internal/footing.gd")
const _Playback := preload("internal/playback.gd")
const _Spatial := preload("internal/spatial.gd")

## The effect. Changing it while the node plays starts the new one.
@export var preset: ArclightPreset:
	set(value):
		_playback.use(value)
		preset = value
## How it plays. Changing it while the node plays starts it anew.
@export var mode := Mode.LOOP:
	set(value):
		mode = value
		_playback.mode = value
## Whether it starts when it enters the scene. In the editor's viewport it always plays.
@export var autoplay := true
## Whether the node frees itself after [signal finished].
@export var free_when_finished := false
## 2 plays twice as fast, and 0 holds it still.
@export_range(0.0, 4.0, 0.01, "or_greater") var speed_scale := 1.0
## Picks the random shapes, from the next [method play] on. 0 gives those that Arclight's editor shows.
@export var variant := 0:
	set(value):
		variant = value
		_playback.variant = value
## One of the preset's skins, or empty for none. Inputs that you have set win over the skin's.
@export var skin := "":
	set(value):
		skin = value
		_playback.wear(value)
## The ids of the layers and groups to draw, or none for all. To stand a bolt up and lay its ring on the floor,
## use two nodes.
@export var effect_layers: PackedStringArray:
	set(value):
		effect_layers = value
		_playback.pick_layers(value)

@export_group("Standing")
## How the canvas stands.
@export var stance := Stance.FACING:
	set(value):
		stance = value
		_playback.inputs.release(&"to")
		update_configuration_warnings()
## The length of one pixel of the canvas.
@export_range(0.0001, 0.1, 0.0001, "or_greater", "suffix:m") var pixel_size := 0.01
## Where a beam starts. With none, it starts at this node.
@export var beam_from: Node3D
## Where a beam ends. If that node is freed, the end stays where it was.
@export var beam_to: Node3D:
	set(value):
		beam_to = value
		update_configuration_warnings()

@export_group("Look")
## Multiplies the effect's colours, and fades it.
@export var modulate := Color.WHITE
## A stand-in for the preset's bloom, for a game that has no glow. It shows an edge where it cuts a wall or the floor.
@export_range(0.0, 2.0, 0.01, "or_greater") var glare := 0.0
## Towards 0, lightning has fewer bends and there are fewer sparks, with the same light.
@export_range(0.0, 1.0, 0.01) var quality := 1.0
## The render layers that it is on, as for a [VisualInstance3D].
@export_flags_3d_render var layers := 1
## Brings it that much nearer when transparent things are sorted, as for a [VisualInstance3D].
@export var sorting_offset := 0.0

@export_group("Flash", "flash_")
## A light whose energy rises at each strike. Leave its own energy at 0 for it to be dark between them.
@export var flash_light: Light3D:
	set(value):
		flash_light = value
		_flash.end()
## The energy that a full strike adds.
@export_range(0.0, 16.0, 0.01, "or_greater") var flash_energy := 4.0
## How long a flash takes to fade.
@export_range(0.01, 2.0, 0.01, "or_greater", "suffix:s") var flash_time := 0.25

# A scene saves the inputs through this. Their own properties would be lost under a script that has no @tool.
@warning_ignore("unused_private_class_variable")
@export_storage var _inputs: Dictionary = {}:
	get:
		return _playback.inputs.saved()
	set(value):
		_playback.inputs.restore(value)

var _playback := _Playback.new(self)
var _footing := _Footing.new()
var _spatial := _Spatial.new(_playback)
var _flash := _Flash.new(&"light_energy")
# The inputs that were set to a Vector3, which must be put on the canvas again whenever it turns.
var _points: Dictionary[StringName, Vector3] = {}


func _init() -> void:
	# A node whose script is replaced does not enter the tree again.
	if is_inside_tree():
		_enter()
		_playback.begin.call_deferred(autoplay)


## Plays from the start.
func play() -> void:
	_playback.play()


## Begins nothing new, and lets the rest fade. [signal finished] follows.
func stop() -> void:
	_playback.stop()


## Goes to that time, and plays from there. Strikes that were fired are forgotten.
func seek(seconds: float) -> void:
	_playback.seek(seconds)


## Fires the preset's lightning between two points, in the node's own coordinates.
func strike(from: Vector3, to: Vector3) -> void:
	_keep_up()
	_playback.strike(_footing.on_canvas(_footing.node * from), _footing.on_canvas(_footing.node * to))


## Fires the preset's lightning at a point, from where the artist had it start.
func strike_at(to: Vector3) -> void:
	_keep_up()
	_playback.strike(null, _footing.on_canvas(_footing.node * to))


## Sets an input to a [float] or a [Color], or a point to a [Vector3] in the node's own coordinates or a [Vector2] in the
## canvas's pixels. [code]null[/code] gives it back to the preset.
func set_input(input: StringName, value: Variant) -> void:
	_points.erase(input)
	_playback.inputs.release(input)
	if _playback.check(_playback.inputs.assign(input, Vector2.ZERO if value is Vector3 else value)) and value is Vector3:
		_points[input] = value


## The value that an input has been set to, or else the preset's own. [code]null[/code] if there is no such input.
func get_input(input: StringName) -> Variant:
	return get("inputs/" + input)


## Keeps a point input on a node, or with [code]null[/code] lets go. If that node is freed, the point stays where it was.
func follow(input: StringName, target: Node3D) -> void:
	_playback.inputs.follow(input, target)


## Whether anything shows, or is still to show.
func is_playing() -> bool:
	return _playback.is_playing()


## The time within the effect, in seconds.
func get_time() -> float:
	return _playback.instance.time() if _playback.instance else 0.0


# This is used in place of _ready and _process, which a script that extends the node would replace.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_INTERNAL_PROCESS:
			var seconds := get_process_delta_time() * maxf(speed_scale, 0.0)
			_keep_up()
			_playback.advance(seconds)
			if Engine.is_editor_hint():
				_spatial.ask_for_frame()
			elif flash_light:
				_flash.advance(flash_light, _playback.struck, flash_energy, flash_time, seconds)
		NOTIFICATION_ENTER_WORLD:
			_enter()
		NOTIFICATION_READY:
			_playback.begin(autoplay)
		NOTIFICATION_EXIT_WORLD:
			_playback.set_drawn(false)
			_spatial.clear()
			_flash.end()


func _get_property_list() -> Array[Dictionary]:
	return _playback.inputs.list_properties("Node3D")


func _set(property: StringName, value: Variant) -> bool:
	return _playback.inputs.set_property(property, value)


func _get(property: StringName) -> Variant:
	return _playback.inputs.get_property(property)


func _property_can_revert(property: StringName) -> bool:
	return _playback.inputs.default_of(property) != null


func _property_get_revert(property: StringName) -> Variant:
	return _playback.inputs.default_of(property)


func _validate_property(property: Dictionary) -> void:
	_playback.offer_choices(property)


func _get_configuration_warnings() -> PackedStringArray:
	var found := _playback.problems()
	if stance == Stance.BEAM and not beam_to:
		found.append("A beam needs a node in Beam To.")
	return found


func _on_cued(kind: Cue, cue_name: StringName, from: Vector2, to: Vector2) -> void:
	cue.emit(kind, cue_name, _footing.local_point(from), _footing.local_point(to))


func _on_finished() -> void:
	finished.emit()
	if free_when_finished and not is_playing():
		queue_free()


func _enter() -> void:
	set_process_internal(true)
	_playback.set_drawn(true)


func _camera() -> Camera3D:
	var viewport := get_viewport()
	if is_part_of_edited_scene() and not viewport.is_part_of_edited_scene():
		# An exported game has no such class, so it cannot be named here.
		viewport = Engine.get_singleton(&"EditorInterface").call(&"get_editor_viewport_3d", 0)
	return viewport.get_camera_3d()


func _keep_up() -> void:
	if not is_inside_tree() or not preset:
		return
	_footing.look_from(_camera())
	if stance == Stance.BEAM:
		_footing.join(global_transform, pixel_size, beam_from, beam_to, _playback)
	else:
		_footing.stand(global_transform, pixel_size, stance)
	var inputs := _playback.inputs
	for input in _points:
		inputs.steer(input, _footing.on_canvas(to_global(_points[input])))
	for input in inputs.followed:
		var target := inputs.target_of(input, self) as Node3D
		if target and target.is_inside_tree():
			inputs.steer(input, _footing.on_canvas(target.global_position))


# It runs after all else has moved, and also while the game is paused, as a camera may move then.
func _build() -> void:
	var camera := _camera()
	if not is_visible_in_tree() or not camera or not _playback.instance:
		_spatial.clear()
		return
	_keep_up()
	_spatial.build(camera, _footing, quality, glare)
	_spatial.show_in(get_world_3d(), camera, modulate, layers, sorting_offset)
