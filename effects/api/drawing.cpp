// The part of the C API that needs a GL context.
#include <algorithm>
#include <chrono>

#include <fmt/format.h>

#include "effects/api/boundary.hpp"
#include "effects/api/renderer.hpp"
#include "effects/player/survey.hpp"
#include "gfx/gl/context.hpp"
#include "gfx/gl/game/saved_state.hpp"

using namespace arclight;
using namespace arclight::api;

namespace {

void requireFlags(unsigned flags, unsigned known) {
    if ((flags & ~known) != 0)
        throw BadCall(fmt::format("this call does not take the flags {}", flags & ~known));
}

/// The game's camera or, if it gives none, one that fits the first instance's canvas to the viewport.
Transform cameraOf(const arclight_transform* camera, arclight_instance* first, glm::vec2 viewport) {
    if (camera != nullptr) return checkedTransform(camera, "camera");
    const glm::vec2 canvas = playing(first).scene().settings.canvas;
    const float zoom = std::min(viewport.x / canvas.x, viewport.y / canvas.y);
    return Transform{.origin = (viewport - canvas * zoom) / 2.0f} * Transform::scaling(zoom);
}

/// The merged canvas is the viewport and its margin, in the pixels of the renderer's `post` or else of the
/// first instance. Bloom and cast light are measured in those, so they look as in the editor at any zoom, and
/// whatever the world's unit.
FrameDraft& mergedFrame(arclight_renderer& renderer, std::span<arclight_instance* const> instances,
                        const arclight_transform* camera, glm::vec2 viewport) {
    const auto margin = static_cast<float>(renderer.margin);
    Transform toPixels = cameraOf(camera, instances.front(), viewport);
    toPixels.origin += margin;
    viewport += 2 * margin;
    const float zoom =
        toPixels.scale() * (renderer.post ? renderer.pixel : playing(instances.front()).placement().scale());
    const Transform toCanvas{toPixels.x / zoom, toPixels.y / zoom, toPixels.origin / zoom};
    // The slack is for the least width of a ribbon, which is some cells of a coarse light field.
    const Bounds screen =
        Bounds{{0, 0}, viewport / zoom}.grown((0.06f * std::max(viewport.x, viewport.y) + 4) / zoom);
    renderer.merger.begin(viewport / zoom, 1 / zoom);
    for (arclight_instance* each : instances) {
        Instance& instance = playing(each);
        VisibleArea visible{toCanvas * instance.placement(), screen, 0, renderer.detail};
        // The first instance gives the frame its `post`. One that is skipped still keeps its preset's place
        // in the order.
        if (each != instances.front() && instance.skipsFrame(visible)) {
            renderer.merger.draftFor(instance.prototype());
            continue;
        }
        // There is room for only a few large instances, so at full quality those are drawn just as an export
        // is.
        const glm::vec2 size =
            glm::vec2(instance.scene().settings.canvas) * visible.fromCanvas.scale() * zoom;
        const bool exact = renderer.detail == 1 && glm::any(glm::greaterThan(size, 0.75f * viewport));
        if (!exact) visible.pixel = 1 / zoom;
        const bool alone = std::ranges::any_of(instance.scene().layers, &Layer::drawnApart);
        const void* kind = alone ? static_cast<const void*>(each) : instance.prototype();
        renderer.merger.add({&instance.frameInto(renderer.merger.draftFor(kind), &visible),
                             visible.fromCanvas, kind, true, exact ? Frame::kAllDetail : renderer.detail});
    }
    return renderer.merger.finish(renderer.post);
}

void addCost(const gl::Stats& stats, arclight_cost& cost) {
    cost.segments += stats.segments;
    cost.sprites += stats.sprites;
    cost.draws += stats.drawCalls + stats.screenPasses;
    cost.framebuffer_changes += stats.framebufferChanges;
    cost.bytes_uploaded += stats.bytesUploaded;
    cost.pixels += stats.pixels;
}

void drawComposed(arclight_renderer& renderer, std::span<arclight_instance* const> instances,
                  const arclight_transform* camera, const Rect& viewport, unsigned flags) {
    FrameDraft& draft = mergedFrame(renderer, instances, camera, viewport.size());
    const Rect widened{viewport.min - renderer.margin, viewport.max + renderer.margin};
    const Rect scissor = (flags & ARCLIGHT_SCISSOR) != 0 ? gl::boundScissor().value_or(viewport) : viewport;
    const gl::GameFrame target{.framebuffer = gl::boundFramebuffer(),
                               .viewport = widened,
                               .hdr = (flags & ARCLIGHT_HDR) != 0,
                               .topRowFirst = (flags & ARCLIGHT_TOP_ROW_FIRST) != 0,
                               .transparent = (flags & ARCLIGHT_TRANSPARENT) != 0,
                               .writable = viewport.within(scissor),
                               .restores = (flags & ARCLIGHT_NO_RESTORE) == 0};
    std::optional<gl::SavedState> game;
    target.restores ? static_cast<void>(game.emplace()) : gl::resetState();
    Surface& surface = renderer.surfaceOf(widened.size());
    draft.renderOn(surface, [&](const Frame& frame) {
        const bool finished = renderer.renderer.renderOver(frame, surface, target);
        addCost(renderer.renderer.stats(), renderer.cost);
        return finished;
    });
}

void drawDirect(arclight_renderer& renderer, std::span<arclight_instance* const> instances,
                const arclight_transform* camera, const Rect& viewport, unsigned flags) {
    const glm::vec2 size = viewport.size();
    const Transform toPixels = cameraOf(camera, instances.front(), size);
    MeshBuilder& builder = renderer.direct;
    builder.clear();
    builder.detail = renderer.detail;
    // The mesh is made in pixels, which keeps its precision far from the world's origin.
    for (arclight_instance* each : instances) {
        Instance& instance = playing(each);
        builder.add(instance, footingIn2d(toPixels * instance.placement(), {}, size), {}, renderer.post);
    }
    const MeshEncoding encoding = (flags & ARCLIGHT_HDR) != 0     ? MeshEncoding::Linear
                                  : gl::boundFramebufferEncodes() ? MeshEncoding::ToneMapped
                                                                  : MeshEncoding::Srgb;
    renderer.renderer.renderDirect(builder.mesher.finish(),
                                   {gl::clipTransform(size, (flags & ARCLIGHT_TOP_ROW_FIRST) != 0), encoding,
                                    (flags & ARCLIGHT_TRANSPARENT) != 0},
                                   (flags & ARCLIGHT_NO_RESTORE) == 0, (flags & ARCLIGHT_SCISSOR) != 0);
    addCost(renderer.renderer.stats(), renderer.cost);
    renderer.cost.segments = builder.segments;
    renderer.cost.sprites = builder.sprites;
}

Glow glowFromC(const arclight_glow& glow) {
    return {glow.strength, glow.reach, {glow.color[0], glow.color[1], glow.color[2]}};
}

arclight_glow glowForC(const Glow& glow) {
    return {glow.strength, glow.reach, {glow.color.r, glow.color.g, glow.color.b}};
}

Post checkedPost(const arclight_post& given) {
    const Post post{given.classic != 0 ? ColorMode::Classic : ColorMode::Linear,
                    given.exposure,
                    given.bloom,
                    given.bloom_size,
                    given.dither != 0,
                    glowFromC(given.inner_glow),
                    glowFromC(given.middle_glow),
                    glowFromC(given.outer_glow),
                    {given.haze, given.haze_size, given.haze_rise}};
    for (std::size_t i = 0; const ParamInfo& row : postTable().schema()) {
        const Value value = postTable().read(post, i++);
        if (limited(row, value) != value)
            throw InputError(
                fmt::format("post.{}: the limits are {} to {}", row.key, row.limits.min, row.limits.max));
    }
    constexpr float kLongestPixel = 1e4f;
    if (given.pixel >= 1 / kLongestPixel && given.pixel <= kLongestPixel) return post;
    throw InputError(fmt::format("post.pixel: the limits are {} to {}", 1 / kLongestPixel, kLongestPixel));
}

}  // namespace

