#include "effects/kit/lightning/look.hpp"

namespace arclight {

Params<Look> lookParams() noexcept {
    return params(
        group("Look",
              number("thickness", &Look::thickness, "Width of the lightning's bright core")
                  .main()
                  .unit("px")
                  .range(0, 256)
                  .slider(0.25, 12),
              color("color", &Look::color, "Colour of the light; a bright core burns to white").main(),
              color("core_color", &Look::coreColor,
                    "Colour of the core alone; empty gives it the halo's colour"),
              number("intensity", &Look::intensity, "Brightness of a strike, before it fades")
                  .main()
                  .range(0, 100)
                  .slider(0, 5)
                  .role(Role::Brightness),
              number("glow", &Look::glow, "Strength of the halo; 0 leaves a bare core")
                  .range(0, 16)
                  .slider(0, 3),
              number("glow_size", &Look::glowSize, "Width of a ribbon's halo; 1 is 16 times the thickness")
                  .range(0.1, 16)
                  .slider(0.25, 4)
                  .when("stroke", {"ribbon", "toon"})
                  .unless("glow", 0.0),
              choice(
                  "stroke", &Look::stroke, {"ribbon", "sprites", "toon"},
                  "How the line is drawn: joined strips, the classic three sprites a segment, or flat paint"),
              number("outline", &Look::outline, "Width of a toon stroke's outline")
                  .unit("px")
                  .range(0, 256)
                  .slider(0, 12)
                  .when("stroke", {"toon"}),
              color("outline_color", &Look::outlineColor, "Colour of a toon stroke's outline")
                  .when("stroke", {"toon"}),
              number("dissolve", &Look::dissolve,
                     "The last part of a strike's life, over which it breaks into shards")
                  .range(0, 1)
                  .role(Role::Ageing)
                  .when("trail", {0.0}),
              file("middle_image", &Look::middleImage, FileType::Image,
                   "For sprites: the line's cross-section, running left to right with an 8 px core")
                  .when("stroke", {"sprites"}),
              file("cap_image", &Look::capImage, FileType::Image, "For sprites: the line's left end")
                  .when("stroke", {"sprites"})),
        group("Core",
              color("faint_color", &Look::faintColor,
                    "Dim branches and dying strikes turn this colour, and not grey"),
              number("soft_edge", &Look::softEdge, "Keeps the edge of a bright core smooth")
                  .range(0, 1)
                  .when("stroke", {"ribbon"}),
              number("beading", &Look::beading, "Bright beads and dim gaps along the lightning").range(0, 1),
              number("cooling", &Look::cooling, "How far a strike breaks into beads as it fades")
                  .range(0, 1)
                  .role(Role::Ageing)
                  .when("trail", {0.0}),
              number("bead_size", &Look::beadSize, "Mean distance from a bright bead to a dim gap")
                  .unit("px")
                  .range(1, 1024)
                  .slider(3, 60),
              number("burn", &Look::burn, "Long stretches that burn out wide and white, between dim ones")
                  .range(0, 1)),
        group("Distance",
              part(&Look::recession,
                   params(number("remoteness", &Recession::remoteness,
                                 "Sends it off towards the sky's horizon, smaller, warmer, and behind more "
                                 "cloud and land")
                              .range(0, 1)
                              .role(Role::Remoteness),
                          number("crawl", &Recession::crawl,
                                 "Keeps it up against the sky's cloud, where it goes in and out of sight")
                              .range(0, 1)))),
        group("Ramps",
              gradient("color_along", &Look::colorAlong, "Multiplies its colour, from its start to its end"),
              ramp("width_along", &Look::widthAlong, "Multiplies its width, from its start to its end"),
              gradient("color_over_life", &Look::colorOverLife, "Multiplies its colour, from birth to death")
                  .role(Role::Ageing)
                  .when("trail", {0.0}),
              ramp("width_over_life", &Look::widthOverLife, "Multiplies its width, from birth to death")
                  .role(Role::Ageing)
                  .when("trail", {0.0})));
}

}  // namespace arclight
