#include "app/editor/widgets/value_widgets.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/editor/widgets/curve_editor.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "effects/scene/preset/css_color.hpp"
#include "gfx/base/color.hpp"

namespace arclight::editor {
namespace {

constexpr const char* kValueId = "##value";

/// Shows a slider as a filled bar, which leaves its number readable.
void fillSlider(double position) {
    const ImVec2 low = ImGui::GetItemRectMin();
    const float width = ImGui::GetItemRectSize().x * static_cast<float>(position);
    ImGui::GetWindowDrawList()->AddRectFilled(low, {low.x + width, ImGui::GetItemRectMax().y}, kAccentFill,
                                              ImGui::GetStyle().FrameRounding);
}

/// Returns the number that the slider has been moved to, if it has.
std::optional<double> slide(const ParamInfo& param, double number) {
    // A shader's header may give any unit, and ImGui takes the text for a format.
    std::string shown = fmt::format("{:.{}g} ", number, param.kind == Kind::Integer ? 12 : 5);
    for (const char c : param.unit) shown.append(c == '%' ? 2 : 1, c);
    constexpr std::array kEnds{0.0, 1.0};
    double position = sliderPosition(param, number);
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, 0U);
    ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, 0U);
    const bool moved =
        ImGui::SliderScalar(kValueId, ImGuiDataType_Double, &position, &kEnds.front(), &kEnds.back(),
                            shown.c_str(), ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    ImGui::PopStyleColor(2);
    return moved ? std::optional(sliderValue(param, position)) : std::nullopt;
}

/// ImGui's own entry would read "0,5" as 5, and "1/2" as 1. This one reads numbers as presets do.
std::optional<double> typedNumber(const ParamInfo& param, double current, bool asked) {
    static std::string typed;  // There is only ever one popup.
    if (ImGui::IsItemDeactivated() && asked) {
        typed = fmt::format("{:.10g}", current);
        ImGui::OpenPopup("type");
    }
    if (!ImGui::BeginPopup("type")) return std::nullopt;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(em(8));
    bool entered = ImGui::InputText("##typed", &typed,
                                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ImGui::SameLine();
    entered |= button("Set");

    const auto number = parseNumber(typed);
    const bool valid = number && *number >= param.limits.min && *number <= param.limits.max;
    if (!valid) {
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(kKeyColor),
                           "A number from %.10g to %.10g, with a decimal point", param.limits.min,
                           param.limits.max);
        nameWidget("Not a number");
    }
    if (entered && valid) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return entered && valid ? number : std::nullopt;
}

template <class Number>
void editNumber(const ParamInfo& param, Number& number) {
    const std::optional<double> slid = slide(param, static_cast<double>(number));
    // A double-click types a number, so it takes back what its first click did.
    static Number beforeClick = 0;
    static bool doubled = false;
    if (ImGui::IsItemActivated()) {
        doubled = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        doubled ? number = beforeClick : beforeClick = number;
    }
    const bool typing = ImGui::GetIO().KeyCtrl || doubled;
    const auto set = [&](double to) {
        number = static_cast<Number>(std::is_integral_v<Number> ? std::round(to) : to);
    };
    if (slid && !typing) set(*slid);
    fillSlider(sliderPosition(param, static_cast<double>(number)));
    if (const auto typed = typedNumber(param, static_cast<double>(number), typing)) set(*typed);
}

template <class Point>
void editPoint(const ParamInfo& param, Point& point) {
    const bool fine = param.slider.max - param.slider.min <= 10;
    const char* number = fine ? "%.2f" : Point::length() == 2 ? "%.5g" : "%.0f";
    // A size of nothing means "not set". The hidden specifier still lets a number be typed.
    const char* format = param.whole && point == Point(0) ? "auto##%.0f" : number;
    ImGui::DragScalarN(kValueId, ImGuiDataType_Float, &point.x, Point::length(), fine ? 0.01f : 1, nullptr,
                       nullptr, format);
}

void editChoice(const ParamInfo& param, std::int64_t& index) {
    if (!ImGui::BeginCombo(kValueId, param.choices[static_cast<std::size_t>(index)].c_str())) return;
    for (std::int64_t i = 0; i < std::ssize(param.choices); ++i) {
        if (menuItem(param.choices[static_cast<std::size_t>(i)].c_str(), nullptr, i == index)) index = i;
    }
    ImGui::EndCombo();
}

void editNamedInteger(const ParamInfo& param, std::int64_t& number) {
    const auto found = std::ranges::find(param.choiceValues, number);
    const std::string shown =
        found != param.choiceValues.end()
            ? param.choices[static_cast<std::size_t>(found - param.choiceValues.begin())]
            : std::to_string(number);
    if (!ImGui::BeginCombo(kValueId, shown.c_str())) return;
    for (std::size_t i = 0; i < param.choices.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (menuItem(param.choices[i].c_str(), nullptr, param.choiceValues[i] == number))
            number = param.choiceValues[i];
        ImGui::PopID();
    }
    ImGui::EndCombo();
}

/// ImGui's own field would put what is typed in the middle of the old digits.
void editColor(Color& color) {
    const float width =
        ImGui::CalcItemWidth() - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemInnerSpacing.x;
    const glm::ivec3 bytes = glm::round(color * 255.0f);
    std::string text = fmt::format("#{:02X}{:02X}{:02X}", bytes.r, bytes.g, bytes.b);
    ImGui::BeginGroup();
    ImGui::SetNextItemWidth(std::max(width, 1.0f));
    if (ImGui::InputText("##hex", &text,
                         ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CharsNoBlank)) {
        const std::string digits = text.substr(text.starts_with('#') ? 1 : 0);
        // A shorter form would change the colour while six digits are still being typed.
        const std::optional<glm::vec4> typed = parseCssColor("#" + digits);
        if (typed && digits.size() == 6) color = Color(*typed);
    }
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    // Whole bytes are saved as the hex that the field shows.
    if (ImGui::ColorEdit3(kValueId, &color.x, ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions))
        color = glm::round(color * 255.0f) / 255.0f;
    ImGui::PushID(kValueId);
    pickingColor |= ImGui::IsPopupOpen("picker");
    ImGui::PopID();
    ImGui::EndGroup();
}

void editText(const ParamInfo& param, std::string& text) {
    std::string edited = text;
    if (param.multiline) {
        ImGui::InputTextMultiline(kValueId, &edited, {0, em(3.5f)});
    } else {
        ImGui::InputTextWithHint(kValueId, "none", &edited);
    }
    if (static_cast<double>(edited.size()) <= param.limits.max) text = edited;
}

}  // namespace

