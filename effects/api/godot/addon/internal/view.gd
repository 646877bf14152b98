@tool
extends RefCounted
# What effects must know of a viewport. It is worked out once a frame, for all the nodes in that viewport.

# The values of the shaders' `encoding`.
enum Encoding { LINEAR, TONE_MAPPED, SRGB }

static var _views: Dictionary[int, RefCounted] = {}
static var _frame := -1
# The Compatibility renderer blends in sRGB, even with HDR on.
static var _blends_in_srgb := RenderingServer.get_current_rendering_method() == "gl_compatibility"

# In the pixels that are drawn.
var size: Vector2i
# The same with a margin, as physics interpolation draws with a camera that is a little behind the one that we read.
var size_2d: Vector2i
# From the coordinates of a canvas layer to the pixels of `size_2d`.
var to_pixels: Transform2D
# For 2D: the encoding, and whether light has alpha.
var shading: Vector2i
var shading_with_alpha: Vector2i
# Whether another viewport shows the same 2D world, as in a split screen.
var shared := false


static func of(viewport: Viewport) -> RefCounted:
	if _frame != Engine.get_process_frames():
		_frame = Engine.get_process_frames()
		_views.clear()
	var id := viewport.get_instance_id()
	if not _views.has(id):
		_views[id] = new(viewport)
	return _views[id]


# Light is left unlimited only where Godot does something with it. Otherwise it would clip, and lose its white core.
static func encoding_3d(camera: Camera3D, world: World3D) -> Encoding:
	if _blends_in_srgb:
		return Encoding.SRGB
	for environment: Environment in [camera.environment, world.environment, world.fallback_environment]:
		if environment:
			var maps := environment.tonemap_mode != Environment.TONE_MAPPER_LINEAR
			return Encoding.LINEAR if environment.glow_enabled or maps else Encoding.TONE_MAPPED
	return Encoding.TONE_MAPPED


func _init(viewport: Viewport) -> void:
	var stretch := viewport.get_stretch_transform()
	size = Vector2i((viewport.get_visible_rect().size * stretch.get_scale()).round()).maxi(1)
	size_2d = size * 1.25
	to_pixels = (stretch * viewport.global_canvas_transform).translated(size / 8.0)
	var linear := viewport.use_hdr_2d and not _blends_in_srgb
	shading_with_alpha = Vector2i(Encoding.TONE_MAPPED if linear else Encoding.SRGB, 1)
	shading = Vector2i(Encoding.LINEAR if linear else Encoding.SRGB, 0)
	if viewport.transparent_bg:
		shading = shading_with_alpha
	# Godot keeps all viewports in this group.
	for other: Viewport in viewport.get_tree().get_nodes_in_group(&"_viewports"):
		shared = shared or (other != viewport and other.find_world_2d() == viewport.find_world_2d())
