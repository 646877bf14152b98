#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "effects/scene/export_settings.hpp"
#include "gfx/base/rect.hpp"

namespace arclight {

/// Marks an atlas's JSON as ours.
constexpr const char* kAtlasApp = "Arclight";

/// Where a sprite sheet's frames lie.
struct Atlas {
    struct Page {
        std::string image;  ///< File names, with no folder.
        std::string json;
        glm::ivec2 size{0};
    };
    struct Cell {
        std::size_t page = 0;
        glm::ivec2 position{0};
        Rect source;  ///< The part of the frame that was kept.
    };

    std::string name;
    std::string keyPrefix;
    glm::ivec2 frameSize{0};
    double fps = 0;
    bool loops = false;
    bool premultiplied = false;
    int columns = 0;                  ///< Above 0 if the cells are one even grid.
    std::optional<glm::dvec2> pivot;  ///< In parts of the untrimmed frame.
    std::vector<Page> pages;
    std::vector<Cell> cells;
};

/// The files of page `index`, from 0, of the sheet that is written to `image`.
Atlas::Page pageOf(const std::filesystem::path& image, std::size_t index);

/// One page in TexturePacker's hash form. The first lists the whole animation, and the other pages.
std::string texturePackerJson(const Atlas& atlas, std::size_t page);

std::string godotSpriteFrames(const Atlas& atlas, GodotVersion version);

}  // namespace arclight
