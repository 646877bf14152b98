#pragma once

#include <deque>

#include "app/export/destination.hpp"
#include "app/export/plan.hpp"
#include "app/platform/staging.hpp"
#include "gfx/gl/readback.hpp"

namespace arclight {

/// Takes an animation's frames in order, on a worker thread, and stages its files.
class Sink {
public:
    virtual ~Sink() = default;

    virtual void add(gl::Pixels frame) = 0;
    virtual void finish() {}

    /// Makes a call that is waiting in another thread fail soon.
    virtual void abort() {}

    std::vector<std::string> notices;  ///< For the user, once it has finished.
};

/// What a sink writes. All of it outlives the sink.
struct SinkSetup {
    const Scene& scene;
    const FrameClock& clock;
    Destination destination;
    glm::ivec2 size;
    glm::ivec2 corner;  ///< Of its frames, in the picture of the whole canvas.
    Staging& staging;
    std::vector<Sound> sounds;
};

/// A PNG or EXR file for each frame.
std::unique_ptr<Sink> makeImageSink(const SinkSetup& setup);
std::unique_ptr<Sink> makeSheetSink(const SinkSetup& setup);
std::unique_ptr<Sink> makeGifSink(const SinkSetup& setup);
std::unique_ptr<Sink> makeVideoSink(const SinkSetup& setup);

}  // namespace arclight
