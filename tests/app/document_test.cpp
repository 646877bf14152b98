#include "app/document/document.hpp"

#include <set>

#include "app/document/edits/layer_edits.hpp"
#include "app/document/recovery.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

TEST_CASE("a look saves and loads back the same") {
    const Folder folder;
    Document document = Document::openBuiltIn("default");
    duplicateLayers(document.scene, {document.scene.layers[0].id});
    document.scene.post.bloom = 0.123f;
    CHECK(document.modified());
    document.saveAs(folder.path / "-look.json");
    CHECK_FALSE(document.modified());
    CHECK((Document::open(folder / "-look.json").scene == document.scene));
}

TEST_CASE("a change on disk never replaces unsaved work") {
    const Folder folder;
    Document document = Document::open(folder.write("a.json", R"({"layers": []})"));
    folder.write("a.json", R"({"seed": 5, "layers": []})");
    document.scene.settings.seed = 9;
    CHECK_FALSE(document.reload());
    CHECK(document.scene.settings.seed == 9);
    document.undo();
    CHECK(document.reload());
    CHECK(document.scene.settings.seed == 5);
}

TEST_CASE("keeping an edit writes the work, and the file that it began from only if that has changed") {
    const Folder folder;
    keepSettingsIn(folder);
    Document document = Document::open(folder.write("a.json", R"({"layers": []})"));
    const RecoverySlot slot = RecoverySlot::create();
    const auto filesWrittenBy = [&](std::uint32_t seed) {
        const std::filesystem::path kept =
            std::filesystem::directory_iterator(configFolder() / "recovery")->path();
        const auto earlier = std::filesystem::file_time_type::clock::now() - std::chrono::hours(2);
        for (const auto& file : std::filesystem::directory_iterator(kept)) {
            if (file.path().has_extension()) std::filesystem::last_write_time(file, earlier);
        }
        document.scene.settings.seed = seed;
        slot.keep(document);
        std::set<std::string> names;
        for (const auto& file : std::filesystem::directory_iterator(kept)) {
            if (file.path().has_extension() && file.last_write_time() > earlier + std::chrono::hours(1))
                names.insert(file.path().filename().string());
        }
        return names;
    };
    CHECK(filesWrittenBy(2).contains("base.json"));
    CHECK(filesWrittenBy(3) == std::set<std::string>{"preset.json"});
    document.saveAs(folder.path / "a.json");
    CHECK(filesWrittenBy(4) == std::set<std::string>{"base.json", "preset.json"});
    CHECK_FALSE(slot.restore().changedOnDisk());
}

TEST_CASE("saving elsewhere keeps image paths working") {
    const Folder folder;
    const std::string path =
        folder.write("a/a.json", R"({"layers": [{"effect": "image", "params": {"file": "i.png"}}]})");
    saveImage(folder / "a/i.png", Image({1, 1}));
    Document document = Document::open(path);
    document.scene.post.bloom = 0;
    document.saveAs(folder.path / "b.json");
    document.undo();
    CHECK(Player(document.scene).faults().empty());
    CHECK_THAT(folder.read("b.json"), mentions("\"a/i.png\""));
    CHECK(Player(Document::open(folder / "b.json").scene).faults().empty());
}

TEST_CASE("a duplicate has a name of its own") {
    Scene scene = sceneFrom(R"({"layers": [{"effect": "group", "id": "g", "name": "Glow"},
        {"effect": "bolt", "name": "Mk2", "parent": "g"}, {"effect": "bolt", "parent": "g"}]})");
    duplicateLayers(scene, duplicateLayers(scene, {"g"}));
    std::set<std::string> labels;
    for (const Layer& layer : scene.layers) labels.insert(layer.label());
    CHECK(labels == std::set<std::string>{"Glow", "Glow 2", "Glow 3", "Mk2", "Mk2 2", "Mk2 3", "bolt-2",
                                          "bolt-4", "bolt-6"});
}

}  // namespace
}  // namespace arclight::test
