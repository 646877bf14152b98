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

/// A line on every tick.
class DiagonalFeed final : public TrailFeed {
public:
    explicit DiagonalFeed(const Pen& pen) : pen_(pen) {}

    [[nodiscard]] std::uint64_t revision() const override { return revision_; }
    [[nodiscard]] double halfLife() const override { return 1; }
    void emitBornAt(Tick /*tick*/, DrawList& out) override {
        out.pen = pen_;
        addDiagonal(out);
    }

private:
    Pen pen_;
    std::uint64_t revision_ = newRevision();
};

void addSpriteLayer(Frame& frame, const DrawNeeds& needs) {
    const Sprite whole{.position = kWarmUpCanvas / 2.0f, .size = kWarmUpCanvas};
    DrawList& list = frame.layers.emplace_back().list;
    list.add(RenderPass::Light, Blend::Add, whole);
    list.add(RenderPass::Illumination, Blend::Subtract, whole);
    list.add(RenderPass::LitArt, Blend::Alpha, whole);
    if (std::ranges::count(needs.art, softDotArt()) > 0) {
        const Sprite dot{.art = softDotArt().get(), .position = whole.position, .size = whole.size};
        list.add(RenderPass::Light, Blend::Add, dot);
        list.add(RenderPass::Art, Blend::Alpha, dot);
    }
    if (needs.sky) {
        list.sky.emplace();
        list.add(RenderPass::Sky, Blend::Alpha, whole);
    }
    if (needs.particles) {
        Sprite cell = whole;
        cell.cell.columns = 2;
        for (const Sprite& particle : {whole, cell}) {
            list.addParticles(RenderPass::Light, Blend::Add, 1).front() = particle;
            list.addParticles(RenderPass::Art, Blend::Alpha, 1).front() = particle;
        }
    }
    if (needs.figures) {
        list.add(RenderPass::Light, Blend::Add, whole, Figure{});
        list.add(RenderPass::Art, Blend::Alpha, whole, Figure{});
    }
    if (needs.toon) {
        list.pen.kind = StrokeKind::Toon;
        addDiagonal(list);
    }
    if (!needs.lightField) return;
    list.lighting = {.field = {.bounce = 1}, .normalMap = whole, .haze = 1};
    list.sources.push_back({.position = whole.position, .power = 1});
    list.occluders.push_back(whole);
    list.add(RenderPass::FieldLight);
    list.add(RenderPass::Haze);
}

}  // namespace

void Renderer::prepare(const DrawNeeds& needs, ColorMode mode) {
    for (const TextureDataPtr& art : needs.art)
        tools_.batcher.textures().textureFor(art ? art->shownAt(1).get() : nullptr);
    if (needs.lineGlow) tools_.painter.prepareLineArt(*needs.lineGlow);

    Surface surface(kWarmUpCanvas, kWarmUpCanvas);
    const gl::Target target(kWarmUpCanvas, gl::Format::Rgba8);
    const auto draw = [&](Frame& frame) {
        for (const auto& [bloom, hdr] : {std::pair(0.0f, false), {1.0f, false}, {0.0f, true}, {1.0f, true}}) {
            frame.post = {.color = mode, .bloom = bloom, .haze = {1}};
            renderOver(frame, surface, {target.framebuffer(), target.whole(), hdr});
            // Its trails fade and scroll.
            ++frame.tick;
            for (LayerFrame& layer : frame.layers) layer.trailShift += 0.5f;
        }
    };

    Frame frame{.canvas = kWarmUpCanvas};
    const TextureDataPtr anyArt = TextureData::fromImage(Image({1, 1}));
    DiagonalFeed ribbons({});
    DiagonalFeed tinted({.gradient = needs.gradients ? anyArt.get() : nullptr});
    DiagonalFeed sprites({needs.lineGlow ? StrokeKind::Sprites : StrokeKind::Ribbon});
    for (DiagonalFeed* feed : {&ribbons, &tinted, &sprites}) {
        for (const StrokeBlend blend : {StrokeBlend::Add, StrokeBlend::Max}) {
            LayerFrame& layer =
                frame.layers.emplace_back(LayerFrame{.blend = blend, .castLight = 1, .trail = feed});
            feed->emitBornAt(0, layer.list);
        }
    }
    draw(frame);
    addSpriteLayer(frame, needs);
    draw(frame);
    for (const Shader* shader : needs.shaders) {
        Frame filtered = frame;
        ShaderCall call{.shader = shader, .canvas = kWarmUpCanvas};
        // With values of 1, a filter that reads past the picture's edge does so.
        call.values.fill(glm::vec4(1));
        for (std::size_t i = 0; i < shader->inputs.size(); ++i) {
            if (shader->inputs[i].isPicture() && shader->filtered != i) call.images[i] = anyArt.get();
        }
        filtered.layers.front().filters = filtered.layers.back().filters = filtered.filters = {call};
        filtered.layers.back().list.add(RenderPass::Art, Blend::Alpha, {.size = kWarmUpCanvas}, call);
        draw(filtered);
    }
    if (!needs.lightField) return;

    frame.layers.back().list.lighting = {.normalMap = {.art = anyArt.get(), .size = kWarmUpCanvas}};
    gl::Target field(kWarmUpCanvas);
    for (const bool topRowFirst : {false, true}) renderField(frame, surface, topRowFirst, field);
}

}  // namespace arclight
