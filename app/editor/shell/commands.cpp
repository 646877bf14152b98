#include <imgui.h>

#include "app/document/edits/layer_edits.hpp"
#include "app/document/edits/tree_edits.hpp"
#include "app/document/library.hpp"
#include "app/editor/shell/editor_state.hpp"
#include "gfx/base/files.hpp"

namespace arclight::editor {
namespace {

std::vector<Command> fileCommands(EditorState& w) {
    const auto addImage = [&w](const std::filesystem::path& file) {
        w.selection.select(addBackdrop(w.document.scene, file));
    };
    const auto addFile = [&w](FileType type) {
        return [&w, type] {
            w.files.browse(type, [&w, type](const std::filesystem::path& file) {
                w.selection.select(addFileLayer(w.document.scene, type, file));
            });
        };
    };
    return {{Menu::File, "New", "Ctrl+N",
             [&w] { w.files.keepingWork([&w] { w.files.show(Document::blank()); }); }},
            {Menu::File, "Open…", "Ctrl+O", [&w] { w.files.browsePreset(); }},
            {Menu::File, "Add a picture…", "Ctrl+I",
             [&w, addImage] { w.files.browse(FileType::Image, addImage); }},
            {Menu::File, "Add a video…", "", addFile(FileType::Clip)},
            {Menu::File, "Add a shader…", "", addFile(FileType::Shader)},
            {Menu::File, "Save", "Ctrl+S", [&w] { w.files.save(); }},
            {Menu::File, "Save as…", "Ctrl+Shift+S", [&w] { w.files.saveAs(); }},
            {Menu::File, "Keep in the gallery", "", [&w] {
                 w.actions.message = "Kept as " + toText(keepPreset(w.document.scene, w.document.name()));
             }}};
}

void copySelection(EditorState& w) {
    if (w.selection.keys.empty()) {
        w.clipboard = {layersAsJson(w.document.scene, w.selection.layers),
                       copyLayers(w.document.scene, w.selection.layers), w.files.documentsOpened};
    } else {
        w.clipboard = {.text = "Arclight keyframes",
                       .keys = copyKeys(w.document.scene, w.selection.keys, w.preview.clocks())};
    }
    ImGui::SetClipboardText(w.clipboard.text.c_str());
}

void pasteFromClipboard(EditorState& w) try {
    const char* held = ImGui::GetClipboardText();
    const std::string text = held != nullptr ? held : "";
    if (text == w.clipboard.text && !w.clipboard.keys.empty()) {
        w.selection.keys =
            pasteKeys(w.document.scene, w.clipboard.keys, w.preview.tick(),
                      w.selection.layers.empty() ? "" : w.selection.layers.back(), w.preview.clocks());
    } else if (text == w.clipboard.text && !w.clipboard.layers.empty() &&
               w.clipboard.document == w.files.documentsOpened) {
        w.selection.select(pasteCopies(w.document.scene, w.clipboard.layers));
    } else {
        w.selection.select(pasteLayers(w.document.scene, text));
    }
} catch (const InputError& error) {
    w.actions.message = std::string("Cannot paste: ") + error.what();
}

std::vector<Command> editCommands(EditorState& w) {
    const auto selectAll = [&w] {
        LayerIds ids;
        std::ranges::transform(w.document.scene.layers, std::back_inserter(ids), &Layer::id);
        w.selection.select(ids);
    };
    return {
        {Menu::Edit, "Undo", "Ctrl+Z", [&w] { w.document.undo(); }, [&w] { return w.document.canUndo(); }},
        {Menu::Edit, "Redo", "Ctrl+Shift+Z", [&w] { w.document.redo(); },
         [&w] { return w.document.canRedo(); }},
        {Menu::None, "Redo", "Ctrl+Y", [&w] { w.document.redo(); }},
        {Menu::Edit, "Before and after", "A", [&w] { w.document.flip(); },
         [&w] { return w.document.canUndo(); }, [&w] { return w.document.flipped(); }},
        {Menu::Edit, "Copy", "Ctrl+C", [&w] { copySelection(w); },
         [&w] { return !w.selection.layers.empty() || !w.selection.keys.empty(); }},
        {Menu::Edit, "Paste", "Ctrl+V", [&w] { pasteFromClipboard(w); }},
        {Menu::Edit, "Delete keyframes", "Delete",
         [&w] { removeKeys(w.document.scene, std::exchange(w.selection.keys, {})); },
         [&w] { return !w.selection.keys.empty(); }},
        {Menu::Edit, "Select all layers", "Ctrl+A", selectAll},
        {Menu::Edit, "Snap", "S", [&w] { w.preview.snapping = !w.preview.snapping; }, [] { return true; },
         [&w] { return w.preview.snapping; }}};
}

std::vector<Command> layerCommands(EditorState& w) {
    const auto any = [&w] { return !w.selection.layers.empty(); };
    const auto free = [&w] { return !w.selection.editable().empty(); };
    const auto forEach = [&w](void (*edit)(Scene&, const std::string&)) {
        return [&w, edit] {
            for (const std::string& id : w.selection.editable()) edit(w.document.scene, id);
        };
    };
    const auto locked = [&w] {
        return w.selection.layer() != nullptr && w.selection.layer()->settings.locked;
    };
    const auto toggleLock = [&w, locked] {
        const bool lock = !locked();
        for (Layer& layer : w.document.scene.layers) {
            if (w.selection.has(layer.id)) layer.settings.locked = lock;
        }
    };
    const auto group = [&w] { w.selection.select({groupLayers(w.document.scene, w.selection.editable())}); };
    return {
        {Menu::Layers, "Duplicate", "Ctrl+D",
         [&w] { w.selection.select(duplicateLayers(w.document.scene, w.selection.layers)); }, any},
        {Menu::Layers, "Rename", "F2", [&w] { w.selection.renaming = true; }, free},
        {Menu::Layers, "Group", "Ctrl+G", group, free},
        {Menu::Layers, "Ungroup", "Ctrl+Shift+G",
         [&w] { w.selection.select(ungroup(w.document.scene, w.selection.editable().back())); },
         [&w, free] {
             return free() &&
                    findLayer(w.document.scene, w.selection.editable().back())->effect->info.isGroup();
         }},
        {Menu::Layers, "Lock", "Ctrl+L", toggleLock, any, locked},
        {Menu::Layers, "Bring forward", "Ctrl+Up",
         forEach([](Scene& scene, const std::string& id) { restack(scene, id, true); }), free},
        {Menu::Layers, "Send backward", "Ctrl+Down",
         forEach([](Scene& scene, const std::string& id) { restack(scene, id, false); }), free},
        {Menu::Layers, "Centre the pivot", "", forEach(centrePivot), free},
        {Menu::Layers, "Keep in my layers", "",
         [&w] { w.actions.message = "Kept as " + toText(keepLayers(w.document.scene, w.selection.layers)); },
         any},
        {Menu::Layers, "Delete", "Delete", [&w] { removeLayers(w.document.scene, w.selection.editable()); },
         free}};
}

std::vector<Command> playbackCommands(EditorState& w) {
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

std::vector<Command> basicCommands(EditorState& state) {
    std::vector<Command> all;
    for (const auto make : {fileCommands, editCommands, layerCommands, playbackCommands})
        std::ranges::move(make(state), std::back_inserter(all));
    return all;
}

std::vector<Command> contentCommands(EditorState& state) {
    std::vector<Command> all;
    for (const Layer& starter : starters().layers) {
        if (!isStarter(starter)) continue;
        all.push_back({.name = "Add " + starter.label(), .run = [&state, &starter] {
                           state.edits.welcome(addStarter(
                               state.document.scene, starter, state.preview.view,
                               state.selection.layer() != nullptr ? state.selection.layer()->id : ""));
                       }});
    }
    for (const Layer& layer : state.document.scene.layers)
        all.push_back({.name = "Select " + layer.label(),
                       .run = [&state, id = layer.id] { state.selection.select({id}); }});
    for (const std::string& name : builtInPresetNames()) {
        const auto show = [&state, name] { state.files.show(Document::openBuiltIn(name)); };
        all.push_back({.name = "Open " + name, .run = [&state, show] { state.files.keepingWork(show); }});
    }
    return all;
}

void runChord(std::span<const Command> commands, const std::string& chord, EditorState& state) {
    const auto found = std::ranges::find_if(
        commands, [&](const Command& command) { return command.chord == chord && command.enabled(); });
    // A text field has its own use for most keys, undo and the clipboard among them.
    if (found == commands.end() || (ImGui::GetIO().WantTextInput && found->menu != Menu::File)) return;
    // A drag holds on to what it began with.
    if (ImGui::IsAnyMouseDown() && ImGui::IsAnyItemActive() && !ImGui::GetIO().WantTextInput) return;
    state.actions.attempt(found->run);
    state.edits.sync(0);
    state.document.commit();
}

}  // namespace arclight::editor
