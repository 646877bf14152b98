#include <algorithm>
#include <array>
#include <cmath>
#include <list>
#include <mutex>

#include "effects/kit/random.hpp"
#include "effects/modules/lens/iris.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

constexpr int kSide = 1024;
constexpr int kRadii = kSide / 2;
/// Over half a turn, since the other half is the same.
constexpr int kAngles = 1536;
constexpr float kIrisRadius = 230;

/// Complex numbers.
using Field = Grid<glm::vec2>;

void dim(Field& field, glm::vec2 centre, float radius, float opacity) {
    for (int y = static_cast<int>(centre.y - radius) - 1; y <= static_cast<int>(centre.y + radius) + 1; ++y) {
        for (int x = static_cast<int>(centre.x - radius) - 1; x <= static_cast<int>(centre.x + radius) + 1;
             ++x)
            field.at(x, y) *=
                1 - opacity * glm::clamp(radius + 0.5f - glm::distance(glm::vec2(x, y), centre), 0.0f, 1.0f);
    }
}

Field apertureOf(const Iris& iris) {
    Field field({kSide, kSide});
    const glm::vec2 middle(kRadii);
    for (int y = kRadii / 2; y < kSide - kRadii / 2; ++y) {
        for (int x = kRadii / 2; x < kSide - kRadii / 2; ++x)
            field.at(x, y).x = glm::smoothstep(
                -0.9f, 0.9f, (1 - iris.extentAt((glm::vec2(x, y) - middle) / kIrisRadius)) * kIrisRadius);
    }

    Random random = Random().fork("dust");
    const auto anywhere = [&] {
        return middle + kIrisRadius * glm::vec2{random.signedUnit(), random.signedUnit()};
    };
    for (int i = 0; i < static_cast<int>(iris.dust * 3000); ++i) {
        const glm::vec2 centre = anywhere();
        dim(field, centre, 0.6f + 3.2f * std::pow(random.unit(), 4.0f), 1);
    }
    random = Random().fork("scratches");
    for (int i = 0; i < static_cast<int>(iris.scratches * 90); ++i) {
        const glm::vec2 centre = anywhere();
        const glm::vec2 way = heading(kPi * random.unit());
        const auto reach = static_cast<int>(30 + 150 * random.unit());
        const float depth = 0.1f + 0.3f * random.unit();
        for (int step = -reach; step <= reach; ++step)
            dim(field, centre + way * static_cast<float>(step), 0.6f, depth);
    }
    return field;
}

/// Of each column. Working on whole rows at once keeps memory in order.
void transformColumns(Field& field) {
    for (int row = 1, mirrored = 0; row < kSide; ++row) {
        for (int bit = kSide / 2; ((mirrored ^= bit) & bit) == 0;) bit /= 2;
        if (row < mirrored)
            std::swap_ranges(&field.at(0, row), &field.at(0, row) + kSide, &field.at(0, mirrored));
    }
    for (int half = 1; half < kSide; half *= 2) {
        for (int row = 0; row < kSide; ++row) {
            if ((row & half) != 0) continue;
            const glm::vec2 turn = heading(-kPi * static_cast<float>(row % half) / static_cast<float>(half));
            glm::vec2* const even = &field.at(0, row);
            glm::vec2* const odd = &field.at(0, row + half);
            for (int x = 0; x < kSide; ++x) {
                const glm::vec2 turned = turn * odd[x].x + perpendicular(turn) * odd[x].y;
                odd[x] = even[x] - turned;
                even[x] += turned;
            }
        }
    }
}

/// With the axis at (0, 0), and transposed.
Grid<float> powerSpectrum(Field field) {
    transformColumns(field);
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < y; ++x) std::swap(field.at(x, y), field.at(y, x));
    }
    transformColumns(field);
    Grid<float> power(field.size);
    std::ranges::transform(field.pixels, power.pixels.begin(),
                           [](glm::vec2 wave) { return glm::dot(wave, wave); });
    return power;
}

