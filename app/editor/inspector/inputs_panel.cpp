#include "app/document/edits/link_edits.hpp"
#include "app/editor/inspector/panels.hpp"
#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {
namespace {

std::string usageOf(const Scene& scene, const Input& input) {
    const std::string path = childPath("inputs", input.name);
    const std::size_t driven = drivenBy(scene, {"", path}).size();
    return "A game sets it as \"" + path + "\". It drives " +
           (driven == 0 ? "nothing yet" : std::to_string(driven) + (driven == 1 ? " value" : " values"));
}

}  // namespace

float inputsHeight(const Scene& scene) {
    const auto rows =
        static_cast<float>(std::max<std::size_t>(scene.inputs.size(), 2) + scene.wiggles.size() * 2);
    return (rows + 1) * ImGui::GetFrameHeightWithSpacing() + em(0.6f);
}

void drawInputs(Scene& scene, Preview& preview, Actions& actions, ValueForm form) {
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    heading("Inputs");
    hint("All that a game needs to set. Try them here as it would");
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - em(1.5f));
    if (iconButton(icon::kAdd, "Add an input")) ImGui::OpenPopup("add input");
    if (ImGui::BeginPopup("add input")) {
        const glm::vec2 centre = glm::vec2(scene.settings.canvas) / 2.0f;
        for (const Input& input :
             {Input{"number", 0.5, 0, 1}, Input{"point", centre}, Input{"color", Color(1)}}) {
            if (menuItem(input.name.c_str())) actions.attempt([&] { addInput(scene, input); });
        }
        ImGui::EndPopup();
    }

    ImGui::BeginChild("inputs");
    if (scene.inputs.empty())
        wrapped(std::string("Knobs for a game. Click ") + icon::kLink + " beside any value to make it one.",
                kDimColor);
    form.labelWidth = 4.2f;
    form.buttonsWidth = 1.3f;  // An input has no default to go back to, so it needs no room for that button.
    for (const Input& input : std::vector(scene.inputs)) {
        ParamInfo row = input.describe();
        row.help = usageOf(scene, input);
        const Record shown = keyedAt({row}, {{input.value}}, scene, preview.tick(), "inputs");
        row.defaultValue = shown.values[0];
        row.onCanvas = false;  // Or its default would move with the canvas.
        form.editKeyed({row}, shown, "inputs");
    }
    ImGui::EndChild();
}

}  // namespace arclight::editor
