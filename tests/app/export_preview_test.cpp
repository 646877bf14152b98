#include "app/export/export_preview.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/export/export_job.hpp"
#include "app/export/products.hpp"
#include "app/host/desktop_host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr const char* kSmallBurst =
    R"({"canvas": [192, 128], "duration": 0.3, "post": {"bloom": 0}, "layers": [{"effect": "shape",
    "params": {"position": [80, 60]}, "keys": {"radius": [{"time": 0, "value": 4}, {"time": 0.3, "value": 40}]}}]})";

std::unique_ptr<ExportPreview> previewOf(const Scene& scene, const std::string& name) {
    requireGl();
    auto preview = std::make_unique<ExportPreview>(scene, Destination(name));
    while (preview->step(Rig::renderer())) continue;
    return preview;
}

void exportTo(const Scene& scene, const std::filesystem::path& file) {
    for (ExportJob job(scene, file); job.step();) continue;
}

TEST_CASE("a preview has the pages and cells of the sheet that is then written") {
    Scene scene = sceneFrom(kSmallBurst);
    const Target target = GENERATE(Target::Unity, Target::Godot, Target::Web);
    REQUIRE(applyReadySettings(scene, target) == Product::Sheet);
    scene.exporting.fit = target == Target::Web;
    const auto preview = previewOf(scene, "a.png");
    const Folder folder;
    exportTo(scene, folder.path / "a.png");

    CHECK(preview->pages() == std::vector{loadImage(folder / "a.png").size});
    CHECK(folder.read("a.tres").empty() == (target != Target::Godot));
    const auto frames = nlohmann::ordered_json::parse(folder.read("a.json")).at("frames");
    REQUIRE(frames.size() == preview->cells().size());
    for (std::size_t i = 0; const auto& frame : frames) {
        const Atlas::Cell& cell = preview->cells()[i++];
        const auto& written = frame.at("frame");
        CHECK(cell.position == glm::ivec2(written.at("x").get<int>(), written.at("y").get<int>()));
        CHECK(cell.source.size() == glm::ivec2(written.at("w").get<int>(), written.at("h").get<int>()));
    }
}

TEST_CASE("a preview has the pixels of the file") {
    Scene scene = sceneFrom(kSmallBurst,
                            {{"export.time", "0.2"}, {"export.pixel_size", "2"}, {"export.crop", "90,80"}});
    const auto preview = previewOf(scene, "a.png");
    const Folder folder;
    exportTo(scene, folder.path / "a.png");
    const Image written = loadImage(folder / "a.png");
    const TextureData& shown = *preview->frames().at(0);
    REQUIRE(shown.size() == written.size);
    for (int i = 0; i < written.size.x * written.size.y; ++i) {
        const glm::ivec2 at(i % written.size.x, i / written.size.x);
        REQUIRE(Rgba8(glm::round(shown.texelAt(at) * 255.0f)) == written.at(at.x, at.y));
    }
}

TEST_CASE("a preview tells of light that is cut off, until the edges fade") {
    Scene scene = sceneFrom(kSmallBurst, {{"export.sheet", "true"}});
    CHECK_FALSE(previewOf(scene, "a.png")->showsOutline());
    scene.exporting.crop = {100, 100};
    CHECK_THAT(previewOf(scene, "a.png")->notices().at(0).text, mentions("is cut off"));
    fadeEdges(scene);
    CHECK_FALSE(previewOf(scene, "a.png")->showsOutline());
}

TEST_CASE("a glow that a narrow fade leaves as a soft square, or as a disc, is told of") {
    const std::string name = GENERATE("thunder-strike", "electro-cannon", "shield", "shock-grenade");
    CAPTURE(name);
    Scene scene =
        openBuiltInPreset(
            name, {{{"export", R"({"sheet": true, "alpha": "straight", "fps": 10, "size": [192, 0]})"}}})
            .scene;
    scene.exporting.edgeFade = fittingEdgeFade(scene) / 4;
    CHECK_THAT(previewOf(scene, "a.png")->notices().at(0).text, mentions("outline shows"));
    scene.exporting.edgeFade = 2;
    scene.exporting.edgeShape = EdgeShape::Round;
    CHECK(previewOf(scene, "a.png")->showsOutline());
}

TEST_CASE("the ready settings give no box on any Spell") {
    int spells = 0;
    for (const std::string& name : builtInPresetNames()) {
        Scene scene = openBuiltInPreset(name).scene;
        if (scene.settings.category != "Spells") continue;
        CAPTURE(name);
        ++spells;
        applyReadySettings(scene, Target::Web);
        CHECK_FALSE(previewOf(scene, "a.png")->showsOutline());
    }
    CHECK(spells >= 14);
}

TEST_CASE("a round fade empties the corners, and keeps what is solid nearly to the rim") {
    const auto alphaAlongRow = [](const char* opacity, int y) {
        const Exporter out(
            fmt::format(R"({{"effect": "shape", "opacity": {}, "params": {{"shape": "disc", "mode": "paint",
                                          "color": "#000", "radius": 400}}}})",
                        opacity),
            R"("canvas": [200, 100],)");
        out.render("a.png", {"--alpha", "straight", "--edge-fade", "24", "--edge-shape", "round"}, "200x100");
        const Image picture = loadImage(out.folder / "a.png");
        std::vector<int> row;
        for (const int x : {0, 14, 28, 100}) row.push_back(picture.at(x, y).a);
        return row;
    };
    CHECK(alphaAlongRow("1", 50) == std::vector{0, 255, 255, 255});
    CHECK(alphaAlongRow("1", 8) == std::vector{0, 0, 0, 255});
    const std::vector<int> faint = alphaAlongRow("0.1", 50);
    CHECK((faint[1] < faint[3] / 3 && faint[2] > faint[1] && faint[2] < faint[3]));
}

TEST_CASE("each warning's cure makes that warning go, and brings no other") {
    const auto [name, settings] = GENERATE(
        table<std::string, std::string>({{"a.gif", R"({"fps": 60})"},
                                         {"a.gif", R"({"alpha": "straight"})"},
                                         {"a.exr", R"({"alpha": "straight"})"},
                                         {"a.mov", R"({"alpha": "premultiplied"})"},
                                         {"a.mp4", R"({"size": [95, 63]})"},
                                         {"a.mp4", R"({"trim": true})"},
                                         {"a.mp4", R"({"loop": true, "fps": 12})"},
                                         {"a.png", R"({"tile": "x", "crop": [90, 90], "crop_at": [9, 9]})"},
                                         {"a.png", R"({"tile": "x", "size": [90, 20]})"},
                                         {"a.png", R"({"sheet": true, "crop": [100, 100]})"}}));
    CAPTURE(name, settings);
    Scene scene = sceneFrom(kSmallBurst, {{"export", settings}});
    Notices notices = previewOf(scene, name)->notices();
    const auto cured = [](const Notice& notice) { return notice.cure.has_value(); };
    const auto before = std::ssize(notices);
    REQUIRE(std::ranges::count_if(notices, cured) == 1);
    for (const Notice& notice : notices) {
        if (notice.cure) notice.cure->apply(scene);
    }
    notices = previewOf(scene, name)->notices();
    CHECK(std::ranges::none_of(notices, cured));
    CHECK(std::ssize(notices) == before - 1);
}

}  // namespace
}  // namespace arclight::test
