#include "app/editor/timeline/dope_sheet.hpp"

#include <fmt/format.h>

#include "app/document/edits/tree_edits.hpp"
#include "app/editor/layers/layers_panel.hpp"
#include "app/editor/widgets/key_runs.hpp"
#include "app/editor/widgets/value_widgets.hpp"

namespace arclight::editor {
namespace {

float sheetRowHeight() {
    return std::round(em(1.2f));
}

/// As in After Effects, the shape tells the easing: a square steps, a diamond is linear and a dot curved.
void drawKeyMark(glm::vec2 centre, Ease ease, bool selected) {
    const ImU32 color = selected ? IM_COL32_WHITE : kKeyColor;
    const float radius = em(0.38f);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    if (ease == Ease::Step) {
        canvas.AddRectFilled(toImGui(centre - radius * 0.75f), toImGui(centre + radius * 0.75f), color);
    } else {
        canvas.AddNgonFilled(toImGui(centre), ease == Ease::Linear ? radius : radius * 0.85f, color,
                             ease == Ease::Linear ? 4 : 20);
    }
    nameArea(selected ? "Selected keyframe" : "Keyframe", centre - radius, centre + radius);
}

/// The ticks of the first and last of `keys` that are on that track, and within `ticks`.
std::optional<TickRange> extentOf(const KeySet& keys, const ValueRef& track, TickRange ticks) {
    const auto first = keys.lower_bound({track, ticks.first});
    const auto end = keys.upper_bound({track, ticks.last});
    return first != end ? std::optional(TickRange{first->tick, std::prev(end)->tick}) : std::nullopt;
}

void drawKeysMenu(Scene& scene, Selection& selection) {
    if (!ImGui::BeginPopup("keys")) return;
    ImGui::TextDisabled("The move that ends here, or else starts here");
    if (const Key* first = selection.keys.empty() ? nullptr : findKey(scene, *selection.keys.rbegin())) {
        Key eased = *first;
        if (editEase(eased)) easeKeys(scene, selection.keys, eased);
    }
    ImGui::Separator();
    if (menuItem("Delete keyframes", "Delete")) removeKeys(scene, std::exchange(selection.keys, {}));
    ImGui::EndPopup();
}

}  // namespace

void DopeSheet::listRows() {
    const Scene& scene = document_.scene;
    const float top = ImGui::GetCursorScreenPos().y;
    rows_.clear();
    const auto addOwner = [&](const std::string& id, const Animation& animation, int depth) {
        const KeyClock clock = preview_.spaceOf(id).keys;
        const auto addRow = [&](const std::string& path, int indent) {
            rows_.push_back({{id, path},
                             indent,
                             top + static_cast<float>(rows_.size()) * sheetRowHeight(),
                             clock,
                             !animation.tracks.empty()});
        };
        addRow("", depth);
        for (const Track& track : animation.tracks) {
            if (!folded_.contains(id)) addRow(track.path, depth + 1);
            rows_.back().tracks.push_back({id, track.path});
        }
    };
    if (!scene.tracks.empty()) addOwner("", scene, 0);
    for (const TreeRow& row : listLayers(scene, selection_.folded))
        addOwner(scene.layers[row.layer].id, scene.layers[row.layer], row.depth);
}

const DopeSheet::Row* DopeSheet::rowUnderPointer() const {
    const float y = pointerPosition().y;
    const auto row = std::ranges::find_if(
        rows_, [&](const Row& each) { return y >= each.top && y < each.top + sheetRowHeight(); });
    return row != rows_.end() ? &*row : nullptr;
}

TickRange DopeSheet::barOf(const Row& row) const {
    const Layer* layer = row.value.path.empty() ? findLayer(document_.scene, row.value.layer) : nullptr;
    if (layer == nullptr) return {0, -1};
    const Tick start = row.clock.realTickOf(tickAt(layer->settings.start));
    return {start, layer->settings.end > 0 ? row.clock.realTickOf(tickAt(layer->settings.end))
                                           : std::max(preview_.endTick(), start)};
}

Range DopeSheet::timesBetween(const Row& row, float left, float right) const {
    // A key is drawn on its tick, which may be up to one tick before its time.
    return {(row.clock.keyTimeAt(axis_.exactlyAt(left)) - 1) / kTicksPerSecond,
            (row.clock.keyTimeAt(axis_.exactlyAt(right)) + 1) / kTicksPerSecond};
}

std::vector<KeyRef> DopeSheet::keysOf(const Row& row, Range times) const {
    std::vector<KeyRef> keys;
    for (const ValueRef& value : row.tracks) {
        const Track* track = findTrack(document_.scene, value);
        if (track == nullptr) continue;
        for (const Key& key : keysWithin(track->keys, times)) keys.push_back({value, tickAt(key.at)});
    }
    return keys;
}

KeySet DopeSheet::keysUnderPointer(const Row& row) const {
    const float x = pointerPosition().x;
    const auto distance = [&](const KeyRef& key) {
        return std::abs(axis_.xOf(row.clock.realOf(key.tick)) - x);
    };
    const std::vector<KeyRef> nearby = keysOf(row, timesBetween(row, x - em(0.5f), x + em(0.5f)));
    const auto nearest = std::ranges::min_element(nearby, {}, distance);
    KeySet keys;
    for (const KeyRef& key : nearby) {
        if (key.tick == nearest->tick && distance(key) < em(0.45f)) keys.insert(key);
    }
    return keys;
}

std::optional<Bounds> DopeSheet::stretchBox(const KeySet& keys) const {
    Bounds box;
    for (const Row& row : rows_) {
        for (const ValueRef& track : row.tracks) {
            if (const auto extent = extentOf(keys, track, {kAlways, kNever}))
                box.add(Bounds{{axis_.xOf(row.clock.realOf(extent->first)), row.top},
                               {axis_.xOf(row.clock.realOf(extent->last)), row.top + sheetRowHeight()}});
        }
    }
    const glm::vec2 margin(em(0.75f), 0);
    return box.low.x < box.high.x ? std::optional(Bounds{box.low - margin, box.high + margin}) : std::nullopt;
}

DopeSheet::Drag DopeSheet::dragUnderPointer() const {
    const glm::vec2 pointer = pointerPosition();
    if (const auto box = stretchBox(selection_.keys);
        box && pointer.y >= box->low.y && pointer.y < box->high.y) {
        if (std::abs(pointer.x - box->low.x) < em(0.3f)) return Drag::FirstKeys;
        if (std::abs(pointer.x - box->high.x) < em(0.3f)) return Drag::LastKeys;
    }
    if (pointer.x < axis_.left - em(0.5f)) return Drag::None;
    const Row* row = rowUnderPointer();
    if (row == nullptr || isLocked(document_.scene, row->value.layer)) return Drag::Box;
    if (!keysUnderPointer(*row).empty()) return Drag::Keys;
    const TickRange bar = barOf(*row);
    if (bar.last < bar.first) return Drag::Box;
    if (axis_.nearPointer(bar.first)) return Drag::Start;
    if (axis_.nearPointer(bar.last)) return ImGui::GetIO().KeyAlt ? Drag::Stretch : Drag::End;
    return bar.contains(axis_.underPointer()) ? Drag::Bar : Drag::Box;
}

void DopeSheet::pressLabel(const Row& row) {
    const std::string& id = row.value.layer;
    const bool onArrow = pointerPosition().x < left_ + em(0.7f) * static_cast<float>(row.depth) + em(1);
    if (row.value.path.empty() && row.hasTracks && onArrow) {
        if (folded_.erase(id) == 0) folded_.insert(id);
    } else if (!row.value.path.empty()) {
        selection_.leadTo(row.value);
        const std::vector<KeyRef> keys = keysOf(row);
        if (!isLocked(document_.scene, id)) selection_.keys = KeySet(keys.begin(), keys.end());
    } else if (!id.empty() && (ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl)) {
        selection_.toggle(id);
    } else {
        selection_.select(id.empty() ? LayerIds() : LayerIds{id});
    }
}

void DopeSheet::press(std::span<const StrikeEvent> strikes) {
    const Row* row = rowUnderPointer();
    const bool adding = ImGui::GetIO().KeyShift;
    const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    drag_ = dragUnderPointer();
    held_ = row != nullptr ? *row : Row{};
    const std::string& id = held_.value.layer;
    if (drag_ == Drag::None && row != nullptr) pressLabel(*row);
    if (drag_ == Drag::Box && !adding) selection_.keys.clear();
    if (const auto owner = ownerOf(document_.scene, id);
        owner && drag_ == Drag::Box && twice && !isLocked(document_.scene, id))
        toggleKey(*owner, held_.value.path,
                  std::max<Tick>(held_.clock.keyAt(axis_.exactlyUnderPointer()), 0));
    if (drag_ == Drag::Keys) {
        KeySet keys = keysUnderPointer(held_);
        grabbed_ = held_.clock.realTickOf(keys.begin()->tick);
        if (adding || selection_.keys.contains(*keys.begin())) keys.merge(selection_.keys);
        if (!id.empty() && !selection_.has(id)) selection_.select({id});
        selection_.keys = keys;
        if (twice) preview_.goTo(grabbed_);
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) ImGui::OpenPopup("keys");
    } else if (drag_ == Drag::FirstKeys || drag_ == Drag::LastKeys) {
        const Range span = spanOf(selection_.keys, preview_.clocks());
        grabbed_ = std::llround(drag_ == Drag::FirstKeys ? span.min : span.max);
    } else if (drag_ >= Drag::Start) {
        if (!selection_.has(id)) adding ? selection_.toggle(id) : selection_.select({id});
        selection_.keys.clear();
        grabbed_ = drag_ == Drag::End || drag_ == Drag::Stretch ? barOf(held_).last : barOf(held_).first;
    }

