#include "app/export/export_preview.hpp"

#include <fmt/format.h>

#include "app/export/format_rules.hpp"
#include "app/export/pixels.hpp"
#include "app/export/sheet/sheet_layout.hpp"

namespace arclight {
namespace {

/// Each pixel is the mean of `shrink` by `shrink` of the picture's.
Image overChecker(const Image& picture, AlphaMode alpha, int shrink) {
    Image shown((picture.size + shrink - 1) / shrink);
    const int square = std::max(std::max(shown.size.x, shown.size.y) / 32, 2);
    for (int y = 0; y < shown.size.y; ++y) {
        for (int x = 0; x < shown.size.x; ++x) {
            glm::vec4 sum(0);
            for (int i = 0; i < shrink * shrink; ++i) {
                const glm::ivec2 at = glm::min(glm::ivec2(x, y) * shrink + glm::ivec2(i % shrink, i / shrink),
                                               picture.size - 1);
                const glm::vec4 pixel = picture.at(at.x, at.y);
                sum +=
                    glm::vec4(glm::vec3(pixel) * (alpha == AlphaMode::Straight ? pixel.a / 255 : 1), pixel.a);
            }
            const glm::vec4 mean = sum / static_cast<float>(shrink * shrink);
            const float checker = (x / square + y / square) % 2 == 0 ? 58 : 84;
            const glm::vec3 color = glm::vec3(mean) + checker * (1 - mean.a / 255);
            shown.at(x, y) = Rgba8(glm::min(glm::round(color), 255.0f), 255);
        }
    }
    return shown;
}

}  // namespace

ExportPreview::ExportPreview(const Scene& scene, const Destination& destination, double share)
    : scene_(adapted(scene, destination, notices_)),
      destination_(destination),
      clock_(scene_, scene_.exporting.fps, isAnimated(scene_, destination)),
      settings_(outputSettingsFor(scene_, destination)),
      player_(scene_, clock_.playback(), Preparing::InBackground),
      crop_(cropArea(scene_)),
      area_{{0, 0}, crop_.size()},
      outline_(scene_),
      share_(share) {
    if (std::exchange(settings_.hdr, false)) notices_.emplace_back("an EXR is shown tone-mapped");
}

bool ExportPreview::step(Renderer& renderer) {
    player_.collect();
    if (whole_ || player_.busy()) return !whole_;
    if (!std::exchange(begun_, true)) {
        requireDrawable(player_);
        for (const Note& note : player_.warnings()) notices_.emplace_back(note.text());
        if (scene_.exporting.playOnce) clock_.playOnce(player_);
    }
    const gl::Target* drawn = renderer_.render(renderer, player_, clock_, std::ssize(frames_), settings_);
    if (drawn == nullptr || player_.awaiting()) return true;
    take(drawn->read());
    if (std::ssize(frames_) == std::min(clock_.count(), kMostFrames)) finish();
    return !whole_;
}

void ExportPreview::take(const Image& drawn) {
    constexpr double kMostPixels = 12e6;
    const ExportSettings& exporting = scene_.exporting;
    outline_.add(drawn);
    const Image picture = cutOut(drawn, crop_, exporting.pixelSize);
    contents_.push_back(exporting.fit || exporting.trim ? contentOf(picture, exporting.alpha) : area_);

    const double pixels =
        static_cast<double>(std::min(clock_.count(), kMostFrames)) * picture.size.x * picture.size.y;
    const auto shrink = static_cast<int>(std::ceil(std::sqrt(pixels / (kMostPixels * share_))));
    frames_.push_back(TextureData::fromImage(overChecker(picture, exporting.alpha, shrink)));
}

Transform ExportPreview::fromCanvas() const {
    const Rect content = letterbox(scene_.settings.canvas, exportSize(scene_));
    const glm::vec2 scale = glm::vec2(content.size()) / glm::vec2(scene_.settings.canvas);
    return {{scale.x, 0}, {0, scale.y}, content.min - crop_.min - area_.min};
}

void ExportPreview::finish() {
    whole_ = true;
    if (clock_.count() > kMostFrames)
        notices_.emplace_back(fmt::format("the preview has only the first {} frames", kMostFrames));
    Rect content;
    for (const Rect& each : contents_) content = content.unitedWith(each);
    if (scene_.exporting.fit && !content.empty()) area_ = content;
    for (std::optional<Notice> notice :
         {outline_.notice(), paddingNotice(scene_, destination_, area_.size())}) {
        if (notice) notices_.push_back(std::move(*notice));
    }
    if (!scene_.exporting.sheet) return;

    SheetLayout layout(scene_.exporting, area_.size(), clock_.count());
    for (const Rect& each : contents_) {
        const Rect kept = scene_.exporting.trim ? each : area_;
        cells_.push_back(layout.add({kept.min - area_.min, kept.max - area_.min}));
    }
    for (std::size_t page = 0; page < layout.pageCount(); ++page) pages_.push_back(layout.pageSize(page));
}

}  // namespace arclight
