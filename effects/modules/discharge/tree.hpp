#pragma once

#include <atomic>
#include <memory>

#include "effects/kit/random.hpp"
#include "effects/modules/discharge/arena.hpp"
#include "gfx/base/bounds.hpp"

namespace arclight {

/// Growth gives up at this many cells.
constexpr std::size_t kMostSites = 20'000;

/// A layer grows no more after this much work, which takes 10 to 20 seconds.
constexpr std::int64_t kMostWork = 12'000'000'000;

/// A grown discharge, ready to draw.
struct Tree {
    struct Node {
        glm::vec2 position{0};
        float current = 1;      ///< The fraction of the tree's cells that drain through this node.
        float grown = 0;        ///< When the leader reached this node, from 0 to 1.
        bool connects = false;  ///< The node lies on a channel that reaches a target.
        float astray = 0;       ///< The distance along the tree from a channel that reaches a target.
    };

    /// Runs from a fork to a tip, always taking the side with more current.
    struct Limb {
        std::vector<Node> nodes;
        bool main = false;  ///< It ends on a target.
    };

    std::vector<Limb> limbs;  ///< The trunk first.
    Bounds bounds;            ///< The box around all the nodes.
    glm::vec2 heading{0};     ///< The unit vector from the trunk's start to its end.
    float mostAstray = 0;
    float longestLeg = 0;
    std::int64_t work = 0;  ///< The work that the tree took to grow. See Breakdown.
    bool connected = false;
    bool exhausted = false;  ///< Growth stopped before it had reached all the targets that it needed.
};

/// Grows a tree, or finds it in a cache of recent trees, so that an edit to the look regrows nothing. Returns
/// null if `abandoned` is set during growth.
std::shared_ptr<const Tree> growTree(const Arena& arena, Random random, const std::atomic<bool>& abandoned);

}  // namespace arclight
