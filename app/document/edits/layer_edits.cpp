#include "app/document/edits/layer_edits.hpp"

#include <fmt/format.h>

#include "app/document/edits/link_edits.hpp"
#include "app/document/edits/tree_edits.hpp"
#include "app/document/edits/value_edits.hpp"
#include "app/document/file_names.hpp"
#include "app/document/library.hpp"
#include "app/host/desktop_host.hpp"
#include "app/platform/system.hpp"
#include "effects/kit/camera.hpp"
#include "effects/kit/json/sheet_file.hpp"
#include "effects/player/registry.hpp"
#include "effects/scene/preset/preset.hpp"
#include "effects/scene/row_rules.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

/// Gives the layers of `guest` ids that `host` does not have. They go on naming each other.
void makeIdsFree(Scene& guest, const Scene& host) {
    Scene both{.layers = host.layers};
    for (const Layer& layer : guest.layers)
        both.layers.push_back({.effect = layer.effect, .id = host.indexOf(layer.id) ? "" : layer.id});
    assignIds(both);
    std::vector<std::string> ids;
    for (const Layer& layer : std::span(both.layers).subspan(host.layers.size())) ids.push_back(layer.id);
    replaceIds(guest, ids);
}

/// Numbers each name of `guest` that `host` has too, as in "Glow 2".
void makeNamesFree(Scene& guest, const Scene& host) {
    const auto has = [](const Scene& scene, const std::string& name) {
        return std::ranges::any_of(scene.layers, [&](const Layer& layer) { return layer.label() == name; });
    };
    for (Layer& layer : guest.layers) {
        const std::string& name = layer.settings.name;
        if (name.empty() || !has(host, name)) continue;
        const std::size_t last = name.find_last_not_of("0123456789");
        const bool numbered = last != std::string::npos && last + 1 < name.size() && name[last] == ' ';
        const std::string stem = numbered ? name.substr(0, last) : name;
        std::string free = name;
        for (int n = 2; has(host, free) || has(guest, free); ++n) free = fmt::format("{} {}", stem, n);
        layer.settings.name = free;
    }
}

/// An input that the host has too, by name and kind, is shared.
void takeInputs(Scene& host, Scene& guest) {
    for (std::size_t i = 0; i < guest.inputs.size(); ++i) {
        const auto own = findProperty(host, childPath("inputs", guest.inputs[i].name));
        if (own && own->value.index() == guest.inputs[i].value.index()) continue;
        const std::string name = addInput(host, guest.inputs[i]);
        renameInput(guest, i, name);
        const auto take = [&](auto& to, const auto& from) {
            if (const auto* entry = findByPath(from, childPath("inputs", name))) to.push_back(*entry);
        };
        take(host.tracks, guest.tracks);
        take(host.bindings, guest.bindings);
        take(host.wiggles, guest.wiggles);
    }
}

LayerIds insertLayers(Scene& scene, std::size_t index, Scene guest) {
    if (guest.layers.empty()) throw InputError("there is no layer to add");
    if (scene.layers.size() + guest.layers.size() > limits::kLayers)
        throw InputError(fmt::format("the limit is {} layers", limits::kLayers));
    editIfValid(scene, [&](Scene& host) {
        nameLinksById(host);
        makeIdsFree(guest, host);
        makeNamesFree(guest, host);
        takeInputs(host, guest);
        host.files.merge(guest.files);
        host.layers.insert(host.layers.begin() + static_cast<std::ptrdiff_t>(index), guest.layers.begin(),
                           guest.layers.end());
        dropBrokenReferences(host);
    });
    LayerIds ids;
    std::ranges::transform(guest.layers, std::back_inserter(ids), &Layer::id);
    return outermost(scene, ids);
}

void shiftPoints(const Animated& owner, glm::vec2 shift) {
    owner.forEachValue([&](const std::string& path, const ParamInfo& param, Value& value) {
        if (!param.onCanvas) return;
        const auto move = [&](Value& point) { point = limited(param, std::get<glm::vec2>(point) + shift); };
        move(value);
        if (Track* track = findByPath(owner.animation.tracks, path)) {
            for (Key& key : track->keys) move(key.value);
        }
        if (Binding* binding = findByPath(owner.animation.bindings, path)) {
            for (Key& key : binding->curve) move(key.value);
        }
    });
}

/// A length, a speed or an acceleration, or a position about the default canvas's centre.
Value resized(const ParamInfo& row, const Value& value, float scale) {
    if (const auto* number = std::get_if<double>(&value)) return limited(row, toDigits(*number * scale));
    if (const auto* point = std::get_if<glm::vec3>(&value)) return glm::round(*point * scale);
    const glm::vec2 centre = row.onCanvas ? kDefaultCanvas / 2.0f : glm::vec2(0);
    return glm::round(centre + (std::get<glm::vec2>(value) - centre) * scale);
}

