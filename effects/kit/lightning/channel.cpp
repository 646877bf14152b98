#include "effects/kit/lightning/channel.hpp"

#include <array>

#include "effects/kit/scratch.hpp"
#include "gfx/draw/plane_math.hpp"

namespace arclight {
namespace {

/// The walk is drawn back to the chord over the last twentieth of it.
constexpr float kHomingRate = 20;

/// Kinks at several scales, each as steep as the last, as in real lightning. Zero at both ends.
class Meander {
public:
    explicit Meander(const Random& random) {
        for (std::size_t i = 0; i < octaves_.size(); ++i) octaves_[i] = RandomCurve(random.fork(i));
        end_ = unpinnedAt(1);
        start_ = unpinnedAt(0);
    }

    float at(float fraction) { return (unpinnedAt(fraction) - start_ - (end_ - start_) * fraction) / 2; }

private:
    float unpinnedAt(float fraction) {
        constexpr float kRatio = 2.3f;
        float offset = 0;
        float cells = kRatio;
        for (RandomCurve& octave : octaves_) {
            offset += octave.zigzag(fraction * cells) / cells;
            cells *= kRatio;
        }
        return offset;
    }

    std::array<RandomCurve, 4> octaves_;
    float start_;
    float end_;
};

/// A channel's corners while it is being made, a plain array for each step so that the steps vectorise.
struct Corners {
    std::vector<float> gaps;       ///< Before each corner, and before the end.
    std::vector<float> fractions;  ///< Along the chord.
    std::vector<float> pulls;      ///< From -1 to 1.
    std::vector<float> kept;       ///< The part of the last corner's offset that each one keeps.
    std::vector<float> offsets;    ///< What each one adds to that.
    std::size_t count = 0;

    /// Normalised running sums of exponential gaps are distributed as sorted uniforms, with no sort.
    /// Returns what normalises them. The pulls are drawn while the sum waits on its last addition.
    float scatter(std::size_t corners, Random random, Random pulling) {
        count = corners;
        if (gaps.size() <= count) {
            for (std::vector<float>* values : {&gaps, &fractions, &pulls, &kept, &offsets})
                values->resize(count + 1);
        }
        random.fillExponential({gaps.data(), count + 1});
        double total = 0;
        for (std::size_t i = 0; i <= count; ++i) {
            fractions[i] = static_cast<float>(total += gaps[i]);
            pulls[i] = pulling.signedUnit();
        }
        return static_cast<float>(1 / total);
    }

    /// Returns the new normaliser.
    float makeRegular(float zigzag) {
        float total = 0;
        for (std::size_t i = 0; i <= count; ++i) {
            gaps[i] = std::lerp(gaps[i], 1.0f, zigzag);
            fractions[i] = total += gaps[i];
            pulls[i] =
                std::lerp(pulls[i], (i % 2 == 0 ? 1.0f : -1.0f) * (0.5f + 0.5f * std::abs(pulls[i])), zigzag);
        }
        return 1 / total;
    }

    /// Each corner moves part of the way from the last one's offset to its own pull.
    void weigh(float normaliser, float roughness, float sway, float leastHoming) {
#pragma omp simd
        for (std::size_t i = 0; i < count; ++i) {
            fractions[i] *= normaliser;
            // Unclamped, this overshoots and the offsets grow without bound.
            const float share = std::min(1.0f, roughness * normaliser * gaps[i]);
            const float homing = std::min(1.0f, leastHoming + kHomingRate * (1 - fractions[i]));
            kept[i] = (1 - share) * homing;
            offsets[i] = share * homing * sway * pulls[i];
        }
    }

