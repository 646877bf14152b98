// What the user wrote stays in the preset, whatever is saved over it or breaks beside it.
#include <regex>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/document/document.hpp"
#include "app/document/edits/filter_edits.hpp"
#include "app/document/edits/layer_edits.hpp"
#include "app/document/edits/tree_edits.hpp"
#include "app/document/recovery.hpp"
#include "effects/player/registry.hpp"
#include "effects/scene/preset/outline.hpp"
#include "tests/support/any_scene.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/shaders.hpp"

namespace arclight::test {
namespace {

constexpr const char* kWideLevel =
    R"({"NAME": "level", "TYPE": "float", "DEFAULT": 10, "MIN": 0, "MAX": 400})";

std::string shaderWith(std::string_view input, std::string_view red = "0.0") {
    return isf(fmt::format(R"("INPUTS": [{}])", input),
               fmt::format("gl_FragColor = vec4({} / 255.0, 0.0, 0.0, 1.0);", red));
}

TEST_CASE("a shader's values, keys and links outlast any change to its header") {
    const std::string meanwhile =
        GENERATE(shaderWith(R"({"NAME": "level", "TYPE": "float", "DEFAULT": 10, "MIN": 0, "MAX": 40})"),
                 shaderWith(R"({"NAME": "level", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 400})"),
                 shaderWith(R"({"NAME": "level", "TYPE": "long", "VALUES": [2, 3]})"),
                 shaderWith(R"({"NAME": "level", "TYPE": "bool"})"),
                 shaderWith(R"({"NAME": "level", "TYPE": "color"})"),
                 shaderWith(R"({"NAME": "level", "TYPE": "point2D"})"),
                 shaderWith(R"({"NAME": "level", "TYPE": "image"})"),
                 shaderWith(R"({"NAME": "other", "TYPE": "float"})"), std::string("/*{ half typed"));
    const bool reopened = GENERATE(false, true);
    CAPTURE(meanwhile, reopened);
    const Folder folder;
    folder.write("a.fs", shaderWith(kWideLevel));
    Document document =
        Document::open(folder.write("a.json", R"({"inputs": [{"name": "knob", "value": 3}], "layers": [
        {"effect": "shader", "id": "keyed", "params": {"file": "a.fs", "values": {"level": 1}},
         "keys": {"values.level": [{"time": 0, "value": 50}, {"time": 1, "value": 200.5}, {"time": 2, "value": 300}]}},
        {"effect": "bolt", "id": "linked", "filters": [{"file": "a.fs", "values": {"level": 350}}, "a.fs"],
         "bind": {"sway": {"link": "layers.keyed.params.values.level"}, "filters.1.values.level": {"input": "knob"}}}]})"));
    const Scene original = document.scene;
    const auto change = [&](const std::string& source) {
        folder.write("a.fs", source);
        if (reopened) document = Document::open(folder / "a.json");
        document.reloadShaders([](const Shader&) {});
    };

    change(meanwhile);
    removeLayers(document.scene, duplicateLayers(document.scene, {"keyed"}));
    document.saveAs(folder.path / "a.json");
    change(shaderWith(kWideLevel));
    document.saveAs(folder.path / "a.json");
    CHECK((openPreset(folder / "a.json").scene == original));
}

TEST_CASE("a value past its shader's limits is drawn at the limit, with a warning") {
    const ShaderFolder folder;
    const std::string narrow =
        shaderWith(R"({"NAME": "level", "TYPE": "float", "MIN": 0, "MAX": 40})", "level");
    CHECK(pictureOf(folder.generator(narrow, "", R"("keys": {"values.level": [{"time": 0, "value": 90}]})"))
              .at(0, 0)
              .r == 40);
    CHECK(pictureOf(folder.generator(narrow, R"("level": 200)")).at(0, 0).r == 40);
    CHECK_THAT(openPreset(folder / "a.json").warnings.at(0).text(),
               mentions("layers.0.params.values.level") && mentions("0 to 40"));
}

TEST_CASE("the keys of a filter that is broken move with it") {
    const Folder folder;
    Document document = Document::open(folder.write("a.json", R"({"layers": [
        {"effect": "bolt", "id": "a", "filters": ["builtin:filters/blur.fs", "gone.fs"],
         "keys": {"filters.1.values.level": [{"time": 0, "value": 9}]},
         "bind": {"sway": {"link": "layers.a.filters.1.values.level"}}}]})"));
    raiseFilter(document.scene, 0, 1);
    document.saveAs(folder.path / "a.json");
    folder.write("gone.fs", shaderWith(kWideLevel));
    const Layer layer = openPreset(folder / "a.json").scene.layers.at(0);
    CHECK(layer.tracks.at(0).path == "filters.0.values.level");
    CHECK(layer.bindings.at(0).link == "layers.a.filters.0.values.level");
}

