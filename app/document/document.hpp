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

    /// Work that was never saved to `path`, which may be empty. `base` is what that file held at the time.
    static Document recovered(LoadedPreset preset, const std::filesystem::path& path, std::string base);

    /// Edit it freely, and then call `commit`.
    Scene scene;

    /// Makes all edits since the last call one step to undo. Returns whether there were any.
    bool commit();
    /// Takes back the edits since then. A drag does this in each frame, and then makes its whole edit anew.
    void rollBack() { scene = committed_; }
    void undo();
    void redo();
    /// Goes to how it was before the last step, or back again.
    void flip();
    [[nodiscard]] bool flipped() const { return flipped_; }
    /// Takes a built-in preset for its scene, as a step that can be undone. One that it has had before comes
    /// back as it was left.
    void switchTo(const std::string& name);
    [[nodiscard]] bool canUndo() const { return !past_.empty() || scene != committed_; }
    [[nodiscard]] bool canRedo() const { return !future_.empty(); }

    /// Loads the shaders that edits have named since. If a link would break, it takes those edits back and
    /// throws InputError.
    void loadShaders();
    /// Takes in its shaders as their files now are, which is no edit. One that is broken, or for which
    /// `build` throws, stays as it last worked. Returns what is wrong with the first of those.
    std::string reloadShaders(const std::function<void(const Shader&)>& build);

    /// Throws, leaving both the document and any old file as they were.
    void saveAs(const std::filesystem::path& path);

    /// Takes in the file as it now is, as a step that can be undone. Throws InputError.
    /// Returns false, and changes nothing, if that would replace unsaved work.
    bool reload();
    /// The same, whatever is unsaved.
    void revert();
    /// Whether saving would replace something that this document has never seen.
    [[nodiscard]] bool changedOnDisk() const;

    /// Empty until it has been saved.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// What its file held when it was last read or written.
    [[nodiscard]] const std::string& base() const { return base_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool modified() const { return scene != saved_; }
    [[nodiscard]] const std::vector<Note>& warnings() const { return warnings_; }

private:
    static constexpr std::size_t kMostSteps = 2000;

    Document(LoadedPreset preset, std::string name);

    void adopt(LoadedPreset preset);
    void travel(std::deque<Scene>& from, std::deque<Scene>& to);

    ShaderCache shaders_;  ///< As they last worked.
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
