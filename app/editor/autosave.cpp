#include "app/editor/background_tasks.hpp"
#include "app/editor/widgets.hpp"
#include "effects/kit/files.hpp"

namespace arclight::editor {

Autosave::Autosave(Workspace& workspace) {
    workspace.attempt([&] {
        abandoned_ = RecoverySlot::findAbandoned();
        own_ = RecoverySlot::create();
    });
}

void Autosave::update(Workspace& workspace) {
    workspace.attempt([&] {
        const bool modified = workspace.document.modified();
        if (own_ && (modified ? kept_ != workspace.scene() : kept_.has_value())) {
            kept_ = modified ? std::optional(workspace.scene()) : std::nullopt;
            own_->keep(workspace.document);
        }
        if (preferences_ != workspace.preferences)
            workspace.preferences.saveChanges(std::exchange(preferences_, workspace.preferences));
    });
}

void Autosave::drawRecoveryPrompt(Workspace& workspace) {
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
    if (button("Ask next time") || workspace.escaped || recover || discard) {
        workspace.attempt([&] {
            if (recover) workspace.show(slot.restore());
            // The old copy goes only once the new one is safe.
            if (recover && own_) own_->keep(workspace.document);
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
