#pragma once

#include "gfx/render/lighting/cascades.hpp"
#include "gfx/render/lighting/fingerprint.hpp"
#include "gfx/render/post/bloom.hpp"
#include "gfx/render/trail.hpp"

namespace arclight {

/// The largest settings that the frame's layers ask for. Nothing if no layer is lit by the field.
std::optional<FieldSettings> fieldSettingsOf(const Frame& frame);

/// The size of the cell grid for a picture whose size is `pixels`.
glm::ivec2 fieldCells(glm::ivec2 pixels, float quality);

/// The light that lamps and lightning throw over the canvas, with the shadows of its occluders.
/// It depends on no earlier frame, and is solved again only when what shines or blocks has changed.
class LightField {
public:
    LightField(glm::ivec2 cells, glm::ivec2 pixels, TargetPool& targets);

    /// Returns false, and solves nothing, if the frame lacks births for a trail that casts light.
    bool solve(const Frame& frame, const FieldSettings& settings, Toolkit& tools);
    [[nodiscard]] std::span<const std::optional<Trail>> trails() const { return trails_; }

    /// Adds the field to a layer's light mask.
    void illuminate(const Lighting& lighting, gl::Target& mask, Toolkit& tools);

    /// Adds the field to the picture's light, wherever there is no occluder.
    void addHaze(float strength, ColorMode mode, gl::Target& light, gl::Device& device);

    [[nodiscard]] glm::ivec2 cells() const { return cells_->size(); }

    /// See Cascades.
    [[nodiscard]] const gl::Target& light() const { return cascades_.light(); }

    /// The fingerprint of the last solve's inputs.
    [[nodiscard]] const Fingerprint& solved() const { return solved_; }

private:
    void gatherSources(const Frame& frame);
    bool updateTrails(const Frame& frame, Toolkit& tools);
    [[nodiscard]] Fingerprint fingerprintOf(const Frame& frame, const FieldSettings& settings,
                                            Toolkit& tools) const;
    void drawOccluders(const Frame& frame, Toolkit& tools);
    Lease drawEmission(const Frame& frame, Toolkit& tools);
    void gatherCells(const gl::Target& emission, glm::vec2 canvas, float cellSize, float bounce,
                     gl::Device& device);
    /// The shader settings that `illuminate` and `addHaze` share.
    [[nodiscard]] programs::FieldShow showing() const;

    Lease occluders_;  ///< At the picture's resolution, which keeps their outlines sharp.
    Lease cells_;
    std::vector<std::optional<Trail>> trails_;  ///< By layer.
    Cascades cascades_;
    Bloom surrounding_;
    Fingerprint solved_;
    bool directionFound_ = false;
    glm::vec2 canvas_{1};  ///< Of the last solve.
    std::vector<Sprite> sources_;
};

}  // namespace arclight
