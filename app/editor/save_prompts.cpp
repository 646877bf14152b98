#include "app/editor/file_actions.hpp"
#include "app/editor/panels.hpp"
#include "app/editor/widgets.hpp"
#include "effects/kit/files.hpp"

namespace arclight::editor {

void drawUnsavedPrompt(Workspace& workspace) {
    if (!workspace.afterPrompt || !beginModal("Unsaved changes", 24)) return;
    ImGui::TextWrapped("Save the changes to %s?", workspace.document.name().c_str());
    const bool keep = button("Save first");
    ImGui::SameLine();
    const bool discard = button("Discard");
    ImGui::SameLine();
    if (button("Cancel") || workspace.escaped || keep || discard) {
        const std::function<void()> action = std::exchange(workspace.afterPrompt, {});
        if (keep) save(workspace, action);
        if (discard) workspace.attempt(action);
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void drawConflictPrompt(Workspace& workspace) {
    if (!workspace.afterConflict || !beginModal("The file has changed", 28)) return;
    ImGui::TextWrapped("%s has changed on disk since you opened or saved it.",
                       toText(workspace.document.path()).c_str());

    const bool replace = button("Overwrite", "Lose the changes on disk");
    ImGui::SameLine();
    const bool keepBoth = button("Save as…", "Keep both");
    ImGui::SameLine();
    const bool reload = button("Reload", "Take the file as it is. Undo brings your own changes back");
    ImGui::SameLine();
    if (button("Cancel") || workspace.escaped || replace || keepBoth || reload) {
        const std::function<void()> then = std::exchange(workspace.afterConflict, {});
        if (replace) overwrite(workspace, then);
        if (keepBoth) saveAs(workspace, then);
        if (reload) workspace.nextFrame = [&workspace] { workspace.document.revert(); };
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace arclight::editor
