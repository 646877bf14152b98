#include "app/document/layer_edits.hpp"

#include <fmt/core.h>

#include "app/document/value_edits.hpp"
#include "effects/kit/assets.hpp"
#include "effects/kit/files.hpp"
#include "effects/player/registry.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight {
namespace {

std::size_t insertLayers(Scene& scene, std::size_t index, std::vector<Layer> layers) {
    if (layers.empty()) throw InputError("there is no layer to add");
    if (scene.layers.size() + layers.size() > limits::kLayers)
        throw InputError(fmt::format("the limit is {} layers", limits::kLayers));
    std::vector<std::string> oldIds;
    for (Layer& layer : layers) {
        oldIds.push_back(layer.id);
        if (std::ranges::count(scene.layers, layer.id, &Layer::id) > 0) layer.id.clear();
    }
    const std::span added(scene.layers.insert(scene.layers.begin() + static_cast<std::ptrdiff_t>(index),
                                              layers.begin(), layers.end()),
                          layers.size());
    assignIds(scene);
    // A flare stays attached to the layer that it came with, whatever that is called now.
    for (Layer& layer : added) {
        forEachLayerReference(layer, [&](std::string& id) {
            const auto old = std::ranges::find(oldIds, id);
            if (!id.empty() && old != oldIds.end()) id = added.begin()[old - oldIds.begin()].id;
        });
    }
    return index + layers.size() - 1;
}

void shiftLayer(Layer& layer, glm::vec2 shift) {
    forEachLeaf(layer.effect->schema, layer.params,
                [&](const std::string& path, const ParamInfo& param, Value& value) {
                    if (!param.onCanvas) return;
                    value = limited(param, std::get<glm::vec2>(value) + shift);
                    for (Track& track : layer.tracks) {
                        if (track.path != path) continue;
                        for (Key& key : track.keys)
                            key.value = limited(param, std::get<glm::vec2>(key.value) + shift);
                    }
                });
}

}  // namespace

std::size_t addLayer(Scene& scene, const Effect& effect) {
    return insertLayers(scene, scene.layers.size(), {makeLayer(effect, scene.settings.canvas)});
}

std::size_t duplicateLayer(Scene& scene, std::size_t index) {
    return insertLayers(scene, index + 1, {scene.layers[index]});
}

std::size_t addLayersOf(Scene& scene, Scene other) {
    rebase(other, scene.folder);
    for (Layer& layer : other.layers)
        shiftLayer(layer, glm::vec2(scene.settings.canvas - other.settings.canvas) / 2.0f);
    return insertLayers(scene, scene.layers.size(), std::move(other.layers));
}

std::size_t addBackdrop(Scene& scene, const std::filesystem::path& image) {
    const std::string name = nameInScene(scene, image);
    const glm::vec2 room =
        glm::vec2(scene.settings.canvas) / glm::vec2(Assets(scene.folder).image(name)->size());
    const auto isImage = [](const Effect& effect) { return effect.info.name == "image"; };
    Layer layer = makeLayer(*std::ranges::find_if(registeredEffects(), isImage), scene.settings.canvas);
    layer.settings.name = toText(image.stem());
    setValue(layer, "file", name, 0);
    setValue(layer, "scale", widen(std::min(room.x, room.y)), 0);
    return insertLayers(scene, 0, {layer});
}

void moveLayer(Scene& scene, std::size_t from, std::size_t to) {
    for (; from < to; ++from) std::swap(scene.layers[from], scene.layers[from + 1]);
    for (; from > to; --from) std::swap(scene.layers[from], scene.layers[from - 1]);
}

std::string layerAsJson(const Scene& scene, std::size_t index) {
    Scene alone{.settings = scene.settings, .post = scene.post, .layers = {scene.layers[index]}};
    forEachFile(alone, [&](std::string& name) {
        name = toText(std::filesystem::absolute(scene.folder / toPath(name)));
    });
    return writePreset(alone);
}

std::size_t pasteLayers(Scene& scene, std::string_view json) {
    const bool wholePreset = json.find("\"layers\"") != std::string_view::npos;
    const glm::ivec2 canvas = scene.settings.canvas;
    const std::string text =
        wholePreset ? std::string(json)
                    : fmt::format("{{\"canvas\": [{}, {}], \"layers\": [{}\n]}}", canvas.x, canvas.y, json);
    Scene pasted = readPreset(text, registeredEffects()).scene;
    pasted.folder = scene.folder;
    forEachFile(pasted, [&](std::string& name) { name = nameInScene(scene, scene.folder / toPath(name)); });
    return addLayersOf(scene, std::move(pasted));
}

std::string nameInScene(const Scene& scene, const std::filesystem::path& file) {
    return toText(std::filesystem::proximate(std::filesystem::absolute(file),
                                             std::filesystem::current_path() / scene.folder));
}

}  // namespace arclight
