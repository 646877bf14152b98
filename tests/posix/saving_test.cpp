#include <csignal>

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/document/document.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"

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

/// Writes past this size then fail, as on a full disk.
void limitFileSize(rlim_t bytes) {
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, SIG_IGN);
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

TEST_CASE("pack writes over neither a pipe nor a link to another kind of file") {
    const Folder folder;
    folder.write("clip.mp4", "a video");
    fs::create_symlink("clip.mp4", folder / "link.json");
    REQUIRE(mkfifo((folder / "pipe.json").c_str(), 0600) == 0);
    CHECK(arclight({"pack", "bolt", "-o", "link.json"}, folder).status == 2);
    CHECK(folder.read("clip.mp4") == "a video");
    CHECK_THAT(arclight({"pack", "bolt", "-o", "pipe.json"}, folder).err, mentions("no regular file"));
    CHECK(fs::is_fifo(folder / "pipe.json"));
}

TEST_CASE("a preset cannot have a pipe read") {
    const Folder folder;
    REQUIRE(mkfifo((folder / "pipe.png").c_str(), 0600) == 0);
    folder.write("a.json", R"({"layers": [{"effect": "image", "params": {"file": "pipe.png"}}]})");
    CHECK_THAT(arclight({"pack", "a.json", "-o", "b.json"}, folder).err, mentions("no regular file"));
}

}  // namespace
}  // namespace arclight::test
