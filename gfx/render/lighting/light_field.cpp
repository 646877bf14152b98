#include "gfx/render/lighting/light_field.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "gfx/base/plane_math.hpp"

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
        cascades_.darken(tools.device);
    } else {
        drawOccluders(frame, tools);
        const float cellSize = frame.canvas.x / static_cast<float>(cells().x);
        gatherCells(*emission, frame.canvas, cellSize, 0, tools.device);
        cascades_.solve(*cells_, cellSize / settings.reach, tools);
        if (settings.bounce > 0 && !occluders_->blank()) {
            gatherCells(*emission, frame.canvas, cellSize, settings.bounce, tools.device);
            cascades_.solve(*cells_, cellSize / settings.reach, tools);
        }
        surrounding_ =
            Pyramid({&light()}, BlurMix().addBloom(kSpillReach / cellSize, 1), {}, tools).collapse();
    }
    solved_ = wanted;
    return true;
}

Fingerprint LightField::fingerprintOf(const Frame& frame, const FieldSettings& settings,
                                      Toolkit& tools) const {
    Fingerprint print;
    print.add(tools.device.programs.version(), frame.canvas, settings.reach, settings.bounce);
    for (const Sprite& source : sources_) print.addSprite(source, tools.device.textures);
    for (std::size_t i = 0; i < frame.layers.size(); ++i) {
        const LayerFrame& layer = frame.layers[i];
        for (const Sprite& occluder : layer.list.occluders) {
            print.add(layer.opacity);
            print.addSprite(occluder, tools.device.textures);
        }
        if (castGainOf(layer) == 0) continue;
        if (!layer.list.strokes().empty()) print.add(castGainOf(layer));
        print.addStrokes(layer.list);
        if (const TextureData* gradient = layer.list.pen.gradient)
            print.addSprite({gradient}, tools.device.textures);
        if (const std::optional<Trail>& trail = trails_[i];
            layer.trail && trail && !trail->light().target->blank())
            print.add(layer.trail->revision, layer.trail->tick, layer.trail->shift, layer.trail->fade,
                      castGainOf(layer));
    }
    return print;
}

void LightField::drawOccluders(const Frame& frame, Toolkit& tools) {
    tools.device.clear(*occluders_);
    for (const LayerFrame& layer : frame.layers)
        tools.batcher.draw(layer.list.occluders, *occluders_, {.canvas = frame.canvas, .blend = Blend::Alpha},
                           layer.opacity);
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
    tools.batcher.draw(sources_, *emission, {.canvas = frame.canvas});
    for (std::size_t i = 0; i < frame.layers.size(); ++i) {
        const float gain = castGainOf(frame.layers[i]);
        if (gain == 0) continue;
        if (const std::optional<Trail>& trail = trails_[i]) trail->addTo(*emission, gain, tools.device);
        tools.painter.paint(frame.layers[i].list, *emission,
                            {.canvas = frame.canvas, .tinting = {.opacity = gain}, .asSource = true});
    }
    return emission;
}

void LightField::gatherCells(const gl::Target& emission, glm::vec2 canvas, float cellSize, float bounce,
                             gl::Device& device) {
    // An occluder's alpha is what it takes in one cell of quality 1, in a picture of the canvas's own size.
    const glm::vec2 columns(fieldCells(occluders_->size(), 1).x, fieldCells(glm::round(canvas), 1).x);
    device.run({*cells_}, programs::FieldCells{.with = {.bounce = bounce > 0},
                                               .emission = {&emission.texture()},
                                               .occluders = {&occluders_->texture()},
                                               .direct = {&light().texture()},
                                               .cellSize = cellSize,
                                               .bounce = bounce,
                                               .thickness = columns / static_cast<float>(cells().x)});
}

programs::FieldShow LightField::showing() const {
    return {.field = {&light().texture()},
            .occluders = {&occluders_->texture()},
            .fieldUvScale = glm::vec2(cells()) / glm::vec2(light().size())};
}

void LightField::illuminate(const Lighting& lighting, gl::Target& mask, Toolkit& tools) {
    if (light().blank()) return;
    const Sprite& map = lighting.normalMap;
    const bool relief = map.art != nullptr && lighting.relief > 0;
    if (relief && !std::exchange(directionFound_, true)) cascades_.findDirection(*cells_, tools);

    programs::FieldShow show = showing();
    show.with.relief = relief;
    show.surrounding = {&surrounding_.blurred->texture()};
    show.direction = {&cascades_.direction().texture()};
    show.normals = {&tools.device.textures.textureFor(map.art)};
    if (relief) {
        show.canvas = canvas_;
        show.mapCentre = map.position;
        show.mapAcross = map.across() / map.size.x;
        show.mapDown = perpendicular(map.axis) / map.size.y;
    }
    show.surroundingUvScale = surrounding_.uvPerPixel * glm::vec2(light().size());
    show.spill = 2 * lighting.spill * surrounding_.gain.x;  // At a face's edge, half the blur is dark.
    show.relief = lighting.relief;
    show.gain = lighting.gain;
    tools.device.run({mask, Blend::Add}, show);
}

void LightField::addHaze(float strength, ColorMode mode, gl::Target& light, gl::Device& device) {
    if (cascades_.light().blank()) return;
    constexpr float kThickest = 0.3f;
    programs::FieldShow show = showing();
    show.with = {.haze = true, .linear = mode == ColorMode::Linear};
    show.haze = strength * kThickest;
    device.run({light, Blend::Add}, show);
}

}  // namespace arclight
