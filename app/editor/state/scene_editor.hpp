#pragma once

#include "app/document/document.hpp"
#include "app/editor/state/actions.hpp"
#include "app/editor/state/preview.hpp"
#include "app/editor/state/selection.hpp"

namespace arclight::editor {

/// Makes the edits that need more than the scene: those that land at the playhead, or that must be checked.
class SceneEditor {
public:
    SceneEditor(Document& document, Preview& preview, Selection& selection, Actions& actions)
        : document_(document), preview_(preview), selection_(selection), actions_(actions) {}

    /// Sets a value. If it has keys, this sets the one at the playhead.
    void set(const ValueRef& target, const Value& value);
    /// Call it while that value's control is in use. The picture then shows its layer lit.
    void touch(const ValueRef& target);
    /// For an edit that may close a loop or pass a limit. It is then left out, and the status bar says why.
    void editChecked(const std::function<void(Scene&)>& edit);
    /// Selects new layers, and goes to a moment at which they show.
    void welcome(LayerIds ids);

    /// Passes edits on to the preview, and moves its time on. An edit that it cannot play is taken back.
    void sync(double seconds);

private:
    Document& document_;
    Preview& preview_;
    Selection& selection_;
    Actions& actions_;
};

}  // namespace arclight::editor
