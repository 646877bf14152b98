@tool
extends RefCounted
# Draws a playback on a node's own canvas item, so that it sorts, clips and modulates as that node does.

const Playback := preload("playback.gd")
const Surface := preload("surface.gd")
const View := preload("view.gd")

const _SHADER := preload("canvas.gdshader")
# The side of the view, in pixels, for a node that may be seen from anywhere.
const _BOUNDLESS := 1 << 22

# By encoding, and by whether light has alpha.
static var _materials: Dictionary[Vector2i, ShaderMaterial] = {}

var _node: Node2D
var _playback: Playback
var _surfaces: Array[Surface] = []
var _shown := 0
var _needs_alpha := false
var _repeats := false
var _shading := Vector2i(-1, -1)
# What the mesh was last built for.
var _camera := Transform2D()
var _size := Vector2i.ZERO
var _look := Vector2.ZERO


func _init(node: Node2D, playback: Playback) -> void:
	_node = node
	_playback = playback


func _notification(what: int) -> void:
	# The node outlives this if its script is replaced, and must not go on drawing our meshes.
	if what == NOTIFICATION_PREDELETE and _shown > 0:
		RenderingServer.canvas_item_clear(_node.get_canvas_item())
		RenderingServer.canvas_item_set_material(_node.get_canvas_item(), RID())


func enter() -> void:
	_needs_alpha = false
	_repeats = false
	var above := _node.get_parent()
	while above is CanvasItem:
		# A group keeps only what has alpha.
		_needs_alpha = _needs_alpha or above is CanvasGroup
		_repeats = _repeats or above is Parallax2D or above is ParallaxLayer
		above = above.get_parent()


func clear() -> void:
	if _shown > 0:
		_show(0)
	_size = Vector2i.ZERO
	for surface in _surfaces:
		surface.give_back(_playback.preset)
	_surfaces.clear()


func build(quality: float, glare: float) -> void:
	# Reading the property would go through the node's `_get`, which is many times slower.
	var to_world := _node.get_global_transform()
	var view: View = View.of(_node.get_viewport())
	var camera := view.to_pixels * _node.get_canvas_transform()
	if not _playback.instance or (camera * to_world).determinant() == 0.0:
		clear()
		return
	var size := view.size_2d
	if view.shared or _repeats:
		size = Vector2i(_BOUNDLESS, _BOUNDLESS)
		camera.origin = Vector2(size) / 2.0 - camera.basis_xform(to_world.origin)
	var shading := view.shading_with_alpha if _needs_alpha else view.shading

	_playback.send_inputs()
	var look := Vector2(quality, glare)
	if _playback.stale or camera != _camera or size != _size or look != _look or shading != _shading:
		var restyled := shading != _shading
		_camera = camera
		_size = size
		_look = look
		_shading = shading
		_fill(to_world.affine_inverse(), restyled)


# Gives the node's canvas item its commands. They last, as the meshes change under them.
func record() -> void:
	if _shown == 0:
		return
	var item := _node.get_canvas_item()
	RenderingServer.canvas_item_set_material(item, _material_for(_shading).get_rid())
	RenderingServer.canvas_item_set_use_parent_material(item, false)
	RenderingServer.canvas_item_set_default_texture_filter(item, RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_LINEAR)
	for surface: Surface in _surfaces.slice(0, _shown):
		var texture := surface.texture.get_rid()
		RenderingServer.canvas_item_add_mesh(item, surface.mesh.get_rid(), Transform2D(), Color.WHITE, texture)


func _fill(to_local: Transform2D, changed: bool) -> void:
	var builder := Surface.builder
	_playback.configure(builder, _look.x, _look.y)
	_playback.check(builder.build_2d(_playback.instance, _camera, _size, to_local))
	var count := builder.range_count()
	for index in count:
		if index == _surfaces.size():
			_surfaces.append(Surface.take(true, _playback.preset))
		changed = _surfaces[index].fill(index, _playback.preset) or changed
	var bounds := builder.bounds()
	var box := Rect2(bounds.position.x, bounds.position.y, bounds.size.x, bounds.size.y)
	RenderingServer.canvas_item_set_custom_rect(_node.get_canvas_item(), true, to_local * box)
	if count != _shown or changed:
		_show(count)


func _show(count: int) -> void:
	_shown = count
	RenderingServer.canvas_item_clear(_node.get_canvas_item())
	record()


static func _material_for(shading: Vector2i) -> ShaderMaterial:
	if not _materials.has(shading):
		var material := ShaderMaterial.new()
		material.shader = _SHADER
		material.set_shader_parameter(&"encoding", float(shading.x))
		material.set_shader_parameter(&"lightAlpha", float(shading.y))
		_materials[shading] = material
	return _materials[shading]
