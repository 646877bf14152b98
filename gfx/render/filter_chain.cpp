#include "gfx/render/filter_chain.hpp"

#include "gfx/gl/blending.hpp"
#include "gfx/render/compose.hpp"

namespace arclight {
namespace {

/// Turns the light into paint.
void flatten(const Frame& frame, Planes& planes, Toolkit& tools) {
    if (planes.light->blank()) return;
    const Lease shown = tools.targets.acquireDirty({planes.light->size()});
    const Composition composition{.frame = frame, .light = {planes.light.get()}, .art = planes.art.get()};
    const Bloom bloom = composition.bloom(tools);
    const gl::Program& program = composition.use(bloom, tools.screen);
    program.set("origin", glm::vec2(0));
    program.set("leastAlpha", 0.0f);
    gl::setBlend(Blend::Opaque);
    tools.screen.run(*shown, shown->whole());
    release(bloom);
    planes.art = shown;
    planes.light->clear();
}

}  // namespace

void FilterChain::run(std::span<const ShaderCall> filters, Planes& planes) const {
    const glm::ivec2 size = planes.light->size();
    if (!planes.art) planes.art = tools.targets.acquire({size});
    const Transform toPixels = Transform::scaling(static_cast<float>(size.x) / frame.canvas.x);

    for (const ShaderCall& call : filters) {
        const auto runOn = [&](gl::Target& plane, ShaderContent content) {
            if (call.shader->linear && plane.blank() && !call.shader->hasHistory()) return;
            tools.shaders.run({call, content, size, toPixels * call.toCanvas, &plane, onBlack, frame.tiles},
                              history, plane);
        };
        if (call.shader->linear) {
            runOn(*planes.light, ShaderContent::Light);
            runOn(*planes.art, ShaderContent::LinearPaint);
        } else {
            flatten(frame, planes, tools);
            runOn(*planes.art, ShaderContent::Display);
        }
    }
}

}  // namespace arclight
