#pragma once

#include "gfx/gl/device.hpp"

namespace arclight::gl {

/// The part of a game's framebuffer that is to be drawn over.
struct GameFrame {
    unsigned framebuffer = 0;
    Rect viewport;
    bool hdr = false;          ///< It holds linear light, and the game does its own tone mapping.
    bool topRowFirst = false;  ///< Unlike a window's.
    bool transparent = false;  ///< It is premultiplied, and its alpha counts.
    Rect writable = viewport;  ///< The rest is only a margin, or outside the game's scissor.

    /// Binds its framebuffer. Throws InputError if that cannot be drawn on.
    void bind() const;

    /// Of a target that it can be copied to.
    [[nodiscard]] Format copyFormat() const;
};

/// Copies a game's frames. Before GL 4.4 a blit resolves samples only into the very same format, so a
/// multisampled frame goes by way of a buffer like itself.
class GameFrameCopier {
public:
    /// Copies the viewport, row for row, to a target of its size and `copyFormat`.
    void copy(const GameFrame& game, Target& copy, Device& device);

private:
    void bindResolveBuffer(glm::ivec2 size, unsigned format);

    Handle texture_;
    Handle framebuffer_;
    glm::ivec2 size_{0};
    unsigned format_ = 0;
};

}  // namespace arclight::gl
