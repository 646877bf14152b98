#pragma once

#include "gfx/tessellate/halo.hpp"
#include "gfx/tessellate/mesh.hpp"

namespace arclight {

struct RibbonOptions {
    Tinting tinting;
    float pixelSize = 1;       ///< Of one output pixel, in canvas pixels.
    Blend blend = Blend::Add;  ///< Add or Max.
    const TextureData* gradient = nullptr;
    bool withCore = true;

    /// A strip's least radius. Thinner ones get dimmer instead, so they never shimmer.
    [[nodiscard]] float filterRadius() const { return 1.3f * pixelSize; }
};

/// Strokes as the points and strips that the GPU makes ribbons of. shaders/geometry/ribbon.glsl gives their
/// layout.
///
/// A stroke is a core, which is one strip on its exact points, inside two Halos. Together they fall off like
/// glare around a line.
class Ribbons {
public:
    /// For one stroke. Lines laid end to end sum to one line, so a longer one can be given in parts.
    static constexpr std::size_t kMostPoints = 1U << 15U;

    void clear();
    void append(const StrokeLook& look, std::span<const StrokePoint> points, const RibbonOptions& options);

    /// Whether it must be drawn and cleared before another stroke is sure to fit.
    [[nodiscard]] bool full() const;

    [[nodiscard]] std::span<const glm::uvec4> points() const { return points_.items(); }
    [[nodiscard]] std::span<const glm::uvec4> strips() const { return strips_.items(); }
    [[nodiscard]] std::size_t stripCount() const { return strips_.size() / kStripTexels; }
    /// How many the GPU is to make, with the gaps between strips.
    [[nodiscard]] std::size_t nodeCount() const { return nodeCount_; }

    static constexpr std::size_t kStripTexels = 3;

private:
    struct Style {
        glm::vec3 light;
        float radius;  ///< Where the core is as wide as the stroke's thickness.
        glm::vec2 along;
        bool halo = false;
    };
    using Line = std::span<const glm::uvec4>;

    /// Returns how far along the stroke each point is.
    std::span<const float> measure(std::span<const StrokePoint> points);
    void addHalo(const StrokeLook& look, Style style);
    Line thinOut(std::span<const StrokePoint> points, float thickness, float minimumStep);
    Line addPoints(Line line, bool splitsTurns);
    void addStrip(Line line, const Style& style);

    Pool<glm::uvec4> points_;
    Pool<glm::uvec4> strips_;
    std::size_t nodeCount_ = 0;

    // Scratch, in plain arrays so that the steps vectorise.
    Halo halo_;
    Pool<float> distances_;
    Pool<std::uint32_t> looks_;
    Pool<glm::uvec4> line_;
};

/// How far a ribbon reaches from its points, if none is wider than `widest`.
float ribbonReach(const StrokeLook& look, float widest);

}  // namespace arclight
