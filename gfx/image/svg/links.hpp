#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gfx/base/limits.hpp"
#include "gfx/image/logo_formats.hpp"

namespace arclight::svg {

/// What an SVG shares with those inside it.
struct Nesting {
    std::uint64_t bytesLeft = limits::kAssetBytes;  ///< For their pictures, both as files and decoded.
    int depth = 0;
    std::vector<std::string> warnings;
};

/// As prepareSvg.
std::string prepared(std::string_view file, const std::filesystem::path& place, Nesting& nesting);

struct EmbeddedPicture {
    std::string uri;  ///< A PNG or a JPEG that shows rightly as it is stored.
    glm::dvec2 size;
};

/// The picture that an <image> links to or holds, in the SVG at `place`. Throws InputError.
EmbeddedPicture embeddedPicture(std::string_view link, const std::filesystem::path& place, Nesting& nesting);

}  // namespace arclight::svg
