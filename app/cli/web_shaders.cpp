#include "app/cli/web_shaders.hpp"

#include <fmt/format.h>

#include "app/platform/offscreen_context.hpp"
#include "effects/player/player.hpp"
#include "gfx/gl/program.hpp"

namespace arclight::cli {
namespace {

/// The built-in ones are tested on both kinds of OpenGL, and a layer that is off compiles nothing.
ShaderShelf shadersToTry(const Scene& scene) {
    const LayerTree tree(withoutGuides(scene));
    Scene shown = scene;
    shown.layers.clear();
    for (std::size_t i = 0; i < scene.layers.size(); ++i) {
        if (tree.nodes[i].enabled) shown.layers.push_back(scene.layers[i]);
    }
    ShaderShelf shaders = shadersOf(shown);
    std::erase_if(shaders, [](const auto& entry) {
        return entry.first.starts_with(kBuiltInPrefix) || !entry.second->program;
    });
    return shaders;
}

}  // namespace

WebTrial tryShadersForWeb(const Scene& scene) {
    const ShaderShelf shaders = shadersToTry(scene);
    if (shaders.empty()) return {};
    try {
        const OffscreenContext context(gl::Flavour::Embedded);
        for (const auto& [name, shader] : shaders) const gl::Program built(*shader->program);
        return {};
    } catch (const InputError& error) {
        return {WebTrial::Outcome::Failed,
                fmt::format("a shader does not compile as OpenGL ES, which browsers and phones have: {}",
                            error.what())};
    } catch (const std::runtime_error&) {
        return {WebTrial::Outcome::Untried,
                "its shaders were not tried for browsers and phones, as this machine has no OpenGL ES 3.0"};
    }
}

}  // namespace arclight::cli
