@tool
class_name ArclightPresetLoader
extends ResourceFormatLoader
## Loads [code].arclight[/code] files as [ArclightPreset]s. Godot finds it by itself.

## The ending of the files that load as presets.
const EXTENSION := "arclight"


# The native library calls this when a project first opens with the add-on. Godot would find this class only after
# listing the files, so an export from a fresh checkout would have no effects. It later swaps this loader for its own.
static func _register_early() -> void:
	ResourceLoader.add_resource_format_loader(new())


func _get_recognized_extensions() -> PackedStringArray:
	return [EXTENSION]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource" or type == &"ArclightPreset"


func _get_resource_type(path: String) -> String:
	return "Resource" if _is_preset(path) else ""


func _get_resource_script_class(path: String) -> String:
	return "ArclightPreset" if _is_preset(path) else ""


# A broken file still loads, with its error. So its scenes open, and mending the file mends them.
func _load(path: String, _original: String, _threads: bool, _cache_mode: int) -> Variant:
	# Naming the class would compile it along with this one, which may be before its native part is known.
	var own: Script = get_script()
	var script: GDScript = load(own.resource_path.get_base_dir().path_join("arclight_preset.gd"))
	var preset: Resource = script.new()
	var status: Error = preset.call(&"read", path)
	if status != OK:
		return status
	return preset


func _is_preset(path: String) -> bool:
	return path.get_extension().to_lower() == EXTENSION
