// The C API's meshes.
#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include "effects/api/boundary.hpp"
#include "effects/player/game/mesh_builder.hpp"

using namespace arclight;
using namespace arclight::api;

// A game reads the mesh's own memory.
static_assert(sizeof(arclight_vertex) == sizeof(MeshVertex) &&
              offsetof(arclight_vertex, kind) == offsetof(MeshVertex, kind) &&
              offsetof(arclight_vertex, coords) == offsetof(MeshVertex, coords) &&
              offsetof(arclight_vertex, color) == offsetof(MeshVertex, color));
static_assert(sizeof(arclight_range) == sizeof(Mesh::Range) &&
              offsetof(arclight_range, texture) == offsetof(Mesh::Range, texture));

struct arclight_mesh {
    struct View2d {
        Transform camera;
        glm::vec2 viewport;
    };

    MeshBuilder builder;
    std::variant<std::monostate, View2d, Eye> view;
    std::vector<std::size_t> picks;
    std::vector<arclight_texture> textures;
};

namespace {

/// Every number must be finite, and so must its square.
template <class Vector>
Vector finiteVector(Vector vector, const char* name) {
    if (glm::length(vector) < 1e18f) return vector;
    throw BadCall(fmt::format("{} is not finite", name));
}

glm::vec3 directionFromC(const float* numbers, const char* name) {
    const glm::vec3 vector = finiteVector(glm::make_vec3(numbers), name);
    if (glm::length(vector) < 1e-9f) throw BadCall(fmt::format("{} has no direction", name));
    return glm::normalize(vector);
}

void requireViewport(int width, int height) {
    if (width < 1 || height < 1)
        throw BadCall(fmt::format("a viewport of {}x{} pixels is empty", width, height));
}

Eye checkedEye(const arclight_eye& eye) {
    requireViewport(1, eye.height);
    const bool orthographic = eye.orthographic != 0;
    const float span = orthographic ? eye.field : 2 * std::tan(eye.field / 2);
    if (std::isnan(eye.field) || eye.field < 1e-9f || eye.field >= (orthographic ? 1e18f : kPi))
        throw BadCall(orthographic ? "eye.field must be above 0"
                                   : "eye.field must be in radians, above 0 and under pi");
    return {finiteVector(glm::make_vec3(eye.position), "eye.position"),
            directionFromC(eye.right, "eye.right"),
            directionFromC(eye.up, "eye.up"),
            directionFromC(eye.forward, "eye.forward"),
            orthographic,
            span / static_cast<float>(eye.height)};
}

Stance checkedStance(const arclight_stance& given) {
    if (given.kind < ARCLIGHT_FACING || given.kind > ARCLIGHT_BEAM)
        throw BadCall(fmt::format("there is no stance {}", given.kind));
    Stance stance{.kind = static_cast<Stance::Kind>(given.kind),
                  .pivot = finiteVector(glm::make_vec2(given.pivot), "stance.pivot"),
                  .position = finiteVector(glm::make_vec3(given.position), "stance.position"),
                  .scale = finiteVector(glm::make_vec2(given.scale), "stance.scale")};
    if (given.kind == ARCLIGHT_UPRIGHT || given.kind == ARCLIGHT_FLAT)
        stance.up = directionFromC(given.up, "stance.up");
    if (given.kind == ARCLIGHT_FLAT) stance.right = directionFromC(given.right, "stance.right");
    if (given.kind != ARCLIGHT_BEAM) return stance;
    stance.tip = finiteVector(glm::make_vec2(given.tip), "stance.tip");
    stance.end = finiteVector(glm::make_vec3(given.end), "stance.end");
    if (glm::distance(stance.tip, stance.pivot) < 1e-6f)
        throw BadCall("a beam's tip must not lie on its pivot");
    return stance;
}

std::span<const std::size_t> checkedPicks(arclight_mesh& mesh, const Instance& instance, const int* layers,
                                          size_t count) {
    mesh.picks.clear();
    if (layers == nullptr && count > 0) throw BadCall("layers is NULL");
    for (const int layer : std::span(layers, count)) {
        if (layer < 0 || layer >= std::ssize(instance.scene().layers))
            throw InputError(fmt::format("there is no layer {}; the preset has {}", layer,
                                         instance.scene().layers.size()));
        mesh.picks.push_back(static_cast<std::size_t>(layer));
    }
    return mesh.picks;
}

template <class View>
const View& viewOf(const arclight_mesh* mesh, const char* beginning) {
    const View* view = std::get_if<View>(&required(mesh, "mesh")->view);
    if (view == nullptr) throw BadCall(fmt::format("the mesh has not been begun with {}", beginning));
    return *view;
}

}  // namespace

