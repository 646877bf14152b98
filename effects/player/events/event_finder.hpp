#pragma once

#include "effects/player/events/edge_finder.hpp"

namespace arclight {

/// A strike that has happened, the start of a play that a strike has triggered, or a marker.
struct StrikeEvent {
    /// The `layer` of one of the scene's own markers.
    static constexpr std::size_t kScene = std::numeric_limits<std::size_t>::max();

    Tick tick = 0;  ///< The real tick during which it first shows.
    std::size_t layer = 0;
    Impact impact;
    std::uint32_t id = 0;           ///< The id that the strike's strokes carry, or a marker's index.
    std::optional<EventKind> kind;  ///< Nothing if this is a marker, or the start of a play.
    bool marker = false;
};

/// The second step of a frame: it finds which layers strike, when and where, and which plays those strikes
/// start. Drawing, trails, triggers and the game all get their events here, so they cannot disagree. It
/// keeps the recent firings of triggers, so that each is looked for once. Its ticks are real, except in
/// `find` and `findToDraw`.
class EventFinder {
public:
    explicit EventFinder(PlayingScene& scene) : edges(scene, *this), scene_(scene) {}

    EdgeFinder edges;

    /// Replaces `out` with the events that touch the range, on the layer's own clock.
    void find(LayerInPlay& layer, const EvalContext& now, TickRange range, std::vector<Event>& out) const;

    /// Like `find`, but outside the layer's start and end it keeps only the clicked events.
    void findToDraw(LayerInPlay& layer, const EvalContext& now, TickRange range,
                    std::vector<Event>& out) const;

    /// Calls `visit` with each Play of the layer that may show in the range. If `within` has firings, only
    /// the plays with those same firings are visited.
    template <class Visit>
    void forEachPlay(std::size_t layer, TickRange range, const Play& within, WorkBudget& work, Visit visit) {
        if (scene_.node(layer).roots.empty()) return visit(kOnlyPlay);
        extend(kOnlyPlay, 0, {layer, range, within, work}, visit);
    }

    /// Appends the strikes, hops and restrikes that first show in the range, on the canvas.
    void addStrikes(std::size_t layer, TickRange range, WorkBudget& work, std::vector<StrikeEvent>& out);

    /// Appends the plays of a triggered layer that begin in the range.
    void addPlays(std::size_t layer, TickRange range, WorkBudget& work, std::vector<StrikeEvent>& out);

    /// About how many plays of the layer live at once. It stops counting past the limit.
    double estimatePlays(std::size_t layer);

    /// The delays of all the triggers that the layer waits for, in whole ticks.
    [[nodiscard]] Tick delaysOf(std::size_t layer) const;
    /// The most ticks for which any layer may show after the strike that began its play.
    [[nodiscard]] Tick longestPlay() const;

    /// Whether a layer that waits for no trigger would fire for a click on that tick, if it were awake.
    bool answersClick(std::size_t layer, Tick tick);

private:
    /// All of one layer's firings in a range of ticks, outside any play, oldest first.
    struct KnownFirings {
        TickRange range{0, -1};
        Tick widest = 0;  ///< The longest range that has been asked for.
        std::vector<Firing> firings;
    };
    struct Search {
        std::size_t layer;
        TickRange range;
        const Play& within;
        WorkBudget& work;
    };

    template <class Visit>
    void extend(const Play& play, std::size_t level, const Search& search, Visit& visit) {
        const std::vector<std::size_t>& roots = scene_.node(search.layer).roots;
        if (level == roots.size()) {
            search.work.spend(WorkBudget::kPlay);
            return visit(play);
        }
        if (const Firing* given = search.within.firingOf(roots[level]))
            return extend(play.with(*given), level + 1, search, visit);

        // `visit` may search too, so the firings are kept on a stack, and read by index.
        const std::size_t first = firings_.size();
        addFirings(roots[level], play, {search.range.first - reachOf(search.layer, level), search.range.last},
                   search.work);
        for (std::size_t i = first, end = firings_.size(); i < end; ++i)
            extend(play.with(firings_[i]), level + 1, search, visit);
        firings_.resize(first);
    }

    /// How many ticks the layer may still show for, after `roots[level]` has fired. See LayerNode::roots.
    [[nodiscard]] Tick reachOf(std::size_t layer, std::size_t level) const;

    /// Pushes the layer's firings that begin in the range onto `firings_`.
    void addFirings(std::size_t layer, const Play& play, TickRange range, WorkBudget& work);
    /// Appends the same to `out`, without looking at what is known.
    void findFirings(std::size_t layer, const Play& play, TickRange range, WorkBudget& work,
                     std::vector<Firing>& out);

    /// The trigger's delay, in real ticks.
    [[nodiscard]] double delayOf(std::size_t layer) const;

    template <class Visit>
    void forEachShown(LayerInPlay& layer, TickRange range, Visit visit);
    std::optional<Impact> locate(LayerInPlay& layer, Event event, Tick tick);

    std::vector<Event>& eventsOf(std::size_t layer) {
        events_.resize(scene_.effects.size());
        return events_[layer];
    }

    PlayingScene& scene_;
    /// By layer, as finding one layer's strikes may need another's, by way of the edges that it follows.
    std::vector<std::vector<Event>> events_;
    std::vector<Firing> firings_;
    std::vector<KnownFirings> known_;  ///< By layer.
    std::uint64_t seen_ = 0;           ///< See Past.
};

}  // namespace arclight
