#include <fmt/format.h>

#include "gfx/draw/error.hpp"
#include "gfx/image/logo_formats.hpp"

namespace arclight {
namespace {

[[noreturn]] void refuse(std::string_view format) {
    throw InputError(fmt::format("the library for games reads no {}; `arclight pack` converts it", format));
}

}  // namespace

Image decodeWebp(std::string_view /*file*/, const SizeCheck& /*check*/) {
    refuse("WebP");
}

Image decodeTiff(std::string_view /*file*/, const SizeCheck& /*check*/) {
    refuse("TIFF");
}

DeepImage decodeExr(std::string_view /*file*/, bool /*data*/, const SizeCheck& /*check*/) {
    refuse("EXR");
}

glm::ivec2 svgSize(std::string_view /*file*/) {
    refuse("SVG");
}

Image rasteriseSvg(std::string_view /*file*/, glm::ivec2 /*size*/) {
    refuse("SVG");
}

bool readsSvg() {
    return false;
}

}  // namespace arclight
