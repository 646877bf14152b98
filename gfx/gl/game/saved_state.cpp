#include "gfx/gl/game/saved_state.hpp"

#include <glad/gl.h>

#include <span>
#include <utility>

#include <glm/glm.hpp>

#include "gfx/gl/context.hpp"

namespace arclight::gl {
namespace {

// The compatibility profile's, which the loader leaves out.
constexpr GLenum kAlphaTest = 0x0BC0;
constexpr GLenum kPolygonStipple = 0x0B42;

/// All are turned off. Those that every flavour has come first, then the desktop's, then the legacy ones.
constexpr auto kSwitches = std::to_array<GLenum>({GL_DEPTH_TEST,      GL_STENCIL_TEST,
                                                  GL_CULL_FACE,       GL_RASTERIZER_DISCARD,
                                                  GL_DITHER,          GL_SAMPLE_ALPHA_TO_COVERAGE,
                                                  GL_SAMPLE_COVERAGE, GL_FRAMEBUFFER_SRGB,
                                                  GL_COLOR_LOGIC_OP,  GL_PRIMITIVE_RESTART,
                                                  GL_POLYGON_SMOOTH,  GL_SAMPLE_ALPHA_TO_ONE,
                                                  GL_SAMPLE_MASK,     GL_CLIP_DISTANCE0,
                                                  GL_CLIP_DISTANCE1,  GL_CLIP_DISTANCE2,
                                                  GL_CLIP_DISTANCE3,  GL_CLIP_DISTANCE4,
                                                  GL_CLIP_DISTANCE5,  GL_CLIP_DISTANCE6,
                                                  GL_CLIP_DISTANCE7,  kAlphaTest,
                                                  kPolygonStipple});

std::size_t switchCount() {
    return !features().desktop() ? 7 : kSwitches.size() - (features().legacy ? 0 : 2);
}

/// With the values that they start with. The last two are the desktop's alone.
constexpr auto kPixelStore = std::to_array<std::pair<GLenum, GLint>>({{GL_UNPACK_ALIGNMENT, 4},
                                                                      {GL_UNPACK_ROW_LENGTH, 0},
                                                                      {GL_UNPACK_SKIP_PIXELS, 0},
                                                                      {GL_UNPACK_SKIP_ROWS, 0},
                                                                      {GL_PACK_ALIGNMENT, 4},
                                                                      {GL_PACK_ROW_LENGTH, 0},
                                                                      {GL_PACK_SKIP_PIXELS, 0},
                                                                      {GL_PACK_SKIP_ROWS, 0},
                                                                      {GL_UNPACK_SWAP_BYTES, 0},
                                                                      {GL_PACK_SWAP_BYTES, 0}});

std::size_t pixelStoreCount() {
    return kPixelStore.size() - (features().desktop() ? 0 : 2);
}

/// Each target, and the name that asks what is bound to it.
constexpr auto kBuffers =
    std::to_array<std::pair<GLenum, GLenum>>({{GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING},
                                              {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
                                              {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING}});

/// In the order of the arguments of glBlendFuncSeparate and then glBlendEquationSeparate.
constexpr auto kBlending =
    std::to_array<GLenum>({GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA,
                           GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA});

/// GL reports names and enums as signed, and takes them back unsigned.
GLuint named(GLint reported) {
    return static_cast<GLuint>(reported);
}

/// Of a driver's count, as many as are kept.
GLuint kept(int count) {
    return named(std::min(count, 16));
}

/// For one draw buffer, or for all. An advanced equation can be set only for colour and alpha together.
void setBlendEquation(std::optional<GLuint> buffer, GLint color, GLint alpha) {
    if (color == alpha)
        return buffer ? glBlendEquationiARB(*buffer, named(color)) : glBlendEquation(named(color));
    buffer ? glBlendEquationSeparateiARB(*buffer, named(color), named(alpha))
           : glBlendEquationSeparate(named(color), named(alpha));
}

/// NVIDIA's driver answers the plain question with yes if any of the draw buffers blends.
bool blendsFirstBuffer() {
    return (features().indexedMasks ? glIsEnabledi(GL_BLEND, 0) : glIsEnabled(GL_BLEND)) == GL_TRUE;
}

}  // namespace

unsigned boundFramebuffer() {
    return named(stateOf(GL_DRAW_FRAMEBUFFER_BINDING));
}

Rect boundViewport() {
    glm::vec4 area(0);
    glGetFloatv(GL_VIEWPORT, &area.x);
    const glm::ivec4 whole(glm::round(area));
    return {{whole.x, whole.y}, {whole.x + whole.z, whole.y + whole.w}};
}

std::optional<Rect> boundScissor() {
    if (glIsEnabled(GL_SCISSOR_TEST) == GL_FALSE) return std::nullopt;
    glm::ivec4 box(0);
    glGetIntegerv(GL_SCISSOR_BOX, &box.x);
    return Rect::around(glm::vec2(box.x, box.y), glm::vec2(box.x, box.y) + glm::vec2(box.z, box.w));
}

void resetState() {
    for (const auto& [buffer, binding] : kBuffers) glBindBuffer(buffer, 0);
    for (GLuint unit = 0; unit < limits::kShaderPictures; ++unit) glBindSampler(unit, 0);
    for (const GLenum each : std::span(kSwitches).first(switchCount())) glDisable(each);
    for (const auto& [name, value] : std::span(kPixelStore).first(pixelStoreCount()))
        glPixelStorei(name, value);
    glDisable(GL_SCISSOR_TEST);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glFrontFace(GL_CCW);
    if (features().clipControl) glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    if (!features().desktop()) return;
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    // It decides how a triangle's values are rounded.
    glProvokingVertex(GL_LAST_VERTEX_CONVENTION);
}

SavedState::Feedback::Feedback()
    : paused(features().pausableFeedback && stateOf(GL_TRANSFORM_FEEDBACK_ACTIVE) != 0 &&
             stateOf(GL_TRANSFORM_FEEDBACK_PAUSED) == 0) {
    if (paused) glPauseTransformFeedback();
}

SavedState::Feedback::~Feedback() {
    if (paused) glResumeTransformFeedback();
}

SavedState::Attachments::Attachments() {
    for (GLuint i = 0; i < kept(features().drawBuffers); ++i) {
        buffers[i] = named(stateOf(GL_DRAW_BUFFER0 + i));
        if (buffers[i] != GL_NONE) count = static_cast<int>(i) + 1;
        if (buffers[i] == GL_BACK) break;  // It stands alone, though Chromium reports it for every index.
    }
    if (count > 1) glDrawBuffers(1, buffers.data());
}

SavedState::Attachments::~Attachments() {
    if (count > 1) glDrawBuffers(count, buffers.data());
}

SavedState::Bindings::Bindings()
    : drawFramebuffer(stateOf(GL_DRAW_FRAMEBUFFER_BINDING)),
      readFramebuffer(stateOf(GL_READ_FRAMEBUFFER_BINDING)),
      program(stateOf(GL_CURRENT_PROGRAM)),
      vertexArray(stateOf(GL_VERTEX_ARRAY_BINDING)),
      activeUnit(stateOf(GL_ACTIVE_TEXTURE)) {
    for (std::size_t i = 0; i < kBuffers.size(); ++i) buffers[i] = stateOf(kBuffers[i].second);
    for (GLuint i = 0; i < kUnits; ++i) {
        glActiveTexture(GL_TEXTURE0 + i);
        textures[i] = stateOf(GL_TEXTURE_BINDING_2D);
        samplers[i] = stateOf(GL_SAMPLER_BINDING);
    }
}

SavedState::Bindings::~Bindings() {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, named(drawFramebuffer));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, named(readFramebuffer));
    glUseProgram(named(program));
    glBindVertexArray(named(vertexArray));
    for (std::size_t i = 0; i < kBuffers.size(); ++i) glBindBuffer(kBuffers[i].first, named(buffers[i]));
    for (GLuint i = 0; i < kUnits; ++i) {
        glActiveTexture(GL_TEXTURE0 + i);
        // The game may have had a light field of ours bound, which is gone if its size has changed.
        glBindTexture(GL_TEXTURE_2D, glIsTexture(named(textures[i])) == GL_TRUE ? named(textures[i]) : 0);
        glBindSampler(i, named(samplers[i]));
    }
    glActiveTexture(named(activeUnit));
}

