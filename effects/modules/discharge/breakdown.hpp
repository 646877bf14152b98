#pragma once

#include <span>

#include "effects/kit/random.hpp"
#include "effects/modules/discharge/potential.hpp"

namespace arclight {

/// A cell of a grown channel.
struct Site {
    glm::ivec2 cell{0};
    std::size_t parent = 0;  ///< An earlier site, and a neighbour. The first site is its own.
};

/// Whether a channel may go between two neighbouring cells. It never cuts an obstacle's corner.
bool canStep(const Grid<Cell>& cells, glm::ivec2 from, glm::ivec2 to);

/// The dielectric breakdown model (Niemeyer, Pietronero and Wiesmann, 1984): a channel grows into a
/// neighbouring cell with a probability in proportion to the field there, to the power `eta`.
///
/// The potential is solved once. After that each step mends it nearby, and a sweep now and then carries the
/// change further, which is far less work than a solve for each step.
class Breakdown {
public:
    /// `cells` must outlive it.
    Breakdown(const Grid<Cell>& cells, glm::ivec2 start, float eta, Random random);

    /// Adds a site. Returns false, and does nothing, if there is nowhere to grow.
    bool grow();

    /// In the order in which they grew.
    [[nodiscard]] std::span<const Site> sites() const { return sites_; }

    /// Done so far, in units of one cell relaxed. Unlike time, it is the same on every machine.
    [[nodiscard]] std::int64_t work() const { return potential_.work() + bondWork_; }

private:
    /// A step that the channel could take. A bush has tens of thousands, and each step reads them all, so
    /// they are kept small.
    struct Bond {
        glm::vec<2, std::int16_t> cell{0};
        std::uint32_t parent = 0;
        float inverseLength = 1;
        float field = 0;
    };

    void join(const Site& site);
    /// Brings the field of each bond up to date with the potential.
    void readFields();
    std::size_t pickBond();

    const Grid<Cell>& cells_;
    float eta_;
    Random random_;
    Potential potential_;
    Grid<std::uint32_t> siteAt_;  ///< The index of the site in each cell that has one.
    std::vector<Site> sites_;
    std::vector<Bond> bonds_;  ///< In the order of their parents.
    std::int64_t bondWork_ = 0;
    float disturbance_ = 0;  ///< Since the last sweep.
};

}  // namespace arclight
