#include "effects/modules/particles/appearance.hpp"

#include "effects/kit/random.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

constexpr int kBuiltInColumns = 4;
/// Without empty rows beside it, a thin streak's mipmap is bright up to the quad's edge, which then aliases.
constexpr int kStreakPadding = 2;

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

/// A grid of variations.
template <class Shape>
TextureDataPtr paintCells(int side) {
    std::vector<Shape> shapes;
    shapes.reserve(std::size_t{kBuiltInColumns} * kBuiltInColumns);
    for (int i = 0; i < kBuiltInColumns * kBuiltInColumns; ++i)
        shapes.push_back(Shape{Random().fork(i % kBuiltInColumns).fork(i / kBuiltInColumns)});
    return TextureData::fromMask(paintMask(glm::ivec2(side * kBuiltInColumns), [&](glm::vec2 point) {
        const glm::vec2 place = (point + 1.0f) / 2.0f * float{kBuiltInColumns};
        const glm::uvec2 cell(place);
        return shapes[cell.y * kBuiltInColumns + cell.x].at(glm::fract(place) * 2.0f - 1.0f);
    }));
}

TextureDataPtr builtInPicture(Appearance::Kind kind) {
    if (kind == Appearance::Kind::Smoke) {
        static const TextureDataPtr kPuffs = paintCells<Puff>(64);
        return kPuffs;
    }
    if (kind == Appearance::Kind::Arc) {
        static const TextureDataPtr kArcs = paintCells<TinyArc>(128);
        return kArcs;
    }
    static const TextureDataPtr kStreak =
        TextureData::fromMask(paintMask({64, 16 * kStreakPadding}, streakAt));
    return kind == Appearance::Kind::Dot ? softDotArt() : kStreak;
}

Curve summed(const Curve& curve) {
    const Ramp<float> rate(curve);
    constexpr int kSteps = 64;
    Curve sums(kSteps + 1);
    double sum = 0;
    for (std::size_t i = 0; i < sums.size(); ++i) {
        if (i > 0) sum += rate.at((static_cast<float>(i) - 0.5f) / kSteps) / kSteps;
        sums[i].at = static_cast<double>(i) / kSteps;
        sums[i].value = sum;
    }
    return sums;
}

}  // namespace

Params<Appearance> appearanceParams() noexcept {
    using A = Appearance;
    return params(
        group("Look",
              choice("particle", &A::kind, {"dot", "streak", "smoke", "arc", "image"},
                     "A soft dot, a spark stretched by its speed, a puff, a tiny arc, or your own picture")
                  .main(),
              when("particle", {"image"},
                   params(
                       file("image", &A::image, FileType::Image, "A picture, or a flipbook in reading order"),
                       integer("columns", &A::columns, "Columns of frames in the flipbook")
                           .range(1, 255)
                           .slider(1, 16)
                           .fixed(),
                       integer("rows", &A::rows, "Rows of frames in the flipbook")
                           .range(1, 255)
                           .slider(1, 16)
                           .fixed(),
                       number("frame_rate", &A::frameRate,
                              "The flipbook's frames a second; 0 plays it once over each life")
                           .unit("/s")
                           .range(0, 1000)
                           .slider(0, 60))),
              mediumParam(&A::mode),
              number("size", &A::size, "Width of the largest particle")
                  .main()
                  .unit("px")
                  .range(0, 8192)
                  .slider(0, 120),
              number("size_jitter", &A::sizeJitter, "Shrinks each particle by up to this part").range(0, 1),
              number("stretch", &A::stretch, "A streak is as long as the way that it covers in this time")
                  .unit("s")
                  .range(0, 2)
                  .slider(0, 0.2)
                  .when("particle", {"streak"}),
              color("color", &A::color, "Colour of the particles' light or paint").main(),
              number("intensity", &A::intensity, "Brightness of the particles")
                  .main()
                  .range(0, 100)
                  .slider(0, 12)
                  .when("mode", {"light"}),
              number("flicker", &A::flicker, "Dims each by up to this part, afresh 30 times a second")
                  .range(0, 1),
              when("particle", {"smoke", "arc", "image"},
                   params(number("spin", &A::spin, "How fast the fastest particle turns, clockwise")
                              .unit("°/s")
                              .range(-1e5, 1e5)
                              .slider(-720, 720),
                          number("spin_jitter", &A::spinJitter,
                                 "Varies the spin: at 0.5 some stand still, and at 1 half turn the other way")
                              .range(0, 1),
                          number("angle_jitter", &A::angleJitter,
                                 "Turns each at birth by up to this part of a half turn")
                              .range(0, 1),
                          toggle("align", &A::align, "Its right side faces the way that it moves")))),
        group("Over life",
              ramp("size_over_life", &A::sizeOverLife, "Multiplies its size, from birth to death"),
              gradient("color_over_life", &A::colorOverLife, "Multiplies its colour, from birth to death"),
              ramp("opacity_over_life", &A::opacityOverLife, "Multiplies its opacity, from birth to death")
                  .range(0, 1),
              ramp("spin_over_life", &A::spinOverLife, "Multiplies its spin, from birth to death")
                  .unless("spin", 0.0)));
}

ParticleArt::ParticleArt(const Appearance& look, Assets& assets)
    : size(look.sizeOverLife),
      tint(Ramp<Color>(look.colorOverLife), Ramp<float>(look.opacityOverLife)),
      turned(summed(look.spinOverLife)),
      largest(size.greatest()) {
    using Kind = Appearance::Kind;
    picture = look.kind == Kind::Image ? assets.image(look.image) : builtInPicture(look.kind);
    if (look.kind == Kind::Streak) padding = kStreakPadding;
    if (look.kind == Kind::Smoke || look.kind == Kind::Arc)
        grid = {.columns = kBuiltInColumns, .rows = kBuiltInColumns};
    if (look.kind != Kind::Image || !picture) return;
    grid = {.columns = static_cast<std::uint8_t>(look.columns), .rows = static_cast<std::uint8_t>(look.rows)};
    const glm::vec2 cell = glm::vec2(picture->size()) / glm::vec2(look.columns, look.rows);
    aspect = cell.y / cell.x;
}

}  // namespace arclight
