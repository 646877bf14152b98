#pragma once

#include <cstdint>
#include <utility>

#include "gfx/base/image.hpp"
#include "gfx/base/rect.hpp"

namespace arclight {

enum class Cell : std::uint8_t { Open, Blocked, Target };

/// Laplace's equation on a grid: 0 on the channel and 1 on the targets. Obstacles and the grid's border
/// insulate, so the field bends round them and pours through gaps.
class Potential {
public:
    explicit Potential(const Grid<Cell>& cells);

    /// Makes a cell part of the channel.
    void ground(glm::ivec2 cell);

    /// Relaxes the cells near a change, which is where nearly all of its effect is.
    void relaxAround(glm::ivec2 cell);

    /// One over-relaxed sweep of the whole grid.
    void sweep();

    /// Solves from scratch, in a bounded number of sweeps.
    void solve();

    [[nodiscard]] float at(glm::ivec2 cell) const { return values_.at(slotOf(cell)); }

    /// The bounds of the cells that have been relaxed since the last call.
    Rect takeRelaxed() { return std::exchange(relaxed_, {}); }

    /// How many cell relaxations have been done so far.
    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    /// A row keeps its even columns and then its odd ones, so that each colour of the checkerboard is
    /// contiguous and can be relaxed with vector instructions. There is a border of one cell.
    [[nodiscard]] glm::ivec2 slotOf(glm::ivec2 cell) const {
        return {((cell.x + 1) & 1) * (values_.size.x / 2) + (cell.x + 1) / 2, cell.y + 1};
    }
    void relax(glm::ivec2 low, glm::ivec2 high, float overshoot);

    glm::ivec2 size_;
    std::int64_t work_ = 0;
    Rect relaxed_;
    Grid<float> values_;  ///< Obstacles hold 0, and so add nothing to their neighbours' sums.
    Grid<float> shares_;  ///< One over the number of neighbours that conduct; 0 where the value is fixed.
};

}  // namespace arclight
