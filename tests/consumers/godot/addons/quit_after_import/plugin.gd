# Closes the editor once it has imported the project. --quit does not wait for the thread that finds the files.
tool
extends EditorPlugin


func _enter_tree() -> void:
	get_editor_interface().get_resource_filesystem().connect("sources_changed", self, "quit")


func quit(_any_changed: bool) -> void:
	get_tree().quit()
