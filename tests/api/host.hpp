#pragma once

#include "gfx/gl/target.hpp"
#include "tests/api/game.hpp"

namespace arclight::test {

/// Of the calls that the library has made through the loader that a Host gave it.
struct GlCalls {
    std::size_t draws = 0;
    std::size_t textures = 0;
    std::size_t programs = 0;
    std::size_t artUploads = 0;
    std::size_t vertices = 0;  ///< That draws have asked for.

    bool operator==(const GlCalls&) const = default;
};

/// A game's frame, and its renderer.
class Host {
public:
    explicit Host(glm::ivec2 size = {320, 180}, gl::Format format = gl::Format::Rgba8);

    /// Fills the frame with a picture, black if none is given, and leaves it bound.
    Host& show(const Image& picture = {});

    Host& draw(const std::vector<arclight_instance*>& instances, const arclight_transform* camera = nullptr,
               unsigned flags = 0);

    /// As it would look in a window.
    [[nodiscard]] Image picture() const;

    [[nodiscard]] arclight_renderer* renderer() const { return renderer_.get(); }
    [[nodiscard]] const gl::Target& frame() const { return frame_; }

    static GlCalls calls;

private:
    std::unique_ptr<arclight_renderer, void (*)(arclight_renderer*)> renderer_;
    gl::Target frame_;
};

/// The game's GL loader.
void* loadGl(const char* name);

Image upsideDown(Image image);

/// Replaces a texture's pixels, row for row.
void upload(const gl::Texture& texture, const Image& image);

}  // namespace arclight::test
