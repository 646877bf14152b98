#include "app/editor/state/flash_monitor.hpp"

namespace arclight::editor {
namespace {

Scene shortenedForScan(Scene scene) {
    constexpr double kLongestScan = 30;
    scene.settings.duration = std::min(scene.settings.duration, kLongestScan);
    return scene;
}

}  // namespace

void FlashMonitor::update(const Scene& scene, Preview& preview, Renderer& renderer, bool inUse) try {
    // Once the preview has grown a discharge, the scan finds it ready.
    if (preview.player.busy()) return;
    if (scanned_ != scene) {
        scanned_ = scene;
        diagnosis_.reset();
        diagnosing_ = false;
        scan_.start(shortenedForScan(scene));
        scanning_ = true;
    }
    // Playback and the user's next move come first.
    const auto until =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(preview.playing || inUse ? 2 : 25);
    while (scanning_ && std::chrono::steady_clock::now() < until) scanning_ = scan_.step(renderer);
    while (diagnosis_ && diagnosing_ && std::chrono::steady_clock::now() < until)
        diagnosing_ = diagnosis_->step(renderer);
} catch (const std::exception&) {
    scanning_ = diagnosing_ = false;  // The viewport meets the same fault, and reports it.
}

const FlashDiagnosis* FlashMonitor::diagnose() {
    if (!diagnosis_ && scanned_ && !scanning_ && !failures().empty()) {
        diagnosis_.emplace(shortenedForScan(*scanned_), failures());
        diagnosing_ = true;
    }
    return diagnosis_ ? &*diagnosis_ : nullptr;
}

}  // namespace arclight::editor
