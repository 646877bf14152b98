#pragma once

#include "effects/player/player.hpp"

namespace arclight::test {

Scene sceneFrom(std::string_view json, const std::vector<Override>& changes = {});

/// One layer of `effect`. `params` and `layer` are the members of JSON objects, without the braces.
Scene oneLayer(std::string_view effect, std::string_view params = "", std::string_view layer = "",
               const std::vector<Override>& changes = {});

/// As a new file would have it, whatever text it was read from.
std::string freshText(Scene scene);

struct Polyline {
    StrokeLook look;
    std::vector<StrokePoint> points;

    [[nodiscard]] glm::vec2 start() const { return points.front().position; }
    [[nodiscard]] glm::vec2 end() const { return points.back().position; }
    [[nodiscard]] bool sameShapeAs(const Polyline& other) const;
};

/// By its index in the scene.
const LayerFrame& layerIn(const Frame& frame, std::size_t index);

std::vector<Polyline> polylinesAt(Player& player, Tick tick, std::size_t layer = 0);
std::vector<Polyline> polylinesAt(const Scene& scene, Tick tick, std::size_t layer = 0);

/// Whether every number in the frame is finite.
bool isFinite(const Frame& frame);

}  // namespace arclight::test
