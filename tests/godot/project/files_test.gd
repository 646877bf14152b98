extends "case.gd"


func write(path: String, bytes: PackedByteArray):
	FileAccess.open(path, FileAccess.WRITE).store_buffer(bytes)
	OS.delay_msec(260)


func bytes_of(file: String) -> PackedByteArray:
	return FileAccess.get_file_as_bytes("res://effects/%s.arclight" % file)


func test_it_follows_its_file_and_outlasts_a_broken_save():
	var path := "res://expected/live ⚡ 100%.arclight"
	write(path, bytes_of("red"))
	var viewport := stage()
	var node := effect(viewport, "red", {preset = load(path), "inputs/spot" = Vector2(30, 0)})
	var spot := Vector2(94, 64)
	check((await pixel(viewport, spot, 2)).r > 0.3, "it starts red")
	var time := node.get_time()
	write(path, bytes_of("green"))
	var seen := await pixel(viewport, spot, 2)
	check(seen.g > 0.3 and seen.r < 0.2 and node.get_time() > time, "it turns green, with its input and its time")
	write(path, bytes_of("red").slice(0, 90))
	check((await pixel(viewport, spot, 2)).g > 0.3, "half a file leaves it as it was")
	OS.delay_msec(260)
	await frames(2)
	check_logged("live ⚡ 100%.arclight: line")
	write(path, bytes_of("red"))
	check((await pixel(viewport, spot, 2)).r > 0.3 and node.preset.error == "", "it is mended")


func test_a_broken_file_gives_our_message_and_loses_no_setting():
	var path := "res://expected/broken.arclight"
	write(path, '{"layers": [{"effect": "blot"}]}'.to_utf8_buffer())
	var viewport := stage()
	var node := effect(viewport, "red", {preset = load(path), "inputs/spot" = Vector2(30, 0)})
	check_logged("bolt")
	var copy := node.duplicate()
	check(copy.get("inputs/spot") == Vector2(30, 0), "what was set is still stored")
	copy.free()
	write(path, bytes_of("green"))
	check(is_lit(await pixel(viewport, Vector2(94, 64), 2)), "it starts once the file is mended")


func test_an_empty_or_unpacked_file_is_an_error():
	write("res://expected/empty.arclight", PackedByteArray())
	check(not load("res://expected/empty.arclight").is_loaded(), "it has no effect")
	check_logged("empty.arclight")
	write("res://expected/loose.arclight", '{"layers": [{"effect": "image", "params": {"file": "a.png"}}]}'.to_utf8_buffer())
	load("res://expected/loose.arclight")
	check_logged("a.png")


func test_a_file_from_a_windows_editor_loads_and_so_does_one_on_a_thread():
	var path := "res://expected/notepad.arclight"
	write(path, PackedByteArray([0xef, 0xbb, 0xbf]) + bytes_of("red").get_string_from_utf8().replace("\n", "\r\n").to_utf8_buffer())
	ResourceLoader.load_threaded_request(path)
	var viewport := stage()
	effect(viewport, "red", {preset = ResourceLoader.load_threaded_get(path)})
	check(is_lit(await pixel(viewport)), "it shows")


func test_a_sheet_arrives_with_its_pivot_and_its_blend():
	var ground := Color8(70, 90, 60)
	for alpha in ["opaque", "straight", "premultiplied"]:
		var viewport := stage()
		sprite(viewport, Rect2(0, 0, 128, 128), ground)
		# The preset's pivot is at 256, 400 of 512.
		var played: AnimatedSprite2D = put(viewport, load("res://sheets/%s.tscn" % alpha).instantiate(), {position = Vector2(64, 100)})
		check(played.is_playing() and played.sprite_frames.get_frame_count("default") == 8, alpha + " plays")
		played.pause()
		for frame in [3, 5, 7]:
			played.frame = frame
			var seen := await picture(viewport, 2)
			var source := expected("%s-%d" % [alpha, frame])
			var worst := 0.0
			for i in SIDE * SIDE:
				var texel := source.get_pixel(i % SIDE, i / SIDE)
				var wanted: Color = texel * (texel.a if alpha == "straight" else 1.0) + ground * (1.0 if alpha == "opaque" else 1.0 - texel.a)
				var off := seen.get_pixel(i % SIDE, i / SIDE) - wanted.clamp()
				worst = max(worst, absf(off.r), absf(off.g), absf(off.b))
			check(light_in(source) > 0.01 and worst < 2.0 / 255.0, "%s's frame %d is off by %f" % [alpha, frame, worst * 255.0])
