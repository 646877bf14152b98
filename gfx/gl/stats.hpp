#pragma once

#include <cstddef>

namespace arclight::gl {

/// What a frame has asked of the GPU.
struct Stats {
    std::size_t drawCalls = 0;     ///< Draws of sprites and ribbons.
    std::size_t screenPasses = 0;  ///< All other draws. Each covers a rectangle, as bloom's do.
    std::size_t framebufferChanges = 0;
    std::size_t uploads = 0;  ///< Of vertices and pictures.
    std::size_t bytesUploaded = 0;
    std::size_t pixels = 0;  ///< The sum of the areas that its passes and clears were confined to.
    std::size_t sprites = 0;
    std::size_t segments = 0;

    void addUpload(std::size_t bytes) {
        ++uploads;
        bytesUploaded += bytes;
    }

    bool operator==(const Stats&) const = default;
};

}  // namespace arclight::gl
