#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// As much of CSS as it takes to find what librsvg would pass over. librsvg itself does the cascade.
namespace arclight::svg {

/// Throws the InputError for something that the SVG holds and that cannot be drawn.
[[noreturn]] void refuseFeature(std::string_view feature,
                                std::string_view cure = "export it as plain SVG 1.1");

/// Whether `word` is in a list that has a space on both sides of each.
bool isAmong(std::string_view words, std::string_view word);
std::string_view trimmed(std::string_view text);

struct Declaration {
    std::string name;
    std::string value;
};

using Declarations = std::vector<Declaration>;

/// From a style attribute, or from between a rule's braces.
Declarations declarationsIn(std::string_view block);
std::string textOf(const Declarations& declarations);
/// The last one's, without its "!important". Empty if there is none.
std::string_view valueIn(const Declarations& declarations, std::string_view name);

/// The first word of a background, where a browser saves its colour. Of light-dark(), the light one.
std::string_view firstColorIn(std::string_view value);

struct Rule {
    std::vector<std::string> selectors;
    Declarations declarations;
};

/// The rules that hold for a still picture on a light screen, with no pointer on it.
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

/// Puts its value in place of each var(). `scopes` run from the root inwards. A variable among `unsure` is
/// refused. Empty if one is not set and has no fallback.
std::string withVariables(std::string_view value, std::span<const Variables> scopes,
                          const std::set<std::string>& unsure);

}  // namespace arclight::svg
