#include "app/export/planned_files.hpp"

#include <set>

#include "app/export/format_rules.hpp"
#include "app/export/products.hpp"
#include "app/export/sheet/earlier_sheet.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

using Paths = std::vector<std::filesystem::path>;

void addTake(const Scene& scene, const Destination& destination, Paths& files) {
    const std::int64_t count =
        destination.isSequence() ? FrameClock(scene, scene.exporting.fps, true).count() : 1;
    for (std::int64_t frame = 0; frame < count; ++frame) files.push_back(destination.file(frame));
    // Played once, it runs on until all has faded, so it may reach any frame that is there.
    if (destination.isSequence() && scene.exporting.playOnce) {
        for (const std::int64_t frame : destination.framesOnDisk()) {
            if (frame >= count) files.push_back(destination.file(frame));
        }
    }
    if (!scene.exporting.sheet) return;

    const std::filesystem::path image = destination.file();
    EarlierSheet earlier(image);
    if (scene.exporting.godot != GodotVersion::None && !earlier.godotFile.empty())
        earlier.pageFiles.push_back(earlier.godotFile);
    if (scene.exporting.godot == GodotVersion::Four && !earlier.godotScene.empty())
        earlier.pageFiles.push_back(earlier.godotScene);
    for (const std::string& name : earlier.pageFiles) {
        if (toPath(name) != image.filename()) files.push_back(image.parent_path() / toPath(name));
    }
}

/// Calls `visit` with the destination of each seed.
template <class Visit>
void forEachTake(const Scene& scene, const Destination& destination, Visit visit) {
    std::set<std::uint32_t> seeds;
    for (const ExportSettings::Seed& take : scene.exporting.seeds) seeds.insert(take.seed);
    if (seeds.size() <= 1) return visit(destination);
    for (const std::uint32_t seed : seeds) visit(destination.forSeed(seed));
}

}  // namespace

Paths plannedFiles(const Scene& scene, const std::filesystem::path& output) {
    if (!isPictures(productOf(output, scene.exporting))) return {output};
    Paths files;
    forEachTake(scene, Destination(output), [&](const Destination& take) { addTake(scene, take, files); });
    return files;
}

Paths claimedFiles(const Scene& scene, const std::filesystem::path& output) {
    if (productOf(output, scene.exporting) != Product::Sheet) return plannedFiles(scene, output);
    Paths files;
    forEachTake(scene, Destination(output), [&](const Destination& take) {
        files.push_back(take.file());
        files.push_back(take.file().replace_extension(".json"));
    });
    return files;
}

Paths filesReplacedBy(const Scene& scene, const std::filesystem::path& output) {
    Paths files = plannedFiles(scene, output);
    std::erase_if(files, [](const std::filesystem::path& file) {
        std::error_code absent;
        return !std::filesystem::exists(file, absent);
    });
    return files;
}

}  // namespace arclight
