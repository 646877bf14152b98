#include "app/editor/workspace.hpp"

#include "app/document/link_edits.hpp"

namespace arclight::editor {

Workspace::Workspace(Document opened) : document(std::move(opened)) {
    begin();
}

void Workspace::show(Document opened) {
    document = std::move(opened);
    begin();
}

void Workspace::begin() {
    const std::vector<Layer>& layers = scene().layers;
    const auto lightning =
        std::ranges::find_if(layers, [](const Layer& each) { return each.effect->info.lightning; });
    select(lightning == layers.end() ? 0 : static_cast<std::size_t>(lightning - layers.begin()));
    preview.solos.clear();
    preview.restart();
    preview.reloadFiles();
    message.clear();
    justOpened = true;
    if (!document.path().empty()) preferences.noteRecent(document.path());
}

void Workspace::select(std::size_t index) {
    selected = index;
    selectedKey.reset();
}

bool Workspace::isScenePath(std::string_view path) {
    return isWithin(path, "post") || isWithin(path, "inputs") || isWithin(path, "scene");
}

std::string Workspace::ofScene(const std::string& trackPath) {
    return isScenePath(trackPath) ? trackPath : childPath("scene", trackPath);
}

std::string Workspace::trackPath(std::string_view path) {
    return std::string(isWithin(path, "scene") ? path.substr(path.find('.') + 1) : path);
}

Animated Workspace::ownerOf(std::string_view path) {
    return isScenePath(path) ? Animated(scene()) : Animated(*layer());
}

Tick Workspace::keyTick(std::string_view path) {
    return std::max<Tick>(preview.tick() - (isScenePath(path) ? 0 : preview.seatOf(layer()->id).origin), 0);
}

void Workspace::set(const std::string& path, const Value& value) {
    const std::string own = trackPath(path);
    // Text may be another layer's id.
    if (std::holds_alternative<std::string>(value) && !isScenePath(path))
        return relate([&](Scene& edited) { setValue(edited.layers[selected], own, value, 0); });
    // While time ran, a drag would leave a key on every tick.
    if (findByPath(ownerOf(path).animation.tracks, own) != nullptr) preview.playing = false;
    setValue(ownerOf(path), own, value, keyTick(path));
}

void Workspace::sync(double seconds) {
    attempt([&] { document.loadShaders(); });
    preview.sync(scene(), selected, seconds);
}

void Workspace::relate(const std::function<void(Scene&)>& edit) {
    attempt([&] { editSoundly(scene(), edit); });
}

void Workspace::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        message = error.what();
    }
}

}  // namespace arclight::editor
