#include "app/editor/viewport/pass_times.hpp"

#include <numeric>

#include <fmt/format.h>

#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {

void drawPassTimes(const gl::PassTimer::Milliseconds& times, const gl::Stats& stats, glm::vec2 corner) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const glm::vec2 row(em(15), em(1.3f));
    const glm::vec2 margin(em(0.5f));
    const glm::vec2 size(row.x, row.y * static_cast<float>(times.size() + 4));
    list.AddRectFilled(toImGui(corner), toImGui(corner + size + 2.0f * margin),
                       ImGui::GetColorU32(ImGuiCol_PopupBg), em(0.3f));

    glm::vec2 pen = corner + margin;
    const auto addRow = [&](const char* name, const std::string& figure, ImGuiCol color) {
        const glm::vec2 right = pen + glm::vec2(row.x - ImGui::CalcTextSize(figure.c_str()).x, 0);
        list.AddText(toImGui(pen), ImGui::GetColorU32(color), name);
        list.AddText(toImGui(right), ImGui::GetColorU32(color), figure.c_str());
        pen.y += row.y;
    };
    const double total = std::accumulate(times.begin(), times.end(), 0.0);
    addRow("GPU time", fmt::format("{:.2f} ms", total), ImGuiCol_Text);
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (times[i] > 0) {
            const glm::vec2 low = pen + glm::vec2(0, em(1.05f));
            const glm::vec2 high = low + glm::vec2(row.x * static_cast<float>(times[i] / total), em(0.15f));
            list.AddRectFilled(toImGui(low), toImGui(high), kAccent);
            nameArea(fmt::format("{} time", gl::kStageNames[i]), low, high);
        }
        addRow(gl::kStageNames[i], fmt::format("{:.2f} ms", times[i]), ImGuiCol_TextDisabled);
    }
    addRow("Targets", fmt::format("{} changes", stats.framebufferChanges), ImGuiCol_Text);
    addRow("Pixels", fmt::format("{:.1f} M", static_cast<double>(stats.pixels) / 1e6), ImGuiCol_Text);
    addRow("Uploaded", fmt::format("{} KiB", stats.bytesUploaded / 1024), ImGuiCol_Text);
}

}  // namespace arclight::editor
