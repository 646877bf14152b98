#pragma once

#include "effects/player/draw/layer_kinds.hpp"
#include "effects/player/scene_changes.hpp"

namespace arclight {

/// Asks each layer of a scene to draw, in the right order, and gathers the results in one frame.
class FrameBuilder {
public:
    struct Options {
        Tick shutter = 1;
        const VisibleArea* visible = nullptr;
        bool useTrails = true;
        /// If not empty, only the layers at these indexes, and the layers inside them, are drawn.
        std::span<const std::size_t> picks;
    };

    FrameBuilder(PlayingScene& scene, EventFinder& finder) : scene_(scene), finder_(finder) {}

    /// Updates the layers' players after an edit. A layer that the edit did not affect keeps its trail.
    void follow(std::span<const LayerChange> changes);
    /// Takes over what is worth keeping from the builder of a snapshot's original.
    void copyFrom(const FrameBuilder& original);
    /// Tells the renderer that the trail buffers of one layer, or of all layers, are out of date.
    void invalidateTrails(std::optional<std::size_t> layer = std::nullopt);

    /// Fills in `frame`, and returns it. It is valid until the next call, or the next edit.
    FrameDraft& build(const Time& now, const Options& options, FrameDraft& frame);
    /// Whether nothing shows, and nothing that has begun is still to show.
    bool dark(const Time& now, Tick shutter);

    [[nodiscard]] Tick lastBuilt() const { return lastBuilt_; }

private:
    FrameRequest requestFor(std::size_t layer, const Time& now, Tick shutter, WorkBudget& work);
    [[nodiscard]] bool hidden(std::size_t layer) const;
    [[nodiscard]] bool picked(std::size_t layer, std::span<const std::size_t> picks) const;
    /// Fills in how the layer is laid on the rest: whether it is seen, and its filters and mask. One that is
    /// not `wanted` is left out of the picture, but still masks, and a group still masks its children.
    void describe(std::size_t layer, bool wanted, const FrameRequest& request, LayerFrame& out);
    /// Fills in what the layer draws, once it and its groups have been described.
    void emit(std::size_t layer, FrameRequest request, const VisibleArea* nearby, Frame& frame);
    [[nodiscard]] const SceneGraph& graph() const { return scene_.resolver.graph(); }

    PlayingScene& scene_;
    EventFinder& finder_;
    std::vector<std::unique_ptr<LayerPlayer>> layers_;
    std::vector<Sprite> occluders_;
    WorkBudget work_;  ///< What is left of the last frame's budget. Its trails' births are paid from it too.
    Tick lastBuilt_ = 0;
    std::size_t lingering_ = 0;  ///< The layer that last kept the scene from being dark. It is asked first.
};

}  // namespace arclight
