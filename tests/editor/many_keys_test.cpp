#include <fmt/format.h>

#include "app/editor/widgets/key_runs.hpp"
#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"

namespace arclight::test {
namespace {

TEST_CASE("keys share a mark only when they outnumber the columns, and none in view is left out") {
    Curve curve;
    for (int i = 0; i < 1000; ++i) curve.push_back({static_cast<double>(i), 0.0});
    CHECK(editor::keyRuns(curve, {10, 19}, 10).size() == 10);
    CHECK(editor::keyRuns(curve, {10.2, 10.8}, 10).empty());

    const auto runs = editor::keyRuns(curve, {100, 599}, 10);
    REQUIRE(runs.size() == 10);
    const Key* next = &curve[100];
    for (const std::span run : runs) {
        CHECK((run.data() == next && run.size() == 50));
        next += run.size();
    }
}

TEST_CASE("30,000 keys get no more marks than there are pixels, and can all be edited") {
    constexpr std::size_t kKeys = 30'000;
    std::string keys;
    for (std::size_t i = 0; i < kKeys; ++i)
        keys += fmt::format(R"({}{{"time": {}, "value": {}}})", i > 0 ? "," : "",
                            secondsAt(static_cast<Tick>(i)), i % 50);
    const Folder folder;
    // A layer that is turned off leaves the flash check nothing to draw.
    folder.write("a.json", R"({"canvas": [64, 36], "duration": 500,
        "layers": [{"effect": "bolt", "id": "a", "enabled": false, "keys": {"sway": [)" +
                               keys + "]}}]}");
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    const auto marksNamed = [&](std::string_view start) {
        return std::ranges::count_if(editor.widgets(),
                                     [&](const auto& widget) { return widget.first.starts_with(start); });
    };
    const Rect track = editor.find("track sway");
    CHECK(marksNamed("Keyframe") > track.size().x / 2);
    CHECK(marksNamed("Keyframe") <= track.size().x + 1);

    editor.click("Curves");
    editor.find("Curve");
    CHECK(marksNamed("curve key") > track.size().x / 2);
    CHECK(marksNamed("curve key") <= track.size().x + 2);
    editor.click("Keys");

    editor.click("track sway");
    CHECK(marksNamed("Selected keyframe") == 1);
    editor.press("Delete");
    CHECK(editor.saved("a.json").layers.at(0).tracks.at(0).keys.size() == kKeys - 1);

    editor.drag({"track sway", {0.25f, 1.5f}}, {"track sway", {0.75f, 0.5f}});
    editor.press("Delete");
    CHECK(editor.saved("a.json").layers.at(0).tracks.at(0).keys.size() == Approx(kKeys / 2.0).epsilon(0.04));
}

}  // namespace
}  // namespace arclight::test
