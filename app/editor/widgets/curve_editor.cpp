#include "app/editor/widgets/curve_editor.hpp"

#include <map>
#include <set>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "app/document/edits/curve_edits.hpp"
#include "app/editor/widgets/key_runs.hpp"
#include "app/editor/widgets/value_widgets.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "effects/scene/animation.hpp"

namespace arclight::editor {
namespace {

/// Something to drag: a key's dot on one component's line, or a handle of the way into that key.
struct CurveGrip {
    std::size_t key = 0;
    std::size_t component = 0;
    std::optional<int> handle;
    glm::vec2 position{0};
};

struct CurveState {
    std::optional<CurveGrip> selected;  ///< Never a handle.
    std::optional<CurveGrip> held;
    Range heights{0, 1};  ///< They hold still during a drag.
};

CurveState& curveState() {
    static std::map<ImGuiID, CurveState> states;
    return states[ImGui::GetID("curve")];
}

void paintGradient(const Curve& curve, Range shown, glm::vec2 low, glm::vec2 high) {
    const auto columns = static_cast<int>(high.x - low.x);
    for (int i = 0; i < columns && !curve.empty(); ++i) {
        const std::vector<double> color =
            componentsOf(sample(curve, std::lerp(shown.min, shown.max, (i + 0.5) / columns)));
        const glm::vec3 rgb(color[0], color[1], color[2]);
        const float x = low.x + static_cast<float>(i);
        ImGui::GetWindowDrawList()->AddRectFilled({x, low.y}, {x + 1, high.y},
                                                  ImGui::ColorConvertFloat4ToU32({rgb.r, rgb.g, rgb.b, 1}));
    }
}

Range heightsOf(const ParamInfo& row, const Curve& curve, const std::set<std::size_t>& keys) {
    Range heights{kAnyNumber.max, kAnyNumber.min};
    for (const std::size_t i : keys) {
        const std::vector<double> own = componentsOf(curve[i].value);
        const std::vector<double> before = componentsOf(curve[i > 0 ? i - 1 : 0].value);
        const glm::dvec4 handles = handlesOf(curve[i]).value_or(glm::vec4(0));
        for (std::size_t c = 0; c < own.size(); ++c) {
            for (const double part : {1.0, handles[1], handles[3]}) {
                const double height = std::lerp(before[c], own[c], part);
                heights = {std::min(heights.min, height), std::max(heights.max, height)};
            }
        }
    }
    const double slider = row.slider.max - row.slider.min;
    if (curve.empty() || slider <= 2)
        heights = {std::min(heights.min, row.slider.min),
                   std::max(heights.max, std::min(row.slider.max, 1.0))};
    const double margin = std::max((heights.max - heights.min) / 8, std::min(slider / 50, 10.0));
    return {heights.min - margin, heights.max + margin};
}

class CurveGraph {
public:
    CurveGraph(const ParamInfo& row, Curve& curve, const CurveRules& rules, glm::vec2 size)
        : row_(row),
          curve_(curve),
          rules_(rules),
          low_(toVector(ImGui::GetCursorScreenPos())),
          size_(glm::max(size, 1.0f)) {}

    std::optional<std::size_t> edit() {
        // The margin keeps keys at either end in reach.
        ImGui::SetCursorScreenPos(toImGui(low_ - glm::vec2(em(0.4f), 0)));
        ImGui::InvisibleButton("graph", toImGui(size_ + glm::vec2(em(0.8f), 0)),
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
        nameArea("Curve", low_, low_ + size_);
        if (state_.selected && state_.selected->key >= curve_.size()) state_.selected.reset();
        if (!ImGui::IsItemActive() || (state_.held && state_.held->key >= curve_.size())) state_.held.reset();
        if (!state_.selected && !curve_.empty() && !colors_) state_.selected = CurveGrip{};
        if (!state_.held) state_.heights = heightsOf(row_, curve_, fittedKeys());
        if (ImGui::IsItemActivated()) press();
        if (state_.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.15f))) drag(*state_.held);

        ImGui::PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
        canvas_.AddRectFilled(toImGui(low_), toImGui(low_ + size_), IM_COL32(14, 14, 18, 255));
        colors_ ? paintGradient(curve_, rules_.shown, low_, low_ + size_ - glm::vec2(0, em(1))) : drawLines();
        drawGrips();
        ImGui::PopClipRect();
        return state_.selected ? std::optional(state_.selected->key) : std::nullopt;
    }

private:
    [[nodiscard]] glm::vec2 onScreen(double at, double height) const {
        const Range& heights = state_.heights;
        const glm::dvec2 part((at - rules_.shown.min) / std::max(rules_.shown.max - rules_.shown.min, 1e-9),
                              (heights.max - height) / std::max(heights.max - heights.min, 1e-9));
        const glm::vec2 point = low_ + glm::vec2(glm::clamp(part, -100.0, 100.0)) * size_;
        return {point.x, colors_ ? low_.y + size_.y - em(0.5f) : point.y};
    }

