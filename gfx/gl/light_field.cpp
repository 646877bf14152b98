#include "gfx/gl/light_field.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "gfx/draw/plane_math.hpp"
#include "gfx/gl/blending.hpp"

namespace arclight::gl {
namespace {

/// Along the longer side, at quality 1. A small picture gets fewer: one for every two pixels.
constexpr float kMostCells = 640;

/// A source's least radius, in cells. Smaller ones would flicker as they crossed from cell to cell.
constexpr float kSmallestSource = 3;

/// Brings a bolt across the canvas to about the brightness that lights art fully.
constexpr float kLightningGain = 0.25f;

/// How far light spills onto occluders, in canvas pixels.
constexpr float kSpillReach = 96;

/// Its mean over the unit circle is a third.
const TextureData& softDisc() {
    static const TextureDataPtr kArt = TextureData::fromMask(paintMask({64, 64}, [](glm::vec2 point) {
        const float inside = std::max(1 - glm::dot(point, point), 0.0f);
        return inside * inside;
    }));
    return *kArt;
}

}  // namespace

std::optional<FieldSettings> fieldSettingsOf(const Frame& frame) {
    std::optional<FieldSettings> most;
    for (const LayerFrame& layer : frame.layers) {
        const auto& lighting = layer.list.lighting;
        if (!lighting) continue;
        const FieldSettings& own = lighting->field;
        const FieldSettings others = most.value_or(own);
        most = {std::max(own.quality, others.quality), std::max(own.reach, others.reach),
                std::max(own.bounce, others.bounce)};
    }
    return most;
}

glm::ivec2 fieldCells(glm::ivec2 pixels, float quality) {
    const float scale =
        quality * std::min(0.5f, kMostCells / static_cast<float>(std::max(pixels.x, pixels.y)));
    return glm::max(glm::round(glm::vec2(pixels) * scale), 2.0f);
}

LightField::LightField(glm::ivec2 cells, glm::ivec2 pixels)
    : occluders_(pixels, Format::Rgba8), emission_(cells), spare_(cells), cells_(cells), cascades_(cells) {}

void LightField::solve(const Frame& frame, const FieldSettings& settings, const Tools& tools) {
    drawOccluders(frame, tools.batcher);
    emission_.clear();
    drawSources(frame, tools.batcher);
    drawLightning(frame, tools);

    const float cellSize = frame.canvas.x / static_cast<float>(cells().x);
    gatherCells(cellSize, 0, tools.screen);
    cascades_.solve(cells_, cellSize / settings.reach, tools.screen);
    if (settings.bounce > 0 && !occluders_.blank()) {
        gatherCells(cellSize, settings.bounce, tools.screen);
        cascades_.solve(cells_, cellSize / settings.reach, tools.screen);
    }
    surrounding_ = blur_.blur({&light()}, kSpillReach / cellSize, tools.screen);
    directionFound_ = false;
    canvas_ = frame.canvas;
}

void LightField::drawOccluders(const Frame& frame, Batcher& batcher) {
    mesh_.clear();
    for (const LayerFrame& layer : frame.layers)
        mesh_.addSprites(layer.list.occluders, Blend::Alpha, {.opacity = layer.opacity});
    occluders_.clear();
    batcher.draw(mesh_, occluders_, {.canvas = frame.canvas, .blend = Blend::Alpha});
}

void LightField::drawSources(const Frame& frame, Batcher& batcher) {
    const float smallest = kSmallestSource * frame.canvas.x / static_cast<float>(cells().x);
    sprites_.clear();
    for (const LayerFrame& layer : frame.layers) {
        for (const Source& source : layer.list.sources) {
            const TextureData& shape = source.shape != nullptr ? *source.shape : softDisc();
            const glm::vec2 texels = shape.size();
            const float radius = std::max(source.radius, smallest);
            sprites_.push_back({.art = &shape,
                                .position = source.position,
                                .size = texels / texels.x * 2.0f * radius,
                                .color = source.color,
                                .brightness = source.power * layer.opacity * 3 / (kPi * radius * radius)});
        }
    }
    mesh_.clear();
    mesh_.addSprites(sprites_, Blend::Add, {});
    batcher.draw(mesh_, emission_, {.canvas = frame.canvas});
}

void LightField::drawLightning(const Frame& frame, const Tools& tools) {
    trails_.resize(frame.layers.size());
    for (std::size_t i = 0; i < frame.layers.size(); ++i) {
        const LayerFrame& layer = frame.layers[i];
        const float gain = kLightningGain * layer.castLight * layer.opacity;
        StrokeOptions options{.canvas = frame.canvas, .asSource = true};
        std::optional<Trail>& slot = trails_[i];
        if (layer.castLight > 0 && layer.trail != nullptr) {
            Trail& trail = slot ? *slot : slot.emplace(cells());
            trail.update(*layer.trail, frame.tick - layer.trailLag, options,
                         {tools.painter, tools.screen, spare_});
            tools.screen.copyLight(trail.buffer(), emission_,
                                   {.gain = trail.gain() * layer.trailFade * gain});
            continue;
        }
        slot.reset();
        options.tinting.opacity = gain;
        if (gain > 0) tools.painter.paint(layer.list, emission_, spare_, options);
    }
}

void LightField::gatherCells(float cellSize, float bounce, ScreenPass& screen) {
    const Program& program = screen.use("field_cells.frag", {bounce > 0 ? "BOUNCE" : ""});
    program.set("emission", emission_.texture(), 0);
    program.set("occluders", occluders_.texture(), 1);
    program.set("direct", light().texture(), 2);
    program.set("cellSize", cellSize);
    program.set("bounce", bounce);
    // An occluder's alpha is what it takes in one cell of quality 1.
    program.set("thickness",
                static_cast<float>(fieldCells(occluders_.size(), 1).x) / static_cast<float>(cells().x));
    setBlend(Blend::Opaque);
    screen.run(cells_, cells_.whole());
}

const Program& LightField::useField(const decltype(ProgramSource::defines)& defines,
                                    ScreenPass& screen) const {
    const Program& program = screen.use("field_show.frag", defines);
    program.set("field", light().texture(), 0);
    program.set("occluders", occluders_.texture(), 1);
    program.set("fieldUvScale", glm::vec2(cells()) / glm::vec2(light().size()));
    setBlend(Blend::Add);
    return program;
}

void LightField::illuminate(const Lighting& lighting, Target& mask, const Tools& tools) {
    const Sprite& map = lighting.normalMap;
    const bool relief = map.art != nullptr && lighting.relief > 0;
    if (relief && !std::exchange(directionFound_, true)) cascades_.findDirection(cells_, tools.screen);
    const Texture& normals = tools.batcher.textures().textureFor(map.art);

    const Program& program = useField({relief ? "RELIEF" : ""}, tools.screen);
    program.set("surrounding", *surrounding_.texture, 2);
    program.set("direction", cascades_.direction().texture(), 3);
    program.set("normals", normals, 4);
    normals.sampleLevel(std::nullopt);
    if (relief) {
        program.set("canvas", canvas_);
        program.set("mapCentre", map.position);
        program.set("mapAcross", map.across() / map.size.x);
        program.set("mapDown", perpendicular(map.axis) / map.size.y);
    }
    program.set("surroundingUvScale", surrounding_.uvPerPixel * glm::vec2(light().size()));
    program.set("spill", 2 * lighting.spill * surrounding_.gain);  // At a face's edge, half the blur is dark.
    program.set("relief", lighting.relief);
    program.set("gain", lighting.gain);
    tools.screen.run(mask, mask.whole());
}

void LightField::addHaze(float strength, ColorMode mode, Target& light, ScreenPass& screen) {
    constexpr float kThickest = 0.3f;
    useField({"HAZE", mode == ColorMode::Linear ? "LINEAR" : ""}, screen).set("haze", strength * kThickest);
    screen.run(light, light.whole());
}

}  // namespace arclight::gl
