#pragma once

#include "effects/scene/preset/outline.hpp"

namespace arclight {

/// Builds a preset's text, from new values and from pieces of an older text.
class JsonPrinter {
public:
    std::string text;
    std::string_view newline = "\n";
    std::string_view indentStep = "  ";

    /// Appends text. If the text so far ends in a `//` comment, it starts a new line first.
    void append(std::string_view piece);
    /// Like `append`, for white space and comments.
    void appendBlanks(std::string_view blanks);

    void printKey(const std::string& key);

    /// Appends an outline, with those members whose need is at least `least`. Each point, colour or keyframe
    /// takes one line.
    void print(const Outline& outline, Need least, bool oneLine = false);

    /// The indentation of the last line of `text`.
    [[nodiscard]] std::string indent() const;

private:
    void printValue(const OrderedJson& json);

    bool inComment_ = false;
};

}  // namespace arclight
