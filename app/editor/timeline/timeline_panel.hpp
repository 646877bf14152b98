#pragma once

#include "app/editor/timeline/dope_sheet.hpp"
#include "app/export/flash/flash_meter.hpp"

namespace arclight::editor {

/// The buttons that play and step, with the speed and the duration.
void drawTransport(Scene& scene, Preview& preview);

/// The transport and a ruler to scrub on, over the dope sheet or one track's curve.
class TimelinePanel {
public:
    TimelinePanel(Document& document, Preview& preview, Selection& selection)
        : document_(document), preview_(preview), selection_(selection) {}

    void draw(std::span<const FlashFailure> flashes);

private:
    void drawBar();
    void navigate(const Preview& preview);
    void zoom(double factor, double about);
    void findStrikes(Preview& preview);
    void drawWorkArea(Preview& preview);
    void drawRuler(std::span<const FlashFailure> flashes);
    void drawCurves();

    Document& document_;
    Preview& preview_;
    Selection& selection_;
    TimeAxis axis_;
    bool zoomed_ = false;  ///< Otherwise it shows the whole duration.
    bool curves_ = false;
    int heldEnd_ = 0;  ///< Of the work area.
    ValueRef graphed_;
    DopeSheet sheet_{document_, preview_, selection_};
    std::vector<StrikeEvent> strikes_;
    std::tuple<std::uint64_t, Tick, Tick> strikesFor_;  ///< The revision and the range that they are of.
};

}  // namespace arclight::editor
