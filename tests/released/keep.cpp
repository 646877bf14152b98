// keep_release FOLDER makes a release's fixtures. It adds every built-in preset to the folder. Then it saves
// anew, and draws, each preset below it that has no picture yet.
#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "app/platform/staging.hpp"
#include "app/platform/subprocess.hpp"
#include "effects/kit/assets/files.hpp"

namespace arclight::test {
namespace {

namespace fs = std::filesystem;

void keep(Scene scene, const fs::path& file) {
    constexpr int kLongestSide = 256;
    const fs::path picture = fs::path(file).replace_extension(".png");
    if (fs::exists(picture)) return;
    const glm::ivec2 canvas = scene.settings.canvas;
    scene.exporting.size = canvas * kLongestSide / std::max(canvas.x, canvas.y);
    saveFile(file, writePreset(scene));
    Subprocess render({ARCLIGHT_PROGRAM, "render", toText(file), "-o", toText(picture)});
    if (!render.finish()) throw std::runtime_error(render.messages());
}

void keepAll(const fs::path& folder) {
    fs::create_directories(folder);
    for (const std::string& name : builtInPresetNames())
        keep(openBuiltInPreset(name).scene, folder / (name + ".json"));
    for (const fs::path& file : std::vector<fs::path>(fs::recursive_directory_iterator(folder), {})) {
        if (file.extension() == ".json") keep(openPreset(toText(file)).scene, file);
    }
}

}  // namespace
}  // namespace arclight::test

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error("usage: keep_release FOLDER");
    arclight::test::keepAll(std::filesystem::absolute(argv[1]));
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
