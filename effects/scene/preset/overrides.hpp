#pragma once

#include "effects/scene/path.hpp"
#include "effects/scene/preset/json_text.hpp"

// `--set` changes a preset's JSON, so that the reader checks the new value as it would a file's.
namespace arclight {

/// The scene with every value written out, and without its packed files.
Json jsonOf(Scene scene);

/// Numbers and switches stay text, as the reader takes "80" for 80. So a label may be set to 80 too.
Json parseOverrideValue(const std::string& text);

/// Puts a value into `preset`, which is the JSON of `scene`. It takes the place of any binding at that path.
void applyOverride(Json& preset, const Scene& scene, const Path& path, const std::string& value);

}  // namespace arclight
