#include "gfx/gl/target.hpp"

#include <glad/gl.h>

#include <stdexcept>

#include <fmt/format.h>

namespace arclight::gl {

Target::Target(glm::ivec2 size, Format format)
    : texture_(size, format), framebuffer_(makeFramebuffer()), drawn_(whole()) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.id(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error(fmt::format("the graphics driver cannot draw at {}x{}", size.x, size.y));
    }
    if (format != Format::Rgba32Ui) clear();  // GL leaves that undefined for whole numbers.
}

void Target::drawOn(const Rect& area) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glViewport(0, 0, size().x, size().y);
    glEnable(GL_SCISSOR_TEST);
    glScissor(area.min.x, area.min.y, area.size().x, area.size().y);
    drawn_ = drawn_.unitedWith(area);
}

void Target::clear() {
    if (blank()) return;
    // Drivers have a fast path for whole targets, which beats clearing any sizeable part.
    const bool small = drawn_.size().x * drawn_.size().y < size().x * size().y / 8;
    drawOn(small ? drawn_ : whole());
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    drawn_ = {};
}

void Target::fillBlack(float alpha) {
    drawOn(whole());
    glClearColor(0, 0, 0, alpha);
    glClear(GL_COLOR_BUFFER_BIT);
}

void stopScissoring() {
    glDisable(GL_SCISSOR_TEST);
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

HdrImage Target::readHdr() const {
    HdrImage image(size());
    readInto(image.pixels.data(), GL_FLOAT);
    return image;
}

}  // namespace arclight::gl
