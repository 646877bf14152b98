#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/platform/interrupts.hpp"

namespace arclight {

/// A child process, with a pipe to its standard input or from its standard output. The destructor kills the
/// child if it is still running.
class Subprocess {
public:
    enum class Pipe { ToInput, FromOutput };

    /// Searches PATH, and on Windows this program's folder first. No shell sees the arguments.
    /// Throws std::system_error if the program cannot start.
    explicit Subprocess(const std::vector<std::string>& command, Pipe direction = Pipe::ToInput);
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;
    ~Subprocess();

    /// Returns false once the child has stopped reading.
    bool write(const void* bytes, std::size_t count);

    /// Returns the number of bytes read, which is less than `count` only at the end of the child's output.
    std::size_t read(void* bytes, std::size_t count);
    /// Closes the pipe and waits for the child. Returns whether the child exited with success.
    bool finish();

    /// The first `most` bytes that the child printed, not counting what went into the pipe.
    std::string messages(std::size_t most = 1000);

    /// May be called from any thread.
    void kill() const;

private:
    struct Child;

    void stop() const;

    std::unique_ptr<Child> child_;
    std::optional<CleanUp> killer_;
};

/// A sentence that tells a user of this system how to get ffmpeg.
std::string howToGetFfmpeg();

}  // namespace arclight
