#pragma once

#include "effects/player/layer_player.hpp"

namespace arclight {

/// Answers for the layers of a frame that have been emitted so far.
class FrameSurroundings final : public Surroundings {
public:
    FrameSurroundings(std::span<const std::unique_ptr<LayerPlayer>> layers, const Frame& frame, Tick shutter)
        : layers_(layers), frame_(frame), shutter_(shutter) {}

    [[nodiscard]] std::optional<Anchor> anchorOf(std::string_view layerId) override;
    [[nodiscard]] float visibility(glm::vec2 centre, float radius) const override;

private:
    std::span<const std::unique_ptr<LayerPlayer>> layers_;
    const Frame& frame_;
    Tick shutter_;
};

}  // namespace arclight
