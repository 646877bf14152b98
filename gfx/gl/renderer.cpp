#include "gfx/gl/renderer.hpp"

#include <glad/gl.h>

#include <algorithm>

#include "gfx/draw/error.hpp"
#include "gfx/gl/blending.hpp"

namespace arclight::gl {
namespace {

/// The scale of the widest bloom at size 1, in canvas pixels.
constexpr float kBloomReach = 128;

/// What art does to the light that was drawn before it.
std::optional<Blend> blendOnLight(Blend artBlend) {
    if (artBlend == Blend::Alpha || artBlend == Blend::Opaque) return Blend::Erase;
    if (artBlend == Blend::Multiply) return Blend::Multiply;
    return std::nullopt;
}

bool showsField(const LayerFrame& layer) {
    return std::ranges::any_of(layer.list.passes(), [](const SpritePass& pass) {
        return pass.renderPass == RenderPass::FieldLight || pass.renderPass == RenderPass::Haze;
    });
}

}  // namespace

void Renderer::render(const Frame& frame, Output& output, View view, PassTimer* timer) {
    begin(timer);
    compose(frame, output.surface_, view);
    output.finish(frame.post.dither, screen_, batcher_.textures());
    end();
}

void Renderer::reloadShaders(const ShaderFiles& files) {
    ProgramCache geometry = batcher_.programs().rebuiltFrom(files);
    screen_.programs() = screen_.programs().rebuiltFrom(files);
    batcher_.programs() = std::move(geometry);
}

void Renderer::render(const Frame& frame, Surface& surface, View view, PassTimer* timer) {
    begin(timer);
    compose(frame, surface, view);
    end();
}

void Renderer::compose(const Frame& frame, Surface& surface, View view) {
    solveField(frame, surface);
    drawLayers(frame, surface, view);

    const float leastAlpha = surface.encoding_ == Encoding::Display ? 1 : 0;
    if (surface.content_ != surface.picture_.whole()) {
        surface.picture_.drawOn(surface.picture_.whole());
        glClearColor(0, 0, 0, leastAlpha);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    const Program& program = useCompose(frame, surface, view, nullptr);
    program.set("origin", glm::vec2(surface.content_.min));
    program.set("leastAlpha", leastAlpha);
    setBlend(Blend::Opaque);
    screen_.run(surface.picture_, surface.content_);
}

void Renderer::end() {
    finished(Pass::Compose);
    if (timer_ != nullptr) timer_->endFrame();
    glDisable(GL_SCISSOR_TEST);
}

void Renderer::renderOver(const Frame& frame, Surface& surface, const HostFrame& host) {
    begin(nullptr);
    // A game that lights its level itself has had the field from renderField.
    if (std::ranges::any_of(frame.layers, showsField)) solveField(frame, surface);
    drawLayers(frame, surface, View::Picture);
    if (surface.light().target->blank() && !surface.hasArt()) return;

    if (frame.post.color == ColorMode::Linear && !host.hdr) hostCopier_.copy(host, surface.picture_);
    const Program& program = useCompose(frame, surface, View::Picture, &host);
    program.set("backdrop", surface.picture_.texture(), 3);
    program.set("origin", glm::vec2(host.viewport.min));
    program.set("rows", host.topRowFirst ? glm::vec2(1, 0) : glm::vec2(-1, host.viewport.size().y));
    setBlend(Blend::Alpha);
    host.drawOn();
    screen_.run();
}

void Renderer::renderField(const Frame& frame, Surface& surface, bool topRowFirst, Target& field) {
    for (const LayerFrame& layer : frame.layers) {
        if (!layer.list.lighting) continue;
        begin(nullptr);
        solveField(frame, surface);
        surface.scratch_.clear();
        drawField(frame, layer, RenderPass::FieldLight, surface, View::Picture);
        hostTextures_.hand(surface.scratch_.texture(), topRowFirst, field);
        return;
    }
    throw InputError("there is no light field: it needs a lantern layer whose lighting is radiance");
}

void Renderer::begin(PassTimer* timer) {
    stats_ = {};
    timer_ = timer;
    if (timer != nullptr) timer->beginFrame();
    batcher_.textures().collect();
    hostTextures_.refresh();
}

void Renderer::drawLayers(const Frame& frame, Surface& surface, View view) {
    const auto trailed = [](const LayerFrame& layer) { return layer.trail != nullptr; };
    requireTargetMemory(surface.light_.size(),
                        static_cast<std::size_t>(std::ranges::count_if(frame.layers, trailed)));
    surface.light_.clear();
    surface.soleTrail_.reset();
    if (surface.art_) surface.art_->clear();
    surface.trails_.resize(frame.layers.size());

    for (std::size_t i = 0; i < frame.layers.size(); ++i) {
        const LayerFrame& layer = frame.layers[i];
        if (view != View::Trails) drawSprites(frame, layer, surface, view);
        finished(Pass::Sprites);
        if (view == View::LightMask) continue;
        if (layer.trail != nullptr) {
            drawTrail(frame, i, surface);
        } else {
            surface.trails_[i].reset();
            if (view != View::Trails) drawStrokes(frame, layer, surface);
        }
        finished(layer.trail != nullptr ? Pass::Trails : Pass::Strokes);
    }
}

void Renderer::finished(Pass pass) {
    if (timer_ != nullptr) timer_->finished(pass);
}

void Renderer::solveField(const Frame& frame, Surface& surface) {
    const std::optional<FieldSettings> settings = fieldSettingsOf(frame);
    if (!settings) {
        surface.field_.reset();
        return;
    }
    const glm::ivec2 cells = fieldCells(surface.light_.size(), settings->quality);
    if (!surface.field_ || surface.field_->cells() != cells)
        surface.field_ = std::make_unique<LightField>(cells, surface.light_.size());
    surface.field_->solve(frame, *settings, {batcher_, painter_, screen_});
    finished(Pass::LightField);
}

void Renderer::drawField(const Frame& frame, const LayerFrame& layer, RenderPass renderPass, Surface& surface,
                         View view) {
    const Lighting lighting = layer.list.lighting.value_or(Lighting{});
    if (renderPass == RenderPass::FieldLight) {
        Target& mask = view == View::LightMask ? surface.art() : surface.scratch_;
        surface.field_->illuminate(lighting, mask, {batcher_, painter_, screen_});
    } else if (view != View::LightMask) {
        surface.field_->addHaze(lighting.haze * layer.opacity, frame.post.color, surface.light_, screen_);
    }
}

void Renderer::drawSprites(const Frame& frame, const LayerFrame& layer, Surface& surface, View view) {
    if (layer.list.passes().empty()) return;
    surface.scratch_.clear();
    for (const SpritePass& pass : layer.list.passes()) {
        if (pass.renderPass == RenderPass::FieldLight || pass.renderPass == RenderPass::Haze) {
            drawField(frame, layer, pass.renderPass, surface, view);
            continue;
        }
        // Art blends on its stored values in either colour mode, as it did in the paint program.
        const Tinting tinting{
            .mode = pass.renderPass == RenderPass::Light ? frame.post.color : ColorMode::Classic,
            .opacity = pass.renderPass == RenderPass::Illumination ? 1 : layer.opacity};
        mesh_.clear();
        mesh_.addSprites(layer.list.sprites(pass), pass.blend, tinting);
        DrawOptions options{.canvas = frame.canvas, .blend = pass.blend, .mode = tinting.mode};

        if (view == View::LightMask) {
            if (pass.renderPass == RenderPass::Illumination) batcher_.draw(mesh_, surface.art(), options);
        } else if (pass.renderPass == RenderPass::Light) {
            batcher_.draw(mesh_, surface.light_, options);
        } else if (pass.renderPass == RenderPass::Illumination) {
            batcher_.draw(mesh_, surface.scratch_, options);
        } else {
            options.supersample = surface.supersample_;
            if (const auto hiding = blendOnLight(pass.blend); hiding && !surface.light_.blank())
                batcher_.draw(mesh_, surface.light_,
                              {.canvas = frame.canvas, .blend = *hiding, .supersample = options.supersample});
            if (pass.renderPass == RenderPass::LitArt) options.illumination = &surface.scratch_.texture();
            const std::span sprites = layer.list.sprites(pass);
            const auto faded = [&](const Sprite& sprite) { return sprite.opacity * layer.opacity < 1; };
            if (pass.blend == Blend::Opaque && std::ranges::any_of(sprites, faded)) {
                crossfade(sprites, tinting, surface.art(), options);
            } else {
                batcher_.draw(mesh_, surface.art(), options);
            }
        }
    }
}

void Renderer::crossfade(std::span<const Sprite> sprites, const Tinting& tinting, Target& target,
                         DrawOptions options) {
    for (const Sprite& sprite : sprites) {
        Sprite whole = sprite;
        whole.art = nullptr;
        for (const auto& [drawn, blend] : {std::pair(whole, Blend::Erase), {sprite, Blend::Sum}}) {
            mesh_.clear();
            mesh_.addSprites({&drawn, 1}, blend, tinting);
            options.blend = blend;
            batcher_.draw(mesh_, target, options);
        }
    }
}

void Renderer::drawStrokes(const Frame& frame, const LayerFrame& layer, Surface& surface) {
    if (layer.list.strokes().empty()) return;
    // GL_MAX ignores blend factors, so opacity goes into the vertices.
    const StrokeOptions options{frame.canvas, layer.blend, {frame.post.color, layer.opacity}};
    Target& scratch = surface.scratch_;
    if (layer.blend == StrokeBlend::Max && !surface.light_.blank()) {
        scratch.clear();
        painter_.paint(layer.list, scratch, scratch, options);
        screen_.copyLight(scratch, surface.light_, {});
    } else {
        painter_.paint(layer.list, surface.light_, scratch, options);
    }
}

void Renderer::drawTrail(const Frame& frame, std::size_t layerIndex, Surface& surface) {
    const LayerFrame& layer = frame.layers[layerIndex];
    Trail& trail = surface.trail(layerIndex);
    trail.update(*layer.trail, frame.tick - layer.trailLag, {frame.canvas, layer.blend, {frame.post.color}},
                 {painter_, screen_, surface.scratch_});
    const float gain = trail.gain() * layer.trailFade * layer.opacity;
    if (layerIndex + 1 == frame.layers.size() && surface.light_.blank()) {
        surface.soleTrail_ = {&trail.buffer(), gain};
    } else {
        screen_.copyLight(trail.buffer(), surface.light_, {.gain = gain});
    }
}

const Program& Renderer::useCompose(const Frame& frame, Surface& surface, View view, const HostFrame* host) {
    const Post& post = frame.post;
    const Light light = surface.light();
    const bool blooms =
        post.bloom > 0 && !light.target->blank() && (view == View::Picture || view == View::Bloom);
    const bool hasArt = surface.hasArt() && (view == View::Picture || view == View::LightMask);
    const bool hdr = host != nullptr ? host->hdr : surface.encoding_ == Encoding::Radiance;
    const float scale = static_cast<float>(surface.content_.size().x) / frame.canvas.x;
    const Bloom::Result bloom =
        blooms ? surface.bloom_.blur(light, kBloomReach * post.bloomSize * scale, screen_) : Bloom::Result{};
    finished(Pass::Bloom);

    const Program& program =
        screen_.use("compose.frag", {post.color == ColorMode::Linear ? "LINEAR" : "", blooms ? "BLOOM" : "",
                                     hasArt ? "ART" : "", hdr ? "HDR" : "", host != nullptr ? "OVER" : ""});
    if (hasArt) program.set("art", surface.art().texture(), 2);
    if (blooms) program.set("bloom", *bloom.texture, 1);
    program.set("light", light.target->texture(), 0);
    program.set("bloomUvPerPixel", bloom.uvPerPixel);
    program.set("bloomGain", bloom.gain * post.bloom * post.exposure);
    program.set("lightGain", view == View::Bloom ? 0 : light.gain * post.exposure);
    program.set("dither", post.dither && !hdr && surface.encoding_ == Encoding::Display ? 1.0f : 0.0f);
    return program;
}

}  // namespace arclight::gl
