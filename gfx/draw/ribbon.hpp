#pragma once

#include "gfx/draw/mesh.hpp"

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

/// Strokes as the centre lines that shaders/ribbon.vert widens. That file gives their layout.
///
/// A stroke is three nested strips: a core on its exact points, and two halos on ever smoother lines.
/// Together they fall off like glare around a line, and none is wide enough to crease.
class Ribbons {
public:
    /// For one stroke. Lines laid end to end sum to one line, so a longer one can be given in parts.
    static constexpr std::size_t kMostPoints = 1U << 15U;

    void clear();
    void append(const StrokeLook& look, std::span<const StrokePoint> points, const RibbonOptions& options);

    /// Whether it must be drawn and cleared before another stroke is sure to fit.
    [[nodiscard]] bool full() const;

    [[nodiscard]] std::span<const glm::uvec4> nodes() const { return nodes_.items(); }
    [[nodiscard]] std::span<const glm::uvec4> strips() const { return strips_.items(); }

private:
    struct Style {
        glm::vec3 light;
        float thickness;
        float radius;  ///< Where the core is as wide as `thickness`.
        bool halo;
        glm::vec2 along;
    };

    float measure(std::span<const StrokePoint> points);
    std::span<const StrokePoint> followExactly(std::span<const StrokePoint> points, float minimumStep);
    std::span<const StrokePoint> followSmoothly(std::span<const StrokePoint> points, float step);
    void addStrip(std::span<const StrokePoint> line, const Style& style);

    Pool<glm::uvec4> nodes_;
    Pool<glm::uvec4> strips_;

    // Plain arrays for each step, so that the steps vectorise.
    Pool<float> distances_;  ///< Along the stroke, to each of its points.
    Pool<float> columns_;
    Pool<std::uint32_t> marks_;
    Pool<glm::vec4> samples_;
    Pool<StrokePoint> line_;
};

/// How far a ribbon reaches from its points, if none is wider than `widest`.
float ribbonReach(const StrokeLook& look, float widest);

}  // namespace arclight
