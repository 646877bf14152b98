#include "gfx/gl/game/game_frame.hpp"

#include <glad/gl.h>

#include <glm/common.hpp>

#include "gfx/base/error.hpp"
#include "gfx/gl/context.hpp"

namespace arclight::gl {
namespace {

/// Of one colour buffer of the framebuffer that is bound; 0 if that is GL_NONE.
GLint askAbout(GLenum buffer, GLenum property) {
    GLint value = 0;
    if (features().desktop() && (buffer == GL_BACK || buffer == GL_FRONT_AND_BACK)) buffer = GL_BACK_LEFT;
    if (buffer == GL_FRONT) buffer = GL_FRONT_LEFT;
    if (buffer != GL_NONE)
        glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, buffer, property, &value);
    return value;
}

bool encodes(GLenum buffer) {
    return askAbout(buffer, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB;
}

/// That buffer's internal format, from what GL tells of its channels.
GLenum formatOf(GLenum buffer) {
    const auto ask = [&](GLenum property) { return askAbout(buffer, property); };
    const bool alpha = ask(GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) > 0;
    const bool floats = ask(GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT;
    if (encodes(buffer)) return alpha ? GL_SRGB8_ALPHA8 : GL_SRGB8;
    switch (ask(GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE)) {
        case 4: return features().desktop() && !alpha ? GL_RGB4 : GL_RGBA4;
        case 5: return alpha ? GL_RGB5_A1 : features().desktop() ? GL_RGB5 : GL_RGB565;
        case 10: return alpha ? GL_RGB10_A2 : GL_RGB10;
        case 11: return GL_R11F_G11F_B10F;
        case 16: return floats ? (alpha ? GL_RGBA16F : GL_RGB16F) : (alpha ? GL_RGBA16 : GL_RGB16);
        case 32: return alpha ? GL_RGBA32F : GL_RGB32F;
        default: return alpha ? GL_RGBA8 : GL_RGB8;
    }
}

void blit(const Rect& from, const Rect& to) {
    glBlitFramebuffer(from.min.x, from.min.y, from.max.x, from.max.y, to.min.x, to.min.y, to.max.x, to.max.y,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

}  // namespace

bool boundFramebufferEncodes() {
    // The desktop is spared the query.
    return !features().desktop() && encodes(static_cast<GLenum>(stateOf(GL_DRAW_BUFFER0)));
}

GameFrame::Buffer GameFrame::inspect() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (restores && glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw InputError("the bound framebuffer is not complete");
    const auto name = static_cast<GLenum>(stateOf(GL_DRAW_BUFFER0));
    // It would encode light that is encoded already.
    if (!features().desktop() && !hdr && encodes(name))
        throw InputError(
            "OpenGL ES converts all that is drawn on an sRGB framebuffer; pass ARCLIGHT_HDR, or use a plain "
            "one");
    // ES copies floats only to floats.
    return {name, askAbout(name, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT ? Format::Rgba16F
                                                                                       : Format::Rgba8};
}

void GameFrameCopier::copy(const GameFrame& game, const GameFrame::Buffer& buffer, Target& copy,
                           Device& device) {
    if (buffer.name == GL_NONE) return;
    glBindFramebuffer(GL_FRAMEBUFFER, game.framebuffer);
    Device::end();
    const GLenum read = game.restores ? static_cast<GLenum>(stateOf(GL_READ_BUFFER)) : buffer.name;
    glReadBuffer(buffer.name);

    GLuint source = game.framebuffer;
    if (stateOf(GL_SAMPLE_BUFFERS) != 0) {
        bindResolveBuffer(glm::max(game.viewport.max, 1), formatOf(buffer.name));
        blit(game.viewport, game.viewport);
        source = framebuffer_.id();
    }
    device.bindAhead(copy);
    // A margin may lie outside the framebuffer, where nothing is copied.
    glClearColor(0, 0, 0, game.transparent ? 0 : 1);
    if (game.writable != game.viewport) glClear(GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
    blit(game.viewport, copy.whole());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, game.framebuffer);
    glReadBuffer(read);
}

void GameFrameCopier::bindResolveBuffer(glm::ivec2 size, unsigned format) {
    if (framebuffer_.id() == 0) framebuffer_ = makeFramebuffer();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.id());
    if (size == size_ && format == format_) return;
    size_ = size;
    format_ = format;
    texture_ = makeTexture();
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture_.id());
    if (features().desktop()) {
        glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.x, size.y, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
    } else {
        glTexStorage2D(GL_TEXTURE_2D, 1, format, size.x, size.y);
    }
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.id(), 0);
}

}  // namespace arclight::gl
