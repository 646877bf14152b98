#include "effects/kit/lightning/trace.hpp"

namespace arclight {

Params<Trace> traceParams(const char* taperHelp) noexcept {
    return group(
        "Shape", number("taper", &Trace::taper, taperHelp).range(0, 1),
        number("draw_start", &Trace::start, "Where along its length it begins to show").range(0, 1),
        number("draw_end", &Trace::end, "Where it stops showing; keyframe this to draw it on").range(0, 1),
        number("writhe", &Trace::writhe, "Shapes that it morphs through each second")
            .unit("/s")
            .range(0, 120)
            .slider(0, 20)
            .fixed());
}

}  // namespace arclight
