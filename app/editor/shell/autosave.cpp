#include "app/editor/shell/background_tasks.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "gfx/base/files.hpp"

namespace arclight::editor {

Autosave::Autosave(Document& document, DocumentFiles& files, Actions& actions)
    : document_(document), files_(files), actions_(actions) {
    actions_.attempt([&] {
        abandoned_ = RecoverySlot::findAbandoned();
        own_ = RecoverySlot::create();
    });
}

void Autosave::update() {
    actions_.attempt([&] {
        const bool modified = document_.modified();
        if (own_ && (modified ? kept_ != document_.scene : kept_.has_value())) {
            kept_ = modified ? std::optional(document_.scene) : std::nullopt;
            own_->keep(document_);
        }
        if (preferences_ != files_.preferences)
            files_.preferences.saveChanges(std::exchange(preferences_, files_.preferences));
    });
}

void Autosave::drawRecoveryPrompt(bool escaped) {
    if (!abandoned_ || !beginModal("Recover unsaved work", 26)) return;
    RecoverySlot& slot = *abandoned_;
    const std::string name = slot.origin().empty() ? "a preset that has no file yet" : toText(slot.origin());
    ImGui::TextWrapped("Arclight was stopped while it had unsaved changes to %s. The last was made on %s.",
                       name.c_str(), slot.keptAt().c_str());
    nameWidget("Unsaved work of " + name);
    const bool recover = button("Recover");
    ImGui::SameLine();
    const bool discard = button("Discard");
    ImGui::SameLine();
    if (button("Ask next time") || escaped || recover || discard) {
        actions_.attempt([&] {
            if (recover) files_.show(slot.restore());
            // The old copy goes only once the new one is safe.
            if (recover && own_) {
                own_->keep(document_);
                kept_ = document_.scene;
            }
            if (discard || (recover && own_)) slot.discard();
        });
        abandoned_.reset();
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void Autosave::finish() {
    if (own_) own_->discard();
}

}  // namespace arclight::editor
