#pragma once

#include <future>

#include "app/export/frame_renderer.hpp"
#include "app/export/sinks/sink.hpp"

namespace arclight {

/// One export, done a step at a time by the command line and by the editor alike.
///
/// While one frame renders, the frame before it is read back and the frame before that is encoded. No file is
/// put in place until all are complete, so destroying an unfinished job leaves the disk as it was.
class ExportJob {
public:
    /// Throws InputError if the settings do not suit the format. `source` is the preset's own file, which
    /// must not be overwritten. Only `step` needs a GL context.
    ExportJob(const Scene& scene, const std::filesystem::path& output, std::filesystem::path source = {});
    ExportJob(const ExportJob&) = delete;
    ExportJob& operator=(const ExportJob&) = delete;
    ~ExportJob();

    /// Does about a frame's work. Returns false once the files are in place.
    bool step();

    /// From 0 to 1.
    [[nodiscard]] float progress() const;

    /// Messages about what was changed to make the export work, and what will not look right. `step` may add
    /// more.
    [[nodiscard]] const std::vector<std::string>& notices() const { return notices_; }

    /// The files that the job has staged so far.
    [[nodiscard]] const std::deque<StagedFile>& files() const { return staging_->files(); }

private:
    enum class Phase { Measuring, Rendering, Finishing, Done };

    struct Gpu {
        Renderer renderer;
        FrameRenderer frames;
        std::array<gl::Readback, 2> readbacks;
    };

    void beginTake();
    void openSink();
    /// Returns null if earlier ticks are still being replayed; call again for the same frame.
    const gl::Target* render(std::int64_t frame, const OutputSettings& outputSettings);
    void measureNext();
    void renderNext();
    /// Crops a frame and passes it to the sink. Runs on the worker thread.
    template <class Pixel>
    void deliver(Grid<Pixel>& picture);
    void finishTake();
    void commit();

    /// Waits briefly for the worker, and returns whether it is free. Rethrows anything that the worker threw.
    bool workerIsFree();

    Destination destination_;
    std::filesystem::path source_;
    std::vector<std::string> notices_;
    Scene scene_;
    FrameClock clock_;
    OutputSettings outputSettings_;
    Player player_;
    Rect area_;
    Rect content_;
    int cutOff_ = 0;  ///< The most light that any frame shows at its edges, out of 255.

    Phase phase_ = Phase::Rendering;
    std::size_t take_ = 0;  ///< The index of the current take. There is one take for each seed.
    std::int64_t frame_ = 0;
    std::int64_t framesStarted_ = 0;  ///< Ahead of `frame_` while a frame waits for the worker.
    std::int64_t framesDrawn_ = 0;    ///< The total over all phases and takes.
    std::unique_ptr<Gpu> gpu_;
    std::unique_ptr<Staging> staging_;
    std::unique_ptr<Sink> sink_;
    std::future<void> worker_;
};

}  // namespace arclight
