#include "effects/modules/path/strands.hpp"

#include "gfx/base/plane_math.hpp"
#include "gfx/tessellate/coverage.hpp"

namespace arclight {
namespace {

/// The stretch over which a channel turns a corner, in canvas pixels.
constexpr float kCornering = 6;

/// Where a motion of `rate` cycles a second has got to.
Pose cycleOf(const Run& run, double rate, float lead = 0) {
    return Pose::cycling(run.seconds, rate, run.loop, lead);
}

/// The part of a guide that shows, in fractions of it. Travel may take it past either end.
struct Window {
    float start;
    float end;

    /// From 0 at its ends to 1 in its middle.
    [[nodiscard]] float fullness(float fraction) const {
        const float along = std::clamp((fraction - start) / (end - start), 0.0f, 1.0f);
        return 4 * along * (1 - along);
    }
};

Window windowOf(const Strands& p, const Run& run, float length) {
    const float shown = run.end - run.start;
    if (p.travel == 0 || (shown >= 1 && run.guide->closed())) return {run.start, run.end};
    const float lap = lapOf(run.guide->closed(), shown);
    const float moved =
        (run.laps ? Pose::after(*run.laps)
                  : cycleOf(run, p.travel / ((run.edge ? run.edge->lapLength : length) * lap)))
            .blend *
        lap;
    const float end = std::fmod(run.end + (p.travel > 0 ? moved : lap - moved), lap);
    return {end - shown, end};
}

/// How much of a strand shows at a point of its edge. Each strand winds round the figure, and is behind it
/// for a part of each turn.
float showingAt(const Strands& p, const FollowedEdge& edge, int strand, float fraction, glm::vec2 point) {
    constexpr float kTurnLength = 260;
    constexpr float kEasing = 0.08f;
    if (p.behind == 0) return 1;
    const float turns = std::max(std::round(edge.lapLength / kTurnLength), 1.0f);
    const float front =
        2 * std::abs(glm::fract(fraction * turns + 0.382f * static_cast<float>(strand)) - 0.5f);
    const float depth = std::clamp((p.behind * (1 + kEasing) - front) / kEasing, 0.0f, 1.0f);
    float showing = 1;
    for (const Sprite& picture : depth > 0 ? edge.figure : edge.figure.first(0))
        showing *= 1 - depth * coverageAt(picture, edge.toCanvas.of(point));
    return showing;
}

/// Adds the part of a strand that lies in the window. It is made straight, and then bent along the guide.
void addStrand(const Strands& p, const Run& run, int strand, const Window& window, DrawList& out) {
    const float length = run.length();
    const Chord straight{{0, 0}, {length, 0}};
    StrokeLook look = run.look;
    if (strand > 0) {
        look.brightness *= p.sideBrightness;
        look.thickness *= 0.7f;
    }
    if (window.end <= 0 || window.start >= 1) return;
    const Pose pose = cycleOf(run, p.trace.writhe, std::fmod(0.618f * static_cast<float>(strand), 1.0f));
    const ChannelStroke whole = addChannel(straight, p.shape, look, run.random.fork(strand), out, pose);
    const float taper = run.guide->closed() && window.end - window.start >= 1 ? 0 : p.trace.taper;
    for (StrokePoint& point : whole.trim(window.start, window.end, out)) {
        const float fraction = point.position.x / length;
        const float distance = run.edge ? fraction * run.guide->length() : point.position.x / run.scale;
        point.width *= 1 - taper * (1 - window.fullness(fraction));
        const Guide::Place place = run.guide->at(distance);
        point.position = run.origin + place.point * run.scale +
                         run.guide->normalAt(distance, kCornering / run.scale) * point.position.y;
        if (!run.edge) continue;
        const float brightness =
            run.edge->points[fraction < 1 ? place.leg : run.edge->points.size() - 1].brightness;
        point.brightness *= brightness * showingAt(p, *run.edge, strand, fraction, point.position);
    }
}

ChannelShape sparkShapeOf(const Strands& p) {
    return {.sway = p.sparkLength / 3, .jaggedness = 0.06f, .spacing = p.shape.spacing, .meander = 0.5f};
}

/// Each spark keeps to its own stretch of the strand at index `host`, and is born again and again there.
void addSparks(const Strands& p, const Run& run, std::size_t host, const Window& window, DrawList& out) {
    const float length = run.length();
    const float first = std::max(window.start, 0.0f);
    const float last = std::min(window.end, 1.0f);
    const float slots = p.sparks * length / 100;
    const ChannelShape shape = sparkShapeOf(p);
    for (int slot = 0; static_cast<float>(slot) < slots; ++slot) {
        Random random = run.random.fork("sparks").fork(slot);
        const Pose life = cycleOf(run, p.sparkRate, random.unit());
        random = random.fork(life.current);
        const float fraction = (static_cast<float>(slot) + random.unit()) / slots;
        if (fraction < first || fraction >= last) continue;

        const std::span strand = out.points(out.strokes()[host]);
        const StrokePoint root = strand[static_cast<std::size_t>((fraction - first) / (last - first) *
                                                                 static_cast<float>(strand.size() - 1))];
        // From an outline they fly outwards.
        const float outwards = run.edge && run.edge->mirrored ? 1 : -1;
        const float side = run.guide->closed() || random.unit() < 0.5f ? outwards : -outwards;
        const glm::vec2 normal = run.guide->normalAt(fraction * run.guide->length(), kCornering / run.scale);
        const glm::vec2 way = rotated(normal * side, random.signedUnit());
        StrokeLook look = run.look.part(fraction, fraction);
        look.brightness *= p.sideBrightness * (1 - life.blend);
        if (run.edge) look.brightness *= std::min(root.brightness, 1.0f);
        look.thickness = 0.6f * root.width;
        const float reach = p.sparkLength * (0.3f + 0.7f * random.unit());
        const std::span spark =
            addChannel({root.position, root.position + way * reach}, shape, look, random, out).points;
        for (std::size_t i = 0; i < spark.size(); ++i)
            spark[i].width *= 1 - static_cast<float>(i) / static_cast<float>(spark.size());
    }
}

}  // namespace

Params<Strands> strandParams() noexcept {
    using S = Strands;
    return params(
        part(&S::shape, channelParams({.initial = 18, .sliderEnd = 72})),
        part(&S::trace, traceParams("The part of its width that it loses towards both ends of what shows")),
        group("Shape", number("travel", &S::travel, "Speed at which the part that shows slides along")
                           .unit("px/s")
                           .range(-1e5, 1e5)
                           .slider(-2000, 2000)
                           .fixed()),
        group("Strands and sparks",
              integer("strands", &S::count, "How many bolts twine along the route")
                  .main()
                  .range(1, 64)
                  .slider(1, 8),
              number("side_brightness", &S::sideBrightness,
                     "Brightness of sparks and further strands, as a part of the first strand's")
                  .range(0, 1),
              number("sparks", &S::sparks, "Side sparks for each 100 px").range(0, 50).slider(0, 8),
              number("spark_length", &S::sparkLength, "Length of the longest side spark")
                  .unit("px")
                  .range(0, 2048)
                  .slider(5, 200)
                  .unless("sparks", 0.0),
              number("spark_rate", &S::sparkRate, "How often each side spark is born again")
                  .unit("/s")
                  .range(0, 60)
                  .slider(0, 30)
                  .fixed()
                  .unless("sparks", 0.0),
              number("behind", &S::behind,
                     "The part of each strand that passes behind the picture that it follows")
                  .range(0, 1)
                  .when("route", {"layer"})));
}

Bounds boundStrands(const Strands& strands, const Run& run) {
    const float sparks =
        strands.sparks > 0 ? strands.sparkLength + strayOf(sparkShapeOf(strands), strands.sparkLength) : 0;
    return run.guide->bounds()
        .through({{run.scale, 0}, {0, run.scale}, run.origin})
        .grown(strayOf(strands.shape, run.length()) + sparks);
}

void addStrands(const Strands& strands, const Run& run, DrawList& out) {
    const float length = run.length();
    if (length < 0.01f || run.end <= run.start) return;
    const Window window = windowOf(strands, run, length);
    // A window over a closed guide's seam is drawn in two pieces.
    for (const float lap : {0.0f, 1.0f}) {
        if (lap > 0 && !run.guide->closed()) return;
        const Window piece{window.start + lap, window.end + lap};
        const std::size_t host = out.strokes().size();
        for (int strand = 0; strand < strands.count; ++strand) addStrand(strands, run, strand, piece, out);
        if (out.strokes().size() > host) addSparks(strands, run, host, piece, out);
    }
}

}  // namespace arclight
