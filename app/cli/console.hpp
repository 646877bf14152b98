#pragma once

#include <string>
#include <string_view>

#include "app/platform/interrupts.hpp"

namespace arclight::cli {

// What the commands print: results, messages and progress.

/// Writes a command's result to stdout. Throws if it cannot.
void printResult(std::string_view text);

/// Writes one line to stderr.
void printMessage(std::string_view kind, std::string_view text);

/// Reports the error that ends the program, on stderr. If there is no stderr, it uses a dialog.
void reportFailure(const std::string& text);

/// Shows the progress of long work as a bar, if stderr is a terminal. Prints "cancelled" if Ctrl+C ends the
/// work.
class Progress {
public:
    explicit Progress(std::string_view label);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void show(float done);

private:
    std::string_view label_;
    int percent_ = -1;
    CleanUp onInterrupt_;
};

}  // namespace arclight::cli
