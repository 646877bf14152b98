#pragma once

#include "gfx/frame/draw_list.hpp"

namespace arclight {

/// Lays out the halo of a line, which is meant to look like a blur of the line.
///
/// A strip along a smoothed copy of the line matches that blur only where the line bends and narrows slowly
/// compared with the halo's width. Anywhere else the strip would crease or fold, so it is cut there. Each
/// piece fades at its ends as a blurred line does, so the pieces add up with no seam. A line that bends or
/// narrows quickly all along becomes a row of capsules, whose sum is the blur itself.
class Halo {
public:
    struct Node {
        glm::vec2 position{0};
        float width = 1;  ///< The line's width at this node.
        float brightness = 1;
        float distance = 0;  ///< The distance along the smoothed line.
    };

    struct Piece {
        std::size_t first = 0;  ///< An index into `nodes()`.
        std::size_t count = 0;
        glm::vec2 part{0, 1};  ///< Where the piece starts and ends along the line, from 0 to 1.
    };

    /// Lengths are in canvas pixels.
    struct Size {
        /// The halo's radius where the line's width is `thickness`. It scales with the square root of the
        /// width.
        float radius = 1;
        float thickness = 1;
        float least = 1;   ///< No halo is drawn narrower than this.
        float pixel = 1;   ///< The size of one output pixel.
        bool adds = true;  ///< Whether overlapping pieces add up. If not, the brightest wins.
    };

    /// A line that would need more pieces than this is drawn with creases.
    static constexpr std::size_t kMostPieces = 1U << 13U;

    /// `distances` gives each point's distance along the line. The line must be longer than 0.
    void trace(std::span<const StrokePoint> points, std::span<const float> distances, const Size& size);

    [[nodiscard]] std::span<const Node> nodes() const { return nodes_.items(); }
    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_.items(); }

private:
    /// How much may change within one step of a strip before the strip is cut.
    struct Slack {
        float rim = 0;         ///< How far a bend or a change of width may move its edge.
        float brightness = 0;  ///< The change in brightness, as a fraction of the brighter end.
    };

    void sample(std::span<const StrokePoint> points, std::span<const float> distances, std::size_t steps);
    void smooth(std::size_t steps, float step);
    void cut(std::size_t steps, const Size& size, const Slack& slack);
    void addCapsules(std::size_t step, std::size_t steps, std::size_t count);
    void addPiece(std::size_t first, std::size_t last, std::size_t steps);

    Pool<std::uint32_t> firstLegs_;
    Pool<StrokePoint> samples_;  ///< Two for each step.
    Pool<Node> nodes_;           ///< One for each step, and then two for each piece that is a capsule.
    Pool<Piece> pieces_;
};

}  // namespace arclight
