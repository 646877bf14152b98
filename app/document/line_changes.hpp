#pragma once

#include <span>
#include <string>
#include <vector>

namespace arclight {

/// How one version of a text differs from the one before, by the indexes of its lines.
struct LineChanges {
    std::vector<std::size_t> changed;  ///< New or changed lines, in order.
    std::size_t first = 0;             ///< The first of those, or else where lines have gone.
    bool any = false;
};

/// A comma at the end of a line does not count.
LineChanges compareLines(std::span<const std::string> before, std::span<const std::string> now);

}  // namespace arclight
