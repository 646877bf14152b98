#include "effects/player/cost_survey.hpp"

#include <fmt/format.h>

#include "gfx/tessellate/coverage.hpp"

namespace arclight {

double LayerCost::work() const {
    // Measured roughly, with the crowd benchmark.
    constexpr double kSprite = 0.7;
    constexpr double kLayer = 12;
    constexpr double kPasses = 60;
    return segments + kSprite * sprites +
           showing * (kLayer + (shader || filters || apart || lightField ? kPasses : 0));
}

std::string LayerCost::summary() const {
    std::string text;
    const auto add = [&](bool applies, const std::string& part) {
        if (applies) text += (text.empty() ? "" : ", ") + part;
    };
    const auto counted = [](double mean, const char* noun) {
        return fmt::format("{:.0f} {}{}", std::ceil(mean), noun, mean > 1 ? "s" : "");
    };
    add(segments > 0, counted(segments, "segment"));
    add(sprites > 0, counted(sprites, "sprite"));
    add(fill >= 0.005, fmt::format("covers {:.0f}% of the canvas", 100 * fill));
    add(shader, "a shader");
    add(filters, "filters, which keep its instances from being drawn together");
    add(apart, "a picture of its own, which keeps its instances from being drawn together");
    add(lightField, "a light field");
    return text.empty() ? "nothing" : text;
}

std::string LayerCost::gapsSummary() const {
    std::string text;
    for (const auto& [applies, part] :
         {std::pair(gaps.shader, "its shader"),
          {gaps.filters, "its filters"},
          {gaps.mask, "its mask, which is more than shapes and pictures"},
          {gaps.isolation, "its isolation, so each layer in it fades by itself"},
          {gaps.sky, "its sky"},
          {gaps.lighting, "all but the ambient light on its pictures"},
          {gaps.blend, "its picture, as a mesh cannot blend in that mode"}}) {
        if (applies) text += (text.empty() ? "" : "; ") + std::string(part);
    }
    return text;
}

CostSurvey::CostSurvey(const Player& model)
    : player_(model, 0),
      length_(std::max<Tick>(tickAt(scene().settings.duration), 1)),
      moments_(std::min<Tick>(length_, 60)),
      sums_(scene().layers.size()) {
    // A brief layer may fall between the moments that are played, so what the scene itself tells is taken
    // first.
    for (std::size_t i = 0; i < sums_.size(); ++i) {
        const Layer& layer = scene().layers[i];
        if (!player_.graph().tree.nodes[i].enabled) continue;
        sums_[i].gaps = {.shader = layer.values.shader != nullptr,
                         .filters = std::ranges::any_of(layer.filters, &Filter::enabled)};
    }
}

bool CostSurvey::step() {
    if (played_ == moments_) return false;
    player_.seek(played_++ * length_ / moments_);
    const FrameDraft& frame = player_.frame();
    for (std::size_t place = 0; place < frame.layers.size(); ++place) {
        const LayerFrame& layer = frame.layers[place];
        LayerCost& sum = sums_[layer.index];
        // A trail buffer draws each strike once.
        births_.clear();
        if (layer.trail) frame.sources[place]->emitBornAt(layer.trail->tick, births_);
        for (const DrawList* list : {&layer.list, &std::as_const(births_)}) {
            for (const Stroke& stroke : list->strokes())
                sum.segments += static_cast<double>(stroke.count - 1);
            sum.sprites += static_cast<double>(list->sprites().size());
            for (const Swath& swath : list->swaths()) sum.segments += static_cast<double>(swath.count - 1);
            sum.fill += areaCoveredBy(*list, frame.canvas) / (double{frame.canvas.x} * frame.canvas.y);
        }
        sum.showing += glows(layer.list) || layer.trail || layer.apart() ? 1 : 0;
        sum.shader |= !layer.list.shaders().empty();
        sum.filters |= !layer.filters.empty();
        sum.apart |= layer.mask || layer.isolated;
        sum.lightField |= layer.list.lighting.has_value();
        sum.gaps.add(layer);
    }
    return true;
}

LayerCost CostSurvey::costOf(std::size_t layer) const {
    LayerCost mean = sums_[layer];
    for (double* sum : {&mean.segments, &mean.sprites, &mean.fill, &mean.showing})
        *sum /= static_cast<double>(std::max<Tick>(played_, 1));
    return mean;
}

double CostSurvey::shareOf(std::size_t layer) const {
    double total = 0;
    for (const LayerCost& sum : sums_) total += sum.work();
    return total > 0 ? sums_[layer].work() / total : 0;
}

}  // namespace arclight
