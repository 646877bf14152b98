#include <bit>

#include <nlohmann/json.hpp>

#include "app/export/pixels.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"

namespace arclight::test {
namespace {

constexpr const char* kComet =
    R"({"effect": "moving", "start": 0.1, "params": {"from": [300, 200], "velocity": [900, 500]}})";

struct Sheet {
    std::vector<Image> frames;
    std::vector<glm::ivec2> pageSizes;
    int milliseconds = 0;
};

/// Puts the frames back together, as an engine would.
Sheet unpack(const Folder& folder, const std::string& name) {
    std::vector<nlohmann::json> pages{nlohmann::json::parse(folder.read(name + ".json"))};
    for (const std::string& other :
         pages[0]["meta"].value("related_multi_packs", std::vector<std::string>{})) {
        pages.push_back(nlohmann::json::parse(folder.read(other)));
    }
    const auto keys = pages[0]["animations"][name].get<std::vector<std::string>>();
    Sheet sheet{.frames = std::vector<Image>(keys.size())};
    for (const nlohmann::json& page : pages) {
        const Image pixels = loadImage(folder / page["meta"]["image"].get<std::string>());
        CHECK(pixels.size == glm::ivec2(page["meta"]["size"]["w"], page["meta"]["size"]["h"]));
        sheet.pageSizes.push_back(pixels.size);
        for (const auto& entry : page["frames"].items()) {
            const nlohmann::json& cell = entry.value();
            const glm::ivec2 corner(cell["frame"]["x"], cell["frame"]["y"]);
            const glm::ivec2 size(cell["frame"]["w"], cell["frame"]["h"]);
            const glm::ivec2 offset(cell["spriteSourceSize"]["x"], cell["spriteSourceSize"]["y"]);
            Image frame({cell["sourceSize"]["w"], cell["sourceSize"]["h"]});
            for (int i = 0; i < size.x * size.y; ++i) {
                frame.at(offset.x + i % size.x, offset.y + i / size.x) =
                    pixels.at(corner.x + i % size.x, corner.y + i / size.x);
            }
            CHECK(cell["trimmed"] == (size != frame.size));
            CHECK(pixels.at(corner.x - 2, corner.y + size.y / 2) ==
                  pixels.at(corner.x, corner.y + size.y / 2));
            sheet.frames.at(static_cast<std::size_t>(std::ranges::find(keys, entry.key()) - keys.begin())) =
                frame;
            sheet.milliseconds += cell["duration"].get<int>();
        }
    }
    return sheet;
}

TEST_CASE("a sheet holds exactly the frames of the sequence") {
    const Exporter out(kComet);
    const Command flags{"--duration", "0.5", "--alpha", "straight", "--alpha-cutoff", "0.05"};
    const auto frames = out.sequence(flags);
    const std::string name = kNamesHoldAnything ? "a \"b\"" : "a 'b'";
    const auto sheetWith = [&](const Command& packing) {
        out.render(name + ".png", flags + packing + Command{"--sheet"});
        Sheet sheet = unpack(out.folder, name);
        // Trimming drops the colour that has spread into the empty pixels round a frame.
        const auto trimmed = [](const Image& frame) {
            const Rect content = contentOf(frame, AlphaMode::Straight);
            return std::pair(content, cutOut(frame, content));
        };
        CHECK((std::ranges::count(packing, "--trim") > 0
                   ? std::ranges::equal(sheet.frames, frames, {}, trimmed, trimmed)
                   : sheet.frames == frames));
        CHECK(sheet.milliseconds == 500);
        return sheet;
    };
    const glm::ivec2 plain = sheetWith({}).pageSizes.at(0);
    const glm::ivec2 trimmed = sheetWith({"--trim"}).pageSizes.at(0);
    CHECK(trimmed.x * trimmed.y < plain.x * plain.y / 3);

    const Sheet paged = sheetWith({"--power-of-two", "--page-size", "400"});
    CHECK(paged.pageSizes.size() > 1);
    for (const glm::uvec2 size : paged.pageSizes)
        CHECK((std::has_single_bit(size.x) && std::has_single_bit(size.y) && size.x <= 400 && size.y <= 400));
}

TEST_CASE("a sheet that would pass 4096 px is split into pages") {
    const Exporter out(kComet);

    out.render("c.png", {"--sheet", "--duration", "0.07"}, "2050x2050");
    CHECK(unpack(out.folder, "c").pageSizes == std::vector<glm::ivec2>(2, {2054, 2054}));
}

TEST_CASE("two sheets of one name share no frame key") {
    const Exporter out(kComet);
    const auto firstKey = [&](const char* seed) {
        out.render("a.png", {"--sheet", "--duration", "0.1", "--seed", seed});
        return nlohmann::json::parse(out.folder.read("a.json"))["animations"]["a"][0];
    };
    CHECK(firstKey("1") != firstKey("2"));
}

TEST_CASE("a Godot 4 resource names its texture, frames and speed") {
    const Exporter out(kComet);
    out.render("a.png", {"--sheet", "--duration", "0.2", "--fps", "10", "--godot", "4", "--loop"});
    CHECK_THAT(out.folder.read("a.tres"),
               mentions("format=3") && mentions(R"(type="Texture2D" path="a.png" id="1")") &&
                   mentions("Rect2(166, 2, 160, 90)") && mentions(R"("texture": SubResource("2")}])") &&
                   mentions(R"("speed": 10.0)") && mentions(R"("loop": true)"));
}

}  // namespace
}  // namespace arclight::test
