#include "app/editor/state/document_files.hpp"

#include <array>

#include "app/document/edits/filter_edits.hpp"
#include "app/document/edits/layer_edits.hpp"
#include "app/document/file_names.hpp"
#include "app/saving/preset_file.hpp"
#include "effects/kit/json/names.hpp"
#include "effects/kit/json/sheet_file.hpp"
#include "effects/player/registry.hpp"
#include "effects/scene/palette_file.hpp"
#include "effects/scene/path.hpp"
#include "gfx/base/files.hpp"

namespace arclight::editor {
namespace {

std::vector<std::string> extensionsOf(FileType type) {
    if (type == FileType::Font) return {".ttf", ".otf", ".ttc"};
    if (type == FileType::Shader) return {".fs", ".frag", ".isf"};
    if (type == FileType::Clip)
        return {".mp4", ".mov", ".webm", ".mkv", ".avi", ".m4v", ".mts", ".ts", ".mxf", ".gif"};
    std::vector<std::string> pictures{".png", ".jpg",  ".jpeg", ".svg", ".svgz", ".webp",
                                      ".tif", ".tiff", ".exr",  ".bmp", ".tga",  ".gif"};
    if (type == FileType::Sheet) pictures.emplace_back(".json");
    if (type == FileType::Palette) pictures.insert(pictures.begin(), {".gpl", ".hex"});
    return pictures;
}

const char* titleFor(FileType type) {
    constexpr std::array kTitles{"Choose an image", "Choose an image", "Choose a font",
                                 "Choose a shader", "Choose a video",  "Choose an image or a sprite sheet",
                                 "Choose a palette"};
    return kTitles[static_cast<std::size_t>(type)];
}

const ParamInfo* fontParamOf(const Effect& effect) {
    const auto found = std::ranges::find(effect.schema, FileType::Font, &ParamInfo::fileType);
    return found == effect.schema.end() ? nullptr : &*found;
}

}  // namespace

/// One that takes a picture becomes a filter, and any other a layer.
void DocumentFiles::useShader(const std::filesystem::path& path) {
    const std::string name = nameInScene(document_.scene, path);
    const ShaderFilePtr shader = loadShader(name, document_.scene.assets());
    if (shader->program && shader->program->filtered) {
        const Layer* layer = selection_.layer();
        addFilter(document_.scene, layer != nullptr ? document_.scene.indexOf(layer->id) : std::nullopt,
                  name);
    } else {
        selection_.select(addFileLayer(document_.scene, FileType::Shader, path));
    }
}

void DocumentFiles::saveTo(const std::filesystem::path& path) {
    document_.saveAs(path);
    preferences.noteRecent(path);
    actions_.message = "Saved " + toText(path);
}

void DocumentFiles::useFont(const std::filesystem::path& path) {
    if (selection_.layer() == nullptr || fontParamOf(*selection_.layer()->effect) == nullptr) {
        const auto takesFont = [](const Effect& effect) { return fontParamOf(effect) != nullptr; };
        selection_.select(addLayer(document_.scene, *std::ranges::find_if(registeredEffects(), takesFont)));
    }
    edits_.set({selection_.layer()->id, fontParamOf(*selection_.layer()->effect)->key},
               nameInScene(document_.scene, path));
}

void DocumentFiles::show(Document opened) {
    document_ = std::move(opened);
    begin();
}

void DocumentFiles::trySample(const Sample& sample) {
    document_.switchTo(sample.preset);
    begin();
}

void DocumentFiles::begin() {
    selection_.selectMainLayer();
    selection_.folded.clear();
    ++documentsOpened;
    preview_.solos.clear();
    preview_.workArea.reset();
    preview_.restart();
    preview_.reloadFiles();
    actions_.message.clear();
    justOpened = true;
    if (!document_.path().empty()) preferences.noteRecent(document_.path());
}

void DocumentFiles::keepingWork(std::function<void()> action) {
    if (document_.modified()) {
        afterPrompt = std::move(action);
    } else {
        actions_.attempt(action);
    }
}

void DocumentFiles::openPresetFile(const std::filesystem::path& path) {
    keepingWork([this, path] { show(Document::open(toText(path))); });
}

void DocumentFiles::browsePreset() {
    keepingWork([this] {
        dialog.open(
            {.title = "Open preset",
             .folder = document_.scene.folder,
             .extensions = kPresetEndings,
             .accept = [this](const std::filesystem::path& path) { show(Document::open(toText(path))); }});
    });
}

void DocumentFiles::save(const std::function<void()>& then) {
    if (document_.path().empty()) {
        saveAs(then);
        return;
    }
    if (document_.changedOnDisk()) {
        afterConflict = then;
    } else {
        overwrite(then);
    }
}

void DocumentFiles::overwrite(const std::function<void()>& then) {
    actions_.attempt([&] {
        saveTo(document_.path());
        actions_.nextFrame = then;
    });
}

void DocumentFiles::saveAs(const std::function<void()>& then) {
    dialog.open({.title = "Save preset",
                 .folder = document_.scene.folder,
                 .name = document_.name() + ".json",
                 .extensions = kPresetEndings,
                 .saving = true,
                 .accept = [this, then](const std::filesystem::path& path) {
                     saveTo(path);
                     actions_.nextFrame = then;
                 }});
}

void DocumentFiles::browse(FileType type, std::function<void(const std::filesystem::path&)> accept,
                           const std::string& reason) {
    dialog.open({.title = titleFor(type),
                 .reason = reason,
                 .folder = document_.scene.folder,
                 .extensions = extensionsOf(type),
                 .accept = std::move(accept)});
}

void DocumentFiles::browseForParam(const ValueRef& value, FileType type, const std::string& reason) {
    const auto assign = [this, value](const std::filesystem::path& file) {
        const std::string& path = value.path;
        const std::string own = isWithin(path, "params") ? path.substr(path.find('.') + 1) : path;
        edits_.set({value.layer, own}, nameInScene(document_.scene, file));
    };
    browse(type, assign, reason);
}

void DocumentFiles::takeDroppedFile(const std::filesystem::path& path) {
    const std::string extension = toText(path.extension());
    actions_.attempt([&] {
        if (findName(extensionsOf(FileType::Image), extension)) {
            selection_.select(addBackdrop(document_.scene, path));
        } else if (namesTextPalette(extension)) {
            document_.scene.exporting.paletteImage = nameInScene(document_.scene, path);
        } else if (findName(extensionsOf(FileType::Font), extension)) {
            useFont(path);
        } else if (findName(extensionsOf(FileType::Shader), extension)) {
            useShader(path);
        } else if (findName(extensionsOf(FileType::Clip), extension)) {
            selection_.select(addFileLayer(document_.scene, FileType::Clip, path));
        } else if (isSheetName(extension) && isSheetText(readFile(path, kMostPresetText))) {
            selection_.select(addFileLayer(document_.scene, FileType::Sheet, path));
        } else {
            openPresetFile(path);
        }
    });
}

}  // namespace arclight::editor
