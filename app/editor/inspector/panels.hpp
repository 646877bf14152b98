#pragma once

#include "app/editor/inspector/value_form.hpp"

// The parts of panels that keep no state of their own. Each draws into the ImGui window that is open.
namespace arclight::editor {

/// Draws a layer's bindings and wiggles, or the scene's if `layer` is "".
void drawLinks(Scene& scene, Selection& selection, Actions& actions, const std::string& layer);

/// Draws menu items for the layers that could trigger the selected layer. Returns the chosen id, "" if the
/// user chose "none", or nothing if no item was chosen.
std::optional<std::string> chooseTrigger(Scene& scene, Selection& selection);

/// Draws the scene's inputs. `form` must be the scene's form.
void drawInputs(Scene& scene, Preview& preview, Actions& actions, ValueForm form);
/// The height that drawInputs needs to show every input.
float inputsHeight(const Scene& scene);

/// Draws the controls for a shader's values. `block` is the prefix of their track paths.
void editShaderValues(ValueForm& form, const ShaderValues& values, const std::string& block,
                      bool asFilter = false);

/// Draws the rows of the export block for which `shows` returns true.
void editExportSettings(Scene& scene, Form form, const std::function<bool(const ParamInfo&)>& shows);

}  // namespace arclight::editor
