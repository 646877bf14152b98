#pragma once

#include <memory>

#include "effects/kit/assets/assets.hpp"
#include "effects/kit/lightning/look.hpp"
#include "effects/kit/params/ramp.hpp"
#include "effects/kit/time/events.hpp"
#include "gfx/frame/draw_needs.hpp"

namespace arclight {

/// The textures and ramps of a Look, which `prepare` loads once.
class LoadedPen {
public:
    LoadedPen(const Look& look, Assets& assets);

    [[nodiscard]] Pen pen(const Look& look) const {
        return {kind_, middle_.get(), cap_.get(), gradient_.get(), look.recession != Recession{}};
    }

    /// Applies the look's ramps, faint colour, beads, burn, haze and dissolve to a flash's strokes. Those are
    /// the strokes of `out` from index `first` on.
    void finish(const Look& look, const Flash& flash, std::size_t first, DrawList& out) const;

    /// How far the glow reaches from a line whose width is at most `widening` times the look's thickness.
    [[nodiscard]] float reach(const Look& look, float widening) const;

    void addNeeds(const Look& look, DrawNeeds& out) const;

private:
    void widenAlong(std::size_t first, DrawList& out) const;

    StrokeKind kind_;
    TextureDataPtr middle_;
    TextureDataPtr cap_;
    TextureDataPtr gradient_;
    std::shared_ptr<const Ramp<float>> widthAlong_;  ///< Null if the width is constant.
    float widest_ = 1;  ///< The greatest factor by which the width ramps widen a stroke.
};

}  // namespace arclight
