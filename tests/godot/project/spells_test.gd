extends "case.gd"


func test_each_spell_matches_the_direct_draw_takes_inputs_and_signals_its_cues():
	var takes: Array = JSON.parse_string(FileAccess.get_file_as_string("res://expected/takes.json"))
	check(takes.size() >= 16, "there are spells")
	var worst := 0.0
	for take in takes:
		var viewport := stage(256)
		viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
		var node := effect(viewport, take.preset, {position = Vector2(128, 128), scale = Vector2.ONE * take.scale})
		var pivot := Vector2(take.pivot[0], take.pivot[1])
		for input in take.inputs:
			var value = take.inputs[input]
			if value is Array:
				value = Vector2(value[0], value[1]) - pivot if value.size() == 2 else Color(value[0], value[1], value[2])
			node.set("inputs/" + input, value)
		var heard := []
		node.cue.connect(func(kind, cue_name, from, to): heard.append([node.get_time(), kind, from, to, cue_name]))
		node.hide()
		while node.get_time() < (take.frames - 0.5) / 60.0:
			await RenderingServer.frame_post_draw
		node.process_mode = PROCESS_MODE_DISABLED
		node.show()
		viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS

		var seen := await picture(viewport)
		var wanted := expected(take.take)
		var off := difference(seen, wanted)
		worst = maxf(worst, off)
		keep(seen, take.take)
		# Most of a picture is black, so the difference must also be small beside its light.
		check(off < 2.0 and off < 0.1 * light_in(wanted), "%s is off by %f of %f" % [take.take, off, light_in(wanted)])
		if take.inputs:
			check(difference(seen, expected(take.preset)) > 5.0 * off, take.take + " shows its inputs")
		check_cues(take.take, heard, pivot)
		await check_sorting(take.take, viewport, node, seen)
		viewport.free()
	print("The worst mean difference is %.3f/255" % worst)


func check_cues(take: String, heard: Array, pivot: Vector2):
	var lines := FileAccess.get_file_as_string("res://expected/%s.txt" % take).split("\n", false)
	check(lines.size() == heard.size(), "%s has %d cues, and not %d" % [take, heard.size(), lines.size()])
	for i in mini(lines.size(), heard.size()):
		var words := lines[i].split(" ")
		var numbers := lines[i].split_floats(" ")
		var cue: Array = heard[i]
		var same: bool = roundi(cue[0] * 60.0) == numbers[0] + 1 and cue[1] == numbers[1]
		same = same and (cue[2] + pivot).distance_to(Vector2(numbers[2], numbers[3])) < 0.01
		same = same and (cue[3] + pivot).distance_to(Vector2(numbers[4], numbers[5])) < 0.01
		check(same and (cue[1] != ArclightEffect2D.Cue.MARKER or cue[4] == words[6]), "%s: %s is not %s" % [take, cue, lines[i]])


# A black sprite behind it changes nothing, and one in front hides it.
func check_sorting(take: String, viewport: Viewport, node: Node2D, alone: Image):
	viewport.move_child(sprite(viewport, Rect2(0, 0, 256, 256), Color.BLACK), node.get_index())
	check(difference(await picture(viewport), alone) == 0.0, take + " is over the sprite behind")
	sprite(viewport, Rect2(0, 0, 128, 256), Color.BLACK)
	var covered := await picture(viewport)
	var right := Rect2i(128, 0, 128, 256)
	check(light_in(covered.get_region(Rect2i(0, 0, 128, 256))) == 0.0, take + " is under the sprite in front")
	check(difference(covered.get_region(right), alone.get_region(right)) == 0.0, take + " shows beside that sprite")


func test_text_and_pictures_come_packed():
	for file in ["text", "image", "welding-sparks"]:
		var viewport := stage(256)
		var node := effect(viewport, file, {position = Vector2(128, 128), scale = Vector2(0.2, 0.2)})
		node.seek(node.preset.poster)
		var seen := await picture(viewport, 2)
		keep(seen, file)
		check(light_in(seen) > 0.1, file + " shows")
		viewport.free()
