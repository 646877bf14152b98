#include "gfx/render/renderer.hpp"

#include <algorithm>

#include "gfx/base/error.hpp"
#include "gfx/gl/game/saved_state.hpp"
#include "gfx/render/layer_compositor.hpp"
#include "gfx/render/post/compose.hpp"

namespace arclight {
namespace {

bool showsField(const LayerFrame& layer) {
    return std::ranges::any_of(layer.list.commands(), [](const DrawCommand& command) {
        return !std::holds_alternative<DrawSprites>(command);
    });
}

}  // namespace

bool Renderer::render(const Frame& frame, Output& output, View view, gl::PassTimer* timer) {
    return asFrame(timer, [&] {
        if (!compose(frame, output.surface_, view)) return false;
        output.finish(frame.post.dither, tools_);
        return true;
    });
}

bool Renderer::render(const Frame& frame, Surface& surface, View view, gl::PassTimer* timer) {
    return asFrame(timer, [&] { return compose(frame, surface, view); });
}

bool Renderer::renderOver(const Frame& frame, Surface& surface, const gl::GameFrame& game) {
    return asFrame(nullptr, [&] { return composeOver(frame, surface, game); });
}

void Renderer::renderDirect(const Mesh& mesh, const gl::MeshPainter::Options& options, bool restores,
                            bool scissored) {
    tools_.device.stats = {};
    if (mesh.ranges().empty()) return;
    if (!meshPainter_.readyFor(mesh)) {
        const gl::SavedState game;
        meshPainter_.prepare(mesh);
    }
    const gl::MeshState state(restores, scissored);
    meshPainter_.draw(mesh, options);
}

void Renderer::render(const Mesh& mesh, Output& output) {
    Surface& surface = output.surface_;
    asFrame(nullptr, [&] {
        tools_.device.fillBlack(surface.picture_, surface.encoding_ == Encoding::Display ? 1 : 0);
        tools_.device.flush();
        gl::bindFramebuffer(surface.picture_.framebuffer(), surface.content_, surface.content_);
        meshPainter_.prepare(mesh);
        {
            const gl::MeshState state(true, true);
            meshPainter_.draw(
                mesh, {gl::clipTransform(output.canvas_, true),
                       surface.encoding_ == Encoding::Radiance ? MeshEncoding::Linear : MeshEncoding::Srgb});
        }
        output.finish(false, tools_);
        return true;
    });
}

bool Renderer::composeOver(const Frame& frame, Surface& surface, const gl::GameFrame& game) {
    const gl::GameFrame::Buffer buffer = game.inspect();
    const bool filtersGame = !frame.filters.empty();
    const bool mixes = game.transparent || (frame.post.color == ColorMode::Linear && !game.hdr);
    // The copy is made ahead of all the passes, so none of them may be lent its target.
    const Lease backdrop =
        mixes || filtersGame ? tools_.targets.acquireDirty({game.viewport.size(), buffer.copy}) : nullptr;

    surface.onBlack = !game.transparent;
    LayerCompositor layers(frame, surface, View::Picture, tools_);
    // A game that lights its level itself has had the field from renderField.
    if (std::ranges::any_of(frame.layers, showsField) && !layers.solveField()) return false;
    if (filtersGame) {
        gameCopier_.copy(game, buffer, *backdrop, tools_.device);
        layers.layOver(backdrop, game);
    }
    if (!layers.drawLayers()) return false;
    if (surface.light().target->blank() && !surface.hasArt()) return true;
    if (mixes && !filtersGame) gameCopier_.copy(game, buffer, *backdrop, tools_.device);

    const Composition composition{.frame = frame,
                                  .light = surface.light(),
                                  .art = surface.planes_.art.get(),
                                  .hdr = game.hdr,
                                  .overGame = true,
                                  .dithers = true,
                                  .brightArt = filtersGame && game.hdr};
    const Bloom bloom = composition.bloom(tools_);
    programs::Compose compose = composition.shading(bloom);
    compose.backdrop = {backdrop ? &backdrop->texture() : nullptr};
    compose.origin = game.viewport.min;
    compose.rows = game.topRowFirst ? glm::vec2(1, 0) : glm::vec2(-1, game.viewport.size().y);
    compose.transparent = !game.transparent ? 0.0f : filtersGame ? 2.0f : 1.0f;
    tools_.device.run(
        {{game.framebuffer, game.viewport}, game.transparent ? Blend::Opaque : Blend::Alpha, game.writable},
        compose);
    return true;
}

bool Renderer::renderField(const Frame& frame, Surface& surface, bool topRowFirst, gl::Target& field) {
    for (const LayerFrame& layer : frame.layers) {
        const std::optional<Lighting>& lighting = layer.list.lighting;
        if (!lighting) continue;
        return asFrame(nullptr, [&] {
            if (!LayerCompositor(frame, surface, View::Picture, tools_).solveField()) return false;
            const Lease mask = tools_.targets.acquire({surface.content_.size()});
            surface.field_->illuminate(*lighting, *mask, tools_);
            // It is handed over by its GL name, so the device cannot tell that it is read.
            tools_.device.flush();
            gameTextures_.hand(mask->texture(), topRowFirst, field);
            return true;
        });
    }
    throw InputError("there is no light field: it needs a lantern layer whose lighting is radiance");
}

bool Renderer::compose(const Frame& frame, Surface& surface, View view) {
    if (!drawLayers(frame, surface, view)) return false;
    develop(frame, surface.light(), surface.planes_.art.get(), surface, view);
    return true;
}

bool Renderer::drawLayers(const Frame& frame, Surface& surface, View view) {
    tools_.fill = FillBudget(frame, surface.content_.size());
    LayerCompositor layers(frame, surface, view, tools_);
    return layers.solveField() && layers.drawLayers();
}

void Renderer::develop(const Frame& frame, const gl::Light& light, const gl::Target* art, Surface& surface,
                       View view) {
    const float leastAlpha = surface.encoding_ == Encoding::Display ? 1 : 0;
    if (surface.content_ != surface.picture_.whole()) tools_.device.fillBlack(surface.picture_, leastAlpha);
    const Composition composition{.frame = frame,
                                  .light = light,
                                  .art = art,
                                  .view = view,
                                  .hdr = surface.encoding_ == Encoding::Radiance,
                                  .dithers = surface.encoding_ == Encoding::Display};
    const Bloom bloom = composition.bloom(tools_);
    tools_.device.finished(gl::Stage::Bloom);
    programs::Compose shading = composition.shading(bloom);
    shading.origin = surface.content_.min;
    shading.leastAlpha = leastAlpha;
    tools_.device.run({.target = surface.picture_, .area = surface.content_}, shading);
}

}  // namespace arclight
