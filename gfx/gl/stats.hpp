#pragma once

#include <cstddef>

namespace arclight::gl {

/// What a frame has asked of the GPU.
struct Stats {
    std::size_t drawCalls = 0;     ///< Draws of sprites and ribbons.
    std::size_t screenPasses = 0;  ///< All other draws. Each covers a rectangle, as bloom's do.
    std::size_t framebufferChanges = 0;
    std::size_t uploads = 0;  ///< Uploads of vertices and pictures.
    std::size_t bytesUploaded = 0;
    std::size_t pixels = 0;  ///< The total area of the scissor rectangles of all passes and clears.
    std::size_t sprites = 0;
    std::size_t segments = 0;

    void addUpload(std::size_t bytes) {
        ++uploads;
        bytesUploaded += bytes;
    }

    bool operator==(const Stats&) const = default;
};

}  // namespace arclight::gl
