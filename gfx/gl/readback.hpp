#pragma once

#include <variant>

#include "gfx/gl/target.hpp"

namespace arclight::gl {

using Pixels = std::variant<Image, HdrImage>;

/// Fetches a target's pixels without waiting for the GPU, which can meanwhile draw the next frame.
/// Both steps throw if the driver has failed.
class Readback {
public:
    void start(const Target& target, bool hdr);

    /// Waits for the copy that was started.
    [[nodiscard]] Pixels collect() const;

private:
    Handle buffer_ = makeBuffer();
    glm::ivec2 size_{0};
    bool hdr_ = false;
};

}  // namespace arclight::gl
