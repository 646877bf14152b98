#include "effects/kit/lightning/channel.hpp"

#include <array>
#include <bit>

#include "effects/kit/lightning/channel_kinds.hpp"
#include "effects/kit/scratch.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

constexpr float kCrackleSwell = 0.45f;

/// Adds kinks at several scales, each as steep as the last, as in real lightning. They are zero at both ends,
/// and blend the channel's two poses. Scales that are far below `finest` are left out.
void addMeander(const ChannelPlan& plan, std::span<const float> fractions, std::span<StrokePoint> corners,
                float finest) {
    constexpr int kOctaves = 4;
    constexpr float kRatio = 2.3f;
    constexpr std::size_t kMostKnots = 29;
    const glm::vec2 weights = plan.pose.weights();
    const Random current = plan.streamOf(plan.pose.current).fork("meander");
    const Random next = weights.y != 0 ? plan.streamOf(plan.pose.next).fork("meander") : Random();
    glm::vec2 aside = perpendicular(plan.chord.to - plan.chord.from) * (plan.shape.meander / 2);
    float cells = 1;
    std::array<float, kMostKnots> knots{};
    for (int octave = 0; octave < kOctaves; ++octave) {
        cells *= kRatio;
        aside /= kRatio;
        if (16 * glm::length(aside) < finest) return;

        const auto addKnots = [&](const Random& pose, float weight) {
            const RandomKnots values(pose.fork(octave));
            for (int i = 0; i < static_cast<int>(cells) + 2; ++i)
                knots[static_cast<std::size_t>(i)] += weight * values[i];
        };
        knots.fill(0);
        addKnots(current, weights.x);
        if (weights.y != 0) addKnots(next, weights.y);
        const auto offsetAt = [&](float fraction) {
            const float place = fraction * cells;
            const auto cell = static_cast<int>(place);
            const float* knot = knots.data() + cell;
            return knot[0] + (knot[1] - knot[0]) * (place - static_cast<float>(cell));
        };
        const float start = knots.front();
        const float rise = offsetAt(1) - start;
        for (std::size_t i = 0; i < corners.size(); ++i)
            corners[i].position += aside * (offsetAt(fractions[i]) - start - rise * fractions[i]);
    }
}

void addCrackle(const ChannelPlan& plan, std::span<const float> fractions, std::span<StrokePoint> corners) {
    const float length = glm::length(plan.chord.to - plan.chord.from);
    const float crackle = plan.shape.crackle;
    RandomCurve unevenness(plan.random.fork("crackle"));
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const float swell = crackle * unevenness.wave(fractions[i] * length / 23);
        corners[i].width *= 1 + kCrackleSwell * swell;
        corners[i].brightness += 0.4f * swell;
    }
}

/// Keeps every second corner of the newest stroke, or every fourth and so on, if its legs are too short to be
/// seen.
std::span<StrokePoint> withoutUnseenCorners(std::span<StrokePoint> points, std::span<float> fractions,
                                            DrawList& out) {
    const auto legs = static_cast<float>(points.size() - 1);
    const float leg = glm::distance(points.front().position, points.back().position) / legs;
    if (out.finestForPen() <= 2 * leg) return points;
    const std::size_t stride =
        std::bit_floor(static_cast<std::size_t>(std::min(out.finestForPen() / leg, legs)));

    const float whole = lengthOf(points);
    std::size_t count = 1;
    for (std::size_t i = stride; i + 1 < points.size(); i += stride, ++count) {
        points[count] = points[i];
        fractions[count - 1] = fractions[i - 1];
    }
    points[count++] = points.back();
    out.shortenLastStroke(count);
    // A line gives light for its length, so one that has been straightened must be brighter.
    if (const float left = lengthOf(points.first(count)); left > 0)
        out.weighStrokes(out.strokes().size() - 1, whole / left);
    return points.first(count);
}

/// A place on a channel: on the leg that ends at the point `next`, and `part` of the way along that.
struct ChannelPlace {
    std::size_t next = 1;
    float part = 0;
};

