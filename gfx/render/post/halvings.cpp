#include "gfx/render/post/halvings.hpp"

#include <algorithm>
#include <array>

namespace arclight {
namespace {

int halved(int size, std::size_t times) {
    return ((size - 1) >> times) + 1;
}

/// How much one pixel takes from each of the source's texels, along one axis.
class Footprint {
public:
    Footprint(const Halvings& halvings, int axis, std::size_t kind)
        : sourceSize_(halvings.sourceSize[axis]), shrink_(halvings.shrink()) {
        const int last = halved(sourceSize_, halvings.count) - 1;
        const int pixel = std::clamp(std::array{0, 1, last - 1, last}[kind], 0, last);
        first_ = (pixel - 1) * shrink_ + 1;
        spread(pixel, halvings.count, 1);
    }

    /// A tap's offset from the pixel's centre, and its weight.
    [[nodiscard]] glm::vec2 tap(std::size_t index) const {
        const float second = weights_[2 * index + 1];
        const float both = weights_[2 * index] + second;
        const float place = static_cast<float>(2 * index) + (both > 0 ? second / both : 0);
        return {place - 1.5f * static_cast<float>(shrink_ - 1), both};
    }

private:
    /// Hands the weight of a texel at that level down to those that it is made from. The source is level 0.
    void spread(int texel, std::size_t level, float weight) {
        if (level == 0) {
            weights_[static_cast<std::size_t>(texel - first_)] += weight;
            return;
        }
        const int last = halved(sourceSize_, level - 1) - 1;
        for (const auto& [offset, eighths] : {std::pair(-1, 1.0f), {0, 3.0f}, {1, 3.0f}, {2, 1.0f}})
            spread(std::clamp(2 * texel + offset, 0, last), level - 1, weight * eighths / 8);
    }

    int sourceSize_;
    int shrink_;
    int first_;  ///< The texel that the first weight is for.
    std::array<float, 2 * Halvings{{}, Halvings::kMost}.taps()> weights_{};
};

}  // namespace

void Halvings::write(std::span<glm::uvec4> out) const {
    for (std::size_t kind = 0; kind < kKinds; ++kind) {
        const Footprint across(*this, 0, kind);
        const Footprint down(*this, 1, kind);
        for (std::size_t i = 0; i < taps(); ++i) out[kind * taps() + i] = texelOf(across.tap(i), down.tap(i));
    }
}

}  // namespace arclight