SavedState::Viewports::Viewports() {
    glGetFloatv(GL_VIEWPORT, each[0].area.data());
    glGetIntegerv(GL_SCISSOR_BOX, each[0].scissor.data());
    each[0].scissored = glIsEnabled(GL_SCISSOR_TEST) == GL_TRUE;
    for (GLuint i = 1; i < kept(features().viewports); ++i) {
        glGetFloati_v(GL_VIEWPORT, i, each[i].area.data());
        glGetIntegeri_v(GL_SCISSOR_BOX, i, each[i].scissor.data());
        each[i].scissored = glIsEnabledi(GL_SCISSOR_TEST, i) == GL_TRUE;
    }
}

SavedState::Viewports::~Viewports() {
    const auto& [area, scissor, scissored] = each[0];
    glViewport(static_cast<int>(area[0]), static_cast<int>(area[1]), static_cast<int>(area[2]),
               static_cast<int>(area[3]));
    glScissor(scissor[0], scissor[1], scissor[2], scissor[3]);
    (scissored ? glEnable : glDisable)(GL_SCISSOR_TEST);
    for (GLuint i = 0; features().viewports > 1 && i < kept(features().viewports); ++i) {
        glViewportIndexedfv(i, each[i].area.data());
        glScissorIndexedv(i, each[i].scissor.data());
        (each[i].scissored ? glEnablei : glDisablei)(GL_SCISSOR_TEST, i);
    }
}

