#pragma once

#include "app/editor/state/scene_editor.hpp"
#include "app/editor/timeline/time_axis.hpp"

namespace arclight::editor {

/// The timeline's view of keys. Each layer has a line with its time bar and its strikes, and a further line
/// for each of its tracks. The scene has lines too, if it has tracks.
class DopeSheet {
public:
    DopeSheet(Document& document, Preview& preview, Selection& selection)
        : document_(document), preview_(preview), selection_(selection) {}

    /// Fills the open ImGui window.
    void draw(const TimeAxis& axis, std::span<const StrikeEvent> strikes);

private:
    /// One line of the sheet.
    struct Row {
        ValueRef value;  ///< The path is empty on the line of a layer or of the scene itself.
        int depth = 0;
        float top = 0;
        KeyClock clock;
        bool hasTracks = false;
        /// The tracks whose keys it shows. A folded layer or scene shows all of its own.
        std::vector<ValueRef> tracks;
    };

    enum class Drag { None, Box, Keys, FirstKeys, LastKeys, Start, End, Stretch, Bar };

    void listRows();
    [[nodiscard]] const Row* rowUnderPointer() const;
    [[nodiscard]] TickRange barOf(const Row& row) const;
    /// The times, as the line's keys count them, of all keys that may lie between two places on the screen.
    [[nodiscard]] Range timesBetween(const Row& row, float left, float right) const;
    [[nodiscard]] std::vector<KeyRef> keysOf(const Row& row, Range times = kAnyNumber) const;
    [[nodiscard]] KeySet keysUnderPointer(const Row& row) const;
    /// The box round the selected keys, whose sides stretch them. Nothing if all the keys are at one time.
    [[nodiscard]] std::optional<Bounds> stretchBox(const KeySet& keys) const;
    [[nodiscard]] Drag dragUnderPointer() const;

    void pressLabel(const Row& row);
    void press(std::span<const StrikeEvent> strikes);
    void selectInBox() const;
    void drag() const;
    /// Both move what was grabbed to that tick.
    void dragKeys(Tick tick) const;
    void dragBar(Layer& layer, Tick tick) const;

    void drawLabel(const Row& row) const;
    void drawStrip(const Row& row, std::span<const StrikeEvent> strikes) const;
    void drawKeys(const Row& row) const;
    void drawBoxes(const KeySet& keys) const;

    Document& document_;
    Preview& preview_;
    Selection& selection_;
    TimeAxis axis_;
    float left_ = 0;
    std::vector<Row> rows_;
    std::set<std::string> folded_;
    LayerIds shownSelection_;

    // The current drag, and the state when it began.
    Drag drag_ = Drag::None;
    Row held_;
    glm::vec2 pressedAt_{0};  ///< The pointer's position, with y measured from the first line.
    Tick grabbed_ = 0;        ///< The tick of the key or bar end that was grabbed.
    Tick pointerTick_ = 0;
    KeySet heldKeys_;
    std::map<std::string, KeyClock> clocks_;
    std::vector<float> snapTicks_;
};

}  // namespace arclight::editor
