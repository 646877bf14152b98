#include <glm/common.hpp>

#include "app/document/layer_edits.hpp"
#include "app/editor/file_actions.hpp"
#include "app/editor/thumbnails.hpp"
#include "app/editor/widgets.hpp"

namespace arclight::editor {

bool Gallery::draw(Workspace& workspace) {
    if (!beginDialog("Gallery", open, {78, 39.5f})) return false;
    if (presets_.empty()) {
        for (const std::string& name : builtInPresetNames())
            presets_.emplace_back(name, openBuiltInPreset(name).scene);
    }
    ImGui::TextDisabled("Click a picture to open it, or + to add its layers to your scene.");
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const float columns = std::max(std::floor(room / em(12)), 1.0f);
    const float width = std::floor(room / columns - gap);

    bool mayRender = true;
    for (std::size_t i = 0; i < presets_.size(); ++i) {
        const std::string& name = presets_[i].first;
        Thumbnail& thumbnail = presets_[i].second;
        if (i % static_cast<std::size_t>(columns) > 0) ImGui::SameLine();
        ImGui::PushID(name.c_str());
        ImGui::BeginGroup();
        if (thumbnail.draw(name, {width, std::floor(width * 9 / 16)}, workspace.renderer, mayRender)) {
            keepingWork(workspace, [&workspace, name] { workspace.show(Document::openBuiltIn(name)); });
            open = false;
        }
        if (glyphButton("+", kAccent, "Add as layers")) {
            workspace.attempt([&] { workspace.select(addLayersOf(workspace.scene(), thumbnail.scene())); });
            open = false;
        }
        nameWidget("add " + name);
        ImGui::SameLine(0, em(0.2f));
        ImGui::TextUnformatted(name.c_str());
        hint(thumbnail.scene().settings.category + ": " + thumbnail.scene().settings.description);
        ImGui::EndGroup();
        ImGui::PopID();
    }
    ImGui::End();
    return !mayRender;
}

}  // namespace arclight::editor
