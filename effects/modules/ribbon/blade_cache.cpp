#include "effects/modules/ribbon/blade_cache.hpp"

namespace arclight {

void BladeCache::update(const EvalContext& now, double life) {
    entries_.reserve(kMostEntries);
    const double time = now.time.exact();
    const bool wentBack = !entries_.empty() && entries_.front().time > time;
    if (revision_ != now.motion->revision() || layer_ != now.layer || wentBack) {
        entries_.clear();
        revision_ = now.motion->revision();
        layer_ = now.layer;
    }
    const auto needed = [&](const Entry& entry) { return entry.time >= time - life - 2; };
    entries_.erase(entries_.begin(), std::ranges::find_if(entries_, needed));
    next_ = 0;
}

const BladeCache::Entry* BladeCache::seek(const Time& time) {
    const std::pair wanted(time.exact(), time.repeat);
    const auto keyAt = [&](std::ptrdiff_t i) {
        return std::pair(entries_.begin()[i].time, entries_.begin()[i].repeat);
    };
    // A sweep asks for its times nearly in order, so a walk is shorter than a search.
    while (next_ > 0 && keyAt(next_ - 1) >= wanted) --next_;
    while (next_ < std::ssize(entries_) && keyAt(next_) < wanted) ++next_;
    return next_ < std::ssize(entries_) && keyAt(next_) == wanted ? &entries_.begin()[next_] : nullptr;
}

}  // namespace arclight
