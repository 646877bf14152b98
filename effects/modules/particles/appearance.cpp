#include "effects/modules/particles/appearance.hpp"

#include "effects/modules/particles/flame.hpp"
#include "effects/modules/particles/pictures.hpp"

namespace arclight {
namespace {

TextureDataPtr builtInPicture(const Appearance& look) {
    switch (look.kind) {
        case Appearance::Kind::Streak: return streakPicture();
        case Appearance::Kind::Smoke: return look.relief > 0 ? billowPictures(look.relief) : puffPictures();
        case Appearance::Kind::Arc: return arcPictures();
        case Appearance::Kind::Flame: return flamePictures();
        case Appearance::Kind::Shard: return shardPictures();
        default: return softDotArt();
    }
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
              choice("particle", &A::kind, {"dot", "streak", "smoke", "arc", "image", "flame", "shard"},
                     "A soft dot, a spark stretched by its speed, a puff, a tiny arc, your own picture, a "
                     "tongue of fire, or a hard sliver")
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
              when("particle", {"smoke"},
                   params(number("relief", &A::relief,
                                 "Above 0, puffs are dense billows that do not turn, with shade this deep")
                              .range(0, 1)
                              .fixed(),
                          number("lit_from", &A::litFrom,
                                 "The side that light falls on them from: 0 is right, and -90 above")
                              .unit("°")
                              .range(-1e7, 1e7)
                              .slider(-180, 180)
                              .unless("relief", 0.0))),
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
              when("particle", {"smoke", "arc", "image", "shard"},
                   params(number("spin", &A::spin, "How fast the fastest particle turns, clockwise")
                              .unit("°/s")
                              .range(-1e5, 1e5)
                              .slider(-720, 720),
                          number("spin_jitter", &A::spinJitter,
                                 "Varies the spin: at 0.5 some stand still, and at 1 half turn the other way")
                              .range(0, 1),
                          number("angle_jitter", &A::angleJitter,
                                 "Turns each at birth by up to this part of a half turn")
                              .range(0, 1))),
              toggle("align", &A::align, "Its right side, or its tip, faces the way that it moves")
                  .when("particle", {"smoke", "arc", "image", "flame", "shard"})),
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
    picture = look.kind == Kind::Image ? assets.image(look.image) : builtInPicture(look);
    if (look.kind == Kind::Streak) padding = kStreakPadding;
    if (look.kind == Kind::Smoke || look.kind == Kind::Arc || look.kind == Kind::Shard)
        grid = {.columns = kVariationColumns, .rows = kVariationColumns};
    if (look.kind == Kind::Flame) {
        grid = {.columns = kFlameGrid.x, .rows = kFlameGrid.y};
        spread = kFlameGlow;
    }
    if (look.kind != Kind::Image || !picture) return;
    grid = {.columns = static_cast<std::uint8_t>(look.columns), .rows = static_cast<std::uint8_t>(look.rows)};
    const glm::vec2 cell = glm::vec2(picture->size()) / glm::vec2(look.columns, look.rows);
    aspect = cell.y / cell.x;
}

}  // namespace arclight
