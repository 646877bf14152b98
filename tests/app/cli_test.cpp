#include <fstream>
#include <regex>

#include <nlohmann/json.hpp>

#include "app/host/desktop_host.hpp"
#include "effects/player/registry.hpp"
#include "gfx/base/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

using Json = nlohmann::json;

TEST_CASE("the same preset, seed and time give a byte-identical PNG") {
    const Folder folder;
    const auto render = [&](const std::string& seed, const std::string& name) {
        const Command command{"render",  "default", "--time", "0.1", "--size",
                              "320x180", "--seed",  seed,     "-o",  name};
        REQUIRE(arclight(command, folder).status == 0);
        return folder.read(name);
    };
    CHECK(render("3", "-a.png") == render("3", "b.png"));
    CHECK(render("4", "c.png") != folder.read("b.png"));

    const Scene scene = openBuiltInPreset("default", std::vector<Override>{{"seed", "3"}}).scene;
    CHECK(differenceOf(loadImage(folder / "b.png"), pictureOf(scene, 6, {320, 180})).most <= 1);
}

TEST_CASE("geometry prints each layer's polylines and sprites") {
    const Folder folder;
    saveImage(folder / "i.png", Image({4, 2}));
    folder.write("-a.json", R"({"layers": [{"effect": "branch", "id": "a\"b", "opacity": 0.5},
                                           {"effect": "image", "params": {"file": "i.png"}}]})");
    const Outcome outcome =
        arclight({"geometry", "--set", "layers.0.params.to=900,100", "--", "-a.json"}, folder);
    REQUIRE(outcome.err.empty());
    const Json layers = Json::parse(outcome.out).at("layers");
    CHECK(layers[0]["id"] == "a\"b");
    CHECK(layers[0]["effect"] == "branch");
    const Json& trunk = layers[0]["polylines"][0];
    CHECK(trunk["points"].front() == Json{100, 360});
    CHECK(trunk["points"].back() == Json{900, 100});
    CHECK(trunk["width"] == 2);
    CHECK(trunk["opacity"] == 0.5);
    CHECK(layers[1]["sprites"] == Json::parse(R"([{"position": [640, 360], "size": [4, 2]}])"));
}

TEST_CASE("bad input exits 2 with its cause, and writes nothing") {
    const Folder folder;
    folder.write("cut.json", "{\n\"layers\": [");
    folder.write("lost.json", R"({"layers": [{"effect": "image", "params": {"file": "{}%s.png"}}]})");
    const auto [command, cause] = GENERATE(table<Command, std::string>(
        {{{"check", "cut.json"}, "cut.json: line 2"},
         {{"cut.json"}, "cut.json: line 2"},
         {{"render", "lost.json", "-o", "a.png"}, "lost.json: layers.0.params.file: cannot use \"{}%s.png\""},
         {{"check", "none.json"}, "No such file"},
         {{"check", "defualt"}, "\"default\""},
         {{"render", "default"}, "--output"},
         {{"render", "default", "-o", "a.xyz"}, ".png"},
         {{"render", "default", "-o", "a.png", "--size", "8193x10"}, "8192"},
         {{"render", "default", "-o", "a.png", "--size", "640"}, "size"},
         {{"render", "default", "-o", "a.png", "--time", "nan"}, "time"},
         {{"render", "default", "-o", "a.png", "--seed", "-1"}, "seed"},
         {{"geometry", "default", "--set", "sway"}, "PATH=VALUE"},
         {{"--frobnicate"}, "--frobnicate"}}));
    CAPTURE(command);
    const Outcome outcome = arclight(command, folder);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions(cause));
    CHECK(outcome.out.empty());
    CHECK(folder.names().size() == 2);
}

TEST_CASE("other failures exit 1") {
    const Folder folder;
    const Outcome nowhere = arclight({"render", "default", "-o", "missing/a.png"}, folder);
    CHECK(nowhere.status == 1);
    CHECK_THAT(nowhere.err, mentions("missing/a.png"));
}

TEST_CASE("the parameter tables in the manual are up to date") {
    const Folder folder;
    const std::string manual = folder.read(ARCLIGHT_SOURCE_DIR "/docs/effects.md");
    const std::string tables = arclight({"effects", "--markdown"}, folder).out;
    std::size_t count = 0;
    for (std::size_t start = 0; start < tables.size(); ++count) {
        const std::size_t end = std::min(tables.find("###", start + 3), tables.size());
        INFO("Run docs/update.py. Stale: " << tables.substr(start, 30));
        CHECK(manual.find(tables.substr(start, end - start)) != std::string::npos);
        start = end;
    }
    const auto hasParams = [](const Effect& effect) { return !effect.schema.empty(); };
    CHECK(count == 1 + static_cast<std::size_t>(std::ranges::count_if(registeredEffects(), hasParams)));
    CHECK(tables.find("| `glow_size` |") < tables.find("`bolt`"));
    CHECK(tables.find("| `core_color` |") == tables.rfind("| `core_color` |"));
}

