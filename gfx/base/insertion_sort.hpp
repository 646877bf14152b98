#pragma once

#include <algorithm>
#include <functional>

namespace arclight {

/// A stable sort for a short range. It allocates nothing, and takes a tenth of the code of the standard
/// sorts.
template <class Range, class Key = std::identity>
void insertionSort(Range&& range, Key key = {}) {
    for (auto next = range.begin(); next != range.end(); ++next)
        std::rotate(std::ranges::upper_bound(range.begin(), next, std::invoke(key, *next), {}, key), next,
                    next + 1);
}

}  // namespace arclight
