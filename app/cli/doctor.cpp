#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/doctor/report.hpp"
#include "app/platform/offscreen_context.hpp"

namespace arclight::cli {

bool examineDriver(bool json) {
    const OffscreenContext context;
    doctor::Report report{ARCLIGHT_VERSION, ARCLIGHT_SYSTEM, doctor::describeDriver()};
    // If the driver crashes, this line is all that the user has to report.
    printMessage("renderer", report.driver.renderer);
    Renderer renderer;
    const std::vector<doctor::Trial> trials = doctor::trials();
    for (Progress progress("Examining"); const doctor::Trial& trial : trials) {
        progress.show(static_cast<float>(report.findings.size()) / static_cast<float>(trials.size()));
        report.findings.push_back(doctor::runTrial(trial, renderer));
    }
    printResult(json ? report.json() : report.text());
    return report.healthy();
}

}  // namespace arclight::cli
