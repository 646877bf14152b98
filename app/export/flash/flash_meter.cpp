#include "app/export/flash/flash_meter.hpp"

#include <algorithm>
#include <limits>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

#include "gfx/base/color.hpp"

namespace arclight {
namespace {

constexpr auto kSecond = static_cast<Tick>(kTicksPerSecond);

glm::vec3 linearOf(Rgba8 pixel) {
    static const std::array<float, 256> kLinear = [] {
        std::array<float, 256> table{};
        for (std::size_t i = 0; i < table.size(); ++i)
            table[i] = asLight(Color(static_cast<float>(i) / 255), ColorMode::Linear).r;
        return table;
    }();
    return {kLinear[pixel.r], kLinear[pixel.g], kLinear[pixel.b]};
}

/// CIE 1976 u', v'.
glm::vec2 chromaticityOf(glm::vec3 linear) {
    const glm::mat3 kToXyz(0.4124f, 0.2126f, 0.0193f, 0.3576f, 0.7152f, 0.1192f, 0.1805f, 0.0722f, 0.9505f);
    // No screen is quite black. Without this, black has no colour, and the faintest glow a full one.
    constexpr float kScreenBlack = 0.0005f;
    const glm::vec3 xyz = kToXyz * (linear + kScreenBlack);
    return glm::vec2(4 * xyz.x, 9 * xyz.y) / (xyz.x + 15 * xyz.y + 3 * xyz.z);
}

}  // namespace

// Every kind is scaled so that a change of 1 counts.
FlashMeter::Level FlashMeter::levelOf(Rgba8 pixel) const {
    const glm::vec3 c = linearOf(pixel);
    const bool red = c.r > 0 && c.r >= 0.8f * (c.r + c.g + c.b);
    if (kind_ == FlashKind::Red) return {std::max(c.r - c.g - c.b, 0.0f) * 320 / 20, red};
    if (kind_ == FlashKind::RedHue) {
        static const glm::vec2 kPureRed = chromaticityOf({1, 0, 0});
        const glm::vec2 chromaticity = chromaticityOf(c);
        return {-glm::distance(chromaticity, kPureRed), red, chromaticity / 0.2f};
    }
    const float luminance = 0.2126f * c.r + 0.7152f * c.g + 0.0722f * c.b;
    return {luminance / 0.1f, luminance < 0.8f};
}

void FlashMeter::track(History& history, Level level, Tick tick) const {
    if (!started_ || level.value < history.low.value) history.low = level;
    if (!started_ || level.value > history.high.value) history.high = level;
    const auto counts = [](Level lower, Level higher) {
        return glm::distance(higher.place, lower.place) >= 1 && (lower.qualifies || higher.qualifies);
    };
    const bool rose = history.direction <= 0 && counts(history.low, level);
    const bool fell = history.direction >= 0 && counts(level, history.high);
    if (!rose && !fell) return;
    history.direction = rose ? 1 : -1;
    history.low = history.high = level;
    history.changeTicks[history.changeCount++ % kTooManyChanges] = static_cast<std::int32_t>(tick);
}

bool FlashMeter::anyWindowFails() const {
    const glm::ivec2 window = glm::max(histories_.size / 3, 1);
    for (int y = window.y; y < flashing_.size.y; ++y) {
        for (int x = window.x; x < flashing_.size.x; ++x) {
            const int area = flashing_.at(x, y) - flashing_.at(x - window.x, y) -
                             flashing_.at(x, y - window.y) + flashing_.at(x - window.x, y - window.y);
            if (4 * area > window.x * window.y) return true;
        }
    }
    return false;
}

void FlashMeter::add(Tick tick, const Image& picture) {
    Tick began = tick;
    Tick latest = std::numeric_limits<Tick>::min();
    for (int y = 0; y < picture.size.y; ++y) {
        int inRow = 0;
        for (int x = 0; x < picture.size.x; ++x) {
            History& history = histories_.at(x, y);
            const Rgba8 color = picture.at(x, y);
            // Most pixels hold still, and the same level twice changes nothing.
            if (!started_ || color != history.color) track(history, levelOf(color), tick);
            history.color = color;
            const Tick oldest = history.changeTicks[history.changeCount % kTooManyChanges];
            if (history.changeCount >= kTooManyChanges && tick - oldest < kSecond) {
                ++inRow;
                began = std::min(began, oldest);
                latest =
                    std::max<Tick>(latest, history.changeTicks[(history.changeCount - 1) % kTooManyChanges]);
            }
            flashing_.at(x + 1, y + 1) = flashing_.at(x + 1, y) + inRow;
        }
    }
    started_ = true;
    if (began == tick || !anyWindowFails()) return;
    if (failures_.empty() || failures_.back().to < began) failures_.push_back({kind_, began});
    failures_.back().to = std::max(failures_.back().to, latest);
}

}  // namespace arclight
