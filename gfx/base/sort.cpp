#include "gfx/base/sort.hpp"

namespace arclight::detail {

void sortPlaces(std::span<SortPlace> places) {
    std::sort(places.begin(), places.end());
}

}  // namespace arclight::detail
