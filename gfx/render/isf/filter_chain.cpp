#include "gfx/render/isf/filter_chain.hpp"

#include "gfx/render/post/compose.hpp"

namespace arclight {
namespace {

/// Turns the light into paint.
void flatten(const Frame& frame, Planes& planes, Toolkit& tools) {
    if (planes.light->blank()) return;
    const Lease shown = tools.targets.acquireDirty({planes.light->size()});
    const Composition composition{.frame = frame, .light = {planes.light.get()}, .art = planes.art.get()};
    const Bloom bloom = composition.bloom(tools);
    tools.device.run({*shown}, composition.shading(bloom));
    planes.art = shown;
    tools.device.clear(*planes.light);
}

}  // namespace

std::span<const ShaderCall> FilterChain::reaching(std::span<const ShaderCall> filters) {
    return {filters.begin(),
            std::ranges::find_if(filters, [](const ShaderCall& call) { return !call.shader->reach; })};
}

glm::ivec2 FilterChain::marginFor(std::span<const ShaderCall> filters) const {
    // In whole blocks, so that a keyed value does not ask for a new size of target on every frame.
    constexpr int kBlock = 32;
    const float scale = static_cast<float>(size.x) / frame.canvas.x;
    double reach = 0;
    for (const ShaderCall& call : reaching(filters))
        reach +=
            ShaderRunner::Job{call, ShaderContent::Light, size, Transform::scaling(scale) * call.toCanvas}
                .reach();
    const int wanted =
        static_cast<int>(std::ceil(std::min<double>(reach, limits::kFilterMargin) / kBlock)) * kBlock;
    // A tile has no sides: what leaves by one has come back in at the other.
    return {frame.tiles ? 0 : wanted, wanted};
}

void FilterChain::run(std::span<const ShaderCall> filters, Planes& planes) const {
    const glm::ivec2 whole = planes.light->size();
    const glm::ivec2 margin = (whole - size) / 2;
    if (!planes.art) planes.art = tools.targets.acquire({whole});
    Transform toPixels = Transform::scaling(static_cast<float>(size.x) / frame.canvas.x);
    toPixels.origin = margin;

    for (const ShaderCall& call : filters) {
        const auto runOn = [&](gl::Target& plane, ShaderContent content) {
            if (call.shader->linear && plane.blank() && !call.shader->hasHistory()) return;
            tools.shaders.run(
                {call, content, whole, toPixels * call.toCanvas, &plane, onBlack, frame.tiles, margin},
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
