#pragma once

#include <array>

#include "app/document/document.hpp"
#include "app/document/edits/value_ref.hpp"

// Ready-made content: layers for the Add menu, and presets for the gallery.
namespace arclight {

/// The ready-made layers of the Add menu. Each is in a group, whose name is its heading in the menu.
const Scene& starters();
/// Whether a layer of `starters()` stands in the Add menu, and is not a heading or a part of another.
bool isStarter(const Layer& layer);

/// A built-in preset that is one click away from the editor's first screen.
struct Sample {
    const char* label;
    const char* preset;
};

/// The editor opens on the first sample.
inline constexpr std::array kSamples{Sample{"Bolt", "sandbox"},   Sample{"Branch", "branch"},
                                     Sample{"Text", "text"},      Sample{"Moving", "moving"},
                                     Sample{"Smooth", "smooth"},  Sample{"Lens flare", "flare"},
                                     Sample{"Lantern", "lantern"}};

/// One preset in the gallery.
struct LibraryEntry {
    std::string name;
    std::string category;
    Scene scene;
    std::filesystem::path file;  ///< Empty for a built-in preset.
};

constexpr const char* kOwnPresetsCategory = "My presets";
constexpr const char* kOwnLayersCategory = "My layers";

/// Lists the user's own presets and layers, and then the built-in presets by category. `recent` files count
/// as the user's presets. A file that does not open is left out.
std::vector<LibraryEntry> readLibrary(std::span<const std::string> recent);

// These save to the user's library under an unused name, and return the file's path.
std::filesystem::path keepPreset(Scene scene, const std::string& name);
std::filesystem::path keepLayers(const Scene& scene, const LayerIds& ids);

/// Whether the document is the sample that the editor opens on, edited or not, and has never been saved.
inline bool isSample(const Document& document) {
    return document.path().empty() && document.name() == kSamples.front().preset;
}

}  // namespace arclight
