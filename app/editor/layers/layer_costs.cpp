#include "app/editor/layers/layer_costs.hpp"

#include <chrono>

#include <fmt/format.h>
#include <imgui.h>

#include "app/editor/widgets/widget_map.hpp"
#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {

void LayerCosts::update(const Preview& preview) try {
    constexpr std::chrono::milliseconds kEachFrame{5};
    if (!shown) {
        survey_.reset();
        return revision_.reset();
    }
    // While a control is held, the old figures stay, so that the drag keeps all of each frame.
    if (revision_ != preview.revision() && !preview.player.busy() && !ImGui::IsAnyItemActive()) {
        revision_ = preview.revision();
        survey_ = std::make_unique<CostSurvey>(preview.player);
    }
    const auto until = std::chrono::steady_clock::now() + kEachFrame;
    while (survey_ && survey_->step() && std::chrono::steady_clock::now() < until) continue;
} catch (const InputError&) {
    survey_.reset();  // The viewport reports the limit, when the playhead reaches that moment.
}

float LayerCosts::drawShare(const std::string& id, glm::vec2 corner, glm::vec2 size) const {
    const std::optional<std::size_t> layer = indexOf(id);
    const double share = layer ? survey_->shareOf(*layer) : 0;
    if (share == 0) return 0;
    const glm::vec2 foot = corner + glm::vec2(0, size.y);
    ImGui::GetWindowDrawList()->AddRectFilled(
        toImGui(foot - glm::vec2(0, em(0.14f))),
        toImGui(foot + glm::vec2(size.x * static_cast<float>(share), 0)), kKeyColor);
    const std::string text = fmt::format("{:.0f}%", 100 * share);
    const float width = ImGui::CalcTextSize(text.c_str()).x + em(0.3f);
    drawFitted(text, corner + glm::vec2(size.x - width, ImGui::GetStyle().FramePadding.y), em(3), kDimColor);
    nameArea("cost " + id, corner + glm::vec2(size.x - width, 0), corner + size);
    return width;
}

std::string LayerCosts::hintFor(const std::string& id) const {
    const std::optional<std::size_t> layer = indexOf(id);
    if (!layer || survey_->shareOf(*layer) == 0) return {};
    const LayerCost cost = survey_->costOf(*layer);
    const std::string gaps = cost.gapsSummary();
    return "\nIn an average frame of a game: " + cost.summary() +
           (gaps.empty() ? "" : "\nA mesh leaves out " + gaps);
}

}  // namespace arclight::editor
