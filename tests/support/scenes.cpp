#include "tests/support/scenes.hpp"

#include <fmt/format.h>

#include "app/host/desktop_host.hpp"

namespace arclight::test {

Scene sceneFrom(std::string_view json, const std::vector<Override>& changes) {
    LoadedPreset preset = readPreset(json, desktopHost(), changes);
    // A misspelt key would leave a test checking the default.
    if (!preset.warnings.empty()) throw std::logic_error(preset.warnings.front().text());
    return std::move(preset.scene);
}

std::string freshText(Scene scene) {
    scene.source = {};
    return writePreset(scene);
}

Scene oneLayer(std::string_view effect, std::string_view params, std::string_view layer,
               const std::vector<Override>& changes) {
    return sceneFrom(fmt::format(R"({{"layers": [{{"effect": "{}", "params": {{{}}}{}{}}}]}})", effect,
                                 params, layer.empty() ? "" : ", ", layer),
                     changes);
}

bool Polyline::sameShapeAs(const Polyline& other) const {
    return std::ranges::equal(points, other.points, {}, &StrokePoint::position, &StrokePoint::position);
}

const LayerFrame& layerIn(const Frame& frame, std::size_t index) {
    return frame.layers.at(static_cast<std::size_t>(
        std::ranges::find(frame.layers, index, &LayerFrame::index) - frame.layers.begin()));
}

std::vector<Polyline> polylinesAt(Player& player, Tick tick, std::size_t layer) {
    player.seek(tick);
    const DrawList& list = layerIn(player.geometry(), layer).list;
    std::vector<Polyline> lines;
    for (const Stroke& stroke : list.strokes()) {
        lines.push_back({stroke.look, {list.points(stroke).begin(), list.points(stroke).end()}});
    }
    return lines;
}

std::vector<Polyline> polylinesAt(const Scene& scene, Tick tick, std::size_t layer) {
    Player player(scene);
    return polylinesAt(player, tick, layer);
}

bool isFinite(const Frame& frame) {
    double sum = 0;
    for (const LayerFrame& layer : frame.layers) {
        for (const Stroke& stroke : layer.list.strokes()) {
            sum +=
                stroke.look.brightness + stroke.look.thickness + stroke.look.color.r + stroke.look.glowSize;
            for (const StrokePoint& p : layer.list.points(stroke))
                sum += p.position.x + p.position.y + p.width + p.brightness;
        }
        for (const Sprite& s : layer.list.sprites()) {
            sum += s.position.x + s.position.y + s.size.x + s.size.y + s.axis.x + s.color.r + s.brightness +
                   s.opacity;
        }
        for (const Swath& swath : layer.list.swaths()) {
            for (const SwathRow& row : layer.list.rows(swath))
                sum += row.from.x + row.from.y + row.to.x + row.to.y + row.color.r + row.opacity + row.along +
                       row.wear;
        }
    }
    return std::isfinite(sum);
}

}  // namespace arclight::test
