#include "gfx/image/svg/css.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gfx/base/error.hpp"
#include "gfx/base/limits.hpp"

namespace arclight::svg {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

/// The place of the closing quote, for an opening one.
std::size_t endOfQuotes(std::string_view text, std::size_t place) {
    const char quote = text[place++];
    while (place < text.size() && text[place] != quote) place += text[place] == '\\' ? 2 : 1;
    return std::min(place, text.size());
}

/// The place of the first of `marks` that is outside all quotes and brackets, or else the text's size.
std::size_t findOutside(std::string_view text, std::string_view marks, std::size_t place = 0) {
    for (int depth = 0; place < text.size(); ++place) {
        const char c = text[place];
        if (depth <= 0 && marks.find(c) != kNowhere) return place;
        if (c == '"' || c == '\'') place = endOfQuotes(text, place);
        depth += c == '(' || c == '[' || c == '{' ? 1 : c == ')' || c == ']' || c == '}' ? -1 : 0;
    }
    return text.size();
}

std::vector<std::string_view> splitOutside(std::string_view text, std::string_view mark) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = findOutside(text, mark, start);
        parts.push_back(trimmed(text.substr(start, end - start)));
    }
    return parts;
}

std::string withoutComments(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        std::size_t length = text.front() == '"' || text.front() == '\'' ? endOfQuotes(text, 0) + 1 : 1;
        if (text.starts_with("/*")) {
            length = std::min(text.find("*/", 2), text.size()) + 2;
        } else if (text.starts_with("<!--") || text.starts_with("-->")) {
            length = text.front() == '<' ? 4 : 3;
        } else {
            kept += text.substr(0, length);
        }
        text.remove_prefix(std::min(length, text.size()));
    }
    return kept;
}

/// librsvg drops a whole rule if it does not know one of its selectors, so those that never match are left
/// out.
bool canMatch(std::string_view selector) {
    bool can = true;
    for (std::size_t colon = findOutside(selector, ":"); colon < selector.size();
         colon = findOutside(selector, ":", colon + 1)) {
        const std::string_view rest = selector.substr(colon + 1);
        const std::string name = lowered(rest.substr(0, rest.find_first_of(" .#[:(>+~\n\t")));
        if (isAmong(" is where has ", name)) refuseFeature(fmt::format("the selector :{}()", name));
        can &= name.starts_with("nth-") || name.ends_with("-child") || name.ends_with("-of-type") ||
               isAmong(" root not empty link lang ", name);
    }
    return can;
}

bool mediaMatches(std::string_view queries) {
    return std::ranges::any_of(splitOutside(queries, ","), [](std::string_view query) {
        std::string words = lowered(query);
        std::erase_if(words, [](unsigned char c) { return std::isspace(c) != 0; });
        for (const char* never : {"print", ":dark", ":reduce", ":active", ":more"}) {
            if (words.find(never) != kNowhere && !words.starts_with("not")) return false;
        }
        if (!isAmong(
                " all screen onlyscreen (prefers-color-scheme:light) screenand(prefers-color-scheme:light)"
                " (prefers-reduced-motion:no-preference) ",
                words))
            refuseFeature(fmt::format("@media {}", query));
        return true;
    });
}

class Substitution {
public:
    explicit Substitution(const std::set<std::string>& unsure) : unsure_(unsure) {}

    std::optional<std::string> of(std::string_view value, std::span<const Variables> scopes) {
        std::string result;
        for (std::size_t start = value.find("var("); start != kNowhere; start = value.find("var(")) {
            const std::size_t end = findOutside(value, ")", start + 4);
            const std::optional<std::string> found = lookUp(value.substr(start + 4, end - start - 4), scopes);
            if (!found) return std::nullopt;
            result.append(value.substr(0, start)).append(*found);
            value.remove_prefix(std::min(end + 1, value.size()));
        }
        return result.append(value);
    }

private:
    std::optional<std::string> lookUp(std::string_view arguments, std::span<const Variables> scopes) {
        constexpr std::size_t kLongestValue = 4096;
        const std::size_t comma = arguments.find(',');
        const std::string name(trimmed(arguments.substr(0, comma)));
        if (unsure_.contains(name))
            refuseFeature(fmt::format("the variable {} with a value for only some elements", name));
        if (--lookUpsLeft_ < 0) refuseFeature(fmt::format("the variable {} in a loop", name));

        // A variable's own value sees only the scope that sets it, and those around that.
        for (std::span outer = scopes; !outer.empty(); outer = outer.first(outer.size() - 1)) {
            const auto found = outer.back().find(name);
            if (found == outer.back().end()) continue;
            if (found->second.size() > kLongestValue)
                refuseFeature(fmt::format("the variable {} with a very long value", name));
            if (std::optional<std::string> value = of(found->second, outer)) return value;
            break;
        }
        return comma != kNowhere ? of(trimmed(arguments.substr(comma + 1)), scopes) : std::nullopt;
    }

