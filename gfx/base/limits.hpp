#pragma once

#include <cstddef>
#include <cstdint>

/// Past these, Arclight refuses at once and names the limit.
namespace arclight::limits {

constexpr std::size_t kPresetBytes = std::size_t{16} << 20U;
/// For the files inside a preset, once decoded. They do not count towards its own limit.
constexpr std::size_t kPackedBytes = std::size_t{256} << 20U;
constexpr std::size_t kAssetBytes = std::size_t{1} << 30U;
constexpr std::size_t kNesting = 64;
constexpr std::size_t kLayers = 256;
constexpr std::size_t kInputs = 64;
/// On a layer, or on the scene.
constexpr std::size_t kFilters = 8;
/// How far past the picture's edges filters can see, in output pixels.
constexpr int kFilterMargin = 1024;
constexpr std::size_t kShaderBytes = std::size_t{1} << 20U;
constexpr std::size_t kShaderInputs = 128;
constexpr std::size_t kShaderPasses = 64;
/// Pictures and buffers together. It is what every driver can bind at once.
constexpr std::size_t kShaderPictures = 16;
constexpr std::size_t kGroupLevels = 16;
constexpr std::size_t kTriggerLevels = 4;
/// Values that wait for one another in a row.
constexpr std::size_t kLinkLevels = 1000;
/// Of one triggered layer, at once.
constexpr std::size_t kPlays = 10'000;
/// By a layer's transform and those of its groups together.
constexpr float kMagnification = 10'000;
constexpr std::size_t kLights = 10'000;
constexpr std::size_t kSegmentsPerTick = 4'000'000;
/// They share the segments' budget.
constexpr std::size_t kParticles = 1'000'000;
/// Of one frame, or of preparing one layer. See WorkBudget.
constexpr std::int64_t kWorkSteps = 1'000'000'000;
/// For the buffers that one picture is drawn on.
constexpr std::uint64_t kTargetBytes = std::uint64_t{4} << 30U;
/// For a preset's pictures, once decoded.
constexpr std::uint64_t kPictureBytes = std::uint64_t{4} << 30U;
constexpr int kCanvasSide = 8192;
constexpr int kImageSide = 16384;
constexpr double kCoordinate = 32768;
constexpr double kSeconds = 3600;
constexpr double kTrailHalfLife = 5;

}  // namespace arclight::limits
