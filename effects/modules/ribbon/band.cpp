#include "effects/modules/ribbon/band.hpp"

namespace arclight {
namespace {

/// The point that lies `reach` along the way from the blade `index`, backwards if `step` is -1. It stops
/// early where the way turns back on itself.
glm::vec2 pointAlong(std::span<const Blade> way, std::ptrdiff_t index, std::ptrdiff_t step, float reach) {
    // A way that crawls must not be walked for ever.
    constexpr int kMostSteps = 12;
    const auto at = [&](std::ptrdiff_t i) { return way[static_cast<std::size_t>(i)].to; };
    glm::vec2 first(0);
    for (int taken = 0; taken < kMostSteps && index + step >= 0 && index + step < std::ssize(way);
         ++taken, index += step) {
        const glm::vec2 leg = at(index + step) - at(index);
        if (taken == 0) first = leg;
        if (glm::dot(leg, first) < 0) break;
        const float length = glm::length(leg);
        if (length >= reach) return at(index) + leg * (reach / length);
        reach -= length;
    }
    return at(index);
}

}  // namespace

void layBand(std::span<const Blade> way, std::vector<Blade>& band) {
    constexpr float kLeastMove = 0.05f;
    band.clear();
    for (const Blade& blade : way) {
        const bool moved = band.empty() || glm::distance(band.back().to, blade.from) >= kLeastMove;
        // A point at rest stays young, and what it has swept before goes on ageing.
        if (moved) band.emplace_back(blade).to = blade.from;
    }
    // The centres stay in `to` until every blade has its first side.
    glm::vec2 before(0);
    for (std::ptrdiff_t i = 0; Blade & blade : band) {
        const float reach = std::max(blade.width / 2, kLeastMove);
        const glm::vec2 behind = directionOf(blade.to - pointAlong(band, i, -1, reach), {0, 0});
        const glm::vec2 ahead = directionOf(pointAlong(band, i++, 1, reach) - blade.to, {0, 0});
        // Where it turns right back, it keeps its sides, and so does not twist.
        const bool reverses = glm::dot(behind, ahead) < -0.9f;
        glm::vec2 side = perpendicular(directionOf(reverses ? behind - ahead : behind + ahead));
        if (glm::dot(side, before) < 0) side = -side;
        before = side;
        blade.from = blade.to + side * (blade.width / 2);
    }
    for (Blade& blade : band) blade.to = 2.0f * blade.to - blade.from;
}

}  // namespace arclight
