#include "gfx/draw/draw_list.hpp"

#include <algorithm>
#include <cassert>

#include <fmt/core.h>

#include "gfx/draw/error.hpp"
#include "gfx/draw/transform.hpp"

namespace arclight {
namespace {

Sprite moved(Sprite sprite, const Transform& transform, float opacity) {
    const glm::vec2 along = transform.ofOffset(sprite.axis);
    const float stretch = glm::length(along);
    sprite.position = transform.of(sprite.position);
    sprite.skew = glm::dot(transform.ofOffset(sprite.down()), along) / transform.determinant();
    sprite.axis = along / stretch;
    sprite.size *= glm::vec2(stretch, transform.determinant() / stretch);
    sprite.opacity *= opacity;
    return sprite;
}

}  // namespace

void DrawList::clear(std::size_t segmentBudget) {
    pen = {};
    lighting.reset();
    sources.clear();
    occluders.clear();
    passes_.clear();
    sprites_.clear();
    strokes_.clear();
    points_.clear();
    strike_ = id_ = 0;
    segmentsMade_ = 0;
    segmentBudget_ = segmentBudget;
}

void DrawList::add(RenderPass renderPass, Blend blend, const Sprite& sprite) {
    if (passes_.empty() || passes_.back().renderPass != renderPass || passes_.back().blend != blend) {
        passes_.push_back({.renderPass = renderPass, .blend = blend, .first = sprites_.size()});
    }
    ++passes_.back().count;
    sprites_.push_back(sprite);
}

std::span<StrokePoint> DrawList::addStroke(const StrokeLook& look, std::size_t pointCount) {
    assert(pointCount >= 2);
    segmentsMade_ += pointCount - 1;
    if (segmentsMade_ > segmentBudget_) {
        throw InputError(
            fmt::format("the scene passes the limit of {} million segments a tick, drawn or not; raise "
                        "spacing or interval, or draw "
                        "fewer or shorter bolts",
                        limits::kSegmentsPerTick / 1'000'000));
    }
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

void DrawList::weighStrokes(std::size_t first, float weight) {
    for (Stroke& stroke : std::span(strokes_).subspan(first)) stroke.look.brightness *= weight;
}

void DrawList::moveStrokes(std::size_t first, const Transform& transform, float widening) {
    for (Stroke& stroke : std::span(strokes_).subspan(first)) {
        stroke.look.thickness *= widening;
        for (StrokePoint& point : points_.items().subspan(stroke.first, stroke.count))
            point = {transform.of(point.position), point.width * widening, point.brightness};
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
    for (const Source& source : other.sources) {
        sources.push_back({source.shape, transform.of(source.position), source.radius * scale, source.color,
                           source.power * scale * opacity});
    }
    for (const Sprite& occluder : other.occluders) occluders.push_back(moved(occluder, transform, opacity));
    for (const SpritePass& pass : other.passes_) {
        if (pass.count == 0) add(pass.renderPass);
        // What a mask lights is faded already.
        const float weight = pass.renderPass == RenderPass::Illumination ? 1 : opacity;
        for (const Sprite& sprite : other.sprites(pass))
            add(pass.renderPass, pass.blend, moved(sprite, transform, weight));
    }

    const std::size_t first = strokes_.size();
    for (const Stroke& stroke : other.strokes_) {
        std::ranges::copy(other.points(stroke), addStroke(stroke.look, stroke.count).begin());
        strokes_.back().strike += stroke.strike + 1;
        strokes_.back().id = stroke.id;
    }
    strike_ += other.strike_ + 1;
    moveStrokes(first, transform, scale);
    weighStrokes(first, opacity);
}

}  // namespace arclight
