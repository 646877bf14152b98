// `render --all`: a preset's outputs, in each of its skins.
#include "app/export/delivery.hpp"

#include <fmt/format.h>

#include "app/export/export_job.hpp"
#include "app/host/desktop_host.hpp"
#include "app/platform/system.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr const char* kTwoSkins =
    R"({"red": {"inputs.color": "#f30"}, "ice": {"hue": 40, "seed": 9, "export.size": [48, 36]}})";

/// Its export block would spoil any output that started from it.
std::string deliveredPreset(std::string_view outputs, std::string_view skins = kTwoSkins) {
    return fmt::format(R"({{"canvas": [64, 48], "duration": 0.2, "poster": 0.1,
        "export": {{"pivot": [8, 40], "fps": 7, "alpha": "premultiplied", "sheet": true, "pixel_size": 3}},
        "inputs": [{{"name": "color", "value": "#48f"}}], "skins": {}, "outputs": [{}], "layers": [
        {{"effect": "bolt", "id": "a", "trail": 0.05, "bind": {{"color": {{"input": "color"}}}},
          "params": {{"from": [14, 24], "to": [50, 24], "sway": 6, "interval": 0.05}}}}]}})",
                       skins, outputs);
}

/// Every file below the folder, hidden ones too, with its bytes.
std::map<std::string, std::string> filesBelow(const Folder& folder, const std::string& part) {
    std::map<std::string, std::string> files;
    std::error_code absent;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path / part, absent)) {
        const std::string name = entry.path().lexically_relative(folder.path / part).generic_string();
        if (entry.is_regular_file()) files[name] = folder.read(fmt::format("{}/{}", part, name));
    }
    return files;
}

