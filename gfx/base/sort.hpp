#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

// Each use of a standard sort adds kilobytes to the library, and web pages wait for every one.
namespace arclight {
namespace detail {

using SortPlace = std::pair<double, std::size_t>;  ///< A key, and the index of its item.
void sortPlaces(std::span<SortPlace> places);

}  // namespace detail

/// A stable sort by a number. It allocates, unless the range is in order already.
template <class Range, class Key>
void sortBy(Range&& range, Key key) {
    if (std::ranges::is_sorted(range, {}, key)) return;
    std::vector<detail::SortPlace> places(range.size());
    for (std::size_t i = 0; i < places.size(); ++i)
        places[i] = {static_cast<double>(std::invoke(key, range[i])), i};
    detail::sortPlaces(places);
    // Each cycle of the permutation is walked once.
    for (std::size_t i = 0; i < places.size(); ++i) {
        std::size_t to = i;
        for (; places[to].second != i; to = std::exchange(places[to].second, to))
            std::swap(range[to], range[places[to].second]);
        places[to].second = to;
    }
}

/// A sort that allocates nothing, in a fraction of the code of std::sort.
template <class Range>
void heapSort(Range&& range) {
    std::ranges::make_heap(range);
    std::ranges::sort_heap(range);
}

/// A stable sort for a short range. It allocates nothing.
template <class Range, class Key = std::identity>
void insertionSort(Range&& range, Key key = {}) {
    for (auto next = range.begin(); next != range.end(); ++next)
        std::rotate(std::ranges::upper_bound(range.begin(), next, std::invoke(key, *next), {}, key), next,
                    next + 1);
}

}  // namespace arclight
