#pragma once

#include "gfx/frame/frame.hpp"
#include "gfx/tessellate/halo.hpp"
#include "gfx/tessellate/texels.hpp"

namespace arclight {

struct RibbonOptions {
    Tinting tinting;
    float pixelSize = 1;       ///< Of one output pixel, in canvas pixels.
    Blend blend = Blend::Add;  ///< Add or Max.
    const TextureData* gradient = nullptr;
    bool withCore = true;
    float detail = Frame::kAllDetail;

    /// A strip's least radius. Thinner ones get dimmer instead, so they never shimmer.
    [[nodiscard]] float filterRadius() const { return 1.3f * pixelSize; }
    /// The length within which that filter hides a line's bends, or 0 if all the detail is wanted.
    [[nodiscard]] float blurredStep() const { return 1.2f * pixelSize / detail; }
};

/// Strokes as the nodes and strips that shaders/geometry/ribbon.vert widens into ribbons.
///
/// A stroke is a core, which is one strip on its exact points, inside two Halos. Together they fall off like
/// glare around a line.
class Ribbons {
public:
    /// For one call of `append`.
    static constexpr std::size_t kMostPoints = 1U << 15U;

    /// Calls `visit(look, points)` for parts of the stroke that are short enough to append. Lines laid end to
    /// end sum to one line.
    template <class Visit>
    static void forEachPart(const StrokeLook& look, std::span<const StrokePoint> points, Visit visit) {
        const auto legs = static_cast<float>(points.size() - 1);
        const auto done = [&] { return 1 - static_cast<float>(points.size() - 1) / legs; };
        while (points.size() > 1) {
            const std::span part = points.first(std::min(points.size(), kMostPoints));
            const float start = done();
            points = points.subspan(part.size() - 1);
            visit(look.part(start, done()), part);
        }
    }

    void clear();
    void append(const StrokeLook& look, std::span<const StrokePoint> points, const RibbonOptions& options);

    /// Whether it must be drawn and cleared before another stroke is sure to fit.
    [[nodiscard]] bool full() const;

    /// One texel for each node of a strip. A sharp turn is the same node twice.
    ///     x, y  Its position.
    ///     z     Its width in thicknesses and its brightness, as the upper halves of two floats.
    ///     w     Its strip's index, and in the low half how far along the strip it is.
    /// A gap stands before each strip, and after the last. It holds the next strip's light, and in the low
    /// half of w that strip's number of nodes.
    [[nodiscard]] std::span<const glm::uvec4> nodes() const { return nodes_.items(); }
    /// One texel for each strip: the index of its gap; its length; its radius; and its part of the gradient,
    /// with a flag for a halo.
    [[nodiscard]] std::span<const glm::uvec4> strips() const { return strips_.items(); }

    /// One strip, unpacked for a renderer that widens it on the CPU.
    struct Strip {
        std::span<const glm::uvec4> nodes;
        glm::vec3 light;
        float length;
        float radius;     ///< Where the core is as wide as the stroke's thickness.
        glm::vec2 along;  ///< Its part of the gradient.
        bool halo;

        [[nodiscard]] std::size_t size() const { return nodes.size(); }
        [[nodiscard]] glm::vec2 positionAt(std::size_t i) const {
            return {floatOf(nodes[i].x), floatOf(nodes[i].y)};
        }
        [[nodiscard]] float widthAt(std::size_t i) const {
            return std::clamp(floatOf(nodes[i].z << 16U), 0x1p-22f, 1023.0f);
        }
        [[nodiscard]] float brightnessAt(std::size_t i) const {
            return std::min(floatOf(nodes[i].z & 0xffff0000U), 1023.0f);
        }
        /// How far along the strip the node is, from 0 to 1.
        [[nodiscard]] float partAt(std::size_t i) const {
            return static_cast<float>(nodes[i].w & 0xffffU) * (1.0f / 65535);
        }
    };
    [[nodiscard]] Strip stripAt(std::size_t index) const;

    /// A gap's w is at least this, and a node's is less.
    static constexpr std::uint32_t kGap = 0xffff0000U;

private:
    struct Style {
        glm::vec3 light;
        float radius;  ///< Where the core is as wide as the stroke's thickness.
        glm::vec2 along;
        bool halo = false;
    };
    /// Like nodes, but the last number of each is its distance along the stroke.
    using Line = std::span<const glm::uvec4>;

    /// Returns how far along the stroke each point is.
    std::span<const float> measure(std::span<const StrokePoint> points);
    /// For a stroke whose core is thinner than the filter. Its bands that are too are drawn as one strip, on
    /// only as many points as the screen can show.
    void appendThin(const StrokeLook& look, std::span<const StrokePoint> points,
                    const RibbonOptions& options);
    void addHalo(const StrokeLook& look, Style style);
    std::span<glm::uvec4> thinOut(std::span<const StrokePoint> points, float thickness, float minimumStep);
    Line withTurnsSplit(Line line);
    void addStrip(Line line, const Style& style);

    Pool<glm::uvec4> nodes_;
    Pool<glm::uvec4> strips_;

    // These are kept only to spare allocations.
    Halo halo_;
    Pool<float> distances_;
    Pool<glm::uvec4> line_;
    Pool<glm::uvec4> split_;
};

/// How far a ribbon reaches from its points, if none is wider than `widest`.
float ribbonReach(const StrokeLook& look, float widest);

}  // namespace arclight
