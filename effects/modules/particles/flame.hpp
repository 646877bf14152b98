#pragma once

#include "gfx/frame/sprite.hpp"

namespace arclight {

/// A flame is painted in coats, each smaller and hotter than the one before. One coat of all a layer's flames
/// is drawn before the next, so that they merge into one fire with one hot heart. They are paint, which
/// cannot pile up to white as light does, and can darken to soot. Only the glow beneath them is light.
enum class FlameCoat { Glow, Skin, Body, Heart };

/// How many times its `size` a flame's glow is wide.
constexpr float kFlameGlow = 2.0f;

/// Whether a flame still has that coat when it has `spent` that part of its life.
bool hasCoat(FlameCoat coat, float spent);

/// Turns a flame's sprite into one of its coats. Its colour is taken for that of the flame's body.
void applyCoat(FlameCoat coat, float spent, Sprite& sprite);

}  // namespace arclight
