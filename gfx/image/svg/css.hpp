#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Just enough CSS parsing to find what librsvg would silently skip. librsvg itself does the cascade.
namespace arclight::svg {

/// Throws an InputError that names an SVG feature which cannot be drawn, and suggests `cure`.
[[noreturn]] void refuseFeature(std::string_view feature,
                                std::string_view cure = "export it as plain SVG 1.1");

/// Whether `word` is in `words`, a list with a space on both sides of each word, such as " fill stroke ".
bool isAmong(std::string_view words, std::string_view word);
std::string_view trimmed(std::string_view text);

struct Declaration {
    std::string name;
    std::string value;
};

using Declarations = std::vector<Declaration>;

/// Parses a style attribute, or the text between a rule's braces.
Declarations declarationsIn(std::string_view block);
std::string textOf(const Declarations& declarations);
/// The value of the last declaration called `name`, without any "!important". Empty if there is none.
std::string_view valueIn(const Declarations& declarations, std::string_view name);

/// The first word of a `background` value, which is where a browser saves the colour. For light-dark(), it is
/// the light colour.
std::string_view firstColorIn(std::string_view value);

struct Rule {
    std::vector<std::string> selectors;
    Declarations declarations;
};

/// A style sheet, reduced to the rules that apply to a still picture in a light theme, with no pointer over
/// it.
struct StyleSheet {
    explicit StyleSheet(std::string_view text);

    std::vector<Rule> rules;
    bool animated = false;
    bool bringsFonts = false;

    [[nodiscard]] std::string text() const;

private:
    void read(std::string_view text, std::size_t depth);
    void readAtRule(std::string_view head, std::string_view body, std::size_t depth);
};

/// Custom properties, by their names.
using Variables = std::map<std::string, std::string, std::less<>>;

/// Replaces each var() in `value` with the variable's value. `scopes` run from the root inwards. Throws
/// InputError for a variable in `unsure`, whose value may differ between elements. Returns an empty string if
/// a variable is not set and has no fallback.
std::string withVariables(std::string_view value, std::span<const Variables> scopes,
                          const std::set<std::string>& unsure);

}  // namespace arclight::svg
