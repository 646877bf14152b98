// The zip for Windows, unpacked and run under Wine. tests/wine/run builds it first.
#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <pwd.h>
#include <unistd.h>

#include "app/host/desktop_host.hpp"
#include "gfx/base/files.hpp"
#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"

namespace arclight::test {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr const char* kGame = ARCLIGHT_SOURCE_DIR "/tests/wine/game";
constexpr const char* kMingw = ARCLIGHT_SOURCE_DIR "/app/package/mingw";
constexpr const char* kWindowsBuild = ARCLIGHT_SOURCE_DIR "/build/windows";

void succeed(const Command& command, const Folder& folder, const Environment& environment = {}) {
    const Outcome outcome = run(command, folder, environment);
    CAPTURE(command, outcome.out, outcome.err);
    REQUIRE(outcome.status == 0);
}

/// The zip in a user's folder, on a Windows that has never seen Arclight.
class Unpacked {
public:
    Unpacked() {
        const std::string version = arclight({"--version"}, disk_).out;
        const std::string name = fmt::format("arclight-{}-windows", version.substr(9, version.size() - 10));
        succeed({"unzip", "-q", fmt::format("{}/{}.zip", kWindowsBuild, name)}, disk_);
        fs::create_directory(disk_ / "My Effects");
        fs::rename(disk_ / name, home);
        succeed(wine("wineboot"), disk_);
        waitForWine();
    }
    Unpacked(const Unpacked&) = delete;
    Unpacked& operator=(const Unpacked&) = delete;
    ~Unpacked() { run(wineServer("--kill"), disk_); }

    [[nodiscard]] Command wine(const std::string& program) const {
        return {"env", "ARCLIGHT_WINEPREFIX=" + disk_ / "wine", fmt::format("{}/wine", kMingw), program};
    }
    [[nodiscard]] Command program() const { return wine(home + "/arclight.exe"); }
    /// Wine keeps to one display for as long as it runs.
    void waitForWine() const { run(wineServer("--wait"), disk_); }

private:
    [[nodiscard]] Command wineServer(const std::string& flag) const {
        return {"env", "WINEPREFIX=" + disk_ / "wine", "/usr/lib/wine/wineserver", flag};
    }