    /// The offset that the walk must start from to end on the same one.
    [[nodiscard]] float closingOffset() const {
        double added = 0;
        double left = 1;
        for (std::size_t i = 0; i < count; ++i) {
            added = offsets[i] + added * kept[i];
            left *= kept[i];
        }
        return static_cast<float>(added / std::max(1 - left, 1e-3));
    }
};

/// The first point after the start that has come `fraction` of the way, or else the last.
std::size_t indexPast(std::span<const StrokePoint> points, const Chord& chord, float fraction) {
    const glm::vec2 span = chord.to - chord.from;
    const auto past =
        std::ranges::find_if(points.begin() + 1, points.end() - 1, [&](const StrokePoint& point) {
            return glm::dot(point.position - chord.from, span) >= fraction * glm::dot(span, span);
        });
    return static_cast<std::size_t>(past - points.begin());
}

}  // namespace

Params<ChannelShape> channelParams() noexcept {
    using S = ChannelShape;
    return group(
        "Shape",
        number("sway", &S::sway, "How far the channel is pulled sideways")
            .main()
            .unit("px")
            .range(0, 4096)
            .slider(0, 300),
        number("jaggedness", &S::jaggedness, "How quickly it follows that pull; higher is rougher")
            .unit("/px")
            .range(0, 1)
            .slider(0.001, 0.2)
            .logarithmic(),
        number("spacing", &S::spacing, "Mean distance between its corners")
            .unit("px")
            .range(0.25, 1024)
            .slider(1, 40),
        number("meander", &S::meander, "Large kinks, in proportion to its length").range(0, 2).slider(0, 1),
        number("zigzag", &S::zigzag, "Evens out its corners and makes them take turns, as in a cartoon")
            .range(0, 1),
        number("crackle", &S::crackle, "Uneven width and brightness along it").range(0, 1));
}

Pose Pose::after(double shapes, std::int64_t period) {
    const auto passed = static_cast<std::int64_t>(std::floor(shapes));
    const auto wrapped = [&](std::int64_t n) { return period > 0 ? n % period : n; };
    return {wrapped(passed), wrapped(passed + 1), static_cast<float>(shapes - std::floor(shapes))};
}

Pose Pose::cycling(double seconds, double rate, const Loop& loop, float lead) {
    const double fitted = loop.fit(rate);
    return after(std::abs(seconds * fitted) + lead, std::llround(std::abs(fitted) * secondsAt(loop.length)));
}

float strayOf(const ChannelShape& shape, float length) {
    // The meander's octaves sum to under 0.75, and two poses that are mixed to the root of 2 times one.
    return std::numbers::sqrt2_v<float> * (shape.sway + 0.75f * shape.meander * length);
}

std::span<StrokePoint> addChannel(const Chord& chord, const ChannelShape& shape, const StrokeLook& look,
                                  Random random, DrawList& out, const Pose& pose) {
    const glm::vec2 span = chord.to - chord.from;
    const float length = glm::length(span);
    const glm::vec2 normal = perpendicular(directionOf(span));
    const auto count = static_cast<std::size_t>(std::ceil(length / shape.spacing));
    const std::span<StrokePoint> points = out.addStroke(look, count + 2);

    // Weighting two shapes by a cosine and a sine keeps the mix as jagged as either.
    const bool morphing = pose.blend > 0;
    const glm::vec2 weights = morphing ? heading(pose.blend * kPi / 2) : glm::vec2(1, 0);
    const auto streamOf = [&](std::int64_t n) { return n == 0 ? random : random.fork("pose").fork(n); };

    const Scratch<Corners> scratch;
    Corners& corners = *scratch;
    float normaliser = corners.scatter(count, random.fork("gaps"), streamOf(pose.current));
    if (morphing) {
        Random next = streamOf(pose.next);
        for (float& pull : std::span(corners.pulls).first(count))
            pull = weights.x * pull + weights.y * next.signedUnit();
    }
    if (shape.zigzag > 0) normaliser = corners.makeRegular(shape.zigzag);
    corners.weigh(normaliser, length * shape.jaggedness, shape.sway, shape.periodic ? 1 : 0);

    const StrokePoint start{chord.from, look.thickness};
    float offset = shape.periodic ? corners.closingOffset() : 0;
    for (std::size_t i = 0; i < count; ++i) {
        offset = corners.offsets[i] + offset * corners.kept[i];
        points[i + 1] = {start.position + span * corners.fractions[i] + normal * offset, start.width};
    }
    for (const auto& [shown, weight] : {std::pair(pose.current, weights.x), {pose.next, weights.y}}) {
        if (shape.meander <= 0 || weight == 0) continue;
        Meander meander(streamOf(shown).fork("meander"));
        for (std::size_t i = 0; i < count; ++i)
            points[i + 1].position +=
                normal * (weight * shape.meander * length * meander.at(corners.fractions[i]));
    }
    if (shape.crackle > 0) {
        RandomCurve unevenness(random.fork("crackle"));
        for (std::size_t i = 0; i < count; ++i) {
            const float swell = shape.crackle * unevenness.wave(corners.fractions[i] * length / 23);
            points[i + 1].width *= 1 + 0.45f * swell;
            points[i + 1].brightness += 0.4f * swell;
        }
    }
    points.front() = start;
    points.back() = {chord.to, look.thickness};
    if (shape.periodic && count > 0) {
        // Both ends lie on the leg from its last corner to the first of the next tile.
        StrokePoint last = points[count];
        last.position -= span;
        points.front() =
            between(last, points[1], corners.gaps[count] / (corners.gaps[count] + corners.gaps[0]));
        points.back() = points.front();
        points.back().position += span;
    }
    return points;
}

StrokePoint pointAt(std::span<const StrokePoint> points, const Chord& chord, float fraction) {
    const glm::vec2 span = chord.to - chord.from;
    const auto along = [&](const StrokePoint& point) { return glm::dot(point.position - chord.from, span); };
    const std::size_t next = indexPast(points, chord, fraction);
    const float step = along(points[next]) - along(points[next - 1]);
    const float left = fraction * glm::dot(span, span) - along(points[next - 1]);
    return between(points[next - 1], points[next], step > 0 ? std::clamp(left / step, 0.0f, 1.0f) : 0);
}

std::span<StrokePoint> trimChannel(std::span<StrokePoint> points, const Chord& chord, float start, float end,
                                   DrawList& out) {
    if (start <= 0 && end >= 1) return points;
    std::size_t count = 0;
    if (std::max(start, 0.0f) < std::min(end, 1.0f)) {
        const std::array ends{pointAt(points, chord, start), pointAt(points, chord, end)};
        const std::size_t first = indexPast(points, chord, start) - 1;
        count = indexPast(points, chord, end) + 1 - first;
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
