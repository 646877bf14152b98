#pragma once

#include "app/document/document.hpp"
#include "app/platform/system.hpp"

namespace arclight {

/// A folder that holds one editor's unsaved work. A running editor keeps its slot locked, so an unlocked slot
/// was left by an editor that died.
class RecoverySlot {
public:
    /// Creates a slot for this editor. Throws if the config folder cannot be written to.
    static RecoverySlot create();

    /// Finds a slot in which a dead editor left work, and locks it.
    static std::optional<RecoverySlot> findAbandoned();

    /// Stores the document if it has unsaved changes, and otherwise removes the stored work.
    void keep(const Document& document) const;

    /// The file that the work belongs to; empty if it was never saved.
    [[nodiscard]] std::filesystem::path origin() const;
    /// The local date and time at which the work was last stored.
    [[nodiscard]] std::string keptAt() const;
    /// Opens the stored work. Throws InputError.
    [[nodiscard]] Document restore() const;

    void discard();

private:
    RecoverySlot(std::filesystem::path folder, FileLock lock)
        : folder_(std::move(folder)), lock_(std::move(lock)) {}

    [[nodiscard]] std::string readOrEmpty(const char* name) const;
    /// An edit changes only the work itself, and the file that it began from may hold megabytes of pictures.
    void saveIfChanged(const char* name, std::string_view text) const;

    std::filesystem::path folder_;
    FileLock lock_;
};

}  // namespace arclight
