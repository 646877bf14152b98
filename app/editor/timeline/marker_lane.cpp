#include "app/editor/timeline/marker_lane.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include "app/document/edits/transform_edits.hpp"
#include "app/document/edits/tree_edits.hpp"

namespace arclight::editor {
namespace {

constexpr ImU32 kMarkerColor = IM_COL32(120, 220, 130, 255);

std::string ownerLabel(const Scene& scene, const std::string& id) {
    const Layer* layer = findLayer(scene, id);
    return layer != nullptr ? layer->label() : "the scene";
}

}  // namespace

KeyClock MarkerLane::clockOf(const std::string& layer) {
    KeyClock clock = preview_.spaceOf(layer).keys;
    if (const Layer* found = findLayer(document_.scene, layer)) clock.origin += tickAt(found->settings.start);
    return clock;
}

void MarkerLane::listFlags() {
    flags_.clear();
    const auto list = [&](const std::string& id, const std::vector<Marker>& markers) {
        const KeyClock clock = markers.empty() ? KeyClock{} : clockOf(id);
        for (std::size_t i = 0; i < markers.size(); ++i) {
            const Tick tick = clock.realTickOf(tickAt(markers[i].time));
            const float x = axis_.x(tick);
            if (x < axis_.left - 1 || x > axis_.right() + 1) continue;
            flags_.push_back(
                {{id, i}, tick, x, x + em(0.9f) + ImGui::CalcTextSize(markers[i].name.c_str()).x});
        }
    };
    list("", document_.scene.markers);
    for (const Layer& layer : document_.scene.layers) list(layer.id, layer.markers);
    std::ranges::stable_sort(flags_, {}, &Flag::tick);

    // Markers on one tick stand side by side, so that each can be picked. Any other cuts a name short.
    for (std::size_t i = 1; i < flags_.size(); ++i) {
        Flag& before = flags_[i - 1];
        Flag& flag = flags_[i];
        if (flag.tick == before.tick) {
            flag.right += before.right - flag.left;
            flag.left = before.right;
        }
    }
    for (std::size_t i = flags_.size(); i-- > 1;) {
        flags_[i - 1].left = std::min(flags_[i - 1].left, flags_[i].left);
        flags_[i - 1].right = std::min(flags_[i - 1].right, flags_[i].left);
    }
}

const MarkerLane::Flag* MarkerLane::flagUnderPointer() const {
    const float x = pointerPosition().x;
    const auto distance = [&](const Flag& flag) { return std::max({flag.left - x, x - flag.right, 0.0f}); };
    const auto nearest = std::ranges::min_element(flags_, {}, distance);
    return nearest != flags_.end() && distance(*nearest) < em(0.45f) ? &*nearest : nullptr;
}

void MarkerLane::add(const std::string& layer, Tick tick) {
    if (const auto added = addMarker(document_.scene, layer, clockOf(layer).keyAt(static_cast<double>(tick))))
        open(*added);
}

void MarkerLane::open(const MarkerRef& marker) {
    opened_ = marker;
    opening_ = true;
}

void MarkerLane::press(std::span<const StrikeEvent> strikes) {
    const Flag* flag = flagUnderPointer();
    if (flag == nullptr && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) add("", axis_.underPointer());
    if (flag == nullptr || isLocked(document_.scene, flag->marker.layer)) return;
    document_.commit();
    held_ = *flag;
    dragged_ = false;
    pointerTick_ = axis_.underPointer();
    snapTicks_ = {0, static_cast<float>(preview_.endTick())};
    if (!preview_.playing) snapTicks_.push_back(static_cast<float>(preview_.tick()));
    for (const StrikeEvent& strike : strikes) snapTicks_.push_back(static_cast<float>(strike.tick));
}

void MarkerLane::drag() {
    if (!held_) return;
    dragged_ = true;
    Tick tick = held_->tick + axis_.underPointer() - pointerTick_;
    const auto snapped = snapTo(static_cast<float>(tick), snapTicks_, em(0.4f) / axis_.pixelsPerTick());
    if (snapped && preview_.snaps()) tick = std::llround(*snapped);
    document_.rollBack();
    moveMarker(
        document_.scene, held_->marker,
        clockOf(held_->marker.layer).keyAt(std::min(static_cast<double>(tick), std::floor(axis_.last))));
}

void MarkerLane::drawAddButton() {
    if (glyphButton(icon::kAdd, kDimColor, "Add a marker at the playhead")) ImGui::OpenPopup("add marker");
    nameWidget("Add a marker");
    if (!ImGui::BeginPopup("add marker")) return;
    if (menuItem("On the scene")) add("", preview_.tick());
    const Layer* layer = selection_.layer();
    if (menuItem("On the selected layer", nullptr, false,
                 layer != nullptr && !isLocked(document_.scene, layer->id)) &&
        layer != nullptr)
        add(layer->id, preview_.tick());
    ImGui::EndPopup();
}

void MarkerLane::drawFlags(float top, float bottom, const Flag* hovered) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.PushClipRect({axis_.left - em(0.5f), top}, {axis_.right() + em(1.5f), bottom}, true);
    float drawn = -1;
    for (const Flag& flag : flags_) {
        if (flag.left < drawn + 1 && &flag != hovered) continue;  // Markers on one pixel share a flag.
        drawn = flag.left;
        const std::string& name = findMarker(document_.scene, flag.marker)->name;
        const bool ofLayer = !flag.marker.layer.empty();
        const ImU32 color = &flag == hovered ? IM_COL32_WHITE : ofLayer ? kAccent : kMarkerColor;
        const float x = std::round(flag.left);
        // One that stands beside another has no pole, as it is not at its own time.
        if (flag.left == axis_.x(flag.tick))
            canvas.AddRectFilled({x, top + em(0.15f)}, {x + std::max(em(0.08f), 1.0f), bottom}, color);
        canvas.AddTriangleFilled({x, top + em(0.15f)}, {x + em(0.55f), top + em(0.45f)}, {x, top + em(0.75f)},
                                 color);
        const bool bright = !ofLayer || selection_.has(flag.marker.layer) || &flag == hovered;
        if (const float room = std::min(flag.right, axis_.right() + em(1.5f)) - flag.left - em(0.7f);
            room > em(1))
            drawFitted(name, {x + em(0.7f), top + em(0.1f)}, room, bright ? kTextColor : kDimColor);
        nameArea("marker " + name, {x - em(0.2f), top}, {x + em(0.2f), bottom});
    }
    canvas.PopClipRect();
}

