#include "effects/player/game/reach.hpp"

#include "gfx/base/error.hpp"
#include "gfx/tessellate/coverage.hpp"

namespace arclight {

const Bounds& Reach::bounds() {
    constexpr int kTicksEach = 2;
    for (int i = 0; i < kTicksEach && played_ < variants_.size(); ++i) {
        if (!playTick()) {
            played_ = variants_.size();
            probe_.reset();
        } else if (played_ == variants_.size()) {
            conclude();
        }
    }
    return bounds_;
}

bool Reach::playTick() try {
    constexpr auto kLongest = static_cast<Tick>(30 * kTicksPerSecond);
    if (!probe_) {
        probe_ = std::make_unique<Player>(model_, static_cast<std::uint32_t>(played_));
        probe_->stopAt(stops_ ? length_ : kNever);
    }
    // Nothing is in this area, so no lightning or particles are made.
    Bounds& all = variants_[played_];
    const VisibleArea nowhere{.area = {}, .asked = &all};
    const Frame& frame = probe_->frame(1, &nowhere);
    // Filters and the light field reach across the whole view.
    bool bounded = frame.filters.empty();
    for (const LayerFrame& layer : frame.layers) {
        all.add(boundsOf(layer.list));
        for (const Sprite& occluder : layer.list.occluders) all.add(boundsOf(occluder));
        bounded = bounded && layer.filters.empty() && !layer.list.lighting;
    }

    const Tick next = probe_->tick() + 1;
    probe_->seek(next);
    if (next >= length_ && (!stops_ || probe_->dark(1))) {
        probe_.reset();
        ++played_;
    }
    return bounded && length_ <= kLongest && next <= 2 * kLongest && all.high.x < Bounds::kFar;
} catch (const InputError&) {
    return false;  // Drawing the instance reports the limit that it has passed.
}

void Reach::conclude() {
    constexpr float kAgreement = 0.1f;
    Bounds all{{0, 0}, model_.graph().scene.settings.canvas};
    const Bounds canvas = all;
    for (const Bounds& each : variants_) all.add(each);
    const float size = std::max(all.high.x - all.low.x, all.high.y - all.low.y);
    for (Bounds each : variants_) {
        each.add(canvas);
        if (glm::distance(each.low, all.low) + glm::distance(each.high, all.high) > kAgreement * size) return;
    }
    bounds_ = all.grown(size);
}

}  // namespace arclight
