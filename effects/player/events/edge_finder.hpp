#pragma once

#include "effects/player/playing_scene.hpp"

namespace arclight {

class EventFinder;

/// Finds the edges of pictures and ribbons, for the layers that follow them. Those need them to say where
/// they strike, as well as to draw, so this belongs to the second step of a frame.
class EdgeFinder {
public:
    EdgeFinder(PlayingScene& scene, EventFinder& events) : scene_(scene), events_(events) {}

    /// The edges of the layer that `follower` names, on the canvas, at a time of the follower's own. They are
    /// valid until that layer's are next asked for. There are none unless that layer has edges.
    NamedStrokes edgesFor(const LayerInPlay& follower, const Time& time) {
        const std::optional<std::size_t> followed = scene_.node(follower.index).followed;
        return followed ? find(*followed, follower, follower.context.pace.toReal(time)) : NamedStrokes{};
    }

private:
    /// The last edges of one layer. Its followers mostly ask for the same, one after the other.
    struct Found {
        Edges edges;
        Bounds bounds;
        std::optional<Time> time;
        std::uint64_t play = 0;
        std::uint64_t version = 0;  ///< See Resolver::version.
    };

    NamedStrokes find(std::size_t layer, const LayerInPlay& follower, const Time& time);
    void addPlay(LayerInPlay& source, const Time& time, Edges& out);

    PlayingScene& scene_;
    EventFinder& events_;
    std::vector<Found> found_;  ///< By layer.
    std::uint64_t seen_ = 0;    ///< See Past.
    Edges local_;
};

}  // namespace arclight
