#include "gfx/gl/target.hpp"

#include <glad/gl.h>

#include <stdexcept>

#include <fmt/format.h>

namespace arclight::gl {

Target::Target(glm::ivec2 size, Format format) : texture_(size, format), framebuffer_(makeFramebuffer()) {
    bindFramebuffer(framebuffer(), whole(), whole());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.id(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error(fmt::format("the graphics driver cannot draw at {}x{}", size.x, size.y));
    }
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
}

void bindFramebuffer(unsigned framebuffer, const Rect& viewport, const Rect& area) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(viewport.min.x, viewport.min.y, viewport.size().x, viewport.size().y);
    glEnable(GL_SCISSOR_TEST);
    setScissor(area);
}

void setScissor(const Rect& area) {
    glScissor(area.min.x, area.min.y, std::max(area.size().x, 0), std::max(area.size().y, 0));
}

void Target::readInto(void* pixels, unsigned type) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glReadPixels(0, 0, size().x, size().y, GL_RGBA, type, pixels);
}

Image Target::read() const {
    Image image(size());
    readInto(image.pixels.data(), GL_UNSIGNED_BYTE);
    return image;
}

}  // namespace arclight::gl
