#include "app/export/sources.hpp"

#include <fmt/format.h>

#include "app/platform/system.hpp"
#include "effects/kit/files.hpp"

namespace arclight {

Sources::Sources(const Scene& scene, const std::filesystem::path& preset) : files_(filesOnDisk(scene)) {
    files_.push_back(preset);
}

void Sources::protect(const std::filesystem::path& output) const {
    const auto folderOf = [](const std::filesystem::path& file) { return absolutePath(file).parent_path(); };
    for (const std::filesystem::path& file : files_) {
        std::error_code absent;
        const bool sequence = toText(file.filename()).find('%') != std::string::npos &&
                              file.filename() == output.filename() &&
                              std::filesystem::equivalent(folderOf(file), folderOf(output), absent);
        if (!sequence && !std::filesystem::equivalent(file, output, absent)) continue;
        throw InputError(fmt::format("the export would overwrite its own source, \"{}\"; choose another name",
                                     toText(file)));
    }
}

}  // namespace arclight
