#include "app/editor/timeline/timeline_panel.hpp"

#include <fmt/format.h>

#include "app/document/edits/tree_edits.hpp"
#include "app/editor/timeline/flash_warning.hpp"
#include "app/editor/widgets/curve_editor.hpp"

namespace arclight::editor {
namespace {

std::vector<ValueRef> keyedValues(const Scene& scene) {
    std::vector<ValueRef> values;
    values.reserve(scene.tracks.size());
    for (const Track& track : scene.tracks) values.push_back({"", track.path});
    for (const TreeRow& row : listLayers(scene)) {
        const Layer& layer = scene.layers[row.layer];
        for (const Track& track : layer.tracks) values.push_back({layer.id, track.path});
    }
    return values;
}

}  // namespace

void TimelinePanel::drawBar() {
    drawTransport(document_.scene, preview_);
    ImGui::SameLine(std::max(ImGui::GetWindowContentRegionMax().x - em(16.4f), em(31)));
    if (toolButton(icon::kRows, "Keys", !curves_, "The dope sheet: every layer's times and keyframes"))
        curves_ = false;
    ImGui::SameLine(0, em(0.15f));
    if (toolButton(icon::kCurves, "Curves", curves_, "One track's values and easing")) {
        curves_ = true;
        if (!selection_.keys.empty()) graphed_ = selection_.keys.begin()->value;
    }
    const auto playhead = static_cast<double>(preview_.tick());
    ImGui::SameLine();
    if (iconButton(icon::kZoomOut, "Zoom out", "Ctrl+wheel")) zoom(2, playhead);
    ImGui::SameLine(0, em(0.15f));
    if (iconButton(icon::kZoomIn, "Zoom in", "Ctrl+wheel; Shift+wheel scrolls")) zoom(0.5, playhead);
    ImGui::SameLine(0, em(0.15f));
    if (litButton("All", !zoomed_, "Show the whole duration")) zoomed_ = false;
}

void TimelinePanel::zoom(double factor, double about) {
    constexpr double kFewestTicks = 6;
    factor = std::max(factor, kFewestTicks / (axis_.last - axis_.first));
    about = std::clamp(about, axis_.first, axis_.last);
    axis_.first = std::lerp(about, axis_.first, factor);
    axis_.last = std::lerp(about, axis_.last, factor);
    zoomed_ = true;
}

void TimelinePanel::navigate(const Preview& preview) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto end = static_cast<double>(preview.endTick());
    double shift = 0;
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows)) {
        if (io.KeyCtrl && io.MouseWheel != 0)
            zoom(std::exp2(-io.MouseWheel / 3), axis_.exactlyUnderPointer());
        const float wheel = io.MouseWheelH + (io.KeyShift ? io.MouseWheel : 0);
        shift = -(wheel * em(3) + (ImGui::IsMouseDown(ImGuiMouseButton_Middle) ? io.MouseDelta.x : 0)) /
                axis_.pixelsPerTick();
    }
    // Keys may lie past the end, so it zooms out further than that.
    const double span = zoomed_ ? std::min(axis_.last - axis_.first, 4 * end) : end;
    axis_.first = zoomed_ ? std::clamp(axis_.first + shift, 0.0, 4 * end - span) : 0;
    axis_.last = axis_.first + span;
}

void TimelinePanel::findStrikes(Preview& preview) try {
    // Over a longer time they would run together.
    constexpr auto kLongest = static_cast<Tick>(60 * kTicksPerSecond);
    const TickRange range{static_cast<Tick>(axis_.first),
                          std::min(static_cast<Tick>(axis_.last), preview.endTick())};
    const std::tuple wanted(preview.revision(), range.first, range.last);
    if (std::exchange(strikesFor_, wanted) == wanted) return;
    strikes_.clear();
    if (range.first <= range.last && range.last - range.first <= kLongest)
        preview.player.addStrikes(range, strikes_);
} catch (const InputError&) {
    strikes_.clear();  // There are too many to list.
}

void TimelinePanel::drawWorkArea(Preview& preview) {
    const float top = ImGui::GetCursorScreenPos().y;
    const float height = em(0.5f);
    ImGui::SetCursorScreenPos({axis_.left - em(0.4f), top});
    ImGui::InvisibleButton("work area", {axis_.width + em(0.8f), height});
    hint(
        "The work area: playback stays within it.\nDrag its ends, or press B and N. Double-click to clear "
        "it");
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    TickRange range = preview.playedRange();
    const Tick tick = axis_.underPointer();
    if (ImGui::IsItemActivated()) heldEnd_ = 2 * tick < range.first + range.last ? 0 : 1;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1))
        preview.workArea = heldEnd_ == 0 ? TickRange{tick, range.last}
                                         : TickRange{range.first, std::max(tick, range.first + 1)};
    if (ImGui::IsItemClicked() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        preview.workArea.reset();

    range = preview.playedRange();
    const glm::vec2 low(std::clamp(axis_.x(range.first), axis_.left, axis_.right()), top);
    const glm::vec2 high(std::clamp(axis_.x(range.last), axis_.left, axis_.right()), top + height);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(toImGui(low), toImGui(high),
                         preview.workArea ? kAccentFill : ImGui::GetColorU32(ImGuiCol_Button));
    for (const float x : {low.x, high.x})
        canvas.AddRectFilled({x - em(0.2f), low.y}, {x + em(0.2f), high.y}, kAccent, em(0.1f));
    nameArea("Work area", low, high);
}

