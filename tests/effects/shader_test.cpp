#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "gfx/base/files.hpp"
#include "gfx/gl/isf_glsl.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/shaders.hpp"

namespace arclight::test {
namespace {

glm::ivec4 colorOf(const Scene& scene, Tick tick = 0, glm::ivec2 pixel = {0, 0}) {
    requireDrawable(Player(scene));
    return pictureOf(scene, tick).at(pixel);
}

std::string faultOf(const Scene& scene) try {
    colorOf(scene);
    return "";
} catch (const InputError& error) {
    return error.what();
}

constexpr const char* kEveryInput = R"("INPUTS": [
    {"NAME": "f", "TYPE": "float", "DEFAULT": 0.2, "MIN": 0, "MAX": 1}, {"NAME": "F", "TYPE": "float", "DEFAULT": 0},
    {"NAME": "n", "TYPE": "long", "DEFAULT": 10, "VALUES": [10, 20, 40], "LABELS": ["few", "some", "many"]},
    {"NAME": "on", "TYPE": "bool", "DEFAULT": 1}, {"NAME": "go", "TYPE": "event"},
    {"NAME": "p", "TYPE": "point2D", "DEFAULT": [0.4, 0.6], "MIN": [0, 0], "MAX": [1, 1]},
    {"NAME": "c", "TYPE": "color", "DEFAULT": [0.2, 0.4, 0.6, 0.8]}])";

TEST_CASE("a shader gets each type of input, from its header, the preset and --set") {
    const ShaderFolder folder;
    const auto drawn = [&](const char* rgb, const char* values = "", const char* layer = "", Tick tick = 0) {
        return glm::ivec3(
            colorOf(folder.generator(isf(kEveryInput, fmt::format("gl_FragColor = vec4({}, 1.0);", rgb)),
                                     values, layer),
                    tick));
    };
    CHECK(drawn("f, F, float(n) / 255.0") == glm::ivec3(51, 0, 10));
    CHECK(drawn("f, F, float(n) / 255.0", R"("f": 1, "F": 0.4, "n": "many")") == glm::ivec3(255, 102, 40));
    CHECK(drawn("on, go, p.y") == glm::ivec3(255, 0, 153));
    CHECK(drawn("on, go, p.x", R"("on": false, "go": true, "p": [0.2, 0])") == glm::ivec3(0, 255, 51));
    CHECK(drawn("c.rba") == glm::ivec3(51, 153, 204));
    CHECK(drawn("c.rba", R"("c": "#ff001080")") == glm::ivec3(255, 16, 128));
    CHECK(drawn("c.rba", R"("c": "red")") == glm::ivec3(255, 0, 255));

    const char* keys = R"("keys": {"values.go": [{"time": 0, "value": false}, {"time": 0.5, "value": true}],
        "values.c": [{"time": 0, "value": [0, 0, 0, 0]}, {"time": 1, "value": [0.4, 0, 0, 0.8]}]},
        "bind": {"values.f": {"link": "layers.a.params.values.p.y"}})";
    CHECK(drawn("go, c.a, f", "", keys, 30) == glm::ivec3(255, 102, 153));
    CHECK(drawn("go, c.a, f", "", keys, 29).r == 0);

    const char* layer = R"({"effect": "shader", "id": "a"})";
    const auto set = [&](const Override& change) {
        return folder.open(layer, "", {{"layers.a.params.file", "a.fs"}, change});
    };
    CHECK(colorOf(set({"layers.a.params.values.f", "0.8"})).b == 204);
    CHECK(colorOf(set({"layers.a.params.values.c", "0, 0, 0, 0.2"})).g == 51);
    CHECK_THROWS_WITH(set({"layers.a.params.values.f", "2"}), mentions("the limits are 0 to 1"));
    CHECK_THROWS_WITH(set({"layers.a.params.values.goo", "1"}), mentions("did you mean \"go\""));
}

TEST_CASE("a shader's values are saved unless they are its defaults, and kept while it is broken") {
    const ShaderFolder folder;
    const Scene scene = folder.generator(isf(kEveryInput, ""), R"("n": 20, "c": [1, 0, 0, 0.5])",
                                         R"("keys": {"values.f": [{"time": 1, "value": 1}]})");
    const std::string text = writePreset(scene);
    CHECK_THAT(text, !mentions("\"p\""));
    CHECK((openPreset(folder.write("b.json", text)).scene == scene));

    folder.write("a.fs", "broken");
    const std::string resaved = writePreset(openPreset(folder / "b.json").scene);
    folder.write("a.fs", isf(kEveryInput, ""));
    CHECK((openPreset(folder.write("c.json", resaved)).scene == scene));
}

