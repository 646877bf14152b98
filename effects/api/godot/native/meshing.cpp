#include "effects/api/godot/native/meshing.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

#include <glm/gtc/type_ptr.hpp>

#include "effects/api/godot/native/playing.hpp"
#include "gfx/base/lanes.hpp"

namespace arclight::godot {
namespace {

/// Godot keeps positions in one buffer, and all else in another. There, UV, CUSTOM0 and CUSTOM1 take the rest
/// of our vertex as it is. UV starts with z, so that its second number is the kind.
constexpr std::size_t kAttributeStart = 2 * sizeof(float);
constexpr std::size_t kAttributeBytes = sizeof(arclight_vertex) - kAttributeStart;

/// A large mesh has left the processor's cache by now, so vertices are asked for this far ahead.
constexpr std::size_t kPrefetched = 64;

void store(glm::vec3 vector, float* numbers) {
    std::copy_n(glm::value_ptr(vector), 3, numbers);
}

class Mesh : public Object {
public:
    Mesh() {
        arclight_mesh* made = nullptr;
        arclight_mesh_create(&made);
        mesh_.reset(made);
    }

    Text prepare(const Preset& preset) {
        return failureOf(arclight_mesh_prepare(mesh_.get(), preset.loaded.get()));
    }

    /// For the next build. `layers` holds 32-bit indexes, and is null for all the layers.
    Text configure(double quality, double glare, const Variant& layers) {
        allLayers_ = layers.type() == GDEXTENSION_VARIANT_TYPE_NIL;
        const std::span bytes = allLayers_ ? std::span<const std::uint8_t>() : layers.bytes();
        const auto* indexes = reinterpret_cast<const int*>(bytes.data());
        layers_.assign(indexes, indexes + bytes.size() / sizeof(int));
        const arclight_status status = arclight_mesh_set_quality(mesh_.get(), static_cast<float>(quality));
        return failureOf(
            status != ARCLIGHT_OK ? status : arclight_mesh_set_glare(mesh_.get(), static_cast<float>(glare)));
    }

    /// `toLocal` takes the world to the coordinates that the vertices are wanted in.
    Text build2d(const Instance& instance, arclight_transform camera, glm::ivec2 viewport,
                 arclight_transform toLocal) {
        toLocal_ = toLocal;
        return build(arclight_mesh_begin(mesh_.get(), &camera, viewport.x, viewport.y),
                     [&](const int* layers) {
                         return arclight_mesh_add(mesh_.get(), instance.get(), layers, layers_.size());
                     });
    }

    /// For the 3D builds that follow.
    bool setEye(Transform3d camera, bool orthographic, double field, std::int64_t height) {
        eye_ = {.orthographic = orthographic ? 1 : 0,
                .field = static_cast<float>(field),
                .height = static_cast<int>(height)};
        store(camera.origin, eye_.position);
        store(camera.axis(0), eye_.right);
        store(camera.axis(1), eye_.up);
        store(-camera.axis(2), eye_.forward);
        return true;
    }

    /// The arguments are those of arclight_stance. `frame` has its position, its right and its up.
    Text build3d(const Instance& instance, std::int64_t kind, Transform3d frame, glm::vec2 scale,
                 glm::vec2 pivot, glm::vec2 tip, glm::vec3 end) {
        toLocal_.reset();
        arclight_stance stance{.kind = static_cast<int>(kind),
                               .pivot = {pivot.x, pivot.y},
                               .scale = {scale.x, scale.y},
                               .tip = {tip.x, tip.y}};
        store(frame.origin, stance.position);
        store(frame.axis(0), stance.right);
        store(frame.axis(1), stance.up);
        store(end, stance.end);
        return build(arclight_mesh_begin_3d(mesh_.get(), &eye_), [&](const int* layers) {
            return arclight_mesh_add_3d(mesh_.get(), instance.get(), layers, layers_.size(), &stance);
        });
    }

    [[nodiscard]] std::int64_t rangeCount() const { return static_cast<std::int64_t>(built_.range_count); }

    /// Picks one range for the methods below. Returns how many vertices and indices it has.
    glm::ivec2 select(std::int64_t index) {
        if (index < 0 || index >= rangeCount()) throw std::invalid_argument("there is no such range");
        const arclight_range& range = built_.ranges[index];
        texture_ = built_.textures[range.texture];
        indices_ = {built_.indices + range.first_index, range.index_count};
        waiting_ = {built_.vertices, built_.vertex_count};
        firstVertex_ = 0;
        if (built_.range_count > 1 && !indices_.empty()) {
            const auto [first, last] = std::ranges::minmax(indices_);
            waiting_ = waiting_.subspan(firstVertex_ = first, last - first + 1);
        }
        return {waiting_.size(), indices_.size()};
    }

    /// Lays out the range's next vertices as `positions` and `attributes`, and returns how many. It takes
    /// only as many as stay in the processor's cache until Godot has copied them.
    std::int64_t layOut() {
        constexpr std::size_t kMost = 8192;
        const std::span vertices = waiting_.first(std::min(waiting_.size(), kMost));
        waiting_ = waiting_.subspan(vertices.size());
        if (const std::optional<arclight_transform> t = toLocal_) {
            split(vertices, [t = *t](const float* p) {
                return glm::vec2(t.a * p[0] + t.c * p[1] + t.tx, t.b * p[0] + t.d * p[1] + t.ty);
            });
        } else {
            split(vertices, [](const float* p) { return glm::vec3(p[0], p[1], p[2]); });
        }
        return std::ssize(vertices);
    }

