#pragma once

#include <set>

#include "effects/kit/context.hpp"
#include "effects/player/resolve/play.hpp"
#include "effects/scene/scene_graph.hpp"

namespace arclight {

/// How a scene is played, beyond what it says itself.
struct Playback {
    Loop loop;
    Tick preroll = 0;     ///< Layers that start at 0 start this much earlier.
    bool manual = false;  ///< Scheduled strikes are left out, except those that a trigger starts.
    std::set<std::string>
        solos;  ///< If there are any, only the layers with these ids and those in them are drawn.

    bool operator==(const Playback&) const = default;
};

/// Each layer's time and random streams, through its groups, triggers and `fps`. No value affects them.
class Clocks {
public:
    /// Each `variant` but 0 has other random streams.
    Clocks(std::shared_ptr<const SceneGraph> graph, const Playback& playback, std::uint32_t variant);

    /// With no layer, the scene's own.
    [[nodiscard]] LayerContext contextOf(std::optional<std::size_t> layer, const Play& play) const;

    /// The tick that the layer's clock has stepped to.
    [[nodiscard]] Tick step(std::size_t layer, const Play& play, Tick tick) const;

    /// Whether the layer and its groups are drawn while its clock is at `tick`.
    [[nodiscard]] bool shows(std::size_t layer, const Play& play, Tick tick) const;

    /// What the keys of the layer, or of the scene, count from.
    [[nodiscard]] Tick originOf(std::optional<std::size_t> layer, const Play& play) const;

    /// A play runs on through a loop's seam, while all that is outside it starts again.
    [[nodiscard]] Time timeFor(std::optional<std::size_t> layer, const Play& play, Time time) const;

    [[nodiscard]] const Firing* firingFor(std::optional<std::size_t> layer, const Play& play) const {
        return layer ? play.firingOf(graph_->tree.nodes[*layer].root) : nullptr;
    }

    [[nodiscard]] const Playback& playback() const { return playback_; }

private:
    std::shared_ptr<const SceneGraph> graph_;
    Playback playback_;
    std::vector<LayerContext> contexts_;  ///< Outside any play.
    LayerContext scene_;
};

}  // namespace arclight
