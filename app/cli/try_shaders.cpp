#include "app/cli/try_shaders.hpp"

#include <fmt/format.h>

#include "app/platform/offscreen_context.hpp"
#include "effects/player/player.hpp"
#include "gfx/gl/program.hpp"

namespace arclight::cli {
namespace {

/// Without the layers and filters that are turned off, which compile nothing.
Scene drawnPartOf(const Scene& scene) {
    const LayerTree tree(withoutGuides(scene));
    Scene drawn{.filters = scene.filters};
    for (std::size_t i = 0; i < scene.layers.size(); ++i) {
        if (tree.nodes[i].enabled) drawn.layers.push_back(scene.layers[i]);
    }
    const auto off = [](const Filter& filter) { return !filter.enabled; };
    std::erase_if(drawn.filters, off);
    for (Layer& layer : drawn.layers) std::erase_if(layer.filters, off);
    return drawn;
}

/// The built-in ones are tested on both kinds of OpenGL.
ShaderCache shadersToTry(const Scene& scene) {
    ShaderCache shaders = shadersOf(drawnPartOf(scene));
    std::erase_if(shaders, [](const auto& entry) {
        return entry.first.starts_with(kBuiltInPrefix) || !entry.second->program;
    });
    return shaders;
}

}  // namespace

void tryShadersBeforeSlowWork(const Scene& scene) {
    const auto slow = [](const Layer& layer) { return layer.effect->info.slow; };
    const ShaderCache shaders = shadersToTry(scene);
    if (shaders.empty() || std::ranges::none_of(scene.layers, slow)) return;
    const OffscreenContext context;
    for (const auto& [name, shader] : shaders) const gl::Program built(*shader->program);
}

WebTrial tryShadersForWeb(const Scene& scene) {
    const ShaderCache shaders = shadersToTry(scene);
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
