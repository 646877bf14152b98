#include "app/editor/inspector/panels.hpp"
#include "app/editor/state/document_files.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "gfx/base/files.hpp"

namespace arclight::editor {

void DocumentFiles::drawUnsavedPrompt(bool escaped) {
    if (!afterPrompt || !beginModal("Unsaved changes", 24)) return;
    ImGui::TextWrapped("Save the changes to %s?", document_.name().c_str());
    const bool keep = button("Save first");
    ImGui::SameLine();
    const bool discard = button("Discard");
    ImGui::SameLine();
    if (button("Cancel") || escaped || keep || discard) {
        const std::function<void()> action = std::exchange(afterPrompt, {});
        if (keep) save(action);
        if (discard) actions_.attempt(action);
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void DocumentFiles::drawConflictPrompt(bool escaped) {
    if (!afterConflict || !beginModal("The file has changed", 28)) return;
    ImGui::TextWrapped("%s has changed on disk since you opened or saved it.",
                       toText(document_.path()).c_str());

    const bool replace = button("Overwrite", "Lose the changes on disk");
    ImGui::SameLine();
    const bool keepBoth = button("Save as…", "Keep both");
    ImGui::SameLine();
    const bool reload = button("Reload", "Take the file as it is. Undo brings your own changes back");
    ImGui::SameLine();
    if (button("Cancel") || escaped || replace || keepBoth || reload) {
        const std::function<void()> then = std::exchange(afterConflict, {});
        if (replace) overwrite(then);
        if (keepBoth) saveAs(then);
        if (reload) actions_.nextFrame = [this] { document_.revert(); };
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace arclight::editor
