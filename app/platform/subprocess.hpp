#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/platform/interrupts.hpp"

namespace arclight {

/// Another program, with a pipe to its standard input or from its output. It is killed if it still runs at
/// the end.
class Subprocess {
public:
    enum class Pipe { ToInput, FromOutput };

    /// Searches PATH, and on Windows this program's folder first. No shell sees the arguments.
    /// Throws std::system_error if the program cannot start.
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
