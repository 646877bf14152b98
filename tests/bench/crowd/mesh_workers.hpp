#pragma once

#include <barrier>
#include <span>
#include <thread>
#include <vector>

#include <arclight.h>
#include <glm/vec2.hpp>

namespace arclight::bench {

/// Builds a crowd's meshes as a game's job system would: each thread takes one run of the instances.
class MeshWorkers {
public:
    MeshWorkers(std::size_t threads, float glare);
    MeshWorkers(const MeshWorkers&) = delete;
    MeshWorkers& operator=(const MeshWorkers&) = delete;
    ~MeshWorkers();

    void build(std::span<arclight_instance* const> instances, const arclight_transform& camera,
               glm::ivec2 view);

    double milliseconds = 0;  ///< Spent in `build`.

private:
    void buildPart(std::size_t part);

    std::vector<arclight_mesh*> meshes_;
    std::span<arclight_instance* const> instances_;
    arclight_transform camera_{};
    glm::ivec2 view_{0};
    bool ending_ = false;
    std::barrier<> turn_;
    std::vector<std::jthread> threads_;
};

}  // namespace arclight::bench
