#include "gfx/draw/line_sprites.hpp"

#include <algorithm>
#include <array>

#include "gfx/draw/plane_math.hpp"

namespace arclight {
namespace {

constexpr int kArtHeight = 128;
constexpr float kArtCoreWidth = 8;

/// Alpha of the line art at `distance` texels from its axis.
float lineAlpha(float distance, float glow) {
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
    return std::lerp(std::min(halo * glow, 1.0f), 1.0f, core);
}

/// The line's axis ends in the middle of the right-hand edge.
TextureDataPtr paintLine(int width, float glow) {
    Image image({width, kArtHeight});
    const glm::vec2 tip(static_cast<float>(width) - 0.5f, kArtHeight / 2);
    for (int y = 0; y < kArtHeight; ++y) {
        for (int x = 0; x < width; ++x) {
            const float alpha = lineAlpha(glm::distance(glm::vec2(x, y) + 0.5f, tip), glow);
            image.at(x, y) = Rgba8(255, 255, 255, std::lround(alpha * 255));
        }
    }
    return TextureData::fromImage(std::move(image));
}

}  // namespace

float lineSpriteReach(const Pen& pen, float widest) {
    const glm::vec2 cap = pen.cap != nullptr ? pen.cap->size() : glm::ivec2(kArtHeight / 2, kArtHeight);
    const auto middle = static_cast<float>(pen.middle != nullptr ? pen.middle->size().y : kArtHeight);
    return std::max(glm::length(glm::vec2(cap.x, cap.y / 2)), middle / 2) * widest / kArtCoreWidth;
}

const LineSprites::LineArt& LineSprites::builtInArt(float glow) {
    const float step = std::round(glow * kGlowSteps);
    LineArt& art = artByGlowStep_[static_cast<int>(step)];
    if (!art.middle) art = {paintLine(1, step / kGlowSteps), paintLine(kArtHeight / 2, step / kGlowSteps)};
    return art;
}

void LineSprites::append(const Pen& pen, const StrokeLook& look, std::span<const StrokePoint> points,
                         std::vector<Sprite>& out) {
    const LineArt& builtIn = builtInArt(look.glow);
    const TextureData* middle = pen.middle != nullptr ? pen.middle : builtIn.middle.get();
    const TextureData* cap = pen.cap != nullptr ? pen.cap : builtIn.cap.get();
    const auto middleHeight = static_cast<float>(middle->size().y);
    const glm::vec2 capTexels(cap->size());

    for (std::size_t i = 1; i < points.size(); ++i) {
        const StrokePoint& from = points[i - 1];
        const StrokePoint& to = points[i];
        const glm::vec2 axis = directionOf(to.position - from.position);
        const float scale = (from.width + to.width) / 2 / kArtCoreWidth;
        const float brightness = look.brightness * (from.brightness + to.brightness) / 2;
        const glm::vec2 middleSize(glm::distance(from.position, to.position), middleHeight * scale);
        const glm::vec2 capSize = capTexels * scale;
        const glm::vec2 capOffset = axis * (capSize.x / 2);

        out.push_back(
            {middle, (from.position + to.position) / 2.0f, middleSize, axis, look.color, brightness});
        out.push_back({cap, from.position - capOffset, capSize, axis, look.color, brightness});
        out.push_back({cap, to.position + capOffset, capSize, -axis, look.color, brightness});
    }
}

}  // namespace arclight
