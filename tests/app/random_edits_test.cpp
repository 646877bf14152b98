#include <fmt/format.h>

#include "app/document/document.hpp"
#include "app/document/edits/curve_edits.hpp"
#include "app/document/edits/filter_edits.hpp"
#include "app/document/edits/key_edits.hpp"
#include "app/document/edits/layer_edits.hpp"
#include "app/document/edits/link_edits.hpp"
#include "app/document/edits/transform_edits.hpp"
#include "app/document/edits/tree_edits.hpp"
#include "app/document/edits/variant_edits.hpp"
#include "app/document/library.hpp"
#include "app/export/products.hpp"
#include "app/host/desktop_host.hpp"
#include "effects/player/registry.hpp"
#include "effects/scene/scene_graph.hpp"
#include "tests/support/any_value.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// Picks parts of a scene that has a layer.
struct Picker {
    Scene& scene;
    Random& random;

    template <class List>
    auto& among(List& list) const {
        return list[random.index(list.size())];
    }

    [[nodiscard]] Layer& layer() const { return among(scene.layers); }
    [[nodiscard]] std::size_t index() const { return random.index(scene.layers.size()); }
    [[nodiscard]] LayerIds layers() const { return {layer().id, layer().id}; }
    [[nodiscard]] Tick tick() const { return static_cast<Tick>(random.index(6)) * 10; }

    [[nodiscard]] ValueRef value() const {
        const Layer& owner = layer();
        std::vector<ValueRef> values{{"", "post.bloom"}};
        forEachTrackTarget(owner, [&](const std::string& path, const ParamInfo& row) {
            if (row.animatable) values.push_back({owner.id, path});
        });
        return among(values);
    }

    [[nodiscard]] KeySet keys() const {
        KeySet keys;
        for (const Layer& each : scene.layers) {
            for (const Track& track : each.tracks) {
                if (random.unit() < 0.6f) keys.insert({{each.id, track.path}, tickAt(among(track.keys).at)});
            }
        }
        return keys;
    }
};

using NamedEdits = std::map<std::string, std::function<void(Scene&, const Picker&)>>;

KeyClock fromZero(const std::string& /*layer*/) {
    return {};
}

NamedEdits layerEdits() {
    using P = const Picker&;
    return {
        {"add",
         [](Scene& s, P p) { addLayer(s, registeredEffects()[p.random.index(registeredEffects().size())]); }},
        {"start",
         [](Scene& s, P p) {
             if (const Layer& layer = p.among(starters().layers); isStarter(layer))
                 addStarter(s, layer, {{0, 0}, {300, 900}});
         }},
        {"remove", [](Scene& s, P p) { removeLayers(s, p.layers()); }},
        {"duplicate", [](Scene& s, P p) { duplicateLayers(s, p.layers()); }},
        {"paste", [](Scene& s, P p) { pasteLayers(s, layersAsJson(s, p.layers())); }},
        {"cut and paste",
         [](Scene& s, P p) {
             const std::vector<Layer> copies = copyLayers(s, p.layers());
             editIfValid(s, [&](Scene& edited) {
                 removeLayers(edited, {p.layer().id});
                 pasteCopies(edited, copies);
             });
         }},
        {"drop",
         [](Scene& s, P p) {
             dropLayers(s, p.layers(), std::string(p.layer().id), static_cast<Drop>(p.random.index(3)));
         }},
        {"restack", [](Scene& s, P p) { restack(s, std::string(p.layer().id), p.random.unit() < 0.5f); }},
        {"group", [](Scene& s, P p) { groupLayers(s, p.layers()); }},
        {"ungroup", [](Scene& s, P p) { ungroup(s, std::string(p.layer().id)); }},
        {"id", [](Scene& s, P p) { changeLayerId(s, p.index(), fmt::format("my id {}", p.tick())); }},
        {"lock", [](Scene&, P p) { p.layer().settings.locked = p.random.unit() < 0.3f; }},
        {"gesture",
         [](Scene&, P p) {
             applyGesture(p.layer(), {}, p.tick(),
                          {{90, 40}, {5, -7}, 30 * p.random.signedUnit(), {1.1f, 0.9f}});
         }},
        {"pivot", [](Scene& s, P p) { centrePivot(s, p.layer().id); }},
        {"slide", [](Scene&, P p) { slideLayer(p.layer(), p.tick() - 20); }},
        {"nudge",
         [](Scene&, P p) {
             Layer& layer = p.layer();
             layer = nudged(layer, 1, p.random);
         }},
        {"filter", [](Scene& s, P p) { addFilter(s, p.index(), "builtin:filters/blur.fs"); }},
        {"unfilter",
         [](Scene& s, P p) {
             if (const std::size_t i = p.index(); !s.layers[i].filters.empty()) removeFilter(s, i, 0);
         }},
        {"ready", [](Scene& s, P p) { applyReadySettings(s, static_cast<Target>(p.random.index(4))); }}};
}

