#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"

namespace arclight::test {
namespace {

TEST_CASE("a ramp's keys and an optional colour are edited in the inspector") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    const EditorDriver editor(folder, "a.json");
    editor.clickEach({"Pause", "Look"});
    editor.click("core_color");
    CHECK(valueIn(editor.saved("a.json").layers[0], "core_color") == Value(Color(1)));
    editor.click("reset core_color");
    CHECK(isUnset(valueIn(editor.saved("a.json").layers[0], "core_color")));

    const glm::vec2 nearEnd(0.918f, 0.5f);
    editor.waitForLight(nearEnd);
    editor.clickEach({"Look", "Ramps", "width_along", "Rise"});
    editor.drag({"curve key 0"}, {"Curve", {-0.02f, 0.1f}});
    editor.drag({"curve key 1"}, {"Curve", {1.02f, 1.1f}});
    editor.press("Escape");
    editor.waitForLight(nearEnd, false);
    editor.waitForLight({0.3f, 0.5f});
    const auto ramp = std::get<Curve>(valueIn(editor.saved("a.json").layers[0], "width_along"));
    REQUIRE(ramp.size() == 2);
    CHECK((ramp[0].at == 0 && std::get<double>(ramp[0].value) == Approx(1).margin(0.03)));
    CHECK(ramp[1] == Key{1, 0.0});

    editor.clickEach({"color_along", "Fire"});
    editor.drag({"curve key 1"}, {"Curve", {0.25f, 0.9f}});
    editor.press("Escape");
    CHECK(std::get<Curve>(valueIn(editor.saved("a.json").layers[0], "color_along")).at(1).at ==
          Approx(0.25).margin(0.01));
}

}  // namespace
}  // namespace arclight::test
