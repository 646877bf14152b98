#include "app/editor/viewport/pivot_handle.hpp"

#include <glm/geometric.hpp>

#include "app/editor/widgets/widgets.hpp"
#include "gfx/base/limits.hpp"

namespace arclight::editor {
namespace {

/// In lines of text. It is wider than a point's handle, so both can be taken where they lie on each other.
constexpr float kPivotReach = 1;

void drawCrosshair(glm::vec2 centre, float gap, float reach, ImU32 color) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (const auto& [ink, width] : {std::pair(kShadowColor, em(0.22f)), {color, em(0.1f)}}) {
        for (const glm::vec2 way : {glm::vec2(1, 0), {-1, 0}, {0, 1}, {0, -1}})
            canvas.AddLine(toImGui(centre + way * gap), toImGui(centre + way * reach), ink, width);
    }
}

}  // namespace

bool PivotHandle::update(std::optional<glm::vec2>& pivot, glm::vec2 canvas, const Transform& toScreen,
                         bool free) {
    const glm::vec2 middle = canvas / 2.0f;
    const glm::vec2 offset = toScreen.of(pivot.value_or(middle)) - pointerPosition();
    hovered_ = free && ImGui::IsItemHovered() && glm::length(offset) < em(kPivotReach + 0.1f);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) grip_.reset();
    if (hovered_ && ImGui::IsItemClicked()) grip_ = offset;
    if (grip_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.2f))) {
        const glm::vec2 wanted = pointerPosition() + *grip_;
        const glm::bvec2 centred = glm::lessThan(glm::abs(wanted - toScreen.of(middle)), glm::vec2(em(0.3f)));
        const auto most = static_cast<float>(limits::kCoordinate);
        pivot = glm::mix(glm::clamp(glm::round(toScreen.inverse().of(wanted)), -most, most), middle, centred);
    }
    return grip_ || (hovered_ && !ImGui::IsAnyMouseDown());
}

void PivotHandle::draw(const std::optional<glm::vec2>& pivot, glm::vec2 canvas,
                       const Transform& toScreen) const {
    const glm::vec2 centre = toScreen.of(pivot.value_or(canvas / 2.0f));
    const ImU32 color = hovered_ || grip_ ? IM_COL32_WHITE : pivot ? kAccent : kDimColor;
    drawCrosshair(centre, em(0.25f), em(kPivotReach), color);
    ImGui::GetWindowDrawList()->AddCircle(toImGui(centre), em(0.75f), color, 24, em(0.08f));
    drawTag(pivot ? "Pivot" : "Pivot: drag to set", centre + em(0.8f), color);
    nameArea("Pivot handle", centre - em(kPivotReach), centre + em(kPivotReach));
}

void drawPivotMark(glm::vec2 onScreen) {
    drawCrosshair(onScreen, 0, em(0.3f), kAccent);
    nameArea("Pivot mark", onScreen - em(0.3f), onScreen + em(0.3f));
}

}  // namespace arclight::editor
