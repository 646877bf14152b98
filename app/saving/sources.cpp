#include "app/saving/sources.hpp"

#include <fmt/format.h>

#include "app/platform/system.hpp"
#include "gfx/base/files.hpp"

namespace arclight {

Sources::Sources(const Scene& scene, const std::filesystem::path& preset) {
    if (!preset.empty()) add(preset);
    add(scene);
}

void Sources::add(const Scene& scene) {
    for (const std::filesystem::path& file : filesOnDisk(scene)) {
        add(file);
        const std::optional<SequenceName> sequence = SequenceName::in(file);
        if (!sequence) continue;
        for (const auto& [number, frame] : sequence->frames()) add(frame);
        sequences_.emplace_back(*sequence, file);
    }
}

void Sources::add(const std::filesystem::path& file) {
    if (const std::optional<std::int64_t> stamp = writeStamp(file)) files_.emplace(*stamp, file);
}

void Sources::protect(const std::filesystem::path& output) const {
    const auto refuse = [](const char* verb, const std::filesystem::path& source) {
        throw InputError(
            fmt::format("it would {} its own source, \"{}\"; choose another name", verb, toText(source)));
    };
    std::error_code absent;
    if (const std::optional<std::int64_t> stamp = writeStamp(output)) {
        for (auto [file, end] = files_.equal_range(*stamp); file != end; ++file) {
            if (std::filesystem::equivalent(file->second, output, absent)) refuse("overwrite", file->second);
        }
    }
    for (const auto& [sequence, name] : sequences_) {
        if (sequence.numberIn(toText(output.filename())) &&
            std::filesystem::equivalent(sequence.folder(), absolutePath(output).parent_path(), absent))
            refuse("add a frame to", name);
    }
}

}  // namespace arclight
