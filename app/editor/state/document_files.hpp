#pragma once

#include "app/document/library.hpp"
#include "app/document/preferences.hpp"
#include "app/editor/dialogs/file_dialog.hpp"
#include "app/editor/state/scene_editor.hpp"

namespace arclight::editor {

/// Opens, saves and replaces the document, and lets the user pick files. It asks before any work would be
/// lost.
class DocumentFiles {
public:
    DocumentFiles(Document& document, Preview& preview, Selection& selection, SceneEditor& edits,
                  Actions& actions)
        : document_(document), preview_(preview), selection_(selection), edits_(edits), actions_(actions) {
        begin();
    }

    Preferences preferences = Preferences::load();
    FileDialog dialog;
    int documentsOpened = 0;            ///< A count that identifies the current document.
    bool justOpened = true;             ///< The document has not been checked for missing files yet.
    std::function<void()> afterPrompt;  ///< The action that waits for the prompt about unsaved work.
    /// The action that waits for the prompt about a file changed on disk.
    std::function<void()> afterConflict;

    /// Replaces the document, with no question asked.
    void show(Document opened);
    /// Switches to one of the samples, as a step that can be undone.
    void trySample(const Sample& sample);
    /// Runs `action` at once, or after asking about unsaved work.
    void keepingWork(std::function<void()> action);
    void openPresetFile(const std::filesystem::path& path);
    void browsePreset();

    /// Saves, and then runs `then`. Asks first if the file has changed on disk.
    void save(const std::function<void()>& then = [] {});
    void saveAs(const std::function<void()>& then = [] {});

    /// Lets the user pick a file of that type.
    void browse(FileType type, std::function<void(const std::filesystem::path&)> accept,
                const std::string& reason = "");
    /// Lets the user pick the file for a value, such as "lights.2.image".
    void browseForParam(const ValueRef& value, FileType type, const std::string& reason = "");
    /// Opens a preset, adds a picture, a video or a shader, or gives a font to a text layer.
    void takeDroppedFile(const std::filesystem::path& path);

    // Modal prompts, which draw only while there is a question to ask. `escaped` is true if Esc was pressed
    // in this frame.
    void drawUnsavedPrompt(bool escaped);
    void drawConflictPrompt(bool escaped);

private:
    void begin();
    void overwrite(const std::function<void()>& then);
    void saveTo(const std::filesystem::path& path);
    void useShader(const std::filesystem::path& path);
    void useFont(const std::filesystem::path& path);

    Document& document_;
    Preview& preview_;
    Selection& selection_;
    SceneEditor& edits_;
    Actions& actions_;
};

}  // namespace arclight::editor
