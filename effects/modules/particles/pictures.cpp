#include "effects/modules/particles/pictures.hpp"

#include <algorithm>
#include <array>

#include "effects/kit/random.hpp"
#include "gfx/base/noise.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

/// Its head is on the right, and its tail thins and dims.
float streakAt(glm::vec2 point) {
    constexpr float kHead = 0.55f;
    point.y *= kStreakPadding;
    if (point.x > kHead) return softDot({(point.x - kHead) / (1 - kHead), point.y});
    const float fullness = (point.x + 1) / (1 + kHead);
    return softDot({0, point.y / (0.45f + 0.55f * fullness)}) * std::pow(fullness, 0.7f);
}

/// Overlapping billows, the smaller ones further out.
struct Puff {
    Random seed;

    [[nodiscard]] float at(glm::vec2 point) const {
        Random random = seed;
        float density = 0;
        for (int i = 0; i < 24; ++i) {
            const float out = 0.62f * std::sqrt((static_cast<float>(i) + 0.5f) / 24);
            const glm::vec2 centre =
                heading(static_cast<float>(i) * kGoldenAngle + random.signedUnit()) * out;
            const float billow =
                softDot((point - centre) / ((0.95f - out) * (0.55f + 0.45f * random.unit())));
            density += billow * billow * (0.1f + 0.45f * random.unit());
        }
        return 1 - std::exp(-density);
    }
};

/// A crooked line from left to right with two forks, all of which thin to their tips.
class TinyArc {
public:
    explicit TinyArc(Random random) {
        grow({-0.85f, 0}, 0, 20, 1, random);
        for (const float side : {-1.0f, 1.0f}) {
            const Leg root = legs_[3 + static_cast<std::size_t>(random.unit() * 8)];
            grow(root.from, side * (0.5f + 0.3f * random.unit()), 8, 0.55f * root.strength, random);
        }
    }

    [[nodiscard]] float at(glm::vec2 point) const {
        float light = 0;
        for (const Leg& leg : legs_) {
            const glm::vec2 offset = point - leg.from;
            if (std::max(std::abs(offset.x), std::abs(offset.y)) > 2 * kLeg) continue;
            const float along = std::clamp(glm::dot(offset, leg.way), 0.0f, kLeg);
            light = std::max(
                light, leg.strength * softDot((offset - leg.way * along) / (0.028f + 0.026f * leg.strength)));
        }
        return light;
    }

private:
    static constexpr float kLeg = 0.09f;

    struct Leg {
        glm::vec2 from;
        glm::vec2 way;
        float strength;
    };

    void grow(glm::vec2 from, float angle, int count, float strength, Random& random) {
        float turn = 0;
        for (int i = 0; i < count; ++i) {
            // It is drawn back towards the middle, so that it stays in its cell.
            turn = 0.35f * turn + 0.95f * random.signedUnit() - 0.6f * from.y;
            const float left = 1 - static_cast<float>(i) / static_cast<float>(count);
            const float swell = legs_.size() < 3 ? 0.3f * static_cast<float>(legs_.size() + 1) : 1;
            legs_.push_back({from, heading(angle + turn), strength * left * swell});
            from += legs_.back().way * kLeg;
        }
    }

    std::vector<Leg> legs_;
};

/// A ball of lumps, each of which catches the light by itself. It gives a brightness and an opacity.
class Billow {
public:
    explicit Billow(Random random) : seed_(static_cast<std::uint32_t>(random.bits())) {
        for (std::size_t i = 0; i < lumps_.size(); ++i) {
            const float out = std::sqrt((static_cast<float>(i) + 0.3f) / static_cast<float>(lumps_.size()));
            const glm::vec2 centre =
                heading(static_cast<float>(i) * kGoldenAngle + 0.7f * random.signedUnit()) * (0.62f * out);
            lumps_[i] = {centre, 0.42f * std::sqrt(1.02f - out * out),
                         (0.4f - 0.2f * out) * (0.65f + 0.5f * random.unit())};
        }
    }

