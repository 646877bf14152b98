#include "tests/support/exporting.hpp"

#include <fmt/format.h>

#include "tests/support/catch.hpp"

namespace arclight::test {

Exporter::Exporter(std::string_view layers, std::string_view scene) {
    folder.write("preset.json", fmt::format(R"({{{} "layers": [{}]}})", scene, layers));
}

std::string Exporter::render(const std::string& output, const Command& flags, const std::string& size) const {
    const Outcome outcome =
        arclight(Command{"render", folder / "preset.json", "--size", size, "-o", output} + flags, folder);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    std::string notices = outcome.err;
    const std::size_t named = notices.find("arclight: renderer: ");
    REQUIRE(named != std::string::npos);
    return notices.erase(named, notices.find('\n', named) + 1 - named);
}

Image Exporter::still(const Command& flags) const {
    render("still.png", flags);
    return loadImage(folder / "still.png");
}

std::vector<Image> Exporter::sequence(const Command& flags, const std::string& size) const {
    render(folder / "%d.png", flags, size);
    return takeFrames();
}

std::vector<Image> Exporter::takeFrames() const {
    std::vector<Image> frames;
    for (std::string name;
         std::filesystem::exists(folder.path / (name = fmt::format("{}.png", frames.size())));) {
        frames.push_back(loadImage(folder / name));
        std::filesystem::remove(folder.path / name);
    }
    return frames;
}

std::vector<Command> ExportOverOldFiles::targets() {
    return {{"-o", "old_%d.png"}, {"-o", "old_0.png", "--sheet", "--page-size", "256"}, {"-o", "old.mov"}};
}

ExportOverOldFiles::ExportOverOldFiles(const Command& target)
    : command(Command{ARCLIGHT_PROGRAM, "render", "preset.json", "--size", "160x90"} + target) {
    folder.write("preset.json", R"({"layers": [{"effect": "text"}]})");
    folder.write("old_0.png", "old");
    folder.write("old.mov", "old");
    before_ = folder.names();
}

void ExportOverOldFiles::checkUntouched() const {
    CHECK(folder.names() == before_);
    CHECK(folder.read("old_0.png") + folder.read("old.mov") == "oldold");
}

}  // namespace arclight::test
