#include "app/document/edits/value_edits.hpp"

#include <fmt/format.h>

namespace arclight {
namespace {

/// Visits the value that `path` names, as it is stored.
void withValue(const Animated& owner, const std::string& path,
               const std::function<void(const ParamInfo&, Value&)>& visit) {
    owner.forEachValue([&](const std::string& leaf, const ParamInfo& param, Value& value) {
        if (leaf == path) visit(param, value);
    });
}

std::size_t rowOf(const Layer& layer, std::string_view key) {
    const Schema& schema = layer.effect->schema;
    return static_cast<std::size_t>(std::ranges::find(schema, key, &ParamInfo::key) - schema.begin());
}

}  // namespace

Record keyedAt(const Schema& schema, Record record, const Animation& animation, Tick tick,
               const std::string& prefix) {
    const auto apply = [&](const std::string& path, const ParamInfo& param, Value& value) {
        if (const Track* track = findByPath(animation.tracks, path))
            value = limited(param, track->valueAt(tick));
    };
    if (!animation.tracks.empty()) forEachLeaf(schema, record, apply, prefix);
    return record;
}

Record paramsAt(const Layer& layer, Tick tick) {
    return keyedAt(layer.effect->schema, layer.params, layer, tick);
}

void setValue(const Animated& owner, const std::string& path, const Value& value, Tick tick) {
    Track* track = findByPath(owner.animation.tracks, path);
    withValue(owner, path, [&](const ParamInfo& param, Value& stored) {
        (track != nullptr ? keyMadeAt(*track, tick).value : stored) = limited(param, value);
    });
}

std::optional<std::size_t> keyAt(const Track& track, Tick tick) {
    // Of two on one tick, the later is the one that shows.
    const auto next =
        std::ranges::upper_bound(track.keys, tick, {}, [](const Key& key) { return tickAt(key.at); });
    if (next == track.keys.begin() || tickAt(std::prev(next)->at) != tick) return std::nullopt;
    return static_cast<std::size_t>(next - track.keys.begin()) - 1;
}

Key& keyMadeAt(Track& track, Tick tick) {
    if (const auto index = keyAt(track, tick)) return track.keys[*index];
    return *track.keys.insert(std::ranges::upper_bound(track.keys, secondsAt(tick), {}, &Key::at),
                              {.at = secondsAt(tick)});
}

Key* findKey(Animation& animation, const std::string& path, Tick tick) {
    Track* track = findByPath(animation.tracks, path);
    const auto index = track != nullptr ? keyAt(*track, tick) : std::nullopt;
    return index ? &track->keys[*index] : nullptr;
}

void toggleKey(const Animated& owner, const std::string& path, Tick tick) {
    std::vector<Track>& tracks = owner.animation.tracks;
    withValue(owner, path, [&](const ParamInfo& param, Value& stored) {
        Track* track = findByPath(tracks, path);
        if (track == nullptr) {
            if (param.animatable) tracks.push_back({path, {{.at = secondsAt(tick), .value = stored}}});
            return;
        }
        const Value value = limited(param, track->valueAt(tick));
        const auto index = keyAt(*track, tick);
        if (!index) {
            keyMadeAt(*track, tick).value = value;
        } else if (track->keys.size() > 1) {
            track->keys.erase(track->keys.begin() + static_cast<std::ptrdiff_t>(*index));
        } else {
            stored = value;  // The last key's value stays, so that nothing jumps.
            tracks.erase(tracks.begin() + (track - tracks.data()));
        }
    });
}

void addListItem(Layer& layer, std::string_view list, glm::vec2 canvas) {
    const ParamInfo& param = layer.effect->schema[rowOf(layer, list)];
    auto& items = std::get<List>(layer.params.values[rowOf(layer, list)]);
    if (static_cast<double>(items.size()) < param.limits.max)
        items.push_back(defaultRecord(param.item, canvas));
}

void removeListItem(Layer& layer, std::string_view list, std::size_t item) {
    auto& items = std::get<List>(layer.params.values[rowOf(layer, list)]);
    const auto prefixOf = [&](std::size_t index) { return fmt::format("{}.{}.", list, index); };
    layer.forEachList([&](auto& entries) {
        std::erase_if(entries, [&](const auto& entry) { return entry.path.starts_with(prefixOf(item)); });
        for (std::size_t later = item + 1; later < items.size(); ++later) {
            const std::string prefix = prefixOf(later);
            for (auto& entry : entries) {
                if (entry.path.starts_with(prefix)) entry.path.replace(0, prefix.size(), prefixOf(later - 1));
            }
        }
    });
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(item));
}

Layer nudged(Layer layer, float amount, Random random) {
    forEachLeaf(
        layer.effect->schema, layer.params,
        [&](const std::string& path, const ParamInfo& param, Value& value) {
            if (!param.animatable || isUnset(value) || findByPath(layer.tracks, path) != nullptr) return;
            // By a factor, so that what is switched off by a 0 stays off.
            const double factor = std::exp2(2 * amount * random.signedUnit());
            if (param.kind == Kind::Number && param.unit != "s")
                value = std::round(std::get<double>(value) * factor * 1e4) / 1e4;
            if (param.kind == Kind::Integer)
                value =
                    std::int64_t{std::llround(static_cast<double>(std::get<std::int64_t>(value)) * factor)};
            if (param.kind == Kind::Color) {
                const Color color =
                    std::get<Color>(value) +
                    Color{random.signedUnit(), random.signedUnit(), random.signedUnit()} * amount * 0.6f;
                value = color + (1 - std::max({color.r, color.g, color.b}));
            }
            value = limited(param, value);
        });
    return layer;
}

}  // namespace arclight
