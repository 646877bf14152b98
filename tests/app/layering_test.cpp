#include <algorithm>
#include <array>
#include <regex>

#include "gfx/base/files.hpp"
#include "gfx/base/limits.hpp"
#include "tests/support/catch.hpp"

namespace arclight::test {
namespace {

/// The table of docs/architecture.md, from the bottom up. A file includes only from its own folder and those
/// before it.
constexpr std::array kFolders{
    "gfx/base",    "gfx/frame",    "gfx/tessellate",  "gfx/mesh",      "gfx/image",      "gfx/gl",
    "gfx/render",  "effects/kit",  "effects/modules", "effects/scene", "effects/player", "effects/display",
    "effects/api", "app/platform", "app/footage",     "app/host",      "app/saving",     "app/document",
    "app/export",  "app/doctor",   "app/editor",      "app/cli"};

std::size_t levelOf(std::string_view path) {
    const auto holds = [&](const std::string& folder) { return path.starts_with(folder + "/"); };
    return static_cast<std::size_t>(std::ranges::find_if(kFolders, holds) - kFolders.begin());
}

TEST_CASE("no folder includes from one above it, and only what must draws with GL") {
    const std::filesystem::path root = toPath(ARCLIGHT_SOURCE_DIR);
    const std::regex include("#include \"((gfx|effects|app)/[^\"]+)\"");
    std::size_t checked = 0;
    for (std::size_t level = 0; level < kFolders.size(); ++level) {
        const std::string folder = kFolders[level];
        const bool mayUseGl = level < levelOf("effects/kit/") ||
                              (level > levelOf("effects/player/") && folder != "app/document");
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
            if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
            const std::string text = readFile(entry.path(), limits::kPresetBytes);
            for (std::sregex_iterator found(text.begin(), text.end(), include), end; found != end;
                 ++found, ++checked) {
                const std::string included = (*found)[1];
                CAPTURE(entry.path(), included);
                CHECK(levelOf(included) <= level);
                CHECK(
                    (mayUseGl || !(included.starts_with("gfx/gl/") || included.starts_with("gfx/render/"))));
            }
        }
    }
    CHECK(checked > 500);
}

}  // namespace
}  // namespace arclight::test
