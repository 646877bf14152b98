#include "app/export/export_preview.hpp"

#include <nlohmann/json.hpp>

#include "app/export/export_job.hpp"
#include "app/export/products.hpp"
#include "tests/support/catch.hpp"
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
    CHECK(previewOf(scene, "a.png")->cutOff() == 0);
    scene.exporting.crop = {100, 100};
    CHECK(previewOf(scene, "a.png")->cutOff() > 100);
    scene.exporting.edgeFade = fittingEdgeFade(scene);
    CHECK(previewOf(scene, "a.png")->cutOff() == 0);
}

}  // namespace
}  // namespace arclight::test
