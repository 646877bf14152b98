extends Node
# What the tests share. Godot runs them at a fixed 60 frames a second.

const SIDE := 128
const MIDDLE := Vector2(64, 64)

# The errors and warnings that Godot has logged. Any that a test leaves here fail it.
var errors: Array[String]
var faults: Array[String] = []
var checks := 0


func check(holds: bool, what: String):
	checks += 1
	if not holds:
		faults.append(what)


func check_logged(words: String):
	check(errors.size() == 1 and words in errors[0], "one error with '%s', and not %s" % [words, errors])
	errors.clear()


func stage(side := SIDE) -> SubViewport:
	var viewport := SubViewport.new()
	viewport.size = Vector2i(side, side)
	viewport.own_world_3d = true
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	add_child(viewport)
	return viewport


func put(parent: Node, node: Node, properties := {}):
	for key in properties:
		node.set(key, properties[key])
	parent.add_child(node)
	return node


func preset(file: String) -> ArclightPreset:
	return load("res://effects/%s.arclight" % file)


func effect(parent: Node, file: String, properties := {}) -> ArclightEffect2D:
	return put(parent, ArclightEffect2D.new(), {preset = preset(file), position = MIDDLE}.merged(properties, true))


func sprite(parent: Node, box: Rect2, color: Color) -> Sprite2D:
	var image := Image.create_empty(box.size.x, box.size.y, false, Image.FORMAT_RGBA8)
	image.fill(color)
	var texture := ImageTexture.create_from_image(image)
	return put(parent, Sprite2D.new(), {texture = texture, centered = false, position = box.position})


func frames(count: int):
	for frame in count:
		await RenderingServer.frame_post_draw


func picture(viewport: Viewport, count := 1) -> Image:
	await frames(count)
	return viewport.get_texture().get_image()


func pixel(viewport: Viewport, at := MIDDLE, count := 1) -> Color:
	return (await picture(viewport, count)).get_pixelv(at)


func is_lit(color: Color) -> bool:
	return maxf(color.r, maxf(color.g, color.b)) > 0.3


func is_black(color: Color) -> bool:
	return maxf(color.r, maxf(color.g, color.b)) < 0.02


# The mean of all colour channels' differences, from 0 to 255.
func difference(first: Image, second: Image) -> float:
	var a: Image = first.duplicate()
	var b: Image = second.duplicate()
	a.convert(Image.FORMAT_RGB8)
	b.convert(Image.FORMAT_RGB8)
	var mine := a.get_data()
	var theirs := b.get_data()
	var sum := 0
	for i in mine.size():
		sum += absi(mine[i] - theirs[i])
	return float(sum) / mine.size()


func light_in(image: Image) -> float:
	return difference(image, Image.create_empty(image.get_width(), image.get_height(), false, Image.FORMAT_RGB8))


func expected(file: String) -> Image:
	var image := Image.new()
	image.load_png_from_buffer(FileAccess.get_file_as_bytes("res://expected/%s.png" % file))
	return image


# Leaves a picture for a person to look at.
func keep(image: Image, file: String):
	image.save_png("res://expected/seen-%s-%s.png" % [RenderingServer.get_current_rendering_method(), file])
