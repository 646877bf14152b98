#include "gfx/render/surface.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "gfx/base/error.hpp"

namespace arclight {

Rect letterbox(glm::vec2 canvas, glm::ivec2 size) {
    const glm::vec2 room = glm::vec2(size) / canvas;
    const glm::ivec2 content(glm::max(glm::round(canvas * std::min(room.x, room.y)), 1.0f));
    const glm::ivec2 margin = (size - content) / 2;
    return {margin, margin + content};
}

gl::Format requireTargetMemory(glm::ivec2 size, std::size_t trails) {
    // For each pixel: five half-float buffers, an 8-bit one, and the bloom's levels.
    constexpr double kFixedBytes = 5 * 8 + 4 + 16.0 / 3;
    constexpr double kGibibyte = 1U << 30U;
    const auto bytesWith = [&](std::size_t buffers, gl::Format format) {
        return (kFixedBytes + static_cast<double>(buffers * gl::bytesPerPixel(format))) * size.x * size.y;
    };
    // Full floats need a spare of their own, and half the budget leaves them room to scroll.
    if (bytesWith(trails + 1, gl::finestFormat()) <= limits::kTargetBytes / 2.0) return gl::finestFormat();
    const double bytes = bytesWith(trails, gl::Format::Rgba16F);
    if (bytes <= static_cast<double>(limits::kTargetBytes)) return gl::Format::Rgba16F;
    throw InputError(
        fmt::format("{} layers with trails need {:.1f} GiB of video memory at {}x{}, and the limit is {} "
                    "GiB; lower the size, "
                    "or use fewer trails",
                    trails, bytes / kGibibyte, size.x, size.y, limits::kTargetBytes >> 30U));
}

Surface::Surface(glm::vec2 canvas, glm::ivec2 size, Encoding encoding, int supersample)
    : encoding_(encoding),
      supersample_(supersample),
      content_{letterbox(canvas, size).min * supersample, letterbox(canvas, size).max * supersample},
      picture_(size * supersample, encoding == Encoding::Display ? gl::Format::Rgba8 : gl::Format::Rgba16F) {}

std::span<const HeldTrail> Surface::heldTrails() {
    const auto list = [&](const std::optional<Trail>& trail) {
        if (trail) held_.push_back(trail->held());
    };
    held_.clear();
    std::ranges::for_each(trails_, list);
    if (field_) std::ranges::for_each(field_->trails(), list);
    return held_;
}

}  // namespace arclight
