extends "case.gd"
# The 2D node among Godot's other canvas items.


func test_it_modulates():
	var viewport := stage()
	var parent: Node2D = put(viewport, Node2D.new())
	var node := effect(parent, "red")
	var full := (await pixel(viewport)).r
	parent.modulate.a = 0.5
	check(absf((await pixel(viewport)).r - full / 2.0) < 0.01, "a parent's alpha fades it")
	node.self_modulate = Color(0.5, 1, 1)
	check(absf((await pixel(viewport)).r - full / 4.0) < 0.01, "its own colour tints it")
	parent.hide()
	check(is_black(await pixel(viewport)), "it hides")
	parent.show()
	check(absf((await pixel(viewport)).r - full / 4.0) < 0.01, "it comes back")


func test_it_sorts_by_y_and_z():
	var viewport := stage()
	var parent: Node2D = put(viewport, Node2D.new(), {y_sort_enabled = true})
	var node := effect(parent, "red")
	var cover := sprite(parent, Rect2(0, 0, 128, 128), Color.BLACK)
	check(is_lit(await pixel(viewport)), "it is in front of what is higher")
	cover.position.y = 70
	cover.offset.y = -70
	check(is_black(await pixel(viewport)), "it is behind what is lower")
	node.z_index = 1
	check(is_lit(await pixel(viewport)), "z comes first")


func test_it_is_clipped():
	var by_control := stage()
	effect(put(by_control, Control.new(), {size = Vector2(64, 128), clip_contents = true}), "red")
	var by_sprite := stage()
	var mask := sprite(by_sprite, Rect2(0, 0, 64, 128), Color.BLACK)
	mask.clip_children = CanvasItem.CLIP_CHILDREN_AND_DRAW
	effect(mask, "red")
	for viewport in [by_control, by_sprite]:
		var seen := await picture(viewport, 2)
		check(is_lit(seen.get_pixel(60, 64)) and is_black(seen.get_pixel(68, 64)), "only its left half shows")


func test_light_has_alpha_in_a_group_and_in_a_transparent_viewport():
	var grouped := stage()
	effect(put(grouped, CanvasGroup.new()), "red")
	check(is_lit(await pixel(grouped, MIDDLE, 2)), "a group shows it")
	var clear := stage()
	clear.transparent_bg = true
	effect(clear, "red")
	var seen := await picture(clear)
	check(seen.get_pixel(64, 64).a > 0.5 and seen.get_pixel(2, 2).a == 0.0, "it has alpha only where it shines")


func test_it_shows_while_its_origin_is_off_screen():
	var viewport := stage()
	effect(viewport, "red", {position = Vector2(-900, 64), "inputs/spot" = Vector2(964, 0)})
	check(is_lit(await pixel(viewport)), "it is not culled")


func test_a_camera_finds_it_while_the_game_is_paused():
	var viewport := stage()
	var camera: Camera2D = put(viewport, Camera2D.new(), {process_mode = PROCESS_MODE_ALWAYS})
	var node := effect(viewport, "red", {position = Vector2(5000, 0)})
	check(is_black(await pixel(viewport)), "it starts out of view")
	get_tree().paused = true
	var time := node.get_time()
	camera.position = node.position
	camera.zoom = Vector2(3, 3)
	check(is_lit(await pixel(viewport, MIDDLE + Vector2(18, 0), 2)), "it is drawn, and zoomed")
	check(node.get_time() == time, "its time stands still")


func test_a_second_viewport_on_the_same_world_shows_it():
	var first := stage()
	var second := stage()
	second.world_2d = first.world_2d
	second.canvas_transform = Transform2D(0.0, Vector2(-5000, 0))
	effect(first, "red", {position = MIDDLE + Vector2(5000, 0)})
	check(is_lit(await pixel(second, MIDDLE, 2)) and is_black(await pixel(first)), "only the second sees it")


