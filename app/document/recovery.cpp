#include "app/document/recovery.hpp"

#include <ctime>
#include <random>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "app/document/file_names.hpp"
#include "app/platform/staging.hpp"
#include "app/saving/preset_file.hpp"
#include "gfx/base/error.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

constexpr const char* kWorkFile = "preset.json";
constexpr const char* kOriginFile = "origin.txt";
constexpr const char* kFolderFile =
    "folder.txt";  ///< Where its relative paths start; if missing, in the slot.
constexpr const char* kBaseFile = "base.json";
constexpr const char* kLockFile = "lock";

std::filesystem::path slotsFolder() {
    return configFolder() / "recovery";
}

}  // namespace

RecoverySlot RecoverySlot::create() {
    std::random_device entropy;
    const std::filesystem::path folder = slotsFolder() / fmt::format("{:08x}{:08x}", entropy(), entropy());
    std::filesystem::create_directories(folder);
    return {folder, tryLock(folder / kLockFile)};
}

std::optional<RecoverySlot> RecoverySlot::findAbandoned() {
    std::error_code none;
    for (const auto& entry : std::filesystem::directory_iterator(slotsFolder(), none)) {
        if (!std::filesystem::exists(entry.path() / kLockFile, none)) continue;
        RecoverySlot slot(entry.path(), tryLock(entry.path() / kLockFile));
        if (!slot.lock_) continue;
        if (std::filesystem::exists(slot.folder_ / kWorkFile)) return slot;
        slot.discard();
    }
    return std::nullopt;
}

void RecoverySlot::keep(const Document& document) const {
    if (!document.modified()) {
        std::filesystem::remove(folder_ / kWorkFile);
        return;
    }
    saveIfChanged(kFolderFile, toText(absolutePath(document.scene.folder)));
    saveIfChanged(kOriginFile, document.path().empty() ? "" : toText(absolutePath(document.path())));
    saveIfChanged(kBaseFile, document.base());
    savePreset(document.scene, folder_ / kWorkFile);
}

void RecoverySlot::saveIfChanged(const char* name, std::string_view text) const {
    if (readOrEmpty(name) != text) saveFile(folder_ / name, text);
}

std::string RecoverySlot::readOrEmpty(const char* name) const try {
    return readFile(folder_ / name, kMostPresetText);
} catch (const InputError&) {
    return {};
}

std::filesystem::path RecoverySlot::origin() const {
    return toPath(readOrEmpty(kOriginFile));
}

std::string RecoverySlot::keptAt() const {
    std::error_code gone;
    const auto age = std::filesystem::file_time_type::clock::now() -
                     std::filesystem::last_write_time(folder_ / kWorkFile, gone);
    const std::time_t time =
        std::time(nullptr) - std::chrono::duration_cast<std::chrono::seconds>(age).count();
    return fmt::format("{:%Y-%m-%d %H:%M}", *std::localtime(&time));
}

Document RecoverySlot::restore() const {
    LoadedPreset preset = openPreset(toText(folder_ / kWorkFile), {}, {toPath(readOrEmpty(kFolderFile))});
    rebase(preset.scene, origin().parent_path());
    return Document::recovered(std::move(preset), origin(), readOrEmpty(kBaseFile));
}

void RecoverySlot::discard() {
    std::error_code alreadyGone;
    std::filesystem::remove(folder_ / kWorkFile, alreadyGone);
    lock_.reset();  // Windows keeps a folder for as long as a file in it is held.
    std::filesystem::remove_all(folder_, alreadyGone);
}

}  // namespace arclight
