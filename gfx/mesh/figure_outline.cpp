#include "gfx/mesh/figure_outline.hpp"

#include <algorithm>
#include <array>

#include <glm/common.hpp>

#include "gfx/base/noise.hpp"
#include "gfx/base/plane_math.hpp"
#include "gfx/base/sort.hpp"

namespace arclight {
namespace {

/// How far a chord may stray from its curve, in pixels.
constexpr float kChordSlack = 0.15f;
/// A ramp along a figure is sampled about this often, in pixels.
constexpr float kRampStep = 4;

/// The steps in which to go `angle` round a circle of that radius in pixels.
std::size_t stepsRound(float radius, float angle) {
    return static_cast<std::size_t>(std::clamp(angle * std::sqrt(radius / (8 * kChordSlack)), 3.0f, 192.0f));
}

/// Positive if `b` lies clockwise from `a`.
float turnBetween(glm::vec2 a, glm::vec2 b) {
    return glm::dot(perpendicular(a), b);
}

constexpr glm::vec2 kUpwards(0, -1);

}  // namespace

void FigureOutline::trace(const Figure& figure, float pixel, float sharpest, float farthest,
                          bool rampedOutwards) {
    spokes_.clear();
    corners_.clear();
    const bool ramped = figure.rampRunsAlong > 0;
    const auto stepsFor = [&](float length, std::size_t least) {
        return ramped
                   ? std::max(static_cast<std::size_t>(std::min(length / (kRampStep * pixel), 128.0f)), least)
                   : least;
    };
    // A soft edge hides its corners.
    const float radius = (figure.radius + sharpest) / (pixel + figure.softness / 16);
    const std::size_t capSteps = stepsRound(sharpest / pixel, kPi) + (farthest > sharpest ? 3 : 0);
    switch (static_cast<Figure::Form>(figure.form)) {
        case Figure::kCircle:
            depth_ = figure.radius;
            return traceCircle(stepsFor(
                2 * kPi * figure.radius,
                std::max(stepsRound(radius, 2 * kPi), stepsRound(farthest / pixel / 8, 2 * kPi)) + 4));
        case Figure::kArc:
            return traceSpine(figure,
                              stepsFor(2 * figure.span * figure.radius, stepsRound(radius, 2 * figure.span)),
                              capSteps);
        case Figure::kLine: return traceSpine(figure, stepsFor(2 * figure.radius, 1), capSteps);
        case Figure::kBox:
        case Figure::kStar: break;
    }
    findCorners(figure);
    // Outside a corner the curves are round. Spokes go where each begins and, if it is large, part of the way
    // round.
    const std::array rounded{sharpest, sharpest * 0.7f, farthest, farthest * 0.7f};
    const std::size_t count = farthest > sharpest + 3 * pixel ? 4
                              : sharpest > 3 * pixel          ? 2
                              : figure.radius > 40 * pixel    ? 1
                                                              : 0;
    neighbours_ = figure.unevenness > 0 && count > 1 ? 4 : 0;
    // A ramp outwards runs in circles, which cross a star's edges.
    const float step = ramped           ? kRampStep * pixel
                       : rampedOutwards ? 2 * kRampStep * pixel
                                        : figure.radius / 2 + 40 * pixel;
    tracePolygon(std::span(rounded).first(count), step);
    if (!ramped) return;
    for (Spoke& spoke : spokes_)
        spoke.along = glm::fract(std::atan2(spoke.direction.x, -spoke.direction.y) / (2 * kPi));
    spokes_.back().along = 1;
}

void FigureOutline::traceCircle(std::size_t steps) {
    const glm::vec2 turn = heading(2 * kPi / static_cast<float>(steps));
    glm::vec2 direction = kUpwards;
    for (std::size_t i = 0; i < steps; ++i, direction = turnedBy(direction, turn))
        spokes_.push_back({{0, 0}, direction, static_cast<float>(i) / static_cast<float>(steps)});
    spokes_.push_back({{0, 0}, kUpwards, 1});
}

void FigureOutline::traceSpine(const Figure& figure, std::size_t steps, std::size_t capSteps) {
    depth_ = 0;
    const bool arc = static_cast<Figure::Form>(figure.form) == Figure::kArc;
    // It gives the spoke on the outside of an arc, or above a line, where the line's ramp starts.
    const auto spokeAt = [&](std::size_t step) -> Spoke {
        const float along = static_cast<float>(step) / static_cast<float>(steps);
        if (!arc) return {{(2 * along - 1) * figure.radius, 0}, kUpwards, along, -1};
        const glm::vec2 outwards = turnedBy(kUpwards, heading((2 * along - 1) * figure.span));
        return {outwards * figure.radius, outwards, along, 1};
    };
    const auto addCap = [&] {
        const Spoke start = spokes_.back();
        for (std::size_t i = 1; i < capSteps; ++i) {
            const glm::vec2 turn = heading(kPi * static_cast<float>(i) / static_cast<float>(capSteps));
            spokes_.push_back({start.origin, turnedBy(start.direction, turn), start.along,
                               turn.x > 0 ? start.side : -start.side});
        }
    };
    for (std::size_t i = 0; i <= steps; ++i) spokes_.push_back(spokeAt(i));
    addCap();
    for (std::size_t i = steps + 1; i-- > 0;) {
        const Spoke opposite = spokes_[i];
        spokes_.push_back({opposite.origin, -opposite.direction, opposite.along, -opposite.side});
    }
    addCap();
    spokes_.push_back(spokeAt(0));
}

void FigureOutline::measure(const Figure& figure) {
    corners_.clear();
    if (static_cast<Figure::Form>(figure.form) >= Figure::kBox) findCorners(figure);
}

FigureOutline::Place FigureOutline::locate(const Figure& figure, glm::vec2 point) const {
    const auto form = static_cast<Figure::Form>(figure.form);
    const float angle = figure.rampRunsAlong > 0 || form == Figure::kArc ? std::atan2(point.x, -point.y) : 0;
    const float turns = glm::fract(angle / (2 * kPi));
    const float radial = glm::length(point) - figure.radius;
    if (form == Figure::kCircle) return {radial, turns};
    if (form == Figure::kLine) {
        const float past = std::max(std::abs(point.x) - figure.radius, 0.0f);
        return {std::copysign(glm::length(glm::vec2(past, point.y)), point.y),
                0.5f + 0.5f * point.x / figure.radius};
    }
    if (form == Figure::kArc) {
        const float held = std::clamp(angle, -figure.span, figure.span);
        return {std::copysign(glm::distance(point, rotated(kUpwards * figure.radius, held)), radial),
                0.5f + 0.5f * held / std::max(figure.span, 1e-6f)};
    }
    // The centre sees every edge, so the point is inside if it is on the near side of the one that it faces.
    float nearest = std::numeric_limits<float>::max();
    bool inside = false;
    for (const Corner& corner : corners_) {
        const glm::vec2 offset = point - corner.point;
        const glm::vec2 gap =
            offset - corner.way * std::clamp(glm::dot(offset, corner.way), 0.0f, corner.length);
        nearest = std::min(nearest, glm::dot(gap, gap));
        inside = inside || (turnBetween(corner.way, offset) > 0 && turnBetween(corner.point, point) >= 0 &&
                            turnBetween(point, corner.point + corner.way * (corner.length * 1.001f)) >= 0);
    }
    return {inside ? -std::sqrt(nearest) : std::sqrt(nearest), turns};
}

void FigureOutline::findCorners(const Figure& figure) {
    if (static_cast<Figure::Form>(figure.form) == Figure::kBox) {
        // The middle of the top is a corner too, as a ramp along the box starts there.
        const glm::vec2 half = figure.radius * glm::vec2(1, std::max(figure.span, 1e-4f));
        for (const glm::vec2 sign : {glm::vec2(0, -1), {1, -1}, {1, 1}, {-1, 1}, {-1, -1}})
            corners_.push_back({half * sign});
    } else {
        const glm::vec2 turn = heading(kPi / figure.spikes);
        glm::vec2 direction = kUpwards;
        for (int i = 0; i < 2 * static_cast<int>(figure.spikes); ++i, direction = turnedBy(direction, turn)) {
            // Even corners are tips, and odd ones valleys.
            const float dip = figure.unevenness * cellHash({i, -99}, static_cast<std::uint32_t>(figure.seed));
            const float reach =
                i % 2 == 0 ? glm::mix(1.0f, figure.span, dip) : figure.span * (1 - 0.3f * dip);
            corners_.push_back({direction * (reach * figure.radius)});
        }
    }
    depth_ = figure.radius;
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        Corner& corner = corners_[i];
        const glm::vec2 edge = corners_[i + 1 < corners_.size() ? i + 1 : 0].point - corner.point;
        corner.length = glm::length(edge);
        corner.way = directionOf(edge);
        const float foot = std::clamp(-glm::dot(corner.point, corner.way), 0.0f, corner.length);
        depth_ = std::min(depth_, glm::length(corner.point + corner.way * foot));
    }
}