TEST_CASE("a shader's rows run upwards, and its pictures come upright with straight alpha") {
    const ShaderFolder folder;
    Image picture = noiseImage({16, 8}, 1);
    saveImage(folder / "noise.png", picture);
    saveImage(folder / "clear.png", Image({1, 1}, Rgba8(200, 100, 50, 0)));
    saveImage(folder / "half.png", Image({1, 1}, Rgba8(255, 0, 0, 51)));
    CHECK(colorOf(folder.generator(isf("",
                                       "gl_FragColor = vec4(gl_FragCoord.y > 7.0, isf_FragNormCoord.y > 0.9, "
                                       "RENDERSIZE.x / 255.0, 1.0);"))) == glm::ivec4(255, 255, 16, 255));

    const char* input = R"("INPUTS": [{"NAME": "art", "TYPE": "image"}])";
    for (const char* read :
         {"IMG_THIS_PIXEL(art)", "IMG_THIS_NORM_PIXEL(art)", "IMG_PIXEL(art, gl_FragCoord.xy)",
          "IMG_NORM_PIXEL(art, gl_FragCoord.xy / IMG_SIZE(art))",
          "texture2D(art, gl_FragCoord.xy / _art_imgRect.zw)"})
        CHECK(pictureOf(folder.generator(isf(input, fmt::format("gl_FragColor = {};", read)),
                                         R"("art": "noise.png")")) == picture);
    CHECK(colorOf(folder.generator(isf(input, "gl_FragColor = vec4(IMG_THIS_PIXEL(art).rag, 1.0);"),
                                   R"("art": "half.png")")) == glm::ivec4(255, 51, 0, 255));
    for (const char* imported : {R"("IMPORTED": {"art": {"PATH": "clear.png"}})",
                                 R"("IMPORTED": [{"NAME": "art", "PATH": "clear.png"}])"})
        CHECK(
            colorOf(folder.generator(isf(imported, "gl_FragColor = vec4(IMG_THIS_PIXEL(art).rgb, 1.0);"))) ==
            glm::ivec4(200, 100, 50, 255));
}

TEST_CASE("sound is silent, and time comes from the tick") {
    const ShaderFolder folder;
    CHECK(colorOf(folder.generator(
              isf(R"("INPUTS": [{"NAME": "wave", "TYPE": "audio"}, {"NAME": "bands", "TYPE": "audioFFT"}])",
                  "gl_FragColor = vec4(IMG_THIS_PIXEL(wave).r * 0.8, IMG_THIS_PIXEL(bands).ra, 1.0);"))) ==
          glm::ivec4(102, 0, 255, 255));
    CHECK(colorOf(folder.generator(isf("",
                                       "gl_FragColor = vec4(TIME / 5.0, float(FRAMEINDEX) / 255.0, DATE.w * "
                                       "TIMEDELTA * 12.0, 1.0);")),
                  60) == glm::ivec4(51, 60, 51, 255));
}

TEST_CASE("passes draw on buffers of their own size and depth") {
    const ShaderFolder folder;
    const char* passes = R"x("INPUTS": [{"NAME": "part", "TYPE": "float", "DEFAULT": 4}],
        "PASSES": [{"TARGET": "fine", "FLOAT": true, "WIDTH": "max(floor($WIDTH / $part) - 1, 1)", "HEIGHT": 2}, {"TARGET": "plain"}, {}])x";
    const auto drawn = [&](const char* rgb) {
        return glm::ivec3(colorOf(folder.generator(isf(
            passes,
            fmt::format("gl_FragColor = PASSINDEX < 2 ? vec4(4.0, RENDERSIZE.x, 0.0, 1.0) : vec4({}, 1.0);",
                        rgb)))));
    };
    CHECK(
        drawn(
            "IMG_THIS_PIXEL(fine).r / 5.0, IMG_THIS_PIXEL(plain).r / 5.0, IMG_THIS_PIXEL(fine).g / 255.0") ==
        glm::ivec3(204, 51, 3));
    CHECK(drawn("IMG_SIZE(fine) / 255.0, IMG_SIZE(plain).y / 255.0") == glm::ivec3(3, 2, 8));
}

TEST_CASE("a persistent buffer moves on once for each tick, and empties when time goes back") {
    const ShaderFolder folder;
    const std::string oldForm =
        isf(R"("PERSISTENT_BUFFERS": ["sum"], "PASSES": [{"TARGET": "sum"}])",
            "gl_FragColor = vec4(IMG_NORM_PIXEL(sum, vv_FragNormCoord).r + 1.0 / 255.0, 0.0, 0.0, 1.0);");
    for (const std::string& source : {std::string(kCountingShader), oldForm}) {
        Rig rig(folder.generator(source));
        for (const auto& [tick, sum] : {std::pair(0, 1), {1, 2}, {1, 2}, {2, 3}, {1, 1}})
            CHECK(int{rig.show(tick).picture().at(0, 0).r} == sum);
    }
}

