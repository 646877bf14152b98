#include "tests/app/editor_driver.hpp"
#include "tests/support/catch.hpp"

namespace arclight::test {
namespace {

TEST_CASE("a ramp's keys and an optional colour are edited in the inspector") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    const EditorDriver editor(folder, "a.json");
    for (const char* group : {"Ends", "Shape"}) editor.click(group);
    editor.click("core_color");
    CHECK(valueIn(editor.saved("a.json").layers[0], "core_color") == Value(Color(1)));
    editor.click("reset core_color");
    CHECK(isUnset(valueIn(editor.saved("a.json").layers[0], "core_color")));

    const glm::vec2 nearEnd(0.918f, 0.5f);
    editor.waitForLight(nearEnd);
    editor.click("Look");
    editor.click("width_along");
    for (const char* key : {"ramp key 0", "ramp key 1"}) {
        editor.click("Add a key");
        editor.find(key);
    }
    editor.click("ramp key 1", {0.01f, 0.5f});
    editor.press("Escape");
    editor.waitForLight(nearEnd, false);
    editor.waitForLight({0.3f, 0.5f});
    CHECK(std::get<Curve>(valueIn(editor.saved("a.json").layers[0], "width_along")) ==
          Curve{{0, 1.0}, {1, 0.0}});
}

}  // namespace
}  // namespace arclight::test
