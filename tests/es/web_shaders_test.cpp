#include "tests/support/catch.hpp"
#include "tests/support/shaders.hpp"

namespace arclight::test {
namespace {

TEST_CASE("check and the export of a page try each shader as OpenGL ES") {
    const Folder folder;
    folder.write(
        "a.json",
        R"({"canvas": [16, 8], "duration": 0.05, "layers": [{"effect": "shader", "params": {"file": "a.fs"}}]})");
    for (const char* desktopOnly : {"float k = 1;", "float k = TIME;"}) {
        folder.write("a.fs",
                     std::string("/*{}*/\n") + desktopOnly + "\nvoid main() { gl_FragColor = vec4(k); }");
        const Outcome checked = arclight({"check", "a.json"}, folder);
        CHECK(checked.status == 0);
        CHECK_THAT(checked.out, mentions("Core library: fits on desktop OpenGL only") && mentions("a.fs:2"));

        const Outcome exported = arclight({"render", "a.json", "-o", "a.html"}, folder);
        CHECK(exported.status == 2);
        CHECK_THAT(exported.err, mentions("OpenGL ES") && mentions("a.fs:2"));
        CHECK(folder.read("a.html").empty());
    }

    folder.write("a.fs", isf("", "gl_FragColor = vec4(1.0);"));
    CHECK_THAT(arclight({"check", "a.json"}, folder).out, mentions("Core library: fits\n"));
}

}  // namespace
}  // namespace arclight::test
