#include "app/editor/timeline/timeline_panel.hpp"
#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {

void drawTransport(Scene& scene, Preview& preview) {
    if (iconButton(icon::kStart, "Go to start", "Home")) preview.restart();
    ImGui::SameLine(0, em(0.15f));
    if (iconButton(icon::kBack, "Step back", "Left")) preview.goTo(preview.tick() - 1);
    ImGui::SameLine(0, em(0.15f));
    const std::string label =
        preview.playing ? icon::kPause + std::string(" Pause") : icon::kPlay + std::string(" Play");
    if (ImGui::Button((label + "###play").c_str(), {em(4.6f), 0})) preview.togglePlaying();
    nameWidget(preview.playing ? "Pause" : "Play");
    hint("Space");
    ImGui::SameLine(0, em(0.15f));
    if (iconButton(icon::kForward, "Step forward", "Right")) preview.goTo(preview.tick() + 1);
    ImGui::SameLine(0, em(0.15f));
    if (iconButton(icon::kRepeat, "Repeat", "L", preview.repeating)) preview.repeating = !preview.repeating;

    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(7));
    auto speed = static_cast<float>(preview.speed);
    if (ImGui::DragFloat("##speed", &speed, 0.01f, 0.05f, 4, "Preview %.2f×", ImGuiSliderFlags_AlwaysClamp))
        preview.speed = speed;
    hint("How fast the editor plays. It is not saved");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(7.2f));
    double& duration = scene.settings.duration;
    constexpr double kShortest = 0.05;
    ImGui::DragScalar("##duration", ImGuiDataType_Double, &duration, 0.01f, &kShortest, &limits::kSeconds,
                      "Duration %.2f s", ImGuiSliderFlags_AlwaysClamp);
    hint("Drag, or click to type");
    ImGui::SameLine(0, em(0.6f));
    ImGui::Text("%.2f s", secondsAt(preview.tick()));
}

}  // namespace arclight::editor
