#pragma once

#include "app/document/document.hpp"
#include "app/editor/state/actions.hpp"
#include "app/editor/state/preview.hpp"
#include "app/editor/state/selection.hpp"

namespace arclight::editor {

/// Makes the edits that need the editor's state as well as the scene: edits at the playhead, and edits that
/// must be validated.
class SceneEditor {
public:
    SceneEditor(Document& document, Preview& preview, Selection& selection, Actions& actions)
        : document_(document), preview_(preview), selection_(selection), actions_(actions) {}

    /// Sets a value. If the value has keys, this sets or adds the key at the playhead.
    void set(const ValueRef& target, const Value& value);
    /// Call while the control for `target` is in use. Unless the value has keys, the preview then holds a
    /// moment at which its layer is lit.
    void touch(const ValueRef& target);
    /// Makes an edit that might create a cycle or exceed a limit. If it does, the edit is dropped and the
    /// status bar says why.
    void editChecked(const std::function<void(Scene&)>& edit);
    /// Selects new layers, and goes to a moment at which they show.
    void welcome(LayerIds ids);

    /// Passes edits to the preview, and advances it by `seconds`. An edit that the preview cannot play is
    /// rolled back.
    void sync(double seconds);

private:
    Document& document_;
    Preview& preview_;
    Selection& selection_;
    Actions& actions_;
};

}  // namespace arclight::editor
