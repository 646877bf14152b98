#include <glad/gl.h>

#include "app/host/desktop_host.hpp"
#include "effects/kit/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"

namespace arclight::test {
namespace {

TEST_CASE("the device counts draws, changes of framebuffer, uploads and pixels") {
    requireGl();
    gl::Device device;
    gl::Target first({8, 4});
    gl::Target second({8, 4});
    const TextureDataPtr art = TextureData::fromImage(Image({8, 4}, Rgba8(255)));
    const programs::CopyPaint white{.source = {&device.textures.textureFor(art.get())}, .opacity = 1};
    device.run({first}, white);
    device.run({first, Blend::Add, Rect{{0, 0}, {2, 2}}}, white);
    device.run({second}, programs::CopyPaint{.source = {&first.texture()}, .opacity = 0.5f});
    CHECK(device.stats ==
          gl::Stats{
              .screenPasses = 3, .framebufferChanges = 2, .uploads = 1, .bytesUploaded = 128, .pixels = 68});
    CHECK(readHdr(second).at(1, 1).r == 1);
    CHECK(readHdr(second).at(5, 1).r == 0.5f);

    device.run({.target = second, .area = Rect{{0, 0}, {1, 1}}, .load = gl::Load::Clear}, white);
    CHECK(sumOf(readHdr(second)) == 3);
    CHECK(device.stats.pixels == 68 + 32 + 1);
}

TEST_CASE("recorded passes are grouped by target, unless one reads what another draws") {
    requireGl();
    gl::Device device;
    gl::Target first({2, 2});
    gl::Target second({2, 2});
    const programs::CopyPaint white{.source = {&device.textures.textureFor(nullptr)}, .opacity = 1};
    const Rect corner{{0, 0}, {1, 1}};
    const auto changesOver = [&](const auto& work) {
        device.clear(first);
        device.clear(second);
        device.stats = {};
        const bool deferred = device.recorded(nullptr, [&] {
            for (int i = 0; i < 3; ++i) work();
            return device.stats.screenPasses == 0;
        });
        CHECK(deferred);
        return device.stats.framebufferChanges;
    };
    CHECK(changesOver([&] {
              device.run({first, Blend::Add, corner}, white);
              device.run({second, Blend::Add, corner}, white);
          }) == 2);
    CHECK(readHdr(second).at(0, 0).r == 3);
    CHECK(changesOver([&] {
              device.run({first, Blend::Add, corner}, white);
              device.run({second, Blend::Add, corner},
                         programs::CopyPaint{.source = {&first.texture()}, .opacity = 1});
          }) == 6);
    CHECK(readHdr(second).at(0, 0).r == 1 + 2 + 3);
}

TEST_CASE("a run is put off to join a pass on its target that has to wait") {
    requireGl();
    gl::Device device;
    gl::Target art({2, 2});
    gl::Target mask({2, 2});
    const programs::CopyPaint white{.source = {&device.textures.textureFor(nullptr)}, .opacity = 1};
    device.recorded(nullptr, [&] {
        device.run({art}, white);
        device.run({mask}, white);
        device.run({art, Blend::Add}, programs::CopyPaint{.source = {&mask.texture()}, .opacity = 1});
        return true;
    });
    CHECK(device.stats.framebufferChanges == 2);
    CHECK(readHdr(art).at(0, 0).r == 2);
}

TEST_CASE("passes in any order give the same pictures recorded as one by one") {
    requireGl();
    gl::Device device;
    const auto play = [&](std::uint64_t seed, bool recorded) {
        std::array targets{gl::Target({1, 1}), gl::Target({1, 1}), gl::Target({1, 1}), gl::Target({1, 1})};
        Random random(seed);
        const auto work = [&] {
            for (gl::Target& target : targets) device.fillBlack(target, 0);
            for (int i = 0; i < 16; ++i) {
                gl::Target& target = targets[random.index(targets.size())];
                const gl::Target& source = targets[random.index(targets.size())];
                const gl::Texture& read =
                    &source == &target ? device.textures.textureFor(nullptr) : source.texture();
                device.run({target, random.unit() < 0.8f ? Blend::Add : Blend::Opaque},
                           programs::CopyPaint{.source = {&read}, .opacity = random.unit()});
            }
            return true;
        };
        recorded ? device.recorded(nullptr, work) : work();
        std::array<float, 4> reds{};
        for (std::size_t i = 0; i < reds.size(); ++i) reds[i] = readHdr(targets[i]).at(0, 0).r;
        return reds;
    };
    for (std::uint64_t seed = 0; seed < 200; ++seed) CHECK(play(seed, true) == play(seed, false));
}

TEST_CASE("a program that does not build loses only its own pass") {
    requireGl();
    gl::Device device;
    gl::Target first({2, 2});
    gl::Target second({2, 2});
    const programs::CopyPaint white{.source = {&device.textures.textureFor(nullptr)}, .opacity = 1};
    const gl::Program broken(white.program(), {{std::string(white.program().fragment), "nonsense"}});
    device.run({second}, white);
    const auto frame = [&] {
        device.run({first}, broken, white.uniforms(), {});
        device.clear(second);
        return true;
    };
    CHECK_THROWS_WITH(device.recorded(nullptr, frame), mentions("does not build"));
    CHECK(sumOf(readHdr(second)) == 0);
}

PFNGLDRAWARRAYSPROC realDrawArrays = nullptr;
PFNGLDRAWELEMENTSPROC realDrawElements = nullptr;
std::size_t drawsSeen = 0;

TEST_CASE("no draw of a built-in preset goes round the device") {
    const std::string name = GENERATE("electro-cannon", "village-storm", "title-card", "toon-zap");
    const Scene scene = openBuiltInPreset(name).scene;
    Rig rig(scene, {128, 72});
    drawsSeen = 0;
    realDrawArrays = std::exchange(glDrawArrays, [](GLenum mode, GLint first, GLsizei count) {
        ++drawsSeen;
        realDrawArrays(mode, first, count);
    });
    realDrawElements =
        std::exchange(glDrawElements, [](GLenum mode, GLsizei count, GLenum type, const void* at) {
            ++drawsSeen;
            realDrawElements(mode, count, type, at);
        });
    rig.show(tickAt(scene.settings.poster));
    glDrawArrays = realDrawArrays;
    glDrawElements = realDrawElements;
    CHECK(drawsSeen > 5);
    CHECK(Rig::stats().drawCalls + Rig::stats().screenPasses == drawsSeen);
}

/// The driver's own list of the uniforms is the check on the script that reads them from the GLSL.
template <class Shading>
void checkUniforms(const Shading& shading) {
    CAPTURE(shading.program().fragment);
    const std::array uniforms = shading.uniforms();
    const gl::Program program(shading.program(), {});
    const std::span locations = program.use(uniforms);
    GLint id = 0;
    GLint active = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &id);
    glGetProgramiv(static_cast<GLuint>(id), GL_ACTIVE_UNIFORMS, &active);
    CHECK(active > 0);
    CHECK(std::ranges::count_if(locations, [](int location) { return location >= 0; }) == active);
    glUseProgram(0);
}

TEST_CASE("a program's struct has every uniform that the driver finds") {
    requireGl();
    checkUniforms(programs::Compose{.with = {true, true, true, true}});
    checkUniforms(programs::Sprite{.with = {.flipbook = true, .lit = true}});
    checkUniforms(programs::Ribbon{.with = {.gradient = true}});
    checkUniforms(programs::Sky{.with = {.shade = true}});
    checkUniforms(programs::FieldShow{.with = {.relief = true}});
    checkUniforms(programs::CascadeCones{});
    checkUniforms(programs::Finish{.with = {.palette = true}});
}

}  // namespace
}  // namespace arclight::test
