#pragma once

#include "app/export/flash/flash_scan.hpp"

namespace arclight {

/// A change to some layers that makes a scene pass the flash check.
struct FlashCure {
    enum class Way { Dim, Slow };

    Way way = Way::Dim;
    double factor = 1;  ///< It multiplies the layers' opacity, or their time scale.
    std::vector<std::string> layers;

    /// Such as "Dim to 50%".
    [[nodiscard]] std::string label() const;
    void apply(Scene& scene) const;
    /// The same change, as `--set` takes it. Empty if it needs keyframes changed.
    [[nodiscard]] std::vector<Override> overridesFor(const Scene& scene) const;
};

/// Finds out why a scene fails the flash check, by scanning it again and again: first with layers hidden, to
/// find those that flash, and then with ever stronger changes to those, until one passes.
class FlashDiagnosis {
public:
    /// `failures` are what a scan of the scene has found. There must be some.
    FlashDiagnosis(Scene scene, std::span<const FlashFailure> failures);

    /// Measures one tick. Returns false once there is no more to find out.
    bool step(Renderer& renderer);

    /// The ids of the layers without which the scene passes. It is empty until they are all known, and if the
    /// scene's own filters flash by themselves.
    [[nodiscard]] const std::vector<std::string>& culprits() const { return culprits_; }
    /// The mildest change that has been seen to pass.
    [[nodiscard]] const std::optional<FlashCure>& cure() const { return cure_; }

private:
    using Layers = std::vector<std::size_t>;

    /// Starts the next scan. Returns false if none is left.
    bool startTrial();
    void judgeTrial(bool passed);
    [[nodiscard]] FlashCure candidate() const;

    Scene scene_;
    TickRange failing_;
    FlashScan scan_;
    bool scanning_ = false;
    /// The sets of layers that are still to be shown beside the innocent ones, the next one last.
    std::vector<Layers> suspects_;
    Layers innocent_;
    Layers guilty_;
    std::size_t triedCures_ = 0;
    std::vector<std::string> culprits_;
    std::optional<FlashCure> cure_;
};

}  // namespace arclight
