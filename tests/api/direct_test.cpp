// ARCLIGHT_DIRECT, and so the pictures of meshes, against those of our own renderer.

#include <glad/gl.h>

#include <fmt/format.h>

#include "tests/api/host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

/// One moment of a preset, drawn with no bloom or glows in a frame that just holds it.
struct Moment {
    Moment(const std::string& source, int width, std::optional<double> part = std::nullopt)
        : preset(load(source)), instance(play(preset)) {
        arclight_info info{};
        arclight_about about{};
        ok(arclight_preset_info(preset.get(), &info));
        ok(arclight_preset_about(preset.get(), &about));
        ok(arclight_advance(instance.get(), part ? *part * info.duration : about.poster));
        size = {width, width * info.height / info.width};
        ok(arclight_preset_post(preset.get(), &post));
        post.bloom = post.inner_glow.strength = post.middle_glow.strength = post.outer_glow.strength = 0;
    }

    /// With ARCLIGHT_HDR, the light is tone-mapped afterwards, as a game would.
    [[nodiscard]] Image draw(unsigned flags) const {
        const bool hdr = (flags & ARCLIGHT_HDR) != 0;
        Host host(size, hdr ? gl::Format::Rgba16F : gl::Format::Rgba8);
        ok(arclight_renderer_set_post(host.renderer(), &post));
        host.draw({instance.get()}, nullptr, flags);
        if (!hdr) return host.picture();
        Image image(size);
        std::ranges::transform(readHdr(host.frame()).pixels, image.pixels.begin(), [](glm::vec4 light) {
            return Rgba8(
                255.0f * glm::pow(1.0f - glm::exp(-glm::max(glm::vec3(light), 0.0f)), glm::vec3(1 / 2.2f)) +
                    0.5f,
                255);
        });
        return image;
    }

    PresetPtr preset;
    InstancePtr instance;
    glm::ivec2 size{0};
    arclight_post post{};
};

TEST_CASE("in linear light, a spell's mesh matches our own renderer") {
    const std::string name = GENERATE(from_range(kMeshedPresets));
    const auto [width, part] =
        GENERATE(table<int, std::optional<double>>({{512, std::nullopt}, {300, 0.33}, {150, 0.4}}));
    CAPTURE(name, width);
    const Moment moment(name, width, part);
    const Image own = moment.draw(ARCLIGHT_HDR);
    REQUIRE(sumOf(own) > 1000);
    // The mean is over four channels, of which alpha is always the same.
    CHECK(differenceOf(own, moment.draw(ARCLIGHT_HDR | ARCLIGHT_DIRECT)).mean * 4 / 3 < 2);
}

TEST_CASE("tone-mapped in 8 bits, a spell's mesh comes close") {
    const std::string name = GENERATE(from_range(kMeshedPresets));
    CAPTURE(name);
    const Moment moment(name, 512);
    CHECK(relativeDifference(moment.draw(0), moment.draw(ARCLIGHT_DIRECT)) < 0.2);
}

