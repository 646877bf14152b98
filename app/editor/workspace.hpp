#pragma once

#include "app/document/document.hpp"
#include "app/document/key_edits.hpp"
#include "app/document/library.hpp"
#include "app/document/preferences.hpp"
#include "app/editor/file_dialog.hpp"
#include "app/editor/preview.hpp"
#include "gfx/render/renderer.hpp"

namespace arclight::editor {

enum class InspectorTab { Effect, Layer, Filters, Links, Scene };

/// What was last copied here. Only the text is on the system's clipboard.
struct Clipboard {
    std::string text;
    std::vector<Layer> layers;  ///< With their links to other layers, which the text cannot hold.
    CopiedKeys keys;
};

/// What the panels share. They edit the document's scene in place, so each draws from a copy of what an edit
/// might move.
struct Workspace {
    explicit Workspace(Document opened);

    Document document;
    Preview preview;
    Preferences preferences = Preferences::load();
    Renderer renderer;
    FileDialog files;
    Clipboard clipboard;

    LayerIds selection;  ///< The inspector shows the last.
    KeySet keys;
    LayerIds folded;
    InspectorTab tab = InspectorTab::Effect;
    std::optional<ValueRef> sought;      ///< Its row is lit and kept in view, until the next click or scroll.
    Bounds view = Bounds::everywhere();  ///< The part of the canvas that is on screen.
    bool snapping = true;
    bool renaming = false;
    bool quitting = false;
    bool justOpened = true;
    bool escaped = false;  ///< Esc was pressed in this frame, and closed no menu.
    int documentsOpened = 0;

    std::string message;                  ///< For the status bar, until the next edit.
    std::function<void()> afterPrompt;    ///< Set while the user is asked about unsaved work.
    std::function<void()> afterConflict;  ///< Set while they are asked about a file that has changed.
    std::function<void()> nextFrame;      ///< For work that may open a dialog, from inside another.

    [[nodiscard]] Scene& scene() { return document.scene; }

    /// The one that the inspector shows, or null.
    [[nodiscard]] Layer* layer() {
        return selection.empty() ? nullptr : findLayer(scene(), selection.back());
    }
    [[nodiscard]] bool isSelected(const std::string& id) const {
        return std::ranges::count(selection, id) > 0;
    }
    /// The selected layers that are not locked.
    [[nodiscard]] LayerIds editable() const;

    void select(LayerIds ids);
    void toggleSelected(const std::string& id);
    /// Selects new layers, and goes to a moment at which they show.
    void welcome(LayerIds ids);
    /// Brings that value's control into view.
    void leadTo(const ValueRef& value);
    void show(Document opened);
    /// Switches to one of the samples, as a step that can be undone.
    void trySample(const Sample& sample);
    /// Whether it holds the editor's first screen, or what has become of that before any save.
    [[nodiscard]] bool sampling() const {
        return document.path().empty() && document.name() == kSamples.front().preset;
    }

    /// The playhead, as the keys of that layer or of the scene count it.
    [[nodiscard]] Tick keyTick(const std::string& layer);
    [[nodiscard]] OriginOf origins();
    /// At the playhead.
    void set(const ValueRef& target, const Value& value);

    /// Call it while that value's control is in use. The picture then shows its layer lit.
    void touch(const ValueRef& target);

    /// Whether a drag snaps now. Ctrl turns that round.
    [[nodiscard]] bool snaps() const;

    /// Passes edits on to the preview, and moves its time on. One that it cannot play is taken back.
    void sync(double seconds);
    /// For an edit that may close a loop or pass a limit. It is then left out, and the status bar says why.
    void relate(const std::function<void(Scene&)>& edit);

    /// Runs `action`, and shows in the status bar why it failed if it does.
    void attempt(const std::function<void()>& action);

private:
    void begin();
    void selectMainLayer();
};

}  // namespace arclight::editor
