#pragma once

#include <memory>

#include "effects/player/draw/frame_draft.hpp"
#include "gfx/base/transform.hpp"

namespace arclight {

/// Merges the frames of many players into one. Frames of the same `kind` are merged layer by layer, so that a
/// hundred instances of a preset take no more draw calls than one.
class FrameMerger {
public:
    /// One frame to be merged.
    struct Member {
        const FrameDraft* frame = nullptr;
        Transform transform;  ///< From its canvas to the merged one.
        /// Members with the same `kind` share layers. A member whose layers have filters needs a kind of its
        /// own.
        const void* kind = nullptr;
        bool filtered = true;  ///< Whether its filters run. They apply to everything that is merged with it.
    };

    /// The result has the first member's tick and, unless `post` is given, that member's post-processing.
    /// Layers that lie outside the canvas are left out. The result is valid until the next call.
    FrameDraft& merge(std::span<const Member> members, glm::vec2 canvas,
                      const std::optional<Post>& post = std::nullopt);

    /// The frame with copies of itself on either side, so that it repeats from left to right.
    FrameDraft& tiled(const FrameDraft& frame);

private:
    /// Feeds one trail buffer from several layers. The buffer survives if they all move together, as under a
    /// scrolling camera, or if their clocks are a fraction of a tick apart. Any other change rebuilds it.
    class Trails final : public TrailSource {
    public:
        struct Part {
            TrailSource* source = nullptr;
            std::uint64_t revision = 0;
            Tick lead = 0;  ///< How many ticks its clock is ahead of the first part's.
            Transform transform;
            float weight = 1;

            void emitBornAt(Tick tick, DrawList& out) const;
        };

        /// Sets the merged layer's trail. `state` is the state of the first part's trail.
        void update(std::span<const Part> parts, TrailState state, bool viewChanged, LayerFrame& merged);

        void emitBornAt(Tick tick, DrawList& out) override;

    private:
        [[nodiscard]] bool holds(std::span<const Part> parts) const;
        void restart(std::span<const Part> parts);

        std::vector<Part> parts_;  ///< The parts as they were when the buffer was last restarted.
        std::uint64_t revision_ = 0;
    };

    /// One member's layer.
    struct MergedLayer {
        const Member* member;
        const LayerFrame* layer;
        TrailSource* source;
    };

    void mergeKind(std::span<const Member> members, const void* kind);
    void addFilters(const Member& member, std::size_t index);
    void addLayer(std::span<const MergedLayer> layers);

    /// A merged layer with filters, whose children are still being added.
    struct OpenGroup {
        std::size_t place;
        std::size_t lastIndex;  ///< The index of its last child, among its member's layers.
    };

    FrameDraft frame_;
    std::vector<OpenGroup> open_;
    std::size_t layerCount_ = 0;
    bool viewChanged_ = true;
    std::vector<std::unique_ptr<Trails>> trails_;  ///< By layer. The merged frame points to them.
    std::vector<Member> copies_;
    std::vector<MergedLayer> waiting_;
    std::vector<MergedLayer> alike_;
    std::vector<Trails::Part> parts_;
};

}  // namespace arclight