    document_.commit();
    pressedAt_ = pointerPosition() - glm::vec2(0, rows_.empty() ? 0 : rows_.front().top);
    pointerTick_ = axis_.underPointer();
    heldKeys_ = selection_.keys;
    snapTicks_ = {0, static_cast<float>(preview_.endTick())};
    if (!preview_.playing) snapTicks_.push_back(static_cast<float>(preview_.tick()));
    for (const StrikeEvent& strike : strikes) snapTicks_.push_back(static_cast<float>(strike.tick));
    for (const Row& each : rows_) {
        clocks_[each.value.layer] = each.clock;
        for (const KeyRef& key : keysOf(each)) {
            if (!heldKeys_.contains(key))
                snapTicks_.push_back(static_cast<float>(each.clock.realOf(key.tick)));
        }
    }
}

void DopeSheet::selectInBox() const {
    const Bounds box =
        Bounds::of(pressedAt_ + glm::vec2(0, rows_.empty() ? 0 : rows_.front().top), pointerPosition());
    selection_.keys = heldKeys_;
    for (const Row& row : rows_) {
        const float middle = row.top + sheetRowHeight() / 2;
        if (middle < box.low.y - em(0.5f) || middle > box.high.y + em(0.5f) ||
            isLocked(document_.scene, row.value.layer))
            continue;
        for (const KeyRef& key :
             keysOf(row, timesBetween(row, box.low.x - em(0.5f), box.high.x + em(0.5f)))) {
            const glm::vec2 centre(axis_.xOf(row.clock.realOf(key.tick)), middle);
            if (box.touches({centre, centre, em(0.38f)})) selection_.keys.insert(key);
        }
    }
}