TEST_CASE("every shape, with every way of shading it, is drawn as our own renderer draws it") {
    const std::string shape = GENERATE("disc", "ring", "arc", "line", "box", "polygon", "star", "burst");
    const std::string look = GENERATE(
        R"("mode": "paint")", R"("hollow": true, "width": 9, "angle": 20, "sweep": 350)", R"("softness": 24)",
        R"("glow": 2, "glow_size": 25, "intensity": 0.6)",
        R"("erosion": 0.4, "grain": 12, "glow": 1, "glow_size": 12, "width": 20)",
        R"("mode": "paint", "erosion": 0.3, "grain": 9, "glow": 3, "glow_size": 15, "hollow": true, "width": 14)",
        R"("color_ramp": ["#f00", "#0f0", "#00f"], "opacity_ramp": [0.2, 1], "width": 30, "aspect": 0.4)",
        R"("ramp": "along", "color_ramp": ["#f00", "#0f0", "#00f"], "width": 16)");
    CAPTURE(shape, look);
    const Moment moment(
        presetOf("shape",
                 fmt::format(R"("shape": "{}", "position": [160, 90], "radius": 60, {})", shape, look)),
        320);
    // Paint blends on stored values, so it is compared in those.
    const unsigned flags = look.starts_with(R"("mode": "paint")") ? 0 : ARCLIGHT_HDR;
    CHECK(relativeDifference(moment.draw(flags), moment.draw(flags | ARCLIGHT_DIRECT)) < 0.08);
}

TEST_CASE("every kind of stroke, and a trail, is drawn as our own renderer draws it") {
    const auto [params, layer] = GENERATE(table<const char*, const char*>(
        {{R"("thickness": 6, "jaggedness": 0.3, "soft_edge": 1, "core_color": "#fa0")", ""},
         {R"("color_along": ["#f00", "#0f0"], "width_along": [2, 0.2])", ""},
         {R"("stroke": "sprites", "spacing": 30, "intensity": 0.3)", ""},
         {R"("stroke": "toon", "thickness": 12, "outline": 3, "core_color": "#fff", "spacing": 30)", ""},
         {R"("interval": 0.1)", R"("trail": 0.1)"},
         {R"("thickness": 3)", R"("transform": {"scale": [0.5, -1.5], "rotation": 20}, "opacity": 0.7)"}}));
    const std::string post = GENERATE("", R"("post": {"color": "classic", "exposure": 0.7})");
    CAPTURE(params, layer, post);
    const Moment moment(
        presetOf("bolt", fmt::format(R"("from": [30, 80], "to": [290, 100], "sway": 25, {})", params), layer,
                 post),
        320, 0.11);
    // Classic light adds up as stored values, so it is compared in those.
    const unsigned flags = post.empty() ? ARCLIGHT_HDR : 0;
    CHECK(relativeDifference(moment.draw(flags), moment.draw(flags | ARCLIGHT_DIRECT)) < 0.08);
}

TEST_CASE("a picture is drawn texel for texel, and no frame of a flipbook bleeds into the next") {
    const Folder folder;
    const Image picture = noiseImage({320, 180}, 3);
    saveImage(folder / "noise.png", picture);
    folder.write("a.json", presetOf("image", R"("file": "noise.png", "position": [160, 90])"));
    CHECK(differenceOf(Moment(folder / "a.json", 320).draw(ARCLIGHT_DIRECT), picture).most <= 1);

    folder.write("dim.json",
                 presetOf("image", R"("file": "noise.png", "position": [160, 90], "darkness": 0.6)"));
    const Moment dim(folder / "dim.json", 320);
    CHECK(differenceOf(dim.draw(ARCLIGHT_DIRECT), dim.draw(0)).most <= 2);

    // The first of three frames is red, and the others are green.
    Image book({90, 30}, {0, 255, 0, 255});
    for (int i = 0; i < 900; ++i) book.at(i % 30, i / 30) = {255, 0, 0, 255};
    saveImage(folder / "book.png", book);
    folder.write(
        "b.json",
        presetOf("particles",
                 R"("particle": "image", "image": "book.png", "columns": 3, "frame_rate": 1, "mode": "paint",
        "color": "#fff", "position": [160, 90], "size": 40, "size_jitter": 0.95, "speed": 500)"));
    const Image drawn = Moment(folder / "b.json", 320, 0.1).draw(ARCLIGHT_DIRECT);
    CHECK(std::ranges::count_if(drawn.pixels, [](Rgba8 pixel) { return pixel.r > 100; }) > 500);
    CHECK(std::ranges::none_of(drawn.pixels, [](Rgba8 pixel) { return pixel.g > 0; }));
}

TEST_CASE("direct instances are drawn in the array's order, in one call and with no change of framebuffer") {
    const auto disc = [](const char* color) {
        return load(presetOf(
            "shape",
            fmt::format(
                R"("shape": "disc", "position": [160, 90], "radius": 20, "mode": "paint", "color": "{}")",
                color)));
    };
    const PresetPtr red = disc("#f00");
    const std::array instances{play(red), play(disc("#0f0")), play(red), play("shock-grenade")};
    Host host;
    CHECK(
        host.draw({instances[0].get(), instances[1].get()}, nullptr, ARCLIGHT_DIRECT).picture().at(160, 90) ==
        Rgba8(0, 255, 0, 255));
    CHECK(host.show()
              .draw({instances[0].get(), instances[1].get(), instances[2].get()}, nullptr, ARCLIGHT_DIRECT)
              .picture()
              .at(160, 90) == Rgba8(255, 0, 0, 255));

    const std::size_t before = Host::calls.draws;
    host.show().draw({instances[3].get(), instances[0].get(), instances[3].get()}, nullptr, ARCLIGHT_DIRECT);
    arclight_cost cost{};
    ok(arclight_renderer_cost(host.renderer(), &cost));
    CHECK(Host::calls.draws == before + 1);
    CHECK((cost.draws == 1 && cost.framebuffer_changes == 0 && cost.segments > 0 && cost.sprites > 0));
}

TEST_CASE("a direct draw takes the other flags, a viewport, and a camera far from the world's origin") {
    const InstancePtr instance = play(presetOf(
        "shape",
        R"("shape": "disc", "position": [80, 40], "radius": 30, "color": "#f80", "intensity": 0.3)"));
    Host host;
    const auto drawn = [&](unsigned flags, const arclight_transform* camera = nullptr) {
        return host.draw({instance.get()}, camera, ARCLIGHT_DIRECT | flags).picture();
    };
    const Image plain = drawn(0);
    CHECK(plain.at(80, 40).r > 100);
    host.show();
    CHECK(differenceOf(drawn(ARCLIGHT_TOP_ROW_FIRST), upsideDown(plain)).most <= 2);
    host.show();
    CHECK(drawn(ARCLIGHT_NO_RESTORE) == plain);

    host.show(Image(plain.size));
    const Rgba8 clear = drawn(ARCLIGHT_TRANSPARENT).at(80, 40);
    CHECK((clear.r == plain.at(80, 40).r && clear.a == clear.r));

    for (const unsigned flags : {0U, unsigned{ARCLIGHT_SCISSOR}}) {
        host.show();
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, 80, 180);
        const Image cut = drawn(flags);
        CHECK(cut.at(70, 40) == plain.at(70, 40));
        CHECK((cut.at(90, 40).r == 0) == (flags != 0));
    }
    glDisable(GL_SCISSOR_TEST);

    host.show();
    glViewport(160, 0, 160, 90);
    CHECK(drawn(0).at(200, 110) == plain.at(80, 40));

    const arclight_transform away{1, 0, 0, 1, 4e6f, 0};
    const arclight_transform camera{1, 0, 0, 1, -4e6f, 0};
    ok(arclight_place(instance.get(), &away));
    host.show();
    CHECK(drawn(0, &camera) == plain);
}

TEST_CASE("glare brings a mesh closer to the picture with bloom") {
    // Today's wheel and sparks are mostly paint, which has no glare.
    const std::string name = GENERATE(as<std::string>{}, "thunder-strike", "electro-cannon",
                                      ARCLIGHT_SOURCE_DIR "/tests/released/0.2.0/fire-wheel.json",
                                      ARCLIGHT_SOURCE_DIR "/tests/released/0.2.0/welding-sparks.json");
    CAPTURE(name);
    const Moment moment(name, 400);
    Host host(moment.size);
    const Image bloomed = host.draw({moment.instance.get()}).picture();
    const auto missedWith = [&](float glare) {
        ok(arclight_renderer_set_glare(host.renderer(), glare));
        return relativeDifference(
            bloomed, host.show().draw({moment.instance.get()}, nullptr, ARCLIGHT_DIRECT).picture());
    };
    CHECK(missedWith(1) < 0.7 * missedWith(0));
}

}  // namespace
}  // namespace arclight::test
