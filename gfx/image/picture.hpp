#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gfx/draw/texture_data.hpp"

namespace arclight {

/// A picture file, made ready to draw.
struct Picture {
    TextureDataPtr art;
    std::vector<std::string> warnings;  ///< What of the file it does not show.
};

/// Decodes a file at its own depth and turns it upright. Unless it is `data`, its colours are converted to
/// sRGB and premultiplied. Throws InputError, also if it would take more than `mostBytes`.
Picture loadPicture(std::string_view file, bool data, std::uint64_t mostBytes);

/// Whether a game's library would refuse the file, or show it otherwise.
bool needsConverting(std::string_view file, bool data);
/// A PNG that the library shows as this program shows the file. An SVG is made at least `side` pixels long,
/// and is kept inside it for programs that read those.
std::string convertForLibrary(std::string_view file, bool data, int side);

}  // namespace arclight
