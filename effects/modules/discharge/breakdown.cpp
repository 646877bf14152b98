#include "effects/modules/discharge/breakdown.hpp"

#include <algorithm>
#include <numbers>

namespace arclight {
namespace {

/// A step moves the far field by about its share of the channel's whole field. These may add up to this much
/// between sweeps.
constexpr float kDisturbancePerSweep = 0.004f;
constexpr int kMostSweepsPerStep = 4;
constexpr int kWorkPerBond = 12;
constexpr std::uint32_t kNoSite = std::numeric_limits<std::uint32_t>::max();

}  // namespace

bool canStep(const Grid<Cell>& cells, glm::ivec2 from, glm::ivec2 to) {
    const auto clear = [&](glm::ivec2 cell) { return cell == from || cells.at(cell) != Cell::Blocked; };
    return cells.contains(to) && clear(to) && clear({from.x, to.y}) && clear({to.x, from.y});
}

Breakdown::Breakdown(const Grid<Cell>& cells, glm::ivec2 start, float eta, Random random)
    : cells_(cells), eta_(eta), random_(random), potential_(cells), siteAt_(cells.size, kNoSite) {
    join({start});
    potential_.solve();
}

void Breakdown::join(const Site& site) {
    siteAt_.at(site.cell) = static_cast<std::uint32_t>(sites_.size());
    potential_.ground(site.cell);
    std::erase_if(bonds_, [cell = site.cell](const Bond& bond) { return glm::ivec2(bond.cell) == cell; });
    for (int i = 0; i < 9; ++i) {
        const glm::ivec2 step(i % 3 - 1, i / 3 - 1);
        const glm::ivec2 next = site.cell + step;
        if (!canStep(cells_, site.cell, next) || siteAt_.at(next) != kNoSite) continue;
        bonds_.push_back(
            {.cell = next,
             .parent = siteAt_.at(site.cell),
             .inverseLength = step.x != 0 && step.y != 0 ? 1 / std::numbers::sqrt2_v<float> : 1});
    }
    sites_.push_back(site);
}

void Breakdown::readFields() {
    const auto read = [&](std::span<Bond> bonds) {
        for (Bond& bond : bonds) bond.field = potential_.at(bond.cell) * bond.inverseLength;
    };
    // A bond into a relaxed cell starts at most one cell away from it.
    const Rect relaxed = potential_.takeRelaxed();
    const Rect starts = Rect{relaxed.min - 1, relaxed.max + 1}.within({{0, 0}, cells_.size});
    if (std::ssize(bonds_) < std::int64_t{starts.size().x} * starts.size().y) return read(bonds_);
    for (int y = starts.min.y; y < starts.max.y; ++y) {
        for (int x = starts.min.x; x < starts.max.x; ++x) {
            if (siteAt_.at(x, y) != kNoSite)
                read(std::ranges::equal_range(bonds_, siteAt_.at(x, y), {}, &Bond::parent));
        }
    }
}

std::size_t Breakdown::pickBond() {
    readFields();
    float strongest = 0;
    float total = 0;
    // The total decides when to sweep, so adding it up in another order would change what a seed grows.
    for (const Bond& bond : bonds_) {
        strongest = std::max(strongest, bond.field);
        total += std::abs(bond.field);
    }
    if (strongest <= 0) return random_.index(bonds_.size());

    // Rejection sampling spares raising every bond's field to a power.
    while (true) {
        const std::size_t index = random_.index(bonds_.size());
        const float field = bonds_[index].field;
        if (field <= 0 || random_.unit() > std::pow(field / strongest, eta_)) continue;
        disturbance_ += field / total;
        return index;
    }
}

bool Breakdown::grow() {
    if (bonds_.empty()) return false;
    bondWork_ += kWorkPerBond * std::ssize(bonds_);
    const Bond& bond = bonds_[pickBond()];
    const Site site{bond.cell, bond.parent};
    join(site);
    potential_.relaxAround(site.cell);
    if (disturbance_ < kDisturbancePerSweep) return true;
    const int sweeps = std::min(static_cast<int>(disturbance_ / kDisturbancePerSweep), kMostSweepsPerStep);
    for (int i = 0; i < sweeps; ++i) potential_.sweep();
    disturbance_ = 0;
    return true;
}

}  // namespace arclight
