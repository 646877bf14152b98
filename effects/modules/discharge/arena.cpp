#include "effects/modules/discharge/arena.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "effects/modules/discharge/breakdown.hpp"
#include "gfx/tessellate/coverage.hpp"

namespace arclight {
namespace {

constexpr float kMostCellsAcross = 512;

/// A point on an obstacle's edge is reached from this many cells away.
constexpr float kTouching = 3;

template <class Visit>
void forEachCell(glm::ivec2 low, glm::ivec2 high, Visit visit) {
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) visit(glm::ivec2(x, y));
    }
}

Arena emptyArena(const Terrain& terrain, glm::vec2 canvas, std::vector<std::string>& warnings) {
    glm::vec2 low = glm::min(terrain.from, 0.0f);
    glm::vec2 high = glm::max(terrain.from, canvas);
    if (terrain.kind == TargetKind::Ring) {
        low = terrain.from - terrain.radius - terrain.cell;
        high = terrain.from + terrain.radius + terrain.cell;
    } else if (terrain.kind == TargetKind::Points) {
        for (const Terrain::Target& target : terrain.targets) {
            low = glm::min(low, target.position);
            high = glm::max(high, target.position);
        }
    }
    const float size =
        std::max({terrain.cell, (high.x - low.x) / kMostCellsAcross, (high.y - low.y) / kMostCellsAcross});
    if (size > 1.02f * terrain.cell) {
        warnings.push_back(fmt::format("the grid is limited to {} cells a side, so cell becomes {:.3g} px",
                                       kMostCellsAcross, size));
    }
    return {.cells = Grid<Cell>(glm::max(glm::ceil((high - low) / size), 2.0f)),
            .corner = low,
            .cellSize = size,
            .from = terrain.from,
            .eta = terrain.eta};
}

/// Blocks every cell that the solid touches, to within a pixel.
void block(Sprite solid, Arena& arena) {
    const int samples = std::clamp(static_cast<int>(std::ceil(arena.cellSize)), 2, 8);
    const float step = arena.cellSize / static_cast<float>(samples);
    if (solid.size.x <= 0 || solid.size.y <= 0) return;
    if (solid.art == nullptr) solid.size += 1.5f * step;  // No wall slips between the samples.
    const glm::vec2 half = halfExtent(solid);
    forEachCell(arena.cellAt(solid.position - half), arena.cellAt(solid.position + half),
                [&](glm::ivec2 cell) {
                    const glm::vec2 first = arena.centreOf(cell) - (arena.cellSize - step) / 2;
                    for (int i = 0; i < samples * samples && arena.cells.at(cell) == Cell::Open; ++i) {
                        const glm::ivec2 sample(i % samples, i / samples);
                        if (coverageAt(solid, first + glm::vec2(sample) * step) >= 0.5f)
                            arena.cells.at(cell) = Cell::Blocked;
                    }
                });
}

/// Every cell that a channel could get to, the start first.
std::vector<glm::ivec2> reachableCells(const Arena& arena) {
    std::vector<glm::ivec2> found{arena.cellAt(arena.from)};
    Grid<std::uint8_t> seen(arena.cells.size);
    seen.at(found.front()) = 1;
    for (std::size_t i = 0; i < found.size(); ++i) {
        const glm::ivec2 cell = found[i];
        forEachCell(cell - 1, cell + 1, [&](glm::ivec2 next) {
            if (canStep(arena.cells, cell, next) && std::exchange(seen.at(next), 1) == 0)
                found.push_back(next);
        });
    }
    return found;
}

