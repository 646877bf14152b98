#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gfx/base/image.hpp"

// Decodes the picture formats that stb reads, and encodes PNG. A game's library includes all of this.
namespace arclight {

struct ImageHeader {
    glm::ivec2 size{0};        ///< 0 if the header cannot be read.
    bool deep = false;         ///< It has 16 bits a channel.
    bool rightToLeft = false;  ///< The decoder gives its rows mirrored.
};

/// Throws InputError if a side is longer than limits::kImageSide.
ImageHeader readImageHeader(std::string_view bytes);
bool isAnimatedGif(std::string_view bytes);

/// Decodes a PNG, JPEG, BMP, TGA or GIF file to straight RGBA, as it is stored. Throws InputError.
Image decodeImage(std::string_view bytes);
DeepImage decodeDeepImage(std::string_view bytes);

/// Throws InputError if a side is longer than limits::kImageSide.
void requireModestSize(glm::ivec2 size);

/// Decompresses zlib data. Returns nothing if the data is damaged, or the result would pass `mostBytes`.
std::optional<std::string> inflated(std::string_view bytes, std::size_t mostBytes);

std::string encodePng(const Image& image);
std::string encodePng(const DeepImage& image);

/// Adds Arclight's private chunk to a PNG. Other programs ignore the chunk.
std::string withOwnChunk(std::string png, std::string_view data);
/// The data in a PNG's private chunk. Empty if there is no such chunk.
std::string_view ownChunkOf(std::string_view file);

}  // namespace arclight
