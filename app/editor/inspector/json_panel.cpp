#include "app/editor/inspector/json_panel.hpp"

#include <chrono>
#include <sstream>

#include <fmt/format.h>

#include "app/editor/widgets/widgets.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight::editor {
namespace {

/// A packed file is one line of megabytes. Copying takes all of it.
constexpr std::size_t kLongestLine = 2000;

std::vector<std::string> linesOf(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0));
    for (std::string line; std::getline(stream, line);) lines.push_back(line.substr(0, kLongestLine));
    return lines;
}

void drawJsonLine(const std::string& line, bool marked) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (marked) {
        const ImVec2 low(ImGui::GetWindowPos().x, corner.y);
        const ImVec2 high(low.x + ImGui::GetWindowWidth(), low.y + em(1.1f));
        ImGui::GetWindowDrawList()->AddRectFilled(low, high, kAccentFill);
        nameArea("Changed " + line.substr(std::min(line.find('"'), line.size())), toVector(low),
                 toVector(high));
    }
    // The font's spaces are narrow, so the indent is widened.
    const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(0.4f) * static_cast<float>(indent));
    ImGui::PushStyleColor(ImGuiCol_Text, marked ? kTextColor : kDimColor);
    ImGui::TextUnformatted(line.c_str() + indent);
    ImGui::PopStyleColor();
}

}  // namespace

void JsonPanel::update(const Scene& scene, bool sameDocument) {
    const auto start = std::chrono::steady_clock::now();
    text_ = writePreset(scene);
    const std::vector<std::string> before = std::exchange(lines_, linesOf(text_));
    slow_ = std::chrono::steady_clock::now() - start > std::chrono::milliseconds(12);
    shown_ = scene;
    copied_ = false;
    if (const LineChanges changes = sameDocument ? compareLines(before, lines_) : LineChanges{};
        changes.any || !sameDocument) {
        changes_ = changes;
        scrolling_ = true;
        // A new document is shown from its first layer's own values, where the first changes will be.
        const auto params = std::ranges::find_if(
            lines_, [](const std::string& line) { return line.find("\"params\"") != std::string::npos; });
        if (!sameDocument && params != lines_.end())
            changes_.first = static_cast<std::size_t>(params - lines_.begin());
    }
}

void JsonPanel::drawLines() {
    const float height = em(1.1f);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, height - ImGui::GetTextLineHeight()});
    const float changedAt = height * static_cast<float>(changes_.first);
    const bool seen = changedAt >= ImGui::GetScrollY() &&
                      changedAt + 2 * height <= ImGui::GetScrollY() + ImGui::GetWindowHeight();
    // A window that is new has no contents to scroll through yet.
    if (!ImGui::IsWindowAppearing() && std::exchange(scrolling_, false) && !seen)
        ImGui::SetScrollY(changedAt - (changes_.any ? 2 * height : 0));
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(lines_.size()), height);
    while (visible.Step()) {
        for (auto i = static_cast<std::size_t>(visible.DisplayStart); std::cmp_less(i, visible.DisplayEnd);
             ++i) {
            // Lines that have gone leave a rule where they were.
            if (changes_.any && changes_.changed.empty() && i == changes_.first) {
                const glm::vec2 gap = toVector(ImGui::GetCursorScreenPos()) - glm::vec2(0, em(0.05f));
                ImGui::GetWindowDrawList()->AddLine(toImGui(gap), {gap.x + ImGui::GetWindowWidth(), gap.y},
                                                    kAccent);
            }
            drawJsonLine(lines_[i], std::ranges::binary_search(changes_.changed, i));
        }
    }
    ImGui::PopStyleVar();
}

void JsonPanel::draw(const Scene& scene, int document) {
    const bool sameDocument = std::exchange(document_, document) == document;
    const bool stale = scene != shown_ || scene.source.value != shown_->source.value;
    if (!sameDocument || (stale && !(slow_ && ImGui::IsAnyItemActive()))) update(scene, sameDocument);

    ImGui::AlignTextToFramePadding();
    heading("JSON");
    ImGui::SameLine();
    ImGui::TextDisabled("as Ctrl+S saves it");
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - em(6.4f));
    if (ImGui::Button(fmt::format("{} {}###copy", icon::kCopy, copied_ ? "Copied" : "Copy").c_str(),
                      {em(5), 0})) {
        ImGui::SetClipboardText(text_.c_str());
        copied_ = true;
    }
    nameWidget("Copy JSON");
    hint("Copy the whole preset to the clipboard");
    ImGui::SameLine(0, em(0.3f));
    open &= !glyphButton(icon::kClose, kDimColor, "Close the JSON (J)");
    ImGui::BeginChild("lines", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    drawLines();
    ImGui::EndChild();
}

}  // namespace arclight::editor
