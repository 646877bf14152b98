#pragma once

#include "effects/kit/space.hpp"
#include "effects/kit/time/work_budget.hpp"
#include "gfx/base/tick.hpp"
#include "gfx/frame/draw_list.hpp"

namespace arclight {

/// The particles of one play of an emitter. They are kept from frame to frame, so that each birth is worked
/// out once. A flock is only a cache: the player empties it and adds the living batches again after a seek or
/// an edit, and it must then draw just the same. Between two such times, its time only goes forward.
class Flock {
public:
    /// When and how the particles are drawn.
    struct Showing {
        WorkBudget& work;
        Tick tick = 0;
        float fraction = 0;
        float opacity = 1;
        float castLight = 0;  ///< Multiplies the light `sources` that they add.
        float pixel = 0;      ///< The size of a screen's pixel on the canvas. At 0, every particle is drawn.
        float detail = 1;     ///< As Frame::detail.
        std::optional<SpaceView> view;  ///< Nothing if the particles stay on the canvas.
    };

    virtual ~Flock() = default;

    virtual void clear() = 0;
    /// Becomes a copy of `model`, which must be of the same effect, in the memory that it has.
    virtual void assign(const Flock& model) = 0;
    /// Draws the living particles, on the canvas.
    virtual void draw(const Showing& showing, DrawList& out) = 0;
    [[nodiscard]] virtual bool livesAt(Tick tick, float fraction) const = 0;
};

}  // namespace arclight