/// Changes the values themselves and not the transform, so that their pixels stay those of the canvas.
void resize(Layer& starter, float scale, glm::vec2 canvas) {
    const Layer old = starter;
    forEachApplying(old, old.params, [&](const std::string& path, const ParamInfo& row, const Value& value) {
        if (!row.unit.starts_with("px") || row.kind == Kind::Integer || isUnset(value)) return;
        if (Track* track = findByPath(starter.tracks, path)) {
            for (Key& key : track->keys) key.value = resized(row, key.value, scale);
        } else {
            setValue(starter, path, resized(row, value, scale), 0);
        }
    });
    if (Track* track = findByPath(starter.tracks, kOffsetTrack)) {
        for (Key& key : track->keys) key.value = glm::round(std::get<glm::vec2>(key.value) * scale);
    }
    starter.transform.pivot =
        kDefaultCanvas / 2.0f + glm::round((starter.transform.pivot - kDefaultCanvas / 2.0f) * scale);
    // A picture's size is no length of its own.
    if (starter.effect->info.plain().hasEdges) setValue(starter, "scale", double{scale}, 0);
    // A camera's view grows with the canvas, so it steps back by as much.
    if (const auto camera = starter.effect->rowWith(Role::Camera)) {
        const double distance = std::get<double>(old.params.values[*camera + kDistanceRow]);
        starter.params.values[*camera + kDistanceRow] = std::round(distance * canvas.y / kDefaultCanvas.y);
    }
}

/// A starter that follows a picture brings one as a stand-in. If the scene has its own, the selected one or
/// else the topmost takes that place. Returns it, or null.
const Layer* findOwnFigure(const Scene& scene, const std::string& selected) {
    const Layer* found = nullptr;
    for (const Layer& layer : scene.layers) {
        if (layer.effect->info.plain().hasEdges && (found == nullptr || found->id != selected))
            found = &layer;
    }
    return found;
}

}  // namespace

LayerIds addLayer(Scene& scene, const Effect& effect) {
    return insertLayers(scene, scene.layers.size(), {.layers = {makeLayer(effect, scene.settings.canvas)}});
}

LayerIds addStarter(Scene& scene, const Layer& starter, const Bounds& view, const std::string& selected) {
    constexpr glm::vec2 kStarterSize{800, 480};
    const glm::vec2 canvas = scene.settings.canvas;
    Bounds seen{glm::max(view.low, 0.0f), glm::min(view.high, canvas)};
    if (seen.low.x >= seen.high.x || seen.low.y >= seen.high.y || starter.effect->info.plain().fillsCanvas)
        seen = {{0, 0}, canvas};
    const glm::vec2 room = (seen.high - seen.low) / kStarterSize;
    std::vector<Layer> parts = copyLayers(starters(), {starter.id});
    for (Layer& part : parts) {
        if (!starter.effect->info.plain().fillsCanvas)
            resize(part, std::clamp(std::round(std::min(room.x, room.y) * 20) / 20, 0.05f, 1.0f), canvas);
        shiftPoints(part, glm::round((seen.low + seen.high - kDefaultCanvas) / 2.0f));
    }
    parts.front().settings.parent.clear();

    std::size_t place = starter.settings.parent == "backdrops" ? 0 : scene.layers.size();
    const auto standIn =
        std::ranges::find_if(parts, [](const Layer& part) { return part.effect->info.plain().hasEdges; });
    if (const Layer* own = findOwnFigure(scene, selected); own != nullptr && standIn != parts.end()) {
        const std::string old = standIn->id;
        parts.erase(standIn);
        // An aura goes behind its figure, or it would hide it.
        place = scene.indexOf(own->id).value_or(place);
        for (Layer& part : parts)
            forEachLayerReference(part, [&](std::string& id) { id = id == old ? own->id : id; });
    }
    return insertLayers(scene, place, {.layers = std::move(parts)});
}

std::vector<Layer> copyLayers(Scene scene, const LayerIds& ids) {
    nameLinksById(scene);
    std::vector<Layer> layers;
    for (const std::size_t index : withContents(scene, ids)) layers.push_back(scene.layers[index]);
    return layers;
}

LayerIds pasteCopies(Scene& scene, std::vector<Layer> copies) {
    return insertLayers(scene, scene.layers.size(), {.layers = std::move(copies)});
}

