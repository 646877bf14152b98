#pragma once

#include "app/export/pack.hpp"
#include "effects/player/cost_survey.hpp"

// A live effect is a preset that is packed for the core library, in a .arclight file. Godot's add-on plays
// it.
namespace arclight {

bool namesLiveEffect(const std::filesystem::path& file);

/// One line for each layer that loses something as a mesh, such as "sky: its clouds".
std::vector<std::string> meshLosses(const CostSurvey& survey);

struct LiveEffect {
    std::set<std::filesystem::path> taken;  ///< As in PackedScene.
    std::vector<std::string> notices;
};

/// Writes the file whole or not at all. `source` is the preset's own file, which must not be overwritten.
LiveEffect writeLiveEffect(const Scene& scene, const std::filesystem::path& file,
                           const std::filesystem::path& source);

}  // namespace arclight
