#pragma once

#include "app/editor/form.hpp"
#include "app/editor/workspace.hpp"

namespace arclight::editor {

/// A form for the values of a layer or of the scene, with their keys and links. It shows a copy as it stands
/// at the playhead, and passes changes to the scene: for a selected layer, to all the selected that have that
/// value.
class ValueForm : public Form {
public:
    /// `layer` is an id, or "" for the scene.
    ValueForm(Workspace& workspace, std::string layer);

    /// `block` starts the rows' track paths.
    void editKeyed(const Schema& schema, const Record& record, const std::string& block);

    template <class Settings>
    void editKeyed(const ParamTable<Settings>& table, const Settings& settings, const std::string& block) {
        editKeyed(table.schema(), table.pack(settings), block);
    }

    [[nodiscard]] const std::string& layerId() const { return id_; }

protected:
    [[nodiscard]] const Layer* owner() const override { return layer_ ? &*layer_ : nullptr; }
    [[nodiscard]] bool isAnimated(const std::string& path) const override;
    [[nodiscard]] bool isSought(const std::string& path) const override;
    void drawKey(const ParamInfo& row, const std::string& path) override;
    void drawControl(const ParamInfo& row, Value& value, const std::string& path) override;
    void drawLinkButton(const ParamInfo& row, const std::string& path, bool opening) override;
    void drawBelow(const std::string& path) override;
    [[nodiscard]] float buttonsWidth() const override { return 2.5f; }
    void changed(const std::string& path, const Value& value) override;
    void added(const std::string& list) override;
    void removed(const std::string& list, std::size_t item) override;

private:
    void chooseLayer(const std::string& path, std::string& id);

    Workspace& workspace_;
    std::string id_;
    std::optional<Layer> layer_;
    Animation animation_;
};

}  // namespace arclight::editor
