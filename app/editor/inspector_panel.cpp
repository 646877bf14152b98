#include "app/document/layer_edits.hpp"
#include "app/document/link_edits.hpp"
#include "app/document/value_edits.hpp"
#include "app/editor/file_actions.hpp"
#include "app/editor/panels.hpp"
#include "app/editor/param_widgets.hpp"
#include "app/editor/widgets.hpp"

namespace arclight::editor {
namespace {

/// The layers that a value of the selected one may name.
std::vector<std::string> candidatesFor(Workspace& workspace, const std::string& path) {
    std::vector<std::string> ids;
    for (const Layer& other : workspace.scene().layers) {
        const EffectInfo& effect = other.effect->info;
        const bool suits = path == "parent" ? effect.holdsLayers : path == "seed_from" || effect.lightning;
        if (suits && &other != workspace.layer()) ids.push_back(other.id);
    }
    return ids;
}

/// The controls show a copy, with its keyframes applied. These pass their changes to the scene itself.
ParamHooks hooksFor(Workspace& workspace) {
    const glm::vec2 canvas = workspace.scene().settings.canvas;
    return {.canvas = canvas,
            .layerIds = [&](const std::string& path) { return candidatesFor(workspace, path); },
            .sourceOf =
                [&](const std::string& path) {
                    const Binding* binding =
                        findByPath(workspace.ownerOf(path).animation.bindings, Workspace::trackPath(path));
                    return binding != nullptr ? binding->source() : "";
                },
            .hides =
                [&](const ParamInfo& param) {
                    if (param.group == kCastLightGroup) return !workspace.layer()->effect->info.hasEvents();
                    return param.group == kStrikeSettingsGroup && !workspace.layer()->effect->info.lightning;
                },
            .changed = [&](const std::string& path, const Value& value) { workspace.set(path, value); },
            .keyState =
                [&](const std::string& path) {
                    const Track* track =
                        findByPath(workspace.ownerOf(path).animation.tracks, Workspace::trackPath(path));
                    if (track == nullptr) return KeyState::None;
                    return keyAt(*track, workspace.keyTick(path)) ? KeyState::OnKey : KeyState::Between;
                },
            .toggleKey =
                [&](const std::string& path) {
                    workspace.preview.goTo(workspace.preview.tick());
                    toggleKey(workspace.ownerOf(path), Workspace::trackPath(path), workspace.keyTick(path));
                },
            .browse =
                [&](const std::string& path, FileType type) {
                    browseForParam(
                        workspace,
                        Workspace::isScenePath(path) ? std::nullopt : std::optional(workspace.selected),
                        Workspace::trackPath(path), type);
                },
            .added = [&, canvas](const std::string& list) { addListItem(*workspace.layer(), list, canvas); },
            .removed =
                [&](const std::string& list, std::size_t item) {
                    unlinkListItem(workspace.scene(), workspace.selected, list, item);
                    removeListItem(*workspace.layer(), list, item);
                }};
}

/// `block` starts its values' track paths.
template <class Settings>
void editKeyed(Workspace& workspace, const ParamTable<Settings>& table, const Settings& settings,
               const std::string& block) {
    Record shown = keyedAt(table.schema(), table.pack(settings), workspace.ownerOf(block).animation,
                           workspace.keyTick(block), block);
    ImGui::PushID(block.c_str());
    editRecord(table.schema(), shown, hooksFor(workspace), block);
    ImGui::PopID();
}

void drawSceneSettings(Workspace& workspace) {
    Scene& scene = workspace.scene();
    editSettings(sceneTable(), scene.settings);
    if (ImGui::CollapsingHeader("Light", ImGuiTreeNodeFlags_DefaultOpen))
        editKeyed(workspace, postTable(), scene.post, "post");
    drawFilters(workspace, std::nullopt, hooksFor(workspace));
    editExportSettings(workspace, [](const ParamInfo& param) { return param.group == kPixelArtGroup; });
}

void drawLinksTab(Workspace& workspace) {
    if (ImGui::CollapsingHeader("Inputs", ImGuiTreeNodeFlags_DefaultOpen))
        drawInputs(workspace, hooksFor(workspace));
    if (workspace.layer() != nullptr && ImGui::CollapsingHeader("This layer", ImGuiTreeNodeFlags_DefaultOpen))
        drawLinks(workspace, workspace.selected);
    if (ImGui::CollapsingHeader("The scene", ImGuiTreeNodeFlags_DefaultOpen))
        drawLinks(workspace, std::nullopt);
}

void drawLayerTab(Workspace& workspace, const Layer& layer, InspectorTab tab) {
    heading(layer.effect->info.summary);
    ImGui::PushID(layer.id.c_str());
    if (tab == InspectorTab::Effect && !layer.effect->schema.empty()) {
        Record shown = paramsAt(layer, workspace.keyTick(""));
        editRecord(layer.effect->schema, shown, hooksFor(workspace));
        editShaderValues(workspace, layer.values, kValuesPath, hooksFor(workspace));
    } else {
        editKeyed(workspace, layerTable(), layer.settings, "");
        editKeyed(workspace, transformTable(), layer.transform, "transform");
        editKeyed(workspace, triggerTable(), layer.on, "on");
    }
    ImGui::PopID();
}

}  // namespace

void editExportSettings(Workspace& workspace, const std::function<bool(const ParamInfo&)>& shows) {
    const auto usePalette = [&workspace](const std::filesystem::path& file) {
        workspace.scene().exporting.paletteImage = nameInScene(workspace.scene(), file);
    };
    editSettings(exportTable(), workspace.scene().exporting,
                 {.hides = std::not_fn(shows),
                  .browse = [&](const std::string&, FileType type) { browse(workspace, type, usePalette); }});
}

void drawInspector(Workspace& workspace, InspectorTab& tab) {
    if (litButton("Effect", tab == InspectorTab::Effect, "The selected layer's parameters"))
        tab = InspectorTab::Effect;
    ImGui::SameLine();
    if (litButton("Layer", tab == InspectorTab::Layer,
                  "Its name, times, group, trail, transform and trigger"))
        tab = InspectorTab::Layer;
    ImGui::SameLine();
    if (litButton("Filters", tab == InspectorTab::Filters, "Shaders that run on its picture"))
        tab = InspectorTab::Filters;
    ImGui::SameLine();
    if (litButton("Links", tab == InspectorTab::Links,
                  "A game's inputs, and the values that are bound or wiggle"))
        tab = InspectorTab::Links;
    ImGui::SameLine();
    if (litButton("Scene", tab == InspectorTab::Scene, "Canvas, duration, bloom, filters and pixel art"))
        tab = InspectorTab::Scene;

    Layer* layer = workspace.layer();
    ImGui::BeginChild(static_cast<ImGuiID>(tab) + 1);
    if (tab == InspectorTab::Scene) {
        drawSceneSettings(workspace);
    } else if (tab == InspectorTab::Links) {
        drawLinksTab(workspace);
    } else if (layer == nullptr) {
        ImGui::TextDisabled("Add a layer to begin.");
    } else if (tab == InspectorTab::Filters) {
        drawFilters(workspace, workspace.selected, hooksFor(workspace));
    } else {
        drawLayerTab(workspace, *layer, tab);
    }
    ImGui::EndChild();
}

}  // namespace arclight::editor
