#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/frame/texture_data.hpp"
#include "gfx/image/picture_libraries.hpp"

namespace arclight {

/// A picture file, made ready to draw.
struct Picture {
    TextureDataPtr art;
    /// Messages about anything in the file that is not shown as intended.
    std::vector<std::string> warnings;
};

/// Decodes a file at its own bit depth and turns it upright. Colours are converted to sRGB and premultiplied,
/// unless `data` says that the pixels are values such as normals. `place` is the file's path, if it has one,
/// and an SVG's links are relative to it. Throws InputError if the file cannot be read, or its pixels would
/// take more than `mostBytes`.
Picture loadPicture(std::string_view file, bool data, std::uint64_t mostBytes,
                    const PictureLibraries* libraries, const std::filesystem::path& place = {});

/// A decoded, upright picture with straight alpha.
struct ShownPicture {
    AnyImage pixels;
    std::vector<std::string> warnings;
};

/// Like loadPicture, but does not read SVG, and leaves alpha straight.
ShownPicture decodePicture(std::string_view file, bool data, std::uint64_t mostBytes,
                           const PictureLibraries* libraries);

/// Whether a game's library would refuse a file that the editor and the commands can read.
bool needsConverting(std::string_view file, bool data, const PictureLibraries* libraries);
/// Returns the file unchanged if a game's library can read it, and otherwise a PNG that looks the same. An
/// SVG is rasterised with its longer side at least `side` pixels, or 4096 if that is less. Its source and
/// linked pictures are kept in the PNG's private chunk, for the builds that read SVG.
std::string convertForLibrary(std::string_view file, bool data, int side, const PictureLibraries* libraries,
                              const std::filesystem::path& place);

}  // namespace arclight
