#pragma once

#include <vector>

#include "gfx/gl/screen_pass.hpp"

namespace arclight::gl {

/// A 2D texture that belongs to a game.
struct HostTexture {
    unsigned id = 0;
    bool topRowFirst = false;
    bool premultiplied = false;
    bool decoded = false;  ///< Reading it turns sRGB into linear. `adopt` finds this out.

    bool operator==(const HostTexture&) const = default;
};

/// Lets a game's textures stand in for art. They are copied and never changed: art needs mipmaps, and one
/// order of rows and kind of alpha.
class HostTextures {
public:
    HostTextures(ScreenPass& screen, TextureCache& cache);

    /// A picture whose pixels are the texture's as it is now, and which is drawn as the texture is at each
    /// `refresh`. Throws InputError if the texture will not do.
    TextureDataPtr adopt(HostTexture texture);

    void refresh();

    /// Copies one of our own textures the other way, opaque.
    void hand(const Texture& texture, bool topRowFirst, Target& copy);

private:
    struct Adopted {
        HostTexture source;
        std::weak_ptr<const TextureData> art;
    };

    /// ES 3.0 tells it only to a shader.
    glm::ivec2 measure(unsigned id);

    /// Fills the framebuffer that is bound, of `size`.
    void draw(const HostTexture& source, glm::ivec2 size, bool opaque, glm::ivec2 margin = {0, 0});

    ScreenPass& screen_;
    TextureCache& cache_;
    std::vector<Adopted> adopted_;
    Handle framebuffer_ = makeFramebuffer();
    Handle sampler_ = makeSampler();
};

}  // namespace arclight::gl
