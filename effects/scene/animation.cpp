#include "effects/scene/animation.hpp"

namespace arclight {

const ParamTable<Wiggle>& wiggleTable() noexcept {
    static const ParamTable<Wiggle> table(
        params(number("amount", &Wiggle::amount, "The most that it adds or takes away")
                   .range(0, kAnyNumber.max)
                   .slider(0.01, 200)
                   .logarithmic()
                   .fixed(),
               number("rate", &Wiggle::rate, "How often it changes")
                   .unit("/s")
                   .range(0, 1000)
                   .slider(0, 30)
                   .fixed()));
    return table;
}

const ParamTable<Marker>& markerTable() noexcept {
    static const ParamTable<Marker> table(
        params(number("time", &Marker::time, "When it is cued, from the start of its layer or the scene")
                   .unit("s")
                   .range(0, limits::kSeconds)
                   .slider(0, 10)
                   .fixed(),
               text("name", &Marker::name, "What a game knows it by").range(0, Marker::kLongestName)));
    return table;
}

ParamInfo offsetRowFor(const ParamInfo& bound) {
    const double span = bound.slider.max - bound.slider.min;
    ParamInfo row{.key = "offset",
                  .kind = isColor(bound.kind) ? Kind::Point3 : bound.kind,
                  .label = "Offset",
                  .help = "Is added to it",
                  .limits = kAnyNumber,
                  .slider = {-span, span}};
    if (row.kind == Kind::Integer || row.kind == Kind::Switch) row.kind = Kind::Number;
    row.defaultValue = row.kind == Kind::Number   ? Value(0.0)
                       : row.kind == Kind::Point2 ? Value(glm::vec2(0))
                                                  : Value(glm::vec3(0));
    return row;
}

ParamInfo Input::describe() const {
    ParamInfo info{.key = name, .label = name, .help = "An input", .defaultValue = value, .animatable = true};
    if (std::holds_alternative<glm::vec3>(value)) {
        info.kind = Kind::Color;
        info.limits = {0, 1};
    } else if (std::holds_alternative<glm::vec2>(value)) {
        info.kind = Kind::Point2;
        info.onCanvas = true;
    } else {
        info.limits = kAnyNumber;
    }
    info.limits = {min.value_or(info.limits.min), max.value_or(info.limits.max)};
    info.slider = info.limits;
    if (info.kind != Kind::Number) return info;
    const auto within = [&](float end) {
        return std::max(std::min(widen(end), info.limits.max), info.limits.min);
    };
    const double low = slider ? within(slider->x) : min.value_or(std::min(0.0, info.limits.max - 1));
    info.slider = {low, std::max(slider ? within(slider->y) : max.value_or(low + 10), low + 0.001)};
    return info;
}

bool isInputName(std::string_view name) {
    constexpr std::size_t kLongest = 256;
    const auto allowed = [](unsigned char c) {
        return c > 127 || std::isalnum(c) != 0 || c == '_' || c == '-' || c == ' ';
    };
    return name.size() <= kLongest && name.find_first_not_of("_- ") != std::string_view::npos &&
           std::ranges::all_of(name, allowed);
}

}  // namespace arclight
