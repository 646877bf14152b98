#include "gfx/render/layer_compositor.hpp"

#include <algorithm>
#include <utility>

#include "gfx/gl/blending.hpp"
#include "gfx/render/filter_chain.hpp"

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
    if (!planes_->art) planes_->art = tools_.targets.acquire({surface_.content_.size()});
    return *planes_->art;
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
    if (!surface_.field_ || !frame_.filters.empty()) return std::nullopt;
    Fingerprint print = surface_.field_->solved();
    print.add(view_, frame_.post.color, frame_.canvas, surface_.field_->cells(), tools_.shaderVersion);
    for (const LayerFrame& layer : frame_.layers) {
        if (layer.trail != nullptr || !layer.list.strokes().empty() || !layer.filters.empty() ||
            !layer.list.shaders().empty() || layer.list.sky)
            return std::nullopt;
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
    trailFormat_ =
        requireTargetMemory(size, static_cast<std::size_t>(std::ranges::count_if(frame_.layers, trailed)));
    if (!planes_->light) planes_->light = tools_.targets.acquire({size});
    light().clear();
    surface_.soleTrail_.reset();
    if (planes_->art) planes_->art->clear();
    surface_.trails_.resize(frame_.layers.size());

    if (backdrop_) drawBackdrop();
    drawRange(0, frame_.layers.size());
    lightSky();
    if (!frame_.filters.empty() && view_ == View::Picture)
        FilterChain{frame_, surface_.history_, tools_, surface_.onBlack}.run(frame_.filters, *planes_);
    surface_.history_.endFrame();
    surface_.stillLayers_ = wanted;
}

void LayerCompositor::layOver(Lease copy, const gl::HostFrame& host) {
    backdrop_ = std::move(copy);
    host_ = host;
}

void LayerCompositor::drawBackdrop() {
    gl::Target& target = art();
    const gl::Program& program = tools_.screen.use(
        "host_copy.frag",
        {host_.topRowFirst ? "" : "FLIP", host_.hdr ? "SRGB" : "", host_.transparent ? "" : "OPAQUE"});
    program.set("margin", glm::vec2(0));
    program.set("source", backdrop_->texture(), 0);
    program.set("size", glm::vec2(target.size()));
    gl::setBlend(Blend::Opaque);
    tools_.screen.run(target, target.whole());
    backdrop_.reset();
}

void LayerCompositor::drawRange(std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end; ++i) {
        if (frame_.layers[i].filters.empty() || view_ != View::Picture) {
            drawLayer(i);
        } else {
            drawFiltered(i);
            i += frame_.layers[i].children;
        }
    }
}

void LayerCompositor::drawLayer(std::size_t index) {
    const LayerFrame& layer = frame_.layers[index];
    if (view_ != View::Trails) drawSprites(layer);
    finished(gl::Pass::Sprites);
    if (view_ == View::LightMask) return;
    if (view_ != View::Trails) drawStrokes(layer);
    finished(gl::Pass::Strokes);
    if (layer.trail == nullptr) surface_.trails_[index].reset();
    if (layer.trail != nullptr) drawTrail(index);
    finished(gl::Pass::Trails);
}

void LayerCompositor::lightSky() {
    if (const std::optional<Sky> sky = std::exchange(planes_->sky, {}))
        surface_.sky_.draw(*sky, frame_, light(), tools_);
    finished(gl::Pass::Sprites);
}

void LayerCompositor::drawFiltered(std::size_t index) {
    const LayerFrame& layer = frame_.layers[index];
    Planes own{tools_.targets.acquire({surface_.content_.size()})};
    Planes* outer = std::exchange(planes_, &own);
    drawLayer(index);
    drawRange(index + 1, index + 1 + layer.children);
    lightSky();
    planes_ = outer;

    FilterChain{frame_, surface_.history_, tools_}.run(layer.filters, own);
    if (!light().blank()) tools_.screen.copyPaint(*own.art, light(), Blend::Erase, 1);
    if (!own.art->blank()) tools_.screen.copyPaint(*own.art, art(), Blend::Alpha, 1);
    tools_.screen.copyLight(*own.light, light(), {});
    finished(gl::Pass::Sprites);
}

