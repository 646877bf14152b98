// The standard load, drawn by each peer and by Arclight on one driver.

#include <glad/gl.h>

#include <bit>
#include <fstream>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "app/host/desktop_host.hpp"
#include "app/platform/subprocess.hpp"
#include "effects/player/player.hpp"
#include "effects/player/presets.hpp"
#include "gfx/gl/context.hpp"
#include "tests/bench/loads.hpp"
#include "tests/bench/race.hpp"
#include "tests/bench/report.hpp"

namespace arclight::bench {
namespace {

/// The peers get the art at the size at which it is drawn, which is their fastest way to show it cleanly.
Image quartered(const TextureData& art) {
    const glm::ivec2 size = glm::max(art.size() / 4, 1);
    Image image(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            float alpha = 0;
            for (int i = 0; i < 16; ++i)
                alpha += art.alphaAt(glm::min(glm::ivec2(4 * x + i % 4, 4 * y + i / 4), art.size() - 1));
            image.at(x, y) = Rgba8(255, 255, 255, std::lround(alpha / 16 * 255));
        }
    }
    return image;
}

void writeSprites(const DrawList& list, const Report& report) {
    LineSprites lines;
    std::vector<Sprite> sprites;
    for (const Stroke& stroke : list.strokes())
        lines.append(list.pen, stroke.look, list.points(stroke), sprites);
    for (const auto& [name, art] : {std::pair("middle", sprites[0].art), {"cap", sprites[1].art}}) {
        report.savePicture(name, quartered(*art));
        std::ofstream file(report.folder() / fmt::format("{}.txt", name));
        for (const Sprite& s : sprites) {
            if (s.art == art)
                file << fmt::format("{} {} {} {} {} {}\n", s.position.x, s.position.y, s.size.x, s.size.y,
                                    s.axis.x, s.axis.y);
        }
    }
}

/// The peers get our three centre lines for each bolt ready made, and only widen them.
/// Ribbons gives the layout that is read here.
void writeRibbons(const DrawList& list, const Report& report) {
    const RibbonOptions options;
    Ribbons ribbons;
    for (const Stroke& stroke : list.strokes()) ribbons.append(stroke.look, list.points(stroke), options);
    std::ofstream file(report.folder() / "strips.txt");
    const std::span nodes = ribbons.nodes();
    for (std::size_t i = 1; i + 1 < nodes.size(); ++i) {
        const glm::uvec4 node = nodes[i];
        if (node.w >= Ribbons::kGap || node == nodes[i - 1]) continue;
        const glm::uvec4 strip = ribbons.strips()[node.w >> 16U];
        const float bare = std::bit_cast<float>(strip.z);
        const float radius = std::hypot(bare, options.filterRadius());
        const glm::ivec3 tint(glm::uintBitsToFloat(glm::uvec3(nodes[strip.x])) * bare / radius * 255.0f +
                              0.5f);
        file << fmt::format("{} {} {} {} {} {}\n", std::bit_cast<float>(node.x), std::bit_cast<float>(node.y),
                            radius, tint.r, tint.g, tint.b);
        if (nodes[i + 1].w >= Ribbons::kGap) file << "0 0 0 0 0 0\n";
    }

    Image profile({1, 64});
    for (int y = 0; y < profile.size.y; ++y)
        profile.at(0, y) =
            Rgba8(255, 255, 255, std::lround(255 * std::pow(1 - std::pow((y - 31.5) / 32, 2), 3)));
    report.savePicture("profile", profile);
}

struct Peer {
    std::string title;
    std::string file;
    std::vector<std::string> command;
    std::vector<double> builds;  ///< Its CPU time in each run.

