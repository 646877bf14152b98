// A libFuzzer target: loads a preset, saves it, and emits one tick.
#include <cstdlib>

#include "effects/player/player.hpp"
#include "effects/player/registry.hpp"

namespace arclight::test {
namespace {

/// A fine discharge takes seconds to grow, and minutes under the sanitizers, which would be the whole run.
void coarsenGrowth(Layer& layer) {
    layer.forEachList([](auto& entries) {
        std::erase_if(entries, [](const auto& entry) { return entry.path == "cell"; });
    });
    forEachLeaf(layer.effect->schema, layer.params,
                [](const std::string& path, const ParamInfo&, Value& value) {
                    if (path == "cell") value = std::max(std::get<double>(value), 128.0);
                });
}

void loadAndEmit(std::string_view text) {
    Scene scene;
    try {
        scene = readPreset(text, registeredEffects()).scene;
    } catch (const InputError&) {
        return;
    }
    if (readPreset(writePreset(scene), registeredEffects()).scene != scene) std::abort();

    for (Layer& layer : scene.layers) coarsenGrowth(layer);
    // The fuzzer's file names must not reach this machine's files.
    Player player(scene, {}, Preparing::AtOnce, [](const std::string&) { return std::nullopt; });
    player.seek(tickAt(scene.exporting.time));
    try {
        player.geometry();
    } catch (const InputError&) {
        return;  // It has named a limit.
    }
}

}  // namespace
}  // namespace arclight::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    arclight::test::loadAndEmit({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
