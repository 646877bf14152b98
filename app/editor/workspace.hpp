#pragma once

#include "app/document/document.hpp"
#include "app/document/preferences.hpp"
#include "app/document/value_edits.hpp"
#include "app/editor/file_dialog.hpp"
#include "app/editor/preview.hpp"
#include "gfx/render/renderer.hpp"

namespace arclight::editor {

struct KeySelection {
    std::string path;  ///< As the workspace takes it.
    Tick tick = 0;     ///< From where its track counts.
};

/// What the panels share. They edit the document's scene in place.
struct Workspace {
    explicit Workspace(Document opened);

    Document document;
    Preview preview;
    Preferences preferences = Preferences::load();
    Renderer renderer;
    FileDialog files;

    std::size_t selected = 0;
    std::optional<KeySelection> selectedKey;
    bool renaming = false;
    bool quitting = false;
    bool justOpened = true;
    bool escaped = false;  ///< Esc was pressed in this frame, and closed no menu.

    std::string message;                  ///< For the status bar, until the next edit.
    std::function<void()> afterPrompt;    ///< Set while the user is asked about unsaved work.
    std::function<void()> afterConflict;  ///< Set while they are asked about a file that has changed.
    std::function<void()> nextFrame;      ///< For work that may open a dialog, from inside another.

    [[nodiscard]] Scene& scene() { return document.scene; }

    /// The selected layer, or null.
    [[nodiscard]] Layer* layer() {
        return selected < scene().layers.size() ? &scene().layers[selected] : nullptr;
    }

    void select(std::size_t index);
    void show(Document opened);

    // A track path names a value of the scene or else of the selected layer, which must then be there. Both
    // have filters, so the scene's are told by a "scene." before theirs.
    [[nodiscard]] static bool isScenePath(std::string_view path);
    /// Adds that mark to one of the scene's track paths, where it is needed.
    [[nodiscard]] static std::string ofScene(const std::string& trackPath);
    /// Takes it off.
    [[nodiscard]] static std::string trackPath(std::string_view path);
    [[nodiscard]] Animated ownerOf(std::string_view path);
    /// The playhead, as that value's keys count it.
    [[nodiscard]] Tick keyTick(std::string_view path);
    /// At the playhead.
    void set(const std::string& path, const Value& value);

    /// Passes edits on to the preview, and moves its time on.
    void sync(double seconds);
    /// For an edit that may close a loop or pass a limit. It is then left out, and the status bar says why.
    void relate(const std::function<void(Scene&)>& edit);

    /// Runs `action`, and shows in the status bar why it failed if it does.
    void attempt(const std::function<void()>& action);

private:
    void begin();
};

}  // namespace arclight::editor
