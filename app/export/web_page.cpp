#include "app/export/web_page.hpp"

#include <nlohmann/json.hpp>

#include "app/export/pack.hpp"
#include "app/platform/system.hpp"
#include "effects/kit/files.hpp"
#include "effects/player/player.hpp"
#include "effects/scene/preset/names.hpp"

namespace arclight {
namespace {

std::string pageTemplate() {
    const std::filesystem::path folder = programFolder().value_or(".");
    for (const char* place :
         {"web/page.html", "share/arclight/web/page.html", "../share/arclight/web/page.html"}) {
        if (std::filesystem::exists(folder / place)) return readFile(folder / place, limits::kPackedBytes);
    }
    throw std::runtime_error(
        "an .html page needs the web runtime, which is not here; effects/api/web/build makes it");
}

}  // namespace

bool namesWebPage(const std::filesystem::path& file) {
    return foldName(toText(file.extension())) == ".html";
}

std::string webPageOf(const Scene& scene, const std::string& title) {
    constexpr std::string_view kMark = "\"ARCLIGHT_EFFECT\"";
    std::string page = pageTemplate();
    requireDrawable(Player(withoutGuides(scene)));
    const nlohmann::json effect{{"title", title}, {"preset", writePreset(packForCore(scene).scene)}};
    // With no "<" in it, no text of the user's can end its script element.
    std::string escaped;
    for (const char c : effect.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))
        escaped += c == '<' ? "\\u003c" : std::string(1, c);
    return page.replace(page.find(kMark), kMark.size(), escaped);
}

}  // namespace arclight
