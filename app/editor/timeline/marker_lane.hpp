#pragma once

#include "app/document/edits/marker_edits.hpp"
#include "app/editor/state/scene_editor.hpp"
#include "app/editor/timeline/time_axis.hpp"

namespace arclight::editor {

/// The line under the ruler, with the markers of the scene and of all its layers. A triggered layer's are
/// shown in its first play.
class MarkerLane {
public:
    MarkerLane(Document& document, Preview& preview, Selection& selection)
        : document_(document), preview_(preview), selection_(selection) {}

    /// Takes one line of the open ImGui window. A dragged marker snaps to `strikes`.
    void draw(const TimeAxis& axis, std::span<const StrikeEvent> strikes);

private:
    /// A marker as the lane shows it.
    struct Flag {
        MarkerRef marker;
        Tick tick = 0;  ///< The scene's.
        float left = 0;
        float right = 0;  ///< Where its name ends.
    };

    /// The clock that the markers of a layer, or of the scene, go by.
    KeyClock clockOf(const std::string& layer);
    void listFlags();
    [[nodiscard]] const Flag* flagUnderPointer() const;

    void add(const std::string& layer, Tick tick);
    void open(const MarkerRef& marker);
    void press(std::span<const StrikeEvent> strikes);
    void drag();

    void drawAddButton();
    void drawFlags(float top, float bottom, const Flag* hovered);
    void drawPopup();

    Document& document_;
    Preview& preview_;
    Selection& selection_;
    TimeAxis axis_;
    std::vector<Flag> flags_;  ///< From left to right.

    // The marker that is being pressed, as it was when the press began.
    std::optional<Flag> held_;
    bool dragged_ = false;
    Tick pointerTick_ = 0;
    std::vector<float> snapTicks_;

    // The marker that the popup is for.
    MarkerRef opened_;
    bool opening_ = false;
    std::string name_;
};

}  // namespace arclight::editor
