#pragma once

#include <span>

#include "app/editor/state/document_files.hpp"

namespace arclight::editor {

enum class Menu { File, Edit, Layers, View, Playback, Help, None };

/// One row gives a menu item, its shortcut and its line under Help.
struct Command {
    Menu menu = Menu::None;
    std::string name;
    std::string chord;
    std::function<void()> run;
    std::function<bool()> enabled = [] { return true; };
    std::function<bool()> checked = [] { return false; };
};

/// For running it later, by when it may no longer apply.
inline std::function<void()> whileEnabled(const Command& command) {
    return [command] {
        if (command.enabled()) command.run();
    };
}

// These run a command in the next frame, when no panel holds on to a layer that it might remove.
void drawMenuItems(
    std::span<const Command> commands, Menu menu, Actions& actions,
    const std::function<void()>& afterOpen = [] {});
/// With no `label`, the icon stands alone.
void drawCommandButton(std::span<const Command> commands, std::string_view name, const char* glyph,
                       Actions& actions, const char* label = nullptr);

void drawMenuBar(std::span<const Command> commands, DocumentFiles& files, Actions& actions);
void drawShortcuts(std::span<const Command> commands, bool& open);

}  // namespace arclight::editor
