#include "tests/api/host.hpp"

#include <glad/gl.h>

#include "app/platform/offscreen_context.hpp"
#include "tests/support/gl.hpp"

namespace arclight::test {
namespace {

template <auto& Function, std::size_t GlCalls::* Counter, class Result, class... Arguments>
void* counted(Result (* /*signature*/)(Arguments...)) {
    return reinterpret_cast<void*>(+[](Arguments... arguments) {
        ++(Host::calls.*Counter);
        return Function(arguments...);
    });
}

void countDraw(GLsizei vertices) {
    ++Host::calls.draws;
    Host::calls.vertices += static_cast<std::size_t>(vertices);
}

void countedArrays(GLenum mode, GLint first, GLsizei count) {
    countDraw(count);
    glDrawArrays(mode, first, count);
}

void countedElements(GLenum mode, GLsizei count, GLenum type, const void* indices) {
    countDraw(count);
    glDrawElements(mode, count, type, indices);
}

void countedImage(GLenum target, GLint level, GLint storage, GLsizei width, GLsizei height, GLint border,
                  GLenum layout, GLenum type, const void* pixels) {
    Host::calls.artUploads += pixels != nullptr ? 1 : 0;
    glTexImage2D(target, level, storage, width, height, border, layout, type, pixels);
}

arclight_renderer* makeRenderer() {
    requireGl();
    arclight_renderer* renderer = nullptr;
    ok(arclight_renderer_create(loadGl, &renderer));
    return renderer;
}

}  // namespace

void* loadGl(const char* name) {
    const std::string_view wanted = name;
    if (wanted == "glDrawArrays") return reinterpret_cast<void*>(countedArrays);
    if (wanted == "glDrawElements") return reinterpret_cast<void*>(countedElements);
    if (wanted == "glTexImage2D") return reinterpret_cast<void*>(countedImage);
    if (wanted == "glGenTextures") return counted<glGenTextures, &GlCalls::textures>(glGenTextures);
    if (wanted == "glCreateProgram") return counted<glCreateProgram, &GlCalls::programs>(glCreateProgram);
    return reinterpret_cast<void*>(OffscreenContext::lookUp(name));
}

GlCalls Host::calls;

Host::Host(glm::ivec2 size, gl::Format format)
    : renderer_(makeRenderer(), arclight_renderer_destroy), frame_(size, format) {
    show();
}

Host& Host::show(const Image& picture) {
    upload(frame_.texture(),
           picture.pixels.empty() ? Image(frame_.size(), {0, 0, 0, 255}) : upsideDown(picture));
    gl::bindFramebuffer(frame_.framebuffer(), frame_.whole(), frame_.whole());
    return *this;
}

Host& Host::draw(const std::vector<arclight_instance*>& instances, const arclight_transform* camera,
                 unsigned flags) {
    ok(arclight_draw(renderer(), instances.data(), instances.size(), camera, flags));
    return *this;
}

Image Host::picture() const {
    return upsideDown(frame_.read());
}

Image upsideDown(Image image) {
    for (int y = 0; y < image.size.y / 2; ++y) {
        for (int x = 0; x < image.size.x; ++x) std::swap(image.at(x, y), image.at(x, image.size.y - 1 - y));
    }
    return image;
}

void upload(const gl::Texture& texture, const Image& image) {
    texture.bind(0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image.size.x, image.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                    image.pixels.data());
}

}  // namespace arclight::test
