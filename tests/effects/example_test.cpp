#include <glm/geometric.hpp>

#include "effects/scene/preset/preset.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight {
Effect ringEffect();
}

namespace arclight::test {
namespace {

TEST_CASE("an effect in one file has sliders, JSON, keyframes and a picture") {
    const std::array effects{ringEffect()};
    const ParamInfo& speed = effects[0].schema.at(1);
    CHECK((speed.label == "Speed" && speed.slider.max == 4000 && speed.animatable));

    const HostPtr host = std::make_shared<Host>(Host{effects});
    const Scene scene = readPreset(R"({"layers": [{"effect": "ring", "params": {"center": [300, 200]},
        "keys": {"speed": [{"time": 0, "value": 0}, {"time": 0.5, "value": 800}]}}]})",
                                   host)
                            .scene;
    CHECK((readPreset(writePreset(scene), host).scene == scene));
    CHECK(glm::distance(polylinesAt(scene, tickAt(0.25)).at(0).start(), {300, 200}) == Approx(120));
    CHECK(sumOf(Rig(scene, {320, 180}).show(15).light()) > 10);
    CHECK_THROWS_WITH(readPreset(R"({"layers": [{"effect": "ring", "params": {"speed": -1}}]})", host),
                      mentions("out of range"));
}

TEST_CASE("the manual quotes its examples as they are") {
    const auto [page, example] = GENERATE(
        table<std::string, std::string>({{"adding-an-effect.md", "ring.cpp"}, {"library.md", "first.c"}}));
    const Folder folder;
    const std::string text = folder.read(ARCLIGHT_SOURCE_DIR "/docs/" + page);
    const std::size_t start = text.find('\n', text.find("```c")) + 1;
    const std::string quoted = text.substr(start, text.find("```", start) - start);
    CHECK(quoted.size() > 400);
    CHECK_THAT(folder.read(ARCLIGHT_SOURCE_DIR "/docs/examples/" + example), mentions(quoted));
}

}  // namespace
}  // namespace arclight::test
