#pragma once

#include "effects/kit/shapes.hpp"
#include "effects/modules/discharge/potential.hpp"

namespace arclight {

enum class TargetKind { Points, Ground, Ring };

/// All that decides where a discharge can grow.
struct Terrain {
    struct Target {
        glm::vec2 position{640, 680};
        bool operator==(const Target&) const = default;
    };

    glm::vec2 from{640, 0};
    TargetKind kind = TargetKind::Ground;
    std::vector<Target> targets{{}};
    bool reachAll = false;
    float groundHeight = 0;
    float radius = 300;
    float eta = 2;
    float cell = 5;
    std::string obstacles;
    std::vector<SolidShape> shapes;

    bool operator==(const Terrain&) const = default;
};

Params<Terrain> terrainParams() noexcept;

/// A Terrain rasterised onto the grid of cells that a discharge grows through.
struct Arena {
    /// A point target, and the cell that stands for it.
    struct Goal {
        glm::ivec2 cell;
        glm::vec2 position;
        bool operator==(const Goal&) const = default;
    };

    Grid<Cell> cells;
    glm::vec2 corner{0};
    float cellSize = 1;
    glm::vec2 from{0};
    std::vector<Goal> goals;
    std::size_t contactsWanted = 1;
    float eta = 1;
    /// No target can be reached, so the reachable cell nearest to a target stands in for it.
    bool cutOff = false;

    [[nodiscard]] glm::vec2 centreOf(glm::ivec2 cell) const {
        return corner + (glm::vec2(cell) + 0.5f) * cellSize;
    }
    [[nodiscard]] glm::ivec2 cellAt(glm::vec2 position) const;

    bool operator==(const Arena&) const = default;
};

/// Rasterises a terrain. `obstacles` is the picture that the terrain names, or null.
Arena makeArena(const Terrain& terrain, const TextureData* obstacles, glm::vec2 canvas,
                std::vector<std::string>& warnings);

}  // namespace arclight