arclight_status arclight_renderer_create(arclight_gl_loader loader, arclight_renderer** renderer) {
    return guarded([&] {
        arclight_renderer*& made = cleared(renderer, "renderer");
        gl::loadFunctions([find = required(loader, "loader")](const char* name) {
            return reinterpret_cast<gl::Function>(find(name));
        });
        const gl::SavedState game;
        made = new arclight_renderer;
    });
}

void arclight_renderer_destroy(arclight_renderer* renderer) {
    delete renderer;
}

void arclight_renderer_abandon(arclight_renderer* renderer) {
    gl::Handle::contextLost = true;
    delete renderer;
    gl::Handle::contextLost = false;
}

arclight_status arclight_preset_post(const arclight_preset* preset, arclight_post* post) {
    return guarded([&] {
        const Post own = preset != nullptr ? preset->prototype->scene().post : Post{};
        *required(post, "post") = {own.color == ColorMode::Classic ? 1 : 0,
                                   own.exposure,
                                   own.bloom,
                                   own.bloomSize,
                                   own.dither ? 1 : 0,
                                   glowForC(own.inner),
                                   glowForC(own.middle),
                                   glowForC(own.outer),
                                   own.haze.amount,
                                   own.haze.size,
                                   own.haze.rise,
                                   1};
    });
}

