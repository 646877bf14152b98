#pragma once

#include <vector>

#include "gfx/gl/device.hpp"

namespace arclight::gl {

/// A 2D texture that belongs to a game.
struct GameTexture {
    unsigned id = 0;
    bool topRowFirst = false;
    bool premultiplied = false;
    bool decoded = false;  ///< Reading it turns sRGB into linear. `adopt` finds this out.

    bool operator==(const GameTexture&) const = default;
};

/// Lets a game's textures stand in for art. Each is copied and never changed, because art needs mipmaps, its
/// top row first and premultiplied alpha.
class GameTextures {
public:
    explicit GameTextures(Device& device) : device_(device) {}

    /// Returns art that stands for the texture. Its CPU texels are a snapshot taken by this call, while its
    /// GPU copy is updated by each `refresh`. Throws InputError if the name is not a 2D texture that has
    /// pixels.
    TextureDataPtr adopt(GameTexture texture);

    void refresh();

    /// Copies one of our own textures to a target that the game will read, and makes it opaque. A smaller
    /// target gets the middle of the texture.
    void hand(const Texture& texture, bool topRowFirst, Target& copy);

private:
    struct Adopted {
        GameTexture source;
        std::weak_ptr<const TextureData> art;
    };

    /// Finds a texture's size by running a shader, as ES 3.0 has no query for it.
    glm::ivec2 measure(unsigned id);

    /// Copies a texture onto a target, leaving out `margin` on each side.
    void draw(const GameTexture& source, const Attachment& target, bool opaque, glm::ivec2 margin = {0, 0});

    Device& device_;
    std::vector<Adopted> adopted_;
    Handle framebuffer_ = makeFramebuffer();
};

}  // namespace arclight::gl
