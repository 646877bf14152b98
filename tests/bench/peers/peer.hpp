#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <fstream>
#include <string>
#include <utility>
#include <vector>

#include <GL/gl.h>

#include "gfx/base/plane_math.hpp"

// A peer is started with the folder that holds the loads, and "sprites" or "ribbons". It builds that load's
// mesh on each frame, draws it additively into an RGBA8 target, and leaves its times and its picture there.
namespace arclight::bench {

constexpr int kPeerWidth = 1280;
constexpr int kPeerHeight = 720;
using PeerTint = std::array<int, 3>;
constexpr PeerTint kPeerTint{83, 73, 92};
constexpr std::array<glm::vec2, 4> kPeerCorners{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}};

struct PeerSprite {
    glm::vec2 position;
    glm::vec2 size;
    glm::vec2 axis;

    [[nodiscard]] glm::vec2 at(glm::vec2 corner) const {
        const glm::vec2 local = (corner - 0.5f) * size;
        return position + axis * local.x + perpendicular(axis) * local.y;
    }
};

inline std::vector<PeerSprite> readSprites(const std::string& path) {
    std::vector<PeerSprite> sprites;
    std::ifstream file(path);
    for (PeerSprite s{};
         file >> s.position.x >> s.position.y >> s.size.x >> s.size.y >> s.axis.x >> s.axis.y;)
        sprites.push_back(s);
    return sprites;
}

/// One point of a ribbon's centre line.
struct PeerNode {
    glm::vec2 position;
    float radius;
    PeerTint tint;
};

/// A line of the file is a node, and one with no radius ends a strip.
inline std::vector<std::vector<PeerNode>> readStrips(const std::string& path) {
    std::vector<std::vector<PeerNode>> strips(1);
    std::ifstream file(path);
    for (PeerNode n{};
         file >> n.position.x >> n.position.y >> n.radius >> n.tint[0] >> n.tint[1] >> n.tint[2];) {
        if (n.radius > 0) strips.back().push_back(n);
        if (n.radius == 0) strips.emplace_back();
    }
    strips.pop_back();
    return strips;
}

/// The triangles of one texture, as a game would make them.
class PeerBatch {
public:
    PeerBatch(const std::string& folder, std::string artName) : art(std::move(artName)) {
        if (art == "profile") strips_ = readStrips(folder + "strips.txt");
        if (art != "profile") sprites_ = readSprites(folder + art + ".txt");
    }

    /// Calls `vertex(position, uv, tint)` for each strip's vertices, in pairs, and `strip(pairs)` before
    /// them.
    template <class Strip, class Vertex>
    void build(Strip strip, Vertex vertex) const {
        for (const PeerSprite& sprite : sprites_) {
            strip(2);
            for (const glm::vec2 corner : kPeerCorners) vertex(sprite.at(corner), corner, kPeerTint);
        }
        for (const std::vector<PeerNode>& nodes : strips_) {
            strip(nodes.size());
            glm::vec2 in = directionOf(nodes[1].position - nodes[0].position);
            for (std::size_t i = 0; i < nodes.size(); ++i) {
                const glm::vec2 out =
                    i + 1 < nodes.size() ? directionOf(nodes[i + 1].position - nodes[i].position) : in;
                const glm::vec2 side =
                    perpendicular(in + out) / std::max(1 + glm::dot(in, out), 1.0f) * nodes[i].radius;
                vertex(nodes[i].position - side, {0.5f, 0}, nodes[i].tint);
                vertex(nodes[i].position + side, {0.5f, 1}, nodes[i].tint);
                in = out;
            }
        }
    }

    std::string art;

private:
    std::vector<PeerSprite> sprites_;
    std::vector<std::vector<PeerNode>> strips_;
};

inline std::vector<PeerBatch> readLoad(const std::string& folder, std::string_view load) {
    if (load == "ribbons") return {{folder, "profile"}};
    return {{folder, "middle"}, {folder, "cap"}};
}

/// Writes the median milliseconds of five frames, those of building their meshes, and the renderer's name.
template <class Clear, class Build, class Draw>
void timePeer(const std::string& path, Clear clear, Build build, Draw draw) {
    using Clock = std::chrono::steady_clock;
    const auto since = [](Clock::time_point start) {
        return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    };
    std::array<double, 5> wholes{};
    std::array<double, 5> builds{};
    build();
    draw();
    for (std::size_t i = 0; i < wholes.size(); ++i) {
        clear();
        glFinish();
        const auto start = Clock::now();
        build();
        builds[i] = since(start);
        draw();
        glFinish();
        wholes[i] = since(start);
    }
    std::ranges::sort(wholes);
    std::ranges::sort(builds);
    std::ofstream(path) << wholes[2] << ' ' << builds[2] << ' ' << glGetString(GL_RENDERER) << '\n';
}

}  // namespace arclight::bench
