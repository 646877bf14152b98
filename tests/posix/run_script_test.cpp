#include <regex>

#include "gfx/base/files.hpp"
#include "gfx/base/limits.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

TEST_CASE("./run lists its suites and packages, refuses any other, and has a script for each") {
    const std::string root = ARCLIGHT_SOURCE_DIR;
    const Folder folder;
    const Outcome suites = run({root + "/run", "--suite"}, folder);
    CHECK(suites.status == 0);
    CHECK_THAT(suites.out, mentions("sanitize") && mentions("wine"));
    const Outcome wrong = run({root + "/run", "--package", "rpm"}, folder);
    CHECK(wrong.status == 2);
    CHECK_THAT(wrong.err, mentions("\"rpm\"") && mentions("deb"));

    const std::string script = readFile(toPath(root + "/run"), limits::kPresetBytes);
    const std::regex row("\n[a-z-]+ +(-|all|arclight) +([^ ]+/[^ ]+)");
    int rows = 0;
    for (std::sregex_iterator found(script.begin(), script.end(), row), end; found != end; ++found, ++rows) {
        CAPTURE(found->str());
        const std::filesystem::perms rights =
            std::filesystem::status(root + "/" + (*found)[2].str()).permissions();
        CHECK((rights != std::filesystem::perms::unknown &&
               (rights & std::filesystem::perms::owner_exec) != std::filesystem::perms::none));
    }
    CHECK(rows >= 17);
}

}  // namespace
}  // namespace arclight::test
