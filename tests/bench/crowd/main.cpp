// Plays a crowd of effects as a game would, through the C API alone, and prints what a frame costs.
// LD_LIBRARY_PATH can give it any release of the library. Under GALLIUM_NOOP=1, Mesa draws nothing, which
// leaves the CPU's share.

#include <glad/gl.h>

#include <chrono>
#include <cmath>
#include <fstream>

#include <CLI/CLI.hpp>
#include <arclight.h>
#include <fmt/format.h>

#include "app/platform/offscreen_context.hpp"
#include "effects/kit/random.hpp"
#include "gfx/gl/device.hpp"
#include "gfx/image/codec.hpp"
#include "tests/bench/crowd/gl_counts.hpp"
#include "tests/bench/crowd/mesh_workers.hpp"

namespace arclight::bench {
namespace {

/// The first frames build shaders, and fill what the instances keep.
constexpr int kWarmUpFrames = 5;

struct Options {
    std::vector<std::string> presets;
    int count = 300;
    float width = 110;
    int frames = 120;
    bool away = false;
    bool poster = false;
    bool sorted = false;
    unsigned flags = 0;
    std::size_t meshes = 0;
    float glare = 0;
    std::string picture;
};

void require(arclight_status status) {
    if (status != ARCLIGHT_OK) throw std::runtime_error(arclight_error());
}

/// Instances that each play once, at a random place and age, and are replaced when they have faded.
class Crowd {
public:
    Crowd(const Options& options, glm::vec2 view) : options_(options), view_(view) {
        require(arclight_renderer_create(countingLoader, &renderer_));
        for (const std::string& name : options.presets)
            require(arclight_preset_open(name.c_str(), nullptr, nullptr, &presets_.emplace_back()));
        if (options.meshes > 0) meshes_.emplace(options.meshes, options.glare);
        instances_.resize(static_cast<std::size_t>(options.count));
        for (std::size_t i = 0; i < instances_.size(); ++i) {
            const arclight_info info = spawn(i);
            arclight_about about{};
            require(arclight_preset_about(presets_.front(), &about));
            require(arclight_seek(instances_[i],
                                  options.poster ? std::max(about.poster - (kWarmUpFrames + 1) / 60.0, 0.0)
                                                 : random_.unit() * info.duration));
        }
    }
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;
    ~Crowd() {
        std::ranges::for_each(instances_, arclight_instance_destroy);
        std::ranges::for_each(presets_, arclight_preset_destroy);
        arclight_renderer_destroy(renderer_);
    }

    void playFrame() {
        for (std::size_t i = 0; i < instances_.size(); ++i) {
            const arclight_event* events = nullptr;
            std::size_t count = 0;
            require(arclight_advance(instances_[i], 1.0 / 60));
            require(arclight_events(instances_[i], &events, &count));
            if (arclight_faded(instances_[i]) != 0) spawn(i);
        }
        if (options_.poster)
            return require(arclight_draw(renderer_, instances_.data(), 1, nullptr, options_.flags));
        // The camera scrolls, and zooms about the middle of the view.
        const float seconds = static_cast<float>(frame_++) / 60;
        const float zoom = 1 + 0.15f * std::sin(2 * seconds);
        const glm::vec2 shift =
            view_ / 2.0f * (1 - zoom) + glm::vec2(30 * std::sin(3 * seconds), options_.away ? 9000 : 0);
        const arclight_transform camera{zoom, 0, 0, zoom, shift.x, shift.y};
        if (meshes_) return meshes_->build(instances_, camera, view_);
        if (options_.sorted) return drawAmongSprites(camera);
        require(arclight_draw(renderer_, instances_.data(), instances_.size(), &camera, options_.flags));
    }

    /// The time that meshes have taken since the last call, in milliseconds.
    double takeMeshTime() { return meshes_ ? std::exchange(meshes_->milliseconds, 0) : 0; }

private:
    void drawAmongSprites(const arclight_transform& camera) {
        for (arclight_instance* instance : instances_) {
            // The state that a sprite leaves behind.
            glEnable(GL_BLEND);
            glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            require(arclight_draw(renderer_, &instance, 1, &camera, options_.flags));
        }
    }

