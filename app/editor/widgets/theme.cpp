#include "app/editor/widgets/theme.hpp"

#include <cmath>
#include <initializer_list>

#include "app/editor/widgets/icons.hpp"
#include "assets/embedded.hpp"

namespace arclight::editor {
namespace {

void addFont(std::string_view file, float size, const ImWchar* glyphs, ImFontConfig config) {
    config.FontDataOwnedByAtlas = false;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                               size, &config, glyphs);
}

const ImWchar* iconGlyphs() {
    static ImVector<ImWchar> ranges;
    ImFontGlyphRangesBuilder builder;
    for (const char* glyph : icon::kAll) builder.AddText(glyph);
    if (ranges.empty()) builder.BuildRanges(&ranges);
    return ranges.Data;
}

void loadFonts(float contentScale, float density) {
    // Latin, Greek, Cyrillic, punctuation, arrows and shapes.
    static constexpr std::array<ImWchar, 7> kGlyphs{0x20, 0x52f, 0x2010, 0x21ff, 0x25a0, 0x25ff, 0};
    float size = std::round(16 * contentScale);
#if IMGUI_VERSION_NUM < 19200
    ImGui::GetIO().FontGlobalScale = 1 / density;
#else
    size /= density;  // These versions rasterise at the display's density by themselves.
#endif
    ImFontConfig icons;
    icons.MergeMode = true;
    icons.PixelSnapH = true;
    icons.OversampleH = 1;
    icons.GlyphOffset.y = std::round(size * 0.19f);
    for (const char* name : {"text", "headings"}) {
        ImFontConfig text;
#if IMGUI_VERSION_NUM >= 19200
        static constexpr std::array<ImWchar, 3> kPrivateUse{0xe000, 0xf8ff, 0};
        text.GlyphExcludeRanges = kPrivateUse.data();  // Inter has glyphs of its own where the icons are.
#endif
        addFont(findEmbedded(embeddedEditorFiles(), name).value_or(""), size, kGlyphs.data(), text);
        addFont(findEmbedded(embeddedEditorFiles(), "icons").value_or(""), size, iconGlyphs(), icons);
    }
}

void paint(ImVec4 color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) ImGui::GetStyle().Colors[part] = color;
}

ImVec4 slate(float level) {
    return {level, level, level * 1.22f, 1};
}

}  // namespace

void applyTheme(float contentScale, float density) {
    ImGui::GetIO().Fonts->Clear();
    ImGui::GetStyle() = {};
    loadFonts(contentScale, density);
    paint(slate(0.085f), {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
    paint(slate(0.11f), {ImGuiCol_PopupBg, ImGuiCol_MenuBarBg});
    paint(slate(0.155f), {ImGuiCol_FrameBg, ImGuiCol_Separator});
    paint(slate(0.13f), {ImGuiCol_Header});
    paint(slate(0.2f), {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Button, ImGuiCol_TitleBg,
                        ImGuiCol_TitleBgActive});
    paint(slate(0.28f),
          {ImGuiCol_Border, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    paint({0.36f, 0.33f, 0.72f, 1},
          {ImGuiCol_SliderGrab, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_PlotHistogram});
    paint(ImGui::ColorConvertU32ToFloat4(kAccent), {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive});
    paint({0.88f, 0.88f, 0.92f, 1}, {ImGuiCol_Text});
    paint({0.56f, 0.56f, 0.64f, 1}, {ImGuiCol_TextDisabled});
    paint({0, 0, 0, 0.55f}, {ImGuiCol_ModalWindowDimBg});
#if IMGUI_VERSION_NUM >= 19280
    paint(slate(0.155f), {ImGuiCol_CheckboxSelectedBg});
#endif

    ImGuiStyle& style = ImGui::GetStyle();
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 3;
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 4};
    style.WindowPadding = {8, 6};
    style.WindowBorderSize = 0;
    style.PopupBorderSize = 1;
    style.GrabMinSize = 2;
    style.ScrollbarSize = 11;
    style.IndentSpacing = 10;
    style.ScaleAllSizes(contentScale / density);
    style.WindowMinSize = {1, 1};
}

}  // namespace arclight::editor
