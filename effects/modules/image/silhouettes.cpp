#include "effects/modules/image/silhouettes.hpp"

#include <array>

namespace arclight {
namespace {

/// A spray of dust would otherwise give hundreds.
constexpr std::size_t kMostOutlines = 16;

float perimeterOf(const Contour& contour) {
    float length = 0;
    for (std::size_t i = 1; i < contour.size(); ++i) length += glm::distance(contour[i - 1], contour[i]);
    return length;
}

/// Closes the contour, and drops the points that a straight line passes within `tolerance` of.
Contour simplified(const Contour& contour, float tolerance) {
    // Longer legs would save little, and take long to check.
    constexpr std::size_t kLongestLeg = 48;
    const auto at = [&](std::size_t i) { return contour[i % contour.size()]; };
    Contour kept{contour.front()};
    for (std::size_t from = 0, to = 2; to <= contour.size(); ++to) {
        const glm::vec2 normal = perpendicular(directionOf(at(to) - at(from)));
        bool straight = to - from <= std::min(kLongestLeg, contour.size() / 4);
        for (std::size_t i = from + 1; i < to && straight; ++i)
            straight = std::abs(glm::dot(at(i) - at(from), normal)) <= tolerance;
        if (!straight) kept.push_back(at(from = to - 1));
    }
    kept.push_back(contour.front());
    return kept;
}

/// Starts the contour at the point from which it looks most like `model` does from its first.
void alignWith(const Contour& model, Contour& contour) {
    constexpr std::size_t kSamples = 48;
    constexpr std::size_t kMostTries = 256;
    std::pair<float, std::size_t> best(std::numeric_limits<float>::max(), 0);
    for (std::size_t start = 0; start < contour.size(); start += contour.size() / kMostTries + 1) {
        glm::vec2 sum(0);
        float squares = 0;
        for (std::size_t i = 0; i < kSamples; ++i) {
            const glm::vec2 gap = contour[(start + i * contour.size() / kSamples) % contour.size()] -
                                  model[i * model.size() / kSamples];
            sum += gap;
            squares += glm::dot(gap, gap);
        }
        // Without the mean, so that a figure which has only moved still matches.
        best = std::min(best, {squares - glm::dot(sum, sum) / kSamples, start});
    }
    std::ranges::rotate(contour, contour.begin() + static_cast<std::ptrdiff_t>(best.second));
}

/// The outer contours of one cell, the longest first.
std::vector<Contour> outerContoursOf(const TextureData& art, const Rect& cell) {
    std::vector<Contour> outer;
    for (Contour& contour : outlinesOf(art, cell)) {
        if (contour.size() < kShortestOutline || areaInside(contour) <= 0) continue;
        const auto place =
            std::ranges::find_if(outer, [&](const Contour& other) { return other.size() < contour.size(); });
        outer.insert(place, std::move(contour));
        if (outer.size() > kMostOutlines) outer.pop_back();
    }
    return outer;
}

}  // namespace

Silhouettes::Silhouettes(const Flipbook& book, float scale) {
    constexpr float kTolerance = 0.4f;
    const TextureDataPtr art = book.art->shownAt(scale);
    const float finer = static_cast<float>(art->size().x) / static_cast<float>(book.art->size().x);
    Contour model;
    std::array<float, kMostOutlines> counts{};
    for (const Flipbook::Frame& frame : book.frames) {
        const Rect cell = frame.cut.cell.texelsIn(art->size());
        std::vector<Contour>& contours = outlines.emplace_back(outerContoursOf(*art, cell));
        if (!contours.empty() && !model.empty()) alignWith(model, contours.front());
        if (!contours.empty() && model.empty()) model = contours.front();
        usualLengths.resize(std::max(usualLengths.size(), contours.size()));
        for (std::size_t i = 0; i < contours.size(); ++i) {
            contours[i] = simplified(contours[i], kTolerance);
            for (glm::vec2& point : contours[i]) point = (point - glm::vec2(cell.size()) / 2.0f) / finer;
            usualLengths[i] += (perimeterOf(contours[i]) - usualLengths[i]) / ++counts[i];
        }
    }
}

}  // namespace arclight
