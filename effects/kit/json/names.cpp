#include "effects/kit/json/names.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/format.h>

namespace arclight {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0U : 1U);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

std::string foldName(std::string_view name) {
    std::string folded;
    for (const char c : name) {
        if (c == ' ' || c == '-' || c == '_') continue;
        folded += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return folded;
}

std::optional<std::size_t> findName(std::span<const std::string> names, std::string_view name) {
    auto found = std::ranges::find(names, name);
    if (found == names.end()) found = std::ranges::find(names, foldName(name), foldName);
    if (found == names.end()) return std::nullopt;
    return static_cast<std::size_t>(found - names.begin());
}

std::string suggestName(std::span<const std::string> names, std::string_view name,
                        std::span<const std::string> nearby) {
    const std::string folded = foldName(abridged(name));
    for (const std::string& path : nearby) {
        if (foldName(path.substr(path.rfind('.') + 1)) == folded)
            return fmt::format("did you mean \"{}\"?", path);
    }
    if (names.empty()) return "there are none";
    const auto distance = [&](const std::string& known) { return editDistance(foldName(known), folded); };
    return fmt::format("did you mean \"{}\"?", *std::ranges::min_element(names, {}, distance));
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces(1);
    bool bracketed = false;
    for (const char c : text) {
        if (bracketed || separators.find(c) == std::string_view::npos) {
            pieces.back() += c;
        } else if (!pieces.back().empty()) {
            pieces.emplace_back();
        }
        bracketed = c == '(' || (bracketed && c != ')');
    }
    if (pieces.back().empty()) pieces.pop_back();
    return pieces;
}

std::string joined(std::span<const std::string> pieces, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (i > 0) text += separator;
        text += pieces[i];
    }
    return text;
}

std::string abridged(std::string_view text) {
    std::size_t length = 60;
    if (text.size() <= length) return std::string(text);
    const auto continuesCharacter = [](char c) { return (static_cast<unsigned char>(c) & 0xc0U) == 0x80U; };
    while (length > 0 && continuesCharacter(text[length])) --length;
    return fmt::format("{}...", text.substr(0, length));
}

}  // namespace arclight
