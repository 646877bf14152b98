#include "effects/modules/discharge/tree.hpp"

#include <list>
#include <mutex>

#include <glm/common.hpp>

#include "effects/modules/discharge/breakdown.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

constexpr std::size_t kTreesRemembered = 96;

/// Turns sites on a grid into limbs in which no grid shows.
class Shaper {
public:
    Shaper(const Arena& arena, std::span<const Site> sites, std::span<const std::size_t> contacts,
           Random random)
        : arena_(arena), sites_(sites), random_(random), branches_(sites.size()) {
        for (const std::size_t contact : contacts) {
            for (std::size_t i = contact; !std::exchange(branches_[i].main, true);) i = sites[i].parent;
        }
        const auto rank = [&](std::size_t i) { return std::pair(branches_[i].main, branches_[i].weight); };
        for (std::size_t i = sites.size() - 1; i > 0; --i) {
            Branch& parent = branches_[sites[i].parent];
            parent.weight += branches_[i].weight;
            if (parent.heir == 0 || rank(i) > rank(parent.heir)) parent.heir = i;
        }
        branches_.front().position = arena.from;
    }

    std::vector<Tree::Limb> limbs() {
        // Sites come after their parents, so each limb's root has been placed before it.
        std::vector<Tree::Limb> limbs;
        if (branches_.front().heir != 0) limbs.push_back(limbFrom(branches_.front().heir));
        for (std::size_t i = 1; i < sites_.size(); ++i) {
            if (branches_[sites_[i].parent].heir != i) limbs.push_back(limbFrom(i));
        }
        return limbs;
    }

private:
    struct Branch {
        float weight = 1;      ///< Sites from here out.
        std::size_t heir = 0;  ///< The child that carries the limb on; 0 at a tip.
        bool main = false;
        glm::vec2 position{0};
        float astray = 0;
    };

    [[nodiscard]] bool nearObstacle(glm::ivec2 cell) const {
        for (int i = 0; i < 25; ++i) {
            const glm::ivec2 other = cell + glm::ivec2(i % 5 - 2, i / 5 - 2);
            if (arena_.cells.contains(other) && arena_.cells.at(other) == Cell::Blocked) return true;
        }
        return false;
    }

    /// Near an obstacle a site stays in its own cell, so that no step can clip the obstacle.
    [[nodiscard]] glm::vec2 confined(glm::vec2 position, glm::ivec2 cell) const {
        const float room = arena_.cellSize * (nearObstacle(cell) ? 0.45f : 1.2f);
        return glm::clamp(position, arena_.centreOf(cell) - room, arena_.centreOf(cell) + room);
    }

    /// Smoothing takes out the grid's eight directions, and noise puts back kinks that have none.
    void place(std::span<const std::size_t> chain) {
        for (const std::size_t i : chain.subspan(1)) branches_[i].position = arena_.centreOf(sites_[i].cell);
        for (int pass = 0; pass < 2; ++pass) {
            for (std::size_t k = 1; k + 1 < chain.size(); ++k) {
                glm::vec2& position = branches_[chain[k]].position;
                position = (branches_[chain[k - 1]].position + branches_[chain[k + 1]].position) / 4.0f +
                           position / 2.0f;
            }
        }
        for (const std::size_t i : chain.subspan(1)) {
            const glm::vec2 kink = heading(kPi * random_.signedUnit());
            const float size = (i == chain.back() ? 0.6f : 0.42f) * arena_.cellSize * random_.unit();
            branches_[i].position = confined(branches_[i].position + kink * size, sites_[i].cell);
            const auto goal = std::ranges::find(arena_.goals, sites_[i].cell, &Arena::Goal::cell);
            if (goal != arena_.goals.end()) branches_[i].position = goal->position;
        }
    }

    Tree::Limb limbFrom(std::size_t first) {
        std::vector<std::size_t> chain{sites_[first].parent};
        for (std::size_t i = first; i != 0; i = branches_[i].heir) chain.push_back(i);
        place(chain);

        Tree::Limb limb{.main = branches_[first].main};
        const auto count = static_cast<float>(sites_.size());
        for (const std::size_t i : chain) {
            const Branch& before = branches_[sites_[i].parent];
            if (i >= first && !branches_[i].main)
                branches_[i].astray = before.astray + glm::distance(before.position, branches_[i].position);
            const Branch& branch = branches_[std::max(i, first)];
            limb.nodes.push_back({branches_[i].position, branch.weight / count, static_cast<float>(i) / count,
                                  branch.main, branches_[i].astray});
        }
        return limb;
    }

    const Arena& arena_;
    std::span<const Site> sites_;
    Random random_;
    std::vector<Branch> branches_;  ///< By site.
};

std::shared_ptr<const Tree> grownAfresh(const Arena& arena, Random random,
                                        const std::atomic<bool>& abandoned) {
    Breakdown breakdown(arena.cells, arena.cellAt(arena.from), arena.eta, random.fork("growth"));
    std::vector<std::size_t> contacts;
    do {
        if (abandoned) return nullptr;
        if (arena.cells.at(breakdown.sites().back().cell) == Cell::Target)
            contacts.push_back(breakdown.sites().size() - 1);
    } while (contacts.size() < arena.contactsWanted && breakdown.sites().size() < kMostSites &&
             breakdown.work() < kMostWork && breakdown.grow());

    const bool exhausted = contacts.size() < arena.contactsWanted;
    if (arena.cutOff) contacts.clear();
    Tree tree{.limbs = Shaper(arena, breakdown.sites(), contacts, random.fork("kinks")).limbs(),
              .work = breakdown.work(),
              .connected = !contacts.empty(),
              .exhausted = exhausted};
    for (const Tree::Limb& limb : tree.limbs) {
        for (const Tree::Node& node : limb.nodes) tree.bounds.add(node.position);
        for (std::size_t i = 1; i < limb.nodes.size(); ++i)
            tree.longestLeg =
                std::max(tree.longestLeg, glm::distance(limb.nodes[i - 1].position, limb.nodes[i].position));
        tree.mostAstray = std::max(tree.mostAstray, limb.nodes.back().astray);
    }
    if (!tree.limbs.empty())
        tree.heading = directionOf(tree.limbs.front().nodes.back().position - arena.from);
    return std::make_shared<Tree>(std::move(tree));
}

}  // namespace

std::shared_ptr<const Tree> growTree(const Arena& arena, Random random, const std::atomic<bool>& abandoned) {
    struct Memory {
        std::uint64_t stream;
        Arena arena;
        std::shared_ptr<const Tree> tree;
    };
    static std::mutex mutex;
    static std::list<Memory> memories;  // The latest used first.

    const std::uint64_t stream = Random(random).bits();
    std::unique_lock lock(mutex);
    const auto found = std::ranges::find_if(
        memories, [&](const Memory& held) { return held.stream == stream && held.arena == arena; });
    if (found != memories.end()) {
        memories.splice(memories.begin(), memories, found);
        return found->tree;
    }

    lock.unlock();
    std::shared_ptr<const Tree> tree = grownAfresh(arena, random, abandoned);
    lock.lock();
    if (tree) memories.push_front({stream, arena, tree});
    if (memories.size() > kTreesRemembered) memories.pop_back();
    return tree;
}

}  // namespace arclight
