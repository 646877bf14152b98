#pragma once

#include "app/document/line_changes.hpp"
#include "effects/scene/scene.hpp"

namespace arclight::editor {

/// The preset as it would be saved, with the lines of the last change marked.
class JsonPanel {
public:
    bool open = false;

    /// Fills the open ImGui window. `document` is a number that changes when another document is opened.
    void draw(const Scene& scene, int document);

private:
    void update(const Scene& scene, bool sameDocument);
    void drawLines();

    std::optional<Scene> shown_;
    int document_ = 0;
    bool slow_ = false;  ///< Writing the JSON is slow, so updates wait for the end of a drag.
    std::string text_;
    std::vector<std::string> lines_;
    LineChanges changes_;
    bool scrolling_ = false;
    bool copied_ = false;
};

}  // namespace arclight::editor
