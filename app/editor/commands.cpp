#include "app/editor/commands.hpp"

#include <imgui.h>

#include "app/document/layer_edits.hpp"
#include "app/document/library.hpp"
#include "app/document/tree_edits.hpp"
#include "app/editor/file_actions.hpp"
#include "effects/kit/files.hpp"

namespace arclight::editor {
namespace {

std::vector<Command> fileCommands(Workspace& w) {
    const auto addImage = [&w](const std::filesystem::path& file) { w.select(addBackdrop(w.scene(), file)); };
    const auto addFile = [&w](FileType type) {
        return [&w, type] {
            browse(w, type, [&w, type](const std::filesystem::path& file) {
                w.select(addFileLayer(w.scene(), type, file));
            });
        };
    };
    return {
        {Menu::File, "New", "Ctrl+N", [&w] { keepingWork(w, [&w] { w.show(Document::blank()); }); }},
        {Menu::File, "Open…", "Ctrl+O", [&w] { browsePreset(w); }},
        {Menu::File, "Add a picture…", "Ctrl+I", [&w, addImage] { browse(w, FileType::Image, addImage); }},
        {Menu::File, "Add a video…", "", addFile(FileType::Clip)},
        {Menu::File, "Add a shader…", "", addFile(FileType::Shader)},
        {Menu::File, "Save", "Ctrl+S", [&w] { save(w); }},
        {Menu::File, "Save as…", "Ctrl+Shift+S", [&w] { saveAs(w); }},
        {Menu::File, "Keep in the gallery", "",
         [&w] { w.message = "Kept as " + toText(keepPreset(w.scene(), w.document.name())); }}};
}

void copySelection(Workspace& w) {
    if (w.keys.empty()) {
        w.clipboard = {layersAsJson(w.scene(), w.selection), copyLayers(w.scene(), w.selection)};
    } else {
        w.clipboard = {.text = "Arclight keyframes", .keys = copyKeys(w.scene(), w.keys, w.origins())};
    }
    ImGui::SetClipboardText(w.clipboard.text.c_str());
}

void pasteFromClipboard(Workspace& w) try {
    const char* held = ImGui::GetClipboardText();
    const std::string text = held != nullptr ? held : "";
    if (text == w.clipboard.text && !w.clipboard.keys.empty()) {
        w.keys = pasteKeys(w.scene(), w.clipboard.keys, w.preview.tick(),
                           w.selection.empty() ? "" : w.selection.back(), w.origins());
    } else if (text == w.clipboard.text && !w.clipboard.layers.empty()) {
        w.select(pasteCopies(w.scene(), w.clipboard.layers));
    } else {
        w.select(pasteLayers(w.scene(), text));
    }
} catch (const InputError& error) {
    w.message = std::string("Cannot paste: ") + error.what();
}

std::vector<Command> editCommands(Workspace& w) {
    const auto selectAll = [&w] {
        LayerIds ids;
        std::ranges::transform(w.scene().layers, std::back_inserter(ids), &Layer::id);
        w.select(ids);
    };
    return {
        {Menu::Edit, "Undo", "Ctrl+Z", [&w] { w.document.undo(); }, [&w] { return w.document.canUndo(); }},
        {Menu::Edit, "Redo", "Ctrl+Shift+Z", [&w] { w.document.redo(); },
         [&w] { return w.document.canRedo(); }},
        {Menu::None, "Redo", "Ctrl+Y", [&w] { w.document.redo(); }},
        {Menu::Edit, "Before and after", "A", [&w] { w.document.flip(); },
         [&w] { return w.document.canUndo(); }, [&w] { return w.document.flipped(); }},
        {Menu::Edit, "Copy", "Ctrl+C", [&w] { copySelection(w); },
         [&w] { return !w.selection.empty() || !w.keys.empty(); }},
        {Menu::Edit, "Paste", "Ctrl+V", [&w] { pasteFromClipboard(w); }},
        {Menu::Edit, "Delete keyframes", "Delete", [&w] { removeKeys(w.scene(), std::exchange(w.keys, {})); },
         [&w] { return !w.keys.empty(); }},
        {Menu::Edit, "Select all layers", "Ctrl+A", selectAll},
        {Menu::Edit, "Snap", "S", [&w] { w.snapping = !w.snapping; }, [] { return true; },
         [&w] { return w.snapping; }}};
}

std::vector<Command> layerCommands(Workspace& w) {
    const auto any = [&w] { return !w.selection.empty(); };
    const auto free = [&w] { return !w.editable().empty(); };
    const auto forEach = [&w](void (*edit)(Scene&, const std::string&)) {
        return [&w, edit] {
            for (const std::string& id : w.editable()) edit(w.scene(), id);
        };
    };
    const auto locked = [&w] { return w.layer() != nullptr && w.layer()->settings.locked; };
    const auto toggleLock = [&w, locked] {
        const bool lock = !locked();
        for (Layer& layer : w.scene().layers) {
            if (w.isSelected(layer.id)) layer.settings.locked = lock;
        }
    };
    const auto group = [&w] { w.select({groupLayers(w.scene(), w.editable())}); };
    return {
        {Menu::Layers, "Duplicate", "Ctrl+D", [&w] { w.select(duplicateLayers(w.scene(), w.selection)); },
         any},
        {Menu::Layers, "Rename", "F2", [&w] { w.renaming = true; }, free},
        {Menu::Layers, "Group", "Ctrl+G", group, free},
        {Menu::Layers, "Ungroup", "Ctrl+Shift+G", [&w] { w.select(ungroup(w.scene(), w.editable().back())); },
         [&w, free] { return free() && findLayer(w.scene(), w.editable().back())->effect->info.isGroup(); }},
        {Menu::Layers, "Lock", "Ctrl+L", toggleLock, any, locked},
        {Menu::Layers, "Bring forward", "Ctrl+Up",
         forEach([](Scene& scene, const std::string& id) { restack(scene, id, true); }), free},
        {Menu::Layers, "Send backward", "Ctrl+Down",
         forEach([](Scene& scene, const std::string& id) { restack(scene, id, false); }), free},
        {Menu::Layers, "Centre the pivot", "", forEach(centrePivot), free},
        {Menu::Layers, "Keep in my layers", "",
         [&w] { w.message = "Kept as " + toText(keepLayers(w.scene(), w.selection)); }, any},
        {Menu::Layers, "Delete", "Delete", [&w] { removeLayers(w.scene(), w.editable()); }, free}};
}

std::vector<Command> playbackCommands(Workspace& w) {
    Preview& p = w.preview;
    const auto always = [] { return true; };
    return {{Menu::Playback, "Play or pause", "Space", [&p] { p.togglePlaying(); }},
            {Menu::Playback, "Step back", "Left", [&p] { p.goTo(p.tick() - 1); }},
            {Menu::Playback, "Step forward", "Right", [&p] { p.goTo(p.tick() + 1); }},
            {Menu::Playback, "Go to start", "Home", [&p] { p.restart(); }},
            {Menu::Playback, "Go to end", "End", [&w] { w.preview.goTo(w.preview.playedRange().last); }},
            {Menu::Playback, "Begin the work area here", "B",
             [&p] { p.workArea = {p.tick(), std::max(p.playedRange().last, p.tick() + 1)}; }},
            {Menu::Playback, "End the work area here", "N",
             [&p] { p.workArea = {p.playedRange().first, p.tick()}; }},
            {Menu::Playback, "Clear the work area", "", [&p] { p.workArea.reset(); },
             [&p] { return p.workArea.has_value(); }},
            {Menu::Playback, "Repeat", "L", [&p] { p.repeating = !p.repeating; }, always,
             [&p] { return p.repeating; }},
            {Menu::Playback, "Play mode", "P", [&p] { p.setInteractive(!p.interactive); }, always,
             [&p] { return p.interactive; }}};
}

}  // namespace

std::vector<Command> workspaceCommands(Workspace& workspace) {
    std::vector<Command> all;
    for (const auto make : {fileCommands, editCommands, layerCommands, playbackCommands})
        std::ranges::move(make(workspace), std::back_inserter(all));
    return all;
}

void runChord(std::span<const Command> commands, const std::string& chord, Workspace& workspace) {
    const auto found = std::ranges::find_if(
        commands, [&](const Command& command) { return command.chord == chord && command.enabled(); });
    // A text field has its own use for most keys, undo and the clipboard among them.
    if (found == commands.end() || (ImGui::GetIO().WantTextInput && found->menu != Menu::File)) return;
    // A drag holds on to what it began with.
    if (ImGui::IsAnyMouseDown() && ImGui::IsAnyItemActive() && !ImGui::GetIO().WantTextInput) return;
    workspace.attempt(found->run);
    workspace.sync(0);
    workspace.document.commit();
}

}  // namespace arclight::editor
