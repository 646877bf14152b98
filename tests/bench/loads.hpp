#pragma once

#include <optional>

#include "effects/kit/lightning/channel.hpp"
#include "effects/player/player.hpp"
#include "gfx/render/renderer.hpp"

namespace arclight::bench {

/// The standard load is 56 of these, each of 600 px, at 1280x720.
constexpr int kStandardBolts = 56;
Chord standardChord(int bolt);
void addStandardBolts(int count, const StrokeLook& look, DrawList& out, int variation = 0);

/// A scene that plays onto a 1280x720 surface.
struct Show {
    explicit Show(const Scene& scene, Renderer& shared) : player(scene), renderer(shared) {}

    void drawAt(Tick tick) {
        player.seek(tick);
        player.frame().renderOn(surface, [&](const Frame& frame) { return renderer.render(frame, surface); });
    }
    void drawNext() { drawAt(player.tick() + 1); }

    Player player;
    Renderer& renderer;
    Surface surface{kDefaultCanvas, kDefaultCanvas};
};

/// A preset of one layer, whose JSON object is `layer`.
Scene sceneOfLayer(const std::string& layer);

}  // namespace arclight::bench