void markPoints(const Terrain& terrain, std::span<const glm::ivec2> reachable, Arena& arena,
                std::vector<std::string>& warnings) {
    std::optional<glm::ivec2> standIn;
    for (std::size_t i = 0; i < terrain.targets.size(); ++i) {
        const glm::vec2 position = terrain.targets[i].position;
        const auto distance = [&](glm::ivec2 cell) {
            return cell == arena.cellAt(position) ? 0 : glm::distance(arena.centreOf(cell), position);
        };
        const glm::ivec2 nearest = std::ranges::min(reachable, {}, distance);
        const bool walledOff =
            arena.cells.at(arena.cellAt(position)) != Cell::Blocked && nearest != arena.cellAt(position);
        if (walledOff || distance(nearest) > kTouching * arena.cellSize) {
            warnings.push_back(fmt::format("target {} cannot be reached: obstacles shut it off", i));
            standIn = standIn.value_or(nearest);
        } else if (std::exchange(arena.cells.at(nearest), Cell::Target) != Cell::Target) {
            arena.goals.push_back(
                {nearest, nearest == arena.cellAt(position) ? position : arena.centreOf(nearest)});
        }
    }
    arena.cutOff = arena.goals.empty();
    if (arena.cutOff) arena.cells.at(standIn.value_or(reachable.front())) = Cell::Target;
    if (terrain.targets.empty()) warnings.emplace_back("there are no targets");
    if (terrain.reachAll && !arena.cutOff) arena.contactsWanted = arena.goals.size();
}

void markBoundary(const Terrain& terrain, glm::vec2 canvas, std::span<const glm::ivec2> reachable,
                  Arena& arena, std::vector<std::string>& warnings) {
    const bool ring = terrain.kind == TargetKind::Ring;
    const auto shortfall = [&](glm::ivec2 cell) {
        const glm::vec2 centre = arena.centreOf(cell);
        return ring ? terrain.radius - glm::distance(centre, terrain.from)
                    : canvas.y - terrain.groundHeight - centre.y - 0.51f * arena.cellSize;
    };
    for (const glm::ivec2 cell : reachable) {
        if (shortfall(cell) <= 0) arena.cells.at(cell) = Cell::Target;
    }
    const glm::ivec2 nearest = std::ranges::min(reachable, {}, shortfall);
    arena.cutOff = std::exchange(arena.cells.at(nearest), Cell::Target) != Cell::Target;
    if (arena.cutOff)
        warnings.push_back(
            fmt::format("the {} cannot be reached: obstacles shut it off", ring ? "ring" : "ground"));
}

}  // namespace

Params<Terrain> terrainParams() noexcept {
    using T = Terrain;
    return params(
        group("Growth", point("from", &T::from, "Where it starts").main(),
              number("eta", &T::eta, "How strongly it follows the field: 1 is a bush, 4 nearly a line")
                  .main()
                  .range(0.5, 8)
                  .slider(1, 4),
              number("cell", &T::cell, "Length of one step; smaller is finer, and slower to grow")
                  .unit("px")
                  .range(0.5, 256)
                  .slider(2, 16)),
        group(
            "Targets", choice("target", &T::kind, {"points", "ground", "ring"}, "What it seeks").main(),
            number("ground_height", &T::groundHeight, "Height of the ground above the canvas's bottom")
                .unit("px")
                .range(0, 8192)
                .slider(0, 720)
                .when("target", {"ground"}),
            number("radius", &T::radius, "Radius of the ring that it seeks, around its start")
                .main()
                .unit("px")
                .range(1, 8192)
                .slider(20, 800)
                .when("target", {"ring"}),
            toggle("reach_all", &T::reachAll, "Goes on until it has reached every point, not just the first")
                .when("target", {"points"}),
            list("targets", &T::targets, params(point("position", &T::Target::position, "A point to seek")),
                 "The points that it seeks")
                .range(0, 64)
                .when("target", {"points"})),
        group("Obstacles",
              file("obstacles", &T::obstacles, FileType::Image,
                   "A picture, fitted to the canvas, whose alpha it cannot cross"),
              shapes(&T::shapes, "Shapes that it cannot cross")));
}

glm::ivec2 Arena::cellAt(glm::vec2 position) const {
    return glm::clamp((position - corner) / cellSize, glm::vec2(0), glm::vec2(cells.size - 1));
}

Arena makeArena(const Terrain& terrain, const TextureData* obstacles, glm::vec2 canvas,
                std::vector<std::string>& warnings) {
    Arena arena = emptyArena(terrain, canvas, warnings);
    std::vector<Sprite> solids;
    appendSolids(obstacles, terrain.shapes, canvas, solids);
    for (const Sprite& solid : solids) block(solid, arena);

    const std::vector<glm::ivec2> reachable = reachableCells(arena);
    if (terrain.kind == TargetKind::Points) {
        markPoints(terrain, reachable, arena, warnings);
    } else {
        markBoundary(terrain, canvas, reachable, arena, warnings);
    }
    return arena;
}

}  // namespace arclight