/// A preset that is a few bytes short of the limit, or `spare` more.
std::string presetNearLimit(std::size_t spare) {
    constexpr std::string_view kRest = R"({"layers": [], "notes": ""})";
    return std::string(kRest).insert(kRest.size() - 2, limits::kPresetBytes - kRest.size() - spare, 'x');
}

TEST_CASE("a large preset is saved so that it opens again, or not at all") {
    const Folder folder;
    Document large = Document::open(folder.write("a.json", presetNearLimit(100)));
    large.saveAs(folder.path / "a.json");
    CHECK((openPreset(folder / "a.json").scene == large.scene));

    // Saving adds the version.
    const std::string text = presetNearLimit(2);
    Document huge = Document::open(folder.write("b.json", text));
    CHECK_THROWS_WITH(huge.saveAs(folder.path / "b.json"), mentions("16 MiB"));
    CHECK((folder.read("b.json") == text));
    CHECK(arclight({"pack", "b.json", "-o", "c.json"}, folder).status == 2);
    CHECK(folder.names() == std::vector<std::string>{"a.json", "b.json"});
}

/// The line that holds `comment`, and the two after it.
std::string linesFrom(const std::string& text, std::string_view comment) {
    const std::size_t place = text.find(comment);
    if (place == std::string::npos) return "";
    const std::size_t start = text.rfind('\n', place) + 1;
    std::size_t end = place;
    for (int i = 0; i < 3 && end != std::string::npos; ++i) end = text.find('\n', end + 1);
    return std::regex_replace(text.substr(start, end - start), std::regex("\\s+"), " ");
}