    [[nodiscard]] glm::vec2 at(glm::vec2 point) const {
        const glm::vec3 light = glm::normalize(glm::vec3(0.85f, 0, 0.5f));
        point += 0.075f * glm::vec2(valueNoise(point * 8.0f, seed_) - 0.5f,
                                    valueNoise(point * 8.0f, seed_ + 1) - 0.5f);
        // The nearest lump decides, but softly, so that the creases between them are not cut.
        glm::vec3 normal(0);
        float density = 0;
        for (const glm::vec4& lump : lumps_) {
            const glm::vec2 offset = (point - glm::vec2(lump)) / lump.w;
            const float inside = 1 - glm::dot(offset, offset);
            if (inside <= 0) continue;
            const float rise = std::sqrt(inside);
            normal += glm::vec3(offset, rise) * (inside * std::exp(14 * (lump.z + lump.w * rise)));
            density += inside * inside;
        }
        if (density < 1e-6f) return {0, 0};
        const float facing = 0.6f * glm::dot(glm::normalize(normal), light) + 0.5f * point.x;
        return {glm::smoothstep(-0.45f, 0.85f, facing), 1 - std::exp(-3.2f * density)};
    }

private:
    std::uint32_t seed_;
    std::array<glm::vec4, 22> lumps_{};  ///< Each has a centre, a height and a radius.
};

/// A flat sliver of four corners. Its point is on the right.
class Shard {
public:
    explicit Shard(Random random) {
        const float tail = -0.55f - 0.38f * random.unit();
        corners_[0] = {0.94f, 0.1f * random.signedUnit()};
        corners_[2] = {tail, 0.15f * random.signedUnit()};
        for (const auto& [corner, side] : {std::pair(1U, 1.0f), {3U, -1.0f}}) {
            const float along = glm::mix(tail + 0.08f, 0.1f, random.unit());
            corners_[corner] = {along, side * (0.13f + 0.2f * random.unit())};
        }
    }

    [[nodiscard]] float at(glm::vec2 point) const {
        const auto inside = [&](std::size_t from, std::size_t to) {
            constexpr float kTexelsPerUnit = 48;
            const glm::vec2 normal = perpendicular(directionOf(corners_[to] - corners_[from]));
            return std::clamp(glm::dot(point - corners_[from], normal) * kTexelsPerUnit + 0.5f, 0.0f, 1.0f);
        };
        return std::min({inside(0, 1), inside(1, 2), inside(2, 3), inside(3, 0)});
    }

private:
    std::array<glm::vec2, 4> corners_{};
};

/// One flame when it has `spent` that part of its life. It starts as a drop whose tip sways. Rifts rise
/// through it and part it into tongues, until only wisps are left.
float flameAt(glm::vec2 point, float spent, std::uint32_t seed) {
    const float up = (point.x + 1) / 2;
    const float belly = 0.24f + 0.16f * spent;
    const float past = (up - belly) / (up < belly ? belly - 0.02f : 0.99f - belly);
    if (std::abs(past) >= 1) return 0;
    const float lens = 1 - past * past;
    const float half =
        0.8f * (past < 0 ? glm::mix(std::sqrt(lens), lens, spent) : 1 - past * past * (1.6f - 0.6f * past));

    const glm::vec2 eddy(4.2f * up - 3.4f * spent, 1.4f * point.y);
    const float lick = 0.68f * valueNoise(eddy, seed) + 0.32f * valueNoise(eddy * 2.3f, seed + 9) - 0.5f;
    const float sway = std::sin(10 * up - 9 * spent + 2.1f * static_cast<float>(seed));
    const float aside = point.y - std::min(0.15f + up + 0.5f * spent, 1.0f) * (0.2f * sway + 0.75f * lick);

    const float ridge =
        1 - 2 * std::abs(valueNoise({1.5f * up - 1.6f * spent, 2.9f * aside + 0.5f}, seed + 20) - 0.5f);
    const float fray = valueNoise({4.5f * up - 5 * spent, 7.5f * aside}, seed + 31);
    const float torn = (0.8f * ridge * ridge * ridge * ridge + 0.3f * fray) * (0.85f * up + 0.6f * spent);
    const float depth = half - std::abs(aside) - torn - 0.24f * spent * spent;
    return glm::smoothstep(0.0f, 0.1f, depth) * (0.8f + 0.2f * glm::smoothstep(0.05f, 0.3f, depth)) *
           (1 - glm::smoothstep(0.9f, 1.0f, std::abs(point.y)));
}

