#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

// What the standard library lacks, or does too coarsely on some system. posix/ and windows/ each define all
// of it. Failures throw std::system_error.

namespace arclight {

/// Call first. What is printed then arrives as it is, and a write that fails does not end the process.
void prepareOutput();

/// Call before glfwInit().
void prepareWindowSystem();

/// False for a program that a desktop started with nowhere to print.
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

/// Where this program's file lies, if the system tells.
std::optional<std::filesystem::path> programFolder();

// The file need not exist for these, and an empty path is the working folder. Use them in place of the
// standard library's, which under MinGW take \\server\share for a folder on the current drive.

std::filesystem::path absolutePath(const std::filesystem::path& file);
/// Absolute, with each ".." taken as this system takes it: on POSIX past links, and on Windows not.
std::filesystem::path canonicalPath(const std::filesystem::path& file);
/// Absolute, and past any link.
std::filesystem::path followLinks(const std::filesystem::path& file);

/// Whether this user may change an existing file.
bool isWritable(const std::filesystem::path& file);

/// When the file was last written, as finely as the disk records it, in the system's own units.
std::optional<std::int64_t> writeStamp(const std::filesystem::path& file);

/// Returns once the file's bytes are on the disk.
void syncToDisk(const std::filesystem::path& file);

/// Gives `file` the name `destination` in one step, so that a reader finds the old bytes or the new.
void replaceFile(const std::filesystem::path& file, const std::filesystem::path& destination);

using FileLock = std::unique_ptr<void, void (*)(void*)>;

/// Makes the file and holds it until released, or until the process dies. Null if someone else holds it.
/// The holder may remove it.
FileLock tryLock(const std::filesystem::path& file);

}  // namespace arclight
