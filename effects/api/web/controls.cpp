// Describes a preset's main values, so that a page can make the editor's controls for them.
#include <emscripten.h>
#include <nlohmann/json.hpp>

#include "effects/api/boundary.hpp"
#include "effects/scene/layer_tree.hpp"
#include "effects/scene/preset/write_value.hpp"
#include "effects/scene/row_rules.hpp"

namespace arclight {
namespace {

/// A browser's slider is linear, so a curved one is given as the values at its positions.
OrderedJson stopsOf(const ParamInfo& row) {
    constexpr int kStops = 200;
    OrderedJson stops = OrderedJson::array();
    for (int i = 0; i <= kStops && row.curve != SliderCurve::Linear; ++i) {
        const double value = sliderValue(row, static_cast<double>(i) / kStops);
        if (stops.empty() || stops.back() != value) stops.push_back(value);
    }
    return stops;
}

OrderedJson controlsOf(const Layer& layer, const std::string& idOrIndex) {
    OrderedJson controls = OrderedJson::array();
    const auto add = [&](const std::string& path, const ParamInfo& row) {
        const bool animated =
            findByPath(layer.tracks, path) != nullptr || findByPath(layer.bindings, path) != nullptr;
        if (animated || !row.choices.empty() || (!isNumber(row.kind) && row.kind != Kind::Color)) return;
        controls.push_back({{"path", fullPath(idOrIndex, path)},
                            {"label", row.label},
                            {"help", row.help},
                            {"row", childPath(layer.effect->info.name, path)},
                            {"unit", row.unit},
                            {"type", kindName(row.kind)},
                            {"slider", {row.slider.min, row.slider.max}},
                            {"stops", stopsOf(row)},
                            {"slow", row.prepared || !row.animatable}});
    };
    forEachApplying(layer, layer.params, [&](const std::string& path, const ParamInfo& row, const Value&) {
        if (row.main) add(path, row);
    });
    for (const ParamInfo& row : layer.values.schema()) add(childPath(kValuesPath, row.key), row);
    return controls;
}

std::string controlsAsJson(const Scene& scene) {
    const LayerTree tree(scene);
    OrderedJson layers = OrderedJson::array();
    for (std::size_t i = 0; i < scene.layers.size(); ++i) {
        const Layer& layer = scene.layers[i];
        // In a path, an id that is a number would be taken for an index.
        OrderedJson controls = controlsOf(layer, parseNumber(layer.id) ? std::to_string(i) : layer.id);
        if (!tree.nodes[i].enabled || controls.empty()) continue;
        layers.push_back({{"name", layer.label()},
                          {"lightning", layer.effect->info.isLightning()},
                          {"controls", std::move(controls)}});
    }
    return prettyJson(layers);
}

}  // namespace
}  // namespace arclight

/// The text lasts as that of arclight_get does.
extern "C" EMSCRIPTEN_KEEPALIVE arclight_status arclight_web_controls(arclight_instance* instance,
                                                                      const char** json) {
    return arclight::api::guarded([&] {
        instance->text = arclight::controlsAsJson(arclight::api::playing(instance).scene());
        *json = instance->text.c_str();
    });
}
