#include "effects/api/godot/native/playing.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace arclight::godot {
namespace {

/// A game's files may be inside its package, so a preset must bring all that it needs.
int readNoFile(void* /*user*/, const char* /*name*/, const void** /*bytes*/, size_t* /*size*/) {
    return 0;
}

Variant variantOf(const arclight_value& value) {
    const glm::vec4 numbers(glm::make_vec4(value.numbers));
    if (value.count == 0) return {};
    if (value.type == ARCLIGHT_POINT) return glm::vec2(numbers);
    if (value.type == ARCLIGHT_COLOR) return glm::vec4(glm::vec3(numbers), 1);
    return value.numbers[0];
}

/// Null if the artist has set none.
Variant pivotOf(arclight_preset* preset) {
    arclight_instance* instance = nullptr;
    arclight_value pivot{};
    arclight_instance_create(preset, ARCLIGHT_ENDLESS, 0, &instance);
    arclight_get(instance, "export.pivot", &pivot);
    arclight_instance_destroy(instance);
    return variantOf(pivot);
}

std::span<const arclight_layer> layersOf(const arclight_preset* preset) {
    const arclight_layer* layers = nullptr;
    std::size_t count = 0;
    arclight_preset_layers(preset, &layers, &count);
    return {layers, count};
}

}  // namespace

Text Preset::load(const Bytes& json) {
    const std::span bytes = json.value.bytes();
    const char* text = bytes.empty() ? "" : reinterpret_cast<const char*>(bytes.data());
    if (loaded) return failureOf(arclight_preset_reload(loaded.get(), text, bytes.size()));
    arclight_preset* made = nullptr;
    const arclight_status status = arclight_preset_parse(text, bytes.size(), readNoFile, nullptr, &made);
    if (made != nullptr) loaded.reset(made, arclight_preset_destroy);
    return failureOf(status);
}

Dictionary Preset::describe() const {
    if (!loaded) return {};
    arclight_info info{};
    arclight_about about{};
    const arclight_input* first = nullptr;
    std::size_t count = 0;
    arclight_preset_info(loaded.get(), &info);
    arclight_preset_about(loaded.get(), &about);
    arclight_preset_inputs(loaded.get(), &first, &count);

    const Variant inputs = Variant::array();
    for (const arclight_input& input : std::span(first, count)) {
        inputs.append(Variant::dictionary({{"name", input.name},
                                           {"path", input.path},
                                           {"value", variantOf(input.value)},
                                           {"min", input.min},
                                           {"max", input.max},
                                           {"slider_min", input.slider_min},
                                           {"slider_max", input.slider_max}}));
    }
    const Variant layers = Variant::array();
    for (const arclight_layer& layer : layersOf(loaded.get())) layers.append(layer.id);
    const char* const* names = nullptr;
    arclight_preset_skins(loaded.get(), &names, &count);
    const Variant skins = Variant::array();
    for (const char* name : std::span(names, count)) skins.append(name);
    return {Variant::dictionary({{"size", glm::vec2(info.width, info.height)},
                                 {"duration", info.duration},
                                 {"warnings", info.warnings},
                                 {"description", about.description},
                                 {"poster", about.poster},
                                 {"pivot", pivotOf(loaded.get())},
                                 {"inputs", inputs},
                                 {"layers", layers},
                                 {"skins", skins}})};
}

Text Instance::start(const Preset& preset, std::int64_t mode, std::int64_t variant) {
    arclight_instance* made = nullptr;
    const arclight_status status = arclight_instance_create(preset.loaded.get(), static_cast<int>(mode),
                                                            static_cast<unsigned>(variant), &made);
    preset_ = preset.loaded;
    instance_.reset(made);
    return failureOf(status);
}

Text Instance::set(const Text& path, const Variant& value) {
    const std::string where = path.value.text();
    if (value.type() == GDEXTENSION_VARIANT_TYPE_NIL) return failureOf(arclight_unset(get(), where.c_str()));
    if (value.type() == GDEXTENSION_VARIANT_TYPE_VECTOR2) {
        const auto point = value.as<glm::vec2>();
        return failureOf(arclight_set_point(get(), where.c_str(), point.x, point.y));
    }
    if (value.type() != GDEXTENSION_VARIANT_TYPE_COLOR)
        return failureOf(arclight_set_number(get(), where.c_str(), value.as<double>()));

    // Only a handle takes three numbers.
    const glm::dvec3 color(value.as<glm::vec4>());
    arclight_handle* handle = nullptr;
    arclight_status status = arclight_handle_create(preset_.get(), where.c_str(), &handle);
    if (status == ARCLIGHT_OK) status = arclight_set_by_handle(get(), handle, glm::value_ptr(color), 3);
    arclight_handle_destroy(handle);
    return failureOf(status);
}

Array Instance::takeCues() {
    const arclight_cue* first = nullptr;
    std::size_t count = 0;
    arclight_cues(get(), &first, &count);
    Array cues;
    for (const arclight_cue& cue : std::span(first, count)) {
        const arclight_event& event = cue.event;
        const char* name = cue.kind == ARCLIGHT_MARKER
                               ? arclight_cue_name(get(), &cue)
                               : layersOf(preset_.get())[static_cast<std::size_t>(event.layer)].id;
        cues.value.append(Variant::array({std::int64_t{cue.kind}, name, glm::vec2(event.from_x, event.from_y),
                                          glm::vec2(event.to_x, event.to_y), double{event.strength}}));
    }
    return cues;
}

Class presetClass() {
    return classOf<Preset>("ArclightNativePreset",
                           {method<&Preset::load>("load"), method<&Preset::describe>("describe")});
}

Class instanceClass() {
    return classOf<Instance>("ArclightNativeInstance",
                             {method<&Instance::start>("start"), method<&Instance::place>("place"),
                              method<&Instance::set>("set_value"), method<&Instance::setSkin>("set_skin"),
                              method<&Instance::advance>("advance"), method<&Instance::seek>("seek"),
                              method<&Instance::stop>("stop"), method<&Instance::strike>("strike"),
                              method<&Instance::strikeAt>("strike_at"), method<&Instance::faded>("faded"),
                              method<&Instance::time>("time"), method<&Instance::takeCues>("take_cues")});
}

}  // namespace arclight::godot
