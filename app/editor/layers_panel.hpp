#pragma once

#include "app/document/tree_edits.hpp"
#include "app/editor/commands.hpp"

namespace arclight::editor {

const char* iconOf(const Effect& effect);

/// The tree of layers, with the inputs beneath it.
class LayersPanel {
public:
    void draw(Workspace& workspace, std::span<const Command> commands);

private:
    void drawRow(Workspace& workspace, const TreeRow& row, std::span<const Command> commands);
    void selectByClick(Workspace& workspace, const std::string& id) const;

    std::string search_;
    std::vector<TreeRow> rows_;
    LayerIds shownSelection_;  ///< As it was in the last frame, to scroll to a new one.
};

}  // namespace arclight::editor
