#include "gfx/frame/draw_list.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

#include <fmt/format.h>

#include "gfx/base/error.hpp"
#include "gfx/base/transform.hpp"

namespace arclight {
namespace {

constexpr std::size_t kParticleCost = limits::kSegmentsPerTick / limits::kParticles;
/// It is so high that no one swath can be too long for a frame's stream of geometry.
constexpr std::size_t kSwathRowCost = 64;

Sprite moved(Sprite sprite, const Transform& transform, float opacity) {
    moveSprites({&sprite, 1}, transform, opacity, {&sprite, 1});
    return sprite;
}

/// `out` may be the same points.
void movePoints(std::span<const StrokePoint> points, const Transform map, float widening,
                std::span<StrokePoint> out) {
    // The low lanes make the position, and the high ones the width and the brightness.
    const Lanes perX = lanesOf(map.x, {widening, 1});
    const Lanes perY = lanesOf(map.y, {0, 0});
    const Lanes origin = lanesOf(map.origin, {0, 0});
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto old = std::bit_cast<Lanes>(points[i]);
        out[i] = std::bit_cast<StrokePoint>(perX * shuffled<0, 0, 2, 3>(old) +
                                            perY * shuffled<1, 1, 1, 1>(old) + origin);
    }
}

}  // namespace

float lengthOf(std::span<const StrokePoint> points) {
    float length = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        length += glm::distance(points[i - 1].position, points[i].position);
    return length;
}

float StrokeLook::depthAt(float alongStrike) const {
    const float place = std::clamp(alongStrike, 0.0f, 1.0f) * static_cast<float>(depths.size() - 1);
    const std::size_t step = std::min(static_cast<std::size_t>(place), depths.size() - 2);
    return std::lerp(depths[step], depths[step + 1], place - static_cast<float>(step));
}

void StrokeLook::scale(float factor) {
    thickness *= factor;
    outline *= factor;
    for (float& depth : depths) depth *= factor;
}

void refuseParticles() {
    throw InputError(fmt::format(
        "the scene passes the limit of {} particles at once; lower count, rate or life", limits::kParticles));
}

Color Pen::tintAt(float along) const {
    if (gradient == nullptr) return Color(1);
    return gradient->texelAt(
        {std::lround(std::clamp(along, 0.0f, 1.0f) * static_cast<float>(gradient->size().x - 1)), 0});
}

void DrawList::clear(std::size_t segmentBudget) {
    pen = {};
    finest = 0;
    lighting.reset();
    sky.reset();
    sources.clear();
    occluders.clear();
    commands_.clear();
    sprites_.clear();
    figures_.clear();
    shaders_.clear();
    kept_.clear();
    swaths_.clear();
    rows_.clear();
    strokes_.clear();
    points_.clear();
    strike_ = id_ = 0;
    segmentsMade_ = particles_ = 0;
    segmentBudget_ = segmentBudget;
}

void DrawList::keepOccluders() {
    std::vector<Sprite> kept = std::move(occluders);
    clear(segmentBudget_);
    occluders = std::move(kept);
}

void DrawList::add(Swath swath, std::span<const SwathRow> rows) {
    assert(rows.size() >= 2);
    spendOnSegments(rows.size() * kSwathRowCost);
    swath.first = rows_.size();
    swath.count = rows.size();
    swaths_.push_back(swath);
    std::ranges::copy(rows, rows_.extend(rows.size()).begin());
}

std::span<Sprite> DrawList::extendCommand(const DrawSprites& like, std::size_t count) {
    const auto kindOf = [](const DrawSprites& draw) {
        return std::tuple(draw.on, draw.blend, draw.figures, draw.particles, draw.padding, draw.shader);
    };
    auto* last = commands_.empty() ? nullptr : std::get_if<DrawSprites>(&commands_.back());
    if (last == nullptr || kindOf(*last) != kindOf(like)) {
        last = &std::get<DrawSprites>(commands_.emplace_back(like));
        last->first = sprites_.size();
        last->count = 0;
    }
    last->count += count;
    return sprites_.extend(count);
}

void DrawList::add(DrawOn on, Blend blend, const Sprite& sprite) {
    extendCommand({on, blend}, 1).front() = sprite;
}

void DrawList::add(DrawOn on, Blend blend, Sprite sprite, const Figure& figure) {
    sprite.figure = static_cast<std::uint32_t>(figures_.size());
    figures_.push_back(figure);
    extendCommand({.on = on, .blend = blend, .figures = true}, 1).front() = sprite;
}

void DrawList::add(DrawOn on, Blend blend, const Sprite& sprite, const ShaderCall& call) {
    extendCommand({.on = on, .blend = blend, .shader = shaders_.size()}, 1).front() = sprite;
    shaders_.push_back(call);
}

std::span<Sprite> DrawList::addParticles(DrawOn on, Blend blend, std::size_t count, float padding) {
    particles_ += count;
    segmentsMade_ += count * kParticleCost;
    if (segmentsMade_ > segmentBudget_) refuseParticles();
    return extendCommand({.on = on, .blend = blend, .particles = true, .padding = padding}, count);
}

