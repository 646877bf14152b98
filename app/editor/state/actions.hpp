#pragma once

#include <functional>
#include <string>

namespace arclight::editor {

/// Runs what the user asks for, and keeps the outcome for the status bar.
struct Actions {
    std::string message;  ///< The status bar shows this until the next edit.
    /// Runs before the next frame is drawn. It is for work that may open a dialog, or remove a layer that a
    /// panel is still drawing.
    std::function<void()> nextFrame;

    /// Runs `action` at once. If it throws, the error's text goes in `message`.
    void attempt(const std::function<void()>& action) {
        try {
            action();
        } catch (const std::exception& error) {
            message = error.what();
        }
    }
};

}  // namespace arclight::editor
