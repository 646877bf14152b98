#include "gfx/gl/device.hpp"

#include <glad/gl.h>

#include <exception>

#include "gfx/base/overloaded.hpp"
#include "gfx/gl/context.hpp"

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

Texels& Device::streamFor(std::size_t count) {
    if (stream_.texels.size() + count > Stream::kMostTexels) flush();
    if (queue_.empty()) stream_.texels.clear();
    streamChanged_ = true;
    return stream_.texels;
}

void Device::run(const Pass& pass, const Program& program, std::span<const Uniform> uniforms,
                 const Geometry& geometry) {
    if (pass.load == Load::Clear) clear(*pass.target.target);
    add({pass.target, pass.blend, pass.area.value_or(pass.target.viewport), &program, geometry}, uniforms);
}

void Device::add(const Command& command, std::span<const Uniform> uniforms) {
    if (Target* target = command.target.target) target->drawn_ = target->drawn_.unitedWith(command.area);
    queue_.add(command, uniforms);
    if (!recording_) flush();
}

void Device::endRecording() {
    recording_ = false;
    if (timer_ != nullptr) timer_->beginFrame();
    flush();
    if (timer_ != nullptr) std::exchange(timer_, nullptr)->endFrame();
}

void Device::flush() try {
    if (queue_.empty()) return;
    if (std::exchange(streamChanged_, false)) stream_.upload(stats);
    const Command* before = nullptr;
    std::exception_ptr failure;
    for (const Command* command : queue_.ordered()) {
        if (timer_ != nullptr && before != nullptr && before->stage != command->stage)
            timer_->finished(before->stage);
        begin(*command, std::exchange(before, command));
        try {
            draw(*command);
        } catch (...) {
            // Its program did not build. The rest must still run, as later frames count on their clears.
            failure = std::current_exception();
        }
    }
    if (timer_ != nullptr && before != nullptr) timer_->finished(before->stage);
    if (failure) std::rethrow_exception(failure);
    queue_.clear();
} catch (...) {
    queue_.clear();
    timer_ = nullptr;
    throw;
}

void Device::begin(const Command& command, const Command* before) {
    const auto& [target, framebuffer, viewport] = command.target;
    const Rect& area = command.area;
    if (before != nullptr && before->target.framebuffer == framebuffer &&
        before->target.viewport == viewport) {
        setScissor(area);
    } else {
        bindFramebuffer(framebuffer, viewport, area);
        countChangeTo(framebuffer);
        // A phone need not load the pixels that are all about to be replaced.
        const bool replaces = target != nullptr && command.program != nullptr &&
                              command.blend == Blend::Opaque &&
                              command.geometry.primitive == Geometry::Primitive::Screen && area == viewport;
        constexpr GLenum kColor = GL_COLOR_ATTACHMENT0;
        if (replaces && !features().desktop()) glInvalidateFramebuffer(GL_FRAMEBUFFER, 1, &kColor);
    }
    if (before == nullptr || before->blend != command.blend) setBlend(command.blend);
    if (!area.empty()) stats.pixels += static_cast<std::size_t>(area.size().x * area.size().y);
}

void Device::countChangeTo(unsigned framebuffer) {
    if (std::exchange(framebuffer_, framebuffer) != framebuffer) ++stats.framebufferChanges;
}

void Device::bind(const Input& input, int unit) {
    if (input.foreign == 0)
        return (input.texture != nullptr ? *input.texture : unread_).bind(unit, input.tiles);
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(GL_TEXTURE_2D, input.foreign);
    glBindSampler(static_cast<GLuint>(unit), unfiltered_.id());
}

void Device::draw(const Command& command) {
    if (command.program == nullptr) {
        glClearColor(0, 0, 0, command.clearAlpha);
        return glClear(GL_COLOR_BUFFER_BIT);
    }
    const std::span uniforms = queue_.uniformsOf(command);
    const std::span locations = command.program->use(uniforms);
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

    using enum Geometry::Primitive;
    const auto [primitive, vertices] = command.geometry;
    const bool streamed = primitive != Screen && primitive != Corners;
    streamed ? stream_.bindVertices(vertices) : glBindVertexArray(noVertices_.id());
    if (primitive == Quads) {
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(vertices / 4 * 6), GL_UNSIGNED_INT, nullptr);
    } else {
        glDrawArrays(primitive == Strip || primitive == Corners ? GL_TRIANGLE_STRIP : GL_TRIANGLES, 0,
                     static_cast<GLsizei>(vertices));
    }
    ++(streamed ? stats.drawCalls : stats.screenPasses);
    if (foreignUnit) glBindSampler(static_cast<GLuint>(*foreignUnit), 0);
}

void Device::clear(Target& target) {
    if (target.blank()) return;
    // Drivers have a fast path for whole targets, which beats clearing any sizeable part.
    const glm::ivec2 drawn = target.drawn().size();
    const bool small = drawn.x * drawn.y < target.size().x * target.size().y / 8;
    add({.target = target, .area = small ? target.drawn() : target.whole()});
    target.drawn_ = {};
}

void Device::fillBlack(Target& target, float alpha) {
    add({.target = target, .area = target.whole(), .clearAlpha = alpha});
}

void Device::bindAhead(Target& target) {
    bindFramebuffer(target.framebuffer(), target.whole(), target.whole());
    countChangeTo(target.framebuffer());
    target.drawn_ = target.whole();
}

void Device::end() {
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace arclight::gl
