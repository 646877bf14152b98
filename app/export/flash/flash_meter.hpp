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
    FlashMeter(FlashKind kind, glm::ivec2 size);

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

    /// The extremes of a pixel since its last change, and which way that went.
    struct Swing {
        Level low;
        Level high;
        int direction = 0;
    };

    /// The ticks of a pixel's latest changes, the oldest first.
    using Changes = std::array<std::int32_t, kTooManyChanges>;

    /// The kind is a template parameter so that this loop, which is nearly all the work, has no choice in it.
    template <FlashKind kKind>
    void track(Tick tick, const Image& picture);
    template <FlashKind kKind>
    [[nodiscard]] static Level levelOf(glm::vec3 linear);
    /// Returns whether the level completes a change.
    static bool follow(Swing& swing, const Level& level);
    void recordChange(std::size_t pixel, Tick tick);

    [[nodiscard]] bool anyWindowFails(Tick tick) const;

    FlashKind kind_;
    // Each tick reads all of `last_` and `flashesUntil_`, so they are kept apart from the rest of a pixel's
    // past.
    Image last_;                       ///< Empty until the first tick.
    Grid<std::int32_t> flashesUntil_;  ///< The first tick on which a pixel no longer flashes too often.
    std::vector<Swing> swings_;
    std::vector<Changes> changes_;
    std::vector<FlashFailure> failures_;
};

}  // namespace arclight
