#include "tests/support/shaders.hpp"

#include <glad/gl.h>

#include "app/host/desktop_host.hpp"
#include "tests/api/host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"

namespace arclight::test {
namespace {

TEST_CASE("a game can tell that a preset carries a shader, and reads it through its callback") {
    CHECK(arclight_preset_shaders(load("shader").get()) == 0);
    const auto reader = [](void*, const char* name, const void** bytes, size_t* size) {
        *bytes = kCountingShader;
        *size = std::string_view(kCountingShader).size();
        return name == std::string_view("mine.fs") ? 1 : 0;
    };
    const std::string json = presetOf("shader", R"("file": "mine.fs")");
    arclight_preset* made = nullptr;
    ok(arclight_preset_parse(json.data(), json.size(), reader, nullptr, &made));
    const PresetPtr preset(made, arclight_preset_destroy);
    CHECK(arclight_preset_shaders(made) == 1);

    const InstancePtr instance = play(preset);
    ok(arclight_set_number(instance.get(), "layers.a.params.values.step", 10));
    ok(arclight_set(instance.get(), "layers.a.params.mode", "opaque"));
    Host host;
    for (int tick = 0; tick < 3; ++tick) {
        CHECK(int{host.show().draw({instance.get()}).picture().at(9, 9).r} == 10 * (tick + 1));
        ok(arclight_advance(instance.get(), 1.0 / 60));
    }
}

TEST_CASE("the scene's filters take in the game's frame, and a layer's do not") {
    const Folder folder;
    folder.write("invert.fs", kInvertingShader);
    const Image frame = noiseImage({320, 180}, 1);
    Image inverse = frame;
    for (Rgba8& pixel : inverse.pixels) pixel = Rgba8(255 - glm::ivec3(pixel), 255);

    Host host;
    const InstancePtr whole =
        play(folder.write("a.json", presetOf("group", "", "", R"("filters": ["invert.fs"])")));
    CHECK(differenceOf(host.show(frame).draw({whole.get()}).picture(), inverse).most <= 1);
    const InstancePtr own =
        play(folder.write("b.json", presetOf("group", "", R"("filters": ["invert.fs"])")));
    CHECK(differenceOf(host.show(frame).draw({own.get()}).picture(), frame).most == 0);
    ok(arclight_stop(whole.get()));
    ok(arclight_advance(whole.get(), 1));
    CHECK(differenceOf(host.show(frame).draw({whole.get()}).picture(), frame).most == 0);
}

TEST_CASE("a linear filter keeps an HDR frame's values above 1") {
    Host host({320, 180}, gl::Format::Rgba16F);
    const InstancePtr blur = play(presetOf("group", "", "", R"("filters": ["builtin:filters/blur.fs"])"));
    host.show();
    glClearColor(12, 0.25f, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    const glm::vec4 pixel = readHdr(host.draw({blur.get()}, nullptr, ARCLIGHT_HDR).frame()).at(100, 100);
    CHECK(pixel.r == Approx(12).epsilon(0.02));
    CHECK(pixel.g == Approx(0.25).epsilon(0.02));
}

TEST_CASE("each instance has its own values in its layers' filters") {
    const PresetPtr preset =
        load(presetOf("shape", R"("radius": 20)", R"("filters": ["builtin:filters/blur.fs"])"));
    const InstancePtr soft = play(preset);
    const InstancePtr sharp = play(preset);
    const arclight_transform aside{1, 0, 0, 1, 100, 0};
    ok(arclight_place(sharp.get(), &aside));
    for (const InstancePtr* each : {&soft, &sharp}) ok(arclight_set(each->get(), "post.bloom", "0"));
    ok(arclight_set_number(sharp.get(), "layers.a.filters.0.values.radius", 0));
    Host host;
    const Image alone = host.show().draw({sharp.get()}).picture();
    const Image both = host.show().draw({soft.get(), sharp.get()}).picture();
    CHECK(differenceOf(part(both, {225, 55}, {70, 70}), part(alone, {225, 55}, {70, 70})).most <= 1);
    CHECK(differenceOf(part(both, {125, 55}, {70, 70}), part(alone, {225, 55}, {70, 70})).most > 40);
}

TEST_CASE("the library refuses footage unless it is a guide, and logos unless they are packed", "[svg]") {
    const Folder folder;
    const auto complaint = [&](const std::string& json) {
        arclight_preset* preset = nullptr;
        const bool opened = arclight_preset_open(folder.write("a.json", json).c_str(), nullptr, nullptr,
                                                 &preset) == ARCLIGHT_OK;
        arclight_preset_destroy(preset);
        return std::string(opened ? "" : arclight_error());
    };
    CHECK_THAT(complaint(presetOf("footage", R"("file": "a.mp4")")),
               mentions("plays no footage; remove the layer, or make it a guide"));
    CHECK(complaint(presetOf("footage", R"("file": "a.mp4")", R"("guide": true)")).empty());

    folder.write(
        "logo.svg",
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="7"><circle cx="4" cy="3" r="3" fill="#fa0"/></svg>)");
    CHECK_THAT(complaint(presetOf("image", R"("file": "logo.svg", "scale": 20)")),
               mentions("reads no SVG; run `arclight pack PRESET -o FILE.json`"));
    REQUIRE(arclight({"pack", "a.json", "-o", "b.json"}, folder).status == 0);
    const InstancePtr packed = play(folder / "b.json");
    CHECK(differenceOf(Host().show().draw({packed.get()}).picture(),
                       pictureOf(openPreset(folder / "a.json").scene))
              .mean < 0.2);
}

}  // namespace
}  // namespace arclight::test
