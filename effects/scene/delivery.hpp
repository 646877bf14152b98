#pragma once

#include "effects/scene/export_settings.hpp"

// What a preset is delivered as: its colourways, and its list of files.

namespace arclight {

/// Replaces one value of a preset as it is read. `value` is JSON, or bare text.
struct Override {
    std::string path;
    std::string value;

    bool operator==(const Override&) const = default;
};

/// A named variation of a preset, such as another colour. Its paths are looked up only when it is used.
struct Skin {
    std::string name;
    /// Each value is JSON. They are sorted by path, so a block is replaced before any value inside it.
    std::vector<Override> changes;

    bool operator==(const Skin&) const = default;
};

/// One entry of a preset's `outputs`.
struct Deliverable {
    std::string file;  ///< Below the delivery's folder. It may hold kSkinField.
    ExportSettings settings;
    UnknownKeys unknown;

    bool operator==(const Deliverable&) const = default;
};

/// In an output's name, this stands for the name of each skin.
constexpr std::string_view kSkinField = "{skin}";

constexpr std::size_t kMostSkins = 64;
constexpr std::size_t kMostSkinChanges = 256;
constexpr std::size_t kMostOutputs = 64;

}  // namespace arclight
