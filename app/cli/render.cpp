#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/try_shaders.hpp"
#include "app/export/delivery.hpp"
#include "app/export/export_job.hpp"
#include "app/platform/offscreen_context.hpp"
#include "gfx/base/files.hpp"
#include "gfx/gl/context.hpp"

namespace arclight::cli {
namespace {

void requireShadersForPage(const Scene& scene) {
    const WebTrial trial = tryShadersForWeb(scene);
    if (trial.outcome == WebTrial::Outcome::Failed) throw InputError(trial.reason);
    if (trial.outcome == WebTrial::Outcome::Untried) printMessage("warning", trial.reason);
}

/// Returns the files that it wrote.
std::vector<std::filesystem::path> carryOut(std::vector<ExportOrder> orders,
                                            const std::filesystem::path& source, Staging::Folders folders) {
    for (const ExportOrder& order : orders) {
        if (productOf(order.file, order.scene.exporting) == Product::WebPage)
            requireShadersForPage(order.scene);
    }
    tryShadersBeforeSlowWork(orders.front().scene);
    // Made last, so that bad input is reported even with no driver; and destroyed last, after the job's GL
    // objects.
    std::optional<OffscreenContext> context;
    std::optional<Progress> progress(std::in_place, "Rendering");
    ExportJob job(std::move(orders), source, folders);
    const std::size_t known = job.notices().size();
    for (const std::string& notice : job.notices()) printMessage("warning", notice);

    context.emplace();
    printMessage("renderer", gl::rendererName());
    while (job.step()) progress->show(job.progress());
    progress.reset();
    for (const std::string& notice : std::span(job.notices()).subspan(known)) printMessage("warning", notice);
    for (const std::filesystem::path& file : job.packed()) printMessage("packed", toText(file));
    return job.files();
}

}  // namespace

void render(const Scene& scene, const TypedOptions& typed, const std::filesystem::path& output,
            const std::filesystem::path& source) {
    const Product product = productOf(output, scene.exporting);
    if (product == Product::LiveEffect || product == Product::PackedPreset)
        throw InputError("the name \"" + toText(output) + "\" is a preset's; `arclight pack` writes those");
    const Scene asked = typed.forProduct(scene, product);
    carryOut({{asked, output, typed.pageMode(asked.exporting)}}, source, Staging::Folders::Existing);
}

void renderAll(const Scene& scene, const Skin* only, const std::filesystem::path& folder,
               const std::filesystem::path& source) {
    Delivery delivery = planDelivery(scene, folder, only);
    for (const std::string& warning : delivery.warnings) printMessage("warning", warning);
    std::string written;
    for (const auto& file : carryOut(std::move(delivery.orders), source, Staging::Folders::Made))
        written += toText(file) + '\n';
    printResult(written);
}

}  // namespace arclight::cli
