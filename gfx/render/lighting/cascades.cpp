#include "gfx/render/lighting/cascades.hpp"

namespace arclight {
namespace {

/// A level's columns of probes. Column 0 is needed by no other, and is left out.
int probeColumns(int cells, std::size_t level) {
    return (cells - 1) >> level;
}

/// Enough for the widest canvas.
constexpr std::size_t kMostRayLevels = 14;

/// One direction's share of the work. All four lie in one picture, so that a level takes one pass. East is
/// above west, and below those south is to the left of north.
struct Quadrant {
    Quadrant(std::size_t index, glm::ivec2 cells)
        : forward(std::array<glm::vec2, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}[index]),
          extent(index < 2 ? cells : glm::ivec2(cells.y, cells.x)),
          row(static_cast<int>(std::min<std::size_t>(index, 2)) * (cells.y + 1)),
          column(index == 3 ? 1 : 0) {}

    [[nodiscard]] Rect part(int width) const {
        return {{column * width, row}, {(column + 1) * width, row + extent.y + 1}};
    }
    [[nodiscard]] Rect rays(std::size_t level) const {
        return part(probeColumns(extent.x, level) * ((1 << level) + 1));
    }
    [[nodiscard]] Rect cones() const { return part(extent.x + 1); }

    glm::vec2 forward;
    glm::ivec2 extent;  ///< In cells, turned.
    int row;
    int column;
};

std::array<Quadrant, 4> quadrantsOf(glm::ivec2 cells) {
    return {{{0, cells}, {1, cells}, {2, cells}, {3, cells}}};
}

}  // namespace

Cascades::Cascades(glm::ivec2 cells, TargetPool& targets)
    : light_(targets.acquire({cells - 1})), direction_(targets.acquire({cells - 1})) {}

void Cascades::solve(const gl::Target& cells, float thinning, Toolkit& tools) {
    const std::array quadrants = quadrantsOf(cells.size());
    const Quadrant& east = quadrants.front();
    const Quadrant& north = quadrants.back();
    std::array<Lease, kMostRayLevels> rays;  // Level 0's are the cells.
    // Past a quadrant's top level there are no probes, so what is bound for it is never used.
    const auto raysOf = [&](std::size_t level) {
        return gl::Input{&(rays[level] ? *rays[level] : cells).texture()};
    };
    const auto atLevel = [&](auto shading, const Quadrant& quadrant, std::size_t level) {
        shading.with.cells = level == 0;
        shading.rays = raysOf(level);
        shading.level = static_cast<float>(level);
        shading.extent = quadrant.extent;
        shading.forward = quadrant.forward;
        shading.thinning = thinning;
        shading.raysCorner = quadrant.rays(level).min;
        shading.nextRaysCorner = quadrant.rays(level + 1).min;
        return shading;
    };

    std::size_t top = 0;
    for (; probeColumns(std::max(east.extent.x, north.extent.x), top + 1) > 0; ++top) {
        rays[top + 1] =
            tools.targets.acquireDirty({glm::max(east.rays(top + 1).max, north.rays(top + 1).max)});
        for (const Quadrant& quadrant : quadrants) {
            if (const Rect area = quadrant.rays(top + 1); !area.empty())
                tools.device.run({.target = *rays[top + 1], .area = area},
                                 atLevel(programs::CascadeRays{}, quadrant, top));
        }
    }

    quadrants_.reset();
    for (std::size_t level = top + 1; level-- > 0;) {
        const Lease next = std::exchange(
            quadrants_, tools.targets.acquireDirty({glm::max(east.cones().max, north.cones().max)}));
        for (const Quadrant& quadrant : quadrants) {
            Rect probes = quadrant.cones();
            probes.max.x = probes.min.x + (probeColumns(quadrant.extent.x, level) << level);
            const programs::CascadeCones merge{.nextRays = raysOf(level + 1),
                                               .nextCones = {&(next ? *next : cells).texture()},
                                               .conesCorner = probes.min};
            if (!probes.empty())
                tools.device.run({.target = *quadrants_, .area = probes}, atLevel(merge, quadrant, level));
        }
    }
    sumQuadrants(cells, false, *light_, tools);
}

void Cascades::findDirection(const gl::Target& cells, Toolkit& tools) {
    sumQuadrants(cells, true, *direction_, tools);
}

void Cascades::sumQuadrants(const gl::Target& cells, bool direction, gl::Target& result, Toolkit& tools) {
    const std::array quadrants = quadrantsOf(cells.size());
    const Lease rough = tools.targets.acquireDirty({result.size()});
    tools.device.run({*rough}, programs::CascadeSum{.with = {.direction = direction},
                                                    .cells = {&cells.texture()},
                                                    .quadrants = {&quadrants_->texture()},
                                                    .west = quadrants[1].cones().min,
                                                    .south = quadrants[2].cones().min,
                                                    .north = quadrants[3].cones().min});
    tools.device.run({result}, programs::FieldSmooth{.source = {&rough->texture()}});
}

}  // namespace arclight
