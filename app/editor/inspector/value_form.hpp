#pragma once

#include "app/editor/inspector/form.hpp"
#include "app/editor/state/document_files.hpp"

namespace arclight::editor {

using SceneEdit = std::function<void(Scene&)>;

/// A form for the values of a layer or of the scene, with their keys and links. It shows a copy of the values
/// at the playhead, and passes each change to the scene. A change to a layer also goes to every other
/// selected layer that has that value.
class ValueForm : public Form {
public:
    /// `layer` is an id, or "" for the scene.
    ValueForm(Scene& scene, Preview& preview, Selection& selection, SceneEditor& edits, DocumentFiles& files,
              Actions& actions, std::string layer);

    /// Draws the record as its keys leave it at the playhead. `block` is the prefix of the rows' track paths.
    void editKeyed(const Schema& schema, const Record& record, const std::string& block);

    template <class Settings>
    void editKeyed(const ParamTable<Settings>& table, const Settings& settings, const std::string& block) {
        editKeyed(table.schema(), table.pack(settings), block);
    }

    /// Draws the filters of the layer or the scene, with their values.
    void drawFilters();

protected:
    [[nodiscard]] const Layer* owner() const override { return layer_ ? &*layer_ : nullptr; }
    [[nodiscard]] bool isAnimated(const std::string& path) const override;
    [[nodiscard]] bool isSought(const std::string& path) const override;
    void drawKey(const ParamInfo& row, const std::string& path) override;
    void drawControl(const ParamInfo& row, Value& value, const std::string& path) override;
    void drawLinkButton(const ParamInfo& row, const std::string& path, bool opening) override;
    void drawBelow(const std::string& path) override;
    void changed(const std::string& path, const Value& value) override;
    void added(const std::string& list) override;
    void removed(const std::string& list, std::size_t item) override;

private:
    SceneEdit drawAddFilterMenu(std::optional<std::size_t> layer);
    void editCheckedLater(std::function<void(Scene&)> edit);
    void drawSourcesIn(const std::string& layer, const ValueRef& target, Kind kind, bool inputs);
    void drawSources(const ValueRef& target, Kind kind);
    void drawInputItems(std::size_t index);
    void drawDriven(const ValueRef& value);
    void drawLinkMenu(const ValueRef& value);
    void chooseLayer(const std::string& path, LayerChoice which, std::string& id);

    Scene& scene_;
    Preview& preview_;
    Selection& selection_;
    SceneEditor& edits_;
    DocumentFiles& files_;
    Actions& actions_;
    std::string id_;
    std::optional<Layer> layer_;
    Animation animation_;
};

/// Makes the form for the layer with the given id, or for the scene if the id is "".
using FormMaker = std::function<ValueForm(const std::string& layer)>;

}  // namespace arclight::editor
