#pragma once

#include <filesystem>
#include <map>
#include <utility>
#include <vector>

#include "app/platform/system.hpp"

namespace arclight {

/// Notices changes on disk, by asking.
class FileWatch {
public:
    /// Whether any of `files` has changed, come or gone since the last call that named it.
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
