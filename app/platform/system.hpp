#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

// Operating system services that the standard library lacks, or provides too coarsely on some system. posix/
// and windows/ each define all of these functions. Failures throw std::system_error.

namespace arclight {

/// Call first in main(). Printed text then arrives unchanged, and a failed write does not end the process.
void prepareOutput();

/// Call before glfwInit().
void prepareWindowSystem();

/// False if the program was started from a desktop, and so has nowhere to print.
bool stderrIsOpen();
bool stderrIsTerminal();

/// From now on Ctrl+C and a request to terminate only make `waitForInterrupt` return.
void catchInterrupts();
void waitForInterrupt();

/// Ends the process with status 1, whatever its other threads are doing.
void failAtOnce();

std::filesystem::path homeFolder();

/// Where Arclight keeps this user's settings. It may not exist yet.
std::filesystem::path configFolder();

/// The folder of this program's executable, if the system reports it.
std::optional<std::filesystem::path> programFolder();

// For the next three functions the file need not exist, and an empty path means the working folder. Use them
// in place of the standard library's, which under MinGW mistake \\server\share for a folder on the current
// drive.

std::filesystem::path absolutePath(const std::filesystem::path& file);
/// The absolute path, with each ".." resolved as the system does: POSIX follows links first, and Windows does
/// not.
std::filesystem::path canonicalPath(const std::filesystem::path& file);
/// The absolute path of `file` or, if it is a link, of its target. On Windows, links among its folders may
/// remain.
std::filesystem::path followLinks(const std::filesystem::path& file);

/// Whether this user may change an existing file.
bool isWritable(const std::filesystem::path& file);

/// When the file was last written, as finely as the disk records it, in the system's own units.
std::optional<std::int64_t> writeStamp(const std::filesystem::path& file);

/// Returns once the file's bytes are on the disk.
void syncToDisk(const std::filesystem::path& file);

/// Renames `file` to `destination` atomically, so that a reader sees either the old bytes or the new.
void replaceFile(const std::filesystem::path& file, const std::filesystem::path& destination);

using FileLock = std::unique_ptr<void, void (*)(void*)>;

/// Creates the file if need be, and locks it until the result is destroyed or the process dies. Returns null
/// if the file is locked already. The lock's holder may remove the file.
FileLock tryLock(const std::filesystem::path& file);

}  // namespace arclight
