#pragma once

#include <set>

#include "app/document/edits/value_ref.hpp"

// Edits to many keys at once, for the dope sheet. Keys that do not exist are ignored.
namespace arclight {

/// Names one key, by its value and its tick.
struct KeyRef {
    ValueRef value;
    Tick tick = 0;  ///< Counted from the origin of the layer or scene that owns the key.

    auto operator<=>(const KeyRef&) const = default;
};

using KeySet = std::set<KeyRef>;

/// Gives the clock of a layer's keys. The id "" means the scene's own keys.
using ClockOf = std::function<KeyClock(const std::string& layer)>;

Key* findKey(Scene& scene, const KeyRef& key);

/// The range from the first key to the last, in real ticks. `keys` must not be empty.
Range spanOf(const KeySet& keys, const ClockOf& clockOf);

/// Moves and stretches the keys so that they cover `span`. A key replaces any key that it lands on. Returns
/// references to the moved keys.
KeySet retimeKeys(Scene& scene, const KeySet& keys, Range span, const ClockOf& clockOf);

/// Gives the keys the ease of `model`. An ease shapes the way into a key, so easing a track's first key also
/// eases its second.
void easeKeys(Scene& scene, const KeySet& keys, const Key& model);

/// A value that loses its last key stays at that key's value.
void removeKeys(Scene& scene, const KeySet& keys);

struct CopiedKey {
    ValueRef value;
    double delay = 0;  ///< The real ticks since the earliest key that was copied with it.
    Key key;
};
using CopiedKeys = std::vector<CopiedKey>;

CopiedKeys copyKeys(Scene& scene, const KeySet& keys, const ClockOf& clockOf);

/// Pastes the keys so that the earliest lands on the real tick `at`. If all came from one layer, each goes
/// to `layer` if that has the same value. Other keys go to the value that they were copied from. Returns the
/// new keys.
KeySet pasteKeys(Scene& scene, const CopiedKeys& copied, Tick at, const std::string& layer,
                 const ClockOf& clockOf);

/// Moves a layer's start, end and keys together, by ticks of its group's clock. The move is shortened so that
/// none of them goes before 0.
void slideLayer(Layer& layer, Tick by);

/// Makes a layer take `factor` times as long, by its `time_scale`.
void stretchLayer(Layer& layer, double factor);

/// Call it once the scene's `time_scale` has changed from `old`. It scales the real times that go with that.
void followTimeScale(Scene& scene, double old);

}  // namespace arclight
