#include "gfx/render/lighting/cascades.hpp"

namespace arclight {
namespace {

/// A level's columns of probes. Column 0 is needed by no other, and is left out.
int probeColumns(int cells, std::size_t level) {
    return (cells - 1) >> level;
}

/// Enough for the widest canvas.
constexpr std::size_t kMostRayLevels = 14;

}  // namespace

Cascades::Cascades(glm::ivec2 cells, TargetPool& targets)
    : light_(targets.acquire({cells - 1})), direction_(targets.acquire({cells - 1})) {}

void Cascades::solve(const gl::Target& cells, float thinning, Toolkit& tools) {
    constexpr std::array<glm::vec2, 4> kForwards{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    quadrants_ = {};
    for (std::size_t i = 0; i < kForwards.size(); ++i)
        quadrants_[i] = solveQuadrant(cells, kForwards[i], thinning, tools);
    sumQuadrants(cells, false, *light_, tools);
}

void Cascades::findDirection(const gl::Target& cells, Toolkit& tools) {
    sumQuadrants(cells, true, *direction_, tools);
}

Lease Cascades::solveQuadrant(const gl::Target& cells, glm::vec2 forward, float thinning, Toolkit& tools) {
    const glm::ivec2 extent = forward.x != 0 ? cells.size() : glm::ivec2(cells.size().y, cells.size().x);
    std::array<Lease, kMostRayLevels> rays;  // Level 0's are the cells.
    // Past the top level there are no probes, so what is bound for it is never used.
    const auto raysOf = [&](std::size_t level) {
        return gl::Input{&(rays[level] ? *rays[level] : cells).texture()};
    };
    const auto atLevel = [&](auto shading, std::size_t level) {
        shading.with.cells = level == 0;
        shading.rays = raysOf(level);
        shading.level = static_cast<float>(level);
        shading.extent = extent;
        shading.forward = forward;
        shading.thinning = thinning;
        return shading;
    };

    std::size_t top = 0;
    for (; probeColumns(extent.x, top + 1) > 0; ++top) {
        Lease& joined = rays[top + 1] =
            tools.targets.acquireDirty({{probeColumns(extent.x, top + 1) * ((2 << top) + 1), extent.y + 1}});
        tools.device.run({*joined}, atLevel(programs::CascadeRays{}, top));
    }
    Lease cones;
    for (std::size_t level = top + 1; level-- > 0;) {
        const Lease next = std::exchange(cones, tools.targets.acquireDirty({{extent.x + 1, extent.y + 1}}));
        const programs::CascadeCones merge{.nextRays = raysOf(level + 1),
                                           .nextCones = {&(next ? *next : cells).texture()}};
        const Rect probes{{0, 0}, {probeColumns(extent.x, level) << level, extent.y + 1}};
        tools.device.run({.target = *cones, .area = probes}, atLevel(merge, level));
    }
    return cones;
}

void Cascades::sumQuadrants(const gl::Target& cells, bool direction, gl::Target& result, Toolkit& tools) {
    const Lease rough = tools.targets.acquireDirty({result.size()});
    tools.device.run({*rough}, programs::CascadeSum{.with = {.direction = direction},
                                                    .cells = {&cells.texture()},
                                                    .east = {&quadrants_[0]->texture()},
                                                    .west = {&quadrants_[1]->texture()},
                                                    .south = {&quadrants_[2]->texture()},
                                                    .north = {&quadrants_[3]->texture()}});
    tools.device.run({result}, programs::FieldSmooth{.source = {&rough->texture()}});
}

}  // namespace arclight
