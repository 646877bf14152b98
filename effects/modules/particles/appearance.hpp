#pragma once

#include <string>

#include "effects/kit/assets/assets.hpp"
#include "effects/kit/medium.hpp"
#include "effects/kit/params/ramp.hpp"

namespace arclight {

/// What particles look like.
struct Appearance {
    enum class Kind { Dot, Streak, Smoke, Arc, Image, Flame, Shard };

    Kind kind = Kind::Streak;
    std::string image;
    int columns = 1;
    int rows = 1;
    float frameRate = 0;
    float relief = 0;
    float litFrom = -120;
    Medium mode = Medium::Light;

    float size = 5;
    float sizeJitter = 0.4f;
    float stretch = 0.04f;
    float spin = 0;
    float spinJitter = 1;
    float angleJitter = 1;
    bool align = false;

    Color color{1, 0.72f, 0.38f};
    float intensity = 5;
    float flicker = 0;

    Curve sizeOverLife;
    Curve colorOverLife;
    Curve opacityOverLife{{0, 1.0}, {1, 0.0}};
    Curve spinOverLife;
};

Params<Appearance> appearanceParams() noexcept;

/// The art and the ramps that are prepared from an Appearance.
struct ParticleArt {
    ParticleArt(const Appearance& look, Assets& assets);

    TextureDataPtr picture;  ///< Null if the user has not chosen one yet.
    FlipbookCell grid;
    float aspect = 1;   ///< A cell's height over its width.
    float spread = 1;   ///< How many times its `size` a particle's longest side may be.
    float padding = 1;  ///< A cell's height, divided by the height of the shape inside it.
    Ramp<float> size;
    Ramp<glm::vec4> tint;  ///< The colour and the opacity.
    Ramp<float> turned;    ///< The integral of `spinOverLife` from birth.
    float largest;         ///< The greatest value of `size`.
};

}  // namespace arclight
