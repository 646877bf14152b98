#pragma once

#include "effects/kit/glyphs/typeset.hpp"
#include "effects/kit/params/params.hpp"

namespace arclight {

/// The font rows that all text effects share. If `main` is set, the editor lists the font among the first
/// rows.
inline Params<FontChoice> fontParams(bool main) noexcept {
    using F = FontChoice;
    Param<F> font =
        file("font", &F::file, FileType::Font, "A TrueType or OpenType file; empty is DejaVu Sans Bold");
    font.info.main = main;
    return params(font,
                  integer("weight", &F::weight,
                          "A variable font's weight: 100 is thin and 700 bold; 0 is its regular one")
                      .range(0, 1000)
                      .fixed(),
                  integer("face", &F::face, "Which font of a .ttc collection, from 0")
                      .range(0, 65535)
                      .slider(0, 15)
                      .fixed());
}

}  // namespace arclight
