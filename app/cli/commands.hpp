#pragma once

#include "app/cli/typed_options.hpp"

namespace arclight::cli {

// The subcommands of the `arclight` program.

/// `source` is the preset's file, or a built-in preset's name. The output may not overwrite it.
void render(const Scene& scene, const TypedOptions& typed, const std::filesystem::path& output,
            const std::filesystem::path& source);

/// Writes all the preset's outputs into `folder`, and lists the files. `only` may be null, or is the one skin
/// to write.
void renderAll(const Scene& scene, const Skin* only, const std::filesystem::path& folder,
               const std::filesystem::path& source);

void pack(const Scene& scene, const std::filesystem::path& output, const std::filesystem::path& source,
          bool core);

/// Prints a report. Returns whether the preset is within the limits for flashes.
bool check(const Scene& scene);

/// Prints the doctor's report on the graphics driver. Returns whether all its pictures are right.
bool examineDriver(bool json);

/// What each layer draws, as JSON.
std::string describeGeometry(Scene scene);

/// A JSON Schema for presets, from the parameter tables.
std::string presetSchema();

enum class ListingFormat { Text, Json, Markdown };

/// Every effect and its parameters.
std::string describeEffects(ListingFormat format);

}  // namespace arclight::cli
