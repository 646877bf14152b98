#pragma once

#include <cstddef>

namespace arclight::bench {

/// What the library has asked of GL. It is counted outside the library, so any release can be measured.
struct GlCounts {
    std::size_t draws = 0;
    std::size_t framebufferChanges = 0;
    std::size_t uploads = 0;
    std::size_t bytesUploaded = 0;
    std::size_t queries = 0;
    std::size_t calls = 0;  ///< Of any function.
};

inline GlCounts glCounts;

/// A loader for arclight_renderer_create, whose functions add to `glCounts`.
void* countingLoader(const char* name);

}  // namespace arclight::bench
