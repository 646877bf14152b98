#pragma once

namespace arclight {

/// How premultiplied geometry combines with what its target holds.
enum class Blend {
    Opaque,
    Alpha,
    Add,
    Max,
    Multiply,
    Subtract,  ///< Stops at zero and leaves alpha alone.
    Screen,
    Erase,  ///< Takes away what the geometry's alpha covers.
    Sum,    ///< Adds alpha too.
    Veil,  ///< Shows by the target's alpha, which it clears, and lets through its own alpha of what is there.
};

/// Whether geometry may be reordered without changing the result.
constexpr bool isOrderFree(Blend blend) {
    return blend != Blend::Opaque && blend != Blend::Alpha;
}

/// How the strokes of one layer combine. The result is always added to the scene.
enum class StrokeBlend {
    Add,
    Max,
    Isolated,  ///< Max within each strike; the strikes add.
};

}  // namespace arclight