TEST_CASE("each output is the same as its own single export") {
    const Folder folder;
    folder.write("a.json", deliveredPreset(R"(
        {"file": "{skin}/big.png", "sheet": true, "alpha": "straight", "godot": "4"},
        {"file": "{skin}/grid.png", "columns": 3, "size": [32, 24], "pivot": [1, 2], "seeds": [1, 2]},
        {"file": "{skin}.gif", "motion_blur": 0.5}, {"file": "{skin}_%02d.exr", "fps": 10},
        {"file": "plain.mp4"}, {"file": "plain.webm"}, {"file": "{skin}.json"}, {"file": "still.png"}, {"file": "game.arclight"})"));
    const Outcome all = arclight({"render", "a.json", "--all", "-o", "pack/new"}, folder);
    INFO(all.err);
    REQUIRE(all.status == 0);

    Scene bare = openPreset(folder / "a.json").scene;
    bare.exporting = {.pivot = bare.exporting.pivot};
    folder.write("b.json", writePreset(bare));
    const auto single = [&](const Command& flags) {
        const Outcome outcome = arclight(Command{"render", "b.json"} + flags, folder);
        INFO(outcome.err);
        REQUIRE(outcome.status == 0);
    };
    for (const std::string skin : {"red", "ice"}) {
        const std::string name = "one/" + skin;
        std::filesystem::create_directories(folder.path / name);
        single({"--skin", skin, "-o", name + "/big.png", "--sheet", "--alpha", "straight", "--godot", "4"});
        single({"--skin", skin, "-o", name + "/grid.png", "--columns", "3", "--size", "32x24", "--pivot",
                "1,2", "--seeds", "1,2"});
        single({"--skin", skin, "-o", name + ".gif", "--motion-blur", "0.5"});
        single({"--skin", skin, "-o", name + "_%02d.exr", "--fps", "10"});
    }
    single({"-o", "one/plain.mp4"});
    single({"-o", "one/plain.webm"});
    single({"-o", "one/still.png"});

    auto delivered = filesBelow(folder, "pack/new");
    CHECK(std::ranges::count(all.out, '\n') == std::ssize(delivered));
    CHECK(delivered.at("red.gif") != delivered.at("ice.gif"));
    const Scene live = openPreset(folder / "pack/new/game.arclight").scene;
    CHECK(live.skins == openPreset(folder / "a.json").scene.skins);
    CHECK(live.exporting.pivot == glm::vec2(8, 40));
    CHECK(arclight({"check", "pack/new/red.json"}, folder).status == 0);
    for (const char* packed : {"game.arclight", "red.json", "ice.json"}) delivered.erase(packed);
    const auto singles = filesBelow(folder, "one");
    CHECK(delivered.size() == singles.size());
    for (const auto& [name, bytes] : singles) {
        CAPTURE(name);
        CHECK((delivered[name] == bytes));
    }
}

TEST_CASE("a delivery that cannot be right is refused before anything is drawn") {
    const auto [outputs, skins, cause] = GENERATE(table<std::string, std::string, std::string>(
        {{R"({"file": "b.png"}, {"file": "./b.png"})", kTwoSkins,
          "outputs.1: \"b.png\" would also be written by outputs.0"},
         {R"({"file": "{skin}.gif"}, {"file": "RED.gif"})", kTwoSkins, "also be written"},
         {R"({"file": "{skin}.gif"})", R"({"red": {}, "Red": {}})", "letter case"},
         {R"({"file": "b.png", "sheet": true}, {"file": "b.json"})", kTwoSkins, "also be written"},
         {R"({"file": "b%d.png"}, {"file": "b2.png"})", kTwoSkins, "also be written"},
         {R"({"file": "b.png", "seeds": [1, 2]}, {"file": "b_seed2.png"})", kTwoSkins, "also be written"},
         {R"({"file": "../b.png"})", kTwoSkins, "leave the folder"},
         {R"({"file": "x\\..\\..\\b.png"})", kTwoSkins, "leave the folder"},
         {R"({"file": "/b.png"})", kTwoSkins, "leave the folder"},
         {R"({"file": "C:b.png"})", kTwoSkins, "leave the folder"},
         {R"({"file": "{skin}/b.png"})", R"({"..": {}})", "a skin's name"},
         {R"({"file": "{skin}.png"})", R"({"%d": {}})", "a skin's name"},
         {R"({"file": "{name}.png"})", kTwoSkins, "braces"},
         {R"({"file": "{skin}.png"})", "{}", "no skins"},
         {R"({"file": "b.png"})", R"({"old": {"layers.gone.params.sway": 3}})", "skins.old: layers.gone"},
         {R"({"file": "b.png"})", R"({"old": {"inputs.color": "sideways"}})", "skins.old"},
         {R"({"file": "b.png"}, {"file": "b.psd"})", kTwoSkins, "must end in"},
         {R"({"file": "b.png"}, {"file": "c.gif", "loop": true, "play_once": true})", kTwoSkins,
          "c.gif: an animation"},
         {"", kTwoSkins, "no outputs"}}));
    CAPTURE(outputs, skins);
    const Folder folder;
    folder.write("a.json", deliveredPreset(outputs, skins));
    const Outcome outcome = arclight({"render", "a.json", "--all", "-o", "pack"}, folder);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions(cause) && !mentions("renderer:"));
    CHECK(folder.names() == std::vector<std::string>{"a.json"});
}

TEST_CASE("a delivery replaces neither its preset, nor anything through a link") {
    const Folder folder;
    folder.write("a.json", deliveredPreset(R"({"file": "b.png"}, {"file": "a.json"})"));
    CHECK_THAT(arclight({"render", "a.json", "--all", "-o", "."}, folder).err, mentions("its own source"));
    if (!kNamesHoldAnything) return;
    std::filesystem::create_directories(folder.path / "pack");
    std::filesystem::create_symlink(folder.write("theirs.png", "theirs"), folder.path / "pack/b.png");
    CHECK_THAT(arclight({"render", "a.json", "--all", "-o", "pack"}, folder).err, mentions("through a link"));
    CHECK(folder.read("theirs.png") == "theirs");
}

