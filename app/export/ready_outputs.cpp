#include "app/export/ready_outputs.hpp"

#include <bit>
#include <regex>

#include <fmt/format.h>

#include "app/export/option_rules.hpp"
#include "effects/player/framing.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

/// The scene's canvas and times, with those export settings and no layers.
Scene shellOf(const Scene& scene, const ExportSettings& settings) {
    return {.settings = scene.settings, .exporting = settings};
}

int longestSideOf(const Scene& scene) {
    return std::max(exportSize(scene).x, exportSize(scene).y);
}

void setLongestSide(Scene& scene, int side) {
    const glm::vec2 canvas = scene.settings.canvas;
    scene.exporting.size =
        glm::max(glm::round(canvas * static_cast<float>(side) / std::max(canvas.x, canvas.y)), 1.0f);
}

std::string plainNameOf(const Scene& scene, const ExportSettings& settings, Product product,
                        std::string stem) {
    std::ranges::replace_if(
        stem, [](char c) { return std::string_view("%:{}/\\").find(c) != std::string_view::npos; }, '-');
    // A packed effect holds all the skins itself.
    if (!scene.skins.empty() && (isPictures(product) || product == Product::WebPage))
        stem += fmt::format("-{}", kSkinField);
    return product == Product::Sheet ? fmt::format("{}-{}.png", stem, longestSideOf(shellOf(scene, settings)))
                                     : stem + std::string(endingOf(product));
}

/// The name with a number before its ending, as in "zap-(2).gif". The first has none.
std::string numbered(std::string name, int number) {
    return number == 1 ? name : name.insert(name.rfind('.'), fmt::format("-({})", number));
}

bool hasMadeName(const Scene& scene, const Deliverable& output, const std::string& stem) {
    static const std::regex kNumber(R"(-\(\d+\)(\.\w+)$)");
    return std::regex_replace(output.file, kNumber, "$1") ==
           plainNameOf(scene, output.settings, productOf(output), stem);
}

void makeName(Scene& scene, Deliverable& output, Product product, const std::string& stem) {
    const std::string plain = plainNameOf(scene, output.settings, product, stem);
    int number = 0;
    do output.file = numbered(plain, ++number);
    while (std::ranges::count(scene.outputs, output.file, &Deliverable::file) > 1);
}

void addOutput(Scene& scene, const Scene& shell, Product product, const std::string& stem) {
    if (scene.outputs.size() >= kMostOutputs)
        throw InputError(fmt::format("the limit is {} outputs", kMostOutputs));
    Deliverable& output = scene.outputs.emplace_back();
    output.settings = forProduct(shell, product).exporting;
    output.settings.pivot.reset();  // So it follows the preset's.
    makeName(scene, output, product, stem);
}

Scene readySheetOf(const Scene& scene) {
    const auto last =
        std::find_if(scene.outputs.rbegin(), scene.outputs.rend(),
                     [](const Deliverable& output) { return productOf(output) == Product::Sheet; });
    if (last != scene.outputs.rend()) {
        Scene half = shellOf(scene, last->settings);
        setLongestSide(half, std::max(longestSideOf(half) / 2, 1));
        half.exporting.pixelSize = std::max(half.exporting.pixelSize / 2, 1);
        return half;
    }
    Scene first = shellOf(scene, scene.exporting);
    applyReadySettings(first, Target::Web);
    setLongestSide(first, static_cast<int>(std::bit_floor(static_cast<unsigned>(longestSideOf(first)))));
    if (isPixelArt(scene.exporting)) {
        first.exporting.size = scene.exporting.size;
        first.exporting.fps = scene.exporting.fps;
    }
    return first;
}

/// A preview is seen on a page of any colour, and should go on by itself.
Scene readyPreviewOf(const Scene& scene) {
    constexpr int kLongestSide = 512;
    constexpr double kFrameRate = 25;  // A GIF's delays are whole hundredths of a second.
    Scene preview = shellOf(scene, scene.exporting);
    ExportSettings& settings = preview.exporting;
    settings.alpha = AlphaMode::Opaque;
    settings.playOnce = false;
    settings.repeat = true;
    if (isPixelArt(settings)) return preview;
    settings.size = {};
    if (longestSideOf(preview) > kLongestSide) setLongestSide(preview, kLongestSide);
    if (!settings.loop) settings.fps = kFrameRate;
    return preview;
}

}  // namespace

Product productOf(const Deliverable& output) try {
    return productOf(toPath(output.file), output.settings);
} catch (const InputError&) {
    return Product::Sheet;
}

void addReadyOutput(Scene& scene, Product product, const std::string& stem) {
    Scene shell = product == Product::Sheet ? readySheetOf(scene)
                  : product == Product::Gif ? readyPreviewOf(scene)
                                            : shellOf(scene, scene.exporting);
    if (product == Product::Mp4) applyReadySettings(shell, Target::Video);
    addOutput(scene, shell, product, stem);
}

void addOutputAsExported(Scene& scene, Product product, const std::string& stem) {
    addOutput(scene, shellOf(scene, scene.exporting), product, stem);
}

void followNames(const Scene& before, Scene& scene, const std::string& stem) {
    if (before.outputs.size() != scene.outputs.size()) return;
    for (std::size_t i = 0; i < scene.outputs.size(); ++i) {
        Deliverable& output = scene.outputs[i];
        const bool untouched = output.file == before.outputs[i].file;
        if (untouched && hasMadeName(before, before.outputs[i], stem) && !hasMadeName(scene, output, stem))
            makeName(scene, output, productOf(output), stem);
    }
}

void changeProduct(Scene& scene, std::size_t index, Product product, const std::string& stem) {
    Deliverable& output = scene.outputs[index];
    const bool made = hasMadeName(scene, output, stem);
    output.settings = forProduct(shellOf(scene, output.settings), product).exporting;
    if (made) return makeName(scene, output, product, stem);
    static const std::regex kEnding(R"((_%\d*d)?(\.\w+)?$)");
    const std::string_view ending = product == Product::Sheet ? ".png" : endingOf(product);
    output.file = std::regex_replace(output.file, kEnding, "") + std::string(ending);
}

}  // namespace arclight
