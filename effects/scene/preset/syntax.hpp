#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arclight {

/// One value of a JSON file as it was typed, with the blanks and comments round it. The JSON parser passes
/// over those. The views are listed in the order of the text.
struct Syntax {
    std::string_view before;
    std::string_view key;    ///< Of an object's member, in its quotes.
    std::string_view colon;  ///< All between the key and the value.
    std::string_view value;
    std::string_view beforeComma;
    std::string_view after;  ///< Comments on the rest of its line. Of the root, all that follows it.

    // Inside the value, if it is an object or a list.
    std::string_view opening;  ///< Comments on the rest of the opening bracket's line.
    std::vector<Syntax> children;
    std::string_view closing;  ///< Before the closing bracket.

    [[nodiscard]] bool isObject() const { return value.starts_with('{'); }
    [[nodiscard]] bool isList() const { return value.starts_with('['); }

    /// Those inside its value, each with its `//` or `/* */`.
    [[nodiscard]] std::vector<std::string_view> innerComments() const;
    /// Those round it too.
    [[nodiscard]] std::vector<std::string_view> allComments() const;
};

/// The text must be valid JSON, and outlast the result.
Syntax scanSyntax(std::string_view text);

/// Whether blanks and comments end inside a `//` comment, so that nothing more can go on their line.
bool endsInLineComment(std::string_view blanks);

}  // namespace arclight
