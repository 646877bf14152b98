#include "effects/scene/shader/loose_json.hpp"

#include <algorithm>

namespace arclight {
namespace {

/// Returns how much of `rest` it took. Its line breaks move to after it.
std::size_t addQuoted(std::string_view rest, std::string& strict) {
    std::size_t end = 1;
    while (end < rest.size() && rest[end] != '"') end += rest[end] == '\\' ? 2 : 1;
    const std::string_view quoted = rest.substr(0, end + 1);
    for (const char c : quoted) strict += c == '\n' || c == '\t' ? ' ' : c;
    strict.append(static_cast<std::size_t>(std::ranges::count(quoted, '\n')), '\n');
    return quoted.size();
}

/// The same for a number, or for its exponent.
std::size_t addDigits(std::string_view rest, std::string& strict) {
    const std::string_view whole = rest.substr(0, rest.find_first_not_of("0123456789.", 1));
    std::string_view digits = whole.substr(whole.starts_with('+') ? 1 : 0);
    while (digits.size() > 1 && digits[0] == '0' && digits[1] != '.') digits.remove_prefix(1);
    const bool bare = digits == ".";
    strict.append(digits.starts_with('.') && !bare ? "0" : "")
        .append(digits)
        .append(digits.ends_with('.') ? "0" : "");
    return whole.size();
}

}  // namespace

std::string strictJsonFrom(std::string_view loose) {
    std::string strict;
    std::size_t comma = std::string::npos;  // Its place in `strict`, while nothing has followed it.
    while (!loose.empty()) {
        const char c = loose.front();
        const bool comment = loose.starts_with("//");
        if ((c == ']' || c == '}') && comma != std::string::npos) strict[comma] = ' ';
        if (!comment && c != ' ' && c != '\t' && c != '\n')
            comma = c == ',' ? strict.size() : std::string::npos;

        std::size_t taken = comment ? std::min(loose.find('\n'), loose.size()) : 1;
        if (c == '"') {
            taken = addQuoted(loose, strict);
        } else if (c == '+' || c == '.' || (c >= '0' && c <= '9')) {
            taken = addDigits(loose, strict);
        } else {
            strict += loose.substr(0, taken);
        }
        loose.remove_prefix(taken);
    }
    return strict;
}

}  // namespace arclight