Lease LayerCompositor::generate(const ShaderCall& call) {
    const glm::vec2 wanted = call.canvas * glm::vec2(surface_.content_.size()) / frame_.canvas;
    const float fitting = std::min(limits::kCanvasSide / std::max(wanted.x, wanted.y), 1.0f);
    const glm::ivec2 size(glm::max(glm::round(wanted * fitting), 1.0f));
    Lease picture = tools_.targets.acquireDirty({size});
    tools_.shaders.run({call, call.shader->linear ? ShaderContent::Light : ShaderContent::Display, size,
                        Transform::scaling(static_cast<float>(size.x) / call.canvas.x)},
                       surface_.history_, *picture);
    return picture;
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
        // Particles come wide enough for the canvas's own pixels, but not for larger ones.
        if (const float pixel = frame_.canvas.x / static_cast<float>(light().size().x);
            pass.particles && pixel > 1) {
            mesh_.addParticles(layer.list.sprites(pass), pass.blend, tinting,
                               2 * pixel * glm::vec2(1, pass.padding));
        } else {
            mesh_.addSprites(layer.list.sprites(pass), pass.blend, tinting, layer.list.figures(pass));
        }
        gl::DrawOptions options{.canvas = frame_.canvas,
                                .blend = pass.blend,
                                .mode = tinting.mode,
                                .exactLevels = pass.particles};
        const Lease generated = pass.shader ? generate(layer.list.shaders()[*pass.shader]) : nullptr;
        if (generated) options = {.canvas = frame_.canvas, .blend = pass.blend, .art = &generated->texture()};
        switch (pass.renderPass) {
            case RenderPass::Light: tools_.batcher.draw(mesh_, light(), options); break;
            case RenderPass::Sky:
                planes_->sky = layer.list.sky;
                if (planes_->sky) planes_->sky->hiding *= layer.opacity;
                tools_.batcher.draw(mesh_, light(), options);
                break;
            case RenderPass::Illumination: tools_.batcher.draw(mesh_, mask(), options); break;
            case RenderPass::FieldLight: surface_.field_->illuminate(lighting, mask(), tools_); break;
            case RenderPass::Haze:
                surface_.field_->addHaze(lighting.haze * layer.opacity, frame_.post.color, light(),
                                         tools_.screen);
                break;
            case RenderPass::LitArt: options.illumination = &mask().texture(); [[fallthrough]];
            case RenderPass::Art: drawArt(layer, pass, options);
        }
    }
}

void LayerCompositor::drawArt(const LayerFrame& layer, const SpritePass& pass, gl::DrawOptions options) {
    options.supersample = surface_.supersample_;
    if (const auto hiding = blendOnLight(pass.blend); hiding && !light().blank())
        tools_.batcher.draw(mesh_, light(),
                            {.canvas = frame_.canvas,
                             .blend = *hiding,
                             .art = options.art,
                             .supersample = options.supersample});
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
            tools_.batcher.draw(mesh_, art(),
                                blend == Blend::Sum ? options : gl::DrawOptions{options.canvas, blend});
        }
    }
}

void LayerCompositor::drawStrokes(const LayerFrame& layer) {
    if (layer.list.strokes().empty()) return;
    // GL_MAX ignores blend factors, so opacity goes into the vertices.
    const StrokeOptions options{frame_.canvas, layer.blend, {frame_.post.color, layer.opacity}};
    gl::Target& light = *planes_->light;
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
    gl::Target& light = *planes_->light;
    const Lease paint = tools_.targets.acquire({light.size()});
    tools_.painter.paintToon(layer.list, *paint, frame_.canvas);
    if (!light.blank()) tools_.screen.copyPaint(*paint, light, Blend::Erase, layer.opacity);
    tools_.screen.copyPaint(*paint, art(), Blend::Alpha, layer.opacity);
}

void LayerCompositor::drawTrail(std::size_t index) {
    const LayerFrame& layer = frame_.layers[index];
    std::optional<Trail>& slot = surface_.trails_[index];
    Trail& trail = slot ? *slot : slot.emplace();
    trail.update(layer, frame_.tick, {surface_.content_.size(), trailFormat_},
                 {frame_.canvas, layer.blend, {frame_.post.color}}, tools_);
    const bool unfiltered = planes_ == &surface_.planes_ && frame_.filters.empty() && !planes_->sky;
    if (unfiltered && index + 1 == frame_.layers.size() && light().blank() && trail.aligned()) {
        surface_.soleTrail_ = {trail.light().target, trail.light().gain * layer.opacity};
    } else {
        trail.addTo(light(), layer.opacity, tools_.screen);
    }
}

}  // namespace arclight
