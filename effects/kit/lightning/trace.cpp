#include "effects/kit/lightning/trace.hpp"

namespace arclight {

Params<Trace> traceParams(const char* taperHelp) noexcept {
    return group("Shape", number("taper", &Trace::taper, taperHelp).range(0, 1),
                 number("draw_start", &Trace::start, "Where along its length the lightning begins to show")
                     .range(0, 1),
                 number("draw_end", &Trace::end,
                        "Where along its length the lightning stops showing; keyframe this to draw it on")
                     .range(0, 1),
                 number("writhe", &Trace::writhe,
                        "Shapes that the lightning morphs through each second; 0 holds it still")
                     .unit("/s")
                     .range(0, 120)
                     .slider(0, 20)
                     .label("Writhe speed")
                     .main()
                     .fixed());
}

}  // namespace arclight
