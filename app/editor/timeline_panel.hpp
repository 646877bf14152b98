#pragma once

#include "app/editor/dope_sheet.hpp"
#include "app/export/flash_meter.hpp"

namespace arclight::editor {

/// The transport and a ruler to scrub on, over the dope sheet or one track's curve.
class TimelinePanel {
public:
    void draw(Workspace& workspace, std::span<const FlashFailure> flashes);

private:
    void drawBar(Workspace& workspace);
    void navigate(const Preview& preview);
    void zoom(double factor, double about);
    void findStrikes(Preview& preview);
    void drawWorkArea(Preview& preview);
    void drawRuler(Workspace& workspace, std::span<const FlashFailure> flashes);
    void drawCurves(Workspace& workspace);

    TimeAxis axis_;
    bool zoomed_ = false;  ///< Otherwise it shows the whole duration.
    bool curves_ = false;
    int heldEnd_ = 0;  ///< Of the work area.
    ValueRef graphed_;
    DopeSheet sheet_;
    std::vector<StrikeEvent> strikes_;
    std::tuple<std::uint64_t, Tick, Tick> strikesFor_;  ///< The revision and the range that they are of.
};

}  // namespace arclight::editor