void editAnyList(Scene& scene, const Picker& pick) {
    const std::size_t index = pick.index();
    Layer& layer = scene.layers[index];
    for (std::size_t i = 0; i < layer.params.values.size(); ++i) {
        const auto* items = std::get_if<List>(&layer.params.values[i]);
        const std::string& key = layer.effect->schema[i].key;
        if (items == nullptr) continue;
        if (items->empty() || pick.random.unit() < 0.5f) return addListItem(layer, key, kDefaultCanvas);
        unlinkListItem(scene, index, key, 0);
        return removeListItem(layer, key, 0);
    }
}

void editAnyCurve(Scene& scene, const Picker& pick) {
    Layer& layer = pick.layer();
    if (layer.tracks.empty()) return;
    Track& track = pick.among(layer.tracks);
    const ParamInfo row = findValue(scene, {layer.id, track.path}).value_or(Property{}).info;
    const std::size_t key = insertKey(track.keys, row, secondsAt(pick.tick()));
    moveKey(track.keys, key, secondsAt(pick.tick()), {0, 9}, secondsAt(1));
    moveHandle(track.keys[key], 1, {pick.random.unit(), 3 * pick.random.signedUnit()});
    track.keys[key].value = limited(row, withComponent(track.keys[key].value, 0, 0.25));
}

/// Moves the layers that each input drives, since no other move carries an input along.
void carryAnyInput(Scene& scene, const Picker& pick) {
    for (const Input& input : std::vector(scene.inputs)) {
        LayerIds moved;
        for (const ValueRef& value : drivenBy(scene, {"", childPath("inputs", input.name)}))
            moved.push_back(value.layer);
        carryInputs(scene, moved, {.origin = {3, 4}}, pick.tick());
    }
}

void switchAnyChannel(Scene& scene, const Picker& pick) {
    Layer& layer = pick.layer();
    if (const auto row = findRow(layer.effect->schema, "channel"))
        switchVariant(layer, *row, static_cast<std::int64_t>(pick.random.index(2)), scene.inputs);
}

