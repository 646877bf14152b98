#include "gfx/tessellate/line_sprites.hpp"

#include <algorithm>
#include <array>

#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

constexpr int kArtHeight = 128;
constexpr float kArtCoreWidth = 8;

/// Alpha of the line art at `distance` texels from its axis.
float lineAlpha(float distance, float glow, bool hollow) {
    constexpr std::array<glm::vec2, 6> kHalo{
        {{0, 0.5f}, {5, 0.5f}, {9, 0.3f}, {16, 0.2f}, {32, 0.13f}, {63, 0}}};
    float halo = 0;
    for (std::size_t i = 1; i < kHalo.size(); ++i) {
        const glm::vec2 inner = kHalo[i - 1];
        const glm::vec2 outer = kHalo[i];
        if (distance >= inner.x && distance < outer.x) {
            halo = std::lerp(inner.y, outer.y, (distance - inner.x) / (outer.x - inner.x));
        }
    }
    const float core = std::clamp(kArtCoreWidth / 2 + 0.5f - distance, 0.0f, 1.0f);
    return std::lerp(std::min(halo * glow, 1.0f), hollow ? 0.0f : 1.0f, core);
}

/// The line's axis ends in the middle of the right-hand edge.
TextureDataPtr paintLine(int width, float glow, bool hollow) {
    Image image({width, kArtHeight});
    const glm::vec2 tip(static_cast<float>(width) - 0.5f, kArtHeight / 2);
    for (int y = 0; y < kArtHeight; ++y) {
        for (int x = 0; x < width; ++x) {
            const float alpha = lineAlpha(glm::distance(glm::vec2(x, y) + 0.5f, tip), glow, hollow);
            image.at(x, y) = Rgba8(static_cast<std::uint8_t>(std::lround(alpha * 255)));
        }
    }
    return TextureData::fromGenerated(std::move(image));
}

void appendLine(const Pen& pen, const StrokeLook& look, std::span<const StrokePoint> points,
                std::vector<Sprite>& out) {
    const auto middleHeight = static_cast<float>(pen.middle->size().y);
    const glm::vec2 capTexels(pen.cap->size());
    const auto legs = static_cast<float>(points.size() - 1);
    for (std::size_t i = 1; i < points.size(); ++i) {
        const StrokePoint& from = points[i - 1];
        const StrokePoint& to = points[i];
        const glm::vec2 axis = directionOf(to.position - from.position);
        const float scale = (from.width + to.width) / 2 / kArtCoreWidth;
        const float brightness = look.brightness * (from.brightness + to.brightness) / 2;
        const Color color = look.color * pen.tintAt(look.alongAt((static_cast<float>(i) - 0.5f) / legs));
        const glm::vec2 middleSize(glm::distance(from.position, to.position), middleHeight * scale);
        const glm::vec2 capSize = capTexels * scale;
        const glm::vec2 capOffset = axis * (capSize.x / 2);
        out.push_back(
            {pen.middle, (from.position + to.position) / 2.0f, middleSize, axis, color, brightness});
        out.push_back({pen.cap, from.position - capOffset, capSize, axis, color, brightness});
        out.push_back({pen.cap, to.position + capOffset, capSize, -axis, color, brightness});
    }
}

}  // namespace

float lineSpriteReach(const Pen& pen, float widest) {
    const glm::vec2 cap = pen.cap != nullptr ? pen.cap->size() : glm::ivec2(kArtHeight / 2, kArtHeight);
    const auto middle = static_cast<float>(pen.middle != nullptr ? pen.middle->size().y : kArtHeight);
    return std::max(glm::length(glm::vec2(cap.x, cap.y / 2)), middle / 2) * widest / kArtCoreWidth;
}

const LineSprites::LineArt& LineSprites::builtInArt(float glow, bool hollow) {
    const float step = std::round(glow * kGlowSteps);
    LineArt& art = arts_[{static_cast<int>(step), hollow}];
    if (!art.middle)
        art = {paintLine(1, step / kGlowSteps, hollow), paintLine(kArtHeight / 2, step / kGlowSteps, hollow)};
    return art;
}

void LineSprites::append(const Pen& pen, const StrokeLook& look, std::span<const StrokePoint> points,
                         std::vector<Sprite>& out) {
    const auto penWith = [&](const LineArt& builtIn) {
        return Pen{pen.kind, pen.middle != nullptr ? pen.middle : builtIn.middle.get(),
                   pen.cap != nullptr ? pen.cap : builtIn.cap.get(), pen.gradient};
    };
    // The user's art has no core that could be told from the rest.
    const std::optional<Color> coreColor =
        pen.middle == nullptr && pen.cap == nullptr ? look.coreColor : std::nullopt;
    appendLine(penWith(builtInArt(look.glow, coreColor.has_value())), look, points, out);
    if (!coreColor) return;
    StrokeLook core = look;
    core.color = *coreColor;
    appendLine(penWith(builtInArt(0)), core, points, out);
}

}  // namespace arclight
