#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/try_shaders.hpp"
#include "app/export/export_job.hpp"
#include "app/export/flash/flash_scan.hpp"
#include "app/export/option_rules.hpp"
#include "app/export/sinks/web_page.hpp"
#include "app/platform/offscreen_context.hpp"
#include "app/saving/sources.hpp"
#include "effects/kit/assets/files.hpp"
#include "gfx/gl/context.hpp"

namespace arclight::cli {
namespace {

void renderPage(const Scene& original, PlayMode mode, const std::filesystem::path& output,
                const std::filesystem::path& source) {
    Sources(original, source).protect(output);
    const WebTrial trial = tryShadersForWeb(original);
    if (trial.outcome == WebTrial::Outcome::Failed) throw InputError(trial.reason);
    if (trial.outcome == WebTrial::Outcome::Untried) printMessage("warning", trial.reason);
    const WebPage page(original, mode, toText(output.stem()));
    for (const std::string& notice : page.notices()) printMessage("warning", notice);

    const OffscreenContext context;
    Renderer renderer;
    FlashScan scan;
    scan.start(page.asPlayed());
    for (const Note& note : scan.warnings()) printMessage("warning", note.text());
    for (Progress progress("Checking"); scan.failures().empty() && scan.step(renderer);)
        progress.show(scan.progress());
    const bool flashes = !scan.failures().empty();
    if (flashes) printMessage("warning", "it fails the flash check, so the page asks before it plays");
    saveFile(output, page.html(flashes));
    for (const std::filesystem::path& file : page.taken()) printMessage("packed", toText(file));
}

}  // namespace

void render(const Scene& scene, const TypedOptions& typed, const std::filesystem::path& output,
            const std::filesystem::path& source) {
    const Product product =
        namesWebPage(output) ? Product::WebPage : productOf(Destination(output), scene.exporting);
    const Scene asked = typed.forProduct(scene, product);
    if (product == Product::WebPage)
        return renderPage(asked, typed.pageMode(asked.exporting), output, source);

    tryShadersBeforeSlowWork(asked);
    // Made last, so that bad input is reported even with no driver; and destroyed last, after the job's GL
    // objects.
    std::optional<OffscreenContext> context;
    std::optional<Progress> progress(std::in_place, "Rendering");
    ExportJob job(asked, output, source);
    const std::size_t known = job.notices().size();
    for (const std::string& notice : job.notices()) printMessage("warning", notice);

    context.emplace();
    printMessage("renderer", gl::rendererName());
    while (job.step()) progress->show(job.progress());
    progress.reset();
    for (const std::string& notice : std::span(job.notices()).subspan(known)) printMessage("warning", notice);
}

}  // namespace arclight::cli
