#include "app/export/sheet/godot_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace arclight {
namespace {

/// Godot drops comments when it saves a scene, so this marks one that is still as we wrote it.
constexpr std::string_view kSceneMark =
    "; Arclight renews this scene with each export. To change it, instance it or inherit from it.";

/// Godot escapes its strings as JSON does.
std::string godotString(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::string godotSpriteFrames(const Atlas& atlas, GodotVersion version) {
    const bool four = version == GodotVersion::Four;
    const auto idOf = [&](std::size_t index) {
        return four ? fmt::format("\"{}\"", index + 1) : std::to_string(index + 1);
    };

    std::string text = fmt::format("[gd_resource type=\"SpriteFrames\" load_steps={} format={}]\n\n",
                                   atlas.pages.size() + atlas.cells.size() + 1, four ? 3 : 2);
    for (std::size_t i = 0; i < atlas.pages.size(); ++i) {
        text += fmt::format("[ext_resource type=\"{}\" path={} id={}]\n", four ? "Texture2D" : "Texture",
                            godotString(atlas.pages[i].image), idOf(i));
    }

    std::vector<std::string> frames;
    frames.reserve(atlas.cells.size());
    for (std::size_t i = 0; i < atlas.cells.size(); ++i) {
        const Atlas::Cell& cell = atlas.cells[i];
        const glm::ivec2 size = cell.source.size();
        text += fmt::format(
            "\n[sub_resource type=\"AtlasTexture\" id={}]\natlas = ExtResource({})\n"
            "region = Rect2({}, {}, {}, {})\nmargin = Rect2({}, {}, {}, {})\n",
            idOf(i), idOf(cell.page), cell.position.x, cell.position.y, size.x, size.y, cell.source.min.x,
            cell.source.min.y, atlas.frameSize.x - size.x, atlas.frameSize.y - size.y);
        const std::string texture = fmt::format("SubResource({})", idOf(i));
        frames.push_back(four ? fmt::format(R"({{"duration": 1.0, "texture": {}}})", texture) : texture);
    }
    return text +
           fmt::format(
               "\n[resource]\nanimations = [{{\n\"frames\": [{}],\n\"loop\": {},\n\"name\": {}\"default\",\n"
               "\"speed\": {:.6f}\n}}]\n",
               fmt::join(frames, ", "), atlas.loops, four ? "&" : "", atlas.fps);
}

std::string godotScene(const Atlas& atlas, AlphaMode alpha, bool blocky) {
    // The values of CanvasItemMaterial's BlendMode: add, premultiplied alpha and mix.
    const int blend = alpha == AlphaMode::Opaque ? 1 : alpha == AlphaMode::Premultiplied ? 4 : 0;
    const glm::dvec2 offset = (0.5 - atlas.pivot.value_or(glm::dvec2(0.5))) * glm::dvec2(atlas.frameSize);
    std::string name = atlas.name;
    std::ranges::replace_if(
        name, [](char c) { return std::string_view(".:@/\"%").find(c) != std::string::npos; }, '_');
    return fmt::format(R"([gd_scene load_steps=3 format=3]

{}

[ext_resource type="SpriteFrames" path={} id="1"]

[sub_resource type="CanvasItemMaterial" id="1"]
blend_mode = {}
light_mode = 1

[node name={} type="AnimatedSprite2D"]
{}material = SubResource("1")
sprite_frames = ExtResource("1")
autoplay = "default"
offset = Vector2({:.3f}, {:.3f})
)",
                       kSceneMark, godotString(atlas.name + ".tres"), blend, godotString(name),
                       blocky ? "texture_filter = 1\n" : "", offset.x, offset.y);
}

bool isOurGodotScene(std::string_view text) {
    return text.find(kSceneMark) != std::string_view::npos;
}

std::string godotImportSettings(std::string existing) {
    const std::string key = "process/fix_alpha_border=";
    if (existing.empty()) return fmt::format("[remap]\n\nimporter=\"texture\"\n\n[params]\n\n{}false\n", key);
    if (const std::size_t place = existing.find(key + "true"); place != std::string::npos)
        existing.replace(place + key.size(), 4, "false");
    return existing;
}

}  // namespace arclight