    arclight_info spawn(std::size_t index) {
        arclight_preset* preset = presets_[index % presets_.size()];
        arclight_info info{};
        require(arclight_preset_info(preset, &info));
        const float scale = options_.width / static_cast<float>(info.width);
        const glm::vec2 corner = view_ * glm::vec2{random_.unit(), random_.unit()} -
                                 glm::vec2(info.width, info.height) * scale / 2.0f;
        const arclight_transform placement{scale, 0, 0, scale, corner.x, corner.y};
        arclight_instance_destroy(instances_[index]);
        require(arclight_instance_create(preset, ARCLIGHT_ONCE, options_.poster ? 0 : ++spawned_,
                                         &instances_[index]));
        if (!options_.poster) require(arclight_place(instances_[index], &placement));
        return info;
    }

    const Options& options_;
    glm::vec2 view_;
    Random random_{1};
    arclight_renderer* renderer_ = nullptr;
    std::optional<MeshWorkers> meshes_;
    std::vector<arclight_preset*> presets_;
    std::vector<arclight_instance*> instances_;
    unsigned spawned_ = 0;
    int frame_ = 0;
};

void measure(Options options) {
    if (options.poster) options.count = options.frames = 1;
    const OffscreenContext context;
    gl::Device device;
    gl::Target screen(options.poster ? glm::ivec2(1280, 720) : glm::ivec2(640, 360), gl::Format::Rgba8);
    Crowd crowd(options, screen.size());
    const auto play = [&](int frames) {
        for (int i = 0; i < frames; ++i) {
            device.fillBlack(screen, 1);
            gl::Device::end();
            crowd.playFrame();
        }
    };
    play(kWarmUpFrames);
    glCounts = {};
    crowd.takeMeshTime();
    const auto start = std::chrono::steady_clock::now();
    play(options.frames);
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;

    const auto each = [&](auto total) { return static_cast<double>(total) / options.frames; };
    fmt::print(
        "{:.4f} ms {:.1f} draws {:.1f} framebuffers {:.1f} uploads {:.0f} KiB {:.1f} queries {:.4f} "
        "meshing {:.0f} calls\n",
        each(time.count()), each(glCounts.draws), each(glCounts.framebufferChanges), each(glCounts.uploads),
        each(glCounts.bytesUploaded) / 1024, each(glCounts.queries), each(crowd.takeMeshTime()),
        each(glCounts.calls));
    if (!options.picture.empty())
        std::ofstream(options.picture, std::ios::binary) << encodePng(screen.read());
}

}  // namespace
}  // namespace arclight::bench

int main(int argc, char** argv) try {
    arclight::bench::Options options;
    CLI::App app("Times a crowd of effects in a game");
    app.add_option("presets", options.presets, "The instances take turns among these")->required();
    app.add_option("--count", options.count, "How many instances");
    app.add_option("--width", options.width, "How wide each is, in pixels");
    app.add_option("--frames", options.frames, "How many frames to time");
    app.add_flag("--away", options.away, "The camera looks elsewhere");
    app.add_flag("--poster", options.poster,
                 "One instance that fills 1280x720, timed on the frame of its poster");
    app.add_flag("--sorted", options.sorted, "Each instance has a draw of its own, as if between sprites");
    app.add_option("--flags", options.flags, "For arclight_draw");
    app.add_option("--meshes", options.meshes,
                   "Builds that many meshes, each on a thread, and draws nothing");
    app.add_option("--glare", options.glare, "For those meshes");
    app.add_option("--picture", options.picture, "Saves the last frame as a PNG file");
    CLI11_PARSE(app, argc, argv);
    arclight::bench::measure(options);
} catch (const std::exception& error) {
    fmt::print(stderr, "crowd: {}\n", error.what());
    return 1;
}
