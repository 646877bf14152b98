#include "gfx/base/sort.hpp"

namespace arclight::detail {

void sortPlaces(std::span<SortPlace> places) {
    heapSort(places);
}

}  // namespace arclight::detail
