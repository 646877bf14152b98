#include "gfx/render/layer_compositor.hpp"

#include <algorithm>

namespace arclight {
namespace {

/// What art does to the light that was drawn before it.
std::optional<Blend> blendOnLight(Blend artBlend) {
    if (artBlend == Blend::Alpha || artBlend == Blend::Opaque) return Blend::Erase;
    if (artBlend == Blend::Multiply) return Blend::Multiply;
    return std::nullopt;
}

}  // namespace

void LayerCompositor::finished(gl::Pass pass) {
    if (timer_ != nullptr) timer_->finished(pass);
}

gl::Target& LayerCompositor::art() {
    if (!surface_.art_) surface_.art_ = tools_.targets.acquire({surface_.content_.size()});
    return *surface_.art_;
}

void LayerCompositor::solveField() {
    const std::optional<FieldSettings> settings = fieldSettingsOf(frame_);
    std::unique_ptr<LightField>& field = surface_.field_;
    const glm::ivec2 cells =
        settings ? fieldCells(surface_.content_.size(), settings->quality) : glm::ivec2(0);
    if (field && field->cells() != cells) field.reset();
    if (!settings) return;
    if (!field) field = std::make_unique<LightField>(cells, surface_.content_.size(), tools_.targets);
    field->solve(frame_, *settings, tools_);
    finished(gl::Pass::LightField);
}

std::optional<Fingerprint> LayerCompositor::fingerprint() const {
    // Only a lit frame is dear enough to be worth the look.
    if (!surface_.field_) return std::nullopt;
    Fingerprint print = surface_.field_->solved();
    print.add(view_, frame_.post.color, frame_.canvas, surface_.field_->cells(), tools_.shaderVersion);
    for (const LayerFrame& layer : frame_.layers) {
        if (layer.trail != nullptr || !layer.list.strokes().empty()) return std::nullopt;
        for (const SpritePass& pass : layer.list.passes()) {
            print.add(pass.renderPass, pass.blend, pass.count, layer.opacity);
            for (const Figure& figure : layer.list.figures(pass)) print.addFigure(figure);
        }
        for (const Sprite& sprite : layer.list.sprites()) print.addSprite(sprite, tools_.batcher.textures());
        if (const std::optional<Lighting>& lighting = layer.list.lighting) {
            print.add(lighting->gain, lighting->relief, lighting->spill, lighting->haze);
            print.addSprite(lighting->normalMap, tools_.batcher.textures());
        }
    }
    return print;
}

void LayerCompositor::drawLayers() {
    const std::optional<Fingerprint> wanted = fingerprint();
    if (wanted && wanted == surface_.stillLayers_) return;
    surface_.stillLayers_.reset();

    const auto trailed = [](const LayerFrame& layer) { return layer.trail != nullptr; };
    const glm::ivec2 size = surface_.content_.size();
    const gl::Format trailFormat =
        requireTargetMemory(size, static_cast<std::size_t>(std::ranges::count_if(frame_.layers, trailed)));
    if (!surface_.light_) surface_.light_ = tools_.targets.acquire({size});
    surface_.light_->clear();
    surface_.soleTrail_.reset();
    if (surface_.art_) surface_.art_->clear();
    surface_.trails_.resize(frame_.layers.size());

    for (std::size_t i = 0; i < frame_.layers.size(); ++i) {
        const LayerFrame& layer = frame_.layers[i];
        if (view_ != View::Trails) drawSprites(layer);
        finished(gl::Pass::Sprites);
        if (view_ == View::LightMask) continue;
        if (view_ != View::Trails) drawStrokes(layer);
        finished(gl::Pass::Strokes);
        if (layer.trail == nullptr) surface_.trails_[i].reset();
        if (layer.trail != nullptr) drawTrail(i, trailFormat);
        finished(gl::Pass::Trails);
    }
    surface_.stillLayers_ = wanted;
}

void LayerCompositor::drawSprites(const LayerFrame& layer) {
    Lease ownMask;
    const auto mask = [&]() -> gl::Target& {
        if (view_ == View::LightMask) return art();
        if (!ownMask) ownMask = tools_.targets.acquire({surface_.content_.size()});
        return *ownMask;
    };
    const Lighting lighting = layer.list.lighting.value_or(Lighting{});
    for (const SpritePass& pass : layer.list.passes()) {
        const bool onMask =
            pass.renderPass == RenderPass::Illumination || pass.renderPass == RenderPass::FieldLight;
        if (view_ == View::LightMask && !onMask) continue;
        // Art blends on its stored values in either colour mode, as it did in the paint program.
        const Tinting tinting{
            .mode = pass.renderPass == RenderPass::Light ? frame_.post.color : ColorMode::Classic,
            .opacity = onMask ? 1 : layer.opacity};
        mesh_.clear();
        mesh_.addSprites(layer.list.sprites(pass), pass.blend, tinting, layer.list.figures(pass));
        gl::DrawOptions options{.canvas = frame_.canvas, .blend = pass.blend, .mode = tinting.mode};
        switch (pass.renderPass) {
            case RenderPass::Light: tools_.batcher.draw(mesh_, *surface_.light_, options); break;
            case RenderPass::Illumination: tools_.batcher.draw(mesh_, mask(), options); break;
            case RenderPass::FieldLight: surface_.field_->illuminate(lighting, mask(), tools_); break;
            case RenderPass::Haze:
                surface_.field_->addHaze(lighting.haze * layer.opacity, frame_.post.color, *surface_.light_,
                                         tools_.screen);
                break;
            case RenderPass::LitArt: options.illumination = &mask().texture(); [[fallthrough]];
            case RenderPass::Art: drawArt(layer, pass, options);
        }
    }
}

void LayerCompositor::drawArt(const LayerFrame& layer, const SpritePass& pass, gl::DrawOptions options) {
    options.supersample = surface_.supersample_;
    if (const auto hiding = blendOnLight(pass.blend); hiding && !surface_.light_->blank())
        tools_.batcher.draw(mesh_, *surface_.light_,
                            {.canvas = frame_.canvas, .blend = *hiding, .supersample = options.supersample});
    const std::span sprites = layer.list.sprites(pass);
    const auto faded = [&](const Sprite& sprite) { return sprite.opacity * layer.opacity < 1; };
    if (pass.blend == Blend::Opaque && std::ranges::any_of(sprites, faded)) {
        crossfade(sprites, layer.opacity, options);
    } else {
        tools_.batcher.draw(mesh_, art(), options);
    }
}

void LayerCompositor::crossfade(std::span<const Sprite> sprites, float opacity, gl::DrawOptions options) {
    for (const Sprite& sprite : sprites) {
        Sprite whole = sprite;
        whole.art = nullptr;
        for (const auto& [drawn, blend] : {std::pair(whole, Blend::Erase), {sprite, Blend::Sum}}) {
            mesh_.clear();
            mesh_.addSprites({&drawn, 1}, blend, {.opacity = opacity});
            options.blend = blend;
            tools_.batcher.draw(mesh_, art(), options);
        }
    }
}

void LayerCompositor::drawStrokes(const LayerFrame& layer) {
    if (layer.list.strokes().empty()) return;
    // GL_MAX ignores blend factors, so opacity goes into the vertices.
    const StrokeOptions options{frame_.canvas, layer.blend, {frame_.post.color, layer.opacity}};
    gl::Target& light = *surface_.light_;
    if (layer.blend == StrokeBlend::Max && !light.blank()) {
        const Lease alone = tools_.targets.acquire({light.size()});
        tools_.painter.paint(layer.list, *alone, options);
        tools_.screen.copyLight(*alone, light, {});
    } else {
        tools_.painter.paint(layer.list, light, options);
    }
    if (layer.list.pen.kind == StrokeKind::Toon) drawToon(layer);
}

void LayerCompositor::drawToon(const LayerFrame& layer) {
    // It is painted apart and faded as a whole, so that no outline shows through a fill.
    gl::Target& light = *surface_.light_;
    const Lease paint = tools_.targets.acquire({light.size()});
    tools_.painter.paintToon(layer.list, *paint, frame_.canvas);
    if (!light.blank()) tools_.screen.copyPaint(*paint, light, Blend::Erase, layer.opacity);
    tools_.screen.copyPaint(*paint, art(), Blend::Alpha, layer.opacity);
}

void LayerCompositor::drawTrail(std::size_t index, gl::Format format) {
    const LayerFrame& layer = frame_.layers[index];
    std::optional<Trail>& slot = surface_.trails_[index];
    Trail& trail = slot ? *slot : slot.emplace();
    trail.update(layer, frame_.tick, {surface_.content_.size(), format},
                 {frame_.canvas, layer.blend, {frame_.post.color}}, tools_);
    if (index + 1 == frame_.layers.size() && surface_.light_->blank() && trail.aligned()) {
        surface_.soleTrail_ = {trail.light().target, trail.light().gain * layer.opacity};
    } else {
        trail.addTo(*surface_.light_, layer.opacity, tools_.screen);
    }
}

}  // namespace arclight
