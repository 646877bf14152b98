#pragma once

#include "effects/kit/schema.hpp"
#include "gfx/draw/tick.hpp"

namespace arclight {

/// Shapes the way into a key.
enum class Ease { Step, Linear, Smooth };

struct Key {
    double time = 0;  ///< Scene seconds.
    Value value;
    Ease ease = Ease::Linear;
    UnknownKeys unknown;

    bool operator==(const Key&) const = default;
};

struct Track {
    std::string path;       ///< Such as "sway" or "lights.2.position".
    std::vector<Key> keys;  ///< At least one, in order of time.

    /// The first and last values hold beyond their keys.
    [[nodiscard]] Value valueAt(Tick tick) const;

    bool operator==(const Track&) const = default;
};

const Track* findTrack(const std::vector<Track>& tracks, std::string_view path);

/// A record with its tracks applied. Tracks that name none of its values are passed over.
class Animator {
public:
    Animator(const Schema& schema, Record record, const std::vector<Track>& tracks);
    Animator(const Animator&) = delete;
    Animator& operator=(const Animator&) = delete;

    /// Valid until the next call.
    const Record& at(Tick tick);

    /// Nothing changes from this tick on; 0 when there are no keyframes.
    [[nodiscard]] Tick settledAt() const { return settledAt_; }

private:
    struct Binding {
        Value* value;
        Track track;
    };

    Record record_;
    std::vector<Binding> bindings_;
    Tick settledAt_ = 0;
};

}  // namespace arclight
