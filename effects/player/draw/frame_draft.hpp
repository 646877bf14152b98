#pragma once

#include "effects/kit/time/work_budget.hpp"
#include "gfx/frame/frame.hpp"

namespace arclight {

/// Generates the strikes of one trail on demand, for any tick.
class TrailSource {
public:
    virtual ~TrailSource() = default;

    /// Appends the strikes born on `tick`, at full brightness.
    virtual void emitBornAt(Tick tick, DrawList& out) = 0;
    /// Appends all the strikes that still glow, each faded by its age, for a view that no buffer can follow.
    /// Bends that are smaller than `step`, in canvas pixels, may be left out.
    virtual void emitLiving(const TrailState& state, float step, DrawList& out) = 0;
};

/// A value for TrailState::revision that no trail has had before.
std::uint64_t newTrailRevision();

/// A frame whose trails have no births yet, because which births are needed depends on what the renderer's
/// buffers already hold. It is valid until its player next draws, or is edited.
struct FrameDraft : Frame {
    std::vector<TrailSource*> sources;  ///< By layer. Only the entries of layers with a trail are used.

    /// Fills in the births that the renderer's trail buffers lack. `held` says what those buffers hold. A
    /// long rebuild is spread over several calls, so that it takes a bounded amount of memory.
    const Frame& withTrails(std::span<const HeldTrail> held);

    /// Calls `render` with the frame until it says that the picture on `surface` is finished. One call is
    /// nearly always enough.
    template <class Surface, class Render>
    void renderOn(Surface& surface, Render render) {
        while (!render(withTrails(surface.heldTrails()))) continue;
    }
};

}  // namespace arclight
