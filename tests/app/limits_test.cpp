// What would cost too much is refused before it is spent.
#include <fstream>

#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/shaders.hpp"

namespace arclight::test {
namespace {

constexpr long kModestKilobytes = 600'000;

TEST_CASE("covered pixels count towards the limit on work") {
    const std::string layer = GENERATE(
        R"({"effect": "particles", "params": {"count": 10000, "size": 2000}})",
        R"({"effect": "bolt", "params": {"stroke": "sprites", "thickness": 200, "spacing": 0.5}})",
        R"({"effect": "bolt", "trail": 1, "params": {"stroke": "sprites", "thickness": 200, "spacing": 0.5}})");
    CAPTURE(layer);
    const Exporter out(layer);
    const Outcome outcome = arclight({"render", "preset.json", "-o", "a.png"}, out.folder);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions("each pixel that is drawn over"));
    // The same is little work in a small picture.
    out.render("a.png", {}, "32x18");
}

TEST_CASE("a shader's buffers are refused from their declared size") {
    std::string passes;
    for (int i = 0; i < 5; ++i)
        passes += fmt::format(R"({{"TARGET": "t{}", "FLOAT": true, "WIDTH": 8192, "HEIGHT": 8192}}, )", i);
    const Exporter out(R"({"effect": "shader", "params": {"file": "greedy.fs"}})");
    out.folder.write("greedy.fs", isf(R"("PASSES": [)" + passes + "{}]", "gl_FragColor = vec4(1.0);"));
    const Outcome outcome = arclight({"render", "preset.json", "--size", "64x36", "-o", "a.png"}, out.folder);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions("greedy.fs") && mentions("PASSES") && !mentions("trails"));
    CHECK(outcome.peakKilobytes < kModestKilobytes);
}

TEST_CASE("a file is refused from its size, and is not read") {
    const Exporter out(R"({"effect": "image", "params": {"file": "vast.png"}})");
    out.folder.write("vast.png", "");
    std::filesystem::resize_file(out.folder.path / "vast.png", limits::kAssetBytes + 1);
    const Outcome outcome = arclight({"geometry", "preset.json"}, out.folder);
    CHECK_THAT(outcome.err, mentions("limit of 1024 MiB"));
    CHECK(outcome.peakKilobytes < kModestKilobytes);
}

TEST_CASE("cheap checks come before slow work") {
    // Left alone, these would grow for an hour, and the test would time out.
    std::string layers;
    for (int i = 0; i < 255; ++i)
        layers += R"({"effect": "discharge", "params": {"eta": 0.5, "cell": 1, "variants": 32}}, )";
    const std::string broken = GENERATE(R"({"effect": "shader", "params": {"file": "header.fs"}})",
                                        R"({"effect": "shader", "params": {"file": "body.fs"}})",
                                        R"({"effect": "image", "params": {"file": "gone.png"}})");
    const Exporter out(layers + broken);
    out.folder.write("header.fs", "/*{ half typed");
    out.folder.write("body.fs", isf("", "nonsense"));
    const Command command =
        GENERATE(Command{"render", "preset.json", "-o", "a.png"}, Command{"check", "preset.json"});
    CAPTURE(broken, command);
    Process process(Command{ARCLIGHT_PROGRAM} + command, out.folder);
    REQUIRE(eventually([&] { return process.errSoFar().find("error") != std::string::npos; }));
    CHECK(process.wait().status == 2);
}

}  // namespace
}  // namespace arclight::test
