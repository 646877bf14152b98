#include "gfx/render/light_field.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "gfx/draw/plane_math.hpp"
#include "gfx/gl/blending.hpp"

namespace arclight {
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

float castGainOf(const LayerFrame& layer) {
    return kLightningGain * layer.castLight * layer.opacity;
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

LightField::LightField(glm::ivec2 cells, glm::ivec2 pixels, TargetPool& targets)
    : occluders_(targets.acquire({pixels, gl::Format::Rgba8})),
      cells_(targets.acquire({cells})),
      cascades_(cells, targets) {}

bool LightField::solve(const Frame& frame, const FieldSettings& settings, Toolkit& tools) {
    gatherSources(frame);
    if (!updateTrails(frame, tools)) return false;
    const Fingerprint wanted = fingerprintOf(frame, settings, tools);
    if (wanted == solved_) return true;
    solved_ = {};  // Stays so if a pass throws.
    canvas_ = frame.canvas;
    directionFound_ = false;
    surrounding_ = {};

    const Lease emission = drawEmission(frame, tools);
    if (emission->blank()) {
        cascades_.darken();
    } else {
        drawOccluders(frame, tools.batcher);
        const float cellSize = frame.canvas.x / static_cast<float>(cells().x);
        gatherCells(*emission, frame.canvas, cellSize, 0, tools.screen);
        cascades_.solve(*cells_, cellSize / settings.reach, tools);
        if (settings.bounce > 0 && !occluders_->blank()) {
            gatherCells(*emission, frame.canvas, cellSize, settings.bounce, tools.screen);
            cascades_.solve(*cells_, cellSize / settings.reach, tools);
        }
        surrounding_ = bloomOf({&light()}, BlurMix().addBloom(kSpillReach / cellSize, 1), tools);
    }
    solved_ = wanted;
    return true;
}

Fingerprint LightField::fingerprintOf(const Frame& frame, const FieldSettings& settings,
                                      Toolkit& tools) const {
    Fingerprint print;
    print.add(tools.shaderVersion, frame.canvas, settings.reach, settings.bounce);
    for (const Sprite& source : sources_) print.addSprite(source, tools.batcher.textures());
    for (std::size_t i = 0; i < frame.layers.size(); ++i) {
        const LayerFrame& layer = frame.layers[i];
        for (const Sprite& occluder : layer.list.occluders) {
            print.add(layer.opacity);
            print.addSprite(occluder, tools.batcher.textures());
        }
        if (castGainOf(layer) == 0) continue;
        if (!layer.list.strokes().empty()) print.add(castGainOf(layer));
        print.addStrokes(layer.list);
        if (const TextureData* gradient = layer.list.pen.gradient)
            print.addSprite({gradient}, tools.batcher.textures());
        if (const std::optional<Trail>& trail = trails_[i];
            layer.trail && trail && !trail->light().target->blank())
            print.add(layer.trail->revision, layer.trail->tick, layer.trail->shift, layer.trail->fade,
                      castGainOf(layer));
    }
    return print;
}

void LightField::drawOccluders(const Frame& frame, gl::Batcher& batcher) {
    mesh_.clear();
    for (const LayerFrame& layer : frame.layers)
        mesh_.addSprites(layer.list.occluders, Blend::Alpha, {.opacity = layer.opacity});
    occluders_->clear();
    batcher.draw(mesh_, *occluders_, {.canvas = frame.canvas, .blend = Blend::Alpha});
}

void LightField::gatherSources(const Frame& frame) {
    const float smallest = kSmallestSource * frame.canvas.x / static_cast<float>(cells().x);
    sources_.clear();
    for (const LayerFrame& layer : frame.layers) {
        for (const Source& source : layer.list.sources) {
            if (source.power * layer.opacity == 0) continue;
            const TextureData& shape = source.shape != nullptr ? *source.shape : softDisc();
            const glm::vec2 texels = shape.size();
            const float radius = std::max(source.radius, smallest);
            sources_.push_back({.art = &shape,
                                .position = source.position,
                                .size = texels / texels.x * 2.0f * radius,
                                .color = source.color,
                                .brightness = source.power * layer.opacity * 3 / (kPi * radius * radius)});
        }
    }
}

bool LightField::updateTrails(const Frame& frame, Toolkit& tools) {
    bool complete = true;
    trails_.resize(frame.layers.size());
    for (std::size_t i = 0; i < frame.layers.size(); ++i) {
        const LayerFrame& layer = frame.layers[i];
        std::optional<Trail>& slot = trails_[i];
        if (layer.castLight > 0 && layer.trail) {
            complete &= (slot ? *slot : slot.emplace())
                            .update(*layer.trail, layer.births, {cells(), gl::finestFormat()},
                                    {.canvas = frame.canvas, .asSource = true}, tools);
        } else {
            slot.reset();
        }
    }
    return complete;
}

Lease LightField::drawEmission(const Frame& frame, Toolkit& tools) {
    Lease emission = tools.targets.acquire({cells()});
    mesh_.clear();
    mesh_.addSprites(sources_, Blend::Add, {});
    tools.batcher.draw(mesh_, *emission, {.canvas = frame.canvas});
    for (std::size_t i = 0; i < frame.layers.size(); ++i) {
        const float gain = castGainOf(frame.layers[i]);
        if (gain == 0) continue;
        if (const std::optional<Trail>& trail = trails_[i]) trail->addTo(*emission, gain, tools.screen);
        tools.painter.paint(frame.layers[i].list, *emission,
                            {.canvas = frame.canvas, .tinting = {.opacity = gain}, .asSource = true});
    }
    return emission;
}

void LightField::gatherCells(const gl::Target& emission, glm::vec2 canvas, float cellSize, float bounce,
                             gl::ScreenPass& screen) {
    const gl::Program& program = screen.use("field_cells.frag", {bounce > 0 ? "BOUNCE" : ""});
    program.set("emission", emission.texture(), 0);
    program.set("occluders", occluders_->texture(), 1);
    program.set("direct", light().texture(), 2);
    program.set("cellSize", cellSize);
    program.set("bounce", bounce);
    // An occluder's alpha is what it takes in one cell of quality 1, in a picture of the canvas's own size.
    program.set("thickness",
                glm::vec2(fieldCells(occluders_->size(), 1).x, fieldCells(glm::round(canvas), 1).x) /
                    static_cast<float>(cells().x));
    gl::setBlend(Blend::Opaque);
    screen.run(*cells_, cells_->whole());
}

const gl::Program& LightField::useField(const decltype(gl::ProgramSource::defines)& defines,
                                        gl::ScreenPass& screen) const {
    const gl::Program& program = screen.use("field_show.frag", defines);
    program.set("field", light().texture(), 0);
    program.set("occluders", occluders_->texture(), 1);
    program.set("fieldUvScale", glm::vec2(cells()) / glm::vec2(light().size()));
    gl::setBlend(Blend::Add);
    return program;
}

void LightField::illuminate(const Lighting& lighting, gl::Target& mask, Toolkit& tools) {
    if (light().blank()) return;
    const Sprite& map = lighting.normalMap;
    const bool relief = map.art != nullptr && lighting.relief > 0;
    if (relief && !std::exchange(directionFound_, true)) cascades_.findDirection(*cells_, tools);
    const gl::Texture& normals = tools.batcher.textures().textureFor(map.art);

    const gl::Program& program = useField({relief ? "RELIEF" : ""}, tools.screen);
    program.set("surrounding", surrounding_.blurred->texture(), 2);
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
    program.set("spill",
                2 * lighting.spill * surrounding_.gain.x);  // At a face's edge, half the blur is dark.
    program.set("relief", lighting.relief);
    program.set("gain", lighting.gain);
    tools.screen.run(mask, mask.whole());
}

void LightField::addHaze(float strength, ColorMode mode, gl::Target& light, gl::ScreenPass& screen) {
    if (cascades_.light().blank()) return;
    constexpr float kThickest = 0.3f;
    useField({"HAZE", mode == ColorMode::Linear ? "LINEAR" : ""}, screen).set("haze", strength * kThickest);
    screen.run(light, light.whole());
}

}  // namespace arclight
