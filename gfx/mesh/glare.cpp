#include "gfx/mesh/glare.hpp"

#include "gfx/frame/octaves.hpp"

namespace arclight {
namespace {

/// How many cells the blurs reach.
constexpr int kGlareReach = 6;
/// Light that has strayed far from the rest makes the cells larger, and not more.
constexpr float kMostGlareCells = 64;

}  // namespace

void Glare::begin(const Post& post, float strength, float pixel, glm::vec2 canvas) {
    samples_.clear();
    // A small effect gets few cells, as its glare is only a few pixels wide.
    cell_ = std::max({kBloomReach * post.bloomSize / 4, std::max(canvas.x, canvas.y) / 48, 5 * pixel});
    weights_ = {};
    const auto addOctave = [&](float level, glm::vec3 weight) {
        addScale(std::exp2(level + 1), weight * strength);
    };
    forEachBloomOctave(kBloomReach * post.bloomSize, post.bloom, addOctave);
    for (const Glow& glow : {post.inner, post.middle, post.outer}) {
        if (glow.strength > 0)
            forEachGlowOctave(glow.reach, asLight(glow.color, post.color) * glow.strength, addOctave);
    }
}

void Glare::addScale(float spread, glm::vec3 weight) {
    // A blur that is finer than a cell would only have brightened the light's own halo, so most is left out.
    const float cells = spread / cell_;
    const float wide = std::clamp((cells - kSpreads[0]) / (kSpreads[1] - kSpreads[0]), 0.0f, 1.0f);
    weights_[0] += weight * (1 - wide) * std::min(cells / kSpreads[0], 1.0f);
    weights_[1] += weight * wide * std::min(kSpreads[1] / cells, 1.0f);
}

void Glare::gather(glm::vec2 corner) {
    const auto width = static_cast<std::size_t>(size_.x);
    cells_.assign(width * static_cast<std::size_t>(size_.y), glm::vec3(0));
    const Bounds inner = Bounds{{0, 0}, size_ - 1}.grown(1 - kGlareReach);
    for (const Sample& sample : samples_.items()) {
        const glm::vec2 place = (sample.point - corner) / cell_;
        if (!(glm::all(glm::greaterThanEqual(place, inner.low)) &&
              glm::all(glm::lessThan(place, inner.high))))
            continue;
        // It is shared between four cells, so that moving light does not flicker.
        const glm::uvec2 low(place);
        const glm::vec2 share = place - glm::vec2(low);
        glm::vec3* const cell = &cells_[low.y * width + low.x];
        cell[0] += sample.light * ((1 - share.x) * (1 - share.y));
        cell[1] += sample.light * (share.x * (1 - share.y));
        cell[width] += sample.light * ((1 - share.x) * share.y);
        cell[width + 1] += sample.light * (share.x * share.y);
    }
}

void Glare::addBlurred(float spread, glm::vec3 weight, std::span<MeshVertex> vertices) {
    // A Gaussian that has been lowered to reach 0, so that the grid's edge does not show.
    std::array<float, kGlareReach + 1> kernel{};
    const auto gaussian = [&](float x) { return std::exp(-x * x / (2 * spread * spread)); };
    const int reach = std::min(static_cast<int>(4 * spread), kGlareReach);
    float sum = 0;
    for (int i = -reach; i <= reach; ++i)
        sum += kernel[static_cast<std::size_t>(std::abs(i))] =
            gaussian(static_cast<float>(i)) - gaussian(static_cast<float>(reach));
    weight /= sum * sum * cell_ * cell_;

    // Most cells are dark, so each lit one is spread outwards. None is near enough to the grid's edge to pass
    // it.
    const auto spreadOut = [&](const std::vector<glm::vec3>& from, std::size_t stride,
                               std::vector<glm::vec3>& to) {
        to.assign(from.size(), glm::vec3(0));
        for (std::size_t index = 0; index < from.size(); ++index) {
            const glm::vec3 light = from[index];
            if (light.r + light.g + light.b == 0) continue;
            to[index] += light * kernel[0];
            for (std::size_t i = 1; i < static_cast<std::size_t>(reach); ++i) {
                to[index - i * stride] += light * kernel[i];
                to[index + i * stride] += light * kernel[i];
            }
        }
    };
    spreadOut(cells_, 1, blurredRows_);
    spreadOut(blurredRows_, static_cast<std::size_t>(size_.x), blurred_);
    for (std::size_t i = 0; i < vertices.size(); ++i) vertices[i].color += glm::vec4(blurred_[i] * weight, 0);
}

void Glare::finish(const Plane& plane, const Bounds& view, float alpha, Mesh& mesh) {
    Bounds lit;
    for (const Sample& sample : samples_.items()) lit.add(sample.point);
    const Bounds nearby = view.grown(kGlareReach * cell_);
    lit = {glm::max(lit.low, nearby.low), glm::min(lit.high, nearby.high)};
    if (lit.empty() || lit.low.y > lit.high.y || weights_[0] + weights_[1] == glm::vec3(0)) return;

    const glm::vec2 extent = lit.high - lit.low;
    while (std::max(extent.x, extent.y) > kMostGlareCells * cell_) cell_ *= 2;
    // The cells stay where they are as the light moves.
    const glm::vec2 corner = (glm::floor(lit.low / cell_) - float{kGlareReach}) * cell_;
    size_ = glm::ivec2((lit.high - corner) / cell_) + kGlareReach + 1;
    gather(corner);

    const std::span vertices =
        mesh.addGrid(static_cast<std::size_t>(size_.y), static_cast<std::size_t>(size_.x));
    for (int i = 0; MeshVertex & vertex : vertices) {
        vertex = {plane.of(corner + glm::vec2(glm::ivec2(i % size_.x, i / size_.x)) * cell_),
                  MeshVertex::kPlain,
                  glm::vec4(0),
                  {0, 0, 0, alpha}};
        ++i;
    }
    for (std::size_t i = 0; i < kSpreads.size(); ++i) {
        if (weights_[i] != glm::vec3(0)) addBlurred(kSpreads[i], weights_[i], vertices);
    }
}

}  // namespace arclight
