#pragma once

#include <set>

#include "effects/kit/context.hpp"
#include "effects/player/resolve/play.hpp"
#include "effects/scene/scene_graph.hpp"

namespace arclight {

/// Options for playing a scene that are not part of the scene itself.
struct Playback {
    Loop loop;
    Tick preroll = 0;     ///< Layers that start at 0 start this much earlier.
    bool manual = false;  ///< Scheduled strikes are left out, except those that a trigger starts.
    /// If not empty, only the layers with these ids, and the layers inside them, are drawn.
    std::set<std::string> solos;

    bool operator==(const Playback&) const = default;
};

/// Works out each layer's time and random streams, allowing for its groups, triggers, `time_scale` and
/// `fps`. No animated value or override affects them. Unless it is said to be real, a tick here is on the own
/// clock of the layer that it is given with. Copies share all but their random streams.
class Clocks {
public:
    /// A `variant` other than 0 gives different random streams.
    Clocks(std::shared_ptr<const SceneGraph> graph, const Playback& playback, std::uint32_t variant);

    void setVariant(std::uint32_t variant);

    /// The layer's context in that play or, with no layer, the scene's context.
    [[nodiscard]] LayerContext contextOf(std::optional<std::size_t> layer, const Play& play) const;

    /// Whether any clock differs from real time.
    [[nodiscard]] bool paced() const { return paced_; }
    [[nodiscard]] Pace paceOf(std::optional<std::size_t> layer, const Play& play) const {
        return paced_ ? scaledPaceOf(layer, play) : Pace{};
    }

    /// Rounds `tick` down to the start of the layer's current frame, by its own `fps` and its groups'.
    [[nodiscard]] Tick step(std::size_t layer, const Play& play, Tick tick) const;

    /// Whether the layer and its groups are drawn while its clock is at `tick`.
    [[nodiscard]] bool shows(std::size_t layer, const Play& play, Tick tick) const;

    /// The tick that the keys of the layer, or of the scene, count from.
    [[nodiscard]] Tick originOf(std::optional<std::size_t> layer, const Play& play) const;

    /// The layer's own time at a real one, with the right `repeat`. A triggered play runs on through a loop's
    /// seam, while everything outside the play starts again.
    [[nodiscard]] Time timeFor(std::optional<std::size_t> layer, const Play& play, Time time) const;

    [[nodiscard]] const Firing* firingFor(std::optional<std::size_t> layer, const Play& play) const {
        return layer ? play.firingOf(graph_->tree.nodes[*layer].root) : nullptr;
    }

    [[nodiscard]] const Playback& playback() const { return shared_->playback; }

private:
    [[nodiscard]] Pace scaledPaceOf(std::optional<std::size_t> layer, const Play& play) const;

    /// What is the same for every variant.
    struct Shared {
        Playback playback;
        std::vector<LayerContext> contexts;  ///< Each layer's context outside any play.
        LayerContext scene;
    };

    std::shared_ptr<const SceneGraph> graph_;
    std::shared_ptr<const Shared> shared_;
    std::vector<Random> randoms_;  ///< This variant's stream for each layer, and last for the scene.
    bool paced_ = false;
};

}  // namespace arclight
