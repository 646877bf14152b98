#pragma once

#include "app/document/edits/key_edits.hpp"

namespace arclight::editor {

enum class InspectorTab { Effect, Layer, Filters, Links, Scene };

/// What the user is working on. Layers are named by id, so the selection survives edits. None of it is saved.
class Selection {
public:
    explicit Selection(Scene& scene) : scene_(scene) {}

    LayerIds layers;  ///< The inspector shows the last of these.
    KeySet keys;
    LayerIds folded;  ///< The groups whose layers are not listed.
    InspectorTab tab = InspectorTab::Effect;
    /// The value whose control is highlighted and kept in view, until the next click or scroll.
    std::optional<ValueRef> sought;
    bool renaming = false;

    /// The layer that the inspector shows, or null. Do not keep it past an edit.
    [[nodiscard]] Layer* layer() const { return layers.empty() ? nullptr : findLayer(scene_, layers.back()); }
    [[nodiscard]] bool has(const std::string& id) const { return std::ranges::count(layers, id) > 0; }
    /// The selected layers that are not locked.
    [[nodiscard]] LayerIds editable() const;

    void select(LayerIds ids);
    void toggle(const std::string& id);
    /// Selects the first lightning layer, or else the first layer.
    void selectMainLayer();
    /// Brings that value's control into view.
    void leadTo(const ValueRef& value);
    /// Deselects the layers and keys that an undo or a reload has removed. Returns whether any layer was
    /// deselected.
    bool dropMissing();

private:
    Scene& scene_;
};

}  // namespace arclight::editor
