@tool
class_name ArclightPresetLoader
extends ResourceFormatLoader
## Loads [code].arclight[/code] files as [ArclightPreset]s. Godot finds it by itself.


func _get_recognized_extensions() -> PackedStringArray:
	return [ArclightPreset.EXTENSION]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource" or type == &"ArclightPreset"


func _get_resource_type(path: String) -> String:
	return "Resource" if _is_preset(path) else ""


func _get_resource_script_class(path: String) -> String:
	return "ArclightPreset" if _is_preset(path) else ""


# A broken file still loads, with its error. So its scenes open, and mending the file mends them.
func _load(path: String, _original: String, _threads: bool, _cache_mode: int) -> Variant:
	var preset := ArclightPreset.new()
	var status := preset.read(path)
	if status != OK:
		return status
	return preset


func _is_preset(path: String) -> bool:
	return path.get_extension().to_lower() == ArclightPreset.EXTENSION
