class_name Bench
extends SceneTree
# Prints the main thread's CPU time for a frame of the load that is named after "--", in milliseconds.

const HORDE := ["thunder-strike", "electro-cannon", "chain-hit", "charge-orb", "fire-wheel", "shield", "shock-grenade", "toon-zap"]
const VIEW := Vector2(640, 360)
const FRAMES := 60

var viewport := SubViewport.new()
var presets := {}
var spawned := 0


func _initialize():
	var load_name := OS.get_cmdline_user_args()[0]
	viewport.size = VIEW if load_name == "horde" else Vector2(1280, 720)
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(viewport)
	await process_frame
	seed(1)
	call("add_" + load_name)
	var start := 0.0
	for frame in range(-20, FRAMES):
		if frame == 0:
			start = cpu_milliseconds()
		if load_name == "horde":
			# As in tests/bench/crowd, the camera scrolls, and zooms about the middle of the view.
			var zoom := 1.0 + 0.15 * sin(frame / 30.0)
			var shift := VIEW / 2.0 * (1.0 - zoom) + Vector2(30.0 * sin(frame / 20.0), 0.0)
			viewport.canvas_transform = Transform2D(0.0, Vector2(zoom, zoom), 0.0, shift)
		await RenderingServer.frame_post_draw
	print("CPU ", (cpu_milliseconds() - start) / FRAMES)
	quit()


func cpu_milliseconds() -> float:
	return FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line().to_float() / 1e6


func add_horde():
	for file in HORDE:
		presets[file] = load("res://effects/%s.arclight" % file)
	for i in 300:
		var preset: ArclightPreset = presets[HORDE[i % HORDE.size()]]
		spawn(preset).seek(randf() * preset.duration)


func spawn(preset: ArclightPreset) -> ArclightEffect2D:
	var node := ArclightEffect2D.new()
	spawned += 1
	node.preset = preset
	node.mode = ArclightEffect2D.Mode.ONCE
	node.variant = spawned
	node.free_when_finished = true
	node.scale = Vector2.ONE * 110.0 / preset.size.x
	node.position = VIEW * Vector2(randf(), randf()) + (preset.pivot - preset.size / 2.0) * node.scale
	node.finished.connect(spawn.bind(preset))
	viewport.add_child(node)
	return node


func add_fountain():
	var node := ArclightEffect2D.new()
	node.preset = load("res://effects/fountain.arclight")
	node.mode = ArclightEffect2D.Mode.ENDLESS
	node.position = Vector2(640, 360)
	viewport.add_child(node)
	node.seek(2.0)


# It has the values of tests/bench/fountain.json.
func add_cpu_particles():
	var node := CPUParticles2D.new()
	node.position = Vector2(640, 360)
	node.amount = 100000
	node.lifetime = 2.0
	node.preprocess = 2.0
	node.spread = 180.0
	node.initial_velocity_min = 100.0
	node.initial_velocity_max = 400.0
	node.gravity = Vector2(0, 100)
	node.damping_min = 80.0
	node.damping_max = 80.0
	node.scale_amount_min = 4.0
	node.scale_amount_max = 4.0
	node.scale_amount_curve = Curve.new()
	node.scale_amount_curve.add_point(Vector2(0, 1))
	node.scale_amount_curve.add_point(Vector2(1, 0.5))
	node.color_ramp = Gradient.new()
	node.color_ramp.colors = [Color(0.2, 0.16, 0.1), Color(0.2, 0.04, 0, 0)]
	node.material = CanvasItemMaterial.new()
	node.material.blend_mode = CanvasItemMaterial.BLEND_MODE_ADD
	viewport.add_child(node)
