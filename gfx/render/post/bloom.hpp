#pragma once

#include <array>

#include "gfx/render/toolkit.hpp"

namespace arclight {

/// The wide glare around bright light, at a fraction of the resolution.
struct Bloom {
    Lease blurred;
    glm::vec2 uvPerPixel{0};
    glm::vec3 gain{0};  ///< Multiply `blurred` by this when reading it.
};

/// The weight of each blur level, for each colour channel. A reach is in pixels of the light target, so scale
/// it with the resolution to keep the same look.
class BlurMix {
public:
    static constexpr std::size_t kMostLevels = 14;

    /// Adds six blurs, each twice as wide as the last.
    BlurMix& addBloom(float reach, float strength);
    /// Adds one blur, with weaker ones an octave narrower and an octave wider.
    BlurMix& addGlow(float reach, glm::vec3 light);

    /// The first level that has any weight.
    [[nodiscard]] std::size_t finest() const;
    /// The last level that has any weight.
    [[nodiscard]] std::size_t coarsest() const;

    /// By level, from half resolution down.
    std::array<glm::vec3, kMostLevels> weights{};

private:
    void addOctave(float level, glm::vec3 light);
};

/// Light at half its resolution, at a quarter and so on, from which blurs are summed.
class Pyramid {
public:
    struct Options {
        bool tiles = false;
        /// Set it if `collapse` will not be called. More levels can then share a target, and so a pass.
        bool onlyRead = false;
        /// A second light of the same size. Its brightness is carried through the levels as their alpha.
        const gl::Target* weighted = nullptr;
    };

    /// One level: a target, or a part of one. One that has been skipped has only a size.
    struct Level {
        const gl::Target* target = nullptr;
        Rect part;
    };

    /// Makes the levels that `mix` needs. Its weights must not all be zero.
    Pyramid(const gl::Light& light, const BlurMix& mix, const Options& options, Toolkit& tools);

    /// Blurs by the mix that it was made for. It sums the levels in place, so call it only once.
    Bloom collapse();

    /// Blurs by any mix that is no coarser and no finer, alpha too, onto a new target. The result's gain
    /// is 1.
    [[nodiscard]] Bloom gather(const BlurMix& mix) const;

    /// The first level.
    [[nodiscard]] const gl::Target& half() const { return *leases_.front(); }

private:
    /// Lays the levels from `first` to `last` one below another on a new target.
    void allot(std::size_t first, std::size_t last);
    /// Draws a level from a source that is twice its size.
    void halve(const Level& source, std::size_t level, const programs::BloomDown& shading) const;
    /// Draws a level from one that is several levels finer.
    void shrink(std::size_t from, std::size_t level) const;
    /// Adds a level to a target that has the size of the level `onto`.
    void enlarge(std::size_t level, std::size_t onto, const gl::Pass& pass, glm::vec3 gain) const;
    [[nodiscard]] glm::vec2 uvPerPixelOf(std::size_t level) const;

    Toolkit& tools_;
    BlurMix mix_;
    bool tiles_;
    int width_;  ///< Of the light.
    std::array<Lease, BlurMix::kMostLevels> leases_;
    std::array<Level, BlurMix::kMostLevels> levels_;
};

}  // namespace arclight
