#pragma once

#include "app/editor/inspector/value_form.hpp"

// The parts of panels that keep no state of their own. Each draws into the ImGui window that is open.
namespace arclight::editor {

/// The bindings and wiggles of that layer or, with "", of the scene.
void drawLinks(Scene& scene, Selection& selection, Actions& actions, const std::string& layer);

/// The items of a menu of what the selected layer could wait for. Gives the id that is chosen, or "" for
/// none.
std::optional<std::string> chooseTrigger(Scene& scene, Selection& selection);

/// `form` is the scene's.
void drawInputs(Scene& scene, Preview& preview, Actions& actions, ValueForm form);
/// The room that those would like.
float inputsHeight(const Scene& scene);

/// `block` starts their paths.
void editShaderValues(ValueForm& form, const ShaderValues& values, const std::string& block,
                      bool asFilter = false);

/// The export block's rows that `shows` picks.
void editExportSettings(Scene& scene, DocumentFiles& files, Form form,
                        const std::function<bool(const ParamInfo&)>& shows);

}  // namespace arclight::editor
