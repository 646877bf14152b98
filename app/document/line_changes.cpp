#include "app/document/line_changes.hpp"

#include <algorithm>
#include <set>

namespace arclight {

LineChanges compareLines(std::span<const std::string> before, std::span<const std::string> now) {
    const auto bare = [](std::string_view line) { return line.substr(0, line.find_last_not_of(",\r") + 1); };
    const auto head =
        static_cast<std::size_t>(std::ranges::mismatch(before, now, {}, bare, bare).in2 - now.begin());
    before = before.subspan(head);
    now = now.subspan(head);
    while (!before.empty() && !now.empty() && bare(before.back()) == bare(now.back())) {
        before = before.first(before.size() - 1);
        now = now.first(now.size() - 1);
    }

    // Between two changes there may be lines that have stayed.
    std::multiset<std::string_view> old;
    for (const std::string& line : before) old.insert(bare(line));
    LineChanges changes{.any = !before.empty() || !now.empty()};
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (old.extract(bare(now[i])).empty()) changes.changed.push_back(head + i);
    }
    changes.first = changes.changed.empty() ? head : changes.changed.front();
    return changes;
}

}  // namespace arclight
