#include "app/editor/timeline/flash_warning.hpp"

#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {
namespace {

void drawCulprits(std::span<const std::string> ids, const Scene& scene, Selection& selection) {
    wrapped(ids.size() == 1 ? "This layer flashes:" : "These layers flash:", kTextColor);
    for (const std::string& id : ids) {
        const Layer* layer = findLayer(scene, id);
        if (layer == nullptr) continue;
        ImGui::PushID(id.c_str());
        if (ImGui::Selectable(asLabel(layer->label()).c_str(), selection.has(id),
                              ImGuiSelectableFlags_DontClosePopups))
            selection.select({id});
        nameWidget("flashing " + id);
        ImGui::PopID();
    }
}

void drawFlashAdvice(FlashMonitor& flashes, Scene& scene, Selection& selection) {
    wrapped(
        "Red on the ruler marks more than three flashes a second over a large area, which can cause seizures "
        "(WCAG 2.3.1). This is a guide, and no certification.",
        kDimColor);
    ImGui::Separator();
    const FlashDiagnosis* diagnosis = flashes.diagnose();
    if (diagnosis == nullptr || diagnosis->culprits().empty())
        return wrapped(flashes.busy() ? "Looking for the layers…" : "The scene's own filters flash.",
                       kTextColor);
    drawCulprits(diagnosis->culprits(), scene, selection);
    const std::optional<FlashCure>& cure = diagnosis->cure();
    if (!cure) {
        return wrapped(flashes.busy()
                           ? "Looking for the mildest change that passes…"
                           : "Dimming or slowing is not enough. Strike less often, or make it smaller.",
                       kKeyColor);
    }
    const bool pressed = button(cure->label().c_str(), "With this change to those layers, the scene passes");
    nameWidget("Cure the flashes");
    if (!pressed) return;
    cure->apply(scene);
    ImGui::CloseCurrentPopup();
}

}  // namespace

void drawFlashWarning(FlashMonitor& flashes, Scene& scene, Preview& preview, Selection& selection) {
    ImGui::PushStyleColor(ImGuiCol_Text, kDangerColor);
    const bool pressed = ImGui::SmallButton("Flashes too fast…");
    ImGui::PopStyleColor();
    nameWidget("Flashes too fast");
    hint("It may cause seizures. Click to see which layers flash, and what to change");
    if (pressed) {
        preview.playing = false;  // The search needs the time.
        ImGui::OpenPopup("flashes");
    }
    ImGui::SetNextWindowSize({em(22), 0});
    if (!ImGui::BeginPopup("flashes")) return;
    drawFlashAdvice(flashes, scene, selection);
    ImGui::EndPopup();
}

}  // namespace arclight::editor