void FigureOutline::tracePolygon(std::span<const float> rounded, float longestStep) {
    for (std::size_t edge = 0; edge < corners_.size(); ++edge) {
        const Corner& corner = corners_[edge];
        const glm::vec2 start = corner.point;
        const glm::vec2 end = corners_[edge + 1 < corners_.size() ? edge + 1 : 0].point;
        const std::size_t first = spokes_.size();
        spokes_.push_back({.direction = directionOf(start), .edge = edge});
        const auto addThrough = [&](glm::vec2 point) {
            if (turnBetween(start, point) > 0 && turnBetween(point, end) > 0)
                spokes_.push_back({.direction = directionOf(point), .edge = edge});
        };
        for (const float distance : rounded) {
            addThrough(start - perpendicular(corner.way) * distance);
            addThrough(end - perpendicular(corner.way) * distance);
        }
        const int steps = static_cast<int>(std::min(corner.length / longestStep, 64.0f)) + 1;
        for (int i = 1; i < steps; ++i)
            addThrough(glm::mix(start, end, static_cast<float>(i) / static_cast<float>(steps)));
        // They all lie within a half turn, so this key rises with the angle.
        const glm::vec2 from = spokes_[first].direction;
        insertionSort(std::span(spokes_).subspan(first + 1), [&](const Spoke& spoke) {
            return glm::dot(spoke.direction - from, spoke.direction - from);
        });
    }
    spokes_.push_back(spokes_.front());
}

