#pragma once

#include "app/editor/state/scene_editor.hpp"
#include "app/editor/timeline/time_axis.hpp"

namespace arclight::editor {

/// A row for the scene and for each layer, with its bar and its strikes, and one for each of their tracks.
class DopeSheet {
public:
    DopeSheet(Document& document, Preview& preview, Selection& selection)
        : document_(document), preview_(preview), selection_(selection) {}

    /// Fills the open ImGui window.
    void draw(const TimeAxis& axis, std::span<const StrikeEvent> strikes);

private:
    struct Row {
        ValueRef value;  ///< With no path, it is its owner's row.
        int depth = 0;
        float top = 0;
        Tick origin = 0;
        bool hasTracks = false;
        std::vector<KeyRef> keys;  ///< A folded owner shows those of all its tracks.
    };

    enum class Drag { None, Box, Keys, FirstKeys, LastKeys, Start, End, Bar };

    void listRows();
    [[nodiscard]] const Row* rowUnderPointer() const;
    [[nodiscard]] TickRange barOf(const Row& row) const;
    [[nodiscard]] KeySet keysUnderPointer(const Row& row) const;
    /// Round the selected keys, if they are at more than one time.
    [[nodiscard]] std::optional<Bounds> stretchBox(const KeySet& keys) const;
    [[nodiscard]] Drag dragUnderPointer() const;

    void pressLabel(const Row& row);
    void press(std::span<const StrikeEvent> strikes);
    void selectInBox() const;
    void drag() const;

    void drawLabel(const Row& row) const;
    void drawStrip(const Row& row, std::span<const StrikeEvent> strikes) const;
    void drawBoxes(const KeySet& keys) const;

    Document& document_;
    Preview& preview_;
    Selection& selection_;
    TimeAxis axis_;
    float left_ = 0;
    std::vector<Row> rows_;
    std::set<std::string> folded_;
    LayerIds shownSelection_;

    // As they were when the drag began.
    Drag drag_ = Drag::None;
    Row held_;
    glm::vec2 pressedAt_{0};  ///< Down from the first row.
    Tick grabbed_ = 0;        ///< The tick of what was taken hold of.
    Tick pointerTick_ = 0;
    KeySet heldKeys_;
    std::map<std::string, Tick> origins_;
    std::vector<float> snapTicks_;
};

}  // namespace arclight::editor
