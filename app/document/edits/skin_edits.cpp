#include "app/document/edits/skin_edits.hpp"

#include <fmt/format.h>

#include "effects/kit/json/names.hpp"
#include "effects/scene/row_rules.hpp"
#include "effects/scene/skins.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

bool hasSkin(const Scene& scene, const std::string& name) {
    return std::ranges::any_of(scene.skins,
                               [&](const Skin& skin) { return foldName(skin.name) == foldName(name); });
}

/// The mean hue of the scene's colours, in which the more saturated count for more.
float mainHueOf(const Scene& scene) {
    glm::vec2 sum(0);
    const auto add = [&](Color color) {
        const float chroma = std::max({color.r, color.g, color.b}) - std::min({color.r, color.g, color.b});
        sum += heading(toRadians(hueOf(color))) * chroma * chroma;
    };
    for (const Layer& layer : scene.layers) {
        if (!layer.settings.enabled) continue;
        forEachApplying(layer, layer.params,
                        [&](const std::string&, const ParamInfo& row, const Value& value) {
                            if (row.kind == Kind::Color && !isUnset(value)) add(std::get<Color>(value));
                            if (row.kind != Kind::Gradient) return;
                            for (const Key& key : std::get<Curve>(value)) add(std::get<Color>(key.value));
                        });
    }
    return std::atan2(sum.y, sum.x) / toRadians(1.0f);
}

}  // namespace

Skin& addSkin(Scene& scene, const std::string& name) {
    if (scene.skins.size() >= kMostSkins) throw InputError(fmt::format("the limit is {} skins", kMostSkins));
    std::string free = name;
    for (int n = 2; hasSkin(scene, free); ++n) free = fmt::format("{}-{}", name, n);
    return *scene.skins.insert(std::ranges::upper_bound(scene.skins, free, {}, &Skin::name), {free});
}

Skin& addColorSkin(Scene& scene, const NamedColor& color) {
    Skin& skin = addSkin(scene, color.name);
    const auto input = std::ranges::find_if(
        scene.inputs, [](const Input& each) { return std::holds_alternative<Color>(each.value); });
    // A palette would bring an input's new colour back to the old ones, but it turns with the hue.
    if (input != scene.inputs.end() && scene.exporting.palette.empty()) {
        setChange(skin, changeTo(childPath("inputs", input->name), input->describe(), color.color));
    } else {
        const float own =
            input != scene.inputs.end() ? hueOf(std::get<Color>(input->value)) : mainHueOf(scene);
        setChange(skin,
                  {"hue", fmt::to_string(std::lround(std::remainder(hueOf(color.color) - own, 360.0f)))});
    }
    return skin;
}

void renameSkin(Scene& scene, const std::string& old, const std::string& name) {
    if (!isInputName(name)) throw InputError(R"(A skin's name takes letters, digits, spaces, "_" and "-")");
    if (hasSkin(scene, name) && foldName(name) != foldName(old))
        throw InputError(fmt::format("There is a skin called \"{}\" already", name));
    for (Skin& skin : scene.skins) {
        if (skin.name == old) skin.name = name;
    }
    std::ranges::sort(scene.skins, {}, &Skin::name);
}

void setChange(Skin& skin, Override change) {
    std::erase_if(skin.changes, [&](const Override& old) { return old.path == change.path; });
    const auto place = std::ranges::upper_bound(skin.changes, change.path, {}, &Override::path);
    skin.changes.insert(place, std::move(change));
}

std::vector<ValueRef> skinnableValues(const Scene& scene) {
    std::vector<ValueRef> values{{"", "hue"}};
    for (const Input& input : scene.inputs) values.push_back({"", childPath("inputs", input.name)});
    for (const Layer& layer : scene.layers) {
        if (layer.effect->info.isGroup()) values.push_back({layer.id, "hue"});
        forEachApplying(layer, layer.params,
                        [&](const std::string& path, const ParamInfo& row, const Value&) {
                            if (row.main && row.kind == Kind::Color && !layer.animates(path))
                                values.push_back({layer.id, path});
                        });
    }
    return values;
}

std::string skinPathOf(const ValueRef& value) {
    return value.layer.empty() ? value.path : fullPath(value.layer, value.path);
}

}  // namespace arclight
