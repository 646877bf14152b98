#include "tests/support/channels.hpp"

#include "gfx/base/plane_math.hpp"

namespace arclight::test {

ChannelMeasures measure(const Polyline& line) {
    constexpr float kStep = 8;
    std::vector<glm::vec2> steps{line.start()};
    float due = kStep;
    for (std::size_t i = 1; i < line.points.size(); ++i) {
        const glm::vec2 from = line.points[i - 1].position;
        const glm::vec2 leg = line.points[i].position - from;
        while (due <= glm::length(leg)) {
            steps.push_back(from + directionOf(leg) * due);
            due += kStep;
        }
        due -= glm::length(leg);
    }
    const glm::vec2 across = perpendicular(directionOf(line.end() - line.start()));
    ChannelMeasures sums;
    for (std::size_t i = 2; i < steps.size(); ++i) {
        const glm::vec2 before = steps[i - 1] - steps[i - 2];
        const glm::vec2 after = steps[i] - steps[i - 1];
        sums.offset += std::pow(glm::dot(steps[i] - line.start(), across), 2);
        sums.turn += std::abs(std::atan2(glm::dot(perpendicular(before), after), glm::dot(before, after)));
    }
    const auto count = static_cast<double>(steps.size() - 2);
    return {std::sqrt(sums.offset / count), sums.turn / count / toRadians(1)};
}

ChannelMeasures measureBolts(Scene scene, Tick tick) {
    constexpr std::uint32_t kSeeds = 100;
    ChannelMeasures mean;
    for (scene.settings.seed = 7000; scene.settings.seed < 7000 + kSeeds; ++scene.settings.seed) {
        const ChannelMeasures one = measure(polylinesAt(scene, tick).at(0));
        mean.offset += one.offset * one.offset / kSeeds;
        mean.turn += one.turn / kSeeds;
    }
    return {std::sqrt(mean.offset), mean.turn};
}

}  // namespace arclight::test
