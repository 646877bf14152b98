#include "gfx/render/renderer.hpp"

#include <algorithm>

#include "gfx/base/error.hpp"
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
    begin(timer);
    const bool composed = compose(frame, output.surface_, view);
    if (composed) output.finish(frame.post.dither, tools_.device);
    end();
    return composed;
}

bool Renderer::render(const Frame& frame, Surface& surface, View view, gl::PassTimer* timer) {
    begin(timer);
    const bool composed = compose(frame, surface, view);
    end();
    return composed;
}

bool Renderer::renderOver(const Frame& frame, Surface& surface, const gl::GameFrame& game) {
    begin(nullptr);
    surface.onBlack = !game.transparent;
    LayerCompositor layers(frame, surface, View::Picture, tools_, mesh_, nullptr);
    // A game that lights its level itself has had the field from renderField.
    if (std::ranges::any_of(frame.layers, showsField) && !layers.solveField()) return false;
    const bool filtersGame = !frame.filters.empty();
    if (filtersGame) layers.layOver(copyOf(game), game);
    if (!layers.drawLayers()) return false;
    if (surface.light().target->blank() && !surface.hasArt()) return true;

    const bool mixes = game.transparent || (frame.post.color == ColorMode::Linear && !game.hdr);
    const Lease backdrop = mixes ? copyOf(game) : nullptr;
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
    game.bind();
    tools_.device.run(
        {{game.framebuffer, game.viewport}, game.transparent ? Blend::Opaque : Blend::Alpha, game.writable},
        compose);
    return true;
}

bool Renderer::renderField(const Frame& frame, Surface& surface, bool topRowFirst, gl::Target& field) {
    for (const LayerFrame& layer : frame.layers) {
        const std::optional<Lighting>& lighting = layer.list.lighting;
        if (!lighting) continue;
        begin(nullptr);
        if (!LayerCompositor(frame, surface, View::Picture, tools_, mesh_, nullptr).solveField())
            return false;
        const Lease mask = tools_.targets.acquire({surface.content_.size()});
        surface.field_->illuminate(*lighting, *mask, tools_);
        gameTextures_.hand(mask->texture(), topRowFirst, field);
        return true;
    }
    throw InputError("there is no light field: it needs a lantern layer whose lighting is radiance");
}

void Renderer::begin(gl::PassTimer* timer) {
    tools_.device.stats = {};
    tools_.fill = {};
    timer_ = timer;
    if (timer != nullptr) timer->beginFrame();
    tools_.targets.beginFrame();
    tools_.device.textures.collect();
    tools_.shaders.collect();
    gameTextures_.refresh();
}

bool Renderer::compose(const Frame& frame, Surface& surface, View view) {
    tools_.fill = FillBudget(frame, surface.content_.size());
    LayerCompositor layers(frame, surface, view, tools_, mesh_, timer_);
    if (!layers.solveField() || !layers.drawLayers()) return false;

    const float leastAlpha = surface.encoding_ == Encoding::Display ? 1 : 0;
    if (surface.content_ != surface.picture_.whole()) tools_.device.fillBlack(surface.picture_, leastAlpha);
    const Composition composition{.frame = frame,
                                  .light = surface.light(),
                                  .art = surface.planes_.art.get(),
                                  .view = view,
                                  .hdr = surface.encoding_ == Encoding::Radiance,
                                  .dithers = surface.encoding_ == Encoding::Display};
    const Bloom bloom = composition.bloom(tools_);
    finished(gl::Stage::Bloom);
    programs::Compose shading = composition.shading(bloom);
    shading.origin = surface.content_.min;
    shading.leastAlpha = leastAlpha;
    tools_.device.run({.target = surface.picture_, .area = surface.content_}, shading);
    return true;
}

void Renderer::end() {
    finished(gl::Stage::Compose);
    if (timer_ != nullptr) timer_->endFrame();
    gl::Device::end();
}

void Renderer::finished(gl::Stage stage) {
    if (timer_ != nullptr) timer_->finished(stage);
}

Lease Renderer::copyOf(const gl::GameFrame& game) {
    Lease copy = tools_.targets.acquireDirty({game.viewport.size(), game.copyFormat()});
    // A margin may lie outside the framebuffer, where nothing is copied.
    if (game.writable != game.viewport) tools_.device.fillBlack(*copy, game.transparent ? 0 : 1);
    gameCopier_.copy(game, *copy, tools_.device);
    return copy;
}

}  // namespace arclight
