#pragma once

#include <deque>
#include <functional>

#include "app/host/desktop_host.hpp"

namespace arclight {

/// The preset being edited, its history, and the file it belongs to.
class Document {
public:
    /// Opens a file or a built-in preset. Throws InputError.
    static Document open(const std::string& source);
    static Document openBuiltIn(const std::string& name);
    static Document blank();

    /// A document of unsaved work that belongs to `path`, which may be empty. `base` is the text that the
    /// file held when the work began.
    static Document recovered(LoadedPreset preset, const std::filesystem::path& path, std::string base);

    /// Edit the scene directly, and then call `commit`.
    Scene scene;

    /// Makes all edits since the last commit into one undo step. Returns whether there were any.
    bool commit();
    /// Discards the edits since the last commit. A drag does this in each frame, and then makes its whole
    /// edit anew.
    void rollBack() { scene = committed_; }
    void undo();
    void redo();
    /// Switches to the scene as it was before the last undo step, or back again, so that the two can be
    /// compared.
    void flip();
    [[nodiscard]] bool flipped() const { return flipped_; }
    /// Replaces the scene with a built-in preset, as a step that can be undone. A preset that is still in the
    /// undo history comes back with its edits.
    void switchTo(const std::string& name);
    [[nodiscard]] bool canUndo() const { return !past_.empty() || scene != committed_; }
    [[nodiscard]] bool canRedo() const { return !future_.empty(); }

    /// Loads any shaders that edits have newly named. If that would break a link, this rolls back the
    /// uncommitted edits and throws InputError.
    void loadShaders();
    /// Reloads the scene's shaders from their files, which does not count as an edit. If a shader is broken,
    /// or `build` throws for it, its last working version is kept. Returns the first such error, or "".
    std::string reloadShaders(const std::function<void(const Shader&)>& build);

    /// On failure this throws, and leaves both the document and any old file as they were.
    void saveAs(const std::filesystem::path& path);

    /// Reloads the file, as a step that can be undone. Returns false, and changes nothing, if that would
    /// replace unsaved work. Throws InputError.
    bool reload();
    /// Reloads the file even if there is unsaved work, as a step that can be undone.
    void revert();
    /// Whether the file has changed since this document last read or wrote it.
    [[nodiscard]] bool changedOnDisk() const;

    /// The document's file. Empty if the document was not opened from a file, and has not been saved.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// The text that the file held when it was last read or written.
    [[nodiscard]] const std::string& base() const { return base_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool modified() const { return scene != saved_; }
    [[nodiscard]] const std::vector<Note>& warnings() const { return warnings_; }

private:
    static constexpr std::size_t kMostSteps = 2000;

    Document(LoadedPreset preset, std::string name);

    void adopt(LoadedPreset preset);
    void travel(std::deque<Scene>& from, std::deque<Scene>& to);

    ShaderCache shaders_;  ///< The last working version of each shader.
    Scene committed_;
    std::optional<Scene> saved_;
    std::deque<Scene> past_;
    std::deque<Scene> future_;
    bool flipped_ = false;
    std::filesystem::path path_;
    std::string base_;
    std::string name_;
    std::vector<Note> warnings_;
};

}  // namespace arclight
