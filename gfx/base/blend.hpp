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
    Erase,  ///< Multiplies the target by 1 - the source's alpha.
    Sum,    ///< Like Add, but adds alpha as well.
    /// Gives source * target alpha + target * source alpha, and clears the target's alpha. The sky uses it.
    Veil,
};

/// Whether geometry may be reordered without changing the result.
constexpr bool isOrderFree(Blend blend) {
    return blend != Blend::Opaque && blend != Blend::Alpha;
}

/// How the strokes of one layer combine. The result is always added to the scene.
enum class StrokeBlend {
    Add,
    Max,
    Isolated,  ///< Strokes combine by Max within a strike, and the strikes add together.
};

}  // namespace arclight
