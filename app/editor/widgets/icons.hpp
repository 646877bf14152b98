#pragma once

#include <array>

// The glyphs of Material Icons that the editor uses.
namespace arclight::editor::icon {

constexpr const char* kAdd = "\ue145";
constexpr const char* kAperture = "\ue3af";
constexpr const char* kBack = "\ue5cb";
constexpr const char* kBolt = "\ue3e7";
constexpr const char* kBulb = "\ue90f";
constexpr const char* kClose = "\ue5cd";
constexpr const char* kCloud = "\ue2bd";
constexpr const char* kCode = "\ue86f";
constexpr const char* kCopy = "\ue14d";
constexpr const char* kCurves = "\ue6e1";
constexpr const char* kDelete = "\ue872";
constexpr const char* kDraw = "\ue155";
constexpr const char* kExport = "\ue2c4";
constexpr const char* kFlare = "\ue3e4";
constexpr const char* kFolder = "\ue2c7";
constexpr const char* kForward = "\ue5cc";
constexpr const char* kGallery = "\ue5c3";
constexpr const char* kGizmo = "\ue3b4";
constexpr const char* kGrain = "\ue3ea";
constexpr const char* kGroup = "\ue2cc";
constexpr const char* kHidden = "\ue8f5";
constexpr const char* kImage = "\ue3f4";
constexpr const char* kLink = "\ue157";
constexpr const char* kLocked = "\ue897";
constexpr const char* kMore = "\ue5d3";
constexpr const char* kMovie = "\ue02c";
constexpr const char* kOpen = "\ue5cf";
constexpr const char* kPause = "\ue034";
constexpr const char* kPlay = "\ue037";
constexpr const char* kPointer = "\ue569";
constexpr const char* kRepeat = "\ue040";
constexpr const char* kReset = "\ue042";
constexpr const char* kRows = "\ue8ef";
constexpr const char* kSearch = "\ue8b6";
constexpr const char* kShapes = "\ue574";
constexpr const char* kShown = "\ue8f4";
constexpr const char* kShuffle = "\ue043";
constexpr const char* kSnap = "\ue41c";
constexpr const char* kStart = "\ue045";
constexpr const char* kText = "\ue264";
constexpr const char* kTouch = "\ue913";
constexpr const char* kUnlocked = "\ue898";
constexpr const char* kUp = "\ue5d8";
constexpr const char* kWaves = "\ue176";
constexpr const char* kZoomIn = "\ue8ff";
constexpr const char* kZoomOut = "\ue900";

/// Only the icons in this list are put in the font's texture, so add each new icon here too.
inline constexpr std::array kAll{kAdd,     kAperture, kBack,   kBolt,  kBulb,    kClose,   kCloud,  kCode,
                                 kCopy,    kCurves,   kDelete, kDraw,  kExport,  kFlare,   kFolder, kForward,
                                 kGallery, kGizmo,    kGrain,  kGroup, kHidden,  kImage,   kLink,   kLocked,
                                 kMore,    kMovie,    kOpen,   kPause, kPlay,    kPointer, kRepeat, kReset,
                                 kRows,    kSearch,   kShapes, kShown, kShuffle, kSnap,    kStart,  kText,
                                 kTouch,   kUnlocked, kUp,     kWaves, kZoomIn,  kZoomOut};

}  // namespace arclight::editor::icon
