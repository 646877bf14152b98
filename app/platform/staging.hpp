#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/platform/interrupts.hpp"
#include "app/platform/system.hpp"

namespace arclight {

/// A file that is written under a hidden name beside its destination, until a Staging commits it.
struct StagedFile {
    std::filesystem::path destination;  ///< The path that the caller asked for.
    std::filesystem::path resolved;     ///< The destination, after following any link.
    /// The hidden file. The path is absolute, so that another program can write to it.
    std::filesystem::path temporary;

    void write(std::string_view bytes) const;
};

/// A set of files that are written under hidden names, and renamed to their destinations only once all are
/// complete. Failures throw, naming the file and the cause.
///
/// A Staging holds a lock file in each folder that it writes to. Hidden files whose lock is free were left by
/// a killed process, and the next Staging in that folder removes them.
class Staging {
public:
    /// Whether the files' folders must be there, or are made as they are needed.
    enum class Folders { Existing, Made };

    /// Throws if `name` cannot be written, or if another Staging is writing a file of that name.
    explicit Staging(const std::filesystem::path& name, Folders folders = Folders::Existing);
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;
    /// Removes what was not committed.
    ~Staging();

    // These three may be called from any thread.

    /// Throws if that file has been added already.
    const StagedFile& add(const std::filesystem::path& destination);
    /// Returns a hidden path for intermediate work on `file`, such as a GIF's palette. It is never committed.
    std::filesystem::path addScratch(const StagedFile& file);
    /// Marks a file for `commit` to remove.
    void addRemoval(const std::filesystem::path& file);

    /// Replaces the destinations with the staged files. Links to the destinations still work, and on POSIX
    /// their permissions are kept. If one cannot be replaced, those before it are put back.
    void commit();

    [[nodiscard]] const std::deque<StagedFile>& files() const { return files_; }
    [[nodiscard]] const std::vector<std::filesystem::path>& removals() const { return removals_; }

private:
    void lock(const StagedFile& file);
    void makeFolder(const std::filesystem::path& folder);
    /// Keeps a file's present bytes under a hidden name. Returns an empty path if there is no such file.
    std::filesystem::path keepAside(const std::filesystem::path& file);
    void discard();

    Folders folders_;
    std::vector<std::filesystem::path> madeFolders_;
    std::set<std::filesystem::path> staged_;           ///< The resolved names of `files_`.
    std::string prefix_;                               ///< The start of every hidden name.
    std::map<std::filesystem::path, FileLock> locks_;  ///< Keyed by the lock file's path.
    std::vector<std::filesystem::path> hidden_;
    std::deque<StagedFile> files_;
    std::vector<std::filesystem::path> removals_;
    CleanUp onInterrupt_{[this] { discard(); }};
};

/// Writes one file through a Staging, so that a failure leaves any old file as it was.
void saveFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace arclight
