#pragma once

#include "effects/kit/json/json_text.hpp"
#include "effects/scene/path.hpp"

// `--set` changes a preset's JSON, so that the reader checks the new value as it would a file's.
namespace arclight {

/// The scene as JSON, with every value written out, and without its packed files.
Json jsonOf(Scene scene);

/// Parses the value of a `--set`. Only a JSON list, object or quoted string is parsed; all else stays text.
/// The reader accepts "80" for a number, and this way a label can be set to 80 too.
Json parseOverrideValue(const std::string& text);

/// Puts a value into `preset`, which is the JSON of `scene`, and removes any binding at that path.
void applyOverride(Json& preset, const Scene& scene, const Path& path, const std::string& value);

}  // namespace arclight
