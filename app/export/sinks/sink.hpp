#pragma once

#include <deque>

#include "app/export/destination.hpp"
#include "app/export/plan.hpp"
#include "app/platform/staging.hpp"
#include "gfx/gl/readback.hpp"

namespace arclight {

/// Writes an export in one file format. It takes the frames in order, on a worker thread, and stages its
/// files.
class Sink {
public:
    virtual ~Sink() = default;

    virtual void add(gl::Pixels frame) = 0;
    virtual void finish() {}

    /// Makes an `add` or `finish` that is blocked on another thread fail soon.
    virtual void abort() {}

    std::vector<std::string> notices;  ///< Messages for the user. Read them after `finish`.
};

/// What a sink needs to know about its export. The scene, the clock and the staging must outlive the sink.
struct SinkSetup {
    const Scene& scene;
    const FrameClock& clock;
    Destination destination;
    glm::ivec2 size;
    glm::ivec2 corner;  ///< The frames' top left corner, within the picture of the whole canvas.
    Staging& staging;
    std::vector<Sound> sounds;
};

/// Writes a PNG or EXR file for each frame.
std::unique_ptr<Sink> makeImageSink(const SinkSetup& setup);
std::unique_ptr<Sink> makeSheetSink(const SinkSetup& setup);
std::unique_ptr<Sink> makeGifSink(const SinkSetup& setup);
std::unique_ptr<Sink> makeVideoSink(const SinkSetup& setup);

}  // namespace arclight
