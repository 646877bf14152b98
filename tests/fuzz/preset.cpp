// A libFuzzer target: loads a preset, saves it, applies its skins, reads its palette, translates its shaders,
// and emits one tick.
#include <cstdlib>

#include "effects/player/framing.hpp"
#include "effects/player/player.hpp"
#include "effects/scene/skins.hpp"
#include "gfx/gl/isf_glsl.hpp"
#include "tests/fuzz/reading.hpp"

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

/// All that is done with a shader before the driver sees it.
void translate(const Shader& shader) {
    gl::vertexGlsl(shader);
    gl::fragmentGlsl(shader);
    const ShaderCall call;
    for (const Shader::Buffer& buffer : shader.buffers) {
        for (const std::optional<Formula>& side : {buffer.width, buffer.height}) {
            if (side) static_cast<void>(side->evaluate({64, 36}, call.values));
        }
    }
}

void tryDelivery(const Scene& scene) try {
    outputSettingsOf(scene);
    for (const Skin& skin : scene.skins) withSkin(scene, skin);
} catch (const InputError&) {
    return;
}

void loadAndEmit(std::string_view text) {
    Scene scene;
    try {
        scene = readWithoutDisk(text);
    } catch (const InputError&) {
        return;
    }
    if (readWithoutDisk(writePreset(scene)) != scene) std::abort();
    tryDelivery(scene);
    for (const auto& [name, file] : shadersOf(scene)) {
        if (file->program) translate(*file->program);
    }

    for (Layer& layer : scene.layers) coarsenGrowth(layer);
    Player player(scene, {}, Preparing::AtOnce);
    player.seek(tickAt(scene.exporting.time > 0 ? scene.exporting.time : scene.settings.poster));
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
