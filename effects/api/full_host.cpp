#include "effects/api/library_host.hpp"
#include "effects/kit/glyphs/shaping.hpp"

arclight::Host arclight::api::libraryHost() {
    return {registeredEffects(), embeddedAssets(), readFile, shapeText};
}
