#pragma once

#include <chrono>
#include <set>

#include "app/export/notice.hpp"
#include "app/platform/staging.hpp"
#include "effects/player/game/instance.hpp"
#include "gfx/render/renderer.hpp"

namespace arclight {

/// One export that has been asked for. The ending of `file` and the scene's export block say what it is.
struct ExportOrder {
    Scene scene;
    std::filesystem::path file;
    PlayMode pageMode = PlayMode::Loop;  ///< How a web page plays, unless it is set to play once.
    std::string name;                    ///< What messages call it, if it is one of a delivery.
};

/// Carries out one order for an ExportJob, which owns the renderer and puts the files in place. Making a task
/// checks its order, and touches neither GL nor the disk.
class ExportTask {
public:
    virtual ~ExportTask() = default;

    /// Call first. The staging must outlive the task.
    virtual void begin(Staging& staging) = 0;
    /// Does about a frame's work. Returns false once it needs the renderer no more.
    virtual bool draw(Renderer& renderer) = 0;
    /// Waits up to that long for its last files to be encoded. Returns true, once, when they have been.
    virtual bool finish(std::chrono::milliseconds /*patience*/) { return true; }
    /// From 0 to 1.
    [[nodiscard]] virtual float progress() const = 0;

    Notices notices;
    std::set<std::filesystem::path> packed;  ///< The files on disk that it has put inside its own.
};

// Each throws InputError if the order cannot be carried out.

/// A still, a sequence, a sheet or a video.
std::unique_ptr<ExportTask> makePictureTask(const ExportOrder& order);
std::unique_ptr<ExportTask> makePageTask(const ExportOrder& order);
/// A packed preset, or a live effect.
std::unique_ptr<ExportTask> makePackTask(const ExportOrder& order);

}  // namespace arclight
