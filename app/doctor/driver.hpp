#pragma once

#include <map>
#include <string>

namespace arclight::doctor {

/// What a graphics driver says of itself.
struct Driver {
    std::string vendor;
    std::string renderer;
    std::string version;
    std::string glsl;
    std::map<std::string, int> limits;  ///< By GL's names for them.
    /// The extensions that Arclight can use and do without, and whether the driver has each.
    std::map<std::string, bool> extensions;
};

/// Asks the current context.
Driver describeDriver();

}  // namespace arclight::doctor
