#include "app/editor/widgets/widgets.hpp"

#include <glad/gl.h>

#include <bit>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "gfx/gl/texture.hpp"

namespace arclight::editor {
namespace {

void placeDialog(glm::vec2 lines, ImGuiCond when) {
    const glm::vec2 screen = toVector(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(toImGui(screen / 2.0f), when, {0.5f, 0.5f});
    ImGui::SetNextWindowSize(toImGui(glm::min(lines * em(1), screen * 0.96f)));
}

ImFont* headingFont() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

bool drawLit(const std::string& label, const char* name, bool on, const std::string& help) {
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(on ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetColorU32(on ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered));
    const bool pressed = ImGui::Button(label.c_str());
    ImGui::PopStyleColor(2);
    nameWidget(name);
    hint(help);
    return pressed;
}

}  // namespace

void hint(const std::string& text) {
    if (!text.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) &&
        !ImGui::IsAnyMouseDown())
        ImGui::SetTooltip("%s", text.c_str());
}

bool button(const char* label, const char* help) {
    const bool pressed = ImGui::Button(label);
    nameWidget(label);
    if (help != nullptr) hint(help);
    return pressed;
}

bool litButton(const char* label, bool on, const char* help) {
    return drawLit(label, label, on, help);
}

bool toolButton(const char* glyph, const char* label, bool on, const char* help) {
    return drawLit(fmt::format("{} {}", glyph, label), label, on, help);
}

bool iconButton(const char* glyph, const char* name, const std::string& help, bool on) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.25f), ImGui::GetStyle().FramePadding.y});
    const bool pressed = drawLit(fmt::format("{}##{}", glyph, name), name, on,
                                 help.empty() ? name : fmt::format("{}  ({})", name, help));
    ImGui::PopStyleVar();
    return pressed;
}

bool searchField(const char* name, std::string& text, float width) {
    ImGui::SetNextItemWidth(width > 0 ? width : -1);
    ImGui::PushID(name);
    const bool changed =
        ImGui::InputTextWithHint("##search", fmt::format("{} {}", icon::kSearch, name).c_str(), &text,
                                 ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopID();
    nameWidget(name);
    return changed;
}

std::string asLabel(std::string text) {
    for (std::size_t at = 0; (at = text.find("##", at)) != std::string::npos;) text.insert(++at, " ");
    return text;
}

bool drawFitted(const std::string& text, glm::vec2 corner, float width, ImU32 color) {
    const bool fits = ImGui::CalcTextSize(text.c_str()).x <= width;
    const char* end = text.data() + text.size();
    if (!fits)
        ImGui::GetFont()->CalcTextSizeA(em(1), std::max(width - em(0.8f), 1.0f), 0, text.c_str(), nullptr,
                                        &end);
    const std::string shown = std::string(text.c_str(), end) + (fits ? "" : "…");
    ImGui::GetWindowDrawList()->AddText(toImGui(glm::round(corner)), color, shown.c_str());
    return fits;
}

bool section(const std::string& title, bool openAtFirst) {
    const ImGuiTreeNodeFlags flags =
        ImGuiTreeNodeFlags_CollapsingHeader | (openAtFirst ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    ImGui::PushFont(headingFont());
    const bool open = ImGui::TreeNodeEx(title.c_str(), flags, "%s", title.c_str());
    ImGui::PopFont();
    nameWidget(title);
    return open;
}

bool submenu(const std::string& label, bool enabled) {
    // Once it is open, the last widget is no longer this one.
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    if (ImGui::IsRectVisible({em(1), em(1)})) nameArea("menu " + label, corner, corner + em(1));
    return ImGui::BeginMenu(asLabel(label).c_str(), enabled);
}

void drawTag(const std::string& text, glm::vec2 corner, ImU32 color) {
    const float right =
        ImGui::GetWindowDrawList()->GetClipRectMax().x - ImGui::CalcTextSize(text.c_str()).x - em(0.3f);
    const glm::vec2 low = glm::round(glm::vec2(std::min(corner.x, right), corner.y));
    const glm::vec2 margin(em(0.25f), em(0.05f));
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(toImGui(low - margin),
                         toImGui(low + toVector(ImGui::CalcTextSize(text.c_str())) + margin), kShadowColor,
                         em(0.2f));
    canvas.AddText(toImGui(low), color, text.c_str());
}

bool glyphButton(const char* glyph, ImU32 color, const std::string& help) {
    ImGui::PushStyleColor(ImGuiCol_Button, 0U);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool pressed = ImGui::Button(glyph, {em(1.1f), 0});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    hint(help);
    return pressed;
}

bool menuItem(const char* label, const char* shortcut, bool checked, bool enabled) {
    const bool pressed = ImGui::MenuItem(asLabel(label).c_str(), shortcut, checked, enabled);
    nameWidget(label);
    return pressed;
}

bool chooseIndex(const char* label, int& index, std::initializer_list<const char*> names) {
    ImGui::PushID(label);
    const bool open = ImGui::BeginCombo("##choice", std::data(names)[index], ImGuiComboFlags_HeightLarge);
    bool chosen = false;
    if (!open) nameWidget(label);
    for (int i = 0; open && i < std::ssize(names); ++i) {
        if (!menuItem(std::data(names)[i], nullptr, i == index)) continue;
        index = i;
        chosen = true;
    }
    if (open) ImGui::EndCombo();
    ImGui::PopID();
    return chosen;
}

void heading(const std::string& text) {
    ImGui::PushFont(headingFont());
    wrapped(text, kTextColor);
    ImGui::PopFont();
}

void wrapped(const std::string& text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextWrapped("%s", text.c_str());
    ImGui::PopStyleColor();
}

void drawTexture(const gl::Texture& texture, glm::vec2 low, glm::vec2 high, glm::vec2 from, glm::vec2 to) {
    // From 1.92.8 ImGui draws through a sampler of its own, which would blur pixel art.
    static GLint sampler = 0;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCallback(
        [](const ImDrawList*, const ImDrawCmd*) {
            glGetIntegerv(GL_SAMPLER_BINDING, &sampler);
            glBindSampler(0, 0);
        },
        nullptr);
    // ImGui's handle is a pointer in some versions and an integer in others.
    list.AddImage(std::bit_cast<ImTextureID>(std::uint64_t{texture.id()}), toImGui(low), toImGui(high),
                  toImGui(from), toImGui(to));
    list.AddCallback(
        [](const ImDrawList*, const ImDrawCmd*) { glBindSampler(0, static_cast<GLuint>(sampler)); }, nullptr);
}

bool beginDialog(const char* title, bool& open, glm::vec2 size) {
    if (!open) return false;
    placeDialog(size, ImGuiCond_Appearing);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1.0f);
    ImGui::PushStyleColor(ImGuiCol_Border, kFaintColor);
    const bool visible = ImGui::Begin(title, &open, ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoResize);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    if (!visible) ImGui::End();
    return visible;
}

bool closePopups() {
    const auto& open = ImGui::GetCurrentContext()->OpenPopupStack;
    const int before = open.Size;
    ImGui::ClosePopupsExceptModals();
    return open.Size < before;
}

bool beginModal(const char* title, float width) {
    if (!ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
    placeDialog({width, 0}, ImGuiCond_Always);
    return ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
}

}  // namespace arclight::editor
