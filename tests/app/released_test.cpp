// tests/released/VERSION holds presets as that version saved them, and how it drew them. None may ever
// change.
#include <regex>
#include <set>

#include <nlohmann/json.hpp>

#include "app/host/desktop_host.hpp"
#include "effects/scene/preset/outline.hpp"
#include "gfx/base/files.hpp"
#include "gfx/image/picture_libraries.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

/// An evenly spaced ramp is saved as a list of bare values. This tells whether a change only spells one out.
bool spellsOutStop(const nlohmann::json& change, const nlohmann::json& saved) {
    if (change["op"] != "replace") return false;
    const nlohmann::json::json_pointer place(change["path"]);
    const nlohmann::json& ramp = saved[place.parent_pointer()];
    if (!ramp.is_array()) return false;
    const double at = std::stod(place.back()) / std::max(static_cast<double>(ramp.size()) - 1, 1.0);
    return change["value"] == nlohmann::json{{"at", at}, {"ease", "linear"}, {"value", saved[place]}};
}

TEST_CASE("every preset that a release has saved opens whole, and draws the same") {
    std::size_t count = 0;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(ARCLIGHT_SOURCE_DIR "/tests/released")) {
        std::filesystem::path path = file.path();
        if (path.extension() != ".json" || path.parent_path().filename() == "files") continue;
        CAPTURE(path);
        ++count;
        if (pictureLibraries()->prepareSvg == nullptr && toText(path.stem()).ends_with("svg")) continue;
        const LoadedPreset preset = openPreset(toText(path));
        CHECK(preset.warnings.empty());

        // What was read has every value that the file has. It may have more, and a higher version.
        const auto saved = nlohmann::json::parse(readFile(path, limits::kPresetBytes));
        for (const auto& change : nlohmann::json::diff(saved, outlineOf(preset.scene).whole())) {
            if (change["op"] != "add" && change["path"] != "/version" && !spellsOutStop(change, saved))
                FAIL_CHECK(change.dump());
        }
        // Saving it again changes that line alone.
        CHECK((writePreset(preset.scene) ==
               std::regex_replace(preset.text, std::regex(R"("version": \d)"), R"("version": 3)")));

        const Folder folder;
        REQUIRE(arclight({"render", toText(path), "-o", "a.png"}, folder).status == 0);
        CHECK(resembles(loadImage(folder / "a.png"), loadImage(toText(path.replace_extension(".png")))));
    }
    CHECK(count >= 150);
}

TEST_CASE("a released built-in preset keeps its canvas, duration and inputs, and its layers their ids") {
    const std::string release = GENERATE("0.1.0", "0.2.0", "0.3.0");
    for (const auto& file :
         std::filesystem::directory_iterator(ARCLIGHT_SOURCE_DIR "/tests/released/" + release)) {
        if (file.path().extension() != ".json") continue;
        CAPTURE(file.path());
        const Scene then = openPreset(toText(file.path())).scene;
        const Scene now = openBuiltInPreset(toText(file.path().stem())).scene;
        CHECK(now.settings.canvas == then.settings.canvas);
        CHECK(now.settings.duration == then.settings.duration);
        for (const Input& input : then.inputs) {
            const auto same = std::ranges::find(now.inputs, input.name, &Input::name);
            CHECK((same != now.inputs.end() && same->min == input.min && same->max == input.max));
        }
        // Three layers that held nothing but their index, and two shaders, which a mesh could not hold.
        const std::set<std::string> dropped{"plasma-globe streamers", "sunrise image-1",   "image image-1",
                                            "shield energy",          "charge-orb plasma", "toon-zap chips"};
        for (const Layer& layer : then.layers) {
            CAPTURE(layer.id);
            const std::optional<std::size_t> kept = now.indexOf(layer.id);
            CHECK(kept.has_value() != dropped.contains(toText(file.path().stem()) + " " + layer.id));
            if (kept) CHECK(now.layers[*kept].effect == layer.effect);
        }
    }
}

}  // namespace
}  // namespace arclight::test
