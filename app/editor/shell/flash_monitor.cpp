#include "app/editor/shell/background_tasks.hpp"

namespace arclight::editor {

void FlashMonitor::update(const Scene& scene, Preview& preview, Renderer& renderer, bool inUse) try {
    constexpr double kLongestScan = 30;
    // Once the preview has grown a discharge, the scan finds it ready.
    if (preview.player.busy()) return;
    if (scanned_ != scene) {
        Scene shortened = scene;
        scanned_ = scene;
        shortened.settings.duration = std::min(scene.settings.duration, kLongestScan);
        scan_.start(shortened);
        busy_ = true;
    }
    // Playback and the user's next move come first.
    const auto until =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(preview.playing || inUse ? 2 : 25);
    while (busy_ && std::chrono::steady_clock::now() < until) busy_ = scan_.step(renderer);
} catch (const std::exception&) {
    busy_ = false;  // The viewport meets the same fault, and reports it.
}

}  // namespace arclight::editor
