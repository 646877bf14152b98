#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/export/plan.hpp"
#include "effects/scene/preset/write_value.hpp"

namespace arclight::cli {
namespace {

OrderedJson pairToJson(glm::vec2 pair) {
    const auto rounded = [](double pixels) { return numberToJson(std::round(pixels * 1000) / 1000); };
    return {rounded(pair.x), rounded(pair.y)};
}

OrderedJson polylineToJson(const LayerFrame& layer, const Stroke& stroke) {
    OrderedJson points = OrderedJson::array();
    float width = 0;
    float brightness = 0;
    for (const StrokePoint& point : layer.list.points(stroke)) {
        points.push_back(pairToJson(point.position));
        width = std::max(width, point.width);
        brightness = std::max(brightness, point.brightness);
    }
    return {{"points", std::move(points)},
            {"width", width},
            {"opacity", stroke.look.brightness * brightness * layer.opacity},
            {"strike", stroke.strike}};
}

}  // namespace

std::string describeGeometry(const Scene& scene) {
    const FrameClock clock(scene, scene.exporting.fps, false);
    Player player(withoutGuides(scene), clock.playback());
    requireDrawable(player);
    for (const Note& note : player.warnings()) printMessage("warning", note.text());
    player.seek(clock.tickOf(0));
    const Frame& frame = player.geometry();

    OrderedJson layers = OrderedJson::array();
    for (std::size_t i = 0; i < frame.layers.size(); ++i) {
        const LayerFrame& layer = frame.layers[i];
        OrderedJson polylines = OrderedJson::array();
        for (const Stroke& stroke : layer.list.strokes()) polylines.push_back(polylineToJson(layer, stroke));
        OrderedJson sprites = OrderedJson::array();
        for (const Sprite& sprite : layer.list.sprites()) {
            sprites.push_back({{"position", pairToJson(sprite.position)}, {"size", pairToJson(sprite.size)}});
        }
        layers.push_back({{"id", scene.layers[i].id},
                          {"effect", scene.layers[i].effect->info.name},
                          {"polylines", std::move(polylines)},
                          {"sprites", std::move(sprites)}});
    }
    return OrderedJson{{"layers", std::move(layers)}}.dump() + '\n';
}

}  // namespace arclight::cli
