#include "app/editor/file_actions.hpp"

#include <array>

#include "app/document/file_names.hpp"
#include "app/document/filter_edits.hpp"
#include "app/document/layer_edits.hpp"
#include "app/document/value_edits.hpp"
#include "app/saving/preset_file.hpp"
#include "effects/kit/files.hpp"
#include "effects/player/registry.hpp"
#include "effects/scene/path.hpp"
#include "effects/scene/preset/names.hpp"

namespace arclight::editor {
namespace {

std::vector<std::string> extensionsOf(FileType type) {
    if (type == FileType::Font) return {".ttf", ".otf", ".ttc"};
    if (type == FileType::Shader) return {".fs", ".frag", ".isf"};
    if (type == FileType::Clip)
        return {".mp4", ".mov", ".webm", ".mkv", ".avi", ".m4v", ".mts", ".ts", ".mxf", ".gif"};
    return {".png", ".jpg",  ".jpeg", ".svg", ".svgz", ".webp",
            ".tif", ".tiff", ".exr",  ".bmp", ".tga",  ".gif"};
}

const char* titleFor(FileType type) {
    constexpr std::array kTitles{"Choose an image", "Choose an image", "Choose a font", "Choose a shader",
                                 "Choose a video"};
    return kTitles[static_cast<std::size_t>(type)];
}

/// One that takes a picture becomes a filter, and any other a layer.
void useShader(Workspace& workspace, const std::filesystem::path& path) {
    const std::string name = nameInScene(workspace.scene(), path);
    const ShaderFilePtr shader = loadShader(name, workspace.scene().assets());
    if (shader->program && shader->program->filtered) {
        const Layer* layer = workspace.layer();
        addFilter(workspace.scene(), layer != nullptr ? workspace.scene().indexOf(layer->id) : std::nullopt,
                  name);
    } else {
        workspace.select(addFileLayer(workspace.scene(), FileType::Shader, path));
    }
}

void saveTo(Workspace& workspace, const std::filesystem::path& path) {
    workspace.document.saveAs(path);
    workspace.preferences.noteRecent(path);
    workspace.message = "Saved " + toText(path);
}

const ParamInfo* fontParamOf(const Effect& effect) {
    const auto found = std::ranges::find(effect.schema, FileType::Font, &ParamInfo::fileType);
    return found == effect.schema.end() ? nullptr : &*found;
}

void useFont(Workspace& workspace, const std::filesystem::path& path) {
    if (workspace.layer() == nullptr || fontParamOf(*workspace.layer()->effect) == nullptr) {
        const auto takesFont = [](const Effect& effect) { return fontParamOf(effect) != nullptr; };
        workspace.select(addLayer(workspace.scene(), *std::ranges::find_if(registeredEffects(), takesFont)));
    }
    workspace.set({workspace.layer()->id, fontParamOf(*workspace.layer()->effect)->key},
                  nameInScene(workspace.scene(), path));
}

}  // namespace

void keepingWork(Workspace& workspace, std::function<void()> action) {
    if (workspace.document.modified()) {
        workspace.afterPrompt = std::move(action);
    } else {
        workspace.attempt(action);
    }
}

void openPresetFile(Workspace& workspace, const std::filesystem::path& path) {
    keepingWork(workspace, [&workspace, path] { workspace.show(Document::open(toText(path))); });
}

void browsePreset(Workspace& workspace) {
    keepingWork(workspace, [&workspace] {
        workspace.files.open({.title = "Open preset",
                              .folder = workspace.scene().folder,
                              .extensions = kPresetEndings,
                              .accept = [&workspace](const std::filesystem::path& path) {
                                  workspace.show(Document::open(toText(path)));
                              }});
    });
}

void save(Workspace& workspace, const std::function<void()>& then) {
    if (workspace.document.path().empty()) {
        saveAs(workspace, then);
        return;
    }
    if (workspace.document.changedOnDisk()) {
        workspace.afterConflict = then;
    } else {
        overwrite(workspace, then);
    }
}

void overwrite(Workspace& workspace, const std::function<void()>& then) {
    workspace.attempt([&] {
        saveTo(workspace, workspace.document.path());
        workspace.nextFrame = then;
    });
}

void saveAs(Workspace& workspace, const std::function<void()>& then) {
    workspace.files.open({.title = "Save preset",
                          .folder = workspace.scene().folder,
                          .name = workspace.document.name() + ".json",
                          .extensions = kPresetEndings,
                          .saving = true,
                          .accept = [&workspace, then](const std::filesystem::path& path) {
                              saveTo(workspace, path);
                              workspace.nextFrame = then;
                          }});
}

void browse(Workspace& workspace, FileType type, std::function<void(const std::filesystem::path&)> accept,
            const std::string& reason) {
    workspace.files.open({.title = titleFor(type),
                          .reason = reason,
                          .folder = workspace.scene().folder,
                          .extensions = extensionsOf(type),
                          .accept = std::move(accept)});
}

void browseForParam(Workspace& workspace, const ValueRef& value, FileType type, const std::string& reason) {
    const auto assign = [&workspace, value](const std::filesystem::path& file) {
        const std::string& path = value.path;
        const std::string own = isWithin(path, "params") ? path.substr(path.find('.') + 1) : path;
        workspace.set({value.layer, own}, nameInScene(workspace.scene(), file));
    };
    browse(workspace, type, assign, reason);
}

void takeDroppedFile(Workspace& workspace, const std::filesystem::path& path) {
    const std::string extension = toText(path.extension());
    workspace.attempt([&] {
        if (findName(extensionsOf(FileType::Image), extension)) {
            workspace.select(addBackdrop(workspace.scene(), path));
        } else if (findName(extensionsOf(FileType::Font), extension)) {
            useFont(workspace, path);
        } else if (findName(extensionsOf(FileType::Shader), extension)) {
            useShader(workspace, path);
        } else if (findName(extensionsOf(FileType::Clip), extension)) {
            workspace.select(addFileLayer(workspace.scene(), FileType::Clip, path));
        } else {
            openPresetFile(workspace, path);
        }
    });
}

}  // namespace arclight::editor
