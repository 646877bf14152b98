#include "app/platform/interrupts.hpp"

#include <thread>
#include <vector>

#include "app/platform/system.hpp"

namespace arclight {
namespace {

std::recursive_mutex interruptMutex;
std::vector<const std::function<void()>*> cleanUps;

}  // namespace

void exitOnInterrupt() {
    catchInterrupts();
    std::thread([] {
        waitForInterrupt();
        const auto held = deferInterrupts();
        for (std::size_t i = cleanUps.size(); i-- > 0;) (*cleanUps[i])();
        failAtOnce();
    }).detach();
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
