#include "effects/kit/params/curve.hpp"

#include <algorithm>

namespace arclight {
namespace {

Value blend(const Value& from, const Value& to, double t) {
    return std::visit(
        [&]<class T>(const T& a) -> Value {
            const T& b = std::get<T>(to);
            if constexpr (std::is_same_v<T, double>) {
                return std::lerp(a, b, t);
            } else if constexpr (std::is_same_v<T, std::int64_t>) {
                return std::int64_t{
                    std::llround(std::lerp(static_cast<double>(a), static_cast<double>(b), t))};
            } else if constexpr (std::is_same_v<T, glm::vec2> || std::is_same_v<T, glm::vec3> ||
                                 std::is_same_v<T, glm::vec4>) {
                return a.x == kUnset || b.x == kUnset ? a : a + (b - a) * static_cast<float>(t);
            } else {
                return a;
            }
        },
        from);
}

/// One coordinate of a cubic Bézier curve from 0 to 1.
double bezier(double first, double second, double t) {
    return 3 * t * (1 - t) * ((1 - t) * first + t * second) + t * t * t;
}

double bezierEase(glm::dvec4 handles, double x) {
    if (x <= 0) return 0;
    // Newton's method is quick, but stalls where the slope is 0. As x never falls along the curve, halving
    // the range that holds the answer always gets there.
    constexpr int kMostSteps = 40;
    double low = 0;
    double high = 1;
    double t = std::min(x, 1.0);
    for (int i = 0; i < kMostSteps; ++i) {
        const double miss = bezier(handles[0], handles[2], t) - x;
        if (std::abs(miss) < 1e-12) break;
        (miss < 0 ? low : high) = t;
        const double slope = 3 * ((1 - t) * (1 - 3 * t) * handles[0] + t * (2 - 3 * t) * handles[2] + t * t);
        const double next = slope > 1e-9 ? t - miss / slope : low;
        t = next > low && next < high ? next : (low + high) / 2;
    }
    return bezier(handles[1], handles[3], t);
}

double eased(const Key& key, double t) {
    switch (key.ease) {
        case Ease::Step: return 0;
        case Ease::Linear: return t;
        case Ease::Smooth: return t * t * (3 - 2 * t);
        case Ease::In: return t * t * t;
        case Ease::Out: return 1 - (1 - t) * (1 - t) * (1 - t);
        case Ease::Bezier: break;
    }
    return bezierEase(key.handles, t);
}

}  // namespace

Value sample(const Curve& curve, double at) {
    const auto next = std::ranges::upper_bound(curve, at, {}, &Key::at);
    if (next == curve.begin()) return next->value;
    const Key& previous = *std::prev(next);
    if (next == curve.end()) return previous.value;
    return blend(previous.value, next->value, eased(*next, (at - previous.at) / (next->at - previous.at)));
}

double greatestOf(const Curve& curve) {
    double previous = std::get<double>(curve.front().value);
    double most = previous;
    for (const Key& key : curve) {
        const double value = std::get<double>(key.value);
        most = std::max(most, value);
        // A Bézier curve stays within its handles.
        if (key.ease == Ease::Bezier) {
            most = std::max({most, std::lerp(previous, value, double{key.handles[1]}),
                             std::lerp(previous, value, double{key.handles[3]})});
        }
        previous = value;
    }
    return most;
}

Value Track::valueAt(Tick tick, float fraction) const {
    const auto tickOf = [](const Key& key) { return tickAt(key.at); };
    const auto next = std::ranges::upper_bound(keys, tick, {}, tickOf);
    if (next == keys.begin()) return next->value;
    const Key& previous = *std::prev(next);
    if (next == keys.end()) return previous.value;

    const double t =
        secondsAt(tick - tickOf(previous), fraction) / secondsAt(tickOf(*next) - tickOf(previous));
    return blend(previous.value, next->value, eased(*next, t));
}

}  // namespace arclight