void DrawList::dropSprites(std::size_t count) {
    sprites_.shrinkTo(sprites_.size() - count);
    auto& last = std::get<DrawSprites>(commands_.back());
    last.count -= count;
    if (last.count == 0) commands_.pop_back();
}

void DrawList::spendOnSegments(std::size_t count) {
    segmentsMade_ += count;
    if (count > 0 && segmentsMade_ > segmentBudget_) {
        throw InputError(
            fmt::format("the scene passes the limit of {} million segments a tick, drawn or not; raise "
                        "spacing or interval, or draw "
                        "fewer or shorter bolts",
                        limits::kSegmentsPerTick / 1'000'000));
    }
}

std::span<StrokePoint> DrawList::addStroke(const StrokeLook& look, std::size_t pointCount) {
    assert(pointCount >= 2);
    spendOnSegments(pointCount - 1);
    strokes_.push_back(
        {.look = look, .strike = strike_, .id = id_, .first = points_.size(), .count = pointCount});
    return points_.extend(pointCount);
}

void DrawList::shortenLastStroke(std::size_t pointCount) {
    Stroke& stroke = strokes_.back();
    assert(pointCount <= stroke.count);
    stroke.count = pointCount < 2 ? 0 : pointCount;
    points_.shrinkTo(stroke.first + stroke.count);
    if (stroke.count == 0) strokes_.pop_back();
}

void DrawList::dropStrokes(std::size_t first) {
    if (first < strokes_.size()) points_.shrinkTo(strokes_[first].first);
    strokes_.resize(first);
}

void DrawList::weighStrokes(std::size_t first, float weight) {
    for (Stroke& stroke : std::span(strokes_).subspan(first)) {
        stroke.look.brightness *= weight;
        stroke.look.weight *= weight;
    }
}

void DrawList::moveStrokes(std::size_t first, const Transform& transform, float widening) {
    for (Stroke& stroke : std::span(strokes_).subspan(first)) {
        stroke.look.scale(widening);
        movePoints(points(stroke), transform, widening, editPoints(stroke));
    }
}

void DrawList::copyStrokes(const DrawList& other, std::span<const Stroke> strokes) {
    pen = other.pen;
    for (const Stroke& stroke : strokes) {
        strike_ = stroke.strike;
        id_ = stroke.id;
        std::ranges::copy(other.points(stroke), addStroke(stroke.look, stroke.count).begin());
    }
}

void DrawList::append(const DrawList& other, const Transform& transform, float opacity) {
    const float scale = transform.scale();
    pen = other.pen;
    if (other.lighting) {
        Lighting& own = lighting.emplace(*other.lighting);
        own.field.reach *= scale;
        own.haze *= opacity;
        own.normalMap = moved(own.normalMap, transform, 1);
    }
    if (other.sky) {
        Sky& own = sky.emplace(*other.sky);
        own.view.toCanvas = transform * own.view.toCanvas;
        own.hiding *= opacity;
    }
    for (const Source& source : other.sources) {
        sources.push_back({source.shape, transform.of(source.position), source.radius * scale, source.color,
                           source.power * scale * opacity});
    }
    for (const Sprite& occluder : other.occluders) occluders.push_back(moved(occluder, transform, opacity));
    for (DrawCommand command : other.commands_) {
        auto* draw = std::get_if<DrawSprites>(&command);
        if (draw == nullptr) {
            commands_.push_back(command);
            continue;
        }
        if (draw->shader) *draw->shader += shaders_.size();
        // What a mask lights is faded already.
        const float weight = draw->on == DrawOn::Illumination ? 1 : opacity;
        const std::span room = extendCommand(*draw, draw->count);
        moveSprites(other.sprites(*draw), transform, weight, room);
        if (!draw->figures) continue;
        for (Sprite& sprite : room) sprite.figure += static_cast<std::uint32_t>(figures_.size());
    }
    figures_.insert(figures_.end(), other.figures_.begin(), other.figures_.end());
    shaders_.insert(shaders_.end(), other.shaders_.begin(), other.shaders_.end());
    kept_.insert(kept_.end(), other.kept_.begin(), other.kept_.end());
    segmentsMade_ += other.particles_ * kParticleCost;
    particles_ += other.particles_;

    for (const Swath& swath : other.swaths_) {
        add(swath, other.rows(swath));
        swaths_.back().opacity *= opacity;
        swaths_.back().softness *= scale;
        for (SwathRow& row : rows_.items().last(swath.count)) {
            row.from = transform.of(row.from);
            row.to = transform.of(row.to);
        }
    }

    spendOnSegments(other.points_.size() - other.strokes_.size());
    for (const Stroke& stroke : other.strokes_) {
        Stroke& own = strokes_.emplace_back(stroke);
        own.strike += strike_ + 1;
        own.first += points_.size();
        own.look.scale(scale);
        own.look.brightness *= opacity;
        own.look.weight *= opacity;
    }
    movePoints(other.points_.items(), transform, scale, points_.extend(other.points_.size()));
    strike_ += other.strike_ + 1;
}

}  // namespace arclight
