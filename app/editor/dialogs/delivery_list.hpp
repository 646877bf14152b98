#pragma once

#include "app/document/document.hpp"
#include "app/editor/state/actions.hpp"
#include "app/export/products.hpp"

namespace arclight::editor {

/// The export dialog's list of a preset's outputs and skins, where they are added, chosen and removed.
class DeliveryList {
public:
    DeliveryList(Document& document, Actions& actions) : document_(document), actions_(actions) {}

    /// Fills the open ImGui window. `single` is the product of the export block.
    void draw(Product single);

    /// The index of the chosen output. Nothing if the export block itself is chosen.
    [[nodiscard]] std::optional<std::size_t> output() const;
    /// Whether the preview should show the skins, and not the plain preset.
    [[nodiscard]] bool showsSkins() const;

private:
    void drawOutputs(Product single);
    void drawSkins();
    void drawSkinMenu();
    void drawSkinEditor(Skin& skin);

    Document& document_;
    Actions& actions_;
    std::optional<std::size_t> output_;
    std::string skin_;  ///< The name of the skin that is open. Empty if none is.
};

}  // namespace arclight::editor
