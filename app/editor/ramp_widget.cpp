#include "app/editor/ramp_widget.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>
#include <imgui.h>

#include "app/editor/theme.hpp"
#include "app/editor/value_widgets.hpp"
#include "app/editor/widget_map.hpp"
#include "app/editor/widgets.hpp"
#include "effects/kit/ramp.hpp"

namespace arclight::editor {
namespace {

/// Over the last item.
void paintRamp(Kind kind, const Curve& curve) {
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const auto columns = static_cast<int>(high.x - low.x);
    const auto paint = [&](auto column) {
        for (int i = 0; i < columns; ++i) {
            const auto [height, color] = column(static_cast<float>(i) / static_cast<float>(columns));
            const float x = low.x + static_cast<float>(i);
            ImGui::GetWindowDrawList()->AddRectFilled({x, std::lerp(high.y, low.y, height)}, {x + 1, high.y},
                                                      color);
        }
    };
    if (kind == Kind::Gradient) {
        const Ramp<Color> colors(curve);
        paint([&](float at) {
            const Color color = colors.at(at);
            return std::pair(1.0f, ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, 1}));
        });
    } else {
        const Ramp<float> heights(curve);
        const float top = std::max(heights.greatest(), 1.0f);
        paint([&](float at) { return std::pair(heights.at(at) / top, kAccentFill); });
    }
}

/// Returns whether the user asked to remove it. It cannot be dragged out of `room`, so the order holds.
bool editRampKey(const ParamInfo& row, Key& key, Range room, std::size_t index) {
    const bool removed = glyphButton("×", kFaintColor, "Remove this key");
    nameWidget(fmt::format("remove ramp key {}", index));
    ImGui::SameLine();
    ImGui::PushItemWidth(em(8));
    ImGui::PushID("at");
    Value at = key.at;
    editValue({.limits = room, .slider = {0, 1}}, at);
    hint("Where the key is, from 0 to 1");
    key.at = std::get<double>(at);
    ImGui::PopID();
    ImGui::SameLine();
    editValue(row, key.value);
    nameWidget(fmt::format("ramp key {}", index));
    ImGui::PopItemWidth();
    ImGui::SameLine();
    if (button("Ease", "Shapes the way into this key")) ImGui::OpenPopup("ease");
    if (ImGui::BeginPopup("ease")) {
        editEase(key);
        ImGui::EndPopup();
    }
    return removed;
}

/// In the middle of the widest gap, or at an end that has none.
void addRampKey(const ParamInfo& row, Curve& curve) {
    double at = curve.empty() || curve.front().at > 0 ? 0 : 1;
    double widest = 0;
    for (std::size_t i = 1; i < curve.size() && curve.front().at == 0 && curve.back().at == 1; ++i) {
        if (curve[i].at - curve[i - 1].at <= widest) continue;
        widest = curve[i].at - curve[i - 1].at;
        at = curve[i].at - widest / 2;
    }
    const Key key{.at = at, .value = curve.empty() ? row.defaultValue : limited(row, sample(curve, at))};
    curve.insert(std::ranges::upper_bound(curve, at, {}, &Key::at), key);
}

void editRampKeys(const ParamInfo& row, Curve& curve) {
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < curve.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        const Range room{i > 0 ? curve[i - 1].at : 0, i + 1 < curve.size() ? curve[i + 1].at : 1};
        if (editRampKey(row, curve[i], room, i)) removed = i;
        ImGui::PopID();
    }
    if (removed) curve.erase(curve.begin() + static_cast<std::ptrdiff_t>(*removed));
    if (curve.size() < kMostRampKeys && button("Add a key")) addRampKey(row, curve);
}

}  // namespace

void editRamp(const ParamInfo& param, Curve& curve) {
    // The keys come first, so that the button is the last item, which the caller names and explains.
    ImGui::SetNextWindowSize({em(23), em(12)});  // One that grew would leave the screen.
    if (ImGui::BeginPopup("ramp keys")) {
        editRampKeys(keyRowOf(param), curve);
        ImGui::EndPopup();
    }
    if (ImGui::Button(curve.empty() ? "none###ramp" : "###ramp", {ImGui::CalcItemWidth(), 0}))
        ImGui::OpenPopup("ramp keys");
    if (!curve.empty()) paintRamp(param.kind, curve);
}

}  // namespace arclight::editor
