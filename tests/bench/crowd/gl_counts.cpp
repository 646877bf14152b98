#include "tests/bench/crowd/gl_counts.hpp"

#include <glad/gl.h>

#include <map>
#include <string_view>
#include <utility>

#include "app/platform/offscreen_context.hpp"

namespace arclight::bench {
namespace {

/// Stands in for the loaded function `kReal`, and adds one to a count.
template <auto* kReal, std::size_t GlCounts::* kCount>
struct Counted;

template <class Result, class... Args, Result (**kReal)(Args...), std::size_t GlCounts::* kCount>
struct Counted<kReal, kCount> {
    static Result call(Args... args) {
        ++(glCounts.*kCount);
        return (*kReal)(args...);
    }
};

void bindFramebuffer(GLenum target, GLuint framebuffer) {
    static GLuint drawn = 0;
    if (target != GL_READ_FRAMEBUFFER && std::exchange(drawn, framebuffer) != framebuffer)
        ++glCounts.framebufferChanges;
    glBindFramebuffer(target, framebuffer);
}

void bufferData(GLenum target, GLsizeiptr size, const void* data, GLenum usage) {
    ++glCounts.uploads;
    glCounts.bytesUploaded += static_cast<std::size_t>(size);
    glBufferData(target, size, data, usage);
}

/// Only geometry is uploaded this way, at 16 bytes a texel.
void texSubImage(GLenum target, GLint level, GLint x, GLint y, GLsizei width, GLsizei height, GLenum format,
                 GLenum type, const void* pixels) {
    ++glCounts.uploads;
    glCounts.bytesUploaded += 16 * static_cast<std::size_t>(width * height);
    glTexSubImage2D(target, level, x, y, width, height, format, type, pixels);
}

template <auto* kReal, std::size_t GlCounts::* kCount = &GlCounts::queries>
void* counted() {
    return reinterpret_cast<void*>(&Counted<kReal, kCount>::call);
}

}  // namespace

void* countingLoader(const char* name) {
    static const std::map<std::string_view, void*> kStandIns{
        {"glBindFramebuffer", reinterpret_cast<void*>(&bindFramebuffer)},
        {"glBufferData", reinterpret_cast<void*>(&bufferData)},
        {"glTexSubImage2D", reinterpret_cast<void*>(&texSubImage)},
        {"glDrawArrays", counted<&glDrawArrays, &GlCounts::draws>()},
        {"glDrawElements", counted<&glDrawElements, &GlCounts::draws>()},
        {"glCheckFramebufferStatus", counted<&glCheckFramebufferStatus>()},
        {"glGetFloati_v", counted<&glGetFloati_v>()},
        {"glGetFloatv", counted<&glGetFloatv>()},
        {"glGetFramebufferAttachmentParameteriv", counted<&glGetFramebufferAttachmentParameteriv>()},
        {"glGetIntegeri_v", counted<&glGetIntegeri_v>()},
        {"glGetIntegerv", counted<&glGetIntegerv>()},
        {"glIsEnabled", counted<&glIsEnabled>()},
        {"glIsEnabledi", counted<&glIsEnabledi>()},
        {"glIsTexture", counted<&glIsTexture>()}};
    const auto found = kStandIns.find(name);
    return found != kStandIns.end() ? found->second : reinterpret_cast<void*>(OffscreenContext::lookUp(name));
}

}  // namespace arclight::bench
