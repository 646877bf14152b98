#include "app/export/pack.hpp"

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/export/sinks/live_effect.hpp"
#include "app/saving/preset_file.hpp"
#include "app/saving/sources.hpp"
#include "effects/kit/assets/files.hpp"

namespace arclight::cli {

void pack(const Scene& scene, const std::filesystem::path& output, const std::filesystem::path& source,
          bool core) {
    if (namesLiveEffect(output)) {
        const LiveEffect effect = writeLiveEffect(scene, output, source);
        for (const std::filesystem::path& file : effect.taken) printMessage("packed", toText(file));
        for (const std::string& notice : effect.notices) printMessage("warning", notice);
        return;
    }
    Sources(scene, source).protect(output);
    requirePresetName(output);
    const PackedScene packed = core ? packForCore(scene) : packPreset(scene);
    savePreset(packed.scene, output, OldKeys::Pruned);
    for (const std::filesystem::path& file : packed.taken) printMessage("packed", toText(file));
}

}  // namespace arclight::cli
