#pragma once

#include "app/editor/commands.hpp"
#include "app/editor/param_widgets.hpp"

// The panels that keep no state of their own. Each draws into the ImGui window that is open.
namespace arclight::editor {

void drawLayers(Workspace& workspace, std::span<const Command> commands);
void drawTransport(Workspace& workspace);

enum class InspectorTab { Effect, Layer, Filters, Links, Scene };
void drawInspector(Workspace& workspace, InspectorTab& tab);

/// The bindings and wiggles of that layer or, with none, of the scene.
void drawLinks(Workspace& workspace, std::optional<std::size_t> layer);

/// `hooks` serve the controls of their values.
void drawInputs(Workspace& workspace, const ParamHooks& hooks);

/// The filters of that layer or, with none, of the scene.
void drawFilters(Workspace& workspace, std::optional<std::size_t> layer, const ParamHooks& hooks);
/// `block` starts their paths.
void editShaderValues(Workspace& workspace, const ShaderValues& values, const std::string& block,
                      const ParamHooks& hooks, bool asFilter = false);
/// The export block's rows that `shows` picks.
void editExportSettings(Workspace& workspace, const std::function<bool(const ParamInfo&)>& shows);

// Modals of their own, shown while there is a question to ask.
void drawUnsavedPrompt(Workspace& workspace);
void drawConflictPrompt(Workspace& workspace);

}  // namespace arclight::editor
