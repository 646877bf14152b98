#pragma once

#include "gfx/frame/draw_list.hpp"

namespace arclight {

/// Lays out the halo of a line, which is meant to look like the line's blur.
///
/// A strip along a smoothed copy of the line is that blur only where the line bends and narrows slowly for
/// the halo's width. Anywhere else the strip would crease or fold, so it is cut there. Each piece fades at
/// its ends as a blurred line does, so the pieces add up with no seam. A line that bends or narrows quickly
/// all along becomes a row of capsules, which is the blur itself.
class Halo {
public:
    struct Node {
        glm::vec2 position{0};
        float width = 1;  ///< Of the line there.
        float brightness = 1;
        float distance = 0;  ///< Along the smoothed line.
    };

    struct Piece {
        std::size_t first = 0;  ///< Among the nodes.
        std::size_t count = 0;
        glm::vec2 part{0, 1};  ///< Of the line, from 0 to 1.
    };

    /// Lengths are in canvas pixels.
    struct Size {
        float radius = 1;  ///< Where the line's width is `thickness`. It goes with the root of the width.
        float thickness = 1;
        float least = 1;   ///< No halo is drawn narrower than this.
        float pixel = 1;   ///< Of the output.
        bool adds = true;  ///< Otherwise the brightest piece wins where they overlap.
    };

    /// A line that would need more is drawn with creases.
    static constexpr std::size_t kMostPieces = 1U << 13U;

    /// `distances` are those of the points along their line, which must have some length.
    void trace(std::span<const StrokePoint> points, std::span<const float> distances, const Size& size);

    [[nodiscard]] std::span<const Node> nodes() const { return nodes_.items(); }
    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_.items(); }

private:
    /// What may change within one step of a strip.
    struct Slack {
        float rim = 0;         ///< How far a bend or a change of width may move its edge.
        float brightness = 0;  ///< As a part of the brighter end's.
    };

    void sample(std::span<const StrokePoint> points, std::span<const float> distances, std::size_t steps);
    void smooth(std::size_t steps);
    void cut(std::size_t steps, const Size& size, const Slack& slack);
    void addCapsules(std::size_t step, std::size_t steps, std::size_t count);
    void addPiece(std::size_t first, std::size_t last, std::size_t steps);

    Pool<std::uint32_t> firstLegs_;
    Pool<StrokePoint> samples_;  ///< Two for each step.
    Pool<Node> nodes_;           ///< One for each step, and then two for each piece that is a capsule.
    Pool<Piece> pieces_;
};

}  // namespace arclight
