#pragma once

#include <functional>
#include <mutex>

// Ends a command on Ctrl+C, whatever its threads are busy with. A dedicated thread runs the clean-ups and
// exits, so no long loop or driver call has to check a flag.

namespace arclight {

/// Call once. From then on Ctrl+C, or a request to terminate, runs every CleanUp and exits with status 1.
void exitOnInterrupt();

/// Delays interrupts while the returned lock is held. Use it for a few quick steps that must not be left half
/// done.
[[nodiscard]] std::unique_lock<std::recursive_mutex> deferInterrupts();

/// Registers an action to run if an interrupt comes during this object's lifetime. The newest CleanUp runs
/// first.
class CleanUp {
public:
    explicit CleanUp(std::function<void()> action);
    CleanUp(const CleanUp&) = delete;
    CleanUp& operator=(const CleanUp&) = delete;
    ~CleanUp();

private:
    std::function<void()> action_;
};

}  // namespace arclight
