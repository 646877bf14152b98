#include "effects/player/player.hpp"

#include <fmt/format.h>

#include "effects/kit/scratch.hpp"
#include "effects/player/events/markers.hpp"
#include "effects/player/scene_warnings.hpp"
#include "gfx/base/sort.hpp"

namespace arclight {

Player::Player(const Scene& scene, const Playback& playback, Preparing preparing)
    : preparing_(preparing),
      assets_(nullptr),
      scene_{Resolver(std::make_shared<SceneGraph>(Scene{}), playback, 0)} {
    setScene(scene, playback);
}

Player::Player(const Player& model, std::uint32_t variant)
    : preparing_(model.preparing_),
      variant_(variant),
      assets_(model.assets_),
      scene_{.resolver = Resolver(model.graph().shared_from_this(), model.playback(), variant),
             .own = model.scene_.own.clone()} {
    for (const Preparation& effect : model.scene_.effects) scene_.effects.push_back(effect.clone());
    frames_.follow(std::vector<LayerChange>(scene_.effects.size()));
}

void Player::restart(const Player& model, std::uint32_t variant) {
    variant_ = variant;
    seconds_ = 0;
    scene_.resolver = model.scene_.resolver;
    scene_.resolver.setVariant(variant);
    scene_.input = {};
    scene_.placements = model.scene_.placements;
    for (std::size_t i = 0; i < scene_.effects.size(); ++i) scene_.effects[i].assign(model.scene_.effects[i]);
    scene_.past.changeFrom(kAlways);
    frames_.invalidateTrails();
}

void Player::copyFrom(const Player& original) {
    variant_ = original.variant_;
    seconds_ = original.seconds_;
    scene_.resolver = original.scene_.resolver;
    scene_.input = original.scene_.input;
    scene_.placements = original.scene_.placements;
    for (std::size_t i = 0; i < scene_.effects.size(); ++i)
        scene_.effects[i].assign(original.scene_.effects[i]);
    scene_.past.changeFrom(kAlways);
    frames_.copyFrom(original.frames_);
}

Preparation Player::prepare(std::size_t layer, Preparation* before) {
    return scene_.node(layer).enabled ? Preparation(scene_.resolver, layer, assets_, preparing_, before)
                                      : Preparation();
}

void Player::setScene(const Scene& scene, const Playback& playback) {
    Resolver resolver(std::make_shared<SceneGraph>(scene), playback, variant_);
    resolver.inheritState(scene_.resolver);
    const bool afresh = std::exchange(filesForgotten_, false) || scene.folder != graph().scene.folder ||
                        scene.files != graph().scene.files || scene.host.value != graph().scene.host.value;
    const std::vector<LayerChange> changes =
        afresh ? std::vector<LayerChange>(scene.layers.size()) : changesBetween(scene_.resolver, resolver);
    if (afresh) assets_ = scene.assets();
    scene_.own = Preparation(scene, assets_);
    scene_.resolver = std::move(resolver);

    // The old effects live until the new ones are made, which keeps the images they share decoded.
    auto oldEffects = std::exchange(scene_.effects, {});
    scene_.effects.resize(changes.size());
    frames_.follow(changes);
    for (const bool slow : {false, true}) {
        // Only the editor goes on with a faulty scene, so anyone else is spared the slow work.
        const bool refused = slow && preparing_ == Preparing::AtOnce && !faults().empty();
        for (std::size_t i = 0; i < changes.size(); ++i) {
            if (scene.layers[i].effect->info.slow != slow) continue;
            const auto& [before, preparesAgain, redraws] = changes[i];
            Preparation* old = before ? &oldEffects[*before] : nullptr;
            if (!preparesAgain && old != nullptr && !old->skipped) {
                scene_.effects[i] = std::move(*old);
            } else if (refused) {
                scene_.effects[i].skipped = true;
            } else {
                scene_.effects[i] = prepare(i, old);
            }
        }
    }
    scene_.past.changeFrom(kAlways);
    refuseRunawayTriggers();
}

void Player::refuseRunawayTriggers() {
    for (Preparation& effect : scene_.effects) effect.refusal.reset();
    std::vector<std::shared_ptr<const LayerFault>> refusals(scene_.effects.size());
    for (std::size_t i = 0; i < scene_.effects.size(); ++i) {
        const LayerNode& node = scene_.node(i);
        if (!node.root || !node.enabled) continue;
        try {
            if (finder_.estimatePlays(i) <= limits::kPlays) continue;
            throw InputError(
                fmt::format("\"{}\" would pass the limit of {} plays at once; strike less often, or give it "
                            "an earlier end",
                            scene_.layer(*node.root).id, limits::kPlays));
        } catch (const InputError& error) {
            refusals[i] = std::make_shared<LayerFault>(
                LayerFault{.layer = node.root, .path = "on", .cause = error.what()});
        }
    }
    for (std::size_t i = 0; i < scene_.effects.size(); ++i) scene_.effects[i].refusal = refusals[i];
}

Value Player::valueOf(const Property& property) {
    WorkBudget work;
    return scene_.resolver.read(property, {scene_.stepped(now()), kOnlyPlay, work});
}

bool Player::busy() const {
    return std::ranges::any_of(scene_.effects, &Preparation::busy);
}

bool Player::collect() {
    bool any = false;
    for (std::size_t i = 0; i < scene_.effects.size(); ++i) {
        if (!scene_.effects[i].collect()) continue;
        frames_.invalidateTrails(i);
        scene_.past.changeFrom(kAlways);
        any = true;
    }
    if (any) refuseRunawayTriggers();
    for (const Preparation& prepared : scene_.effects)
        any |= prepared.effect() != nullptr && prepared.effect()->collect();
    return any;
}

bool Player::awaiting() const {
    return std::ranges::any_of(scene_.effects, [](const Preparation& prepared) {
        return prepared.effect() != nullptr && prepared.effect()->awaiting();
    });
}

void Player::advance(double seconds) {
    if (seconds > 0) seconds_ += std::min(seconds, kLongestStep);
}

void Player::seek(Tick tick, float fraction) {
    seconds_ = secondsAt(tick, std::min(fraction, 1 - 2 * static_cast<float>(kTickSlack)));
}

void Player::addStrikes(TickRange range, std::vector<StrikeEvent>& out, bool plays) {
    const std::size_t first = out.size();
    WorkBudget work;
    scene_.resolver.fixedUntil = tick();
    for (std::size_t layer = 0; layer < scene_.effects.size() && range.first <= range.last; ++layer)
        finder_.addStrikes(layer, range, work, out);
    for (std::size_t layer = 0; plays && layer < scene_.effects.size() && range.first <= range.last; ++layer)
        finder_.addPlays(layer, range, work, out);
    sortBy(std::span(out).subspan(first), &StrikeEvent::tick);
}

void Player::addCues(TickRange range, std::vector<StrikeEvent>& out) {
    if (range.first > range.last) return;
    const std::size_t first = out.size();
    addStrikes(range, out, true);
    WorkBudget work;
    addMarkers(scene_, finder_, range, work, out);
    sortBy(std::span(out).subspan(first), &StrikeEvent::tick);
}

bool Player::hasMarkers(TickRange range) {
    const Scratch<std::vector<StrikeEvent>> found;
    (*found).clear();
    WorkBudget work;
    addMarkers(scene_, finder_, range, work, *found);
    return !(*found).empty();
}

std::vector<LayerFault> Player::faults() const {
    std::vector<LayerFault> faults;
    if (const auto fault = scene_.own.fault()) faults.push_back(*fault);
    for (std::size_t i = 0; i < scene_.effects.size(); ++i) {
        if (auto fault = scene_.effects[i].fault()) {
            if (!scene_.effects[i].refusal) fault->layer = i;
            faults.push_back(*fault);
        }
    }
    return faults;
}

void requireDrawable(const Player& player) {
    if (const auto faults = player.faults(); !faults.empty()) throw InputError(faults.front().note().text());
}

std::vector<Note> Player::warnings() const {
    std::vector<Note> notes = warningsAbout(scene_);
    for (const std::string& warning : scene_.own.warnings()) notes.push_back({"filters", warning});
    for (std::size_t i = 0; i < scene_.effects.size(); ++i) {
        for (const std::string& warning : scene_.effects[i].warnings())
            notes.push_back({fmt::format("layers.{}", i), warning});
    }
    return notes;
}

}  // namespace arclight
