#pragma once

#include <vector>

#include "effects/kit/time/time.hpp"
#include "gfx/base/transform.hpp"

namespace arclight {

/// Where a game has put the canvas in its world: now, and after each recent step. Between two steps of the
/// game the canvas is taken to have moved evenly. Times are in ticks, with their fractions.
///
/// A game may place an instance before it advances it, or after. Either way, a step ends at the placement
/// that it is shown with. A step that is never shown is taken to be in the order of the last one that was.
class Placements {
public:
    [[nodiscard]] const Transform& current() const { return current_; }

    /// Forgets the past. Until the canvas has been shown, or has been placed and has advanced, it has always
    /// been where it is.
    void restart(double time);

    // These four return whether they have changed something that `keep` has given out.

    /// Begins a step that ends at that time. At least `memory` ticks before it are kept.
    bool advance(double time, Tick memory);
    bool place(const Transform& placement);
    /// Makes the newest step end at the current placement, unless that step has been shown.
    bool catchUp();
    /// Catches up, and then fixes the newest step for good.
    bool show();

    /// The placement at a time. One that has been forgotten gets the oldest that is left.
    [[nodiscard]] Transform at(double time) const;
    /// The same, for a result that is kept from frame to frame.
    Transform keep(double time) {
        keptUntil_ = std::max(keptUntil_, -wholeTicks(-time));
        return at(time);
    }
    /// Whether the canvas has lain where it is now since that time.
    [[nodiscard]] bool restsSince(double time) const;
    /// Like `at`, on a smooth curve through the game's steps.
    [[nodiscard]] Transform smoothAt(double time) const;

private:
    struct Sample {
        double time = 0;
        Transform placement;
    };
    enum class Stage { Unplaced, Placed, Moving };

    /// The placement at a time between two samples.
    [[nodiscard]] static Transform between(const Sample& from, const Sample& to, double time);
    /// The index of the first step that ends after that time, or the number of steps if none does.
    [[nodiscard]] std::size_t stepAfter(double time) const;
    void standStill(double time);
    /// Notes that the newest step has changed. Returns whether any of it, or of what follows, had been kept.
    bool reviseStep();

    Transform current_;
    /// Where each recent step has ended, oldest first. The newest may still move. There are at least two.
    std::vector<Sample> steps_{2};

    Stage stage_ = Stage::Unplaced;
    bool shown_ = false;        ///< Whether the newest step has been shown.
    bool placedAfter_ = false;  ///< Whether the game has placed the canvas since that step began.
    bool placesFirst_ = false;  ///< Whether the game's placements are for the step that it takes next.
    Tick keptUntil_ = kAlways;
};

}  // namespace arclight
