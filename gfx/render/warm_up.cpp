// Drivers finish building a shader only when it first draws, so a renderer is made ready by drawing.
#include "gfx/render/renderer.hpp"

namespace arclight {
namespace {

constexpr glm::vec2 kWarmUpCanvas{16};

void addDiagonal(DrawList& list) {
    const std::span points = list.addStroke({}, 2);
    points[0] = {{0, 0}};
    points[1] = {kWarmUpCanvas};
}

/// A layer with a line, and a trail that has another on each of its first ticks.
void addStrokeLayer(Frame& frame, const Pen& pen, StrokeBlend blend) {
    constexpr Tick kLastBirth = 16;
    LayerFrame& layer = frame.layers.emplace_back(LayerFrame{.blend = blend, .castLight = 1});
    layer.list.pen = layer.births.list.pen = pen;
    addDiagonal(layer.list);
    layer.births.after = -trailMemory(layer.trail.emplace(TrailState{frame.layers.size()}).halfLife);
    while (layer.births.last() < kLastBirth) {
        addDiagonal(layer.births.list);
        layer.births.ends.push_back(layer.births.list.strokes().size());
    }
}

void addSpriteLayer(Frame& frame, const DrawNeeds& needs) {
    const Sprite whole{.position = kWarmUpCanvas / 2.0f, .size = kWarmUpCanvas};
    DrawList& list = frame.layers.emplace_back().list;
    // No one mipmap level suits this one, which takes another program.
    static const TextureDataPtr kArt = TextureData::fromImage(Image({4, 4}));
    const Sprite shrunken{.art = kArt.get(), .position = whole.position, .size = glm::vec2(3)};
    for (const Sprite& sprite : {whole, shrunken}) {
        list.add(DrawOn::Light, Blend::Add, sprite);
        list.add(DrawOn::Illumination, Blend::Subtract, sprite);
        list.add(DrawOn::LitArt, Blend::Alpha, sprite);
    }
    if (std::ranges::count(needs.art, softDotArt()) > 0) {
        const Sprite dot{.art = softDotArt().get(), .position = whole.position, .size = whole.size};
        list.add(DrawOn::Light, Blend::Add, dot);
        list.add(DrawOn::Art, Blend::Alpha, dot);
    }
    if (needs.particles) {
        Sprite cell = whole;
        cell.cell.columns = 2;
        for (const Sprite& particle : {whole, cell}) {
            list.addParticles(DrawOn::Light, Blend::Add, 1).front() = particle;
            list.addParticles(DrawOn::Art, Blend::Alpha, 1).front() = particle;
        }
    }
    if (needs.flipbooks) {
        Sprite cell = whole;
        cell.cell.columns = 2;
        for (const DrawOn on : {DrawOn::Art, DrawOn::LitArt}) list.add(on, Blend::Alpha, cell);
    }
    if (needs.figures) {
        list.add(DrawOn::Light, Blend::Add, whole, Figure{});
        list.add(DrawOn::Art, Blend::Alpha, whole, Figure{});
    }
    if (needs.swaths) {
        static const TextureDataPtr kRamp = TextureData::fromImage(Image({256, 2}));
        for (const bool light : {true, false})
            list.add({.ramp = kRamp.get(), .light = light},
                     std::array{SwathRow{.to = {0, 9}}, SwathRow{{9, 0}, {9, 9}}});
    }
    if (needs.toon) {
        list.pen.kind = StrokeKind::Toon;
        addDiagonal(list);
    }
    if (!needs.lightField) return;
    list.lighting = {.field = {.bounce = 1}, .normalMap = whole, .haze = 1};
    list.sources.push_back({.position = whole.position, .power = 1});
    list.occluders.push_back(whole);
    list.add(AddFieldLight{});
    list.add(AddHaze{});
}

}  // namespace

void Renderer::prepare(const DrawNeeds& needs, ColorMode mode) {
    for (const TextureDataPtr& art : needs.art)
        tools_.device.textures.textureFor(art ? art->shownAt(1).get() : nullptr);
    if (needs.lineGlow) tools_.painter.prepareLineArt(*needs.lineGlow);

    Surface surface(kWarmUpCanvas, kWarmUpCanvas);
    const gl::Target target(kWarmUpCanvas, gl::Format::Rgba8);
    const auto draw = [&](Frame& frame) {
        for (const auto& [bloom, hdr] : {std::pair(0.0f, false), {1.0f, false}, {0.0f, true}, {1.0f, true}}) {
            frame.post = {.color = mode, .bloom = bloom, .haze = {1}};
            if (needs.grain) {
                std::ignore = renderOver(frame, surface, {target.framebuffer(), target.whole(), hdr});
                frame.post.grain = 1;
            }
            std::ignore = renderOver(frame, surface, {target.framebuffer(), target.whole(), hdr});
            // Its trails fade and scroll.
            for (LayerFrame& layer : frame.layers) {
                if (!layer.trail) continue;
                ++layer.trail->tick;
                layer.trail->shift += 0.5f;
            }
        }
    };

    Frame frame{.canvas = kWarmUpCanvas};
    const TextureDataPtr anyArt = TextureData::fromImage(Image({1, 1}));
    for (const Pen& pen : {Pen{}, Pen{.gradient = needs.gradients ? anyArt.get() : nullptr},
                           Pen{needs.lineGlow ? StrokeKind::Sprites : StrokeKind::Ribbon}}) {
        for (const StrokeBlend blend : {StrokeBlend::Add, StrokeBlend::Max})
            addStrokeLayer(frame, pen, blend);
    }
    draw(frame);
    addSpriteLayer(frame, needs);
    draw(frame);
    for (const Sky& sky : needs.skies) {
        Frame stormy = frame;
        DrawList& list = stormy.layers.emplace_back().list;
        list.sky = sky;
        list.add(DrawOn::Sky, Blend::Alpha, {.position = kWarmUpCanvas / 2.0f, .size = kWarmUpCanvas});
        draw(stormy);
        addDiagonal(list);
        list.editLook(0).recession.remoteness = 1;
        draw(stormy);
    }
    if (needs.apart) {
        Frame apart = frame;
        apart.layers.back().isolated = true;
        draw(apart);
        apart.layers.back().mask = {.place = apart.layers.size()};
        apart.layers.emplace_back();
        draw(apart);
    }
    for (const Shader* shader : needs.shaders) {
        Frame filtered = frame;
        ShaderCall call{.shader = shader, .canvas = kWarmUpCanvas};
        // With values of 1, a filter that reads past the picture's edge does so.
        call.values.fill(glm::vec4(1));
        for (std::size_t i = 0; i < shader->inputs.size(); ++i) {
            if (shader->inputs[i].isPicture() && shader->filtered != i) call.images[i] = anyArt.get();
        }
        filtered.layers.front().filters = filtered.layers.back().filters = filtered.filters = {call};
        filtered.layers.back().list.add(DrawOn::Art, Blend::Alpha, {.size = kWarmUpCanvas}, call);
        draw(filtered);
    }
    if (!needs.lightField) return;

    frame.layers.back().list.lighting = {.normalMap = {.art = anyArt.get(), .size = kWarmUpCanvas}};
    gl::Target field(kWarmUpCanvas);
    for (const bool topRowFirst : {false, true})
        std::ignore = renderField(frame, surface, topRowFirst, field);
}

}  // namespace arclight
