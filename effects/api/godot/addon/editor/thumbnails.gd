@tool
extends EditorResourcePreviewGenerator
# Draws each preset at its poster, for the file system dock and the inspector.

const _BACKGROUND := Color(0.03, 0.035, 0.06)


func _handles(type: String) -> bool:
	return type == "Resource"


func _generate_small_preview_automatically() -> bool:
	return true


# Godot offers us every plain Resource, and one that is not ours must not even be loaded.
func _generate_from_path(path: String, size: Vector2i, metadata: Dictionary) -> Texture2D:
	return _generate(load(path), size, metadata) if path.get_extension() == ArclightPresetLoader.EXTENSION else null


# This runs on a thread of its own, and nodes belong to the main one.
func _generate(resource: Resource, size: Vector2i, _metadata: Dictionary) -> Texture2D:
	var preset := resource as ArclightPreset
	if not preset or not preset.is_loaded() or DisplayServer.get_name() == "headless":
		return null
	var drawn: Array[Image] = []
	var done := Semaphore.new()
	var draw := func() -> void:
		drawn.append(_poster_of(preset, size))
		done.post()
	if Thread.is_main_thread():
		draw.call()
	else:
		draw.call_deferred()
	done.wait()
	return ImageTexture.create_from_image(drawn[0])


static func _poster_of(preset: ArclightPreset, size: Vector2i) -> Image:
	var viewport := SubViewport.new()
	viewport.size = size
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var background := Node2D.new()
	viewport.add_child(background)

	var effect := ArclightEffect2D.new()
	var zoom := minf(size.x / preset.size.x, size.y / preset.size.y)
	effect.preset = preset
	effect.mode = ArclightEffect2D.Mode.ENDLESS
	effect.glare = 1.0
	effect.scale = Vector2(zoom, zoom)
	effect.position = Vector2(size) / 2.0 + (preset.pivot - preset.size / 2.0) * zoom
	viewport.add_child(effect)
	EditorInterface.get_base_control().add_child(viewport)
	effect.seek(preset.poster)
	# A node would draw itself only at the end of the frame, which is too late.
	RenderingServer.canvas_item_add_rect(background.get_canvas_item(), Rect2(Vector2.ZERO, size), _BACKGROUND)
	RenderingServer.force_draw(false)
	var picture := viewport.get_texture().get_image()
	viewport.free()
	return picture
