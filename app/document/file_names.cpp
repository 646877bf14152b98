#include "app/document/file_names.hpp"

#include "app/platform/system.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

std::filesystem::path canonicalFolder(const std::filesystem::path& folder) {
    return canonicalPath(folder / ".");
}

std::string nameFrom(const std::filesystem::path& folder, const std::filesystem::path& file) {
    const std::filesystem::path normal = file.lexically_normal();
    const std::filesystem::path relative = normal.lexically_relative(folder);
    // No ".." leads to another drive, or out of a network share.
    const bool reaches = absolutePath(folder / relative).lexically_normal() == normal;
    return toText(reaches ? relative : absolutePath(file));
}

}  // namespace

std::string nameInScene(const Scene& scene, const std::filesystem::path& file) {
    return nameFrom(canonicalFolder(scene.folder), canonicalPath(file));
}

void rebase(Scene& scene, const std::filesystem::path& folder) {
    const std::filesystem::path from = canonicalFolder(scene.folder);
    const std::filesystem::path to = canonicalFolder(folder);
    scene.folder = folder;
    if (from == to) return;

    forEachFile(scene, [&](std::string& name) {
        if (!toPath(name).has_root_directory()) name = nameFrom(to, from / toPath(name));
    });
}

}  // namespace arclight
