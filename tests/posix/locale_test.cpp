#include <locale>

#include "app/host/desktop_host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

TEST_CASE("a decimal-comma locale changes nothing") {
    const std::string text =
        R"({"layers": [{"effect": "bolt", "params": {"sway": "1234.5", "thickness": 2.5}}]})";
    const std::string expected = writePreset(sceneFrom(text));
    const Folder folder;
    REQUIRE(run({"localedef", "-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"}, folder).status == 0);
    changeEnvironment({{"LOCPATH", folder / ""}});
    const std::locale before = std::locale::global(std::locale("de_DE.UTF-8"));
    const std::string comma = std::to_string(0.5);
    const std::string saved = writePreset(sceneFrom(writePreset(sceneFrom(text))));
    std::locale::global(before);
    CHECK(comma.starts_with("0,5"));
    CHECK(saved == expected);
}

}  // namespace
}  // namespace arclight::test
