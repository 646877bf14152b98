#include "app/editor/widgets/key_runs.hpp"

#include <algorithm>
#include <cmath>

namespace arclight::editor {

std::span<const Key> keysWithin(const Curve& curve, Range range) {
    const auto first = std::ranges::lower_bound(curve, range.min, {}, &Key::at);
    return {first, std::ranges::upper_bound(first, curve.end(), range.max, {}, &Key::at)};
}

std::vector<std::span<const Key>> keyRuns(const Curve& curve, Range range, std::size_t most) {
    const std::span<const Key> keys = keysWithin(curve, range);
    std::vector<std::span<const Key>> runs;
    if (keys.size() <= most) {
        for (const Key& key : keys) runs.emplace_back(&key, 1);
        return runs;
    }
    auto first = keys.begin();
    for (std::size_t column = 1; column <= most; ++column) {
        const double edge =
            std::lerp(range.min, range.max, static_cast<double>(column) / static_cast<double>(most));
        const auto next = std::ranges::upper_bound(first, keys.end(), edge, {}, &Key::at);
        if (next != first) runs.emplace_back(first, next);
        first = next;
    }
    return runs;
}

}  // namespace arclight::editor
