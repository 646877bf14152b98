#include "app/export/sheet/sheet_layout.hpp"

#include <bit>

#include <fmt/format.h>

#include "gfx/base/error.hpp"

namespace arclight {

SheetLayout::SheetLayout(const ExportSettings& settings, glm::ivec2 frameSize, std::int64_t frames)
    : powerOfTwo_(settings.powerOfTwo),
      padding_(settings.padding),
      side_(powerOfTwo_ ? static_cast<int>(std::bit_floor(static_cast<unsigned>(settings.pageSize)))
                        : settings.pageSize) {
    if (settings.columns > 0) {
        layOutGrid(settings.columns, frameSize, frames);
        return;
    }
    // Rows as long as make a square of untrimmed cells.
    const glm::ivec2 cell = frameSize + 2 * padding_;
    const double columns = std::ceil(std::sqrt(static_cast<double>(frames) * cell.y / cell.x));
    rowLength_ = std::min(roundedUp(static_cast<int>(std::min<double>(columns * cell.x, side_))), side_);
}

void SheetLayout::layOutGrid(int columns, glm::ivec2 cell, std::int64_t frames) {
    const std::int64_t width = std::int64_t{columns} * cell.x;
    const std::int64_t height = (frames + columns - 1) / columns * cell.y;
    if (std::max(width, height) > limits::kImageSide) {
        throw InputError(
            fmt::format("{} frames in {} columns make a page of {}x{}, and the limit is {} px a side; "
                        "lower size or fps, or change columns",
                        frames, columns, width, height, limits::kImageSide));
    }
    padding_ = 0;
    side_ = limits::kImageSide;
    rowLength_ = used_.back().x = static_cast<int>(width);
}

int SheetLayout::roundedUp(int side) const {
    return powerOfTwo_ ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(side))) : side;
}

Atlas::Cell SheetLayout::add(Rect kept) {
    if (kept.empty()) kept = {{0, 0}, {1, 1}};
    const glm::ivec2 cell = kept.size() + 2 * padding_;
    if (cell.x > side_ || cell.y > side_) {
        throw InputError(
            fmt::format("a padded cell of {}x{} passes the page's limit of {} px a side; lower size or "
                        "raise page_size",
                        cell.x, cell.y, side_));
    }
    if (cursor_.x + cell.x > rowLength_) cursor_ = {0, used_.back().y};
    if (cursor_.y + cell.y > side_) cursor_ = used_.emplace_back(0);
    used_.back() = glm::max(used_.back(), cursor_ + cell);
    return {used_.size() - 1, std::exchange(cursor_, cursor_ + glm::ivec2(cell.x, 0)) + padding_, kept};
}

}  // namespace arclight
