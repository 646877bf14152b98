#include "app/platform/interrupts.hpp"

#include <cstdlib>
#include <thread>
#include <vector>

#include "app/platform/system.hpp"

namespace arclight {
namespace {

std::recursive_mutex interruptMutex;
std::vector<const std::function<void()>*> cleanUps;

}  // namespace

void exitOnInterrupt() {
    static std::once_flag started;
    std::call_once(started, [] {
        catchInterrupts();
        std::thread([] {
            waitForInterrupt();
            const auto held = deferInterrupts();
            for (std::size_t i = cleanUps.size(); i-- > 0;) (*cleanUps[i])();
            std::_Exit(EXIT_FAILURE);
        }).detach();
    });
}

std::unique_lock<std::recursive_mutex> deferInterrupts() {
    return std::unique_lock(interruptMutex);
}

CleanUp::CleanUp(std::function<void()> action) : action_(std::move(action)) {
    const auto held = deferInterrupts();
    cleanUps.push_back(&action_);
}

CleanUp::~CleanUp() {
    const auto held = deferInterrupts();
    std::erase(cleanUps, &action_);
}

}  // namespace arclight
