#pragma once

#include "app/document/document.hpp"
#include "app/platform/system.hpp"

namespace arclight {

/// A folder that holds one editor's unsaved work. A lock on it tells a running editor from a dead one.
class RecoverySlot {
public:
    /// A new one, for this editor. Throws if the config folder cannot be written to.
    static RecoverySlot create();

    /// One that a dead editor left work in, now locked by us.
    static std::optional<RecoverySlot> findAbandoned();

    /// Keeps the document if it has unsaved changes, and otherwise nothing.
    void keep(const Document& document) const;

    /// The file that the work belongs to; empty if it was never saved.
    [[nodiscard]] std::filesystem::path origin() const;
    /// The local date and time of its last edit.
    [[nodiscard]] std::string keptAt() const;
    /// Throws InputError.
    [[nodiscard]] Document restore() const;

    void discard();

private:
    RecoverySlot(std::filesystem::path folder, FileLock lock)
        : folder_(std::move(folder)), lock_(std::move(lock)) {}

    [[nodiscard]] std::string readOrEmpty(const char* name) const;

    std::filesystem::path folder_;
    FileLock lock_;
};

}  // namespace arclight
