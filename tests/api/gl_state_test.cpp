#include <glad/gl.h>

#include <map>

#include "gfx/gl/program.hpp"
#include "tests/api/host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"

namespace arclight::test {
namespace {

using Snapshot = std::map<std::pair<GLenum, GLuint>, std::array<float, 16>>;

/// All the state that the driver has a name for, found by asking for every number. So it cannot share
/// an oversight with the library's own list.
Snapshot glState() {
    static const std::vector<GLenum> kNames = [] {
        std::vector<GLenum> names;
        glDisable(GL_DEBUG_OUTPUT);
        for (GLenum name = 0; name < 0x9400; ++name) {
            std::array<float, 1024> values{};
            glGetFloatv(name, values.data());
            const bool changesByItself = name == GL_TIMESTAMP || (name >= 0x9047 && name <= 0x904B) ||
                                         (name >= 0x87FB && name <= 0x87FD);  // Free memory.
            if (glGetError() == GL_NO_ERROR && !changesByItself) names.push_back(name);
        }
        glEnable(GL_DEBUG_OUTPUT);
        return names;
    }();

    Snapshot state;
    const auto record = [&](GLenum name, GLuint index) {
        std::array<float, 1024> values{};
        glGetFloatv(name, values.data());
        std::copy_n(values.begin(), 16, state[{name, index}].begin());
    };
    glDisable(GL_DEBUG_OUTPUT);  // A few names have no value for some framebuffers.
    for (const GLenum name : kNames) record(name, 0);
    while (glGetError() != GL_NO_ERROR) continue;
    glEnable(GL_DEBUG_OUTPUT);

    const auto active = static_cast<GLenum>(state.at({GL_ACTIVE_TEXTURE, 0})[0]);
    for (GLuint i = 0; i < 8; ++i) {
        glActiveTexture(GL_TEXTURE0 + i);
        record(GL_TEXTURE_BINDING_2D, i + 1);
        record(GL_SAMPLER_BINDING, i + 1);
        std::array<GLboolean, 4> mask{};
        glGetBooleani_v(GL_COLOR_WRITEMASK, i, mask.data());
        std::ranges::copy(mask, state[{GL_COLOR_WRITEMASK, i + 1}].begin());
        state[{GL_BLEND, i + 1}][0] = glIsEnabledi(GL_BLEND, i);
        if (gl::features().viewports == 1 || !gl::features().indexedBlending) continue;
        for (const GLenum name :
             std::array<GLenum, 4>{GL_VIEWPORT, GL_SCISSOR_BOX, GL_BLEND_SRC_RGB, GL_BLEND_EQUATION_ALPHA})
            glGetFloati_v(name, i, state[{name, i + 1}].data());
        state[{GL_SCISSOR_TEST, i + 1}][0] = glIsEnabledi(GL_SCISSOR_TEST, i);
    }
    glActiveTexture(active);
    return state;
}

constexpr auto kAwkwardSwitches = std::to_array<GLenum>(
    {GL_SCISSOR_TEST, GL_FRAMEBUFFER_SRGB, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE,
     GL_RASTERIZER_DISCARD, GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART, GL_SAMPLE_ALPHA_TO_COVERAGE,
     GL_CLIP_DISTANCE0, GL_DITHER, GL_POLYGON_SMOOTH, GL_DEPTH_CLAMP, GL_POLYGON_OFFSET_FILL});

/// While it lives, the context is in as awkward a state as a game could leave it in.
class AwkwardState {
public:
    AwkwardState() {
        glSamplerParameteri(sampler_.id(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
        glBufferData(GL_ARRAY_BUFFER, 4, nullptr, GL_STATIC_DRAW);
        glBindVertexArray(vertexArray_.id());
        glScissor(1, 2, 3, 4);
        glClearColor(1, 0, 1, 1);
        glBlendColor(1, 0, 0, 1);
        glBlendEquation(GL_MIN);
        glBlendFunc(GL_DST_COLOR, GL_SRC_COLOR);
        glDisable(GL_BLEND);
        glEnablei(GL_BLEND, 1);
        set(true);
        glColorMaski(2, GL_TRUE, GL_FALSE, GL_TRUE, GL_FALSE);
        if (gl::features().indexedBlending) {
            glBlendFunciARB(1, GL_ZERO, GL_SRC_ALPHA);
            glBlendEquationSeparateiARB(3, GL_MAX, GL_FUNC_SUBTRACT);
        }
        if (gl::features().viewports > 1) {
            glViewportIndexedf(1, 5, 6, 7, 8);
            glScissorIndexed(2, 4, 3, 2, 1);
            glDisablei(GL_SCISSOR_TEST, 3);
        }
    }
    AwkwardState(const AwkwardState&) = delete;
    AwkwardState& operator=(const AwkwardState&) = delete;
    ~AwkwardState() { set(false); }

private:
    void set(bool on) const {
        for (const GLenum each : kAwkwardSwitches) (on ? glEnable : glDisable)(each);
        for (const GLenum each : std::to_array<GLenum>(
                 {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_PIXELS}))
            glPixelStorei(each, on ? 7 : 0);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, on ? buffer_.id() : 0);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, on ? buffer_.id() : 0);
        for (int unit = 0; unit < 8; ++unit) {
            texture_.bind(unit);
            glBindSampler(static_cast<GLuint>(unit), on ? sampler_.id() : 0);
        }
        glColorMask(on ? GL_FALSE : GL_TRUE, GL_TRUE, on ? GL_FALSE : GL_TRUE, GL_TRUE);
        if (gl::features().clipControl)
            glClipControl(on ? GL_UPPER_LEFT : GL_LOWER_LEFT, on ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
        glPrimitiveRestartIndex(on ? 1 : 0);
        glProvokingVertex(on ? GL_FIRST_VERTEX_CONVENTION : GL_LAST_VERTEX_CONVENTION);
        glDepthRange(on ? 1 : 0, on ? 0.5 : 1);
        glFrontFace(on ? GL_CW : GL_CCW);
        glPolygonMode(GL_FRONT_AND_BACK, on ? GL_LINE : GL_FILL);
    }

    gl::Texture texture_{{1, 1}, gl::Format::Rgba8};
    gl::Handle sampler_ = gl::makeSampler();
    gl::Handle buffer_ = gl::makeBuffer();
    gl::Handle vertexArray_ = gl::makeVertexArray();
};

void leavesStateAlone(const std::function<void()>& call) {
    const Snapshot before = glState();
    call();
    for (const auto& [name, value] : glState()) {
        if (value != before.at(name))
            FAIL_CHECK("0x" << std::hex << name.first << " at " << name.second << " has changed");
    }
}

/// Makes every call that touches GL, from the renderer's birth to its end, and gives the frame.
Image playThrough(bool awkward) {
    const Image level = noiseImage({160, 90}, 1);
    Host host(level.size);
    const gl::Texture art(level.size, gl::Format::Rgba8);
    upload(art, Image(level.size, {200, 100, 0, 60}));
    // An sRGB frame, on which a write with conversion would show.
    host.frame().texture().bind(0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, 160, 90, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    host.show(level);

    const InstancePtr instance = play(R"({"layers": [
        {"effect": "lantern", "params": {"lighting": "radiance", "haze": 0.3, "sky": "", "normal_map": "builtin:art/hamlet-normals.png"}},
        {"effect": "branch", "trail": 0.1, "casts_light": true}, {"effect": "smooth"}, {"effect": "flare"}]})");
    arclight_instance* const playing = instance.get();
    {
        const auto state = awkward ? std::make_unique<AwkwardState>() : nullptr;
        arclight_renderer* renderer = nullptr;
        unsigned field = 0;
        leavesStateAlone([&] { ok(arclight_renderer_create(loadGl, &renderer)); });
        leavesStateAlone(
            [&] { ok(arclight_set_texture(renderer, playing, "layers.0.params.overlay", art.id(), 0)); });
        leavesStateAlone(
            [&] { CHECK(arclight_set_texture(renderer, playing, "nowhere", art.id(), 0) != ARCLIGHT_OK); });
        leavesStateAlone([&] { ok(arclight_renderer_prepare(renderer, load("smooth").get())); });
        leavesStateAlone([&] { ok(arclight_light_field(renderer, &playing, 1, nullptr, 0, &field)); });
        leavesStateAlone([&] { ok(arclight_draw(renderer, &playing, 1, nullptr, 0)); });
        // The first direct draw uploads textures, and the second takes the short way.
        for (int i = 0; i < 2; ++i)
            leavesStateAlone([&] { ok(arclight_draw(renderer, &playing, 1, nullptr, ARCLIGHT_DIRECT)); });
        leavesStateAlone([&] { arclight_renderer_destroy(renderer); });
    }
    CHECK(differenceOf(host.picture(), level).mean > 10);
    return host.picture();
}

TEST_CASE("whatever state the game's context is in, the picture is the same and the state is restored") {
    CHECK(playThrough(true) == playThrough(false));
}

TEST_CASE("a game's other attachments and its transform feedback take nothing from a draw") {
    Host host;
    const InstancePtr instance = play("default");
    const unsigned flags = GENERATE(0U, unsigned{ARCLIGHT_DIRECT});
    const Image plain = host.draw({instance.get()}, nullptr, flags).picture();
    const gl::Target normals(plain.size, gl::Format::Rgba8);
    upload(normals.texture(), noiseImage(plain.size, 2));
    host.show();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, normals.texture().id(), 0);
    glDrawBuffers(2, std::array<GLenum, 2>{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1}.data());