void editValue(const ParamInfo& param, Value& value) {
    if (isUnset(value)) {
        if (ImGui::Button("none", {ImGui::CalcItemWidth(), 0}))
            value = param.kind == Kind::Color ? Value(Color(1)) : Value(glm::vec2(0));
        return;
    }
    switch (param.kind) {
        case Kind::Number: editNumber(param, std::get<double>(value)); break;
        case Kind::Integer:
            (param.choices.empty() ? editNumber<std::int64_t> : editNamedInteger)(
                param, std::get<std::int64_t>(value));
            break;
        case Kind::Switch: ImGui::Checkbox(kValueId, &std::get<bool>(value)); break;
        case Kind::Choice: editChoice(param, std::get<std::int64_t>(value)); break;
        case Kind::Point2: editPoint(param, std::get<glm::vec2>(value)); break;
        case Kind::Point3: editPoint(param, std::get<glm::vec3>(value)); break;
        case Kind::Color: editColor(std::get<Color>(value)); break;
        case Kind::Rgba:
            ImGui::ColorEdit4(kValueId, &std::get<glm::vec4>(value).x,
                              ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions |
                                  ImGuiColorEditFlags_AlphaBar);
            break;
        case Kind::Text:
        case Kind::File: editText(param, std::get<std::string>(value)); break;
        case Kind::Ramp:
        case Kind::Gradient: editRamp(param, std::get<Curve>(value)); break;
        case Kind::List: break;
    }
    // A typed value may pass the slider's range, but never the limits.
    value = limited(param, value);
}

bool editEase(Key& key) {
    bool picked = false;
    constexpr std::array kNames{"Step", "Linear", "Smooth", "Ease in", "Ease out", "Bézier"};
    for (std::size_t i = 0; i < kNames.size(); ++i) {
        if (menuItem(kNames[i], nullptr, key.ease == static_cast<Ease>(i))) {
            key.ease = static_cast<Ease>(i);
            picked = true;
        }
    }
    if (key.ease != Ease::Bezier) return picked;
    ImGui::SetNextItemWidth(em(14));
    picked |= ImGui::DragFloat4("##handles", &key.handles.x, 0.01f, 0, 0, "%.2f");
    hint("x1, y1, x2, y2, as in CSS's cubic-bezier");
    const auto over = static_cast<float>(kMostOvershoot);
    key.handles = glm::clamp(key.handles, glm::vec4(0, -over, 0, -over), glm::vec4(1, 1 + over, 1, 1 + over));
    return picked;
}

}  // namespace arclight::editor
