#include "effects/kit/lightning/pen.hpp"

#include <algorithm>

#include "effects/kit/lightning/shatter.hpp"
#include "gfx/tessellate/line_sprites.hpp"
#include "gfx/tessellate/ribbon.hpp"
#include "gfx/tessellate/toon.hpp"

namespace arclight {
namespace {

/// `spent` is the part of the strike's life that has passed.
void ageStrokes(const Look& look, float spent, std::size_t first, DrawList& out) {
    if (!look.widthOverLife.empty()) {
        const double widening = std::max(std::get<double>(sample(look.widthOverLife, spent)), 0.0);
        for (std::size_t i = first; i < out.strokes().size(); ++i) {
            out.editLook(i).thickness *= static_cast<float>(widening);
            for (StrokePoint& point : out.editPoints(out.strokes()[i]))
                point.width *= static_cast<float>(widening);
        }
    }
    if (look.colorOverLife.empty()) return;
    const Color tint = glm::clamp(std::get<Color>(sample(look.colorOverLife, spent)), 0.0f, 1.0f);
    for (std::size_t i = first; i < out.strokes().size(); ++i) {
        StrokeLook& own = out.editLook(i);
        own.color *= tint;
        if (own.coreColor) *own.coreColor *= tint;
    }
}

void tintFaintStrokes(Color faint, std::size_t first, DrawList& out) {
    for (std::size_t i = first; i < out.strokes().size(); ++i) {
        StrokeLook& own = out.editLook(i);
        const std::span points = out.points(out.strokes()[i]);
        const float part = 1 / (1 + 5 * own.brightness * points[points.size() / 2].brightness);
        own.color = glm::mix(own.color, faint, part);
        if (own.coreColor) own.coreColor = glm::mix(*own.coreColor, faint, part);
    }
}

/// Calls `visit(point, wave)` for each point, with smooth noise along its stroke that turns about once in
/// `size`.
template <class Visit>
void forEachWithWave(const Random& random, float size, std::size_t first, DrawList& out, Visit visit) {
    for (std::size_t i = first; i < out.strokes().size(); ++i) {
        RandomCurve curve(random.fork(i - first));
        const std::span points = out.editPoints(out.strokes()[i]);
        float distance = 0;
        for (std::size_t k = 0; k < points.size(); ++k) {
            if (k > 0) distance += glm::distance(points[k - 1].position, points[k].position);
            visit(points[k], curve.wave(distance / size));
        }
    }
}

/// The same places stay bright from stroke to stroke, as they are where the channel is widest.
void addBeads(const Look& look, const Flash& flash, std::size_t first, DrawList& out) {
    const float contrast = 1.3f * look.beading + 5 * look.cooling * flash.spent.value_or(0);
    if (contrast <= 0) return;
    forEachWithWave(flash.event.seed.fork("beads"), look.beadSize, first, out,
                    [&](StrokePoint& point, float knot) {
                        // Gaps go dark sooner than knots grow bright.
                        point.brightness *= knot > 0 ? 1 + 0.5f * contrast * knot : std::exp(contrast * knot);
                    });
}

/// A stretch that is burnt right out is this many times as wide.
constexpr float kBurnSwell = 1.6f;

void addBurn(const Look& look, const Flash& flash, std::size_t first, DrawList& out) {
    constexpr float kStretch = 90;
    forEachWithWave(flash.event.seed.fork("burn"), kStretch, first, out, [&](StrokePoint& point, float wave) {
        const float heat = look.burn * wave;
        point.width *= 1 + (heat > 0 ? kBurnSwell - 1 : 0.3f) * heat;
        point.brightness *= std::exp(1.2f * heat);
    });
}

/// Air takes more blue than red out of light that has come far.
void dimByHaze(float remoteness, std::size_t first, DrawList& out) {
    const Color left = glm::exp(Color(0, -0.2f, -0.45f) * remoteness * remoteness);
    for (std::size_t i = first; i < out.strokes().size(); ++i) {
        StrokeLook& own = out.editLook(i);
        own.color *= left;
        if (own.coreColor) *own.coreColor *= left;
    }
}

}  // namespace

LoadedPen::LoadedPen(const Look& look, Assets& assets)
    : kind_(look.stroke), middle_(assets.image(look.middleImage)), cap_(assets.image(look.capImage)) {
    if (!look.colorAlong.empty()) gradient_ = rampTexture(look.colorAlong);
    if (!look.widthAlong.empty()) widthAlong_ = std::make_shared<Ramp<float>>(look.widthAlong);
    for (const Curve* curve : {&look.widthAlong, &look.widthOverLife})
        widest_ *= curve->empty() ? 1 : std::max(static_cast<float>(greatestOf(*curve)), 1.0f);
}

void LoadedPen::widenAlong(std::size_t first, DrawList& out) const {
    for (const Stroke& stroke : out.strokes().subspan(first)) {
        const std::span points = out.editPoints(stroke);
        const float length = std::max(lengthOf(points), 1e-6f);
        float distance = 0;
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (i > 0) distance += glm::distance(points[i - 1].position, points[i].position);
            points[i].width *=
                widthAlong_->at(std::clamp(stroke.look.alongAt(distance / length), 0.0f, 1.0f));
        }
    }
}

void LoadedPen::finish(const Look& look, const Flash& flash, std::size_t first, DrawList& out) const {
    if (widthAlong_) widenAlong(first, out);
    if (flash.spent) ageStrokes(look, *flash.spent, first, out);
    if (look.faintColor) tintFaintStrokes(*look.faintColor, first, out);
    addBeads(look, flash, first, out);
    if (look.burn > 0) addBurn(look, flash, first, out);
    if (look.recession.remoteness > 0) dimByHaze(look.recession.remoteness, first, out);
    if (look.dissolve <= 0) return;

    // A steady strike has no life to spend, so there the value is how far it has broken up.
    const float held = flash.event.kind == EventKind::Steady ? look.dissolve : 0;
    const float progress = flash.spent ? 1 - (1 - *flash.spent) / look.dissolve : held;
    if (progress > 0)
        shatter(first, progress, look.thickness, flash.event.seed.fork("shards").fork(flash.event.part), out);
}

float LoadedPen::reach(const Look& look, float widening) const {
    StrokeLook widest = look.faded(1);
    widest.thickness *= widening * widest_ * std::lerp(1.0f, kBurnSwell, look.burn);
    // Any stroke's light is cast as a ribbon's.
    float reach = ribbonReach(widest, widest.thickness);
    if (look.softEdge > 0) reach = std::max(reach, ribbonReach(look.faded(1), widest.thickness));
    if (kind_ == StrokeKind::Sprites) reach = std::max(reach, lineSpriteReach(pen(look), widest.thickness));
    if (kind_ == StrokeKind::Toon) reach = std::max(reach, toonReach(widest, widest.thickness));
    return reach + (look.dissolve > 0 ? shardDrift(look.thickness) : 0);
}

void LoadedPen::addNeeds(const Look& look, DrawNeeds& out) const {
    out.art.insert(out.art.end(), {middle_, cap_, gradient_});
    out.gradients |= gradient_ != nullptr;
    out.toon |= kind_ == StrokeKind::Toon;
    if (kind_ == StrokeKind::Sprites) out.lineGlow = std::max(out.lineGlow.value_or(0), look.glow);
}

}  // namespace arclight
