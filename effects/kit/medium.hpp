#pragma once

#include "effects/kit/params/params.hpp"
#include "gfx/frame/draw_list.hpp"

namespace arclight {

/// Whether a shape or a particle is drawn as light, which adds and blooms, or as paint.
enum class Medium { Light, Paint };

template <class Owner>
Param<Owner> mediumParam(Medium Owner::* member) {
    return choice("mode", member, {"light", "paint"},
                  "Light adds up and blooms; paint blends normally, and can be dark");
}

constexpr DrawOn passOf(Medium medium) {
    return medium == Medium::Light ? DrawOn::Light : DrawOn::Art;
}

constexpr Blend blendOf(Medium medium) {
    return medium == Medium::Light ? Blend::Add : Blend::Alpha;
}

}  // namespace arclight
