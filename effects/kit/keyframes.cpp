#include "effects/kit/keyframes.hpp"

#include <algorithm>
#include <map>

#include <glm/common.hpp>

namespace arclight {
namespace {

Value blend(const Value& from, const Value& to, double t) {
    return std::visit(
        [&]<class T>(const T& a) -> Value {
            const T& b = std::get<T>(to);
            if constexpr (std::is_same_v<T, double>) {
                return std::lerp(a, b, t);
            } else if constexpr (std::is_same_v<T, std::int64_t>) {
                return std::int64_t{
                    std::llround(std::lerp(static_cast<double>(a), static_cast<double>(b), t))};
            } else if constexpr (std::is_same_v<T, glm::vec2> || std::is_same_v<T, glm::vec3>) {
                return a + (b - a) * static_cast<float>(t);
            } else {
                return a;
            }
        },
        from);
}

}  // namespace

Value Track::valueAt(Tick tick) const {
    // Keys act on the tick their time falls on, so that a render at a key's time shows its value.
    const auto tickOf = [](const Key& key) { return tickAt(key.time); };
    const auto next = std::ranges::upper_bound(keys, tick, {}, tickOf);
    if (next == keys.begin()) return next->value;
    const Key& previous = *std::prev(next);
    if (next == keys.end() || next->ease == Ease::Step) return previous.value;

    const double t = secondsAt(tick - tickOf(previous)) / secondsAt(tickOf(*next) - tickOf(previous));
    return blend(previous.value, next->value, next->ease == Ease::Smooth ? t * t * (3 - 2 * t) : t);
}

const Track* findTrack(const std::vector<Track>& tracks, std::string_view path) {
    const auto found = std::ranges::find(tracks, path, &Track::path);
    return found == tracks.end() ? nullptr : &*found;
}

Animator::Animator(const Schema& schema, Record record, const std::vector<Track>& tracks)
    : record_(std::move(record)) {
    if (tracks.empty()) return;
    std::map<std::string_view, const Track*> byPath;
    for (const Track& track : tracks) byPath[track.path] = &track;
    forEachLeaf(schema, record_, [&](const std::string& path, const ParamInfo&, Value& value) {
        const auto found = byPath.find(path);
        if (found == byPath.end()) return;
        bindings_.push_back({&value, *found->second});
        settledAt_ = std::max(settledAt_, tickAt(found->second->keys.back().time));
    });
}

const Record& Animator::at(Tick tick) {
    for (const Binding& binding : bindings_) *binding.value = binding.track.valueAt(tick);
    return record_;
}

}  // namespace arclight
