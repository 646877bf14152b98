#include "effects/kit/time/pace.hpp"

namespace arclight {

Pace Pace::aligned() const {
    // A product such as 0.1 times 10 may miss its whole number.
    const double whole = std::round(rate);
    return std::abs(rate - whole) < 1e-9 ? Pace{whole, std::floor(shift + kTickSlack)} : *this;
}

Time Pace::scaledToOwn(const Time& time) const {
    const Tick tick = tickAt(time.exact());
    const double fraction = own(time.exact()) - static_cast<double>(tick);
    return {tick, std::llround(static_cast<double>(time.repeat) * rate),
            fraction > kTickSlack ? static_cast<float>(fraction) : 0, time.overrides};
}

Time Pace::scaledToReal(const Time& time) const {
    // A tick's last moment must come back as that tick, and not as the next.
    const double exact =
        real(static_cast<double>(time.tick) + std::min<double>(time.fraction, 1 - 2 * kTickSlack));
    const Tick tick = wholeTicks(exact + kRealSlack);
    const bool closesEarly = time.overrides == OverrideView::Closing && realTick(time.tick + 1) == tick;
    return {tick, std::llround(static_cast<double>(time.repeat) / rate),
            static_cast<float>(std::max(exact - static_cast<double>(tick), 0.0)),
            closesEarly ? OverrideView::Past : time.overrides};
}

}  // namespace arclight
