#include "effects/modules/discharge/potential.hpp"

#include <algorithm>
#include <array>

#include <glm/common.hpp>

namespace arclight {

Potential::Potential(const Grid<Cell>& cells)
    : size_(cells.size), values_({(size_.x + 3) / 2 * 2, size_.y + 2}), shares_(values_.size) {
    constexpr std::array<glm::ivec2, 4> kSides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    for (int y = 0; y < cells.size.y; ++y) {
        for (int x = 0; x < cells.size.x; ++x) {
            const auto neighbours = std::ranges::count_if(kSides, [&](glm::ivec2 side) {
                const glm::ivec2 next = glm::ivec2(x, y) + side;
                return cells.contains(next) && cells.at(next) != Cell::Blocked;
            });
            if (cells.at(x, y) == Cell::Target) values_.at(slotOf({x, y})) = 1;
            if (cells.at(x, y) == Cell::Open && neighbours > 0)
                shares_.at(slotOf({x, y})) = 1 / static_cast<float>(neighbours);
        }
    }
}

void Potential::ground(glm::ivec2 cell) {
    values_.at(slotOf(cell)) = shares_.at(slotOf(cell)) = 0;
}

void Potential::relax(glm::ivec2 low, glm::ivec2 high, float overshoot) {
    work_ += std::int64_t{high.x - low.x + 1} * (high.y - low.y + 1);
    relaxed_ = relaxed_.unitedWith({low, high + 1});
    const int stride = values_.size.x;
    for (int colour = 0; colour < 2; ++colour) {
        for (int y = low.y; y <= high.y; ++y) {
            const int first = low.x + ((low.x + y + colour) & 1);
            if (first > high.x) continue;
            float* own = &values_.at(slotOf({first, y}));
            const float* left = &values_.at(slotOf({first - 1, y}));
            const float* shares = &shares_.at(slotOf({first, y}));
            const int count = (high.x - first) / 2 + 1;
#pragma omp simd
            for (int i = 0; i < count; ++i) {
                const float mean = shares[i] * (left[i] + left[i + 1] + own[i - stride] + own[i + stride]);
                own[i] += (shares[i] > 0 ? overshoot : 0.0f) * (mean - own[i]);
            }
        }
    }
}

void Potential::relaxAround(glm::ivec2 cell) {
    for (const auto& [radius, overshoot] : {std::pair(3, 1.4f), {8, 1.6f}, {8, 1.6f}, {8, 1.5f}, {4, 1.1f}})
        relax(glm::max(cell - radius, 0), glm::min(cell + radius, size_ - 1), overshoot);
}

void Potential::sweep() {
    relax({0, 0}, size_ - 1, 1.93f);
}

void Potential::solve() {
    // With insulating borders the slowest error is as wide as the grid, and takes about this long to die.
    const int side = std::max(size_.x, size_.y);
    for (std::size_t i = 0; i < values_.pixels.size(); ++i) {
        if (shares_.pixels[i] > 0) values_.pixels[i] = 1;
    }
    for (int i = 0; i < 3 * side; ++i) relax({0, 0}, size_ - 1, 2 / (1 + 1.5f / static_cast<float>(side)));
    for (int i = 0; i < 40; ++i) sweep();
}

}  // namespace arclight