void DopeSheet::drag() const {
    if (drag_ == Drag::Box) return selectInBox();
    Tick tick = std::max<Tick>(grabbed_ + axis_.underPointer() - pointerTick_, 0);
    const auto snapped = snapTo(static_cast<float>(tick), snapTicks_, em(0.4f) / axis_.pixelsPerTick());
    if (snapped && preview_.snaps()) tick = std::llround(*snapped);

    document_.rollBack();
    if (drag_ < Drag::Start) return dragKeys(tick);
    if (Layer* layer = findLayer(document_.scene, held_.value.layer)) dragBar(*layer, tick);
}

void DopeSheet::dragKeys(Tick tick) const {
    const auto clockOf = [&](const std::string& id) {
        return clocks_.contains(id) ? clocks_.at(id) : KeyClock{};
    };
    // No key may go before its clock's origin.
    auto by = static_cast<double>(tick - grabbed_);
    for (const KeyRef& key : heldKeys_)
        by = std::max(by, static_cast<double>(-key.tick) / clockOf(key.value.layer).pace.rate);
    Range span = spanOf(heldKeys_, clockOf);
    if (drag_ == Drag::Keys) span = {span.min + by, span.max + by};
    if (drag_ == Drag::FirstKeys) span.min = std::min(span.min + by, span.max - 1);
    if (drag_ == Drag::LastKeys) span.max = std::max(static_cast<double>(tick), span.min + 1);
    selection_.keys = retimeKeys(document_.scene, heldKeys_, span, clockOf);
}

