#include "effects/kit/clip.hpp"
#include "gfx/draw/error.hpp"

namespace arclight {

std::unique_ptr<Clip> openClip(const std::filesystem::path& /*folder*/, const std::string& /*name*/,
                               double /*sequenceRate*/) {
    throw InputError("the library for games plays no footage; remove the layer, or make it a guide");
}

}  // namespace arclight
