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

TickRange spanOf(const KeySet& keys, const OriginOf& originOf) {
    TickRange span{kNever, kAlways};
    for (const KeyRef& key : keys) {
        const Tick tick = originOf(key.value.layer) + key.tick;
        span = {std::min(span.first, tick), std::max(span.last, tick)};
    }
    return span;
}

KeySet retimeKeys(Scene& scene, const KeySet& keys, TickRange span, const OriginOf& originOf) {
    if (keys.empty()) return {};
    const TickRange old = spanOf(keys, originOf);
    const double stretch = static_cast<double>(span.last - span.first) /
                           static_cast<double>(std::max<Tick>(old.last - old.first, 1));

    // All leave before any lands, or one would replace another that has still to move.
    const CopiedKeys lifted = copyKeys(scene, keys, originOf);
    for (const auto& [value, ticks] : ticksByTrack(scene, keys))
        eraseKeysAt(findTrack(scene, value)->keys, ticks);
    KeysByTrack moved;
    for (const auto& [from, key] : lifted) {
        const Tick tick = withinTime(span.first + std::llround(static_cast<double>(from.tick) * stretch) -
                                     originOf(from.value.layer));
        moved[from.value][tick] = key;
    }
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

CopiedKeys copyKeys(Scene& scene, const KeySet& keys, const OriginOf& originOf) {
    CopiedKeys copied;
    const Tick first = spanOf(keys, originOf).first;
    for (const KeyRef& ref : keys) {
        if (const Key* key = findKey(scene, ref))
            copied.push_back({{ref.value, originOf(ref.value.layer) + ref.tick - first}, *key});
    }
    return copied;
}

KeySet pasteKeys(Scene& scene, const CopiedKeys& copied, Tick at, const std::string& layer,
                 const OriginOf& originOf) {
    const bool oneOwner = std::ranges::all_of(
        copied, [&](const auto& each) { return each.first.value.layer == copied.front().first.value.layer; });
    KeysByTrack pasted;
    for (auto [from, key] : copied) {
        ValueRef value{layer, from.value.path};
        if (!oneOwner || !findValue(scene, value)) value = from.value;
        const std::optional<Property> target = findValue(scene, value);
        if (!target || !target->info.animatable || target->value.index() != key.value.index() ||
            isLocked(scene, value.layer))
            continue;
        if (findTrack(scene, value) == nullptr)
            animationOf(scene, value.layer)->tracks.push_back({value.path});
        const Tick tick = withinTime(at + from.tick - originOf(value.layer));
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

}  // namespace arclight
