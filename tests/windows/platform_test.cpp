#include "app/platform/windows/win32.hpp"
// It needs windows.h first.
#include <future>

#include <shellapi.h>

#include "app/document/file_watch.hpp"
#include "app/platform/offscreen_context.hpp"
#include "app/platform/staging.hpp"
#include "gfx/base/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"

namespace arclight::test {
namespace {

namespace fs = std::filesystem;

/// As most programs hold a file that they read.
win32::Handle holdOpen(const fs::path& file) {
    return win32::Handle(
        CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr));
}

TEST_CASE("arguments come out of a command line as they went in") {
    const Command arguments{"a.exe",        "",         "a b",         "\"",    R"(\")",
                            R"(C:\my fx\)", R"(\\"\\)", "%PATH% & ^|", "雷é\t*"};
    int count = 0;
    wchar_t** split = CommandLineToArgvW(win32::commandLine(arguments).c_str(), &count);
    REQUIRE(static_cast<std::size_t>(count) == arguments.size());
    for (std::size_t i = 0; i < arguments.size(); ++i) CHECK((split[i] == win32::widen(arguments[i])));
    LocalFree(static_cast<void*>(split));
}

TEST_CASE("the launcher passes on arguments, output and the exit status") {
    const Folder folder;
    folder.write("a.json", "{}");
    const std::string launcher = toText(fs::path(ARCLIGHT_PROGRAM).replace_extension(".com"));
    const Outcome version = run({launcher, "--version"}, folder);
    CHECK(version.status == 0);
    CHECK(version.out == arclight({"--version"}, folder).out);
    CHECK_THAT(version.out, mentions("arclight 0.") && !mentions("\r"));

    const std::string name = GENERATE("雷 \"é\" %PATH%", "*.json");
    const Outcome failure = run({launcher, "check", name}, folder);
    CHECK(failure.status == 2);
    CHECK_THAT(failure.err, mentions(name));
}

TEST_CASE("a video's name stays text") {
    const Exporter out(R"({"effect": "bolt"})");
    const std::string name = "-雷 %PATH% & echo ^'é'.mov";
    out.render("./" + name, {"--duration", "0.1"});
    CHECK(out.folder.names() == Command{name, "preset.json"});
}

TEST_CASE("ffmpeg is looked for beside the program, and never in the working folder") {
    const Exporter out(R"({"effect": "bolt"})");
    const Folder home;
    fs::copy(ARCLIGHT_PROGRAM, home.path / "arclight.exe");
    const fs::path ffmpeg = win32::textFrom([](wchar_t* text, DWORD room) {
        return SearchPathW(nullptr, L"ffmpeg.exe", nullptr, room, text, nullptr);
    });
    fs::copy(ffmpeg, out.folder.path);
    const auto render = [&] {
        return run({home / "arclight.exe", "render", "preset.json", "--size", "32x18", "-o", "a.gif"},
                   out.folder, {{"PATH", ""}});
    };
    CHECK_THAT(render().err, mentions("put ffmpeg.exe") && mentions(toText(home.path.filename())));
    fs::copy(ffmpeg, home.path);
    CHECK(render().status == 0);
}

TEST_CASE("saving waits for a reader, and spares a file that stays held or is read-only") {
    const Folder folder;
    const fs::path path = toPath(folder.write("a.json", "old"));
    win32::Handle reader = holdOpen(path);
    CHECK_THROWS_WITH(saveFile(path, "new"), mentions("a.json"));
    CHECK(folder.read("a.json") == "old");
    CHECK(folder.names().size() == 1);

    std::future<void> saving = std::async(std::launch::async, [&] { saveFile(path, "new"); });
    REQUIRE(eventually([&] { return folder.names().size() == 3; }));
    Sleep(200);
    reader.reset();
    saving.get();
    CHECK(folder.read("a.json") == "new");

    fs::permissions(path, fs::perms::owner_read);
    CHECK_THROWS_WITH(saveFile(path, "newer"), mentions("Permission denied"));
    fs::permissions(path, fs::perms::owner_all);
}

TEST_CASE("a path may be longer than 260 characters") {
    const Exporter out(R"({"effect": "bolt"})");
    const std::string deep = std::string(200, 'a') + '/' + std::string(200, 'b');
    const std::string preset = out.folder.write(deep + "/a.json", out.folder.read("preset.json"));
    CHECK(arclight({"render", preset, "--size", "32x18", "-o", out.folder / (deep + "/a.png")}, out.folder)
              .status == 0);
    CHECK(loadImage(out.folder / (deep + "/a.png")).size.x == 32);
}

TEST_CASE("two saves of one size within a second are both noticed") {
    const Folder folder;
    const std::vector<fs::path> files{toPath(folder.write("a.json", "0"))};
    FileWatch watch;
    CHECK_FALSE(watch.anyChanged(files));
    for (const char* text : {"1", "2", "3"}) {
        Sleep(30);
        folder.write("a.json", text);
        CHECK(watch.anyChanged(files));
    }
}

TEST_CASE("closing a context leaves XInput loaded, as Wine's thread may still be running in it") {
    {
        const OffscreenContext context;
    }
    CHECK(GetModuleHandleW(L"xinput1_4.dll") != nullptr);
}

}  // namespace
}  // namespace arclight::test
