#pragma once

#include "app/editor/value_form.hpp"

// The parts of panels that keep no state of their own. Each draws into the ImGui window that is open.
namespace arclight::editor {

void drawTransport(Workspace& workspace);

/// The bindings and wiggles of that layer or, with "", of the scene.
void drawLinks(Workspace& workspace, const std::string& layer);

/// The items of a menu that makes a value an input, links it or wiggles it.
void drawLinkMenu(Workspace& workspace, const ValueRef& value);

/// The items of a menu of what the selected layer could wait for. Gives the id that is chosen, or "" for
/// none.
std::optional<std::string> chooseTrigger(Workspace& workspace);

void drawInputs(Workspace& workspace);
/// The room that those would like.
float inputsHeight(const Scene& scene);

/// The filters of the form's owner.
void drawFilters(Workspace& workspace, ValueForm& form);
/// `block` starts their paths.
void editShaderValues(ValueForm& form, const ShaderValues& values, const std::string& block,
                      bool asFilter = false);

/// The export block's rows that `shows` picks.
void editExportSettings(Workspace& workspace, Form form, const std::function<bool(const ParamInfo&)>& shows);

// Modals of their own, shown while there is a question to ask.
void drawUnsavedPrompt(Workspace& workspace);
void drawConflictPrompt(Workspace& workspace);

}  // namespace arclight::editor
