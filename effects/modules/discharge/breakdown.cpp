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

}  // namespace

bool canStep(const Grid<Cell>& cells, glm::ivec2 from, glm::ivec2 to) {
    const auto clear = [&](glm::ivec2 cell) { return cell == from || cells.at(cell) != Cell::Blocked; };
    return cells.contains(to) && clear(to) && clear({from.x, to.y}) && clear({to.x, from.y});
}

Breakdown::Breakdown(const Grid<Cell>& cells, glm::ivec2 start, float eta, Random random)
    : cells_(cells), eta_(eta), random_(random), potential_(cells), joined_(cells.size) {
    join({start});
    potential_.solve();
}

void Breakdown::join(const Site& site) {
    joined_.at(site.cell) = 1;
    potential_.ground(site.cell);
    std::erase_if(bonds_, [&](const Bond& bond) { return bond.site.cell == site.cell; });
    for (int i = 0; i < 9; ++i) {
        const glm::ivec2 step(i % 3 - 1, i / 3 - 1);
        const glm::ivec2 next = site.cell + step;
        if (!canStep(cells_, site.cell, next) || joined_.at(next) != 0) continue;
        bonds_.push_back(
            {{next, sites_.size()}, step.x != 0 && step.y != 0 ? 1 / std::numbers::sqrt2_v<float> : 1});
    }
    sites_.push_back(site);
}

std::size_t Breakdown::pickBond() {
    const auto fieldOf = [&](const Bond& bond) { return potential_.at(bond.site.cell) * bond.inverseLength; };
    float strongest = 0;
    float total = 0;
    for (const Bond& bond : bonds_) {
        strongest = std::max(strongest, fieldOf(bond));
        total += std::abs(fieldOf(bond));
    }
    if (strongest <= 0) return random_.index(bonds_.size());

    // Rejection sampling spares raising every bond's field to a power.
    while (true) {
        const std::size_t index = random_.index(bonds_.size());
        const float field = fieldOf(bonds_[index]);
        if (field <= 0 || random_.unit() > std::pow(field / strongest, eta_)) continue;
        disturbance_ += field / total;
        return index;
    }
}

bool Breakdown::grow() {
    if (bonds_.empty()) return false;
    bondWork_ += kWorkPerBond * std::ssize(bonds_);
    const Site site = bonds_[pickBond()].site;
    join(site);
    potential_.relaxAround(site.cell);
    if (disturbance_ < kDisturbancePerSweep) return true;
    const int sweeps = std::min(static_cast<int>(disturbance_ / kDisturbancePerSweep), kMostSweepsPerStep);
    for (int i = 0; i < sweeps; ++i) potential_.sweep();
    disturbance_ = 0;
    return true;
}

}  // namespace arclight
