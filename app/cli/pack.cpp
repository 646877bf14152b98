#include "app/export/pack.hpp"

#include "app/cli/commands.hpp"
#include "app/export/sources.hpp"
#include "app/platform/staging.hpp"

namespace arclight::cli {

void pack(const Scene& scene, const std::filesystem::path& output, const std::filesystem::path& source,
          bool core) {
    Sources(scene, source).protect(output);
    saveFile(output, core ? packForCore(scene) : packPreset(scene));
}

}  // namespace arclight::cli
