#include "app/document/edits/link_edits.hpp"
#include "app/editor/inspector/panels.hpp"
#include "app/editor/widgets/curve_editor.hpp"
#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {
namespace {

void editMapping(Binding& binding, const ParamInfo& row, Range domain) {
    Curve& curve = binding.curve;
    if (curve.empty()) {
        if (!button("Map by a curve", "Turns the source's number into this value")) return;
        curve = {{domain.min, limited(row, row.defaultValue)}, {domain.max, row.defaultValue}};
        if (row.kind == Kind::Number) curve = {{domain.min, row.slider.min}, {domain.max, row.slider.max}};
    }
    domain = {std::min(domain.min, curve.front().at), std::max(domain.max, curve.back().at)};
    editCurve(row, curve, {.shown = domain, .domain = domain, .leastKeys = isNumber(row.kind) ? 0U : 1U});
}

void editBinding(Scene& scene, Selection& selection, Actions& actions, Binding& binding,
                 const ParamInfo& row) {
    if (const std::optional<ValueRef> source = sourceOf(scene, binding)) {
        ImGui::PushStyleColor(ImGuiCol_Text, kLinkColor);
        if (ImGui::Selectable(asLabel("← " + fullLabelOf(scene, *source)).c_str()))
            actions.nextFrame = [&selection, to = *source] { selection.leadTo(to); };
        ImGui::PopStyleColor();
        hint("Go there");
    }
    const Schema offsetRow{offsetRowFor(row)};
    Record offset{{binding.offset.value_or(offsetRow[0].defaultValue)}};
    Form().edit(offsetRow, offset);
    if (binding.offset || offset.values[0] != offsetRow[0].defaultValue) binding.offset = offset.values[0];

    static const ParamTable<Binding> kLatch(
        params(toggle("latch", &Binding::latch,
                      "Each strike, and all that it triggers, keeps the value that it was born with")));
    if (!row.prepared || binding.latch) Form().edit(kLatch, binding);

    const std::optional<Property> source = findProperty(scene, binding.source());
    if (source && (source->axis || isNumber(source->info.kind)))
        editMapping(binding, row, source->info.slider);
}

template <class Entry>
void drawEntries(Scene& scene, const std::string& layer, std::vector<Entry>& entries, const char* glyph,
                 const std::function<void(Entry&, const ParamInfo&)>& edit) {
    std::optional<std::string> removed;
    ImGui::PushID(glyph);
    for (Entry& entry : entries) {
        ImGui::PushID(entry.path.c_str());
        if (glyphButton(icon::kClose, kFaintColor, "Remove")) removed = entry.path;
        nameWidget("remove link " + entry.path);
        ImGui::SameLine(0, em(0.2f));
        heading(glyph + (" " + labelOf(scene, {layer, entry.path})));
        if (const auto target = findValue(scene, {layer, entry.path})) edit(entry, target->info);
        ImGui::Separator();
        ImGui::PopID();
    }
    ImGui::PopID();
    std::erase_if(entries, [&](const Entry& entry) { return entry.path == removed; });
}

}  // namespace

void drawLinks(Scene& scene, Selection& selection, Actions& actions, const std::string& layer) {
    Animation& animation = *animationOf(scene, layer);
    ImGui::PushID(layer.empty() ? "scene" : "layer");
    drawEntries<Binding>(scene, layer, animation.bindings, icon::kLink,
                         [&](Binding& binding, const ParamInfo& row) {
                             editBinding(scene, selection, actions, binding, row);
                         });
    drawEntries<Wiggle>(scene, layer, animation.wiggles, icon::kWaves,
                        [](Wiggle& wiggle, const ParamInfo&) { Form().edit(wiggleTable(), wiggle); });
    if (animation.bindings.empty() && animation.wiggles.empty())
        wrapped(std::string("Nothing yet. Click ") + icon::kLink +
                    " beside a value to make it an input, link it or wiggle it.",
                kDimColor);
    ImGui::PopID();
}

}  // namespace arclight::editor
