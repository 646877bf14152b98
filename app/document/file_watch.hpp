#pragma once

#include <filesystem>
#include <map>
#include <utility>
#include <vector>

#include "app/platform/system.hpp"

namespace arclight {

/// Detects changes to files by polling.
class FileWatch {
public:
    /// Whether any of `files` has changed, appeared or gone since the previous call. A file that the previous
    /// call did not name counts as unchanged.
    bool anyChanged(const std::vector<std::filesystem::path>& files) {
        bool changed = false;
        const auto before = std::exchange(stamps_, {});
        for (const std::filesystem::path& file : files) {
            std::error_code missing;
            const Stamp stamp{writeStamp(file), std::filesystem::file_size(file, missing)};
            const auto known = before.find(file);
            changed |= known != before.end() && known->second != stamp;
            stamps_[file] = stamp;
        }
        return changed;
    }

private:
    using Stamp = std::pair<std::optional<std::int64_t>, std::uintmax_t>;

    std::map<std::filesystem::path, Stamp> stamps_;
};

}  // namespace arclight
