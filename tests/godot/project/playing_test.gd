extends "case.gd"

const Mode := ArclightEffect2D.Mode


func test_inputs_are_typed_properties_with_their_ranges():
	var node := effect(stage(), "thunder-strike")
	var listed := {}
	for property in node.get_property_list():
		listed[property.name] = property
	check(listed["inputs/color"].type == TYPE_COLOR and listed["inputs/target"].type == TYPE_VECTOR2, "types")
	check(listed["inputs/power"].hint_string == "0.0,1.0,0.001", "the range is " + listed["inputs/power"].hint_string)
	check(listed["follow/target"].type == TYPE_NODE_PATH and "follow/power" not in listed, "only a point follows")
	check(node.get("inputs/target") == Vector2.ZERO, "a point counts from the pivot")


func test_a_tween_and_an_animation_drive_inputs():
	var viewport := stage()
	var node := effect(viewport, "red", {name = "Disc"})
	var tween := create_tween().set_parallel()
	tween.tween_property(node, "inputs/spot", Vector2(40, 0), 0.1)
	tween.tween_property(node, "inputs/power", 20.0, 0.1).set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	await tween.finished
	check(is_lit(await pixel(viewport, Vector2(104, 64))), "the tween has moved it, and its overshoot is no error")

	var animation := Animation.new()
	animation.track_set_path(animation.add_track(Animation.TYPE_VALUE), "Disc:inputs/spot")
	animation.track_insert_key(0, 0.0, Vector2(40, 0))
	animation.track_insert_key(0, 0.1, Vector2(0, -40))
	var library := AnimationLibrary.new()
	library.add_animation("move", animation)
	var player: AnimationPlayer = put(viewport, AnimationPlayer.new())
	player.add_animation_library("", library)
	player.play("move")
	check(is_lit(await pixel(viewport, Vector2(64, 24), 10)), "the animation has moved it")


func test_a_scene_keeps_only_what_was_set():
	var viewport := stage()
	var node := effect(viewport, "red", {"inputs/power": 3.0, "follow/spot": ^"../Target"})
	put(viewport, Node2D.new(), {name = "Target"})
	await frames(1)
	var scene := PackedScene.new()
	scene.pack(node)
	ResourceSaver.save(scene, "res://expected/saved.tscn")
	var text := FileAccess.get_file_as_string("res://expected/saved.tscn")
	check('"inputs/power": 3.0' in text and "follow/spot" in text and "inputs/spot" not in text, text)
	var again: Node = load("res://expected/saved.tscn").instantiate()
	check(again.get_input("power") == 3.0 and again.preset == node.preset, "it loads again")
	again.free()


func test_a_wrong_input_says_what_is_right():
	var node := effect(stage(), "red")
	node.set_input("powr", 1.0)
	check_logged("power")
	node.set_input("power", Color.RED)
	check_logged("takes a float")
	node.set_input("power", NAN)
	await frames(3)
	check_logged("red.arclight")


func test_a_skin_is_worn_from_the_start_or_put_on_in_play():
	var viewport := stage()
	var node := effect(viewport, "red", {skin = "turned"})
	check(node.preset.skins == PackedStringArray(["turned"]), "the skins are listed")
	var color := await pixel(viewport)
	check(color.g > 2.0 * color.r, "it starts green")
	node.skin = ""
	color = await pixel(viewport)
	check(color.r > 2.0 * color.g, "it is red again")
	node.skin = "nope"
	check_logged("the preset has turned")


func test_a_point_follows_a_node_until_that_is_freed():
	var viewport := stage()
	var target: Node2D = put(viewport, Node2D.new(), {position = Vector2(20, 100)})
	var node := effect(viewport, "red", {rotation = 1.0, scale = Vector2(0.5, 0.5)})
	node.follow("spot", target)
	check(is_lit(await pixel(viewport, Vector2(20, 100))), "it is on the target")
	target.position = Vector2(100, 20)
	check(is_lit(await pixel(viewport, Vector2(100, 20))), "it keeps up")
	target.free()
	check(is_lit(await pixel(viewport, Vector2(100, 20), 2)), "it stays")
	node.follow("spot", null)
	check(is_lit(await pixel(viewport)), "it goes home")


func test_a_manual_strike_lands_signals_flashes_and_finishes():
	var viewport := stage()
	var light: PointLight2D = put(viewport, PointLight2D.new(), {energy = 0.25})
	var node := effect(viewport, "bolt", {mode = Mode.MANUAL, rotation = PI / 2, flash_light = light, flash_energy = 2.0})
	var heard := []
	node.cue.connect(func(kind, layer, from, to): heard.append([kind, layer, from.round(), to.round()]))
	node.finished.connect(func(): heard.append("finished"))
	check(light_in(await picture(viewport, 3)) == 0.0 and not node.is_playing(), "it waits")
	node.strike(Vector2(-40, 30), Vector2(40, 30))
	check(is_lit(await pixel(viewport, Vector2(34, 64), 2)), "it is between the points")
	check(light.energy > 1.0, "the light flashes")
	await frames(40)
	check(heard == [[ArclightEffect2D.Cue.STRIKE, &"bolt", Vector2(-40, 30), Vector2(40, 30)], "finished"], str(heard))
	check(is_equal_approx(light.energy, 0.25), "the light is as it was")
	node.stop()
	node.strike_at(Vector2(0, 30))
	await frames(2)
	check(heard.size() == 3, "it fires again after a stop")
	node.free()
	check(is_equal_approx(light.energy, 0.25), "a freed node takes its flash back")


func test_time_follows_speed_seek_play_and_stop():
	var viewport := stage()
	var node := effect(viewport, "red", {autoplay = false, speed_scale = 2.0, mode = Mode.ENDLESS})
	check(is_black(await pixel(viewport, MIDDLE, 2)), "it does not play by itself")
	node.seek(3.0)
	await frames(6)
	check(is_equal_approx(node.get_time(), 3.2), "six frames at twice the speed give %f" % node.get_time())
	node.play()
	check(node.get_time() == 0.0, "it starts anew")
	node.stop()
	await node.finished
	check(is_black(await pixel(viewport)) and not node.is_playing(), "it has faded")


func test_one_shots_free_themselves_and_all_their_memory():
	var viewport := stage()
	var counts := []
	for each in 3:
		for i in 20:
			effect(viewport, "bolt", {mode = Mode.ONCE, free_when_finished = true, speed_scale = 4.0})
		await frames(25)
		counts.append([Performance.get_monitor(Performance.OBJECT_COUNT), Performance.get_monitor(Performance.RENDER_BUFFER_MEM_USED)])
	check(viewport.get_child_count() == 0, "they are gone")
	check(counts[1] == counts[2], "nothing piles up: %s" % [counts])


func test_a_script_that_extends_the_node_need_not_call_super():
	var script := GDScript.new()
	script.source_code = "extends ArclightEffect2D\nfunc _ready() -> void: pass\nfunc _process(_delta: float) -> void: pass"
	script.reload()
	var node: ArclightEffect2D = put(stage(), script.new(), {preset = preset("red")})
	await frames(3)
	check(node.get_time() > 0.0, "it plays")

	var viewport := node.get_viewport()
	node.set_script(null)
	check(is_black(await pixel(viewport, Vector2(2, 2), 2)), "without its script, it draws nothing")
	var bare: Node = node
	bare.set_script(script)
	bare.preset = preset("red")
	check(is_lit(await pixel(viewport, Vector2(2, 2), 2)), "with a new one, it plays again")
