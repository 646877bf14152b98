#include <glad/gl.h>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/doctor/report.hpp"
#include "app/host/desktop_host.hpp"
#include "app/platform/offscreen_context.hpp"
#include "assets/embedded.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

/// While it lives, the text of every shader that is built is added to `text`.
class ShaderRecorder {
public:
    static inline std::string text;

    ShaderRecorder() { driver_ = std::exchange(glShaderSource, record); }
    ShaderRecorder(const ShaderRecorder&) = delete;
    ShaderRecorder& operator=(const ShaderRecorder&) = delete;
    ~ShaderRecorder() { glShaderSource = driver_; }

private:
    static void GLAD_API_PTR record(GLuint shader, GLsizei count, const GLchar* const* parts,
                                    const GLint* lengths) {
        for (int i = 0; i < count; ++i)
            text +=
                lengths != nullptr ? std::string(parts[i], static_cast<std::size_t>(lengths[i])) : parts[i];
        driver_(shader, count, parts, lengths);
    }

    static inline PFNGLSHADERSOURCEPROC driver_ = nullptr;
};

TEST_CASE("the doctor's presets give the pictures that it expects, and use every pass") {
    requireGl();
    const ShaderRecorder recorder;
    Renderer renderer;
    for (const doctor::Trial& trial : doctor::trials()) {
        CAPTURE(trial.preset);
        const Image signature = doctor::drawSignature(trial.scene(), renderer, trial.view);
        if (std::getenv("ARCLIGHT_UPDATE_REFERENCES") != nullptr) {
            saveImage(fmt::format("{}/app/doctor/expected/{}.png", ARCLIGHT_SOURCE_DIR, trial.preset),
                      signature);
        } else {
            CHECK(doctor::mismatchOf(signature, doctor::expectedSignature(trial.preset)).tolerable());
        }
    }
    for (const EmbeddedFile& shader : embeddedShaders()) {
        CAPTURE(shader.name);
        // The first only asks for the size of a game's texture. For the second, see doctor::trials.
        if (shader.name != "post/game_size.frag" && shader.name != "post/pixel_art.frag")
            CHECK(ShaderRecorder::text.find(shader.bytes) != std::string::npos);
    }
}

TEST_CASE("the doctor catches a picture that is dim, upside down, or short of its bloom or a layer") {
    requireGl();
    const auto passes = [](const char* preset, const std::vector<Override>& changes) {
        const Image signature =
            doctor::drawSignature(openBuiltInPreset(preset, changes).scene, Rig::renderer());
        return doctor::mismatchOf(signature, doctor::expectedSignature(preset)).tolerable();
    };
    CHECK_FALSE(passes("default", {{"layers.0.enabled", "false"}}));
    CHECK_FALSE(passes("lantern", {}));
    CHECK_FALSE(passes("classic-text", {{"post.bloom", "0"}}));
    CHECK_FALSE(passes("shader", {{"filters", "[]"}}));
    for (const doctor::Trial& trial : doctor::trials()) {
        CAPTURE(trial.preset);
        const Image right = doctor::expectedSignature(trial.preset);
        Image dim = right;
        for (Rgba8& pixel : dim.pixels) pixel = Rgba8(glm::vec3(pixel) * 0.8f, pixel.a);
        CHECK_FALSE(doctor::mismatchOf(dim, right).tolerable());
        Image turned = right;
        std::ranges::reverse(turned.pixels);
        CHECK_FALSE(doctor::mismatchOf(turned, right).tolerable());
        CHECK_FALSE(doctor::mismatchOf(Image(), right).tolerable());
    }
}

TEST_CASE("the doctor reports a driver's failure as a wrong picture, with its cause") {
    requireGl();
    glGetError = []() -> GLenum { return GL_OUT_OF_MEMORY; };
    const doctor::Report report{.findings = {doctor::runTrial(doctor::trials()[0], Rig::renderer())}};
    gl::loadFunctions(OffscreenContext::lookUp);
    CHECK_FALSE(report.healthy());
    CHECK_THAT(report.text(), mentions("WRONG") && mentions("out of memory"));
    CHECK_THAT(nlohmann::json::parse(report.json())["pictures"][0]["failure"].get<std::string>(),
               mentions("out of memory"));
}

TEST_CASE("doctor names the driver, and times every stage") {
    requireGl();
    const Outcome outcome = arclight({"doctor", "--json"}, Folder());
    CHECK(outcome.status == 0);
    const nlohmann::json report = nlohmann::json::parse(outcome.out);
    CHECK(report.at("healthy") == true);
    CHECK(report.at("driver").at("renderer") == gl::rendererName());
    CHECK(report.at("driver").at("limits").at("GL_MAX_TEXTURE_SIZE") >= 1024);
    REQUIRE(report.at("pictures").size() == doctor::trials().size());
    for (const nlohmann::json& picture : report.at("pictures")) {
        CHECK(picture.at("timing").at("frames") > 0);
        for (const char* stage : gl::kStageNames)
            CHECK(picture.at("timing").at("stage_ms").at(stage).is_number());
    }
}

}  // namespace
}  // namespace arclight::test
