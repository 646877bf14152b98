// The standard load, drawn by each peer and by Arclight on one driver.

#include <fstream>

#include <fmt/core.h>
#include <glm/common.hpp>

#include "app/platform/system.hpp"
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

void writeLoad(const DrawList& list, const Report& report) {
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

Contender peer(const std::string& name, std::vector<std::string> command, const Report& report) {
    command.push_back(std::filesystem::absolute(report.folder()));
    return [command, result = report.folder() / (name + ".txt")] {
        Subprocess process(command);
        if (!process.finish())
            throw std::runtime_error(fmt::format("{} failed: {}", command[0], process.messages()));
        double milliseconds = 0;
        std::string renderer;
        std::ifstream file(result);
        std::getline(file >> milliseconds >> std::ws, renderer);
        if (renderer != gl::rendererName())
            throw std::runtime_error(
                fmt::format("{} draws with {}, and not with the same driver", command[0], renderer));
        return milliseconds;
    };
}

Image opaque(Image image) {
    for (Rgba8& pixel : image.pixels) pixel.a = 255;
    return image;
}

}  // namespace

void racePeers(Report& report) {
    DrawList list;
    addStandardBolts(kStandardBolts, {.color = {0.9f, 0.8f, 1}, .brightness = 0.36f}, list);
    writeLoad(list, report);

    gl::Stats stats;
    gl::Batcher batcher(stats);
    gl::ScreenPass screen(stats);
    gl::StrokePainter painter(batcher, screen, stats);
    gl::Target sprites(kDefaultCanvas, gl::Format::Rgba8);
    gl::Target ribbons(kDefaultCanvas, gl::Format::Rgba8);
    gl::Target hdrRibbons(kDefaultCanvas);
    // Like a peer, each gives the median of five frames in a row.
    const auto ours = [&](StrokeKind kind, gl::Target& target) -> Contender {
        return [&, kind] {
            list.pen.kind = kind;
            list.weighStrokes(
                0, (kind == StrokeKind::Sprites ? 0.36f : 1) / list.strokes().front().look.brightness);
            const Contender draw =
                onGpu([&] { painter.paint(list, target, target, {.canvas = kDefaultCanvas}); });
            return race({[&] {
                            target.clear();
                            return draw();
                        }},
                        5)
                .front();
        };
    };
    const std::vector<double> times =
        race({peer("sdl", {ARCLIGHT_PEER_DIR "/peer_sdl"}, report),
              peer("sfml", {ARCLIGHT_PEER_DIR "/peer_sfml"}, report),
              peer("love", {"love", ARCLIGHT_LOVE_PEER}, report), ours(StrokeKind::Sprites, sprites),
              ours(StrokeKind::Ribbon, ribbons), ours(StrokeKind::Ribbon, hdrRibbons)},
             7);
    report.savePicture("arclight-sprites", opaque(sprites.read()));
    report.savePicture("arclight-ribbons", opaque(ribbons.read()));

    const std::vector<Figure> peers{{"SDL2", times[0]}, {"SFML", times[1]}, {"LÖVE", times[2]}};
    const Figure fastest = std::ranges::min(peers, {}, &Figure::value);
    const std::string load = fmt::format("{} sprites", 3 * list.segmentCount());
    for (const Figure& each : peers) report.compare(load, each, {"Arclight", times[3]}, Bound::AtLeast, 1);
    report.compare("The same bolts as ribbons", fastest, {"Arclight", times[4]}, Bound::AtLeast, 5);
    report.compare("The same, Arclight in RGBA16F", fastest, {"Arclight", times[5]}, Bound::AtLeast, 5);
}

}  // namespace arclight::bench