    [[nodiscard]] glm::dvec2 underPointer() const {
        const glm::dvec2 part = (pointerPosition() - low_) / size_;
        return {std::lerp(rules_.shown.min, rules_.shown.max, part.x),
                std::lerp(state_.heights.max, state_.heights.min, part.y)};
    }

    [[nodiscard]] double stepped(double at) const {
        return std::clamp(std::round(at * rules_.steps) / rules_.steps, rules_.domain.min, rules_.domain.max);
    }

    [[nodiscard]] glm::dvec2 pointOf(std::size_t key, std::size_t component) const {
        return {curve_[key].at, componentsOf(curve_[key].value).at(component)};
    }

    /// The keys within `range`, or one for each pixel of the graph's width if there are more.
    [[nodiscard]] std::set<std::size_t> keysAcross(Range range) const {
        std::set<std::size_t> keys;
        for (const std::span run : keyRuns(curve_, range, static_cast<std::size_t>(size_.x)))
            keys.insert(static_cast<std::size_t>(run.data() - curve_.data()));
        return keys;
    }

    /// The selected key and the next are among them wherever they are, as their handles may reach into view.
    [[nodiscard]] std::set<std::size_t> shownKeys() const {
        const double margin = (rules_.shown.max - rules_.shown.min) * em(1) / size_.x;
        std::set<std::size_t> keys = keysAcross({rules_.shown.min - margin, rules_.shown.max + margin});
        if (state_.selected)
            keys.insert({state_.selected->key, std::min(state_.selected->key + 1, curve_.size() - 1)});
        return keys;
    }

    /// The graph is as high as the whole curve, so that it holds still while it is scrolled.
    [[nodiscard]] std::set<std::size_t> fittedKeys() const {
        std::set<std::size_t> keys = shownKeys();
        if (!curve_.empty()) keys.merge(keysAcross({curve_.front().at, curve_.back().at}));
        return keys;
    }

    /// The keys' dots, and the handles on either side of the selected one.
    [[nodiscard]] std::vector<CurveGrip> grips() const {
        std::vector<CurveGrip> all;
        for (const std::size_t key : shownKeys()) {
            for (std::size_t c = 0; c < (colors_ ? 1 : componentsOf(curve_[key].value).size()); ++c) {
                const glm::dvec2 point = pointOf(key, c);
                all.push_back({key, c, std::nullopt, onScreen(point.x, point.y)});
                const std::optional<CurveGrip>& selected = state_.selected;
                const std::optional<glm::vec4> handles = handlesOf(curve_[key]);
                if (colors_ || key == 0 || !handles || !selected || selected->component != c ||
                    (selected->key != key && selected->key != key - 1))
                    continue;
                for (const int handle : {0, 1}) {
                    const glm::dvec2 place((*handles)[2 * handle], (*handles)[2 * handle + 1]);
                    const glm::dvec2 end = glm::mix(pointOf(key - 1, c), point, place);
                    all.push_back({key, c, handle, onScreen(end.x, end.y)});
                }
            }
        }
        return all;
    }

    void press() {
        const std::vector<CurveGrip> all = grips();
        const auto distance = [&](const CurveGrip& grip) {
            return glm::length((grip.position - pointerPosition()) * glm::vec2(1, colors_ ? 0 : 1));
        };
        const auto nearest = std::ranges::min_element(all, {}, distance);
        if (nearest != all.end() && distance(*nearest) < em(0.6f)) {
            state_.held = *nearest;
            if (!nearest->handle) state_.selected = *nearest;
        } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && curve_.size() < rules_.mostKeys) {
            state_.held = state_.selected = CurveGrip{insertKey(curve_, row_, stepped(underPointer().x))};
        }
    }