arclight_status arclight_mesh_create(arclight_mesh** mesh) {
    return guarded([&] {
        arclight_mesh*& made = cleared(mesh, "mesh");
        made = new arclight_mesh;
    });
}

void arclight_mesh_destroy(arclight_mesh* mesh) {
    delete mesh;
}

arclight_status arclight_mesh_set_quality(arclight_mesh* mesh, float quality) {
    return guarded([&] { required(mesh, "mesh")->builder.detail = detailAt(quality); });
}

arclight_status arclight_mesh_set_glare(arclight_mesh* mesh, float strength) {
    return guarded([&] { required(mesh, "mesh")->builder.mesher.glare = checkedGlare(strength); });
}

arclight_status arclight_mesh_prepare(arclight_mesh* mesh, const arclight_preset* preset) {
    return guarded([&] {
        required(mesh, "mesh")
            ->builder.prepare(required(preset, "preset")->prototype->playerFor(PlayMode::Endless));
    });
}

arclight_status arclight_mesh_begin(arclight_mesh* mesh, const arclight_transform* camera, int width,
                                    int height) {
    return guarded([&] {
        requireViewport(width, height);
        const arclight_mesh::View2d view{camera != nullptr ? checkedTransform(camera, "camera") : Transform{},
                                         glm::ivec2(width, height)};
        required(mesh, "mesh")->view = view;
        mesh->builder.clear();
    });
}

arclight_status arclight_mesh_add(arclight_mesh* mesh, arclight_instance* instance, const int* layers,
                                  size_t count) {
    return guarded([&] {
        const auto& [camera, viewport] = viewOf<arclight_mesh::View2d>(mesh, "arclight_mesh_begin");
        Instance& added = playing(instance);
        const std::span picks = checkedPicks(*mesh, added, layers, count);
        if (layers == nullptr || count > 0)
            mesh->builder.add(added, footingIn2d(added.placement(), camera, viewport), picks);
    });
}

arclight_status arclight_mesh_begin_3d(arclight_mesh* mesh, const arclight_eye* eye) {
    return guarded([&] {
        const Eye view = checkedEye(*required(eye, "eye"));
        required(mesh, "mesh")->view = view;
        mesh->builder.clear();
    });
}

arclight_status arclight_mesh_add_3d(arclight_mesh* mesh, arclight_instance* instance, const int* layers,
                                     size_t count, const arclight_stance* stance) {
    return guarded([&] {
        const Eye& eye = viewOf<Eye>(mesh, "arclight_mesh_begin_3d");
        Instance& added = playing(instance);
        const std::span picks = checkedPicks(*mesh, added, layers, count);
        const Stance standing = checkedStance(*required(stance, "stance"));
        // An effect that a game has shrunk to nothing is not an error.
        const bool shrunk = standing.kind != Stance::Kind::Beam && standing.scale.x * standing.scale.y == 0;
        if ((layers == nullptr || count > 0) && !shrunk)
            mesh->builder.add(added, footingIn3d(added.placement(), standing, eye), picks);
    });
}

arclight_status arclight_mesh_read(arclight_mesh* mesh, arclight_triangles* triangles) {
    return guarded([&] {
        cleared(triangles, "triangles");
        const Mesh& built = required(mesh, "mesh")->builder.mesher.finish();
        mesh->textures.clear();
        for (const MeshTexturePtr& texture : built.textures()) {
            const Image& image = texture->image;
            mesh->textures.push_back(
                {texture->id, texture->version, image.size.x, image.size.y, &image.pixels.front().r});
        }
        *triangles = {reinterpret_cast<const arclight_vertex*>(built.vertices().data()),
                      built.vertices().size(),
                      built.indices().data(),
                      built.indices().size(),
                      reinterpret_cast<const arclight_range*>(built.ranges().data()),
                      built.ranges().size(),
                      mesh->textures.data(),
                      mesh->textures.size()};
    });
}
