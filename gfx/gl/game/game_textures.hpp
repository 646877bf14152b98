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

/// Lets a game's textures stand in for art. They are copied and never changed: art needs mipmaps, and one
/// order of rows and kind of alpha.
class GameTextures {
public:
    explicit GameTextures(Device& device) : device_(device) {}

    /// A picture whose pixels are the texture's as it is now, and which is drawn as the texture is at each
    /// `refresh`. Throws InputError if the texture will not do.
    TextureDataPtr adopt(GameTexture texture);

    void refresh();

    /// Copies one of our own textures the other way, opaque.
    void hand(const Texture& texture, bool topRowFirst, Target& copy);

private:
    struct Adopted {
        GameTexture source;
        std::weak_ptr<const TextureData> art;
    };

    /// ES 3.0 tells it only to a shader.
    glm::ivec2 measure(unsigned id);

    /// Copies a texture onto a target, but for a `margin` on each side.
    void draw(const GameTexture& source, const Attachment& target, bool opaque, glm::ivec2 margin = {0, 0});

    Device& device_;
    std::vector<Adopted> adopted_;
    Handle framebuffer_ = makeFramebuffer();
};

}  // namespace arclight::gl
