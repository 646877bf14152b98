#pragma once

#include <memory>

#include "effects/kit/assets/assets.hpp"
#include "effects/kit/lightning/look.hpp"
#include "effects/kit/params/ramp.hpp"
#include "effects/kit/time/events.hpp"
#include "gfx/frame/draw_needs.hpp"

namespace arclight {

/// The prepared side of a Look: its textures and ramps.
class LoadedPen {
public:
    LoadedPen(const Look& look, Assets& assets);

    [[nodiscard]] Pen pen() const { return {kind_, middle_.get(), cap_.get(), gradient_.get()}; }

    /// Gives a flash's strokes, which are those from index `first` on, the look's ramps and its dissolve.
    void finish(const Look& look, const Flash& flash, std::size_t first, DrawList& out) const;

    /// How far its glow reaches from a line that is nowhere more than `widening` times the look's thickness.
    [[nodiscard]] float reach(const Look& look, float widening) const;

    void addNeeds(const Look& look, DrawNeeds& out) const;

private:
    void widenAlong(std::size_t first, DrawList& out) const;

    StrokeKind kind_;
    TextureDataPtr middle_;
    TextureDataPtr cap_;
    TextureDataPtr gradient_;
    std::shared_ptr<const Ramp<float>> widthAlong_;  ///< Null if it is even.
    float widest_ = 1;                               ///< That the ramps make it.
};

}  // namespace arclight