    void drag(const CurveGrip& grip) {
        const glm::dvec2 pointer = underPointer();
        Key& key = curve_[grip.key];
        if (grip.handle) {
            const glm::dvec2 from = pointOf(grip.key - 1, grip.component);
            const glm::dvec2 span = pointOf(grip.key, grip.component) - from;
            // Between equal values a handle has no height to give.
            const double height = span.y != 0 ? (pointer.y - from.y) / span.y : *grip.handle;
            return moveHandle(
                key, *grip.handle,
                glm::clamp(glm::dvec2((pointer.x - from.x) / std::max(span.x, 1e-9), height), -1e3, 1e3));
        }
        moveKey(curve_, grip.key, stepped(pointer.x), rules_.domain, 1 / rules_.steps);
        const double scale =
            std::pow(10, 2 - std::floor(std::log10(state_.heights.max - state_.heights.min)));
        const double height =
            std::clamp(std::round(pointer.y * scale) / scale, kAnyNumber.min, kAnyNumber.max);
        if (!colors_) key.value = limited(row_, withComponent(key.value, grip.component, height));
    }

    void drawLines() {
        const Range& heights = state_.heights;
        const double rough = (heights.max - heights.min) * em(2.2f) / size_.y;
        const double power = std::pow(10, std::floor(std::log10(rough)));
        const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
        for (int i = 0; i < 64 && (std::ceil(heights.min / step) + i) * step < heights.max; ++i) {
            const double height = (std::ceil(heights.min / step) + i) * step + 0.0;
            const float y = onScreen(0, height).y;
            canvas_.AddLine({low_.x, y}, {low_.x + size_.x, y}, ImGui::GetColorU32(ImGuiCol_Separator));
            canvas_.AddText({low_.x + em(0.5f), y - em(1)}, kFaintColor,
                            fmt::format("{:.4g}", height).c_str());
        }
        const auto columns = std::max(static_cast<int>(size_.x / 2), 1);
        const std::size_t lines = curve_.empty() ? 0 : componentsOf(curve_.front().value).size();
        for (std::size_t c = 0; c < lines; ++c) {
            for (int i = 0; i <= columns; ++i) {
                const double at =
                    std::lerp(rules_.shown.min, rules_.shown.max, static_cast<double>(i) / columns);
                canvas_.PathLineTo(toImGui(onScreen(at, componentsOf(sample(curve_, at))[c])));
            }
            canvas_.PathStroke(lines > 1 ? kAxisColors.at(c) : kAccent, 0, em(0.11f));
            const glm::vec2 end =
                onScreen(rules_.shown.max, componentsOf(sample(curve_, rules_.shown.max))[c]);
            if (lines > 1) drawFitted(std::string(1, "xyzw"[c]), end - em(1.1f), em(1), kAxisColors.at(c));
        }
    }

    void drawGrips() {
        for (const CurveGrip& grip : grips()) {
            const ImVec2 centre = toImGui(grip.position);
            const bool lit = state_.selected && state_.selected->key == grip.key;
            const float radius = em(grip.handle ? 0.22f : 0.3f);
            if (grip.handle) {
                const glm::dvec2 root =
                    pointOf(grip.key - 1 + static_cast<std::size_t>(*grip.handle), grip.component);
                canvas_.AddLine(toImGui(onScreen(root.x, root.y)), centre, kLinkColor);
            }
            canvas_.AddCircleFilled(centre, radius,
                                    grip.handle ? kLinkColor
                                    : lit       ? IM_COL32_WHITE
                                                : kKeyColor);
            nameArea(grip.handle ? fmt::format("curve handle {}.{}", grip.key, *grip.handle)
                                 : fmt::format("curve key {}", grip.key),
                     grip.position - radius, grip.position + radius);
        }
    }

    const ParamInfo& row_;
    Curve& curve_;
    const CurveRules& rules_;
    glm::vec2 low_;
    glm::vec2 size_;
    bool colors_ = isColor(row_.kind);
    CurveState& state_ = curveState();
    ImDrawList& canvas_ = *ImGui::GetWindowDrawList();
};

/// No move ends at the first key, so its menu eases the one that starts there.
Key& easedBy(Curve& curve, std::size_t key) {
    return curve[std::min(std::max<std::size_t>(key, 1), curve.size() - 1)];
}

void removeCurveKey(Curve& curve, std::size_t key, const CurveRules& rules) {
    if (curve.size() > rules.leastKeys) curve.erase(curve.begin() + static_cast<std::ptrdiff_t>(key));
}

