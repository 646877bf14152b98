// A stroke's halo against the blur of its line, worked out here pixel by pixel.
#include "effects/kit/random.hpp"
#include "gfx/base/plane_math.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"

namespace arclight::test {
namespace {

constexpr int kHaloSide = 256;

struct ThickStroke {
    float thickness = 0;
    std::vector<StrokePoint> points;
};

/// From a stub to most of the picture long, and from straight to a hook that closes on itself.
ThickStroke thickStroke(Random random) {
    constexpr int kLegs = 60;
    ThickStroke stroke{6 + 18 * random.unit()};
    const float length = 20 + 240 * random.unit();
    const float bend = 2 * kPi * random.signedUnit();
    const float hookFrom = 0.8f * random.unit();
    const std::size_t taper = random.index(3);
    float angle = kPi * random.signedUnit();
    glm::vec2 position = glm::vec2(kHaloSide) / 2.0f - heading(angle) * (length / 3);
    for (int i = 0; i <= kLegs; ++i) {
        const float along = static_cast<float>(i) / kLegs;
        const float share = taper == 0 ? 1 : taper == 1 ? 1 - along : std::max(std::sin(kPi * along), 0.0f);
        stroke.points.push_back({position, stroke.thickness * share});
        if (along > hookFrom) angle += bend / ((1 - hookFrom) * kLegs);
        position += heading(angle) * (length / kLegs);
    }
    return stroke;
}

/// Two halos, as docs/architecture.md gives them.
float blurAt(const ThickStroke& stroke, glm::vec2 pixel) {
    constexpr float kLineIntegral = 5 * kPi / 16;
    float light = 0;
    for (std::size_t i = 1; i < stroke.points.size(); ++i) {
        const StrokePoint middle = between(stroke.points[i - 1], stroke.points[i], 0.5f);
        const float length = glm::distance(stroke.points[i - 1].position, stroke.points[i].position);
        const float share = std::sqrt(middle.width / stroke.thickness);
        for (const auto& [widths, gain] : {std::pair(8.0f, 0.11f), {2.8f, 0.5f}}) {
            const float radius = widths * stroke.thickness * share;
            const float away = glm::distance(pixel, middle.position) / radius;
            if (away < 1)
                light += gain * share * length / radius * std::pow(1 - away * away, 2.5f) / kLineIntegral;
        }
    }
    return light;
}

/// Beside a core, and most of all a thin one, even the exact blur falls by more than 10/255 in a pixel.
bool nearCore(const ThickStroke& stroke, glm::vec2 pixel) {
    return std::ranges::any_of(stroke.points, [&](const StrokePoint& point) {
        return glm::distance(pixel, point.position) < 1.4f * std::sqrt(point.width * stroke.thickness) + 8;
    });
}

float shownOf(float light) {
    const float mapped = 1 - std::exp(-std::max(light, 0.0f));
    return 255 * (mapped < 0.0031308f ? 12.92f * mapped : 1.055f * std::pow(mapped, 1 / 2.4f) - 0.055f);
}

HdrImage lightOf(const ThickStroke& stroke, StrokeBlend blend) {
    Frame frame{.canvas = glm::vec2(kHaloSide), .post = {.bloom = 0}};
    frame.layers.resize(1);
    frame.layers[0].blend = blend;
    std::ranges::copy(
        stroke.points,
        frame.layers[0].list.addStroke({.thickness = stroke.thickness}, stroke.points.size()).begin());
    return test::lightOf(frame);
}

TEST_CASE("the halo of a thick, short, tapered or hooked stroke has no step and no bead") {
    const StrokeBlend blend = GENERATE(StrokeBlend::Add, StrokeBlend::Max);
    for (std::uint64_t seed = 100; seed < 140; ++seed) {
        CAPTURE(seed, blend);
        const ThickStroke stroke = thickStroke(Random(seed));
        const HdrImage light = lightOf(stroke, blend);
        float step = 0;
        float offBlur = 0;
        for (int y = 1; y < kHaloSide; ++y) {
            for (int x = 1; x < kHaloSide; ++x) {
                const glm::vec2 pixel = glm::vec2(x, y) + 0.5f;
                const float here = shownOf(light.at(x, y).r);
                const float own = std::max(std::abs(here - shownOf(light.at(x - 1, y).r)),
                                           std::abs(here - shownOf(light.at(x, y - 1).r)));
                const bool compared = blend == StrokeBlend::Add && x % 4 == 0 && y % 4 == 0;
                if ((own <= step && !compared) || nearCore(stroke, pixel)) continue;
                step = std::max(step, own);
                // A bead is light that the blur does not have, and a gap is light that it has.
                if (compared) offBlur = std::max(offBlur, std::abs(here - shownOf(blurAt(stroke, pixel))));
            }
        }
        CHECK(step <= 10);
        CHECK(offBlur <= 16);
    }
}

}  // namespace
}  // namespace arclight::test
