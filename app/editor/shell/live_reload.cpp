#include "app/editor/shell/background_tasks.hpp"
#include "app/platform/system.hpp"
#include "assets/embedded.hpp"
#include "gfx/base/files.hpp"

namespace arclight::editor {

bool LiveReload::update(Document& document, Preview& preview, Actions& actions, Renderer& renderer) {
    const auto now = std::chrono::steady_clock::now();
    if (now < nextLook_) return false;
    nextLook_ = now + std::chrono::milliseconds(450);

    const bool presetChanged = preset_.anyChanged({document.path()});
    if (presetChanged) {
        actions.attempt([&] {
            if (!document.reload()) actions.message = "The file changed on disk. Your unsaved work was kept.";
        });
    }
    const bool assetsChanged = assets_.anyChanged(filesOnDisk(document.scene));
    // A complaint is looked into again, as the shader may since have left the scene.
    const std::string oldComplaint = userShaderError_;
    if (assetsChanged || !userShaderError_.empty())
        userShaderError_ = document.reloadShaders([&](const Shader& shader) { renderer.build(shader); });
    const bool shadersChanged = updateShaders(renderer);
    // That also rebuilds the trails, which hold what the old shaders drew.
    if (assetsChanged || shadersChanged) preview.reloadFiles();
    return presetChanged || assetsChanged || shadersChanged || userShaderError_ != oldComplaint;
}

bool LiveReload::updateShaders(Renderer& renderer) {
    const char* chosen = std::getenv("ARCLIGHT_SHADERS");
    const std::optional<std::filesystem::path> build = programFolder();
    if (chosen == nullptr && !(build && std::filesystem::exists(*build / "CMakeCache.txt"))) return false;
    const std::filesystem::path folder =
        chosen != nullptr ? toPath(chosen) : build.value_or("") / "../shaders";
    std::vector<std::filesystem::path> paths;
    for (const EmbeddedFile& file : embeddedShaders()) paths.push_back(folder / toPath(file.name));
    if (!shaders_.anyChanged(paths)) return false;

    try {
        gl::ShaderFiles files;
        for (const EmbeddedFile& file : embeddedShaders()) {
            const std::filesystem::path path = folder / toPath(file.name);
            if (std::filesystem::exists(path)) files.emplace(file.name, readFile(path, limits::kPresetBytes));
        }
        renderer.reloadShaders(files);
        shaderError_.clear();
    } catch (const std::exception& error) {
        shaderError_ = error.what();
    }
    return true;
}

}  // namespace arclight::editor