/// A classic channel's way is measured along its chord. A natural one may double back on that, so its points
/// are counted instead.
ChannelPlace placeOn(const ChannelStroke& channel, float fraction) {
    const auto& [points, chord, kind] = channel;
    if (kind == ChannelKind::Natural) {
        const float legs = std::clamp(fraction, 0.0f, 1.0f) * static_cast<float>(points.size() - 1);
        const std::size_t passed = std::min(static_cast<std::size_t>(legs), points.size() - 2);
        return {passed + 1, legs - static_cast<float>(passed)};
    }
    const glm::vec2 span = chord.to - chord.from;
    const auto along = [&](const StrokePoint& point) { return glm::dot(point.position - chord.from, span); };
    const float wanted = fraction * glm::dot(span, span);
    const auto next = std::ranges::find_if(points.begin() + 1, points.end() - 1,
                                           [&](const StrokePoint& point) { return along(point) >= wanted; });
    const float step = along(*next) - along(*std::prev(next));
    return {static_cast<std::size_t>(next - points.begin()),
            step > 0 ? std::clamp((wanted - along(*std::prev(next))) / step, 0.0f, 1.0f) : 0};
}

}  // namespace

Pose Pose::after(double shapes, std::int64_t period) {
    const auto passed = static_cast<std::int64_t>(std::floor(shapes));
    const auto wrapped = [&](std::int64_t n) { return period > 0 ? n % period : n; };
    return {wrapped(passed), wrapped(passed + 1), static_cast<float>(shapes - std::floor(shapes))};
}

Pose Pose::cycling(double seconds, double rate, const Loop& loop, float lead) {
    const double fitted = loop.fit(rate);
    return after(std::abs(seconds * fitted) + lead, std::llround(std::abs(fitted) * secondsAt(loop.length)));
}

glm::vec2 Pose::weights() const {
    return blend > 0 ? heading(blend * kPi / 2) : glm::vec2(1, 0);
}

float strayOf(const ChannelShape& shape, float length) {
    // Two poses that are mixed reach the root of 2 times as far as one. The meander's octaves sum to under
    // 0.75.
    constexpr float kMixed = std::numbers::sqrt2_v<float>;
    const float own =
        shape.kind == ChannelKind::Natural ? naturalStrayOf(shape, length) : kMixed * shape.sway;
    return own + kMixed * 0.75f * shape.meander * length;
}

float swellOf(const ChannelShape& shape) {
    return (1 + kCrackleSwell * shape.crackle) * (shape.kind == ChannelKind::Natural ? kWidestKnot : 1);
}

ChannelStroke addChannel(const Chord& chord, const ChannelShape& shape, const StrokeLook& look, Random random,
                         DrawList& out, const Pose& pose) {
    const ChannelPlan plan{chord, shape, look, random, pose};
    const Scratch<std::vector<float>> fractions;
    auto [points, seam] = shape.kind == ChannelKind::Natural ? addNaturalCorners(plan, *fractions, out)
                                                             : addClassicCorners(plan, *fractions, out);
    points.front() = {chord.from, look.thickness};
    points.back() = {chord.to, look.thickness};
    if (!shape.periodic) points = withoutUnseenCorners(points, *fractions, out);
    const std::span corners = points.subspan(1, points.size() - 2);
    if (shape.meander > 0 && !corners.empty()) addMeander(plan, *fractions, corners, out.finestForPen());
    if (shape.crackle > 0) addCrackle(plan, *fractions, corners);

    if (shape.periodic && !corners.empty()) {
        const glm::vec2 span = chord.to - chord.from;
        StrokePoint last = corners.back();
        last.position -= span;
        points.back() = points.front() = between(last, corners.front(), seam);
        points.back().position += span;
    }
    return {points, chord, shape.kind};
}

StrokePoint ChannelStroke::pointAt(float fraction) const {
    const auto [next, part] = placeOn(*this, fraction);
    return between(points[next - 1], points[next], part);
}

std::span<StrokePoint> ChannelStroke::trim(float start, float end, DrawList& out) const {
    if (start <= 0 && end >= 1) return points;
    std::size_t count = 0;
    if (std::max(start, 0.0f) < std::min(end, 1.0f)) {
        const std::array ends{pointAt(start), pointAt(end)};
        const std::size_t first = placeOn(*this, start).next - 1;
        count = placeOn(*this, end).next + 1 - first;
        std::shift_left(points.begin(), points.end(), static_cast<std::ptrdiff_t>(first));
        points[0] = ends[0];
        points[count - 1] = ends[1];
    }
    StrokeLook& look = out.editLook(out.strokes().size() - 1);
    look = look.part(std::max(start, 0.0f), std::min(end, 1.0f));
    out.shortenLastStroke(count);
    return points.first(count);
}

}  // namespace arclight
