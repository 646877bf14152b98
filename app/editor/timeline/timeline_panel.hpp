#pragma once

#include "app/editor/state/flash_monitor.hpp"
#include "app/editor/timeline/dope_sheet.hpp"
#include "app/editor/timeline/marker_lane.hpp"

namespace arclight::editor {

/// The buttons that play and step, with the speed and the duration.
void drawTransport(Scene& scene, Preview& preview);

/// The timeline: the transport, a ruler to scrub on and the markers, above either the dope sheet or one
/// track's curve.
class TimelinePanel {
public:
    TimelinePanel(Document& document, Preview& preview, Selection& selection)
        : document_(document), preview_(preview), selection_(selection) {}

    void draw(FlashMonitor& monitor);

private:
    void drawBar();
    void navigate(const Preview& preview);
    void zoom(double factor, double about);
    void findStrikes(Preview& preview);
    void drawWorkArea(Preview& preview);
    void drawRuler(FlashMonitor& monitor);
    void drawCurves();

    Document& document_;
    Preview& preview_;
    Selection& selection_;
    TimeAxis axis_;
    bool zoomed_ = false;  ///< If false, the axis shows the whole duration.
    bool curves_ = false;
    int heldEnd_ = 0;  ///< Which end of the work area is being dragged: 0 for its start, 1 for its end.
    ValueRef graphed_;
    MarkerLane markers_{document_, preview_, selection_};
    DopeSheet sheet_{document_, preview_, selection_};
    std::vector<StrikeEvent> strikes_;
    /// The preview revision and the range of ticks that `strikes_` was found for.
    std::tuple<std::uint64_t, Tick, Tick> strikesFor_;
};

}  // namespace arclight::editor
