#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gfx/base/limits.hpp"
#include "gfx/image/picture_libraries.hpp"

// Embeds the pictures that an SVG links to or holds, so that the library that draws it never opens a file.
namespace arclight::svg {

/// State that an SVG shares with the SVGs nested inside it.
struct Nesting {
    /// The budget that is left for their pictures. Both file sizes and decoded sizes count against it.
    std::uint64_t bytesLeft = limits::kAssetBytes;
    int depth = 0;
    std::vector<std::string> warnings;
};

/// Does the work of prepareSvg, for the outermost SVG or a nested one.
PreparedSvg prepared(std::string_view file, const std::filesystem::path& place, Nesting& nesting);

struct EmbeddedPicture {
    std::string uri;  ///< A data URI of a PNG or JPEG that needs no turning or colour conversion.
    glm::dvec2 size;
};

/// The picture that an <image> links to or holds, in the SVG at `place`. Throws InputError.
EmbeddedPicture embeddedPicture(std::string_view link, const std::filesystem::path& place, Nesting& nesting);

}  // namespace arclight::svg
