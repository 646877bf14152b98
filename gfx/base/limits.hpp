#pragma once

#include <cstddef>
#include <cstdint>

/// Hard limits on input and on work. When one is passed, Arclight refuses at once and names the limit.
namespace arclight::limits {

constexpr std::size_t kPresetBytes = std::size_t{16} << 20U;
/// The decoded size of the files packed in a preset. They do not count towards kPresetBytes.
constexpr std::size_t kPackedBytes = std::size_t{256} << 20U;
constexpr std::size_t kAssetBytes = std::size_t{1} << 30U;
constexpr std::size_t kNesting = 64;
constexpr std::size_t kLayers = 256;
constexpr std::size_t kInputs = 64;
/// The filters on one layer, or on the scene.
constexpr std::size_t kFilters = 8;
/// How far past the picture's edges filters can see, in output pixels.
constexpr int kFilterMargin = 1024;
constexpr std::size_t kShaderBytes = std::size_t{1} << 20U;
constexpr std::size_t kShaderInputs = 128;
constexpr std::size_t kShaderPasses = 64;
/// A shader's pictures and buffers together. Every driver can bind this many textures at once.
constexpr std::size_t kShaderPictures = 16;
constexpr std::size_t kGroupLevels = 16;
constexpr std::size_t kTriggerLevels = 4;
/// The length of a chain of masks in which each is masked by the next.
constexpr std::size_t kMaskLevels = 8;
/// How many times faster, or slower, a layer's clock may run, with its groups' and the scene's `time_scale`.
constexpr double kTimeScale = 100;
/// The length of a chain of values in which each depends on the next.
constexpr std::size_t kLinkLevels = 1000;
/// The plays of one triggered layer that may run at once.
constexpr std::size_t kPlays = 10'000;
/// The combined scale of a layer's transform and its groups' transforms.
constexpr float kMagnification = 10'000;
constexpr std::size_t kLights = 10'000;
constexpr std::size_t kSegmentsPerTick = 4'000'000;
/// Particles count against the same budget as segments.
constexpr std::size_t kParticles = 1'000'000;
/// Enough for a million particles, twice over.
constexpr std::size_t kMeshVertices = 8'000'000;
/// The work of one frame, or of preparing one layer. See WorkBudget.
constexpr std::int64_t kWorkSteps = 1'000'000'000;
/// The video memory of the render targets that one picture needs.
constexpr std::uint64_t kTargetBytes = std::uint64_t{4} << 30U;
/// The decoded size of all of a preset's pictures.
constexpr std::uint64_t kPictureBytes = std::uint64_t{4} << 30U;
constexpr int kCanvasSide = 8192;
constexpr int kImageSide = 16384;
constexpr double kCoordinate = 32768;
constexpr double kSeconds = 3600;
constexpr double kTrailHalfLife = 5;

}  // namespace arclight::limits
