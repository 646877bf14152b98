#pragma once

#include "app/export/export_task.hpp"
#include "effects/scene/preset/preset.hpp"

// Turns a preset's `outputs` and `skins` into the orders of one ExportJob.

namespace arclight {

/// The most exports in one delivery, counting each skin's.
constexpr std::size_t kMostOrders = 256;

bool isForEachSkin(const Deliverable& output);
/// The file's name, with `skin` in the place of each kSkinField.
std::string withSkinName(std::string file, const std::string& skin);

/// The scene with the output's settings as its export block. A pivot that the output lacks is the scene's. It
/// wears `skin` unless that is null, and what the skin warns of goes in `warnings`.
Scene withOutput(Scene scene, const Deliverable& output, const Skin* skin = nullptr,
                 std::vector<Note>* warnings = nullptr);

struct Delivery {
    std::vector<ExportOrder> orders;
    std::set<std::string> warnings;  ///< About the skins.
};

/// One order for each output, or for each output and skin. With `only`, every output wears that skin, and no
/// other is written. Throws InputError if a name leaves `folder`, if two outputs would write one file, or if
/// a skin does not suit the scene.
Delivery planDelivery(const Scene& scene, const std::filesystem::path& folder, const Skin* only = nullptr);

}  // namespace arclight