TEST_CASE("each comment stays by its key, or in the parent of one that has gone") {
    const Folder folder;
    keepSettingsIn(folder);
    Document document = Document::open(folder.write("a.json",
                                                    "\xEF\xBB\xBF"
                                                    R"(// For the boss fight
{"Seed": 4, // Lucky
 "description": "https://example.org /* no comment */",
 "layers": [ // Back to front
  /* The main one,
     do not touch */
  {"effect": "bolt", "params": {
     // Tuned by eye
     "Fade-Power": 3}},
  // Flare
  {"effect": "flare", "keys": {"opacity": [
     {"time": 2, "value": 0}, // Dark
     {"time": 1, "value": 1}  // Bright
  ]}},
  // Spare
  {"effect": "arc", "params": {"sway": 9 /* Calm */}}
 ]}
// The end)"));
    restack(document.scene, "bolt-1", true);
    removeLayers(document.scene, {"arc-1"});
    std::string file = "a.json";
    SECTION("saved") {
        document.saveAs(folder.path / file);
    }
    SECTION("packed with a change") {
        document.saveAs(folder.path / file);
        REQUIRE(arclight({"pack", "a.json", "--seed", "4", "-o", file = "b.json"}, folder).status == 0);
    }
    SECTION("recovered") {
        const RecoverySlot slot = RecoverySlot::create();
        slot.keep(document);
        slot.restore().saveAs(folder.path / file);
    }

    const std::string text = folder.read(file);
    CHECK(text.starts_with("\xEF\xBB\xBF// For the boss fight\n{"));
    CHECK(text.ends_with("}\n// The end"));
    CHECK_THAT(text, mentions("\"Seed\": 4, // Lucky\n") && mentions("\"layers\": [ // Back to front\n"));
    CHECK_THAT(linesFrom(text, "// Tuned by eye"), mentions(R"(// Tuned by eye "Fade-Power": 3)"));
    CHECK_THAT(linesFrom(text, "do not touch"), mentions(R"(do not touch */ {"effect": "bolt")"));
    CHECK_THAT(linesFrom(text, "// Flare"), mentions(R"(// Flare {"effect": "flare")"));
    CHECK(linesFrom(text, "// Bright").starts_with(R"( {"time": 1,)"));
    CHECK(linesFrom(text, "// Dark").starts_with(R"( {"time": 2,)"));
    CHECK_THAT(linesFrom(text, "// Spare"), mentions("// Spare /* Calm */ ]"));
    CHECK(text.find("no comment") == text.rfind("no comment"));
}

TEST_CASE("a comment that is added on disk is taken in") {
    const Folder folder;
    Document document = Document::open(folder.write("a.json", R"({"layers": []})"));
    folder.write("a.json", R"({"layers": [] /* Soon */})");
    CHECK(document.reload());
    document.rollBack();
    document.saveAs(folder.path / "a.json");
    CHECK_THAT(folder.read("a.json"), mentions("/* Soon */"));
}

/// Adds unknown keys to some objects, and returns how many.
int addNotes(nlohmann::json& json, Random& random) {
    int count = 0;
    if (!json.is_structured()) return count;
    for (nlohmann::json& child : json) count += addNotes(child, random);
    if (!json.is_object() || random.index(4) > 0) return count;
    json["my note"] = {{"text", "a // b \" /* \\"}, {"list", {1, 2.5, nullptr, nlohmann::json::object()}}};
    return count + 1;
}

/// Puts numbered comments between the tokens of JSON.
std::string withComments(const std::string& json, Random& random, std::vector<std::string>& comments) {
    std::string text;
    const auto mayComment = [&] {
        while (random.index(30) == 0) {
            const bool block = random.index(2) == 0;
            comments.push_back(fmt::format(R"(<{}> "é{{ [, \ //)", comments.size()));
            text += random.index(2) == 0 ? "\r\n" : " ";
            text += block ? "/*" + comments.back() + " */" : "//" + comments.back() + "\n";
        }
    };
    bool quoted = false;
    for (std::size_t i = 0; i < json.size(); ++i) {
        const bool mark = !quoted && std::string_view("{}[],:").find(json[i]) != std::string_view::npos;
        if (mark) mayComment();
        text += json[i];
        if (mark) mayComment();
        if (json[i] == '"') quoted = !quoted;
        if (json[i] == '\\') text += json[++i];
    }
    return text;
}

std::size_t timesIn(const std::string& text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

TEST_CASE("whatever the editor or pack writes opens again, with the same values, comments and unknown keys") {
    const Folder folder;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        nlohmann::json json = outlineOf(anyScene(random)).whole();
        json.erase("files");
        const auto notes = static_cast<std::size_t>(addNotes(json, random));
        std::vector<std::string> comments;
        Document document =
            Document::open(folder.write("a.json", withComments(json.dump(), random, comments)));
        const std::string values = freshText(document.scene);
        const auto checkWhole = [&](const std::string& name) {
            const std::string text = folder.read(name);
            for (const std::string& comment : comments) REQUIRE(timesIn(text, comment) == 1);
            REQUIRE((writePreset(openPreset(folder / name).scene) == text));
            return text;
        };

        document.saveAs(folder.path / "saved.json");
        const Outcome packed = arclight({"pack", "a.json", "-o", "packed.json"}, folder);
        CAPTURE(packed.err);
        REQUIRE(packed.status == 0);
        for (const char* name : {"saved.json", "packed.json"}) {
            const std::string text = checkWhole(name);
            REQUIRE(timesIn(text, "my note") == notes);
            REQUIRE((freshText(openPreset(folder / name).scene) == values));
        }

        restack(document.scene, document.scene.layers.front().id, true);
        removeLayers(document.scene, {document.scene.layers.back().id});
        document.saveAs(folder.path / "edited.json");
        checkWhole("edited.json");
        REQUIRE((freshText(openPreset(folder / "edited.json").scene) == freshText(document.scene)));
    }
}

}  // namespace
}  // namespace arclight::test
