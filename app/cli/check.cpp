#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/try_shaders.hpp"
#include "app/export/delivery.hpp"
#include "app/export/flash/flash_diagnosis.hpp"
#include "app/export/pack.hpp"
#include "app/export/packed_file.hpp"
#include "app/platform/offscreen_context.hpp"
#include "effects/kit/json/sheet_file.hpp"
#include "effects/player/cost_survey.hpp"
#include "effects/scene/skins.hpp"
#include "gfx/base/files.hpp"
#include "gfx/image/picture.hpp"
#include "gfx/image/picture_libraries.hpp"

namespace arclight::cli {
namespace {

void warnOfPicturesInGames(Scene scene) {
    std::set<std::pair<std::string, FileType>> pictures;
    scene.exporting = {};
    scene.outputs.clear();
    const Assets assets = scene.assets();
    forEachFileValue(scene, [&](const std::string& name, FileType type) {
        for (const std::string& picture : picturesOf(name, type, assets)) pictures.emplace(picture, type);
    });
    for (const auto& [name, type] : pictures) {
        // A layer that is turned off may name a file that is gone.
        if (!assets.has(name) ||
            !needsConverting(assets.bytes(name), type == FileType::DataImage, pictureLibraries()))
            continue;
        const char* feature =
            formatOf(assets.bytes(name)) != PictureFormat::Plain ? "a format" : "a kind of colours";
        printMessage(
            "warning",
            fmt::format(
                "\"{}\" has {}, which the library for games does not read; `arclight pack` converts it", name,
                feature));
    }
}

std::string adviceOn(const Scene& scene, std::span<const FlashFailure> failures, Renderer& renderer) {
    FlashDiagnosis diagnosis(scene, failures);
    while (diagnosis.step(renderer)) continue;
    if (diagnosis.culprits().empty()) return "  The scene's own filters flash, even with no layer\n";
    std::string text = fmt::format("  The layers that flash: {}\n", fmt::join(diagnosis.culprits(), ", "));
    const std::optional<FlashCure>& cure = diagnosis.cure();
    if (!cure)
        return text + "  Dimming or slowing them is not enough, so make them smaller or turn them off\n";
    std::string flags;
    for (const Override& change : cure->overridesFor(scene))
        flags += fmt::format("{} --set {}={}", flags.empty() ? ", as with" : "", change.path, change.value);
    return fmt::format("{}  This change to them passes: {}{}\n", text, cure->label(), flags);
}

/// Returns the lines that say what fails, and what to do about it. Each warning that is not among the `told`
/// is printed.
std::string scanForFlashes(const Scene& scene, Renderer& renderer, std::set<std::string>& told) {
    FlashScan scan;
    scan.start(scene);
    for (const Note& note : scan.warnings()) {
        if (told.insert(note.text()).second) printMessage("warning", note.text());
    }
    for (Progress progress("Checking"); scan.step(renderer);) progress.show(scan.progress());
    const std::vector<FlashFailure> failures = scan.failures();
    std::string lines;
    for (const FlashFailure& failure : failures) {
        lines += fmt::format("  {:.2f} s to {:.2f} s: more than three {} flashes a second\n",
                             secondsAt(failure.from), secondsAt(failure.to),
                             failure.kind == FlashKind::Red ? "red" : "general");
    }
    return failures.empty() ? lines : lines + adviceOn(scene, failures, renderer);
}

/// Scans the scene, and then each skin, as a red one can fail where a blue one passes. Throws if one cannot
/// be drawn.
std::string drawAndScan(const Scene& scene) {
    const OffscreenContext context;
    Renderer renderer;
    for (const auto& [name, shader] : shadersOf(scene)) {
        if (shader->program) renderer.build(*shader->program);
    }
    std::set<std::string> told;
    std::string lines = scanForFlashes(scene, renderer, told);
    for (const Skin& skin : scene.skins) {
        const std::string own = scanForFlashes(withSkin(scene, skin).scene, renderer, told);
        if (!own.empty()) lines += fmt::format("In the skin {}:\n{}", skin.name, own);
    }
    return lines;
}

/// The layers that cost anything, dearest first.
std::string costInGame(const CostSurvey& survey) {
    std::vector<std::size_t> layers;
    for (std::size_t i = 0; i < survey.scene().layers.size(); ++i) {
        if (survey.shareOf(i) > 0) layers.push_back(i);
    }
    std::ranges::stable_sort(layers, std::greater(),
                             [&](std::size_t layer) { return survey.costOf(layer).work(); });
    std::string text = "Cost in a game, as each layer's share of the CPU's work in an average frame:\n";
    for (const std::size_t layer : layers)
        text += fmt::format("  {:3.0f}%  {}: {}\n", 100 * survey.shareOf(layer),
                            survey.scene().layers[layer].id, survey.costOf(layer).summary());
    return text;
}

std::string fitForMesh(const CostSurvey& survey) {
    std::string gaps;
    for (const std::string& loss : meshLosses(survey)) gaps += fmt::format("  {}\n", loss);
    return gaps.empty() ? "As a mesh: whole\n"
                        : "As a mesh, it loses what needs Arclight's own renderer:\n" + gaps;
}

std::string fitForCore(const Scene& scene) {
    const WebTrial trial = tryShadersForWeb(scene);
    const std::string where = trial.outcome == WebTrial::Outcome::Failed
                                  ? " on desktop OpenGL only, as " + trial.reason
                              : trial.outcome == WebTrial::Outcome::Untried ? ", but " + trial.reason
                                                                            : "";
    const std::vector<std::string> lacks = whatCoreLacks(scene);
    if (lacks.empty()) return "fits" + where;
    const bool hopeless = std::ranges::count(lacks, "footage") > 0;
    return fmt::format("does not fit, as it has {}{}", fmt::join(lacks, " and "),
                       hopeless ? "" : "; `arclight pack --core` makes it fit" + where);
}

}  // namespace

bool check(const Scene& scene) {
    cropArea(scene);
    requireMemory(withoutGuides(scene), outputSettingsOf(scene));
    tryShadersBeforeSlowWork(scene);
    // Guides are never exported, but a broken one is still a fault of the preset.
    Player player(scene);
    requireDrawable(player);
    player.setScene(withoutGuides(scene));
    warnOfPicturesInGames(scene);
    for (const Skin& skin : scene.skins) requireDrawable(Player(withSkin(scene, skin).scene));
    if (!scene.outputs.empty()) planDelivery(scene, "delivery");

    const std::string failures = drawAndScan(scene);
    const std::string report = fmt::format("The preset is valid.\nFlash safety (WCAG 2.3.1): {}\n{}",
                                           failures.empty() ? "passes" : "FAILS", failures);
    CostSurvey survey(player);
    while (survey.step()) continue;
    printResult(report + fmt::format("This is a guide, and no certification.\nCore library: {}\n{}{}",
                                     fitForCore(scene), fitForMesh(survey), costInGame(survey)));
    return failures.empty();
}

}  // namespace arclight::cli
