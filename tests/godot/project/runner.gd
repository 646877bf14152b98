extends SceneTree
# Runs each `test_` method of each `_test.gd` file, or those whose names hold the word after "--".


class Errors:
	extends Logger
	var messages: Array[String] = []

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces):
		messages.append(code + rationale)


func _initialize():
	var errors := Errors.new()
	OS.add_logger(errors)
	await process_frame
	print("BEGIN")
	var wanted := "".join(OS.get_cmdline_user_args())
	var failures := 0
	var count := 0
	for file in DirAccess.get_files_at("res://"):
		if not file.ends_with("_test.gd"):
			continue
		var script: GDScript = load(file)
		for method in script.get_script_method_list():
			if not method.name.begins_with("test_") or not (wanted.is_empty() or wanted in file + method.name):
				continue
			var case = script.new()
			case.errors = errors.messages
			root.add_child(case)
			await case.call(method.name)
			var faults: Array = case.faults + errors.messages + ([] if case.checks else ["it checked nothing"])
			print("FAIL " if faults else "ok   ", method.name, " ", faults if faults else "")
			failures += int(not faults.is_empty())
			count += 1
			errors.messages.clear()
			paused = false
			case.free()
	OS.remove_logger(errors)
	print("END")
	quit(int(failures > 0 or count == 0 or not errors.messages.is_empty()))
