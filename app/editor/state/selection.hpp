#pragma once

#include "app/document/edits/key_edits.hpp"

namespace arclight::editor {

enum class InspectorTab { Effect, Layer, Filters, Links, Scene };

/// What the user is working on. It names layers by id, so it holds through any edit. None of it is saved.
class Selection {
public:
    explicit Selection(Scene& scene) : scene_(scene) {}

    LayerIds layers;  ///< The inspector shows the last.
    KeySet keys;
    LayerIds folded;  ///< The groups whose layers are not listed.
    InspectorTab tab = InspectorTab::Effect;
    std::optional<ValueRef> sought;  ///< Its row is lit and kept in view, until the next click or scroll.
    bool renaming = false;

    /// The layer that the inspector shows, or null. Do not keep it past an edit.
    [[nodiscard]] Layer* layer() const { return layers.empty() ? nullptr : findLayer(scene_, layers.back()); }
    [[nodiscard]] bool has(const std::string& id) const { return std::ranges::count(layers, id) > 0; }
    /// The selected layers that are not locked.
    [[nodiscard]] LayerIds editable() const;

    void select(LayerIds ids);
    void toggle(const std::string& id);
    /// Selects the first lightning, or else the first layer.
    void selectMainLayer();
    /// Brings that value's control into view.
    void leadTo(const ValueRef& value);
    /// Lets go of the layers and keys that an undo or a reload has taken away. Returns whether there were
    /// such layers.
    bool dropMissing();

private:
    Scene& scene_;
};

}  // namespace arclight::editor
