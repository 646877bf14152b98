#pragma once

#include <filesystem>
#include <vector>

#include "app/footage/sequence.hpp"
#include "effects/scene/scene.hpp"

namespace arclight {

/// The files that a scene is read from, which no save or export of that scene may replace. Files are compared
/// by their identity on disk, so a link or another spelling of the name makes no difference.
class Sources {
public:
    /// `preset` is the scene's own file, or empty. A Sources is a snapshot of the disk, so do not keep it.
    Sources(const Scene& scene, const std::filesystem::path& preset);

    /// Adds the files that another scene reads.
    void add(const Scene& scene);

    /// Throws InputError if `output` is a source, or would become a new frame of a source image sequence.
    void protect(const std::filesystem::path& output) const;

private:
    void add(const std::filesystem::path& file);

    /// The sources, keyed by last write time. All names of one file share that time, so few files need
    /// comparing.
    std::multimap<std::int64_t, std::filesystem::path> files_;
    std::vector<std::pair<SequenceName, std::filesystem::path>> sequences_;
};

}  // namespace arclight
