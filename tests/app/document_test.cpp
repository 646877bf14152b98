#include "app/document/document.hpp"

#include <csignal>

#include <sys/wait.h>
#include <unistd.h>

#include "app/document/layer_edits.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

namespace fs = std::filesystem;

constexpr int kNobody = 65534;

/// Saves in a child process, after `sabotage`. Returns 0 for a clear error, or the signal that killed it.
int saveFailing(const std::string& path, std::string_view cause, const std::function<void()>& sabotage) {
    const pid_t child = fork();
    if (child == 0) {
        sabotage();
        try {
            Document::openBuiltIn("default").saveAs(path);
        } catch (const std::exception& error) {
            const std::string_view message = error.what();
            _exit(message.find(path) != std::string::npos && message.find(cause) != std::string::npos ? 0
                                                                                                      : 100);
        }
        _exit(101);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
}

void dropPrivileges() {
    if (geteuid() == 0 && setuid(kNobody) != 0) _exit(102);
}

TEST_CASE("a look saves and loads back the same") {
    const Folder folder;
    Document document = Document::openBuiltIn("default");
    duplicateLayers(document.scene, {document.scene.layers[0].id});
    document.scene.post.bloom = 0.123f;
    CHECK(document.modified());
    document.saveAs(folder / "-look.json");
    CHECK_FALSE(document.modified());
    CHECK((Document::open(folder / "-look.json").scene == document.scene));
}

TEST_CASE("a failed save gives a clear error and leaves the old file whole") {
    const Folder folder;
    const std::string path = folder.write("a.json", "old");
    SECTION("full disk") {
        CHECK(saveFailing(path, "too large", [] { limitFileSize(100); }) == 0);
        CHECK(folder.names().size() == 1);
    }
    SECTION("read-only folder") {
        fs::permissions(path, static_cast<fs::perms>(0666));
        fs::permissions(folder.path, static_cast<fs::perms>(0555));
        CHECK(saveFailing(path, "Permission denied", dropPrivileges) == 0);
    }
    SECTION("read-only file") {
        fs::permissions(path, static_cast<fs::perms>(0444));
        fs::permissions(folder.path, static_cast<fs::perms>(0777));
        CHECK(saveFailing(path, "Permission denied", dropPrivileges) == 0);
    }
    SECTION("killed midway") {
        CHECK(saveFailing(path, "", [] {
                  limitFileSize(100);
                  std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
              }) == SIGKILL);
    }
    CHECK(folder.read("a.json") == "old");
}

TEST_CASE("saving keeps a link and its file's permissions") {
    const Folder folder;
    fs::permissions(folder.write("real.json", "old"), static_cast<fs::perms>(0640));
    fs::create_symlink("real.json", folder / "link.json");
    Document::openBuiltIn("default").saveAs(folder / "link.json");
    CHECK(fs::is_symlink(folder / "link.json"));
    CHECK_THAT(folder.read("real.json"), mentions("layers"));
    CHECK(fs::status(folder / "real.json").permissions() == static_cast<fs::perms>(0640));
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

TEST_CASE("saving elsewhere keeps image paths working") {
    const Folder folder;
    const std::string path =
        folder.write("a/a.json", R"({"layers": [{"effect": "image", "params": {"file": "i.png"}}]})");
    saveImage(folder / "a/i.png", Image({1, 1}));
    Document document = Document::open(path);
    document.scene.post.bloom = 0;
    document.saveAs(folder / "b.json");
    document.undo();
    CHECK(Player(document.scene).faults().empty());
    CHECK_THAT(folder.read("b.json"), mentions("\"a/i.png\""));
    CHECK(Player(Document::open(folder / "b.json").scene).faults().empty());
}

}  // namespace
}  // namespace arclight::test
