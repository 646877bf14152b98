#pragma once

#include <deque>

#include "effects/player/game/merged_trail.hpp"

namespace arclight {

/// Merges the frames of many players into one. Frames of the same `kind` are merged layer by layer, so that a
/// hundred instances of a preset take no more draw calls than one. Only shaders are drawn one by one.
///
///     merger.begin(canvas);
///     for (...) merger.add({&player.frameInto(merger.draftFor(kind), ...), transform, kind});
///     FrameDraft& all = merger.finish();
class FrameMerger {
public:
    /// One frame to be merged.
    struct Member {
        const FrameDraft* frame = nullptr;
        Transform transform;  ///< From its canvas to the merged one.
        /// Members with the same `kind` share layers. A member whose layers are drawn apart needs a kind of
        /// its own.
        const void* kind = nullptr;
        bool filtered = true;  ///< Whether its filters run. They apply to everything that is merged with it.
        /// As Frame::detail. The result has the least of any member that shows.
        float detail = Frame::kAllDetail;
    };

    /// `pixel` is the size of a screen's pixel on the merged canvas. With none, trails always use buffers.
    void begin(glm::vec2 canvas, std::optional<float> pixel = std::nullopt);
    /// Memory to build a member's frame in. All of one kind take turns with it, so it stays in the cache.
    FrameDraft& draftFor(const void* kind) { return kindOf(kind).draft; }
    /// Copies the member's frame. Layers that lie outside the canvas are left out.
    void add(const Member& member);
    /// The result has the first member's tick and, unless `post` is given, that member's post-processing. It
    /// is valid until the next `begin`.
    FrameDraft& finish(const std::optional<Post>& post = std::nullopt);

    /// The frame with copies of itself on either side, so that it repeats from left to right.
    FrameDraft& tiled(const FrameDraft& frame);

private:
    /// One layer of the result: all the members' layers, at one index, that are drawn alike.
    struct Bucket {
        LayerFrame layer;
        double halfLife = 0;  ///< 0 if they have no trails.
        bool alone = false;   ///< Set if its layer has a light of its own, so that no other can join it.
        std::vector<MergedTrail::Part> parts;
        MergedTrail trail;
    };
    /// All that the members of one kind draw at one index.
    struct Slot {
        std::deque<Bucket> buckets;
        std::size_t used = 0;
        /// An empty layer that says how they are laid on the rest. It stands before all that this applies to.
        LayerFrame holder;
        std::size_t place = 0;  ///< Where the slot begins in the result.
    };
    struct Kind {
        const void* key = nullptr;
        FrameDraft draft;
        std::deque<Slot> slots;
        std::size_t used = 0;
    };

    Kind& kindOf(const void* key);
    static Bucket& bucketFor(const LayerFrame& layer, Slot& slot);
    void addLayer(const Member& member, std::size_t index, Slot& slot);
    /// Lends a layer to the result, until the next `begin`.
    void lend(LayerFrame& layer, TrailSource* source = nullptr);
    void finishKind(Kind& kind, bool viewChanged);

    FrameDraft frame_;
    std::deque<Kind> kinds_;  ///< In order of their first members. Those past `kindCount_` keep their memory.
    std::size_t kindCount_ = 0;
    std::vector<LayerFrame*> lenders_;  ///< By layer of the result.
    std::optional<float> pixel_;
    bool begun_ = false;  ///< Set once there is a member.
    std::pair<glm::vec2, ColorMode> lastView_{};
    DrawList spare_;
    /// The holders whose layers are still being added: where each stands in the result, and its last slot.
    std::vector<std::pair<std::size_t, std::size_t>> open_;
};

}  // namespace arclight
