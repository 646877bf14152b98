#include "app/export/flash/flash_diagnosis.hpp"

#include <fmt/format.h>

namespace arclight {
namespace {

/// From the mildest to the harshest. Past the last, the layer might as well be turned off.
constexpr auto kFlashRemedies =
    std::to_array<std::pair<FlashCure::Way, double>>({{FlashCure::Way::Dim, 0.7},
                                                      {FlashCure::Way::Dim, 0.5},
                                                      {FlashCure::Way::Slow, 0.5},
                                                      {FlashCure::Way::Dim, 0.3},
                                                      {FlashCure::Way::Slow, 0.25},
                                                      {FlashCure::Way::Dim, 0.15},
                                                      {FlashCure::Way::Slow, 0.1},
                                                      {FlashCure::Way::Dim, 0.07},
                                                      {FlashCure::Way::Dim, 0.03}});

void dimLayer(Layer& layer, double factor) {
    const auto dim = [&](Curve& curve) {
        for (Key& key : curve) key.value = toDigits(std::get<double>(key.value) * factor);
    };
    layer.settings.opacity = static_cast<float>(toDigits(layer.settings.opacity * factor));
    if (Track* track = findByPath(layer.tracks, kOpacityTrack)) dim(track->keys);
    if (Binding* binding = findByPath(layer.bindings, kOpacityTrack)) dim(binding->curve);
    if (Wiggle* wiggle = findByPath(layer.wiggles, kOpacityTrack))
        wiggle->amount = toDigits(wiggle->amount * factor);
}

}  // namespace

std::string FlashCure::label() const {
    return fmt::format("{} to {:.0f}%", way == Way::Dim ? "Dim" : "Slow down", factor * 100);
}

void FlashCure::apply(Scene& scene) const {
    for (Layer& layer : scene.layers) {
        if (std::ranges::count(layers, layer.id) == 0) continue;
        if (way == Way::Dim) {
            dimLayer(layer, factor);
        } else {
            layer.settings.timeScale = std::max(layer.settings.timeScale * factor, 1 / limits::kTimeScale);
        }
    }
}

std::vector<Override> FlashCure::overridesFor(const Scene& scene) const {
    Scene cured = scene;
    apply(cured);
    std::vector<Override> changes;
    for (std::size_t i = 0; i < cured.layers.size(); ++i) {
        const Layer& layer = cured.layers[i];
        if (std::ranges::count(layers, layer.id) == 0) continue;
        if (way == Way::Dim && layer.animates(std::string(kOpacityTrack))) return {};
        changes.push_back(
            {fmt::format("layers.{}.{}", i, way == Way::Dim ? "opacity" : "time_scale"),
             fmt::to_string(way == Way::Dim ? widen(layer.settings.opacity) : layer.settings.timeScale)});
    }
    return changes;
}

FlashDiagnosis::FlashDiagnosis(Scene scene, std::span<const FlashFailure> failures)
    : scene_(withoutGuides(std::move(scene))),
      // The meter must see the second that leads up to a failure.
      failing_{std::ranges::min(failures, {}, &FlashFailure::from).from - tickAt(1),
               std::ranges::max(failures, {}, &FlashFailure::to).to} {
    const LayerTree tree(scene_);
    Layers drawn;
    for (const std::size_t layer : tree.drawOrder) {
        const LayerNode& node = tree.nodes[layer];
        if (node.enabled && node.seen && !scene_.layers[layer].effect->info.isGroup()) drawn.push_back(layer);
    }
    suspects_ = {drawn, {}};
}

FlashCure FlashDiagnosis::candidate() const {
    const auto [way, factor] = kFlashRemedies.at(triedCures_);
    return {way, factor, culprits_};
}

bool FlashDiagnosis::startTrial() {
    Scene trial = scene_;
    if (!suspects_.empty()) {
        // A hidden layer still triggers and masks, so the others play as they did.
        for (std::size_t i = 0; i < trial.layers.size(); ++i) {
            trial.layers[i].settings.visible &= trial.layers[i].effect->info.isGroup() ||
                                                std::ranges::count(innocent_, i) > 0 ||
                                                std::ranges::count(suspects_.back(), i) > 0;
        }
        scan_.start(trial, failing_);
        return true;
    }
    for (; !culprits_.empty() && !cure_ && triedCures_ < kFlashRemedies.size(); ++triedCures_) try {
            const FlashCure cure = candidate();
            cure.apply(trial = scene_);
            // Flashes that have only been put off until after the end must not pass.
            if (cure.way == FlashCure::Way::Slow && !trial.exporting.loop)
                trial.settings.duration /= cure.factor;
            scan_.start(trial);
            return true;
        } catch (const InputError&) {
            continue;  // With its groups, the layer would be slower than the limit.
        }
    return false;
}

void FlashDiagnosis::judgeTrial(bool passed) {
    if (suspects_.empty()) {
        if (passed) cure_ = candidate();
        ++triedCures_;
        return;
    }
    const Layers shown = std::move(suspects_.back());
    suspects_.pop_back();
    if (passed) {
        innocent_.insert(innocent_.end(), shown.begin(), shown.end());
    } else if (shown.size() > 1) {
        const auto middle = shown.begin() + std::ssize(shown) / 2;
        suspects_.emplace_back(middle, shown.end());
        suspects_.emplace_back(shown.begin(), middle);
    } else if (shown.size() == 1) {
        guilty_.push_back(shown.front());
    } else {
        suspects_.clear();  // It flashes with no layer at all.
    }
    if (!suspects_.empty()) return;
    for (const std::size_t layer : guilty_) culprits_.push_back(scene_.layers[layer].id);
}

bool FlashDiagnosis::step(Renderer& renderer) {
    if (!scanning_ && !startTrial()) return false;
    scanning_ = scan_.step(renderer) && scan_.failures().empty();
    if (!scanning_) judgeTrial(scan_.failures().empty());
    return true;
}

}  // namespace arclight
