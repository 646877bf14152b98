#include "gfx/image/svg/links.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include "gfx/base/data_uri.hpp"
#include "gfx/base/error.hpp"
#include "gfx/base/files.hpp"
#include "gfx/base/overloaded.hpp"
#include "gfx/image/codec.hpp"
#include "gfx/image/display_hints.hpp"
#include "gfx/image/picture.hpp"
#include "gfx/image/png_writer.hpp"
#include "gfx/image/svg/css.hpp"
#include "gfx/image/svg/xml.hpp"

namespace arclight::svg {
namespace {

namespace fs = std::filesystem;

/// A stranger's SVG must not bring in the user's other files, so this is the one place that decides.
fs::path targetOf(std::string_view link, const fs::path& place) {
    constexpr const char* kOutside = "it is outside the SVG's folder; embed it, or move it there";
    if (place.empty()) throw InputError("an SVG that is not a file has no folder to find it in; embed it");
    if (link.starts_with("file://")) link.remove_prefix(std::string_view("file://").size());
    if (link.find("://") != std::string_view::npos) throw InputError(kOutside);
    std::string name = unescaped(link);
    std::ranges::replace(name, '\\', '/');

    std::error_code error;
    const fs::path folder = fs::canonical(fs::absolute(place, error).parent_path(), error);
    fs::path target = fs::weakly_canonical(folder / toPath(name), error);
    if (folder.empty() || std::ranges::mismatch(folder, target).in1 != folder.end())
        throw InputError(kOutside);
    if (!fs::is_regular_file(target, error)) throw InputError("there is no such file");
    return target;
}

void spend(Nesting& nesting, std::uint64_t bytes) {
    if (bytes > nesting.bytesLeft)
        throw InputError(
            fmt::format("with it, the SVG's pictures pass the limit of {} MiB", limits::kAssetBytes >> 20U));
    nesting.bytesLeft -= bytes;
}

std::string bytesOfFile(const fs::path& path, Nesting& nesting) {
    std::error_code error;
    const std::uintmax_t expected = fs::file_size(path, error);
    if (error) throw InputError(error.message());
    spend(nesting, expected);
    return readFile(path, limits::kAssetBytes);
}

/// librsvg would draw it at its own size, and only if a plug-in is installed.
EmbeddedPicture fromSvg(std::string_view file, const fs::path& place, Nesting& nesting) {
    constexpr int kMostLevels = 4;
    if (++nesting.depth > kMostLevels)
        throw InputError(fmt::format("SVGs are nested past the limit of {} levels", kMostLevels));
    const std::string text = prepared(file, place, nesting).drawable;
    --nesting.depth;
    const glm::dvec2 own = svgSize(text);
    const double side = std::max(own.x, own.y);
    const glm::dvec2 size = glm::ceil(own * glm::clamp(8 * side, 256.0, 2048.0) / side);
    spend(nesting, static_cast<std::uint64_t>(size.x * size.y) * sizeof(Rgba8));
    return {toDataUri(encodePng(rasteriseSvg(text, size))), own};
}

EmbeddedPicture fromPixels(std::string_view file, Nesting& nesting) {
    const ShownPicture shown = decodePicture(file, false, limits::kAssetBytes, pictureLibraries());
    nesting.warnings.insert(nesting.warnings.end(), shown.warnings.begin(), shown.warnings.end());
    const DisplayHints hints = readDisplayHints(file, false, pictureLibraries());
    // A PNG is always written anew. Both libraries silently drop one that has a wrong checksum, and resvg one
    // that has a large chunk.
    const bool plainJpeg = file.starts_with("\xff\xd8") && hints.orientation == Orientation{} &&
                           hints.pixelAspect == 1 && !hints.toSrgb && !hints.fromInks;
    const Overloaded encode{[](const Image& image) { return encodePngQuickly(image); },
                            [](const DeepImage& image) { return encodePng(image); }};
    return std::visit(
        [&](const auto& image) {
            spend(nesting, std::span(image.pixels).size_bytes());
            return EmbeddedPicture{plainJpeg ? toDataUri(file) : toDataUri(encode(image)), image.size};
        },
        shown.pixels);
}

bool isImageLink(Element element) {
    return isAmong(" image feImage ", element.name()) && !element.link().starts_with("data:");
}

/// The editor asks twice a second, so a file is parsed only when it has changed.
std::vector<std::string> linksIn(const fs::path& file) {
    static std::mutex mutex;
    static std::map<fs::path, std::pair<fs::file_time_type, std::vector<std::string>>> known;
    const std::scoped_lock lock(mutex);
    std::error_code absent;
    const fs::file_time_type now = fs::last_write_time(file, absent);
    auto& [time, links] = known[file];
    if (std::exchange(time, now) == now) return links;

    links.clear();
    Nesting nesting;
    const Document document(bytesOfFile(file, nesting));
    document.root().forEach([&found = links](Element element) {
        if (isImageLink(element)) found.emplace_back(trimmed(element.link()));
    });
    return links;
}

/// What is wrong with a file or a link is told when it is drawn.
void addLinkedFiles(const fs::path& file, std::vector<fs::path>& files) try {
    const fs::path ending = file.extension();
    if (ending != ".svg" && ending != ".SVG" && ending != ".svgz") return;
    for (const std::string& link : linksIn(file)) {
        try {
            const fs::path target = targetOf(link, file);
            if (std::ranges::count(files, target) > 0) continue;
            files.push_back(target);
            addLinkedFiles(target, files);
        } catch (const InputError&) {
            continue;
        }
    }
} catch (const InputError&) {
    return;
}

}  // namespace

EmbeddedPicture embeddedPicture(std::string_view link, const fs::path& place, Nesting& nesting) {
    const bool inside = link.starts_with("data:");
    try {
        const fs::path target = inside ? fs::path() : targetOf(link, place);
        const std::string file = inside ? fromDataUri(link) : bytesOfFile(target, nesting);
        return formatOf(file) == PictureFormat::Svg ? fromSvg(file, target, nesting)
                                                    : fromPixels(file, nesting);
    } catch (const InputError& error) {
        throw InputError(inside
                             ? fmt::format("a picture inside the SVG: {}", error.what())
                             : fmt::format("the SVG links to \"{}\": {}", link.substr(0, 200), error.what()));
    }
}

}  // namespace arclight::svg

std::vector<std::filesystem::path> arclight::filesLinkedFrom(const std::filesystem::path& picture) {
    std::vector<std::filesystem::path> files;
    svg::addLinkedFiles(picture, files);
    return files;
}
