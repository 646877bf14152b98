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
    // x never falls along the curve, so halving finds its place even where the slope is 0.
    constexpr int kHalvings = 32;
    double low = 0;
    double step = 0.5;
    for (int i = 0; i < kHalvings && x > 0; ++i, step /= 2) {
        if (bezier(handles[0], handles[2], low + step) <= x) low += step;
    }
    return bezier(handles[1], handles[3], low);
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
