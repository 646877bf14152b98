#include "effects/kit/define_effect.hpp"

namespace arclight {
namespace {

/// All that a group does, it does through the settings that every layer has.
struct Nothing {};

}  // namespace

Effect groupEffect() {
    return defineEffect(
        {.name = "group", .summary = "Moves, fades and times the layers in it", .kind = kinds::Group{}},
        Params<Nothing>{},
        Module<Nothing, Nothing>{[](const Setup<Nothing>&) { return Nothing{}; },
                                 [](const Nothing&, Nothing&, const EvalContext&, DrawList&) {}});
}

}  // namespace arclight
