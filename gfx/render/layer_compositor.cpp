#include "gfx/render/layer_compositor.hpp"

#include <algorithm>
#include <utility>

#include "gfx/render/isf/filter_chain.hpp"
#include "gfx/render/isf/framed_layers.hpp"

namespace arclight {
namespace {

/// What art does to the light that was drawn before it.
std::optional<Blend> blendOnLight(Blend artBlend) {
    if (artBlend == Blend::Alpha || artBlend == Blend::Opaque) return Blend::Erase;
    if (artBlend == Blend::Multiply) return Blend::Multiply;
    return std::nullopt;
}

/// Whether each texel of a picture of that size lands on one pixel. `scale` is pixels for each canvas pixel.
bool linesUp(const Sprite& sprite, glm::ivec2 size, glm::vec2 scale) {
    constexpr float kSlack = 0.01f;
    const glm::vec2 corner = (sprite.position - sprite.size / 2.0f) * scale;
    return sprite.axis == glm::vec2(1, 0) && sprite.skew == 0 &&
           glm::distance(sprite.size * scale, glm::vec2(size)) < kSlack &&
           glm::distance(corner, glm::round(corner)) < kSlack;
}

/// New cells need new targets, so the light field gets coarser in a few steps.
float fieldShareOf(float detail) {
    return std::min(std::ceil(4 * detail), 4.0f) / 4;
}

}  // namespace

gl::Target& LayerCompositor::art() {
    if (!planes_->art) planes_->art = tools_.targets.acquire({light().size()});
    return *planes_->art;
}

gl::Target& LayerCompositor::mask() {
    if (view_ == View::LightMask) return art();
    if (!mask_) mask_ = tools_.targets.acquire({surface_.content_.size()});
    return *mask_;
}

bool LayerCompositor::solveField() {
    const std::optional<FieldSettings> settings = fieldSettingsOf(frame_);
    std::unique_ptr<LightField>& field = surface_.field_;
    const glm::ivec2 cells =
        settings ? fieldCells(surface_.content_.size(), settings->quality * fieldShareOf(frame_.detail))
                 : glm::ivec2(0);
    if (field && field->cells() != cells) field.reset();
    if (!settings) return true;
    if (!field) field = std::make_unique<LightField>(cells, surface_.content_.size(), tools_.targets);
    const bool solved = field->solve(frame_, *settings, tools_);
    finished(gl::Stage::LightField);
    return solved;
}

std::optional<Fingerprint> LayerCompositor::fingerprint() const {
    // Only a lit frame is dear enough to be worth the look.
    if (!surface_.field_ || !frame_.filters.empty()) return std::nullopt;
    Fingerprint print = surface_.field_->solved();
    print.add(view_, frame_.post.color, frame_.canvas, surface_.field_->cells(),
              tools_.device.programs.version());
    for (const LayerFrame& layer : frame_.layers) {
        if (layer.trail || !layer.list.strokes().empty() || layer.apart() || !layer.seen ||
            !layer.list.swaths().empty() || !layer.list.shaders().empty() || layer.list.sky)
            return std::nullopt;
        for (const DrawCommand& command : layer.list.commands()) {
            print.add(command.index(), layer.opacity);
            const auto* draw = std::get_if<DrawSprites>(&command);
            if (draw == nullptr) continue;
            print.add(draw->on, draw->blend, draw->count);
            for (const Figure& figure : layer.list.figures(*draw)) print.addFigure(figure);
        }
        for (const Sprite& sprite : layer.list.sprites()) print.addSprite(sprite, tools_.device.textures);
        if (const std::optional<Lighting>& lighting = layer.list.lighting) {
            print.add(lighting->gain, lighting->relief, lighting->spill, lighting->haze);
            print.addSprite(lighting->normalMap, tools_.device.textures);
        }
    }
    return print;
}

bool LayerCompositor::drawLayers() {
    const std::optional<Fingerprint> wanted = fingerprint();
    if (wanted && wanted == surface_.stillLayers_) return true;
    surface_.stillLayers_.reset();

    const auto trailed = [](const LayerFrame& layer) { return layer.trail.has_value(); };
    const glm::ivec2 size = surface_.content_.size();
    trailFormat_ =
        requireTargetMemory(size, static_cast<std::size_t>(std::ranges::count_if(frame_.layers, trailed)));
    ShaderRunner::requireMemory(frame_, size);
    if (!planes_->light) planes_->light = tools_.targets.acquire({size});
    tools_.device.clear(light());
    surface_.soleTrail_.reset();
    if (planes_->art) tools_.device.clear(art());
    surface_.trails_.resize(frame_.layers.size());

    if (backdrop_) drawBackdrop();
    if (!frame_.filters.empty() && view_ == View::Picture) {
        drawFiltered(frame_.layers, nullptr);
    } else {
        drawRange(frame_.layers);
        lightSky();
    }
    surface_.history_.endFrame();
    surface_.stillLayers_ = wanted;
    return complete_;
}

void LayerCompositor::layOver(Lease copy, const gl::GameFrame& game) {
    backdrop_ = std::move(copy);
    game_ = game;
}

void LayerCompositor::drawBackdrop() {
    gl::Target& target = art();
    tools_.device.run(
        {target}, programs::GameCopy{
                      .with = {.flip = !game_.topRowFirst, .srgb = game_.hdr, .opaque = !game_.transparent},
                      .source = {&backdrop_->texture()},
                      .size = target.size()});
    backdrop_.reset();
}

void LayerCompositor::drawRange(Layers layers, const LayerFrame* owner) {
    while (!layers.empty()) {
        const LayerFrame& layer = layers.front();
        const bool hidden = !layer.visible && &layer != masking_;
        const bool apart =
            layer.apart() && &layer != owner &&
            (view_ == View::Picture || (layer.mask && (view_ == View::Light || view_ == View::Bloom)));
        const std::size_t count = hidden || apart ? layer.children + 1 : 1;
        if (apart && !hidden) {
            drawApart(layers.first(count));
        } else if (!hidden && (layer.seen || masking_ != nullptr)) {
            drawLayer(layer);
        }
        layers = layers.subspan(count);
    }
}

glm::vec2 LayerCompositor::extent() const {
    return frame_.canvas * (glm::vec2(planes_->light->size()) / glm::vec2(surface_.content_.size()));
}

const LayerFrame& LayerCompositor::intoMargin(const LayerFrame& layer) {
    const glm::vec2 shift = (extent() - frame_.canvas) / 2.0f;
    LayerFrame& shifted = tools_.shifted;
    shifted.list.clear();
    shifted.list.append(layer.list, {.origin = shift}, 1);
    shifted.blend = layer.blend;
    shifted.opacity = layer.opacity;
    return shifted;
}

void LayerCompositor::drawLayer(const LayerFrame& original) {
    const auto index = static_cast<std::size_t>(&original - frame_.layers.data());
    const LayerFrame& layer = light().size() == surface_.content_.size() ? original : intoMargin(original);
    if (view_ != View::Trails) runCommands(layer);
    finished(gl::Stage::Sprites);
    if (view_ == View::LightMask) return;
    if (view_ != View::Trails) drawSwaths(layer);
    if (view_ != View::Trails) drawStrokes(layer);
    finished(gl::Stage::Strokes);
    original.trail ? drawTrail(original, *original.trail, index) : surface_.trails_[index].reset();
    finished(gl::Stage::Trails);
}

void LayerCompositor::lightSky() {
    if (const std::optional<Sky> sky = std::exchange(planes_->sky, {}))
        surface_.sky_.draw(*sky, frame_, light(), surface_.planes_.art.get(), tools_);
    finished(gl::Stage::Sprites);
}

template <class Draw>
void LayerCompositor::drawOn(Planes& planes, float fadedLater, Draw draw) {
    Planes* outer = std::exchange(planes_, &planes);
    const float outerFade = std::exchange(fadedLater_, fadedLater > 0 ? fadedLater : 1);
    draw();
    planes_ = outer;
    fadedLater_ = outerFade;
}

const Planes& LayerCompositor::planesOf(const LayerMask& mask) {
    Planes& planes = masks_[{mask.place, mask.sharedOpacity}];
    if (planes.light) return planes;
    planes = {tools_.targets.acquire({surface_.content_.size()}),
              tools_.targets.acquire({surface_.content_.size()})};
    const LayerFrame& first = frame_.layers[mask.place];
    const LayerFrame* outer = std::exchange(masking_, &first);
    drawOn(planes, mask.sharedOpacity, [&] {
        drawRange({&first, first.children + 1});
        lightSky();
    });
    masking_ = outer;
    return planes;
}

void LayerCompositor::drawApart(Layers family) {
    const LayerFrame& owner = family.front();
    const float opacity = std::min(owner.laterOpacity / fadedLater_, 1.0f);
    Planes own{tools_.targets.acquire({light().size()})};
    drawOn(own, owner.laterOpacity, [&] {
        if (view_ == View::Picture && !owner.filters.empty()) return drawFiltered(family, &owner);
        drawRange(family, &owner);
        lightSky();
    });

    const bool painted = own.art && !own.art->blank();
    if (!painted && own.light->blank()) return;
    std::optional<MaskedCopy> masked;
    if (owner.mask) {
        const Planes& planes = planesOf(*owner.mask);
        masked.emplace(MaskedCopy{*owner.mask, *planes.light, *planes.art, frame_.post, opacity});
    }
    const auto layPaint = [&](gl::Target& target, Blend blend) {
        masked ? copyMasked(tools_.device, *own.art, target, blend, *masked)
               : copyPaint(tools_.device, *own.art, target, blend, opacity);
    };
    if (painted && !light().blank()) layPaint(light(), Blend::Erase);
    if (painted) layPaint(art(), Blend::Alpha);
    masked ? copyMasked(tools_.device, *own.light, light(), Blend::Add, *masked)
           : copyLight(tools_.device, *own.light, light(), {.gain = opacity});
    finished(gl::Stage::Sprites);
}

void LayerCompositor::drawFiltered(Layers layers, const LayerFrame* owner) {
    const std::span filters = owner != nullptr ? owner->filters : frame_.filters;
    const FilterChain chain{frame_, surface_.content_.size(), surface_.history_, tools_,
                            owner == nullptr && surface_.onBlack};
    const glm::ivec2 margin = chain.marginFor(filters);
    const std::size_t framed =
        margin == glm::ivec2(0) ? layers.size() : framedCount(layers, owner, frame_.canvas);
    drawRange(layers.first(framed), owner);
    if (framed == layers.size()) {
        lightSky();
        return chain.run(filters, *planes_);
    }

    // What has been drawn so far goes on past the edges as it ends there. The other layers are drawn there
    // too.
    Planes* inner = planes_;
    Planes wide{tools_.targets.acquire({light().size() + 2 * margin})};
    planes_ = &wide;
    copyCentred(tools_.device, *inner->light, light());
    if (inner->art) copyCentred(tools_.device, *inner->art, art());
    drawRange(layers.subspan(framed), owner);
    const std::span reaching = FilterChain::reaching(filters);
    chain.run(reaching, wide);

    planes_ = inner;
    copyCentred(tools_.device, *wide.light, light());
    copyCentred(tools_.device, *wide.art, art());
    chain.run(filters.subspan(reaching.size()), *planes_);
}

ShaderRunner::Job LayerCompositor::jobFor(const ShaderCall& call) const {
    const glm::vec2 wanted = call.canvas * glm::vec2(surface_.content_.size()) / frame_.canvas;
    const float fitting = std::min(limits::kCanvasSide / std::max(wanted.x, wanted.y), 1.0f);
    const glm::ivec2 size(glm::max(glm::round(wanted * fitting), 1.0f));
    return {call, call.shader->linear ? ShaderContent::Light : ShaderContent::Display, size,
            Transform::scaling(static_cast<float>(size.x) / call.canvas.x)};
}

void LayerCompositor::runCommands(const LayerFrame& layer) {
    const Lighting lighting = layer.list.lighting.value_or(Lighting{});
    for (const DrawCommand& command : layer.list.commands()) {
        if (const auto* draw = std::get_if<DrawSprites>(&command)) {
            drawSprites(layer, *draw);
        } else if (std::holds_alternative<AddFieldLight>(command)) {
            surface_.field_->illuminate(lighting, mask(), tools_);
        } else if (view_ != View::LightMask) {
            surface_.field_->addHaze(lighting.haze * opacityOf(layer), frame_.post.color, light(),
                                     tools_.device);
        }
    }
    mask_.reset();
}

void LayerCompositor::drawSprites(const LayerFrame& layer, const DrawSprites& draw) {
    const bool onMask = draw.on == DrawOn::Illumination;
    if (view_ == View::LightMask && !onMask) return;
    const std::span sprites = layer.list.sprites(draw);
    QuadOptions quads{draw.blend, onMask ? 1 : opacityOf(layer), layer.list.figures(draw)};
    // Particles come wide enough for the canvas's own pixels, but not for larger ones.
    if (const float pixel = extent().x / static_cast<float>(light().size().x);
        draw.particles && (pixel > 1 || frame_.detail < Frame::kAllDetail))
        quads.least = leastParticle(draw, pixel);
    // Art blends on its stored values in either colour mode, as it did in the paint program.
    gl::DrawOptions options{extent(), draw.blend,
                            draw.on == DrawOn::Light ? frame_.post.color : ColorMode::Classic};

    Lease generated;
    if (draw.shader) {
        const ShaderRunner::Job job = jobFor(layer.list.shaders()[*draw.shader]);
        // A picture of its own is filtered as it is drawn, which shows unless it lines up with the light's
        // pixels.
        const bool alike = frame_.detail < Frame::kAllDetail ||
                           linesUp(sprites.front(), job.size, glm::vec2(light().size()) / extent());
        if (draw.on == DrawOn::Light && alike &&
            tools_.shaders.addDirectly(job, sprites.front(), quads.opacity, extent(), light()))
            return;
        generated = tools_.targets.acquireDirty({job.size});
        tools_.shaders.run(job, surface_.history_, *generated);
        options = {.canvas = extent(), .blend = draw.blend, .art = &generated->texture()};
    }
    if (draw.on == DrawOn::Sky) planes_->sky = layer.list.sky;
    if (draw.on == DrawOn::Sky && planes_->sky) planes_->sky->hiding *= opacityOf(layer);
    if (draw.on == DrawOn::LitArt) options.illumination = &mask().texture();
    const bool isArt = draw.on == DrawOn::Art || draw.on == DrawOn::LitArt;
    if (isArt) options.supersample = surface_.supersample_;

    const auto faded = [&](const Sprite& sprite) { return sprite.opacity * quads.opacity < 1; };
    const bool crossfades = isArt && draw.blend == Blend::Opaque && std::ranges::any_of(sprites, faded);
    tools_.batcher.withQuads(sprites, quads, [&] {
        if (isArt) hideLight(options);
        if (!crossfades) tools_.batcher.draw(isArt ? art() : onMask ? mask() : light(), options);
    });
    if (crossfades) crossfade(sprites, quads.opacity, options);
}

void LayerCompositor::hideLight(const gl::DrawOptions& options) {
    const std::optional<Blend> hiding = blendOnLight(options.blend);
    if (!hiding || light().blank()) return;
    tools_.batcher.draw(
        light(),
        {.canvas = extent(), .blend = *hiding, .art = options.art, .supersample = options.supersample});
}

void LayerCompositor::crossfade(std::span<const Sprite> sprites, float opacity, gl::DrawOptions options) {
    options.blend = Blend::Sum;
    for (const Sprite& sprite : sprites) {
        Sprite whole = sprite;
        whole.art = nullptr;
        tools_.batcher.draw({&whole, 1}, art(), {options.canvas, Blend::Erase}, opacity);
        tools_.batcher.draw({&sprite, 1}, art(), options, opacity);
    }
}

void LayerCompositor::drawSwaths(const LayerFrame& layer) {
    using Coating = SwathPainter::Coating;
    for (std::span swaths = layer.list.swaths(); !swaths.empty();) {
        const bool isLight = swaths.front().light;
        const std::array coatings{isLight ? Coating{light(), Blend::Add} : Coating{art(), Blend::Alpha},
                                  Coating{light(), Blend::Erase}};
        swaths = tools_.swaths.paint(layer.list, swaths,
                                     std::span(coatings).first(isLight || light().blank() ? 1 : 2), extent(),
                                     {frame_.post.color, opacityOf(layer)});
    }
}

void LayerCompositor::drawStrokes(const LayerFrame& layer) {
    if (layer.list.strokes().empty()) return;
    // GL_MAX ignores blend factors, so opacity goes into the vertices.
    const StrokeOptions options{extent(), layer.blend, {frame_.post.color, opacityOf(layer)}, frame_.detail};
    gl::Target& light = *planes_->light;
    if (layer.blend == StrokeBlend::Max && !light.blank()) {
        const Lease alone = tools_.targets.acquire({light.size()});
        tools_.painter.paint(layer.list, *alone, options);
        copyLight(tools_.device, *alone, light);
    } else {
        tools_.painter.paint(layer.list, light, options);
    }
    if (layer.list.pen.kind == StrokeKind::Toon) drawToon(layer);
}

void LayerCompositor::drawToon(const LayerFrame& layer) {
    using Coating = StrokePainter::Coating;
    gl::Target& light = *planes_->light;
    if (opacityOf(layer) >= 1) {
        const std::array coatings{Coating{art()}, Coating{light, Blend::Erase}};
        return tools_.painter.paintToon(layer.list, std::span(coatings).first(light.blank() ? 1 : 2),
                                        extent());
    }
    // It is painted apart and faded as a whole, so that no outline shows through a fill.
    const Lease paint = tools_.targets.acquire({light.size()});
    tools_.painter.paintToon(layer.list, std::array{Coating{*paint}}, extent());
    if (!light.blank()) copyPaint(tools_.device, *paint, light, Blend::Erase, opacityOf(layer));
    copyPaint(tools_.device, *paint, art(), Blend::Alpha, opacityOf(layer));
}

void LayerCompositor::drawTrail(const LayerFrame& layer, TrailState state, std::size_t index) {
    state.shift += (extent() - frame_.canvas) / 2.0f;
    std::optional<Trail>& slot = surface_.trails_[index];
    Trail& trail = slot ? *slot : slot.emplace();
    complete_ &= trail.update(state, layer.births, {light().size(), trailFormat_},
                              {extent(), layer.blend, {frame_.post.color}, frame_.detail}, tools_);
    const bool unfiltered = planes_ == &surface_.planes_ && frame_.filters.empty() && !planes_->sky;
    if (unfiltered && index + 1 == frame_.layers.size() && light().blank() && trail.aligned()) {
        surface_.soleTrail_ = {trail.light().target, trail.light().gain * opacityOf(layer)};
    } else {
        trail.addTo(light(), opacityOf(layer), tools_.device);
    }
}

}  // namespace arclight
