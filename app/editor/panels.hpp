#pragma once

#include "app/editor/commands.hpp"

// The panels that keep no state of their own. Each draws into the ImGui window that is open.
namespace arclight::editor {

void drawLayers(Workspace& workspace, std::span<const Command> commands);
void drawTransport(Workspace& workspace);

enum class InspectorTab { Effect, Layer, Scene };
void drawInspector(Workspace& workspace, InspectorTab& tab);

/// The export block's rows that `shows` picks.
void editExportSettings(Workspace& workspace, const std::function<bool(const ParamInfo&)>& shows);

// Modals of their own, shown while there is a question to ask.
void drawUnsavedPrompt(Workspace& workspace);
void drawConflictPrompt(Workspace& workspace);

}  // namespace arclight::editor
