#pragma once

#include <cstddef>

namespace arclight::gl {

/// The work that went into a frame.
struct Stats {
    std::size_t drawCalls = 0;     ///< For sprites and ribbons.
    std::size_t screenPasses = 0;  ///< Further draw calls, for trails, bloom and tone mapping.
    std::size_t sprites = 0;
    std::size_t segments = 0;
    std::size_t bytesUploaded = 0;  ///< Of sprites and ribbons.

    bool operator==(const Stats&) const = default;
};

}  // namespace arclight::gl
