// Changing bytes nearly always breaks the JSON, which tests only the reader. So half of all mutations change
// a value through its parameter table, and reach the effects.
#include "effects/player/registry.hpp"
#include "effects/scene/preset/preset.hpp"
#include "gfx/draw/error.hpp"
#include "tests/support/any_scene.hpp"
#include "tests/support/any_value.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t capacity);

namespace arclight::test {
namespace {

void changeOne(const Schema& schema, Record& record, Random& random) {
    if (schema.empty()) return;
    const std::size_t index = random.index(schema.size());
    record.values[index] = anyValue(schema[index], random);
}

template <class Owner>
void changeOne(const ParamTable<Owner>& table, Owner& owner, Random& random) {
    Record record = table.pack(owner);
    changeOne(table.schema(), record, random);
    table.unpack(record, owner);
}

void keyOne(Layer& layer, Random& random) {
    std::vector<Track> choices;
    forEachTrackTarget(layer, [&](const std::string& path, const ParamInfo& param) {
        if (!param.animatable || findByPath(layer.tracks, path) != nullptr) return;
        const double length = random.unit() < 0.1f ? limits::kSeconds : random.unit();
        choices.push_back({path, {{0, anyValue(param, random)}, {length, anyValue(param, random)}}});
    });
    if (!choices.empty()) layer.tracks.push_back(choices[random.index(choices.size())]);
}

void mutate(Scene& scene, Random& random) {
    const Registry effects = registeredEffects();
    if (random.unit() < 0.02f) scene = anyScene(random);
    if (scene.layers.empty() || random.unit() < 0.05f) {
        scene.layers.push_back(anyLayer(effects[random.index(effects.size())], random));
        scene.layers.back().id.clear();
        assignIds(scene);
        return;
    }
    Layer& layer = scene.layers[random.index(scene.layers.size())];
    switch (random.index(10)) {
        case 0: scene.layers = {layer}; break;
        case 1: changeOne(sceneTable(), scene.settings, random); break;
        case 2: scene.exporting.time = std::pow(random.unit(), 8) * limits::kSeconds; break;
        case 3: changeOne(layerTable(), layer.settings, random); break;
        case 5: changeOne(transformTable(), layer.transform, random); break;
        case 4: keyOne(layer, random); break;
        default: changeOne(layer.effect->schema, layer.params, random);
    }
}

/// Empty if the text is no preset.
std::string mutated(std::string_view text, Random& random) try {
    Scene scene = readPreset(text, registeredEffects()).scene;
    mutate(scene, random);
    return writePreset(scene);
} catch (const InputError&) {
    return {};
}

}  // namespace
}  // namespace arclight::test

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
    arclight::Random random(seed);
    if (random.unit() < 0.5f) {
        const std::string text = arclight::test::mutated({reinterpret_cast<char*>(bytes), size}, random);
        if (!text.empty() && text.size() <= capacity)
            return static_cast<std::size_t>(std::ranges::copy(text, bytes).out - bytes);
    }
    return LLVMFuzzerMutate(bytes, size, capacity);
}