NamedEdits valueEdits() {
    using P = const Picker&;
    const auto key = [](Scene& s, P p) {
        const ValueRef value = p.value();
        if (const auto owner = ownerOf(s, value.layer)) toggleKey(*owner, value.path, p.tick());
    };
    const auto set = [](Scene& s, P p) {
        const ValueRef value = p.value();
        const ParamInfo row = findValue(s, value).value_or(Property{}).info;
        if (const auto owner = ownerOf(s, value.layer))
            setValue(*owner, value.path, anyValue(row, p.random), p.tick());
    };
    const auto link = [](Scene& s, P p) {
        const ValueRef source = p.value();
        bindValue(s, p.value(), source.layer.empty() ? source.path : fullPath(source.layer, source.path));
    };
    const auto attach = [](Scene&, P p) {
        const std::string other = p.layer().id;
        forEachLayerReference(p.layer(), [&](std::string& id) {
            if (p.random.unit() < 0.3f) id = other;
        });
    };
    // The editor checks these as it does any edit that can close a loop.
    const auto ifValid = [](auto edit) {
        return [edit](Scene& s, P p) {
            editIfValid(s, [&](Scene& edited) { edit(edited, Picker{edited, p.random}); });
        };
    };
    return {{"key", key},
            {"key again", key},
            {"set", set},
            {"list", editAnyList},
            {"curve", editAnyCurve},
            {"retime",
             [](Scene& s, P p) {
                 const auto first = static_cast<double>(p.tick());
                 retimeKeys(s, p.keys(), {first, first + static_cast<double>(p.tick())}, fromZero);
             }},
            {"ease",
             [](Scene& s, P p) { easeKeys(s, p.keys(), {.ease = static_cast<Ease>(p.random.index(6))}); }},
            {"carry", carryAnyInput},
            {"channel", switchAnyChannel},
            {"unkey", [](Scene& s, P p) { removeKeys(s, p.keys()); }},
            {"paste keys",
             [](Scene& s, P p) {
                 pasteKeys(s, copyKeys(s, p.keys(), fromZero), p.tick(), p.layer().id, fromZero);
             }},
            {"link", ifValid(link)},
            {"attach", ifValid(attach)},
            {"input", ifValid([](Scene& s, P p) { makeInput(s, p.value()); })},
            {"wiggle", [](Scene& s, P p) { addWiggle(s, p.value()); }},
            {"trigger", ifValid([](Scene&, P p) { setTrigger(p.layer(), p.layer().id); })},
            {"rename input",
             [](Scene& s, P p) {
                 if (!s.inputs.empty()) renameInput(s, 0, fmt::format("knob {}", p.tick()));
             }},
            {"remove input", [](Scene& s, P p) {
                 if (!s.inputs.empty()) removeInput(s, p.random.index(s.inputs.size()));
             }}};
}

void requireNothingDangles(Scene scene) {
    REQUIRE_NOTHROW(requireValid(scene));
    for (Layer& layer : scene.layers) {
        forEachLayerReference(layer,
                              [&](const std::string& id) { REQUIRE((id.empty() || scene.indexOf(id))); });
        layer.forEachList([&](const auto& entries) {
            for (const auto& entry : entries) REQUIRE(findValue(scene, {layer.id, entry.path}));
        });
    }
}

TEST_CASE("1,500 random edits of every kind leave no name dangling, undo to the identical JSON, and redo") {
    constexpr std::size_t kSteps = 1500;
    NamedEdits edits = layerEdits();
    edits.merge(valueEdits());
    Document document = Document::openBuiltIn("electro-cannon");
    Scene& scene = document.scene;
    Random random(5);
    std::vector<std::string> states{writePreset(scene)};
    const auto firstText = sceneFrom(states.front()).source;
    std::map<std::string, int> made;
    while (states.size() <= kSteps) {
        const std::string name =
            scene.layers.size() < 4 ? "start"
            : scene.layers.size() > 12
                ? "remove"
                : std::next(edits.begin(), static_cast<std::ptrdiff_t>(random.index(edits.size())))->first;
        CAPTURE(name, states.size());
        try {
            edits.at(name)(scene, {scene, random});
            document.loadShaders();
        } catch (const InputError&) {
            // What is refused changes nothing.
            REQUIRE(writePreset(scene) == states.back());
        }
        if (!document.commit()) continue;
        ++made[name];
        requireNothingDangles(scene);
        states.push_back(writePreset(scene));
        if (states.size() % 10 != 0) continue;
        const LoadedPreset reread = readPreset(states.back(), desktopHost());
        REQUIRE(reread.warnings.empty());
        // Saving it over the text of the first state gives the same preset.
        Scene revised = scene;
        revised.source = firstText;
        REQUIRE((freshText(sceneFrom(writePreset(revised))) == freshText(reread.scene)));
    }
    for (const auto& edit : edits) {
        CAPTURE(edit.first);
        CHECK(made[edit.first] >= 3);
    }
    for (std::size_t i = kSteps; i > 0; --i) {
        document.undo();
        REQUIRE((writePreset(scene) == states[i - 1]));
    }
    CHECK_FALSE((document.canUndo() || document.modified()));
    for (std::size_t i = 1; i <= kSteps; ++i) {
        document.redo();
        REQUIRE((writePreset(scene) == states[i]));
    }
    CHECK_FALSE(document.canRedo());
}

}  // namespace
}  // namespace arclight::test
