#pragma once

#include "app/editor/time_axis.hpp"
#include "app/editor/workspace.hpp"

namespace arclight::editor {

/// A row for the scene and for each layer, with its bar and its strikes, and one for each of their tracks.
class DopeSheet {
public:
    /// Fills the open ImGui window.
    void draw(Workspace& workspace, const TimeAxis& axis, std::span<const StrikeEvent> strikes);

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

    void listRows(Workspace& workspace);
    [[nodiscard]] const Row* rowUnderPointer() const;
    [[nodiscard]] TickRange barOf(Workspace& workspace, const Row& row) const;
    [[nodiscard]] KeySet keysUnderPointer(const Row& row) const;
    /// Round the selected keys, if they are at more than one time.
    [[nodiscard]] std::optional<Bounds> stretchBox(const KeySet& keys) const;
    [[nodiscard]] Drag dragUnderPointer(Workspace& workspace) const;

    void pressLabel(Workspace& workspace, const Row& row);
    void press(Workspace& workspace, std::span<const StrikeEvent> strikes);
    void selectInBox(Workspace& workspace) const;
    void drag(Workspace& workspace) const;

    void drawLabel(Workspace& workspace, const Row& row) const;
    void drawStrip(Workspace& workspace, const Row& row, std::span<const StrikeEvent> strikes) const;
    void drawBoxes(const KeySet& keys) const;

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
