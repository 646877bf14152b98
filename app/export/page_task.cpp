// Writes one HTML file that plays a scene, with the web runtime inside it.
#include <nlohmann/json.hpp>

#include "app/export/export_task.hpp"
#include "app/export/flash/flash_scan.hpp"
#include "app/export/option_rules.hpp"
#include "app/export/pack.hpp"
#include "app/platform/system.hpp"
#include "effects/scene/preset/preset.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

std::string pageTemplate() {
    const std::filesystem::path folder = programFolder().value_or(".");
    for (const char* place :
         {"web/page.html", "share/arclight/web/page.html", "../share/arclight/web/page.html"}) {
        if (std::filesystem::exists(folder / place)) return readFile(folder / place, limits::kPackedBytes);
    }
    throw std::runtime_error(
        "an .html page needs the web runtime, which is not here; ./run --package web makes it");
}

class PageTask final : public ExportTask {
public:
    explicit PageTask(const ExportOrder& order)
        : scene_(withoutGuides(order.scene)),
          file_(order.file),
          mode_(scene_.exporting.playOnce ? PlayMode::Once : order.pageMode) {
        ExportSettings& settings = scene_.exporting;
        notices = dropUnusable(settings, Product::WebPage);
        refuseTwoEndings(settings);
        if (!settings.seeds.empty()) scene_.settings.seed = settings.seeds.front().seed;
        requireDrawable(Player(scene_));
        if (isPixelArt(settings)) requireMemory(scene_, outputSettingsOf(scene_));
        // Its comments are the author's notes, and a page is for everyone. It offers no choice of skin.
        scene_.source = {};
        scene_.skins.clear();
        PackedScene whole = packForCore(scene_);
        preset_ = writePreset(whole.scene);
        packed = std::move(whole.taken);
        template_ = pageTemplate();
    }

    void begin(Staging& staging) override { staged_ = &staging.add(file_); }

    /// The page must know whether it flashes, as it then asks its reader before it plays.
    bool draw(Renderer& renderer) override {
        if (!scan_) {
            Scene played = scene_;
            played.exporting.loop = mode_ == PlayMode::Loop;
            scan_.emplace().start(played);
            for (const Note& note : scan_->warnings()) notices.emplace_back(note.text());
        }
        if (scan_->step(renderer) && scan_->failures().empty()) return true;
        const bool flashes = !scan_->failures().empty();
        if (flashes) {
            notices.emplace_back(
                "it fails the flash check, so the page asks before it plays; `arclight check --loop` says "
                "what to "
                "change");
        }
        staged_->write(html(flashes));
        return false;
    }

    [[nodiscard]] float progress() const override { return scan_ ? scan_->progress() : 0; }

private:
    [[nodiscard]] std::string html(bool flashes) const {
        constexpr std::string_view kMark = "\"ARCLIGHT_EFFECT\"";
        constexpr std::array kModes{"endless", "loop", "once", "manual"};
        nlohmann::json effect{{"title", toText(file_.stem())},
                              {"preset", preset_},
                              {"mode", kModes.at(static_cast<std::size_t>(mode_))},
                              {"flashes", flashes},
                              {"transparent", scene_.exporting.alpha != AlphaMode::Opaque}};
        if (const glm::ivec2 size = exportSize(scene_); scene_.exporting.size != glm::ivec2(0))
            effect["size"] = {size.x, size.y};
        // With no "<" in it, no text of the user's can end its script element.
        std::string escaped;
        for (const char c : effect.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))
            escaped += c == '<' ? "\\u003c" : std::string(1, c);
        return std::string(template_).replace(template_.find(kMark), kMark.size(), escaped);
    }

    Scene scene_;
    std::filesystem::path file_;
    PlayMode mode_;
    std::string preset_;
    std::string template_;
    const StagedFile* staged_ = nullptr;
    std::optional<FlashScan> scan_;
};

}  // namespace

std::unique_ptr<ExportTask> makePageTask(const ExportOrder& order) {
    return std::make_unique<PageTask>(order);
}

}  // namespace arclight
