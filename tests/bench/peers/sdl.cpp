// SDL2's renderer, with one SDL_RenderGeometry call for each texture.

#include <SDL.h>

#include "gfx/base/files.hpp"
#include "gfx/image/codec.hpp"
#include "tests/bench/peers/peer.hpp"

int main(int argc, char** argv) {
    using namespace arclight;
    using namespace arclight::bench;
    if (argc != 3) return 2;
    const std::string folder = std::string(argv[1]) + "/";
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_Window* window = SDL_CreateWindow("", 0, 0, 64, 64, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
    if (renderer == nullptr) return 1;
    SDL_SetRenderTarget(renderer, SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                                    SDL_TEXTUREACCESS_TARGET, kPeerWidth, kPeerHeight));

    struct Geometry {
        PeerBatch batch;
        SDL_Texture* texture;
        std::vector<SDL_Vertex> vertices;
        std::vector<int> indices;
    };
    std::vector<Geometry> meshes;
    for (const PeerBatch& batch : readLoad(folder, argv[2])) {
        const Image art = decodeImage(readFile(folder + batch.art + ".png", SIZE_MAX));
        SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                                 art.size.x, art.size.y);
        SDL_UpdateTexture(texture, nullptr, art.pixels.data(), art.size.x * 4);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_ADD);
        meshes.push_back({batch, texture});
    }

    const auto clear = [&] {
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderClear(renderer);
        SDL_RenderFlush(renderer);
    };
    const auto build = [&] {
        for (Geometry& mesh : meshes) {
            mesh.vertices.clear();
            mesh.indices.clear();
            const auto strip = [&](std::size_t pairs) {
                for (std::size_t i = 0; i + 1 < pairs; ++i) {
                    for (const int corner : {0, 2, 1, 1, 2, 3})
                        mesh.indices.push_back(static_cast<int>(mesh.vertices.size() + 2 * i) + corner);
                }
            };
            mesh.batch.build(strip, [&](glm::vec2 at, glm::vec2 uv, PeerTint tint) {
                const Rgba8 color(tint[0], tint[1], tint[2], 255);
                mesh.vertices.push_back({{at.x, at.y}, {color.r, color.g, color.b, color.a}, {uv.x, uv.y}});
            });
        }
    };
    const std::string result = folder + "sdl-" + argv[2];
    timePeer(result + ".txt", clear, build, [&] {
        for (const Geometry& mesh : meshes) {
            SDL_RenderGeometry(renderer, mesh.texture, mesh.vertices.data(),
                               static_cast<int>(mesh.vertices.size()), mesh.indices.data(),
                               static_cast<int>(mesh.indices.size()));
        }
        SDL_RenderFlush(renderer);
    });

    Image picture({kPeerWidth, kPeerHeight});
    SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, picture.pixels.data(), kPeerWidth * 4);
    std::ofstream(result + ".png", std::ios::binary) << encodePng(picture);
}
