#include "tests/support/gl.hpp"

#include <glad/gl.h>

#include "app/platform/offscreen_context.hpp"
#include "tests/support/catch.hpp"

namespace arclight::test {
namespace {

void GLAD_API_PTR onDebugMessage(GLenum source, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                                 GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
    // A shader that does not build is reported by an exception.
    if (source == GL_DEBUG_SOURCE_SHADER_COMPILER) return;
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR)
        FAIL_CHECK("GL: " << message);
}

HdrImage lightOn(const Surface& surface) {
    HdrImage light = readHdr(*surface.light().target);
    for (glm::vec4& pixel : light.pixels) pixel *= surface.light().gain;
    return light;
}

Surface surfaceFor(const Scene& scene, glm::ivec2 size) {
    requireGl();
    return {scene.settings.canvas, size.x > 0 ? size : scene.settings.canvas};
}

}  // namespace

void requireGl(gl::Flavour flavour) {
    // Never destroyed: the driver's own exit handlers may run first.
    static const auto* const kContext = new OffscreenContext(flavour);
    REQUIRE((kContext != nullptr && GLAD_GL_KHR_debug != 0));
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    (gl::features().desktop() ? glDebugMessageCallback : glDebugMessageCallbackKHR)(onDebugMessage, nullptr);
}

HdrImage readHdr(const gl::Target& target) {
    HdrImage image(target.size());
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer());
    glReadPixels(0, 0, image.size.x, image.size.y, GL_RGBA, GL_FLOAT, image.pixels.data());
    return image;
}

Rig::Rig(const Scene& scene, glm::ivec2 size) : player(scene), surface(surfaceFor(scene, size)) {
    for (const LayerFault& fault : player.faults()) FAIL(fault.note().text());
}

Renderer& Rig::renderer() {
    requireGl();
    static auto* const kRenderer = new Renderer;
    return *kRenderer;
}

Rig& Rig::show(Tick tick) {
    player.seek(tick);
    renderWhole(player.frame(), surface);
    return *this;
}

HdrImage Rig::light() const {
    return lightOn(surface);
}

Image pictureOf(const Scene& scene, Tick tick, glm::ivec2 size) {
    return Rig(scene, size).show(tick).picture();
}

HdrImage lightOf(const Frame& frame) {
    requireGl();
    Surface surface(frame.canvas, frame.canvas);
    REQUIRE(Rig::renderer().render(frame, surface));
    return lightOn(surface);
}

}  // namespace arclight::test
