#include "gfx/gl/blending.hpp"

#include <glad/gl.h>

namespace arclight::gl {
namespace {

struct Equation {
    GLenum operation;
    GLenum source;
    GLenum destination;
};

constexpr Equation kOver{GL_FUNC_ADD, GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
constexpr Equation kKeep{GL_FUNC_ADD, GL_ZERO, GL_ONE};

void set(const Equation& color, const Equation& alpha) {
    glEnable(GL_BLEND);
    glBlendEquationSeparate(color.operation, alpha.operation);
    glBlendFuncSeparate(color.source, color.destination, alpha.source, alpha.destination);
}

void set(const Equation& both) {
    set(both, both);
}

}  // namespace

// Modes that brighten or darken leave alpha alone: it records what art covers, and they cover nothing.
void setBlend(Blend blend) {
    switch (blend) {
        case Blend::Opaque: glDisable(GL_BLEND); break;
        case Blend::Alpha: set(kOver); break;
        case Blend::Add: set({GL_FUNC_ADD, GL_ONE, GL_ONE}, kKeep); break;
        case Blend::Max: set({GL_MAX, GL_ONE, GL_ONE}, kKeep); break;
        case Blend::Multiply: set({GL_FUNC_ADD, GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA}, kKeep); break;
        case Blend::Subtract: set({GL_FUNC_REVERSE_SUBTRACT, GL_ONE, GL_ONE}, kKeep); break;
        case Blend::Screen: set({GL_FUNC_ADD, GL_ONE_MINUS_DST_COLOR, GL_ONE}, kKeep); break;
        case Blend::Sum: set({GL_FUNC_ADD, GL_ONE, GL_ONE}); break;
        case Blend::Veil:
            set({GL_FUNC_ADD, GL_DST_ALPHA, GL_SRC_ALPHA}, {GL_FUNC_ADD, GL_ZERO, GL_ZERO});
            break;
        case Blend::Erase: set({GL_FUNC_ADD, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA}); break;
    }
}

}  // namespace arclight::gl
