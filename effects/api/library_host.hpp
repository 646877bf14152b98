#pragma once

#include "effects/kit/files.hpp"
#include "effects/kit/host.hpp"
#include "effects/player/registry.hpp"

namespace arclight::api {

/// What this product can do. The C API takes no host, so libarclight, its core and the web module each define
/// this.
Host libraryHost();

}  // namespace arclight::api
