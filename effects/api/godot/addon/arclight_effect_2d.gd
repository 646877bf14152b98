@tool
@icon("icons/effect_2d.svg")
class_name ArclightEffect2D
extends Node2D
## Plays an [ArclightPreset] in 2D.
##
## The preset's pivot is at the node's origin, and all points are in the node's own coordinates.
## Each of the preset's inputs is a property, such as [code]inputs/color[/code], which an [AnimationPlayer]
## or a [Tween] can drive. A point also has a property such as [code]follow/to[/code], for a node to follow.
## [codeblock]
## $Bolt.mode = ArclightEffect2D.Mode.MANUAL
## $Bolt.strike(Vector2.ZERO, $Bolt.to_local(enemy.global_position))
## [/codeblock]
## A script that extends this node needs [annotation @GDScript.@tool] for the editor to play it and list its inputs.
## An effect gives off its own light, so a [CanvasModulate] does not darken it.

## Emitted when something happens in the effect. [param name] is a marker's name, or else the layer's id.
signal cue(kind: Cue, name: StringName, from: Vector2, to: Vector2)
## Emitted when the last light has faded: after [method stop], after one play, or after a manual strike.
signal finished

## How the effect plays.
enum Mode {
	## Plays on, and never repeats.
	ENDLESS,
	## Repeats the preset's duration, with no seam.
	LOOP,
	## Stops by itself after the preset's duration.
	ONCE,
	## Lightning waits for [method strike]. Other layers play on.
	MANUAL,
}

## What has happened, in a [signal cue].
enum Cue {
	## A strike's first flash.
	STRIKE,
	## A later flash down the same channel.
	RESTRIKE,
	## One piece of a chain, or of moving lightning.
	HOP,
	## A layer that a strike triggers has begun.
	PLAY,
	## A moment that the artist has named.
	MARKER,
}

const _Canvas := preload("internal/canvas.gd")
const _Flash := preload("internal/flash.gd")
const _Playback := preload("internal/playback.gd")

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
## The ids of the layers and groups to draw, or none for all. To put a character between a scorch mark and its bolt,
## use two nodes.
@export var effect_layers: PackedStringArray:
	set(value):
		effect_layers = value
		_playback.pick_layers(value)

@export_group("Look")
## A stand-in for the preset's bloom, for a game that has no glow. 1 is about as strong as the artist made it.
@export_range(0.0, 2.0, 0.01, "or_greater") var glare := 0.0
## Towards 0, lightning has fewer bends and there are fewer sparks, with the same light.
@export_range(0.0, 1.0, 0.01) var quality := 1.0

@export_group("Flash", "flash_")
## A light whose energy rises at each strike. Leave its own energy at 0 for it to be dark between them.
@export var flash_light: Light2D:
	set(value):
		flash_light = value
		_flash.end()
## The energy that a full strike adds.
@export_range(0.0, 16.0, 0.01, "or_greater") var flash_energy := 1.0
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
var _followed := _playback.inputs.followed
var _canvas := _Canvas.new(self, _playback)
var _flash := _Flash.new(&"energy")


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


## Fires the preset's lightning between two points.
func strike(from: Vector2, to: Vector2) -> void:
	_keep_up()
	_playback.strike(from, to)


## Fires the preset's lightning at a point, from where the artist had it start.
func strike_at(to: Vector2) -> void:
	_keep_up()
	_playback.strike(null, to)


## Sets an input to a [float], a [Vector2] or a [Color]. [code]null[/code] gives it back to the preset.
func set_input(input: StringName, value: Variant) -> void:
	_playback.check(_playback.inputs.assign(input, value))


## The value that an input has been set to, or else the preset's own. [code]null[/code] if there is no such input.
func get_input(input: StringName) -> Variant:
	return get("inputs/" + input)


## Keeps a point input on a node, or with [code]null[/code] lets go. If that node is freed, the point stays where it was.
func follow(input: StringName, target: Node2D) -> void:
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
				queue_redraw()
			elif flash_light:
				_flash.advance(flash_light, _playback.struck, flash_energy, flash_time, seconds)
		NOTIFICATION_DRAW:
			_canvas.record()
		NOTIFICATION_ENTER_TREE:
			_enter()
		NOTIFICATION_READY:
			_playback.begin(autoplay)
		NOTIFICATION_EXIT_TREE:
			_playback.set_drawn(false)
			_canvas.clear()
			_flash.end()


func _get_property_list() -> Array[Dictionary]:
	return _playback.inputs.list_properties("Node2D")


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
	# The mesh needs the add-on's own shader and filter.
	if property.name in ["material", "use_parent_material", "texture_filter", "texture_repeat"]:
		property.usage = PROPERTY_USAGE_NONE


func _get_configuration_warnings() -> PackedStringArray:
	var found := _playback.problems()
	if clip_children != CLIP_CHILDREN_DISABLED:
		found.append("An effect can be clipped by its parent, but cannot clip its own children.")
	return found


func _on_cued(kind: Cue, cue_name: StringName, from: Vector2, to: Vector2) -> void:
	cue.emit(kind, cue_name, from, to)


func _on_finished() -> void:
	finished.emit()
	if free_when_finished and not is_playing():
		queue_free()


func _enter() -> void:
	set_process_internal(true)
	_canvas.enter()
	_playback.set_drawn(true)


func _keep_up() -> void:
	if not is_inside_tree():
		return
	_playback.place(get_global_transform())
	for input in _followed:
		var target := _playback.inputs.target_of(input, self) as Node2D
		if target and target.is_inside_tree() and get_global_transform().determinant() != 0.0:
			_playback.inputs.steer(input, _place_of(target))


# The target may be on another canvas layer.
func _place_of(target: Node2D) -> Vector2:
	if target.get_canvas() == get_canvas():
		return to_local(target.global_position)
	return make_canvas_position_local(target.get_global_transform_with_canvas().origin)


# It runs after all else has moved, and also while the game is paused, as a camera may move then.
func _build() -> void:
	if is_visible_in_tree():
		_keep_up()
		_canvas.build(quality, glare)