float FigureOutline::reachInPolygon(const Spoke& spoke, float distance) const {
    const glm::vec2 direction = spoke.direction;
    const std::size_t count = corners_.size();
    const bool outside = distance >= 0;
    float reach = outside ? 0 : std::numeric_limits<float>::max();
    const auto take = [&](float crossing) {
        reach = outside ? std::max(reach, crossing) : std::min(reach, crossing);
    };

    // The curve is made of lines beside the edges, and of circles round the corners.
    const auto crossEdge = [&](const Corner& corner) {
        const float slope = turnBetween(direction, corner.way);
        const float crossing = (turnBetween(corner.point, corner.way) + distance) / std::max(slope, 1e-6f);
        const float foot = glm::dot(direction * crossing - corner.point, corner.way);
        const float slack = 1e-3f * corner.length;
        if (crossing >= 0 && foot >= -slack && foot <= corner.length + slack) take(crossing);
    };
    crossEdge(corners_[spoke.edge]);
    crossEdge(corners_[(spoke.edge + count - 1) % count]);
    for (std::size_t i = 0, at = (spoke.edge + count - neighbours_) % count; i < 2 * neighbours_ + 2; ++i) {
        const glm::vec2 point = corners_[at].point;
        at = at + 1 < count ? at + 1 : 0;
        const float aside = turnBetween(direction, point);
        const float squared = distance * distance - aside * aside;
        if (squared >= 0 && glm::dot(point, direction) > 0)
            take(glm::dot(point, direction) + std::copysign(std::sqrt(squared), distance));
    }
    // An inner curve that the spoke misses has shrunk past it to the centre.
    return reach == std::numeric_limits<float>::max() ? 0 : std::max(reach, 0.0f);
}

}  // namespace arclight
