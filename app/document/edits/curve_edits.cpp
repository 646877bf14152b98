#include "app/document/edits/curve_edits.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace arclight {

std::vector<double> componentsOf(const Value& value) {
    std::vector<double> numbers;
    std::visit(
        [&]<class T>(const T& held) {
            if constexpr (std::is_arithmetic_v<T>) {
                numbers.push_back(static_cast<double>(held));
            } else if constexpr (requires { held.x; }) {
                for (int i = 0; i < T::length(); ++i) numbers.push_back(isUnset(value) ? 0 : held[i]);
            }
        },
        value);
    return numbers;
}

Value withComponent(Value value, std::size_t component, double number) {
    if (isUnset(value)) return value;
    std::visit(
        [&]<class T>(T& held) {
            if constexpr (std::is_same_v<T, bool>) {
                held = number >= 0.5;
            } else if constexpr (std::is_arithmetic_v<T>) {
                held = static_cast<T>(std::is_integral_v<T> ? std::round(number) : number);
            } else if constexpr (requires { held.x; }) {
                held[static_cast<int>(component)] = static_cast<float>(number);
            }
        },
        value);
    return value;
}

std::size_t insertKey(Curve& curve, const ParamInfo& row, double at) {
    auto place = std::ranges::lower_bound(curve, at, {}, &Key::at);
    if (place == curve.end() || place->at != at)
        place = curve.insert(place, {at, curve.empty() ? row.defaultValue : limited(row, sample(curve, at))});
    return static_cast<std::size_t>(place - curve.begin());
}

void moveKey(Curve& curve, std::size_t key, double at, Range domain, double gap) {
    const double low = key > 0 ? curve[key - 1].at + gap : domain.min;
    const double high = key + 1 < curve.size() ? curve[key + 1].at - gap : domain.max;
    if (low <= high) curve[key].at = std::clamp(at, low, high);
}

std::optional<glm::vec4> handlesOf(const Key& key) {
    constexpr float kThird = 1.0f / 3;
    const auto heights = [](float first, float second) {
        return glm::vec4(kThird, first, 2 * kThird, second);
    };
    switch (key.ease) {
        case Ease::Step: return std::nullopt;
        case Ease::Linear: return heights(kThird, 2 * kThird);
        case Ease::Smooth: return heights(0, 1);
        case Ease::In: return heights(0, 0);
        case Ease::Out: return heights(1, 1);
        case Ease::Bezier: break;
    }
    return key.handles;
}

void moveHandle(Key& key, int handle, glm::vec2 place) {
    constexpr auto kOver = static_cast<float>(kMostOvershoot);
    glm::vec4 handles = handlesOf(key).value_or(key.handles);
    handles[2 * handle] = std::clamp(place.x, 0.0f, 1.0f);
    handles[2 * handle + 1] = std::clamp(place.y, -kOver, 1 + kOver);
    key.handles = glm::round(handles * 1000.0f) / 1000.0f;
    key.ease = Ease::Bezier;
}

}  // namespace arclight
