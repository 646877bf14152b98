#pragma once

#include "app/editor/state/preview.hpp"
#include "app/export/flash/flash_diagnosis.hpp"

namespace arclight::editor {

/// Measures flash safety a little in each frame, starting over after every edit.
class FlashMonitor {
public:
    /// It takes less of the frame while the window is `inUse`.
    void update(const Scene& scene, Preview& preview, Renderer& renderer, bool inUse);

    [[nodiscard]] bool busy() const { return scanning_ || diagnosing_; }
    [[nodiscard]] std::vector<FlashFailure> failures() const { return scan_.failures(); }

    /// Starts to find out why the scene fails, once its scan has ended. That takes many more scans, so it is
    /// done only when asked. Returns what is known so far, or null if it has not begun.
    const FlashDiagnosis* diagnose();

private:
    FlashScan scan_;
    std::optional<Scene> scanned_;
    std::optional<FlashDiagnosis> diagnosis_;
    bool scanning_ = false;
    bool diagnosing_ = false;
};

}  // namespace arclight::editor
