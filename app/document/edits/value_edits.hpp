#pragma once

#include "effects/scene/scene.hpp"

// Edits to single values and their keys. Paths are track paths, such as "opacity", "lights.2.position" or
// "post.bloom". Ticks count from the same origin as the keys of the layer or scene that owns the value.
namespace arclight {

/// Refers to either a layer or a scene, and gives access to its values and their animation.
struct Animated {
    template <std::derived_from<Animation> Owner>
    Animated(Owner& owner)
        : animation(owner),
          forEachValue([&owner](const LeafVisitor& visit) { arclight::forEachValue(owner, visit); }) {}

    Animation& animation;
    std::function<void(const LeafVisitor&)> forEachValue;
};

/// Returns `record` with each keyed value sampled at `tick`. The values' track paths start with `prefix`.
Record keyedAt(const Schema& schema, Record record, const Animation& animation, Tick tick,
               const std::string& prefix = "");
Record paramsAt(const Layer& layer, Tick tick);

/// Sets a value. If the value has keys, this sets or adds the key at `tick`.
void setValue(const Animated& owner, const std::string& path, const Value& value, Tick tick);

std::optional<std::size_t> keyAt(const Track& track, Tick tick);

/// Returns the key at `tick`. If there is none, adds a key whose value the caller must set.
Key& keyMadeAt(Track& track, Tick tick);

/// Null if there is none.
Key* findKey(Animation& animation, const std::string& path, Tick tick);

/// Removes the key at `tick` if there is one. Otherwise adds a key with the value that shows at that tick.
void toggleKey(const Animated& owner, const std::string& path, Tick tick);

// `list` is the key of a list parameter.
void addListItem(Layer& layer, std::string_view list, glm::vec2 canvas);

/// Removes an item. The other items keep their keys, bindings and wiggles, although their indexes change.
void removeListItem(Layer& layer, std::string_view list, std::size_t item);

/// The layer with its unkeyed numbers and colours changed at random. `amount`, from 0 to 1, sets how far.
Layer nudged(Layer layer, float amount, Random random);

}  // namespace arclight