void TimelinePanel::drawRuler(FlashMonitor& monitor) {
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    const float bottom = corner.y + em(1.3f);
    const std::vector<FlashFailure> flashes = monitor.failures();
    if (!flashes.empty()) drawFlashWarning(monitor, document_.scene, preview_, selection_);
    ImGui::SetCursorScreenPos({axis_.left - em(0.4f), corner.y});
    ImGui::InvisibleButton("ruler", {axis_.width + em(0.8f), bottom - corner.y});
    nameArea("Ruler", {axis_.left, corner.y}, {axis_.right(), bottom});
    if (ImGui::IsItemActive()) preview_.goTo(axis_.underPointer());

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.PushClipRect({axis_.left, corner.y}, {axis_.right() + 1, bottom}, true);
    canvas.AddRectFilled({axis_.left, corner.y}, {axis_.right(), bottom},
                         ImGui::GetColorU32(ImGuiCol_FrameBg));
    for (const FlashFailure& flash : flashes) {
        const glm::vec2 low(axis_.x(flash.from), bottom - em(0.25f));
        const glm::vec2 high(axis_.x(flash.to + 1), bottom);
        canvas.AddRectFilled(toImGui(low), toImGui(high), kDangerColor);
        nameArea("Flash failure", low, high);
    }
    Tick step = tickAt(3600);
    for (const double seconds : {600.0, 300.0, 60.0, 30.0, 10.0, 5.0, 2.0, 1.0, 0.5, 0.25, 0.1, 0.05}) {
        if (axis_.pixelsPerTick() * static_cast<float>(tickAt(seconds)) > em(4)) step = tickAt(seconds);
    }
    for (Tick tick = static_cast<Tick>(axis_.first) / step * step; axis_.x(tick) < axis_.right() - em(2.6f);
         tick += step) {
        canvas.AddLine({axis_.x(tick), corner.y}, {axis_.x(tick), bottom}, kFaintColor);
        drawFitted(fmt::format("{:g} s", secondsAt(tick)), {axis_.x(tick) + em(0.25f), corner.y + em(0.1f)},
                   em(4), kDimColor);
    }
    canvas.PopClipRect();
}

void TimelinePanel::drawCurves() {
    Scene& scene = document_.scene;
    const std::vector<ValueRef> values = keyedValues(scene);
    if (values.empty())
        return wrapped("Nothing has keyframes yet. Click ◇ beside a value to add one.", kDimColor);
    if (findTrack(scene, graphed_) == nullptr) {
        const auto own =
            std::ranges::find_if(values, [&](const ValueRef& value) { return selection_.has(value.layer); });
        graphed_ = own != values.end() ? *own : values.front();
    }
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    const float height = ImGui::GetContentRegionAvail().y;
    ImGui::BeginChild("tracks", {axis_.left - corner.x - em(0.6f), 0});
    for (const ValueRef& value : values) {
        ImGui::PushID(static_cast<int>(&value - values.data()));
        const glm::vec2 text = toVector(ImGui::GetCursorScreenPos());
        if (ImGui::Selectable("##track", value == graphed_)) graphed_ = value;
        nameWidget("curve " + value.path);
        hint(fullLabelOf(scene, value));
        drawFitted(fullLabelOf(scene, value), text, ImGui::GetContentRegionAvail().x,
                   value == graphed_ ? kKeyColor : kDimColor);
        ImGui::PopID();
    }
    ImGui::EndChild();

    const std::optional<Property> property = findValue(scene, graphed_);
    if (!property) return;
    const KeyClock clock = preview_.spaceOf(graphed_.layer).keys;
    ImGui::SetCursorScreenPos({axis_.left, corner.y});
    ImGui::PushID(fullPath(graphed_.layer, graphed_.path).c_str());
    ImGui::BeginDisabled(isLocked(scene, graphed_.layer));
    editCurveGraph(property->info, findTrack(scene, graphed_)->keys,
                   {.shown = {clock.keyTimeAt(axis_.first) / kTicksPerSecond,
                              clock.keyTimeAt(axis_.last) / kTicksPerSecond},
                    .domain = {0, limits::kSeconds},
                    .steps = kTicksPerSecond,
                    .leastKeys = 1,
                    .mostKeys = std::numeric_limits<std::size_t>::max()},
                   {axis_.width, height});
    ImGui::EndDisabled();
    ImGui::PopID();
}

void TimelinePanel::draw(FlashMonitor& monitor) {
    Preview& preview = preview_;
    drawBar();
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    const glm::vec2 room = toVector(ImGui::GetContentRegionAvail());
    axis_.left = corner.x + em(12);
    axis_.width = std::max(room.x - em(13.5f), 1.0f);
    navigate(preview);
    findStrikes(preview);

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, 1});
    drawWorkArea(preview);
    drawRuler(monitor);
    ImGui::PopStyleVar();
    markers_.draw(axis_, strikes_);
    const auto drawPlayhead = [&] {
        const float x = axis_.x(preview.tick());
        if (x >= axis_.left && x <= axis_.right() + 1)
            ImGui::GetWindowDrawList()->AddLine({x, corner.y + em(0.5f)}, {x, corner.y + room.y},
                                                IM_COL32_WHITE, em(0.1f));
    };
    drawPlayhead();
    ImGui::BeginChild("rows", {0, 0}, false,
                      ImGui::GetIO().KeyShift ? ImGuiWindowFlags_NoScrollWithMouse : 0);
    curves_ ? drawCurves() : sheet_.draw(axis_, strikes_);
    drawPlayhead();
    ImGui::EndChild();
}

}  // namespace arclight::editor
