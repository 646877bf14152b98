#pragma once

#include "app/document/edits/tree_edits.hpp"
#include "app/editor/layers/layer_costs.hpp"
#include "app/editor/shell/commands.hpp"

namespace arclight::editor {

const char* iconOf(const Effect& effect);

/// Shows the layers as a tree, and leaves room beneath it for the inputs.
class LayersPanel {
public:
    LayersPanel(Scene& scene, Preview& preview, Selection& selection, SceneEditor& edits, Actions& actions)
        : scene_(scene), preview_(preview), selection_(selection), edits_(edits), actions_(actions) {}

    void draw(std::span<const Command> commands);

    LayerCosts costs;

private:
    void acceptDrop(const std::string& target);
    void drawRowMenu(std::span<const Command> commands);
    void drawStarters(const Layer& category);
    void drawAddMenu(std::span<const Command> commands);
    void drawRow(const TreeRow& row, std::span<const Command> commands);
    void selectByClick(const std::string& id) const;

    Scene& scene_;
    Preview& preview_;
    Selection& selection_;
    SceneEditor& edits_;
    Actions& actions_;
    std::string search_;
    std::vector<TreeRow> rows_;
    LayerIds shownSelection_;  ///< The last frame's selection, kept so that the list can scroll to a new one.
};

}  // namespace arclight::editor
