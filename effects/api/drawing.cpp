// The part of the C API that needs a GL context.
#include <algorithm>

#include <fmt/core.h>

#include "effects/api/boundary.hpp"
#include "effects/player/frame_merger.hpp"
#include "gfx/gl/context.hpp"
#include "gfx/gl/host_state.hpp"
#include "gfx/render/renderer.hpp"

using namespace arclight;
using namespace arclight::api;

struct arclight_renderer {
    Renderer renderer;
    FrameMerger merger;
    std::vector<FrameMerger::Member> members;
    std::optional<Surface> surface;
    std::optional<gl::Target> field;

    Surface& surfaceOf(glm::ivec2 size) {
        return surface && surface->picture().size() == size ? *surface : surface.emplace(size, size);
    }
};

namespace {

void requireFlags(unsigned flags, unsigned known) {
    if ((flags & ~known) != 0)
        throw BadCall(fmt::format("this call does not take the flags {}", flags & ~known));
}

Transform fitted(glm::vec2 canvas, glm::vec2 viewport) {
    const float zoom = std::min(viewport.x / canvas.x, viewport.y / canvas.y);
    return Transform{.origin = (viewport - canvas * zoom) / 2.0f} * Transform::scaling(zoom);
}

/// The merged canvas is the viewport in the first instance's own pixels. Bloom and cast light are measured in
/// those, so they look as in the editor at any zoom, and whatever the world's unit.
const Frame& mergedFrame(arclight_renderer& renderer, std::span<arclight_instance* const> instances,
                         const arclight_transform* camera, glm::vec2 viewport) {
    const Transform toPixels = camera != nullptr
                                   ? checkedTransform(camera, "camera")
                                   : fitted(playing(instances.front()).scene().settings.canvas, viewport);
    const float zoom = (toPixels * playing(instances.front()).placement).scale();
    const Transform toCanvas{toPixels.x / zoom, toPixels.y / zoom, toPixels.origin / zoom};
    // The margin is for the least width of a ribbon, which is some cells of a coarse light field.
    const Bounds screen =
        Bounds{{0, 0}, viewport / zoom}.grown((0.06f * std::max(viewport.x, viewport.y) + 4) / zoom);
    renderer.members.clear();
    for (arclight_instance* each : instances) {
        Instance& instance = playing(each);
        const VisibleArea visible{toCanvas * instance.placement, screen};
        const auto filtered = [](const Layer& layer) { return !layer.filters.empty(); };
        const bool alone = std::ranges::any_of(instance.scene().layers, filtered);
        renderer.members.push_back({&instance.frame(&visible), visible.fromCanvas,
                                    alone ? static_cast<const void*>(each) : instance.prototype()});
    }
    return renderer.merger.merge(renderer.members, viewport / zoom);
}

}  // namespace

arclight_status arclight_renderer_create(arclight_gl_loader loader, arclight_renderer** renderer) {
    return guarded([&] {
        arclight_renderer*& made = cleared(renderer, "renderer");
        gl::loadFunctions([find = required(loader, "loader")](const char* name) {
            return reinterpret_cast<gl::Function>(find(name));
        });
        const gl::HostState host;
        made = new arclight_renderer;
    });
}

void arclight_renderer_destroy(arclight_renderer* renderer) {
    delete renderer;
}

arclight_status arclight_renderer_prepare(arclight_renderer* renderer, const arclight_preset* preset) {
    return guarded([&] {
        required(renderer, "renderer");
        Prototype& prototype = *required(preset, "preset")->prototype;
        const gl::HostState host;
        renderer->renderer.prepare(prototype.needs(), prototype.scene().post.color);
    });
}

arclight_status arclight_draw(arclight_renderer* renderer, arclight_instance* const* instances, size_t count,
                              const arclight_transform* camera, unsigned flags) {
    return guarded([&] {
        required(renderer, "renderer");
        requireFlags(flags, ARCLIGHT_HDR | ARCLIGHT_TOP_ROW_FIRST);
        if (count == 0) return;
        const gl::HostState host;
        const Rect viewport = host.viewport();
        if (viewport.empty()) return;
        const Frame& frame =
            mergedFrame(*renderer, {required(instances, "instances"), count}, camera, viewport.size());
        renderer->renderer.renderOver(frame, renderer->surfaceOf(viewport.size()),
                                      {host.framebuffer(), viewport, (flags & ARCLIGHT_HDR) != 0,
                                       (flags & ARCLIGHT_TOP_ROW_FIRST) != 0});
    });
}

arclight_status arclight_set_texture(arclight_renderer* renderer, arclight_instance* instance,
                                     const char* path, unsigned texture, unsigned flags) {
    return guarded([&] {
        required(renderer, "renderer");
        requireFlags(flags, ARCLIGHT_TOP_ROW_FIRST | ARCLIGHT_PREMULTIPLIED);
        const gl::HostState host;
        playing(instance).setArt(required(path, "path"), [&](FileType type) {
            const bool asItIs = (flags & ARCLIGHT_PREMULTIPLIED) != 0 || type == FileType::DataImage;
            return renderer->renderer.adopt({texture, (flags & ARCLIGHT_TOP_ROW_FIRST) != 0, asItIs});
        });
    });
}

arclight_status arclight_light_field(arclight_renderer* renderer, arclight_instance* const* instances,
                                     size_t count, const arclight_transform* camera, unsigned flags,
                                     unsigned* texture) {
    return guarded([&] {
        cleared(texture, "texture");
        std::optional<gl::Target>& slot = required(renderer, "renderer")->field;
        requireFlags(flags, ARCLIGHT_TOP_ROW_FIRST);
        if (count == 0) throw BadCall("a light field needs at least one instance");
        const gl::HostState host;
        if (host.viewport().empty()) return;
        const glm::ivec2 size = host.viewport().size();
        const Frame& frame = mergedFrame(*renderer, {required(instances, "instances"), count}, camera, size);
        gl::Target& field = slot && slot->size() == size ? *slot : slot.emplace(size);
        renderer->renderer.renderField(frame, renderer->surfaceOf(size),
                                       (flags & ARCLIGHT_TOP_ROW_FIRST) != 0, field);
        *texture = field.texture().id();
    });
}
