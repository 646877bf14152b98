#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/platform/interrupts.hpp"

// Every call to the operating system that the standard library lacks. This is the POSIX version.

namespace arclight {

/// Returns once the file's bytes are on the disk. Throws std::system_error.
void syncToDisk(const std::filesystem::path& file);

/// Whether this user may change an existing file.
bool isWritable(const std::filesystem::path& file);

bool stderrIsTerminal();

std::filesystem::path homeFolder();

/// Where Arclight keeps this user's settings. It may not exist yet.
std::filesystem::path configFolder();

/// Turns a closed pipe and an oversized file into failed writes, where they would end the process.
void surviveFailedWrites();

/// From now on Ctrl+C and a request to terminate only make `waitForInterrupt` return.
void catchInterrupts();
void waitForInterrupt();

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Makes the file and holds it until closed, or until the process dies. Null if someone else holds it.
/// The holder may remove it.
File tryLock(const std::filesystem::path& file);

/// Another program, with a pipe to its standard input or from its output. It is killed if it still runs at
/// the end.
class Subprocess {
public:
    enum class Pipe { ToInput, FromOutput };

    /// Searches PATH, with no shell. Throws std::system_error if the program cannot start.
    explicit Subprocess(const std::vector<std::string>& command, Pipe direction = Pipe::ToInput);
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;
    ~Subprocess();

    /// False once it has stopped reading.
    bool write(const void* bytes, std::size_t count);

    /// Gives fewer only at the end of its output.
    std::size_t read(void* bytes, std::size_t count);
    /// Closes the pipe and waits. Returns whether it exited with success.
    bool finish();

    /// The start of what it printed.
    std::string messages();

    /// May be called from any thread.
    void kill() const;

private:
    void stop() const;

    File pipe_;
    File log_;
    int id_ = 0;
    std::optional<CleanUp> killer_;
};

/// Where this program's file lies, if the system tells.
std::optional<std::filesystem::path> programFolder();

}  // namespace arclight
