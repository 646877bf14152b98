#include "effects/api/library_host.hpp"

arclight::Host arclight::api::libraryHost() {
    return {registeredEffects(), embeddedCoreAssets(), readFile};
}