void MarkerLane::drawPopup() {
    Scene& scene = document_.scene;
    const Marker* marker = findMarker(scene, opened_);
    // It opens once the button is up, as the press would otherwise keep the name from taking the keyboard.
    const bool fresh = opening_ && !ImGui::IsAnyMouseDown();
    if (fresh && marker != nullptr) {
        name_ = marker->name;
        ImGui::OpenPopup("marker");
    }
    opening_ = opening_ && !fresh;
    if (!ImGui::BeginPopup("marker")) return;
    if (marker != nullptr) {
        ImGui::TextDisabled(
            "%s", fmt::format("{:.3g} s into {}", marker->time, ownerLabel(scene, opened_.layer)).c_str());
        ImGui::SetNextItemWidth(em(14));
        if (fresh) ImGui::SetKeyboardFocusHere();
        if (ImGui::InputText("##name", &name_,
                             ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll))
            ImGui::CloseCurrentPopup();
        nameWidget("Marker name");
        renameMarker(scene, opened_, name_);
        if (menuItem("Go to marker")) preview_.goTo(clockOf(opened_.layer).realTickOf(tickAt(marker->time)));
        if (menuItem("Delete marker")) removeMarker(scene, opened_);
    } else {
        ImGui::CloseCurrentPopup();  // An undo or a reload has taken it away.
    }
    ImGui::EndPopup();
}

void MarkerLane::draw(const TimeAxis& axis, std::span<const StrikeEvent> strikes) {
    axis_ = axis;
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    const float bottom = corner.y + std::round(em(1.2f));
    drawFitted("Markers", corner + glm::vec2(em(2.2f), em(0.1f)), em(6), kDimColor);
    ImGui::SetCursorScreenPos({axis_.left - em(2), corner.y});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ImGui::GetStyle().FramePadding.x, em(0.1f)});
    drawAddButton();
    ImGui::PopStyleVar();

    listFlags();
    ImGui::SetCursorScreenPos({axis_.left - em(0.4f), corner.y});
    ImGui::InvisibleButton("markers", {axis_.width + em(1.4f), bottom - corner.y},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    nameArea("Markers", {axis_.left, corner.y}, {axis_.right(), bottom});
    if (ImGui::IsItemActivated()) press(strikes);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.15f))) drag();
    if (!ImGui::IsItemActive() && held_) {
        if (!dragged_) open(held_->marker);
        held_.reset();
    }

    listFlags();
    const Flag* hovered = ImGui::IsItemHovered() && !ImGui::IsItemActive() ? flagUnderPointer() : nullptr;
    hint(hovered != nullptr ? fmt::format("{}, on {}.\nDrag it, or click to rename or delete it",
                                          findMarker(document_.scene, hovered->marker)->name,
                                          ownerLabel(document_.scene, hovered->marker.layer))
                            : "Moments that a game hears by name, as for a sound.\nDouble-click to add one");
    drawFlags(corner.y, bottom, hovered);
    drawPopup();
}

}  // namespace arclight::editor
