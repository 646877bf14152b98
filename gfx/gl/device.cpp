#include "gfx/gl/device.hpp"

#include <glad/gl.h>

#include "gfx/base/overloaded.hpp"

namespace arclight::gl {
namespace {

struct Equation {
    GLenum operation;
    GLenum source;
    GLenum destination;
};

constexpr Equation kOver{GL_FUNC_ADD, GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
constexpr Equation kSum{GL_FUNC_ADD, GL_ONE, GL_ONE};
constexpr Equation kErase{GL_FUNC_ADD, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA};
constexpr Equation kKeep{GL_FUNC_ADD, GL_ZERO, GL_ONE};

void blendBy(const Equation& color, const Equation& alpha) {
    glEnable(GL_BLEND);
    glBlendEquationSeparate(color.operation, alpha.operation);
    glBlendFuncSeparate(color.source, color.destination, alpha.source, alpha.destination);
}

/// Modes that brighten or darken leave alpha alone: it records what art covers, and they cover nothing.
void setBlend(Blend blend) {
    switch (blend) {
        case Blend::Opaque: return glDisable(GL_BLEND);
        case Blend::Alpha: return blendBy(kOver, kOver);
        case Blend::Add: return blendBy(kSum, kKeep);
        case Blend::Max: return blendBy({GL_MAX, GL_ONE, GL_ONE}, kKeep);
        case Blend::Multiply: return blendBy({GL_FUNC_ADD, GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA}, kKeep);
        case Blend::Subtract: return blendBy({GL_FUNC_REVERSE_SUBTRACT, GL_ONE, GL_ONE}, kKeep);
        case Blend::Screen: return blendBy({GL_FUNC_ADD, GL_ONE_MINUS_DST_COLOR, GL_ONE}, kKeep);
        case Blend::Sum: return blendBy(kSum, kSum);
        case Blend::Veil:
            return blendBy({GL_FUNC_ADD, GL_DST_ALPHA, GL_SRC_ALPHA}, {GL_FUNC_ADD, GL_ZERO, GL_ZERO});
        case Blend::Erase: return blendBy(kErase, kErase);
    }
}

}  // namespace

Device::Device() {
    glSamplerParameteri(unfiltered_.id(), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glSamplerParameteri(unfiltered_.id(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void Device::begin(const Pass& pass) {
    const auto& [target, framebuffer, viewport] = pass.target;
    if (pass.load == Load::Clear) clear(*target);
    const Rect area = pass.area.value_or(viewport);
    bindFramebuffer(framebuffer, viewport, area);
    setBlend(pass.blend);
    if (target != nullptr) target->drawn_ = target->drawn_.unitedWith(area);
    if (std::exchange(framebuffer_, framebuffer) != framebuffer) ++stats.framebufferChanges;
    if (!area.empty()) stats.pixels += static_cast<std::size_t>(area.size().x * area.size().y);
}

void Device::bind(const Input& input, int unit) {
    if (input.foreign == 0)
        return (input.texture != nullptr ? *input.texture : unread_).bind(unit, input.tiles, input.level);
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(GL_TEXTURE_2D, input.foreign);
    glBindSampler(static_cast<GLuint>(unit), unfiltered_.id());
}

void Device::draw(const Program& program, std::span<const Uniform> uniforms, const Geometry& geometry) {
    const std::span locations = program.use(uniforms);
    int unit = 0;
    std::optional<int> foreignUnit;
    for (std::size_t i = 0; i < uniforms.size(); ++i) {
        const int location = locations[i];
        if (location < 0) continue;
        std::visit(
            Overloaded{[&](int value) { glUniform1i(location, value); },
                       [&](float value) { glUniform1f(location, value); },
                       [&](glm::vec2 value) { glUniform2f(location, value.x, value.y); },
                       [&](glm::vec3 value) { glUniform3f(location, value.x, value.y, value.z); },
                       [&](glm::vec4 value) { glUniform4f(location, value.x, value.y, value.z, value.w); },
                       [&](const Input& input) {
                           if (input.foreign != 0) foreignUnit = unit;
                           bind(input, unit);
                           glUniform1i(location, unit++);
                       }},
            uniforms[i].value);
    }

    const auto& [primitive, first, count, vertexArray] = geometry;
    glBindVertexArray(vertexArray != 0 ? vertexArray : noVertices_.id());
    if (primitive == Geometry::Primitive::IndexedTriangles) {
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                       bufferOffset(first * sizeof(GLuint)));
    } else {
        glDrawArrays(primitive == Geometry::Primitive::Strip ? GL_TRIANGLE_STRIP : GL_TRIANGLES,
                     static_cast<GLint>(first), static_cast<GLsizei>(count));
    }
    ++(vertexArray != 0 ? stats.drawCalls : stats.screenPasses);
    if (foreignUnit) glBindSampler(static_cast<GLuint>(*foreignUnit), 0);
}

void Device::fill(const Pass& pass, float alpha) {
    begin(pass);
    glClearColor(0, 0, 0, alpha);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Device::clear(Target& target) {
    if (target.blank()) return;
    // Drivers have a fast path for whole targets, which beats clearing any sizeable part.
    const glm::ivec2 drawn = target.drawn().size();
    const bool small = drawn.x * drawn.y < target.size().x * target.size().y / 8;
    fill({.target = target, .area = small ? target.drawn() : target.whole()}, 0);
    target.drawn_ = {};
}

void Device::fillBlack(Target& target, float alpha) {
    fill({target}, alpha);
}

void Device::end() {
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace arclight::gl
