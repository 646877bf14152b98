#include "app/document/edits/key_edits.hpp"

#include <map>

#include "app/document/edits/tree_edits.hpp"

namespace arclight {
namespace {

Tick withinTime(Tick tick) {
    return std::clamp<Tick>(tick, 0, tickAt(limits::kSeconds));
}

// Keys are added and removed a track at a time, as each one alone would shift all that follow it.

/// The ticks of those keys that exist, for each track.
std::map<ValueRef, std::set<Tick>> ticksByTrack(Scene& scene, const KeySet& keys) {
    std::map<ValueRef, std::set<Tick>> ticks;
    for (const KeyRef& key : keys) {
        if (findKey(scene, key) != nullptr) ticks[key.value].insert(key.tick);
    }
    return ticks;
}

template <class Ticks>
void eraseKeysAt(Curve& keys, const Ticks& ticks) {
    std::erase_if(keys, [&](const Key& key) { return ticks.contains(tickAt(key.at)); });
}

using KeysByTrack = std::map<ValueRef, std::map<Tick, Key>>;

/// Adds the keys to tracks that exist, in place of any on the same ticks. Returns references to them.
KeySet putKeys(Scene& scene, const KeysByTrack& added) {
    KeySet refs;
    for (const auto& [value, keys] : added) {
        Curve& curve = findTrack(scene, value)->keys;
        eraseKeysAt(curve, keys);
        for (const auto& [tick, key] : keys) {
            curve.emplace_back(key).at = secondsAt(tick);
            refs.insert({value, tick});
        }
        std::ranges::inplace_merge(curve, curve.end() - std::ssize(keys), {}, &Key::at);
    }
    return refs;
}

}  // namespace

Key* findKey(Scene& scene, const KeyRef& key) {
    Animation* animation = animationOf(scene, key.value.layer);
    return animation != nullptr ? findKey(*animation, key.value.path, key.tick) : nullptr;
}

Range spanOf(const KeySet& keys, const ClockOf& clockOf) {
    Range span{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    for (const KeyRef& key : keys) {
        const double time = clockOf(key.value.layer).realOf(key.tick);
        span = {std::min(span.min, time), std::max(span.max, time)};
    }
    return span;
}

KeySet retimeKeys(Scene& scene, const KeySet& keys, Range span, const ClockOf& clockOf) {
    if (keys.empty()) return {};
    const Range old = spanOf(keys, clockOf);
    const double stretch = old.max > old.min ? (span.max - span.min) / (old.max - old.min) : 0;

    // All leave before any lands, or one would replace another that has still to move.
    const CopiedKeys lifted = copyKeys(scene, keys, clockOf);
    for (const auto& [value, ticks] : ticksByTrack(scene, keys))
        eraseKeysAt(findTrack(scene, value)->keys, ticks);
    KeysByTrack moved;
    for (const auto& [value, delay, key] : lifted)
        moved[value][withinTime(clockOf(value.layer).keyAt(span.min + delay * stretch))] = key;
    return putKeys(scene, moved);
}

void easeKeys(Scene& scene, const KeySet& keys, const Key& model) {
    for (const KeyRef& ref : keys) {
        Key* key = findKey(scene, ref);
        if (key == nullptr) continue;
        Curve& curve = findTrack(scene, ref.value)->keys;
        for (Key* each : {key, key == curve.data() && curve.size() > 1 ? &curve[1] : key}) {
            each->ease = model.ease;
            each->handles = model.handles;
        }
    }
}

void removeKeys(Scene& scene, const KeySet& keys) {
    for (auto& [value, ticks] : ticksByTrack(scene, keys)) {
        // The last goes by itself, as it may take its track with it.
        const Tick last = *ticks.rbegin();
        ticks.erase(last);
        eraseKeysAt(findTrack(scene, value)->keys, ticks);
        if (const auto owner = ownerOf(scene, value.layer)) toggleKey(*owner, value.path, last);
    }
}

CopiedKeys copyKeys(Scene& scene, const KeySet& keys, const ClockOf& clockOf) {
    CopiedKeys copied;
    const double first = spanOf(keys, clockOf).min;
    for (const KeyRef& ref : keys) {
        if (const Key* key = findKey(scene, ref))
            copied.push_back({ref.value, clockOf(ref.value.layer).realOf(ref.tick) - first, *key});
    }
    return copied;
}

KeySet pasteKeys(Scene& scene, const CopiedKeys& copied, Tick at, const std::string& layer,
                 const ClockOf& clockOf) {
    const bool oneOwner = std::ranges::all_of(
        copied, [&](const CopiedKey& each) { return each.value.layer == copied.front().value.layer; });
    KeysByTrack pasted;
    for (auto [from, delay, key] : copied) {
        ValueRef value{layer, from.path};
        if (!oneOwner || !findValue(scene, value)) value = from;
        const std::optional<Property> target = findValue(scene, value);
        if (!target || !target->info.animatable || target->value.index() != key.value.index() ||
            isLocked(scene, value.layer))
            continue;
        if (findTrack(scene, value) == nullptr)
            animationOf(scene, value.layer)->tracks.push_back({value.path});
        const Tick tick = withinTime(clockOf(value.layer).keyAt(static_cast<double>(at) + delay));
        key.value = limited(target->info, key.value);
        pasted[value][tick] = key;
    }
    return putKeys(scene, pasted);
}

void slideLayer(Layer& layer, Tick by) {
    std::vector<double*> times{&layer.settings.start};
    if (layer.settings.end > 0) times.push_back(&layer.settings.end);
    for (Track& track : layer.tracks) {
        for (Key& key : track.keys) times.push_back(&key.at);
    }
    for (const double* time : times) by = withinTime(tickAt(*time) + by) - tickAt(*time);
    if (by == 0) return;
    for (double* time : times) *time = secondsAt(tickAt(*time) + by);
}

void stretchLayer(Layer& layer, double factor) {
    layer.settings.timeScale =
        std::clamp(toDigits(layer.settings.timeScale / factor), 1 / limits::kTimeScale, limits::kTimeScale);
}

void followTimeScale(Scene& scene, double old) {
    // Enough digits that a long drag does not drift by a tick.
    constexpr int kDigits = 6;
    if (scene.settings.timeScale == old) return;
    std::vector times{&scene.settings.duration, &scene.settings.poster, &scene.exporting.time};
    for (Deliverable& output : scene.outputs) times.push_back(&output.settings.time);
    for (double* seconds : times)
        *seconds = std::min(toDigits(*seconds * old / scene.settings.timeScale, kDigits), limits::kSeconds);
    scene.settings.duration = std::max(scene.settings.duration, 0.001);
}

}  // namespace arclight