    const gl::Program capturing({"screen.vert", "geometry/black.frag"}, {});
    capturing.use({});
    GLint program = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    const char* varying = "gl_Position";
    glTransformFeedbackVaryings(static_cast<GLuint>(program), 1, &varying, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(static_cast<GLuint>(program));
    const gl::Handle captured = gl::makeBuffer();
    std::array<float, 16> numbers{};
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, captured.id());
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, sizeof numbers, numbers.data(), GL_STREAM_READ);

    if (gl::features().pausableFeedback) glBeginTransformFeedback(GL_TRIANGLES);
    leavesStateAlone([&] { host.draw({instance.get()}, nullptr, flags); });
    if (gl::features().pausableFeedback) glEndTransformFeedback();
    glUseProgram(0);
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sizeof numbers, numbers.data());
    CHECK(numbers == std::array<float, 16>{});
    CHECK(host.picture() == plain);
    CHECK(normals.read() == noiseImage(plain.size, 2));
}

TEST_CASE("a game's pending GL error is still there for it after a draw") {
    Host host;
    const InstancePtr instance = play("bolt");
    glDisable(GL_DEBUG_OUTPUT);
    glEnable(0);
    glEnable(GL_DEBUG_OUTPUT);
    host.draw({instance.get()});
    CHECK(glGetError() == GL_INVALID_ENUM);
}