TEST_CASE("the listings name everything") {
    const Folder folder;
    const Json effects = Json::parse(arclight({"effects", "--json"}, folder).out).at("effects");
    const std::string text = arclight({"effects"}, folder).out;
    REQUIRE(effects.size() == registeredEffects().size());
    for (std::size_t i = 0; i < effects.size(); ++i) {
        CHECK(effects[i]["params"].size() == registeredEffects()[i].schema.size());
        for (const ParamInfo& param : registeredEffects()[i].schema) CHECK_THAT(text, mentions(param.help));
    }
    CHECK_THAT(arclight({"presets"}, folder).out, mentions("default\n"));
    CHECK_THAT(arclight({"--version"}, folder).out, mentions("arclight 0."));
    CHECK_THAT(arclight({"--help"}, folder).out, mentions("geometry"));
}

TEST_CASE("the listings give conditions, categories and descriptions") {
    const Folder folder;
    const Json effects = Json::parse(arclight({"effects", "--json"}, folder).out).at("effects");
    const Json& rows = effects.at(0).at("params");
    const auto cap = std::ranges::find_if(rows, [](const Json& row) { return row["key"] == "cap_image"; });
    CHECK(cap->at("when").dump() == R"([{"is":["sprites"],"key":"stroke"}])");
    CHECK_FALSE(rows.at(0).contains("when"));
    CHECK_THAT(arclight({"presets", "--long"}, folder).out, mentions("Spells      A beam weapon"));
}

TEST_CASE("a still with no time is the poster, which animations and geometry ignore") {
    const Folder folder;
    folder.write(
        "a.json",
        R"({"poster": 0.25, "duration": 0.1, "export": {"size": [96, 54]}, "layers": [{"effect": "arc"}]})");
    const auto still = [&](Command flags, const std::string& name = "a.png") {
        flags.insert(flags.begin(), {"render", "a.json", "-o", name});
        REQUIRE(arclight(flags, folder).status == 0);
        return folder.read(name == "a.png" ? name : "0.png");
    };
    CHECK(still({}) == still({"--time", "0.25"}));
    CHECK(still({"--set", "export.time=0.1"}) == still({"--time", "0.1"}));
    CHECK(still({"--time", "0"}) != still({}));
    CHECK(still({"--time", "0"}) == still({}, "%d.png"));
    CHECK(arclight({"geometry", "a.json"}, folder).out ==
          arclight({"geometry", "a.json", "--time", "0"}, folder).out);
}

TEST_CASE("every link in the manual leads to a file that is installed with it") {
    const std::regex link(R"(\]\(([^)#: ]+)[)#])");
    std::size_t links = 0;
    for (const auto& page : std::filesystem::directory_iterator(ARCLIGHT_SOURCE_DIR "/docs")) {
        const std::string text = page.path().extension() == ".md" ? readFile(page, limits::kPresetBytes) : "";
        for (std::sregex_iterator each(text.begin(), text.end(), link), end; each != end; ++each, ++links) {
            const std::string target = (*each)[1];
            CAPTURE(page.path(), target);
            CHECK((!target.starts_with("..") && std::filesystem::exists(page.path().parent_path() / target)));
        }
    }
    CHECK(links > 20);
}

TEST_CASE("check lists the layers by their cost in a game, dearest first") {
    const Folder folder;
    std::ofstream(folder / "a.json") << R"({"duration": 0.5, "layers": [
        {"effect": "shape", "id": "ring"},
        {"effect": "particles", "id": "dust", "params": {"count": 4000, "life_jitter": 0}},
        {"effect": "bolt", "id": "unused", "enabled": false},
        {"effect": "text", "id": "words"}]})";
    const std::string out = arclight({"check", "a.json"}, folder).out;
    CHECK_THAT(out, mentions("dust: 4000 sprites") && mentions("ring: 1 sprite,") && !mentions("unused"));
    CHECK(out.find("dust:") < out.find("words:"));
    CHECK(out.find("words:") < out.find("ring:"));
}

}  // namespace
}  // namespace arclight::test