void editCurveKey(const ParamInfo& row, Curve& curve, std::size_t key, const CurveRules& rules) {
    double at = curve[key].at;
    ImGui::SetNextItemWidth(em(4.5f));
    if (ImGui::DragScalar("##at", ImGuiDataType_Double, &at, 0.005f, nullptr, nullptr, "at %.4g") &&
        std::isfinite(at))
        moveKey(curve, key, at, rules.domain, 1 / rules.steps);
    ImGui::SameLine();
    ImGui::PushItemWidth(-em(5.2f));
    editValue(row, curve[key].value);
    ImGui::PopItemWidth();
    nameWidget("key value");
    ImGui::SameLine();
    if (button("Ease", "Shapes the way into this key")) ImGui::OpenPopup("ease");
    if (ImGui::BeginPopup("ease")) {
        editEase(easedBy(curve, key));
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (iconButton(icon::kDelete, "Delete key")) removeCurveKey(curve, key, rules);
}

void drawRampShapes(Kind kind, Curve& curve) {
    const auto colors = [](Color a, Color b, Color c) { return Curve{{0, a}, {0.5, b}, {1, c}}; };
    using Shapes = std::vector<std::pair<const char*, Curve>>;
    const Shapes shapes = kind == Kind::Gradient
                              ? Shapes{{"Fire", colors(Color(1), {1, 0.6f, 0.2f}, {0.8f, 0.1f, 0.05f})},
                                       {"Ice", colors(Color(1), {0.4f, 0.8f, 1}, {0.15f, 0.2f, 0.9f})},
                                       {"Arcane", colors(Color(1), {1, 0.4f, 0.9f}, {0.35f, 0.15f, 0.9f})},
                                       {"None", {}}}
                              : Shapes{{"Rise", {{0, 0.0}, {1, 1.0}}},
                                       {"Fall", {{0, 1.0}, {1, 0.0}}},
                                       {"Swell", {{0, 0.0}, {0.3, 1.0, Ease::Out}, {1, 0.0, Ease::Smooth}}},
                                       {"None", {}}};
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Start from");
    for (const auto& [name, keys] : shapes) {
        ImGui::SameLine();
        if (button(name)) curve = keys;
    }
}

}  // namespace

std::optional<std::size_t> editCurveGraph(const ParamInfo& row, Curve& curve, const CurveRules& rules,
                                          glm::vec2 size) {
    std::optional<std::size_t> key = CurveGraph(row, curve, rules, size).edit();
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && curveState().held) ImGui::OpenPopup("key");
    if (!key || !ImGui::BeginPopup("key")) return key;
    ImGui::PushItemWidth(em(10));
    editValue(row, curve[*key].value);
    ImGui::PopItemWidth();
    editEase(easedBy(curve, *key));
    ImGui::Separator();
    if (menuItem("Delete key", nullptr, false, curve.size() > rules.leastKeys)) {
        removeCurveKey(curve, *key, rules);
        key.reset();
    }
    ImGui::EndPopup();
    return key;
}

void editCurve(const ParamInfo& row, Curve& curve, const CurveRules& rules) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(0.4f));
    const glm::vec2 size(ImGui::GetContentRegionAvail().x - em(0.4f), em(isColor(row.kind) ? 3 : 7));
    if (const auto key = editCurveGraph(row, curve, rules, size))
        return editCurveKey(row, curve, *key, rules);
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Drag a key, or double-click to add one.");
}

void editRamp(const ParamInfo& param, Curve& curve) {
    // The editor comes first, so that the button is the last item, which the caller names and explains.
    ImGui::SetNextWindowSize({em(22), em(param.kind == Kind::Gradient ? 7.3f : 11.3f)});
    if (ImGui::BeginPopup("ramp")) {
        editCurve(keyRowOf(param), curve, {});
        drawRampShapes(param.kind, curve);
        ImGui::EndPopup();
    }
    if (ImGui::Button(curve.empty() ? "none###ramp" : "###ramp", {ImGui::CalcItemWidth(), 0}))
        ImGui::OpenPopup("ramp");
    const glm::vec2 low = toVector(ImGui::GetItemRectMin());
    const glm::vec2 high = toVector(ImGui::GetItemRectMax());
    if (param.kind == Kind::Gradient || curve.empty()) return paintGradient(curve, {0, 1}, low, high);
    const auto columns = static_cast<int>(high.x - low.x);
    const double top = std::max(greatestOf(curve), 1.0);
    for (int i = 0; i < columns; ++i) {
        const auto height =
            static_cast<float>(std::max(std::get<double>(sample(curve, (i + 0.5) / columns)) / top, 0.0));
        const float x = low.x + static_cast<float>(i);
        ImGui::GetWindowDrawList()->AddRectFilled({x, std::lerp(high.y, low.y, height)}, {x + 1, high.y},
                                                  kAccentFill);
    }
}

}  // namespace arclight::editor
