// SDL2's renderer, with one SDL_RenderGeometry call for each texture.

#include <SDL.h>

#include "effects/kit/files.hpp"
#include "gfx/image/codec.hpp"
#include "tests/bench/peers/peer.hpp"

int main(int argc, char** argv) {
    using namespace arclight;
    using namespace arclight::bench;
    if (argc != 2) return 2;
    const std::string folder = std::string(argv[1]) + "/";
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_Window* window = SDL_CreateWindow("", 0, 0, 64, 64, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
    if (renderer == nullptr) return 1;
    SDL_SetRenderTarget(renderer, SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                                    SDL_TEXTUREACCESS_TARGET, kPeerWidth, kPeerHeight));

    std::vector<std::pair<SDL_Texture*, std::vector<PeerSprite>>> batches;
    for (const char* name : kPeerArt) {
        const Image art = decodeImage(readFile(folder + name + ".png", SIZE_MAX));
        SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                                 art.size.x, art.size.y);
        SDL_UpdateTexture(texture, nullptr, art.pixels.data(), art.size.x * 4);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_ADD);
        batches.emplace_back(texture, readSprites(folder + name + ".txt"));
    }

    std::vector<SDL_Vertex> vertices;
    std::vector<int> indices;
    const auto clear = [&] {
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderClear(renderer);
        SDL_RenderFlush(renderer);
    };
    timePeer(folder + "sdl.txt", clear, [&] {
        for (const auto& [texture, sprites] : batches) {
            vertices.clear();
            indices.clear();
            for (const PeerSprite& sprite : sprites) {
                for (const int corner : {0, 1, 2, 0, 2, 3})
                    indices.push_back(static_cast<int>(vertices.size()) + corner);
                for (const glm::vec2 corner : kPeerCorners) {
                    const glm::vec2 at = sprite.at(corner);
                    vertices.push_back({{at.x, at.y},
                                        {kPeerTint[0], kPeerTint[1], kPeerTint[2], 255},
                                        {corner.x, corner.y}});
                }
            }
            SDL_RenderGeometry(renderer, texture, vertices.data(), static_cast<int>(vertices.size()),
                               indices.data(), static_cast<int>(indices.size()));
        }
        SDL_RenderFlush(renderer);
    });

    Image picture({kPeerWidth, kPeerHeight});
    SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, picture.pixels.data(), kPeerWidth * 4);
    std::ofstream(folder + "sdl.png", std::ios::binary) << encodePng(picture);
}
