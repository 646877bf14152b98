// A game whose threads do all that arclight.h lets them do side by side, with instances of the same presets.

#include <array>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <thread>
#include <vector>

#include <arclight.h>

namespace {

void require(arclight_status status) {
    if (status == ARCLIGHT_OK) return;
    std::puts(arclight_error());
    std::exit(1);
}

/// Returns how many vertices it has built.
std::size_t play(std::span<arclight_instance* const> instances, arclight_mesh* mesh) {
    std::size_t vertices = 0;
    for (int frame = 0; frame < 8; ++frame) {
        require(arclight_mesh_begin(mesh, nullptr, 640, 360));
        for (arclight_instance* instance : instances) {
            // On every other frame it is out of view, which makes its preset find its reach.
            const arclight_transform placement{0.2f, 0, 0, 0.2f, frame % 2 == 0 ? 0.0f : 5000.0f, 0};
            const arclight_cue* cues = nullptr;
            std::size_t count = 0;
            require(arclight_place(instance, &placement));
            require(arclight_advance(instance, 0.06));
            require(arclight_cues(instance, &cues, &count));
            require(arclight_mesh_add(mesh, instance, nullptr, 0));
        }
        arclight_triangles triangles{};
        require(arclight_mesh_read(mesh, &triangles));
        vertices += triangles.vertex_count;
    }
    return vertices;
}

}  // namespace

int main(int argc, char** argv) {
    std::array<arclight_mesh*, 3> meshes{};
    for (arclight_mesh*& mesh : meshes) {
        require(arclight_mesh_create(&mesh));
        require(arclight_mesh_set_glare(mesh, 1));
    }
    std::array<std::size_t, meshes.size()> vertices{};
    for (const char* file : std::span(argv, static_cast<std::size_t>(argc)).subspan(1)) {
        arclight_preset* preset = nullptr;
        require(arclight_preset_open(file, nullptr, nullptr, &preset));
        std::array<std::array<arclight_instance*, 2>, meshes.size()> instances{};
        for (unsigned variant = 0; auto& own : instances) {
            require(arclight_instance_create(preset, ARCLIGHT_LOOP, variant++, &own[0]));
            require(arclight_instance_create(preset, ARCLIGHT_ONCE, variant++, &own[1]));
        }
        // After a reload, each instance moves to the new preset on its own thread.
        for (const bool reloads : {false, true}) {
            if (reloads) require(arclight_preset_reload(preset, nullptr, 0));
            std::vector<std::jthread> threads;
            threads.reserve(meshes.size());
            for (std::size_t i = 0; i < meshes.size(); ++i)
                threads.emplace_back([&, i] { vertices[i] += play(instances[i], meshes[i]); });
        }
        for (const auto& own : instances) {
            for (arclight_instance* instance : own) arclight_instance_destroy(instance);
        }
        arclight_preset_destroy(preset);
    }
    for (arclight_mesh* mesh : meshes) arclight_mesh_destroy(mesh);
    std::printf("%d presets, and %zu vertices on the first thread\n", argc - 1, vertices[0]);
    return vertices[0] > 0 ? 0 : 1;
}
