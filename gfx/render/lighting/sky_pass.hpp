#pragma once

#include "gfx/frame/frame.hpp"
#include "gfx/render/post/bloom.hpp"

namespace arclight {

/// Draws a sky, lit by all the light that the layers have drawn. The clouds and the land are cached while
/// they stand still.
class SkyPass {
public:
    /// The light's alpha says where the sky shows. `art` is what lies beneath it, and may be null.
    void draw(const Sky& sky, const Frame& frame, gl::Target& light, const gl::Target* art, Toolkit& tools);

private:
    /// What the passes of one frame share.
    struct Job;

    /// A target that is painted only when something that it depends on has changed.
    template <class Shapes>
    class Painting {
    public:
        /// Returns true if the caller must paint the target, which then has that size.
        bool renew(const Shapes& shapes, glm::ivec2 size, const Job& job);

        Lease target;

    private:
        std::tuple<Shapes, Sky::Perspective, CloudKind, glm::vec2, std::uint64_t> painted_;
    };

    void drawFlat(const Job& job);
    static void lightPicture(const Job& job, const gl::Target* art);
    void drawDeep(const Job& job);
    /// Lights the deep clouds. The result's alpha is how much of the light behind them gets through.
    Lease shadeDeep(const Job& job, const Pyramid& pyramid);

    Painting<Sky::Clouds> clouds_;
    Painting<Sky::Land> land_;
};

}  // namespace arclight
