#include "tests/bench/crowd/mesh_workers.hpp"

#include <chrono>
#include <stdexcept>

namespace arclight::bench {

MeshWorkers::MeshWorkers(std::size_t threads, float glare)
    : meshes_(threads), turn_(static_cast<std::ptrdiff_t>(threads)) {
    for (arclight_mesh*& mesh : meshes_) {
        if (arclight_mesh_create(&mesh) != ARCLIGHT_OK || arclight_mesh_set_glare(mesh, glare) != ARCLIGHT_OK)
            throw std::runtime_error(arclight_error());
    }
    for (std::size_t part = 1; part < threads; ++part) {
        threads_.emplace_back([this, part] {
            for (turn_.arrive_and_wait(); !ending_; turn_.arrive_and_wait()) {
                buildPart(part);
                turn_.arrive_and_wait();
            }
        });
    }
}

MeshWorkers::~MeshWorkers() {
    ending_ = true;
    turn_.arrive_and_wait();
    for (arclight_mesh* mesh : meshes_) arclight_mesh_destroy(mesh);
}

void MeshWorkers::build(std::span<arclight_instance* const> instances, const arclight_transform& camera,
                        glm::ivec2 view) {
    const auto start = std::chrono::steady_clock::now();
    instances_ = instances;
    camera_ = camera;
    view_ = view;
    turn_.arrive_and_wait();
    buildPart(0);
    turn_.arrive_and_wait();
    milliseconds +=
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void MeshWorkers::buildPart(std::size_t part) {
    arclight_mesh* mesh = meshes_[part];
    bool built = arclight_mesh_begin(mesh, &camera_, view_.x, view_.y) == ARCLIGHT_OK;
    const auto startOf = [&](std::size_t which) { return which * instances_.size() / meshes_.size(); };
    for (std::size_t i = startOf(part); i < startOf(part + 1); ++i)
        built = built && arclight_mesh_add(mesh, instances_[i], nullptr, 0) == ARCLIGHT_OK;
    arclight_triangles triangles{};
    if (!built || arclight_mesh_read(mesh, &triangles) != ARCLIGHT_OK)
        throw std::runtime_error(arclight_error());
}

}  // namespace arclight::bench
