#include "app/export/sinks/web_page.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "app/export/option_rules.hpp"
#include "app/export/plan.hpp"
#include "app/platform/system.hpp"
#include "effects/kit/assets/files.hpp"
#include "effects/kit/json/names.hpp"

namespace arclight {
namespace {

std::string pageTemplate() {
    const std::filesystem::path folder = programFolder().value_or(".");
    for (const char* place :
         {"web/page.html", "share/arclight/web/page.html", "../share/arclight/web/page.html"}) {
        if (std::filesystem::exists(folder / place)) return readFile(folder / place, limits::kPackedBytes);
    }
    throw std::runtime_error(
        "an .html page needs the web runtime, which is not here; ./run --package web makes it");
}

}  // namespace

bool namesWebPage(const std::filesystem::path& file) {
    return foldName(toText(file.extension())) == ".html";
}

WebPage::WebPage(Scene scene, PlayMode mode, std::string title)
    : scene_(withoutGuides(std::move(scene))), mode_(mode), title_(std::move(title)) {
    ExportSettings& settings = scene_.exporting;
    notices_ = dropUnusable(settings, Product::WebPage);
    refuseTwoEndings(settings);
    if (!settings.seeds.empty()) scene_.settings.seed = settings.seeds.front().seed;
    requireDrawable(Player(scene_));
    if (isPixelArt(settings)) requireMemory(scene_, outputSettingsOf(scene_));
    scene_.source = {};  // Its comments are the author's notes, and a page is for everyone.
    packed_ = packForCore(scene_);
    template_ = pageTemplate();
}

Scene WebPage::asPlayed() const {
    Scene played = scene_;
    played.exporting.loop = mode_ == PlayMode::Loop;
    return played;
}

std::string WebPage::html(bool flashes) const {
    constexpr std::string_view kMark = "\"ARCLIGHT_EFFECT\"";
    constexpr std::array kModes{"endless", "loop", "once", "manual"};
    nlohmann::json effect{{"title", title_},
                          {"preset", writePreset(packed_.scene)},
                          {"mode", kModes.at(static_cast<std::size_t>(mode_))},
                          {"flashes", flashes},
                          {"transparent", scene_.exporting.alpha != AlphaMode::Opaque}};
    if (const glm::ivec2 size = exportSize(scene_); scene_.exporting.size != glm::ivec2(0))
        effect["size"] = {size.x, size.y};
    // With no "<" in it, no text of the user's can end its script element.
    std::string escaped;
    for (const char c : effect.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))
        escaped += c == '<' ? "\\u003c" : std::string(1, c);
    return std::string(template_).replace(template_.find(kMark), kMark.size(), escaped);
}

}  // namespace arclight
