#pragma once

#include "effects/scene/preset/outline.hpp"

namespace arclight {

/// Builds a preset's text, from new values and from pieces of an older text.
class JsonPrinter {
public:
    std::string text;
    std::string_view newline = "\n";
    std::string_view indentStep = "  ";

    /// Starts a line first if the last one has ended in a comment.
    void append(std::string_view piece);
    /// The same for blanks and comments.
    void appendBlanks(std::string_view blanks);

    void printKey(const std::string& key);

    /// Prints it from where the text ends, with the members that are needed at least as much as `least`. Each
    /// point, colour or keyframe takes one line.
    void print(const Outline& outline, Need least, bool oneLine = false);

    /// The blanks that start the line which the text ends in.
    [[nodiscard]] std::string indent() const;

private:
    void printValue(const OrderedJson& json);

    bool inComment_ = false;
};

}  // namespace arclight
