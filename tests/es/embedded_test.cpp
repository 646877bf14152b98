// The library in an OpenGL ES 3.0 context. It is a program of its own, as a process loads one flavour.
#include "assets/embedded.hpp"

#include <glad/gl.h>

#include <cstdlib>

#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "tests/api/host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

void requireEs() {
    setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", 1);  // Mesa then refuses whatever came later.
    requireGl(gl::Flavour::Embedded);
    REQUIRE_FALSE(gl::features().desktop());
}

/// A renderer on the same driver, which is not told of the extensions that have these words in their names.
class LesserRenderer {
public:
    explicit LesserRenderer(std::vector<std::string> words) {
        hidden = std::move(words);
        const auto loader = [](const char* name) {
            return std::string_view(name) == "glGetStringi" ? reinterpret_cast<void*>(extensionAt)
                                                            : loadGl(name);
        };
        status = arclight_renderer_create(loader, &renderer);
    }
    LesserRenderer(const LesserRenderer&) = delete;
    LesserRenderer& operator=(const LesserRenderer&) = delete;
    ~LesserRenderer() { arclight_renderer_destroy(renderer); }

    arclight_status status;
    arclight_renderer* renderer = nullptr;

private:
    static const GLubyte* extensionAt(GLenum name, GLuint index) {
        const std::string_view found = reinterpret_cast<const char*>(glGetStringi(name, index));
        const auto names = [&](const std::string& word) {
            return found.find(word) != std::string_view::npos;
        };
        return std::ranges::any_of(hidden, names) ? reinterpret_cast<const GLubyte*>("GL_none")
                                                  : glGetStringi(name, index);
    }

    static inline std::vector<std::string> hidden;
};

TEST_CASE(
    "every preset looks as on the desktop, with full floats and on a phone that has half floats alone") {
    requireEs();
    Host host({480, 180});
    const Folder folder;
    std::vector<Image> expected;
    for (const std::string& name : builtInPresetNames()) {
        Scene scene = openBuiltInPreset(name).scene;
        scene.exporting = {.size = {0, 180}};
        REQUIRE(
            arclight({"render", folder.write("a.json", writePreset(scene)), "-o", "a.png"}, folder).status ==
            0);
        expected.push_back(loadImage(folder / "a.png"));
    }

    for (const std::vector<std::string>& lacks :
         {std::vector<std::string>(), {"float_blend", "float_linear", "indexed", "clip_control"}}) {
        const LesserRenderer lesser(lacks);
        ok(lesser.status);
        for (auto desktop = expected.begin(); const std::string& name : builtInPresetNames()) {
            CAPTURE(name, lacks);
            const InstancePtr instance = play(name);
            arclight_instance* const drawn = instance.get();
            ok(arclight_advance(drawn, openBuiltInPreset(name).scene.settings.poster));
            host.show();
            glViewport(0, 0, desktop->size.x, desktop->size.y);
            ok(arclight_draw(lesser.renderer, &drawn, 1, nullptr, 0));
            const double mean = differenceOf(part(host.picture(), {0, 0}, desktop->size), *desktop).mean;
            CHECK(mean < 1);
            ++desktop;
        }
    }
}

TEST_CASE("every built-in filter builds and runs") {
    requireEs();
    const Image frame = noiseImage({320, 180}, 1);
    for (const EmbeddedFile& file : embeddedAssets()) {
        if (!file.name.starts_with("filters/")) continue;
        CAPTURE(file.name);
        const InstancePtr filtered =
            play(presetOf("shape", "", "", fmt::format(R"("filters": ["builtin:{}"])", file.name)));
        const InstancePtr plain = play(presetOf("shape"));
        Host host;
        const Image before = host.show(frame).draw({plain.get()}).picture();
        CHECK(differenceOf(host.show(frame).draw({filtered.get()}).picture(), before).most > 30);
    }
}

TEST_CASE("without float targets, making a renderer fails and says why") {
    requireEs();
    CHECK(LesserRenderer({"color_buffer"}).status == ARCLIGHT_FAILED);
    CHECK_THAT(arclight_error(), mentions("float targets"));
}

TEST_CASE("a direct draw on an sRGB framebuffer is not encoded twice, and comes close to our own picture") {
    requireEs();
    const std::string name = GENERATE(from_range(kMeshedPresets));
    CAPTURE(name);
    const InstancePtr instance = play(name);
    // A slash is over well within half a second.
    ok(arclight_advance(instance.get(), name == "sword-slash" ? 0.15 : 0.5));
    Host host({400, 400});
    arclight_post post{};
    ok(arclight_preset_post(nullptr, &post));
    post.bloom = 0;
    ok(arclight_renderer_set_post(host.renderer(), &post));
    const Image own = host.draw({instance.get()}).picture();

    host.frame().texture().bind(0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, 400, 400, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    const Image direct = host.show().draw({instance.get()}, nullptr, ARCLIGHT_DIRECT).picture();
    CHECK(relativeDifference(own, direct) < 0.2);
}

TEST_CASE("a game's texture, light field, float frame and multisampled frame all work") {
    requireEs();
    const InstancePtr level =
        play(presetOf("lantern", R"("lighting": "radiance", "darkness": 0, "overlay": "")"));
    arclight_instance* const drawn = level.get();
    const gl::Texture art({300, 7}, gl::Format::Rgba8);
    upload(art, Image(art.size(), {10, 200, 30, 255}));
    Host host;
    ok(arclight_set_texture(host.renderer(), drawn, "layers.0.params.overlay", art.id(), 0));
    unsigned field = 0;
    ok(arclight_light_field(host.renderer(), &drawn, 1, nullptr, 0, &field));
    const Image plain = host.show().draw({drawn}).picture();
    CHECK((field != 0 && plain.at(9, 9) == Rgba8(10, 200, 30, 255)));

    gl::Target floats({320, 180});
    gl::bindFramebuffer(floats.framebuffer(), floats.whole(), floats.whole());
    host.draw({drawn});
    CHECK(readHdr(floats).at(9, 9).g == Approx(200 / 255.0).margin(0.004));

    GLuint samples = 0;
    glGenRenderbuffers(1, &samples);
    glBindRenderbuffer(GL_RENDERBUFFER, samples);
    const gl::Handle framebuffer = gl::makeFramebuffer();
    for (const GLenum format : std::array<GLenum, 2>{GL_SRGB8_ALPHA8, GL_RGBA8}) {
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, format, 320, 180);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, samples);
        CHECK((arclight_draw(host.renderer(), &drawn, 1, nullptr, 0) == ARCLIGHT_OK) == (format == GL_RGBA8));
    }
    host.show();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer.id());
    glBlitFramebuffer(0, 0, 320, 180, 0, 0, 320, 180, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    CHECK(differenceOf(host.picture(), plain).most <= 1);
    glDeleteRenderbuffers(1, &samples);
}

}  // namespace
}  // namespace arclight::test
