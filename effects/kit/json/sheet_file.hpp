#pragma once

#include "effects/kit/assets/assets.hpp"
#include "gfx/base/rect.hpp"

// Reads the JSON of a sprite sheet, as TexturePacker, Aseprite and Arclight write it.
namespace arclight {

/// One frame, as it lies in a sheet's picture.
struct SheetFrame {
    std::string name;
    std::string picture;  ///< The picture's name, as a preset would give it.
    bool premultiplied = false;
    glm::ivec2 corner{0};  ///< Of its texels in the picture.
    glm::ivec2 size{0};    ///< After trimming, and before any turn.
    bool turned = false;   ///< It lies in the picture a quarter turn clockwise.
    glm::ivec2 offset{0};  ///< Where its texels go in the untrimmed frame.
    glm::ivec2 whole{0};   ///< The size of the untrimmed frame.
    double seconds = 0;    ///< 0 if the sheet does not say.
};

/// Whether a file of that name is taken for a sheet's JSON.
bool isSheetName(std::string_view name);
/// Whether the text is a sheet's JSON, and not a preset's.
bool isSheetText(std::string_view text);

/// The frames of that animation, in order. With no `animation` they are all the frames. Throws AssetError.
std::vector<SheetFrame> readSheet(const std::string& name, const std::string& animation,
                                  const Assets& assets);

/// The further JSON files and the pictures that belong to a sheet. None if `name` is not a sheet that can be
/// read.
std::vector<std::string> filesOfSheet(const std::string& name, const Assets& assets);
/// The pictures that a file parameter stands for: a sheet's pages, itself, or none if it is of another type.
std::vector<std::string> picturesOf(const std::string& name, FileType type, const Assets& assets);

}  // namespace arclight