SavedState::Blending::Blending() {
    glGetFloatv(GL_COLOR_CLEAR_VALUE, clearColor.data());
    each[0].enabled = blendsFirstBuffer();
    glGetIntegerv(GL_COLOR_WRITEMASK, each[0].mask.data());
    std::ranges::transform(kBlending, each[0].equation.begin(), stateOf);
    for (GLuint i = 1; features().indexedMasks && i < kept(features().drawBuffers); ++i) {
        each[i].enabled = glIsEnabledi(GL_BLEND, i) == GL_TRUE;
        glGetIntegeri_v(GL_COLOR_WRITEMASK, i, each[i].mask.data());
        for (std::size_t part = 0; features().indexedBlending && part < kBlending.size(); ++part)
            glGetIntegeri_v(kBlending[part], i, &each[i].equation[part]);
    }
}

SavedState::Blending::~Blending() {
    const auto on = [](int value) -> GLboolean { return value != 0 ? GL_TRUE : GL_FALSE; };
    const auto& [enabled, mask, equation] = each[0];
    glClearColor(clearColor[0], clearColor[1], clearColor[2], clearColor[3]);
    (enabled ? glEnable : glDisable)(GL_BLEND);
    glColorMask(on(mask[0]), on(mask[1]), on(mask[2]), on(mask[3]));
    glBlendFuncSeparate(named(equation[0]), named(equation[1]), named(equation[2]), named(equation[3]));
    setBlendEquation(std::nullopt, equation[4], equation[5]);

    for (GLuint i = 1; features().indexedMasks && i < kept(features().drawBuffers); ++i) {
        const Each& own = each[i];
        (own.enabled ? glEnablei : glDisablei)(GL_BLEND, i);
        glColorMaski(i, on(own.mask[0]), on(own.mask[1]), on(own.mask[2]), on(own.mask[3]));
        if (!features().indexedBlending || own.equation == equation) continue;
        const auto part = [&](std::size_t index) { return named(own.equation[index]); };
        glBlendFuncSeparateiARB(i, part(0), part(1), part(2), part(3));
        setBlendEquation(i, own.equation[4], own.equation[5]);
    }
}

SavedState::Settings::Settings() : frontFace(stateOf(GL_FRONT_FACE)) {
    static_assert(kSwitches.size() <= std::tuple_size_v<decltype(switches)>);
    static_assert(kPixelStore.size() <= std::tuple_size_v<decltype(pixelStore)>);
    for (std::size_t i = 0; i < switchCount(); ++i) switches[i] = glIsEnabled(kSwitches[i]) == GL_TRUE;
    for (std::size_t i = 0; i < pixelStoreCount(); ++i) pixelStore[i] = stateOf(kPixelStore[i].first);
    if (features().desktop()) {
        glGetIntegerv(GL_POLYGON_MODE, polygonMode.data());
        provokingVertex = stateOf(GL_PROVOKING_VERTEX);
    }
    if (!features().clipControl) return;
    clipOrigin = stateOf(GL_CLIP_ORIGIN);
    clipDepth = stateOf(GL_CLIP_DEPTH_MODE);
}

SavedState::Settings::~Settings() {
    glFrontFace(named(frontFace));
    for (std::size_t i = 0; i < switchCount(); ++i) {
        if (switches[i]) glEnable(kSwitches[i]);
    }
    for (std::size_t i = 0; i < pixelStoreCount(); ++i) glPixelStorei(kPixelStore[i].first, pixelStore[i]);
    if (features().desktop()) glPolygonMode(GL_FRONT_AND_BACK, named(polygonMode[0]));
    if (features().desktop()) glProvokingVertex(named(provokingVertex));
    if (features().legacy) glPolygonMode(GL_BACK, named(polygonMode[1]));
    if (features().clipControl) glClipControl(named(clipOrigin), named(clipDepth));
}