/// Calls `paint(cell, point)` for each texel of a grid of cells, with a point from (-1, -1) to (1, 1).
/// It is not inlined, as WebKitGTK 2.50 can lose the locals of a large function that makes many calls.
template <class Pixel, class Paint>
[[gnu::noinline]] Grid<Pixel> paintCells(glm::ivec2 grid, glm::ivec2 cell, Paint paint) {
    Grid<Pixel> all(grid * cell);
    for (int y = 0; y < all.size.y; ++y) {
        for (int x = 0; x < all.size.x; ++x) {
            const glm::vec2 point =
                (glm::vec2(x % cell.x, y % cell.y) + 0.5f) / glm::vec2(cell) * 2.0f - 1.0f;
            all.at(x, y) = paint(y / cell.y * grid.x + x / cell.x, point);
        }
    }
    return all;
}

template <class Shape>
auto paintVariations(int side) {
    std::vector<Shape> shapes;
    shapes.reserve(std::size_t{kVariationColumns} * kVariationColumns);
    for (int i = 0; i < kVariationColumns * kVariationColumns; ++i)
        shapes.push_back(Shape{Random().fork(i % kVariationColumns).fork(i / kVariationColumns)});
    return paintCells<decltype(shapes.front().at({}))>(
        glm::ivec2(kVariationColumns), glm::ivec2(side),
        [&](int cell, glm::vec2 point) { return shapes[static_cast<std::size_t>(cell)].at(point); });
}

/// Turns brightnesses and opacities into grey art, whose darkest is `depth` short of white. It is not
/// inlined, for the same reason as paintCells.
[[gnu::noinline]] TextureDataPtr greyArtOf(const Grid<glm::vec2>& shaded, float depth) {
    Image image(shaded.size);
    std::ranges::transform(shaded.pixels, image.pixels.begin(), [&](glm::vec2 texel) {
        return Rgba8(glm::vec4(glm::vec3(1 - depth * (1 - texel.x)), 1) * (texel.y * 255) + 0.5f);
    });
    return TextureData::fromGenerated(std::move(image));
}

}  // namespace

const TextureDataPtr& streakPicture() {
    static const TextureDataPtr kArt = TextureData::fromMask(paintMask({64, 16 * kStreakPadding}, streakAt));
    return kArt;
}

const TextureDataPtr& puffPictures() {
    static const TextureDataPtr kArt = TextureData::fromMask(paintVariations<Puff>(64));
    return kArt;
}

const TextureDataPtr& arcPictures() {
    static const TextureDataPtr kArt = TextureData::fromMask(paintVariations<TinyArc>(128));
    return kArt;
}

const TextureDataPtr& flamePictures() {
    static const TextureDataPtr kArt =
        TextureData::fromMask(paintCells<float>(kFlameGrid, kFlameCell, [](int cell, glm::vec2 point) {
            return flameAt(point, (static_cast<float>(cell % kFlameFrames) + 0.5f) / kFlameFrames,
                           static_cast<std::uint32_t>(cell / kFlameFrames));
        }));
    return kArt;
}

const TextureDataPtr& shardPictures() {
    static const TextureDataPtr kArt = TextureData::fromMask(paintVariations<Shard>(96));
    return kArt;
}

TextureDataPtr billowPictures(float relief) {
    constexpr float kDeepestShade = 0.85f;
    static const Grid<glm::vec2> kShaded = paintVariations<Billow>(96);
    return greyArtOf(kShaded, kDeepestShade * relief);
}

}  // namespace arclight
