#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arclight {

/// One value of a JSON file as it was typed, with the white space and comments around it, which the JSON
/// parser discards. The fields are views into the text, declared in the order in which they appear there.
struct Syntax {
    std::string_view before;
    std::string_view key;    ///< The key, with its quotes, if this is a member of an object.
    std::string_view colon;  ///< Everything between the key and the value.
    std::string_view value;
    std::string_view beforeComma;
    /// Comments on the rest of the line. For the root, all the text that follows it.
    std::string_view after;

    // Inside the value, if it is an object or a list.
    std::string_view opening;  ///< Comments on the rest of the opening bracket's line.
    std::vector<Syntax> children;
    std::string_view closing;  ///< The white space and comments before the closing bracket.

    [[nodiscard]] bool isObject() const { return value.starts_with('{'); }
    [[nodiscard]] bool isList() const { return value.starts_with('['); }

    /// The comments inside the value, each with its `//` or `/* */`.
    [[nodiscard]] std::vector<std::string_view> innerComments() const;
    /// The comments inside the value and around it.
    [[nodiscard]] std::vector<std::string_view> allComments() const;
};

/// The text must be valid JSON, and outlast the result.
Syntax scanSyntax(std::string_view text);

/// Whether `blanks`, a run of white space and comments, ends inside a `//` comment. If so, nothing more can
/// go on that line.
bool endsInLineComment(std::string_view blanks);

}  // namespace arclight
