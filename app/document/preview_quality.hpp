#pragma once

namespace arclight {

/// Lowers the preview's resolution while a control is held and frames are slow.
class PreviewQuality {
public:
    /// `seconds` is how long the last frame took.
    void update(bool held, double seconds) {
        constexpr double kSlowFrame = 1.0 / 15;
        constexpr int kCoarsest = 4;
        // One slow frame proves nothing, as the first frame at a new size has to rebuild its trails.
        constexpr int kPatience = 3;
        slowFrames_ = held && seconds > kSlowFrame ? slowFrames_ + 1 : 0;
        if (!held) divisor_ = 1;
        if (slowFrames_ < kPatience || divisor_ == kCoarsest) return;
        divisor_ *= 2;
        slowFrames_ = 0;
    }

    /// What to divide the preview's width and height by: 1, 2 or 4.
    [[nodiscard]] int divisor() const { return divisor_; }

private:
    int divisor_ = 1;
    int slowFrames_ = 0;
};

}  // namespace arclight
