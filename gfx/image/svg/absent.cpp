#include "gfx/draw/error.hpp"
#include "gfx/image/logo_formats.hpp"

namespace arclight {
namespace {

constexpr const char* kNoSvg =
    "this build of Arclight reads no SVG; save the picture as a PNG, or pack the preset on Linux";

}  // namespace

PreparedSvg prepareSvg(std::string_view /*file*/, const std::filesystem::path& /*place*/) {
    throw InputError(kNoSvg);
}

std::vector<std::filesystem::path> filesLinkedFrom(const std::filesystem::path& /*picture*/) {
    return {};
}

glm::ivec2 svgSize(std::string_view /*file*/) {
    throw InputError(kNoSvg);
}

Image rasteriseSvg(std::string_view /*file*/, glm::ivec2 /*size*/) {
    throw InputError(kNoSvg);
}

bool readsSvg() {
    return false;
}

}  // namespace arclight
