#include "effects/modules/particles/flame.hpp"

#include <algorithm>
#include <array>

#include "gfx/frame/texture_data.hpp"

namespace arclight {
namespace {

/// The part of a flame's life for which each coat lasts.
constexpr std::array kCoatLives{0.7f, 1.0f, 0.74f, 0.48f};

/// The colour of a flame at a heat from 0, for soot, to 1. Half way it is the body's colour, made vivid. Its
/// weaker channels rise above that and fall below it, so orange runs from yellow to red, and blue from cyan.
Color flameColor(Color body, float heat) {
    const auto [low, high] = std::minmax({body.r, body.g, body.b});
    const float grey = low * std::min(3.3f * (high - low) / std::max(high, 1e-6f), 1.0f);
    const Color vivid = (body - grey) / std::max(high - grey, 1e-6f);
    const Color rest = 1.0f - vivid;
    const std::array<Color, 6> stops{
        Color(0.07f, 0.06f, 0.06f),   0.42f * vivid * vivid * vivid * vivid + 0.03f,
        0.9f * vivid * vivid * vivid, vivid * (0.55f + 0.45f * vivid),
        1.0f - rest * rest,           1.0f - 0.5f * rest * rest * rest};
    const float place = std::clamp(heat, 0.0f, 0.999f) * (stops.size() - 1);
    const auto step = static_cast<std::size_t>(place);
    return high * glm::mix(stops[step], stops[step + 1], place - static_cast<float>(step));
}

}  // namespace

bool hasCoat(FlameCoat coat, float spent) {
    return spent < kCoatLives[static_cast<std::size_t>(coat)];
}

void applyCoat(FlameCoat coat, float spent, Sprite& sprite) {
    const float left = 1 - spent / kCoatLives[static_cast<std::size_t>(coat)];
    // Thin red paint looks pink on a light ground, so a flame shrinks and darkens long before it fades.
    const float clear = 1 - std::min(sprite.opacity, 1.0f);
    const float cube = clear * clear * clear;
    sprite.opacity = 1 - cube * cube * cube;
    const auto shrink = [&](float scale) {
        // Each coat keeps to the flame's root, which lies near its left side.
        sprite.position -= sprite.axis * (0.27f * sprite.size.x * (1 - scale));
        sprite.size *= scale;
    };
    switch (coat) {
        case FlameCoat::Glow:
            sprite = {softDotArt().get(),
                      sprite.position - sprite.axis * (0.15f * sprite.size.x),
                      glm::vec2(kFlameGlow * std::abs(sprite.size.y)),
                      {1, 0},
                      flameColor(sprite.color, 0.52f),
                      0.012f * sprite.brightness,
                      sprite.opacity * left};
            return;
        case FlameCoat::Skin:
            sprite.color = flameColor(sprite.color, 0.69f * std::pow(left, 0.6f) - 0.11f);
            break;
        case FlameCoat::Body:
            sprite.color = flameColor(sprite.color, 0.52f + 0.26f * left);
            shrink(0.84f * std::cbrt(left));
            break;
        case FlameCoat::Heart:
            sprite.color = flameColor(sprite.color, 0.76f + 0.24f * left);
            shrink(0.62f * std::pow(left, 0.4f));
    }
    sprite.brightness = 1;
}

}  // namespace arclight
