#pragma once

#include "app/export/sheet/atlas.hpp"

// The files that let Godot play a sheet.
namespace arclight {

/// A .tres file.
std::string godotSpriteFrames(const Atlas& atlas, GodotVersion version);

/// A .tscn file for Godot 4: a sprite that plays the SpriteFrames beside it, with its pivot and its blend
/// mode.
std::string godotScene(const Atlas& atlas, AlphaMode alpha, bool blocky);

/// Whether we wrote that .tscn file, and Godot has not saved it since.
bool isOurGodotScene(std::string_view text);

/// The .import file for a page, given the one that is there now, if any. By default Godot recolours the
/// faintest pixels, which puts a fringe on premultiplied light. All else in the file is kept.
std::string godotImportSettings(std::string existing);

}  // namespace arclight
