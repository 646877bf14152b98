#pragma once

#include "gfx/base/rect.hpp"
#include "gfx/gl/texture.hpp"

namespace arclight::gl {

/// A texture to draw on. It knows which part may not be black, so passes can skip the rest.
class Target {
public:
    explicit Target(glm::ivec2 size, Format format = Format::Rgba16F);

    [[nodiscard]] Image read() const;

    [[nodiscard]] const Texture& texture() const { return texture_; }
    [[nodiscard]] unsigned framebuffer() const { return framebuffer_.id(); }
    [[nodiscard]] glm::ivec2 size() const { return texture_.size(); }
    [[nodiscard]] Rect whole() const { return {{0, 0}, size()}; }
    [[nodiscard]] Rect drawn() const { return drawn_; }
    [[nodiscard]] bool blank() const { return drawn_.empty(); }

private:
    friend class Device;
    friend class Readback;
    void readInto(void* pixels, unsigned type) const;

    Texture texture_;
    Handle framebuffer_;
    Rect drawn_;
};

/// Directs drawing to a viewport of a framebuffer, confined to `area`.
void bindFramebuffer(unsigned framebuffer, const Rect& viewport, const Rect& area);
void setScissor(const Rect& area);

/// The light that a target holds, times a gain that is applied as it is read.
struct Light {
    const Target* target = nullptr;
    float gain = 1;
};

}  // namespace arclight::gl