func test_parallax_repeats_it():
	var viewport := stage()
	var layer: Parallax2D = put(viewport, Parallax2D.new(), {repeat_size = Vector2(1000, 0), repeat_times = 3})
	effect(layer, "red", {position = MIDDLE + Vector2(1000, 0)})
	check(is_lit(await pixel(viewport, MIDDLE, 2)), "a copy is in view")


func test_it_shows_on_a_canvas_layer_and_under_a_night_filter():
	var viewport := stage()
	var layer: CanvasLayer = put(viewport, CanvasLayer.new(), {offset = Vector2(-3000, 0)})
	put(layer, CanvasModulate.new(), {color = Color.BLACK})
	effect(layer, "red", {position = MIDDLE + Vector2(3000, 0)})
	check(is_lit(await pixel(viewport)), "it shines")


func test_a_new_parent_costs_no_frame_and_a_copy_is_its_own():
	var viewport := stage()
	var node := effect(viewport, "red", {"inputs/spot": Vector2(30, 0)})
	await frames(3)
	var time := node.get_time()
	node.reparent(put(viewport, Node2D.new(), {position = Vector2(9, 9)}))
	check(is_lit(await pixel(viewport, Vector2(94, 64))) and node.get_time() > time, "it plays on")
	var copy: ArclightEffect2D = put(viewport, node.duplicate(), {position = Vector2(64, 20)})
	node.set_input("spot", Vector2(-30, 0))
	var seen := await picture(viewport)
	check(is_lit(seen.get_pixel(94, 20)) and is_lit(seen.get_pixel(34, 64)), "each has its own input")
	check(copy.get_child_count(true) == 0, "it has no hidden children")


func test_a_flat_or_mirrored_node_is_no_error():
	var viewport := stage()
	var node := effect(viewport, "red", {"inputs/spot": Vector2(30, 0)})
	node.transform = Transform2D(Vector2.ZERO, Vector2.ZERO, MIDDLE)
	check(light_in(await picture(viewport)) == 0.0, "nothing shows")
	node.transform = Transform2D(Vector2.LEFT, Vector2.DOWN, MIDDLE)
	check(is_lit(await pixel(viewport, Vector2(34, 64))), "it is mirrored")


func test_a_mesh_that_shrinks_leaves_nothing_behind():
	var viewport := stage()
	var node := effect(viewport, "fire-wheel", {speed_scale = 0.0, scale = Vector2(0.17, 0.17)})
	node.seek(1.0)
	await frames(1)
	node.effect_layers = ["outer"]
	var fresh := stage()
	effect(fresh, "fire-wheel", {speed_scale = 0.0, scale = node.scale, effect_layers = node.effect_layers}).seek(1.0)
	var seen := await picture(viewport)
	check(light_in(seen) > 0.1 and difference(seen, await picture(fresh)) == 0.0, "it is as a fresh node draws it")


func test_particles_in_world_space_stay_behind():
	var viewport := stage()
	var node := effect(viewport, "trail", {position = Vector2(20, 64), mode = ArclightEffect2D.Mode.ENDLESS})
	await frames(10)
	node.position.x = 110
	check(is_lit(await pixel(viewport, Vector2(20, 64), 3)), "the old ones are where they were born")


func test_with_hdr_it_feeds_the_glow():
	if RenderingServer.get_current_rendering_method() == "gl_compatibility":
		var flat := stage()
		flat.use_hdr_2d = true
		effect(flat, "red")
		check(is_lit(await pixel(flat)), "this renderer has no linear 2D, and still shows it")
		return
	var viewport := stage()
	viewport.use_hdr_2d = true
	effect(viewport, "red", {"inputs/power": 12.0})
	var plain := await picture(viewport)
	check(plain.get_pixel(64, 64).r > 8.0 and plain.get_pixel(64, 64).b > 1.0, "its light passes 1, and burns white")
	var environment := Environment.new()
	environment.background_mode = Environment.BG_CANVAS
	environment.glow_enabled = true
	put(viewport, WorldEnvironment.new(), {environment = environment})
	var beside := Vector2(64, 94)
	check((await pixel(viewport, beside, 2)).r > plain.get_pixelv(beside).r + 0.01, "it glows")
