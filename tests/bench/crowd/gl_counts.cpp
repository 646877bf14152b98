#include "tests/bench/crowd/gl_counts.hpp"

#include <glad/gl.h>

#include <array>
#include <cstdint>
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

void countUpload(GLsizeiptr size) {
    ++glCounts.uploads;
    glCounts.bytesUploaded += static_cast<std::size_t>(size);
}

void bufferData(GLenum target, GLsizeiptr size, const void* data, GLenum usage) {
    if (data != nullptr) countUpload(size);
    glBufferData(target, size, data, usage);
}

void bufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, const void* data) {
    countUpload(size);
    glBufferSubData(target, offset, size, data);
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

// On 64-bit Linux, a function with this many whole and floating arguments passes on those of any GL function
// unchanged. So every call can be counted, with no list of names that could go stale.
using Word = std::uintptr_t;
using AnyFunction = Word (*)(Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, double, double,
                             double, double);
std::array<AnyFunction, 640> forwardedTo;

template <std::size_t kIndex, class... Args>
Word forward(Args... args) {
    ++glCounts.calls;
    return forwardedTo[kIndex](args...);
}

void* forwarding(void* function) {
    static const auto kForwarders = []<std::size_t... kIndexes>(std::index_sequence<kIndexes...>) {
        return std::array<AnyFunction, sizeof...(kIndexes)>{&forward<kIndexes>...};
    }(std::make_index_sequence<forwardedTo.size()>());
    static std::size_t used = 0;
    if (function == nullptr) return nullptr;
    forwardedTo.at(used) = reinterpret_cast<AnyFunction>(function);
    return reinterpret_cast<void*>(kForwarders[used++]);
}

}  // namespace

void* countingLoader(const char* name) {
    static const std::map<std::string_view, void*> kStandIns{
        {"glBindFramebuffer", reinterpret_cast<void*>(&bindFramebuffer)},
        {"glBufferData", reinterpret_cast<void*>(&bufferData)},
        {"glBufferSubData", reinterpret_cast<void*>(&bufferSubData)},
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
    return forwarding(found != kStandIns.end() ? found->second
                                               : reinterpret_cast<void*>(OffscreenContext::lookUp(name)));
}

}  // namespace arclight::bench
