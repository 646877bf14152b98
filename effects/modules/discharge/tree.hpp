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
        float current = 1;  ///< The part of the tree that drains through it.
        float grown = 0;    ///< From 0 to 1: when the leader got here.
        bool connects = false;
        float astray = 0;  ///< The length of the way to it from a channel that connects.
    };

    /// Runs from a fork to a tip, always taking the side with more current.
    struct Limb {
        std::vector<Node> nodes;
        bool main = false;  ///< It ends on a target.
    };

    std::vector<Limb> limbs;  ///< The trunk first.
    Bounds bounds;            ///< Of their nodes.
    glm::vec2 heading{0};     ///< Of the trunk, from end to end.
    float mostAstray = 0;
    float longestLeg = 0;
    std::int64_t work = 0;  ///< That it took to grow; see Breakdown.
    bool connected = false;
    bool exhausted = false;  ///< It gave up on its way.
};

/// Grows a tree, or finds it among those grown lately: an edit to the look regrows nothing.
/// Null if `abandoned` is set meanwhile.
std::shared_ptr<const Tree> growTree(const Arena& arena, Random random, const std::atomic<bool>& abandoned);

}  // namespace arclight
