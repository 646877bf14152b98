#include "app/document/lit_moment.hpp"

#include "app/document/edits/tree_edits.hpp"

namespace arclight {
namespace {

/// Each moment that is tried costs a frame's geometry, and the user is waiting.
constexpr Tick kEvenTries = 10;
constexpr std::size_t kMostStrikes = 6;

/// Particles and rings are at their best a little after they begin.
constexpr Tick kBurstTicks = 8;

std::vector<std::size_t> layersIn(const Scene& scene, const std::string& layer) {
    LayerIds ids{layer};
    if (layer.empty()) std::ranges::transform(scene.layers, std::back_inserter(ids), &Layer::id);
    return withContents(scene, ids);
}

std::vector<Tick> momentsToTry(Player& player, const std::string& layer, TickRange range) {
    const Scene& scene = player.graph().scene;
    const std::vector<std::size_t> layers = layersIn(scene, layer);
    std::vector<StrikeEvent> strikes;
    player.addStrikes(range, strikes, true);
    const auto foreign = [&](const StrikeEvent& strike) {
        return std::ranges::count(layers, strike.layer) == 0;
    };
    // A flare has no strikes of its own, but may shine with another layer's.
    if (!std::ranges::all_of(strikes, foreign)) std::erase_if(strikes, foreign);
    std::ranges::stable_partition(strikes,
                                  [&](const StrikeEvent& strike) { return strike.tick >= player.tick(); });
    strikes.resize(std::min(strikes.size(), kMostStrikes));

    std::vector<Tick> starts;
    std::ranges::transform(strikes, std::back_inserter(starts), &StrikeEvent::tick);
    if (const auto index = scene.indexOf(layer)) {
        const LayerNode& node = player.graph().tree.nodes[*index];
        starts.push_back(node.pace.realTick(node.origin));
    }
    std::vector<Tick> moments;
    for (const Tick start : starts) moments.insert(moments.end(), {start + 1, start + kBurstTicks});
    for (Tick i = 0; i < kEvenTries; ++i)
        moments.push_back(range.first + (range.last - range.first) * (2 * i + 1) / (2 * kEvenTries));
    std::erase_if(moments, [&](Tick tick) { return tick < range.first || tick > range.last; });
    return moments;
}

}  // namespace

double litness(Player& player, const std::string& layer) {
    const std::vector<std::size_t> layers = layersIn(player.graph().scene, layer);
    double sum = 0;
    for (const LayerFrame& frame : player.geometry().layers) {
        if (std::ranges::count(layers, frame.index) == 0 || !frame.seen) continue;
        for (const Swath& swath : frame.list.swaths()) {
            const std::span rows = frame.list.rows(swath);
            for (std::size_t i = 1; i < rows.size(); ++i)
                sum += frame.opacity * swath.opacity * rows[i].opacity *
                       glm::distance(rows[i - 1].to, rows[i].to);
        }
        for (const Stroke& stroke : frame.list.strokes())
            sum += frame.opacity * stroke.look.brightness * lengthOf(frame.list.points(stroke));
        for (const Sprite& sprite : frame.list.sprites())
            sum += frame.opacity * sprite.brightness * sprite.opacity * glm::length(sprite.size);
    }
    return sum;
}

double seekLitMoment(Player& player, const std::string& layer, TickRange range) {
    const Tick start = player.tick();
    const double atStart = litness(player, layer);
    std::pair best(start, atStart);
    for (const Tick tick : momentsToTry(player, layer, range)) {
        player.seek(tick);
        // A later one must be clearly better, so that the picture does not leap about for nothing.
        if (const double lit = litness(player, layer); lit > 1.3 * best.second) best = {tick, lit};
    }
    if (atStart >= best.second / 2) best = {start, atStart};
    player.seek(best.first);
    return best.second;
}

}  // namespace arclight
