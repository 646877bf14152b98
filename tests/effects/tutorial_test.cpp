#include <nlohmann/json.hpp>

#include "app/host/desktop_host.hpp"
#include "gfx/base/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

TEST_CASE("each step of the tutorial plays, and together they are thunder-strike") {
    const std::string page = readFile(ARCLIGHT_SOURCE_DIR "/docs/tutorial.md", limits::kPresetBytes);
    constexpr std::string_view kFence = "```json";
    nlohmann::json preset;
    for (std::size_t at = page.find(kFence); at != std::string::npos; at = page.find(kFence, at)) {
        at += kFence.size();
        const auto block = nlohmann::json::parse(page.substr(at, page.find("```", at) - at));
        if (preset.is_null()) {
            preset = block;
        } else {
            preset["layers"].insert(preset["layers"].begin() + (block.contains("parent") ? 1 : 0), block);
        }
        requireDrawable(Player(sceneFrom(preset.dump())));
    }
    Scene built = openBuiltInPreset("thunder-strike").scene;
    built.settings.category = built.settings.description = "";
    CHECK(freshText(sceneFrom(preset.dump())) == freshText(built));
}

}  // namespace
}  // namespace arclight::test
