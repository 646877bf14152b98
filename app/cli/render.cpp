#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/export/export_job.hpp"
#include "app/export/web_page.hpp"
#include "app/platform/offscreen_context.hpp"
#include "app/saving/sources.hpp"
#include "effects/kit/files.hpp"
#include "gfx/gl/context.hpp"

namespace arclight::cli {

void render(const Scene& scene, const std::filesystem::path& output, const std::filesystem::path& source) {
    if (namesWebPage(output)) {
        Sources(scene, source).protect(output);
        return saveFile(output, webPageOf(scene, toText(output.stem())));
    }
    // Made last, so that bad input is reported even with no driver; and destroyed last, after the job's GL
    // objects.
    std::optional<OffscreenContext> context;
    std::optional<Progress> progress(std::in_place, "Rendering");
    ExportJob job(scene, output, source);
    const std::size_t known = job.notices().size();
    for (const std::string& notice : job.notices()) printMessage("warning", notice);

    context.emplace();
    printMessage("renderer", gl::rendererName());
    while (job.step()) progress->show(job.progress());
    progress.reset();
    for (const std::string& notice : std::span(job.notices()).subspan(known)) printMessage("warning", notice);
}

}  // namespace arclight::cli
