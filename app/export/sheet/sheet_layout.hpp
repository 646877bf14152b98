#pragma once

#include "app/export/sheet/atlas.hpp"
#include "effects/scene/export_settings.hpp"

namespace arclight {

/// Places a sheet's frames in rows as they come, and starts a new page when one is full.
/// Throws InputError for a frame or a grid that no page can hold.
class SheetLayout {
public:
    SheetLayout(const ExportSettings& settings, glm::ivec2 frameSize, std::int64_t frames);

    /// Places the next frame, and returns its cell. `kept` is the part of the frame to store.
    Atlas::Cell add(Rect kept);

    [[nodiscard]] std::size_t pageCount() const { return used_.size(); }
    [[nodiscard]] glm::ivec2 pageSize(std::size_t page) const {
        return {roundedUp(used_[page].x), roundedUp(used_[page].y)};
    }
    [[nodiscard]] int padding() const { return padding_; }

private:
    void layOutGrid(int columns, glm::ivec2 cell, std::int64_t frames);
    [[nodiscard]] int roundedUp(int side) const;

    bool powerOfTwo_;
    int padding_;
    int side_;
    int rowLength_ = 0;
    glm::ivec2 cursor_{0};
    std::vector<glm::ivec2> used_{glm::ivec2(0)};  ///< The size filled so far on each page.
};

}  // namespace arclight