TEST_CASE("a vertex shader passes values on and moves corners, in old GLSL too") {
    const ShaderFolder folder;
    folder.write("a.vs",
                 "#version 120\rvarying float shade;\rvoid main() { vv_vertShaderInit(); shade = 0.4; "
                 "gl_Position.x = min(gl_Position.x, 0.0); }");
    const Scene scene =
        folder.generator("\xef\xbb\xbf// Ünïcode \\\r\n" +
                         isf(R"("INPUTS": [{"NAME": "filter", "TYPE": "float", "DEFAULT": 0.2}])",
                             "float sample = round(1.0); gl_FragData[0] = vec4(shade, filter, sample, 1);",
                             "varying float shade;\r\nfloat round(float x) { return x * 0.6; }"));
    CHECK(colorOf(scene) == glm::ivec4(102, 51, 153, 255));
    CHECK(colorOf(scene, 0, {12, 0}) == glm::ivec4(0, 0, 0, 255));
}

TEST_CASE("a linear shader is light, its pixel inputs follow the output's size, and no NaN gets out") {
    const ShaderFolder folder;
    const char* linear = R"("ARCLIGHT": {"LINEAR": true}, "INPUTS": [{"NAME": "zero", "TYPE": "float"},
        {"NAME": "size", "TYPE": "float", "DEFAULT": 3, "UNIT": "px"}, {"NAME": "at", "TYPE": "point2D", "DEFAULT": [0.25, 0.75], "UNIT": "px"}])";
    CHECK(glm::vec3(Rig(folder.generator(isf(linear, "gl_FragColor = vec4(size, at, 0.0);")), {32, 16})
                        .show(0)
                        .light()
                        .at(0, 0)) == glm::vec3(6, 8, 12));

    Rig rig(folder.generator(
        isf(linear, "gl_FragColor = vec4(zero / zero, 1.0 / zero, -1.0 / zero, zero / zero);")));
    CHECK(glm::vec3(rig.show(0).light().at(0, 0)) == glm::vec3(0, 30000, 0));
    CHECK(colorOf(folder.generator(isf(R"("INPUTS": [{"NAME": "zero", "TYPE": "float"}])",
                                       "gl_FragColor = vec4(zero / zero, 1.0 / zero, 0.2, 1.0);"))) ==
          glm::ivec4(0, 255, 51, 255));
}

TEST_CASE("what is wrong with a shader is told with its file and line") {
    const ShaderFolder folder;
    const auto [source, message] = GENERATE(table<std::string, std::string>({
        {"void main() {}", "a.fs:1: it has no ISF header"},
        {"\n/*{\n\"INPUTS\": []\n\"PASSES\": []}*/",
         "a.fs:4, column 8: a comma or a closing bracket is missing"},
        {"/*{\"INPUTS\": [\n{\"NAME\": \"a\", \"TYPE\": \"float\"},\n{\"NAME\": \"b\", \"TYPE\": "
         "\"flaot\"}]}*/",
         R"(a.fs:3: INPUTS.1.TYPE: unknown type "flaot"; did you mean "float")"},
        {R"(/*{"INPUTS": [{"TYPE": "float"}]}*/)", R"(INPUTS.0: "NAME" is missing)"},
        {R"(/*{"INPUTS": [{"NAME": "my size", "TYPE": "float"}]}*/)", "expected a GLSL name"},
        {R"(/*{"INPUTS": [{"NAME": "c", "TYPE": "color", "DEFAULT": [1, 0]}]}*/)", "expected four numbers"},
        {R"(/*{"PASSES": [{"TARGET": "t", "WIDTH": "$WIDHT / 2"}]}*/)", "PASSES.0.WIDTH: $WIDHT is not"},
        {R"(/*{"PASSES": [{"TARGET": "t", "WIDTH": "floor($WIDTH"}]}*/)", "expected \")\" at its end"},
        {R"(/*{"IMPORTED": {"t": {"PATH": "gone.png"}}}*/)", R"(cannot use "gone.png")"},
        {"/*{\n}*/\nvoid main() {\n  gl_FragColor = missing;\n}", "a.fs:4: error"},
        {"/*{}*/", "a.fs: it has no void main()"},
    }));
    CHECK_THAT(faultOf(folder.generator(source)), mentions(message));
}

TEST_CASE("a header's JSON may be as loose as other hosts let it be, and a preset's may not") {
    const ShaderFolder folder;
    const Scene scene = folder.generator(isf(
        "\"CREDIT\": \"two\n\tlines, ]\", // it's \"odd\n"
        R"("INPUTS": [{"NAME": "c", "LABEL": "a \",} .5", "TYPE": "color", "DEFAULT": [.2, 00.4, +0.6, 1., ], }, // last
        ],)",
        "gl_FragColor = c;"));
    REQUIRE(faultOf(scene).empty());
    CHECK(colorOf(scene) == glm::ivec4(51, 102, 153, 255));
    CHECK(shadersOf(scene).begin()->second->schema.at(0).label == "a \",} .5");
    CHECK_THROWS_WITH(sceneFrom(R"({"layers": [],})"), mentions("trailing comma"));
}

