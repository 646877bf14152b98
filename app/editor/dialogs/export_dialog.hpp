#pragma once

#include "app/editor/dialogs/delivery_list.hpp"
#include "app/editor/dialogs/export_runner.hpp"
#include "app/editor/dialogs/export_view.hpp"

namespace arclight::editor {

/// Edits the preset's export block, or one of its outputs, beside a preview of the result.
class ExportDialog {
public:
    ExportDialog(Document& document, Preview& preview, DocumentFiles& files, Actions& actions,
                 Renderer& renderer)
        : document_(document),
          preview_(preview),
          files_(files),
          renderer_(renderer),
          list_(document, actions),
          runner_(document, preview, files, actions) {}

    bool open = false;

    /// Draws the dialog, and advances the export or its preview. Returns whether another frame is needed.
    bool draw();
    [[nodiscard]] bool running() const { return runner_.running(); }

    /// Repeats the last export or delivery. Opens the dialog instead if there has been none.
    void again();
    /// Writes all the outputs. Opens the dialog instead if there are none.
    void deliver();

private:
    /// The product of the export block, or of the output that is chosen.
    [[nodiscard]] Product product() const;
    void setProduct(Product product);
    /// Runs `edit` on the scene, with the chosen output's settings in the place of its export block.
    void editChosen(const std::function<void(Scene&)>& edit);

    void drawReadySettings();
    void drawSettings();
    bool drawView();
    void drawActions();

    Document& document_;
    Preview& preview_;
    DocumentFiles& files_;
    Renderer& renderer_;
    Product single_ = Product::Sheet;
    DeliveryList list_;
    ExportView view_;
    ExportRunner runner_;
};

}  // namespace arclight::editor
