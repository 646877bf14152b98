#include "app/host/desktop_host.hpp"

#include "app/footage/open_clip.hpp"
#include "effects/kit/glyphs/shaping.hpp"
#include "effects/player/registry.hpp"
#include "gfx/base/files.hpp"
#include "gfx/image/picture_libraries.hpp"

namespace arclight {

const HostPtr& desktopHost() {
    static const HostPtr kHost = std::make_shared<Host>(
        Host{registeredEffects(), embeddedAssets(), readFile, shapeText, pictureLibraries(), openClip});
    return kHost;
}

}  // namespace arclight
