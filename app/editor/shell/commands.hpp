#pragma once

#include <span>

#include "app/editor/state/document_files.hpp"

namespace arclight::editor {

enum class Menu { File, Edit, Layers, View, Playback, Help, None };

/// Something that the user can ask for. One Command provides a menu item, its shortcut and its line under
/// Help.
struct Command {
    Menu menu = Menu::None;
    std::string name;
    std::string chord;
    std::function<void()> run;
    std::function<bool()> enabled = [] { return true; };
    std::function<bool()> checked = [] { return false; };
};

/// Wraps a command to be run later. The result does nothing if the command has been disabled by then.
inline std::function<void()> whileEnabled(const Command& command) {
    return [command] {
        if (command.enabled()) command.run();
    };
}

// These functions run a chosen command in the next frame, when no panel refers to a layer that the command
// might remove.
void drawMenuItems(
    std::span<const Command> commands, Menu menu, Actions& actions,
    const std::function<void()>& afterOpen = [] {});
/// A button for the command called `name`. With no `label`, it shows only the icon.
void drawCommandButton(std::span<const Command> commands, std::string_view name, const char* glyph,
                       Actions& actions, const char* label = nullptr);

void drawMenuBar(std::span<const Command> commands, DocumentFiles& files, Actions& actions);
void drawShortcuts(std::span<const Command> commands, bool& open);

}  // namespace arclight::editor