TEST_CASE("a multisampled frame is drawn on like a plain one, and only inside the viewport") {
    const InstancePtr instance = play("default");
    Host host;
    const auto drawOverGrey = [&] {
        glClearColor(0.4f, 0.4f, 0.4f, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glViewport(40, 20, 160, 90);
        host.draw({instance.get()});
    };
    drawOverGrey();
    const Image plain = host.picture();
    CHECK(plain.at(39, 100) == Rgba8(102, 102, 102, 255));
    CHECK(differenceOf(plain, Image(plain.size, {102, 102, 102, 255})).most > 100);

    const gl::Handle samples = gl::makeTexture();
    const gl::Handle framebuffer = gl::makeFramebuffer();
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, samples.id());
    glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, 4, GL_RGBA8, 320, 180, GL_TRUE);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, samples.id(), 0);
    drawOverGrey();
    host.show();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer.id());
    glBlitFramebuffer(0, 0, 320, 180, 0, 0, 320, 180, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    CHECK(differenceOf(host.picture(), plain).most <= 1);
}

TEST_CASE("a multisampled frame is resolved into its own format, as GL before 4.4 demands") {
    static int resolves = 0;
    static constexpr auto kStrictBlit = [](GLint x0, GLint y0, GLint x1, GLint y1, GLint toX0, GLint toY0,
                                           GLint toX1, GLint toY1, GLbitfield mask, GLenum filter) {
        const auto formatOf = [](GLenum framebuffer) {
            std::array<GLint, 3> format{};
            for (std::size_t i = 0;
                 const GLenum property : std::array<GLenum, 3>{GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE,
                                                               GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE,
                                                               GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING})
                glGetFramebufferAttachmentParameteriv(framebuffer, GL_COLOR_ATTACHMENT0, property,
                                                      &format[i++]);
            return format;
        };
        GLint type = 0;
        glGetFramebufferAttachmentParameteriv(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
        if (type == GL_RENDERBUFFER) {
            ++resolves;
            CHECK(formatOf(GL_READ_FRAMEBUFFER) == formatOf(GL_DRAW_FRAMEBUFFER));
        }
        glBlitFramebuffer(x0, y0, x1, y1, toX0, toY0, toX1, toY1, mask, filter);
    };
    requireGl();
    arclight_renderer* renderer = nullptr;
    ok(arclight_renderer_create(
        [](const char* name) {
            return std::string_view(name) == "glBlitFramebuffer" ? reinterpret_cast<void*>(+kStrictBlit)
                                                                 : loadGl(name);
        },
        &renderer));

    GLuint samples = 0;
    glGenRenderbuffers(1, &samples);
    glBindRenderbuffer(GL_RENDERBUFFER, samples);
    const gl::Handle framebuffer = gl::makeFramebuffer();
    const InstancePtr instance = play(presetOf("bolt"));
    resolves = 0;
    for (const GLenum format :
         std::array<GLenum, 4>{GL_SRGB8_ALPHA8, GL_RGB10_A2, GL_RGBA16F, GL_R11F_G11F_B10F}) {
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, format, 64, 36);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, samples);
        glViewport(0, 0, 64, 36);
        arclight_instance* drawn = instance.get();
        ok(arclight_draw(renderer, &drawn, 1, nullptr, 0));
    }
    CHECK(resolves == 4);
    glDeleteRenderbuffers(1, &samples);
    arclight_renderer_destroy(renderer);
}

}  // namespace
}  // namespace arclight::test
