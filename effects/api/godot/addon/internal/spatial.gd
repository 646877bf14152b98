@tool
extends RefCounted
# Draws a playback in a 3D world. Each range is an instance of its own, as Godot sorts only those in a fixed order.

const Footing := preload("footing.gd")
const Playback := preload("playback.gd")
const Surface := preload("surface.gd")
const View := preload("view.gd")

const _SHADER := preload("spatial.gdshader")
# How much nearer each range sorts than the one before, in metres.
const _SORTING_STEP := 0.001


class Part:
	var surface: Surface
	var material := ShaderMaterial.new()
	var instance := RenderingServer.instance_create()
	var scenario := RID()

	func _init(preset: ArclightPreset) -> void:
		surface = Surface.take(false, preset)
		material.shader = _SHADER
		RenderingServer.instance_set_base(instance, surface.mesh.get_rid())
		RenderingServer.instance_geometry_set_material_override(instance, material.get_rid())
		RenderingServer.instance_geometry_set_cast_shadows_setting(instance, RenderingServer.SHADOW_CASTING_SETTING_OFF)

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE:
			RenderingServer.free_rid(instance)


var _playback: Playback
var _parts: Array[Part] = []
var _shown := 0
var _bounds := AABB()


func _init(playback: Playback) -> void:
	_playback = playback


func clear() -> void:
	for part in _parts:
		part.surface.give_back(_playback.preset)
	_parts.clear()
	_shown = 0


# The editor draws a frame only when it is told that something has changed.
func ask_for_frame() -> void:
	if _playback.instance and _parts.is_empty():
		_parts.append(Part.new(_playback.preset))
	if _parts:
		RenderingServer.instance_set_visible(_parts[0].instance, _shown > 0)


func build(camera: Camera3D, footing: Footing, quality: float, glare: float) -> void:
	_shown = 0
	if not footing.has_area():
		return
	var view: View = View.of(camera.get_viewport())
	var orthogonal := camera.projection == Camera3D.PROJECTION_ORTHOGONAL
	# The projection has the height of the view, whichever side the camera keeps.
	var half_height := 1.0 / camera.get_camera_projection().y.y
	var field := 2.0 * (half_height if orthogonal else atan(half_height))
	var builder := Surface.builder
	builder.set_eye(camera.get_camera_transform(), orthogonal, field, view.size.y)
	_playback.send_inputs()
	_playback.configure(builder, quality, glare)
	_playback.check(
		builder.build_3d(
			_playback.instance, footing.kind, footing.frame, footing.scale, footing.pivot, footing.tip, footing.end
		)
	)
	_shown = builder.range_count()
	for index in _shown:
		if index == _parts.size():
			_parts.append(Part.new(_playback.preset))
		_parts[index].surface.fill(index, _playback.preset)
	_bounds = builder.bounds()


func show_in(world: World3D, camera: Camera3D, tint: Color, layers: int, sorting_offset: float) -> void:
	var transparent := camera.get_viewport().transparent_bg
	var encoding := maxi(View.encoding_3d(camera, world), View.Encoding.TONE_MAPPED if transparent else 0)
	for index in _parts.size():
		var part := _parts[index]
		RenderingServer.instance_set_visible(part.instance, index < _shown)
		if index >= _shown:
			continue
		if part.scenario != world.scenario:
			part.scenario = world.scenario
			RenderingServer.instance_set_scenario(part.instance, world.scenario)
		RenderingServer.instance_set_custom_aabb(part.instance, _bounds)
		RenderingServer.instance_set_layer_mask(part.instance, layers)
		RenderingServer.instance_set_pivot_data(part.instance, sorting_offset + index * _SORTING_STEP, true)
		part.material.set_shader_parameter(&"atlas", part.surface.texture)
		part.material.set_shader_parameter(&"encoding", float(encoding))
		part.material.set_shader_parameter(&"lightAlpha", float(transparent))
		part.material.set_shader_parameter(&"tint", tint)
