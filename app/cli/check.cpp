#include <set>

#include <fmt/core.h>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/export/flash_scan.hpp"
#include "app/platform/offscreen_context.hpp"
#include "effects/kit/files.hpp"
#include "gfx/image/display_hints.hpp"

namespace arclight::cli {
namespace {

void warnOfPicturesInGames(Scene scene) {
    std::set<std::string> names;
    scene.exporting = {};
    forEachFile(scene, [&](const std::string& name) { names.insert(name); });
    for (const std::string& name : names) {
        // A layer that is turned off may name a file that is gone.
        if (!std::filesystem::exists(scene.folder / toPath(name))) continue;
        const DisplayHints hints = readDisplayHints(Assets(scene.folder).bytes(name));
        if (hints.orientation == Orientation{} && !hints.toSrgb) continue;
        printMessage(
            "warning",
            fmt::format(
                "\"{}\" has {}, which the library for games does not apply; save it upright and in sRGB",
                name, hints.toSrgb ? "a colour profile" : "an orientation tag"));
    }
}

}  // namespace

bool check(const Scene& scene) {
    // Guides are never exported, but a broken one is still a fault of the preset.
    requireDrawable(Player(scene));
    cropArea(scene);
    requireMemory(withoutGuides(scene), outputSettingsOf(scene));
    warnOfPicturesInGames(scene);

    const OffscreenContext context;
    Renderer renderer;
    FlashScan scan;
    scan.start(scene);
    for (const Note& note : scan.warnings()) printMessage("warning", note.text());
    for (Progress progress("Checking"); scan.step(renderer);) progress.show(scan.progress());

    const std::vector<FlashFailure> failures = scan.failures();
    std::string report = fmt::format("The preset is valid.\nFlash safety (WCAG 2.3.1): {}\n",
                                     failures.empty() ? "passes" : "FAILS");
    for (const FlashFailure& failure : failures) {
        report += fmt::format("  {:.2f} s to {:.2f} s: more than three {} flashes a second\n",
                              secondsAt(failure.from), secondsAt(failure.to),
                              failure.kind == FlashKind::Red ? "red" : "general");
    }
    printResult(report + "This is a guide, and no certification.\n");
    return failures.empty();
}

}  // namespace arclight::cli
