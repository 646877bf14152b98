#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "app/footage/sequence.hpp"
#include "effects/scene/scene.hpp"

namespace arclight {

/// The files that a scene is read from, which nothing made from it may replace. They are known by what they
/// are and not by their names, so a link or another spelling makes no difference.
class Sources {
public:
    /// `preset` is its own file, if it has one. This looks at the disk as it is now, so do not keep it.
    Sources(const Scene& scene, const std::filesystem::path& preset);

    /// Throws InputError if `output` is one of them, or would become a frame of a sequence among them.
    void protect(const std::filesystem::path& output) const;

private:
    void add(const std::filesystem::path& file);

    /// By when they were last written. All names of a file share that, so few need a closer look.
    std::multimap<std::int64_t, std::filesystem::path> files_;
    std::vector<std::pair<SequenceName, std::filesystem::path>> sequences_;
};

}  // namespace arclight
