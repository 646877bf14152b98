extends "case.gd"

const Stance := ArclightEffect3D.Stance

var viewport: SubViewport
var camera: Camera3D


func world():
	viewport = stage()
	camera = put(viewport, Camera3D.new(), {position = Vector3(0, 0, 2), fov = 40.0})


func effect_3d(file: String, properties := {}) -> ArclightEffect3D:
	return put(viewport, ArclightEffect3D.new(), {preset = preset(file)}.merged(properties))


func seen_at(point: Vector3, count := 2) -> Color:
	await frames(count)
	return await pixel(viewport, camera.unproject_position(point))


func black_wall(position: Vector3) -> MeshInstance3D:
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.albedo_color = Color.BLACK
	return put(viewport, MeshInstance3D.new(), {mesh = QuadMesh.new(), material_override = material, position = position})


func test_a_wall_hides_it():
	world()
	effect_3d("bolt")
	var wall := black_wall(Vector3(-0.5, 0, 0.5))
	check(is_black(await seen_at(Vector3(-0.3, 0, 0))) and is_lit(await seen_at(Vector3(0.3, 0, 0))), "half is hidden")
	wall.position.z = -0.5
	check(is_lit(await seen_at(Vector3(-0.3, 0, 0))), "a wall behind hides nothing")


func test_a_spell_looks_as_it_does_in_2d():
	for file in ["thunder-strike", "toon-zap", "fire-wheel", "image"]:
		var flat := stage(256)
		var zoom := 128.0 / preset(file).size.x
		effect(flat, file, {position = Vector2(128, 128), scale = Vector2(zoom, zoom), speed_scale = 0.0}).seek(preset(file).poster)
		world()
		viewport.size = flat.size
		camera.set_orthogonal(256.0, 0.1, 10.0)
		effect_3d(file, {pixel_size = zoom, speed_scale = 0.0}).seek(preset(file).poster)
		var seen := await picture(viewport, 3)
		var wanted := await picture(flat)
		keep(seen, "3d-" + file)
		var off := difference(seen, wanted) / light_in(wanted)
		# Only Compatibility blends in sRGB in 3D too. The others are nearer to the editor's picture.
		var allowed := 0.05 if RenderingServer.get_current_rendering_method() == "gl_compatibility" else 0.45
		check(off < allowed, "%s is off by %f of its light" % [file, off])
		flat.free()
		viewport.free()


func test_each_stance_stands_as_it_says():
	world()
	camera.look_at_from_position(Vector3(2, 1, 0.01), Vector3.ZERO)
	var node := effect_3d("red", {"inputs/spot": Vector2(30, -30)})
	check(is_lit(await seen_at(camera.basis * Vector3(0.3, 0.3, 0))), "it faces the screen")
	node.stance = Stance.UPRIGHT
	check(is_lit(await seen_at(Vector3(0, 0.3, -0.3))), "it turns about its y axis")
	node.stance = Stance.FLAT
	node.rotation.x = -PI / 2
	check(is_lit(await seen_at(Vector3(0.3, 0, -0.3))) and is_black(await seen_at(Vector3(0, 0.3, -0.3))), "it lies flat")


func test_a_beam_joins_two_nodes():
	for file in ["bolt", "beam"]:
		world()
		var from: Node3D = put(viewport, Node3D.new(), {position = Vector3(-0.4, -0.3, 0.3)})
		var to: Node3D = put(viewport, Node3D.new(), {position = Vector3(0.9, 0.8, -2)})
		var node := effect_3d(file, {stance = Stance.BEAM, beam_from = from, beam_to = to, position = Vector3(5, 5, 5), pixel_size = 0.005})
		var ends := []
		node.cue.connect(func(_kind, _name, _from, end): ends.append(node.to_global(end)))
		for part in [0.05, 0.5, 0.95]:
			check(is_lit(await seen_at(from.position.lerp(to.position, part))), "%s is lit at %f" % [file, part])
		keep(await picture(viewport), "beam-" + file)
		check(is_black(await seen_at(Vector3(0.5, -0.5, 0))), file + " is only there")
		check(file == "beam" or ends[-1].distance_to(to.position) < 0.001, "it strikes the end")
		var middle := from.position.lerp(to.position, 0.5)
		to.free()
		check(is_lit(await seen_at(middle)), file + " outlasts its end")


func test_points_land_where_the_camera_sees_them():
	world()
	camera.look_at_from_position(Vector3(1.5, 0.7, 1.5), Vector3.ZERO)
	var target: Node3D = put(viewport, Node3D.new(), {position = Vector3(0.5, 0.2, -0.2)})
	var node := effect_3d("red", {rotation = Vector3(0, 1, 0)})
	node.follow("spot", target)
	check(is_lit(await seen_at(target.position)), "a point follows a node")
	node.free()

	var light: OmniLight3D = put(viewport, OmniLight3D.new(), {light_energy = 0.0})
	node = effect_3d("bolt", {mode = ArclightEffect3D.Mode.MANUAL, flash_light = light, rotation = Vector3(0, 1, 0)})
	node.strike(Vector3(0, -0.4, 0), node.to_local(target.position))
	check(is_lit(await seen_at(target.position.lerp(Vector3(0, -0.4, 0), 0.1), 1)), "a strike is aimed")
	check(light.light_energy > 1.0, "the light flashes")


func test_it_needs_no_camera_and_stays_where_it_is_put():
	viewport = stage()
	var node := effect_3d("red")
	await frames(2)
	node.global_position = Vector3(0.3, 0.3, 0)
	camera = put(viewport, Camera3D.new(), {position = Vector3(0, 0, 2), fov = 40.0})
	check(is_lit(await seen_at(node.position)), "a late camera sees it")
	camera.position.x = 0.6
	check(is_lit(await seen_at(node.position)), "it does not go with the camera")
	node.layers = 2
	camera.cull_mask = 1
	check(is_black(await seen_at(node.position)), "a camera can leave it out")
	camera.cull_mask = 3
	node.hide()
	check(is_black(await seen_at(node.position)), "it hides")


func test_fog_makes_no_box_and_glow_is_fed():
	world()
	camera.environment = Environment.new()
	camera.environment.fog_enabled = true
	camera.environment.fog_density = 1.0
	camera.environment.fog_light_color = Color(0, 0, 0.5)
	black_wall(Vector3(0, 0, -0.2))
	var empty := await pixel(viewport, MIDDLE, 2)
	effect_3d("red", {"inputs/power": 0.1})
	check(empty.b > 0.1 and absf((await pixel(viewport, MIDDLE, 2)).b - empty.b) < 0.02, "it adds no fog of its own")
	if RenderingServer.get_current_rendering_method() == "gl_compatibility":
		return
	world()
	effect_3d("red", {"inputs/power": 15.0})
	var beside := Vector2(64, 90)
	var plain := await pixel(viewport, beside, 2)
	camera.environment = Environment.new()
	camera.environment.glow_enabled = true
	check((await pixel(viewport, beside, 2)).r > plain.r + 0.02, "it glows")
