#include <fmt/format.h>
#include <imgui.h>

#include "app/document/edits/filter_edits.hpp"
#include "app/document/edits/layer_edits.hpp"
#include "app/document/file_names.hpp"
#include "app/editor/inspector/panels.hpp"
#include "app/editor/widgets/theme.hpp"
#include "app/editor/widgets/widget_map.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "assets/embedded.hpp"
#include "gfx/base/files.hpp"

namespace arclight::editor {
namespace {

/// `filter` is a copy, as the controls change the scene's.
SceneEdit drawFilter(ValueForm& form, std::optional<std::size_t> layer, std::size_t index,
                     const Filter& filter) {
    const std::string block = fmt::format("filters.{}", index);
    SceneEdit edit;
    if (glyphButton(icon::kClose, kFaintColor, "Remove"))
        edit = [=](Scene& scene) { removeFilter(scene, layer, index); };
    nameWidget("remove " + block);
    ImGui::SameLine(0, em(0.1f));
    if (index > 0) {
        if (glyphButton(icon::kUp, kFaintColor, "Run it earlier"))
            edit = [=](Scene& scene) { raiseFilter(scene, layer, index); };
        nameWidget("raise " + block);
        ImGui::SameLine(0, em(0.1f));
    }
    if (!section(toText(toPath(filter.file).stem()))) return edit;
    form.editKeyed(filterTable(), filter, block);
    editShaderValues(form, filter.values, childPath(block, kValuesPath), true);
    return edit;
}

}  // namespace

SceneEdit ValueForm::drawAddFilterMenu(std::optional<std::size_t> layer) {
    SceneEdit edit;
    if (button("Add a filter", "A shader that runs on the picture")) ImGui::OpenPopup("filter");
    if (!ImGui::BeginPopup("filter")) return edit;
    for (const EmbeddedFile& file : embeddedAssets()) {
        if (file.name.starts_with("filters/") && menuItem(toText(toPath(file.name).stem()).c_str()))
            edit = [layer, file](Scene& scene) {
                addFilter(scene, layer, fmt::format("{}{}", kBuiltInPrefix, file.name));
            };
    }
    ImGui::Separator();
    if (menuItem("From a file…")) {
        files_.browse(FileType::Shader, [&scene = scene_, layer](const std::filesystem::path& file) {
            addFilter(scene, layer, nameInScene(scene, file));
        });
    }
    ImGui::EndPopup();
    return edit;
}

void editShaderValues(ValueForm& form, const ShaderValues& values, const std::string& block, bool asFilter) {
    if (!values.shader) return;
    const ShaderFilePtr shader = values.shader;
    if (!shader->program) return wrapped(shader->fault, kDangerColor);

    Schema rows = shader->schema;
    Record shown = values.record;
    // A filter's first picture is what it runs on, and no file.
    if (const std::size_t fed = shader->program->filtered.value_or(rows.size());
        asFilter && fed < rows.size() && shown.values[fed] == Value(std::string())) {
        rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(fed));
        shown.values.erase(shown.values.begin() + static_cast<std::ptrdiff_t>(fed));
    }
    form.editKeyed(rows, shown, block);
}

void ValueForm::drawFilters() {
    const std::optional<std::size_t> layer = scene_.indexOf(id_);
    const std::vector<Filter> filters = layer ? scene_.layers[*layer].filters : scene_.filters;
    SceneEdit edit;
    for (std::size_t i = 0; i < filters.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (SceneEdit chosen = drawFilter(*this, layer, i, filters[i])) edit = std::move(chosen);
        ImGui::PopID();
    }
    if (SceneEdit chosen = drawAddFilterMenu(layer)) edit = std::move(chosen);
    if (edit) edits_.editChecked(edit);
}

}  // namespace arclight::editor
