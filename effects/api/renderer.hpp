#pragma once

#include <arclight.h>

#include "effects/player/game/frame_merger.hpp"
#include "effects/player/game/mesh_builder.hpp"
#include "gfx/render/renderer.hpp"

/// A Renderer, with the settings and the buffers that a game's draws keep from frame to frame.
struct arclight_renderer {
    arclight::Renderer renderer;
    arclight::FrameMerger merger;
    arclight::MeshBuilder direct;
    std::optional<arclight::Surface> surface;
    std::optional<arclight::gl::Target> field;
    std::optional<arclight::Post> post;
    float pixel = 1;  ///< Counts only with `post`.
    int margin = 0;
    float detail = 1;  ///< As Frame::detail.
    arclight_cost cost{};

    arclight::Surface& surfaceOf(glm::ivec2 size) {
        return surface && surface->picture().size() == size ? *surface : surface.emplace(size, size);
    }
};