MeshState::MeshState(bool restores, bool scissored) : restores_(restores) {
    using Values = std::array<int, 4>;
    if (restores) feedback_.emplace();
    if (restores) attachments_.emplace();
    const auto disable = [&](GLenum name) {
        if (restores && glIsEnabled(name) == GL_FALSE) return;
        glDisable(name);
        disabled_.at(disabledCount_++) = name;
    };
    std::ranges::for_each(std::span(kSwitches).first(switchCount()), disable);
    // A game may scissor only its other viewports, which one call for all of them would lose.
    if (!scissored)
        change({GL_SCISSOR_TEST}, Values{GL_FALSE}, [](const Values& v) {
            features().viewports > 1 ? (v[0] != 0 ? glEnablei : glDisablei)(GL_SCISSOR_TEST, 0)
                                     : (v[0] != 0 ? glEnable : glDisable)(GL_SCISSOR_TEST);
        });

    // Likewise, only the first draw buffer is touched where each has settings of its own.
    change({GL_BLEND}, Values{GL_TRUE}, [](const Values& v) {
        features().indexedMasks ? (v[0] != 0 ? glEnablei : glDisablei)(GL_BLEND, 0)
                                : (v[0] != 0 ? glEnable : glDisable)(GL_BLEND);
    });
    change({GL_COLOR_WRITEMASK}, Values{1, 1, 1, 1}, [](const Values& v) {
        const auto on = [&](std::size_t i) -> GLboolean { return v[i] != 0 ? GL_TRUE : GL_FALSE; };
        features().indexedMasks ? glColorMaski(0, on(0), on(1), on(2), on(3))
                                : glColorMask(on(0), on(1), on(2), on(3));
    });
    change({GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA},
           Values{GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA}, [](const Values& v) {
               features().indexedBlending
                   ? glBlendFuncSeparateiARB(0, named(v[0]), named(v[1]), named(v[2]), named(v[3]))
                   : glBlendFuncSeparate(named(v[0]), named(v[1]), named(v[2]), named(v[3]));
           });
    change({GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA}, Values{GL_FUNC_ADD, GL_FUNC_ADD},
           [](const Values& v) {
               setBlendEquation(features().indexedBlending ? std::optional(0U) : std::nullopt, v[0], v[1]);
           });

    if (features().desktop()) {
        const int back = features().legacy ? GL_FILL : 0;
        change({GL_POLYGON_MODE}, Values{GL_FILL, back}, [](const Values& v) {
            glPolygonMode(GL_FRONT_AND_BACK, named(v[0]));
            if (features().legacy) glPolygonMode(GL_BACK, named(v[1]));
        });
    }
    if (features().clipControl)
        change({GL_CLIP_ORIGIN}, Values{GL_LOWER_LEFT},
               [](const Values& v) { glClipControl(named(v[0]), named(stateOf(GL_CLIP_DEPTH_MODE))); });

    change({GL_ACTIVE_TEXTURE}, Values{GL_TEXTURE0}, [](const Values& v) { glActiveTexture(named(v[0])); });
    change({GL_SAMPLER_BINDING}, Values{0}, [](const Values& v) { glBindSampler(0, named(v[0])); });
    change({GL_TEXTURE_BINDING_2D, GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING, GL_ARRAY_BUFFER_BINDING},
           std::nullopt, [](const Values& v) {
               glBindTexture(GL_TEXTURE_2D, named(v[0]));
               glUseProgram(named(v[1]));
               glBindVertexArray(named(v[2]));
               glBindBuffer(GL_ARRAY_BUFFER, named(v[3]));
           });
}

void MeshState::change(std::initializer_list<unsigned> names, std::optional<std::array<int, 4>> wanted,
                       void (*set)(const std::array<int, 4>&)) {
    if (restores_) {
        std::array<int, 4> before{};
        for (int* value = before.data(); const unsigned name : names)
            name == GL_BLEND ? void(*value = blendsFirstBuffer() ? GL_TRUE : GL_FALSE)
                             : glGetIntegerv(name, value++);
        // A core profile may or may not report a polygon mode for the back too.
        if (*names.begin() == GL_POLYGON_MODE && !features().legacy) before[1] = 0;
        if (before == wanted) return;
        changes_.at(changeCount_++) = {set, before};
    }
    if (wanted) set(*wanted);
}

MeshState::~MeshState() {
    if (!restores_) return;
    while (changeCount_-- > 0) changes_[changeCount_].set(changes_[changeCount_].before);
    for (const GLenum name : std::span(disabled_).first(disabledCount_)) glEnable(name);
}

}  // namespace arclight::gl
