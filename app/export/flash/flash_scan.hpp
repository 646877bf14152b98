#pragma once

#include "app/export/flash/flash_meter.hpp"
#include "app/export/plan.hpp"
#include "effects/display/display.hpp"

namespace arclight {

/// Checks a scene for unsafe flashing. It plays the scene as an export would, over black, and passes every
/// tick to a FlashMeter of each kind.
class FlashScan {
public:
    /// Starts a new scan. Images that were loaded for the previous scene are reused. Needs a GL context.
    /// Throws InputError if the scene cannot be drawn. Only the ticks that are `within` are measured.
    void start(const Scene& scene, TickRange within = {kAlways, kNever});

    /// Measures one tick. Returns false when there are none left.
    bool step(Renderer& renderer);

    [[nodiscard]] float progress() const {
        return static_cast<float>(next_ - first_) / static_cast<float>(end_ - first_);
    }
    [[nodiscard]] std::vector<FlashFailure> failures() const;
    [[nodiscard]] std::vector<Note> warnings() const { return player_.warnings(); }

private:
    Player player_{Scene{}};
    Display display_;
    std::vector<FlashMeter> meters_;
    Tick first_ = 0;
    Tick end_ = 0;
    Tick next_ = 0;
};

}  // namespace arclight
