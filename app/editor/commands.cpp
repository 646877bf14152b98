#include "app/editor/commands.hpp"

#include <imgui.h>

#include "app/document/layer_edits.hpp"
#include "app/document/value_edits.hpp"
#include "app/editor/file_actions.hpp"

namespace arclight::editor {
namespace {

std::vector<Command> fileCommands(Workspace& w) {
    const auto addImage = [&w](const std::filesystem::path& file) { w.select(addBackdrop(w.scene(), file)); };
    return {
        {Menu::File, "New", "Ctrl+N", [&w] { keepingWork(w, [&w] { w.show(Document::blank()); }); }},
        {Menu::File, "Open…", "Ctrl+O", [&w] { browsePreset(w); }},
        {Menu::File, "Add a screenshot…", "Ctrl+I", [&w, addImage] { browse(w, FileType::Image, addImage); }},
        {Menu::File, "Save", "Ctrl+S", [&w] { save(w); }},
        {Menu::File, "Save as…", "Ctrl+Shift+S", [&w] { saveAs(w); }}};
}

void pasteFromClipboard(Workspace& w) {
    const char* text = ImGui::GetClipboardText();
    try {
        w.select(pasteLayers(w.scene(), text != nullptr ? text : ""));
    } catch (const InputError& error) {
        w.message = std::string("Cannot paste: ") + error.what();
    }
}

std::vector<Command> editCommands(Workspace& w) {
    const auto hasLayer = [&w] { return w.layer() != nullptr; };
    const auto hasKey = [&w] {
        const std::optional<KeySelection>& key = w.selectedKey;
        return key && (w.layer() != nullptr || Workspace::isScenePath(key->path)) &&
               findKey(w.ownerOf(key->path).animation, Workspace::trackPath(key->path), key->tick) != nullptr;
    };
    const auto deleteKey = [&w] {
        if (const auto key = std::exchange(w.selectedKey, {}))
            toggleKey(w.ownerOf(key->path), Workspace::trackPath(key->path), key->tick);
    };
    const auto deleteLayer = [&w] {
        removeLayer(w.scene(), w.selected);
        w.select(w.selected > 0 ? w.selected - 1 : 0);
    };
    const auto moveTo = [&w](std::size_t index) {
        moveLayer(w.scene(), w.selected, index);
        w.select(index);
    };
    return {
        {Menu::Edit, "Undo", "Ctrl+Z", [&w] { w.document.undo(); }, [&w] { return w.document.canUndo(); }},
        {Menu::Edit, "Redo", "Ctrl+Shift+Z", [&w] { w.document.redo(); },
         [&w] { return w.document.canRedo(); }},
        {Menu::None, "Redo", "Ctrl+Y", [&w] { w.document.redo(); }},
        {Menu::Edit, "Copy layer", "Ctrl+C",
         [&w] { ImGui::SetClipboardText(layerAsJson(w.scene(), w.selected).c_str()); }, hasLayer},
        {Menu::Edit, "Paste layer", "Ctrl+V", [&w] { pasteFromClipboard(w); }},
        {Menu::Edit, "Delete keyframe", "Delete", deleteKey, hasKey},
        {Menu::Layers, "Duplicate", "Ctrl+D", [&w] { w.select(duplicateLayer(w.scene(), w.selected)); },
         hasLayer},
        {Menu::Layers, "Rename", "F2", [&w] { w.renaming = true; }, hasLayer},
        {Menu::Layers, "Bring forward", "", [&w, moveTo] { moveTo(w.selected + 1); },
         [&w] { return w.selected + 1 < w.scene().layers.size(); }},
        {Menu::Layers, "Send backward", "", [&w, moveTo] { moveTo(w.selected - 1); },
         [&w] { return w.selected > 0; }},
        {Menu::Layers, "Delete", "Delete", deleteLayer, hasLayer}};
}

std::vector<Command> playbackCommands(Workspace& w) {
    Preview& p = w.preview;
    const auto always = [] { return true; };
    return {
        {Menu::Playback, "Play or pause", "Space", [&p] { p.togglePlaying(); }},
        {Menu::Playback, "Step back", "Left", [&p] { p.goTo(p.tick() - 1); }},
        {Menu::Playback, "Step forward", "Right", [&p] { p.goTo(p.tick() + 1); }},
        {Menu::Playback, "Go to start", "Home", [&p] { p.restart(); }},
        {Menu::Playback, "Go to end", "End", [&w] { w.preview.goTo(tickAt(w.scene().settings.duration)); }},
        {Menu::Playback, "Repeat", "L", [&p] { p.repeating = !p.repeating; }, always,
         [&p] { return p.repeating; }},
        {Menu::Playback, "Play mode", "P", [&p] { p.setInteractive(!p.interactive); }, always,
         [&p] { return p.interactive; }}};
}

}  // namespace

std::vector<Command> workspaceCommands(Workspace& workspace) {
    std::vector<Command> all;
    for (const auto make : {fileCommands, editCommands, playbackCommands})
        std::ranges::move(make(workspace), std::back_inserter(all));
    return all;
}

void runChord(std::span<const Command> commands, const std::string& chord, Workspace& workspace) {
    const auto found = std::ranges::find_if(
        commands, [&](const Command& command) { return command.chord == chord && command.enabled(); });
    // A text field has its own use for most keys, undo and the clipboard among them.
    if (found == commands.end() || (ImGui::GetIO().WantTextInput && found->menu != Menu::File)) return;
    workspace.attempt(found->run);
    workspace.document.commit();
}

}  // namespace arclight::editor
