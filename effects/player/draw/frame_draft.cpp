#include "effects/player/draw/frame_draft.hpp"

#include <atomic>

namespace arclight {

std::uint64_t newTrailRevision() {
    static std::atomic<std::uint64_t> latest = 0;
    return ++latest;
}

const Frame& FrameDraft::withTrails(std::span<const HeldTrail> held) {
    constexpr std::size_t kSegmentsPerPart = 1'000'000;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const std::optional<TrailState>& trail = layers[i].trail;
        if (!trail) continue;
        // The picture and the light field each have a buffer, and the one that is further behind decides.
        std::optional<Tick> oldest;
        for (const HeldTrail& buffer : held) {
            if (buffer.leadsTo(*trail)) oldest = std::min(buffer.tick, oldest.value_or(buffer.tick));
        }
        TrailBirths& births = layers[i].births;
        births.after = oldest.value_or(trail->tick - trailMemory(trail->halfLife));
        births.list.clear(kSegmentsPerPart + limits::kSegmentsPerTick);
        births.ends.clear();
        while (births.last() < trail->tick && births.list.segmentsMade() < kSegmentsPerPart) {
            sources[i]->emitBornAt(births.last() + 1, births.list);
            births.ends.push_back(births.list.strokes().size());
        }
    }
    return *this;
}

}  // namespace arclight
