#include "tests/support/any_value.hpp"

#include <array>

namespace arclight::test {
namespace {

/// Often a limit itself, where faults gather.
double anyIn(const ParamInfo& param, Random& random) {
    const Range range = param.limits;
    const std::array picks{range.min, range.max, std::clamp(0.0, range.min, range.max),
                           std::lerp(range.min, range.max, static_cast<double>(random.unit()))};
    if (random.unit() < 0.4f) return picks[random.index(picks.size())];
    return std::lerp(param.slider.min, param.slider.max, static_cast<double>(random.unit()));
}

}  // namespace

Value anyValue(const ParamInfo& param, Random& random) {
    const auto number = [&] { return anyIn(param, random); };
    const std::array<std::string, 4> texts{"", "Çà Ж", "100% {} \"\\\n", "برق"};
    switch (param.kind) {
        case Kind::Number: return number();
        case Kind::Integer: return std::int64_t{std::llround(number())};
        case Kind::Switch: return random.unit() < 0.5f;
        case Kind::Choice: return static_cast<std::int64_t>(random.index(param.choices.size()));
        case Kind::Point2: return glm::vec2{number(), number()};
        case Kind::Point3:
        case Kind::Color: return glm::vec3{number(), number(), number()};
        case Kind::Rgba: return glm::vec4{number(), number(), number(), number()};
        case Kind::Text: return texts[random.index(texts.size())];
        case Kind::File: return param.fileType != FileType::Font ? Value(std::string()) : param.defaultValue;
        case Kind::Ramp:
        case Kind::Gradient: {
            const ParamInfo row = keyRowOf(param);
            return Curve{{0.25, anyValue(row, random)}, {1, anyValue(row, random), Ease::Out}};
        }
        case Kind::List: break;
    }
    List items(random.index(4));
    for (Record& item : items) {
        for (const ParamInfo& field : param.item) item.values.push_back(anyValue(field, random));
    }
    return items;
}

Layer anyLayer(const Effect& effect, Random& random) {
    Layer layer = makeLayer(effect, kDefaultCanvas);
    layer.id = "any";
    layer.settings.trail = random.unit() < 0.5f ? 0 : random.unit();
    for (std::size_t i = 0; i < effect.schema.size(); ++i) {
        if (random.unit() < 0.7f) layer.params.values[i] = anyValue(effect.schema[i], random);
    }
    forEachTrackTarget(layer, [&](const std::string& path, const ParamInfo& param) {
        if (!param.animatable || random.unit() > 0.1f) return;
        layer.tracks.push_back(
            {path, {{0, anyValue(param, random)}, {0.1, anyValue(param, random), Ease::Smooth}}});
    });
    return layer;
}

}  // namespace arclight::test
