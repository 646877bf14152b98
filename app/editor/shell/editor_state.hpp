#pragma once

#include "app/editor/shell/commands.hpp"

namespace arclight::editor {

/// Owns what the panels share. Only the editor's shell and its commands see all of it: each panel is given
/// the parts that it uses.
struct EditorState {
    Document document;
    Preview preview;
    Selection selection{document.scene};
    Actions actions;
    SceneEditor edits{document, preview, selection, actions};
    DocumentFiles files{document, preview, selection, edits, actions};

    /// What was last copied in this editor. Only `text` goes on the system's clipboard.
    struct Clipboard {
        std::string text;
        /// Copies that keep their links to other layers, which the text cannot hold.
        std::vector<Layer> layers;
        int document = 0;  ///< The document copied from. The links mean nothing in any other.
        CopiedKeys keys;
    } clipboard;
};

/// The commands that need no panel.
std::vector<Command> basicCommands(EditorState& state);
/// One command for each layer that can be added or selected, and each built-in preset. Only the search offers
/// them.
std::vector<Command> contentCommands(EditorState& state);

/// Runs the first enabled command whose shortcut is `chord`. Does nothing during a drag, and runs only File
/// commands while a text field is in use.
void runChord(std::span<const Command> commands, const std::string& chord, EditorState& state);

}  // namespace arclight::editor
