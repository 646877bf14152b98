#pragma once

#include "app/editor/shell/commands.hpp"

namespace arclight::editor {

/// Finds a command, a layer to add or select, or a built-in preset, by a few letters of its name.
class CommandSearch {
public:
    bool open = false;

    /// Handles a key press, and returns whether it was consumed. The search consumes every key while it is
    /// open.
    bool take(const std::string& chord);
    void draw(const std::function<std::vector<Command>()>& list, Actions& actions);

private:
    std::string text_;
    int row_ = 0;
    bool entered_ = false;
};

}  // namespace arclight::editor
