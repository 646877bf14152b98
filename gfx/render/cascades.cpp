#include "gfx/render/cascades.hpp"

#include "gfx/gl/blending.hpp"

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
    gl::setBlend(Blend::Opaque);
    for (std::size_t i = 0; i < kForwards.size(); ++i)
        quadrants_[i] = solveQuadrant(cells, kForwards[i], thinning, tools);
    sumQuadrants(cells, "", *light_, tools);
}

void Cascades::findDirection(const gl::Target& cells, Toolkit& tools) {
    gl::setBlend(Blend::Opaque);
    sumQuadrants(cells, "DIRECTION", *direction_, tools);
}

Lease Cascades::solveQuadrant(const gl::Target& cells, glm::vec2 forward, float thinning, Toolkit& tools) {
    const glm::ivec2 extent = forward.x != 0 ? cells.size() : glm::ivec2(cells.size().y, cells.size().x);
    std::array<Lease, kMostRayLevels> rays;  // Level 0's are the cells.
    // Past the top level there are no probes, so what is bound for it is never used.
    const auto raysOf = [&](std::size_t level) -> const gl::Texture& {
        return (rays[level] ? *rays[level] : cells).texture();
    };
    const auto use = [&](std::string_view shader, std::size_t level) -> const gl::Program& {
        const gl::Program& program =
            tools.screen.use(shader, {level == 0 ? "FROM_CELLS" : ""}, "cascades.glsl");
        program.set("rays", raysOf(level), 0);
        program.set("level", static_cast<float>(level));
        program.set("extent", glm::vec2(extent));
        program.set("forward", forward);
        program.set("thinning", thinning);
        return program;
    };

    std::size_t top = 0;
    for (; probeColumns(extent.x, top + 1) > 0; ++top) {
        Lease& joined = rays[top + 1] =
            tools.targets.acquireDirty({{probeColumns(extent.x, top + 1) * ((2 << top) + 1), extent.y + 1}});
        use("cascade_rays.frag", top);
        tools.screen.run(*joined, joined->whole());
    }
    Lease cones;
    for (std::size_t level = top + 1; level-- > 0;) {
        const Lease next = std::exchange(cones, tools.targets.acquireDirty({{extent.x + 1, extent.y + 1}}));
        const gl::Program& program = use("cascade_cones.frag", level);
        program.set("nextRays", raysOf(level + 1), 1);
        program.set("nextCones", (next ? *next : cells).texture(), 2);
        tools.screen.run(*cones, {{0, 0}, {probeColumns(extent.x, level) << level, extent.y + 1}});
    }
    return cones;
}

void Cascades::sumQuadrants(const gl::Target& cells, std::string_view define, gl::Target& result,
                            Toolkit& tools) {
    const Lease rough = tools.targets.acquireDirty({result.size()});
    const gl::Program& program = tools.screen.use("cascade_sum.frag", {define});
    program.set("cells", cells.texture(), 0);
    program.set("east", quadrants_[0]->texture(), 1);
    program.set("west", quadrants_[1]->texture(), 2);
    program.set("south", quadrants_[2]->texture(), 3);
    program.set("north", quadrants_[3]->texture(), 4);
    tools.screen.run(*rough, rough->whole());
    tools.screen.use("field_smooth.frag").set("source", rough->texture(), 0);
    tools.screen.run(result, result.whole());
}

}  // namespace arclight