    double run(const std::string& load, const Report& report) {
        std::vector<std::string> whole = command;
        whole.insert(whole.end(), {std::filesystem::absolute(report.folder()), load});
        Subprocess process(whole);
        if (!process.finish())
            throw std::runtime_error(fmt::format("{} failed: {}", title, process.messages()));
        double milliseconds = 0;
        std::string renderer;
        std::ifstream result(report.folder() / fmt::format("{}-{}.txt", file, load));
        std::getline(result >> milliseconds >> builds.emplace_back() >> std::ws, renderer);
        if (renderer != gl::rendererName())
            throw std::runtime_error(
                fmt::format("{} draws with {}, and not with the same driver", title, renderer));
        return milliseconds;
    }
};

Image opaque(Image image) {
    for (Rgba8& pixel : image.pixels) pixel.a = 255;
    return image;
}

void raceLoad(const std::string& load, const DrawList& list, Report& report) {
    Toolkit tools;
    gl::Target target(kDefaultCanvas, gl::Format::Rgba8);
    const auto paint = [&] { tools.painter.paint(list, target, {.canvas = kDefaultCanvas}); };
    const auto afterClearing = [&] {
        tools.device.clear(target);
        return onGpu(paint)();
    };
    std::array peers{Peer{"SDL2", "sdl", {ARCLIGHT_PEER_DIR "/peer_sdl"}},
                     Peer{"SFML", "sfml", {ARCLIGHT_PEER_DIR "/peer_sfml"}},
                     Peer{"LÖVE", "love", {"love", ARCLIGHT_LOVE_PEER}}};
    // Like a peer, it gives the median of five frames in a row.
    std::vector<Contender> contenders{[&] { return race({onCpu(paint)}, 5).front(); },
                                      [&] { return race({afterClearing}, 5).front(); }};
    for (Peer& peer : peers) contenders.emplace_back([&] { return peer.run(load, report); });
    const std::vector<double> times = race(contenders, 7);
    report.savePicture("arclight-" + load, opaque(target.read()));

    for (std::size_t i = 0; i < peers.size(); ++i)
        report.compare("As " + load, {peers[i].title, times[i + 2]}, {"Arclight", times[1]}, Bound::AtLeast,
                       1);
    for (Peer& peer : peers) {
        std::ranges::sort(peer.builds);
        report.note("As " + load + ", CPU", {peer.title, peer.builds[peer.builds.size() / 2]});
    }
    report.note("As " + load + ", CPU", {"Arclight", times[0]});
}

}  // namespace

void raceParticles(Report& report) {
    // 100,000 dots, which shrink, cool and fade. peers/love/main.lua has the same values.
    Player player(openPreset(desktopHost(), ARCLIGHT_SOURCE_DIR "/tests/bench/fountain.json").scene);
    player.seek(tickAt(2));
    const TextureData& dot = *player.frame().layers[0].list.sprites()[0].art;
    report.savePicture("dot", quartered(dot));

    Toolkit tools;
    gl::Target target(kDefaultCanvas, gl::Format::Rgba8);
    const auto play = [&] {
        tools.device.stats = {};
        player.advance(secondsAt(1));
        tools.batcher.draw(player.frame().layers[0].list.sprites(), target, {.canvas = kDefaultCanvas});
    };
    const auto afterClearing = [&] {
        tools.device.clear(target);
        return onGpu(play)();
    };
    Peer love{"LÖVE", "love", {"love", ARCLIGHT_LOVE_PEER}};
    const std::vector<double> times = race(
        {[&] { return race({onCpu(play)}, 5).front(); }, [&] { return race({afterClearing}, 5).front(); },
         [&] { return love.run("particles", report); }},
        9);
    report.savePicture("arclight-particles", opaque(target.read()));
    std::ranges::sort(love.builds);
    const std::string load =
        fmt::format("{} particles in {} draw call", tools.device.stats.sprites, tools.device.stats.drawCalls);
    report.compare(load, {love.title, times[2]}, {"Arclight", times[1]}, Bound::AtLeast, 1);
    report.compare(load + ", CPU", {love.title, love.builds[love.builds.size() / 2]}, {"Arclight", times[0]},
                   Bound::AtLeast, 2);
}

void racePeers(Report& report) {
    DrawList list;
    addStandardBolts(kStandardBolts, {.color = {0.9f, 0.8f, 1}}, list);
    writeRibbons(list, report);
    raceLoad("ribbons", list, report);

    list.pen.kind = StrokeKind::Sprites;
    list.weighStrokes(0, 0.36f);
    writeSprites(list, report);
    raceLoad("sprites", list, report);
}

}  // namespace arclight::bench
