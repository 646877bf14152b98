#pragma once

#include "app/document/file_watch.hpp"
#include "app/document/recovery.hpp"
#include "app/editor/state/document_files.hpp"
#include "gfx/render/renderer.hpp"

namespace arclight::editor {

/// Keeps unsaved work and preferences on disk, and offers to recover work that a crash left behind.
class Autosave {
public:
    Autosave(Document& document, DocumentFiles& files, Actions& actions);

    /// Call between edits. It writes only what has changed.
    void update();
    void drawRecoveryPrompt(bool escaped);

    /// Deletes the recovery copy. Call only on a clean exit, so that any other exit leaves the work on disk.
    void finish();

    [[nodiscard]] bool asking() const { return abandoned_.has_value(); }

private:
    Document& document_;
    DocumentFiles& files_;
    Actions& actions_;
    std::optional<RecoverySlot> own_;
    std::optional<RecoverySlot> abandoned_;
    std::optional<Scene> kept_;
    Preferences preferences_ = Preferences::load();
};

/// Reloads the preset and the files that it names when they change on disk. In a source checkout it also
/// reloads Arclight's own shaders.
class LiveReload {
public:
    /// Returns whether anything changed. The disk is checked only about twice a second.
    bool update(Document& document, Preview& preview, Actions& actions, Renderer& renderer);

    /// Why a shader on disk does not build. Empty if all of them build.
    [[nodiscard]] const std::string& shaderError() const {
        return shaderError_.empty() ? userShaderError_ : shaderError_;
    }

private:
    bool updateShaders(Renderer& renderer);

    FileWatch preset_;
    FileWatch assets_;
    FileWatch shaders_;
    std::string shaderError_;
    std::string userShaderError_;
    std::chrono::steady_clock::time_point nextLook_;
};

}  // namespace arclight::editor
