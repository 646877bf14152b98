#include "effects/kit/lightning/channel_shape.hpp"

#include <cmath>

namespace arclight {
namespace {

/// What an eye makes of a channel, whatever its kind. The constants below were fitted to measured channels.
struct Appearance {
    double offset = 0;  ///< The root mean square of its distance from the chord.
    double slope = 0;   ///< The same for its steepness, over the steps that the eye follows.
};

class Conversion {
public:
    explicit Conversion(double spacing) : spacing_(spacing), step_(std::max(spacing, 8.0)) {}

    /// Each corner of a classic channel moves a share of the way to its own pull.
    [[nodiscard]] Appearance ofClassic(double sway, double jaggedness) const {
        const double share = jaggedness * spacing_ / std::hypot(1.0, jaggedness * spacing_);
        const double offset = sway * std::sqrt(share / 3);
        return {offset, offset * std::sqrt(2 - 2 * std::exp(-share * step_ / spacing_)) / step_};
    }

    [[nodiscard]] glm::dvec2 classic(Appearance seen) const {
        // A classic channel cannot turn without wandering, so a rough one wanders at least this far.
        const double offset = std::max({seen.offset, seen.slope * step_, 1e-9});
        const double forgotten = std::pow(seen.slope * step_ / offset, 2) / 2;
        const double share = std::clamp(-std::log(1 - forgotten) * spacing_ / step_, 0.001 * spacing_, 1.0);
        return {offset / std::sqrt(share / 3), share / std::sqrt(1.001 - share * share) / spacing_};
    }

    [[nodiscard]] Appearance ofNatural(double sway, double jaggedness) const {
        return {sway / 2, jaggedness / jaggednessPerSlope()};
    }

    [[nodiscard]] glm::dvec2 natural(Appearance seen) const {
        return {2 * seen.offset, seen.slope * jaggednessPerSlope()};
    }

private:
    [[nodiscard]] double jaggednessPerSlope() const { return 1.7 / std::sqrt(std::min(spacing_, 8.0)); }

    double spacing_;
    double step_;
};

/// The record has just been given its other kind of channel.
void convertChannel(const Schema& schema, Record& record) {
    const auto valueOf = [&](std::string_view key) -> Value& { return record.values[*findRow(schema, key)]; };
    auto& sway = std::get<double>(valueOf("sway"));
    auto& jaggedness = std::get<double>(valueOf("jaggedness"));
    const Conversion conversion(std::get<double>(valueOf("spacing")));
    const bool natural =
        static_cast<ChannelKind>(std::get<std::int64_t>(valueOf("channel"))) == ChannelKind::Natural;
    const glm::dvec2 converted = natural ? conversion.natural(conversion.ofClassic(sway, jaggedness))
                                         : conversion.classic(conversion.ofNatural(sway, jaggedness));
    sway = converted.x;
    jaggedness = converted.y;
}

}  // namespace

Params<ChannelShape> channelParams(NaturalSway natural) noexcept {
    using S = ChannelShape;
    return group(
        "Shape",
        choice("channel", &S::kind, {"classic", "natural"},
               "A natural channel has kinks, hooks and bright knots, and its sway and jaggedness are "
               "independent; a classic one is an even zigzag")
            .converting(convertChannel),
        number("sway", &S::sway, "How hard each corner of the lightning is pulled sideways")
            .main()
            .unit("px")
            .range(0, 4096)
            .slider(0, 160)
            .variant("channel", "natural",
                     {.help = "How far the lightning wanders from a straight line",
                      .unit = "px",
                      .defaultValue = natural.initial,
                      .slider = {natural.sliderEnd / 24, natural.sliderEnd}}),
        number("jaggedness", &S::jaggedness,
               "How quickly the lightning swings from side to side; higher is rougher and wider")
            .main()
            .unit("/px")
            .range(0, 1)
            .slider(0.002, 0.2)
            .logarithmic()
            .variant("channel", "natural",
                     {.help = "How sharply the lightning kinks, from a smooth arc at 0 to the roughest at 1",
                      .defaultValue = 0.45,
                      .slider = {0, 1}}),
        number("spacing", &S::spacing, "Mean distance between the lightning's corners; wider has less detail")
            .unit("px")
            .range(0.25, 1024)
            .slider(1, 80)
            .logarithmic(),
        number("meander", &S::meander, "Adds a few large kinks, in proportion to the lightning's length")
            .range(0, 2)
            .slider(0, 1),
        number("zigzag", &S::zigzag, "Evens out the corners and makes them take turns, as in a cartoon")
            .range(0, 1),
        number("crackle", &S::crackle, "Uneven width and brightness along the lightning").range(0, 1));
}

}  // namespace arclight
