#pragma once

#include <initializer_list>
#include <string>

#include "app/editor/widgets/icons.hpp"
#include "app/editor/widgets/theme.hpp"
#include "app/editor/widgets/widget_map.hpp"

namespace arclight::gl {
class Texture;
}

// Small controls that the panels share. Most add themselves to the widget map under their label.
namespace arclight::editor {

/// Shows `text` as a tooltip while the pointer is over the widget that was just drawn.
void hint(const std::string& text);

bool button(const char* label, const char* help = nullptr);

/// A button that stays lit while `on`.
bool litButton(const char* label, bool on, const char* help);

/// A litButton with an icon before its label.
bool toolButton(const char* glyph, const char* label, bool on, const char* help);

/// A litButton that shows only an icon. Its tooltip starts with `name`.
bool iconButton(const char* glyph, const char* name, const std::string& help = "", bool on = false);

/// A search box, with `name` as its placeholder. A `width` of 0 fills the line. Returns whether `text`
/// changed.
bool searchField(const char* name, std::string& text, float width = 0);

/// Makes a user's text safe as a label. ImGui would hide everything from a "##" on.
std::string asLabel(std::string text);

/// Draws text on the current window, cut short with "…" if wider than `width`. Returns whether all of it
/// fitted.
bool drawFitted(const std::string& text, glm::vec2 corner, float width, ImU32 color);

/// A collapsible heading. Returns whether it is open.
bool section(const std::string& title, bool openAtFirst = true);

/// Begins a submenu. Call ImGui::EndMenu if this returns true.
bool submenu(const std::string& label, bool enabled = true);

/// Draws text on a dark plate, so that it can be read over the picture.
void drawTag(const std::string& text, glm::vec2 corner, ImU32 color);

inline glm::vec2 pointerPosition() {
    return toVector(ImGui::GetMousePos());
}

/// A narrow button with no frame, for a symbol.
bool glyphButton(const char* glyph, ImU32 color, const std::string& help);

bool menuItem(const char* label, const char* shortcut = nullptr, bool checked = false, bool enabled = true);

bool chooseIndex(const char* label, int& index, std::initializer_list<const char*> names);

/// A drop-down list. `names` are in the order of the enum's values.
template <class Enum>
bool choose(const char* label, Enum& value, std::initializer_list<const char*> names) {
    auto index = static_cast<int>(value);
    const bool chosen = chooseIndex(label, index, names);
    value = static_cast<Enum>(index);
    return chosen;
}

void heading(const std::string& text);
void wrapped(const std::string& text, ImU32 color);

/// `from` and `to` are the corners of the part to show, from 0 to 1.
void drawTexture(const gl::Texture& texture, glm::vec2 low, glm::vec2 high, glm::vec2 from = glm::vec2(0),
                 glm::vec2 to = glm::vec2(1));

/// Opens a centred window that floats over the panels. Call ImGui::End if it returns true.
/// `size` is in lines of text; a height of 0 fits the contents.
bool beginDialog(const char* title, bool& open, glm::vec2 size);

/// Like beginDialog, but for a question that must be answered. Call ImGui::EndPopup if this returns true.
bool beginModal(const char* title, float width);

/// Closes every open menu and list. Returns whether there was one.
bool closePopups();

}  // namespace arclight::editor