    const std::set<std::string>& unsure_;
    int lookUpsLeft_ = 100;
};

}  // namespace

void refuseFeature(std::string_view feature, std::string_view cure) {
    throw InputError(fmt::format("the SVG uses {}, which cannot be drawn; {}, or save it as a PNG",
                                 feature.substr(0, 200), cure));
}

bool isAmong(std::string_view words, std::string_view word) {
    return words.find(fmt::format(" {} ", word)) != kNowhere;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kBlank = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kBlank), text.size()));
    return text.substr(0, text.find_last_not_of(kBlank) + 1);
}

Declarations declarationsIn(std::string_view block) {
    Declarations declarations;
    const std::string text = withoutComments(block);
    for (const std::string_view part : splitOutside(text, ";")) {
        const std::size_t colon = part.find(':');
        if (colon == kNowhere) continue;
        const std::string_view name = trimmed(part.substr(0, colon));
        declarations.push_back({name.starts_with("--") ? std::string(name) : lowered(name),
                                std::string(trimmed(part.substr(colon + 1)))});
    }
    return declarations;
}

std::string textOf(const Declarations& declarations) {
    std::string text;
    for (const auto& [name, value] : declarations) text += fmt::format("{}:{};", name, value);
    return text;
}

std::string_view valueIn(const Declarations& declarations, std::string_view name) {
    std::string_view found;
    for (const Declaration& declaration : declarations) {
        if (declaration.name == name) found = declaration.value;
    }
    return trimmed(found.substr(0, found.find('!')));
}

std::string_view firstColorIn(std::string_view value) {
    constexpr std::string_view kPair = "light-dark(";
    if (value.starts_with(kPair)) value = trimmed(value.substr(kPair.size()));
    return value.substr(0, findOutside(value, " ,"));
}

StyleSheet::StyleSheet(std::string_view text) {
    read(withoutComments(text), 0);
}

void StyleSheet::read(std::string_view text, std::size_t depth) {
    if (depth > limits::kNesting) refuseFeature("deeply nested @media");
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        const std::size_t open = findOutside(text, "{;", start);
        const bool block = text.substr(open).starts_with('{');
        end = block ? findOutside(text, "}", open + 1) : open;
        const std::string_view head = trimmed(text.substr(start, open - start));
        const std::string_view body = block ? text.substr(open + 1, end - open - 1) : "";
        if (head.starts_with('@')) {
            readAtRule(head, body, depth);
            continue;
        }
        if (findOutside(body, "{") < body.size()) refuseFeature("nested style rules");
        Rule rule{.declarations = declarationsIn(body)};
        for (const std::string_view selector : splitOutside(head, ",")) {
            if (!selector.empty() && canMatch(selector)) rule.selectors.emplace_back(selector);
        }
        if (!rule.selectors.empty()) rules.push_back(std::move(rule));
    }
}

void StyleSheet::readAtRule(std::string_view head, std::string_view body, std::size_t depth) {
    const std::string name = lowered(head.substr(0, head.find_first_of(" \t\r\n(\"'")));
    if (name == "@media") {
        if (mediaMatches(head.substr(name.size()))) read(body, depth + 1);
    } else if (name.ends_with("keyframes")) {
        animated = true;
    } else if (name == "@font-face") {
        bringsFonts |= body.find("url(") != kNowhere;
    } else if (name == "@import" && head.find("font") != kNowhere) {
        bringsFonts = true;
    } else if (!isAmong(" @charset @page @color-profile @namespace ", name)) {
        refuseFeature(name);
    }
}

std::string StyleSheet::text() const {
    std::string text;
    for (const Rule& rule : rules)
        text += fmt::format("{}{{{}}}\n", fmt::join(rule.selectors, ","), textOf(rule.declarations));
    return text;
}

std::string withVariables(std::string_view value, std::span<const Variables> scopes,
                          const std::set<std::string>& unsure) {
    return Substitution(unsure).of(value, scopes).value_or("");
}

}  // namespace arclight::svg
