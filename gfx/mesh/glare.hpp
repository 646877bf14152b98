#pragma once

#include "gfx/base/bounds.hpp"
#include "gfx/frame/frame.hpp"
#include "gfx/mesh/mesh.hpp"

namespace arclight {

/// A stand-in for bloom and glows that needs no pass. An effect's light is gathered in a coarse grid and
/// blurred there, and the grid is then drawn as plain light. So it costs one more cover of the effect's area.
class Glare {
public:
    /// `strength` multiplies the bloom and glows of `post`. `pixel` is the size of a screen's pixel, and
    /// `canvas` that of the effect, in the units of the points that will be added.
    void begin(const Post& post, float strength, float pixel, glm::vec2 canvas);
    /// `light` is a brightness times an area, which is about `size` across.
    void add(glm::vec2 point, glm::vec3 light, float size = 0) {
        samples_.push({point, light * shareOf(size)});
    }
    [[nodiscard]] std::size_t sampleCount() const { return samples_.size(); }
    /// Multiplies the light that has been added since there were `first` samples by `weightAt(point)`.
    template <class WeightAt>
    void weighFrom(std::size_t first, WeightAt weightAt) {
        for (Sample& sample : samples_.items().subspan(first)) sample.light *= weightAt(sample.point);
    }
    /// `alpha` marks the light, as in MeshSetting::lightColor.
    void finish(const Plane& plane, const Bounds& view, float alpha, Mesh& mesh);

private:
    struct Sample {
        glm::vec2 point;
        glm::vec3 light;
    };
    /// The spread of each of the two blurs, in cells.
    static constexpr std::array kSpreads{1.25f, 2.6f};

    /// Light that is spread over many cells already would show as a false spot.
    [[nodiscard]] float shareOf(float size) const { return 1 / (1 + size * size / (64 * cell_ * cell_)); }
    void addScale(float spread, glm::vec3 weight);
    void gather(glm::vec2 corner);
    void addBlurred(float spread, glm::vec3 weight, std::span<MeshVertex> vertices);

    float cell_ = 1;
    std::array<glm::vec3, 2> weights_{};
    Pool<Sample> samples_;
    glm::ivec2 size_{0};
    std::vector<glm::vec3> cells_;
    std::vector<glm::vec3> blurredRows_;
    std::vector<glm::vec3> blurred_;
};

}  // namespace arclight
