// The library does no work that cannot show.
#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "tests/api/host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"

namespace arclight::test {
namespace {

constexpr arclight_transform kQuarterSize{0.25f, 0, 0, 0.25f, 0, 0};

TEST_CASE("499 instances off screen add no draw and no vertex, and their events still arrive") {
    const std::string name =
        GENERATE("default", "classic-text", "electro-cannon", "plasma-globe", "lichtenberg", "title-card");
    CAPTURE(name);
    const PresetPtr preset = load(name);
    const auto playWith = [&](int others) {
        std::vector<InstancePtr> owned;
        std::vector<arclight_instance*> instances;
        for (int i = 0; i <= others; ++i) {
            instances.push_back(owned.emplace_back(play(preset)).get());
            const arclight_transform placement{1,
                                               0,
                                               0,
                                               1,
                                               static_cast<float>(i % 25 * 9000),
                                               std::floor(static_cast<float>(i) / 25) * -9000};
            ok(arclight_place(instances.back(), &placement));
        }
        Host host;
        Host::calls = {};
        for (int frame = 0; frame < 3; ++frame) {
            for (arclight_instance* each : instances) ok(arclight_advance(each, frame == 0 ? 0.8 : 1 / 60.0));
            host.show().draw(instances, &kQuarterSize);
        }
        return std::tuple(Host::calls, host.picture(), eventsOf(owned.back()).size());
    };
    CHECK((playWith(499) == playWith(0)));
}

TEST_CASE("a scrolling view reuses its trails, and shows what a fresh one would") {
    const float speed = GENERATE(0.37f, -3.0f);
    // The second is wider than the view, so light comes in that no buffer has held.
    const float zoom = GENERATE(0.2f, 0.6f);
    CAPTURE(speed, zoom);
    const InstancePtr text = play("classic-text");
    ok(arclight_advance(text.get(), 5));
    Host host;
    arclight_transform camera{zoom, 0, 0, zoom, 160 - 640 * zoom, 90 - 360 * zoom};
    const auto verticesOver = [&](float step) {
        Host::calls = {};
        for (int frame = 0; frame < 60; ++frame) {
            camera.tx += step;
            camera.ty += step / 3;
            ok(arclight_advance(text.get(), 1 / 60.0));
            host.show().draw({text.get()}, &camera);
        }
        return Host::calls.vertices;
    };
    Host::calls = {};
    host.draw({text.get()}, &camera);
    const std::size_t rebuild = Host::calls.vertices;
    CHECK(verticesOver(speed) < rebuild * (zoom < 0.25f ? 1 : 6));
    const Image scrolled = host.picture();
    CHECK(sumOf(scrolled) > 100'000);
    // By whole pixels it is the same picture. Between them the buffer is filtered, which moves light but
    // keeps it.
    const Image fresh = Host().draw({text.get()}, &camera).picture();
    if (speed == std::round(speed)) CHECK(differenceOf(scrolled, fresh).most <= 2);
    CHECK(differenceOf(shrunk(scrolled, 4), shrunk(fresh, 4)).mean < 0.6);
}

TEST_CASE("instances whose clocks are parts of a tick apart share a trail with no rebuilding") {
    const PresetPtr preset = load("classic-text");
    const std::array owned{play(preset), play(preset, ARCLIGHT_ENDLESS, 1),
                           play(preset, ARCLIGHT_ENDLESS, 2)};
    std::vector<arclight_instance*> instances;
    for (const InstancePtr& each : owned) {
        ok(arclight_advance(each.get(), 5 + static_cast<double>(instances.size()) * 0.4 / 60));
        instances.push_back(each.get());
    }
    Host host;
    const auto verticesOver = [&](int frames) {
        Host::calls = {};
        for (int frame = 0; frame < frames; ++frame) {
            for (arclight_instance* each : instances) ok(arclight_advance(each, 1 / 144.0));
            host.show().draw(instances);
        }
        return Host::calls.vertices;
    };
    const std::size_t rebuild = verticesOver(1);
    verticesOver(12);
    CHECK(verticesOver(61) < rebuild / 4);
    const Image played = host.picture();
    // A strike may be one tick less faded, which is 4% of its light and 2% of its stored value.
    CHECK(sumOf(played) == Approx(sumOf(Host().draw(instances).picture())).epsilon(0.02));
}

TEST_CASE("after a preset is prepared, its draws build no shader and upload no art") {
    for (const std::string& name : builtInPresetNames()) {
        CAPTURE(name);
        Host host({64, 36});
        const PresetPtr preset = load(name);
        const InstancePtr instance = play(preset);
        Host::calls = {};
        ok(arclight_renderer_prepare(host.renderer(), preset.get()));
        CHECK(std::exchange(Host::calls, {}).programs > 0);
        for (unsigned frame = 0; frame < 16; ++frame) {
            const arclight_transform camera{0.05f, 0, 0, 0.05f, static_cast<float>(frame) * 0.3f, 0};
            host.show().draw({instance.get()}, &camera, frame % 2 == 0 ? 0 : ARCLIGHT_HDR);
            ok(arclight_advance(instance.get(), 0.21));
        }
        CHECK((Host::calls.programs == 0 && Host::calls.artUploads == 0 && Host::calls.draws > 0));
    }
}

TEST_CASE("radiance is solved only when it is lit and has changed") {
    const InstancePtr level = play(presetOf("lantern", R"("lighting": "radiance", "haze": 0.2,
        "lights": [{"position": [99, 99]}], "shapes": [{"from": [150, 50], "to": [170, 120]}])"));
    Host host;
    const auto drawsAfter = [&](const char* path, const char* value) {
        ok(arclight_set(level.get(), fmt::format("layers.0.{}", path).c_str(), value));
        ok(arclight_advance(level.get(), 0.1));
        Host::calls = {};
        const Image picture = host.show().draw({level.get()}).picture();
        const std::size_t draws = Host::calls.draws;
        CAPTURE(path);
        CHECK(picture == Host().draw({level.get()}).picture());
        return draws;
    };
    const std::size_t solving = drawsAfter("opacity", "1");
    CHECK(drawsAfter("opacity", "1") < solving / 5);
    CHECK(drawsAfter("params.darkness", "0.3") < solving / 3);
    CHECK(drawsAfter("params.response", "3") < solving / 3);
    CHECK(drawsAfter("params.lights.0.position", "200, 30") == solving);
    CHECK(drawsAfter("params.shapes.0.to", "260, 60") == solving);
    CHECK(drawsAfter("params.reach", "60") == solving);
    CHECK(drawsAfter("params.lights.0.intensity", "0") < solving / 5);
}

}  // namespace
}  // namespace arclight::test