TEST_CASE("a failure half way leaves the earlier delivery whole") {
    const Folder folder;
    folder.write("a.json", deliveredPreset(R"({"file": "{skin}.png", "sheet": true}, {"file": "z.gif"})"));
    REQUIRE(arclight({"render", "a.json", "--all", "-o", "pack"}, folder).status == 0);
    const auto before = filesBelow(folder, "pack");
    Scene scene = openPreset(folder / "a.json", {{{"layers.a.params.sway", "20"}}}).scene;
    scene.outputs.insert(scene.outputs.begin(), {"more/b.png"});
    folder.write("b.json", writePreset(scene));

    SECTION("the last output has no encoder") {
        const Outcome outcome =
            arclight({"render", "b.json", "--all", "-o", "pack"}, folder, {{"PATH", folder / "none"}});
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.err, mentions("ffmpeg"));
    }
    SECTION("it is cancelled") {
        requireGl();
        prepareOutput();  // As in the program, a write to the encoder that has been stopped must not end it.
        for (ExportJob job(planDelivery(scene, folder.path / "pack").orders, {}, Staging::Folders::Made);
             job.progress() < 0.8f;)
            REQUIRE(job.step());
    }
    SECTION("the last file cannot be put in place") {
        Staging staging(folder.path / "pack/red.png", Staging::Folders::Made);
        for (const char* name : {"pack/red.png", "pack/more/b.png", "pack/last.png"})
            staging.add(folder.path / name).write("new");
        std::filesystem::create_directories(folder.path / "pack/last.png/taken");
        CHECK_THROWS_WITH(staging.commit(), mentions("last.png"));
    }
    CHECK((filesBelow(folder, "pack") == before));
    CHECK_FALSE(std::filesystem::exists(folder.path / "pack/more"));
}

TEST_CASE("one skin can be delivered alone, and a typed value wins over a skin's") {
    const Folder folder;
    folder.write("a.json", deliveredPreset(R"({"file": "{skin}.png"}, {"file": "plain.png"})"));
    REQUIRE(arclight({"render", "a.json", "--all", "-o", "all"}, folder).status == 0);
    REQUIRE(arclight({"render", "a.json", "--all", "--skin", "Red", "-o", "one"}, folder).status == 0);
    CHECK(filesBelow(folder, "one").size() == 2);
    CHECK((folder.read("one/plain.png") == folder.read("all/red.png")));

    REQUIRE(
        arclight({"render", "a.json", "--all", "--set", "inputs.color=#48f", "-o", "set"}, folder).status ==
        0);
    CHECK((folder.read("set/red.png") == folder.read("all/plain.png")));
    CHECK((folder.read("set/ice.png") == folder.read("all/ice.png")));

    CHECK_THAT(arclight({"render", "a.json", "--all", "--fps", "9", "-o", "x"}, folder).err,
               mentions("--fps"));
    CHECK_THAT(arclight({"geometry", "a.json", "--skin", "rde"}, folder).err, mentions("has ice, red"));
    CHECK(arclight({"geometry", "a.json", "--skin", "ice"}, folder).out !=
          arclight({"geometry", "a.json"}, folder).out);
}

TEST_CASE("skins and outputs are saved as they were typed, and their files are packed") {
    const Folder folder;
    saveImage(folder / "red.png", noiseImage({4, 4}, 1));
    folder.write("inks.hex", "ff0000\n000000\n");
    const std::string text = R"({"version": 3, "canvas": [16, 16],
  "skins": {"z": {"layers.0.params.file": "red.png"}, /* plain */ "a": {}},
  "outputs": [{"file": "{skin}.png", "palette_image": "inks.hex"}],
  "layers": [{"effect": "image", "id": "art"}]})";
    const Scene scene = openPreset(folder.write("a.json", text)).scene;
    CHECK(writePreset(scene) == text);
    const Scene fresh = sceneFrom(freshText(scene));
    CHECK((fresh.skins == scene.skins && fresh.outputs == scene.outputs));

    REQUIRE(arclight({"render", "a.json", "--all", "-o", "before"}, folder).status == 0);
    CHECK_THAT(arclight({"render", "a.json", "-o", "red.png"}, folder).err, mentions("its own source"));
    REQUIRE(arclight({"pack", "a.json", "-o", "packed.json"}, folder).status == 0);
    for (const char* name : {"red.png", "inks.hex"}) std::filesystem::remove(folder.path / name);
    REQUIRE(arclight({"render", "packed.json", "--all", "-o", "after"}, folder).status == 0);
    CHECK((filesBelow(folder, "after") == filesBelow(folder, "before")));
    CHECK((folder.read("after/a.png") != folder.read("after/z.png")));
}

}  // namespace
}  // namespace arclight::test
