#pragma once

#include <set>

#include "app/document/edits/value_ref.hpp"

// Edits to many keys at once, for the dope sheet. A key that is not there is passed over.
namespace arclight {

struct KeyRef {
    ValueRef value;
    Tick tick = 0;  ///< From where its owner's keys count.

    auto operator<=>(const KeyRef&) const = default;
};

using KeySet = std::set<KeyRef>;

/// The tick of the scene that the keys of a layer, or with "" of the scene, count from.
using OriginOf = std::function<Tick(const std::string& layer)>;

Key* findKey(Scene& scene, const KeyRef& key);

/// From the first key to the last, in the scene's ticks. There must be one.
TickRange spanOf(const KeySet& keys, const OriginOf& originOf);

/// Moves and stretches them from their span to `span`. A key replaces one that it lands on. Returns them as
/// they then are.
KeySet retimeKeys(Scene& scene, const KeySet& keys, TickRange span, const OriginOf& originOf);

/// Gives them the ease of `model`. That shapes the way into a key, so for a track's first it goes to the
/// second.
void easeKeys(Scene& scene, const KeySet& keys, const Key& model);

/// A value that loses its last key stays at that key's value.
void removeKeys(Scene& scene, const KeySet& keys);

/// Keys on their way to be pasted, with ticks that count from the first of them.
using CopiedKeys = std::vector<std::pair<KeyRef, Key>>;

CopiedKeys copyKeys(Scene& scene, const KeySet& keys, const OriginOf& originOf);

/// The first lands on the scene's tick `at`. Keys that all came from one layer go to `layer` instead, where
/// it has such values. Returns those that were made.
KeySet pasteKeys(Scene& scene, const CopiedKeys& copied, Tick at, const std::string& layer,
                 const OriginOf& originOf);

/// Moves its start, end and keys together, but none of them to before 0.
void slideLayer(Layer& layer, Tick by);

}  // namespace arclight
