#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gfx/base/image.hpp"

namespace arclight {

struct ImageHeader {
    glm::ivec2 size{0};        ///< 0 if it cannot be read.
    bool deep = false;         ///< It has 16 bits a channel.
    bool rightToLeft = false;  ///< The decoder gives its rows mirrored.
};

/// Throws InputError past the limit on a side.
ImageHeader readImageHeader(std::string_view bytes);
bool isAnimatedGif(std::string_view bytes);

/// Decodes a PNG, JPEG, BMP, TGA or GIF file to straight RGBA, as it is stored. Throws InputError.
Image decodeImage(std::string_view bytes);
DeepImage decodeDeepImage(std::string_view bytes);

/// Throws InputError past the limit on a side.
void requireModestSize(glm::ivec2 size);

/// From zlib's format. Nothing if it is damaged, or would pass `mostBytes`.
std::optional<std::string> inflated(std::string_view bytes, std::size_t mostBytes);

std::string encodePng(const Image& image);
std::string encodePng(const DeepImage& image);

/// A PNG may carry one chunk of Arclight's own, which other programs pass over.
std::string withOwnChunk(std::string png, std::string_view data);
/// Empty if it has none.
std::string_view ownChunkOf(std::string_view file);

}  // namespace arclight
