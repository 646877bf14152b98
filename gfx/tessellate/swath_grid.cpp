#include "gfx/tessellate/swath_grid.hpp"

#include <algorithm>

#include "gfx/frame/texture_data.hpp"

namespace arclight {
namespace {

/// How far along a row, as a part of it, a point must go to get one unit further from the side that runs
/// that `way`.
float partPerUnit(glm::vec2 across, float width, glm::vec2 way) {
    // A blade that slides along itself has sides that are almost parallel to it.
    constexpr float kLeastSine = 0.2f;
    const float length = glm::length(way);
    const float sine = length > 1e-3f ? std::abs(glm::dot(perpendicular(across), way)) / (width * length) : 1;
    return 1 / (width * std::max(sine, kLeastSine));
}

/// Fills in a clear row that lies just outside `end`, on the side away from `inner`.
void layRim(std::span<const SwathVertex> end, std::span<const SwathVertex> inner, float pixel, bool last,
            std::span<SwathVertex> rim) {
    const glm::vec2 normal = perpendicular(directionOf(end.back().position - end.front().position));
    for (std::size_t i = 0; i < rim.size(); ++i) {
        const float side = glm::dot(end[i].position - inner[i].position, normal) < 0 ? -1 : 1;
        rim[i] = end[i];
        rim[i].position += normal * (0.7f * pixel * side);
        rim[i].color = glm::vec4(0);
        rim[i].last = last ? 1 : 0;
    }
}

}  // namespace

std::span<const SwathVertex> SwathGrid::lay(const Swath& swath, std::span<const SwathRow> rows, float pixel,
                                            const Tinting& tinting) {
    const std::size_t columns = columnsOf(swath);
    const std::size_t sideColumns = sideColumnsOf(swath);
    const ColorMode mode = swath.light ? tinting.mode : ColorMode::Classic;
    const auto& ramp = std::get<Image>(swath.ramp->texels());
    const auto rampAt = [&](float across) {
        const auto texel = static_cast<int>(std::lrint(std::clamp(across, 0.0f, 1.0f) * 255));
        const float opacity = static_cast<float>(ramp.at(texel, 1).r) / 255;
        return glm::vec4(asLight(Color(ramp.at(texel, 0)) / 255.0f, mode), 1) * opacity;
    };
    std::array<glm::vec4, std::tuple_size_v<decltype(swath.stops)>> stopColors{};
    std::transform(swath.stops.begin(), swath.stops.begin() + swath.stopCount, stopColors.begin(), rampAt);

    vertices_.clear();
    const std::span vertices = vertices_.extend(verticesOf(swath));
    const auto rowAt = [&](std::size_t index) { return vertices.subspan(index * columns, columns); };
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const SwathRow& row = rows[i];
        const SwathRow& before = rows[i > 0 ? i - 1 : i];
        const SwathRow& after = rows[std::min(i + 1, rows.size() - 1)];
        const glm::vec2 across = row.to - row.from;
        const float width = std::max(glm::length(across), 1e-3f * pixel);
        const glm::vec2 way = directionOf(across) * width;
        const glm::vec2 perUnit(partPerUnit(way, width, after.from - before.from),
                                partPerUnit(way, width, after.to - before.to));
        // Each side fades in from half a pixel outside it. Where the two fades meet, the row gets dimmer.
        const glm::vec2 outside = perUnit * (pixel / 2);
        const glm::vec2 fade = perUnit * pixel + swath.softness / width;
        const float span = 1 + outside.x + outside.y;
        const glm::vec2 reach = fade * std::min(span / (fade.x + fade.y), 1.0f);
        const glm::vec4 color = glm::vec4(asLight(row.color, mode) * swath.brightness, 1) *
                                (row.opacity * swath.opacity * tinting.opacity);

        SwathVertex* out = rowAt(i + 1).data();
        const auto add = [&](float place, const glm::vec4& tint) {
            const glm::vec2 inside =
                glm::min(glm::vec2(place + outside.x, 1 + outside.y - place) / fade, 1.0f);
            const float cover = std::min(inside.x, inside.y);
            *out++ = {row.from + way * place,
                      {row.along, std::clamp(1 - place, 0.0f, 1.0f)},
                      color * tint * (cover * cover * (3 - 2 * cover)),
                      {row.grain, glm::mix(swath.grain.x, swath.grain.y, place)},
                      row.wear,
                      0};
        };
        // The stops and the sides' own columns are merged, as a soft side may reach past some stops.
        std::size_t stop = 0;
        for (std::size_t side = 0; side < 2 * sideColumns; ++side) {
            const float part = static_cast<float>(side % sideColumns) / static_cast<float>(sideColumns - 1);
            const float place =
                side < sideColumns ? part * reach.x - outside.x : 1 + outside.y - (1 - part) * reach.y;
            for (; stop < swath.stopCount && swath.stops[stop] <= place; ++stop)
                add(swath.stops[stop], stopColors[stop]);
            add(place, rampAt(place));
        }
    }
    layRim(rowAt(1), rowAt(2), pixel, false, rowAt(0));
    layRim(rowAt(rows.size()), rowAt(rows.size() - 1), pixel, true, rowAt(rows.size() + 1));
    return vertices;
}

}  // namespace arclight
