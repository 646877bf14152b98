// Changing bytes nearly always breaks the JSON, which tests only the reader. So most mutations change a value
// through its parameter table, and reach the effects; or change a packed file beneath its base64, and reach
// the readers of shaders, pictures and baked text.
#include "effects/player/registry.hpp"
#include "gfx/base/error.hpp"
#include "tests/fuzz/reading.hpp"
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

/// Unlike a whole row, this may be one field of a list's item, such as a lens's radius, or a shader's input.
template <class Owner>
void changeLeaf(Owner& owner, Random& random) {
    std::size_t count = 0;
    forEachValue(owner, [&](const std::string&, const ParamInfo&, Value&) { ++count; });
    std::size_t skip = random.index(count);
    forEachValue(owner, [&](const std::string&, const ParamInfo& param, Value& value) {
        if (skip-- == 0) value = anyValue(param, random);
    });
}

/// Often only a short stretch, so that a header or a table is hit and what follows stays in its place.
void damage(std::string& bytes, Random& random) {
    constexpr std::size_t kStretch = 256;
    const bool inPlace = random.unit() < 0.5f;
    const std::size_t size = inPlace ? std::min(bytes.size(), kStretch) : bytes.size();
    if (size == 0) return;
    if (!inPlace) bytes.resize(size + kStretch);
    const std::size_t kept =
        LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, inPlace ? size : bytes.size());
    if (!inPlace) bytes.resize(kept);
}

void damagePackedFile(Scene& scene, Random& random) {
    auto& file =
        std::next(scene.files.begin(), static_cast<std::ptrdiff_t>(random.index(scene.files.size())))->second;
    std::string bytes = *file.bytes;
    damage(bytes, random);
    file = {std::make_shared<std::string>(std::move(bytes))};
}

void mutate(Scene& scene, Random& random) {
    const Registry effects = registeredEffects();
    if (!scene.files.empty() && random.unit() < 0.8f) {
        damagePackedFile(scene, random);
        return;
    }
    if (random.unit() < 0.02f) scene = anyScene(random);
    if (scene.layers.empty() || random.unit() < 0.05f) {
        scene.layers.push_back(anyLayer(effects[random.index(effects.size())], random));
        scene.layers.back().id.clear();
        assignIds(scene);
        return;
    }
    Layer& layer = scene.layers[random.index(scene.layers.size())];
    switch (random.index(14)) {
        case 0: scene.layers = {layer}; break;
        case 1: changeOne(sceneTable(), scene.settings, random); break;
        case 2: scene.exporting.time = std::pow(random.unit(), 8) * limits::kSeconds; break;
        case 3: changeOne(layerTable(), layer.settings, random); break;
        case 4: keyOne(layer, random); break;
        case 5: changeOne(transformTable(), layer.transform, random); break;
        case 6: changeLeaf(scene, random); break;
        case 7:
        case 8:
        case 9: changeLeaf(layer, random); break;
        default: changeOne(layer.effect->schema, layer.params, random);
    }
}

/// Empty if the text is no preset.
std::string mutated(std::string_view text, Random& random) try {
    Scene scene = readWithoutDisk(text);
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
    if (random.unit() < 0.7f) {
        const std::string text = arclight::test::mutated({reinterpret_cast<char*>(bytes), size}, random);
        if (!text.empty() && text.size() <= capacity)
            return static_cast<std::size_t>(std::ranges::copy(text, bytes).out - bytes);
    }
    return LLVMFuzzerMutate(bytes, size, capacity);
}
