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
            {"strike", stroke.id}};
}

}  // namespace

std::string describeGeometry(Scene scene) {
    scene.settings.poster = 0;
    const FrameClock clock(scene, scene.exporting.fps, false);
    Player player(withoutGuides(scene), clock.playback());
    requireDrawable(player);
    for (const Note& note : player.warnings()) printMessage("warning", note.text());
    clock.seek(player, 0);
    const Frame& frame = player.geometry();

    const DrawList nothing;
    OrderedJson layers = OrderedJson::array();
    for (const LayerFrame& layer : frame.layers) {
        const DrawList& list = layer.seen ? layer.list : nothing;
        OrderedJson polylines = OrderedJson::array();
        for (const Stroke& stroke : list.strokes()) polylines.push_back(polylineToJson(layer, stroke));
        OrderedJson sprites = OrderedJson::array();
        for (const Sprite& sprite : list.sprites()) {
            sprites.push_back({{"position", pairToJson(sprite.position)}, {"size", pairToJson(sprite.size)}});
        }
        layers[layer.index] = {{"id", scene.layers[layer.index].id},
                               {"effect", scene.layers[layer.index].effect->info.name},
                               {"polylines", std::move(polylines)},
                               {"sprites", std::move(sprites)}};
        for (const Swath& swath : list.swaths()) {
            OrderedJson& ribbon = layers[layer.index]["ribbons"].emplace_back();
            for (const SwathRow& row : list.rows(swath)) {
                ribbon["from"].push_back(pairToJson(row.from));
                ribbon["to"].push_back(pairToJson(row.to));
            }
        }
    }
    return OrderedJson{{"layers", std::move(layers)}}.dump() + '\n';
}

}  // namespace arclight::cli
