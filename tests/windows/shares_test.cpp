#include <fmt/format.h>

#include "app/document/file_names.hpp"
#include "app/document/preferences.hpp"
#include "app/document/recovery.hpp"
#include "gfx/base/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"

namespace arclight::test {
namespace {

constexpr const char* kPictureLayer = R"({"effect": "image", "params": {"file": "a.png"}})";

/// A file of `folder`, by way of its drive's share. On Windows that needs an administrator.
std::string onShare(const Folder& folder, std::string_view name, std::string_view server = "localhost") {
    const std::string path = toText(folder.path);
    return fmt::format("//{}/{}${}/{}", server, path[0], path.substr(2), name);
}

std::filesystem::path asDialogsGive(const std::string& path) {
    return toPath(path).make_preferred();
}

std::string pictureIn(Scene scene) {
    std::string picture;
    forEachFile(scene, [&](const std::string& name) { picture = name; });
    return picture;
}

TEST_CASE("commands read and write on a network share") {
    const Exporter out(kPictureLayer);
    saveImage(out.folder / "a.png", Image({400, 400}, {255, 0, 0, 255}));
    const Image expected = out.still({});
    const std::string picture = onShare(out.folder, "a.png");
    CHECK(differenceOf(expected, out.still({"--set", "layers.0.params.file=" + picture})).most == 0);

    const Outcome video = arclight({"render", onShare(out.folder, "preset.json"), "--size", "32x18",
                                    "--palette-image", picture, "-o", onShare(out.folder, "a.gif")},
                                   Folder());
    CAPTURE(video.err);
    CHECK(out.folder.read("a.gif").starts_with("GIF89a"));
}

TEST_CASE("a preset keeps its pictures when it is saved to a share, from one, or between two") {
    const Exporter out(kPictureLayer);
    saveImage(out.folder / "a.png", Image({4, 4}));
    std::filesystem::create_directory(out.folder.path / "sub");
    const auto pictureOnceSaved = [](const std::string& from, const std::string& to) {
        Document::open(from).saveAs(asDialogsGive(to));
        CHECK(arclight({"geometry", to}, Folder()).status == 0);
        return pictureIn(Document::open(to).scene);
    };
    const std::string shared = onShare(out.folder, "preset.json");
    CHECK(pictureOnceSaved(shared, onShare(out.folder, "sub/b.json")) == "../a.png");
    CHECK(pictureOnceSaved(shared, out.folder / "b.json") == onShare(out.folder, "a.png"));
    CHECK(pictureOnceSaved(shared, onShare(out.folder, "b.json", "127.0.0.1")) ==
          onShare(out.folder, "a.png"));
    CHECK(pictureOnceSaved(out.folder / "preset.json", onShare(out.folder, "b.json")) ==
          toText(out.folder.path / "a.png"));
}

TEST_CASE("work on a share is named, listed and recovered there") {
    const Exporter out(kPictureLayer);
    saveImage(out.folder / "a.png", Image({4, 4}));
    keepSettingsIn(out.folder);
    const std::string shared = onShare(out.folder, "preset.json");
    Document document = Document::open(shared);
    CHECK(nameInScene(document.scene, asDialogsGive(onShare(out.folder, "art/b.png"))) == "art/b.png");

    Preferences preferences;
    preferences.noteRecent(asDialogsGive(shared));
    CHECK(preferences.recentFiles == std::vector{shared});

    document.scene.settings.duration = 9;
    const RecoverySlot slot = RecoverySlot::create();
    slot.keep(document);
    const Document recovered = slot.restore();
    CHECK(toText(recovered.path()) == shared);
    CHECK(pictureIn(recovered.scene) == "a.png");
}

}  // namespace
}  // namespace arclight::test
