#pragma once

#include <array>

#include "app/document/document.hpp"
#include "app/document/edits/value_ref.hpp"

// What there is to start from: layers for the Add menu, and presets for the gallery.
namespace arclight {

/// Layers that look good as they are, each in a group that gives its heading.
const Scene& starters();

/// A built-in preset that is one click away from the editor's first screen.
struct Sample {
    const char* label;
    const char* preset;
};

/// The editor opens on the first.
inline constexpr std::array kSamples{Sample{"Bolt", "sandbox"},   Sample{"Branch", "branch"},
                                     Sample{"Text", "text"},      Sample{"Moving", "moving"},
                                     Sample{"Smooth", "smooth"},  Sample{"Lens flare", "flare"},
                                     Sample{"Lantern", "lantern"}};

struct LibraryEntry {
    std::string name;
    std::string category;
    Scene scene;
    std::filesystem::path file;  ///< Empty for a built-in preset.
};

constexpr const char* kOwnPresetsCategory = "My presets";
constexpr const char* kOwnLayersCategory = "My layers";

/// The user's own and then the built-in ones, category by category. `recent` files count as the user's
/// presets. A file that does not open is left out.
std::vector<LibraryEntry> readLibrary(std::span<const std::string> recent);

// These save under a name that is still free, and return the file.
std::filesystem::path keepPreset(Scene scene, const std::string& name);
std::filesystem::path keepLayers(const Scene& scene, const LayerIds& ids);

/// Whether the document is the editor's first screen, or what has become of that before any save.
inline bool isSample(const Document& document) {
    return document.path().empty() && document.name() == kSamples.front().preset;
}

}  // namespace arclight
