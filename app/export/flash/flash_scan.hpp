#pragma once

#include "app/export/flash/flash_meter.hpp"
#include "app/export/plan.hpp"
#include "effects/display/display.hpp"

namespace arclight {

/// Plays a scene as it would be exported, on black and at every tick, through a flash meter of each kind.
class FlashScan {
public:
    /// Measures from the start, keeping the images of the scene before. Needs a GL context.
    /// Throws InputError if the scene cannot be drawn.
    void start(const Scene& scene);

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
