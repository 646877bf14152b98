#include <glad/gl.h>

#include "app/export/export_job.hpp"
#include "app/export/flash/flash_scan.hpp"
#include "app/host/desktop_host.hpp"
#include "app/platform/offscreen_context.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

GLenum GLAD_API_PTR toldOfReset() {
    return GL_INNOCENT_CONTEXT_RESET_ARB;
}

GLenum GLAD_API_PTR toldOfNoMemory() {
    return GL_OUT_OF_MEMORY;
}

/// While it lives, the driver reports a reset, or else that it is out of memory.
class FailingDriver {
public:
    explicit FailingDriver(bool reset) {
        if (reset) {
            GLAD_GL_ARB_robustness = 1;
            glGetGraphicsResetStatusARB = toldOfReset;
        } else {
            glGetError = toldOfNoMemory;
        }
    }
    FailingDriver(const FailingDriver&) = delete;
    FailingDriver& operator=(const FailingDriver&) = delete;
    ~FailingDriver() { gl::loadFunctions(OffscreenContext::lookUp); }
};

TEST_CASE("an export or a flash check stops when the driver fails, and writes nothing") {
    requireGl();
    const bool reset = GENERATE(true, false);
    // At the last, all three frames have been drawn, and only their pixels are still to be fetched.
    const int stepsBefore = GENERATE(1, 3);
    Scene scene = openBuiltInPreset("bolt").scene;
    scene.settings.duration = 0.1;
    scene.exporting.size = {32, 18};
    const Folder folder;
    {
        ExportJob job(scene, folder.path / "%d.png");
        FlashScan scan;
        scan.start(scene);
        for (int i = 0; i < stepsBefore; ++i) REQUIRE(job.step());
        const FailingDriver driver(reset);
        const auto finish = [&] {
            while (job.step()) continue;
        };
        const auto cause = mentions(reset ? "driver was reset" : "out of memory");
        CHECK_THROWS_WITH(finish(), cause);
        CHECK_THROWS_WITH(scan.step(Rig::renderer()), cause);
    }
    CHECK(folder.names().empty());
}

}  // namespace
}  // namespace arclight::test
