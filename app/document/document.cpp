#include "app/document/document.hpp"

#include "app/document/file_names.hpp"
#include "app/saving/preset_file.hpp"
#include "gfx/base/error.hpp"
#include "gfx/base/files.hpp"

namespace arclight {

namespace {

/// Gives the scene the cache's version of each shader that it names. The cache gains those that it lacks.
void takeShaders(Scene& scene, ShaderCache& cache) {
    bool stale = false;
    forEachShader(scene, [&](const std::string& file, const ShaderValues& values) {
        if (!file.empty() && !cache.contains(file)) cache[file] = loadShader(file, scene.assets());
        stale |= values.shader != (file.empty() ? nullptr : cache[file]);
    });
    if (stale) scene = withShaders(scene, cache);
}

bool sameValues(Scene a, Scene b) {
    a.source = b.source = {};
    return writePreset(a) == writePreset(b);
}

}  // namespace

Document::Document(LoadedPreset preset, std::string name)
    : scene(std::move(preset.scene)),
      shaders_(shadersOf(scene)),
      committed_(scene),
      saved_(scene),
      name_(std::move(name)),
      warnings_(std::move(preset.warnings)) {}

Document Document::open(const std::string& source) {
    if (namesBuiltInPreset(*desktopHost(), source)) return openBuiltIn(source);
    LoadedPreset preset = openPreset(source);
    std::string base = std::move(preset.text);
    Document document(std::move(preset), toText(toPath(source).stem()));
    document.base_ = std::move(base);
    document.path_ = toPath(source);
    return document;
}

Document Document::openBuiltIn(const std::string& name) {
    return {openBuiltInPreset(name), name};
}

Document Document::blank() {
    return {{.scene = {.host = {desktopHost()}}}, "untitled"};
}

Document Document::recovered(LoadedPreset preset, const std::filesystem::path& path, std::string base) {
    Document document(std::move(preset), path.empty() ? "recovered" : toText(path.stem()));
    document.path_ = path;
    document.base_ = std::move(base);
    document.saved_.reset();
    document.shaders_.clear();
    document.loadShaders();
    document.committed_ = document.scene;
    return document;
}

bool Document::commit() {
    if (scene == committed_) return false;
    past_.push_back(std::exchange(committed_, scene));
    if (past_.size() > kMostSteps) past_.pop_front();
    future_.clear();
    flipped_ = false;
    return true;
}

void Document::flip() {
    commit();
    if (past_.empty()) return;
    // The two trade places in the history, so an edit that is made now loses neither.
    std::deque<Scene> other;
    const bool wasFlipped = flipped_;
    travel(past_, other);
    past_.push_back(std::move(other.back()));
    flipped_ = !wasFlipped;
}

void Document::switchTo(const std::string& name) {
    commit();
    const bool unsaved = modified();
    const Scene fresh = openBuiltInPreset(name).scene;
    // A sample is known by its description, which stays through edits and comes back with an undo.
    const auto left = std::ranges::find(past_.rbegin(), past_.rend(), fresh.settings.description,
                                        [](const Scene& each) { return each.settings.description; });
    scene = left != past_.rend() ? *left : fresh;
    shaders_ = shadersOf(scene);
    commit();
    if (!unsaved) saved_ = fresh;
}

void Document::undo() {
    travel(past_, future_);
}

void Document::redo() {
    travel(future_, past_);
}

void Document::travel(std::deque<Scene>& from, std::deque<Scene>& to) {
    commit();
    if (from.empty()) return;
    // The step may be from before a Save As into another folder.
    rebase(from.back(), scene.folder);
    from.back().source = scene.source;
    takeShaders(from.back(), shaders_);
    to.push_back(std::exchange(committed_, std::move(from.back())));
    from.pop_back();
    scene = committed_;
    flipped_ = false;
}

void Document::loadShaders() try {
    takeShaders(scene, shaders_);
    // One that is named again later may have changed meanwhile.
    shaders_ = shadersOf(scene);
} catch (const InputError&) {
    scene = committed_;
    throw;
}

std::string Document::reloadShaders(const std::function<void(const Shader&)>& build) {
    std::string problem;
    for (const auto& [name, old] : shadersOf(scene)) {
        try {
            ShaderCache cache = shaders_;
            const ShaderFilePtr fresh = cache[name] = loadShader(name, scene.assets());
            if (fresh->sameAs(*old)) continue;
            if (old->program && !fresh->program) throw InputError(fresh->fault);
            if (old->program) build(*fresh->program);

            const bool unsaved = modified();
            const bool uncommitted = scene != committed_;
            takeShaders(scene, cache);
            if (!uncommitted) committed_ = scene;
            if (!unsaved) saved_ = scene;
            shaders_ = std::move(cache);
        } catch (const InputError& error) {
            if (problem.empty()) problem = error.what();
        }
    }
    return problem;
}

void Document::saveAs(const std::filesystem::path& path) {
    // A file that has been opened as a preset is one, whatever it is called.
    if (std::error_code absent; path != path_ && std::filesystem::exists(path, absent))
        requirePresetName(path);
    Scene moved = scene;
    rebase(moved, path.parent_path());
    ShaderCache cache = moved.folder == scene.folder ? shaders_ : ShaderCache();
    takeShaders(moved, cache);
    const std::shared_ptr<const PresetSource> written = savePreset(moved, path);
    base_ = written->text;
    if (!moved.source.value) moved.source = {written};
    shaders_ = std::move(cache);
    commit();
    saved_ = scene = committed_ = std::move(moved);
    path_ = path;
    name_ = toText(path_.stem());
}

bool Document::reload() {
    LoadedPreset preset = openPreset(toText(path_), {}, {.shaders = shaders_});
    if (preset.text == base_) return true;
    if (saved_ && sameValues(preset.scene, *saved_)) {
        // Only its layout or its comments have changed, which is no edit.
        scene.source = committed_.source = preset.scene.source;
        base_ = std::move(preset.text);
        return true;
    }
    if (modified()) return false;
    adopt(std::move(preset));
    return true;
}

void Document::revert() {
    adopt(openPreset(toText(path_), {}, {.shaders = shaders_}));
}

void Document::adopt(LoadedPreset preset) {
    commit();
    saved_ = scene = std::move(preset.scene);
    committed_.source = scene.source;
    base_ = std::move(preset.text);
    warnings_ = std::move(preset.warnings);
    commit();
}

bool Document::changedOnDisk() const try {
    return std::filesystem::exists(path_) && readFile(path_, kMostPresetText) != base_;
} catch (const InputError&) {
    return true;
}

}  // namespace arclight
