// godot_direct PRESET OUT FRAMES SCALE PIVOT_X PIVOT_Y [PATH VALUE]... plays a preset through the C API, as
// spells_test.gd does in Godot. It writes its last frame from ARCLIGHT_DIRECT to OUT.png, and its cues to
// OUT.txt.
#include <fstream>

#include <arclight.h>
#include <fmt/format.h>

#include "app/platform/offscreen_context.hpp"
#include "gfx/gl/device.hpp"
#include "gfx/image/codec.hpp"

namespace {

void require(arclight_status status) {
    if (status != ARCLIGHT_OK) throw std::runtime_error(arclight_error());
}

}  // namespace

int main(int argc, char** argv) try {
    using namespace arclight;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const OffscreenContext context;
    arclight_preset* preset = nullptr;
    arclight_instance* instance = nullptr;
    arclight_renderer* renderer = nullptr;
    require(arclight_preset_open(words.at(0).c_str(), nullptr, nullptr, &preset));
    require(arclight_instance_create(preset, ARCLIGHT_LOOP, 0, &instance));
    require(arclight_renderer_create(
        [](const char* name) { return reinterpret_cast<void*>(OffscreenContext::lookUp(name)); }, &renderer));
    for (std::size_t i = 6; i < words.size(); i += 2)
        require(arclight_set(instance, words[i].c_str(), words.at(i + 1).c_str()));

    std::ofstream heard(words.at(1) + ".txt");
    for (int frame = 0; frame < std::stoi(words.at(2)); ++frame) {
        const arclight_cue* cues = nullptr;
        std::size_t count = 0;
        require(arclight_advance(instance, 1.0 / 60));
        require(arclight_cues(instance, &cues, &count));
        for (const arclight_cue& cue : std::span(cues, count)) {
            heard << fmt::format("{} {} {} {} {} {} {}\n", frame, cue.kind, cue.event.from_x,
                                 cue.event.from_y, cue.event.to_x, cue.event.to_y,
                                 arclight_cue_name(instance, &cue));
        }
    }

    constexpr int kSide = 256;
    const float scale = std::stof(words.at(3));
    const glm::vec2 corner = kSide / 2.0f - scale * glm::vec2(std::stof(words.at(4)), std::stof(words.at(5)));
    const arclight_transform camera{scale, 0, 0, scale, corner.x, corner.y};
    gl::Device device;
    gl::Target screen({kSide, kSide}, gl::Format::Rgba8);
    device.fillBlack(screen, 1);
    gl::Device::end();
    require(arclight_draw(renderer, &instance, 1, &camera, ARCLIGHT_DIRECT | ARCLIGHT_TOP_ROW_FIRST));
    std::ofstream(words[1] + ".png", std::ios::binary) << encodePng(screen.read());
    arclight_renderer_destroy(renderer);
    arclight_instance_destroy(instance);
    arclight_preset_destroy(preset);
} catch (const std::exception& error) {
    fmt::print(stderr, "godot_direct: {}\n", error.what());
    return 1;
}
