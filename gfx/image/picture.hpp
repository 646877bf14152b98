#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/frame/texture_data.hpp"
#include "gfx/image/logo_formats.hpp"

namespace arclight {

/// A picture file, made ready to draw.
struct Picture {
    TextureDataPtr art;
    std::vector<std::string> warnings;  ///< What of the file it does not show.
};

/// Decodes a file at its own depth and turns it upright. Unless it is `data`, its colours are converted to
/// sRGB and premultiplied. `place` is the file's path, if it has one, from which an SVG's links start. Throws
/// InputError, also if it would take more than `mostBytes`.
Picture loadPicture(std::string_view file, bool data, std::uint64_t mostBytes,
                    const PictureLibraries* libraries, const std::filesystem::path& place = {});

struct ShownPicture {
    AnyImage pixels;
    std::vector<std::string> warnings;
};

/// The same for a file of pixels, whose alpha stays straight.
ShownPicture decodePicture(std::string_view file, bool data, std::uint64_t mostBytes,
                           const PictureLibraries* libraries);

/// Whether a game's library would refuse a file that this program reads.
bool needsConverting(std::string_view file, bool data, const PictureLibraries* libraries);
/// The file itself, or else a PNG that the library shows as this program shows the file. An SVG is made at
/// least `side` pixels long, and is kept inside it with its linked pictures, for programs that read those.
std::string convertForLibrary(std::string_view file, bool data, int side, const PictureLibraries* libraries,
                              const std::filesystem::path& place);

}  // namespace arclight
