#include "app/platform/staging.hpp"

#include <cerrno>
#include <fstream>
#include <regex>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "effects/kit/random.hpp"
#include "gfx/base/files.hpp"

namespace arclight {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void failToWrite(const fs::path& destination, std::string_view cause) {
    throw std::runtime_error(fmt::format("cannot write \"{}\": {}", toText(destination), cause));
}

/// Runs a step on the way to `destination`, and names that if the system refuses.
template <class Step>
auto writing(const fs::path& destination, Step step) try {
    return step();
} catch (const std::system_error& error) {
    failToWrite(destination, error.code().message());
}

StagedFile resolve(const fs::path& destination) {
    return writing(destination, [&] {
        const fs::path resolved = followLinks(destination);
        if (fs::is_directory(resolved)) throw std::system_error(make_error_code(std::errc::is_a_directory));
        if (fs::exists(resolved) && !fs::is_regular_file(resolved))
            failToWrite(destination, "it is a device or a pipe, and no regular file");
        // Renaming would replace a read-only file without complaint.
        if (fs::exists(resolved) && !isWritable(resolved))
            throw std::system_error(make_error_code(std::errc::permission_denied));
        return StagedFile{destination, resolved};
    });
}

/// Removes the hidden files whose lock nobody holds, and those of `ownPrefix`, whose lock we have just got.
void sweep(const fs::path& folder, const std::string& ownPrefix) {
    static const std::regex kHidden(R"((\.arclight-[0-9a-f]{16})(?:(-\d+)?\.tmp|\.lock))");
    std::map<std::string, std::vector<fs::path>> byPrefix;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const std::string name = toText(entry.path().filename());
        if (std::smatch parts; name.starts_with('.') && std::regex_match(name, parts, kHidden)) {
            std::vector<fs::path>& files = byPrefix[parts[1]];
            if (name.ends_with(".tmp")) files.push_back(entry.path());
        }
    }
    for (const auto& [prefix, files] : byPrefix) try {
            const fs::path lockFile = folder / (prefix + ".lock");
            const FileLock lock = tryLock(lockFile);
            if (!lock && prefix != ownPrefix) continue;
            for (const fs::path& file : files) fs::remove(file, ignored);
            if (prefix != ownPrefix) fs::remove(lockFile, ignored);
        } catch (const std::system_error&) {
            continue;  // Another user's.
        }
}

}  // namespace

void StagedFile::write(std::string_view bytes) const {
    std::ofstream stream;
    {
        const auto held = deferInterrupts();
        stream.open(temporary, std::ios::binary);
    }
    if (stream) {
        stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
        stream.close();
    }
    if (!stream) failToWrite(destination, std::generic_category().message(errno));
}

Staging::Staging(const fs::path& name, Folders folders) : folders_(folders) {
    const StagedFile file = resolve(name);
    prefix_ = fmt::format(".arclight-{:016x}", hashOf(toText(file.resolved.filename())));
    lock(file);
}

Staging::~Staging() {
    discard();
}

void Staging::lock(const StagedFile& file) {
    constexpr int kTries = 20;
    const fs::path folder = file.resolved.parent_path();
    const fs::path lockFile = folder / (prefix_ + ".lock");
    const auto held = deferInterrupts();
    if (folders_ == Folders::Made) writing(file.destination, [&] { makeFolder(folder); });
    // Another process's sweep holds a lock for a moment.
    for (int tries = 0; !locks_.contains(lockFile); ++tries) {
        if (tries == kTries) failToWrite(file.destination, "another export or save is writing it");
        if (FileLock lock = writing(file.destination, [&] { return tryLock(lockFile); })) {
            locks_.emplace(lockFile, std::move(lock));
            sweep(folder, prefix_);
        } else {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }
}

void Staging::makeFolder(const fs::path& folder) {
    if (fs::exists(folder) || !folder.has_relative_path()) return;
    makeFolder(folder.parent_path());
    fs::create_directory(folder);
    madeFolders_.push_back(folder);
}

fs::path Staging::addScratch(const StagedFile& file) {
    const auto held = deferInterrupts();
    return hidden_.emplace_back(file.resolved.parent_path() /
                                fmt::format("{}-{}.tmp", prefix_, hidden_.size()));
}

const StagedFile& Staging::add(const fs::path& destination) {
    StagedFile file = resolve(destination);
    const auto held = deferInterrupts();
    if (!staged_.insert(file.resolved).second) failToWrite(destination, "two of the exports have that name");
    lock(file);
    file.temporary = addScratch(file);
    file.write({});
    return files_.emplace_back(std::move(file));
}

void Staging::addRemoval(const fs::path& file) {
    const auto held = deferInterrupts();
    removals_.push_back(file);
}

fs::path Staging::keepAside(const fs::path& file) {
    if (!fs::is_regular_file(file)) return {};
    fs::path kept = addScratch({file, file});
    std::error_code noLinks;  // FAT and some network drives have none.
    fs::create_hard_link(file, kept, noLinks);
    if (noLinks) fs::copy_file(file, kept);
    return kept;
}

void Staging::commit() {
    // A full disk may first show here, so no file is replaced until all are on it.
    for (const StagedFile& file : files_) writing(file.destination, [&] { syncToDisk(file.temporary); });
    const auto held = deferInterrupts();
    std::erase_if(removals_, [&](const fs::path& file) { return staged_.contains(followLinks(file)); });
    // Each file that has changed, and where its old bytes are. One file alone is replaced in a single step.
    std::vector<std::pair<fs::path, fs::path>> changed;
    const auto change = [&](const fs::path& name, const fs::path& file, auto step) {
        writing(name, [&] {
            const fs::path old = files_.size() + removals_.size() > 1 ? keepAside(file) : fs::path();
            step();
            changed.emplace_back(file, old);
        });
    };
    try {
        for (const StagedFile& file : files_)
            change(file.destination, file.resolved, [&] { replaceFile(file.temporary, file.resolved); });
        for (const fs::path& file : removals_) change(file, file, [&] { fs::remove(file); });
    } catch (const std::exception&) {
        std::error_code ignored;
        for (const auto& [file, old] : changed)
            old.empty() ? void(fs::remove(file, ignored)) : fs::rename(old, file, ignored);
        throw;
    }
    madeFolders_.clear();
    discard();
}

void Staging::discard() {
    const auto held = deferInterrupts();
    std::error_code alreadyGone;
    for (const fs::path& file : std::exchange(hidden_, {})) fs::remove(file, alreadyGone);
    for (const auto& [file, lock] : std::exchange(locks_, {})) fs::remove(file, alreadyGone);
    for (; !madeFolders_.empty(); madeFolders_.pop_back()) fs::remove(madeFolders_.back(), alreadyGone);
}

void saveFile(const fs::path& path, std::string_view bytes) {
    Staging staging(path);
    staging.add(path).write(bytes);
    staging.commit();
}

}  // namespace arclight
