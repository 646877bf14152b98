#include "app/footage/sequence.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "app/platform/system.hpp"
#include "gfx/base/files.hpp"

namespace arclight {

std::optional<SequenceName> SequenceName::in(const std::filesystem::path& path) {
    const std::string whole = toText(path.filename());
    std::string_view name = whole;
    SequenceName pattern;
    bool numbered = false;
    while (!name.empty()) {
        const std::size_t end = std::min(name.find_first_not_of("0123456789", 1), name.size());
        if (!numbered && name.starts_with('%') && name.substr(end).starts_with('d')) {
            std::from_chars(name.data() + 1, name.data() + end, pattern.digits_);
            name.remove_prefix(end + 1);
            numbered = true;
        } else {
            (numbered ? pattern.after_ : pattern.before_) += name.front();
            name.remove_prefix(name.starts_with("%%") ? 2 : 1);
        }
    }
    if (!numbered) return std::nullopt;
    pattern.folder_ = absolutePath(path).parent_path();
    return pattern;
}

std::optional<std::size_t> SequenceName::numberIn(const std::string& name) const {
    std::size_t number = 0;
    if (name.size() < digits_ || !name.starts_with(before_)) return std::nullopt;
    std::from_chars(name.data() + before_.size(), name.data() + name.size(), number);
    return name == fmt::format("{}{:0>{}}{}", before_, number, digits_, after_) ? std::optional(number)
                                                                                : std::nullopt;
}

std::map<std::size_t, std::filesystem::path> SequenceName::frames() const {
    std::map<std::size_t, std::filesystem::path> files;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, unreadable)) {
        if (const auto number = numberIn(toText(entry.path().filename()))) files[*number] = entry.path();
    }
    return files;
}

}  // namespace arclight
