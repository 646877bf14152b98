#include "gfx/render/fill_budget.hpp"

#include <fmt/format.h>

#include "gfx/base/error.hpp"
#include "gfx/tessellate/coverage.hpp"

namespace arclight {
namespace {

/// Whoever asks for a larger picture expects it to take longer, so it counts as one of this many pixels.
constexpr double kMostCountedPixels = 1920 * 1080;

std::size_t passCountOf(std::span<const ShaderCall> calls) {
    std::size_t count = 0;
    for (const ShaderCall& call : calls) count += call.shader->passes.size();
    return count;
}

}  // namespace

FillBudget::FillBudget(const Frame& frame, glm::ivec2 size) {
    const double area = double{frame.canvas.x} * frame.canvas.y;
    stepsPerArea_ = std::min(static_cast<double>(size.x) * size.y, kMostCountedPixels) / area;
    std::size_t passes = passCountOf(frame.filters);
    for (const LayerFrame& layer : frame.layers) {
        spend(layer.list, frame.canvas);
        passes += passCountOf(layer.filters) + passCountOf(layer.list.shaders()) + (layer.mask ? 2 : 0);
    }
    spend(static_cast<double>(passes) * area);
}

void FillBudget::spend(const DrawList& list, glm::vec2 canvas) {
    if (stepsPerArea_ > 0) spend(areaCoveredBy(list, canvas));
}

void FillBudget::spend(double area) {
    left_ -= area * stepsPerArea_;
    if (left_ >= 0) return;
    throw InputError(
        fmt::format("a frame passes the limit of {} million steps of work, as each pixel that is drawn over "
                    "counts as one; "
                    "make its particles, sprites and strokes smaller or fewer, or lower the size",
                    limits::kWorkSteps / 1'000'000));
}

}  // namespace arclight