TEST_CASE("a function may return a whole number for a float") {
    const ShaderFolder folder;
    const Scene scene =
        folder.generator(isf("", "gl_FragColor = vec4(both(), one() / 5.0, 1.0);",
                             "float one() { return 1; } vec2 both() { return ivec2(0, 1); }"));
    REQUIRE(faultOf(scene).empty());
    CHECK(colorOf(scene) == glm::ivec4(0, 255, 51, 255));
}

TEST_CASE("a shader draws the same however it was saved, or is refused with the cause") {
    const ShaderFolder folder;
    const auto shaderWith = [](const std::string& indent, const std::string& comment) {
        return isf(R"("INPUTS": [{"NAME": "is__on", "TYPE": "bool", "DEFAULT": "TRUE"}])",
                   comment + "\r" + indent +
                       "float webgl_red = 0.2;\r\n gl_FragColor = vec4(webgl_red, is__on, 0.0, 1.0);");
    };
    // With no-break spaces; and with comments in Windows-1252, and in Shift JIS, which end in a backslash's
    // byte.
    for (const std::string& source :
         {shaderWith("\xc2\xa0", ""), shaderWith("", "// caf\xe9"), shaderWith("", "// \x95\x5c")})
        CHECK(colorOf(folder.generator(source)) == glm::ivec4(51, 255, 0, 255));

    std::string wide = "\xff\xfe";
    for (const char c : shaderWith("", "")) wide += {c, '\0'};
    CHECK_THAT(faultOf(folder.generator(wide)), mentions("UTF-8"));

    const std::string glsl =
        gl::fragmentGlsl(*shadersOf(folder.generator(shaderWith("", ""))).begin()->second->program);
    CHECK_THAT(glsl, !mentions("__") && !mentions(" webgl_"));
}

TEST_CASE("a header that has been commented out is passed over") {
    const ShaderFolder folder;
    const Scene scene =
        folder.generator("// /*{\"INPUTS\": [{\"NAME\": \"a\", \"TYPE\": \"float\", \"DEFAULT\": 1}]}*/\n" +
                         isf(R"("INPUTS": [{"NAME": "a", "TYPE": "float", "DEFAULT": 0.2}])",
                             "gl_FragColor = vec4(a, 0.0, 0.0, 1.0);"));
    CHECK(colorOf(scene) == glm::ivec4(51, 0, 0, 255));
}

TEST_CASE("a slip in a header gets a warning, and a vertex shader's error names that file") {
    const ShaderFolder folder;
    CHECK_THAT(
        Player(folder.generator(isf(R"("INPUTS": [{"NAME": "a", "TYPE": "float", "DEFUALT": 1}])", "")))
            .warnings()
            .at(0)
            .message,
        mentions(R"(did you mean "DEFAULT")"));
    folder.write("a.vs", "void main() {\n  nonsense();\n}");
    CHECK_THAT(faultOf(folder.generator(isf("", ""))), mentions("a.vs:2: error"));
}

TEST_CASE("the manual's ten lines give a ring that grows") {
    const std::string page = readFile(ARCLIGHT_SOURCE_DIR "/docs/shaders.md", limits::kPresetBytes);
    const auto block = [&](const std::string& fence) {
        const std::size_t start = page.find(fence) + fence.size();
        return page.substr(start, page.find("```", start) - start);
    };
    const Folder folder;
    const std::string shader = block("```glsl\n");
    const std::string preset = block("```json\n");
    CHECK(std::ranges::count(shader + preset, '\n') <= 10);
    folder.write("ring.fs", shader);
    const Image picture = pictureOf(openPreset(folder.write("ring.json", preset)).scene, 120, {320, 180});
    CHECK(picture.at(160 + 75, 90).g > 200);
    CHECK(picture.at(160, 90).g < 100);
}

}  // namespace
}  // namespace arclight::test
