#pragma once

#include "app/editor/workspace.hpp"

namespace arclight::editor {

/// Runs `action` at once, or after asking about unsaved work.
void keepingWork(Workspace& workspace, std::function<void()> action);

void openPresetFile(Workspace& workspace, const std::filesystem::path& path);
void browsePreset(Workspace& workspace);

/// Asks first if the file has changed on disk.
void save(Workspace& workspace, const std::function<void()>& then = [] {});
void overwrite(Workspace& workspace, const std::function<void()>& then);
void saveAs(Workspace& workspace, const std::function<void()>& then = [] {});

/// Lets the user pick an image or a font.
void browse(Workspace& workspace, FileType type, std::function<void(const std::filesystem::path&)> accept,
            const std::string& reason = "");

/// Lets the user pick the file for a value, such as "lights.2.image".
void browseForParam(Workspace& workspace, const ValueRef& value, FileType type,
                    const std::string& reason = "");

/// Opens a preset, adds an image beneath the layers, or gives a font to a text layer.
void takeDroppedFile(Workspace& workspace, const std::filesystem::path& path);

}  // namespace arclight::editor
