#pragma once

#include "effects/scene/scene.hpp"

// A path names a value as a track would: "opacity", "lights.2.position", "post.bloom". A tick counts from
// where its owner's keys do.
namespace arclight {

/// A layer or a scene, as the owner of values and of what animates them.
struct Animated {
    template <std::derived_from<Animation> Owner>
    Animated(Owner& owner)
        : animation(owner),
          forEachValue([&owner](const LeafVisitor& visit) { arclight::forEachValue(owner, visit); }) {}

    Animation& animation;
    std::function<void(const LeafVisitor&)> forEachValue;
};

/// The values as their keyframes leave them at `tick`. Their paths start with `prefix`.
Record keyedAt(const Schema& schema, Record record, const Animation& animation, Tick tick,
               const std::string& prefix = "");
Record paramsAt(const Layer& layer, Tick tick);

/// If the value has keyframes, this sets or adds the one at `tick`.
void setValue(const Animated& owner, const std::string& path, const Value& value, Tick tick);

std::optional<std::size_t> keyAt(const Track& track, Tick tick);

/// The key at `tick`, which is made, with no value, if there is none.
Key& keyMadeAt(Track& track, Tick tick);

/// Null if there is none.
Key* findKey(Animation& animation, const std::string& path, Tick tick);

/// Removes the key at `tick`, or else adds one that holds the value there.
void toggleKey(const Animated& owner, const std::string& path, Tick tick);

// `list` is the key of a list parameter.
void addListItem(Layer& layer, std::string_view list, glm::vec2 canvas);

/// Keeps the other items' keyframes, bindings and wiggles on the items they belonged to.
void removeListItem(Layer& layer, std::string_view list, std::size_t item);

/// The layer with its numbers and colours changed at random, by about the part `amount`.
Layer nudged(Layer layer, float amount, Random random);

}  // namespace arclight