void DopeSheet::dragBar(Layer& layer, Tick tick) const {
    // A layer starts by its group's clock, and ends by its own.
    const auto inGroup = [&](const Layer& each, Tick real) {
        const double rate =
            clocks_.contains(each.id) ? clocks_.at(each.id).pace.rate : each.settings.timeScale;
        return std::llround(static_cast<double>(real) * rate / each.settings.timeScale);
    };
    const auto seconds = [](Tick own) { return std::clamp(secondsAt(own), 0.0, limits::kSeconds); };
    const TickRange bar = barOf(held_);
    const Tick end = std::max(tick, bar.first + 1);
    if (drag_ == Drag::Bar) {
        for (const std::string& id : outermost(document_.scene, selection_.editable())) {
            Layer& each = *findLayer(document_.scene, id);
            slideLayer(each, inGroup(each, tick - grabbed_));
        }
    } else if (drag_ == Drag::Start) {
        layer.settings.start =
            seconds(tickAt(layer.settings.start) + inGroup(layer, std::min(tick, bar.last - 1) - bar.first));
    } else if (drag_ == Drag::Stretch) {
        stretchLayer(layer, static_cast<double>(end - bar.first) /
                                static_cast<double>(std::max<Tick>(bar.last - bar.first, 1)));
    } else {
        // At the scene's end a layer has none of its own, so it follows a longer duration.
        layer.settings.end =
            tick == preview_.endTick() ? 0 : seconds(held_.clock.keyAt(static_cast<double>(end)));
    }
}

void DopeSheet::drawLabel(const Row& row) const {
    const Layer* layer = findLayer(document_.scene, row.value.layer);
    const glm::vec2 corner(left_ + std::min(em(0.7f) * static_cast<float>(row.depth), em(4)),
                           row.top + em(0.1f));
    const glm::vec2 text = corner + glm::vec2(em(2.2f), 0);
    const float room = axis_.left - em(0.6f) - text.x;
    if (!row.value.path.empty()) {
        drawFitted(labelOf(document_.scene, row.value), text, room, kKeyColor);
        return;
    }
    if (selection_.has(row.value.layer))
        ImGui::GetWindowDrawList()->AddRectFilled(
            {left_, row.top}, {axis_.left - em(0.5f), row.top + sheetRowHeight()}, kAccentFill, em(0.2f));
    if (row.hasTracks)
        drawFitted(folded_.contains(row.value.layer) ? icon::kForward : icon::kOpen, corner, em(2),
                   kDimColor);
    if (layer != nullptr) drawFitted(iconOf(*layer->effect), corner + glm::vec2(em(1), 0), em(2), kAccent);
    drawFitted(layer != nullptr ? layer->label() : "Scene", text, room, kTextColor);
}

void DopeSheet::drawStrip(const Row& row, std::span<const StrikeEvent> strikes) const {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const float bottom = row.top + sheetRowHeight();
    const float middle = (row.top + bottom) / 2;
    if (const TickRange bar = barOf(row); bar.first <= bar.last) {
        const glm::vec2 low(axis_.x(bar.first), row.top + em(0.15f));
        const glm::vec2 high(std::max(axis_.x(bar.last), low.x + 2), bottom - em(0.15f));
        const bool selected = selection_.has(row.value.layer);
        canvas.AddRectFilled(toImGui(low), toImGui(high),
                             ImGui::GetColorU32(selected ? ImGuiCol_ButtonActive : ImGuiCol_Button),
                             em(0.2f));
        nameArea("bar " + row.value.layer, low, high);
        const std::optional<std::size_t> index = document_.scene.indexOf(row.value.layer);
        const std::optional<std::size_t> trigger =
            document_.scene.indexOf(document_.scene.layers[index.value_or(0)].on.layer);
        if (const double scale = document_.scene.layers[index.value_or(0)].settings.timeScale; scale != 1)
            drawFitted(fmt::format("{:.3g}×", scale),
                       {std::min(high.x, axis_.right()) - em(2.6f), row.top + em(0.1f)}, em(2.6f),
                       kTextColor);
        float drawn = -1;
        for (const StrikeEvent& strike : strikes) {
            const float x = axis_.x(strike.tick);
            if ((strike.layer != index && strike.layer != trigger) || x < drawn + em(0.4f)) continue;
            drawFitted(icon::kBolt, {(drawn = x) - em(0.45f), row.top + em(0.1f)}, em(2),
                       strike.layer == index ? kTextColor : kKeyColor);
            nameArea("strike " + row.value.layer, {x, low.y}, {x, high.y});
        }
    } else {
        canvas.AddLine({axis_.left, middle}, {axis_.right(), middle}, ImGui::GetColorU32(ImGuiCol_Separator));
        nameArea("track " + row.value.path, {axis_.left, row.top}, {axis_.right(), bottom});
    }
    drawKeys(row);
}

