#pragma once

#include <memory>

#include "effects/player/draw/frame_draft.hpp"
#include "gfx/base/transform.hpp"

namespace arclight {

/// Merges the frames of many players into one. Those of a kind have their layers merged one by one, so
/// that a hundred of them take the draw calls of one.
class FrameMerger {
public:
    struct Member {
        const FrameDraft* frame = nullptr;
        Transform transform;         ///< From its canvas to the merged one.
        const void* kind = nullptr;  ///< Those with filters on their layers cannot share one.
        bool filtered = true;        ///< Its filters run, on all that is merged with it.
    };

    /// It has the first member's time and, with no `post`, its post-processing. Layers that lie outside the
    /// canvas are left out. Valid until the next call.
    FrameDraft& merge(std::span<const Member> members, glm::vec2 canvas,
                      const std::optional<Post>& post = std::nullopt);

    /// The frame with copies of itself on either side, so that it repeats from left to right.
    FrameDraft& tiled(const FrameDraft& frame);

private:
    /// Feeds one trail buffer from several layers. They may all move together, as under a scrolling camera,
    /// and their clocks may be a part of a tick apart. Any other change to them has the buffer rebuilt.
    class Trails final : public TrailSource {
    public:
        struct Part {
            TrailSource* source = nullptr;
            std::uint64_t revision = 0;
            Tick lead = 0;  ///< Of its time over the first part's.
            Transform transform;
            float weight = 1;

            void emitBornAt(Tick tick, DrawList& out) const;
        };

        /// Gives the merged layer its trail, from the state of the first part's.
        void update(std::span<const Part> parts, TrailState state, bool viewChanged, LayerFrame& merged);

        void emitBornAt(Tick tick, DrawList& out) override;

    private:
        [[nodiscard]] bool holds(std::span<const Part> parts) const;
        void restart(std::span<const Part> parts);

        std::vector<Part> parts_;  ///< As the buffer was begun with.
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
        std::size_t lastIndex;  ///< Among its member's layers.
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
