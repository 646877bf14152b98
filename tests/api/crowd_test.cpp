// What the library leaves out for a crowd, and what it keeps from frame to frame, cannot be seen.

#include <glad/gl.h>

#include "app/host/desktop_host.hpp"
#include "tests/api/host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"

namespace arclight::test {
namespace {

constexpr std::array kSpells{"thunder-strike", "electro-cannon", "chain-hit",     "charge-orb",
                             "fire-wheel",     "shield",         "shock-grenade", "toon-zap"};
constexpr arclight_transform kPixels{1, 0, 0, 1, 0, 0};

arclight_info infoOf(const PresetPtr& preset) {
    arclight_info info{};
    ok(arclight_preset_info(preset.get(), &info));
    return info;
}

/// An instance of that width, at that age, with its canvas's corner at (x, 0).
InstancePtr spell(const PresetPtr& preset, float width, double age, float x = 0, unsigned variant = 0) {
    InstancePtr instance = play(preset, ARCLIGHT_ONCE, variant);
    const float scale = width / static_cast<float>(infoOf(preset).width);
    const arclight_transform placement{scale, 0, 0, scale, x, 0};
    ok(arclight_place(instance.get(), &placement));
    ok(arclight_advance(instance.get(), age));
    return instance;
}

arclight_cost costOn(const Host& host) {
    arclight_cost cost{};
    ok(arclight_renderer_cost(host.renderer(), &cost));
    return cost;
}

/// The light that the instance adds, before tone mapping.
double lightOf(const InstancePtr& instance, glm::ivec2 size, float quality = 1) {
    Host host(size, gl::Format::Rgba16F);
    arclight_post post{};
    ok(arclight_preset_post(nullptr, &post));
    post.bloom = 0;
    ok(arclight_renderer_set_post(host.renderer(), &post));
    ok(arclight_renderer_set_quality(host.renderer(), quality));
    return sumOf(readHdr(host.draw({instance.get()}, &kPixels, ARCLIGHT_HDR).frame()));
}

TEST_CASE("a small instance has less detail than one that fills its view, and the same light") {
    const std::string name = GENERATE(from_range(kSpells));
    const double age = GENERATE(0.3, 0.6);
    CAPTURE(name, age);
    const PresetPtr preset = load(name);
    // Only what is a small part of its view loses detail, so the first view is just the canvas.
    const glm::ivec2 canvas(110, 110 * infoOf(preset).height / infoOf(preset).width);
    const InstancePtr instance = spell(preset, 110, age);
    const Image exact = Host(canvas).draw({instance.get()}, &kPixels).picture();
    const Image small = part(Host({320, 180}).draw({instance.get()}, &kPixels).picture(), {0, 0}, canvas);
    CHECK(sumOf(small) == Approx(sumOf(exact)).epsilon(0.06));
    CHECK(differenceOf(shrunk(small, 2), shrunk(exact, 2)).mean < 1.5);
}

TEST_CASE("a tiny instance, or a low quality, draws far less and gives as much light") {
    const std::string name = GENERATE("fire-wheel", "electro-cannon", "shock-grenade");
    CAPTURE(name);
    const PresetPtr preset = load(name);
    const auto workAt = [&](float width, float quality) {
        Host host;
        ok(arclight_renderer_set_quality(host.renderer(), quality));
        const InstancePtr instance = spell(preset, width, 0.45);
        // The second frame has no trail to rebuild.
        host.draw({instance.get()}, &kPixels).draw({instance.get()}, &kPixels);
        return costOn(host).bytes_uploaded;
    };
    CHECK(workAt(20, 1) < workAt(110, 1) * 2 / 3);
    CHECK(workAt(110, 0) < workAt(110, 1) * 2 / 3);
    const InstancePtr instance = spell(preset, 110, 0.45);
    CHECK(lightOf(instance, {320, 180}, 0) == Approx(lightOf(instance, {320, 180})).epsilon(0.15));
}

TEST_CASE("particles fade in one by one as the quality rises") {
    const PresetPtr preset =
        load(presetOf("particles", R"("particle": "dot", "position": [160, 90], "count": 300, "speed": 300,
        "life_jitter": 0, "intensity": 0.05)",
                      "", R"("post": {"bloom": 0})"));
    const InstancePtr instance = play(preset);
    ok(arclight_advance(instance.get(), 0.3));
    Host host;
    const auto at = [&](float quality) {
        ok(arclight_renderer_set_quality(host.renderer(), quality));
        return host.show().draw({instance.get()}).picture();
    };
    const int whole = differenceOf(at(0), at(1)).most;
    CHECK(whole > 30);
    for (int step = 0; step < 100; ++step)
        REQUIRE(
            differenceOf(at(static_cast<float>(step) / 100), at(static_cast<float>(step + 1) / 100)).most <
            whole / 2);
    CHECK(arclight_renderer_set_quality(host.renderer(), 1.5f) == ARCLIGHT_BAD_INPUT);
    CHECK(arclight_renderer_set_quality(host.renderer(), NAN) == ARCLIGHT_BAD_INPUT);
}

TEST_CASE("a spell that has played up to a moment looks as one that has just been made there") {
    const std::string name = GENERATE(from_range(kSpells));
    const float width = GENERATE(110.0f, 320.0f);
    CAPTURE(name, width);
    const PresetPtr preset = load(name);
    Host host;
    // Its memory goes to the next instance, with all that it has kept and been told.
    {
        const InstancePtr used = spell(preset, 50, 0.5, 0, 7);
        ok(arclight_set(used.get(), "post.exposure", "3"));
        ok(arclight_strike_at(used.get(), 9, 9));
        host.draw({used.get()}, &kPixels);
    }
    const InstancePtr played = spell(preset, width, 0, 0, 3);
    for (int frame = 0; frame < 36; ++frame) {
        host.show().draw({played.get()}, &kPixels);
        ok(arclight_advance(played.get(), 1 / 60.0));
    }
    const InstancePtr fresh = spell(load(name), width, 36 / 60.0, 0, 3);
    const Image expected = Host().draw({fresh.get()}, &kPixels).picture();
    CHECK(sumOf(expected) > 1000);
    CHECK(differenceOf(host.show().draw({played.get()}, &kPixels).picture(), expected).most <= 2);
}

TEST_CASE("under a camera that zooms, trails are drawn without a buffer and look the same") {
    const PresetPtr preset = load(GENERATE("fire-wheel", "text"));
    const InstancePtr instance = spell(preset, 160, 0.6);
    Host host;
    arclight_transform camera = kPixels;
    for (int frame = 0; frame < 20; ++frame) {
        camera.a = camera.d *= 1.01f;
        ok(arclight_advance(instance.get(), 1 / 60.0));
        host.show().draw({instance.get()}, &camera);
    }
    const Image direct = host.picture();
    Host buffered;
    const Image expected = buffered.draw({instance.get()}, &camera).picture();
    CHECK(costOn(host).framebuffer_changes < costOn(buffered).framebuffer_changes);
    CHECK(sumOf(direct) == Approx(sumOf(expected)).epsilon(0.05));
    CHECK(differenceOf(shrunk(direct, 2), shrunk(expected, 2)).mean < 0.5);
}

TEST_CASE("a crowd of spells uploads once, and changes framebuffer no more often than one does") {
    std::vector<InstancePtr> owned;
    std::vector<arclight_instance*> crowd;
    for (const char* name : kSpells) {
        const PresetPtr preset = load(name);
        for (unsigned i = 0; i < 12; ++i)
            crowd.push_back(
                owned.emplace_back(spell(preset, 60, 0.07 * i, 20.0f * static_cast<float>(i), i)).get());
    }
    Host host;
    for (const float zoom : {1.0f, 1.1f, 1.2f}) {
        const arclight_transform camera{zoom, 0, 0, zoom, 0, 0};
        Host::calls = {};
        host.show().draw(crowd, &camera);
    }
    const arclight_cost cost = costOn(host);
    CHECK(cost.framebuffer_changes <= 14);
    CHECK(cost.draws == Host::calls.draws);
    CHECK((cost.segments > 1000 && cost.sprites > 1000 && cost.cpu_seconds > 0));
}

TEST_CASE("an instance is skipped only while it cannot reach the view") {
    // Each draws far outside its canvas, in a way of its own.
    const std::string preset = GENERATE(
        presetOf("moving", R"("from": [0, 90], "velocity": [-1500, 0], "edge": "leave")"),
        presetOf(
            "particles",
            R"("position": [0, 90], "speed": 2500, "direction": 180, "spread": 4, "gravity": [0, 0], "drag": 0)"),
        presetOf("shape", R"("shape": "disc", "radius": 450, "position": [0, 90])",
                 R"("wiggle": {"position": {"amount": 1500, "rate": 3}})"),
        presetOf("bolt", R"("from": [0, 90], "to": [9, 90], "to_spread": 1500, "interval": 0.02)"));
    CAPTURE(preset);
    const PresetPtr loaded = load(preset);
    const InstancePtr first = play(presetOf("group"));
    const auto lightFrom = [&](bool steered) {
        Host host({160, 180});
        double sum = 0;
        for (unsigned variant = 0; variant < 12; ++variant) {
            const InstancePtr instance = spell(loaded, 320, 0, 900, variant);
            // An instance that the game has changed is never skipped.
            if (steered) ok(arclight_set(instance.get(), "layers.0.opacity", "1"));
            for (int frame = 0; frame < 10; ++frame) {
                ok(arclight_advance(instance.get(), 0.08));
                sum += sumOf(host.show().draw({first.get(), instance.get()}, &kPixels).picture());
            }
        }
        return sum;
    };
    // This gives the preset the time to work out its reach.
    const InstancePtr away = spell(loaded, 320, 0, 1e5f);
    Host().draw(std::vector(2000, away.get()), &kPixels);
    const double light = lightFrom(false);
    CHECK(light > 0);
    CHECK(light == lightFrom(true));
}

TEST_CASE("with ARCLIGHT_NO_RESTORE the picture is the same, whatever state the game has left") {
    const InstancePtr instance = play("shield");
    ok(arclight_advance(instance.get(), 0.6));
    const Image expected = Host().draw({instance.get()}).picture();
    Host host;
    host.show();
    for (const GLenum state : std::array<GLenum, 3>{GL_CULL_FACE, GL_RASTERIZER_DISCARD, GL_SCISSOR_TEST})
        glEnable(state);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 3);
    const std::array instances{instance.get()};
    ok(arclight_draw(host.renderer(), instances.data(), 1, nullptr, ARCLIGHT_NO_RESTORE));
    CHECK(glIsEnabled(GL_CULL_FACE) == GL_FALSE);
    CHECK(host.picture() == expected);
}

TEST_CASE("a renderer that is destroyed leaves none of its programs in use") {
    const InstancePtr instance = play("shield");
    ok(arclight_advance(instance.get(), 0.6));
    GLint program = 0;
    {
        Host host;
        host.draw({instance.get()}, nullptr, ARCLIGHT_NO_RESTORE);
        glGetIntegerv(GL_CURRENT_PROGRAM, &program);
        REQUIRE(program != 0);
    }
    CHECK(glIsProgram(static_cast<GLuint>(program)) == GL_FALSE);
}

}  // namespace
}  // namespace arclight::test
