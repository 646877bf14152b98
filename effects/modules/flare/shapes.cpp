#include "effects/modules/flare/shapes.hpp"

#include <map>
#include <mutex>

#include <glm/common.hpp>

#include "effects/kit/random.hpp"
#include "gfx/base/plane_math.hpp"

// Each shape gives the value that a paint program would store, at a point within the unit circle.
namespace arclight {
namespace {

float gaussian(float x, float width) {
    return std::exp(-x * x / (width * width));
}

/// Brings any shape to nothing, flat, at the rim.
float window(float radius) {
    const float inside = std::max(1 - radius * radius, 0.0f);
    return inside * inside;
}

/// Fine rays, 0 to 1. They repeat every half turn, as diffraction does, which keeps a shape centred.
float rays(glm::vec2 point, std::uint64_t seed) {
    const float halfTurns = std::atan2(point.y, point.x) / kPi + 1;
    const auto octave = [&](std::int64_t count) {
        return Random(seed).fork(count).wave(halfTurns * static_cast<float>(count), count) / 2 + 0.5f;
    };
    return octave(19) * (0.4f + 0.6f * octave(61));
}

float burst(glm::vec2 point) {
    const float radius = glm::length(point);
    return (0.9f * gaussian(radius, 0.2f) + (0.45f + 0.55f * rays(point, 1)) * std::exp(-2.2f * radius)) *
           window(radius);
}

float star(glm::vec2 point) {
    const float radius = glm::length(point);
    float spikes = 0;
    for (int i = 0; i < 4; ++i) {
        const float across = glm::dot(point, heading(static_cast<float>(i) * kPi / 4));
        spikes += gaussian(across, 0.006f + 0.014f * (1 - radius)) *
                  std::exp(i % 2 == 0 ? -1.2f * radius : -3.5f * radius);
    }
    const float glare = 0.55f * std::exp(-4 * radius) + 0.6f * rays(point, 2) * std::exp(-2.8f * radius);
    return (2 * gaussian(radius, 0.09f) + glare + 0.7f * spikes) * window(radius);
}

float halo(glm::vec2 point) {
    const float radius = glm::length(point);
    return 0.7f * std::exp(-1.5f * radius * radius) * window(radius);
}

float ring(glm::vec2 point) {
    const float radius = glm::length(point);
    return (0.55f + 0.3f * rays(point, 3)) * gaussian(radius - 0.82f, radius < 0.82f ? 0.11f : 0.055f);
}

/// The image of an iris: nearly flat, brighter towards its slightly bowed blades.
float polygon(glm::vec2 point, int sides) {
    const float sector = 2 * kPi / static_cast<float>(sides);
    const float toBlade =
        std::cos(std::remainder(std::atan2(point.y, point.x), sector)) / std::cos(sector / 2);
    const float reach = glm::length(point) * std::lerp(toBlade, 1.0f, 0.2f);
    return (0.42f + 0.22f * std::pow(reach, 5.0f)) * (1 - glm::smoothstep(0.88f, 0.98f, reach));
}

float streak(glm::vec2 point) {
    const float along = std::abs(point.x);
    const float line = gaussian(point.y, 0.05f * (1.2f - along)) + 0.4f * std::exp(-7 * std::abs(point.y));
    return line * std::exp(-1.6f * along) * window(along) * window(point.y);
}

float valueOf(FlareShape shape, int sides, glm::vec2 point) {
    switch (shape) {
        case FlareShape::Star: return star(point);
        case FlareShape::Burst: return burst(point);
        case FlareShape::Halo: return halo(point);
        case FlareShape::Ring: return ring(point);
        case FlareShape::Polygon: return polygon(point, sides);
        case FlareShape::Streak: return streak(point);
        case FlareShape::Image: break;
    }
    return 0;
}

}  // namespace

TextureDataPtr flareArt(FlareShape shape, int sides) {
    static std::mutex mutex;
    static std::map<std::pair<FlareShape, int>, TextureDataPtr> painted;
    const std::scoped_lock lock(mutex);
    TextureDataPtr& art = painted[{shape, shape == FlareShape::Polygon ? sides : 0}];
    if (!art)
        art = TextureData::fromMask(
            paintMask({512, 512}, [&](glm::vec2 point) { return valueOf(shape, sides, point); }));
    return art;
}

}  // namespace arclight
