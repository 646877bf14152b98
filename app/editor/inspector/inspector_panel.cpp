#include "app/editor/inspector/inspector_panel.hpp"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/document/edits/key_edits.hpp"
#include "app/document/edits/layer_edits.hpp"
#include "app/document/edits/link_edits.hpp"
#include "app/document/file_names.hpp"
#include "app/editor/inspector/panels.hpp"
#include "app/editor/layers/layers_panel.hpp"
#include "app/editor/state/document_files.hpp"
#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {
namespace {

void drawInspectorTabs(Selection& selection, InspectorTab shown) {
    constexpr auto kTabs = std::to_array<std::array<const char*, 2>>(
        {{"Effect", "The selected layer's look and behaviour"},
         {"Layer", "Its trigger, mask, transform, name and times"},
         {"Filters", "Shaders that run on its picture"},
         {"Links", "What is bound or wiggles, with offsets and curves"},
         {"Scene", "Canvas, duration, hue, bloom, filters, pivot and pixel art"}});
    for (std::size_t i = 0; i < kTabs.size(); ++i) {
        const auto tab = static_cast<InspectorTab>(i);
        if (i > 0) ImGui::SameLine(0, em(0.15f));
        ImGui::BeginDisabled(selection.layer() == nullptr && tab < InspectorTab::Links);
        if (litButton(kTabs[i][0], shown == tab, kTabs[i][1])) selection.tab = tab;
        ImGui::EndDisabled();
    }
}

void drawIdField(Scene& scene, Selection& selection, Actions& actions, const Layer& layer) {
    ImGui::AlignTextToFramePadding();
    ImGui::SetCursorPosX(em(1.4f));
    ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(kDimColor), "Id");
    ImGui::SameLine(em(9.8f));
    ImGui::SetNextItemWidth(-em(2.5f));
    std::string id = layer.id;
    if (ImGui::InputText("##id", &id,
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
        actions.nextFrame = [&scene, &selection, old = layer.id, id] {
            if (const auto index = scene.indexOf(old)) changeLayerId(scene, *index, id);
            selection.select({id});
        };
    }
    nameWidget("id");
    hint(
        "A game names the layer by this. Enter changes it, and its links and triggers follow.\nIt also picks "
        "the random shapes");
}

void drawLayerTitle(Scene& scene, Selection& selection, const Layer& layer) {
    const std::size_t others = selection.layers.size() - 1;
    heading(fmt::format("{}  {}{}", iconOf(*layer.effect), layer.label(),
                        others > 0 ? fmt::format(" and {} more", others) : ""));
    hint(others > 0 ? "A change goes to each selected layer that has that value"
                    : layer.effect->info.summary);
    if (isLocked(scene, layer.id))
        wrapped("It is locked. Click its padlock, or its group's, to edit it.", kKeyColor);
}

}  // namespace

void editExportSettings(Scene& scene, Form form, const std::function<bool(const ParamInfo&)>& shows) {
    const bool hadPivot = scene.exporting.pivot.has_value();
    form.hides = std::not_fn(shows);
    form.edit(exportTable(), scene.exporting);
    if (!hadPivot && scene.exporting.pivot) scene.exporting.pivot = glm::vec2(scene.settings.canvas) / 2.0f;
}

void Inspector::drawScene() const {
    Form plain;
    plain.labelWidth += 1.2f;
    const double timeScale = scene_.settings.timeScale;
    filtered(plain).edit(sceneTable(), scene_.settings);
    followTimeScale(scene_, timeScale);
    ValueForm form = makeForm_("");
    if (filtered(form).filtering() || section("Light")) form.editKeyed(postTable(), scene_.post, "post");
    if (!form.filtering()) form.drawFilters();
    const auto usePalette = [&scene = scene_](const std::filesystem::path& file) {
        scene.exporting.paletteImage = nameInScene(scene, file);
    };
    plain.browse = [&](const std::string&, FileType type) { files_.browse(type, usePalette); };
    editExportSettings(scene_, plain,
                       [](const ParamInfo& row) { return row.group == kPixelArtGroup || row.onCanvas; });
}

void Inspector::drawLayer(const Layer& layer) const {
    ValueForm form = makeForm_(layer.id);
    const bool all = filtered(form).filtering();
    const InspectorTab tab = selection_.tab;
    if (tab == InspectorTab::Filters) return form.drawFilters();
    if (all || tab == InspectorTab::Effect) {
        // Sparks and rings are mostly added for a strike, so that choice comes first.
        if (!all && !layer.effect->info.isLightning() && !layer.effect->info.plain().fillsCanvas &&
            !layer.effect->schema.empty()) {
            Schema trigger{triggerTable().schema().front()};
            trigger.front().group.clear();
            form.editKeyed(trigger, {{layer.on.layer}}, "on");
        }
        form.editKeyed(layer.effect->schema, layer.params, "");
        editShaderValues(form, layer.values, kValuesPath);
    }
    if (all || tab == InspectorTab::Layer || layer.effect->schema.empty()) {
        if (!all) drawIdField(scene_, selection_, actions_, layer);
        form.editKeyed(triggerTable(), layer.on, "on");
        form.editKeyed(maskTable(), layer.mask, "mask");
        form.editKeyed(transformTable(), layer.transform, "transform");
        form.editKeyed(layerTable(), layer.settings, "");
    }
    if (form.rowsShown == 0)
        wrapped("No row that applies matches. Some only show in another mode.", kDimColor);
}

void Inspector::draw() {
    const std::optional<Layer> layer =
        selection_.layer() != nullptr ? std::optional(*selection_.layer()) : std::nullopt;
    const InspectorTab tab =
        layer || selection_.tab == InspectorTab::Links ? selection_.tab : InspectorTab::Scene;
    if (selection_.sought) {
        search_.clear();
        onlyChanged_ = false;
    }
    drawInspectorTabs(selection_, tab);
    if (tab != InspectorTab::Links) {
        searchField("Search values", search_, std::max(ImGui::GetContentRegionAvail().x - em(5.3f), 1.0f));
        ImGui::SameLine();
        if (litButton("Changed", onlyChanged_, "Show only what differs from the default"))
            onlyChanged_ = !onlyChanged_;
    }
    if (layer && tab != InspectorTab::Scene) drawLayerTitle(scene_, selection_, *layer);

    ImGui::BeginChild(static_cast<ImGuiID>(tab) + 1);
    ImGui::PushID(layer && tab != InspectorTab::Scene ? layer->id.c_str() : "");
    ImGui::BeginDisabled(layer && tab != InspectorTab::Scene && isLocked(scene_, layer->id));
    if (tab == InspectorTab::Links) {
        if (layer) drawLinks(scene_, selection_, actions_, layer->id);
        if (section("The scene")) drawLinks(scene_, selection_, actions_, "");
    } else if (layer && tab != InspectorTab::Scene) {
        drawLayer(*layer);
    } else {
        drawScene();
    }
    ImGui::EndDisabled();
    ImGui::PopID();
    ImGui::EndChild();
}

}  // namespace arclight::editor
