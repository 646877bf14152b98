#pragma once

#include <array>

#include <glm/vec2.hpp>
#include <imgui.h>

namespace arclight::editor {

// The editor's colours, fonts and unit of length.

constexpr ImU32 kAccent = IM_COL32(150, 140, 255, 255);
constexpr ImU32 kAccentFill = IM_COL32(120, 108, 255, 70);
constexpr ImU32 kKeyColor = IM_COL32(255, 200, 90, 255);
constexpr ImU32 kDangerColor = IM_COL32(255, 105, 105, 255);
constexpr ImU32 kFaintColor = IM_COL32(104, 104, 124, 255);
constexpr ImU32 kTextColor = IM_COL32(224, 224, 235, 255);
constexpr ImU32 kDimColor = IM_COL32(158, 158, 176, 255);
constexpr ImU32 kLinkColor = IM_COL32(96, 210, 235, 255);
constexpr ImU32 kShadowColor = IM_COL32(0, 0, 0, 200);
/// The colours of a value's x, y, z and w components.
inline constexpr std::array kAxisColors{IM_COL32(255, 110, 120, 255), IM_COL32(120, 220, 130, 255),
                                        IM_COL32(110, 160, 255, 255), kTextColor};

/// `contentScale` is the display's pixels per design pixel, and `density` its pixels per window unit.
void applyTheme(float contentScale, float density);

/// Converts lines of text to window units. Layouts are given in lines, so that they follow the display's
/// scale.
inline float em(float lines) {
    return ImGui::GetFontSize() * lines;
}

inline ImVec2 toImGui(glm::vec2 v) {
    return {v.x, v.y};
}

inline glm::vec2 toVector(ImVec2 v) {
    return {v.x, v.y};
}

}  // namespace arclight::editor
