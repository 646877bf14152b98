#pragma once

#include "gfx/gl/device.hpp"

namespace arclight::gl {

/// Whether the bound framebuffer converts all that is drawn on it to sRGB. Only OpenGL ES cannot turn that
/// off.
bool boundFramebufferEncodes();

/// The part of a game's framebuffer that is to be drawn over.
struct GameFrame {
    unsigned framebuffer = 0;
    Rect viewport;
    bool hdr = false;          ///< It holds linear light, and the game does its own tone mapping.
    bool topRowFirst = false;  ///< Row 0 is the top. In a window, row 0 is the bottom.
    bool transparent = false;  ///< The frame has premultiplied alpha, which is blended too.
    /// The part of the viewport that may be changed. The rest is a margin, or lies outside the game's
    /// scissor.
    Rect writable = viewport;
    /// If false, the game sets its own GL state afterwards, so less need be asked and nothing put back.
    bool restores = true;

    /// What GL says of the framebuffer's first colour buffer.
    struct Buffer {
        unsigned name = 0;            ///< As glDrawBuffers takes it. 0 if there is none.
        Format copy = Format::Rgba8;  ///< The format that a target needs to receive a copy.
    };
    /// Binds the framebuffer, and asks about it. Throws InputError if it cannot be drawn on.
    [[nodiscard]] Buffer inspect() const;
};

/// Copies a game's frames. Before GL 4.4 a blit can resolve samples only into an identical format, so a
/// multisampled frame is first resolved into a buffer of its own format.
class GameFrameCopier {
public:
    /// Copies the viewport, row for row, to a target of its size and of the buffer's `copy` format. That
    /// happens at once, ahead of any passes that the device has recorded.
    void copy(const GameFrame& game, const GameFrame::Buffer& buffer, Target& copy, Device& device);

private:
    void bindResolveBuffer(glm::ivec2 size, unsigned format);

    Handle texture_;
    Handle framebuffer_;
    glm::ivec2 size_{0};
    unsigned format_ = 0;
};

}  // namespace arclight::gl
