#include "app/export/outline_meter.hpp"

#include <fmt/format.h>
#include <glm/gtc/constants.hpp>
#include <glm/mat3x3.hpp>

#include "app/export/format_rules.hpp"
#include "app/export/products.hpp"

namespace arclight {
namespace {

/// The faintest light on the outermost pixels, out of 255, that can be seen.
constexpr int kFaintestCut = 3;
/// The same for a soft edge, in ΔE.
constexpr float kFaintestSoftEdge = 2;

/// The places that are looked at along each side, or along each quarter of the ellipse.
constexpr int kPlaces = 32;

/// CIE 1976 L*a*b*, under the white of sRGB.
glm::vec3 labOf(Color color) {
    const glm::mat3 toWhiteShares(0.4339f, 0.2126f, 0.0178f, 0.3762f, 0.7152f, 0.1095f, 0.1899f, 0.0722f,
                                  0.8727f);
    glm::vec3 f = toWhiteShares * linearOf(glm::min(color, 1.0f));
    for (int i = 0; i < 3; ++i) f[i] = f[i] > 0.008856f ? std::cbrt(f[i]) : 7.787f * f[i] + 16.0f / 116;
    return {116 * f.y - 16, 500 * (f.x - f.y), 200 * (f.y - f.z)};
}

/// A point of the outline of the square from -1 to 1, or of the circle in it. Sides 0 and 1 are the top and
/// the bottom.
glm::vec2 onOutline(EdgeShape shape, int side, int place) {
    const float along = (static_cast<float>(place) + 0.5f) / kPlaces * 2 - 1;
    const float angle = along * glm::quarter_pi<float>();
    const glm::vec2 point =
        (shape == EdgeShape::Box ? glm::vec2(along, 1) : glm::vec2(std::sin(angle), std::cos(angle))) *
        (side % 2 == 0 ? -1.0f : 1.0f);
    return side < 2 ? point : glm::vec2(point.y, point.x);
}

}  // namespace

OutlineMeter::OutlineMeter(const Scene& scene)
    : settings_(scene.exporting),
      fittingFade_(fittingEdgeFade(scene)),
      frame_{framedArea(scene).min / settings_.pixelSize,
             (framedArea(scene).max - 1) / settings_.pixelSize + 1} {}

float OutlineMeter::contrastOf(Rgba8 pixel) const {
    // An opaque sheet is added to its ground.
    const float alpha = settings_.alpha == AlphaMode::Opaque ? 0 : static_cast<float>(pixel.a) / 255;
    const Color light = Color(pixel) / 255.0f * (settings_.alpha == AlphaMode::Straight ? alpha : 1);
    const auto over = [&](float ground) {
        return glm::distance(labOf(light + ground * (1 - alpha)), labOf(Color(ground)));
    };
    return std::max(over(0.1f), over(0.9f));
}

std::optional<int> OutlineMeter::cutIn(const Image& picture) const {
    int least = 255;
    int most = 0;
    int touching = 0;
    const auto look = [&](int x, int y) {
        const Rgba8 pixel = picture.at(x, y);
        const int shown =
            settings_.alpha == AlphaMode::Opaque ? std::max({pixel.r, pixel.g, pixel.b}) : pixel.a;
        least = std::min(least, shown);
        most = std::max(most, shown);
        if (shown > 0) ++touching;
    };
    for (int x = frame_.min.x; x < frame_.max.x; ++x) {
        for (const int y : {frame_.min.y, frame_.max.y - 1}) look(x, y);
    }
    for (int y = frame_.min.y; y < frame_.max.y && settings_.tile != Tiling::X; ++y) {
        for (const int x : {frame_.min.x, frame_.max.x - 1}) look(x, y);
    }
    // The tip of an outline may lie on the outermost pixels, and lose nothing.
    constexpr int kLongestTips = 4;
    if (settings_.pixelOutline && touching <= kLongestTips) return 0;
    return least == 255 ? std::nullopt : std::optional(most);
}

float OutlineMeter::softEdgeIn(const Image& picture, EdgeShape shape) const {
    const glm::vec2 half = glm::vec2(frame_.size()) / 2.0f;
    // A glow is round by nature, so a round outline must be sharper than a straight one to give itself away.
    const float depth = std::min(half.x, half.y) / (shape == EdgeShape::Box ? 8.0f : 24.0f);
    const auto contrastAt = [&](glm::vec2 unit, float inset) {
        const glm::ivec2 pixel(glm::vec2(frame_.min) + half + unit * (half - inset));
        return contrastOf(picture.at(glm::clamp(pixel, frame_.min, frame_.max - 1)));
    };
    float most = 0;
    for (int side = 0; side < (settings_.tile == Tiling::X ? 2 : 4); ++side) {
        std::array<float, kPlaces> contrasts{};
        for (int place = 0; float& contrast : contrasts) {
            const glm::vec2 unit = onOutline(shape, side, place++);
            // A line that only runs near the edge is no outline, so the light must go on outwards.
            contrast = std::min(contrastAt(unit, depth), 2 * contrastAt(unit, depth / 2));
        }
        // An eye takes it for an edge if it lasts for half of a side.
        for (std::size_t first = 0; first <= kPlaces / 2; ++first)
            most = std::max(most, std::ranges::min(std::span(contrasts).subspan(first, kPlaces / 2)));
    }
    return most;
}

void OutlineMeter::add(const Image& picture) {
    if ((!settings_.sheet && settings_.alpha == AlphaMode::Opaque) || frame_.empty()) return;
    const std::optional<int> cut = cutIn(picture);
    if (!cut) return;
    cut_ = std::max(cut_, *cut);
    const bool round = settings_.edgeFade > 0 && settings_.tile != Tiling::X;
    softEdge_ = std::max(softEdge_, softEdgeIn(picture, round ? settings_.edgeShape : EdgeShape::Box));
}

std::optional<Notice> OutlineMeter::notice() const {
    if (cut_ < kFaintestCut && softEdge_ < kFaintestSoftEdge) return std::nullopt;
    const std::string fault = cut_ >= kFaintestCut
                                  ? fmt::format("light of up to {}/255 is cut off at the frame's edge", cut_)
                                  : "the frame's outline shows through its fade, on a dark or a light ground";
    if (settings_.edgeShape == EdgeShape::Round && settings_.edgeFade >= fittingFade_)
        return Notice(fault + "; enlarge the canvas, or make the effect smaller");
    return Notice(fmt::format("{}; fade it out with --edge-fade {} --edge-shape round, or enlarge the canvas",
                              fault, fittingFade_),
                  Cure{"Fade the edges", fadeEdges});
}

}  // namespace arclight