LayerIds duplicateLayers(Scene& scene, const LayerIds& ids) {
    std::size_t last = 0;
    for (const std::string& id : ids) last = std::max(last, scene.indexOf(id).value_or(0));
    return insertLayers(scene, last + 1, {.layers = copyLayers(scene, ids)});
}

LayerIds addLayersOf(Scene& scene, Scene other) {
    rebase(other, scene.folder);
    const glm::vec2 shift = glm::vec2(scene.settings.canvas - other.settings.canvas) / 2.0f;
    shiftPoints(other, shift);
    for (Layer& layer : other.layers) shiftPoints(layer, shift);
    return insertLayers(scene, scene.layers.size(), std::move(other));
}

LayerIds addFileLayer(Scene& scene, FileType type, const std::filesystem::path& file) {
    const auto takesIt = [&](const Effect& effect) {
        return !effect.schema.empty() && effect.schema.front().kind == Kind::File &&
               effect.schema.front().fileType == type;
    };
    Layer layer = makeLayer(*std::ranges::find_if(registeredEffects(), takesIt), scene.settings.canvas);
    layer.settings.name = toText(file.stem());
    const std::string name = nameInScene(scene, file);
    layer.params.values.front() = name;
    if (type == FileType::Sheet) {
        // A character is made to stand about half as high as the canvas, at a scale that keeps its pixels
        // even.
        const double room =
            0.6 * scene.settings.canvas.y / std::max(readSheet(name, "", scene.assets()).front().whole.y, 1);
        setValue(layer, "scale", room >= 1 ? std::min(std::floor(room), 8.0) : toDigits(room, 2), 0);
    }
    return insertLayers(scene, type == FileType::Clip ? 0 : scene.layers.size(), {.layers = {layer}});
}

LayerIds addBackdrop(Scene& scene, const std::filesystem::path& image) {
    const std::string name = nameInScene(scene, image);
    const glm::vec2 room = glm::vec2(scene.settings.canvas) / glm::vec2(scene.assets().image(name)->size());
    const auto isImage = [](const Effect& effect) { return effect.info.name == "image"; };
    Layer layer = makeLayer(*std::ranges::find_if(registeredEffects(), isImage), scene.settings.canvas);
    layer.settings.name = toText(image.stem());
    setValue(layer, "file", name, 0);
    setValue(layer, "scale", widen(std::min(room.x, room.y)), 0);
    return insertLayers(scene, 0, {.layers = {layer}});
}

void removeLayers(Scene& scene, const LayerIds& ids) {
    nameLinksById(scene);
    std::vector<std::size_t> removed = withContents(scene, ids);
    std::ranges::sort(removed, std::greater());
    for (const std::size_t index : removed)
        scene.layers.erase(scene.layers.begin() + static_cast<std::ptrdiff_t>(index));
    dropBrokenReferences(scene);
}

Scene layersAlone(const Scene& scene, const LayerIds& ids) {
    Scene alone{.settings = scene.settings,
                .post = scene.post,
                .inputs = scene.inputs,
                .layers = copyLayers(scene, ids),
                .host = scene.host};
    dropBrokenReferences(alone);
    std::erase_if(alone.inputs, [&](const Input& input) {
        bool used = false;
        forEachBinding(alone, [&](const Binding& binding) {
            const auto source = findProperty(scene, binding.source());
            used |= source && source->address.block == Block::Inputs && source->info.key == input.name;
        });
        return !used;
    });
    forEachFileValue(alone, [&](const std::string& name, FileType) {
        // A shader's own files are in its folder.
        for (const auto& [packed, file] : scene.files) {
            if (name.starts_with(kPackedPrefix) && packed.starts_with(name.substr(0, name.rfind('/') + 1)))
                alone.files[packed] = file;
        }
    });
    forEachFile(alone, [&](std::string& name) { name = toText(absolutePath(fileIn(scene.folder, name))); });
    return alone;
}

std::string layersAsJson(const Scene& scene, const LayerIds& ids) {
    return writePreset(layersAlone(scene, ids));
}

LayerIds pasteLayers(Scene& scene, std::string_view json) {
    const bool wholePreset = json.find("\"layers\"") != std::string_view::npos;
    const glm::ivec2 canvas = scene.settings.canvas;
    const std::string text =
        wholePreset ? std::string(json)
                    : fmt::format("{{\"canvas\": [{}, {}], \"layers\": [{}\n]}}", canvas.x, canvas.y, json);
    Scene pasted = readPreset(text, desktopHost(), {}, {scene.folder}).scene;
    forEachFile(pasted, [&](std::string& name) { name = nameInScene(scene, fileIn(scene.folder, name)); });
    return addLayersOf(scene, std::move(pasted));
}

}  // namespace arclight
