#include <fmt/format.h>

#include "app/export/pixels.hpp"
#include "app/export/sheet/earlier_sheet.hpp"
#include "app/export/sheet/godot_files.hpp"
#include "app/export/sheet/sheet_layout.hpp"
#include "app/export/sinks/sink.hpp"
#include "effects/player/framing.hpp"
#include "gfx/base/files.hpp"
#include "gfx/image/png_writer.hpp"
#include "gfx/render/surface.hpp"

namespace arclight {
namespace {

std::optional<glm::dvec2> pivotOf(const SinkSetup& setup) {
    const Scene& scene = setup.scene;
    if (!scene.exporting.pivot) return std::nullopt;
    const Rect content = letterbox(scene.settings.canvas, exportSize(scene));
    const glm::dvec2 scale = glm::dvec2(content.size()) / glm::dvec2(scene.settings.canvas);
    return (glm::dvec2(*scene.exporting.pivot) * scale + glm::dvec2(content.min - setup.corner)) /
           glm::dvec2(setup.size);
}

/// Packs frames in rows as they come, so that only one page is ever in memory.
class SheetSink final : public Sink {
public:
    explicit SheetSink(const SinkSetup& setup)
        : settings_(setup.scene.exporting),
          path_(setup.destination.file()),
          staging_(setup.staging),
          earlier_(path_),
          layout_(settings_, setup.size, setup.clock.count()) {
        const std::string name = toText(path_.stem());
        requireReplaceable(pageOf(path_, 0).json);
        if (settings_.godot != GodotVersion::None) requireReplaceable(name + ".tres");
        // Engines keep all frames in one cache, and two sheets in different folders may share a name.
        Scene values = setup.scene;
        values.source = {};
        const std::uint64_t fingerprint = hashOf(writePreset(values)) >> 32U;
        atlas_ = {.name = name,
                  .keyPrefix = fmt::format("{}-{:08x}", name, fingerprint),
                  .frameSize = setup.size,
                  .fps = setup.clock.fps(),
                  .loops = settings_.loop,
                  .premultiplied = settings_.alpha == AlphaMode::Premultiplied,
                  .columns = settings_.columns,
                  .pivot = pivotOf(setup)};
    }

    void add(gl::Pixels frame) override {
        const Image& picture = std::get<Image>(frame);
        const Atlas::Cell cell =
            layout_.add(settings_.trim ? contentOf(picture, settings_.alpha) : Rect{{0, 0}, picture.size});
        if (cell.page > atlas_.pages.size()) writePage();
        atlas_.cells.push_back(cell);
        onPage_.push_back(cutOut(picture, cell.source));
    }

    void finish() override {
        writePage();
        earlier_ = EarlierSheet(path_);  // A long export leaves time for the folder to change.
        for (std::size_t page = 0; page < atlas_.pages.size(); ++page)
            stage(atlas_.pages[page].json, texturePackerJson(atlas_, page));

        if (settings_.godot != GodotVersion::None) {
            stage(atlas_.name + ".tres", godotSpriteFrames(atlas_, settings_.godot));
            if (settings_.godot == GodotVersion::Four) stageForGodot4();
        } else if (!earlier_.godotFile.empty()) {
            // A scene in Godot may refer to it, so it is not ours to remove.
            notices.push_back(fmt::format(
                "\"{}\" is left from an earlier export, and may not fit the new sheet", earlier_.godotFile));
        }
        for (const std::string& name : earlier_.pageFiles) {
            const auto holds = [&](const Atlas::Page& page) {
                return page.image == name || page.json == name;
            };
            if (std::ranges::none_of(atlas_.pages, holds)) staging_.addRemoval(beside(name));
        }
    }

private:
    [[nodiscard]] std::filesystem::path beside(const std::string& name) const {
        return path_.parent_path() / toPath(name);
    }

    void requireReplaceable(const std::string& name) const {
        const std::filesystem::path file = beside(name);
        if (file.filename() == path_.filename() || earlier_.wrote(name) || !std::filesystem::exists(file))
            return;
        throw InputError(
            fmt::format("the sheet would overwrite \"{}\", which is not as Arclight exported it; move it, or "
                        "choose another name",
                        toText(file)));
    }

    void stage(const std::string& name, std::string_view bytes) {
        requireReplaceable(name);
        staging_.add(beside(name)).write(bytes);
    }

    void stageForGodot4() {
        const std::string scene = atlas_.name + ".tscn";
        if (earlier_.wrote(scene) || !std::filesystem::exists(beside(scene))) {
            stage(scene, godotScene(atlas_, settings_.alpha, isPixelArt(settings_)));
        } else {
            notices.push_back(fmt::format(
                "\"{}\" is not as Arclight exported it, so it is left alone; remove it to get one with the "
                "sheet's pivot and blend mode",
                scene));
        }
        if (settings_.alpha == AlphaMode::Opaque) return;
        for (const Atlas::Page& page : atlas_.pages) {
            const std::filesystem::path file = beside(page.image + ".import");
            const std::string existing = textOf(file);
            if (const std::string wanted = godotImportSettings(existing); wanted != existing)
                staging_.add(file).write(wanted);
        }
    }

    void writePage() {
        Image page(layout_.pageSize(atlas_.pages.size()));
        const int padding = layout_.padding();
        const std::span cells = std::span(atlas_.cells).last(onPage_.size());
        for (std::size_t i = 0; i < cells.size(); ++i) {
            // The padding repeats the edge, or goes on with a tile, so filtering there meets neither a
            // neighbour nor a gap.
            const Image& picture = onPage_[i];
            const int width = picture.size.x;
            const bool wraps = settings_.tile == Tiling::X && width == atlas_.frameSize.x;
            for (int y = -padding; y < picture.size.y + padding; ++y) {
                for (int x = -padding; x < picture.size.x + padding; ++x) {
                    page.at(cells[i].position.x + x, cells[i].position.y + y) =
                        picture.at(wraps ? (x % width + width) % width : std::clamp(x, 0, width - 1),
                                   std::clamp(y, 0, picture.size.y - 1));
                }
            }
        }
        onPage_.clear();

        atlas_.pages.emplace_back(pageOf(path_, atlas_.pages.size())).size = page.size;
        stage(atlas_.pages.back().image, encodePngQuickly(page));
    }

    const ExportSettings& settings_;
    std::filesystem::path path_;
    Staging& staging_;
    EarlierSheet earlier_;
    SheetLayout layout_;
    Atlas atlas_;
    std::vector<Image> onPage_;
};

}  // namespace

std::unique_ptr<Sink> makeSheetSink(const SinkSetup& setup) {
    return std::make_unique<SheetSink>(setup);
}

}  // namespace arclight
