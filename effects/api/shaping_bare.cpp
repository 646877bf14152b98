#include "effects/kit/glyphs/shaping.hpp"

namespace arclight {

std::vector<Glyph> shapeText(const Typesetting& /*setting*/, const Assets& /*assets*/,
                             std::vector<std::string>& /*warnings*/) {
    throw InputError("the core library sets no text; `arclight pack --core` bakes it");
}

}  // namespace arclight
