#include <fmt/format.h>

#include "app/doctor/report.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"
#include "tests/support/gl.hpp"

namespace arclight::test {
namespace {

constexpr const char* kBolt = R"({"effect": "bolt"})";

TEST_CASE("rendering needs no display, and the editor says so") {
    const Environment noDisplay{{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"XDG_RUNTIME_DIR", ""}};
    const Folder folder;
    CHECK(arclight({"render", "default", "--size", "64x36", "-o", "a.png"}, folder, noDisplay).status == 0);
    CHECK(sumOf(loadImage(folder / "a.png")) > 0);
    const Outcome editor = arclight({}, folder, noDisplay);
    CHECK(editor.status == 1);
    CHECK_THAT(editor.err, mentions("no display") && mentions("arclight render"));
}

TEST_CASE("an export to a full disk leaves no file of its own and harms no old one") {
    // A still fails on its last frame, which no later frame waits for.
    const ExportOverOldFiles out(
        GENERATE(from_range(ExportOverOldFiles::targets()), Command{"-o", "old_0.png", "--time", "1"}));
    CAPTURE(out.command);
    const Outcome outcome = run(Command{"prlimit", "--fsize=4000"} + out.command, out.folder,
                                {{"MESA_SHADER_CACHE_DISABLE", "true"}});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions("cannot write"));
    out.checkUntouched();
}

TEST_CASE("a dying encoder is reported and harms no old file") {
    const Exporter out(kBolt);
    const Folder tools;
    const std::string reading = GENERATE("head -c 100000", "cat");
    std::filesystem::permissions(
        tools.write(
            "ffmpeg",
            fmt::format(
                "#!/bin/sh\nfor last; do :; done\n{} > \"${{last#file:}}\"\necho out of luck\nkill -9 $$\n",
                reading)),
        std::filesystem::perms::owner_all);
    out.folder.write("a.mp4", "old");
    const Outcome outcome = arclight({"render", "preset.json", "--size", "160x90", "-o", "a.mp4"}, out.folder,
                                     {{"PATH", tools.path.string() + ":/usr/bin:/bin"}});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions("a.mp4") && mentions("out of luck"));
    CHECK(out.folder.read("a.mp4") == "old");
    CHECK(out.folder.names().size() == 2);
}

TEST_CASE("progress is drawn on a terminal only") {
    const Exporter out(kBolt);
    CHECK(out.render("a_%d.png", {}).empty());
    const Outcome onTerminal =
        run({"script", "-qec", R"("$PROGRAM" render preset.json --size 16x9 -o a_%d.png)", "/dev/null"},
            out.folder, {{"PROGRAM", ARCLIGHT_PROGRAM}});
    CHECK_THAT(onTerminal.out, mentions("Rendering [####"));
}

TEST_CASE("doctor fails on a driver that draws nothing") {
    requireGl();
    // Only Mesa's llvmpipe can be told to skip its drawing, and Wine does not pass the variables on to it.
    if (doctor::describeDriver().version.find("Mesa") == std::string::npos) return;
    // GALLIUM_NOOP would do it too, but with that Mesa 25.0 crashes as any context is destroyed.
    const Outcome outcome =
        arclight({"doctor"}, Folder(),
                 {{"LP_NO_RAST", "1"}, {"LIBGL_ALWAYS_SOFTWARE", "1"}, {"GALLIUM_DRIVER", "llvmpipe"}});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out, mentions("Renderer:") && mentions("WRONG: 13 of 13"));
}

}  // namespace
}  // namespace arclight::test
