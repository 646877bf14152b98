// How a preset's text looks, new or saved again.
#include <regex>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/document/document.hpp"
#include "app/document/edits/layer_edits.hpp"
#include "app/document/edits/tree_edits.hpp"
#include "assets/embedded.hpp"
#include "effects/kit/json/names.hpp"
#include "tests/support/any_scene.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// The lines that each text has between the beginning and the end which they share.
std::pair<std::size_t, std::size_t> linesChanged(const std::string& before, const std::string& after) {
    const auto linesIn = [](const std::string& text) {
        std::vector<std::string> lines;
        std::istringstream stream(text);
        for (std::string line; std::getline(stream, line);) lines.push_back(line);
        return lines;
    };
    std::vector<std::string> a = linesIn(before);
    std::vector<std::string> b = linesIn(after);
    for (int side = 0; side < 2; ++side) {
        while (!a.empty() && !b.empty() && a.back() == b.back()) {
            a.pop_back();
            b.pop_back();
        }
        std::ranges::reverse(a);
        std::ranges::reverse(b);
    }
    return {a.size(), b.size()};
}

std::string savedWith(const std::string& text, const Override& change) {
    const Scene changed = sceneFrom(text, {change});
    std::string saved = writePreset(changed);
    CHECK((sceneFrom(saved) == changed));
    return saved;
}

TEST_CASE("a new file has only what differs from the defaults, and always sway and jaggedness") {
    CHECK(freshText(oneLayer("bolt", R"("to": [5, 6], "glow": 1, "width_along": [1, 0.5])",
                             R"("keys": {"glow": [{"time": 0, "value": 2}]})", {{"duration", "3"}})) == R"({
  "version": 3,
  "duration": 3,
  "layers": [
    {
      "effect": "bolt",
      "id": "bolt-1",
      "params": {
        "sway": 80,
        "jaggedness": 0.0125,
        "to": [5, 6],
        "width_along": [1, 0.5]
      },
      "keys": {
        "glow": [
          {"time": 0, "value": 2}
        ]
      }
    }
  ]
}
)");
}

TEST_CASE("packing leaves the defaults out, also of a file that has them all") {
    const Folder folder;
    for (const char* source :
         {"thunder-strike", ARCLIGHT_SOURCE_DIR "/tests/released/0.2.0/thunder-strike.json"}) {
        REQUIRE(arclight({"pack", source, "-o", "a.json"}, folder).status == 0);
        CHECK(folder.read("a.json").size() < 8000);
        CHECK((freshText(openPreset(folder / "a.json").scene) == freshText(openPreset(source).scene)));
    }
}

TEST_CASE("one changed value is one changed line, in any style of file") {
    for (const char* name : {"thunder-strike", "sandbox", "flare", "lantern"}) {
        const Scene scene = openBuiltInPreset(name).scene;
        const std::string fresh = freshText(scene);
        const std::string typed = std::regex_replace(
            std::string(findEmbedded(embeddedAssets(), fmt::format("presets/{}.json", name)).value_or("")),
            std::regex(R"("version": \d)"), R"("version": 3)");
        const std::string tabbed =
            std::regex_replace(nlohmann::json::parse(fresh).dump(1, '\t'), std::regex("\n"), "\r\n");
        for (const std::string& text : {fresh, typed, tabbed}) {
            CAPTURE(text);
            const Scene opened = sceneFrom(text);
            REQUIRE(writePreset(opened) == text);
            Scene walked = opened;
            for (Layer& layer : walked.layers) {
                forEachValue(layer, [&](const std::string& path, const ParamInfo& row, const Value& value) {
                    if (row.kind != Kind::Number || path == "end" || isWithin(path, "on")) return;
                    Scene edited = opened;
                    const double other =
                        std::get<double>(value) == row.slider.max ? row.slider.min : row.slider.max;
                    store(edited, findValue(edited, {layer.id, path}).value_or(Property{}).address, other);
                    const auto [removed, added] = linesChanged(text, writePreset(edited));
                    CAPTURE(layer.id, path);
                    CHECK((removed <= 1 && added == 1));
                });
            }
        }
    }
}

TEST_CASE("saving keeps how values and keys were typed, and a comment stays on its own line") {
    const std::string text =
        "{\"version\": 3, \"layers\": [{\"Effect\": \"Bolt\", \"params\": {\n"
        "    \"color\": \"rebeccapurple\",\n"
        "    //\"sway\": 27\", was too calm,\n"
        "    \"Interval\": \"1/60\" // Every tick\n"
        "}}]}";
    const auto replaced = [&](const char* old, const char* now) {
        return std::regex_replace(text, std::regex(old), now);
    };
    CHECK(savedWith(text, {"layers.0.params.interval", "2"}) == replaced("\"1/60\"", "2"));
    CHECK(savedWith(text, {"layers.0.params.life", "2"}) ==
          replaced("    //\"", "    \"life\": 2,\n    //\""));
    CHECK(savedWith(text, {"post.bloom", "2"}) == replaced("\"layers", R"("post": {"bloom": 2}, "layers)"));
    CHECK_THAT(savedWith(R"({"layers": [{"effect": "bolt", "params": {/* None yet */}} // Last
                          ]})",
                         {"layers.0.params.life", "2"}),
               mentions("/* None yet */") && mentions("}} // Last"));
}

TEST_CASE("what a file leaves out is written once its meaning changes") {
    Scene scene =
        sceneFrom(R"({"export": {"columns": 4}, "layers": [{"effect": "bolt", "params": {"to": null}},
                                {"effect": "bolt", "opacity": 0.5}, {"effect": "lantern"}]})");
    SECTION("the canvas, which default positions follow") {
        scene.settings.canvas = {64, 64};
    }
    SECTION("the order, which ids follow") {
        restack(scene, "bolt-1", true);
    }
    SECTION("the first layer's being there") {
        removeLayers(scene, {"bolt-1"});
    }
    SECTION("the channel, which sway's default follows") {
        setValue(scene.layers[1], "channel", std::int64_t{1}, 0);
    }
    SECTION("the sheet, which columns imply") {
        scene.exporting.sheet = false;
    }
    CHECK((sceneFrom(writePreset(scene)) == scene));
}

TEST_CASE("any scene can be saved over the text of any other") {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Scene old = sceneFrom(freshText(anyScene(random)));
        Scene scene = sceneFrom(freshText(anyScene(random)));
        scene.source = old.source;
        for (const OldKeys keys : {OldKeys::Kept, OldKeys::Pruned})
            REQUIRE(freshText(sceneFrom(writePreset(scene, keys))) == freshText(scene));
    }
}

TEST_CASE(
    "a file that is only reformatted on disk is no conflict, and its new layout is the one that is saved") {
    const Folder folder;
    Document document = Document::open(folder.write("a.json", R"({"version": 3, "seed": 2, "layers": []})"));
    document.scene.settings.seed = 5;
    document.commit();
    folder.write("a.json", "{\"layers\": [],\n \"seed\": 2, /* Mine */\n \"version\": 3}");
    CHECK(document.reload());
    document.undo();
    document.redo();
    document.saveAs(folder.path / "a.json");
    CHECK(folder.read("a.json") == "{\"layers\": [],\n \"seed\": 5, /* Mine */\n \"version\": 3}");
}

}  // namespace
}  // namespace arclight::test