    [[nodiscard]] Bytes positions() const { return positions_; }
    [[nodiscard]] Bytes attributes() const { return attributes_; }
    /// Of all that has been laid out since the last build. It is in the world, also in 2D.
    [[nodiscard]] Aabb bounds() const {
        const Lanes size = max(high_ - low_, Lanes{});
        return {{low_[0], low_[1], low_[2]}, {size[0], size[1], size[2]}};
    }

    /// A surface always draws all its indices, so they are padded to `least` with triangles of no size.
    Bytes indices(std::int64_t least, bool wide) {
        const std::size_t count = std::max(indices_.size(), static_cast<std::size_t>(least));
        wide ? writeIndices<std::uint32_t>(count) : writeIndices<std::uint16_t>(count);
        return indexBytes_;
    }

    /// The texture's id and its version.
    [[nodiscard]] glm::ivec2 texture() const { return {texture_.id, texture_.version}; }
    [[nodiscard]] glm::ivec2 textureSize() const { return {texture_.width, texture_.height}; }
    [[nodiscard]] Bytes texturePixels() const {
        Bytes pixels;
        const std::span room =
            pixels.value.resizedBytes(4 * static_cast<std::size_t>(texture_.width * texture_.height));
        std::copy_n(texture_.pixels, room.size(), room.data());
        return pixels;
    }

private:
    template <class Add>
    Text build(arclight_status status, Add add) {
        built_ = {};
        texture_ = {};
        indices_ = {};
        waiting_ = {};
        constexpr float kFar = 1e30f;
        low_ = Lanes{kFar, kFar, kFar, kFar};
        high_ = -low_;
        if (status == ARCLIGHT_OK && (allLayers_ || !layers_.empty()))
            status = add(allLayers_ ? nullptr : layers_.data());
        return failureOf(status != ARCLIGHT_OK ? status : arclight_mesh_read(mesh_.get(), &built_));
    }

    template <class PositionOf>
    void split(std::span<const arclight_vertex> vertices, PositionOf positionOf) {
        using Position = decltype(positionOf(nullptr));
        auto* position = reinterpret_cast<Position*>(
            positions_.value.resizedBytes(vertices.size() * sizeof(Position)).data());
        std::uint8_t* attribute = attributes_.value.resizedBytes(vertices.size() * kAttributeBytes).data();
        Lanes low = low_;
        Lanes high = high_;
        for (const arclight_vertex& vertex : vertices) {
            __builtin_prefetch(&vertex + kPrefetched);
            *position++ = positionOf(vertex.position);
            std::memcpy(attribute, reinterpret_cast<const std::uint8_t*>(&vertex) + kAttributeStart,
                        kAttributeBytes);
            attribute += kAttributeBytes;
            const Lanes place{vertex.position[0], vertex.position[1], vertex.position[2], vertex.kind};
            low = min(place, low);
            high = max(place, high);
        }
        low_ = low;
        high_ = high;
    }

    template <class Index>
    void writeIndices(std::size_t count) {
        auto* const out =
            reinterpret_cast<Index*>(indexBytes_.value.resizedBytes(count * sizeof(Index)).data());
        const unsigned* const in = indices_.data();
        const unsigned first = firstVertex_;
        const std::size_t used = indices_.size();
#pragma omp simd
        for (std::size_t i = 0; i < used; ++i) out[i] = static_cast<Index>(in[i] - first);
        std::fill(out + used, out + count, 0);
    }

    Owned<arclight_mesh> mesh_{nullptr, arclight_mesh_destroy};
    bool allLayers_ = true;
    std::vector<int> layers_;
    arclight_eye eye_{};
    std::optional<arclight_transform> toLocal_;  ///< Nothing in 3D.
    arclight_triangles built_{};
    Lanes low_{};
    Lanes high_{};

    // These are for the selected range.
    arclight_texture texture_{};
    std::span<const unsigned> indices_;
    unsigned firstVertex_ = 0;
    std::span<const arclight_vertex> waiting_;
    Bytes positions_;
    Bytes attributes_;
    Bytes indexBytes_;
};

}  // namespace

Class meshClass() {
    return classOf<Mesh>("ArclightNativeMesh",
                         {method<&Mesh::prepare>("prepare"), method<&Mesh::configure>("configure"),
                          method<&Mesh::build2d>("build_2d"), method<&Mesh::setEye>("set_eye"),
                          method<&Mesh::build3d>("build_3d"), method<&Mesh::rangeCount>("range_count"),
                          method<&Mesh::select>("select"), method<&Mesh::layOut>("lay_out"),
                          method<&Mesh::positions>("positions"), method<&Mesh::attributes>("attributes"),
                          method<&Mesh::bounds>("bounds"), method<&Mesh::indices>("indices"),
                          method<&Mesh::texture>("texture"), method<&Mesh::textureSize>("texture_size"),
                          method<&Mesh::texturePixels>("texture_pixels")});
}

}  // namespace arclight::godot
