#include <glad/gl.h>

#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

Scene thickBolt(std::string_view blend, std::string_view params = "") {
    return oneLayer(
        "smooth",
        fmt::format(R"({} "thickness": 8, "spacing": 20, "intensity": 0.5, "interval": 0, "fade_power": 0)",
                    params),
        fmt::format(R"("blend": "{}")", blend));
}

/// The range of the light along a bolt's centre line, as a part of its highest.
double coreVariation(const Scene& scene, std::size_t bolt = 0) {
    const HdrImage light = Rig(scene).show(0).light();
    const Polyline line = polylinesAt(scene, 0).at(bolt);
    std::vector<float> samples;
    for (std::size_t i = 1; i < line.points.size(); ++i) {
        for (const float t : {0.0f, 0.25f, 0.5f, 0.75f}) {
            const glm::ivec2 pixel = between(line.points[i - 1], line.points[i], t).position;
            samples.push_back(light.at(pixel.x, pixel.y).b);
        }
    }
    const auto [low, high] = std::ranges::minmax(samples);
    return (high - low) / high;
}

TEST_CASE("core brightness is even under max and isolated, and beaded when added") {
    CHECK(coreVariation(thickBolt("max")) < 0.05);
    CHECK(coreVariation(thickBolt("isolated")) < 0.05);
    CHECK(coreVariation(thickBolt("add")) > 0.4);
    CHECK(coreVariation(thickBolt("max", R"("stroke": "ribbon",)")) < 0.05);
}

TEST_CASE("compare draws the same bolt, added, beside it") {
    const Scene scene = thickBolt(GENERATE("max", "isolated"), R"("compare": true,)");
    const auto bolts = polylinesAt(scene, 0);
    REQUIRE(bolts.size() == 2);
    CHECK(bolts[1].points[7].position == bolts[0].points[7].position + glm::vec2(0, 160));
    CHECK(coreVariation(scene, 0) < 0.05);
    CHECK(coreVariation(scene, 1) > 0.4);
}

TEST_CASE("two bolts add up where they meet under isolated, and not under max") {
    const auto [blend, sum] = GENERATE(table<std::string, double>({{"max", 0.5}, {"isolated", 1}}));
    Rig rig(thickBolt(blend, R"("sway": 0,)"));
    rig.player.click({600, 700});
    const HdrImage light = rig.show(1).light();
    CHECK(light.at(102, 360).b == Approx(sum).epsilon(0.02));
    CHECK(light.at(900, 360).b == Approx(0.5).epsilon(0.02));
}

TEST_CASE("200 isolated bolts use no more targets than 2") {
    const auto targetsFor = [](int bolts) {
        Rig rig(oneLayer("smooth", R"("spacing": 100)", R"("blend": "isolated")"), {160, 90});
        for (int i = 1; i < bolts; ++i) rig.player.click({900, 100 + i});
        rig.player.seek(1);
        Renderer renderer;
        static int made = 0;
        static PFNGLGENFRAMEBUFFERSPROC real = nullptr;
        made = 0;
        real = std::exchange(glGenFramebuffers, [](GLsizei count, GLuint* names) {
            made += count;
            real(count, names);
        });
        rig.player.frame().renderOn(rig.surface,
                                    [&](const Frame& frame) { return renderer.render(frame, rig.surface); });
        CHECK(renderer.stats().drawCalls == 2 * static_cast<std::size_t>(bolts));
        glGenFramebuffers = real;
        CHECK(made > 0);
        return made;
    };
    CHECK(targetsFor(200) == targetsFor(2));
}

TEST_CASE("opacity dims a max layer, and it adds to the layer beneath") {
    Scene scene = thickBolt("max", R"("sway": 0,)");
    scene.layers.push_back(scene.layers[0]);
    scene.layers[1].id = "second";
    scene.layers[1].settings.opacity = 0.5f;
    CHECK(Rig(scene).show(0).light().at(900, 360).b == Approx(0.75).epsilon(0.02));
}

}  // namespace
}  // namespace arclight::test