    Folder disk_;

public:
    const std::string home = disk_ / "My Effects/雷é";
    const std::string users = disk_ / "wine/drive_c/users";
};

/// The largest difference between numbers in the same place. Anything else must be equal.
double distanceBetween(const Json& a, const Json& b) {
    if (a.is_number() && b.is_number()) return std::abs(a.get<double>() - b.get<double>());
    if (!a.is_structured() || a.type() != b.type() || a.size() != b.size())
        return a == b ? 0 : std::numeric_limits<double>::infinity();
    double most = 0;
    for (auto first = a.begin(), second = b.begin(); first != a.end(); ++first, ++second)
        most = std::max(most, distanceBetween(*first, *second));
    return most;
}

TEST_CASE("every built-in preset has the picture and the geometry that it has on Linux") {
    const Unpacked zip;
    const Folder folder;
    Difference worst;
    double farthest = 0;
    for (const std::string& name : builtInPresetNames()) {
        CAPTURE(name);
        succeed(zip.program() + Command{"render", name, "-o", zip.home + "/a.png"}, folder);
        succeed({ARCLIGHT_PROGRAM, "render", name, "-o", "a.png"}, folder);
        const Difference difference =
            differenceOf(loadImage(zip.home + "/a.png"), loadImage(folder / "a.png"));
        CHECK(difference.mean <= 1);
        worst = {std::max(worst.most, difference.most), std::max(worst.mean, difference.mean)};

        const SceneSettings settings = openBuiltInPreset(name).scene.settings;
        for (const double time : {settings.poster, 0.8 * settings.duration}) {
            const Command geometry{"geometry", name, "--time", std::to_string(time)};
            const double distance = distanceBetween(Json::parse(run(zip.program() + geometry, folder).out),
                                                    Json::parse(arclight(geometry, folder).out));
            CHECK(distance <= 0.01);
            farthest = std::max(farthest, distance);
        }
    }
    fmt::print("At worst a mean of {:.4f}/255, a pixel {}/255, and geometry {:.4f} px from Linux.\n",
               worst.mean, worst.most, farthest);
}

TEST_CASE("a sheet exports as on Linux, and a video says where to put ffmpeg") {
    const Unpacked zip;
    const Folder ours;
    const Folder theirs;
    const Command sheet{"render",      "thunder-strike", "-o",      "雷é.png", "--sheet",
                        "--play-once", "--size",         "128x128", "--alpha", "premultiplied"};
    succeed(Command{ARCLIGHT_PROGRAM} + sheet, ours);
    succeed(zip.wine(zip.home + "/arclight.com") + sheet, theirs);
    CHECK(theirs.read("雷é.json") == ours.read("雷é.json"));
    CHECK(differenceOf(loadImage(theirs / "雷é.png"), loadImage(ours / "雷é.png")).mean <= 1);

    const Outcome video =
        run(zip.wine(zip.home + "/arclight.com") + Command{"render", "bolt", "-o", "a.mp4"}, theirs);
    CHECK(video.status == 1);
    CHECK_THAT(video.err, mentions("put ffmpeg.exe") && mentions("My Effects/雷é"));
    CHECK(theirs.names() == ours.names());
}

TEST_CASE("a C program finds the DLL's package, and plays a preset through it") {
    const Unpacked zip;
    const Folder folder;
    succeed({"cmake", kGame, "-G", "Ninja", "--toolchain", fmt::format("{}/toolchain.cmake", kMingw),
             "-Darclight_DIR=" + zip.home + "/lib/cmake/arclight", "-DCMAKE_C_FLAGS=-Wall -Wextra -Werror"},
            folder, {{"ARCLIGHT_MINGW_PREFIX", fmt::format("{}/dependencies/prefix", kWindowsBuild)}});
    succeed({"ninja"}, folder);
    fs::copy(zip.home + "/arclight.dll", folder.path);
    folder.write("雷é.json", writePreset(openBuiltInPreset("title-card").scene));
    succeed(zip.wine("game.exe"), folder);

    succeed({ARCLIGHT_PROGRAM, "render", "雷é.json", "--time", "0.5", "--size", "320x180", "-o", "a.png"},
            folder);
    succeed({"ffmpeg", "-f", "rawvideo", "-pixel_format", "rgba", "-video_size", "320x180", "-i",
             "frame.rgba", "-vf", "vflip", "b.png"},
            folder);
    const Image expected = loadImage(folder / "a.png");
    CHECK(differenceOf(expected, Image(expected.size, {0, 0, 0, 255})).mean > 3);
    CHECK(differenceOf(expected, loadImage(folder / "b.png")).mean <= 1);
}

TEST_CASE("the programs and DLLs need only what comes with Windows") {
    const Unpacked zip;
    const Folder folder;
    for (const char* file : {"arclight.exe", "arclight.com", "arclight.dll", "arclight-core.dll"}) {
        CAPTURE(file);
        const std::string headers =
            run({"x86_64-w64-mingw32-objdump", "-p", zip.home + '/' + file}, folder).out;
        CHECK_THAT(headers, mentions("DLL Name: KERNEL32.dll") && !mentions("DLL Name: lib") &&
                                !mentions("DLL Name: zlib"));
        if (file == std::string_view("arclight.exe")) CHECK_THAT(headers, mentions("(Windows GUI)"));
    }
}

/// Types a name into the system's dialog, once that is up.
void answer(const EditorDriver& editor, const std::string& title, const std::string& name) {
    editor.xdotool({"search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync"});
    editor.xdotool({"type", "--delay", "30", name});
    editor.xdotool({"key", "Return"});
}

TEST_CASE("the editor opens, edits, saves, and recovers after a kill") {
    const Unpacked zip;
    const Folder folder;
    const std::string preset = zip.home + "/a.json";
    fs::copy(folder.write("a.json", kStillBolt), preset);
    EditorDriver editor(folder, "Z:" + preset, 1, zip.program());
    editor.allowForTitleBar();
    editor.waitForLight({0.5f, 0.5f});
    editor.click("Pause");
    editor.click("sway");
    editor.process().send(Signal::Kill);
    editor.process().wait();
    CHECK(readFile(preset, 1000) == kStillBolt);

    editor.start("default");
    editor.click("Recover");
    editor.find("layer a");
    CHECK(std::get<double>(valueIn(editor.saved(preset).layers.at(0), "sway")) == Approx(40).margin(4));

    editor.xdotool({"key", "ctrl+shift+s"});
    answer(editor, "Save preset", "copy");
    REQUIRE(eventually([&] { return fs::exists(zip.home + "/copy.json"); }));
    CHECK(readFile(zip.home + "/copy.json", limits::kPresetBytes) == readFile(preset, limits::kPresetBytes));

    editor.click("Canvas", {0.02f, 0.02f});
    editor.xdotool({"key", "ctrl+q"});
    CHECK(editor.process().wait().status == 0);
    const fs::path settings = fs::path(zip.users) / getpwuid(getuid())->pw_name / "AppData/Roaming/Arclight";
    CHECK(fs::exists(settings / "settings.json"));
    CHECK(fs::is_empty(settings / "recovery"));
}

}  // namespace
}  // namespace arclight::test
