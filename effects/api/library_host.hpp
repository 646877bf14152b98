#pragma once

#include "effects/kit/assets/host.hpp"
#include "effects/player/registry.hpp"
#include "gfx/base/files.hpp"

namespace arclight::api {

/// The Host of this product. The C API takes no Host, so libarclight, the core library and the web module
/// each define this function.
Host libraryHost();

}  // namespace arclight::api
