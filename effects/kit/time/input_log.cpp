#include "effects/kit/time/input_log.hpp"

#include <algorithm>

namespace arclight {
namespace {

template <class Entry>
void appendBounded(std::vector<Entry>& entries, const Entry& entry) {
    if (entries.size() == InputLog::kCapacity) {
        entries.erase(entries.begin(), entries.begin() + InputLog::kCapacity / 2);
    }
    entries.push_back(entry);
}

template <class Entry>
bool eraseAfter(std::vector<Entry>& entries, Tick tick) {
    const std::size_t before = entries.size();
    entries.erase(std::ranges::upper_bound(entries, tick, {}, &Entry::tick), entries.end());
    return entries.size() != before;
}

}  // namespace

void InputLog::add(Click click) {
    click.number = clickCount_++;
    appendBounded(clicks_, click);
    if (click.wakes && click.layer && !hasWoken(*click.layer, click.tick)) wakings_.push_back(click);
}

void InputLog::movePointer(Tick tick, std::optional<glm::vec2> position) {
    if (!moves_.empty() && moves_.back().tick == tick) moves_.pop_back();
    if (pointerAt(tick) != position) appendBounded(moves_, {tick, position});
}

bool InputLog::forgetAfter(Tick tick) {
    eraseAfter(wakings_, tick);
    const bool hadClicks = eraseAfter(clicks_, tick);
    return eraseAfter(moves_, tick) || hadClicks;
}

std::span<const InputLog::Click> InputLog::clicksIn(TickRange range) const {
    const auto first = std::ranges::lower_bound(clicks_, range.first, {}, &Click::tick);
    return {first, std::ranges::upper_bound(first, clicks_.end(), range.last, {}, &Click::tick)};
}

const InputLog::Click* InputLog::clickOf(const Birth& birth) const {
    const auto found = std::ranges::lower_bound(clicks_, birth.click, {}, &Click::number);
    return found != clicks_.end() && found->number == birth.click ? &*found : nullptr;
}

bool InputLog::hasWoken(std::uint64_t layer, Tick tick) const {
    return std::ranges::any_of(
        wakings_, [&](const Click& click) { return click.layer == layer && click.tick <= tick; });
}

float InputLog::presenceAt(Tick tick) const {
    constexpr double kFadeOut = 0.25;
    return tick < stoppedAt ? 1
                            : static_cast<float>(std::max(1 - secondsAt(tick - stoppedAt) / kFadeOut, 0.0));
}

std::optional<glm::vec2> InputLog::pointerAt(Tick tick) const {
    const auto next = std::ranges::upper_bound(moves_, tick, {}, &Move::tick);
    return next == moves_.begin() ? std::nullopt : std::prev(next)->position;
}

}  // namespace arclight
