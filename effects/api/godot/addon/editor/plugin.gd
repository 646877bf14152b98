@tool
extends EditorPlugin

const Thumbnails := preload("thumbnails.gd")

var _thumbnails := Thumbnails.new()


func _enter_tree() -> void:
	EditorInterface.get_resource_previewer().add_preview_generator(_thumbnails)


func _exit_tree() -> void:
	EditorInterface.get_resource_previewer().remove_preview_generator(_thumbnails)
