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

/// Gives the scene tick that a layer's keys count from. The id "" means the scene's own keys.
using OriginOf = std::function<Tick(const std::string& layer)>;

Key* findKey(Scene& scene, const KeyRef& key);

/// The range from the first key to the last, in the scene's ticks. `keys` must not be empty.
TickRange spanOf(const KeySet& keys, const OriginOf& originOf);

/// Moves and stretches the keys so that they cover `span`. A key replaces any key that it lands on. Returns
/// references to the moved keys.
KeySet retimeKeys(Scene& scene, const KeySet& keys, TickRange span, const OriginOf& originOf);

/// Gives the keys the ease of `model`. An ease shapes the way into a key, so easing a track's first key also
/// eases its second.
void easeKeys(Scene& scene, const KeySet& keys, const Key& model);

/// A value that loses its last key stays at that key's value.
void removeKeys(Scene& scene, const KeySet& keys);

/// Copied keys. Their ticks count from the earliest of them.
using CopiedKeys = std::vector<std::pair<KeyRef, Key>>;

CopiedKeys copyKeys(Scene& scene, const KeySet& keys, const OriginOf& originOf);

/// Pastes the keys so that the earliest lands on the scene's tick `at`. If all came from one layer, each goes
/// to `layer` if that has the same value. Other keys go to the value that they were copied from. Returns the
/// new keys.
KeySet pasteKeys(Scene& scene, const CopiedKeys& copied, Tick at, const std::string& layer,
                 const OriginOf& originOf);

/// Moves a layer's start, end and keys together. The move is shortened so that none of them goes before 0.
void slideLayer(Layer& layer, Tick by);

}  // namespace arclight
