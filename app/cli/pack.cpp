#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/export/packed_file.hpp"
#include "app/platform/staging.hpp"
#include "app/saving/sources.hpp"
#include "gfx/base/files.hpp"

namespace arclight::cli {

void pack(const Scene& scene, const std::filesystem::path& output, const std::filesystem::path& source,
          bool core) {
    Sources(scene, source).protect(output);
    const PackedText packed = packedTextFor(scene, output, core);
    saveFile(output, packed.text);
    for (const std::filesystem::path& file : packed.taken) printMessage("packed", toText(file));
    for (const Notice& notice : packed.notices) printMessage("warning", notice.text);
}

}  // namespace arclight::cli
