#pragma once

#include "effects/kit/assets/files.hpp"
#include "effects/kit/assets/host.hpp"
#include "effects/player/registry.hpp"

namespace arclight::api {

/// What this product can do. The C API takes no host, so libarclight, its core and the web module each define
/// this.
Host libraryHost();

}  // namespace arclight::api
