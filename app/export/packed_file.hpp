#pragma once

#include "app/export/notice.hpp"
#include "app/export/pack.hpp"
#include "effects/player/cost_survey.hpp"

// Makes the text of a packed preset. One that ends in .arclight is a live effect: it is packed for the core
// library, and Godot's add-on plays it.
namespace arclight {

/// One line for each layer that loses something as a mesh, such as "sky: its clouds".
std::vector<std::string> meshLosses(const CostSurvey& survey);

struct PackedText {
    std::string text;
    std::set<std::filesystem::path> taken;  ///< As in PackedScene.
    Notices notices;
};

/// What to write to `file`. Throws InputError if that is no preset's name, or the scene cannot be packed.
PackedText packedTextFor(const Scene& scene, const std::filesystem::path& file, bool forCore = false);

}  // namespace arclight
