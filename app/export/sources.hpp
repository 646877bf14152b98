#pragma once

#include <filesystem>
#include <vector>

#include "effects/scene/scene.hpp"

namespace arclight {

/// The files that a scene is read from, which nothing made from it may replace.
class Sources {
public:
    /// `preset` is its own file, if it has one.
    Sources(const Scene& scene, const std::filesystem::path& preset);

    /// Throws InputError if it is one of them.
    void protect(const std::filesystem::path& output) const;

private:
    std::vector<std::filesystem::path> files_;
};

}  // namespace arclight
