#include "app/export/flash/flash_meter.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

#include "gfx/base/color.hpp"

namespace arclight {
namespace {

constexpr auto kSecond = static_cast<Tick>(kTicksPerSecond);

/// Longer ago than any tick, and so than a second before it.
constexpr std::int32_t kLongAgo = std::numeric_limits<std::int32_t>::min();

const std::array<float, 256>& linearLevels() {
    static const std::array<float, 256> kLinear = [] {
        std::array<float, 256> table{};
        for (std::size_t i = 0; i < table.size(); ++i)
            table[i] = asLight(Color(static_cast<float>(i) / 255), ColorMode::Linear).r;
        return table;
    }();
    return kLinear;
}

/// CIE 1976 u', v'.
inline glm::vec2 chromaticityOf(glm::vec3 linear) {
    const glm::mat3 kToXyz(0.4124f, 0.2126f, 0.0193f, 0.3576f, 0.7152f, 0.1192f, 0.1805f, 0.0722f, 0.9505f);
    // No screen is quite black. Without this, black has no colour, and the faintest glow a full one.
    constexpr float kScreenBlack = 0.0005f;
    const glm::vec3 xyz = kToXyz * (linear + kScreenBlack);
    return glm::vec2(4 * xyz.x, 9 * xyz.y) / (xyz.x + 15 * xyz.y + 3 * xyz.z);
}

}  // namespace

FlashMeter::FlashMeter(FlashKind kind, glm::ivec2 size)
    : kind_(kind), flashesUntil_(size, kLongAgo), swings_(flashesUntil_.pixels.size()) {
    Changes none;
    none.fill(kLongAgo);
    changes_.assign(swings_.size(), none);
}

// Every kind is scaled so that a change of 1 counts.
template <FlashKind kKind>
FlashMeter::Level FlashMeter::levelOf(glm::vec3 linear) {
    const glm::vec3 c = linear;
    const bool red = c.r > 0 && c.r >= 0.8f * (c.r + c.g + c.b);
    if (kKind == FlashKind::Red) return {std::max(c.r - c.g - c.b, 0.0f) * 320 / 20, red};
    if (kKind == FlashKind::RedHue) {
        const glm::vec2 chromaticity = chromaticityOf(c);
        return {-glm::distance(chromaticity, chromaticityOf({1, 0, 0})), red, chromaticity / 0.2f};
    }
    const float luminance = 0.2126f * c.r + 0.7152f * c.g + 0.0722f * c.b;
    return {luminance / 0.1f, luminance < 0.8f};
}

inline bool FlashMeter::follow(Swing& swing, const Level& level) {
    if (level.value < swing.low.value) swing.low = level;
    if (level.value > swing.high.value) swing.high = level;
    const auto counts = [](const Level& lower, const Level& higher) {
        return (lower.qualifies || higher.qualifies) && glm::distance(higher.place, lower.place) >= 1;
    };
    const bool rose = swing.direction <= 0 && counts(swing.low, level);
    const bool fell = swing.direction >= 0 && counts(level, swing.high);
    if (rose || fell) swing = {level, level, rose ? 1 : -1};
    return rose || fell;
}

void FlashMeter::recordChange(std::size_t pixel, Tick tick) {
    Changes& changes = changes_[pixel];
    std::shift_left(changes.begin(), changes.end(), 1);
    changes.back() = static_cast<std::int32_t>(tick);
    flashesUntil_.pixels[pixel] = static_cast<std::int32_t>(changes.front() + kSecond);
}

template <FlashKind kKind>
void FlashMeter::track(Tick tick, const Image& picture) {
    const std::array<float, 256>& linear = linearLevels();
    const bool first = last_.pixels.empty();
    for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
        const Rgba8 color = picture.pixels[i];
        // Most pixels hold still, and the same level twice changes nothing.
        if (!first && std::bit_cast<std::uint32_t>(color) == std::bit_cast<std::uint32_t>(last_.pixels[i]))
            continue;
        const Level level = levelOf<kKind>({linear[color.r], linear[color.g], linear[color.b]});
        if (first) swings_[i] = {level, level};
        if (follow(swings_[i], level)) recordChange(i, tick);
    }
    last_ = picture;
}

bool FlashMeter::anyWindowFails(Tick tick) const {
    const glm::ivec2 size = flashesUntil_.size;
    const glm::ivec2 window = glm::max(size / 3, 1);
    const auto fails = [&](std::int64_t area) { return 4 * area > std::int64_t{window.x} * window.y; };
    // On most ticks, too few pixels flash in the whole picture.
    if (!fails(std::ranges::count_if(flashesUntil_.pixels, [&](Tick until) { return tick < until; })))
        return false;

    Grid<int> summed(size + 1);  // How many pixels flash above and to the left of each corner.
    for (int y = 0; y < size.y; ++y) {
        int inRow = 0;
        for (int x = 0; x < size.x; ++x) {
            inRow += tick < flashesUntil_.at(x, y) ? 1 : 0;
            summed.at(x + 1, y + 1) = summed.at(x + 1, y) + inRow;
        }
    }
    for (int y = window.y; y <= size.y; ++y) {
        for (int x = window.x; x <= size.x; ++x) {
            if (fails(summed.at(x, y) - summed.at(x - window.x, y) - summed.at(x, y - window.y) +
                      summed.at(x - window.x, y - window.y)))
                return true;
        }
    }
    return false;
}

void FlashMeter::add(Tick tick, const Image& picture) {
    switch (kind_) {
        case FlashKind::General: track<FlashKind::General>(tick, picture); break;
        case FlashKind::Red: track<FlashKind::Red>(tick, picture); break;
        case FlashKind::RedHue: track<FlashKind::RedHue>(tick, picture); break;
    }
    if (!anyWindowFails(tick)) return;

    Tick began = tick;
    Tick latest = kLongAgo;
    for (std::size_t i = 0; i < changes_.size(); ++i) {
        if (tick >= flashesUntil_.pixels[i]) continue;
        began = std::min<Tick>(began, changes_[i].front());
        latest = std::max<Tick>(latest, changes_[i].back());
    }
    if (failures_.empty() || failures_.back().to < began) failures_.push_back({kind_, began});
    failures_.back().to = std::max(failures_.back().to, latest);
}

}  // namespace arclight
