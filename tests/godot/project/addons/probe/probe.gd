@tool
extends EditorPlugin
# With "-- probe", it opens a scene in the editor, and checks what that shows.

const SCENE := """[gd_scene format=3]
[ext_resource type="Script" path="res://addons/arclight/arclight_effect_%s.gd" id="1"]
[ext_resource type="Resource" path="res://effects/edited.arclight" id="2"]
[node name="Effect" type="Node%s"]
script = ExtResource("1")
preset = ExtResource("2")
mode = 2
free_when_finished = true
inputs/power = 1.0
%s
[connection signal="finished" from="." to="." method="queue_free"]
"""

var _faults: Array[String] = []


func _enter_tree() -> void:
	if "probe" in OS.get_cmdline_user_args():
		_probe()


func _probe() -> void:
	await _wait(3.0)
	await _probe_scene("2D", "position = Vector2(200, 150)\nscale = Vector2(4, 4)", EditorInterface.get_editor_viewport_2d())
	await _probe_scene("3D", "pixel_size = 0.1", EditorInterface.get_editor_viewport_3d())
	var thumbnails: Array[Texture2D] = []
	EditorInterface.get_resource_previewer().queue_resource_preview("res://effects/red.arclight", self, &"_on_preview", thumbnails)
	for attempt in 60:
		await _wait(0.0 if thumbnails else 0.5)
	if thumbnails.is_empty() or not thumbnails[0] or _count(thumbnails[0], 0) < 20:
		_faults.append("no thumbnail")
	print("Editor's faults: ", _faults)
	get_tree().root.get_child(0).notification(NOTIFICATION_WM_CLOSE_REQUEST)


func _probe_scene(kind: String, properties: String, viewport: Viewport) -> void:
	var path := "res://edited_%s.tscn" % kind
	FileAccess.open(path, FileAccess.WRITE).store_string(SCENE % [kind.to_lower(), kind, properties])
	for channel in 2:
		DirAccess.copy_absolute("res://effects/%s.arclight" % ["red", "green"][channel], "res://effects/edited.arclight")
		EditorInterface.open_scene_from_path(path)
		EditorInterface.set_main_screen_editor(kind)
		var most := 0
		# It is a one-shot, which the editor plays again and again.
		for attempt in 12:
			await _wait(0.25)
			most = maxi(most, _count(viewport.get_texture(), channel) if attempt > 5 else 0)
		if most < 1500:
			_faults.append("%s shows %d pixels of channel %d" % [kind, most, channel])
	EditorInterface.save_scene_as(path, false)
	if "effect_layers" in FileAccess.get_file_as_string(path):
		_faults.append(kind + " saves a value that is at its default")
	await _probe_extending(kind, path)
	EditorInterface.close_scene()


# A script with no @tool does not run in the editor, but the scene must keep its inputs.
func _probe_extending(kind: String, path: String) -> void:
	FileAccess.open(path + ".gd", FileAccess.WRITE).store_string("extends ArclightEffect%s\n" % kind)
	var node := EditorInterface.get_edited_scene_root()
	var inputs = node.get("_inputs")
	node.set_script(load(path + ".gd"))
	node.set("_inputs", inputs)  # As the editor does for each exported variable.
	await _wait(0.5)
	for turn in 2:
		EditorInterface.save_scene_as(path, false)
		EditorInterface.reload_scene_from_path(path)
		await _wait(0.5)
	if '"inputs/power": 1.0' not in FileAccess.get_file_as_string(path):
		_faults.append(kind + " has lost its input")


func _on_preview(_path: String, preview: Texture2D, _small: Texture2D, found: Array) -> void:
	found.append(preview)


func _wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout


func _count(texture: Texture2D, channel: int) -> int:
	var image := texture.get_image()
	var count := 0
	for y in image.get_height():
		for x in image.get_width():
			var color := image.get_pixel(x, y)
			count += int(color[channel] > color[1 - channel] + 0.25)
	return count
