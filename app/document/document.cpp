#include "app/document/document.hpp"

#include "app/platform/staging.hpp"
#include "effects/kit/files.hpp"
#include "gfx/draw/error.hpp"

namespace arclight {

Document::Document(LoadedPreset preset, std::string name)
    : scene(std::move(preset.scene)),
      committed_(scene),
      saved_(scene),
      name_(std::move(name)),
      warnings_(std::move(preset.warnings)) {}

Document Document::open(const std::string& source) {
    if (namesBuiltInPreset(source)) return openBuiltIn(source);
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
    return {{}, "untitled"};
}

Document Document::recovered(LoadedPreset preset, const std::filesystem::path& path, std::string base) {
    Document document(std::move(preset), path.empty() ? "recovered" : toText(path.stem()));
    document.path_ = path;
    document.base_ = std::move(base);
    document.saved_.reset();
    return document;
}

bool Document::commit() {
    if (scene == committed_) return false;
    past_.push_back(std::exchange(committed_, scene));
    if (past_.size() > kMostSteps) past_.pop_front();
    future_.clear();
    return true;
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
    to.push_back(std::exchange(committed_, std::move(from.back())));
    from.pop_back();
    scene = committed_;
}

void Document::saveAs(const std::filesystem::path& path) {
    Scene moved = scene;
    rebase(moved, path.parent_path());
    std::string text = writePreset(moved);
    saveFile(path, text);
    base_ = std::move(text);
    commit();
    saved_ = scene = committed_ = std::move(moved);
    path_ = path;
    name_ = toText(path_.stem());
}

bool Document::reload() {
    LoadedPreset preset = openPreset(toText(path_));
    if (preset.text == base_ || (saved_ && writePreset(preset.scene) == writePreset(*saved_))) {
        base_ = std::move(preset.text);
        return true;
    }
    if (modified()) return false;
    adopt(std::move(preset));
    return true;
}

void Document::revert() {
    adopt(openPreset(toText(path_)));
}

void Document::adopt(LoadedPreset preset) {
    commit();
    saved_ = scene = std::move(preset.scene);
    base_ = std::move(preset.text);
    warnings_ = std::move(preset.warnings);
    commit();
}

bool Document::changedOnDisk() const try {
    return std::filesystem::exists(path_) && readFile(path_, limits::kPresetBytes) != base_;
} catch (const InputError&) {
    return true;
}

}  // namespace arclight
