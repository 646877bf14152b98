// Lets <arclight-player> draw a preset as its export block finishes it: as pixel art, faded at its edges, or
// as a tile. A game's frame has no edges or pixels of the preset's own, so the C API leaves all that out.
#include <array>

#include <GLES3/gl3.h>
#include <emscripten.h>

#include "effects/api/boundary.hpp"
#include "effects/api/renderer.hpp"
#include "effects/display/display.hpp"
#include "effects/player/framing.hpp"
#include "gfx/gl/game/saved_state.hpp"

using namespace arclight;
using namespace arclight::api;

namespace {

/// Enlarges a picture of `size` pixels to `reach`, from the top left of `area`, and cuts it off at the other
/// edges. Mesa shifts a blit that passes the framebuffer's edge, so the last row and column are copied by
/// themselves.
void copyBlocks(glm::ivec2 size, glm::ivec2 reach, const Rect& area) {
    const glm::ivec2 lastBlock = glm::min(reach * (size - 1) / size, area.size());
    const std::array<glm::ivec2, 3> from{glm::ivec2(0), size - 1, size};
    const std::array<glm::ivec2, 3> to{glm::ivec2(0), lastBlock, area.size()};
    for (std::size_t y = 0; y < 2; ++y) {
        for (std::size_t x = 0; x < 2; ++x) {
            glBlitFramebuffer(from[x].x, from[y].y, from[x + 1].x, from[y + 1].y, area.min.x + to[x].x,
                              area.max.y - to[y].y, area.min.x + to[x + 1].x, area.max.y - to[y + 1].y,
                              GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
    }
}

class Finisher {
public:
    explicit Finisher(const Renderer& sibling) { renderer_.shareProgramsOf(sibling); }

    /// It puts no GL state back, as the context is the players' own.
    void draw(Instance& instance, bool transparent) {
        const unsigned framebuffer = gl::boundFramebuffer();
        const Rect viewport = gl::boundViewport();
        gl::resetState();
        const Scene& scene = instance.scene();
        const glm::vec2 canvas = scene.settings.canvas;
        const bool pixelArt = isPixelArt(scene.exporting);
        const glm::ivec2 shape = pixelArt ? exportSize(scene) : scene.settings.canvas;
        const Rect area = letterbox(shape, viewport.size());

        OutputSettings settings = settingsOf(scene);
        if (transparent || settings.alpha != AlphaMode::Opaque) settings.alpha = AlphaMode::Premultiplied;
        if (!pixelArt) {
            settings.size = area.size();
            settings.supersample = 1;
        }
        display_.fit(canvas, settings);
        display_.draw(renderer_, instance.frameInto(frame_), {.tiled = scene.exporting.tile == Tiling::X});

        // The last blocks may reach past the picture, and are cut off there, as in an export.
        const glm::vec2 blocks = pixelArt ? settings.size * scene.exporting.pixelSize : shape;
        const glm::ivec2 reach = glm::round(blocks * glm::vec2(area.size()) / glm::vec2(shape));
        glBindFramebuffer(GL_READ_FRAMEBUFFER, display_.output()->picture().framebuffer());
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        copyBlocks(settings.size, reach, area);
    }

private:
    /// They are kept, as a palette's picture would be decoded for each frame.
    const OutputSettings& settingsOf(const Scene& scene) {
        if (scene.exporting == exporting_ && scene.settings == sceneSettings_) return settings_;
        Scene whole = scene;
        whole.exporting.crop = whole.exporting.cropAt = {};
        settings_ = outputSettingsOf(whole);
        exporting_ = scene.exporting;
        sceneSettings_ = scene.settings;
        return settings_;
    }

    Renderer renderer_;
    Display display_;
    FrameDraft frame_;
    ExportSettings exporting_;
    std::optional<SceneSettings> sceneSettings_;
    OutputSettings settings_;
};

struct Framing {
    glm::ivec2 shape;
    int finished;
    int pixelArt;
    int loops;
};

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void arclight_web_framing(const arclight_preset* preset, Framing* framing) {
    const Scene& scene = preset->prototype->scene();
    const ExportSettings& settings = scene.exporting;
    const bool pixelArt = isPixelArt(settings);
    *framing = {pixelArt ? exportSize(scene) : scene.settings.canvas,
                pixelArt || settings.edgeFade > 0 || settings.tile != Tiling::None, pixelArt, settings.loop};
}

extern "C" EMSCRIPTEN_KEEPALIVE arclight_status arclight_web_finisher_create(const arclight_renderer* sibling,
                                                                             Finisher** finisher) {
    return guarded([&] {
        const gl::SavedState game;
        *finisher = new Finisher(sibling->renderer);
    });
}

extern "C" EMSCRIPTEN_KEEPALIVE void arclight_web_finisher_destroy(Finisher* finisher, bool contextLost) {
    gl::Handle::contextLost = contextLost;
    delete finisher;
    gl::Handle::contextLost = false;
}

/// Over a viewport whose corner is the framebuffer's.
extern "C" EMSCRIPTEN_KEEPALIVE arclight_status arclight_web_finisher_draw(Finisher* finisher,
                                                                           arclight_instance* instance,
                                                                           bool transparent) {
    return guarded([&] { finisher->draw(playing(instance), transparent); });
}
