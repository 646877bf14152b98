#pragma once

#include <array>

#include "gfx/base/image.hpp"
#include "gfx/base/tick.hpp"

namespace arclight {

/// The kinds of flash that are measured. WCAG has two definitions of a red flash, and each catches some that
/// the other misses.
enum class FlashKind {
    General,
    Red,     ///< WCAG 2.1: a change in the amount of red.
    RedHue,  ///< WCAG 2.2: a change of colour to or from red.
};

/// A stretch of time that flashes too much.
struct FlashFailure {
    FlashKind kind = FlashKind::General;
    Tick from = 0;
    Tick to = 0;

    bool operator==(const FlashFailure&) const = default;
};

/// Measures pictures against WCAG 2.3.1. They fail if an area flashes more than three times in a second, and
/// covers more than a quarter of any window that is a third of the picture wide and high.
class FlashMeter {
public:
    FlashMeter(FlashKind kind, glm::ivec2 size) : kind_(kind), histories_(size, {}), flashing_(size + 1) {}

    /// Call for every tick, in order.
    void add(Tick tick, const Image& picture);

    [[nodiscard]] const std::vector<FlashFailure>& failures() const { return failures_; }

private:
    /// A flash is two opposing changes, so more than three flashes is seven changes.
    static constexpr std::size_t kTooManyChanges = 7;

    /// One pixel's colour, as this kind of flash measures it.
    struct Level {
        float value = 0;
        bool qualifies = false;     ///< Dark enough, or red enough, for a change to or from it to count.
        glm::vec2 place{value, 0};  ///< A change counts if this point moves by 1 or more.
    };

    /// One pixel's past.
    struct History {
        Rgba8 color{0};
        Level low;  ///< `low` and `high` are the extremes since the pixel's last change.
        Level high;
        int direction = 0;
        std::size_t changeCount = 0;
        std::array<std::int32_t, kTooManyChanges> changeTicks{};  ///< A ring buffer.
    };

    [[nodiscard]] Level levelOf(Rgba8 pixel) const;
    void track(History& history, Level level, Tick tick) const;
    [[nodiscard]] bool anyWindowFails() const;

    FlashKind kind_;
    bool started_ = false;
    Grid<History> histories_;
    Grid<int> flashing_;  ///< A summed-area table of the pixels that flash too often.
    std::vector<FlashFailure> failures_;
};

}  // namespace arclight