/// It wraps round.
template <class Value>
Value bilinear(const Grid<Value>& grid, glm::vec2 place) {
    const glm::ivec2 low = (glm::ivec2(glm::floor(place)) + grid.size) % grid.size;
    const glm::ivec2 high = (low + 1) % grid.size;
    const glm::vec2 part = glm::fract(place);
    return glm::mix(glm::mix(grid.at(low.x, low.y), grid.at(high.x, low.y), part.x),
                    glm::mix(grid.at(low.x, high.y), grid.at(high.x, high.y), part.x), part.y);
}

/// Colours by radius and angle. A longer wave gives the same pattern, larger, so each band of wavelengths
/// averages a stretch of one line through it.
Grid<glm::vec3> overWavelengths(const Grid<float>& power) {
    constexpr std::array<float, 7> kBandEdges{420, 460, 500, 540, 580, 620, 660};
    // Broad, as a sensor's filters are. Each column sums to 1.
    constexpr std::array<glm::vec3, 6> kBandColors{{{0.07f, 0.06f, 0.38f},
                                                    {0.06f, 0.15f, 0.35f},
                                                    {0.08f, 0.29f, 0.17f},
                                                    {0.17f, 0.28f, 0.07f},
                                                    {0.33f, 0.15f, 0.03f},
                                                    {0.29f, 0.07f, 0}}};
    Grid<glm::vec3> polar({kRadii + 1, kAngles});
    std::array<double, kRadii + 2> outside{};  // The sum of the line from each radius on.
    const auto sumFrom = [&](float radius) {
        const auto whole = static_cast<std::size_t>(radius = std::min(radius, float{kRadii}));
        return std::lerp(outside[whole], outside[whole + 1], double{glm::fract(radius)});
    };
    for (int angle = 0; angle < kAngles; ++angle) {
        const glm::vec2 way = heading(kPi * static_cast<float>(angle) / kAngles);
        for (std::size_t r = kRadii; r-- > 0;) {
            const float radius = static_cast<float>(r) + 0.5f;
            outside[r] = outside[r + 1] + bilinear(power, glm::vec2(way.y, way.x) * radius) *
                                              (1 - glm::smoothstep(0.3f * kRadii, float{kRadii}, radius));
        }
        for (int r = 0; r < kRadii; ++r) {
            for (std::size_t band = 0; band < kBandColors.size(); ++band) {
                const float inner =
                    std::max(static_cast<float>(r), 0.5f) * kBandEdges.back() / kBandEdges[band + 1];
                const float outer = inner * kBandEdges[band + 1] / kBandEdges[band];
                const float shrink = kBandEdges.back() / kBandEdges[band];
                polar.at(r, angle) +=
                    kBandColors[band] *
                    (static_cast<float>(sumFrom(inner) - sumFrom(outer)) / (outer - inner) * shrink * shrink);
            }
        }
    }
    return polar;
}

TextureDataPtr diffracted(const Iris& iris) {
    // Brings a ray to full brightness a few texels from the centre, which is clipped.
    constexpr float kExposure = 1.2e-8f;
    const Grid<glm::vec3> polar = overWavelengths(powerSpectrum(apertureOf(iris)));
    DeepImage image({kSide, kSide}, Rgba16(0, 0, 0, 65535));
    for (int y = kRadii; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            const glm::vec2 point = glm::vec2(x, y) + 0.5f - float{kRadii};
            if (glm::length(point) >= kRadii) continue;
            const glm::vec3 light =
                kExposure *
                bilinear(polar, {glm::length(point), std::atan2(point.y, point.x) / kPi * kAngles});
            image.at(kSide - 1 - x, kSide - 1 - y) = image.at(x, y) = Rgba16(
                glm::vec4(storedLight(light.r), storedLight(light.g), storedLight(light.b), 1) * 65535.0f +
                0.5f);
        }
    }
    return TextureData::fromGenerated(std::move(image));
}

}  // namespace

TextureDataPtr starburstArt(const Iris& iris) {
    constexpr std::size_t kKept = 3;
    static std::mutex mutex;
    static std::list<std::pair<Iris, TextureDataPtr>> kept;
    const std::scoped_lock lock(mutex);
    for (const auto& [known, art] : kept) {
        if (known == iris) return art;
    }
    if (kept.size() == kKept) kept.pop_back();
    return kept.emplace_front(iris, diffracted(iris)).second;
}

}  // namespace arclight
