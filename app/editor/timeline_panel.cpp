#include "app/editor/timeline_panel.hpp"

#include <fmt/core.h>

#include "app/document/value_edits.hpp"
#include "app/editor/value_widgets.hpp"
#include "app/editor/widgets.hpp"

namespace arclight::editor {
namespace {

/// Maps ticks to the screen.
struct Scale {
    float left = 0;
    float width = 1;
    Tick last = 1;
    Tick origin = 0;  ///< What the ticks of a row count from.

    [[nodiscard]] Scale from(Tick tick) const { return {left, width, last, tick}; }

    [[nodiscard]] float x(Tick tick) const {
        return left + width * static_cast<float>(std::min(origin + tick, last)) / static_cast<float>(last);
    }

    [[nodiscard]] Tick underPointer() const {
        const float part = std::clamp((ImGui::GetMousePos().x - left) / width, 0.0f, 1.0f);
        return std::max<Tick>(std::llround(part * static_cast<float>(last)) - origin, 0);
    }

    [[nodiscard]] bool nearPointer(Tick tick) const {
        return std::abs(x(tick) - ImGui::GetMousePos().x) < em(0.55f);
    }
};

/// One line of the timeline: a label, then a strip that takes the pointer.
struct Row {
    float top;
    float bottom;

    Row(const std::string& label, float indent, ImU32 color, const Scale& scale) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        top = corner.y;
        bottom = top + em(1.25f);
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        canvas.PushClipRect(corner, {scale.left - em(0.6f), bottom}, true);
        canvas.AddText({corner.x + em(indent), top + em(0.12f)}, color, label.c_str());
        canvas.PopClipRect();
        ImGui::InvisibleButton("row", {scale.left + scale.width + em(0.6f) - corner.x, bottom - top},
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    }
};

void drawRuler(Workspace& workspace, const Scale& scale, std::span<const FlashFailure> flashes) {
    const Row row(flashes.empty() ? "" : "Flashes too fast", 0, kDangerColor, scale);
    nameArea("Ruler", {scale.left, row.top}, {scale.left + scale.width, row.bottom});
    if (ImGui::IsItemActive()) workspace.preview.goTo(scale.underPointer());
    if (!flashes.empty())
        hint(
            "Red marks more than three flashes a second over a large area (WCAG 2.3.1).\nThis is a guide, "
            "and no certification.");

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled({scale.left, row.top}, {scale.left + scale.width, row.bottom},
                         ImGui::GetColorU32(ImGuiCol_FrameBg));
    for (const FlashFailure& flash : flashes) {
        const glm::vec2 low(scale.x(flash.from), row.bottom - em(0.25f));
        const glm::vec2 high(scale.x(flash.to + 1), row.bottom);
        canvas.AddRectFilled(toImGui(low), toImGui(high), kDangerColor);
        nameArea("Flash failure", low, high);
    }
    Tick step = tickAt(600);
    for (const double seconds : {300.0, 60.0, 30.0, 10.0, 5.0, 2.0, 1.0, 0.5, 0.25, 0.1}) {
        if (scale.width * static_cast<float>(tickAt(seconds)) / static_cast<float>(scale.last) > em(4))
            step = tickAt(seconds);
    }
    for (Tick tick = 0; scale.x(tick) < scale.left + scale.width - em(3); tick += step) {
        canvas.AddLine({scale.x(tick), row.top}, {scale.x(tick), row.bottom}, kFaintColor);
        canvas.AddText({scale.x(tick) + em(0.25f), row.top}, ImGui::GetColorU32(ImGuiCol_TextDisabled),
                       fmt::format("{:g} s", secondsAt(tick)).c_str());
    }
}

void drawLayerBar(Workspace& workspace, std::size_t index, const Scale& scale) {
    Layer& layer = workspace.scene().layers[index];
    LayerSettings& settings = layer.settings;
    const bool selected = workspace.selected == index;
    const Row row(layer.label(), 0, ImGui::GetColorU32(selected ? ImGuiCol_Text : ImGuiCol_TextDisabled),
                  scale);
    const Tick start = tickAt(settings.start);
    const Tick end = settings.end > 0 ? tickAt(settings.end) : scale.last - scale.origin;

    bool& onStart = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("start"));
    if (ImGui::IsItemActivated()) {
        workspace.select(index);
        onStart = scale.nearPointer(start);
        ImGui::GetStateStorage()->SetBool(ImGui::GetID("end"),
                                          !scale.nearPointer(start) && scale.nearPointer(end));
    } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
        const Tick tick = scale.underPointer();
        if (onStart) settings.start = secondsAt(std::clamp<Tick>(tick, 0, std::max<Tick>(end - 1, 0)));
        // At the far right a layer has no end, so it follows a longer duration.
        if (ImGui::GetStateStorage()->GetBool(ImGui::GetID("end")))
            settings.end = scale.origin + tick >= scale.last ? 0 : secondsAt(std::max(tick, start + 1));
    }
    if (ImGui::IsItemHovered() && (scale.nearPointer(start) || scale.nearPointer(end)))
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);

    const glm::vec2 low(scale.x(start), row.top + em(0.2f));
    const glm::vec2 high(std::max(scale.x(end), low.x + 2), row.bottom - em(0.2f));
    ImGui::GetWindowDrawList()->AddRectFilled(
        toImGui(low), toImGui(high), ImGui::GetColorU32(selected ? ImGuiCol_ButtonActive : ImGuiCol_Button),
        em(0.2f));
    nameArea("bar " + layer.id, low, high);
}