arclight_status arclight_renderer_set_post(arclight_renderer* renderer, const arclight_post* post) {
    return guarded([&] {
        required(renderer, "renderer");
        renderer->post = post != nullptr ? std::optional(checkedPost(*post)) : std::nullopt;
        if (post != nullptr) renderer->pixel = post->pixel;
    });
}

arclight_status arclight_renderer_set_margin(arclight_renderer* renderer, int pixels) {
    return guarded([&] {
        constexpr int kWidest = 4096;
        if (pixels < 0 || pixels > kWidest)
            throw InputError(fmt::format("the margin's limits are 0 to {}", kWidest));
        required(renderer, "renderer")->margin = pixels;
    });
}

arclight_status arclight_renderer_set_quality(arclight_renderer* renderer, float quality) {
    return guarded([&] { required(renderer, "renderer")->detail = detailAt(quality); });
}

arclight_status arclight_renderer_set_glare(arclight_renderer* renderer, float strength) {
    return guarded([&] { required(renderer, "renderer")->direct.mesher.glare = checkedGlare(strength); });
}

arclight_status arclight_renderer_cost(const arclight_renderer* renderer, arclight_cost* cost) {
    return guarded([&] { *required(cost, "cost") = required(renderer, "renderer")->cost; });
}

arclight_status arclight_renderer_prepare(arclight_renderer* renderer, const arclight_preset* preset) {
    return guarded([&] {
        required(renderer, "renderer");
        Prototype& prototype = *required(preset, "preset")->prototype;
        const gl::SavedState game;
        renderer->renderer.prepare(Survey(prototype.playerFor(PlayMode::Endless)).needs(),
                                   renderer->post.value_or(prototype.scene().post).color);
    });
}

arclight_status arclight_draw(arclight_renderer* renderer, arclight_instance* const* instances, size_t count,
                              const arclight_transform* camera, unsigned flags) {
    return guarded([&] {
        required(renderer, "renderer");
        const bool hdr = (flags & ARCLIGHT_HDR) != 0;
        requireFlags(flags, ARCLIGHT_TOP_ROW_FIRST | ARCLIGHT_SCISSOR | ARCLIGHT_DIRECT |
                                ARCLIGHT_NO_RESTORE | (hdr ? ARCLIGHT_HDR : ARCLIGHT_TRANSPARENT));
        renderer->cost = {};
        if (count == 0) return;
        const auto start = std::chrono::steady_clock::now();
        const Rect viewport = gl::boundViewport();
        if (viewport.empty()) return;
        ((flags & ARCLIGHT_DIRECT) != 0 ? drawDirect : drawComposed)(
            *renderer, {required(instances, "instances"), count}, camera, viewport, flags);
        renderer->cost.cpu_seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    });
}

arclight_status arclight_set_texture(arclight_renderer* renderer, arclight_instance* instance,
                                     const char* path, unsigned texture, unsigned flags) {
    return guarded([&] {
        required(renderer, "renderer");
        requireFlags(flags, ARCLIGHT_TOP_ROW_FIRST | ARCLIGHT_PREMULTIPLIED);
        const gl::SavedState game;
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
        const Rect viewport = gl::boundViewport();
        if (viewport.empty()) return;
        const gl::SavedState game;
        const glm::ivec2 size = viewport.size();
        FrameDraft& draft = mergedFrame(*renderer, {required(instances, "instances"), count}, camera, size);
        gl::Target& field = slot && slot->size() == size ? *slot : slot.emplace(size);
        Surface& surface = renderer->surfaceOf(size + 2 * renderer->margin);
        draft.renderOn(surface, [&](const Frame& frame) {
            return renderer->renderer.renderField(frame, surface, (flags & ARCLIGHT_TOP_ROW_FIRST) != 0,
                                                  field);
        });
        *texture = field.texture().id();
    });
}
