#pragma once

#include "app/document/document.hpp"

namespace arclight::editor {

/// Opens the window, and returns when the user closes it. Throws if there is no display.
void run(Document document);

}  // namespace arclight::editor