/// As in After Effects, the shape tells the easing: a square steps, a diamond is linear and a dot curved.
void drawKey(glm::vec2 centre, Ease ease, ImU32 color) {
    const float radius = em(0.42f);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    if (ease == Ease::Step) {
        canvas.AddRectFilled(toImGui(centre - radius * 0.75f), toImGui(centre + radius * 0.75f), color);
    } else {
        canvas.AddNgonFilled(toImGui(centre), ease == Ease::Linear ? radius : radius * 0.85f, color,
                             ease == Ease::Linear ? 4 : 20);
    }
}

void drawKeyMenu(const Animated& owner, const std::string& path, Tick tick) {
    if (Key* key = findKey(owner.animation, path, tick)) editEase(*key);
    ImGui::Separator();
    if (menuItem("Delete keyframe")) toggleKey(owner, path, tick);
}

/// `track` is a copy, as the pointer may change or remove the owner's.
void drawTrack(Workspace& workspace, const Animated& owner, const Track& track, const Scale& scale) {
    const std::string path =
        &owner.animation == &workspace.scene() ? Workspace::ofScene(track.path) : track.path;
    const Row row(track.path, 1, kKeyColor, scale);
    nameArea("track " + path, {scale.left, row.top}, {scale.left + scale.width, row.bottom});
    std::optional<KeySelection>& chosen = workspace.selectedKey;
    if (ImGui::IsItemActivated()) {
        const auto distance = [&](const Key& key) {
            return std::abs(scale.x(tickAt(key.at)) - ImGui::GetMousePos().x);
        };
        const Tick nearest = tickAt(std::ranges::min_element(track.keys, {}, distance)->at);
        chosen = scale.nearPointer(nearest) ? std::optional(KeySelection{path, nearest}) : std::nullopt;
        workspace.preview.goTo(scale.origin + (chosen ? nearest : scale.underPointer()));
        if (chosen && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) ImGui::OpenPopup("key");
        if (!chosen && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
            toggleKey(owner, track.path, scale.underPointer());
    } else if (chosen && ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) &&
               moveKey(owner.animation, track.path, chosen->tick, scale.underPointer())) {
        chosen->tick = scale.underPointer();
        workspace.preview.goTo(scale.origin + chosen->tick);
    }

    const float middle = (row.top + row.bottom) / 2;
    ImGui::GetWindowDrawList()->AddLine({scale.left, middle}, {scale.left + scale.width, middle},
                                        ImGui::GetColorU32(ImGuiCol_Separator));
    for (const Key& key : track.keys) {
        const bool lit = chosen && chosen->path == path && chosen->tick == tickAt(key.at);
        drawKey({scale.x(tickAt(key.at)), middle}, key.ease, lit ? IM_COL32_WHITE : kKeyColor);
    }
    if (ImGui::BeginPopup("key")) {
        if (chosen) drawKeyMenu(owner, track.path, chosen->tick);
        ImGui::EndPopup();
    }
}

void drawTracks(Workspace& workspace, const Animated& owner, const Scale& scale) {
    for (const Track& track : std::vector(owner.animation.tracks)) {
        ImGui::PushID(track.path.c_str());
        drawTrack(workspace, owner, track, scale);
        ImGui::PopID();
    }
}

void drawPlayhead(const Scale& scale, Tick tick, float top, float bottom) {
    ImGui::GetWindowDrawList()->AddLine({scale.x(tick), top}, {scale.x(tick), bottom},
                                        IM_COL32(235, 235, 255, 255), em(0.1f));
}

}  // namespace

void drawTimeline(Workspace& workspace, std::span<const FlashFailure> flashes) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float labels = em(11);
    const Scale scale{corner.x + labels, std::max(room.x - labels - em(1.5f), 1.0f),
                      std::max<Tick>(tickAt(workspace.scene().settings.duration), 1)};
    drawRuler(workspace, scale, flashes);
    drawPlayhead(scale, workspace.preview.tick(), corner.y, ImGui::GetCursorScreenPos().y);

    ImGui::BeginChild("rows");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, em(0.1f)});
    drawTracks(workspace, workspace.scene(), scale);
    for (std::size_t i = workspace.scene().layers.size(); i-- > 0;) {
        Layer& layer = workspace.scene().layers[i];
        ImGui::PushID(layer.id.c_str());
        const Scale own = scale.from(workspace.preview.seatOf(layer.id).origin);
        drawLayerBar(workspace, i, own);
        if (i == workspace.selected) drawTracks(workspace, layer, own);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    drawPlayhead(scale, workspace.preview.tick(), corner.y, corner.y + room.y);
    ImGui::EndChild();
}

}  // namespace arclight::editor
