#pragma once

#include <string>
#include <string_view>

#include "app/platform/interrupts.hpp"

namespace arclight::cli {

/// Writes a command's result to stdout. Throws if it cannot.
void printResult(std::string_view text);

/// Writes one line to stderr.
void printMessage(std::string_view kind, std::string_view text);

/// Says why the program ends: on stderr, or in a dialog if it has none.
void reportFailure(const std::string& text);

/// Follows long work: draws a bar if stderr is a terminal, and says so if Ctrl+C cancels it.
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
