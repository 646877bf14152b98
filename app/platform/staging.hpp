#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "app/platform/interrupts.hpp"
#include "app/platform/system.hpp"

namespace arclight {

/// A file under a hidden name, beside the place that it will take.
struct StagedFile {
    std::filesystem::path destination;  ///< As it was asked for.
    std::filesystem::path resolved;     ///< Past any link.
    std::filesystem::path temporary;    ///< Absolute, so that another program can write to it.

    void write(std::string_view bytes) const;
};

/// Files that are written under hidden names, and take their places together or not at all. Failures throw,
/// naming the file and the cause.
///
/// A lock file in each folder tells the hidden files of a living process from those of a killed one, which
/// the next Staging in that folder removes.
class Staging {
public:
    /// Fails at once if `name` cannot be written, or another Staging of that name is at work.
    explicit Staging(const std::filesystem::path& name);
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;
    /// Removes what was not committed.
    ~Staging();

    const StagedFile& add(const std::filesystem::path& destination);
    /// A hidden file for work on the way to `file`. It is never committed.
    std::filesystem::path addScratch(const StagedFile& file);
    /// Has `commit` remove a file.
    void addRemoval(const std::filesystem::path& file) { removals_.push_back(file); }
    /// Replaces the destinations. Links to them, and their permissions, stay.
    void commit();

    [[nodiscard]] const std::deque<StagedFile>& files() const { return files_; }
    [[nodiscard]] const std::vector<std::filesystem::path>& removals() const { return removals_; }

private:
    void lock(const StagedFile& file);
    void discard();

    std::string prefix_;                               ///< Of its hidden names.
    std::map<std::filesystem::path, FileLock> locks_;  ///< By the lock file's path.
    std::vector<std::filesystem::path> hidden_;
    std::deque<StagedFile> files_;
    std::vector<std::filesystem::path> removals_;
    CleanUp onInterrupt_{[this] { discard(); }};
};

void saveFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace arclight
