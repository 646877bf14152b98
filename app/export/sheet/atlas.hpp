#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "effects/scene/export_settings.hpp"
#include "gfx/base/rect.hpp"

namespace arclight {

/// The value of "meta.app" that marks an atlas's JSON as written by Arclight.
constexpr const char* kAtlasApp = "Arclight";

/// Describes a sprite sheet: its pages, and where each frame lies on them.
struct Atlas {
    /// One picture of the sheet, and its JSON file.
    struct Page {
        std::string image;  ///< File names, with no folder.
        std::string json;
        glm::ivec2 size{0};
    };
    /// Where one frame is stored.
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
    std::optional<glm::dvec2> pivot;  ///< As a fraction of the untrimmed frame's size.
    std::vector<Page> pages;
    std::vector<Cell> cells;
};

/// The files of page `index`, from 0, of the sheet that is written to `image`.
Atlas::Page pageOf(const std::filesystem::path& image, std::size_t index);

/// One page's JSON, in TexturePacker's hash format. The first page's JSON also lists the whole animation, and
/// names the other pages.
std::string texturePackerJson(const Atlas& atlas, std::size_t page);

}  // namespace arclight