void DopeSheet::drawKeys(const Row& row) const {
    struct Mark {
        float x = 0;
        Ease ease = Ease::Linear;
        bool selected = false;
    };
    std::map<long, Mark> marks;  // Keys on one pixel share a mark, whichever tracks they are on.
    const Range shown = timesBetween(row, axis_.left - em(1.5f), axis_.right() + em(1.5f));
    for (const ValueRef& value : row.tracks) {
        const Curve& keys = findTrack(document_.scene, value)->keys;
        for (const std::span run : keyRuns(keys, shown, static_cast<std::size_t>(axis_.width))) {
            const TickRange ticks{tickAt(run.front().at), tickAt(run.back().at)};
            const float x = axis_.xOf(row.clock.realOf(ticks.last));
            Mark& mark = marks[std::lround(x)];
            mark = {x, run.back().ease, mark.selected || extentOf(selection_.keys, value, ticks)};
        }
    }
    // The selected marks go on top, where a crowd cannot hide them.
    for (const bool selected : {false, true}) {
        for (const auto& [pixel, mark] : marks) {
            if (mark.selected == selected)
                drawKeyMark({mark.x, row.top + sheetRowHeight() / 2}, mark.ease, selected);
        }
    }
}

void DopeSheet::drawBoxes(const KeySet& keys) const {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    if (drag_ == Drag::Box && !rows_.empty()) {
        const Bounds box = Bounds::of(pressedAt_ + glm::vec2(0, rows_.front().top), pointerPosition());
        canvas.AddRectFilled(toImGui(box.low), toImGui(box.high), kAccentFill);
    } else if (const auto box = stretchBox(keys)) {
        canvas.AddRectFilled(toImGui(box->low), toImGui(box->high), IM_COL32(255, 255, 255, 18));
        for (const auto& [x, name] :
             {std::pair(box->low.x, "Stretch from the start"), {box->high.x, "Stretch from the end"}}) {
            const glm::vec2 low(x - em(0.12f), box->low.y);
            const glm::vec2 high(x + em(0.12f), box->high.y);
            canvas.AddRectFilled(toImGui(low), toImGui(high), kLinkColor);
            nameArea(name, low, high);
        }
    }
}

void DopeSheet::draw(const TimeAxis& axis, std::span<const StrikeEvent> strikes) {
    axis_ = axis;
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    left_ = corner.x;
    listRows();
    const glm::vec2 room = toVector(ImGui::GetContentRegionAvail());
    // The spare row gives a box somewhere to begin.
    const glm::vec2 size =
        glm::max(room, glm::vec2(1, static_cast<float>(rows_.size() + 1) * sheetRowHeight()));
    ImGui::InvisibleButton("sheet", toImGui(size),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    if (ImGui::IsItemActivated()) press(strikes);
    if (!ImGui::IsItemActive()) drag_ = Drag::None;
    if (drag_ != Drag::None && ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.15f))) drag();
    const Drag ready = drag_ == Drag::None && ImGui::IsItemHovered() ? dragUnderPointer() : drag_;
    if (ready >= Drag::FirstKeys && ready <= Drag::Stretch) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (ready == Drag::End && drag_ == Drag::None)
        hint("Drag to trim the layer.\nWith Alt held, it runs faster or slower instead");
    const bool newlySelected =
        std::exchange(shownSelection_, selection_.layers) != selection_.layers && !ImGui::IsItemActive();
    drawKeysMenu(document_.scene, selection_);

    ImGui::SetCursorScreenPos(toImGui(corner));
    listRows();
    ImGui::Dummy({1, 1});
    const auto visible = [&](const Row& row) {
        return ImGui::IsRectVisible({left_, row.top}, {axis_.right(), row.top + sheetRowHeight()});
    };
    for (const Row& row : rows_) {
        if (newlySelected && selection_.layer() != nullptr && row.value == ValueRef{selection_.layer()->id} &&
            !visible(row))
            ImGui::SetScrollY(row.top - corner.y);
        if (visible(row)) drawLabel(row);
    }
    ImGui::PushClipRect({axis_.left - em(0.9f), corner.y}, {axis_.right() + em(0.9f), corner.y + size.y},
                        true);
    for (const Row& row : rows_) {
        if (visible(row)) drawStrip(row, strikes);
    }
    drawBoxes(selection_.keys);
    ImGui::PopClipRect();
}

}  // namespace arclight::editor
