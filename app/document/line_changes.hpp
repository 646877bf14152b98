#pragma once

#include <span>
#include <string>
#include <vector>

namespace arclight {

/// How one version of a text differs from the one before, by the indexes of its lines.
struct LineChanges {
    std::vector<std::size_t> changed;  ///< New or changed lines, in order.
    std::size_t first = 0;             ///< The first changed line, or else where lines were removed.
    bool any = false;
};

/// Compares two versions of a text, ignoring a comma at the end of a line.
LineChanges compareLines(std::span<const std::string> before, std::span<const std::string> now);

}  // namespace arclight
