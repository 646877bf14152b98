#include "app/editor/inspector/value_form.hpp"

#include "app/document/edits/link_edits.hpp"
#include "app/editor/inspector/panels.hpp"
#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {

ValueForm::ValueForm(Scene& scene, Preview& preview, Selection& selection, SceneEditor& edits,
                     DocumentFiles& files, Actions& actions, std::string layer)
    : scene_(scene),
      preview_(preview),
      selection_(selection),
      edits_(edits),
      files_(files),
      actions_(actions),
      id_(std::move(layer)),
      animation_(*animationOf(scene, id_)) {
    if (const Layer* found = findLayer(scene, id_)) layer_ = *found;
    canvas = scene.settings.canvas;
    buttonsWidth = 2.5f;
    browse = [this](const std::string& path, FileType type) { files_.browseForParam({id_, path}, type); };
}

void ValueForm::editKeyed(const Schema& schema, const Record& record, const std::string& block) {
    Record shown = keyedAt(schema, record, animation_, preview_.keyTick(id_), block);
    ImGui::PushID(block.c_str());
    edit(schema, shown, block);
    ImGui::PopID();
}

bool ValueForm::isAnimated(const std::string& path) const {
    return animation_.animates(path);
}

bool ValueForm::isSought(const std::string& path) const {
    const std::optional<ValueRef>& sought = selection_.sought;
    return sought && sought->layer == id_ && isWithin(sought->path, path);
}

void ValueForm::drawKey(const ParamInfo& row, const std::string& path) {
    if (isSought(path)) {
        nameWidget("sought " + path);
        if (!ImGui::IsItemVisible()) ImGui::SetScrollHereY();
    }
    if (row.animatable && findByPath(animation_.bindings, path) == nullptr) {
        const Track* track = findByPath(animation_.tracks, path);
        const bool onKey = track != nullptr && keyAt(*track, preview_.keyTick(id_));
        if (glyphButton(onKey ? "◆###key" : "◇###key", track == nullptr ? kFaintColor : kKeyColor,
                        onKey ? "Remove this keyframe" : "Add a keyframe at the playhead")) {
            preview_.goTo(preview_.tick());
            if (const auto animated = ownerOf(scene_, id_)) toggleKey(*animated, path, preview_.keyTick(id_));
        }
        nameWidget("key " + path);
    } else {
        ImGui::Dummy({em(1.1f), 0});
    }
    ImGui::SameLine(0, em(0.1f));
}

void ValueForm::chooseLayer(const std::string& path, LayerChoice which, std::string& id) {
    const Layer* current = findLayer(scene_, id);
    const std::string shown = asLabel(current != nullptr ? current->label() : "none");
    if (!ImGui::BeginCombo("##layer", shown.c_str(), ImGuiComboFlags_HeightLarge)) return nameWidget(path);
    if (menuItem("none", nullptr, id.empty())) id.clear();
    for (const Layer& other : scene_.layers) {
        ImGui::PushID(&other);
        if (other.effect->info.suits(which) && other.id != id_ &&
            menuItem(other.label().c_str(), nullptr, other.id == id))
            id = other.id;
        ImGui::PopID();
    }
    ImGui::EndCombo();
}

void ValueForm::drawControl(const ParamInfo& row, Value& value, const std::string& path) {
    const Binding* binding = findByPath(animation_.bindings, path);
    const std::optional<ValueRef> source = binding != nullptr ? sourceOf(scene_, *binding) : std::nullopt;
    if (source) {
        const std::string name = fullLabelOf(scene_, *source);
        const glm::vec2 corner =
            toVector(ImGui::GetCursorScreenPos()) + toVector(ImGui::GetStyle().FramePadding);
        const float width = ImGui::CalcItemWidth();
        if (ImGui::Button("##source", {width, 0}))
            actions_.nextFrame = [&selection = selection_, to = *source] { selection.leadTo(to); };
        drawFitted("← " + name, corner, width - em(0.6f), kLinkColor);
        nameWidget("bound " + path);
        hint("It comes from " + name + ". Click to go there");
    } else if (row.namesLayer) {
        chooseLayer(path, *row.namesLayer, std::get<std::string>(value));
        hint(row.help);
    } else {
        Form::drawControl(row, value, path);
        if (ImGui::IsItemActive() && row.animatable) edits_.touch({id_, path});
    }
}

void ValueForm::drawLinkButton(const ParamInfo& row, const std::string& path, bool opening) {
    if (!row.animatable) return;
    const bool linked = findByPath(animation_.bindings, path) != nullptr;
    const bool wiggles = findByPath(animation_.wiggles, path) != nullptr;
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - em(buttonsWidth - 0.15f));
    const char* glyph = isWithin(path, "inputs") ? icon::kMore
                        : wiggles && !linked     ? icon::kWaves
                                                 : icon::kLink;
    opening |= glyphButton(glyph, linked || wiggles ? kLinkColor : kFaintColor,
                           isWithin(path, "inputs") ? "Rename, limit or delete it, and see what it drives"
                                                    : "Make it an input, link it or wiggle it");
    nameWidget("link " + path);
    if (opening) ImGui::OpenPopup("link");
    if (!ImGui::BeginPopup("link")) return;
    drawLinkMenu({id_, path});
    ImGui::EndPopup();
}

void ValueForm::drawBelow(const std::string& path) {
    Wiggle* wiggle = findByPath(animationOf(scene_, id_)->wiggles, path);
    if (wiggle == nullptr) return;
    Form form;
    form.labelWidth = labelWidth + 1.2f;
    ImGui::Indent(em(2));
    form.edit(wiggleTable(), *wiggle);
    ImGui::Unindent(em(2));
}

void ValueForm::changed(const std::string& path, const Value& value) {
    const std::optional<Property> own = findValue(scene_, {id_, path});
    edits_.set({id_, path}, value);
    if (id_.empty() || !own || own->info.role == Role::Label) return;
    for (const std::string& other : selection_.editable()) {
        const std::optional<Property> theirs = findValue(scene_, {other, path});
        const bool alike = theirs && theirs->info.kind == own->info.kind &&
                           theirs->info.choices == own->info.choices &&
                           theirs->info.variants.size() == own->info.variants.size();
        if (other != id_ && alike) edits_.set({other, path}, value);
    }
}

void ValueForm::added(const std::string& list) {
    addListItem(*findLayer(scene_, id_), list, canvas);
}

void ValueForm::removed(const std::string& list, std::size_t item) {
    Scene& scene = scene_;
    unlinkListItem(scene, scene.indexOf(id_).value_or(0), list, item);
    removeListItem(*findLayer(scene, id_), list, item);
}

}  // namespace arclight::editor
